/* The best-first loop that every search shares: offer positions, and take the most promising. With
 * a target it is A*, and with none, Dijkstra's algorithm. */
#ifndef TYLE_LIB_ROUTE_SEARCH_H
#define TYLE_LIB_ROUTE_SEARCH_H

#include "field.h"
#include "queue.h"

typedef struct Search {
    Field *field;
    Queue *queue;
    TyleRect target; /* holds every position where the search may end */
    Pace least;      /* no step costs less; all zero with no target */
    int grain;       /* the low bits of a cost that cannot affect the order */
    bool out_of_memory;
} Search;

/* A position that has been taken from the queue, and so has its final cost. */
typedef struct Visit {
    TylePoint at;
    Cost cost;
    TyleDirection heading;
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
static inline Cost search_estimate(const Search *search, TylePoint at)
{
    const TyleRect target = search->target;
    return pace_cost(search->least, gap_to(at.x, target.x, target.width),
                     gap_to(at.y, target.y, target.height));
}

/* Records a way to a position, unless one as cheap is known. */
static inline void search_offer(Search *search, Visit to, TylePoint from)
{
    Node *node = field_place(search->field, to.at.x, to.at.y);
    if (!node) {
        search->out_of_memory = true;
        return;
    }
    const uint16_t stamp = search->field->stamp;
    if ((node->stamp == stamp) & (node->cost <= to.cost)) {
        return;
    }
    *node = (Node){to.cost, (uint16_t)from.x, (uint16_t)from.y, stamp, (uint8_t)to.heading, false};
    const Cost promise = to.cost + search_estimate(search, to.at);
    if (!queue_push(search->queue, promise >> search->grain, to.at)) {
        search->out_of_memory = true;
    }
}

static inline void search_add_source(Search *search, TylePoint at)
{
    search_offer(search, (Visit){at, 0, DIRECTION_COUNT}, at);
}

/* False when no position is left, or memory has run out. */
static inline bool search_next(Search *search, Visit *visit)
{
    while (!search->out_of_memory && queue_pop(search->queue, &visit->at)) {
        Node *node = field_node(search->field, visit->at.x, visit->at.y);
        if (!node->expanded) {
            node->expanded = true;
            visit->cost = node->cost;
            visit->heading = node->heading;
            return true;
        }
    }
    return false;
}

#endif
