/* An inventory's section: each tile that is in stock, and its count. */
#include "save.h"
#include "save_tile_ids.h"

#include "../play/inventory.h"

#include <string.h>

TyleStatus tyle_save_put_inventory(TyleSave *save, const char *name, const TyleInventory *inventory)
{
    if (!save || !name || !inventory) {
        return TYLE_ERROR_ARGUMENT;
    }
    FieldWriter writer = save_writer(save);
    TileIds ids;
    tile_ids_init(&ids, &inventory->counts);
    tyle_write_number(&writer, (uint32_t)inventory->counts.count);
    for (TyleTile tile; tile_ids_take(&ids, &tile);) {
        tyle_write_number(&writer, tile);
        tyle_write_number(&writer, tyle_inventory_count(inventory, tile));
    }
    return tyle_save_add(save, KIND_INVENTORY, name, strlen(name), &writer);
}

TyleInventory *tyle_save_get_inventory(const TyleSave *save, const char *name, TyleError *error)
{
    FieldReader reader = tyle_save_reader(save, KIND_INVENTORY, name, error);
    if (!reader_is_sound(&reader)) {
        return NULL;
    }
    TyleInventory *inventory = tyle_inventory_create(&save->allocator);
    tyle_read_require_memory(&reader, inventory);
    const uint32_t entries = tyle_read_number(&reader, "the number of tiles", 0, UINT16_MAX + 1);
    uint32_t least = 0;
    for (uint32_t i = 0; i < entries && reader_is_sound(&reader); i++) {
        const uint32_t tile = tyle_read_number(&reader, "a tile's id", least, UINT16_MAX);
        const uint32_t count = tyle_read_number(&reader, "a tile's count", 1, UINT32_MAX);
        tyle_read_require_memory(&reader,
                                 tyle_inventory_set(inventory, (TyleTile)tile, count) == TYLE_OK);
        least = tile + 1;
    }
    if (!tyle_read_end(&reader)) {
        tyle_inventory_destroy(inventory);
        return NULL;
    }
    return inventory;
}
