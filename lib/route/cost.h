/* What a step costs. Costs are integers inside, so that every platform finds the same routes. */
#ifndef TYLE_LIB_ROUTE_COST_H
#define TYLE_LIB_ROUTE_COST_H

#include "../base/geometry.h"

#include <tyle/mover.h>

typedef uint64_t Cost;

/* 1393 / 985 is sqrt(2) to one part in 3.8 million. It errs low, so a `max_cost` worked out with
 * the true root holds the cells that it should. */
enum { STRAIGHT_COST = 985, DIAGONAL_COST = 1393 };

/* The dearest answer that is given, in straight steps over tiles of cost 1. */
#define DEAREST_ANSWER (UINT64_C(1) << 40)

/* A cost that is kept stops at the ceiling, which lies well above the dearest answer. Adding one
 * jump to it cannot overflow. */
#define COST_BITS 54
#define COST_CEILING (((Cost)1 << COST_BITS) - 2)

/* More than any cost: there is no such step or route. */
#define NO_ROUTE UINT64_MAX

static inline Cost min_cost(Cost a, Cost b)
{
    return a < b ? a : b;
}

/* What it takes to step onto a position: a weight, which is multiplied by the length of the step,
 * and a toll for digging, which is not. The weight is in the low bits. 0 is a closed position. */
typedef uint64_t Price;

enum { WEIGHT_BITS = 16 };

#define HIGHEST_TOLL (UINT64_MAX >> WEIGHT_BITS)

static inline Price price_of_digging(uint64_t toll)
{
    return min_cost(toll, HIGHEST_TOLL) << WEIGHT_BITS | 1;
}

static inline uint64_t price_toll(Price price)
{
    return price >> WEIGHT_BITS;
}

/* Whether the mover fits there without digging. */
static inline bool price_is_clear(Price price)
{
    return price != 0 && price_toll(price) == 0;
}

/* What steps cost on open ground. With no diagonal steps, `diagonal` is two straight ones. */
typedef struct Metric {
    Cost straight, diagonal;
} Metric;

static inline bool mover_has_cheap_diagonals(const TyleMover *mover)
{
    return mover->moves != TYLE_4_WAY && (mover->flags & TYLE_DIAGONAL_COSTS_ONE) != 0;
}

/* A mover's metric over tiles of cost 1. */
static inline Metric mover_metric(const TyleMover *mover)
{
    if (mover->moves == TYLE_4_WAY) {
        return (Metric){STRAIGHT_COST, 2 * (Cost)STRAIGHT_COST};
    }
    return (Metric){STRAIGHT_COST,
                    mover_has_cheap_diagonals(mover) ? STRAIGHT_COST : DIAGONAL_COST};
}

/* The cost of one step onto an open position. */
static inline Cost metric_step(Metric metric, Price price, bool diagonal)
{
    return (diagonal ? metric.diagonal : metric.straight) * (uint16_t)price +
           metric.straight * price_toll(price);
}

/* The cost of going `across` and `down`, neither below 0, with nothing in the way. */
static inline Cost metric_distance(Metric metric, int across, int down)
{
    const unsigned shorter = (unsigned)min_int(across, down);
    const unsigned longer = (unsigned)max_int(across, down);
    return metric.diagonal * shorter + metric.straight * (longer - shorter);
}

#endif
