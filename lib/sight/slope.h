/* Slopes and columns in fixed point, and exact all the same. A true column is either a multiple of
 * a half or at least 2^-16 from one, and rounding is off by less than 2^-24. So a nudge of 2^-20
 * settles every tie, and changes nothing else. */
#ifndef TYLE_LIB_SIGHT_SLOPE_H
#define TYLE_LIB_SIGHT_SLOPE_H

#include <stdint.h>

typedef int64_t Fixed;

enum { FRACTION_BITS = 40 };

#define ONE (INT64_C(1) << FRACTION_BITS)
#define HALF (ONE / 2)
#define NUDGE (ONE >> 20)
#define SLOPE(column, depth) ((column)*ONE / (depth))

static inline int whole_part(Fixed value)
{
    return (int)(value >> FRACTION_BITS);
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
typedef struct Span {
    Fixed low, high;
    int64_t depth;
} Span;

#endif
