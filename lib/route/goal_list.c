#include "goal_list.h"

static Cost round_goal_cost(double cost)
{
    const double scaled = cost * STRAIGHT_COST;
    const double shifted = scaled + ((double)DISTANCE_OF_ZERO + 0.5);
    return (Cost)shifted;
}

bool tyle_goal_list_read(GoalList *list, const TileGrid *grid, const TyleCells *cells,
                         const double *costs)
{
    list->count = 0;
    if (!cells) {
        return true;
    }
    size_t index = 0;
    for (CellWalk at = cells_walk(cells, costs ? cells->frame : grid_bounds(grid)); cells_step(&at);
         index++) {
        const ListedGoal goal = {{at.x, at.y},
                                 costs ? round_goal_cost(costs[index]) : DISTANCE_OF_ZERO};
        if (grid_has(grid, at.x, at.y) && !ARRAY_PUSH(&grid->allocator, list, goal)) {
            return false;
        }
    }
    return true;
}

Cost tyle_goal_list_cost(const GoalList *list, TylePoint at)
{
    size_t first = 0;
    for (size_t last = list->count - 1; first < last;) {
        const size_t middle = first + (last - first) / 2;
        if (point_precedes(list->items[middle].at, at)) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return list->items[first].cost;
}
