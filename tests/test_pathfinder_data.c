/* The published lengths of the Moving AI scenarios. A sample of each map's is checked, or with
 * TYLE_TEST_ALL_SCENARIOS set in the environment, every one. */
#include "support/suite.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    int scenarios;
} MAPS[] = {
    {"16room_000", 1860},  {"AR0011SR", 1280},     {"Aftershock", 1810},
    {"Berlin_0_256", 930}, {"arena", 160},         {"brc202d", 2519},
    {"den312d", 320},      {"maze512-1-0", 11960}, {"random512-10-0", 1670},
};

enum {
    SAMPLE = 50,
    SEARCH_SAMPLE = 10 /* of those, one in this many also goes by the other searches */
};

static const TyleMover MOVER = {.moves = TYLE_8_WAY};

typedef struct Scenario {
    TylePoint from, to;
    double length;
} Scenario;

static bool is_published_length(double cost, const Scenario *scenario)
{
    return fabs(cost - scenario->length) <= 0.01;
}

static void check_path(TileGrid *grid, TylePathfinder *pathfinder, const Scenario *scenario,
                       uint32_t budget, TylePath *path)
{
    const TylePoint from = scenario->from;
    const TylePoint to = scenario->to;
    const TyleStatus status = tyle_find_path(pathfinder, from.x, from.y, to.x, to.y,
                                             &(TylePathOptions){.budget = budget}, path);
    TyleActor actor = {from.x, from.y, TYLE_NORTH};
    double walked = 0;
    for (size_t i = 0; i < tyle_path_length(path); i++) {
        const TylePoint next = tyle_path_points(path)[i];
        const TyleDirection way = tyle_direction_of(next.x - actor.x, next.y - actor.y);
        expect(tyle_move(grid, &actor, way, &MOVER) == TYLE_OK && actor.x == next.x &&
                   actor.y == next.y,
               "the step to (%d, %d) is refused", next.x, next.y);
        walked += way % 2 == 0 ? 1 : sqrt(2);
    }
    expect(status == TYLE_OK && actor.x == to.x && actor.y == to.y &&
               is_published_length(tyle_path_cost(path), scenario) &&
               is_published_length(walked, scenario),
           "(%d, %d) to (%d, %d) costs %f, not %f", from.x, from.y, to.x, to.y,
           tyle_path_cost(path), scenario->length);
}

static void check_distance(TylePathfinder *pathfinder, const Scenario *scenario)
{
    TyleCells *goal = tyle_cells_create(NULL);
    TyleDistances *distances = tyle_distances_create(NULL);
    tyle_cells_add(goal, scenario->to.x, scenario->to.y);
    assert_ok(tyle_find_distances(pathfinder, goal, scenario->length + 1, NULL, distances));
    ck_assert(is_published_length(tyle_distances_at(distances, scenario->from.x, scenario->from.y),
                                  scenario));
    tyle_distances_destroy(distances);
    tyle_cells_destroy(goal);
}

/* A line is: bucket, map, width, height, from x and y, to x and y, length. */
static bool read_scenario(FILE *file, Scenario *scenario)
{
    return fscanf(file, "%*s %*s %*s %*s %9d %9d %9d %9d %lf", &scenario->from.x, &scenario->from.y,
                  &scenario->to.x, &scenario->to.y, &scenario->length) == 5;
}

START_TEST(paths_have_the_published_lengths)
{
    char name[64];
    snprintf(name, sizeof name, "movingai/%s.map", MAPS[_i].name);
    TyleError error;
    TileGrid *grid = tyle_text_load(data_file(name), NULL, &error);
    ck_assert_msg(grid, "%s", error.message);
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, &MOVER, NULL);
    TylePath *path = tyle_path_create(NULL);

    snprintf(name, sizeof name, "movingai/%s.map.scen", MAPS[_i].name);
    FILE *file = fopen(data_file(name), "r");
    char version[64];
    ck_assert(file && fgets(version, sizeof version, file));
    const int spacing = getenv("TYLE_TEST_ALL_SCENARIOS") ? 1 : MAPS[_i].scenarios / SAMPLE;
    int count = 0;
    for (Scenario scenario; read_scenario(file, &scenario); count++) {
        if (count % spacing == 0) {
            check_path(grid, pathfinder, &scenario, 0, path);
        }
        if (count % (spacing * SEARCH_SAMPLE) == 0) {
            check_path(grid, pathfinder, &scenario, UINT32_MAX, path);
            check_distance(pathfinder, &scenario);
        }
    }
    ck_assert_int_eq(count, MAPS[_i].scenarios);
    fclose(file);
    tyle_path_destroy(path);
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    skip_without_data();
    tcase_add_loop_test(tests, paths_have_the_published_lengths, 0, (int)COUNT_OF(MAPS));
}
