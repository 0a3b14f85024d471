/* Fields of distances from inside: what tyle_find_distances and flows share. */
#ifndef TYLE_LIB_ROUTE_DISTANCES_H
#define TYLE_LIB_ROUTE_DISTANCES_H

#include "search.h"

#include <tyle/distances.h>

struct TyleDistances {
    CostField field;
};

/* The arguments of a call, checked. The goals are listed in the pathfinder. */
typedef struct FieldQuery {
    TylePathfinder *pathfinder;
    uint32_t flags;
    Avoid avoid;
    Cost most;
} FieldQuery;

/* Checks the arguments, lists the goals, and has the pathfinder, which may be NULL, catch up. */
TyleStatus tyle_field_query_read(FieldQuery *query, TylePathfinder *pathfinder,
                                 const TyleCells *goals, double max_cost,
                                 const TyleDistanceOptions *options);

/* Starts the query's search, with no sources, on what `field` holds. False if there is no memory.
 */
bool tyle_field_query_search(const FieldQuery *query, CostField *field, RouteSearch *search);

/* Replaces a field, within a window that holds all that can be reached, with the query's answer.
 * `search` is left as it ended. */
TyleStatus tyle_field_query_answer(const FieldQuery *query, TyleRect window, CostField *field,
                                   RouteSearch *search);

/* A rectangle round the positions from which a route of at most `steps` could end. */
TyleRect tyle_field_query_reach(const FieldQuery *query, int steps);

/* What a route costs that ends where it starts, at an open position; NO_ROUTE if none may end
 * there. */
Cost tyle_field_query_end_cost(const FieldQuery *query, TylePoint at);

/* How a public call returns a status that leaves nothing reached in `out`, which may be NULL. */
static inline TyleStatus distances_refuse(TyleDistances *out, TyleStatus status)
{
    if (out) {
        tyle_field_start(&out->field, (TyleRect){0, 0, 0, 0});
    }
    return status;
}

#endif
