/* The recipes of docs/files.md. */
#include "support/folder.h"
#include "support/suite.h"

#include "recipes/resume_game.h"

static void destroy_game(const Game *game)
{
    tyle_inventory_destroy(game->bag);
    tyle_memory_destroy(game->memory);
    tyle_grid_destroy(game->grid);
}

START_TEST(a_stored_game_resumes_whole)
{
    enter_fresh_folder();
    Game resumed;
    TyleError error;
    ck_assert(!resume_game("game.save", &resumed, &error));
    assert_status(error.status, TYLE_ERROR_IO);
    destroy_game(&resumed);

    TileGrid *grid = draw("..#.");
    const Game game = {grid, tyle_memory_create(grid, TYLE_TILE_VOID, NULL),
                       tyle_inventory_create(NULL), (TyleActor){1, 0, TYLE_EAST}};
    assert_ok(tyle_actor_enter(grid, &game.hero, NULL));
    assert_ok(tyle_memory_reveal(game.memory, tyle_grid_occupied(grid)));
    assert_ok(tyle_break(grid, &game.hero, game.bag));
    assert_ok(store_game("game.save", &game));

    ck_assert(resume_game("game.save", &resumed, &error));
    assert_tiles(resumed.grid, "....");
    assert_cells(tyle_grid_occupied(resumed.grid), ".x");
    assert_cells(tyle_memory_revealed(resumed.memory), ".x");
    ck_assert_uint_eq(tyle_inventory_count(resumed.bag, TYLE_TILE_WALL), 1);
    ck_assert(resumed.hero.x == 1 && resumed.hero.facing == TYLE_EAST);
    destroy_game(&resumed);
    destroy_game(&game);
    ck_assert_int_eq(leave_folder(), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stored_game_resumes_whole);
}
