/* Where a flood may go and where it leaks: the rules that all of enclosure shares. */
#ifndef TYLE_LIB_ENCLOSURE_RULES_H
#define TYLE_LIB_ENCLOSURE_RULES_H

#include "../map/grid.h"

#include <tyle/enclosure.h>

/* Checks a caller's options, which may be NULL, and copies them with every default written out.
 * The calls below take such a copy. */
TyleStatus tyle_flood_rules_resolve(const TyleFloodOptions *given, TyleFloodOptions *out,
                                    TyleError *error);

/* Under every other rule a diagonal step has an open side cell, so areas are the 4-way ones. */
static inline bool flood_squeezes(const TyleFloodOptions *rules)
{
    return rules->moves == TYLE_8_WAY_SQUEEZE;
}

/* TYLE_OK if a flood can enter (x, y), which may be any cell; else TYLE_OUTSIDE or TYLE_BLOCKED. */
static inline TyleStatus flood_entry(const TyleFloodOptions *rules, const TileGrid *grid, int x,
                                     int y)
{
    if (!grid_has(grid, x, y) || grid_tile(grid, x, y) == TYLE_TILE_VOID) {
        return TYLE_OUTSIDE;
    }
    return kind_is_barrier(grid_kind(grid, x, y), rules->barriers) ? TYLE_BLOCKED : TYLE_OK;
}

static inline bool flood_leaks_into_void(const TyleFloodOptions *rules, const TileGrid *grid)
{
    return grid->void_count > 0 && (rules->flags & TYLE_SEALED_VOID) == 0;
}

/* These two need a cell of the map. */
bool tyle_flood_touches_void(const TyleFloodOptions *rules, const TileGrid *grid, int x, int y);

static inline bool flood_leaks_at(const TyleFloodOptions *rules, const TileGrid *grid, int x, int y)
{
    return (y == 0 && (rules->flags & TYLE_SEALED_NORTH) == 0) ||
           (x == grid->width - 1 && (rules->flags & TYLE_SEALED_EAST) == 0) ||
           (y == grid->height - 1 && (rules->flags & TYLE_SEALED_SOUTH) == 0) ||
           (x == 0 && (rules->flags & TYLE_SEALED_WEST) == 0) ||
           (flood_leaks_into_void(rules, grid) && tyle_flood_touches_void(rules, grid, x, y));
}

#endif
