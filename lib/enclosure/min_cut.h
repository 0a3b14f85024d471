/* A minimum vertex cut on a grid: the fewest cells whose removal parts the sources from the sinks.
 * It is read off a maximum flow, in which a cell that may be cut carries one unit. */
#ifndef TYLE_LIB_ENCLOSURE_MIN_CUT_H
#define TYLE_LIB_ENCLOSURE_MIN_CUT_H

#include "../base/alloc.h"
#include "../base/geometry.h"

/* A cell's role. A cell with none is closed. */
enum {
    CUT_UNIT = 1,      /* may be cut, and so carries one unit */
    CUT_UNBOUNDED = 2, /* open but may not be cut, and so carries any number */
    CUT_SINK = 4,      /* with either of those: flow ends here */
    CUT_SOURCE = 8     /* with CUT_UNIT: a unit starts here, and no other may enter */
};

/* `inflow` and `outflow` are indices into MinCut's `steps`, and 0 stands for none. */
typedef struct CutCell {
    uint32_t distance; /* in moves to a sink, or less than that while it is out of date */
    uint8_t role;
    uint8_t inflow;  /* of a CUT_UNIT cell: the step back to where its unit came from */
    uint8_t outflow; /* of a CUT_UNIT cell: the step that took its unit to a CUT_UNBOUNDED one */
} CutCell;

typedef struct MinCut {
    const TyleAllocator *allocator;
    TyleRect frame; /* its cells are numbered in row-major order, and its border is closed */
    int step_count;
    /* What to add to a cell's number: 0, then one for each neighbour. Sums wrap round. */
    uint32_t steps[1 + DIRECTION_COUNT];
    CutCell *cells;
    uint32_t *queue;        /* working memory, with room for every cell */
    ARRAY(uint32_t) excess; /* where the units are that have yet to reach a sink */
} MinCut;

/* Starts with every cell of `area` closed, for the caller to give them roles. False if there is no
 * memory. It must be released either way. */
bool tyle_min_cut_init(MinCut *cut, const TyleAllocator *allocator, TyleRect area, bool diagonals);
void tyle_min_cut_release(MinCut *cut);

/* Finds the cut. False if there is no memory. */
bool tyle_min_cut_solve(MinCut *cut);

/* After that: whether a cell is in the minimum cut that lies nearest to the sinks. */
bool tyle_min_cut_has(const MinCut *cut, size_t cell);

#endif
