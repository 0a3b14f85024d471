/* The cells that one query keeps out of, and what it costs to enter them. */
#ifndef TYLE_LIB_ROUTE_AVOID_H
#define TYLE_LIB_ROUTE_AVOID_H

#include "pruning.h"
#include "terrain.h"

/* Cells under a body at a goal are exempt. */
typedef struct Avoid {
    const Terrain *terrain;
    const TyleCells *cells; /* NULL: none */
    uint32_t cost;          /* 0: forbidden */
    TylePoint goal;
    const TyleCells *goals;   /* NULL: `goal` alone */
    const Plane *goal_places; /* where those count as goals; NULL: all over the map */
} Avoid;

/* Whether a step brings the body over an avoided cell, of which there are some. */
bool tyle_avoid_is_entered(const Avoid *avoid, TylePoint from, TylePoint to);

/* Those of some steps from `at` that do so. A search that runs `backwards` takes each the other
 * way. */
DirectionSet tyle_avoid_steps(const Avoid *avoid, TylePoint at, DirectionSet steps, bool backwards);

bool tyle_avoid_exempts(const Avoid *avoid, TylePoint cell);

/* A set's 3 x 3 round a cell, in the low bits of three words. */
static inline void read_rows_round(const TyleCells *cells, TylePoint at, uint64_t rows[3])
{
    const int column = at.x - 1 - cells->frame.x;
    const bool is_in_one_word = rect_holds(cells->frame, (TyleRect){at.x - 1, at.y - 1, 3, 3}) &&
                                column % WORD_BITS < WORD_BITS - 2;
    for (int i = 0; i < 3; i++) {
        rows[i] = is_in_one_word
                      ? cells_row(cells, at.y + i - 1)[word_of(column)] >> column % WORD_BITS
                      : cells_bits(cells, at.x - 1, at.y + i - 1);
    }
}

/* What entering one adds to the cost of a step, or NO_ROUTE if it forbids the step. */
static inline Cost avoid_surcharge(const Avoid *avoid, Metric metric, TylePoint from, TylePoint to)
{
    if (!avoid->cells || !tyle_avoid_is_entered(avoid, from, to)) {
        return 0;
    }
    return avoid->cost > 0 ? avoid->cost * metric.straight : NO_ROUTE;
}

#endif
