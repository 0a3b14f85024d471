/* The cells that one query keeps out of, and what it costs to enter them. */
#ifndef TYLE_LIB_ROUTE_AVOID_H
#define TYLE_LIB_ROUTE_AVOID_H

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

/* What that adds to the cost of a step, or NO_ROUTE if it forbids the step. */
static inline Cost avoid_surcharge(const Avoid *avoid, Metric metric, TylePoint from, TylePoint to)
{
    if (!avoid->cells || !tyle_avoid_is_entered(avoid, from, to)) {
        return 0;
    }
    return avoid->cost > 0 ? avoid->cost * metric.straight : NO_ROUTE;
}

#endif
