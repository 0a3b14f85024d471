#include "support/suite.h"

static const TylePoint THREE_IN_A_ROW[] = {{0, 0}, {1, 0}, {2, 0}};

static TyleInventory *stock_of_walls(uint32_t count)
{
    TyleInventory *stock = tyle_inventory_create(NULL);
    assert_ok(tyle_inventory_set(stock, TYLE_TILE_WALL, count));
    return stock;
}

/* Checks a piece of three walls and then places it, which must say the same. */
static TyleStatus place_three(TileGrid *grid, int x, TyleInventory *stock)
{
    const TyleStatus said = tyle_check_piece(grid, x, 0, THREE_IN_A_ROW, 3, TYLE_TILE_WALL, stock);
    assert_status(tyle_place_piece(grid, x, 0, THREE_IN_A_ROW, 3, TYLE_TILE_WALL, stock), said);
    return said;
}

START_TEST(nothing_is_built_on_a_unit)
{
    TileGrid *grid = draw("..A.");
    TyleInventory *stock = stock_of_walls(5);
    TyleActor actor = {2, 0, TYLE_EAST};
    assert_ok(tyle_grid_occupy(grid, 2, 0, true));
    assert_status(tyle_place_at(grid, 2, 0, TYLE_TILE_WALL, stock), TYLE_OCCUPIED);
    assert_status(place_three(grid, 0, stock), TYLE_OCCUPIED);
    assert_tiles(grid, "....");
    ck_assert_uint_eq(tyle_inventory_count(stock, TYLE_TILE_WALL), 5);

    assert_ok(tyle_move(grid, &actor, TYLE_EAST, NULL));
    assert_status(tyle_place_at(grid, 3, 0, TYLE_TILE_WALL, stock), TYLE_OCCUPIED);
    assert_ok(place_three(grid, 0, stock));
    assert_tiles(grid, "###.");
    ck_assert_uint_eq(tyle_inventory_count(stock, TYLE_TILE_WALL), 2);
    tyle_inventory_destroy(stock);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(walls_neither_multiply_nor_vanish)
{
    TileGrid *grid = draw("...");
    TyleInventory *stock = stock_of_walls(2);
    assert_status(place_three(grid, 0, stock), TYLE_OUT_OF_STOCK);
    assert_ok(tyle_place_at(grid, 1, 0, TYLE_TILE_WALL, stock));
    assert_status(tyle_place_at(grid, 1, 0, TYLE_TILE_WALL, stock), TYLE_UNBUILDABLE);
    assert_tiles(grid, ".#.");
    ck_assert_uint_eq(tyle_inventory_count(stock, TYLE_TILE_WALL), 1);
    assert_ok(tyle_break_at(grid, 1, 0, 100, stock));
    assert_status(tyle_break_at(grid, 1, 0, 100, stock), TYLE_UNBREAKABLE);
    assert_tiles(grid, "...");
    ck_assert_uint_eq(tyle_inventory_count(stock, TYLE_TILE_WALL), 2);
    tyle_inventory_destroy(stock);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(demolition_uncovers_the_ground_that_was_there)
{
    TileGrid *grid = draw("\"");
    assert_ok(tyle_place_at(grid, 0, 0, TILE_PLANK, NULL));
    assert_ok(tyle_place_at(grid, 0, 0, TYLE_TILE_WALL, NULL));
    ck_assert_int_eq(tyle_grid_beneath(grid, 0, 0), TILE_PLANK);
    assert_ok(tyle_break_at(grid, 0, 0, 1, NULL));
    assert_tiles(grid, "_");
    assert_ok(tyle_break_at(grid, 0, 0, 1, NULL));
    assert_tiles(grid, "\"");
    ck_assert_int_eq(tyle_grid_beneath(grid, 0, 0), TYLE_TILE_VOID);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_cell_remembers_the_last_four_tiles_that_it_covered)
{
    for (int planks = 4; planks <= 5; planks++) {
        TileGrid *grid = draw("\"");
        for (int i = 0; i < 2 * planks; i++) {
            assert_ok(i < planks ? tyle_place_at(grid, 0, 0, TILE_PLANK, NULL)
                                 : tyle_break_at(grid, 0, 0, 1, NULL));
        }
        assert_tiles(grid, planks == 4 ? "\"" : ".");
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(hits_add_up_to_the_hardness)
{
    TileGrid *grid = draw("%%#");
    TyleInventory *stock = stock_of_walls(UINT32_MAX);
    assert_status(tyle_break_at(grid, 0, 0, 1, stock), TYLE_DAMAGED);
    assert_status(tyle_break_at(grid, 0, 0, 1, stock), TYLE_DAMAGED);
    ck_assert(tyle_grid_damage(grid, 0, 0) == 2 && tyle_inventory_count(stock, TILE_ROCK) == 0);
    assert_ok(tyle_break_at(grid, 0, 0, 1, stock));
    assert_status(tyle_break_at(grid, 1, 0, 2, stock), TYLE_DAMAGED);
    assert_ok(tyle_break_at(grid, 1, 0, INT_MAX, stock));
    assert_ok(tyle_break_at(grid, 2, 0, 1, stock));
    assert_tiles(grid, ",,.");
    ck_assert(tyle_grid_damage(grid, 0, 0) == 0 && tyle_inventory_count(stock, TILE_ROCK) == 2);
    ck_assert_uint_eq(tyle_inventory_count(stock, TYLE_TILE_WALL), UINT32_MAX);
    tyle_inventory_destroy(stock);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(refusals_come_in_their_order)
{
    TileGrid *grid = draw("...A. _");
    TyleInventory *stock = stock_of_walls(0);
    assert_ok(tyle_grid_occupy(grid, 3, 0, true));
    assert_ok(tyle_grid_occupy(grid, 6, 0, true));
    assert_status(place_three(grid, 5, stock), TYLE_OUTSIDE);
    assert_status(place_three(grid, INT_MAX, stock), TYLE_OUTSIDE);
    assert_status(place_three(grid, 3, stock), TYLE_UNBUILDABLE);
    assert_status(place_three(grid, 1, stock), TYLE_OCCUPIED);
    assert_status(place_three(grid, 0, stock), TYLE_OUT_OF_STOCK);
    assert_status(tyle_break_at(grid, 7, 0, 1, stock), TYLE_OUTSIDE);
    assert_status(tyle_break_at(grid, 5, 0, 1, stock), TYLE_UNBREAKABLE);
    assert_status(tyle_break_at(grid, 3, 0, 1, stock), TYLE_UNBREAKABLE);
    assert_status(tyle_break_at(grid, 6, 0, 1, stock), TYLE_OCCUPIED);
    assert_tiles(grid, "..... _");
    tyle_inventory_destroy(stock);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(bad_arguments_come_before_any_refusal)
{
    TileGrid *grid = sample_grid(200, 1, NULL);
    TylePoint piece[200];
    for (int i = 0; i < 200; i++) {
        piece[i] = (TylePoint){i == 199 ? 198 : i, 0};
    }
    assert_status(tyle_place_piece(grid, 0, 9, piece, 200, 1, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_place_piece(grid, 0, 9, piece + 197, 3, 1, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_place_piece(grid, 0, 0, NULL, 1, 1, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_place_at(grid, 0, 9, TILE_UNDEFINED, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_place_at(NULL, 0, 0, TYLE_TILE_WALL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_break_at(grid, 0, 9, 0, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_break_at(NULL, 0, 0, 1, NULL), TYLE_ERROR_ARGUMENT);
    assert_ok(tyle_place_piece(grid, 0, 9, NULL, 0, TYLE_TILE_WALL, NULL));
    assert_ok(tyle_place_piece(grid, 0, 0, piece, 199, TYLE_TILE_WALL, NULL));
    ck_assert(tyle_grid_get(grid, 198, 0) == TYLE_TILE_WALL && tyle_grid_get(grid, 199, 0) == 0);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(without_memory_nothing_is_built_or_broken)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(3, 1, ledger_open(&ledger));
    TyleInventory *stock = tyle_inventory_create(&ledger.allocator);
    assert_ok(tyle_grid_set(grid, 0, 0, TILE_ROCK));
    const uint64_t revision = tyle_grid_revision(grid);
    ledger.cap = ledger.bytes;
    assert_status(tyle_place_at(grid, 1, 0, TYLE_TILE_WALL, NULL), TYLE_ERROR_MEMORY);
    assert_status(tyle_break_at(grid, 0, 0, 1, stock), TYLE_ERROR_MEMORY);
    assert_status(tyle_break_at(grid, 0, 0, 3, stock), TYLE_ERROR_MEMORY);
    ck_assert_uint_eq(tyle_grid_revision(grid), revision);
    tyle_grid_destroy(grid);
    tyle_inventory_destroy(stock);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, nothing_is_built_on_a_unit);
    tcase_add_test(tests, walls_neither_multiply_nor_vanish);
    tcase_add_test(tests, demolition_uncovers_the_ground_that_was_there);
    tcase_add_test(tests, a_cell_remembers_the_last_four_tiles_that_it_covered);
    tcase_add_test(tests, hits_add_up_to_the_hardness);
    tcase_add_test(tests, refusals_come_in_their_order);
    tcase_add_test(tests, bad_arguments_come_before_any_refusal);
    tcase_add_test(tests, without_memory_nothing_is_built_or_broken);
}
