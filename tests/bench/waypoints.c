/* Straightening: how its time grows with the length of the path. */
#include "bench.h"

#include <math.h>
#include <time.h>

enum { SHORT_PATH = 1000, LONG_PATH = 10 * SHORT_PATH, ROUNDS = 3, BATCH = 10 };

/* From the top left cell to `goal`. */
typedef struct Trip {
    TileGrid *grid;
    TylePoint goal;
} Trip;

static Trip walled_trip(int width, int height, TylePoint goal)
{
    const Trip trip = {tyle_grid_create(width, height, NULL, NULL), goal};
    require(tyle_grid_fill(trip.grid, NULL, TYLE_TILE_WALL) == TYLE_OK, "no memory for a map");
    return trip;
}

static void carve(const Trip *trip, TyleRect rect)
{
    tyle_grid_fill(trip->grid, &rect, TYLE_TILE_FLOOR);
}

static Trip over_open_ground(int length)
{
    const Trip trip = walled_trip(length, length / 20, (TylePoint){length - 1, length / 20 - 1});
    carve(&trip, (TyleRect){0, 0, length, length / 20});
    return trip;
}

/* Ten runs, each three cells wide, which grow with the path. */
static Trip along_long_bends(int length)
{
    const int width = length / 10;
    const Trip trip = walled_trip(width, 39, (TylePoint){0, 38});
    for (int run = 0; run < 10; run++) {
        carve(&trip, (TyleRect){0, 4 * run, width, 3});
        carve(&trip, (TyleRect){run % 2 == 0 ? width - 3 : 0, 4 * run, 3, 4});
    }
    return trip;
}

/* Runs of ten cells, whose number grows with the path. */
static Trip along_short_bends(int length)
{
    const int runs = length / 12;
    const Trip trip = walled_trip(11, 2 * runs, (TylePoint){0, 2 * runs - 2});
    for (int run = 0; run < runs; run++) {
        carve(&trip, (TyleRect){0, 2 * run, 11, 1});
        carve(&trip, (TyleRect){run % 2 == 0 ? 10 : 0, 2 * run, 1, 2});
    }
    return trip;
}

/* Just what one long leg touches, so that most shorter legs fail. */
static Trip along_a_tight_slope(int length)
{
    enum { RUN = 7 };
    const int rows = length / RUN;
    const Trip trip = walled_trip(RUN * rows + 1, rows + 1, (TylePoint){RUN * rows, rows});
    for (int y = 0; y <= rows; y++) {
        carve(&trip, (TyleRect){RUN * (y - 1), y, 2 * RUN + 1, 1});
    }
    return trip;
}

/* A path can be straightened only once, so each round finds a batch before the clock starts. */
static double time_round(TylePathfinder *pathfinder, TylePoint goal, TylePath *const *paths)
{
    for (int i = 0; i < BATCH; i++) {
        require(tyle_find_path(pathfinder, 0, 0, goal.x, goal.y, NULL, paths[i]) == TYLE_OK,
                "there is no path to straighten");
    }
    const size_t steps = tyle_path_length(paths[0]);
    const clock_t start = clock();
    for (int i = 0; i < BATCH; i++) {
        tyle_straighten_path(pathfinder, 0, 0, NULL, paths[i]);
    }
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    const size_t legs = tyle_path_length(paths[0]);
    require(legs < steps / 4 && tyle_check_path(pathfinder, 0, 0, tyle_path_points(paths[0]), legs,
                                                NULL) == TYLE_OK,
            "a path was not straightened");
    return seconds / BATCH;
}

static double time_straightening(Trip trip)
{
    TylePathfinder *pathfinder =
        tyle_pathfinder_create(trip.grid, &(TyleMover){.moves = TYLE_8_WAY}, NULL);
    TylePath *paths[BATCH];
    for (int i = 0; i < BATCH; i++) {
        paths[i] = tyle_path_create(NULL);
    }
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        best = fmin(best, time_round(pathfinder, trip.goal, paths));
    }
    for (int i = 0; i < BATCH; i++) {
        tyle_path_destroy(paths[i]);
    }
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(trip.grid);
    return best;
}

void bench_waypoints(const Maps *maps)
{
    (void)maps;
    static const struct {
        const char *name;
        Trip (*trip)(int length);
    } grounds[] = {{"Open ground", over_open_ground},
                   {"A corridor with ten long bends", along_long_bends},
                   {"A corridor with many short bends", along_short_bends},
                   {"A tight, sloping corridor", along_a_tight_slope}};
    print_title("Straightening a path of about 10,000 steps, beside one of 1,000");
    for (size_t i = 0; i < sizeof grounds / sizeof *grounds; i++) {
        print_slowdown(grounds[i].name, time_straightening(grounds[i].trip(LONG_PATH)),
                       time_straightening(grounds[i].trip(SHORT_PATH)), 30);
    }
}
