/* The fast search, for a mover that may jump while every open position costs the same. */
#ifndef TYLE_LIB_ROUTE_JUMPS_H
#define TYLE_LIB_ROUTE_JUMPS_H

#include "search.h"
#include "terrain.h"

/* Searches between two positions of one region, and leaves a chain of nodes back from the goal.
 * From each to the next, the way is all its diagonal steps (for a 4-way mover, its vertical ones)
 * and then the rest. False if there is no memory. */
bool tyle_jump_between(Field *field, Queue *queue, const Terrain *terrain, TylePoint start,
                       TylePoint goal);

#endif
