/* Some of a cell's eight neighbours, as a set of the directions that lead to them. */
#ifndef TYLE_LIB_BASE_NEIGHBOURS_H
#define TYLE_LIB_BASE_NEIGHBOURS_H

#include "geometry.h"
#include "plane.h"

/* Bit d is TyleDirection d. */
typedef unsigned DirectionSet;

enum { ALL_DIRECTIONS = 0xFF, STRAIGHT_DIRECTIONS = 0x55, DIAGONAL_DIRECTIONS = 0xAA };

/* Turns each direction clockwise by 0 to 8 eighths. */
static inline DirectionSet rotate_directions(DirectionSet directions, int eighths)
{
    return (directions << eighths | directions >> (DIRECTION_COUNT - eighths)) & ALL_DIRECTIONS;
}

/* The directions that are set in a cell's 3 x 3, which is the three low bits of each row. */
static inline DirectionSet directions_of_rows(uint64_t north, uint64_t middle, uint64_t south)
{
    static const uint8_t above[8] = {0x00, 0x80, 0x01, 0x81, 0x02, 0x82, 0x03, 0x83};
    static const uint8_t level[8] = {0x00, 0x40, 0x00, 0x40, 0x04, 0x44, 0x04, 0x44};
    static const uint8_t below[8] = {0x00, 0x20, 0x10, 0x30, 0x08, 0x28, 0x18, 0x38};
    return (DirectionSet)above[north & 7] | level[middle & 7] | below[south & 7];
}

/* The directions in which a cell's neighbour is open. */
static inline DirectionSet open_neighbours(const Plane *plane, int x, int y)
{
    const uint64_t *row = plane_row(plane, y);
    return directions_of_rows(row_bits(row - plane->stride, x - 1), row_bits(row, x - 1),
                              row_bits(row + plane->stride, x - 1));
}

#endif
