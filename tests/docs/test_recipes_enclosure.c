/* The recipes of docs/enclosure.md. */
#include "support/suite.h"

#include "recipes/fortify.h"

START_TEST(fortify_pays_for_its_walls_and_keeps_the_ground_under_them)
{
    TileGrid *grid = draw("##:##",
                          "#A..\"",
                          "#####");
    TyleInventory *bag = tyle_inventory_create(NULL);
    TyleCells *keep = tyle_cells_create(NULL);
    TyleCells *walls = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add_rect(keep, &(TyleRect){1, 1, 2, 1}));

    assert_ok(tyle_inventory_set(bag, TYLE_TILE_WALL, 1));
    assert_status(fortify(grid, keep, bag, walls), TYLE_OUT_OF_STOCK);
    assert_tiles(grid, "##:##",
                       "#...\"",
                       "#####");

    assert_ok(tyle_inventory_set(bag, TYLE_TILE_WALL, 2));
    assert_ok(fortify(grid, keep, bag, walls));
    assert_tiles(grid, "#####",
                       "#...#",
                       "#####");
    ck_assert_uint_eq(tyle_inventory_count(bag, TYLE_TILE_WALL), 0);

    assert_ok(tyle_break_at(grid, 2, 0, 1, bag));
    assert_ok(tyle_break_at(grid, 4, 1, 1, bag));
    assert_tiles(grid, "##:##",
                       "#...\"",
                       "#####");
    ck_assert_uint_eq(tyle_inventory_count(bag, TYLE_TILE_WALL), 2);
    tyle_cells_destroy(walls);
    tyle_cells_destroy(keep);
    tyle_inventory_destroy(bag);
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, fortify_pays_for_its_walls_and_keeps_the_ground_under_them);
}
