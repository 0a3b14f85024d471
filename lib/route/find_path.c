/* Finding one path: settle where it may end, choose a search, and write out the steps. */
#include "../base/error.h"
#include "ends.h"
#include "jumps.h"
#include "pathfinder.h"
#include "steps.h"

typedef struct Query {
    TylePathfinder *pathfinder;
    const TylePathOptions *options;
    TylePoint start;
    Ends ends;
    StepRules rules;
} Query;

static TyleStatus finish(TylePath *out, Cost cost, TyleStatus status)
{
    out->cost = cost_as_double(cost);
    return cost <= COST_LIMIT ? status : TYLE_ERROR_LIMIT;
}

static TylePoint step_back(const Field *field, TylePoint at)
{
    const TylePoint step = step_towards(node_heading(*field_node(field, at.x, at.y)));
    return (TylePoint){at.x - step.x, at.y - step.y};
}

/* False if there is no memory. */
static bool write_steps(const Field *field, TylePoint start, TylePoint end, TylePath *out)
{
    size_t count = 0;
    for (TylePoint at = end; !same_point(at, start); at = step_back(field, at)) {
        count++;
    }
    if (!path_resize(out, count)) {
        return false;
    }
    for (TylePoint at = end; count > 0; at = step_back(field, at)) {
        out->points.items[--count] = at;
    }
    return true;
}

static bool is_nearer(const Visit *a, const Visit *b, TylePoint goal)
{
    const int64_t gain = squared_distance((TylePoint){b->x, b->y}, goal) -
                         squared_distance((TylePoint){a->x, a->y}, goal);
    return gain > 0 || (gain == 0 && a->cost < b->cost);
}

/* Steps out from the start, and leaves in `last` the end, or else the nearest position. */
static TyleStatus step_to_end(const Query *query, Search *search, Visit *last)
{
    const Ends *ends = &query->ends;
    const uint32_t budget = query->options->budget;
    uint32_t expanded = 0;
    for (Visit visit; search_next(search, &visit);) {
        if (ends_hold(ends, query->rules.terrain, (TylePoint){visit.x, visit.y})) {
            *last = visit;
            return ends->cut_off ? TYLE_PARTIAL : TYLE_OK;
        }
        if (budget != 0 && expanded++ == budget) {
            return TYLE_BUDGET_SPENT;
        }
        if (is_nearer(&visit, last, ends->goal)) {
            *last = visit;
        }
        tyle_offer_steps(search, &query->rules, &visit);
    }
    if (search->out_of_memory) {
        return TYLE_ERROR_MEMORY;
    }
    return (query->options->flags & TYLE_PATH_NEAREST) != 0 ? TYLE_PARTIAL : TYLE_UNREACHABLE;
}

static bool has_path(TyleStatus status)
{
    return status == TYLE_OK || status == TYLE_PARTIAL || status == TYLE_BUDGET_SPENT;
}

static TyleStatus find_by_steps(const Query *query, TylePath *out)
{
    const Terrain *terrain = query->rules.terrain;
    const Pace least = mover_pace(&terrain->mover, terrain->cheapest);
    Search search = {.field = &query->pathfinder->field,
                     .queue = &query->pathfinder->queue,
                     .target = query->ends.bounds,
                     .least = least,
                     .grain = least.diagonal % least.straight == 0 ? WHOLE_STEP_BITS : 0};
    if (!search_start(&search, grid_bounds(terrain->grid))) {
        return TYLE_ERROR_MEMORY;
    }
    search_add_source(&search, query->start.x, query->start.y);
    Visit last = {.x = query->start.x, .y = query->start.y};
    const TyleStatus status = step_to_end(query, &search, &last);
    if (!has_path(status)) {
        return status;
    }
    return write_steps(search.field, query->start, (TylePoint){last.x, last.y}, out)
               ? finish(out, last.cost, status)
               : TYLE_ERROR_MEMORY;
}

static bool enters_avoided(const Query *query, const TylePath *path)
{
    TylePoint at = query->start;
    for (size_t i = 0; query->options->avoid && i < path->points.count; i++) {
        if (tyle_step_enters(&query->rules, at, path->points.items[i])) {
            return true;
        }
        at = path->points.items[i];
    }
    return false;
}

/* Jumps know nothing of `avoid`, but it only makes steps dearer: a cheapest path that happens to
 * keep out of it is still a cheapest path. A budget counts single steps, so it rules jumps out. */
static TyleStatus find_by_any_means(const Query *query, TylePath *out)
{
    TylePathfinder *pathfinder = query->pathfinder;
    const Terrain *terrain = &pathfinder->terrain;
    if (!mover_may_jump(&terrain->mover) || !terrain_is_even(terrain) || query->ends.cut_off ||
        query->ends.adjacent || query->options->budget != 0) {
        return find_by_steps(query, out);
    }
    Cost cost;
    if (!tyle_jump_between(&pathfinder->field, &pathfinder->queue, terrain, query->start,
                           query->ends.goal, out, &cost)) {
        return TYLE_ERROR_MEMORY;
    }
    return enters_avoided(query, out) ? find_by_steps(query, out) : finish(out, cost, TYLE_OK);
}

static TyleStatus find_between(TylePathfinder *pathfinder, TylePoint start, TylePoint goal,
                               const TylePathOptions *options, TylePath *out)
{
    Terrain *terrain = &pathfinder->terrain;
    if (!grid_has(terrain->grid, start.x, start.y) || !grid_has(terrain->grid, goal.x, goal.y)) {
        return TYLE_OUTSIDE;
    }
    if (!tyle_terrain_catch_up(terrain)) {
        return TYLE_ERROR_MEMORY;
    }
    if (!plane_has(terrain_clear(terrain), start.x, start.y)) {
        return TYLE_BLOCKED;
    }
    const Query query = {
        .pathfinder = pathfinder,
        .options = options,
        .start = start,
        .ends = tyle_find_ends(terrain, start, goal, options),
        .rules = {.terrain = terrain,
                  .avoid = {.cells = options->avoid, .cost = options->avoid_cost, .goal = goal},
                  .most = ANY_COST},
    };
    if (query.ends.cut_off && (options->flags & TYLE_PATH_NEAREST) == 0) {
        return TYLE_UNREACHABLE;
    }
    return find_by_any_means(&query, out);
}

TyleStatus tyle_find_path(TylePathfinder *pathfinder, int x, int y, int to_x, int to_y,
                          const TylePathOptions *options, TylePath *out)
{
    static const TylePathOptions defaults;
    options = options ? options : &defaults;
    if (!pathfinder || !out || !RESERVED_IS_ZERO(options->reserved) ||
        (options->flags & ~(TYLE_PATH_NEAREST | TYLE_PATH_ADJACENT)) != 0) {
        return path_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    const TyleStatus status =
        find_between(pathfinder, (TylePoint){x, y}, (TylePoint){to_x, to_y}, options, out);
    return has_path(status) ? status : path_refuse(out, status);
}
