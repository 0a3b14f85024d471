/* What the library promises about memory, tried on all of it at once. */
#include "proof/game.h"
#include "proof/scout.h"
#include "support/suite.h"

START_TEST(any_one_allocation_may_fail_and_the_game_ends_the_same)
{
    const Level *level = &LEVELS[_i];
    static Journal journal;
    journal.is_written = false;
    Ledger ledger;
    const uint64_t hash = play_level(level, ledger_open(&ledger), &journal);
    const size_t requests = ledger.requests;
    ck_assert_uint_eq(ledger.bytes, 0);
    ck_assert_uint_gt(requests, 50);

    for (size_t nth = 1; nth <= requests; nth++) {
        const TyleAllocator *allocator = ledger_open(&ledger);
        ledger_fail_in(&ledger, nth);
        expect(play_level(level, allocator, &journal) == hash, "%s ends otherwise if %zu fails",
               level->name, nth);
        expect(ledger.requests >= nth, "%s never made request %zu", level->name, nth);
        expect(ledger.bytes == 0, "%s leaks if %zu fails", level->name, nth);
    }
}
END_TEST

/* A ledger fills fresh memory with a pattern, and libc does not. */
START_TEST(the_allocator_has_no_effect_on_the_answers)
{
    Ledger ledger;
    const uint64_t hash = play_level(&LEVELS[_i], ledger_open(&ledger), NULL);
    ck_assert_uint_eq(play_level(&LEVELS[_i], NULL, NULL), hash);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

/* Asks the same questions each time, while walls come and go, and leaves the grid as it was.
 * Returns how many allocations the questions made. */
static size_t patrol(Scout *scout, TileGrid *grid, const Ledger *ledger, bool with_edits)
{
    TyleRandom random = {7};
    size_t requests = 0;
    for (int stop = 0; stop < 12; stop++) {
        const TylePoint from = random_cell(&random, grid);
        const TylePoint to = random_cell(&random, grid);
        const TyleRect wall = {0, (from.y + to.y) / 2, with_edits ? tyle_grid_width(grid) : 0, 1};
        TyleTile covered[200];
        assert_ok(tyle_grid_read(grid, &wall, covered));
        assert_ok(tyle_grid_fill(grid, &wall, TYLE_TILE_WALL));
        const size_t before = ledger->requests;
        scout_look(scout, from, to);
        requests += ledger->requests - before;
        assert_ok(tyle_grid_write(grid, &wall, covered));
    }
    return requests;
}

static void check_steady_state(const Level *level, bool with_edits)
{
    Ledger ledger;
    const TyleAllocator *allocator = ledger_open(&ledger);
    TileGrid *grid = sample_grid(130, 70, allocator);
    TyleRandom random = {1};
    (level->has_mixed_ground ? sprinkle_tiles : sprinkle_walls)(grid, &random, 15);
    Referee referee = {0};
    Scout scout;
    scout_open(&scout, &referee, grid, &level->mover, allocator);

    ck_assert_uint_gt(patrol(&scout, grid, &ledger, with_edits), 0);
    if (with_edits) { /* the first round began on a grid with no wall to take away */
        patrol(&scout, grid, &ledger, with_edits);
    }
    ck_assert_uint_eq(patrol(&scout, grid, &ledger, with_edits), 0);
    scout_close(&scout);
    tyle_grid_destroy(grid);
}

START_TEST(warm_queries_allocate_nothing)
{
    check_steady_state(&LEVELS[_i], false);
}
END_TEST

START_TEST(warm_queries_allocate_nothing_while_the_map_changes)
{
    check_steady_state(&LEVELS[_i], true);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_one_allocation_may_fail_and_the_game_ends_the_same, 0,
                        SMALL_LEVEL_COUNT);
    tcase_add_loop_test(tests, the_allocator_has_no_effect_on_the_answers, 0, LEVEL_COUNT);
    tcase_add_loop_test(tests, warm_queries_allocate_nothing, 0, SMALL_LEVEL_COUNT);
    tcase_add_loop_test(tests, warm_queries_allocate_nothing_while_the_map_changes, 0,
                        SMALL_LEVEL_COUNT);
}
