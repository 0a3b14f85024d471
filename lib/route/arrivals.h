/* How the search records that a jump has reached a position, and queues it. Only search.c and its
 * jumps use this.
 *
 * `fills` tells a search for a field from one for a path. Each function that takes it is inlined,
 * so it is a constant in each of the two copies of the loop. */
#ifndef TYLE_LIB_ROUTE_ARRIVALS_H
#define TYLE_LIB_ROUTE_ARRIVALS_H

#include "search.h"

static inline Arrival arrival_at(Place place)
{
    return (Arrival){place.at, node_heading(*place.node), node_cost(*place.node)};
}

/* What the queue is sorted by: the cost so far, plus the least that the rest can cost and the
 * slack. */
ALWAYS_INLINE Cost promise_of(const RouteSearch *search, PackedPoint at, Cost cost, bool fills)
{
    return fills && search->estimate.straight == 0
               ? cost - search->cheapest
               : cost + target_distance(search->target, search->estimate, at);
}

ALWAYS_INLINE void enqueue_promise(RouteSearch *search, PackedPoint at, Cost promise)
{
    jump_cell_prefetch(search->table, at);
    if (!queue_push(search->queue, promise >> search->grain, at)) {
        search->out_of_memory = true;
    }
}

ALWAYS_INLINE void enqueue_arrival(RouteSearch *search, PackedPoint at, Cost cost, bool fills)
{
    enqueue_promise(search, at, promise_of(search, at, cost, fills));
}

/* Of equally cheap steps a field keeps a straight one, so that kings walk straight. */
static inline void prefer_straight_step(FieldNode *held, FieldNode node)
{
    if ((*held ^ node) <= NODE_BELOW_COST && is_diagonal(node_heading(*held)) &&
        !is_diagonal(node_heading(node))) {
        *held = (node & ~(FieldNode)NODE_EXPANDED) | (*held & NODE_EXPANDED);
    }
}

/* A position's page in the field. NULL if there is no memory. */
static inline FieldPage *page_to_write(RouteSearch *search, PackedPoint at)
{
    FieldPage *page = field_page(search->field, at);
    return RARELY(!page) ? tyle_search_enter_page(search, at) : page;
}

/* Gives a position a node, at the end of a jump of `length`, if that is cheaper than the `old` one
 * that it has. Returns where it went, or else NULL. */
ALWAYS_INLINE FieldNode *lower_node(RouteSearch *search, PackedPoint at, FieldNode node, int length,
                                    FieldNode *old, bool fills)
{
    FieldPage *page = page_to_write(search, at);
    if (!page) {
        return NULL;
    }
    FieldNode *held = &page->nodes[field_index(at)];
    *old = *held;
    if (!node_beats(node, *old)) {
        if (fills) {
            prefer_straight_step(held, node);
        }
        return NULL;
    }
    *held = node;
    if (!fills) {
        page->jumps[field_index(at)] = (uint16_t)length;
    }
    return held;
}

/* Has a position that was just given a node expanded in its turn. For a path, the first of an
 * expansion is held back, in case it is the only one.
 *
 * With slack, one that was expanded before waits as if its cost so far had slack too. That keeps
 * the bound, and saves expanding all that lies beyond it again and again. */
ALWAYS_INLINE void queue_offer(RouteSearch *search, Place to, Cost cost, FieldNode old, bool fills)
{
    if (!fills && search->slack_percent > 0 && node_is_reached(search->field, old) &&
        (old & NODE_EXPANDED) != 0) {
        enqueue_arrival(search, to.at, cost + cost / 100 * search->slack_percent, fills);
    } else if (!fills && search->offers++ == 0) {
        search->first_offer = to;
    } else {
        enqueue_arrival(search, to.at, cost, fills);
    }
}

/* Ends a jump of `length`. */
ALWAYS_INLINE void offer_arrival(RouteSearch *search, Arrival to, int length, bool fills)
{
    if (RARELY(to.cost > search->limit)) {
        if (to.cost > search->most) {
            return;
        }
        search->passed_limit = true;
        to.cost = min_cost(to.cost, COST_CEILING);
    }
    FieldNode old;
    FieldNode *node = lower_node(search, to.at, make_node(search->field, to.cost, to.heading),
                                 length, &old, fills);
    if (node) {
        queue_offer(search, (Place){to.at, node}, to.cost, old, fills);
    }
}

#endif
