/* Making and freeing pathfinders. */
#include "pathfinder.h"

#include "../base/error.h"

TylePathfinder *tyle_pathfinder_create(const TileGrid *grid, const TyleMover *mover,
                                       TyleError *error)
{
    TyleMover rules;
    if (!grid) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "the grid is NULL");
        return NULL;
    }
    if (tyle_mover_resolve(mover, &rules, error) != TYLE_OK) {
        return NULL;
    }
    TylePathfinder *pathfinder = tyle_allocate(&grid->allocator, 1, sizeof *pathfinder);
    if (!pathfinder) {
        tyle_fail_memory(error);
        return NULL;
    }
    tyle_field_init(&pathfinder->field, &grid->allocator, mover_may_jump(&rules));
    tyle_queue_init(&pathfinder->queue, &grid->allocator);
    if (!tyle_terrain_init(&pathfinder->terrain, grid, &rules) ||
        !tyle_terrain_catch_up(&pathfinder->terrain)) {
        tyle_pathfinder_destroy(pathfinder);
        tyle_fail_memory(error);
        return NULL;
    }
    tyle_succeed(error);
    return pathfinder;
}

void tyle_pathfinder_destroy(TylePathfinder *pathfinder)
{
    if (!pathfinder) {
        return;
    }
    const TyleAllocator *allocator = &pathfinder->terrain.allocator;
    tyle_terrain_release(&pathfinder->terrain);
    tyle_field_release(&pathfinder->field);
    tyle_queue_release(&pathfinder->queue);
    ARRAY_RELEASE(allocator, &pathfinder->goal_regions);
    tyle_release(allocator, pathfinder, 1, sizeof *pathfinder);
}
