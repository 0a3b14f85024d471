/* Changing a grid. */
#include "grid.h"

static void replace_tile(TileGrid *grid, int x, int y, TyleTile tile)
{
    TyleTile *held = &grid->tiles[grid_index(grid, x, y)];
    grid->void_count += tile == TYLE_TILE_VOID;
    grid->void_count -= *held == TYLE_TILE_VOID;
    *held = tile;

    const TileKind *kind = tileset_kind(grid->tileset, tile);
    const bool transparent = !kind_is_barrier(kind, TYLE_OPAQUE);
    plane_put(&grid->walkable, x, y, !kind_is_barrier(kind, TYLE_SOLID));
    plane_put(&grid->floodable, x, y, !kind_is_barrier(kind, TYLE_SEALS));
    plane_put(&grid->transparent, x, y, transparent);
    plane_put(&grid->transparent_columns, y, x, transparent);
}

static void replace_covered(TileGrid *grid, int x, int y, Covered old, Covered covered)
{
    for (int layer = TOP_COVERED_LAYER; old != covered; layer++) {
        if (covered_top(old) != covered_top(covered)) {
            tyle_layers_change(&grid->layers, layer, x, y, (uint16_t)covered);
        }
        old = covered_pop(old);
        covered = covered_pop(covered);
    }
}

bool tyle_grid_edit(TileGrid *grid, int x, int y, TyleTile tile, int damage, Covered covered)
{
    const Covered old_covered = grid_covered(grid, x, y);
    const bool tile_differs = tile != grid_tile(grid, x, y);
    const bool damage_differs = damage != grid_damage(grid, x, y);
    if (!tile_differs && !damage_differs && covered == old_covered) {
        return false;
    }
    if (tile_differs) {
        replace_tile(grid, x, y, tile);
    }
    if (damage_differs) {
        tyle_layers_change(&grid->layers, DAMAGE_LAYER, x, y, (uint16_t)damage);
    }
    replace_covered(grid, x, y, old_covered, covered);
    if (grid->layers.maybe_empty && !grid->is_reserving) {
        tyle_layers_trim(&grid->layers);
    }
    feed_record(&grid->feed, x, y);
    return true;
}

bool tyle_grid_reserve(TileGrid *grid, int x, int y, int damage, Covered covered)
{
    grid->is_reserving = true;
    for (int layer = TOP_COVERED_LAYER; covered != 0; layer++, covered = covered_pop(covered)) {
        if (!tyle_layers_reserve(&grid->layers, layer, x, y)) {
            return false;
        }
    }
    return damage == 0 || tyle_layers_reserve(&grid->layers, DAMAGE_LAYER, x, y);
}

static int damage_that_fits(const TileGrid *grid, WholeCell cell)
{
    return min_int(cell.damage, kind_hardness(tileset_kind(grid->tileset, cell.tile)) - 1);
}

TyleStatus tyle_grid_reserve_whole(TileGrid *grid, int x, int y, WholeCell cell)
{
    bool is_defined = grid_defines(grid, cell.tile);
    for (Covered rest = cell.covered; rest != 0; rest = covered_pop(rest)) {
        is_defined &= grid_defines(grid, covered_top(rest));
    }
    if (!is_defined) {
        return TYLE_ERROR_ARGUMENT;
    }
    return tyle_grid_reserve(grid, x, y, damage_that_fits(grid, cell), cell.covered)
               ? TYLE_OK
               : TYLE_ERROR_MEMORY;
}

void tyle_grid_put_whole(TileGrid *grid, int x, int y, WholeCell cell)
{
    tyle_grid_edit(grid, x, y, cell.tile, damage_that_fits(grid, cell), cell.covered);
}

void tyle_grid_settle(TileGrid *grid)
{
    grid->is_reserving = false;
    tyle_layers_trim(&grid->layers);
}

static TyleStatus check_cell(const TileGrid *grid, int x, int y, TyleTile tile)
{
    if (!grid || !grid_defines(grid, tile)) {
        return TYLE_ERROR_ARGUMENT;
    }
    return grid_has(grid, x, y) ? TYLE_OK : TYLE_OUTSIDE;
}

TyleStatus tyle_grid_set(TileGrid *grid, int x, int y, TyleTile tile)
{
    const TyleStatus status = check_cell(grid, x, y, tile);
    if (status == TYLE_OK) {
        tyle_grid_edit(grid, x, y, tile, 0, 0);
    }
    return status;
}

TyleStatus tyle_grid_swap(TileGrid *grid, int x, int y, TyleTile tile)
{
    const TyleStatus status = check_cell(grid, x, y, tile);
    if (status == TYLE_OK) {
        WholeCell cell = grid_whole_cell(grid, x, y);
        cell.tile = tile;
        tyle_grid_put_whole(grid, x, y, cell);
    }
    return status;
}

TyleStatus tyle_grid_fill(TileGrid *grid, const TyleRect *rect, TyleTile tile)
{
    if (!grid || !rect_is_valid(grid_rect(grid, rect)) || !grid_defines(grid, tile)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect inside = rect_clip(grid_rect(grid, rect), grid_bounds(grid));
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        for (int x = inside.x; x < rect_right(inside); x++) {
            tyle_grid_edit(grid, x, y, tile, 0, 0);
        }
    }
    return TYLE_OK;
}

TyleStatus tyle_grid_paint(TileGrid *grid, const TyleCells *cells, TyleTile tile)
{
    if (!grid || !cells || !grid_defines(grid, tile)) {
        return TYLE_ERROR_ARGUMENT;
    }
    for (CellWalk at = cells_walk(cells, grid_bounds(grid)); cells_step(&at);) {
        tyle_grid_edit(grid, at.x, at.y, tile, 0, 0);
    }
    return TYLE_OK;
}

TyleStatus tyle_grid_write(TileGrid *grid, const TyleRect *rect, const TyleTile *tiles)
{
    if (!grid || !tiles || !rect_is_valid(grid_rect(grid, rect))) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect given = grid_rect(grid, rect);
    const TyleRect inside = rect_clip(given, grid_bounds(grid));
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        for (int x = inside.x; x < rect_right(inside); x++) {
            if (!grid_defines(grid, tiles[rect_index(given, x, y)])) {
                return TYLE_ERROR_ARGUMENT;
            }
        }
    }
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        for (int x = inside.x; x < rect_right(inside); x++) {
            tyle_grid_edit(grid, x, y, tiles[rect_index(given, x, y)], 0, 0);
        }
    }
    return TYLE_OK;
}

TyleStatus tyle_grid_occupy(TileGrid *grid, int x, int y, bool occupied)
{
    if (!grid) {
        return TYLE_ERROR_ARGUMENT;
    }
    if (!grid_has(grid, x, y)) {
        return TYLE_OUTSIDE;
    }
    if (occupied) {
        return tyle_cells_add(&grid->occupied, x, y);
    }
    tyle_cells_remove(&grid->occupied, x, y);
    return TYLE_OK;
}
