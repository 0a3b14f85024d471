/* Paths, distances and flows, each beside Dijkstra's algorithm. */
#include "oracle/routes.h"
#include "world.h"

#include <math.h>

enum { MOST_GOAL_COSTS = 64 };

static const TyleCells *some_cells_to_avoid(World *world)
{
    switch (random_between(&world->random, 0, 3)) {
    case 0:
        return some_cells(world, world->spare[1]);
    case 1:
        return tyle_grid_occupied(world->grid);
    default:
        return NULL;
    }
}

void ask_path(World *world)
{
    const Watcher *watcher = world->watcher;
    const TylePoint at = world->at;
    const TylePoint to = nearby_cell(world);
    const TylePathOptions options = random_path_options(&world->random, some_cells_to_avoid(world));
    const TyleStatus status = ATTEMPT(
        world, tyle_find_path(watcher->pathfinder, at.x, at.y, to.x, to.y, &options, world->path));
    require_no_fault(
        fault_in_path(watcher->grid, &watcher->mover, at, to, &options, status, world->path));
}

void ask_path_to_any(World *world)
{
    const Watcher *watcher = world->watcher;
    const TylePoint at = world->at;
    const TyleCells *goals = some_cells(world, world->spare[0]);
    TylePathOptions options = random_path_options(&world->random, some_cells_to_avoid(world));
    options.flags &= ~TYLE_PATH_NEAREST;
    const TyleStatus status = ATTEMPT(world, tyle_find_path_to_any(watcher->pathfinder, at.x, at.y,
                                                                   goals, &options, world->path));
    require_no_fault(fault_in_path_to_any(watcher->grid, &watcher->mover, at, goals, &options,
                                          status, world->path));
}

void ask_distances(World *world)
{
    const Watcher *watcher = world->watcher;
    const TyleCells *goals = some_cells(world, world->spare[0]);
    const size_t count = tyle_cells_count(goals);
    double costs[MOST_GOAL_COSTS];
    const TyleDistanceOptions options = random_distance_options(
        &world->random, some_cells_to_avoid(world), count <= MOST_GOAL_COSTS ? count : 0, costs);
    const double max_cost = random_chance(&world->random, 50)
                                ? INFINITY
                                : (double)random_between(&world->random, 0, 40) / 2;
    if (options.goal_costs && options.goal_cost_count != count) {
        require(tyle_find_distances(watcher->pathfinder, goals, max_cost, &options,
                                    world->distances) == TYLE_ERROR_ARGUMENT);
        return;
    }
    const TyleStatus status =
        ATTEMPT(world, tyle_find_distances(watcher->pathfinder, goals, max_cost, &options,
                                           world->distances));
    require_no_fault(fault_in_distances(watcher->grid, &watcher->mover, goals, max_cost, &options,
                                        status, world->distances));

    require(ATTEMPT(world, tyle_distances_reached(world->distances, world->out)) == TYLE_OK);
    size_t reached = 0;
    for (int i = 0; i < world->width * world->height; i++) {
        const TylePoint at = {i % world->width, i / world->width};
        const bool is_reached = tyle_distances_at(world->distances, at.x, at.y) < INFINITY;
        require(tyle_cells_has(world->out, at.x, at.y) == is_reached);
        reached += is_reached;
    }
    require(tyle_cells_count(world->out) == reached);
}

/* The goals mostly stay, and the options always do, so that the flow repairs itself. */
void ask_flow(World *world)
{
    const Watcher *watcher = world->watcher;
    TyleCells *goals = world->spare[0];
    const TylePoint moving = nearby_cell(world);
    tyle_cells_clear(goals);
    tyle_cells_add(goals, world->width / 2, world->height / 2);
    if (random_chance(&world->random, 20)) {
        tyle_cells_add(goals, moving.x, moving.y);
    }
    const TyleDistanceOptions options = {.flags = (uint32_t)world->width % 3,
                                         .avoid = tyle_grid_occupied(world->grid),
                                         .avoid_cost = (uint32_t)world->height % 3};
    const TyleStatus status =
        ATTEMPT(world, tyle_flow_update(watcher->flow, goals, INFINITY, &options));
    require_no_fault(fault_in_distances(watcher->grid, &watcher->mover, goals, INFINITY, &options,
                                        status, tyle_flow_distances(watcher->flow)));
}

void ask_routes(World *world)
{
    const Watcher *watcher = world->watcher;
    const TylePoint at = world->at;
    TylePoint piece[LARGEST_PIECE];
    const size_t count = some_piece(world, piece);
    const TyleCells *from = some_cells(world, world->spare[0]);
    const TyleCells *goals = some_cells(world, world->spare[1]);
    const TyleStatus status = ATTEMPT(
        world, tyle_check_routes(watcher->pathfinder, at.x, at.y, piece, count, from, goals));
    require(status ==
            plain_check_routes(watcher->grid, &watcher->mover, at, piece, count, from, goals));
}
