/* Jump point search over costs. Pruning leaves most positions with successors of two kinds:
 *
 *     . . . . . # # . G      A *run* goes straight on while nothing else is worth trying.
 *     . . . / - - - o .      A *sweep* goes diagonally, and sends a run out to either side at each
 *     . . / . . . . . .      step. Where no diagonal step is allowed, it goes north or south.
 *     . S . . . . . . .
 *
 * Only the position where a jump ends, such as o, goes through the queue. A field also gets a cost
 * at each position that a jump passes over, and the jump stops where the cost is already as low.
 *
 * Any position on a jump may be queued too, at no loss. So jumps are cut short at stops, where they
 * come level with the ends, and where going on is likely to be wasted. A position whose cost is
 * lowered is simply expanded again, so the queue's order may be rough. */
#include "search.h"

/* `fills` is a constant in each of the two copies that the compiler makes of such a function. */
#if defined(__GNUC__)
#define SEARCH_INLINE static inline __attribute__((always_inline))
#else
#define SEARCH_INLINE static inline
#endif

enum {
    LONGEST_SWEEP = 64,
    LONGEST_CORRIDOR = 16, /* in jumps */
    SHORTEST_STRAY = 2,
    STRAY_SHARE = 4, /* a sweep away from the ends goes a further quarter of the span */
    MOST_COUNT_BITS = 30
};

/* ---------------------------------------------------------------- setting up */

static void set_metric(RouteSearch *search, Metric metric)
{
    search->metric = metric;
    search->step_bits = highest_bit(metric.straight * (Cost)search->table->terrain->lightest);
    search->grain = search->step_bits;
}

bool tyle_search_start(RouteSearch *search, TylePathfinder *pathfinder, bool backwards,
                       CostField *field, const Avoid *avoid, const TyleCells *more_stops)
{
    *search = (RouteSearch){
        .table = backwards ? &pathfinder->backwards : &pathfinder->forwards,
        .field = field,
        .queue = &pathfinder->queue,
        .stops = avoid->cells || more_stops ? &pathfinder->stops : NULL,
        .avoid = *avoid,
        .most = NO_ROUTE - 1,
        .limit = COST_CEILING - 1,
        .budget = UINT64_MAX,
        .best = {.cost = NO_ROUTE},
    };
    set_metric(search, mover_metric(&pathfinder->terrain.mover));
    tyle_queue_clear(search->queue);
    return tyle_jump_table_open(search->table) &&
           (!search->stops || tyle_stops_start(search->stops, avoid->cells, more_stops));
}

/* The count takes the bits that the dearest route on this map could not need. */
void tyle_search_count_diagonals(RouteSearch *search)
{
    const Terrain *terrain = search->table->terrain;
    if (!mover_has_cheap_diagonals(&terrain->mover)) {
        return;
    }
    const uint64_t area = rect_area(grid_bounds(terrain->grid));
    const uint64_t dearest_step =
        (uint64_t)terrain->rules.heaviest + terrain->rules.highest_toll + search->avoid.cost;
    const uint64_t dearest_route =
        dearest_step > DEAREST_ANSWER / area ? DEAREST_ANSWER : dearest_step * area;
    search->count_bits = min_int(COST_BITS - 1 - highest_bit(dearest_route), MOST_COUNT_BITS);
    const Cost step = (Cost)1 << search->count_bits;
    set_metric(search, (Metric){step, step});
}

void tyle_search_aim(RouteSearch *search, TyleRect target, uint32_t slack_percent)
{
    const Cost percent = (Cost)search->table->terrain->lightest * (100 + slack_percent);
    search->target = target;
    search->slack_percent = slack_percent;
    search->estimate = (Metric){search->metric.straight * percent / 100,
                                search->metric.diagonal * percent / 100 + (search->count_bits > 0)};
    search->grain = search->count_bits > 0 ? 0 : search->step_bits - 1;
}

/* ---------------------------------------------------------------- nodes */

/* The least that the rest of the way can cost, plus the slack. */
static inline Cost estimate_from(const RouteSearch *search, TylePoint at)
{
    const TylePoint nearest = rect_nearest_point(search->target, at);
    return metric_distance(search->estimate, abs_int(nearest.x - at.x), abs_int(nearest.y - at.y));
}

SEARCH_INLINE void enqueue_arrival(RouteSearch *search, TylePoint at, Cost cost, bool fills)
{
    const Cost promise = fills && search->target.width == 0 ? cost - search->cheapest
                                                            : cost + estimate_from(search, at);
    if (!queue_push(search->queue, promise >> search->grain, at)) {
        search->out_of_memory = true;
    }
}

/* Of equally cheap steps a field keeps a straight one, so that kings walk straight. */
static inline void prefer_straight_step(FieldNode *held, FieldNode node)
{
    if ((*held ^ node) <= NODE_BELOW_COST && is_diagonal(node_heading(*held)) &&
        !is_diagonal(node_heading(node))) {
        *held = (node & ~(FieldNode)NODE_EXPANDED) | (*held & NODE_EXPANDED);
    }
}

/* Gives a position a node, at the end of a jump of `length`, if that is cheaper than the one that
 * it has. Returns that old one, or else 0. */
SEARCH_INLINE FieldNode lower_node(RouteSearch *search, TylePoint at, FieldNode node, int length,
                                   bool fills)
{
    FieldPage *page = field_page(search->field, at);
    if (!page && !(page = tyle_field_add_page(
                       search->field, at))) { /* NOLINT(bugprone-assignment-in-if-condition) */
        search->out_of_memory = true;
        return 0;
    }
    FieldNode *held = &page->nodes[field_index(at)];
    const FieldNode old = *held;
    if (!node_beats(node, old)) {
        if (fills) {
            prefer_straight_step(held, node);
        }
        return 0;
    }
    *held = node;
    if (!fills) {
        page->jumps[field_index(at)] = (uint16_t)length;
    }
    return old;
}

/* Has a position that was just given a node expanded in its turn. The first of an expansion is held
 * back, in case it is the only one.
 *
 * With slack, one that was expanded before waits as if its cost so far had slack too. That keeps
 * the bound, and saves expanding all that lies beyond it again and again. */
SEARCH_INLINE void queue_offer(RouteSearch *search, Arrival to, FieldNode old, bool fills)
{
    if (!fills && search->slack_percent > 0 && node_is_reached(search->field, old) &&
        (old & NODE_EXPANDED) != 0) {
        enqueue_arrival(search, to.at, to.cost + to.cost / 100 * search->slack_percent, fills);
    } else if (search->offers++ == 0) {
        search->first_offer = to;
    } else {
        enqueue_arrival(search, to.at, to.cost, fills);
    }
}

/* Ends a jump of `length`. */
SEARCH_INLINE void offer_arrival(RouteSearch *search, Arrival to, int length, bool fills)
{
    if (to.cost > search->limit) {
        if (to.cost > search->most) {
            return;
        }
        search->passed_limit = true;
        to.cost = min_cost(to.cost, COST_CEILING);
    }
    const FieldNode old =
        lower_node(search, to.at, make_node(search->field, to.cost, to.heading), length, fills);
    if (old != 0) {
        queue_offer(search, to, old, fills);
    }
}

static void offer_step(RouteSearch *search, Arrival to)
{
    offer_arrival(search, to, 1, !search->ends);
}

void tyle_search_add_source(RouteSearch *search, Arrival source)
{
    search->offers = 1; /* so that it is not held back */
    offer_step(search, source);
}

/* ---------------------------------------------------------------- jumps */

/* Takes every step that could be worth it, for where pruning does not hold. */
static void take_single_steps(RouteSearch *search, Arrival from, DirectionSet legal)
{
    for (DirectionSet steps = legal & forward_directions(from.heading); steps != 0;
         steps &= steps - 1) {
        const TyleDirection direction = lowest_bit(steps);
        const Cost step = search_step_cost(search, from.at, direction);
        if (step != NO_ROUTE) {
            const Cost cost =
                from.cost + step + search_diagonal_count(search, from.cost, direction);
            offer_step(search, (Arrival){point_towards(from.at, direction, 1), direction, cost});
        }
    }
}

/* How many steps of `sign` next bring a coordinate within a range; 0 if none do. */
static inline int steps_into_range(int from, int sign, int first, int count)
{
    const int to_nearest = sign > 0 ? first - from : from - (first + count - 1);
    return to_nearest + count > 1 ? max_int(to_nearest, 1) : 0;
}

/* A set of goals has stops of its own. Any other ends are found by stopping within their bounds. */
static inline bool stops_within_target(const RouteSearch *search)
{
    return !search->ends->goals;
}

/* How many steps bring a sweep level with the target, from where a run may meet it; 0 if none do.
 */
static inline int steps_to_level(const RouteSearch *search, TylePoint from, TyleDirection direction)
{
    const TyleRect target = search->target;
    const TylePoint step = step_towards(direction);
    const int down = steps_into_range(from.y, step.y, target.y, target.height);
    return step.x == 0 ? down
                       : min_int(down, steps_into_range(from.x, step.x, target.x, target.width));
}

/* How many steps bring a run within the target; 0 if none do. */
static inline int steps_to_target(const RouteSearch *search, TylePoint from,
                                  TyleDirection direction)
{
    const TyleRect target = search->target;
    const TylePoint step = step_towards(direction);
    if (step.y == 0) {
        return rect_has(target, target.x, from.y)
                   ? steps_into_range(from.x, step.x, target.x, target.width)
                   : 0;
    }
    return rect_has(target, from.x, target.y)
               ? steps_into_range(from.y, step.y, target.y, target.height)
               : 0;
}

/* Gives the next `count` positions their costs. False if one of them is as cheap already. */
static inline bool fill_along_run(RouteSearch *search, Arrival from, TyleDirection direction,
                                  Cost step, int count)
{
    FieldNode node = make_node(search->field, from.cost, direction) | NODE_EXPANDED;
    for (; count > 0; count--) {
        from.at = point_towards(from.at, direction, 1);
        node += step << NODE_COST_SHIFT;
        if (lower_node(search, from.at, node, 1, true) == 0) {
            return false;
        }
    }
    return true;
}

/* `cell` and `price` are those of `from`. The run may meet the target only if that is `level`. */
SEARCH_INLINE void take_run(RouteSearch *search, Arrival from, const JumpCell *cell, Price price,
                            TyleDirection direction, bool level, bool fills)
{
    JumpTable *table = search->table;
    JumpRun run = jump_run(table, cell, from.at, direction);
    int length = run_length(run);
    while (!fills && run_ending(run) == RUN_GOES_ON && length < search->span) {
        const TylePoint next = point_towards(from.at, direction, length);
        run = jump_run(table, jump_cell(table, next), next, direction);
        length += run_length(run);
    }

    const Cost step = metric_step(search->metric, price, false);
    int stop = level ? steps_to_target(search, from.at, direction) : 0;
    stop = stop > 0 ? stop : length + 1;
    if (search->stops) {
        stop = min_int(stop, tyle_stops_first(search->stops, from.at, direction, length));
    }
    if (fills && from.cost + step * (Cost)length > search->limit) {
        stop = min_int(stop, (int)((search->limit - from.cost) / step) + 1);
    }
    const bool is_dead_end = run_ending(run) == RUN_TO_DEAD_END && stop > length;
    const bool is_repriced =
        run_ending(run) == RUN_TO_NEW_PRICE && stop >= length && !(fills && table->backwards);
    length = min_int(length, stop);

    if ((fills &&
         !fill_along_run(search, from, direction, step, is_dead_end ? length : length - 1)) ||
        is_dead_end) {
        return;
    }
    const TylePoint end = point_towards(from.at, direction, length);
    const Cost last_step =
        is_repriced ? metric_step(search->metric, jump_price(table, end), false) : step;
    offer_arrival(search,
                  (Arrival){end, direction, from.cost + step * (Cost)(length - 1) + last_step},
                  length, fills);
}

/* Those of some straight directions in which a run may find something. */
SEARCH_INLINE DirectionSet runs_worth_taking(const RouteSearch *search, const JumpCell *cell,
                                             TylePoint at, DirectionSet runs, bool fills)
{
    return fills || search->stops ? runs : live_runs(search->table, cell, at, runs);
}

/* The cost at which a sweep should pause. Going far from the ends, or far over dear ground, would
 * make a short path as slow as a long one. */
static inline Cost sweep_allowance(const RouteSearch *search, int steps_towards_ends)
{
    const int steps =
        steps_towards_ends > 0 ? steps_towards_ends : SHORTEST_STRAY + search->span / STRAY_SHARE;
    return (Cost)steps << (search->step_bits + 2);
}

/* `price` is that of `from`. */
SEARCH_INLINE void take_sweep(RouteSearch *search, Arrival from, Price price,
                              TyleDirection direction, bool fills)
{
    JumpTable *table = search->table;
    const DirectionSet sides =
        forward_directions(direction) & STRAIGHT_DIRECTIONS & ~(1u << direction);
    const DirectionSet natural = sides | 1u << direction;
    const Metric metric = {search->metric.straight, is_diagonal(direction)
                                                        ? search->metric.diagonal
                                                        : search->metric.straight};
    const Cost count = search_diagonal_count(search, from.cost, direction);
    int steps_left = LONGEST_SWEEP;
    Cost pause = search->limit;
    if (!fills) {
        const int to_level =
            stops_within_target(search) ? steps_to_level(search, from.at, direction) : 0;
        steps_left = min_int(steps_left,
                             to_level > 0 ? to_level : SHORTEST_STRAY + search->span / STRAY_SHARE);
        pause = min_cost(pause, from.cost + sweep_allowance(search, to_level));
    }

    Arrival here = {from.at, direction, from.cost};
    for (int length = 1;; length++) {
        here.at = point_towards(here.at, direction, 1);
        const JumpCell *cell = jump_cell(table, here.at);
        const JumpPattern *pattern = jump_pattern(table, cell);
        const DirectionSet successors = pattern->successors[direction];
        here.cost +=
            metric_step(metric, fills && table->backwards ? price : pattern->price, true) + count;
        price = pattern->price;
        if (--steps_left == 0 || here.cost > pause || (successors & ~natural) != 0 ||
            (search->stops && stops_have(search->stops, here.at))) {
            offer_arrival(search, here, length, fills);
            return;
        }
        DirectionSet runs = runs_worth_taking(search, cell, here.at, successors & sides, fills);
        if (fills || runs != 0) {
            const FieldNode node = make_node(search->field, here.cost, direction) | NODE_EXPANDED;
            const FieldNode old = lower_node(search, here.at, node, length, fills);
            if (old == 0) {
                return;
            }
            /* Another route has been here, so a third may undo this one's work too. */
            if (node_is_reached(search->field, old)) {
                *field_node(search->field, here.at) ^= NODE_EXPANDED;
                queue_offer(search, here, old, fills);
                return;
            }
            length = 0;
            for (; runs != 0; runs &= runs - 1) {
                take_run(search, here, cell, price, lowest_bit(runs), false, fills);
            }
        }
        if ((successors >> direction & 1) == 0) {
            return;
        }
    }
}

SEARCH_INLINE void expand_arrival(RouteSearch *search, Arrival from, bool fills)
{
    const JumpCell *cell = jump_cell(search->table, from.at);
    const JumpPattern *pattern = jump_pattern(search->table, cell);
    if (from.cost > search->limit || (search->stops && stops_have(search->stops, from.at))) {
        take_single_steps(search, from, pattern->successors[NO_HEADING]);
        return;
    }
    const Price price = pattern->price;
    DirectionSet sweeps = pattern->successors[from.heading] & pattern->sweeps;
    DirectionSet runs = pattern->successors[from.heading] & ~sweeps;
    const TyleRect target = search->target;
    const bool level =
        !fills && stops_within_target(search) &&
        (rect_has(target, from.at.x, target.y) || rect_has(target, target.x, from.at.y));
    for (runs = level ? runs : runs_worth_taking(search, cell, from.at, runs, fills); runs != 0;
         runs &= runs - 1) {
        take_run(search, from, cell, price, lowest_bit(runs), level, fills);
    }
    for (; sweeps != 0; sweeps &= sweeps - 1) {
        take_sweep(search, from, price, lowest_bit(sweeps), fills);
    }
}

/* ---------------------------------------------------------------- the loop */

/* Expands a position. A corridor leaves no choice, so where that offers just one other, it goes on
 * from there without the queue. False if the budget is spent. */
SEARCH_INLINE bool expand_along_corridor(RouteSearch *search, Arrival from, bool fills)
{
    for (int followed = 0;; followed++) {
        if (!fills && ends_hold(search->ends, from.at)) {
            search->best = from.cost < search->best.cost ? from : search->best;
            return true;
        }
        if (search->budget == 0) {
            return false;
        }
        search->budget--;
        search->offers = 0;
        expand_arrival(search, from, fills);
        if (search->offers == 0) {
            return true;
        }
        from = search->first_offer;
        if (search->offers > 1 || followed == LONGEST_CORRIDOR) {
            enqueue_arrival(search, from.at, from.cost, fills);
            return true;
        }
        FieldNode *node = field_node(search->field, from.at);
        if (node_cost(*node) !=
            from.cost) { /* a later jump of the same expansion has passed over it */
            return true;
        }
        *node |= NODE_EXPANDED;
    }
}

static inline bool search_has_failed(const RouteSearch *search)
{
    return search->out_of_memory || search->table->out_of_memory ||
           (search->stops && search->stops->out_of_memory);
}

/* The order is rough, so it goes on until nothing left in the queue could beat the best end. */
SEARCH_INLINE SearchOutcome run_best_first(RouteSearch *search, bool fills)
{
    QueueEntry entry;
    while (!search_has_failed(search) && queue_pop(search->queue, &entry) &&
           (fills || entry.key << search->grain < search->best.cost)) {
        const TylePoint at = {entry.x, entry.y};
        FieldNode *node = field_node(search->field, at);
        const Arrival from = {at, node_heading(*node), node_cost(*node)};
        if ((*node & NODE_EXPANDED) != 0 ||
            (!fills && search->best.cost != NO_ROUTE &&
             from.cost + estimate_from(search, at) >= search->best.cost)) {
            continue;
        }
        *node |= NODE_EXPANDED;
        if (!fills) {
            search->span =
                (int)min_cost(entry.key >> (search->step_bits + 1 - search->grain), TYLE_MAX_SIDE);
        }
        if (!expand_along_corridor(search, from, fills) && !search_has_failed(search)) {
            return SEARCH_SPENT_BUDGET;
        }
    }
    return search_has_failed(search) ? SEARCH_OUT_OF_MEMORY : SEARCH_DONE;
}

static SearchOutcome run_for_path(RouteSearch *search)
{
    return run_best_first(search, false);
}

static SearchOutcome run_for_field(RouteSearch *search)
{
    return run_best_first(search, true);
}

SearchOutcome tyle_search_run(RouteSearch *search)
{
    return search->ends ? run_for_path(search) : run_for_field(search);
}
