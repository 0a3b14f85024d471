#include "inventory.h"

#include "../base/alloc.h"

TyleInventory *tyle_inventory_create(const TyleAllocator *allocator)
{
    TyleAllocator resolved;
    if (!tyle_allocator_resolve(allocator, &resolved)) {
        return NULL;
    }
    TyleInventory *inventory = tyle_allocate(&resolved, 1, sizeof *inventory);
    if (inventory) {
        inventory->allocator = resolved;
    }
    return inventory;
}

void tyle_inventory_destroy(TyleInventory *inventory)
{
    if (inventory) {
        tyle_table_release(&inventory->counts, &inventory->allocator);
        tyle_release(&inventory->allocator, inventory, 1, sizeof *inventory);
    }
}

uint32_t tyle_inventory_count(const TyleInventory *inventory, TyleTile tile)
{
    return inventory ? (uint32_t)table_get(&inventory->counts, tile) : UINT32_MAX;
}

TyleStatus tyle_inventory_set(TyleInventory *inventory, TyleTile tile, uint32_t count)
{
    if (!inventory) {
        return TYLE_ERROR_ARGUMENT;
    }
    const bool is_new = count > 0 && tyle_inventory_count(inventory, tile) == 0;
    if (is_new && !tyle_table_reserve(&inventory->counts, &inventory->allocator, 1)) {
        return TYLE_ERROR_MEMORY;
    }
    tyle_table_put(&inventory->counts, tile, count);
    return TYLE_OK;
}
