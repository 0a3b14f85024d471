#include "support/suite.h"

static bool is_at(TyleActor actor, int x, int y, TyleDirection facing)
{
    return actor.x == x && actor.y == y && actor.facing == facing;
}

START_TEST(a_body_enters_whole_or_not_at_all)
{
    TileGrid *grid = draw("A.B.#",
                          ".....");
    const TyleMover large = {.footprint = 2};
    const TyleActor ogre = {0, 0, TYLE_EAST};
    assert_ok(tyle_actor_enter(grid, &ogre, &large));
    assert_status(tyle_actor_enter(grid, &ogre, &large), TYLE_OCCUPIED);
    assert_status(tyle_actor_enter(grid, &(TyleActor){1, 1, 0}, NULL), TYLE_OCCUPIED);
    assert_ok(tyle_actor_enter(grid, &(TyleActor){3, 1, 0}, NULL));
    assert_status(tyle_actor_enter(grid, &(TyleActor){2, 0, 0}, &large), TYLE_OCCUPIED);
    assert_status(tyle_actor_enter(grid, &(TyleActor){3, 0, 0}, &large), TYLE_BLOCKED);
    assert_status(tyle_actor_enter(grid, &(TyleActor){4, 0, 0}, &large), TYLE_OUTSIDE);
    assert_cells(tyle_grid_occupied(grid), "xx..",
                                           "xx.x");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_body_that_leaves_strands_no_marks)
{
    TileGrid *grid = draw("A...",
                          "...B");
    const TyleMover large = {.footprint = 2};
    TyleActor ogre = {0, 0, TYLE_EAST};
    assert_ok(tyle_actor_enter(grid, &ogre, &large));
    assert_ok(tyle_actor_enter(grid, &(TyleActor){3, 1, 0}, NULL));
    assert_ok(tyle_move(grid, &ogre, TYLE_EAST, &large));
    assert_ok(tyle_grid_swap(grid, 1, 0, TILE_DOOR));
    assert_status(tyle_actor_leave(grid, &(TyleActor){3, 0, 0}, &large), TYLE_OUTSIDE);
    assert_ok(tyle_actor_leave(grid, &ogre, &large));
    assert_cells(tyle_grid_occupied(grid), "....",
                                           "...x");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(the_front_lies_just_outside_the_body)
{
    static const TyleRect fronts[] = {{0, -1, 3, 1}, {3, -1, 1, 1}, {3, 0, 1, 3},  {3, 3, 1, 1},
                                      {0, 3, 3, 1},  {-1, 3, 1, 1}, {-1, 0, 1, 3}, {-1, -1, 1, 1}};
    TyleRect front;
    for (TyleDirection facing = TYLE_NORTH; facing <= TYLE_NORTH_WEST; facing++) {
        const TyleActor actor = {0, 0, facing};
        assert_ok(tyle_actor_front(&actor, &(TyleMover){.footprint = 3}, &front));
        ck_assert_mem_eq(&front, &fronts[facing], sizeof front);
        assert_ok(tyle_actor_front(&actor, NULL, &front));
        const TyleRect cell = {tyle_direction_dx(facing), tyle_direction_dy(facing), 1, 1};
        ck_assert_mem_eq(&front, &cell, sizeof front);
    }
    assert_status(tyle_actor_front(&(TyleActor){-1, 0, 0}, NULL, &front), TYLE_OUTSIDE);
    assert_status(tyle_actor_front(&(TyleActor){0, INT_MAX, 0}, NULL, &front), TYLE_OUTSIDE);
    assert_status(tyle_actor_front(&(TyleActor){0, 0, -1}, NULL, &front), TYLE_ERROR_ARGUMENT);
    ck_assert_mem_eq(&front, &fronts[TYLE_NORTH_WEST], sizeof front);
}
END_TEST

START_TEST(calls_on_a_body_check_their_arguments)
{
    TileGrid *grid = draw(".");
    const TyleActor actor = {0, 0, TYLE_EAST};
    const TyleActor far = {INT_MAX, INT_MIN, TYLE_EAST};
    const TyleMover huge = {.footprint = 17};
    TyleRect front;
    assert_status(tyle_actor_enter(NULL, &actor, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_actor_enter(grid, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_actor_enter(grid, &actor, &huge), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_actor_enter(grid, &far, NULL), TYLE_OUTSIDE);
    assert_status(tyle_actor_leave(NULL, &actor, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_actor_leave(grid, &far, NULL), TYLE_OUTSIDE);
    assert_status(tyle_actor_front(NULL, NULL, &front), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_actor_front(&actor, &huge, &front), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_actor_front(&actor, NULL, NULL), TYLE_ERROR_ARGUMENT);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_refused_step_still_turns_the_actor)
{
    TileGrid *grid = draw("#AB",
                          "...");
    TyleActor actor = {1, 0, TYLE_SOUTH};
    assert_ok(tyle_grid_occupy(grid, 2, 0, true));
    assert_status(tyle_move(grid, &actor, TYLE_NORTH, NULL), TYLE_OUTSIDE);
    ck_assert(is_at(actor, 1, 0, TYLE_NORTH));
    assert_status(tyle_move(grid, &actor, TYLE_WEST, NULL), TYLE_BLOCKED);
    ck_assert(is_at(actor, 1, 0, TYLE_WEST));
    assert_status(tyle_move(grid, &actor, TYLE_EAST, NULL), TYLE_OCCUPIED);
    ck_assert(is_at(actor, 1, 0, TYLE_EAST));
    assert_ok(tyle_move(grid, &actor, TYLE_SOUTH, NULL));
    ck_assert(is_at(actor, 1, 1, TYLE_SOUTH));
    assert_cells(tyle_grid_occupied(grid), "..x");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_marked_body_carries_its_marks_past_occupied_sides)
{
    TileGrid *grid = draw("A.B.",
                          "....",
                          "C..D");
    const TyleMover large = {.footprint = 2, .moves = TYLE_8_WAY};
    TyleActor ogre = {0, 0, TYLE_NORTH};
    static const TylePoint marks[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}, {3, 2}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        assert_ok(tyle_grid_occupy(grid, marks[i].x, marks[i].y, true));
    }
    assert_ok(tyle_move(grid, &ogre, TYLE_SOUTH_EAST, &large));
    assert_status(tyle_move(grid, &ogre, TYLE_EAST, &large), TYLE_OCCUPIED);
    assert_cells(tyle_grid_occupied(grid), "..x.",
                                           ".xx.",
                                           "xxxx");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(any_mark_stops_an_unmarked_body)
{
    TileGrid *grid = draw("A..",
                          ".B.");
    TyleActor ogre = {0, 0, TYLE_NORTH};
    assert_ok(tyle_grid_occupy(grid, 1, 1, true));
    assert_status(tyle_move(grid, &ogre, TYLE_EAST, &(TyleMover){.footprint = 2}), TYLE_OCCUPIED);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(an_actor_breaks_and_places_what_it_faces)
{
    TileGrid *grid = draw("A+",
                          "..");
    TyleInventory *pack = tyle_inventory_create(NULL);
    TyleActor actor = {0, 0, TYLE_EAST};
    assert_status(tyle_break(grid, &actor, pack), TYLE_DAMAGED);
    assert_ok(tyle_break(grid, &actor, pack));
    actor.facing = TYLE_SOUTH_EAST;
    assert_ok(tyle_place(grid, &actor, TILE_DOOR, pack));
    actor.facing = TYLE_SOUTH;
    assert_status(tyle_place(grid, &actor, TILE_DOOR, pack), TYLE_OUT_OF_STOCK);
    assert_tiles(grid, "..",
                       ".+");
    tyle_inventory_destroy(pack);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(an_actor_may_stand_anywhere)
{
    TileGrid *grid = draw(".");
    TyleActor far = {INT_MAX, INT_MIN, TYLE_NORTH_EAST};
    assert_status(tyle_break(grid, &far, NULL), TYLE_OUTSIDE);
    assert_status(tyle_place(grid, &far, TYLE_TILE_WALL, NULL), TYLE_OUTSIDE);
    assert_status(tyle_move(grid, &far, TYLE_EAST, NULL), TYLE_OUTSIDE);
    TyleActor arriving = {-1, 0, TYLE_NORTH};
    assert_ok(tyle_move(grid, &arriving, TYLE_EAST, NULL));
    ck_assert(is_at(arriving, 0, 0, TYLE_EAST));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(an_error_does_not_even_turn_the_actor)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(1, 9, ledger_open(&ledger));
    TyleActor actor = {0, 0, TYLE_NO_DIRECTION};
    assert_status(tyle_move(grid, &actor, TYLE_NO_DIRECTION, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_move(grid, &actor, TYLE_SOUTH_EAST, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_move(NULL, &actor, TYLE_SOUTH, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_move(grid, NULL, TYLE_SOUTH, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_break(grid, &actor, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_place(grid, &actor, TYLE_TILE_WALL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_break(grid, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_ok(tyle_grid_occupy(grid, 0, 0, true));
    ledger.cap = ledger.bytes;
    assert_status(tyle_move(grid, &actor, TYLE_SOUTH, NULL), TYLE_ERROR_MEMORY);
    ck_assert(is_at(actor, 0, 0, TYLE_NO_DIRECTION));
    assert_cells(tyle_grid_occupied(grid), "x");
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_body_enters_whole_or_not_at_all);
    tcase_add_test(tests, a_body_that_leaves_strands_no_marks);
    tcase_add_test(tests, the_front_lies_just_outside_the_body);
    tcase_add_test(tests, calls_on_a_body_check_their_arguments);
    tcase_add_test(tests, a_refused_step_still_turns_the_actor);
    tcase_add_test(tests, a_marked_body_carries_its_marks_past_occupied_sides);
    tcase_add_test(tests, any_mark_stops_an_unmarked_body);
    tcase_add_test(tests, an_actor_breaks_and_places_what_it_faces);
    tcase_add_test(tests, an_actor_may_stand_anywhere);
    tcase_add_test(tests, an_error_does_not_even_turn_the_actor);
}
