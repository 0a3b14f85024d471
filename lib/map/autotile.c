/* Which neighbours a tile joins, and the three ways to turn that into a sprite. */
#include "grid.h"

#include <string.h>
#include <tyle/autotile.h>

static bool are_join_flags(uint32_t flags)
{
    return (flags & ~TYLE_JOIN_EDGES) == 0;
}

static uint8_t joins_of(const TileGrid *grid, int x, int y, uint32_t flags)
{
    const uint32_t group = grid_kind(grid, x, y)->info.join_group;
    if (group == 0) {
        return 0;
    }
    unsigned joins = 0;
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
        const TylePoint step = step_towards(direction);
        const bool joined = grid_has(grid, x + step.x, y + step.y)
                                ? grid_kind(grid, x + step.x, y + step.y)->info.join_group == group
                                : (flags & TYLE_JOIN_EDGES) != 0;
        joins |= (unsigned)joined << direction;
    }
    return (uint8_t)joins;
}

uint8_t tyle_joins(const TileGrid *grid, int x, int y, uint32_t flags)
{
    return grid && grid_has(grid, x, y) && are_join_flags(flags) ? joins_of(grid, x, y, flags) : 0;
}

TyleStatus tyle_joins_read(const TileGrid *grid, const TyleRect *rect, uint32_t flags, uint8_t *out)
{
    if (!grid || !out || !are_join_flags(flags) || !rect_is_valid(grid_rect(grid, rect))) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect asked = grid_rect(grid, rect);
    const TyleRect on_map = rect_clip(asked, grid_bounds(grid));
    memset(out, 0, rect_area(asked));
    for (int y = on_map.y; y < rect_bottom(on_map); y++) {
        for (int x = on_map.x; x < rect_right(on_map); x++) {
            out[rect_index(asked, x, y)] = joins_of(grid, x, y, flags);
        }
    }
    return TYLE_OK;
}

static bool is_joined(uint8_t joins, TyleDirection direction)
{
    return (joins >> direction % DIRECTION_COUNT & 1) != 0;
}

int tyle_joins_sides(uint8_t joins)
{
    return 8 * is_joined(joins, TYLE_NORTH) + 4 * is_joined(joins, TYLE_EAST) +
           2 * is_joined(joins, TYLE_SOUTH) + is_joined(joins, TYLE_WEST);
}

const char *tyle_joins_name(uint8_t joins)
{
    static const char names[][sizeof "0000"] = {"0000", "0001", "0010", "0011", "0100", "0101",
                                                "0110", "0111", "1000", "1001", "1010", "1011",
                                                "1100", "1101", "1110", "1111"};
    return names[tyle_joins_sides(joins)];
}

static uint8_t without_loose_corners(uint8_t joins)
{
    for (TyleDirection corner = TYLE_NORTH_EAST; corner < DIRECTION_COUNT; corner += 2) {
        if (!is_joined(joins, corner - 1) || !is_joined(joins, corner + 1)) {
            joins &= (uint8_t) ~(1U << corner);
        }
    }
    return joins;
}

int tyle_joins_blob(uint8_t joins)
{
    /* Every mask that has no loose corner, ascending. */
    static const uint8_t blobs[] = {0,   1,   4,   5,   7,   16,  17,  20,  21,  23,  28,  29,
                                    31,  64,  65,  68,  69,  71,  80,  81,  84,  85,  87,  92,
                                    93,  95,  112, 113, 116, 117, 119, 124, 125, 127, 193, 197,
                                    199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255};
    const uint8_t *blob = memchr(blobs, without_loose_corners(joins), sizeof blobs);
    return (int)(blob - blobs);
}
