/* Which ways a search may go on, and which are worth trying. */
#ifndef TYLE_LIB_ROUTE_WAYS_H
#define TYLE_LIB_ROUTE_WAYS_H

#include "../base/neighbours.h"

enum {
    VERTICALS = 0x11,
    AHEAD = 0x01, /* these three are for a heading of north */
    TO_THE_RIGHT = 0x06,
    TO_THE_LEFT = 0xC0,
    HALF_TURN = 4,
    NO_HEADING = DIRECTION_COUNT /* at a source */
};

static inline TyleDirection turned(TyleDirection direction, int eighths)
{
    return (direction + eighths) & (DIRECTION_COUNT - 1);
}

/* The steps that a diagonal rule allows onto `open` neighbours, between `clear` sides. */
static inline DirectionSet legal_ways(TyleMoves moves, DirectionSet open, DirectionSet clear)
{
    const DirectionSet left = rotate_directions(clear, 1);
    const DirectionSet right = rotate_directions(clear, DIRECTION_COUNT - 1);
    switch (moves) {
    case TYLE_4_WAY:
        return open & STRAIGHT_DIRECTIONS;
    case TYLE_8_WAY:
        return open & (STRAIGHT_DIRECTIONS | (left & right));
    case TYLE_8_WAY_CUT:
        return open & (STRAIGHT_DIRECTIONS | left | right);
    default:
        return open;
    }
}

/* Whatever the costs, it never pays to turn back by more than a right angle: the position before
 * reaches that neighbour in one straight step. */
static inline DirectionSet forward_ways(TyleDirection heading)
{
    return heading == NO_HEADING ? ALL_DIRECTIONS
                                 : rotate_directions(TO_THE_LEFT | AHEAD | TO_THE_RIGHT, heading);
}

/* Where all steps cost alike they can be reordered, so one order is enough: sweeping steps before
 * the others. These are the diagonal ones, or for TYLE_4_WAY the vertical ones. */
static inline DirectionSet sweeping_ways(TyleMoves moves)
{
    return moves == TYLE_4_WAY ? VERTICALS : DIAGONAL_DIRECTIONS;
}

/* The two ways in which runs leave a sweep. With them it covers a quarter of open ground, or for
 * TYLE_4_WAY a half, and reaches each position there once.
 *
 *     ^ ^ /        < < ^ > >
 *     ^ / >        < < ^ > >
 *     o > >        < < o > >
 */
static inline DirectionSet sides_of_sweep(TyleDirection way)
{
    return rotate_directions(TO_THE_LEFT | TO_THE_RIGHT, way) & STRAIGHT_DIRECTIONS;
}

/* How routes in that order go on. They fan out while they sweep. After that they turn only where a
 * wall beside them has just ended, since elsewhere they could have turned a step sooner.
 *
 *     . ^ /        . # ^ /
 *     . o >        - - o >
 *     / . .        . . . .
 *
 * The two rules that cut corners have more turns beside walls, so for them `open` is
 * ALL_DIRECTIONS. */
static inline DirectionSet ordered_ways(TyleMoves moves, TyleDirection heading, DirectionSet open)
{
    const DirectionSet walls = ~rotate_directions(open, DIRECTION_COUNT - heading);
    const DirectionSet sweeps = sweeping_ways(moves) >> heading & 1;
    const DirectionSet turns = (sweeps | (walls >> TYLE_SOUTH_EAST & 1)) * TO_THE_RIGHT |
                               (sweeps | (walls >> TYLE_SOUTH_WEST & 1)) * TO_THE_LEFT;
    const DirectionSet gentle = is_diagonal(heading) ? DIAGONAL_DIRECTIONS : ALL_DIRECTIONS;
    return heading == NO_HEADING ? ALL_DIRECTIONS
                                 : rotate_directions(AHEAD | (turns & gentle), heading);
}

#endif
