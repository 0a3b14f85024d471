/* Costs are integers inside, so that every platform finds the same routes. */
#ifndef TYLE_LIB_ROUTE_COST_H
#define TYLE_LIB_ROUTE_COST_H

#include "../base/geometry.h"

typedef uint64_t Cost;

/* 1393 / 985 is sqrt(2) to one part in 3.8 million. It errs low, so a `max_cost` worked out with
 * the true root holds the cells that it should. */
enum {
    STRAIGHT_COST = 985,
    DIAGONAL_COST = 1393,
    WHOLE_STEP_BITS = 9 /* costs a step or more apart still differ without this many low bits */
};

/* The dearest answer that is given. */
#define COST_LIMIT ((Cost)STRAIGHT_COST << 40)

/* A cost that is kept stops here, a little above the limit. The dearest step is below 2^58, so
 * adding one cannot overflow. */
#define COST_BITS 50
#define COST_CEILING (((Cost)1 << COST_BITS) - 2)

/* More than any kept cost and one more step. */
#define ANY_COST ((Cost)1 << 60)

static inline Cost min_cost(Cost a, Cost b)
{
    return a < b ? a : b;
}

static inline double cost_as_double(Cost cost)
{
    return (double)(int64_t)cost / STRAIGHT_COST;
}

/* What steps cost on open ground. With no diagonal steps, `diagonal` is two straight ones. */
typedef struct Pace {
    Cost straight, diagonal;
} Pace;

/* The cost of going `across` and `down`, neither below 0, with nothing in the way. */
static inline Cost pace_cost(Pace pace, int across, int down)
{
    const int shorter = min_int(across, down);
    return pace.diagonal * (Cost)shorter + pace.straight * (Cost)(across + down - 2 * shorter);
}

/* One step that the mover may take. */
static inline Cost pace_step(Pace pace, TyleDirection direction)
{
    return is_diagonal(direction) ? pace.diagonal : pace.straight;
}

#endif
