/* The fast search for a path, for a mover that may jump, on even terrain. */
#ifndef TYLE_LIB_ROUTE_JUMPS_H
#define TYLE_LIB_ROUTE_JUMPS_H

#include "../base/path.h"
#include "field.h"
#include "queue.h"
#include "terrain.h"

/* Writes the steps of a cheapest path between two positions of one region, and gives their cost.
 * False if there is no memory. */
bool tyle_jump_between(Field *field, Queue *queue, const Terrain *terrain, TylePoint start,
                       TylePoint goal, TylePath *out, Cost *cost);

#endif
