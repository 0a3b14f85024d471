/* Every mover and option against plain Dijkstra, on seeded maps that change between queries. */
#include "support/route_scene.h"

#include <math.h>
#include <string.h>

enum { MOST_GOALS = 12 };

static void check_path(Scene *scene, TylePoint from, TylePoint to, const TylePathOptions *options,
                       int seed)
{
    const TyleStatus status =
        tyle_find_path(scene->pathfinder, from.x, from.y, to.x, to.y, options, scene->path);
    const char *fault =
        fault_in_path(scene->grid, &scene->mover, from, to, options, status, scene->path);
    expect(!fault, "seed %d, (%d, %d) to (%d, %d): %s", seed, from.x, from.y, to.x, to.y, fault);
}

static TylePoint choose_start_for(Scene *scene, const TylePathOptions *options)
{
    return (options->flags & TYLE_PATH_STEP_OUT) != 0 ? random_cell(&scene->random, scene->grid)
                                                      : choose_start(scene);
}

START_TEST(every_mover_finds_cheapest_paths)
{
    for (int seed = 0; seed < SEEDS * 200; seed++) {
        Scene scene = open_scene(seed);
        for (int round = 0; round < 8; round++) {
            const TylePoint from = choose_start(&scene);
            check_path(&scene, from, choose_start(&scene), NULL, seed);
            edit_scene(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

START_TEST(every_mover_and_option_finds_cheapest_paths)
{
    for (int seed = 0; seed < SEEDS * 400; seed++) {
        Scene scene = open_scene(seed);
        for (int round = 0; round < 8; round++) {
            const TylePathOptions options =
                random_path_options(&scene.random, choose_avoid(&scene));
            const TylePoint from = choose_start_for(&scene, &options);
            check_path(&scene, from, random_cell(&scene.random, scene.grid), &options, seed);
            edit_scene(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

START_TEST(every_mover_and_option_finds_the_cheapest_of_many_goals)
{
    for (int seed = 0; seed < SEEDS * 200; seed++) {
        Scene scene = open_scene(seed);
        for (int round = 0; round < 6; round++) {
            TylePathOptions options = random_path_options(&scene.random, choose_avoid(&scene));
            options.flags &= ~TYLE_PATH_NEAREST;
            choose_cells(&scene, scene.goals, round % 2 == 0 ? 2 : MOST_GOALS);
            const TylePoint from = choose_start_for(&scene, &options);
            const TyleStatus status = tyle_find_path_to_any(scene.pathfinder, from.x, from.y,
                                                            scene.goals, &options, scene.path);
            const char *fault = fault_in_path_to_any(scene.grid, &scene.mover, from, scene.goals,
                                                     &options, status, scene.path);
            expect(!fault, "seed %d, round %d: %s", seed, round, fault);
            edit_scene(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

/* In a lockstep game, one player may have just loaded a save, and another may have previewed many
 * routes. */
START_TEST(a_path_does_not_depend_on_what_was_asked_before)
{
    TylePath *fresh = tyle_path_create(NULL);
    for (int seed = 0; seed < SEEDS * 200; seed++) {
        Scene scene = open_scene(seed);
        for (int round = 0; round < 12; round++) {
            const TylePathOptions options =
                random_path_options(&scene.random, choose_avoid(&scene));
            const TylePoint from = choose_start(&scene);
            const TylePoint to = choose_start(&scene);
            TylePathfinder *cold = tyle_pathfinder_create(scene.grid, &scene.mover, NULL);
            expect(tyle_find_path(cold, from.x, from.y, to.x, to.y, &options, fresh) ==
                           tyle_find_path(scene.pathfinder, from.x, from.y, to.x, to.y, &options,
                                          scene.path) &&
                       tyle_path_length(fresh) == tyle_path_length(scene.path) &&
                       (tyle_path_length(fresh) == 0 ||
                        memcmp(tyle_path_points(fresh), tyle_path_points(scene.path),
                               tyle_path_length(fresh) * sizeof(TylePoint)) == 0),
                   "seed %d, round %d", seed, round);
            tyle_pathfinder_destroy(cold);
            edit_scene(&scene);
        }
        close_scene(&scene);
    }
    tyle_path_destroy(fresh);
}
END_TEST

START_TEST(every_mover_and_option_finds_true_distances)
{
    for (int seed = 0; seed < SEEDS * 300; seed++) {
        Scene scene = open_scene(seed);
        TyleRandom *random = &scene.random;
        for (int round = 0; round < 5; round++) {
            double costs[MOST_GOALS];
            choose_cells(&scene, scene.goals, round % 2 == 0 ? 2 : MOST_GOALS);
            const TyleDistanceOptions options = random_distance_options(
                random, choose_avoid(&scene), tyle_cells_count(scene.goals), costs);
            const double max_cost =
                random_chance(random, 50) ? INFINITY : random_between(random, 0, 60) / 2.0;
            const TyleStatus status = tyle_find_distances(scene.pathfinder, scene.goals, max_cost,
                                                          &options, scene.distances);
            const char *fault = fault_in_distances(scene.grid, &scene.mover, scene.goals, max_cost,
                                                   &options, status, scene.distances);
            expect(!fault, "seed %d, round %d: %s", seed, round, fault);
            edit_scene(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

START_TEST(a_piece_cuts_routes_exactly_when_a_search_says_so)
{
    int outcomes[2] = {0, 0};
    for (int seed = 0; seed < SEEDS * 200; seed++) {
        Scene scene = open_scene(seed);
        TyleRandom *random = &scene.random;
        for (int round = 0; round < 4; round++) {
            TylePoint piece[24];
            const size_t count = tyle_random_below(random, COUNT_OF(piece) + 1);
            const TylePoint at = random_cell(random, scene.grid);
            for (int i = 0; i < (int)count; i++) {
                piece[i] = (TylePoint){random_chance(random, 5), i - (int)count / 2};
            }
            const TylePoint start = choose_start(&scene);
            choose_cells(&scene, scene.avoid, 1);
            tyle_cells_add(scene.avoid, start.x, start.y);
            choose_cells(&scene, scene.goals, 4);
            const TyleStatus status = tyle_check_routes(scene.pathfinder, at.x, at.y, piece, count,
                                                        scene.avoid, scene.goals);
            expect(status == plain_check_routes(scene.grid, &scene.mover, at, piece, count,
                                                scene.avoid, scene.goals),
                   "seed %d, round %d", seed, round);
            outcomes[status == TYLE_OK]++;
            check_path(&scene, start, at, NULL, seed);
            edit_scene(&scene);
        }
        close_scene(&scene);
    }
    ck_assert_int_gt(outcomes[0], 100);
    ck_assert_int_gt(outcomes[1], 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_mover_finds_cheapest_paths);
    tcase_add_test(tests, every_mover_and_option_finds_cheapest_paths);
    tcase_add_test(tests, every_mover_and_option_finds_the_cheapest_of_many_goals);
    tcase_add_test(tests, a_path_does_not_depend_on_what_was_asked_before);
    tcase_add_test(tests, every_mover_and_option_finds_true_distances);
    tcase_add_test(tests, a_piece_cuts_routes_exactly_when_a_search_says_so);
}
