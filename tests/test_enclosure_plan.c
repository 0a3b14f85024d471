/* Wall plans. */
#include "oracle/flood.h"
#include "oracle/plan.h"
#include "support/suite.h"

/* Plans for a rectangle, with one set as both the keep and the result. */
static TyleCells *plan_round(const TileGrid *grid, TyleRect keep, TyleFloodOptions options,
                             TyleStatus status)
{
    TyleCells *cells = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add_rect(cells, &keep));
    assert_status(tyle_plan_walls(grid, cells, &options, cells), status);
    return cells;
}

START_TEST(corners_need_walls_only_against_a_squeeze)
{
    TileGrid *grid = sample_grid(5, 5, NULL);
    for (TyleMoves moves = TYLE_4_WAY; moves <= TYLE_8_WAY_SQUEEZE; moves++) {
        TyleCells *walls =
            plan_round(grid, (TyleRect){2, 2, 1, 1}, (TyleFloodOptions){.moves = moves}, TYLE_OK);
        if (moves == TYLE_8_WAY_SQUEEZE) {
            assert_cells(walls, ".....",
                                ".xxx.",
                                ".x.x.",
                                ".xxx.");
        } else {
            assert_cells(walls, ".....",
                                "..x..",
                                ".x.x.",
                                "..x..");
        }
        tyle_cells_destroy(walls);
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(of_equally_few_walls_the_farthest_win)
{
    TileGrid *grid = draw("#########",
                          "#A.#..#..",
                          "#........",
                          "#########");
    TyleCells *walls = plan_round(grid, (TyleRect){1, 1, 1, 1}, (TyleFloodOptions){0}, TYLE_OK);
    assert_cells(walls, "........",
                        "........",
                        ".......x");
    tyle_cells_destroy(walls);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(walls_avoid_unbuildable_and_occupied_cells)
{
    TileGrid *grid = draw("######",
                          "#A..B,",
                          "######");
    assert_ok(tyle_grid_occupy(grid, 4, 1, true));
    TyleCells *walls = plan_round(grid, (TyleRect){1, 1, 1, 1}, (TyleFloodOptions){0}, TYLE_OK);
    assert_cells(walls, "....",
                        "...x");
    tyle_cells_destroy(walls);
    walls = plan_round(grid, (TyleRect){1, 1, 3, 1}, (TyleFloodOptions){0}, TYLE_UNBUILDABLE);
    ck_assert_uint_eq(tyle_cells_count(walls), 0);
    tyle_cells_destroy(walls);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(walls_avoid_a_cell_that_already_covers_four_tiles)
{
    TileGrid *grid = draw("####",
                          "#A..",
                          "####");
    for (int covered = 0; covered <= 4; covered++) {
        TyleCells *walls = plan_round(grid, (TyleRect){1, 1, 1, 1}, (TyleFloodOptions){0}, TYLE_OK);
        ck_assert_uint_eq(tyle_cells_count(walls), 1);
        ck_assert(tyle_cells_has(walls, covered < 4 ? 3 : 2, 1));
        tyle_cells_destroy(walls);
        tyle_place_at(grid, 3, 1, TILE_PLANK, NULL);
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_sealed_edge_saves_walls_and_void_costs_them)
{
    TileGrid *grid = draw("A...",
                          "....",
                          " ...");
    const TyleRect keep = {0, 0, 1, 1};
    TyleFloodOptions options = {.flags = TYLE_SEALED_NORTH};
    tyle_cells_destroy(plan_round(grid, keep, options, TYLE_UNBUILDABLE));
    options.flags |= TYLE_SEALED_WEST;
    TyleCells *walls = plan_round(grid, keep, options, TYLE_OK);
    assert_cells(walls, ".x",
                        "x.");
    tyle_cells_destroy(walls);
    options.flags |= TYLE_SEALED_VOID;
    walls = plan_round(grid, keep, options, TYLE_OK);
    assert_cells(walls, "..x",
                        ".x.");
    tyle_cells_destroy(walls);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_keep_that_is_enclosed_or_cannot_be_entered_needs_no_walls)
{
    TileGrid *grid = draw("###. ",
                          "#.#..",
                          "###..");
    const TyleRect keeps[] = {{0, 0, 3, 3}, {4, 0, 1, 1}, {5, 0, 900, 900}, {0, 0, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(keeps); i++) {
        TyleCells *walls = plan_round(grid, keeps[i], (TyleFloodOptions){0}, TYLE_OK);
        ck_assert_uint_eq(tyle_cells_count(walls), 0);
        tyle_cells_destroy(walls);
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(bad_arguments_are_errors)
{
    TileGrid *grid = sample_grid(3, 3, NULL);
    TyleCells *cells = plan_round(grid, (TyleRect){1, 1, 1, 1}, (TyleFloodOptions){.moves = 4},
                                  TYLE_ERROR_ARGUMENT);
    ck_assert_uint_eq(tyle_cells_count(cells), 0);
    assert_status(tyle_plan_walls(NULL, cells, NULL, cells), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_plan_walls(grid, NULL, NULL, cells), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_plan_walls(grid, cells, NULL, NULL), TYLE_ERROR_ARGUMENT);
    tyle_cells_destroy(cells);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(any_allocation_may_fail)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(300, 200, ledger_open(&ledger));
    TyleCells *keep = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add_rect(keep, &(TyleRect){100, 90, 30, 20}));
    const size_t bytes = ledger.bytes;
    TyleStatus status = TYLE_ERROR_MEMORY;
    for (size_t nth = 1; status != TYLE_OK; nth++) {
        TyleCells *walls = tyle_cells_create(&ledger.allocator);
        ledger_fail_in(&ledger, nth);
        status = tyle_plan_walls(grid, keep, NULL, walls);
        assert_status(status, ledger.requests >= ledger.fail_at ? TYLE_ERROR_MEMORY : TYLE_OK);
        ck_assert_uint_eq(tyle_cells_count(walls), status == TYLE_OK ? 2 * (30 + 20) : 0);
        tyle_cells_destroy(walls);
        ck_assert_uint_eq(ledger.bytes, bytes);
    }
    tyle_cells_destroy(keep);
    tyle_grid_destroy(grid);
}
END_TEST

typedef TyleStatus Planner(const TileGrid *, const TyleCells *, const TyleFloodOptions *,
                           TyleCells *);

static TileGrid *random_ground(TyleRandom *random, int width, int height)
{
    TileGrid *grid = sample_grid(width, height, NULL);
    sprinkle_walls(grid, random, random_between(random, 0, 35));
    sprinkle_tiles(grid, random, random_chance(random, 50) ? 0 : 8);
    const int rubble = random_between(random, 0, width * height / 3);
    for (int i = 0; i < rubble; i++) {
        const TylePoint at = random_cell(random, grid);
        if (i % 4 == 0) {
            tyle_grid_occupy(grid, at.x, at.y, true);
        } else {
            tyle_grid_set(grid, at.x, at.y, TILE_RUBBLE);
        }
    }
    return grid;
}

/* Compares a plan with an oracle's, then builds it. Returns whether there was anything to build. */
static bool compare_plans(TyleRandom *random, int width, int height, Planner *oracle, int seed)
{
    TileGrid *grid = random_ground(random, width, height);
    TyleCells *keep = tyle_cells_create(NULL);
    TyleCells *walls = tyle_cells_create(NULL);
    TyleCells *expected = tyle_cells_create(NULL);
    TylePoint at = {0, 0};
    for (int part = random_between(random, 1, 3); part > 0; part--) {
        at.x = random_between(random, width / 4, width * 2 / 3);
        at.y = random_between(random, height / 4, height * 2 / 3);
        tyle_cells_add_rect(keep, &(TyleRect){at.x, at.y, 1 + width / 8, 1 + height / 8});
    }
    const TyleFloodOptions options = random_flood_options(random);
    const TyleStatus status = tyle_plan_walls(grid, keep, &options, walls);
    expect(status == oracle(grid, keep, &options, expected) && same_cells(walls, expected),
           "the plans differ for seed %d", seed);
    tyle_grid_paint(grid, walls, TYLE_TILE_WALL);
    expect(status != TYLE_OK || plain_flood(grid, at.x, at.y, &options, NULL).leak_length < 0,
           "the walls leak for seed %d", seed);
    const bool built = tyle_cells_count(walls) > 0;
    tyle_cells_destroy(expected);
    tyle_cells_destroy(walls);
    tyle_cells_destroy(keep);
    tyle_grid_destroy(grid);
    return built;
}

START_TEST(plans_equal_an_exhaustive_search_on_tiny_maps)
{
    int built = 0;
    for (int seed = 0; seed < 2500; seed++) {
        TyleRandom random = {(uint64_t)seed};
        const int width = random_between(&random, 1, 7);
        built += compare_plans(&random, width, 21 / width, exhaustive_plan, seed);
    }
    ck_assert_int_gt(built, 800);
}
END_TEST

START_TEST(plans_equal_the_textbook_cut_on_larger_maps)
{
    int built = 0;
    for (int seed = 0; seed < 500; seed++) {
        TyleRandom random = {(uint64_t)seed};
        const int width = random_side(&random, 50);
        built += compare_plans(&random, width, random_between(&random, 1, 40), plain_plan, seed);
    }
    ck_assert_int_gt(built, 150);
}
END_TEST

/* A large keep has many paths out that get in each other's way, and that share unbuildable cells.
 */
START_TEST(plans_for_large_keeps_equal_the_textbook_cut)
{
    for (int seed = 0; seed < 150; seed++) {
        TyleRandom random = {(uint64_t)seed};
        TileGrid *grid = sample_grid(48, 40, NULL);
        for (int i = random_between(&random, 0, 500); i > 0; i--) {
            const TylePoint at = random_cell(&random, grid);
            tyle_grid_set(grid, at.x, at.y, i % 3 < seed % 4 ? TILE_RUBBLE : TYLE_TILE_WALL);
        }
        TyleCells *keep = tyle_cells_create(NULL);
        TyleCells *walls = tyle_cells_create(NULL);
        TyleCells *expected = tyle_cells_create(NULL);
        tyle_cells_add_rect(keep, &(TyleRect){12, 10, 10 + seed % 15, 10 + seed % 11});
        const TyleFloodOptions options = {.flags = (uint32_t)random_between(&random, 0, 14),
                                          .moves = seed % 5 == 0 ? TYLE_8_WAY_SQUEEZE : TYLE_4_WAY};
        expect(tyle_plan_walls(grid, keep, &options, walls) ==
                       plain_plan(grid, keep, &options, expected) &&
                   same_cells(walls, expected),
               "the plans differ for seed %d", seed);
        tyle_cells_destroy(expected);
        tyle_cells_destroy(walls);
        tyle_cells_destroy(keep);
        tyle_grid_destroy(grid);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, corners_need_walls_only_against_a_squeeze);
    tcase_add_test(tests, of_equally_few_walls_the_farthest_win);
    tcase_add_test(tests, walls_avoid_unbuildable_and_occupied_cells);
    tcase_add_test(tests, walls_avoid_a_cell_that_already_covers_four_tiles);
    tcase_add_test(tests, a_sealed_edge_saves_walls_and_void_costs_them);
    tcase_add_test(tests, a_keep_that_is_enclosed_or_cannot_be_entered_needs_no_walls);
    tcase_add_test(tests, bad_arguments_are_errors);
    tcase_add_test(tests, any_allocation_may_fail);
    tcase_add_test(tests, plans_equal_an_exhaustive_search_on_tiny_maps);
    tcase_add_test(tests, plans_equal_the_textbook_cut_on_larger_maps);
    tcase_add_test(tests, plans_for_large_keeps_equal_the_textbook_cut);
}
