/* The recipes of docs/enclosure.md. */
#include "support/suite.h"

#include "recipes/fortify.h"
#include "recipes/mix_air.h"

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

START_TEST(air_mixes_by_area_when_a_wall_goes)
{
    TileGrid *grid = draw("#########",
                          "#...#.#.#",
                          "#########");
    TyleRooms *rooms = tyle_rooms_create(grid, NULL, NULL);
    const Climate first[] = {{1, 20}, {2, 0}, {3, 9}};
    Climate joined[2];
    assert_ok(tyle_grid_set(grid, 4, 1, TYLE_TILE_FLOOR));
    assert_ok(tyle_rooms_update(rooms));
    mix_air(rooms, first, COUNT_OF(first), -5, joined);
    ck_assert_double_eq(degrees_in(joined, 2, 1, -5), 15);
    ck_assert_double_eq(degrees_in(joined, 2, 3, -5), 9);

    /* The wall goes up again, and the third room is breached. */
    Climate divided[3];
    assert_ok(tyle_grid_set(grid, 4, 1, TYLE_TILE_WALL));
    assert_ok(tyle_grid_set(grid, 8, 1, TYLE_TILE_FLOOR));
    assert_ok(tyle_rooms_update(rooms));
    mix_air(rooms, joined, COUNT_OF(joined), -5, divided);
    ck_assert_double_eq(degrees_in(divided, 3, 1, 0), 15);
    ck_assert_double_eq(degrees_in(divided, 3, 3, 0), -5);
    ck_assert_double_eq(degrees_in(divided, 3, 4, 0), 15);
    tyle_rooms_destroy(rooms);
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, air_mixes_by_area_when_a_wall_goes);
    tcase_add_test(tests, fortify_pays_for_its_walls_and_keeps_the_ground_under_them);
}
