/* Paths, beside libtcod's A*. Ours are checked against the published lengths or the oracle, and
 * libtcod's only to exist. */
#include "oracle/routes.h"
#include "oracle/samples.h"
#include "route_bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { CHECKED_TRIPS = 3, HUT_SIDE = 7, SLACK_PERCENT = 150 };

typedef struct Trip {
    TylePoint from, to;
    double length; /* as published, or below 0 */
    TylePoint avoided[CROWD_SIZE];
    size_t avoided_count;
    TylePathOptions options;
    TyleCells *avoid;
} Trip;

typedef struct PathRun PathRun;

typedef struct PathRow {
    const char *title;
    Required required;
    TyleMover mover;
    Ground ground;
    bool is_sealed; /* so libtcod finds no path */
    TylePathOptions options;
    void (*plan)(PathRun *run, Trip *trip);
    size_t trips;
} PathRow;

struct PathRun {
    RouteBench bench;
    const PathRow *row;
    Trip *trips;
    size_t count;
};

/* ---------------------------------------------------------------- where trips go */

/* Evenly spaced through the map's list. */
static void plan_scenario(PathRun *run, Trip *trip)
{
    const Map *map = run->bench.map;
    const Scenario *scenario =
        &map->scenarios[(size_t)(trip - run->trips) * map->scenario_count / run->count];
    trip->from = scenario->from;
    trip->to = scenario->to;
    trip->length = run->row->mover.moves == TYLE_8_WAY ? scenario->length : -1;
}

static void plan_at_random(PathRun *run, Trip *trip)
{
    trip->from = map_random_cell(run->bench.map, &run->bench.random);
    trip->to = map_random_cell(run->bench.map, &run->bench.random);
}

static void plan_chase(PathRun *run, Trip *trip)
{
    plan_at_random(run, trip);
    route_bench_gather_crowd(&run->bench, trip->to, trip->avoided);
    trip->avoided_count = CROWD_SIZE;
}

/* A cell that is 8 to 12 steps from the goal. */
static TylePoint start_close_by(RouteBench *bench, TylePoint goal)
{
    TyleCells *goals = cells_from_points(&goal, 1);
    tyle_find_distances(bench->pathfinder, goals, 12, NULL, bench->distances);
    tyle_cells_destroy(goals);
    for (int tries = 0; tries < 100000; tries++) {
        const int x = goal.x + random_between(&bench->random, -12, 12);
        const int y = goal.y + random_between(&bench->random, -12, 12);
        const double cost = tyle_distances_at(bench->distances, x, y);
        if (cost >= 8 && cost <= 12 && (abs(x - goal.x) > 1 || abs(y - goal.y) > 1)) {
            return (TylePoint){x, y};
        }
    }
    give_up("%s has too little room round (%d, %d)", bench->map->name, goal.x, goal.y);
}

static TylePoint cell_off_the_edge(RouteBench *bench, int margin)
{
    const Map *map = bench->map;
    require(map->width > 4 * margin && map->height > 4 * margin, "%s is too small", map->name);
    for (;;) {
        const TylePoint at = map_random_cell(map, &bench->random);
        if (at.x >= margin && at.y >= margin && at.x < map->width - margin &&
            at.y < map->height - margin) {
            return at;
        }
    }
}

static void plan_ringed(PathRun *run, Trip *trip)
{
    trip->to = cell_off_the_edge(&run->bench, 1);
    trip->from = start_close_by(&run->bench, trip->to);
    for (TyleDirection direction = 0; direction < 8; direction++) {
        trip->avoided[trip->avoided_count++] = (TylePoint){
            trip->to.x + tyle_direction_dx(direction), trip->to.y + tyle_direction_dy(direction)};
    }
}

/* The first trip builds a hut with a walk round it, and all start on that walk. */
static void plan_doorway(PathRun *run, Trip *trip)
{
    RouteBench *bench = &run->bench;
    const int half = HUT_SIDE / 2;
    const TylePoint goal = trip == run->trips ? cell_off_the_edge(bench, half + 1) : run->trips->to;
    const TyleTile rings[] = {TYLE_TILE_FLOOR, TYLE_TILE_WALL, TYLE_TILE_FLOOR};
    for (int i = 0; i < 3; i++) {
        const int radius = half + 1 - i;
        route_bench_fill(
            bench, (TyleRect){goal.x - radius, goal.y - radius, 2 * radius + 1, 2 * radius + 1},
            rings[i]);
    }
    route_bench_fill(bench, (TyleRect){goal.x + half, goal.y, 1, 1}, TYLE_TILE_FLOOR);
    trip->avoided[trip->avoided_count++] = (TylePoint){goal.x + half, goal.y};
    trip->to = goal;
    trip->from = (TylePoint){goal.x + random_between(&bench->random, -half, half),
                             goal.y + (random_chance(&bench->random, 50) ? half + 1 : -half - 1)};
}

/* ---------------------------------------------------------------- taking them */

static TyleStatus find_ours(const PathRun *run, const Trip *trip)
{
    return tyle_find_path(run->bench.pathfinder, trip->from.x, trip->from.y, trip->to.x, trip->to.y,
                          &trip->options, run->bench.path);
}

static bool find_peers(PathRun *run, const Trip *trip)
{
    route_bench_tell_peer(&run->bench, trip->avoided, trip->avoided_count, true);
    const bool found =
        TCOD_path_compute(run->bench.peer_path, trip->from.x, trip->from.y, trip->to.x, trip->to.y);
    route_bench_tell_peer(&run->bench, trip->avoided, trip->avoided_count, false);
    return found;
}

static void paths_ours(void *context)
{
    const PathRun *run = context;
    for (size_t i = 0; i < run->count; i++) {
        find_ours(run, &run->trips[i]);
    }
}

static void paths_peer(void *context)
{
    PathRun *run = context;
    for (size_t i = 0; i < run->count; i++) {
        find_peers(run, &run->trips[i]);
    }
}

static const char *fault_in_trip(PathRun *run, const Trip *trip)
{
    const RouteBench *bench = &run->bench;
    const TyleStatus status = find_ours(run, trip);
    if (trip->length >= 0 && fabs(tyle_path_cost(bench->path) - trip->length) > 0.01) {
        return "the length is not the published one";
    }
    if (status != TYLE_OK && !run->row->is_sealed) {
        return "no path was found";
    }
    if (trip - run->trips >= CHECKED_TRIPS) {
        return NULL;
    }
    if (find_peers(run, trip) == run->row->is_sealed) {
        return "libtcod does not agree on whether there is a path";
    }
    return fault_in_path(bench->grid, &bench->mover, trip->from, trip->to, &trip->options, status,
                         bench->path);
}

static void open_path_run(PathRun *run, const Map *map, const PathRow *row)
{
    *run =
        (PathRun){.row = row,
                  .count = row->plan == plan_scenario ? row->trips : query_count(map, row->trips)};
    route_bench_open(&run->bench, map, row->ground, &row->mover);
    run->bench.avoid_cost = row->options.avoid_cost;
    run->trips = allocate(run->count, sizeof *run->trips);
    for (Trip *trip = run->trips; trip < run->trips + run->count; trip++) {
        *trip = (Trip){.length = -1, .options = row->options};
        row->plan(run, trip);
        trip->avoid =
            trip->avoided_count > 0 ? cells_from_points(trip->avoided, trip->avoided_count) : NULL;
        trip->options.avoid = trip->avoid;
        const char *fault = fault_in_trip(run, trip);
        require(!fault, "%s, (%d, %d) to (%d, %d): %s", map->name, trip->from.x, trip->from.y,
                trip->to.x, trip->to.y, fault);
    }
}

static void close_path_run(PathRun *run)
{
    for (size_t i = 0; i < run->count; i++) {
        tyle_cells_destroy(run->trips[i].avoid);
    }
    free(run->trips);
    route_bench_close(&run->bench);
}

static Times time_paths(const Map *map, const void *context)
{
    const PathRow *row = context;
    PathRun run;
    open_path_run(&run, map, row);
    /* With no rules to follow, libtcod is quickest on a map of its own, where it cuts corners. */
    TCOD_Map *peer_map = tcod_map_of(map->grid);
    if (row->plan == plan_scenario) {
        TCOD_path_delete(run.bench.peer_path);
        run.bench.peer_path =
            TCOD_path_new_using_map(peer_map, row->mover.moves == TYLE_4_WAY ? 0 : 1.41421356F);
    }
    const Times times = per_item(race(paths_ours, paths_peer, &run), run.count);
    close_path_run(&run);
    TCOD_map_delete(peer_map);
    return times;
}

#define CHASING (TYLE_PATH_ADJACENT | TYLE_PATH_NEAREST)

static const PathRow PLAIN_ROWS[] = {
    {"Paths, 8-way", {25, 1.5, 0, 12, 6}, WALKER, .plan = plan_scenario, .trips = 100},
    {"Paths, 4-way", {0, 1, 0, 11, 3.5}, {.moves = TYLE_4_WAY}, .plan = plan_scenario, .trips = 25},
};

static const PathRow GAME_ROWS[] = {
    {"Paths for a king", {10, 1.1, 13, 6, 2}, KING, .plan = plan_at_random, .trips = 16},
    {"Paths that cut corners",
     {24, 5, 21, 13, 4.5},
     {.moves = TYLE_8_WAY_CUT},
     .plan = plan_at_random,
     .trips = 16},
    {"Paths over mixed costs",
     {12, 4, 11, 6.5, 3},
     WALKER,
     MIXED_GROUND,
     .plan = plan_at_random,
     .trips = 16},
    {"Paths over roads",
     {4.2, 2.6, 6.5, 5, 2.4},
     WALKER,
     ROADS,
     .plan = plan_at_random,
     .trips = 16},
    {"Paths over roads with slack",
     {4.2, 2.6, 6.5, 20, 4},
     WALKER,
     ROADS,
     .options = {.slack_percent = SLACK_PERCENT},
     .plan = plan_at_random,
     .trips = 16},
    {"Paths with one dear cell",
     {45, 4, 21, 15, 6},
     WALKER,
     ONE_DEAR_CELL,
     .plan = plan_at_random,
     .trips = 16},
    {"Paths in a chase",
     {12, 3.5, 3.5, 7, 3.4},
     WALKER,
     EVEN_GROUND,
     .options = {.flags = CHASING, .avoid_cost = CROWD_COST},
     .plan = plan_chase,
     .trips = 16},
    {"Paths to a ringed quarry",
     {280, 60, 100, 280, 10},
     WALKER,
     EVEN_GROUND,
     .options = {.flags = CHASING},
     .plan = plan_ringed,
     .trips = 8,
     .is_sealed = true},
    {"Paths through a blocked doorway",
     {280, 60, 200, 5000, 400},
     WALKER,
     .plan = plan_doorway,
     .trips = 2,
     .is_sealed = true},
    {"Paths for a digger",
     {12, 3.5, 6, 5, 1.9},
     DIGGER,
     HARD_WALLS,
     .plan = plan_at_random,
     .trips = 16},
    {"Paths on a budget",
     {65, 5, 17, 13, 5},
     WALKER,
     EVEN_GROUND,
     .options = {.budget = UINT32_MAX},
     .plan = plan_at_random,
     .trips = 16},
};

static void run_rows(const Maps *maps, const PathRow *rows, size_t count)
{
    for (const PathRow *row = rows; row < rows + count; row++) {
        score_large_and_small(maps, row->title, "libtcod A*", row->required, time_paths, row);
    }
}

void bench_paths(const Maps *maps)
{
    run_rows(maps, PLAIN_ROWS, sizeof PLAIN_ROWS / sizeof *PLAIN_ROWS);
}

void bench_movers(const Maps *maps)
{
    run_rows(maps, GAME_ROWS, sizeof GAME_ROWS / sizeof *GAME_ROWS);
}
