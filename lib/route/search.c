/* The loop of the search. A position whose cost is lowered is simply expanded again, so the queue's
 * order may be rough. */
#include "jumps.h"

enum {
    LONGEST_CORRIDOR = 16, /* in jumps */
    FURTHEST_AHEAD = 8,    /* of the queue, in steps */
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
    search->grain = search->count_bits > 0 ? 0 : search->grain;
}

void tyle_search_add_source(RouteSearch *search, Arrival source)
{
    search->offers = 1; /* so that it is not held back */
    offer_arrival(search, source, 1, !search->ends);
}

/* ---------------------------------------------------------------- the loop */

/* Expands a position. A corridor leaves no choice, so where that offers just one other, a path goes
 * on from there without the queue. It gets far ahead of the queue's `key` only where other routes
 * are unlikely to undo its work. False if the budget is spent. */
ALWAYS_INLINE bool expand_along_corridor(RouteSearch *search, Arrival from, uint64_t key,
                                         bool fills)
{
    const Cost furthest = (key << search->grain) + ((Cost)FURTHEST_AHEAD << search->step_bits);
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
        const bool is_plain = expand_arrival(search, from, fills);
        if (fills || search->offers == 0) {
            return true;
        }
        from = search->first_offer;
        if (search->offers > 1 || followed == LONGEST_CORRIDOR ||
            (!is_plain && promise_of(search, from.at, from.cost, fills) > furthest)) {
            enqueue_arrival(search, from.at, from.cost, fills);
            return true;
        }
        FieldNode *node = field_node(search->field, from.at);
        /* A later jump of the same expansion may have passed over it. */
        if (node_cost(*node) != from.cost) {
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

/* The order is rough, so a path goes on until nothing left in the queue could beat the best end. */
ALWAYS_INLINE SearchOutcome run_best_first(RouteSearch *search, bool fills)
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
        if (!expand_along_corridor(search, from, entry.key, fills) && !search_has_failed(search)) {
            return SEARCH_SPENT_BUDGET;
        }
    }
    return search_has_failed(search) ? SEARCH_OUT_OF_MEMORY : SEARCH_DONE;
}

SearchOutcome tyle_search_find_path(RouteSearch *search)
{
    return run_best_first(search, false);
}

SearchOutcome tyle_search_fill_field(RouteSearch *search)
{
    return run_best_first(search, true);
}
