/* A pathfinder from inside. */
#ifndef TYLE_LIB_ROUTE_PATHFINDER_H
#define TYLE_LIB_ROUTE_PATHFINDER_H

#include "field.h"
#include "queue.h"
#include "terrain.h"

#include <tyle/pathfinder.h>

struct TylePathfinder {
    Terrain terrain;
    Field field; /* for paths; a snapshot of distances has its own */
    Queue queue;
    ARRAY(uint64_t)
    goal_regions; /* for tyle_check_routes: a bit for each id, clear between calls */
};

#endif
