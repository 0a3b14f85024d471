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

/* The cells of one word of a row that hold `tile` or have a flag of `any_of`. */
static uint64_t matches_in_word(const TileGrid *grid, int32_t tile, uint32_t any_of, int word,
                                int y)
{
    const TyleTile *tiles = &grid->tiles[grid_index(grid, word * WORD_BITS, y)];
    uint64_t matches = 0;
    for (int i = min_int(grid->width - word * WORD_BITS, WORD_BITS) - 1; i >= 0; i--) {
        const uint32_t flags = tileset_kind(grid->tileset, tiles[i])->info.flags;
        matches = matches << 1 | (uint64_t)((tiles[i] == tile) | ((flags & any_of) != 0));
    }
    return matches;
}

enum { NO_TILE = -1 };

static TyleStatus find_matches(const TileGrid *grid, int32_t tile, uint32_t any_of, TyleCells *out)
{
    tyle_cells_clear(out);
    for (int y = 0; y < grid->height; y++) {
        for (int word = 0; word < words_for(grid->width); word++) {
            const uint64_t matches = matches_in_word(grid, tile, any_of, word, y);
            if (matches == 0) {
                continue;
            }
            const int x = word * WORD_BITS;
            if (!tyle_cells_cover(out, (TyleRect){x, y, WORD_BITS, 1})) {
                return cells_refuse(out, TYLE_ERROR_MEMORY);
            }
            cells_use_row(out, y)[word_of(x - out->frame.x)] = matches;
        }
    }
    return TYLE_OK;
}

TyleStatus tyle_grid_find_tile(const TileGrid *grid, TyleTile tile, TyleCells *out)
{
    if (!grid || !out || !grid_defines(grid, tile)) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    return find_matches(grid, tile, 0, out);
}

TyleStatus tyle_grid_find_flags(const TileGrid *grid, uint32_t any_of, TyleCells *out)
{
    if (!grid || !out || !are_tile_flags(any_of)) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    return find_matches(grid, NO_TILE, any_of, out);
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
    if (!tyle_cells_reset(out, changed)) {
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

uint64_t tyle_grid_open_word(const TileGrid *grid, uint32_t barriers, int word, int y)
{
    return ~matches_in_word(grid, TYLE_TILE_VOID, barriers, word, y) &
           bits_between(0, grid->width - word * WORD_BITS);
}
