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

/* ---------------------------------------------------------------- meeting the ends */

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

/* ---------------------------------------------------------------- runs */

/* Gives the next `count` positions their costs, a page at a time. False if one of them is as cheap
 * already. */
static inline bool fill_along_run(RouteSearch *search, Arrival from, TyleDirection direction,
                                  Cost step, int count)
{
    const TylePoint unit = step_towards(direction);
    const ptrdiff_t stride = unit.x + unit.y * FIELD_PAGE_SIDE;
    FieldNode node = make_node(search->field, from.cost, direction) | NODE_EXPANDED;
    TylePoint at = {from.at.x + unit.x, from.at.y + unit.y};
    while (count > 0) {
        FieldPage *page = page_to_write(search, at);
        if (!page) {
            return false;
        }
        const int along = unit.x * at.x + unit.y * at.y - (stride < 0);
        const int in_page = min_int(count, FIELD_PAGE_SIDE - (along & (FIELD_PAGE_SIDE - 1)));
        ptrdiff_t index = (ptrdiff_t)field_index(at);
        for (int i = 0; i < in_page; i++, index += stride) {
            node += step << NODE_COST_SHIFT;
            if (!node_beats(node, page->nodes[index])) {
                prefer_straight_step(&page->nodes[index], node);
                return false;
            }
            page->nodes[index] = node;
        }
        count -= in_page;
        at = (TylePoint){at.x + unit.x * in_page, at.y + unit.y * in_page};
    }
    return true;
}

/* `cell` and `price` are those of `from`. The run may meet the target only if that is `level`. */
ALWAYS_INLINE void take_run(RouteSearch *search, Arrival from, const JumpCell *cell, Price price,
                            TyleDirection direction, bool level, bool fills)
{
    JumpTable *table = search->table;
    JumpRun run = jump_run(table, cell, from.at, direction);
    const Cost step = metric_step(search->metric, price, false);
    const bool pays_on_leaving = fills && table->backwards;
    int length = run_length(run);
    while (!fills && run_ending(run) == RUN_GOES_ON && length < search->span) {
        const TylePoint next = point_towards(from.at, direction, length);
        run = jump_run(table, jump_cell(table, next), next, direction);
        length += run_length(run);
    }

    int stop = level ? steps_to_target(search, from.at, direction) : 0;
    stop = stop > 0 ? stop : length + 1;
    if (search->stops) {
        stop = min_int(stop, stops_first(search->stops, from.at, direction, length));
    }
    if (fills && from.cost + step * (Cost)length > search->limit) {
        stop = min_int(stop, (int)((search->limit - from.cost) / step) + 1);
    }
    const bool is_dead_end = run_ending(run) == RUN_TO_DEAD_END && stop > length;
    const bool is_repriced =
        run_ending(run) == RUN_TO_NEW_PRICE && stop >= length && !pays_on_leaving;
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

/* Takes the runs that end after one step, on the pattern's other price. Those onto dearer ground
 * are never held back, so that a search can go on along the border without the queue. */
ALWAYS_INLINE void cross_border(RouteSearch *search, Arrival from, DirectionSet steps,
                                const JumpPattern *pattern, bool fills)
{
    const Price paid = fills && search->table->backwards ? pattern->price : pattern->other_price;
    const Cost cost = from.cost + metric_step(search->metric, paid, false);
    const bool is_dearer = pattern->other_price > pattern->price;
    search->offers = is_dearer;
    for (; steps != 0; steps &= steps - 1) {
        const TyleDirection direction = lowest_bit(steps);
        offer_arrival(search, (Arrival){point_towards(from.at, direction, 1), direction, cost}, 1,
                      fills);
    }
    search->offers = is_dearer ? 0 : search->offers;
}

ALWAYS_INLINE void take_runs(RouteSearch *search, Arrival from, const JumpCell *cell, Price price,
                             DirectionSet runs, bool level, bool fills)
{
    for (; runs != 0; runs &= runs - 1) {
        take_run(search, from, cell, price, lowest_bit(runs), level, fills);
    }
}

/* Those of some straight directions in which the field has a cheaper route to the next position
 * than `from` can offer. */
static inline DirectionSet beaten_in_field(RouteSearch *search, Arrival from, Price price,
                                           DirectionSet runs)
{
    DirectionSet beaten = 0;
    for (; runs != 0; runs &= runs - 1) {
        const TyleDirection direction = lowest_bit(runs);
        const TylePoint next = point_towards(from.at, direction, 1);
        const Price paid = search->table->backwards ? price : jump_price(search->table, next);
        const Cost offer = from.cost + metric_step(search->metric, paid, false);
        const FieldPage *page = offer <= search->limit ? field_page(search->field, next) : NULL;
        if (page &&
            node_beats(page->nodes[field_index(next)], make_node(search->field, offer, 0))) {
            beaten |= 1u << direction;
        }
    }
    return beaten;
}

/* Those of some straight directions in which a run may find something. */
ALWAYS_INLINE DirectionSet runs_worth_taking(const RouteSearch *search, const JumpCell *cell,
                                             TylePoint at, DirectionSet runs, bool fills)
{
    return fills || search->stops ? runs : live_runs(search->table, cell, at, runs);
}

/* ---------------------------------------------------------------- sweeps */

/* The cost at which a sweep should pause. Going far from the ends, or far over dear ground, would
 * make a short path as slow as a long one. */
static inline Cost sweep_allowance(const RouteSearch *search, int steps_towards_ends)
{
    const int steps =
        steps_towards_ends > 0 ? steps_towards_ends : SHORTEST_STRAY + search->span / STRAY_SHARE;
    return (Cost)steps << (search->step_bits + 2);
}

/* `price` and `beaten` are those of `from`. */
ALWAYS_INLINE void take_sweep(RouteSearch *search, Arrival from, Price price,
                              TyleDirection direction, DirectionSet beaten, bool fills)
{
    JumpTable *table = search->table;
    const DirectionSet sides = sides_of_sweep(direction);
    const Metric metric = {search->metric.straight, is_diagonal(direction)
                                                        ? search->metric.diagonal
                                                        : search->metric.straight};
    const Cost count = search_diagonal_count(search, from.cost, direction);
    Cost step = metric_step(metric, price, true) + count;
    int steps_left = LONGEST_SWEEP;
    Cost pause = search->limit;
    if (!fills) {
        const int to_level =
            stops_within_target(search) ? steps_to_level(search, from.at, direction) : 0;
        steps_left = min_int(steps_left,
                             to_level > 0 ? to_level : SHORTEST_STRAY + search->span / STRAY_SHARE);
        pause = min_cost(pause, from.cost + sweep_allowance(search, to_level));
    } else {
        pause = min_cost(pause, from.cost + sweep_allowance(search, LONGEST_SWEEP / 2));
    }

    const TylePoint unit = step_towards(direction);
    Stops *const stops = search->stops;
    Arrival here = {from.at, direction, from.cost};
    for (int length = 1;; length++) {
        here.at = (TylePoint){here.at.x + unit.x, here.at.y + unit.y};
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
            const FieldNode old = lower_node(search, here.at, node, length, fills);
            if (old == 0) {
                return;
            }
            /* Another route has been here, so a third may undo this one's work too. */
            if (node_is_reached(search->field, old) &&
                (!fills || (runs & runs_of_at_least(measured_runs(table, cell, here.at, runs),
                                                    LONG_RUN)) != 0)) {
                *field_node(search->field, here.at) ^= NODE_EXPANDED;
                queue_offer(search, here, old, fills);
                return;
            }
            length = 0;
            take_runs(search, here, cell, price, runs, false, fills);
        }
        if ((successors >> direction & 1) == 0) {
            return;
        }
        if (!fills && RARELY((sides & ~beaten) == 0) && !stops) {
            int skipped = min_int(run_length(sweep_run(table, here.at, direction)), steps_left) - 1;
            if (here.cost + step * (Cost)skipped > pause) {
                skipped = (int)((pause - here.cost) / step);
            }
            here.at = point_towards(here.at, direction, skipped);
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
        avoided = tyle_avoid_steps(avoid, from.at, steps, backwards);
    } else if (avoid->cells) {
        uint64_t rows[3];
        read_rows_round(avoid->cells, from.at, rows);
        const DirectionSet neighbours = directions_of_rows(rows[0], rows[1], rows[2]);
        steps |= unpruned & steps_past(pruned, from.heading, neighbours);
        if (backwards) {
            avoided = (rows[1] & 2) != 0 && !tyle_avoid_exempts(avoid, from.at) ? steps : 0;
        } else if ((steps & neighbours) != 0) {
            avoided = tyle_avoid_steps(avoid, from.at, steps & neighbours, false);
        }
    }
    steps &= avoid->cost == 0 ? ~avoided : ALL_DIRECTIONS;
    for (; steps != 0; steps &= steps - 1) {
        const TyleDirection direction = lowest_bit(steps);
        const TylePoint to = point_towards(from.at, direction, 1);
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
ALWAYS_INLINE bool expand_arrival(RouteSearch *search, Arrival from, bool fills)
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
    const TyleRect target = search->target;
    const bool level =
        !fills && stops_within_target(search) &&
        (rect_has(target, from.at.x, target.y) || rect_has(target, target.x, from.at.y));
    runs = level ? runs : runs_worth_taking(search, cell, from.at, runs, fills);
    const DirectionSet beaten =
        pruned.beaten | (fills && sweeps != 0 ? beaten_in_field(search, from, price, runs) : 0);
    take_runs(search, from, cell, price, runs & ~beaten, level, fills);
    for (; sweeps != 0; sweeps &= sweeps - 1) {
        take_sweep(search, from, price, lowest_bit(sweeps), beaten, fills);
    }
    return crossing == 0 && price == (Price)search->table->terrain->lightest;
}

#endif
