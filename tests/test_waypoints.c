/* tyle_check_path and tyle_straighten_path. */
#include "oracle/routes.h"
#include "oracle/waypoints.h"
#include "support/suite.h"

#include <stdio.h>

#define POINTS(...)                                                                                \
    (const TylePoint[]){__VA_ARGS__}, sizeof((const TylePoint[]){__VA_ARGS__}) / sizeof(TylePoint)

#define assert_check(x, y, points, status, legs)                                                   \
    do {                                                                                           \
        size_t clear_legs = 99;                                                                    \
        assert_status(tyle_check_path(finder, x, y, points, &clear_legs), status);                 \
        ck_assert_uint_eq(clear_legs, legs);                                                       \
    } while (0)

static TileGrid *grid;
static TyleMover mover;
static TylePathfinder *finder;
static TylePath *path;

static void close_map(void)
{
    tyle_path_destroy(path);
    tyle_pathfinder_destroy(finder);
    tyle_grid_destroy(grid);
    path = NULL;
    finder = NULL;
    grid = NULL;
}

static void open_map(TyleMover rules, TileGrid *map)
{
    close_map();
    grid = map;
    mover = rules;
    finder = tyle_pathfinder_create(grid, &mover, NULL);
    path = tyle_path_create(NULL);
}

static const char *path_as_text(void)
{
    static char text[200];
    int length = 0;
    text[0] = '\0';
    for (size_t i = 0; i < tyle_path_length(path) && length < 180; i++) {
        const TylePoint at = tyle_path_points(path)[i];
        length += snprintf(text + length, 20, "(%d, %d)", (int)at.x, (int)at.y);
    }
    return text;
}

static TyleStatus straighten(TylePoint start, const TyleCells *avoid)
{
    TyleStatus status;
    const char *fault = fault_in_straightening(grid, &mover, finder, start, avoid, path, &status);
    expect(!fault, "from (%d, %d) there is %s: %s", start.x, start.y, fault, path_as_text());
    return status;
}

static const char *waypoints(int x, int y, int to_x, int to_y, const TyleCells *avoid)
{
    assert_ok(tyle_find_path(finder, x, y, to_x, to_y, &(TylePathOptions){.avoid = avoid}, path));
    assert_ok(straighten((TylePoint){x, y}, avoid));
    return path_as_text();
}

START_TEST(no_leg_clips_a_corner)
{
    open_map((TyleMover){0}, draw(".#.",
                                  "..."));
    ck_assert_str_eq(waypoints(0, 0, 2, 1, NULL), "(0, 1)(2, 1)");
    ck_assert_double_eq(tyle_path_cost(path), 3);
    assert_check(0, 0, POINTS({0, 1}, {2, 1}), TYLE_OK, 2);
    assert_check(0, 0, POINTS({2, 1}), TYLE_BLOCKED, 0);
}
END_TEST

START_TEST(open_ground_takes_one_leg)
{
    open_map((TyleMover){0}, sample_grid(200, 70, NULL));
    ck_assert_str_eq(waypoints(199, 3, 0, 69, NULL), "(0, 69)");
    ck_assert_str_eq(waypoints(5, 5, 5, 6, NULL), "(5, 6)");
    ck_assert_str_eq(waypoints(5, 5, 5, 5, NULL), "");
}
END_TEST

START_TEST(a_leg_touches_what_a_body_would_overlap)
{
    open_map((TyleMover){0}, draw("....###",
                                  ".......",
                                  "###...."));
    assert_check(0, 0, POINTS({6, 2}, {0, 0}), TYLE_OK, 2);
    for (int x = 0; x < 7 * 3; x++) {
        if (x > 0 && tyle_grid_get(grid, x % 7, x / 7) == TYLE_TILE_FLOOR) {
            assert_ok(tyle_grid_set(grid, x % 7, x / 7, TYLE_TILE_WALL));
            assert_check(0, 0, POINTS({6, 2}), TYLE_BLOCKED, 0);
            assert_ok(tyle_grid_set(grid, x % 7, x / 7, TYLE_TILE_FLOOR));
        }
    }
}
END_TEST

START_TEST(a_creature_stays_on_its_road)
{
    TileGrid *map = draw(".:::",
                         ".:::",
                         "....");
    open_map((TyleMover){0}, map);
    ck_assert_str_eq(waypoints(0, 0, 3, 2, NULL), "(0, 2)(3, 2)");
    assert_check(0, 0, POINTS({3, 2}), TYLE_OK, 1);

    static const uint16_t flying[] = {[TILE_MUD] = 1};
    open_map((TyleMover){.costs = flying, .cost_count = COUNT_OF(flying)}, tyle_grid_clone(map));
    ck_assert_str_eq(waypoints(0, 0, 3, 2, NULL), "(3, 2)");
}
END_TEST

START_TEST(a_leg_keeps_off_other_actors_but_not_those_at_its_ends)
{
    open_map((TyleMover){0}, draw("....",
                                  "....",
                                  "...."));
    const TyleCells *crowd = tyle_grid_occupied(grid);
    assert_ok(tyle_actor_enter(grid, &(TyleActor){.x = 0, .y = 0}, NULL));
    assert_ok(tyle_actor_enter(grid, &(TyleActor){.x = 3, .y = 2}, NULL));
    ck_assert_str_eq(waypoints(0, 0, 3, 2, crowd), "(3, 2)");
    assert_ok(tyle_actor_enter(grid, &(TyleActor){.x = 1, .y = 0}, NULL));
    assert_ok(tyle_actor_enter(grid, &(TyleActor){.x = 1, .y = 1}, NULL));
    assert_ok(tyle_actor_enter(grid, &(TyleActor){.x = 2, .y = 1}, NULL));
    ck_assert_str_eq(waypoints(0, 0, 3, 2, crowd), "(0, 2)(3, 2)");
    ck_assert_str_eq(waypoints(0, 0, 3, 2, NULL), "(3, 2)");
}
END_TEST

START_TEST(only_a_leg_in_one_of_eight_directions_digs_or_squeezes)
{
    open_map((TyleMover){.dig_cost = 1}, draw("..#..",
                                              "..#.."));
    assert_check(0, 0, POINTS({4, 0}, {0, 1}), TYLE_BLOCKED, 1);
    assert_check(2, 0, POINTS({3, 0}), TYLE_BLOCKED, 0);
    ck_assert_str_eq(waypoints(0, 0, 4, 0, NULL), "(4, 0)");

    open_map((TyleMover){.moves = TYLE_8_WAY_SQUEEZE}, draw(".#.",
                                                            "#..",
                                                            "..."));
    ck_assert_str_eq(waypoints(0, 0, 2, 2, NULL), "(2, 2)");
    open_map((TyleMover){.moves = TYLE_8_WAY_CUT}, tyle_grid_clone(grid));
    assert_check(2, 0, POINTS({0, 2}, {1, 1}, {0, 0}), TYLE_BLOCKED, 2);
}
END_TEST

START_TEST(a_path_that_is_refused_stays_as_it_is)
{
    open_map((TyleMover){0}, draw("...."));
    assert_ok(tyle_find_path(finder, 0, 0, 3, 0, NULL, path));
    assert_status(tyle_straighten_path(finder, 1, 0, NULL, path), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_straighten_path(finder, 3, 0, NULL, path), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_straighten_path(finder, -1, 0, NULL, path), TYLE_OUTSIDE);
    assert_status(tyle_straighten_path(NULL, 0, 0, NULL, path), TYLE_ERROR_ARGUMENT);
    assert_ok(tyle_grid_set(grid, 3, 0, TYLE_TILE_WALL));
    assert_status(tyle_straighten_path(finder, 0, 0, NULL, path), TYLE_BLOCKED);
    ck_assert_str_eq(path_as_text(), "(1, 0)(2, 0)(3, 0)");
    assert_check(0, 0, POINTS({1, 0}, {2, 0}, {3, 0}), TYLE_BLOCKED, 2);

    ck_assert_str_eq(waypoints(0, 0, 2, 0, NULL), "(2, 0)");
    assert_status(tyle_straighten_path(finder, 0, 0, NULL, path), TYLE_ERROR_ARGUMENT);
    ck_assert_str_eq(path_as_text(), "(2, 0)");
}
END_TEST

START_TEST(points_may_be_anywhere)
{
    open_map((TyleMover){.footprint = 2}, draw("...",
                                               "..."));
    assert_ok(tyle_check_path(finder, 1, 0, NULL, 0, NULL));
    assert_status(tyle_check_path(finder, 2, 0, NULL, 0, NULL), TYLE_BLOCKED);
    assert_status(tyle_check_path(finder, 3, 0, NULL, 0, NULL), TYLE_OUTSIDE);
    assert_check(INT_MIN, INT_MAX, POINTS({0, 0}), TYLE_OUTSIDE, 0);
    assert_check(0, 0, POINTS({0, 0}, {1, 0}, {2, 0}), TYLE_BLOCKED, 2);
    assert_check(0, 0, POINTS({1, 0}, {INT_MIN, 0}, {INT_MAX, INT_MAX}), TYLE_BLOCKED, 1);
    size_t legs = 1;
    assert_status(tyle_check_path(finder, 0, 0, NULL, 1, &legs), TYLE_ERROR_ARGUMENT);
    ck_assert_uint_eq(legs, 0);

    open_map((TyleMover){0}, sample_grid(TYLE_MAX_SIDE, 3, NULL));
    assert_check(0, 0, POINTS({TYLE_MAX_SIDE - 1, 2}, {0, 1}, {TYLE_MAX_SIDE, 0}), TYLE_BLOCKED, 2);
    ck_assert_str_eq(waypoints(0, 0, TYLE_MAX_SIDE - 1, 2, NULL), "(32767, 2)");
}
END_TEST

static void open_random_map(TyleRandom *random)
{
    const int width = random_side(random, 40);
    TileGrid *map = sample_grid(width, random_between(random, 1, 40), NULL);
    sprinkle_walls(map, random, random_between(random, 0, random_chance(random, 50) ? 3 : 25));
    sprinkle_tiles(map, random, random_between(random, 0, random_chance(random, 50) ? 0 : 20));
    open_map(random_mover(random), map);
}

START_TEST(random_legs_are_judged_by_the_rules)
{
    TyleRandom random = {(uint64_t)_i};
    size_t all_clear_legs = 0;
    for (int round = 0; round < 60; round++) {
        open_random_map(&random);
        for (int i = 0; i < 100; i++) {
            TylePoint points[4] = {random_cell(&random, grid)};
            for (size_t j = 1; j < COUNT_OF(points); j++) {
                const int stride = random_between(&random, 1, 5);
                points[j].x = points[j - 1].x + stride * random_between(&random, -2, 2);
                points[j].y = points[j - 1].y + stride * random_between(&random, -2, 2);
                points[j] = random_chance(&random, 30) ? random_cell(&random, grid) : points[j];
            }
            const Journey journey = {grid, &mover, points[0], points + 1, COUNT_OF(points) - 1};
            size_t legs;
            size_t expected_legs;
            const TyleStatus status = tyle_check_path(finder, points[0].x, points[0].y,
                                                      journey.points, journey.count, &legs);
            expect(status == plain_check_path(&journey, &expected_legs) && legs == expected_legs,
                   "round %d, path %d has %zu clear legs", round, i, legs);
            all_clear_legs += legs;
        }
    }
    ck_assert_uint_gt(all_clear_legs, 1000);
}
END_TEST

START_TEST(random_paths_are_straightened_by_the_rules)
{
    TyleRandom random = {(uint64_t)_i + 100};
    TyleCells *avoid = tyle_cells_create(NULL);
    size_t dropped = 0;
    for (int round = 0; round < 60; round++) {
        open_random_map(&random);
        tyle_cells_clear(avoid);
        for (int i = 0; i < 20; i++) {
            const TylePoint from = random_cell(&random, grid);
            const TylePoint to = random_cell(&random, grid);
            const TylePathOptions options = {.flags = TYLE_PATH_NEAREST,
                                             .avoid = i % 2 == 0 ? avoid : NULL,
                                             .avoid_cost = tyle_random_below(&random, 3)};
            tyle_find_path(finder, from.x, from.y, to.x, to.y, &options, path);
            const TylePoint changed = random_cell(&random, grid);
            tyle_grid_set(grid, changed.x, changed.y, random_tile(&random));
            const size_t steps = tyle_path_length(path);
            straighten(from, options.avoid);
            dropped += steps - tyle_path_length(path);
            tyle_cells_add(avoid, to.x, to.y);
        }
    }
    ck_assert_uint_gt(dropped, 2000);
    tyle_cells_destroy(avoid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, close_map);
    tcase_add_test(tests, no_leg_clips_a_corner);
    tcase_add_test(tests, open_ground_takes_one_leg);
    tcase_add_test(tests, a_leg_touches_what_a_body_would_overlap);
    tcase_add_test(tests, a_creature_stays_on_its_road);
    tcase_add_test(tests, a_leg_keeps_off_other_actors_but_not_those_at_its_ends);
    tcase_add_test(tests, only_a_leg_in_one_of_eight_directions_digs_or_squeezes);
    tcase_add_test(tests, a_path_that_is_refused_stays_as_it_is);
    tcase_add_test(tests, points_may_be_anywhere);
    tcase_add_loop_test(tests, random_legs_are_judged_by_the_rules, 0, 4);
    tcase_add_loop_test(tests, random_paths_are_straightened_by_the_rules, 0, 6);
}
