/* Reading a grid. */
#include "grid.h"

#include <string.h>

static bool is_on_map(const TileGrid *grid, int x, int y)
{
    return grid && grid_has(grid, x, y);
}

static const TileKind *kind_anywhere(const TileGrid *grid, int x, int y)
{
    return is_on_map(grid, x, y) ? grid_kind(grid, x, y) : void_kind();
}

int tyle_grid_width(const TileGrid *grid)
{
    return grid ? grid->width : 0;
}

int tyle_grid_height(const TileGrid *grid)
{
    return grid ? grid->height : 0;
}

const TyleTileset *tyle_grid_tileset(const TileGrid *grid)
{
    return grid ? grid->tileset : NULL;
}

TyleTile tyle_grid_get(const TileGrid *grid, int x, int y)
{
    return is_on_map(grid, x, y) ? grid_tile(grid, x, y) : TYLE_TILE_VOID;
}

uint32_t tyle_grid_flags(const TileGrid *grid, int x, int y)
{
    return kind_anywhere(grid, x, y)->info.flags;
}

const char *tyle_grid_glyph(const TileGrid *grid, int x, int y)
{
    return kind_anywhere(grid, x, y)->glyph;
}

int tyle_grid_damage(const TileGrid *grid, int x, int y)
{
    return is_on_map(grid, x, y) ? grid_damage(grid, x, y) : 0;
}

TyleTile tyle_grid_beneath(const TileGrid *grid, int x, int y)
{
    return covered_top(is_on_map(grid, x, y) ? grid_covered(grid, x, y) : 0);
}

const TyleCells *tyle_grid_occupied(const TileGrid *grid)
{
    return grid ? &grid->occupied : NULL;
}

uint64_t tyle_grid_revision(const TileGrid *grid)
{
    return grid ? grid->feed.revision : 0;
}

TyleStatus tyle_grid_read(const TileGrid *grid, const TyleRect *rect, TyleTile *out)
{
    if (!grid || !out || !rect_is_valid(grid_rect(grid, rect))) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect wanted = grid_rect(grid, rect);
    const TyleRect inside = rect_clip(wanted, grid_bounds(grid));
    if (rect_area(inside) < rect_area(wanted)) {
        for (size_t i = 0; i < rect_area(wanted); i++) {
            out[i] = TYLE_TILE_VOID;
        }
    }
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        memcpy(&out[rect_index(wanted, inside.x, y)], &grid->tiles[grid_index(grid, inside.x, y)],
               (size_t)inside.width * sizeof *out);
    }
    return TYLE_OK;
}

TyleStatus tyle_grid_changes(const TileGrid *grid, uint64_t since, TyleCells *out)
{
    if (!grid || !out) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    TyleRect changed = {0, 0, 0, 0};
    for (FeedWalk at = feed_walk(&grid->feed, since); feed_step(&at);) {
        changed = rect_round(changed, at.rect);
    }
    tyle_cells_clear(out);
    if (!tyle_cells_cover(out, changed)) {
        return cells_refuse(out, TYLE_ERROR_MEMORY);
    }
    for (FeedWalk at = feed_walk(&grid->feed, since); feed_step(&at);) {
        tyle_cells_put_rect(out, at.rect);
    }
    return TYLE_OK;
}

const Plane *tyle_grid_plane(const TileGrid *grid, uint32_t barriers)
{
    switch (barriers) {
    case TYLE_SOLID:
        return &grid->walkable;
    case TYLE_SEALS:
        return &grid->floodable;
    case TYLE_OPAQUE:
        return &grid->transparent;
    default:
        return NULL;
    }
}
