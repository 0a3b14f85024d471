/* The loop of the search. A position whose cost is lowered is simply expanded again, so the queue's
 * order may be rough. */
#include "jumps.h"

enum {
    LONGEST_CORRIDOR = 16, /* in jumps */
    FURTHEST_AHEAD = 8,    /* of the queue, in steps */
    PAGES_OF_A_SHORT_PATH = 64,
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
    search->target = target_of_rect(target);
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

/* Between frames a game pushes the pages out of the cache, and a search would then wait for each
 * line in turn. So it asks for a whole page at once. A short path uses too little of one for that
 * to pay. */
FieldPage *tyle_search_enter_page(RouteSearch *search, PackedPoint at)
{
    FieldPage *page = tyle_field_add_page(search->field, at);
    if (!page) {
        search->out_of_memory = true;
    } else if (!search->ends || search->field->pages.used > PAGES_OF_A_SHORT_PATH) {
        pages_prefetch(&search->field->pages, at);
        pages_prefetch(&search->table->cells, at);
    }
    return page;
}

/* A corridor leaves no choice, so a path can follow it without the queue. Moves `place` to the
 * offer that was held back, and returns true if that was the only one and its promise is at most
 * `furthest`. Otherwise it is queued. */
ALWAYS_INLINE bool follow_corridor(RouteSearch *search, Place *place, Cost furthest)
{
    *place = search->first_offer;
    /* A later jump of the same expansion may have passed over it. */
    if (search->offers == 0 || (*place->node & NODE_EXPANDED) != 0) {
        return false;
    }
    if (search->offers == 1 && furthest == NO_ROUTE) {
        return true;
    }
    const Cost promise = promise_of(search, place->at, node_cost(*place->node), false);
    if (search->offers == 1 && promise <= furthest) {
        return true;
    }
    enqueue_promise(search, place->at, promise);
    return false;
}

/* Expands a position, and for a path the corridor beyond. That gets far ahead of the queue's `key`
 * only where other routes are unlikely to undo its work. False if the budget is spent. */
ALWAYS_INLINE bool expand_along_corridor(RouteSearch *search, Place place, uint64_t key, bool fills)
{
    const Cost near_queue = (key << search->grain) + ((Cost)FURTHEST_AHEAD << search->step_bits);
    for (int followed = 0;; followed++) {
        if (!fills && RARELY(target_is_level(search->target, place.at)) &&
            ends_hold(search->ends, unpack_point(place.at))) {
            search->best =
                node_cost(*place.node) < search->best.cost ? arrival_at(place) : search->best;
            return true;
        }
        if (search->budget == 0) {
            return false;
        }
        search->budget--;
        if (!fills) {
            search->offers = 0;
        }
        const bool is_plain = expand_place(search, place, fills);
        const Cost furthest = is_plain ? NO_ROUTE : near_queue;
        if (fills || !follow_corridor(search, &place, followed < LONGEST_CORRIDOR ? furthest : 0)) {
            return true;
        }
    }
}

/* The order is rough, so a path goes on until nothing left in the queue could beat the best end. */
ALWAYS_INLINE SearchOutcome run_best_first(RouteSearch *search, bool fills)
{
    QueueEntry entry;
    while (queue_pop(search->queue, &entry) &&
           (fills || entry.key << search->grain < search->best.cost)) {
        const Place place = {entry.at, field_node(search->field, entry.at)};
        if ((*place.node & NODE_EXPANDED) != 0 ||
            (!fills && search->best.cost != NO_ROUTE &&
             promise_of(search, place.at, node_cost(*place.node), fills) >= search->best.cost)) {
            continue;
        }
        if (!fills) {
            search->span =
                (int)min_cost(entry.key >> (search->step_bits + 1 - search->grain), TYLE_MAX_SIDE);
        }
        if (!expand_along_corridor(search, place, entry.key, fills) && !search_has_failed(search)) {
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
