/* Straight jumps; see jumps.h. */
#ifndef TYLE_LIB_ROUTE_RUNS_H
#define TYLE_LIB_ROUTE_RUNS_H

#include "arrivals.h"

/* A position from which jumps start. */
typedef struct Origin {
    PackedPoint at;
    Cost cost;
    Price price;
    const JumpCell *cell;
    FieldNode *node;
} Origin;

/* As a JumpRun, but of any length. */
typedef struct Run {
    TyleDirection direction;
    int length, ending;
    Cost step;
} Run;

/* Makes a run end on a jump point after `steps`, if it would go further or end in nothing. */
static inline void cut_run(Run *run, int steps)
{
    if (steps < run->length + (run->ending == RUN_TO_DEAD_END)) {
        run->length = steps;
        run->ending = RUN_TO_JUMP_POINT;
    }
}

/* Looks a run up, and cuts it short at a stop. It can meet the target only if that is `level`. */
ALWAYS_INLINE Run plan_run(RouteSearch *search, Origin from, TyleDirection direction, bool level,
                           bool fills)
{
    JumpTable *table = search->table;
    JumpRun part = jump_run(table, from.cell, from.at, direction);
    int length = run_length(part);
    while (!fills && run_ending(part) == RUN_GOES_ON && length < search->span) {
        const PackedPoint next = packed_towards(from.at, direction, length);
        part = jump_run(table, jump_cell(table, next), next, direction);
        length += run_length(part);
    }
    Run run = {direction, length, run_ending(part), metric_step(search->metric, from.price, false)};
    const int to_target = level ? steps_to_target(search->target, from.at, direction) : 0;
    if (to_target > 0) {
        cut_run(&run, to_target);
    }
    if (search->stops) {
        cut_run(&run, stops_first(search->stops, from.at, direction, run.length));
    }
    return run;
}

ALWAYS_INLINE void offer_end_of_run(RouteSearch *search, Origin from, Run run, bool fills)
{
    const PackedPoint end = packed_towards(from.at, run.direction, run.length);
    const Cost last_step = run.ending == RUN_TO_NEW_PRICE && !(fills && search->table->backwards)
                               ? metric_step(search->metric, jump_price(search->table, end), false)
                               : run.step;
    const Cost cost = from.cost + run.step * (Cost)(run.length - 1) + last_step;
    offer_arrival(search, (Arrival){end, run.direction, cost}, run.length, fills);
}

/* Gives each position of a run its cost, until one is as cheap already. True if the very first has
 * a cheaper route. */
ALWAYS_INLINE bool fill_run(RouteSearch *search, Origin from, Run run)
{
    /* The last step is taken on its own if it has another price, or passes the limit. */
    bool ends_apart = !search->table->backwards && run.ending == RUN_TO_NEW_PRICE;
    if (RARELY(from.cost + run.step * (Cost)run.length > search->limit)) {
        cut_run(&run, (int)((search->limit - from.cost) / run.step) + 1);
        ends_apart = true;
    }
    const ptrdiff_t stride = stride_in_page(FIELD_PAGE_BITS, run.direction);
    const PackedPoint end = packed_towards(from.at, run.direction, run.length - ends_apart);
    FieldNode node = make_node(search->field, from.cost, run.direction) | NODE_EXPANDED;
    FieldNode *held = from.node;
    for (PackedPoint at = from.at; at != end;) {
        const PackedPoint next = packed_towards(at, run.direction, 1);
        if (RARELY(!in_one_page(FIELD_PAGE_BITS, at, next))) {
            FieldPage *page = page_to_write(search, next);
            if (!page) {
                return false;
            }
            held = &page->nodes[field_index(next)];
        } else {
            held += stride;
        }
        node += run.step << NODE_COST_SHIFT;
        if (!node_beats(node, *held)) {
            prefer_straight_step(held, node);
            return at == from.at && node_beats(*held, node);
        }
        *held = node;
        at = next;
    }
    if (RARELY(ends_apart)) {
        offer_end_of_run(search, from, run, true);
    } else if (run.ending != RUN_TO_DEAD_END) {
        *held = node & ~(FieldNode)NODE_EXPANDED;
        enqueue_arrival(search, end, node_cost(node), true);
    }
    return false;
}

/* Returns those whose first position has a cheaper route. Only a field can tell that. */
ALWAYS_INLINE DirectionSet take_runs(RouteSearch *search, Origin from, DirectionSet runs,
                                     bool level, bool fills)
{
    DirectionSet beaten = 0;
    for (; runs != 0; runs &= runs - 1) {
        const Run run = plan_run(search, from, lowest_bit(runs), level, fills);
        if (fills) {
            beaten |= fill_run(search, from, run) ? 1u << run.direction : 0;
        } else if (run.ending != RUN_TO_DEAD_END) {
            offer_end_of_run(search, from, run, fills);
        }
    }
    return beaten;
}

/* Those of some straight directions in which a run may find something. */
ALWAYS_INLINE DirectionSet runs_worth_taking(const RouteSearch *search, const JumpCell *cell,
                                             PackedPoint at, DirectionSet runs, bool fills)
{
    return fills || search->stops ? runs : live_runs(search->table, cell, at, runs);
}

#endif
