#include "occluders.h"

/* Bit i is set if tiles[i * step] is open. */
static inline uint64_t open_tile_bits(Occluders *occluders, const TyleTile *tiles, ptrdiff_t step,
                                      int count)
{
    uint64_t open = 0;
    for (ptrdiff_t i = count - 1; i >= 0; i--) {
        const TyleTile tile = tiles[i * step];
        uint32_t *memo = &occluders->memo[tile % TILE_MEMO_SIZE];
        uint32_t is_open = *memo - 2u * tile;
        if (is_open > 1) {
            is_open =
                !kind_is_barrier(tileset_kind(occluders->grid->tileset, tile), occluders->barriers);
            *memo = 2u * tile + is_open;
        }
        open = 2 * open + is_open;
    }
    return open;
}

/* Rows that are off the map are closed. */
static void read_plane_rows(Plane plane, TyleRect rect, uint64_t *open)
{
    int y = rect.y;
    for (; y < 0; y++) {
        *open++ = 0;
    }
    for (; y < min_int(rect_bottom(rect), plane.height); y++) {
        *open++ = row_bits(plane_row(&plane, y), rect.x);
    }
    for (; y < rect_bottom(rect); y++) {
        *open++ = 0;
    }
}

static void read_tile_rows(Occluders *occluders, TyleRect rect, uint64_t *open)
{
    const TileGrid *grid = occluders->grid;
    const TyleRect inside = rect_clip(rect, grid_bounds(grid));
    memset(open, 0, (size_t)rect.height * sizeof *open);
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        const TyleTile *tiles = &grid->tiles[grid_index(grid, inside.x, y)];
        open[y - rect.y] = open_tile_bits(occluders, tiles, 1, inside.width) << (inside.x - rect.x);
    }
}

void tyle_occluders_read_rows(Occluders *occluders, TyleRect rect, uint64_t *open)
{
    if (occluders->plane) {
        read_plane_rows(*occluders->plane, rect, open);
    } else {
        read_tile_rows(occluders, rect, open);
    }
    if (occluders->blockers) {
        const TyleCells blockers = *occluders->blockers;
        const TyleRect shared = rect_clip(rect, blockers.frame);
        for (int y = shared.y; y < rect_bottom(shared); y++) {
            open[y - rect.y] &= ~cells_bits(&blockers, rect.x, y);
        }
    }
}

/* Bit i is bit `column` of the row that starts at rows[i * stride]. */
static uint64_t gather_column(const uint64_t *rows, ptrdiff_t stride, int column, int count)
{
    const uint64_t *words = rows + word_of(column);
    uint64_t bits = 0;
    for (ptrdiff_t i = count - 1; i >= 0; i--) {
        bits = 2 * bits + ((words[i * stride] & bit_at(column)) != 0);
    }
    return bits;
}

static uint64_t open_tiles_in_column(Occluders *occluders, int x, int y, int count)
{
    const TileGrid *grid = occluders->grid;
    if (occluders->barriers == TYLE_OPAQUE) {
        return row_bits(plane_row(&grid->transparent_columns, x), y) & bits_through(count - 1);
    }
    if (occluders->plane) {
        return gather_column(plane_row(occluders->plane, y), occluders->plane->stride, x, count);
    }
    return open_tile_bits(occluders, &grid->tiles[grid_index(grid, x, y)], grid->width, count);
}

uint64_t tyle_occluders_read_column(Occluders *occluders, int x, int y, int count)
{
    const uint64_t open = open_tiles_in_column(occluders, x, y, count);
    const TyleCells *blockers = occluders->blockers;
    if (!blockers) {
        return open;
    }
    const TyleRect shared = rect_clip((TyleRect){x, y, 1, count}, blockers->frame);
    if (rect_is_empty(shared)) {
        return open;
    }
    const uint64_t blocked = gather_column(cells_row(blockers, shared.y), cells_stride(blockers),
                                           x - blockers->frame.x, shared.height);
    return open & ~(blocked << (shared.y - y));
}
