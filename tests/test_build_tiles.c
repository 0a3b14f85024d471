/* What a tile may be placed on, what it drops, and repairs. */
#include "support/suite.h"

#include <stddef.h>
#include <string.h>

enum { TILE_BRIDGE = 20, TILE_VEIN = 21, ITEM_GOLD = 5000 };

/* One row of sample tiles, in a grid whose tileset has one more or one changed. */
static TileGrid *row_with(const char *row, TyleTile tile, const TyleTileInfo *info)
{
    TileGrid *drawn = draw(row);
    TyleTileset *tileset = sample_tileset(NULL);
    assert_ok(tyle_tileset_define(tileset, tile, info));
    TileGrid *grid =
        tyle_grid_create(tyle_grid_width(drawn), 1, &(TyleGridOptions){.tileset = tileset}, NULL);
    for (int x = 0; x < tyle_grid_width(drawn); x++) {
        assert_ok(tyle_grid_set(grid, x, 0, tyle_grid_get(drawn, x, 0)));
    }
    tyle_tileset_destroy(tileset);
    tyle_grid_destroy(drawn);
    return grid;
}

START_TEST(a_bridge_goes_on_water_and_a_wall_does_not)
{
    const TyleTileInfo bridge = {
        .flags = TYLE_BREAKABLE, .glyph = 'H', .placed_on = FLAG_WET | FLAG_DOOR};
    TileGrid *grid = row_with("~~:+.", TILE_BRIDGE, &bridge);
    assert_status(tyle_place_at(grid, 0, 0, TYLE_TILE_WALL, NULL), TYLE_UNBUILDABLE);
    assert_status(tyle_place_at(grid, 4, 0, TILE_BRIDGE, NULL), TYLE_UNBUILDABLE);
    const TylePoint span[] = {{0, 0}, {1, 0}, {2, 0}, {3, 0}};
    assert_status(tyle_check_piece(grid, 1, 0, span, 4, TILE_BRIDGE, NULL), TYLE_UNBUILDABLE);
    assert_ok(tyle_place_piece(grid, 0, 0, span, 4, TILE_BRIDGE, NULL));
    assert_tiles(grid, "HHHH.");
    assert_status(tyle_place_at(grid, 0, 0, TILE_BRIDGE, NULL), TYLE_UNBUILDABLE);
    assert_ok(tyle_break_at(grid, 0, 0, 1, NULL));
    assert_ok(tyle_place(grid, &(TyleActor){1, 0, TYLE_WEST}, TILE_BRIDGE, NULL));
    assert_ok(tyle_break_at(grid, 1, 0, 1, NULL));
    assert_tiles(grid, "H~HH.");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(nothing_goes_on_void_or_on_a_full_cell)
{
    const TyleTileInfo ivy = {.flags = TYLE_SOLID, .glyph = 'i', .placed_on = TYLE_SOLID};
    TileGrid *grid = row_with("# ", TILE_BRIDGE, &ivy);
    assert_status(tyle_place_at(grid, 1, 0, TILE_BRIDGE, NULL), TYLE_UNBUILDABLE);
    for (int i = 0; i < 4; i++) {
        assert_ok(tyle_place_at(grid, 0, 0, TILE_BRIDGE, NULL));
    }
    assert_status(tyle_place_at(grid, 0, 0, TILE_BRIDGE, NULL), TYLE_UNBUILDABLE);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_wall_plan_keeps_to_where_the_wall_may_be_placed)
{
    const TyleTileInfo stilts = {.flags = TYLE_SOLID | TYLE_SEALS, .placed_on = FLAG_WET};
    TileGrid *grid = row_with("..:.~..", TYLE_TILE_WALL, &stilts);
    TyleCells *cells = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add(cells, 3, 0));
    const TyleFloodOptions corridor = {.flags = TYLE_SEALED_NORTH | TYLE_SEALED_SOUTH};
    assert_ok(tyle_plan_walls(grid, cells, &corridor, cells));
    assert_cells(cells, "..x.x..");
    tyle_cells_destroy(cells);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(an_open_door_goes_into_the_bag_as_a_shut_one)
{
    const TyleTileInfo open_door = {.flags = TYLE_BREAKABLE, .drops = TILE_DOOR};
    TileGrid *grid = row_with(".", TILE_OPEN_DOOR, &open_door);
    TyleInventory *bag = tyle_inventory_create(NULL);
    assert_ok(tyle_inventory_set(bag, TILE_DOOR, 1));
    assert_ok(tyle_place_at(grid, 0, 0, TILE_DOOR, bag));
    assert_ok(tyle_grid_swap(grid, 0, 0, TILE_OPEN_DOOR));
    assert_ok(tyle_break_at(grid, 0, 0, 1, bag));
    ck_assert_uint_eq(tyle_inventory_count(bag, TILE_DOOR), 1);
    ck_assert_uint_eq(tyle_inventory_count(bag, TILE_OPEN_DOOR), 0);
    tyle_inventory_destroy(bag);
    tyle_grid_destroy(grid);
}
END_TEST

static const struct {
    TyleTile drops;
    uint16_t drop_count;
    uint32_t gold_before, gold, veins;
} DROPS[] = {
    {0, 0, 0, 0, 1},
    {0, 3, 0, 0, 3},
    {ITEM_GOLD, 0, 0, 1, 0},
    {ITEM_GOLD, UINT16_MAX, 2, 65537, 0},
    {ITEM_GOLD, 3, UINT32_MAX - 4, UINT32_MAX - 1, 0},
    {ITEM_GOLD, 3, UINT32_MAX - 1, UINT32_MAX, 0},
    {TYLE_TILE_VOID, 3, 0, 0, 0},
};

START_TEST(the_last_hit_puts_the_drops_in_the_bag)
{
    const TyleTileInfo vein = {.flags = TYLE_BREAKABLE,
                               .hardness = 2,
                               .drops = DROPS[_i].drops,
                               .drop_count = DROPS[_i].drop_count};
    TileGrid *grid = row_with("..", TILE_VEIN, &vein);
    TyleInventory *bag = tyle_inventory_create(NULL);
    assert_ok(tyle_inventory_set(bag, ITEM_GOLD, DROPS[_i].gold_before));
    assert_ok(tyle_grid_fill(grid, NULL, TILE_VEIN));
    assert_status(tyle_break_at(grid, 0, 0, 1, bag), TYLE_DAMAGED);
    assert_ok(tyle_break_at(grid, 0, 0, 1, bag));
    assert_ok(tyle_break_at(grid, 1, 0, 2, NULL));
    assert_tiles(grid, "..");
    ck_assert_uint_eq(tyle_inventory_count(bag, ITEM_GOLD), DROPS[_i].gold);
    ck_assert_uint_eq(tyle_inventory_count(bag, TILE_VEIN), DROPS[_i].veins);
    ck_assert_uint_eq(tyle_inventory_count(bag, TYLE_TILE_VOID), 0);
    tyle_inventory_destroy(bag);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_repair_keeps_what_the_tile_covers)
{
    const TyleTileInfo rock = {
        .flags = TYLE_BREAKABLE, .glyph = '%', .hardness = 3, .placed_on = FLAG_WET};
    TileGrid *grid = row_with("~", TILE_ROCK, &rock);
    assert_ok(tyle_place_at(grid, 0, 0, TILE_ROCK, NULL));
    assert_status(tyle_break_at(grid, 0, 0, 2, NULL), TYLE_DAMAGED);
    assert_ok(tyle_repair_at(grid, 0, 0, 1));
    ck_assert_int_eq(tyle_grid_damage(grid, 0, 0), 1);
    assert_status(tyle_break_at(grid, 0, 0, 1, NULL), TYLE_DAMAGED);

    const uint64_t revision = tyle_grid_revision(grid);
    assert_ok(tyle_repair_at(grid, 0, 0, 9));
    ck_assert(tyle_grid_damage(grid, 0, 0) == 0 && tyle_grid_revision(grid) > revision);
    const uint64_t whole = tyle_grid_revision(grid);
    assert_ok(tyle_repair_at(grid, 0, 0, INT_MAX));
    ck_assert_uint_eq(tyle_grid_revision(grid), whole);
    assert_ok(tyle_break_at(grid, 0, 0, 3, NULL));
    assert_tiles(grid, "~");
    tyle_grid_destroy(grid);
}
END_TEST

/* A program that was built with the first release may leave anything in its padding. */
START_TEST(the_new_fields_keep_out_of_the_padding)
{
    const size_t name_end = offsetof(TyleTileInfo, name) + sizeof((TyleTileInfo *)NULL)->name;
    TyleTileInfo info = {0};
    memset((uint8_t *)&info + name_end, 0xFF, sizeof info - 4 * sizeof(uint64_t) - name_end);
    TyleTileset *tileset = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(tileset, TILE_VEIN, &info));
    assert_ok(tyle_tileset_get(tileset, TILE_VEIN, &info));
    ck_assert(info.placed_on == 0 && info.drops == 0 && info.drop_count == 0);
    assert_status(tyle_tileset_define(tileset, TILE_VEIN, &(TyleTileInfo){.placed_on = 32}),
                  TYLE_ERROR_ARGUMENT);
    tyle_tileset_destroy(tileset);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_bridge_goes_on_water_and_a_wall_does_not);
    tcase_add_test(tests, nothing_goes_on_void_or_on_a_full_cell);
    tcase_add_test(tests, a_wall_plan_keeps_to_where_the_wall_may_be_placed);
    tcase_add_test(tests, an_open_door_goes_into_the_bag_as_a_shut_one);
    tcase_add_loop_test(tests, the_last_hit_puts_the_drops_in_the_bag, 0, COUNT_OF(DROPS));
    tcase_add_test(tests, a_repair_keeps_what_the_tile_covers);
    tcase_add_test(tests, the_new_fields_keep_out_of_the_padding);
}
