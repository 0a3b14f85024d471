/* A sweep: a run of steps in a sweeping direction (see ways.h), with a straight run to each side
 * from every position on it. Between them they cover a quarter of open ground, or for TYLE_4_WAY a
 * half, and reach each position there once.
 *
 *     ^ ^ ^ /            < < ^ > >
 *     ^ ^ / >            < < ^ > >
 *     ^ / > >            < < ^ > >
 *     o > > >            < < o > >
 */
#ifndef TYLE_LIB_ROUTE_SWEEP_H
#define TYLE_LIB_ROUTE_SWEEP_H

#include "lanes.h"
#include "ways.h"

typedef struct Side {
    TyleDirection way;
    const Lane *lane;
    int place;  /* of the sweep's position */
    int offset; /* what a step of the sweep adds */
} Side;

typedef struct Sweep {
    int x, y;
    TyleDirection way;
    Side sides[2];
} Sweep;

static inline Side side_from(const Lanes *lanes, int x, int y, TyleDirection sweeping, int eighths)
{
    const TyleDirection way = turned(sweeping, eighths);
    const Lane *lane = lane_towards(lanes, way);
    return (Side){way, lane, lane_place(lane, (TylePoint){x, y}),
                  lane_offset(lane, step_towards(sweeping))};
}

static inline Sweep sweep_from(const Lanes *lanes, int x, int y, TyleDirection way)
{
    const int turn = is_diagonal(way) ? 1 : 2;
    return (Sweep){
        x, y, way, {side_from(lanes, x, y, way, -turn), side_from(lanes, x, y, way, turn)}};
}

static inline void sweep_on(Sweep *sweep)
{
    sweep->x += step_towards(sweep->way).x;
    sweep->y += step_towards(sweep->way).y;
    sweep->sides[0].place += sweep->sides[0].offset;
    sweep->sides[1].place += sweep->sides[1].offset;
}

/* Whether the next step is legal. The sides of a diagonal are the first cells of the two runs. */
static inline bool sweep_can_go_on(const Sweep *sweep)
{
    const Side *left = &sweep->sides[0];
    const Side *right = &sweep->sides[1];
    const int beside = is_diagonal(sweep->way);
    const int open = (int)lane_is_open(left->lane, left->place + left->offset) +
                     (int)lane_is_open(left->lane, left->place + beside) +
                     (int)lane_is_open(right->lane, right->place + beside);
    return open == 3;
}

#endif
