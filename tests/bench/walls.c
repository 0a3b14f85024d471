/* Planning the walls of a fort on 512 x 512 maps. No peer does this, so the figures are times. */
#include "bench.h"

#include <stdio.h>

enum { SIDE = 512 };

typedef struct Plan {
    const TileGrid *grid;
    TyleCells *keep, *walls;
} Plan;

static void plan_walls(void *context)
{
    const Plan *plan = context;
    require(tyle_plan_walls(plan->grid, plan->keep, NULL, plan->walls) == TYLE_OK,
            "no wall plan was found");
}

static bool keep_leaks(const TileGrid *grid, const TyleCells *keep)
{
    TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
    require(regions, "out of memory");
    bool leaks = false;
    for (TylePoint at = {-1, -1}; !leaks && tyle_cells_next(keep, &at);) {
        TyleRegion region;
        leaks = tyle_regions_at(regions, at.x, at.y, &region) == TYLE_OK && !region.enclosed;
    }
    tyle_regions_destroy(regions);
    return leaks;
}

/* The fort is a square in the middle, and the map's outer walls come down so that it leaks. */
static void time_fort(const Map *map, int fort_side)
{
    TileGrid *grid = tyle_grid_clone(map->grid);
    for (int i = 0; i < 2; i++) {
        tyle_grid_fill(grid, &(TyleRect){0, i * (SIDE - 2), SIDE, 2}, TYLE_TILE_FLOOR);
        tyle_grid_fill(grid, &(TyleRect){i * (SIDE - 2), 0, 2, SIDE}, TYLE_TILE_FLOOR);
    }
    Plan plan = {grid, tyle_cells_create(NULL), tyle_cells_create(NULL)};
    const int corner = (SIDE - fort_side) / 2;
    tyle_cells_add_rect(plan.keep, &(TyleRect){corner, corner, fort_side, fort_side});
    const double seconds = best_time(plan_walls, &plan);

    tyle_grid_paint(grid, plan.walls, TYLE_TILE_WALL);
    require(!keep_leaks(grid, plan.keep), "%s: the planned walls leak", map->name);

    char name[sizeof map->name + 32];
    char remark[32];
    snprintf(name, sizeof name, "%s, fort %dx%d", map->name, fort_side, fort_side);
    snprintf(remark, sizeof remark, "walls: %zu", tyle_cells_count(plan.walls));
    print_time(name, seconds, tyle_cells_count(plan.walls) > 0 ? remark : "enclosed already");
    tyle_cells_destroy(plan.keep);
    tyle_cells_destroy(plan.walls);
    tyle_grid_destroy(grid);
}

static void time_forts(const Map *map)
{
    time_fort(map, 20);
    time_fort(map, 200);
}

void bench_walls(const Maps *maps)
{
    print_title("Wall plan for a fort");
    Map open = map_generate(TYLE_SCATTER, SIDE, SIDE, 0);
    time_forts(&open);
    map_release(&open);
    for (size_t i = 0; i < maps->count; i++) {
        if (maps->items[i].width == SIDE && maps->items[i].height == SIDE) {
            time_forts(&maps->items[i]);
        }
    }
}
