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

/* The directions in which a sweep sends out runs; see jumps.h. */
static inline DirectionSet sides_of_sweep(TyleDirection direction)
{
    static const uint8_t sides[DIRECTION_COUNT] = {0x44, 0x05, 0x11, 0x14, 0x44, 0x50, 0x11, 0x41};
    return sides[direction];
}

/* The prices in a position's 3 x 3. */
typedef struct Neighbourhood {
    Price centre;
    Price around[DIRECTION_COUNT];
} Neighbourhood;

/* What pruning says to a search that has come to the centre with one heading. Each is a set of
 * directions from the centre. */
typedef struct Pruned {
    uint8_t successors; /* the steps that are worth trying; for NO_HEADING, all the legal ones */
    uint8_t beaten;     /* the neighbours that have a strictly cheaper route than by the centre */
    /* The straight steps that cost no more if they are taken before the step to the centre. */
    uint8_t commuting;
    uint8_t detours; /* the neighbours that the routes which prune others may pass over */
} Pruned;

/* The steps that may have been pruned by a detour over one of some neighbours. */
static inline DirectionSet steps_past(Pruned pruned, TyleDirection heading, DirectionSet neighbours)
{
    if ((pruned.detours & neighbours) == 0) {
        return 0;
    }
    if ((pruned.detours >> heading & 1) != 0) { /* one goes more than halfway round */
        return ALL_DIRECTIONS;
    }
    /* Turned so that the search comes from the north: bits 1 to 3 are one side, and 5 to 7 the
     * other. */
    const TyleDirection parent = direction_reversed(heading);
    const DirectionSet hit =
        rotate_directions(pruned.detours & neighbours, DIRECTION_COUNT - parent);
    const DirectionSet clockwise = (hit << 1 | hit << 2 | hit << 3) & 0x1C;
    const DirectionSet anticlockwise = (hit >> 1 | hit >> 2 | hit >> 3) & 0x70;
    return rotate_directions(clockwise | anticlockwise, parent);
}

/* A search that runs `backwards` goes against the mover, so it pays for the position that it
 * leaves. */
void tyle_prune(const TyleMover *mover, bool backwards, const Neighbourhood *prices,
                Pruned by_heading[HEADING_COUNT]);

#endif
