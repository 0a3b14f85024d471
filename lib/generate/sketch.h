/* A map in the making, one byte a cell. Layouts draw on a sketch, with their own copy of the random
 * stream, so the caller's grid and stream change only once nothing more can fail.
 *
 * A seed's map is frozen: every constant in this folder, and the order of every draw, is part of
 * it. No expression draws twice, since C leaves the order of its operands open. */
#ifndef TYLE_LIB_GENERATE_SKETCH_H
#define TYLE_LIB_GENERATE_SKETCH_H

#include "../base/cells.h"

#include <tyle/generate.h>

typedef struct Sketch {
    TyleAllocator allocator;
    TyleRandom random;
    TyleRect map;
    const TyleCells *clear; /* never NULL, and it may reach off the map */
    bool *floor;            /* row-major; all wall at first */
    ARRAY(TyleRect) rooms;
} Sketch;

/* The layouts, whose arguments have been checked. Those that return false had no memory. */
void tyle_sketch_scatter(Sketch *sketch, uint32_t wall_count, uint32_t free_count);
bool tyle_sketch_caves(Sketch *sketch, uint32_t wall_percent);
bool tyle_sketch_rooms(Sketch *sketch);
bool tyle_sketch_maze(Sketch *sketch);

/* These need a wall all round, and keep it. False if there is no memory. */

/* Fills each area of floor that has fewer than `least` cells, unless it is the largest. */
bool tyle_sketch_fill_pockets(Sketch *sketch, int least);

/* Opens `clear`, then joins all areas of floor by the shortest tunnels. A rough tunnel is
 * two cells wide and swerves. */
bool tyle_sketch_connect(Sketch *sketch, bool rough);

/* The same for a floor that is one area already, so that only `clear` can need tunnels. */
static inline bool sketch_join_clear(Sketch *sketch)
{
    return tyle_cells_count(sketch->clear) == 0 || tyle_sketch_connect(sketch, false);
}

/* The map without its border. */
static inline TyleRect sketch_inside(const Sketch *sketch)
{
    return rect_widen(sketch->map, -1, -1);
}

static inline int sketch_index(const Sketch *sketch, int x, int y)
{
    return y * sketch->map.width + x;
}

static inline void sketch_open(Sketch *sketch, TyleRect rect)
{
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        for (int x = rect.x; x < rect_right(rect); x++) {
            sketch->floor[sketch_index(sketch, x, y)] = true;
        }
    }
}

static inline void sketch_open_clear(Sketch *sketch)
{
    for (CellWalk at = cells_walk(sketch->clear, sketch->map); cells_step(&at);) {
        sketch->floor[sketch_index(sketch, at.x, at.y)] = true;
    }
}

/* Draws a number from `least` to `most`, both included. */
static inline int sketch_roll(Sketch *sketch, int least, int most)
{
    return least + (int)tyle_random_below(&sketch->random, (uint32_t)(most - least + 1));
}

static inline bool sketch_chance(Sketch *sketch, uint32_t percent)
{
    return tyle_random_below(&sketch->random, 100) < percent;
}

#endif
