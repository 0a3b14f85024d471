/* Questions about enclosure that are hard for a simpler method, each beside an easy twin. */
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { PLAIN_SIDE = 1296, CLEARING_SIDE = 100, CLEARING_ROUNDS = 5 };

/* A walled plain with one gate, and a start that is some steps inside it. */
typedef struct Gate {
    TileGrid *grid;
    TylePoint start;
    size_t steps;
    TylePath *leak;
} Gate;

static void find_gate(void *context)
{
    const Gate *gate = context;
    require(tyle_find_leak(gate->grid, gate->start.x, gate->start.y, NULL, gate->leak) == TYLE_OK &&
                tyle_path_length(gate->leak) == gate->steps,
            "the leak does not lead to the gate");
}

static double time_gate(bool is_north, int steps)
{
    const int y = is_north ? 0 : PLAIN_SIDE - 1;
    Gate gate = {tyle_grid_create(PLAIN_SIDE, PLAIN_SIDE, NULL, NULL),
                 {PLAIN_SIDE / 2, is_north ? y + steps : y - steps},
                 (size_t)steps,
                 tyle_path_create(NULL)};
    tyle_grid_fill(gate.grid, NULL, TYLE_TILE_WALL);
    tyle_grid_fill(gate.grid, &(TyleRect){1, 1, PLAIN_SIDE - 2, PLAIN_SIDE - 2}, TYLE_TILE_FLOOR);
    tyle_grid_set(gate.grid, gate.start.x, y, TYLE_TILE_FLOOR);
    const double seconds = best_time(find_gate, &gate);
    tyle_path_destroy(gate.leak);
    tyle_grid_destroy(gate.grid);
    return seconds;
}

/* An open map with one open edge, and a keep of half its side in the middle. */
typedef struct Coast {
    TileGrid *grid;
    TyleFloodOptions options;
    TyleCells *keep, *walls;
} Coast;

static void plan_coast(void *context)
{
    const Coast *coast = context;
    require(tyle_plan_walls(coast->grid, coast->keep, &coast->options, coast->walls) == TYLE_OK &&
                tyle_cells_count(coast->walls) == (size_t)tyle_grid_width(coast->grid),
            "the plan is not one wall along the open edge");
}

static double time_coast(int side, uint32_t open_edge)
{
    const uint32_t edges =
        TYLE_SEALED_NORTH | TYLE_SEALED_EAST | TYLE_SEALED_SOUTH | TYLE_SEALED_WEST;
    Coast coast = {tyle_grid_create(side, side, NULL, NULL),
                   {.flags = edges ^ open_edge},
                   tyle_cells_create(NULL),
                   tyle_cells_create(NULL)};
    tyle_cells_add_rect(coast.keep, &(TyleRect){side / 4, side / 4, side / 2, side / 2});
    const double seconds = best_time(plan_coast, &coast);
    tyle_cells_destroy(coast.keep);
    tyle_cells_destroy(coast.walls);
    tyle_grid_destroy(coast.grid);
    return seconds;
}

/* Only the query is timed, so each round clears a new place in the maze. */
static double time_clearing(int side)
{
    TileGrid *grid = tyle_grid_create(side, side, NULL, NULL);
    tyle_generate(grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &(TyleRandom){1},
                  &(TyleGenerateOptions){.layout = TYLE_MAZE});
    TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
    TyleRegion region;
    require(tyle_regions_at(regions, 1, 1, &region) == TYLE_OK, "out of memory");
    double best = INFINITY;
    for (int round = 1; round <= CLEARING_ROUNDS; round++) {
        const int corner = 2 * CLEARING_SIDE * round;
        const uint64_t area_less_revision = region.area - tyle_grid_revision(grid);
        tyle_grid_fill(grid, &(TyleRect){corner, corner, CLEARING_SIDE, CLEARING_SIDE},
                       TYLE_TILE_FLOOR);
        const clock_t start = clock();
        tyle_regions_at(regions, 1, 1, &region);
        best = fmin(best, (double)(clock() - start) / CLOCKS_PER_SEC);
        require(region.area - tyle_grid_revision(grid) == area_less_revision,
                "the maze did not gain the cleared cells");
    }
    tyle_regions_destroy(regions);
    tyle_grid_destroy(grid);
    return best;
}

void bench_slow_enclosure(const Maps *maps)
{
    (void)maps;
    char name[64];
    print_title("A leak near the north gate of a walled plain; its twin is the south gate");
    for (int steps = 1; steps <= 100; steps *= 10) {
        snprintf(name, sizeof name, "%d from the gate", steps);
        print_slowdown(name, time_gate(true, steps), time_gate(false, steps), 5);
    }

    print_title("A wall plan for a keep of half the side, on 1012 x 1012; its twin is 320 x 320");
    static const char *const edges[] = {"north", "east", "south", "west"};
    for (int edge = 0; edge < 4; edge++) {
        snprintf(name, sizeof name, "only the %s edge open", edges[edge]);
        const uint32_t flag = TYLE_SEALED_NORTH << edge;
        print_slowdown(name, time_coast(1012, flag), time_coast(320, flag), 20);
    }

    print_title(
        "A region query after 100 x 100 cells of a maze are cleared; its twin is 1296 a side");
    print_slowdown("4096 x 4096", time_clearing(4096), time_clearing(PLAIN_SIDE), 3);
}
