/* Where a mover fits, laid out four times: once for each straight direction, turned so that going
 * that way is going up the bits of a row. One piece of code then jumps in any direction.
 *
 * A jump runs on until a wall, or a cell where a wall beside it has just ended, since only there
 * can a cheapest route need to turn:
 *
 *     . # # . . . . .
 *     . . . o . . . #      Going east along the middle row, jumps stop at each o and at the wall.
 *     . . . . . . . .
 */
#ifndef TYLE_LIB_ROUTE_LANES_H
#define TYLE_LIB_ROUTE_LANES_H

#include "../base/geometry.h"
#include "../base/plane.h"

enum { LANE_COUNT = 4 };

/* A position is known in a lane by its place: its bit, counted from the planes' origin. */
typedef struct Lane {
    Plane open;
    Plane through;            /* open, and no jump stops there */
    int origin, per_x, per_y; /* the place of (0, 0), and what a step east or south adds */
} Lane;

/* By direction: north, east, south, west. */
typedef struct Lanes {
    Lane ways[LANE_COUNT];
} Lanes;

/* Starts with every position closed. False if there is no memory. Either way they may then be
 * released, as may lanes that are all zero. */
bool tyle_lanes_init(Lanes *lanes, const TyleAllocator *allocator, int width, int height);
void tyle_lanes_release(Lanes *lanes, const TyleAllocator *allocator);

/* Copies a rectangle of the map, up to a word wide, from a plane of open positions. False if
 * that changes nothing. */
bool tyle_lanes_copy(Lanes *lanes, const Plane *open, TyleRect rect);

static inline const Lane *lane_towards(const Lanes *lanes, TyleDirection straight)
{
    return &lanes->ways[(unsigned)straight / 2 % LANE_COUNT];
}

/* The open positions as the map has them. */
static inline const Plane *lanes_open(const Lanes *lanes)
{
    return &lane_towards(lanes, TYLE_EAST)->open;
}

static inline int lane_place(const Lane *lane, int x, int y)
{
    return lane->origin + x * lane->per_x + y * lane->per_y;
}

static inline bool lane_is_open(const Lane *lane, int place)
{
    return (lane->open.origin[word_of(place)] >> (place & 63) & 1) != 0;
}

/* How many steps from a place to where a jump stops, which may be a wall. It looks a word at a
 * time, and gives up on an open cell after the first word that starts past `reach`. */
static inline int lane_run(const Lane *lane, int place, int reach)
{
    for (int length = 1;; length += WORD_BITS) {
        const uint64_t stops = ~row_bits(lane->through.origin, place + length);
        if (stops != 0) {
            return length + lowest_bit(stops);
        }
        if (length > reach) {
            return length;
        }
    }
}

#endif
