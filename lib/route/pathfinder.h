/* A pathfinder from inside: its terrain, what it has learned of that, and working memory. */
#ifndef TYLE_LIB_ROUTE_PATHFINDER_H
#define TYLE_LIB_ROUTE_PATHFINDER_H

#include "field.h"
#include "goal_list.h"
#include "jump_table.h"
#include "queue.h"
#include "stops.h"

#include <tyle/pathfinder.h>

struct TylePathfinder {
    Terrain terrain;
    uint64_t revision; /* of the grid, when it last caught up */
    JumpTable forwards, backwards;

    CostField field; /* for paths; distances have their own */
    BucketQueue queue;
    Stops stops;
    GoalList goals;
    /* For tyle_check_routes: a bit for each region, clear between calls. */
    ARRAY(uint64_t) goal_regions;
};

/* Reads what has changed on the map. False if there is no memory; it must then catch up before it
 * is used. */
bool tyle_pathfinder_catch_up(TylePathfinder *pathfinder);

#endif
