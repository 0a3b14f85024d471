#include "ends.h"

#include "pockets.h"

/* Tells which positions a path cannot get to. It may take others to be within reach that are not.
 */
typedef struct ReachTest {
    const Ends *ends;
    uint32_t regions[DIRECTION_COUNT]; /* those in which the path may begin */
    int region_count;
    Pockets pockets;
} ReachTest;

static bool may_reach(const ReachTest *test, TylePoint at)
{
    const Terrain *terrain = test->ends->terrain;
    if (!grid_has(terrain->grid, at.x, at.y) || pockets_seal(&test->pockets, at) ||
        same_point(at, test->ends->left_behind)) {
        return false;
    }
    const uint32_t region = labeller_id(&terrain->regions, at.x, at.y);
    for (int i = 0; i < test->region_count; i++) {
        if (test->regions[i] == region) {
            return true;
        }
    }
    return false;
}

static void note_first_regions(ReachTest *test, const Departure *departure)
{
    const Labeller *regions = &test->ends->terrain->regions;
    test->region_count = 0;
    if (!departure->steps_out) {
        test->regions[test->region_count++] =
            labeller_id(regions, departure->start.x, departure->start.y);
    }
    for (DirectionSet steps = departure->first_steps; steps != 0; steps &= steps - 1) {
        const TylePoint first = point_towards(departure->start, lowest_bit(steps), 1);
        test->regions[test->region_count++] = labeller_id(regions, first.x, first.y);
    }
}

/* The rectangle round one goal's ends that may be reached. */
static TyleRect bounds_of_ends(const ReachTest *test, TylePoint goal)
{
    TyleRect bounds = {0, 0, 0, 0};
    if (!test->ends->adjacent) {
        return may_reach(test, goal) ? rect_of_point(goal) : bounds;
    }
    const Terrain *terrain = test->ends->terrain;
    const TyleRect near = terrain_positions_near(terrain, rect_of_point(goal));
    for (TylePoint at = {.y = near.y}; at.y < rect_bottom(near); at.y++) {
        for (at.x = near.x; at.x < rect_right(near); at.x++) {
            if (may_reach(test, at) && tyle_terrain_is_beside(terrain, at, goal)) {
                bounds = rect_round(bounds, rect_of_point(at));
            }
        }
    }
    return bounds;
}

static bool may_reach_goal_within(const ReachTest *test, TyleRect rect)
{
    rect = rect_clip(rect, grid_bounds(test->ends->terrain->grid));
    for (CellWalk goal = cells_walk(test->ends->goals, rect); cells_step(&goal);) {
        if (!rect_is_empty(bounds_of_ends(test, (TylePoint){goal.x, goal.y}))) {
            return true;
        }
    }
    return false;
}

/* One goal within reach is enough, and those round the start are the likeliest. */
static TyleRect bounds_of_many_ends(const ReachTest *test, TylePoint start)
{
    const Terrain *terrain = test->ends->terrain;
    if (!may_reach_goal_within(test,
                               rect_widen(rect_of_point(start), WORD_BITS / 4, WORD_BITS / 4)) &&
        !may_reach_goal_within(test, grid_bounds(terrain->grid))) {
        return (TyleRect){0, 0, 0, 0};
    }
    const TyleRect goals = rect_clip(cells_bounds(test->ends->goals), grid_bounds(terrain->grid));
    return test->ends->adjacent ? terrain_positions_near(terrain, goals) : goals;
}

static void consider_nearest(Ends *ends, TylePoint at)
{
    const int64_t distance = squared_distance(at, ends->goal);
    if (distance <= ends->nearest) {
        ends->bounds = distance < ends->nearest ? rect_of_point(at)
                                                : rect_round(ends->bounds, rect_of_point(at));
        ends->nearest = distance;
    }
}

/* Looks in ever larger squares round the goal. It gives up, and leaves the bounds empty, once the
 * longest that a search can run would be quicker. */
static void find_nearest_ends(Ends *ends, const ReachTest *test, uint32_t budget)
{
    int64_t effort = 0;
    for (int i = 0; i < test->region_count; i++) {
        effort += labeller_region(&ends->terrain->regions, test->regions[i])->area;
    }
    effort = budget != 0 && budget < effort ? budget : effort;
    ends->nearest = INT64_MAX;
    for (int radius = 0; (int64_t)radius * radius <= ends->nearest; radius++) {
        if ((int64_t)radius * radius > effort) {
            ends->bounds = (TyleRect){0, 0, 0, 0};
            return;
        }
        for (int dy = -radius; dy <= radius; dy++) {
            const int stride = abs_int(dy) == radius ? 1 : 2 * radius;
            for (int dx = -radius; dx <= radius; dx += stride) {
                const TylePoint at = {ends->goal.x + dx, ends->goal.y + dy};
                if (may_reach(test, at)) {
                    consider_nearest(ends, at);
                }
            }
        }
    }
}

Ends tyle_find_ends(const Avoid *avoid, const Departure *departure, const TylePathOptions *options)
{
    Ends ends = {.terrain = avoid->terrain,
                 .goal = avoid->goal,
                 .goals = avoid->goals,
                 .adjacent = (options->flags & TYLE_PATH_ADJACENT) != 0,
                 .left_behind = departure_left_behind(departure)};
    ReachTest test;
    test.ends = &ends;
    note_first_regions(&test, departure);
    if (ends.goals) {
        test.pockets.window = (TyleRect){0, 0, 0, 0};
        ends.bounds = bounds_of_many_ends(&test, departure->start);
    } else {
        const TyleRect starts =
            rect_widen(rect_of_point(departure->start), departure->steps_out, departure->steps_out);
        tyle_pockets_find(&test.pockets, avoid, departure->start, starts);
        ends.bounds = bounds_of_ends(&test, ends.goal);
    }
    ends.cut_off = rect_is_empty(ends.bounds);
    if (ends.cut_off && (options->flags & TYLE_PATH_NEAREST) != 0) {
        find_nearest_ends(&ends, &test, options->budget);
    }
    return ends;
}

bool tyle_ends_include(const Ends *ends, TylePoint at)
{
    if (same_point(at, ends->left_behind)) {
        return false;
    }
    if (ends->cut_off) {
        return squared_distance(at, ends->goal) == ends->nearest;
    }
    if (!ends->adjacent) {
        return !ends->goals || cells_has(ends->goals, at.x, at.y);
    }
    if (!ends->goals) {
        return tyle_terrain_is_beside(ends->terrain, at, ends->goal);
    }
    const TyleRect near = terrain_cells_near(ends->terrain, rect_of_point(at));
    for (CellWalk goal = cells_walk(ends->goals, near); cells_step(&goal);) {
        if (tyle_terrain_is_beside(ends->terrain, at, (TylePoint){goal.x, goal.y})) {
            return true;
        }
    }
    return false;
}
