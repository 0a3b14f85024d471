/* Slides, rays and waypoints, each beside its oracle. */
#include "oracle/motion.h"
#include "oracle/waypoints.h"
#include "world.h"

void ask_motion(World *world)
{
    require_no_fault(random_motion_fault(&world->random, world->watcher->grid, world->at));
}

void ask_legs(World *world)
{
    const Watcher *watcher = world->watcher;
    const TylePoint at = world->at;
    TylePoint points[3];
    const size_t count = tyle_random_below(&world->random, sizeof points / sizeof *points + 1);
    for (size_t i = 0; i < count; i++) {
        points[i] = nearby_cell(world);
    }
    const Journey journey = {watcher->grid, &watcher->mover, at, points, count};
    size_t legs = 0;
    size_t expected_legs = 0;
    const TyleStatus status =
        ATTEMPT(world, tyle_check_path(watcher->pathfinder, at.x, at.y, points, count, &legs));
    require(status == plain_check_path(&journey, &expected_legs) && legs == expected_legs);
}

/* A line of fire is a path too, and one that the mover often cannot follow. */
void ask_waypoints(World *world)
{
    const Watcher *watcher = world->watcher;
    const TylePoint at = world->at;
    const TylePoint to = nearby_cell(world);
    if (random_chance(&world->random, 20)) {
        tyle_trace_line(watcher->grid, at.x, at.y, to.x, to.y, 0, world->path);
    } else {
        const TylePathOptions nearest = {.flags = TYLE_PATH_NEAREST};
        tyle_find_path(watcher->pathfinder, at.x, at.y, to.x, to.y, &nearest, world->path);
    }
    const TyleCells *avoid = some_cells(world, world->spare[0]);
    TyleStatus status;
    begin_attempt(world);
    require_no_fault(fault_in_straightening(watcher->grid, &watcher->mover, watcher->pathfinder, at,
                                            avoid, world->path, &status));
    end_attempt(world, status);
}
