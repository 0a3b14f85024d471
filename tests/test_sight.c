#include "oracle/sight.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

static TyleCells *view;
static TylePath *line;

static void make_containers(void)
{
    view = tyle_cells_create(NULL);
    line = tyle_path_create(NULL);
}

static void free_containers(void)
{
    tyle_cells_destroy(view);
    tyle_path_destroy(line);
}

static size_t count_seen(const TileGrid *grid, int x, int y, int radius, TyleSightOptions options)
{
    assert_ok(tyle_see(grid, x, y, radius, &options, view));
    return tyle_cells_count(view);
}

/* Asks both calls, which must agree. */
static bool sees(const TileGrid *grid, int x, int y, int to_x, int to_y)
{
    assert_ok(tyle_see(grid, x, y, INT_MAX, NULL, view));
    const bool seen = tyle_cells_has(view, to_x, to_y);
    ck_assert(tyle_can_see(grid, x, y, to_x, to_y, INT_MAX, NULL) == seen);
    return seen;
}

static bool line_is(const TylePoint *points, size_t length)
{
    return tyle_path_length(line) == length && tyle_path_cost(line) == (double)length &&
           (length == 0 || memcmp(tyle_path_points(line), points, length * sizeof *points) == 0);
}

START_TEST(sight_goes_both_ways_or_neither)
{
    TileGrid *grid = draw("A#..",
                          "..BC");
    ck_assert(sees(grid, 0, 0, 2, 1) && sees(grid, 2, 1, 0, 0));
    ck_assert(!sees(grid, 0, 0, 3, 1) && !sees(grid, 3, 1, 0, 0));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(what_is_seen_can_be_hit)
{
    TileGrid *grid = draw("A#..",
                          "..BC");
    assert_ok(tyle_trace_line(grid, 0, 0, 2, 1, 0, line));
    ck_assert(line_is((TylePoint[]){{1, 1}, {2, 1}}, 2));
    assert_ok(tyle_trace_line(grid, 2, 1, 0, 0, 0, line));
    ck_assert(line_is((TylePoint[]){{1, 1}, {0, 0}}, 2));
    assert_status(tyle_trace_line(grid, 0, 0, 3, 1, 0, line), TYLE_BLOCKED);
    ck_assert(line_is((TylePoint[]){{1, 0}}, 1));
    assert_ok(tyle_trace_line(grid, 1, 0, 1, 0, 0, line));
    ck_assert(line_is(NULL, 0));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(glass_stops_a_shot_and_smoke_a_look)
{
    TileGrid *grid = draw("A=B&C");
    ck_assert(sees(grid, 0, 0, 2, 0) && sees(grid, 0, 0, 3, 0) && !sees(grid, 2, 0, 4, 0));
    assert_status(tyle_trace_line(grid, 0, 0, 2, 0, TYLE_SOLID, line), TYLE_BLOCKED);
    assert_ok(tyle_trace_line(grid, 2, 0, 4, 0, TYLE_SOLID, line));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_view_widens_beyond_a_diagonal_gap)
{
    TileGrid *grid =
        draw("A#.....",
                          "#......",
                          ".......",
                          ".......",
                          ".......",
                          ".......",
                          ".......");
    ck_assert_uint_eq(count_seen(grid, 0, 0, INT_MAX, (TyleSightOptions){0}), 27);
    assert_cells(view, "xx.....",
                       "xxx....",
                       ".xxxx..",
                       "..xxxxx",
                       "..xxxxx",
                       "...xxxx",
                       "...xxxx");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(all_of_a_room_is_seen_from_anywhere_in_it)
{
    TileGrid *grid =
        draw("#########",
                          "#.......#",
                          "#.......#",
                          "#.......#",
                          "#.......#",
                          "#########");
    for (int y = 1; y <= 4; y++) {
        for (int x = 1; x <= 7; x++) {
            ck_assert_uint_eq(count_seen(grid, x, y, INT_MAX, (TyleSightOptions){0}), 54);
        }
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(each_shape_has_its_exact_radius)
{
    static const size_t counts[3][3] = {{1, 9, 49}, {1, 9, 37}, {1, 5, 25}};
    TileGrid *grid = sample_grid(21, 21, NULL);
    for (TyleShape shape = TYLE_SQUARE; shape <= TYLE_DIAMOND; shape++) {
        const TyleSightOptions options = {.shape = shape};
        ck_assert_uint_eq(count_seen(grid, 10, 10, 0, options), counts[shape][0]);
        ck_assert_uint_eq(count_seen(grid, 10, 10, 1, options), counts[shape][1]);
        ck_assert_uint_eq(count_seen(grid, 10, 10, 3, options), counts[shape][2]);
        ck_assert_uint_eq(count_seen(grid, 0, 0, 65536, options), 441);
        ck_assert_uint_eq(count_seen(grid, 20, 20, INT_MAX, options), 441);
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_cone_works_across_north_and_past_a_half_turn)
{
    TileGrid *grid = sample_grid(7, 7, NULL);
    for (int heading = -360; heading <= 360; heading += 45) {
        const TyleSightOptions cone = {.heading = heading, .arc = 90};
        ck_assert_uint_eq(count_seen(grid, 3, 3, 3, cone), 16);
    }
    ck_assert_uint_eq(count_seen(grid, 3, 3, 3, (TyleSightOptions){.arc = 270}), 40);
    ck_assert_uint_eq(count_seen(grid, 3, 3, 3, (TyleSightOptions){.arc = 360}), 49);
    assert_ok(tyle_see(grid, 3, 3, 3, &(TyleSightOptions){.heading = 350, .arc = 40}, view));
    assert_cells(view, "..xx...",
                       "..xx...",
                       "...x...",
                       "...x...");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_cone_is_true_to_the_angle_far_from_the_viewer)
{
    const int last = 2047;
    TileGrid *grid = sample_grid(last + 1, last + 1, NULL);
    for (int arc = 1; arc < 180; arc++) {
        const TyleSightOptions cone = {TYLE_SIGHT_THROUGH_WALLS, .heading = 180, .arc = arc};
        const double slope = tan(arc * acos(-1) / 360);
        for (int y = 1; y <= last && y * slope < last; y++) {
            for (int x = (int)(y * slope); x <= (int)(y * slope) + 1; x++) {
                expect(tyle_can_see(grid, 0, 0, x, y, INT_MAX, &cone) ==
                           oracle_in_view_shape(x, y, INT_MAX, &cone),
                       "arc %d at (%d, %d)", arc, x, y);
            }
        }
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_team_adds_its_views_and_loses_none)
{
    TileGrid *grid = draw("A.#...#.B");
    const TyleSightOptions add = {.flags = TYLE_SIGHT_ADD};
    assert_ok(tyle_see(grid, 0, 0, 9, &add, view));
    assert_ok(tyle_see(grid, 8, 0, 9, &add, view));
    assert_status(tyle_see(grid, 9, 0, 9, &add, view), TYLE_OUTSIDE);
    assert_status(tyle_see(grid, 4, 0, -1, &add, view), TYLE_ERROR_ARGUMENT);
    assert_cells(view, "xxx...xxx");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(bad_arguments_are_refused_and_empty_the_result)
{
    static const TyleSightOptions bad[] = {{.flags = 4},       {.shape = 3},      {.shape = -1},
                                           {.arc = -1},        {.arc = 361},      {.barriers = 32},
                                           {.reserved_32 = 1}, {.reserved[1] = 1}};
    TileGrid *grid = draw("AB");
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_ok(tyle_see(grid, 0, 0, 1, NULL, view));
        assert_status(tyle_see(grid, 0, 0, 1, &bad[i], view), TYLE_ERROR_ARGUMENT);
        ck_assert_uint_eq(tyle_cells_count(view), 0);
        ck_assert(!tyle_can_see(grid, 0, 0, 1, 0, 1, &bad[i]));
    }
    assert_status(tyle_see(grid, 0, 0, INT_MIN, NULL, view), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_see(NULL, 0, 0, 1, NULL, view), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_see(grid, 0, 0, 1, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_see(grid, INT_MIN, INT_MAX, 1, NULL, view), TYLE_OUTSIDE);
    ck_assert(!tyle_can_see(NULL, 0, 0, 0, 0, 1, NULL));
    ck_assert(!tyle_can_see(grid, INT_MIN, 0, INT_MAX, 0, INT_MAX, NULL));
    ck_assert(!tyle_can_see(grid, 0, 0, 2, 0, INT_MAX, NULL));

    assert_ok(tyle_trace_line(grid, 0, 0, 1, 0, 0, line));
    assert_status(tyle_trace_line(grid, 0, 0, INT_MAX, INT_MIN, 0, line), TYLE_OUTSIDE);
    ck_assert(line_is(NULL, 0));
    assert_status(tyle_trace_line(grid, 0, 0, 1, 0, 32, line), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_trace_line(NULL, 0, 0, 1, 0, 0, line), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_trace_line(grid, 0, 0, 1, 0, 0, NULL), TYLE_ERROR_ARGUMENT);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_look_takes_memory_once_and_only_for_its_view)
{
    Ledger ledger;
    TyleCells *own = tyle_cells_create(ledger_open(&ledger));
    TileGrid *grid = sample_grid(2000, 2000, NULL);
    ledger_fail_in(&ledger, 1);
    assert_status(tyle_see(grid, 0, 0, 8, NULL, own), TYLE_ERROR_MEMORY);
    assert_ok(tyle_see(grid, 0, 0, 8, NULL, own));
    const size_t requests = ledger.requests;
    for (int i = 0; i < 2000; i += 7) {
        assert_ok(tyle_see(grid, i, i, 8, NULL, own));
    }
    ck_assert_uint_eq(ledger.requests, requests);

    assert_ok(tyle_grid_fill(grid, &(TyleRect){999, 999, 3, 3}, TYLE_TILE_WALL));
    assert_ok(tyle_see(grid, 1000, 1000, INT_MAX, NULL, own));
    ck_assert_uint_eq(tyle_cells_count(own), 9);
    ck_assert_uint_lt(ledger.peak_bytes, 16384);
    tyle_cells_destroy(own);
    tyle_grid_destroy(grid);
}
END_TEST

static TyleSightOptions random_options(TyleRandom *random)
{
    TyleSightOptions options = {.shape = random_between(random, TYLE_SQUARE, TYLE_DIAMOND)};
    if (random_chance(random, 30)) {
        options.heading = random_chance(random, 5) ? INT_MIN : random_between(random, -800, 800);
        options.arc = random_between(random, 0, 360);
    }
    options.flags = random_chance(random, 10) ? TYLE_SIGHT_THROUGH_WALLS : 0;
    return options;
}

/* Compares a view with the oracle's, and with tyle_can_see for every `sample`th cell. */
static void compare_view(const TileGrid *grid, TylePoint at, int radius, TyleSightOptions options,
                         int sample)
{
    const int width = tyle_grid_width(grid);
    TyleCells *expected = tyle_cells_create(NULL);
    oracle_see(grid, at.x, at.y, radius, &options, expected);
    assert_ok(tyle_see(grid, at.x, at.y, radius, &options, view));
    expect(same_cells(view, expected), "view from (%d, %d), radius %d, on %d x %d", at.x, at.y,
           radius, width, tyle_grid_height(grid));
    for (int i = 0; i < width * tyle_grid_height(grid); i += sample) {
        expect(tyle_can_see(grid, at.x, at.y, i % width, i / width, radius, &options) ==
                   tyle_cells_has(expected, i % width, i / width),
               "(%d, %d) to (%d, %d)", at.x, at.y, i % width, i / width);
    }
    options.flags |= TYLE_SIGHT_ADD;
    tyle_cells_clear(view);
    tyle_cells_add(view, 70, 3);
    tyle_cells_add(expected, 70, 3);
    assert_ok(tyle_see(grid, at.x, at.y, radius, &options, view));
    expect(same_cells(view, expected), "added view from (%d, %d)", at.x, at.y);
    tyle_cells_destroy(expected);
}

START_TEST(views_agree_with_the_oracle_as_maps_change)
{
    static const int percents[] = {0, 1, 3, 10, 25, 50};
    TyleRandom random = {2};
    for (int round = 0; round < 300; round++) {
        const int width = random_side(&random, 90);
        TileGrid *grid = sample_grid(width, random_side(&random, 60), NULL);
        sprinkle_tiles(grid, &random, percents[round % (int)COUNT_OF(percents)]);
        for (int look = 0; look < 12; look++) {
            const TylePoint edit = random_cell(&random, grid);
            tyle_grid_set(grid, edit.x, edit.y, random_tile(&random));
            const TylePoint at = random_cell(&random, grid);
            const int radius = look % 3 == 0 ? INT_MAX : random_between(&random, 0, look * 6);
            compare_view(grid, at, radius, random_options(&random), 1);
        }
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(long_views_agree_with_the_oracle)
{
    static const TylePoint sizes[] = {{600, 500}, {TYLE_MAX_SIDE, 12}, {12, TYLE_MAX_SIDE}};
    TyleRandom random = {3};
    for (int round = 0; round < 12; round++) {
        const TylePoint size = sizes[round % 3];
        TileGrid *grid = sample_grid(size.x, size.y, NULL);
        for (int walls = round % 3 == 0 ? 200 * round : round; walls > 0; walls--) {
            const TylePoint wall = random_cell(&random, grid);
            tyle_grid_set(grid, wall.x, wall.y, TYLE_TILE_WALL);
        }
        const TylePoint at = round < 6 ? (TylePoint){1, 1} : random_cell(&random, grid);
        const int radius = round % 2 ? INT_MAX : random_between(&random, 64, 400);
        compare_view(grid, at, radius, random_options(&random), 997);
        tyle_grid_destroy(grid);
    }
}
END_TEST

/* Digs a straight corridor, two cells wide, along a line of fire. */
static void dig_corridor(TileGrid *grid, TylePoint from, TylePoint to)
{
    assert_ok(tyle_trace_line(grid, from.x, from.y, to.x, to.y, FLAG_WET, line));
    for (size_t i = 0; i < tyle_path_length(line); i++) {
        const TylePoint at = tyle_path_points(line)[i];
        tyle_grid_fill(grid, &(TyleRect){at.x, at.y, 2, 2}, TYLE_TILE_FLOOR);
    }
}

/* The frame of such a view is drawn closely round the light that gets out. */
START_TEST(views_down_corridors_agree_with_the_oracle)
{
    TyleRandom random = {5};
    TileGrid *grid = sample_grid(500, 400, NULL);
    for (int round = 0; round < 40; round++) {
        assert_ok(tyle_grid_fill(grid, NULL, TYLE_TILE_WALL));
        const TylePoint at = random_cell(&random, grid);
        for (int corridors = 1 + round % 3; corridors > 0; corridors--) {
            dig_corridor(grid, at, random_cell(&random, grid));
        }
        const int radius = round % 2 ? INT_MAX : random_between(&random, 130, 400);
        compare_view(grid, at, radius, random_options(&random), 997);
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(lines_agree_with_the_oracle_and_with_sight)
{
    static const uint32_t barriers[] = {0, TYLE_SOLID, TYLE_SEALS, FLAG_WET | TYLE_BREAKABLE};
    TyleRandom random = {4};
    for (int round = 0; round < 200; round++) {
        const int width = random_side(&random, 20);
        TileGrid *grid = sample_grid(width, random_side(&random, 20), NULL);
        sprinkle_tiles(grid, &random, round % 25);
        for (size_t shot = 0; shot < 200; shot++) {
            const TylePoint a = random_cell(&random, grid);
            const TylePoint b = random_cell(&random, grid);
            const uint32_t stops = barriers[shot % COUNT_OF(barriers)];
            TylePoint points[129];
            size_t length;
            const TyleStatus status = oracle_trace_line(grid, a, b, stops, points, &length);
            expect(tyle_trace_line(grid, a.x, a.y, b.x, b.y, stops, line) == status &&
                       line_is(points, length),
                   "line from (%d, %d) to (%d, %d)", a.x, a.y, b.x, b.y);
            if (stops == 0 && (tyle_grid_flags(grid, b.x, b.y) & TYLE_OPAQUE) == 0) {
                expect(tyle_can_see(grid, a.x, a.y, b.x, b.y, INT_MAX, NULL) == (status == TYLE_OK),
                       "(%d, %d) sees (%d, %d) but cannot hit it", a.x, a.y, b.x, b.y);
            }
        }
        tyle_grid_destroy(grid);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_containers, free_containers);
    tcase_add_test(tests, sight_goes_both_ways_or_neither);
    tcase_add_test(tests, what_is_seen_can_be_hit);
    tcase_add_test(tests, glass_stops_a_shot_and_smoke_a_look);
    tcase_add_test(tests, a_view_widens_beyond_a_diagonal_gap);
    tcase_add_test(tests, all_of_a_room_is_seen_from_anywhere_in_it);
    tcase_add_test(tests, each_shape_has_its_exact_radius);
    tcase_add_test(tests, a_cone_works_across_north_and_past_a_half_turn);
    tcase_add_test(tests, a_cone_is_true_to_the_angle_far_from_the_viewer);
    tcase_add_test(tests, a_team_adds_its_views_and_loses_none);
    tcase_add_test(tests, bad_arguments_are_refused_and_empty_the_result);
    tcase_add_test(tests, a_look_takes_memory_once_and_only_for_its_view);
    tcase_add_test(tests, views_agree_with_the_oracle_as_maps_change);
    tcase_add_test(tests, long_views_agree_with_the_oracle);
    tcase_add_test(tests, views_down_corridors_agree_with_the_oracle);
    tcase_add_test(tests, lines_agree_with_the_oracle_and_with_sight);
}
