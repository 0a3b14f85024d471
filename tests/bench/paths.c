/* Paths and distances, beside libtcod's A* and Dijkstra. libtcod cuts corners, so its 8-way paths
 * are only checked to exist; ours are checked against the published lengths or the oracle. */
#include "oracle/routes.h"
#include "oracle/samples.h"
#include "tcod.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_PATHS = 100,
    FEWER_PATHS = 25, /* for the rows that have no published lengths */
    FIELDS = 4,
    PATCH_SIDE = 6
};

static const float ROOT_TWO = 1.41421356F;

typedef struct Course {
    const Map *map;
    TileGrid *grid;
    TyleMover mover;
    size_t count;

    TylePathfinder *pathfinder;
    TylePath *path;
    TyleCells *goal;
    TyleDistances *distances;

    TCOD_Map *peer_map;
    float *peer_costs; /* by cell; 0 for a wall */
    TCOD_path_t peer_path;
    TCOD_dijkstra_t peer_field;
} Course;

/* Evenly spaced through the map's list. */
static const Scenario *scenario_of(const Course *course, size_t i)
{
    return &course->map->scenarios[i * course->map->scenario_count / course->count];
}

/* The map with patches of rubble and mud, costing 2 and 5, on about a third of its floor. */
static TileGrid *with_mixed_costs(const Map *map)
{
    static const TyleTile grounds[] = {TILE_RUBBLE,     TILE_MUD,        TYLE_TILE_FLOOR,
                                       TYLE_TILE_FLOOR, TYLE_TILE_FLOOR, TYLE_TILE_FLOOR};
    TileGrid *grid = sample_grid(map->width, map->height, NULL);
    TyleRandom random = {1};
    for (int y = 0; y < map->height; y += PATCH_SIDE) {
        for (int x = 0; x < map->width; x += PATCH_SIDE) {
            tyle_grid_fill(grid, &(TyleRect){x, y, PATCH_SIDE, PATCH_SIDE},
                           grounds[random_between(&random, 0, 5)]);
        }
    }
    TyleCells *walls = tyle_cells_create(NULL);
    require(tyle_grid_find_flags(map->grid, TYLE_SOLID, walls) == TYLE_OK, "out of memory");
    tyle_grid_paint(grid, walls, TYLE_TILE_WALL);
    tyle_cells_destroy(walls);
    return grid;
}

static float *costs_of(const TileGrid *grid, int width, int height)
{
    float *costs = allocate((size_t)width * (size_t)height, sizeof *costs);
    for (int i = 0; i < width * height; i++) {
        TyleTileInfo info;
        tyle_tileset_get(tyle_grid_tileset(grid), tyle_grid_get(grid, i % width, i / width), &info);
        costs[i] = (info.flags & TYLE_SOLID) != 0 ? 0 : fmaxf(info.cost, 1);
    }
    return costs;
}

static float peer_step_cost(int x, int y, int to_x, int to_y, void *context)
{
    (void)x;
    (void)y;
    const Course *course = context;
    return course->peer_costs[to_y * course->map->width + to_x];
}

typedef struct Event {
    const char *title;
    TyleMoves moves;
    bool mixed_costs, fields;
    size_t most;
    double required_mean, required_worst;
} Event;

static void open_course(Course *course, const Map *map, const Event *event)
{
    *course = (Course){
        .map = map,
        .grid = event->mixed_costs ? with_mixed_costs(map) : tyle_grid_clone(map->grid),
        .mover = {.moves = event->moves},
        .count = map->scenario_count < event->most ? map->scenario_count : event->most,
        .path = tyle_path_create(NULL),
        .goal = tyle_cells_create(NULL),
        .distances = tyle_distances_create(NULL),
        .peer_map = tcod_map_of(map->grid),
    };
    course->pathfinder = tyle_pathfinder_create(course->grid, &course->mover, NULL);
    require(course->pathfinder, "out of memory");
    const float diagonal = event->moves == TYLE_4_WAY ? 0 : ROOT_TWO;
    if (event->mixed_costs) {
        course->peer_costs = costs_of(course->grid, map->width, map->height);
        course->peer_path =
            TCOD_path_new_using_function(map->width, map->height, peer_step_cost, course, diagonal);
        course->peer_field = TCOD_dijkstra_new_using_function(map->width, map->height,
                                                              peer_step_cost, course, diagonal);
    } else {
        course->peer_path = TCOD_path_new_using_map(course->peer_map, diagonal);
        course->peer_field = TCOD_dijkstra_new(course->peer_map, diagonal);
    }
}

static void close_course(Course *course)
{
    TCOD_dijkstra_delete(course->peer_field);
    TCOD_path_delete(course->peer_path);
    free(course->peer_costs);
    TCOD_map_delete(course->peer_map);
    tyle_distances_destroy(course->distances);
    tyle_cells_destroy(course->goal);
    tyle_path_destroy(course->path);
    tyle_pathfinder_destroy(course->pathfinder);
    tyle_grid_destroy(course->grid);
}

static TyleStatus find_ours(const Course *course, const Scenario *scenario)
{
    return tyle_find_path(course->pathfinder, scenario->from.x, scenario->from.y, scenario->to.x,
                          scenario->to.y, NULL, course->path);
}

static bool find_peers(const Course *course, const Scenario *scenario)
{
    return TCOD_path_compute(course->peer_path, scenario->from.x, scenario->from.y, scenario->to.x,
                             scenario->to.y);
}

static TyleStatus spread_ours(const Course *course, TylePoint goal)
{
    tyle_cells_clear(course->goal);
    tyle_cells_add(course->goal, goal.x, goal.y);
    return tyle_find_distances(course->pathfinder, course->goal, INFINITY, NULL, course->distances);
}

static void paths_ours(void *context)
{
    const Course *course = context;
    for (size_t i = 0; i < course->count; i++) {
        find_ours(course, scenario_of(course, i));
    }
}

static void paths_peer(void *context)
{
    const Course *course = context;
    for (size_t i = 0; i < course->count; i++) {
        find_peers(course, scenario_of(course, i));
    }
}

static void fields_ours(void *context)
{
    const Course *course = context;
    for (size_t i = 0; i < course->count; i++) {
        spread_ours(course, scenario_of(course, i)->to);
    }
}

static void fields_peer(void *context)
{
    const Course *course = context;
    for (size_t i = 0; i < course->count; i++) {
        const TylePoint goal = scenario_of(course, i)->to;
        TCOD_dijkstra_compute(course->peer_field, goal.x, goal.y);
    }
}

static const char *fault_in_route(const Course *course, const Scenario *scenario)
{
    const TyleStatus status = find_ours(course, scenario);
    if (status != TYLE_OK || !find_peers(course, scenario)) {
        return "no path was found";
    }
    if (scenario->length >= 0 && course->mover.moves == TYLE_8_WAY && !course->peer_costs) {
        return fabs(tyle_path_cost(course->path) - scenario->length) <= 0.01
                   ? NULL
                   : "the length is not the published one";
    }
    return fault_in_path(course->grid, &course->mover, scenario->from, scenario->to, NULL, status,
                         course->path);
}

static const char *fault_in_field(const Course *course, const Scenario *scenario)
{
    const TyleStatus status = spread_ours(course, scenario->to);
    TCOD_dijkstra_compute(course->peer_field, scenario->to.x, scenario->to.y);
    if (TCOD_dijkstra_get_distance(course->peer_field, scenario->from.x, scenario->from.y) < 0) {
        return "libtcod's field does not reach the start";
    }
    return fault_in_distances(course->grid, &course->mover, course->goal, INFINITY, NULL, status,
                              course->distances);
}

static void run_event(const Maps *maps, const Event *event)
{
    Score score = score_open(event->title, event->fields ? "libtcod Dijkstra" : "libtcod A*");
    for (size_t m = 0; m < maps->count; m++) {
        Course course;
        open_course(&course, &maps->items[m], event);
        for (size_t i = 0; i < course.count; i++) {
            const Scenario *scenario = scenario_of(&course, i);
            const char *fault =
                (event->fields ? fault_in_field : fault_in_route)(&course, scenario);
            require(!fault, "%s, (%d, %d) to (%d, %d): %s", course.map->name, scenario->from.x,
                    scenario->from.y, scenario->to.x, scenario->to.y, fault);
        }
        const Times times = event->fields ? race(fields_ours, fields_peer, &course)
                                          : race(paths_ours, paths_peer, &course);
        score_case(&score, course.map->name, per_item(times, course.count));
        close_course(&course);
    }
    score_close(&score, event->required_mean, event->required_worst);
}

void bench_paths(const Maps *maps)
{
    static const Event events[] = {
        {"Paths, 8-way", TYLE_8_WAY, false, false, MOST_PATHS, 25, 1.5},
        {"Paths, 4-way", TYLE_4_WAY, false, false, FEWER_PATHS, 0, 1},
        {"Paths over mixed costs, 8-way", TYLE_8_WAY, true, false, FEWER_PATHS, 0, 1},
    };
    for (size_t i = 0; i < sizeof events / sizeof *events; i++) {
        run_event(maps, &events[i]);
    }
}

void bench_distances(const Maps *maps)
{
    static const Event events[] = {
        {"Distances over the whole map, 8-way", TYLE_8_WAY, false, true, FIELDS, 0, 1},
        {"Distances over mixed costs, 8-way", TYLE_8_WAY, true, true, FIELDS, 0, 1},
    };
    for (size_t i = 0; i < sizeof events / sizeof *events; i++) {
        run_event(maps, &events[i]);
    }
}
