#include "ends.h"

static bool is_clear_cell(const Terrain *terrain, int x, int y)
{
    return !mover_is_stopped_by(&terrain->mover, grid_kind(terrain->grid, x, y));
}

bool tyle_is_beside(const Terrain *terrain, TylePoint at, TylePoint goal)
{
    const int last = (int)terrain->mover.footprint - 1;
    const TylePoint closest = {max_int(at.x, min_int(goal.x, at.x + last)),
                               max_int(at.y, min_int(goal.y, at.y + last))};
    const int64_t distance = squared_distance(closest, goal);
    return distance == 1 ||
           (distance == 2 &&
            allows_diagonal(terrain->mover.moves, is_clear_cell(terrain, closest.x, goal.y),
                            is_clear_cell(terrain, goal.x, closest.y)));
}

static bool is_in_region(const Terrain *terrain, TylePoint at, uint32_t region)
{
    return grid_has(terrain->grid, at.x, at.y) &&
           labeller_id(&terrain->regions, at.x, at.y) == region;
}

static TyleRect rect_at(TylePoint at)
{
    return (TyleRect){at.x, at.y, 1, 1};
}

static TyleRect bounds_beside(const Terrain *terrain, TylePoint goal, uint32_t region)
{
    const int side = (int)terrain->mover.footprint;
    TyleRect bounds = {0, 0, 0, 0};
    for (int y = goal.y - side; y <= goal.y + 1; y++) {
        for (int x = goal.x - side; x <= goal.x + 1; x++) {
            const TylePoint at = {x, y};
            if (is_in_region(terrain, at, region) && tyle_is_beside(terrain, at, goal)) {
                bounds = rect_round(bounds, rect_at(at));
            }
        }
    }
    return bounds;
}

static void consider_nearest(Ends *ends, TylePoint at)
{
    const int64_t distance = squared_distance(at, ends->goal);
    if (distance <= ends->nearest) {
        ends->bounds =
            distance < ends->nearest ? rect_at(at) : rect_round(ends->bounds, rect_at(at));
        ends->nearest = distance;
    }
}

/* Looks for the region in ever larger squares round the goal, so that the search can stop when it
 * gets there. It gives up once the longest that the search can run would be quicker. */
static void find_nearest(Ends *ends, const Terrain *terrain, uint32_t region, uint32_t budget)
{
    const uint32_t area = labeller_region(&terrain->regions, region)->area;
    const int64_t effort = budget != 0 && budget < area ? budget : area;
    const TylePoint goal = ends->goal;
    ends->nearest = INT64_MAX;
    for (int radius = 0; (int64_t)radius * radius <= ends->nearest; radius++) {
        if ((int64_t)radius * radius > effort) {
            ends->nearest = -1;
            return;
        }
        for (int dy = -radius; dy <= radius; dy++) {
            const int stride = abs_int(dy) == radius ? 1 : 2 * radius;
            for (int dx = -radius; dx <= radius; dx += stride) {
                const TylePoint at = {goal.x + dx, goal.y + dy};
                if (is_in_region(terrain, at, region)) {
                    consider_nearest(ends, at);
                }
            }
        }
    }
}

Ends tyle_find_ends(const Terrain *terrain, TylePoint start, TylePoint goal,
                    const TylePathOptions *options)
{
    const uint32_t region = labeller_id(&terrain->regions, start.x, start.y);
    Ends ends = {
        .goal = goal, .adjacent = (options->flags & TYLE_PATH_ADJACENT) != 0, .nearest = -1};
    if (ends.adjacent) {
        ends.bounds = bounds_beside(terrain, goal, region);
    } else if (is_in_region(terrain, goal, region)) {
        ends.bounds = rect_at(goal);
    }
    ends.cut_off = rect_is_empty(ends.bounds);
    if (ends.cut_off && (options->flags & TYLE_PATH_NEAREST) != 0) {
        ends.bounds = rect_at(goal);
        find_nearest(&ends, terrain, region, options->budget);
    }
    return ends;
}
