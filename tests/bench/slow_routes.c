/* Cases of routes that could be slow, each beside an easy twin. */
#include "route_bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* ---------------------------------------------------------------- two cells far apart */

enum { WIDE_SIDE = 2048, BITMAP_WORDS = WIDE_SIDE * WIDE_SIDE / 64 };

typedef struct TwoCells {
    TylePathfinder *pathfinder;
    TyleDistances *distances;
    TyleCells *far, *near;
    void (*ask)(const struct TwoCells *two, const TyleCells *cells);
    uint64_t bitmap[BITMAP_WORDS];
    uint64_t any_bits;
} TwoCells;

static void check_routes(const TwoCells *two, const TyleCells *cells)
{
    require(tyle_check_routes(two->pathfinder, 100, 100, &(TylePoint){0, 0}, 1, cells, cells) ==
                TYLE_OK,
            "a route is cut");
}

static void find_distances(const TwoCells *two, const TyleCells *cells)
{
    tyle_find_distances(two->pathfinder, cells, 10, NULL, two->distances);
    require(tyle_distances_at(two->distances, 20, 10) == 10, "a distance is wrong");
}

static void ask_about_far_cells(void *context)
{
    const TwoCells *two = context;
    two->ask(two, two->far);
}

static void ask_about_near_cells(void *context)
{
    TwoCells *two = context;
    two->ask(two, two->near);
    uint64_t any_bits = 0;
    for (size_t i = 0; i < BITMAP_WORDS; i++) {
        any_bits |= two->bitmap[i];
    }
    two->any_bits = any_bits;
}

static void compare_far_and_near(TwoCells *two, const char *cells)
{
    for (int i = 0; i < 2; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s, %s", i == 0 ? "checking routes" : "distances", cells);
        two->ask = i == 0 ? check_routes : find_distances;
        const Times times = race(ask_about_far_cells, ask_about_near_cells, two);
        print_slowdown(name, times.ours, times.peer, 6);
    }
}

static void compare_two_cells(void)
{
    const TylePoint far[] = {{10, 10}, {WIDE_SIDE - 10, WIDE_SIDE - 10}};
    const TylePoint near[] = {{10, 10}, {40, 40}};
    TileGrid *grid = tyle_grid_create(WIDE_SIDE, WIDE_SIDE, NULL, NULL);
    TwoCells *two = allocate(1, sizeof *two);
    two->pathfinder = tyle_pathfinder_create(grid, &(TyleMover)WALKER, NULL);
    two->distances = tyle_distances_create(NULL);
    two->far = cells_from_points(far, 2);
    two->near = cells_from_points(near, 2);
    compare_far_and_near(two, "two far cells");
    tyle_cells_remove(two->far, far[1].x, far[1].y);
    tyle_cells_remove(two->near, near[1].x, near[1].y);
    compare_far_and_near(two, "one of them removed");
    tyle_cells_destroy(two->far);
    tyle_cells_destroy(two->near);
    tyle_distances_destroy(two->distances);
    tyle_pathfinder_destroy(two->pathfinder);
    free(two);
    tyle_grid_destroy(grid);
}

/* ---------------------------------------------------------------- many dents */

enum { HUGE_SIDE = 4096, ROCK_GAP = 8, ROUNDS = 5 };

/* A plain with a hard rock at every eighth cell of every eighth row. */
static TileGrid *rocky_plain(void)
{
    const TyleTileInfo rock = {.flags = TYLE_SOLID | TYLE_BREAKABLE, .hardness = 1000};
    TyleTileset *tileset = tyle_tileset_create(NULL);
    tyle_tileset_define(tileset, TYLE_TILE_WALL, &rock);
    TileGrid *grid =
        tyle_grid_create(HUGE_SIDE, HUGE_SIDE, &(TyleGridOptions){.tileset = tileset}, NULL);
    tyle_tileset_destroy(tileset);
    for (int y = 0; y < HUGE_SIDE; y += ROCK_GAP) {
        for (int x = 0; x < HUGE_SIDE; x += ROCK_GAP) {
            tyle_grid_set(grid, x, y, TYLE_TILE_WALL);
        }
    }
    return grid;
}

static double time_path_after_dents(TileGrid *grid, TylePathfinder *pathfinder, int dents)
{
    TyleRandom random = {(uint64_t)dents};
    TylePath *path = tyle_path_create(NULL);
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < dents; i++) {
            const int x = (int)tyle_random_below(&random, HUGE_SIDE / ROCK_GAP) * ROCK_GAP;
            const int y = (int)tyle_random_below(&random, HUGE_SIDE / ROCK_GAP) * ROCK_GAP;
            require(tyle_break_at(grid, x, y, 1, NULL) == TYLE_DAMAGED, "a rock is not dented");
        }
        const double start = seconds_now();
        require(tyle_find_path(pathfinder, 2, 8, 12, 8, NULL, path) == TYLE_OK,
                "no path was found");
        best = fmin(best, seconds_now() - start);
    }
    tyle_path_destroy(path);
    return best;
}

static void compare_dents(TileGrid *grid, const char *who, const TyleMover *mover)
{
    static const struct {
        int dents;
        double at_most;
    } cases[] = {{4097, 3}, {40960, 30}};
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, mover, NULL);
    const double easy = time_path_after_dents(grid, pathfinder, 4096);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s path after %d dents", who, cases[i].dents);
        print_slowdown(name, time_path_after_dents(grid, pathfinder, cases[i].dents), easy,
                       cases[i].at_most);
    }
    tyle_pathfinder_destroy(pathfinder);
}

void bench_slow_routes(const Maps *maps)
{
    (void)maps;
    print_title("Hard cases of routes");
    compare_two_cells();
    TileGrid *grid = rocky_plain();
    compare_dents(grid, "a digger's", &(TyleMover)DIGGER);
    compare_dents(grid, "a large body's", &(TyleMover){.moves = TYLE_8_WAY, .footprint = 3});
    tyle_grid_destroy(grid);
}
