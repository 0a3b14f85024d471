/* A flow beside fresh distances, after each of many edits, goal moves and overruns of the feed. */
#include "support/route_scene.h"

#include <math.h>

enum { MOST_GOALS = 64, ROUNDS = 60 };

typedef struct Request {
    TyleDistanceOptions options;
    double max_cost;
    double costs[MOST_GOALS];
} Request;

static void choose_request(Scene *scene, Request *request)
{
    TyleRandom *random = &scene->random;
    choose_cells(scene, scene->goals, 3);
    const TylePoint goal = choose_start(scene);
    tyle_cells_add(scene->goals, goal.x, goal.y);
    request->options =
        random_distance_options(random, choose_avoid(scene), MOST_GOALS, request->costs);
    request->max_cost = random_chance(random, 70) ? INFINITY : random_between(random, 0, 80) / 2.0;
}

/* Adds a cell, or moves a member by a step, or removes one. */
static void change_one_member(Scene *scene, TyleCells *cells)
{
    TylePoint at = random_cell(&scene->random, scene->grid);
    const uint32_t count = (uint32_t)tyle_cells_count(cells);
    const int choice = count > 0 ? random_between(&scene->random, 0, 3) : 0;
    if (choice > 0) {
        tyle_cells_nth(cells, tyle_random_below(&scene->random, count), &at);
        tyle_cells_remove(cells, at.x, at.y);
    }
    if (choice < 3) {
        const TyleDirection direction = random_between(&scene->random, 0, 7);
        tyle_cells_add(cells, at.x + tyle_direction_dx(direction),
                       at.y + tyle_direction_dy(direction));
    }
}

static void change_something(Scene *scene, Request *request)
{
    const int choice = random_between(&scene->random, 0, 99);
    if (choice < 50) {
        edit_one_cell(scene);
    } else if (choice < 65) {
        edit_scene(scene);
    } else if (choice < 80) {
        change_one_member(scene, scene->goals);
    } else if (choice < 92) {
        change_one_member(scene, scene->avoid);
    } else if (choice < 95) {
        request->costs[0] = random_between(&scene->random, -20, 20);
    } else if (choice < 97) {
        request->options.avoid = request->options.avoid ? NULL : scene->avoid;
    } else {
        choose_request(scene, request);
    }
}

static bool have_same_costs(const TileGrid *grid, const TyleDistances *a, const TyleDistances *b)
{
    bool same = true;
    for (int y = 0; y < tyle_grid_height(grid); y++) {
        for (int x = 0; x < tyle_grid_width(grid); x++) {
            same &= tyle_distances_at(a, x, y) == tyle_distances_at(b, x, y);
        }
    }
    return same;
}

/* The oracle, which is slow, checks the steps too after every few updates. */
static const char *fault_in_update(Scene *scene, TyleFlow *flow, Request *request, bool asks_oracle)
{
    TyleDistanceOptions *options = &request->options;
    options->goal_cost_count = options->goal_costs ? (uint32_t)tyle_cells_count(scene->goals) : 0;
    const TyleStatus status = tyle_flow_update(flow, scene->goals, request->max_cost, options);
    if (status != tyle_find_distances(scene->pathfinder, scene->goals, request->max_cost, options,
                                      scene->distances) ||
        !have_same_costs(scene->grid, tyle_flow_distances(flow), scene->distances)) {
        return "fresh distances differ";
    }
    return asks_oracle
               ? fault_in_distances(scene->grid, &scene->mover, scene->goals, request->max_cost,
                                    options, status, tyle_flow_distances(flow))
               : NULL;
}

START_TEST(a_flow_equals_fresh_distances_after_every_change)
{
    for (int seed = 0; seed < SEEDS * 300; seed++) {
        Scene scene = open_scene(seed);
        TyleFlow *flow = tyle_flow_create(scene.grid, &scene.mover, NULL);
        Request request = {0};
        choose_request(&scene, &request);
        for (int round = 0; round < ROUNDS; round++) {
            const char *fault = fault_in_update(&scene, flow, &request, round % 10 == 9);
            expect(!fault, "seed %d, round %d: %s", seed, round, fault);
            change_something(&scene, &request);
        }
        tyle_flow_destroy(flow);
        close_scene(&scene);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_flow_equals_fresh_distances_after_every_change);
}
