/* New pathfinders: what making one costs, how slow its first path is, and how large it grows. */
#include "oracle/ledger.h"
#include "oracle/samples.h"
#include "route_bench.h"

#include <math.h>
#include <stdio.h>

enum { TRIPS = 8, ROUNDS = 3, HUGE_SIDE = 4096, CORNER_SIDE = 100 };

typedef struct FirstPaths {
    RouteBench bench;
    TylePoint from[TRIPS], to[TRIPS];
} FirstPaths;

static double time_first_path(const RouteBench *bench, TylePoint from, TylePoint to)
{
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        TylePathfinder *pathfinder = tyle_pathfinder_create(bench->grid, &bench->mover, NULL);
        const double start = seconds_now();
        const TyleStatus status =
            tyle_find_path(pathfinder, from.x, from.y, to.x, to.y, NULL, bench->path);
        best = fmin(best, seconds_now() - start);
        require(status == TYLE_OK, "%s: no path was found", bench->map->name);
        tyle_pathfinder_destroy(pathfinder);
    }
    return best;
}

static void paths_peer(void *context)
{
    const FirstPaths *paths = context;
    for (int i = 0; i < TRIPS; i++) {
        TCOD_path_compute(paths->bench.peer_path, paths->from[i].x, paths->from[i].y,
                          paths->to[i].x, paths->to[i].y);
    }
}

static Times time_first_paths(const Map *map, const void *ground)
{
    FirstPaths paths;
    route_bench_open(&paths.bench, map, *(const Ground *)ground, &(TyleMover)WALKER);
    Times times = {0, 0};
    for (int i = 0; i < TRIPS; i++) {
        paths.from[i] = map_random_cell(map, &paths.bench.random);
        paths.to[i] = map_random_cell(map, &paths.bench.random);
        times.ours += time_first_path(&paths.bench, paths.from[i], paths.to[i]);
    }
    times.peer = best_time(paths_peer, &paths);
    route_bench_close(&paths.bench);
    return per_item(times, TRIPS);
}

static void make_pathfinder(void *grid)
{
    tyle_pathfinder_destroy(tyle_pathfinder_create(grid, &(TyleMover)WALKER, NULL));
}

/* The map lies in the corner of a grid of walls, which has only the stock tiles. */
static void print_pathfinder_size(const char *name, const Map *map, int width, int height)
{
    Ledger ledger;
    const TyleGridOptions options = {.fill = TYLE_TILE_WALL, .allocator = ledger_open(&ledger)};
    TileGrid *grid = tyle_grid_create(width, height, &options, NULL);
    tyle_grid_paint(grid, map->area, TYLE_TILE_FLOOR);
    const double area = (double)width * height;
    const size_t before = ledger.bytes;
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, &(TyleMover)WALKER, NULL);
    const size_t when_new = ledger.bytes - before;
    TylePath *path = tyle_path_create(NULL);
    TyleRandom random = {1};
    for (int i = 0; i < 100; i++) {
        const TylePoint from = map_random_cell(map, &random);
        const TylePoint to = map_random_cell(map, &random);
        require(tyle_find_path(pathfinder, from.x, from.y, to.x, to.y, NULL, path) == TYLE_OK,
                "%s: no path was found", name);
    }
    char remark[100];
    snprintf(remark, sizeof remark, "%.1f bytes a cell, and %.1f after 100 paths",
             (double)when_new / area, (double)(ledger.bytes - before) / area);
    print_time(name, best_time(make_pathfinder, grid), remark);
    tyle_path_destroy(path);
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(grid);
}

void bench_cold_routes(const Maps *maps)
{
    const Required none = {0};
    score_large_and_small(maps, "A new pathfinder's first path", "libtcod A*", none,
                          time_first_paths, &(Ground){EVEN_GROUND});
    score_large_and_small(maps, "The same over mixed costs", "libtcod A*", none, time_first_paths,
                          &(Ground){MIXED_GROUND});
    print_title("Making a pathfinder");
    for (const Map *map = maps->items; map < maps->items + maps->count; map++) {
        print_pathfinder_size(map->name, map, map->width, map->height);
    }
    Map corner = map_generate(TYLE_CAVES, CORNER_SIDE, CORNER_SIDE, 0);
    print_pathfinder_size("4096x4096, used in one corner", &corner, HUGE_SIDE, HUGE_SIDE);
    map_release(&corner);
}
