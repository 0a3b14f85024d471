/* The rules for placing, breaking and repairing tiles. */
#include "../map/grid.h"
#include "inventory.h"

#include <tyle/build.h>

/* Up to here, comparing every pair of offsets is quicker than a table, and allocates nothing. */
enum { SMALL_PIECE = 64 };

static uint64_t key_of(TylePoint offset)
{
    return (uint64_t)(uint32_t)offset.y << 32 | (uint32_t)offset.x;
}

static TyleStatus check_pairs_differ(const TylePoint *piece, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (key_of(piece[i]) == key_of(piece[earlier])) {
                return TYLE_ERROR_ARGUMENT;
            }
        }
    }
    return TYLE_OK;
}

static TyleStatus check_offsets_differ(const TyleAllocator *allocator, const TylePoint *piece,
                                       size_t count)
{
    if (count <= SMALL_PIECE) {
        return check_pairs_differ(piece, count);
    }
    Table offsets = {0};
    if (!tyle_table_reserve(&offsets, allocator, count)) {
        return TYLE_ERROR_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        tyle_table_put(&offsets, key_of(piece[i]), 1);
    }
    const bool all_differ = offsets.count == count;
    tyle_table_release(&offsets, allocator);
    return all_differ ? TYLE_OK : TYLE_ERROR_ARGUMENT;
}

TyleStatus tyle_check_piece(const TileGrid *grid, int x, int y, const TylePoint *piece,
                            size_t count, TyleTile tile, const TyleInventory *inventory)
{
    if (!grid || (!piece && count > 0) || !grid_defines(grid, tile)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleStatus status = check_offsets_differ(&grid->allocator, piece, count);
    if (status != TYLE_OK) {
        return status;
    }
    const TileKind *kind = tileset_kind(grid->tileset, tile);
    bool unbuildable = false;
    bool occupied = false;
    for (size_t i = 0; i < count; i++) {
        if (!grid_has(grid, (int64_t)x + piece[i].x, (int64_t)y + piece[i].y)) {
            return TYLE_OUTSIDE;
        }
        const TylePoint at = {x + piece[i].x, y + piece[i].y};
        unbuildable |= !grid_can_take(grid, at.x, at.y, kind);
        occupied |= cells_has(&grid->occupied, at.x, at.y);
    }
    if (unbuildable) {
        return TYLE_UNBUILDABLE;
    }
    if (occupied) {
        return TYLE_OCCUPIED;
    }
    return tyle_inventory_count(inventory, tile) < count ? TYLE_OUT_OF_STOCK : TYLE_OK;
}

/* What a cell covers once a tile is placed on it. */
static Covered covered_after_placing(const TileGrid *grid, int x, int y)
{
    return covered_push(grid_covered(grid, x, y), grid_tile(grid, x, y));
}

TyleStatus tyle_place_piece(TileGrid *grid, int x, int y, const TylePoint *piece, size_t count,
                            TyleTile tile, TyleInventory *inventory)
{
    const TyleStatus status = tyle_check_piece(grid, x, y, piece, count, tile, inventory);
    if (status != TYLE_OK) {
        return status;
    }
    bool has_room = true;
    for (size_t i = 0; has_room && i < count; i++) {
        const TylePoint at = {x + piece[i].x, y + piece[i].y};
        has_room = tyle_grid_reserve(grid, at.x, at.y, 0, covered_after_placing(grid, at.x, at.y));
    }
    for (size_t i = 0; has_room && i < count; i++) {
        const TylePoint at = {x + piece[i].x, y + piece[i].y};
        tyle_grid_edit(grid, at.x, at.y, tile, 0, covered_after_placing(grid, at.x, at.y));
    }
    tyle_grid_settle(grid);
    if (!has_room) {
        return TYLE_ERROR_MEMORY;
    }
    if (inventory) {
        tyle_table_put(&inventory->counts, tile, tyle_inventory_count(inventory, tile) - count);
    }
    return TYLE_OK;
}

TyleStatus tyle_place_at(TileGrid *grid, int x, int y, TyleTile tile, TyleInventory *inventory)
{
    const TylePoint single = {0, 0};
    return tyle_place_piece(grid, x, y, &single, 1, tile, inventory);
}

static TyleStatus dent(TileGrid *grid, int x, int y, int damage)
{
    const bool has_room = tyle_grid_reserve(grid, x, y, damage, 0);
    if (has_room) {
        tyle_grid_edit(grid, x, y, grid_tile(grid, x, y), grid_damage(grid, x, y) + damage,
                       grid_covered(grid, x, y));
    }
    tyle_grid_settle(grid);
    return has_room ? TYLE_DAMAGED : TYLE_ERROR_MEMORY;
}

/* Puts what a broken tile drops into the inventory. False if there is no memory. */
static bool collect_drops(TyleInventory *inventory, const TileKind *kind)
{
    const TyleTile item = kind->info.drops != 0 ? kind->info.drops : kind->tile;
    if (!inventory || item == TYLE_TILE_VOID) {
        return true;
    }
    const uint32_t count = kind->info.drop_count > 0 ? kind->info.drop_count : 1;
    const uint32_t stock = tyle_inventory_count(inventory, item);
    return tyle_inventory_set(inventory, item,
                              stock < UINT32_MAX - count ? stock + count : UINT32_MAX) == TYLE_OK;
}

static TyleStatus demolish(TileGrid *grid, int x, int y, TyleInventory *inventory)
{
    const TileKind *kind = grid_kind(grid, x, y);
    if (!collect_drops(inventory, kind)) {
        return TYLE_ERROR_MEMORY;
    }
    const Covered covered = grid_covered(grid, x, y);
    const TyleTile left = covered != 0 ? covered_top(covered) : kind->info.breaks_to;
    tyle_grid_edit(grid, x, y, left, 0, covered_pop(covered));
    return TYLE_OK;
}

TyleStatus tyle_break_at(TileGrid *grid, int x, int y, int damage, TyleInventory *inventory)
{
    if (!grid || damage < 1) {
        return TYLE_ERROR_ARGUMENT;
    }
    if (!grid_has(grid, x, y)) {
        return TYLE_OUTSIDE;
    }
    const TileKind *kind = grid_kind(grid, x, y);
    if ((kind->info.flags & TYLE_BREAKABLE) == 0) {
        return TYLE_UNBREAKABLE;
    }
    if (cells_has(&grid->occupied, x, y)) {
        return TYLE_OCCUPIED;
    }
    if (damage < kind_hardness(kind) - grid_damage(grid, x, y)) {
        return dent(grid, x, y, damage);
    }
    return demolish(grid, x, y, inventory);
}

TyleStatus tyle_repair_at(TileGrid *grid, int x, int y, int amount)
{
    if (!grid || amount < 1) {
        return TYLE_ERROR_ARGUMENT;
    }
    if (!grid_has(grid, x, y)) {
        return TYLE_OUTSIDE;
    }
    tyle_grid_edit(grid, x, y, grid_tile(grid, x, y), max_int(grid_damage(grid, x, y) - amount, 0),
                   grid_covered(grid, x, y));
    return TYLE_OK;
}
