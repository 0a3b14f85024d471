/* The jumps from one position. Only search.c uses this. Pruning leaves most positions with
 * successors of two kinds:
 *
 *     . . . . . # # . G      A *run* goes straight on while nothing else is worth trying.
 *     . . . / - - - o .      A *sweep* goes diagonally, and sends a run out to either side at each
 *     . . / . . . . . .      step. Where no diagonal step is allowed, it goes north or south.
 *     . S . . . . . . .
 *
 * Only the position where a jump ends, such as o, goes through the queue. A field also gets a cost
 * at each position that a jump passes over, and the jump stops where the cost is already as low.
 * Any position on a jump may be queued too, at no loss. So jumps are cut short at stops, where they
 * come level with the ends, and where going on is likely to be wasted.
 *
 * If the position to one side of a sweep has a strictly cheaper route, that route can go on beside
 * the sweep for as long as the two steps commute. So the sweep sends no runs to that side. This is
 * the diagonal branch pruning of Carlson and others, whom pruning.c cites. It matters where sweeps
 * leave a road, or a row of goals, side by side. With both sides beaten, a sweep is just a run. */
#ifndef TYLE_LIB_ROUTE_JUMPS_H
#define TYLE_LIB_ROUTE_JUMPS_H

#include "arrivals.h"

enum {
    LONGEST_SWEEP = 64,
    LONG_RUN = 8, /* to fill a shorter one twice costs less than to queue its start */
    SHORTEST_STRAY = 4,
    STRAY_SHARE = 16 /* a sweep away from the ends goes a further sixteenth of the span */
};

/* A set of goals has stops of its own. Any other ends are found by stopping within their bounds. */
static inline bool stops_within_target(const RouteSearch *search)
{
    return !search->ends->goals;
}

/* ---------------------------------------------------------------- runs */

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

/* The run may meet the target only if that is `level`. */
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
    /* The last step is taken apart if it has another price, or passes the limit. */
    bool ends_apart = !search->table->backwards && run.ending == RUN_TO_NEW_PRICE;
    if (RARELY(from.cost + run.step * (Cost)run.length > search->limit)) {
        cut_run(&run, (int)((search->limit - from.cost) / run.step) + 1);
        ends_apart = true;
    }
    const ptrdiff_t stride = field_stride(run.direction);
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

/* Returns those that prove to be beaten at their first step. */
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

/* Takes the runs that end after one step, on the pattern's other price. Those onto dearer ground
 * are never held back, so that a search can go on along the border without the queue. */
ALWAYS_INLINE void cross_border(RouteSearch *search, Arrival from, DirectionSet steps,
                                const JumpPattern *pattern, bool fills)
{
    const Price paid = fills && search->table->backwards ? pattern->price : pattern->other_price;
    const Cost cost = from.cost + metric_step(search->metric, paid, false);
    const bool is_dearer = pattern->other_price > pattern->price;
    if (!fills) {
        search->offers = is_dearer;
    }
    for (; steps != 0; steps &= steps - 1) {
        const TyleDirection direction = lowest_bit(steps);
        offer_arrival(search, (Arrival){packed_towards(from.at, direction, 1), direction, cost}, 1,
                      fills);
    }
    if (!fills) {
        search->offers = is_dearer ? 0 : search->offers;
    }
}

/* Those of some straight directions in which a run may find something. */
ALWAYS_INLINE DirectionSet runs_worth_taking(const RouteSearch *search, const JumpCell *cell,
                                             PackedPoint at, DirectionSet runs, bool fills)
{
    return fills || search->stops ? runs : live_runs(search->table, cell, at, runs);
}

/* ---------------------------------------------------------------- sweeps */

static inline bool has_long_run(JumpTable *table, const JumpCell *cell, PackedPoint at,
                                DirectionSet runs)
{
    int longest = 0;
    for (; runs != 0; runs &= runs - 1) {
        longest = max_int(longest, run_length(jump_run(table, cell, at, lowest_bit(runs))));
    }
    return longest >= LONG_RUN;
}

/* The cost at which a sweep should pause. Going far from the ends, or far over dear ground, would
 * make a short path as slow as a long one. */
static inline Cost sweep_allowance(const RouteSearch *search, int steps_towards_ends)
{
    const int steps = steps_towards_ends > 0
                          ? steps_towards_ends
                          : SHORTEST_STRAY + (int)((unsigned)search->span / STRAY_SHARE);
    return (Cost)steps << (search->step_bits + 2);
}

/* `beaten` are the neighbours of `from` that have a cheaper route. */
ALWAYS_INLINE void take_sweep(RouteSearch *search, Origin from, TyleDirection direction,
                              DirectionSet beaten, bool fills)
{
    JumpTable *table = search->table;
    const DirectionSet sides = sides_of_sweep(direction);
    const Metric metric = {search->metric.straight, is_diagonal(direction)
                                                        ? search->metric.diagonal
                                                        : search->metric.straight};
    const Cost count = search_diagonal_count(search, from.cost, direction);
    Price price = from.price;
    Cost step = metric_step(metric, price, true) + count;
    int steps_left = LONGEST_SWEEP;
    Cost pause = search->limit;
    if (!fills) {
        const int to_level =
            stops_within_target(search) ? steps_to_level(search->target, from.at, direction) : 0;
        steps_left = min_int(
            steps_left,
            to_level > 0 ? to_level : SHORTEST_STRAY + (int)((unsigned)search->span / STRAY_SHARE));
        pause = min_cost(pause, from.cost + sweep_allowance(search, to_level));
    } else {
        pause = min_cost(pause, from.cost + sweep_allowance(search, LONGEST_SWEEP / 2));
    }

    Stops *const stops = search->stops;
    Arrival here = {from.at, direction, from.cost};
    for (int length = 1;; length++) {
        here.at = packed_towards(here.at, direction, 1);
        const JumpCell *cell = jump_cell(table, here.at);
        const JumpPattern *pattern = jump_pattern(table, cell);
        const Pruned pruned = pattern->by_heading[direction];
        const DirectionSet successors = pruned.successors;
        beaten = (beaten & pruned.commuting) | pruned.beaten;
        here.cost += step;
        if (pattern->price != price) {
            const Cost next_step = metric_step(metric, pattern->price, true) + count;
            here.cost += fills && table->backwards ? 0 : next_step - step;
            /* Routes along the cheaper ground have probably beaten this one, unseen by it. */
            steps_left = pattern->price < price ? 1 : steps_left;
            step = next_step;
            price = pattern->price;
        }
        if (--steps_left == 0 || here.cost > pause || (pattern->turns >> direction & 1) != 0 ||
            (stops && stops_have(stops, here.at))) {
            offer_arrival(search, here, length, fills);
            return;
        }
        const DirectionSet runs =
            runs_worth_taking(search, cell, here.at, successors & sides & ~beaten, fills);
        if (fills || runs != 0) {
            const FieldNode node = make_node(search->field, here.cost, direction) | NODE_EXPANDED;
            FieldNode old;
            FieldNode *held = lower_node(search, here.at, node, length, &old, fills);
            if (!held) {
                return;
            }
            /* Another route has been here, so a third may undo this one's work too. */
            if (node_is_reached(search->field, old) &&
                (!fills || has_long_run(table, cell, here.at, runs))) {
                *held ^= NODE_EXPANDED;
                queue_offer(search, here, held, old, fills);
                return;
            }
            length = 0;
            take_runs(search, (Origin){here.at, here.cost, price, cell, held}, runs, false, fills);
        }
        if ((successors >> direction & 1) == 0) {
            return;
        }
        if (!fills && RARELY((sides & ~beaten) == 0) && !stops) {
            int skipped = min_int(run_length(sweep_run(table, here.at, direction)), steps_left) - 1;
            if (here.cost + step * (Cost)skipped > pause) {
                skipped = (int)((pause - here.cost) / step);
            }
            here.at = packed_towards(here.at, direction, skipped);
            here.cost += step * (Cost)skipped;
            length += skipped;
            steps_left -= skipped;
        }
    }
}

/* ---------------------------------------------------------------- expanding */

/* Takes steps one at a time, for where a jump could pass an avoided cell, a goal or the limit. */
ALWAYS_INLINE void take_single_steps(RouteSearch *search, Arrival from, const JumpPattern *pattern,
                                     bool fills)
{
    const Pruned pruned = pattern->by_heading[from.heading];
    const Price price = pattern->price;
    const Avoid *avoid = &search->avoid;
    const bool backwards = fills && search->table->backwards;
    const DirectionSet unpruned = pattern_legal_steps(pattern) & forward_directions(from.heading);
    DirectionSet steps = pruned.successors;
    DirectionSet avoided = 0;
    if (avoid->cells && avoid->terrain->mover.footprint > 1) {
        steps = unpruned; /* since what a step costs depends on both its ends */
        avoided = tyle_avoid_steps(avoid, unpack_point(from.at), steps, backwards);
    } else if (avoid->cells) {
        uint64_t rows[3];
        read_rows_round(avoid->cells, unpack_point(from.at), rows);
        const DirectionSet neighbours = directions_of_rows(rows[0], rows[1], rows[2]);
        steps |= unpruned & steps_past(pruned, from.heading, neighbours);
        if (backwards) {
            avoided =
                (rows[1] & 2) != 0 && !tyle_avoid_exempts(avoid, unpack_point(from.at)) ? steps : 0;
        } else if ((steps & neighbours) != 0) {
            avoided = tyle_avoid_steps(avoid, unpack_point(from.at), steps & neighbours, false);
        }
    }
    steps &= avoid->cost == 0 ? ~avoided : ALL_DIRECTIONS;
    for (; steps != 0; steps &= steps - 1) {
        const TyleDirection direction = lowest_bit(steps);
        const PackedPoint to = packed_towards(from.at, direction, 1);
        const Price entered = backwards ? price : jump_price(search->table, to);
        const Cost cost =
            from.cost + metric_step(search->metric, entered, is_diagonal(direction)) +
            (Cost)(avoided >> direction & 1) * search->avoid.cost * search->metric.straight +
            search_diagonal_count(search, from.cost, direction);
        offer_arrival(search, (Arrival){to, direction, cost}, 1, fills);
    }
}

/* True if it is safe for a path to go far on from there, ahead of the queue: the ground is as cheap
 * as any, and on no border. */
ALWAYS_INLINE bool expand_arrival(RouteSearch *search, Arrival from, FieldNode *node, bool fills)
{
    const JumpCell *cell = jump_cell(search->table, from.at);
    const JumpPattern *pattern = jump_pattern(search->table, cell);
    if (from.cost > search->limit || (search->stops && stops_have(search->stops, from.at))) {
        take_single_steps(search, from, pattern, fills);
        return false;
    }
    const Price price = pattern->price;
    const Pruned pruned = pattern->by_heading[from.heading];
    DirectionSet sweeps = pruned.successors & pattern->sweeps;
    DirectionSet runs = pruned.successors & ~sweeps;
    const DirectionSet crossing = pruned.successors & pattern->over_border;
    if (crossing != 0) {
        cross_border(search, from, crossing, pattern, fills);
        runs &= ~crossing;
        sweeps &= ~crossing;
    }
    const bool level =
        !fills && RARELY(target_is_level(search->target, from.at)) && stops_within_target(search);
    runs = level ? runs : runs_worth_taking(search, cell, from.at, runs, fills);
    const Origin origin = {from.at, from.cost, price, cell, node};
    const DirectionSet beaten = pruned.beaten | take_runs(search, origin, runs, level, fills);
    for (; sweeps != 0; sweeps &= sweeps - 1) {
        take_sweep(search, origin, lowest_bit(sweeps), beaten, fills);
    }
    return crossing == 0 && price == (Price)search->table->terrain->lightest;
}

#endif
