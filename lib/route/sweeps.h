/* Jumps that send out runs to their sides; see jumps.h.
 *
 * If the position to one side of a sweep has a strictly cheaper route, that route can go on beside
 * the sweep for as long as the two steps commute. So the sweep sends no runs to that side. This is
 * the diagonal branch pruning of Carlson and others, whom pruning.c cites. It matters where sweeps
 * leave a road, or a row of goals, side by side. */
#ifndef TYLE_LIB_ROUTE_SWEEPS_H
#define TYLE_LIB_ROUTE_SWEEPS_H

#include "runs.h"

enum {
    LONGEST_SWEEP = 64,
    SHORTEST_STRAY = 4,
    STRAY_SHARE = 16, /* a sweep away from the ends goes a further sixteenth of the span */
    LONG_RUN = 8      /* to fill a shorter one twice costs less than to queue its start */
};

typedef struct Sweep {
    Arrival here;
    int length;  /* since the last position that has a node */
    Price price; /* of `here` */
    Metric metric;
    Cost count; /* what each step adds to the count of diagonals */
    Cost step;
    /* It goes back to the queue when these run out. */
    int steps_left;
    Cost most;
} Sweep;

/* How many steps a sweep should take. One that went far from the ends would make a short path as
 * slow as a long one. */
ALWAYS_INLINE int reach_of_sweep(const RouteSearch *search, PackedPoint from,
                                 TyleDirection direction, bool fills)
{
    if (fills) {
        return LONGEST_SWEEP;
    }
    const int to_level =
        stops_within_target(search) ? steps_to_level(search->target, from, direction) : 0;
    return to_level > 0 ? to_level : SHORTEST_STRAY + (int)((unsigned)search->span / STRAY_SHARE);
}

static inline void price_sweep(Sweep *sweep, Price price)
{
    sweep->price = price;
    sweep->step = metric_step(sweep->metric, price, true) + sweep->count;
}

/* Over dear ground it goes less far. */
ALWAYS_INLINE Sweep start_sweep(const RouteSearch *search, Origin from, TyleDirection direction,
                                bool fills)
{
    const Metric metric = search->metric;
    const int reach = reach_of_sweep(search, from.at, direction, fills);
    Sweep sweep = {
        .here = {from.at, direction, from.cost},
        .metric = {metric.straight, is_diagonal(direction) ? metric.diagonal : metric.straight},
        .count = search_diagonal_count(search, from.cost, direction),
        .steps_left = min_int(reach, LONGEST_SWEEP),
        .most = min_cost(search->limit, from.cost + ((Cost)reach << (search->step_bits + 2))),
    };
    price_sweep(&sweep, from.price);
    return sweep;
}

static inline void step_sweep(Sweep *sweep)
{
    sweep->here.at = packed_towards(sweep->here.at, sweep->here.heading, 1);
    sweep->here.cost += sweep->step;
    sweep->length++;
    sweep->steps_left--;
}

/* Corrects the last step, which came onto another price. Cheaper ground ends a sweep, since routes
 * along that ground have probably beaten it. */
static inline void reprice_sweep(Sweep *sweep, Price price, bool pays_on_leaving)
{
    const Cost paid = sweep->step;
    sweep->steps_left = price < sweep->price ? 0 : sweep->steps_left;
    price_sweep(sweep, price);
    sweep->here.cost += pays_on_leaving ? 0 : sweep->step - paid;
}

/* Takes a path over the next positions while they are like `cell`, and their `runs` lead nowhere.
 * Returns the cell of the one after. */
ALWAYS_INLINE const JumpCell *pass_dead_ends(const RouteSearch *search, Sweep *sweep,
                                             const JumpCell *cell, DirectionSet runs, bool fills)
{
    const uint32_t pattern = cell->pattern;
    for (;;) {
        cell = next_jump_cell(search->table, cell, sweep->here.at, sweep->here.heading);
        if (fills || search->stops || cell->pattern != pattern || !runs_are_dead_ends(cell, runs) ||
            sweep->steps_left == 1 || sweep->here.cost + sweep->step > sweep->most) {
            return cell;
        }
        step_sweep(sweep);
    }
}

static inline bool has_long_run(JumpTable *table, const JumpCell *cell, PackedPoint at,
                                DirectionSet runs)
{
    int longest = 0;
    for (; runs != 0; runs &= runs - 1) {
        longest = max_int(longest, run_length(jump_run(table, cell, at, lowest_bit(runs))));
    }
    return longest >= LONG_RUN;
}

/* Gives the sweep's position its node, and takes `runs` from there. False if the sweep ends there.
 */
ALWAYS_INLINE bool branch_from_sweep(RouteSearch *search, Sweep *sweep, const JumpCell *cell,
                                     DirectionSet runs, bool fills)
{
    const Arrival here = sweep->here;
    FieldNode old;
    FieldNode *node = lower_node(search, here.at,
                                 make_node(search->field, here.cost, here.heading) | NODE_EXPANDED,
                                 sweep->length, &old, fills);
    if (!node) {
        return false;
    }
    /* Another route has been here, so a third may undo this one's work too. */
    if (node_is_reached(search->field, old) &&
        (!fills || has_long_run(search->table, cell, here.at, runs))) {
        *node ^= NODE_EXPANDED;
        queue_offer(search, (Place){here.at, node}, here.cost, old, fills);
        return false;
    }
    sweep->length = 0;
    take_runs(search, (Origin){here.at, here.cost, sweep->price, cell, node}, runs, false, fills);
    return true;
}

/* `beaten` are the neighbours of `from` that have a cheaper route. */
ALWAYS_INLINE void take_sweep(RouteSearch *search, Origin from, TyleDirection direction,
                              DirectionSet beaten, bool fills)
{
    Sweep sweep = start_sweep(search, from, direction, fills);
    const JumpCell *cell = next_jump_cell(search->table, from.cell, from.at, direction);
    for (;;) {
        const JumpPattern *pattern = jump_pattern(search->table, cell);
        const Pruned pruned = pattern->by_heading[direction];
        step_sweep(&sweep);
        if (pattern->price != sweep.price) {
            reprice_sweep(&sweep, pattern->price, fills && search->table->backwards);
        }
        if (sweep.steps_left == 0 || sweep.here.cost > sweep.most ||
            (pattern->turns >> direction & 1) != 0 ||
            (search->stops && stops_have(search->stops, sweep.here.at))) {
            offer_arrival(search, sweep.here, sweep.length, fills);
            return;
        }
        beaten = (beaten & pruned.commuting) | pruned.beaten;
        const DirectionSet sides = pruned.successors & sides_of_sweep(direction) & ~beaten;
        const DirectionSet runs = runs_worth_taking(search, cell, sweep.here.at, sides, fills);
        if (((fills || runs != 0) && !branch_from_sweep(search, &sweep, cell, runs, fills)) ||
            (pruned.successors >> direction & 1) == 0) {
            return;
        }
        cell = pass_dead_ends(search, &sweep, cell, sides, fills);
    }
}

#endif
