/* A flow's update after one cell is toggled, beside libtcod's Dijkstra over the whole map. */
#include "oracle/routes.h"
#include "oracle/samples.h"
#include "route_bench.h"

#include <math.h>
#include <stdio.h>

enum { TOGGLED_CELLS = 48, FEWEST_ROUNDS = 5 };

typedef struct FlowRow {
    const char *title;
    Required required;
    TyleMover mover;
    Ground ground;
    bool on_routes; /* else anywhere in the largest area */
} FlowRow;

typedef struct FlowRun {
    RouteBench bench;
    TyleTile wall;
    TylePoint goal;
    TyleCells *goals;
    TyleFlow *flow;
    TylePoint cells[TOGGLED_CELLS];
} FlowRun;

static void update(const FlowRun *run)
{
    require(tyle_flow_update(run->flow, run->goals, INFINITY, NULL) == TYLE_OK, "out of memory");
}

static void open_flow_run(FlowRun *run, const Map *map, const FlowRow *row)
{
    route_bench_open(&run->bench, map, row->ground, &row->mover);
    run->wall = row->ground == HARD_WALLS ? TILE_ROCK : TYLE_TILE_WALL;
    run->goal = map_random_cell(map, &run->bench.random);
    run->goals = cells_from_points(&run->goal, 1);
    run->flow = tyle_flow_create(run->bench.grid, &row->mover, NULL);
    update(run);
}

static void check_flow(const FlowRun *run)
{
    const char *fault = fault_in_distances(run->bench.grid, &run->bench.mover, run->goals, INFINITY,
                                           NULL, TYLE_OK, tyle_flow_distances(run->flow));
    require(!fault, "%s: %s", run->bench.map->name, fault);
}

static void close_flow_run(FlowRun *run)
{
    tyle_flow_destroy(run->flow);
    tyle_cells_destroy(run->goals);
    route_bench_close(&run->bench);
}

/* Any cell of the path to the goal from a random one. */
static TylePoint cell_on_a_route(FlowRun *run)
{
    RouteBench *bench = &run->bench;
    const TylePoint from = map_random_cell(bench->map, &bench->random);
    tyle_find_path(bench->pathfinder, from.x, from.y, run->goal.x, run->goal.y, NULL, bench->path);
    const uint32_t length = (uint32_t)tyle_path_length(bench->path);
    return length > 1 ? tyle_path_points(bench->path)[tyle_random_below(&bench->random, length - 1)]
                      : from;
}

/* Turns a wall into floor or anything else into a wall, and returns what was there. */
static TyleTile toggle(const FlowRun *run, TylePoint at)
{
    const TyleTile tile = tyle_grid_get(run->bench.grid, at.x, at.y);
    tyle_grid_set(run->bench.grid, at.x, at.y, tile == run->wall ? TYLE_TILE_FLOOR : run->wall);
    return tile;
}

static void toggle_and_restore(void *context)
{
    const FlowRun *run = context;
    for (const TylePoint *at = run->cells; at < run->cells + TOGGLED_CELLS; at++) {
        const TyleTile tile = toggle(run, *at);
        update(run);
        tyle_grid_set(run->bench.grid, at->x, at->y, tile);
        update(run);
    }
}

static void spread_peer(void *context)
{
    const FlowRun *run = context;
    TCOD_dijkstra_compute(run->bench.peer_field, run->goal.x, run->goal.y);
}

static Times time_updates(const Map *map, const void *context)
{
    const FlowRow *row = context;
    FlowRun run;
    open_flow_run(&run, map, row);
    for (int i = 0; i < TOGGLED_CELLS; i++) {
        run.cells[i] =
            row->on_routes ? cell_on_a_route(&run) : random_cell(&run.bench.random, map->grid);
    }
    Times times = race(toggle_and_restore, spread_peer, &run);
    times.ours /= 2 * TOGGLED_CELLS;
    toggle(&run, run.cells[0]);
    update(&run);
    check_flow(&run);
    close_flow_run(&run);
    return times;
}

/* ---------------------------------------------------------------- the slowest update */

static double time_one_update(const FlowRun *run)
{
    const double start = seconds_now();
    update(run);
    return seconds_now() - start;
}

static void put_goal(const FlowRun *run, TylePoint at)
{
    tyle_cells_clear(run->goals);
    tyle_cells_add(run->goals, at.x, at.y);
}

/* The slowest of four updates: after a cell is toggled and restored, and after the goal goes there
 * and back. */
static double slowest_update_at(const FlowRun *run, TylePoint at)
{
    double best[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
    for (size_t round = 0; round < query_count(run->bench.map, FEWEST_ROUNDS); round++) {
        const TyleTile tile = toggle(run, at);
        best[0] = fmin(best[0], time_one_update(run));
        tyle_grid_set(run->bench.grid, at.x, at.y, tile);
        best[1] = fmin(best[1], time_one_update(run));
        put_goal(run, at);
        best[2] = fmin(best[2], time_one_update(run));
        put_goal(run, run->goal);
        best[3] = fmin(best[3], time_one_update(run));
    }
    return fmax(fmax(best[0], best[1]), fmax(best[2], best[3]));
}

static void find_afresh(void *context)
{
    const FlowRun *run = context;
    tyle_find_distances(run->bench.pathfinder, run->goals, INFINITY, NULL, run->bench.distances);
}

static void compare_slowest_update(const Map *map, const FlowRow *row)
{
    FlowRun run;
    open_flow_run(&run, map, row);
    double slowest = 0;
    for (TyleDirection direction = TYLE_NORTH; direction <= TYLE_WEST; direction += 2) {
        const TylePoint at = {run.goal.x + tyle_direction_dx(direction),
                              run.goal.y + tyle_direction_dy(direction)};
        slowest = fmax(slowest, slowest_update_at(&run, at));
    }
    char name[100];
    snprintf(name, sizeof name, "%s, %s", map->name,
             row->mover.dig_cost > 0 ? "digger" : "mixed costs");
    print_slowdown(name, slowest, best_time(find_afresh, &run), 2.5);
    close_flow_run(&run);
}

void bench_flows(const Maps *maps)
{
    static const FlowRow rows[] = {
        {"A flow over mixed costs, any cell", {140, 40, 55, 140, 14}, WALKER, MIXED_GROUND, false},
        {"A flow for a digger, any cell", {210, 60, 100, 210, 30}, DIGGER, HARD_WALLS, false},
        {"A flow over mixed costs, a cell on a route",
         {20, 5, 12, 12, 5},
         WALKER,
         MIXED_GROUND,
         true},
        {"A flow for a digger, a cell on a route", {55, 10, 9, 20, 4}, DIGGER, HARD_WALLS, true},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        score_large_and_small(maps, rows[i].title, "libtcod Dijkstra", rows[i].required,
                              time_updates, &rows[i]);
    }
    print_title("A flow's slowest update, at its goal, with fresh distances as its twin");
    for (size_t i = 0; i < maps->count; i++) {
        compare_slowest_update(&maps->items[i], &rows[0]);
        compare_slowest_update(&maps->items[i], &rows[1]);
    }
}
