/* Some of a cell's eight neighbours, as a set of the directions that lead to them. */
#ifndef TYLE_LIB_BASE_NEIGHBOURS_H
#define TYLE_LIB_BASE_NEIGHBOURS_H

#include "geometry.h"
#include "plane.h"

/* Bit d is TyleDirection d. */
typedef unsigned Ways;

enum { ALL_WAYS = 0xFF, STRAIGHTS = 0x55, DIAGONALS = 0xAA };

/* Turns each direction clockwise by 0 to 8 eighths. */
static inline Ways ways_turned(Ways ways, int eighths)
{
    return (ways << eighths | ways >> (DIRECTION_COUNT - eighths)) & ALL_WAYS;
}

/* The directions in which a cell's neighbour is open. */
static inline Ways open_ways(const Plane *plane, int x, int y)
{
    static const uint8_t above[8] = {0x00, 0x80, 0x01, 0x81, 0x02, 0x82, 0x03, 0x83};
    static const uint8_t level[8] = {0x00, 0x40, 0x00, 0x40, 0x04, 0x44, 0x04, 0x44};
    static const uint8_t below[8] = {0x00, 0x20, 0x10, 0x30, 0x08, 0x28, 0x18, 0x38};
    const uint64_t *row = plane_row(plane, y);
    return (Ways)above[row_bits(row - plane->stride, x - 1) & 7] | level[row_bits(row, x - 1) & 7] |
           below[row_bits(row + plane->stride, x - 1) & 7];
}

#endif
