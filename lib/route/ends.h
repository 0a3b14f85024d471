/* Where a path may begin and end, worked out from regions and pockets before any search. */
#ifndef TYLE_LIB_ROUTE_ENDS_H
#define TYLE_LIB_ROUTE_ENDS_H

#include "avoid.h"
#include "field.h"
#include "pruning.h"

#include <tyle/pathfinder.h>

typedef struct Departure {
    TylePoint start;
    /* If the mover does not fit at the start, the path begins with one of `first_steps`. */
    bool steps_out;
    DirectionSet first_steps;
} Departure;

/* The one position where the path may not end; off the map if there is none. */
static inline TylePoint departure_left_behind(const Departure *departure)
{
    return departure->steps_out ? departure->start : (TylePoint){-1, -1};
}

typedef struct Ends {
    const Terrain *terrain;
    TylePoint goal;
    const TyleCells *goals; /* NULL: `goal` alone */
    bool adjacent;
    TylePoint left_behind;
    /* No true end can be reached, so the ends are the positions at a squared distance of `nearest`.
     */
    bool cut_off;
    int64_t nearest;
    TyleRect bounds; /* round the ends that may be reached; empty if none is known */
} Ends;

/* The goal or goals are those of `avoid`. A single goal is on the map. */
Ends tyle_find_ends(const Avoid *avoid, const Departure *departure, const TylePathOptions *options);

/* Whether a position within the bounds is an end. */
bool tyle_ends_include(const Ends *ends, TylePoint at);

static inline bool ends_hold(const Ends *ends, TylePoint at)
{
    return rect_has(ends->bounds, at.x, at.y) && tyle_ends_include(ends, at);
}

#endif
