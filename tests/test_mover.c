#include "support/suite.h"

static TyleStatus step(TileGrid *grid, int x, int y, TyleDirection direction, TyleMover mover)
{
    TyleActor actor = {x, y, TYLE_NORTH};
    const TyleStatus foretold = tyle_check_move(grid, &actor, direction, &mover);
    assert_status(tyle_move(grid, &actor, direction, &mover), foretold);
    return foretold;
}

START_TEST(barriers_stop_a_mover_unless_it_passes_them_and_void_always_does)
{
    TileGrid *grid = draw(".+.",
                          "~A ",
                          ".:.");
    const TyleMover walker = {0};
    const TyleMover opener = {.passes = FLAG_DOOR};
    const TyleMover cat = {.barriers = FLAG_WET};
    const TyleMover ghost = {.passes = TYLE_SOLID | TYLE_OPAQUE};
    assert_status(step(grid, 1, 1, TYLE_NORTH, walker), TYLE_BLOCKED);
    assert_ok(step(grid, 1, 1, TYLE_SOUTH, walker));
    assert_ok(step(grid, 1, 1, TYLE_NORTH, opener));
    assert_status(step(grid, 1, 1, TYLE_WEST, opener), TYLE_BLOCKED);
    assert_status(step(grid, 1, 1, TYLE_SOUTH, cat), TYLE_BLOCKED);
    assert_status(step(grid, 1, 1, TYLE_EAST, cat), TYLE_BLOCKED);
    assert_ok(step(grid, 1, 1, TYLE_WEST, ghost));
    assert_status(step(grid, 1, 1, TYLE_EAST, ghost), TYLE_BLOCKED);
    assert_status(step(grid, 1, 1, TYLE_NORTH, (TyleMover){.dig_cost = 1}), TYLE_BLOCKED);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_mover_with_needs_keeps_to_the_tiles_that_meet_them)
{
    TileGrid *grid = draw(".+.",
                          "~~ ",
                          ".:.");
    const TyleMover fish = {.needs = FLAG_WET};
    assert_ok(step(grid, 1, 1, TYLE_WEST, fish));
    assert_ok(step(grid, 1, 1, TYLE_SOUTH, fish));
    assert_status(step(grid, 0, 1, TYLE_SOUTH, fish), TYLE_BLOCKED);
    assert_status(step(grid, 1, 1, TYLE_NORTH, fish), TYLE_BLOCKED);
    assert_ok(step(grid, 1, 1, TYLE_NORTH, (TyleMover){.needs = FLAG_WET, .passes = FLAG_DOOR}));
    const TyleMover worm = {.needs = FLAG_WET, .barriers = TYLE_SOLID};
    assert_status(step(grid, 1, 1, TYLE_WEST, worm), TYLE_BLOCKED);
    assert_ok(step(grid, 1, 1, TYLE_SOUTH, worm));
    assert_status(step(grid, 1, 1, TYLE_EAST, (TyleMover){.needs = TYLE_SOLID}), TYLE_BLOCKED);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(checking_a_move_sees_other_actors_and_moves_no_marks)
{
    TileGrid *grid = draw("....",
                          "....",
                          "....");
    const TyleMover ogre = {.footprint = 2};
    const TyleActor actor = {0, 0, TYLE_NORTH};
    assert_ok(tyle_actor_enter(grid, &actor, &ogre));
    assert_ok(tyle_grid_occupy(grid, 1, 2, true));
    assert_ok(tyle_check_move(grid, &actor, TYLE_EAST, &ogre));
    assert_status(tyle_check_move(grid, &actor, TYLE_SOUTH, &ogre), TYLE_OCCUPIED);
    assert_status(tyle_check_move(grid, &(TyleActor){INT_MAX, INT_MIN, 0}, TYLE_EAST, &ogre),
                  TYLE_OUTSIDE);
    assert_status(tyle_check_move(grid, &actor, TYLE_NO_DIRECTION, &ogre), TYLE_ERROR_ARGUMENT);
    assert_cells(tyle_grid_occupied(grid), "xx..",
                                           "xx..",
                                           ".x..");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(each_diagonal_rule_needs_its_number_of_open_sides)
{
    TileGrid *grid = draw(".#.",
                          "#A.",
                          "...");
    for (TyleMoves moves = TYLE_8_WAY; moves <= TYLE_8_WAY_SQUEEZE; moves++) {
        const TyleMover mover = {.moves = moves};
        assert_ok(step(grid, 1, 1, TYLE_SOUTH_EAST, mover));
        assert_status(step(grid, 1, 1, TYLE_NORTH_EAST, mover),
                      moves == TYLE_8_WAY ? TYLE_BLOCKED : TYLE_OK);
        assert_status(step(grid, 1, 1, TYLE_NORTH_WEST, mover),
                      moves == TYLE_8_WAY_SQUEEZE ? TYLE_OK : TYLE_BLOCKED);
    }
    assert_status(step(grid, 1, 1, TYLE_SOUTH_EAST, (TyleMover){0}), TYLE_ERROR_ARGUMENT);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_large_body_needs_room_for_all_of_itself)
{
    TileGrid *grid = draw("A.#.",
                          "....",
                          "....");
    const TyleMover ogre = {.footprint = 2, .moves = TYLE_8_WAY};
    assert_status(step(grid, 0, 0, TYLE_EAST, ogre), TYLE_BLOCKED);
    assert_status(step(grid, 0, 0, TYLE_SOUTH_EAST, ogre), TYLE_BLOCKED);
    assert_ok(
        step(grid, 0, 0, TYLE_SOUTH_EAST, (TyleMover){.footprint = 2, .moves = TYLE_8_WAY_CUT}));
    assert_ok(step(grid, 0, 0, TYLE_SOUTH, ogre));
    assert_status(step(grid, 0, 1, TYLE_SOUTH, ogre), TYLE_OUTSIDE);
    assert_status(step(grid, 0, 0, TYLE_SOUTH, (TyleMover){.footprint = 16}), TYLE_OUTSIDE);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_mover_that_breaks_the_rules_is_refused)
{
    static const uint16_t costs[1];
    static const TyleMover bad[] = {{.needs = 32},      {.cost_count = 1},
                                    {.costs = costs},   {.costs = costs, .cost_count = 65536},
                                    {.flags = 2},       {.moves = 4},
                                    {.moves = -1},      {.barriers = 32},
                                    {.passes = 0x8000}, {.footprint = 17},
                                    {.reserved[1] = 1}, {.footprint = 2, .dig_cost = 1}};
    TileGrid *grid = sample_grid(20, 20, NULL);
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_status(step(grid, 0, 0, TYLE_EAST, bad[i]), TYLE_ERROR_ARGUMENT);
    }
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, barriers_stop_a_mover_unless_it_passes_them_and_void_always_does);
    tcase_add_test(tests, a_mover_with_needs_keeps_to_the_tiles_that_meet_them);
    tcase_add_test(tests, checking_a_move_sees_other_actors_and_moves_no_marks);
    tcase_add_test(tests, each_diagonal_rule_needs_its_number_of_open_sides);
    tcase_add_test(tests, a_large_body_needs_room_for_all_of_itself);
    tcase_add_test(tests, a_mover_that_breaks_the_rules_is_refused);
}
