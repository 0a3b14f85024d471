#include "oracle/sight.h"
#include "support/suite.h"

#include <string.h>

static TylePath *flight;
static TyleCells *blockers;

static void make_containers(void)
{
    flight = tyle_path_create(NULL);
    blockers = tyle_cells_create(NULL);
}

static void free_containers(void)
{
    tyle_path_destroy(flight);
    tyle_cells_destroy(blockers);
}

static bool flight_is(const TylePoint *points, size_t length)
{
    return tyle_path_length(flight) == length && tyle_path_cost(flight) == (double)length &&
           (length == 0 || memcmp(tyle_path_points(flight), points, length * sizeof *points) == 0);
}

START_TEST(a_bolt_flies_past_its_aim)
{
    TileGrid *grid = draw("A#...",
                          "..B#.",
                          "...#.");
    assert_status(tyle_trace_bolt(grid, 0, 0, 2, 1, INT_MAX, NULL, flight), TYLE_BLOCKED);
    ck_assert(flight_is((TylePoint[]){{1, 1}, {2, 1}, {3, 2}}, 3));
    assert_ok(tyle_trace_bolt(grid, 0, 0, 2, 1, 2, NULL, flight));
    ck_assert(flight_is((TylePoint[]){{1, 1}, {2, 1}}, 2));
    assert_ok(tyle_trace_bolt(grid, 0, 0, 2, 1, 1, NULL, flight));
    ck_assert(flight_is((TylePoint[]){{1, 1}}, 1));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_bolt_tells_a_creature_from_a_wall)
{
    TileGrid *grid = draw("A.B=.");
    TyleBoltOptions options = {.blockers = tyle_grid_occupied(grid)};
    assert_ok(tyle_grid_occupy(grid, 0, 0, true));
    assert_ok(tyle_grid_occupy(grid, 3, 0, true));
    assert_status(tyle_trace_bolt(grid, 0, 0, 1, 0, 9, &options, flight), TYLE_OCCUPIED);
    ck_assert_uint_eq(tyle_path_length(flight), 3);
    options.barriers = TYLE_SOLID;
    assert_status(tyle_trace_bolt(grid, 0, 0, 1, 0, 9, &options, flight), TYLE_BLOCKED);
    ck_assert_uint_eq(tyle_path_length(flight), 3);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_bolt_goes_round_a_bystander_but_not_into_a_wall)
{
    TileGrid *grid = draw("A..",
                          "..B");
    const TyleBoltOptions options = {.blockers = blockers};
    assert_ok(tyle_cells_add(blockers, 1, 0));
    assert_ok(tyle_trace_bolt(grid, 0, 0, 2, 1, 9, &options, flight));
    ck_assert(flight_is((TylePoint[]){{1, 1}, {2, 1}}, 2));

    assert_ok(tyle_cells_add(blockers, 1, 1));
    assert_status(tyle_trace_bolt(grid, 0, 0, 2, 1, 9, &options, flight), TYLE_OCCUPIED);
    ck_assert(flight_is((TylePoint[]){{1, 0}}, 1));
    assert_ok(tyle_grid_set(grid, 1, 0, TYLE_TILE_WALL));
    assert_status(tyle_trace_bolt(grid, 0, 0, 2, 1, 9, &options, flight), TYLE_OCCUPIED);
    ck_assert(flight_is((TylePoint[]){{1, 1}}, 1));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(the_aim_may_be_anywhere)
{
    TileGrid *grid = sample_grid(3, 3, NULL);
    assert_ok(tyle_trace_bolt(grid, 0, 0, INT_MAX, INT_MAX, INT_MAX, NULL, flight));
    ck_assert(flight_is((TylePoint[]){{1, 1}, {2, 2}}, 2));
    assert_ok(tyle_trace_bolt(grid, 2, 1, INT_MIN, 5, INT_MAX, NULL, flight));
    ck_assert(flight_is((TylePoint[]){{1, 1}, {0, 1}}, 2));
    assert_ok(tyle_trace_bolt(grid, 0, 0, INT_MIN, INT_MIN, INT_MAX, NULL, flight));
    ck_assert(flight_is(NULL, 0));
    assert_ok(tyle_trace_bolt(grid, 1, 1, 1, 1, INT_MAX, NULL, flight));
    ck_assert(flight_is(NULL, 0));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(bad_arguments_are_refused_and_empty_the_result)
{
    static const TyleBoltOptions bad[] = {{.barriers = 32}, {.reserved[3] = 1}};
    TileGrid *grid = draw("AB");
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_ok(tyle_trace_bolt(grid, 0, 0, 1, 0, 1, NULL, flight));
        assert_status(tyle_trace_bolt(grid, 0, 0, 1, 0, 1, &bad[i], flight), TYLE_ERROR_ARGUMENT);
        ck_assert(flight_is(NULL, 0));
    }
    assert_status(tyle_trace_bolt(grid, 0, 0, 1, 0, -1, NULL, flight), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_trace_bolt(NULL, 0, 0, 1, 0, 1, NULL, flight), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_trace_bolt(grid, 0, 0, 1, 0, 1, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_ok(tyle_trace_bolt(grid, 0, 0, 1, 0, 1, NULL, flight));
    assert_status(tyle_trace_bolt(grid, INT_MIN, INT_MAX, 1, 0, 1, NULL, flight), TYLE_OUTSIDE);
    ck_assert(flight_is(NULL, 0));
    tyle_grid_destroy(grid);
}
END_TEST

static int random_aim(TyleRandom *random, int from)
{
    if (random_chance(random, 10)) {
        const int far = random_between(random, INT_MAX / 4, INT_MAX - 1);
        return random_chance(random, 50) ? far + 1 : -far - 2;
    }
    return from + random_between(random, -8, 8);
}

START_TEST(bolts_agree_with_the_oracle)
{
    TyleRandom random = {6};
    for (int round = 0; round < 300; round++) {
        const int width = random_side(&random, 20);
        TileGrid *grid = sample_grid(width, random_side(&random, 20), NULL);
        sprinkle_tiles(grid, &random, round % 25);
        sprinkle_cells(blockers, &random, grid, round % 20);
        for (int shot = 0; shot < 300; shot++) {
            const TylePoint from = random_cell(&random, grid);
            const int aim_x = random_aim(&random, from.x);
            const TylePoint aim = {aim_x, random_aim(&random, from.y)};
            const int range = shot % 2 ? INT_MAX : random_between(&random, 0, 9);
            const TyleBoltOptions options = {.barriers = random_sight_barriers(&random),
                                             .blockers = shot % 5 ? blockers : NULL};
            TylePoint points[129];
            size_t length;
            const TyleStatus status =
                oracle_trace_bolt(grid, from, aim, range, &options, points, &length);
            expect(tyle_trace_bolt(grid, from.x, from.y, aim.x, aim.y, range, &options, flight) ==
                           status &&
                       flight_is(points, length),
                   "bolt from (%d, %d) at (%d, %d)", from.x, from.y, aim.x, aim.y);
        }
        tyle_grid_destroy(grid);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_containers, free_containers);
    tcase_add_test(tests, a_bolt_flies_past_its_aim);
    tcase_add_test(tests, a_bolt_tells_a_creature_from_a_wall);
    tcase_add_test(tests, a_bolt_goes_round_a_bystander_but_not_into_a_wall);
    tcase_add_test(tests, the_aim_may_be_anywhere);
    tcase_add_test(tests, bad_arguments_are_refused_and_empty_the_result);
    tcase_add_test(tests, bolts_agree_with_the_oracle);
}
