/* Distances: the general search, run back from every goal, into a field that the caller keeps. */
#include "../base/error.h"
#include "pathfinder.h"
#include "steps.h"

#include <math.h> /* for INFINITY alone */
#include <tyle/distances.h>

struct TyleDistances {
    Field field;
};

TyleDistances *tyle_distances_create(const TyleAllocator *allocator)
{
    TyleAllocator resolved;
    if (!tyle_allocator_resolve(allocator, &resolved)) {
        return NULL;
    }
    TyleDistances *distances = tyle_allocate(&resolved, 1, sizeof *distances);
    if (distances) {
        tyle_field_init(&distances->field, &resolved);
    }
    return distances;
}

void tyle_distances_destroy(TyleDistances *distances)
{
    if (distances) {
        tyle_field_release(&distances->field);
        tyle_release(&distances->field.allocator, distances, 1, sizeof *distances);
    }
}

static TyleStatus distances_refuse(TyleDistances *out, TyleStatus status)
{
    if (out) {
        tyle_field_start(&out->field, (TyleRect){0, 0, 0, 0});
    }
    return status;
}

/* The dearest cost that reads as no more than `max_cost`, though the product may round. */
static Cost cost_within(double max_cost)
{
    if (max_cost >= cost_as_double(COST_CEILING)) {
        return COST_CEILING;
    }
    const Cost above = (Cost)(max_cost * STRAIGHT_COST) + 1;
    if (cost_as_double(above) <= max_cost) {
        return above;
    }
    return cost_as_double(above - 1) <= max_cost ? above - 1 : above - 2;
}

/* Every step costs at least 1, so nothing further from the goals than this is reached. */
static TyleRect reach_of(const TileGrid *grid, const TyleCells *goals, Cost most)
{
    const int steps = (int)min_cost(most / STRAIGHT_COST, TYLE_MAX_SIDE);
    return rect_clip(rect_widen(goals->frame, steps, steps), grid_bounds(grid));
}

static TyleStatus spread(Search *search, const StepRules *rules)
{
    const Terrain *terrain = rules->terrain;
    const TyleCells *goals = rules->avoid.goals;
    if (!search_start(search, reach_of(terrain->grid, goals, rules->most))) {
        return TYLE_ERROR_MEMORY;
    }
    for (CellWalk at = cells_walk(goals, grid_bounds(terrain->grid)); cells_step(&at);) {
        if (plane_has(terrain_open(terrain), at.x, at.y)) {
            search_add_source(search, (TylePoint){at.x, at.y});
        }
    }
    for (Visit visit; search_next(search, &visit);) {
        if (visit.cost > COST_LIMIT) {
            return TYLE_ERROR_LIMIT;
        }
        tyle_offer_steps(search, rules, visit);
    }
    return search->out_of_memory ? TYLE_ERROR_MEMORY : TYLE_OK;
}

TyleStatus tyle_find_distances(TylePathfinder *pathfinder, const TyleCells *goals, double max_cost,
                               const TyleDistanceOptions *options, TyleDistances *out)
{
    static const TyleDistanceOptions defaults;
    options = options ? options : &defaults;
    if (!pathfinder || !goals || !out || !(max_cost >= 0) || !reserved_is_zero(options->reserved)) {
        return distances_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    if (!tyle_terrain_catch_up(&pathfinder->terrain)) {
        return distances_refuse(out, TYLE_ERROR_MEMORY);
    }
    const StepRules rules = {
        .terrain = &pathfinder->terrain,
        .avoid = {.cells = options->avoid, .cost = options->avoid_cost, .goals = goals},
        .backwards = true,
        .most = cost_within(max_cost),
    };
    Search search = {.field = &out->field, .queue = &pathfinder->queue, .grain = WHOLE_STEP_BITS};
    const TyleStatus status = spread(&search, &rules);
    return status == TYLE_OK ? status : distances_refuse(out, status);
}

static const Node *find_node(const TyleDistances *distances, int x, int y)
{
    return distances && rect_has(distances->field.window, x, y)
               ? field_find(&distances->field, x, y)
               : NULL;
}

double tyle_distances_at(const TyleDistances *distances, int x, int y)
{
    const Node *node = find_node(distances, x, y);
    return node ? cost_as_double(node->cost) : (double)INFINITY;
}

TyleDirection tyle_distances_step(const TyleDistances *distances, int x, int y)
{
    const Node *node = find_node(distances, x, y);
    return node ? tyle_direction_of(node->from_x - x, node->from_y - y) : TYLE_NO_DIRECTION;
}
