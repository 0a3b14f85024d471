/* The rays of an octant, as tables.
 *
 * Up to some depth, the sides of the cells cut the slopes from 0 to 1 into a few dozen pieces: 32
 * up to depth 8, and 112 up to depth 16. All slopes of a piece cross the same cells, so a piece is
 * one ray and one bit. A fan is up to 32 neighbouring rays, in the order of their slopes. */
#ifndef TYLE_LIB_SIGHT_FANS_H
#define TYLE_LIB_SIGHT_FANS_H

#include "slope.h"

enum { RAYS_IN_A_WORD = 32, SHORT_FAN_DEPTH = 8, LONG_FAN_DEPTH = 16, LONG_FANS = 4 };
enum { END_OF_FAN = UINT8_MAX };

/* A cell that a fan passes through. */
typedef struct Crossing {
    uint8_t depth, column;
    uint32_t rays;   /* those between (2 column - 1) / 2 depth and (2 column + 1) / 2 depth */
    uint32_t centre; /* those of them that hold column / depth: two if it is their common edge */
} Crossing;

typedef struct Fan {
    const Crossing *crossings; /* by depth, ending with a depth of END_OF_FAN */
    const Fixed *edges;        /* ray i runs from edge i to edge i + 1; NULL in the short fan */
    int ray_count;
} Fan;

/* One fan spans the octant up to depth 8. Up to depth 16 it takes four, a quarter each. */
const Fan *tyle_short_fan(void);
const Fan *tyle_long_fans(void);

#endif
