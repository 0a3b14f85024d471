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
static inline Ways legal_ways(TyleMoves moves, Ways open, Ways clear)
{
    const Ways left = ways_turned(clear, 1);
    const Ways right = ways_turned(clear, DIRECTION_COUNT - 1);
    switch (moves) {
    case TYLE_4_WAY:
        return open & STRAIGHTS;
    case TYLE_8_WAY:
        return open & (STRAIGHTS | (left & right));
    case TYLE_8_WAY_CUT:
        return open & (STRAIGHTS | left | right);
    default:
        return open;
    }
}

/* Whatever the costs, it never pays to turn back by more than a right angle: the position before
 * reaches that neighbour in one straight step. */
static inline Ways forward_ways(TyleDirection heading)
{
    return heading == NO_HEADING ? ALL_WAYS
                                 : ways_turned(TO_THE_LEFT | AHEAD | TO_THE_RIGHT, heading);
}

/* Where all steps cost alike they can be reordered, so one order is enough: sweeping steps before
 * the others. These are the diagonal ones, or for TYLE_4_WAY the vertical ones. */
static inline Ways sweeping_ways(TyleMoves moves)
{
    return moves == TYLE_4_WAY ? VERTICALS : DIAGONALS;
}

/* The two ways in which runs leave a sweep. With them it covers a quarter of open ground, or for
 * TYLE_4_WAY a half, and reaches each position there once.
 *
 *     ^ ^ /        < < ^ > >
 *     ^ / >        < < ^ > >
 *     o > >        < < o > >
 */
static inline Ways sides_of_sweep(TyleDirection way)
{
    return ways_turned(TO_THE_LEFT | TO_THE_RIGHT, way) & STRAIGHTS;
}

/* How routes in that order go on. They fan out while they sweep. After that they turn only where a
 * wall beside them has just ended, since elsewhere they could have turned a step sooner.
 *
 *     . ^ /        . # ^ /
 *     . o >        - - o >
 *     / . .        . . . .
 *
 * The two rules that cut corners have more turns beside walls, so for them `open` is ALL_WAYS. */
static inline Ways ordered_ways(TyleMoves moves, TyleDirection heading, Ways open)
{
    const Ways walls = ~ways_turned(open, DIRECTION_COUNT - heading);
    const Ways sweeps = sweeping_ways(moves) >> heading & 1;
    const Ways turns = (sweeps | (walls >> TYLE_SOUTH_EAST & 1)) * TO_THE_RIGHT |
                       (sweeps | (walls >> TYLE_SOUTH_WEST & 1)) * TO_THE_LEFT;
    const Ways gentle = is_diagonal(heading) ? DIAGONALS : ALL_WAYS;
    return heading == NO_HEADING ? ALL_WAYS : ways_turned(AHEAD | (turns & gentle), heading);
}

#endif
