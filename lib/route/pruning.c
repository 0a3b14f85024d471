/* The one pruning rule, after Carlson, Moghadam, Harabor, Stuckey and Ebrahimi, "Optimal
 * Pathfinding on Weighted Grid Maps", 2023.
 *
 * A search that came from p to x need not go on to n if a detour from p to n, round x, is cheaper,
 * or is as cheap and has a better last step. Level steps are best, then upright ones, then
 * diagonals.
 *
 *     . o n      From p, the diagonal to o and then a step east costs what the route through x
 *     p x .      does, and ends better. So a search that comes to x going east leaves out n.
 *     . . .
 *
 * No cheapest route is lost. Of all the cheapest routes to n, take one with the best last step,
 * from x. No detour can beat it, whichever cheapest route the search has found to x, so that step
 * is always tried.
 *
 * On even ground this is the pruning of jump point search (Harabor and Grastien, 2011). */
#include "pruning.h"

/* A cost, with the number of diagonal steps in the bits below it. A detour that ties must also have
 * no more diagonals, since where they cost no extra a path still takes as few as it can. */
typedef uint64_t LocalCost;

enum { LOCAL_COUNT_BITS = 3, LONGEST_DETOUR = DIRECTION_COUNT - 2 };

#define LOCAL_NO_ROUTE ((LocalCost)1 << 62)

typedef enum StepRank { LEVEL_STEP, UPRIGHT_STEP, DIAGONAL_STEP } StepRank;

typedef struct LocalRoute {
    LocalCost cost;
    StepRank last;
} LocalRoute;

typedef struct Pruner {
    const Neighbourhood *prices;
    TyleMoves moves;
    Metric metric;
    bool backwards;
} Pruner;

static StepRank rank_of_step(TylePoint from, TylePoint to)
{
    if (from.y == to.y) {
        return LEVEL_STEP;
    }
    return from.x == to.x ? UPRIGHT_STEP : DIAGONAL_STEP;
}

static LocalRoute extend_route(const Pruner *pruner, LocalCost so_far, Price from, Price to,
                               StepRank rank)
{
    if (from == 0 || to == 0) {
        return (LocalRoute){LOCAL_NO_ROUTE, rank};
    }
    const bool diagonal = rank == DIAGONAL_STEP;
    const Cost step = metric_step(pruner->metric, pruner->backwards ? from : to, diagonal);
    return (LocalRoute){min_cost(so_far + (step << LOCAL_COUNT_BITS) + diagonal, LOCAL_NO_ROUTE),
                        rank};
}

/* Goes on from one neighbour of the centre to another. */
static LocalRoute extend_detour(const Pruner *pruner, LocalCost so_far, TyleDirection from,
                                TyleDirection to)
{
    return extend_route(pruner, so_far, pruner->prices->around[from], pruner->prices->around[to],
                        rank_of_step(step_towards(from), step_towards(to)));
}

static bool detour_wins(LocalRoute detour, LocalRoute direct)
{
    return detour.cost >> LOCAL_COUNT_BITS < direct.cost >> LOCAL_COUNT_BITS ||
           (detour.cost <= direct.cost && detour.last < direct.last);
}

/* The neighbours that are better reached from `parent` by going round the centre, clockwise for a
 * `turn` of 1 and the other way for -1. A detour may cut past each corner. */
static DirectionSet better_by_detour(const Pruner *pruner, TyleDirection parent, int turn)
{
    const Neighbourhood *prices = pruner->prices;
    const TylePoint centre = {0, 0};
    const LocalRoute to_centre = extend_route(pruner, 0, prices->around[parent], prices->centre,
                                              rank_of_step(step_towards(parent), centre));
    DirectionSet better = 0;
    LocalCost two_back = LOCAL_NO_ROUTE;
    LocalCost one_back = 0;
    for (int i = 1; i <= LONGEST_DETOUR && min_cost(one_back, two_back) < LOCAL_NO_ROUTE; i++) {
        const TyleDirection next = direction_turned(parent, i * turn);
        const TyleDirection before = direction_turned(next, -turn);
        const bool may_cut = !is_diagonal(next) &&
                             allows_diagonal(pruner->moves, price_is_clear(prices->around[before]),
                                             price_is_clear(prices->centre));
        const LocalRoute along = extend_detour(pruner, one_back, before, next);
        const LocalRoute cutting = extend_detour(pruner, may_cut ? two_back : LOCAL_NO_ROUTE,
                                                 direction_turned(before, -turn), next);
        const LocalRoute direct =
            extend_route(pruner, to_centre.cost, prices->centre, prices->around[next],
                         rank_of_step(centre, step_towards(next)));
        better |= (DirectionSet)(detour_wins(along, direct) || detour_wins(cutting, direct))
                  << next;
        two_back = one_back;
        one_back = min_cost(along.cost, cutting.cost);
    }
    return better;
}

void tyle_prune(const TyleMover *mover, bool backwards, const Neighbourhood *prices,
                uint8_t successors[HEADING_COUNT])
{
    DirectionSet open = 0;
    DirectionSet clear = 0;
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
        open |= (DirectionSet)(prices->around[direction] != 0) << direction;
        clear |= (DirectionSet)price_is_clear(prices->around[direction]) << direction;
    }
    const DirectionSet legal = legal_steps(mover->moves, open, clear);
    const Pruner pruner = {prices, mover->moves, mover_metric(mover), backwards};
    for (TyleDirection heading = 0; heading < DIRECTION_COUNT; heading++) {
        const TyleDirection parent = direction_reversed(heading);
        DirectionSet worth_trying = 0;
        if ((legal >> parent & 1) != 0) {
            worth_trying = legal & forward_directions(heading) &
                           ~better_by_detour(&pruner, parent, 1) &
                           ~better_by_detour(&pruner, parent, -1);
        }
        successors[heading] = (uint8_t)worth_trying;
    }
    successors[NO_HEADING] = (uint8_t)legal;
}
