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
 * come level with the ends, and where going on is likely to be wasted. */
#ifndef TYLE_LIB_ROUTE_JUMPS_H
#define TYLE_LIB_ROUTE_JUMPS_H

#include "sweeps.h"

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
ALWAYS_INLINE bool expand_place(RouteSearch *search, Place place, bool fills)
{
    const Arrival from = arrival_at(place);
    *place.node |= NODE_EXPANDED;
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
    const Origin origin = {from.at, from.cost, price, cell, place.node};
    const DirectionSet beaten = pruned.beaten | take_runs(search, origin, runs, level, fills);
    for (; sweeps != 0; sweeps &= sweeps - 1) {
        take_sweep(search, origin, lowest_bit(sweeps), beaten, fills);
    }
    return crossing == 0 && price == (Price)search->table->terrain->lightest;
}

#endif
