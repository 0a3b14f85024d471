/* Finding cells by their tiles, a word of cells at a time. */
#include "grid.h"

#include "../base/compare.h"

static uint64_t cells_in_word(const TileGrid *grid, int x)
{
    return bits_between(0, grid->width - x);
}

/* A table of tiles is indexed by this, so void is at -1, and low ids need only a small one. */
static int signed_tile(const TyleTile *tile)
{
    return *(const int16_t *)tile;
}

/* Which of 64 tiles have a 1 in such a table of 0 and 1. */
static uint64_t bits_from_table(const TyleTile *tiles, const uint8_t *table)
{
    uint64_t bits = 0;
    for (int first = WORD_BITS - 8; first >= 0; first -= 8) {
        unsigned eight = 0;
        for (int i = 7; i >= 0; i--) {
            eight = 2 * eight + table[signed_tile(&tiles[first + i])];
        }
        bits = bits << 8 | eight;
    }
    return bits;
}

/* Makes room for a word. A frame that must grow downwards doubles, so that it seldom moves. */
static bool make_room_for_finds(TyleCells *out, const TileGrid *grid, int x, int y)
{
    const int rows = y < rect_bottom(out->frame) ? 1 : out->frame.height + 1;
    return tyle_cells_cover(out, (TyleRect){x, y, WORD_BITS, min_int(rows, grid->height - y)});
}

/* Replaces `out` with the cells whose tile is in such a table, or with no table is `tile`. */
static TyleStatus find_cells(const TileGrid *grid, const uint8_t *table, TyleTile tile,
                             TyleCells *out)
{
    tyle_cells_clear(out);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x += WORD_BITS) {
            const TyleTile *tiles = &grid->tiles[grid_index(grid, x, y)];
            const uint64_t found =
                (table ? bits_from_table(tiles, table) : bits_where_equal(tiles, tile)) &
                cells_in_word(grid, x);
            if (found == 0) {
                continue;
            }
            if (!rect_has(out->frame, x, y) && !make_room_for_finds(out, grid, x, y)) {
                return cells_refuse(out, TYLE_ERROR_MEMORY);
            }
            *cells_use_word(out, x, y) = found;
        }
    }
    return TYLE_OK;
}

TyleStatus tyle_grid_find_tile(const TileGrid *grid, TyleTile tile, TyleCells *out)
{
    if (!grid || !out || !grid_defines(grid, tile)) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    return find_cells(grid, NULL, tile, out);
}

TyleStatus tyle_grid_find_flags(const TileGrid *grid, uint32_t any_of, TyleCells *out)
{
    if (!grid || !out || !are_tile_flags(any_of)) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    const TileKind *kinds = grid->tileset->kinds.items;
    int first = -1;
    int last = 0;
    for (size_t i = 0; i < grid->tileset->kinds.count; i++) {
        first = min_int(first, signed_tile(&kinds[i].tile));
        last = max_int(last, signed_tile(&kinds[i].tile));
    }
    if (!ARRAY_RESERVE(&out->allocator, &out->scratch, (size_t)(last - first) / 8 + 1)) {
        return cells_refuse(out, TYLE_ERROR_MEMORY);
    }
    /* The entries of undefined tiles are left unset, since no cell holds one. */
    uint8_t *table = (uint8_t *)out->scratch.items - first;
    table[-1] = (void_kind()->info.flags & any_of) != 0;
    for (size_t i = 0; i < grid->tileset->kinds.count; i++) {
        table[signed_tile(&kinds[i].tile)] = (kinds[i].info.flags & any_of) != 0;
    }
    return find_cells(grid, table, TYLE_TILE_VOID, out);
}

/* A word seldom holds many different tiles, so all of its cells that hold one are settled at once.
 */
uint64_t tyle_grid_open_word(const TileGrid *grid, uint32_t barriers, int word, int y)
{
    const TyleTile *tiles = &grid->tiles[grid_index(grid, word * WORD_BITS, y)];
    uint64_t open = 0;
    for (uint64_t unsettled = cells_in_word(grid, word * WORD_BITS); unsettled != 0;) {
        const TyleTile tile = tiles[lowest_bit(unsettled)];
        const uint64_t alike = bits_where_equal(tiles, tile) & unsettled;
        open |= kind_is_barrier(tileset_kind(grid->tileset, tile), barriers) ? 0 : alike;
        unsettled &= ~alike;
    }
    return open;
}
