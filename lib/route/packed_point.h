/* A position on the map in one word, with y above x. A step is then one addition, and the search
 * needs half as many registers. */
#ifndef TYLE_LIB_ROUTE_PACKED_POINT_H
#define TYLE_LIB_ROUTE_PACKED_POINT_H

#include "../base/geometry.h"

typedef uint32_t PackedPoint;

enum { PACKED_X_BITS = 16, PACKED_ROW = 1 << PACKED_X_BITS };

_Static_assert(TYLE_MAX_SIDE <= PACKED_ROW, "a coordinate fits in half a word");

static inline PackedPoint pack_point(TylePoint at)
{
    return (uint32_t)at.y << PACKED_X_BITS | (uint32_t)at.x;
}

static inline TylePoint unpack_point(PackedPoint at)
{
    return (TylePoint){(int32_t)(at % PACKED_ROW), (int32_t)(at >> PACKED_X_BITS)};
}

/* The position that some steps lead to, which must be on the map. */
static inline PackedPoint packed_towards(PackedPoint from, TyleDirection direction, int steps)
{
    static const int32_t offsets[DIRECTION_COUNT] = {
        -PACKED_ROW, 1 - PACKED_ROW, 1,  1 + PACKED_ROW,
        PACKED_ROW,  PACKED_ROW - 1, -1, -1 - PACKED_ROW};
    return from + (uint32_t)offsets[direction] * (uint32_t)steps;
}

#endif
