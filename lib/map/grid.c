/* Making, copying and freeing grids. */
#include "grid.h"

#include "../base/error.h"

#include <string.h>

static TyleStatus check_grid_size(int width, int height, TyleError *error)
{
    if (width < 1 || height < 1) {
        return tyle_fail(error, TYLE_ERROR_ARGUMENT,
                         "a map of %d x %d is too small: each side must be at least 1", width,
                         height);
    }
    if (width > TYLE_MAX_SIDE || height > TYLE_MAX_SIDE || width * height > TYLE_MAX_CELLS) {
        return tyle_fail(error, TYLE_ERROR_LIMIT,
                         "a map of %d x %d is too large: the limits are %d a side and %d cells",
                         width, height, TYLE_MAX_SIDE, TYLE_MAX_CELLS);
    }
    return TYLE_OK;
}

static TyleStatus check_tiles(const TyleTileset *tileset, TyleTile fill, TyleError *error)
{
    if (!tileset_find(tileset, fill)) {
        return tyle_fail(error, TYLE_ERROR_ARGUMENT, "tile %d, which fills the map, is not defined",
                         fill);
    }
    for (size_t i = 0; i < tileset->kinds.count; i++) {
        const TileKind *kind = &tileset->kinds.items[i];
        if (!tileset_find(tileset, kind->info.breaks_to)) {
            return tyle_fail(error, TYLE_ERROR_ARGUMENT,
                             "tile %d breaks to tile %d, which is not defined", kind->tile,
                             kind->info.breaks_to);
        }
    }
    return TYLE_OK;
}

/* With the padding after the last cell. */
static size_t stored_tile_count(const TileGrid *grid)
{
    return rect_area(grid_bounds(grid)) + WORD_BITS;
}

/* Gives a grid that has its size and tileset all the rest. False if there is no memory. */
static bool lay_out_grid(TileGrid *grid, TyleTile fill)
{
    const TyleAllocator *allocator = &grid->allocator;
    const int width = grid->width;
    const int height = grid->height;
    const size_t count = stored_tile_count(grid);
    grid->tiles = tyle_reallocate(allocator, NULL, 0, count, sizeof *grid->tiles);
    if (!grid->tiles) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        grid->tiles[i] = fill;
    }
    grid->void_count = fill == TYLE_TILE_VOID ? rect_area(grid_bounds(grid)) : 0;

    const TileKind *kind = tileset_kind(grid->tileset, fill);
    const bool walkable = !kind_is_barrier(kind, TYLE_SOLID);
    const bool floodable = !kind_is_barrier(kind, TYLE_SEALS);
    const bool transparent = !kind_is_barrier(kind, TYLE_OPAQUE);
    return tyle_plane_init(&grid->walkable, allocator, width, height, walkable) &&
           tyle_plane_init(&grid->floodable, allocator, width, height, floodable) &&
           tyle_plane_init(&grid->transparent, allocator, width, height, transparent) &&
           tyle_plane_init(&grid->transparent_columns, allocator, height, width, transparent) &&
           tyle_feed_init(&grid->feed, allocator, width, height);
}

static TyleStatus build_grid(TileGrid *grid, const TyleGridOptions *options, TyleError *error)
{
    tyle_cells_init(&grid->occupied, &grid->allocator, grid_bounds(grid));
    tyle_layers_init(&grid->layers, &grid->allocator, grid->width, grid->height);
    grid->tileset = options->tileset ? tyle_tileset_copy(options->tileset, &grid->allocator)
                                     : tyle_tileset_create(&grid->allocator);
    if (!grid->tileset) {
        return tyle_fail_memory(error);
    }
    const TyleStatus status = check_tiles(grid->tileset, options->fill, error);
    if (status != TYLE_OK) {
        return status;
    }
    return lay_out_grid(grid, options->fill) ? tyle_succeed(error) : tyle_fail_memory(error);
}

TileGrid *tyle_grid_create(int width, int height, const TyleGridOptions *options, TyleError *error)
{
    static const TyleGridOptions defaults;
    options = options ? options : &defaults;
    TyleAllocator allocator;
    if (CHECK_OPTIONS(options, &allocator, error) != TYLE_OK ||
        check_grid_size(width, height, error) != TYLE_OK) {
        return NULL;
    }
    TileGrid *grid = tyle_allocate(&allocator, 1, sizeof *grid);
    if (!grid) {
        tyle_fail_memory(error);
        return NULL;
    }
    grid->allocator = allocator;
    grid->width = width;
    grid->height = height;
    if (build_grid(grid, options, error) != TYLE_OK) {
        tyle_grid_destroy(grid);
        return NULL;
    }
    return grid;
}

TileGrid *tyle_grid_clone(const TileGrid *grid)
{
    if (!grid) {
        return NULL;
    }
    const TyleGridOptions options = {.tileset = grid->tileset, .allocator = &grid->allocator};
    TileGrid *clone = tyle_grid_create(grid->width, grid->height, &options, NULL);
    if (!clone || !tyle_layers_copy(&clone->layers, &grid->layers) ||
        tyle_cells_unite(&clone->occupied, &grid->occupied) != TYLE_OK) {
        tyle_grid_destroy(clone);
        return NULL;
    }
    memcpy(clone->tiles, grid->tiles, rect_area(grid_bounds(grid)) * sizeof *grid->tiles);
    tyle_plane_copy(&clone->walkable, &grid->walkable);
    tyle_plane_copy(&clone->floodable, &grid->floodable);
    tyle_plane_copy(&clone->transparent, &grid->transparent);
    tyle_plane_copy(&clone->transparent_columns, &grid->transparent_columns);
    clone->void_count = grid->void_count;
    return clone;
}

void tyle_grid_destroy(TileGrid *grid)
{
    if (!grid) {
        return;
    }
    const TyleAllocator *allocator = &grid->allocator;
    tyle_tileset_destroy(grid->tileset);
    tyle_release(allocator, grid->tiles, stored_tile_count(grid), sizeof *grid->tiles);
    tyle_plane_release(&grid->walkable, allocator);
    tyle_plane_release(&grid->floodable, allocator);
    tyle_plane_release(&grid->transparent, allocator);
    tyle_plane_release(&grid->transparent_columns, allocator);
    tyle_layers_release(&grid->layers);
    tyle_cells_release(&grid->occupied);
    tyle_feed_release(&grid->feed, allocator);
    tyle_release(allocator, grid, 1, sizeof *grid);
}
