/* The one search: best-first, by jumps. With ends it is A*, and finds a path. With none it is
 * Dijkstra's algorithm, and fills a field.
 *
 * To use it, start it, set the fields that differ from their defaults, add sources, and run it. */
#ifndef TYLE_LIB_ROUTE_SEARCH_H
#define TYLE_LIB_ROUTE_SEARCH_H

#include "ends.h"
#include "pathfinder.h"
#include "target.h"

/* A position, and the cheapest way there that is known. */
typedef struct Arrival {
    PackedPoint at;
    TyleDirection heading;
    Cost cost;
} Arrival;

/* A position that has been reached. */
typedef struct Place {
    PackedPoint at;
    FieldNode *node;
} Place;

typedef struct RouteSearch {
    JumpTable *table;
    CostField *field;
    BucketQueue *queue;
    Stops *stops; /* NULL: there are none */
    Avoid avoid;

    Metric metric;
    int count_bits; /* how many low bits of a cost count diagonal steps, to break ties; often 0 */
    Cost cheapest;  /* no source costs less */
    Cost most;      /* dearer positions are not reached */
    Cost limit;     /* at most `most`, and below the ceiling: past it, jumps give way to steps */

    const Ends *ends; /* NULL: every position that is reached gets its cost */
    Target target;    /* what the estimates aim at */
    Metric estimate;  /* what they count for each step to there; 0 if there is no target */
    uint32_t slack_percent;
    uint64_t budget; /* how many more positions it may expand */

    int step_bits; /* the cheapest step has this many bits below its highest */
    int grain;     /* the low bits of a cost that the queue ignores */
    int span;      /* about how many steps a route has that is as dear as those in hand */
    size_t offers; /* by the expansion in hand */
    Place first_offer;

    Arrival best; /* at the cheapest end so far; its cost is NO_ROUTE until there is one */
    bool passed_limit, out_of_memory;
} RouteSearch;

typedef enum SearchOutcome { SEARCH_DONE, SEARCH_SPENT_BUDGET, SEARCH_OUT_OF_MEMORY } SearchOutcome;

/* Starts a search with no ends, limit or budget, on what `field` holds now. It stops near the cells
 * of `avoid`, and of `more_stops`, which may be NULL. False if there is no memory. */
bool tyle_search_start(RouteSearch *search, TylePathfinder *pathfinder, bool backwards,
                       CostField *field, const Avoid *avoid, const TyleCells *more_stops);

/* Where diagonal steps cost no extra, makes the search take as few of them as it can. */
void tyle_search_count_diagonals(RouteSearch *search);

/* Makes the search go towards a rectangle first. */
void tyle_search_aim(RouteSearch *search, TyleRect target, uint32_t slack_percent);

/* Gives an open position a cost, if that is lower than it has, and queues it. */
void tyle_search_add_source(RouteSearch *search, Arrival source);

/* These run it: the first for a search with ends, and the second for one with none. */
SearchOutcome tyle_search_find_path(RouteSearch *search);
SearchOutcome tyle_search_fill_field(RouteSearch *search);

/* Hands out the field's page for a position that has none. NULL if there is no memory. */
FieldPage *tyle_search_enter_page(RouteSearch *search, PackedPoint at);

/* A set of goals has stops of its own. Any other ends are found by stopping within the target. */
static inline bool stops_within_target(const RouteSearch *search)
{
    return !search->ends->goals;
}

/* The cost of one legal step, in the direction of the search. NO_ROUTE if `avoid` forbids it. */
static inline Cost search_step_cost(RouteSearch *search, TylePoint from, TyleDirection direction)
{
    const TylePoint to = point_towards(from, direction, 1);
    const TylePoint left = search->table->backwards ? to : from;
    const TylePoint entered = search->table->backwards ? from : to;
    const Cost surcharge = avoid_surcharge(&search->avoid, search->metric, left, entered);
    if (surcharge == NO_ROUTE) {
        return NO_ROUTE;
    }
    return metric_step(search->metric, jump_price(search->table, pack_point(entered)),
                       is_diagonal(direction)) +
           surcharge;
}

static inline bool search_has_failed(const RouteSearch *search)
{
    return search->out_of_memory || search->table->out_of_memory ||
           (search->stops && search->stops->out_of_memory);
}

/* What a step in `direction` adds to the count of diagonals in `cost`. The count stops short of
 * half its range, so that neither a jump nor an estimate carries it into the cost itself. */
static inline Cost search_diagonal_count(const RouteSearch *search, Cost cost,
                                         TyleDirection direction)
{
    const Cost range = (Cost)1 << search->count_bits;
    const Cost margin = WORD_BITS;
    return search->count_bits > 0 && is_diagonal(direction) &&
           (cost & (range - 1)) + margin < range / 2;
}

#endif
