/* Distances: a search that runs back from every goal, into a field that the caller keeps. */
#include "../base/error.h"
#include "fill.h"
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
        tyle_field_init(&distances->field, &resolved, false);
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
    if (max_cost >= cost_as_double(ANY_COST)) {
        return ANY_COST;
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
    return rect_clip(rect_widen(cells_bounds(goals), steps, steps), grid_bounds(grid));
}

/* False if a position costs more than the limit. */
static bool step_from_sources(Search *search, const StepRules *rules)
{
    for (Visit visit; search_next(search, &visit);) {
        if (visit.cost > COST_LIMIT) {
            return false;
        }
        tyle_offer_steps(search, rules, &visit);
    }
    return true;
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
            search_add_source(search, at.x, at.y);
        }
    }
    if (!rules->avoid.cells && terrain_allows_fill(terrain)) {
        tyle_fill_from_sources(search, terrain, rules->most);
    } else if (!step_from_sources(search, rules)) {
        return TYLE_ERROR_LIMIT;
    }
    return search->out_of_memory ? TYLE_ERROR_MEMORY : TYLE_OK;
}

TyleStatus tyle_find_distances(TylePathfinder *pathfinder, const TyleCells *goals, double max_cost,
                               const TyleDistanceOptions *options, TyleDistances *out)
{
    static const TyleDistanceOptions defaults;
    options = options ? options : &defaults;
    if (!pathfinder || !goals || !out || !(max_cost >= 0) || !RESERVED_IS_ZERO(options->reserved)) {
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

static bool has_reached(const TyleDistances *distances, int x, int y)
{
    return distances && rect_has(distances->field.window, x, y) &&
           field_has_reached(&distances->field, x, y);
}

double tyle_distances_at(const TyleDistances *distances, int x, int y)
{
    return has_reached(distances, x, y)
               ? cost_as_double(node_cost(*field_node(&distances->field, x, y)))
               : (double)INFINITY;
}

TyleDirection tyle_distances_step(const TyleDistances *distances, int x, int y)
{
    const TyleDirection heading = has_reached(distances, x, y)
                                      ? node_heading(*field_node(&distances->field, x, y))
                                      : NO_HEADING;
    return heading == NO_HEADING ? TYLE_NO_DIRECTION : turned(heading, HALF_TURN);
}
