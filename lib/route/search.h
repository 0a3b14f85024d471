/* The best-first loop that every search shares: offer positions, and take the most promising. With
 * a target it is A*, and with none, Dijkstra's algorithm. */
#ifndef TYLE_LIB_ROUTE_SEARCH_H
#define TYLE_LIB_ROUTE_SEARCH_H

#include "field.h"
#include "queue.h"
#include "ways.h"

typedef struct Search {
    Field *field;
    Queue *queue;
    TyleRect target; /* holds every position where the search may end; empty for none */
    Pace least;      /* no step costs less */
    int grain;       /* the low bits of a cost that the queue ignores */
    bool out_of_memory;
} Search;

/* A position that is being expanded, and the cheapest way there that is known. */
typedef struct Visit {
    int x, y;
    TyleDirection heading;
    Cost cost;
} Visit;

/* Readies the field and queue for a search within `window`. False if there is no memory. */
static inline bool search_start(Search *search, TyleRect window)
{
    tyle_queue_clear(search->queue);
    return tyle_field_start(search->field, window);
}

/* How far a coordinate lies outside a range. */
static inline int gap_to(int value, int first, int count)
{
    return max_int(0, max_int(first - value, value - (first + count - 1)));
}

/* The least that the rest of the way can cost. */
static inline Cost search_estimate(const Search *search, int x, int y)
{
    const TyleRect *target = &search->target;
    if (target->width == 0) {
        return 0;
    }
    return pace_cost(search->least, gap_to(x, target->x, target->width),
                     gap_to(y, target->y, target->height));
}

/* The place for a position's node, reached or not. NULL if memory has run out. */
static inline Node *search_node(Search *search, int x, int y)
{
    Page *page = field_enter(search->field, x, y);
    if (!page) {
        search->out_of_memory = true;
        return NULL;
    }
    return &page->nodes[page_index(x, y)];
}

/* Has a position, which was just given a node of this cost, expanded in its turn. */
static inline void search_enqueue(Search *search, int x, int y, Cost cost)
{
    const Cost promise = cost + search_estimate(search, x, y);
    if (!queue_push(search->queue, promise >> search->grain, x, y)) {
        search->out_of_memory = true;
    }
}

static inline void search_add_source(Search *search, int x, int y)
{
    Node *held = search_node(search, x, y);
    if (held) {
        *held = make_node(search->field->stamp, 0, NO_HEADING);
        search_enqueue(search, x, y, 0);
    }
}

/* False when no position is left, or memory has run out. */
static inline bool search_next(Search *search, Visit *visit)
{
    while (!search->out_of_memory && queue_pop(search->queue, &visit->x, &visit->y)) {
        Node *node = field_node(search->field, visit->x, visit->y);
        if ((*node & NODE_EXPANDED) == 0) {
            visit->cost = node_cost(*node);
            visit->heading = node_heading(*node);
            *node |= NODE_EXPANDED;
            return true;
        }
    }
    return false;
}

#endif
