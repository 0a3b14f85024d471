#include "support/horde.h"

START_TEST(each_cell_knows_the_way_to_its_nearest_goal)
{
    TileGrid *grid = draw("G.#...G",
                          "..#.##.",
                          "....#.#");
    Horde horde = open_horde(grid, (TyleMover){0}, NULL);
    tyle_cells_add(horde.goals, 0, 0);
    tyle_cells_add(horde.goals, 6, 0);
    assert_ok(spread(&horde, INFINITY, NULL));
    assert_distances(&horde, LINES("01#3210",
                                   "12#4##1",
                                   "2345#.#"));
    ck_assert_int_eq(tyle_distances_step(horde.distances, 2, 2), TYLE_WEST);
    ck_assert_int_eq(tyle_distances_step(horde.distances, 3, 1), TYLE_NORTH);
    ck_assert_int_eq(tyle_distances_step(horde.distances, 0, 0), TYLE_NO_DIRECTION);
    assert_ok(spread(&horde, 2, NULL));
    assert_distances(&horde, LINES("01#.210",
                                   "12#.##1",
                                   "2...#.#"));
    close_horde(&horde);
}
END_TEST

START_TEST(a_cost_is_that_of_going_to_the_goal_not_of_coming_from_it)
{
    Horde horde = open_horde(draw("G:.,%."), (TyleMover){.dig_cost = 1}, NULL);
    tyle_cells_add(horde.goals, 0, 0);
    assert_ok(spread(&horde, 9, NULL));
    assert_distances(&horde, LINES("01679."));
    close_horde(&horde);
}
END_TEST

START_TEST(max_cost_keeps_exactly_the_cells_that_cost_no_more)
{
    Horde horde = open_horde(sample_grid(40, 40, NULL), (TyleMover){.moves = TYLE_8_WAY}, NULL);
    tyle_cells_add(horde.goals, 0, 0);
    for (int x = 1; x < 40; x++) {
        const int y = x * 7 % 40;
        const int diagonals = x < y ? x : y;
        assert_ok(find(&horde, x + y - 2 * diagonals + diagonals * sqrt(2), NULL));
        const double cost = tyle_distances_at(horde.distances, x, y);
        ck_assert_double_finite(cost);
        assert_ok(find(&horde, cost, NULL));
        ck_assert_double_eq(tyle_distances_at(horde.distances, x, y), cost);
        assert_ok(find(&horde, nextafter(cost, 0), NULL));
        ck_assert_double_infinite(tyle_distances_at(horde.distances, x, y));
    }
    assert_ok(spread(&horde, 0, NULL));
    assert_distances(&horde, LINES("0."));
    close_horde(&horde);
}
END_TEST

START_TEST(an_avoided_cell_has_a_distance_but_leads_nowhere)
{
    Horde horde = open_horde(draw("G...."), (TyleMover){0}, NULL);
    tyle_cells_add(horde.goals, 0, 0);
    tyle_grid_occupy(horde.grid, 0, 0, true);
    tyle_grid_occupy(horde.grid, 2, 0, true);
    const TyleCells *crowd = tyle_grid_occupied(horde.grid);
    assert_ok(spread(&horde, INFINITY, OPTIONS(.avoid = crowd)));
    assert_distances(&horde, LINES("012.."));
    assert_ok(spread(&horde, INFINITY, OPTIONS(.avoid = crowd, .avoid_cost = 5)));
    assert_distances(&horde, LINES("01289"));
    close_horde(&horde);
}
END_TEST

START_TEST(goals_where_the_mover_cannot_be_are_ignored)
{
    Horde horde = open_horde(draw("..# "), (TyleMover){0}, NULL);
    assert_ok(spread(&horde, INFINITY, NULL));
    tyle_cells_add_rect(horde.goals, &(TyleRect){2, 0, 9, 9});
    assert_ok(spread(&horde, INFINITY, NULL));
    assert_distances(&horde, LINES("...."));
    tyle_cells_clear(horde.goals);
    tyle_cells_add(horde.goals, TYLE_MAX_SIDE - 1, TYLE_MAX_SIDE - 1);
    assert_ok(spread(&horde, 3, NULL));
    close_horde(&horde);
}
END_TEST

START_TEST(a_snapshot_outlives_edits_other_queries_and_its_grid)
{
    Horde horde = open_horde(draw("G..."), (TyleMover){0}, NULL);
    tyle_cells_add(horde.goals, 0, 0);
    assert_ok(spread(&horde, INFINITY, NULL));
    tyle_grid_set(horde.grid, 1, 0, TYLE_TILE_WALL);
    const Horde first = {.distances = horde.distances};
    horde.distances = tyle_distances_create(NULL);
    assert_ok(spread(&horde, INFINITY, NULL));
    assert_distances(&horde, LINES("0#.."));
    close_horde(&horde);
    assert_distances(&first, LINES("0123"));
    tyle_distances_destroy(first.distances);
}
END_TEST

START_TEST(a_cost_past_the_limit_is_an_error_only_if_it_is_wanted)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    const TyleTileInfo rock = {.flags = TYLE_SOLID | TYLE_BREAKABLE, .hardness = UINT16_MAX};
    tyle_tileset_define(tileset, TYLE_TILE_WALL, &rock);
    TileGrid *grid = tyle_grid_create(4, 1, &(TyleGridOptions){.tileset = tileset}, NULL);
    tyle_grid_set(grid, 2, 0, TYLE_TILE_WALL);
    Horde horde = open_horde(grid, (TyleMover){.dig_cost = UINT32_MAX}, NULL);
    tyle_cells_add(horde.goals, 0, 0);
    assert_ok(spread(&horde, ldexp(1, 47), NULL));
    assert_distances(&horde, LINES("012."));
    assert_status(spread(&horde, ldexp(1, 48), NULL), TYLE_ERROR_LIMIT);
    assert_status(spread(&horde, 1e300, NULL), TYLE_ERROR_LIMIT);
    assert_status(spread(&horde, INFINITY, NULL), TYLE_ERROR_LIMIT);
    assert_distances(&horde, LINES("...."));
    tyle_tileset_destroy(tileset);
    close_horde(&horde);
}
END_TEST

START_TEST(bad_arguments_are_errors_that_leave_nothing_reached)
{
    Horde horde = open_horde(draw("G."), (TyleMover){0}, NULL);
    assert_distances(&horde, LINES(".."));
    tyle_cells_add(horde.goals, 0, 0);
    const double costs[] = {-0.001, -INFINITY, NAN};
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        assert_ok(spread(&horde, 1, NULL));
        assert_status(find(&horde, costs[i], NULL), TYLE_ERROR_ARGUMENT);
        assert_distances(&horde, LINES(".."));
    }
    TyleDistances *out = horde.distances;
    assert_status(find(&horde, 1, OPTIONS(.reserved = {1})), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_find_distances(NULL, horde.goals, 1, NULL, out), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_find_distances(horde.pathfinder, NULL, 1, NULL, out), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_find_distances(horde.pathfinder, horde.goals, 1, NULL, NULL),
                  TYLE_ERROR_ARGUMENT);

    assert_ok(spread(&horde, INFINITY, NULL));
    const int outside[] = {INT_MIN, -1, 2, INT_MAX};
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        ck_assert_double_infinite(tyle_distances_at(out, outside[i], 0));
        ck_assert_int_eq(tyle_distances_step(out, 1, outside[i]), TYLE_NO_DIRECTION);
    }
    ck_assert_double_infinite(tyle_distances_at(NULL, 0, 0));
    ck_assert_int_eq(tyle_distances_step(NULL, 0, 0), TYLE_NO_DIRECTION);
    ck_assert_ptr_null(tyle_distances_create(&(TyleAllocator){0}));
    tyle_distances_destroy(NULL);
    close_horde(&horde);
}
END_TEST

START_TEST(memory_follows_max_cost_and_known_ground_takes_no_more)
{
    for (TyleMoves moves = TYLE_8_WAY; moves <= TYLE_8_WAY_CUT; moves++) {
        Ledger ledger;
        TileGrid *grid = sample_grid(1024, 1024, ledger_open(&ledger));
        Ledger own;
        Horde horde = open_horde(grid, (TyleMover){.moves = moves}, ledger_open(&own));
        size_t warm_requests = 0;
        for (int i = 0; i < 1600; i++) {
            const int at = 100 + i % 800;
            tyle_cells_clear(horde.goals);
            tyle_cells_add(horde.goals, at, at);
            expect(find(&horde, 10, NULL) == TYLE_OK &&
                       tyle_distances_at(horde.distances, at - 10, at) == 10,
                   "at %d", at);
            warm_requests = i < 800 ? ledger.requests + own.requests : warm_requests;
        }
        ck_assert_uint_eq(ledger.requests + own.requests, warm_requests);
        ck_assert_uint_lt(own.bytes, 32000);

        assert_ok(tyle_cells_add(horde.goals, 0, 0));
        tyle_cells_remove(horde.goals, 0, 0);
        own.cap = own.bytes; /* a goal that has gone costs nothing */
        assert_ok(find(&horde, 10, NULL));
        close_horde(&horde);
    }
}
END_TEST

/* Returns whether the nth allocation was reached. */
static bool survives_failure(TyleMoves moves, size_t nth)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(40, 40, ledger_open(&ledger));
    Horde horde = open_horde(grid, (TyleMover){.moves = moves}, &ledger.allocator);
    sprinkle_walls(grid, &(TyleRandom){3}, 30);
    tyle_cells_add_rect(horde.goals, &(TyleRect){20, 20, 3, 3});
    tyle_grid_paint(grid, horde.goals, TYLE_TILE_FLOOR);
    ledger_fail_in(&ledger, nth);
    const bool failed = find(&horde, INFINITY, NULL) == TYLE_ERROR_MEMORY;
    ck_assert(failed == (ledger.requests >= ledger.fail_at));
    ck_assert(failed == (tyle_distances_at(horde.distances, 20, 20) > 0));
    ledger.fail_at = 0;
    assert_ok(spread(&horde, INFINITY, NULL));
    ledger_fail_in(&ledger, 1);
    ck_assert_ptr_null(tyle_distances_create(&ledger.allocator));
    close_horde(&horde);
    ck_assert_uint_eq(ledger.bytes, 0);
    return failed;
}

START_TEST(any_allocation_may_fail)
{
    for (TyleMoves moves = TYLE_8_WAY; moves <= TYLE_8_WAY_CUT; moves++) {
        size_t nth = 1;
        while (survives_failure(moves, nth)) {
            nth++;
        }
        ck_assert_uint_gt(nth, 10);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_cell_knows_the_way_to_its_nearest_goal);
    tcase_add_test(tests, a_cost_is_that_of_going_to_the_goal_not_of_coming_from_it);
    tcase_add_test(tests, max_cost_keeps_exactly_the_cells_that_cost_no_more);
    tcase_add_test(tests, an_avoided_cell_has_a_distance_but_leads_nowhere);
    tcase_add_test(tests, goals_where_the_mover_cannot_be_are_ignored);
    tcase_add_test(tests, a_snapshot_outlives_edits_other_queries_and_its_grid);
    tcase_add_test(tests, a_cost_past_the_limit_is_an_error_only_if_it_is_wanted);
    tcase_add_test(tests, bad_arguments_are_errors_that_leave_nothing_reached);
    tcase_add_test(tests, memory_follows_max_cost_and_known_ground_takes_no_more);
    tcase_add_test(tests, any_allocation_may_fail);
}
