/* Making and freeing pathfinders, and keeping them up to date. */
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
    const bool has_terrain = tyle_terrain_init(&pathfinder->terrain, grid, &rules);
    tyle_jump_table_init(&pathfinder->forwards, &pathfinder->terrain, false);
    tyle_jump_table_init(&pathfinder->backwards, &pathfinder->terrain, true);
    tyle_field_init(&pathfinder->field, &grid->allocator, true);
    tyle_queue_init(&pathfinder->queue, &grid->allocator);
    tyle_stops_init(&pathfinder->stops, &pathfinder->terrain);
    if (!has_terrain || !tyle_pathfinder_catch_up(pathfinder)) {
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
    tyle_jump_table_release(&pathfinder->forwards);
    tyle_jump_table_release(&pathfinder->backwards);
    tyle_stops_release(&pathfinder->stops);
    ARRAY_RELEASE(allocator, &pathfinder->goals);
    tyle_field_release(&pathfinder->field);
    tyle_queue_release(&pathfinder->queue);
    ARRAY_RELEASE(allocator, &pathfinder->goal_regions);
    tyle_release(allocator, pathfinder, 1, sizeof *pathfinder);
}

bool tyle_pathfinder_catch_up(TylePathfinder *pathfinder)
{
    const Feed *feed = &pathfinder->terrain.grid->feed;
    for (FeedWalk at = feed_walk(feed, pathfinder->revision); feed_step(&at);) {
        TyleRect changed;
        const bool read = tyle_terrain_read(&pathfinder->terrain, &at, &changed);
        tyle_jump_table_forget(&pathfinder->forwards, changed);
        tyle_jump_table_forget(&pathfinder->backwards, changed);
        if (!read) {
            return false;
        }
    }
    pathfinder->revision = feed->revision;
    tyle_terrain_settle(&pathfinder->terrain);
    return true;
}
