/* Where a flood may go and where it leaks: the rules that floods, regions and rooms share. */
#ifndef TYLE_LIB_ENCLOSURE_RULES_H
#define TYLE_LIB_ENCLOSURE_RULES_H

#include "../map/grid.h"

#include <tyle/enclosure.h>

/* A grid and a caller's options, with every default written out. */
typedef struct FloodRules {
    const TileGrid *grid;
    uint32_t sealed; /* TYLE_SEALED_ flags */
    TyleMoves moves;
    uint32_t barriers;
    /* Which cells a flood can enter, and which are void. Where one of these is NULL, the grid's
     * tiles are read instead. */
    const Plane *open, *voids;
} FloodRules;

/* Checks a caller's grid and options. The options may be NULL. */
TyleStatus tyle_flood_rules_resolve(const TileGrid *grid, const TyleFloodOptions *options,
                                    FloodRules *out, TyleError *error);

/* Under every other rule a diagonal step has an open side cell, so areas are the 4-way ones. */
static inline bool flood_squeezes(const FloodRules *rules)
{
    return rules->moves == TYLE_8_WAY_SQUEEZE;
}

/* TYLE_OK if a flood can enter (x, y), which may be any cell; else TYLE_OUTSIDE or TYLE_BLOCKED. */
static inline TyleStatus flood_entry(const FloodRules *rules, int x, int y)
{
    const TileGrid *grid = rules->grid;
    if (!grid_has(grid, x, y) || grid_tile(grid, x, y) == TYLE_TILE_VOID) {
        return TYLE_OUTSIDE;
    }
    return kind_is_barrier(grid_kind(grid, x, y), rules->barriers) ? TYLE_BLOCKED : TYLE_OK;
}

/* The rest need a cell, or a word of a row, that is on the map. */
static inline bool flood_enters(const FloodRules *rules, int x, int y)
{
    return rules->open ? plane_has(rules->open, x, y)
                       : !kind_is_barrier(grid_kind(rules->grid, x, y), rules->barriers);
}

static inline uint64_t flood_open_word(const FloodRules *rules, int word, int y)
{
    return rules->open ? plane_row(rules->open, y)[word]
                       : tyle_grid_open_word(rules->grid, rules->barriers, word, y);
}

static inline bool flood_leaks_into_void(const FloodRules *rules)
{
    return rules->grid->void_count > 0 && (rules->sealed & TYLE_SEALED_VOID) == 0;
}

uint64_t tyle_flood_beside_void(const FloodRules *rules, int word, int y, uint64_t cells);

/* The one rule for leaks. Of some cells of a word, returns those that lie on an open edge of the
 * map, or beside void. */
static inline uint64_t flood_leaks(const FloodRules *rules, int word, int y, uint64_t cells)
{
    const uint32_t open_edges = ~rules->sealed;
    if ((y == 0 && (open_edges & TYLE_SEALED_NORTH) != 0) ||
        (y == rules->grid->height - 1 && (open_edges & TYLE_SEALED_SOUTH) != 0)) {
        return cells;
    }
    const int east = rules->grid->width - 1;
    const uint64_t edges =
        (word == 0 && (open_edges & TYLE_SEALED_WEST) != 0 ? bit_at(0) : 0) |
        (word == word_of(east) && (open_edges & TYLE_SEALED_EAST) != 0 ? bit_at(east) : 0);
    return (cells & edges) |
           (flood_leaks_into_void(rules) ? tyle_flood_beside_void(rules, word, y, cells) : 0);
}

#endif
