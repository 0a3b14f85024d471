/* The queries, each beside its oracle. */
#include "oracle/flood.h"
#include "oracle/plan.h"
#include "oracle/regions.h"
#include "oracle/routes.h"
#include "oracle/sight.h"
#include "world.h"

#include <limits.h>
#include <string.h>

enum { MOST_CELLS_TO_EXHAUST = 10 };

/* TILE_DOOR has a flag of each. */
static uint32_t some_barriers(World *world)
{
    const uint32_t choices[] = {0, 0, TYLE_SOLID, TYLE_OPAQUE, TYLE_SEALS | FLAG_WET, FLAG_DOOR};
    return choices[tyle_random_below(&world->random, sizeof choices / sizeof *choices)];
}

static TyleStatus start_regions(Watcher *watcher)
{
    TyleError error;
    watcher->regions = tyle_regions_create(watcher->grid, &watcher->rules, &error);
    return error.status;
}

static TyleStatus start_pathfinder(Watcher *watcher)
{
    TyleError error;
    watcher->pathfinder = tyle_pathfinder_create(watcher->grid, &watcher->mover, &error);
    return error.status;
}

static TyleStatus start_flow(Watcher *watcher)
{
    TyleError error;
    watcher->flow = tyle_flow_create(watcher->grid, &watcher->mover, &error);
    return error.status;
}

void renew_watcher(World *world)
{
    Watcher *watcher = world->watcher;
    tyle_regions_destroy(watcher->regions);
    tyle_pathfinder_destroy(watcher->pathfinder);
    tyle_flow_destroy(watcher->flow);
    watcher->rules.flags = tyle_random_below(&world->random, 2 * TYLE_SEALED_VOID);
    watcher->rules.moves = random_between(&world->random, TYLE_4_WAY, TYLE_8_WAY_SQUEEZE);
    watcher->rules.barriers = some_barriers(world);
    watcher->mover = random_mover(&world->random);
    require(ATTEMPT(world, start_regions(watcher)) == TYLE_OK);
    require(ATTEMPT(world, start_pathfinder(watcher)) == TYLE_OK);
    require(ATTEMPT(world, start_flow(watcher)) == TYLE_OK);
}

void ask_sight(World *world)
{
    const TileGrid *grid = world->watcher->grid;
    const TylePoint at = world->at;
    TyleRandom *random = &world->random;
    const int radius = random_chance(random, 20) ? INT_MAX : random_between(random, 0, 40);
    TyleSightOptions options = {.shape = random_between(random, TYLE_SQUARE, TYLE_DIAMOND)};
    options.flags = random_chance(random, 10) ? TYLE_SIGHT_THROUGH_WALLS : 0;
    options.barriers = random_sight_barriers(random);
    options.blockers = random_chance(random, 50) ? tyle_grid_occupied(grid) : NULL;
    options.heading = random_between(random, -720, 720);
    options.arc = random_chance(random, 40) ? random_between(random, 0, 360) : 0;
    const TyleStatus status =
        ATTEMPT(world, tyle_see(grid, at.x, at.y, radius, &options, world->out));
    if (!cell_at(world, at.x, at.y)) {
        require(status == TYLE_OUTSIDE && tyle_cells_count(world->out) == 0);
        return;
    }
    oracle_see(grid, at.x, at.y, radius, &options, world->spare[0]);
    require(status == TYLE_OK && same_cells(world->out, world->spare[0]));
    for (int i = 0; i < 16; i++) {
        const TylePoint to = nearby_cell(world);
        require(tyle_can_see(grid, at.x, at.y, to.x, to.y, radius, &options) ==
                tyle_cells_has(world->out, to.x, to.y));
    }
}

void ask_line(World *world)
{
    const TileGrid *grid = world->watcher->grid;
    const TylePoint at = world->at;
    const TylePoint to = nearby_cell(world);
    const uint32_t barriers = some_barriers(world);
    const TyleStatus status =
        ATTEMPT(world, tyle_trace_line(grid, at.x, at.y, to.x, to.y, barriers, world->path));
    TylePoint points[LONGEST_SIDE];
    size_t length = 0;
    require(status == (cell_at(world, at.x, at.y) && cell_at(world, to.x, to.y)
                           ? oracle_trace_line(grid, at, to, barriers, points, &length)
                           : TYLE_OUTSIDE));
    require(tyle_path_length(world->path) == length);
    require(length == 0 ||
            memcmp(tyle_path_points(world->path), points, length * sizeof *points) == 0);
}

void ask_flood(World *world)
{
    const TileGrid *grid = world->watcher->grid;
    const TyleFloodOptions *rules = &world->watcher->rules;
    const TylePoint at = world->at;
    const PlainFlood flood = plain_flood(grid, at.x, at.y, rules, world->spare[0]);
    require(ATTEMPT(world, tyle_flood(grid, at.x, at.y, rules, world->out)) == flood.status);
    require(same_cells(world->out, world->spare[0]));
    bool enclosed = !flood.enclosed;
    require(ATTEMPT(world, tyle_is_enclosed(grid, at.x, at.y, rules, &enclosed)) == flood.status);
    require(enclosed == flood.enclosed);
}

void ask_leak(World *world)
{
    const TileGrid *grid = world->watcher->grid;
    const TyleFloodOptions *rules = &world->watcher->rules;
    TylePoint at = world->at;
    const PlainFlood flood = plain_flood(grid, at.x, at.y, rules, NULL);
    const TyleStatus status = ATTEMPT(world, tyle_find_leak(grid, at.x, at.y, rules, world->path));
    require(status == (flood.enclosed ? TYLE_UNREACHABLE : flood.status));
    require(tyle_path_length(world->path) == (size_t)(status == TYLE_OK ? flood.leak_length : 0));
    for (size_t i = 0; i < tyle_path_length(world->path); i++) {
        const TylePoint next = tyle_path_points(world->path)[i];
        require(plain_flood_steps(grid, at, next, rules));
        at = next;
    }
    require(status != TYLE_OK || plain_flood_leaks(grid, at, rules));
}

/* Any plan must be possible to build, and must work. On a tiny map it must also be the best. */
void ask_plan(World *world)
{
    const TileGrid *grid = world->watcher->grid;
    const TyleFloodOptions *rules = &world->watcher->rules;
    const TyleCells *keep = some_cells(world, world->spare[0]);
    const TyleStatus status = ATTEMPT(world, tyle_plan_walls(grid, keep, rules, world->out));
    if (world->width * world->height <= MOST_CELLS_TO_EXHAUST) {
        require(status == exhaustive_plan(grid, keep, rules, world->spare[1]));
        require(same_cells(world->out, world->spare[1]));
    }
    if (status != TYLE_OK) {
        require(status == TYLE_UNBUILDABLE && tyle_cells_count(world->out) == 0);
        return;
    }
    TileGrid *built = tyle_grid_clone(grid);
    for (TylePoint at = {-1, -1}; tyle_cells_next(world->out, &at);) {
        require(!tyle_cells_has(keep, at.x, at.y));
        require(tyle_place_at(built, at.x, at.y, TILE_DOOR, NULL) == TYLE_OK);
    }
    TyleCells *unchecked = world->spare[0];
    for (TylePoint at = {-1, -1}; tyle_cells_next(unchecked, &at);) {
        const PlainFlood flood = plain_flood(built, at.x, at.y, rules, world->spare[1]);
        require(flood.enclosed || flood.status != TYLE_OK);
        tyle_cells_subtract(unchecked, world->spare[1]);
    }
    tyle_grid_destroy(built);
}

void ask_regions(World *world)
{
    const Watcher *watcher = world->watcher;
    require(ATTEMPT(world, tyle_regions_enclosed_cells(watcher->regions, world->out)) == TYLE_OK);
    require_no_fault(regions_fault(watcher->regions, watcher->grid, &watcher->rules));
}

void ask_preview(World *world)
{
    const Watcher *watcher = world->watcher;
    const TylePoint origin = world->at;
    TylePoint piece[LARGEST_PIECE];
    const size_t count = some_piece(world, piece);
    const TylePoint at = nearby_cell(world);
    TyleRegion region;
    require(ATTEMPT(world, tyle_regions_preview(watcher->regions, origin.x, origin.y, piece, count,
                                                at.x, at.y, &region)) >= TYLE_OK);
    require_no_fault(preview_fault(watcher->regions, watcher->grid, &watcher->rules, TILE_DOOR,
                                   origin, piece, count, at));
}
