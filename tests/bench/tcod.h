/* What the rows that race libtcod share. */
#ifndef TYLE_TESTS_BENCH_TCOD_H
#define TYLE_TESTS_BENCH_TCOD_H

#include "bench.h"

#include <libtcod.h>

/* libtcod's copy of a grid of floor and wall. */
TCOD_Map *tcod_map_of(const TileGrid *grid);

/* Leaves `*algorithm`, which `work` reads, at the field of view that makes it quickest. */
void tcod_pick_fastest(TCOD_fov_algorithm_t *algorithm, Work *work, void *context);

/* The step to the neighbour whose distance is least, for a `sign` of -1, or greatest, for 1. */
TyleDirection tcod_step_along(TCOD_dijkstra_t field, TylePoint from, int sign);

#endif
