#include "support/trip.h"

#include <string.h>

START_TEST(paths_follow_every_kind_of_edit)
{
    Trip trip = open_trip(tyle_grid_create(5, 3, NULL, NULL), NULL);
    assert_cost(cost_of(&trip, 0, 0, 4, 0, NULL), 4);
    assert_ok(tyle_place_at(trip.grid, 2, 0, TYLE_TILE_WALL, NULL));
    assert_cost(cost_of(&trip, 0, 0, 4, 0, NULL), 6);
    assert_ok(tyle_grid_fill(trip.grid, &(TyleRect){2, 1, 1, 1}, TYLE_TILE_WALL));
    assert_cost(cost_of(&trip, 0, 0, 4, 0, NULL), 8);
    assert_ok(tyle_grid_swap(trip.grid, 2, 2, TYLE_TILE_WALL));
    assert_status(go(&trip, 0, 0, 4, 0, NULL), TYLE_UNREACHABLE);
    assert_ok(tyle_break_at(trip.grid, 2, 0, 1, NULL));
    assert_cost(cost_of(&trip, 0, 0, 4, 0, NULL), 4);
    close_trip(&trip);
}
END_TEST

/* The first search learns that the corridor east of A is a dead end. That must be forgotten when
 * it is dug further, however far away.
 *
 *     .A.......x
 *     B########x
 */
START_TEST(a_far_edit_reopens_a_dead_end)
{
    for (int end = 60; end < 70; end++) {
        const TyleGridOptions rock = {.fill = TYLE_TILE_WALL};
        Trip trip = open_trip(tyle_grid_create(80, 2, &rock, NULL), MOVER(.moves = TYLE_8_WAY));
        tyle_grid_fill(trip.grid, &(TyleRect){0, 0, end, 1}, TYLE_TILE_FLOOR);
        tyle_grid_set(trip.grid, 0, 1, TYLE_TILE_FLOOR);
        assert_cost(cost_of(&trip, 1, 0, 0, 1, NULL), 2);
        tyle_grid_fill(trip.grid, &(TyleRect){end, 0, 1, 2}, TYLE_TILE_FLOOR);
        assert_cost(cost_of(&trip, 1, 0, end, 1, NULL), end);
        close_trip(&trip);
    }
}
END_TEST

static void assert_corner_costs(TileGrid *grid, TyleMoves moves, double cost)
{
    Trip trip = open_trip(grid, MOVER(.moves = moves));
    assert_cost(cost_of(&trip, 0, 0, 1, 1, NULL), cost);
    if (moves != TYLE_4_WAY) {
        assert_status(tyle_move(grid, &(TyleActor){0}, TYLE_SOUTH_EAST, &trip.mover),
                      tyle_path_length(trip.path) == 1 ? TYLE_OK : TYLE_BLOCKED);
    }
    close_trip(&trip);
}

START_TEST(paths_cut_corners_exactly_where_steps_do)
{
    for (TyleMoves moves = TYLE_4_WAY; moves <= TYLE_8_WAY_SQUEEZE; moves++) {
        TileGrid *corner = draw("A#",
                                ".B");
        assert_corner_costs(corner, moves, moves <= TYLE_8_WAY ? 2 : sqrt(2));
        TileGrid *gap = draw("A#",
                             "#B");
        assert_corner_costs(gap, moves, moves == TYLE_8_WAY_SQUEEZE ? sqrt(2) : INFINITY);
    }
}
END_TEST

START_TEST(a_goal_that_is_cut_off_is_refused_with_no_search)
{
    Trip trip = open_trip(tyle_grid_create(200, 200, NULL, NULL), NULL);
    tyle_grid_fill(trip.grid, &(TyleRect){99, 99, 3, 3}, TYLE_TILE_WALL);
    tyle_grid_set(trip.grid, 100, 100, TYLE_TILE_FLOOR);
    for (int x = 99; x <= 100; x++) {
        assert_status(go(&trip, 0, 100, x, 100, OPTIONS(.budget = 1)), TYLE_UNREACHABLE);
        assert_status(go(&trip, 0, 100, x, 100, OPTIONS(.flags = TYLE_PATH_NEAREST)), TYLE_PARTIAL);
        ck_assert(ends_at(&trip, 98, 100));
        ck_assert_double_eq(tyle_path_cost(trip.path), 98);
    }
    /* Nor does getting near take a search of the whole map. */
    const TylePathOptions *brief = OPTIONS(.flags = TYLE_PATH_NEAREST, .budget = 200);
    assert_status(go(&trip, 0, 100, 100, 100, brief), TYLE_PARTIAL);
    close_trip(&trip);
}
END_TEST

START_TEST(a_large_body_takes_wide_gaps_and_no_thin_ones)
{
    TileGrid *grid = draw("A..#.B.",
                          ".......",
                          ".......",
                          "...#...");
    Trip large = open_trip(grid, MOVER(.footprint = 2));
    assert_cost(cost_of(&large, 0, 0, 5, 0, NULL), 7);
    assert_cost(cost_of(&large, 5, 0, 0, 0, NULL), 7);
    assert_status(go(&large, 0, 0, 6, 0, NULL), TYLE_UNREACHABLE);
    tyle_grid_set(grid, 3, 2, TYLE_TILE_WALL);
    assert_status(go(&large, 0, 0, 5, 0, NULL), TYLE_UNREACHABLE);
    assert_status(go(&large, 5, 0, 0, 0, NULL), TYLE_UNREACHABLE);
    Trip small = open_trip(tyle_grid_clone(grid), NULL);
    assert_cost(cost_of(&small, 0, 0, 5, 0, NULL), 7);
    close_trip(&small);
    close_trip(&large);
}
END_TEST

static void look(const TileGrid *grid, TyleMemory *memory, int x, int y)
{
    TyleCells *view = tyle_cells_create(NULL);
    assert_ok(tyle_see(grid, x, y, 1, NULL, view));
    assert_ok(tyle_memory_update(memory, view));
    tyle_cells_destroy(view);
}

START_TEST(a_route_on_a_memory_knows_only_what_was_seen)
{
    TileGrid *grid = draw("A.#.B",
                          "..#..",
                          ".....");
    TylePath *path = tyle_path_create(NULL);
    for (int hopeful = 0; hopeful <= 1; hopeful++) {
        TyleMemory *memory =
            tyle_memory_create(grid, hopeful ? TYLE_TILE_FLOOR : TYLE_TILE_VOID, NULL);
        TylePathfinder *pathfinder = tyle_pathfinder_create(tyle_memory_grid(memory), NULL, NULL);
        for (int x = 0; x <= 1; x++) {
            look(grid, memory, x, 0);
            assert_status(tyle_find_path(pathfinder, 0, 0, 4, 0, NULL, path),
                          hopeful ? TYLE_OK : TYLE_UNREACHABLE);
            ck_assert_double_eq(tyle_path_cost(path), !hopeful ? 0 : x == 0 ? 4 : 8);
        }
        tyle_memory_destroy(memory);
        tyle_pathfinder_destroy(pathfinder);
    }
    tyle_path_destroy(path);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_step_costs_the_dearest_tile_under_the_body)
{
    TileGrid *grid = draw("A...B.",
                          "..:,..");
    Trip trip = open_trip(grid, MOVER(.footprint = 2));
    assert_cost(cost_of(&trip, 0, 0, 4, 0, NULL), 5 + 5 + 2 + 1);
    tyle_grid_fill(grid, NULL, TILE_MUD);
    assert_cost(cost_of(&trip, 0, 0, 4, 0, NULL), 20);
    tyle_grid_fill(grid, NULL, TYLE_TILE_FLOOR);
    assert_cost(cost_of(&trip, 0, 0, 4, 0, NULL), 4);
    close_trip(&trip);
}
END_TEST

START_TEST(a_diagonal_costs_root_two_or_one)
{
    Trip exact = open_trip(sample_grid(9, 9, NULL), MOVER(.moves = TYLE_8_WAY));
    assert_cost(cost_of(&exact, 0, 0, 8, 5, NULL), 3 + 5 * sqrt(2));
    Trip king = open_trip(sample_grid(9, 9, NULL),
                          MOVER(.flags = TYLE_DIAGONAL_COSTS_ONE, .moves = TYLE_8_WAY));
    ck_assert_double_eq(cost_of(&king, 0, 0, 8, 5, NULL), 8);
    close_trip(&exact);
    close_trip(&king);
}
END_TEST

START_TEST(a_door_is_open_to_those_who_pass_it_and_void_to_none)
{
    Trip walker = open_trip(draw("A+B C"), NULL);
    assert_status(go(&walker, 0, 0, 2, 0, NULL), TYLE_UNREACHABLE);
    Trip opener = open_trip(draw("A+B C"), MOVER(.passes = FLAG_DOOR | TYLE_OPAQUE, .dig_cost = 1));
    assert_cost(cost_of(&opener, 0, 0, 2, 0, NULL), 2);
    assert_status(go(&opener, 0, 0, 4, 0, NULL), TYLE_UNREACHABLE);
    close_trip(&walker);
    close_trip(&opener);
}
END_TEST

START_TEST(a_digger_pays_for_the_hits_that_are_left)
{
    TileGrid *grid = draw("A%B",
                          ".*.",
                          ".*.",
                          "...");
    Trip trip = open_trip(grid, MOVER(.dig_cost = 3));
    assert_cost(cost_of(&trip, 0, 0, 2, 0, NULL), 8);
    assert_status(tyle_break_at(grid, 1, 0, 2, NULL), TYLE_DAMAGED);
    assert_cost(cost_of(&trip, 0, 0, 2, 0, NULL), 2 + 3);
    assert_cost(cost_of(&trip, 0, 0, 1, 0, NULL), 1 + 3);
    assert_status(go(&trip, 1, 0, 2, 0, NULL), TYLE_BLOCKED);
    assert_status(go(&trip, 0, 0, 1, 1, NULL), TYLE_UNREACHABLE);
    close_trip(&trip);
}
END_TEST

START_TEST(an_adjacent_path_ends_beside_the_goal)
{
    const TylePathOptions *adjacent = OPTIONS(.flags = TYLE_PATH_ADJACENT);
    for (TyleMoves moves = TYLE_4_WAY; moves <= TYLE_8_WAY_SQUEEZE; moves++) {
        TileGrid *grid = draw("A..",
                              "..#",
                              "..%");
        Trip trip = open_trip(grid, MOVER(.moves = moves));
        assert_ok(go(&trip, 0, 0, 2, 2, adjacent));
        ck_assert(ends_at(&trip, 1, moves >= TYLE_8_WAY_CUT ? 1 : 2));
        assert_cost(cost_of(&trip, 0, 0, 0, 0, adjacent), 1);
        assert_cost(cost_of(&trip, 0, 0, 1, 0, adjacent), 0);
        close_trip(&trip);
    }
}
END_TEST

START_TEST(avoided_cells_are_forbidden_or_dear_but_never_at_either_end)
{
    Trip trip = open_trip(draw("A.B"), NULL);
    for (int x = 0; x < 3; x++) {
        tyle_grid_occupy(trip.grid, x, 0, true);
    }
    const TyleCells *crowd = tyle_grid_occupied(trip.grid);
    assert_cost(cost_of(&trip, 0, 0, 2, 0, NULL), 2);
    assert_cost(cost_of(&trip, 0, 0, 2, 0, OPTIONS(.avoid = crowd, .avoid_cost = 7)), 9);
    assert_status(go(&trip, 0, 0, 2, 0, OPTIONS(.avoid = crowd)), TYLE_UNREACHABLE);
    assert_status(go(&trip, 0, 0, 2, 0, OPTIONS(.avoid = crowd, .flags = TYLE_PATH_NEAREST)),
                  TYLE_PARTIAL);
    tyle_grid_occupy(trip.grid, 1, 0, false);
    assert_cost(cost_of(&trip, 0, 0, 2, 0, OPTIONS(.avoid = crowd)), 2);
    close_trip(&trip);
}
END_TEST

START_TEST(a_spent_budget_gives_the_best_start_so_far)
{
    TileGrid *grid = draw("A#...#...#...#...#B",
                          ".#.#.#.#.#.#.#.#.#.",
                          "...#...#...#...#...");
    Trip trip = open_trip(grid, NULL);
    uint32_t budget = 1;
    for (size_t length = 0; go(&trip, 0, 0, 18, 0, OPTIONS(.budget = budget)) != TYLE_OK;
         budget++) {
        assert_status(go(&trip, 0, 0, 18, 0, OPTIONS(.budget = budget)), TYLE_BUDGET_SPENT);
        ck_assert_uint_ge(tyle_path_length(trip.path), length);
        length = tyle_path_length(trip.path);
    }
    ck_assert_uint_ge(budget, 9); /* it counts bends, not cells */
    ck_assert_uint_le(budget, 20);
    assert_cost(cost_of(&trip, 0, 0, 0, 0, OPTIONS(.budget = 1)), 0);
    close_trip(&trip);
}
END_TEST

START_TEST(a_piece_may_narrow_a_route_but_not_cut_it)
{
    TileGrid *grid = draw("A.#..",
                          ".....",
                          "A...B");
    Trip trip = open_trip(grid, MOVER(.passes = TYLE_SEALS, .dig_cost = 1));
    TyleCells *from = cells_of((TyleRect){0, 0, 1, 99});
    TyleCells *goals = cells_of((TyleRect){4, 2, 1, 1});
    TylePathfinder *finder = trip.pathfinder;
    const TylePoint column[] = {{0, 0}, {0, 1}, {0, 1}, {INT_MAX, INT_MIN}, {0, -1}};
    const uint64_t revision = tyle_grid_revision(grid);
    assert_ok(tyle_check_routes(finder, 2, 1, column, 4, from, goals));
    assert_status(tyle_check_routes(finder, 2, 1, column, 5, from, goals), TYLE_UNREACHABLE);
    assert_status(tyle_check_routes(finder, 0, 0, column, 1, from, goals), TYLE_UNREACHABLE);
    assert_status(tyle_check_routes(finder, 4, 2, column, 1, from, goals), TYLE_UNREACHABLE);
    assert_ok(tyle_check_routes(finder, INT_MAX, INT_MIN, column, 5, from, goals));
    assert_ok(tyle_check_routes(finder, 0, 0, NULL, 0, from, goals));
    ck_assert_uint_eq(tyle_grid_revision(grid), revision);
    assert_cost(cost_of(&trip, 0, 2, 4, 2, NULL), 4);

    tyle_cells_clear(goals);
    assert_status(tyle_check_routes(finder, 0, 0, NULL, 0, from, goals), TYLE_UNREACHABLE);
    assert_ok(tyle_check_routes(finder, 0, 0, NULL, 0, goals, goals));
    assert_status(tyle_check_routes(NULL, 0, 0, column, 1, from, goals), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_check_routes(finder, 0, 0, NULL, 1, from, goals), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_check_routes(finder, 0, 0, column, 1, NULL, goals), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_check_routes(finder, 0, 0, column, 1, from, NULL), TYLE_ERROR_ARGUMENT);
    tyle_cells_destroy(from);
    tyle_cells_destroy(goals);
    close_trip(&trip);
}
END_TEST

START_TEST(ends_off_the_map_or_in_walls_are_refused_and_empty_the_path)
{
    Trip trip = open_trip(draw("A.# "), NULL);
    const int outside[] = {INT_MIN, -1, 4, INT_MAX};
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        assert_ok(go(&trip, 0, 0, 1, 0, NULL));
        assert_status(go(&trip, outside[i], 0, 1, 0, NULL), TYLE_OUTSIDE);
        assert_status(go(&trip, 0, outside[i], 1, 0, NULL), TYLE_OUTSIDE);
        assert_status(go(&trip, 2, 0, outside[i], 0, NULL), TYLE_OUTSIDE);
        assert_status(go(&trip, 0, 0, 0, outside[i], OPTIONS(.flags = TYLE_PATH_NEAREST)),
                      TYLE_OUTSIDE);
    }
    for (int x = 2; x <= 3; x++) {
        assert_status(go(&trip, x, 0, 0, 0, NULL), TYLE_BLOCKED);
        assert_status(go(&trip, x, 0, x, 0, NULL), TYLE_BLOCKED);
        assert_status(go(&trip, 0, 0, x, 0, NULL), TYLE_UNREACHABLE);
    }
    close_trip(&trip);
}
END_TEST

START_TEST(a_mover_that_fits_nowhere_is_blocked)
{
    Trip giant = open_trip(sample_grid(15, 40, NULL), MOVER(.footprint = 16));
    assert_status(go(&giant, 0, 0, 0, 1, NULL), TYLE_BLOCKED);
    Trip fussy = open_trip(tyle_grid_create(3, 3, NULL, NULL),
                           MOVER(.barriers = TYLE_SOLID | TYLE_BUILDABLE));
    assert_status(go(&fussy, 0, 0, 0, 1, NULL), TYLE_BLOCKED);
    close_trip(&giant);
    close_trip(&fussy);
}
END_TEST

START_TEST(bad_arguments_are_errors)
{
    Trip trip = open_trip(draw("A.B"), NULL);
    TyleError error;
    ck_assert_ptr_null(tyle_pathfinder_create(NULL, NULL, &error));
    assert_status(error.status, TYLE_ERROR_ARGUMENT);
    const TyleMover movers[] = {{.flags = 2},
                                {.moves = 4},
                                {.barriers = 32},
                                {.footprint = 17},
                                {.footprint = 2, .dig_cost = 1},
                                {.reserved = {[1] = 1}}};
    for (size_t i = 0; i < COUNT_OF(movers); i++) {
        ck_assert_ptr_null(tyle_pathfinder_create(trip.grid, &movers[i], &error));
        assert_status(error.status, TYLE_ERROR_ARGUMENT);
        ck_assert_ptr_nonnull(strstr(error.message, "mover"));
    }
    const TylePathOptions options[] = {
        {.flags = 8}, {.slack_percent = 1001}, {.reserved_32 = 1}, {.reserved = {[2] = 1}}};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        assert_ok(go(&trip, 0, 0, 2, 0, NULL));
        assert_status(tyle_find_path(trip.pathfinder, 0, 0, 2, 0, &options[i], trip.path),
                      TYLE_ERROR_ARGUMENT);
        ck_assert_uint_eq(tyle_path_length(trip.path), 0);
    }
    assert_status(tyle_find_path(NULL, 0, 0, 2, 0, NULL, trip.path), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_find_path(trip.pathfinder, 0, 0, 2, 0, NULL, NULL), TYLE_ERROR_ARGUMENT);
    tyle_pathfinder_destroy(NULL);
    close_trip(&trip);
}
END_TEST

START_TEST(a_cost_may_reach_the_limit_but_not_pass_it)
{
    const TyleTileInfo rock = {.flags = TYLE_SOLID | TYLE_BREAKABLE, .hardness = 256};
    Trip trip = open_trip(grid_of(300, 1, NULL, &rock), MOVER(.dig_cost = UINT32_MAX));
    tyle_grid_set(trip.grid, 1, 0, TYLE_TILE_WALL);
    ck_assert_double_eq(cost_of(&trip, 0, 0, 256, 0, NULL), ldexp(1, 40));
    assert_status(go(&trip, 0, 0, 257, 0, NULL), TYLE_ERROR_LIMIT);
    close_trip(&trip);
}
END_TEST

START_TEST(the_largest_costs_on_the_longest_map_do_not_overflow)
{
    const int last = TYLE_MAX_SIDE - 1;
    const TyleTileInfo mire = {.cost = UINT16_MAX};
    const TyleTileInfo rock = {.flags = TYLE_SOLID | TYLE_BREAKABLE, .hardness = UINT16_MAX};
    Trip walker = open_trip(grid_of(2, TYLE_MAX_SIDE, &mire, &rock), MOVER(.moves = TYLE_8_WAY));
    tyle_grid_set(walker.grid, 0, last - 1, TYLE_TILE_WALL);
    assert_cost(cost_of(&walker, 0, 0, 0, last, NULL), (last + sqrt(2)) * UINT16_MAX);

    Trip digger = open_trip(grid_of(TYLE_MAX_SIDE, 2, &mire, &rock),
                            MOVER(.moves = TYLE_8_WAY_SQUEEZE, .dig_cost = UINT32_MAX));
    tyle_grid_fill(digger.grid, &(TyleRect){1, 0, last, 2}, TYLE_TILE_WALL);
    TyleCells *all = cells_of((TyleRect){0, 0, TYLE_MAX_SIDE, 2});
    assert_status(go(&digger, 0, 0, last, 1, OPTIONS(.avoid = all, .avoid_cost = UINT32_MAX)),
                  TYLE_ERROR_LIMIT);
    TyleCells *gate = cells_of((TyleRect){last - 1, 0, 1, 2});
    assert_status(go(&digger, 0, 0, last, 1, OPTIONS(.avoid = gate)), TYLE_UNREACHABLE);
    tyle_cells_destroy(all);
    tyle_cells_destroy(gate);
    close_trip(&walker);
    close_trip(&digger);
}
END_TEST

/* Stamps run out after a few searches. A long search leaves cheap nodes behind on pages
 * that the short ones in between never touch. */
START_TEST(old_searches_never_pass_for_new_ones)
{
    Trip trip = open_trip(sample_grid(60, 3, NULL), NULL);
    tyle_grid_set(trip.grid, 1, 0, TYLE_TILE_WALL);
    for (int gap = 1; gap < 40; gap++) {
        assert_cost(cost_of(&trip, 0, 0, 59, 0, OPTIONS(.budget = 999)), 61);
        for (int i = 0; i < gap; i++) {
            expect(tyle_find_path(trip.pathfinder, 0, 0, 2, 0, NULL, trip.path) == TYLE_OK &&
                       tyle_path_cost(trip.path) == 4,
                   "search %d", i);
        }
    }
    close_trip(&trip);
}
END_TEST

/* A short detour, with and without a budget, and the check of a piece. */
static void ask_about(TylePathfinder *pathfinder, int x, int y, const TyleCells *ends,
                      TylePath *path)
{
    for (uint32_t budget = 0; budget <= 1000; budget += 1000) {
        assert_ok(tyle_find_path(pathfinder, x - 4, y, x + 4, y, OPTIONS(.budget = budget), path));
        ck_assert_double_eq(tyle_path_cost(path), 10);
    }
    assert_ok(tyle_check_routes(pathfinder, x, y + 1, &(TylePoint){0, 0}, 1, ends, ends));
}

START_TEST(short_searches_take_little_memory_and_none_once_warm)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(1024, 1024, ledger_open(&ledger));
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, NULL, NULL);
    TylePath *path = tyle_path_create(&ledger.allocator);
    TyleCells *ends = cells_of((TyleRect){0, 0, 2, 2});
    const size_t bytes_at_first = ledger.bytes;
    for (int at = 320; at < 800; at += 64) {
        tyle_grid_set(grid, at, at, TYLE_TILE_WALL);
        ask_about(pathfinder, at, at, ends, path);
    }
    const size_t requests = ledger.requests;
    for (int at = 320; at < 800; at += 64) {
        ask_about(pathfinder, at, at, ends, path);
    }
    ck_assert_uint_eq(ledger.requests, requests);
    ck_assert_uint_lt(ledger.bytes - bytes_at_first, 1024 * 1024 * 2 / 3);
    tyle_cells_destroy(ends);
    tyle_path_destroy(path);
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(grid);
}
END_TEST

/* A query may fail for want of memory, and must then be right when it is asked again. */
static void query_until_right(Trip *trip, const TyleCells *ends, uint32_t budget)
{
    const TylePathOptions *options = OPTIONS(.flags = TYLE_PATH_NEAREST, .budget = budget);
    if (tyle_find_path(trip->pathfinder, 0, 0, 66, 17, options, trip->path) == TYLE_ERROR_MEMORY) {
        ck_assert_uint_eq(tyle_path_length(trip->path), 0);
    }
    ck_assert_int_ge(go(trip, 0, 0, 66, 17, options), TYLE_OK);

    const TylePoint piece[] = {{0, 0}, {1, 1}, {2, 0}, {1, -1}, {4, 0}, {3, 1}, {3, -1}};
    const size_t count = COUNT_OF(piece);
    TyleStatus status = tyle_check_routes(trip->pathfinder, 62, 9, piece, count, ends, ends);
    if (status == TYLE_ERROR_MEMORY) {
        status = tyle_check_routes(trip->pathfinder, 62, 9, piece, count, ends, ends);
    }
    assert_status(status, plain_check_routes(trip->grid, &trip->mover, (TylePoint){62, 9}, piece,
                                             count, ends, ends));
}

/* Returns whether the nth allocation was reached. */
static bool survives_failure(const TyleMover *mover, size_t nth)
{
    Ledger ledger;
    Trip trip = {.grid = sample_grid(70, 20, ledger_open(&ledger)), .mover = *mover};
    trip.path = tyle_path_create(&ledger.allocator);
    TyleCells *ends = cells_of((TyleRect){0, 0, 1, 1});
    TyleRandom random = {7};
    ledger_fail_in(&ledger, nth);
    TyleError error;
    trip.pathfinder = tyle_pathfinder_create(trip.grid, mover, &error);
    assert_status(error.status, trip.pathfinder ? TYLE_OK : TYLE_ERROR_MEMORY);
    for (int round = 0; trip.pathfinder && round < 4; round++) {
        query_until_right(&trip, ends, round == 2 ? 9999 : 0);
        for (int again = 0; again < (round == 2 ? 4 : 1); again++) {
            tyle_grid_fill(trip.grid, NULL, round == 2 && again % 2 ? TILE_MUD : TYLE_TILE_FLOOR);
        }
        sprinkle_walls(trip.grid, &random, 3 + 20 * round);
        tyle_grid_fill(trip.grid, &(TyleRect){0, 0, 4, 4}, TYLE_TILE_FLOOR);
        tyle_grid_fill(trip.grid, &(TyleRect){64, 15, 5, 5}, TYLE_TILE_FLOOR);
    }
    tyle_cells_destroy(ends);
    close_trip(&trip);
    ck_assert_uint_eq(ledger.bytes, 0);
    return ledger.requests >= ledger.fail_at;
}

START_TEST(any_allocation_may_fail)
{
    const TyleMover movers[] = {{.moves = TYLE_8_WAY}, {.footprint = 2}, {.dig_cost = 2}};
    for (size_t i = 0; i < COUNT_OF(movers); i++) {
        size_t nth = 1;
        while (survives_failure(&movers[i], nth)) {
            nth++;
        }
        ck_assert_uint_gt(nth, 15);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, paths_follow_every_kind_of_edit);
    tcase_add_test(tests, a_far_edit_reopens_a_dead_end);
    tcase_add_test(tests, paths_cut_corners_exactly_where_steps_do);
    tcase_add_test(tests, a_goal_that_is_cut_off_is_refused_with_no_search);
    tcase_add_test(tests, a_large_body_takes_wide_gaps_and_no_thin_ones);
    tcase_add_test(tests, a_route_on_a_memory_knows_only_what_was_seen);
    tcase_add_test(tests, a_step_costs_the_dearest_tile_under_the_body);
    tcase_add_test(tests, a_diagonal_costs_root_two_or_one);
    tcase_add_test(tests, a_door_is_open_to_those_who_pass_it_and_void_to_none);
    tcase_add_test(tests, a_digger_pays_for_the_hits_that_are_left);
    tcase_add_test(tests, an_adjacent_path_ends_beside_the_goal);
    tcase_add_test(tests, avoided_cells_are_forbidden_or_dear_but_never_at_either_end);
    tcase_add_test(tests, a_spent_budget_gives_the_best_start_so_far);
    tcase_add_test(tests, a_piece_may_narrow_a_route_but_not_cut_it);
    tcase_add_test(tests, ends_off_the_map_or_in_walls_are_refused_and_empty_the_path);
    tcase_add_test(tests, a_mover_that_fits_nowhere_is_blocked);
    tcase_add_test(tests, bad_arguments_are_errors);
    tcase_add_test(tests, a_cost_may_reach_the_limit_but_not_pass_it);
    tcase_add_test(tests, the_largest_costs_on_the_longest_map_do_not_overflow);
    tcase_add_test(tests, old_searches_never_pass_for_new_ones);
    tcase_add_test(tests, short_searches_take_little_memory_and_none_once_warm);
    tcase_add_test(tests, any_allocation_may_fail);
}
