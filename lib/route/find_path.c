/* Finding one path: choose a search, run it, and write out the steps. */
#include "../base/error.h"
#include "../base/path.h"
#include "ends.h"
#include "jumps.h"
#include "pathfinder.h"
#include "steps.h"

static TylePoint came_from(const Field *field, TylePoint at)
{
    const Node *node = field_node(field, at.x, at.y);
    return (TylePoint){node->from_x, node->from_y};
}

static bool same_point(TylePoint a, TylePoint b)
{
    return a.x == b.x && a.y == b.y;
}

static int steps_between(const TyleMover *mover, TylePoint a, TylePoint b)
{
    const int across = abs_int(a.x - b.x);
    const int down = abs_int(a.y - b.y);
    return mover->moves == TYLE_4_WAY ? across + down : max_int(across, down);
}

/* Writes the steps from one node to the next: the diagonal ones first, or for a 4-way mover the
 * vertical ones. */
static void write_leg(const TyleMover *mover, TylePoint from, TylePoint to, TylePoint *points)
{
    const TylePoint step = {sign_of(to.x - from.x), sign_of(to.y - from.y)};
    const int across = abs_int(to.x - from.x);
    const int down = abs_int(to.y - from.y);
    const int wait = mover->moves == TYLE_4_WAY ? down : 0;
    const int count = steps_between(mover, from, to);
    for (int i = 1; i <= count; i++) {
        points[i - 1] = (TylePoint){from.x + step.x * max_int(0, min_int(i - wait, across)),
                                    from.y + step.y * min_int(i, down)};
    }
}

/* Writes the steps of the chain of nodes that leads to `end`. False if there is no memory. */
static bool write_steps(const TylePathfinder *pathfinder, TylePoint start, TylePoint end,
                        TylePath *out)
{
    const TyleMover *mover = &pathfinder->terrain.mover;
    size_t count = 0;
    for (TylePoint at = end, from; !same_point(at, start); at = from) {
        from = came_from(&pathfinder->field, at);
        count += (size_t)steps_between(mover, from, at);
    }
    if (!ARRAY_RESERVE(&out->allocator, &out->points, count)) {
        return false;
    }
    out->points.count = count;
    for (TylePoint at = end, from; !same_point(at, start); at = from) {
        from = came_from(&pathfinder->field, at);
        count -= (size_t)steps_between(mover, from, at);
        write_leg(mover, from, at, out->points.items + count);
    }
    return true;
}

static TyleStatus finish(TylePath *out, Cost cost, TyleStatus status)
{
    out->cost = cost_as_double(cost);
    return cost <= COST_LIMIT ? status : TYLE_ERROR_LIMIT;
}

static TyleStatus find_by_jumps(TylePathfinder *pathfinder, TylePoint start, TylePoint goal,
                                TylePath *out)
{
    const Terrain *terrain = &pathfinder->terrain;
    if (!tyle_jump_between(&pathfinder->field, &pathfinder->queue, terrain, start, goal) ||
        !write_steps(pathfinder, start, goal, out)) {
        return TYLE_ERROR_MEMORY;
    }
    const Pace pace = mover_pace(&terrain->mover, 1);
    const Cost cost = pace.diagonal == pace.straight
                          ? out->points.count * pace.straight
                          : field_node(&pathfinder->field, goal.x, goal.y)->cost;
    return finish(out, cost * (Cost)terrain->cheapest, TYLE_OK);
}

static bool is_nearer(Visit a, Visit b, TylePoint goal)
{
    const int64_t gain = squared_distance(b.at, goal) - squared_distance(a.at, goal);
    return gain > 0 || (gain == 0 && a.cost < b.cost);
}

/* Steps out from the start, and leaves in `last` where the path is to end. */
static TyleStatus step_to_end(Search *search, const StepRules *rules, const Ends *ends,
                              uint32_t budget, Visit *last)
{
    uint32_t expanded = 0;
    for (Visit visit; search_next(search, &visit);) {
        if (ends_hold(ends, rules->terrain, visit.at)) {
            *last = visit;
            return ends->cut_off ? TYLE_PARTIAL : TYLE_OK;
        }
        if (budget != 0 && expanded++ == budget) {
            return TYLE_BUDGET_SPENT;
        }
        if (is_nearer(visit, *last, ends->goal)) {
            *last = visit;
        }
        tyle_offer_steps(search, rules, visit);
    }
    return search->out_of_memory ? TYLE_ERROR_MEMORY : TYLE_PARTIAL;
}

static TyleStatus find_by_steps(TylePathfinder *pathfinder, TylePoint start, const Ends *ends,
                                const TylePathOptions *options, TylePath *out)
{
    const Terrain *terrain = &pathfinder->terrain;
    const StepRules rules = {
        .terrain = terrain,
        .avoid = {.cells = options->avoid, .cost = options->avoid_cost, .goal = ends->goal},
        .most = COST_CEILING,
    };
    const Pace least = mover_pace(&terrain->mover, (Cost)terrain->cheapest);
    Search search = {.field = &pathfinder->field,
                     .queue = &pathfinder->queue,
                     .target = ends->bounds,
                     .least = least,
                     .grain = least.diagonal % least.straight == 0 ? WHOLE_STEP_BITS : 0};
    if (!search_start(&search, grid_bounds(terrain->grid))) {
        return TYLE_ERROR_MEMORY;
    }
    search_add_source(&search, start);
    Visit last = {.at = start};
    const TyleStatus status = step_to_end(&search, &rules, ends, options->budget, &last);
    if (status == TYLE_PARTIAL && (options->flags & TYLE_PATH_NEAREST) == 0) {
        return TYLE_UNREACHABLE;
    }
    if (status == TYLE_ERROR_MEMORY || !write_steps(pathfinder, start, last.at, out)) {
        return TYLE_ERROR_MEMORY;
    }
    return finish(out, last.cost, status);
}

static TyleStatus find_between(TylePathfinder *pathfinder, TylePoint start, TylePoint goal,
                               const TylePathOptions *options, TylePath *out)
{
    const Terrain *terrain = &pathfinder->terrain;
    if (!plane_has(terrain_clear(terrain), start.x, start.y)) {
        return TYLE_BLOCKED;
    }
    const Ends ends = tyle_find_ends(terrain, start, goal, options->flags);
    if (ends.cut_off && (options->flags & TYLE_PATH_NEAREST) == 0) {
        return TYLE_UNREACHABLE;
    }
    const bool can_jump = mover_may_jump(&terrain->mover) &&
                          terrain->cheapest == terrain->dearest && !ends.cut_off &&
                          !ends.adjacent && !options->avoid && options->budget == 0;
    return can_jump ? find_by_jumps(pathfinder, start, goal, out)
                    : find_by_steps(pathfinder, start, &ends, options, out);
}

TyleStatus tyle_find_path(TylePathfinder *pathfinder, int x, int y, int to_x, int to_y,
                          const TylePathOptions *options, TylePath *out)
{
    static const TylePathOptions defaults;
    options = options ? options : &defaults;
    if (!pathfinder || !out || !reserved_is_zero(options->reserved) ||
        (options->flags & ~(TYLE_PATH_NEAREST | TYLE_PATH_ADJACENT)) != 0) {
        return path_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    const TileGrid *grid = pathfinder->terrain.grid;
    if (!grid_has(grid, x, y) || !grid_has(grid, to_x, to_y)) {
        return path_refuse(out, TYLE_OUTSIDE);
    }
    if (!tyle_terrain_catch_up(&pathfinder->terrain)) {
        return path_refuse(out, TYLE_ERROR_MEMORY);
    }
    const TyleStatus status =
        find_between(pathfinder, (TylePoint){x, y}, (TylePoint){to_x, to_y}, options, out);
    const bool has_path =
        status == TYLE_OK || status == TYLE_PARTIAL || status == TYLE_BUDGET_SPENT;
    return has_path ? status : path_refuse(out, status);
}
