/* The members of a set that are on the map, in row-major order, each with a cost. */
#ifndef TYLE_LIB_ROUTE_GOAL_LIST_H
#define TYLE_LIB_ROUTE_GOAL_LIST_H

#include "../map/grid.h"
#include "cost.h"

/* A goal's cost may be below zero by this much, so in a field of distances this stands for zero. */
#define HIGHEST_GOAL_COST 4294967296.0
#define DISTANCE_OF_ZERO ((Cost)STRAIGHT_COST << 32)

typedef struct ListedGoal {
    TylePoint at;
    Cost cost;
} ListedGoal;

typedef ARRAY(ListedGoal) GoalList;

/* Replaces a list. `cells` may be NULL for none, and `costs`, which are in range, for all zero.
 * False if there is no memory. */
bool tyle_goal_list_read(GoalList *list, const TileGrid *grid, const TyleCells *cells,
                         const double *costs);

/* The cost of a goal that is in the list. */
Cost tyle_goal_list_cost(const GoalList *list, TylePoint at);

static inline bool point_precedes(TylePoint a, TylePoint b)
{
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

#endif
