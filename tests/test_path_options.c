/* Kings, a mover's own costs, diggers, stepping out, slack, and the nearest of many goals. */
#include "support/trip.h"

#define KING MOVER(.moves = TYLE_8_WAY_SQUEEZE, .flags = TYLE_DIAGONAL_COSTS_ONE)

static size_t count_diagonals(const TylePath *path, TylePoint at)
{
    size_t diagonals = 0;
    for (size_t i = 0; i < tyle_path_length(path); i++) {
        const TylePoint next = tyle_path_points(path)[i];
        diagonals += next.x != at.x && next.y != at.y;
        at = next;
    }
    return diagonals;
}

START_TEST(a_kings_straight_trip_does_not_bend)
{
    Trip trip = open_trip(sample_grid(40, 20, NULL), KING);
    assert_cost(cost_of(&trip, 0, 0, 39, 0, NULL), 39);
    ck_assert_uint_eq(count_diagonals(trip.path, (TylePoint){0, 0}), 0);
    tyle_grid_set(trip.grid, 20, 0, TYLE_TILE_WALL);
    assert_cost(cost_of(&trip, 0, 0, 39, 0, NULL), 39);
    ck_assert_uint_eq(count_diagonals(trip.path, (TylePoint){0, 0}), 2);
    close_trip(&trip);
}
END_TEST

/* Row 0 is a straight road with one cell of cost 2. Below it, walls force a zigzag of over 30,000
 * diagonals that costs 1 less. */
START_TEST(a_king_never_pays_to_save_diagonals)
{
    const int last = 30002;
    Trip trip = open_trip(sample_grid(last + 1, 4, NULL), KING);
    tyle_grid_fill(trip.grid, &(TyleRect){0, 1, last + 1, 3}, TYLE_TILE_WALL);
    tyle_grid_set(trip.grid, last / 2, 0, TILE_RUBBLE);
    for (int x = 1; x < last; x++) {
        tyle_grid_set(trip.grid, x, x == 1 || x == last - 1 ? 1 : 2 + x % 2, TYLE_TILE_FLOOR);
    }
    ck_assert_double_eq(cost_of(&trip, 0, 0, last, 0, NULL), last);
    ck_assert_uint_eq(count_diagonals(trip.path, (TylePoint){0, 0}), (size_t)last);
    tyle_grid_set(trip.grid, last / 2, 0, TYLE_TILE_FLOOR);
    ck_assert_double_eq(cost_of(&trip, 0, 0, last, 0, NULL), last);
    ck_assert_uint_eq(count_diagonals(trip.path, (TylePoint){0, 0}), 0);
    close_trip(&trip);
}
END_TEST

START_TEST(a_flyer_does_not_pay_for_mud)
{
    static uint16_t costs[TILE_MUD + 1] = {[TILE_MUD] = 1};
    for (int flies = 0; flies < 2; flies++) {
        TileGrid *grid = draw("A:::B",
                              ".###.",
                              ".....");
        Trip trip =
            open_trip(grid, flies ? MOVER(.cost_count = COUNT_OF(costs), .costs = costs) : NULL);
        assert_cost(cost_of(&trip, 0, 0, 4, 0, NULL), flies ? 4 : 8);
        close_trip(&trip);
    }
}
END_TEST

START_TEST(a_pathfinder_copies_its_movers_costs)
{
    uint16_t costs[] = {[TILE_RUBBLE] = 7};
    Trip trip = open_trip(draw("A,B"), MOVER(.cost_count = COUNT_OF(costs), .costs = costs));
    costs[TILE_RUBBLE] = 1;
    tyle_grid_set(trip.grid, 2, 0, TILE_RUBBLE);
    assert_ok(tyle_find_path(trip.pathfinder, 0, 0, 2, 0, NULL, trip.path));
    assert_cost(tyle_path_cost(trip.path), 14);
    close_trip(&trip);
}
END_TEST

START_TEST(a_digger_counts_on_what_digging_would_leave)
{
    TyleTileset *tiles = sample_tileset(NULL);
    const TyleTileInfo pier = {.flags = TYLE_SOLID | TYLE_BREAKABLE, .placed_on = TYLE_SOLID};
    assert_ok(tyle_tileset_define(tiles, TYLE_TILE_WALL, &pier));
    Trip trip = open_trip(tyle_text_parse(".~.", 3, &(TyleTextOptions){.tileset = tiles}, NULL),
                          MOVER(.dig_cost = 10));
    assert_ok(tyle_place_at(trip.grid, 1, 0, TYLE_TILE_WALL, NULL));
    assert_status(go(&trip, 0, 0, 2, 0, NULL), TYLE_UNREACHABLE);

    assert_ok(tyle_grid_set(trip.grid, 1, 0, TILE_ROCK));
    assert_ok(tyle_place_at(trip.grid, 1, 0, TYLE_TILE_WALL, NULL));
    assert_cost(cost_of(&trip, 0, 0, 2, 0, NULL), 2 + 10 * (1 + 3));
    tyle_tileset_destroy(tiles);
    close_trip(&trip);
}
END_TEST

START_TEST(a_wall_that_breaks_to_itself_never_opens)
{
    const TyleTileInfo endless = {.flags = TYLE_SOLID | TYLE_BREAKABLE,
                                  .breaks_to = TYLE_TILE_WALL};
    Trip trip = open_trip(grid_of(3, 1, NULL, &endless), MOVER(.dig_cost = 1));
    tyle_grid_set(trip.grid, 1, 0, TYLE_TILE_WALL);
    assert_status(go(&trip, 0, 0, 2, 0, NULL), TYLE_UNREACHABLE);
    close_trip(&trip);
}
END_TEST

START_TEST(a_creature_steps_out_of_a_wall_and_never_ends_there)
{
    const uint32_t out = TYLE_PATH_STEP_OUT;
    Trip trip = open_trip(draw("A#.B###"), NULL);
    assert_status(go(&trip, 1, 0, 3, 0, NULL), TYLE_BLOCKED);
    assert_cost(cost_of(&trip, 1, 0, 3, 0, OPTIONS(.flags = out)), 2);
    assert_cost(cost_of(&trip, 1, 0, 2, 0, OPTIONS(.flags = out | TYLE_PATH_ADJACENT)), 2);
    assert_status(go(&trip, 1, 0, 1, 0, OPTIONS(.flags = out)), TYLE_UNREACHABLE);
    assert_status(go(&trip, 5, 0, 3, 0, OPTIONS(.flags = out | TYLE_PATH_NEAREST)),
                  TYLE_UNREACHABLE);
    close_trip(&trip);

    trip = open_trip(sample_grid(4, 4, NULL), MOVER(.footprint = 2));
    assert_status(go(&trip, 3, 0, 0, 0, OPTIONS(.flags = out)), TYLE_BLOCKED);
    close_trip(&trip);
}
END_TEST

START_TEST(slack_bounds_the_cost_and_never_loses_the_goal)
{
    TileGrid *grid = draw("A,,,,,,B#.",
                          "........#.");
    Trip trip = open_trip(grid, NULL);
    assert_cost(cost_of(&trip, 0, 0, 7, 0, NULL), 9);
    ck_assert_double_le(cost_of(&trip, 0, 0, 7, 0, OPTIONS(.slack_percent = 20)), 9 * 1.2);
    ck_assert_double_le(cost_of(&trip, 0, 0, 7, 0, OPTIONS(.slack_percent = 1000)), 9 * 11);
    assert_status(go(&trip, 0, 0, 9, 0, OPTIONS(.flags = TYLE_PATH_NEAREST, .slack_percent = 1000)),
                  TYLE_PARTIAL);
    ck_assert(ends_at(&trip, 7, 0));
    close_trip(&trip);
}
END_TEST

static TyleStatus go_to_any(Trip *trip, int x, int y, const TyleCells *goals,
                            const TylePathOptions *options)
{
    return tyle_find_path_to_any(trip->pathfinder, x, y, goals, options, trip->path);
}

START_TEST(the_cheapest_goal_wins_not_the_closest)
{
    TileGrid *grid = draw("G:A...G#G",
                          ".#.#####.",
                          ".#.#####.");
    Trip trip = open_trip(grid, NULL);
    TyleCells *goals = cells_of((TyleRect){8, 0, 99, 1});
    assert_status(go_to_any(&trip, 2, 0, goals, NULL), TYLE_UNREACHABLE);
    tyle_cells_add(goals, 0, 0);
    tyle_cells_add(goals, 6, 0);
    assert_ok(go_to_any(&trip, 2, 0, goals, NULL));
    ck_assert(ends_at(&trip, 6, 0));
    assert_ok(go_to_any(&trip, 2, 0, goals, OPTIONS(.flags = TYLE_PATH_ADJACENT)));
    ck_assert(ends_at(&trip, 5, 0));

    assert_status(go_to_any(&trip, 2, 2, goals, OPTIONS(.budget = 1)), TYLE_BUDGET_SPENT);
    ck_assert_uint_eq(tyle_path_length(trip.path), 0);
    assert_status(go_to_any(&trip, 2, 0, goals, OPTIONS(.flags = TYLE_PATH_NEAREST)),
                  TYLE_ERROR_ARGUMENT);
    assert_status(go_to_any(&trip, 2, 0, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(go_to_any(&trip, 7, 0, goals, NULL), TYLE_BLOCKED);
    assert_status(go_to_any(&trip, INT_MAX, 0, goals, NULL), TYLE_OUTSIDE);
    tyle_cells_clear(goals);
    assert_status(go_to_any(&trip, 2, 0, goals, NULL), TYLE_UNREACHABLE);
    tyle_cells_destroy(goals);
    close_trip(&trip);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_kings_straight_trip_does_not_bend);
    tcase_add_test(tests, a_king_never_pays_to_save_diagonals);
    tcase_add_test(tests, a_flyer_does_not_pay_for_mud);
    tcase_add_test(tests, a_pathfinder_copies_its_movers_costs);
    tcase_add_test(tests, a_digger_counts_on_what_digging_would_leave);
    tcase_add_test(tests, a_wall_that_breaks_to_itself_never_opens);
    tcase_add_test(tests, a_creature_steps_out_of_a_wall_and_never_ends_there);
    tcase_add_test(tests, slack_bounds_the_cost_and_never_loses_the_goal);
    tcase_add_test(tests, the_cheapest_goal_wins_not_the_closest);
}
