/* Which steps are legal, and which of them a search needs to try. */
#ifndef TYLE_LIB_ROUTE_PRUNING_H
#define TYLE_LIB_ROUTE_PRUNING_H

#include "../base/neighbours.h"
#include "cost.h"

/* A position's heading is the direction of the step that reached it. */
enum { NO_HEADING = DIRECTION_COUNT, HEADING_COUNT };

static inline TyleDirection direction_turned(TyleDirection direction, int eighths)
{
    return (direction + eighths) & (DIRECTION_COUNT - 1);
}

static inline TyleDirection direction_reversed(TyleDirection direction)
{
    return direction_turned(direction, DIRECTION_COUNT / 2);
}

static inline TylePoint point_towards(TylePoint from, TyleDirection direction, int steps)
{
    const TylePoint step = step_towards(direction);
    return (TylePoint){from.x + step.x * steps, from.y + step.y * steps};
}

/* The steps that a diagonal rule allows onto `open` neighbours, between `clear` sides. */
static inline DirectionSet legal_steps(TyleMoves moves, DirectionSet open, DirectionSet clear)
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

/* Whatever the costs, it never pays to turn by more than a right angle: the position before reaches
 * that neighbour in one straight step. */
static inline DirectionSet forward_directions(TyleDirection heading)
{
    const DirectionSet from_west_to_east = 0xC7;
    return heading == NO_HEADING ? ALL_DIRECTIONS : rotate_directions(from_west_to_east, heading);
}

/* The prices in a position's 3 x 3. */
typedef struct Neighbourhood {
    Price centre;
    Price around[DIRECTION_COUNT];
} Neighbourhood;

/* Finds, for each heading, the steps from the centre that are worth trying. For NO_HEADING they are
 * all the legal ones. A search that runs `backwards` goes against the mover, so it pays for the
 * position that it leaves. */
void tyle_prune(const TyleMover *mover, bool backwards, const Neighbourhood *prices,
                uint8_t successors[HEADING_COUNT]);

#endif
