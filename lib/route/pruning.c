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

/* A step, or a route with the rank of its last step. */
typedef struct LocalRoute {
    LocalCost cost;
    StepRank last;
} LocalRoute;

/* The steps of a detour that end on one neighbour, going one way round the centre. */
typedef struct RingSteps {
    LocalRoute along;   /* from the neighbour before */
    LocalRoute cutting; /* past a corner, from the one before that */
} RingSteps;

typedef struct LocalSteps {
    LocalRoute inwards[DIRECTION_COUNT], outwards[DIRECTION_COUNT];
    RingSteps clockwise[DIRECTION_COUNT], anticlockwise[DIRECTION_COUNT];
} LocalSteps;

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

static inline LocalRoute local_step(const Pruner *pruner, Price from, Price to, StepRank rank)
{
    const bool diagonal = rank == DIAGONAL_STEP;
    const Cost step = metric_step(pruner->metric, pruner->backwards ? from : to, diagonal);
    return (LocalRoute){
        from == 0 || to == 0 ? LOCAL_NO_ROUTE : (step << LOCAL_COUNT_BITS) + diagonal, rank};
}

/* `turn` is 1 for clockwise, and -1 for the other way. */
static inline RingSteps ring_steps(const Pruner *pruner, TyleDirection to, int turn)
{
    const Price *around = pruner->prices->around;
    const TyleDirection before = direction_turned(to, -turn);
    const bool may_cut =
        !is_diagonal(to) && allows_diagonal(pruner->moves, price_is_clear(around[before]),
                                            price_is_clear(pruner->prices->centre));
    const Price cut_from = may_cut ? around[direction_turned(before, -turn)] : 0;
    return (RingSteps){local_step(pruner, around[before], around[to],
                                  rank_of_step(step_towards(before), step_towards(to))),
                       local_step(pruner, cut_from, around[to], DIAGONAL_STEP)};
}

static void find_local_steps(const Pruner *pruner, LocalSteps *steps)
{
    const Neighbourhood *prices = pruner->prices;
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
        const StepRank rank = rank_of_step((TylePoint){0, 0}, step_towards(direction));
        steps->inwards[direction] =
            local_step(pruner, prices->around[direction], prices->centre, rank);
        steps->outwards[direction] =
            local_step(pruner, prices->centre, prices->around[direction], rank);
        steps->clockwise[direction] = ring_steps(pruner, direction, 1);
        steps->anticlockwise[direction] = ring_steps(pruner, direction, -1);
    }
}

static inline LocalRoute extend_route(LocalCost so_far, LocalRoute step)
{
    return (LocalRoute){min_cost(so_far + step.cost, LOCAL_NO_ROUTE), step.last};
}

static inline bool is_cheaper_route(LocalCost cost, LocalCost than)
{
    return cost >> LOCAL_COUNT_BITS < than >> LOCAL_COUNT_BITS;
}

static inline bool wins_tie(LocalRoute detour, LocalRoute direct)
{
    return detour.cost <= direct.cost && detour.last < direct.last;
}

/* Prunes by the detours from `parent` that go one way round the centre. */
static inline void prune_by_detours(const LocalSteps *steps, TyleDirection parent, int turn,
                                    Pruned *pruned)
{
    const RingSteps *ring = turn > 0 ? steps->clockwise : steps->anticlockwise;
    const DirectionSet candidates = pruned->successors;
    const int two_steps = is_diagonal(parent) ? 3 : 2; /* round to where they can reach a side */
    DirectionSet passed = 0;
    LocalCost two_back = LOCAL_NO_ROUTE;
    LocalCost one_back = 0;
    for (int i = 1; i <= LONGEST_DETOUR && min_cost(one_back, two_back) < LOCAL_NO_ROUTE; i++) {
        const TyleDirection next = direction_turned(parent, i * turn);
        const LocalRoute along = extend_route(one_back, ring[next].along);
        const LocalRoute cutting = extend_route(two_back, ring[next].cutting);
        const LocalRoute direct = extend_route(steps->inwards[parent].cost, steps->outwards[next]);
        const LocalCost detour = min_cost(along.cost, cutting.cost);
        const uint8_t neighbour = (uint8_t)(1u << next);
        const bool beats = is_cheaper_route(detour, direct.cost);
        if ((candidates & neighbour) != 0 &&
            (beats || wins_tie(along, direct) || wins_tie(cutting, direct))) {
            pruned->successors &= (uint8_t)~neighbour;
            pruned->detours |= (uint8_t)passed;
        }
        pruned->beaten |= beats ? neighbour : 0;
        if (i == two_steps) {
            const LocalCost commuted = is_diagonal(parent) ? cutting.cost : along.cost;
            pruned->commuting |=
                commuted <= direct.cost && commuted < LOCAL_NO_ROUTE ? neighbour : 0;
        }
        passed |= neighbour;
        two_back = one_back;
        one_back = detour;
    }
}

void tyle_prune(const TyleMover *mover, bool backwards, const Neighbourhood *prices,
                Pruned by_heading[HEADING_COUNT])
{
    DirectionSet open = 0;
    DirectionSet clear = 0;
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
        open |= (DirectionSet)(prices->around[direction] != 0) << direction;
        clear |= (DirectionSet)price_is_clear(prices->around[direction]) << direction;
    }
    const DirectionSet legal = legal_steps(mover->moves, open, clear);
    LocalSteps steps;
    find_local_steps(&(Pruner){prices, mover->moves, mover_metric(mover), backwards}, &steps);
    for (TyleDirection heading = 0; heading < DIRECTION_COUNT; heading++) {
        const TyleDirection parent = direction_reversed(heading);
        Pruned pruned = {0};
        if ((legal >> parent & 1) != 0) {
            pruned.successors = (uint8_t)(legal & forward_directions(heading));
            pruned.beaten = (uint8_t)~forward_directions(heading);
            prune_by_detours(&steps, parent, 1, &pruned);
            prune_by_detours(&steps, parent, -1, &pruned);
        }
        by_heading[heading] = pruned;
    }
    by_heading[NO_HEADING] = (Pruned){.successors = (uint8_t)legal};
}
