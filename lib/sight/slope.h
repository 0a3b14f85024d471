/* Slopes and columns in fixed point, and exact all the same. A true column is either a multiple of
 * a half or at least 2^-16 from one, and rounding is off by less than 2^-24. So an epsilon of 2^-20
 * settles every tie, and changes nothing else. */
#ifndef TYLE_LIB_SIGHT_SLOPE_H
#define TYLE_LIB_SIGHT_SLOPE_H

#include <stdint.h>

typedef int64_t Fixed;

enum { FIXED_FRACTION_BITS = 40 };

#define FIXED_ONE (INT64_C(1) << FIXED_FRACTION_BITS)
#define FIXED_HALF (FIXED_ONE / 2)
#define FIXED_EPSILON (FIXED_ONE >> 20)
#define FIXED_SLOPE(column, depth) ((column)*FIXED_ONE / (depth))

static inline int fixed_floor(Fixed value)
{
    return (int)(value >> FIXED_FRACTION_BITS);
}

static inline Fixed min_fixed(Fixed a, Fixed b)
{
    return a < b ? a : b;
}

static inline Fixed max_fixed(Fixed a, Fixed b)
{
    return a > b ? a : b;
}

/* The slopes of a quadrant that are lit from a depth on. */
typedef struct SlopeSpan {
    Fixed low, high;
    int64_t depth;
} SlopeSpan;

#endif
