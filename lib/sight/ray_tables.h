/* The rays of an octant, as tables. tests/tables/ray_tables.c works them out.
 *
 * Up to some depth, the sides of the cells cut the slopes from 0 to 1 into a few dozen pieces: 32
 * up to depth 8, and 112 up to depth 16. All slopes of a piece cross the same cells, so a piece is
 * one ray and one bit. A table has up to 32 neighbouring rays, in the order of their slopes. */
#ifndef TYLE_LIB_SIGHT_RAY_TABLES_H
#define TYLE_LIB_SIGHT_RAY_TABLES_H

#include "slope.h"

enum { RAYS_IN_A_WORD = 32, SHORT_RAY_DEPTH = 8, LONG_RAY_DEPTH = 16, LONG_RAY_TABLES = 4 };
enum { END_OF_CROSSINGS = UINT8_MAX };

/* A cell that some of a table's rays pass through. */
typedef struct RayCrossing {
    uint8_t depth, column;
    uint32_t rays;   /* those between (2 column - 1) / 2 depth and (2 column + 1) / 2 depth */
    uint32_t centre; /* those of them that hold column / depth: two if it is their common edge */
} RayCrossing;

typedef struct RayTable {
    const RayCrossing *crossings; /* by depth, ending with a depth of END_OF_CROSSINGS */
    const Fixed *edges; /* ray i runs from edge i to edge i + 1; NULL in the short table */
    int ray_count;
} RayTable;

/* One table spans the octant up to depth 8. Up to depth 16 it takes four, a quarter each. */
const RayTable *tyle_short_ray_table(void);
const RayTable *tyle_long_ray_tables(void);

#endif
