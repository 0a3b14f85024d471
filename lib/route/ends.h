/* Where a path may end, worked out from regions before any search. */
#ifndef TYLE_LIB_ROUTE_ENDS_H
#define TYLE_LIB_ROUTE_ENDS_H

#include "terrain.h"

#include <tyle/pathfinder.h>

typedef struct Ends {
    TylePoint goal;
    bool adjacent;
    bool cut_off;    /* terrain keeps the mover from every true end */
    int64_t nearest; /* if so, and this is not -1, the least squared distance that it allows */
    TyleRect bounds; /* round the ends that the mover can reach, or those at `nearest` */
} Ends;

/* `start` is open, and `goal` is on the map. */
Ends tyle_find_ends(const Terrain *terrain, TylePoint start, TylePoint goal,
                    const TylePathOptions *options);

/* Whether the body at a position is beside the goal's cell. */
bool tyle_is_beside(const Terrain *terrain, TylePoint at, TylePoint goal);

static inline int64_t squared_distance(TylePoint a, TylePoint b)
{
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

static inline bool ends_hold(const Ends *ends, const Terrain *terrain, TylePoint at)
{
    if (!rect_has(ends->bounds, at.x, at.y)) {
        return false;
    }
    if (ends->cut_off) {
        return squared_distance(at, ends->goal) == ends->nearest;
    }
    return !ends->adjacent || tyle_is_beside(terrain, at, ends->goal);
}

#endif
