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

START_TEST(a_cell_that_covers_four_tiles_takes_no_more)
{
    TileGrid *grid = draw("\"..");
    for (int i = 0; i < 4; i++) {
        assert_ok(tyle_place_at(grid, 0, 0, TILE_PLANK, NULL));
    }
    assert_status(tyle_place_at(grid, 0, 0, TILE_PLANK, NULL), TYLE_UNBUILDABLE);
    assert_status(place_three(grid, 0, NULL), TYLE_UNBUILDABLE);
    assert_tiles(grid, "_..");
    for (int i = 0; i < 4; i++) {
        assert_ok(tyle_break_at(grid, 0, 0, 1, NULL));
    }
    assert_tiles(grid, "\"..");
    tyle_grid_destroy(grid);
}
END_TEST

static bool only_change_is(const TileGrid *grid, uint64_t since, int x, int y)
{
    TyleCells *changes = tyle_cells_create(NULL);
    assert_ok(tyle_grid_changes(grid, since, changes));
    const bool is_so = tyle_cells_count(changes) == 1 && tyle_cells_has(changes, x, y);
    tyle_cells_destroy(changes);
    return is_so;
}

START_TEST(a_change_of_covered_tiles_alone_enters_the_feed)
{
    TileGrid *grid = draw("__");
    uint64_t since = tyle_grid_revision(grid);
    assert_ok(tyle_place_at(grid, 1, 0, TILE_PLANK, NULL));
    assert_ok(tyle_place_at(grid, 1, 0, TILE_PLANK, NULL));
    ck_assert(only_change_is(grid, since, 1, 0));
    since = tyle_grid_revision(grid);
    assert_ok(tyle_break_at(grid, 1, 0, 1, NULL));
    ck_assert(only_change_is(grid, since, 1, 0));
    since = tyle_grid_revision(grid);
    assert_ok(tyle_grid_fill(grid, NULL, TILE_PLANK));
    ck_assert(only_change_is(grid, since, 1, 0));
    tyle_grid_destroy(grid);
}
END_TEST

static void build_and_break_at_random(TileGrid *grid, TyleInventory *stock, TyleRandom *random)
{
    static const TyleTile materials[] = {TILE_PLANK, TILE_PLANK, TILE_PLANK, TILE_ROCK, TILE_DOOR};
    for (int step = 0; step < 600; step++) {
        const TylePoint at = random_cell(random, grid);
        const TyleTile tile = materials[tyle_random_below(random, COUNT_OF(materials))];
        const size_t count = (size_t)random_between(random, 1, 3);
        if (random_chance(random, 70)) {
            tyle_place_piece(grid, at.x, at.y, THREE_IN_A_ROW, count, tile, stock);
        } else {
            tyle_break_at(grid, at.x, at.y, (int)count, stock);
        }
    }
}

START_TEST(taking_everything_down_gives_back_the_map_and_the_stock)
{
    static const TyleTile grounds[] = {TYLE_TILE_FLOOR, TILE_GRASS, TILE_MUD, TILE_WATER};
    TyleRandom random = {(uint64_t)_i};
    TyleTile first[6 * 4];
    for (size_t i = 0; i < COUNT_OF(first); i++) {
        first[i] = grounds[tyle_random_below(&random, COUNT_OF(grounds))];
    }
    TileGrid *grid = sample_grid(6, 4, NULL);
    assert_ok(tyle_grid_write(grid, NULL, first));
    TyleInventory *stock = tyle_inventory_create(NULL);
    const uint32_t each = (uint32_t)random_between(&random, 1, 100);
    for (size_t i = 0; i < SAMPLE_TILE_COUNT; i++) {
        assert_ok(tyle_inventory_set(stock, SAMPLE_TILES[i], each));
    }

    build_and_break_at_random(grid, stock, &random);
    for (int i = 0; i < (int)COUNT_OF(first); i++) {
        while (tyle_break_at(grid, i % 6, i / 6, INT_MAX, stock) == TYLE_OK) {
        }
        ck_assert_uint_eq(tyle_grid_get(grid, i % 6, i / 6), first[i]);
        ck_assert_uint_eq(tyle_grid_beneath(grid, i % 6, i / 6), TYLE_TILE_VOID);
    }
    for (size_t i = 0; i < SAMPLE_TILE_COUNT; i++) {
        ck_assert_uint_eq(tyle_inventory_count(stock, SAMPLE_TILES[i]), each);
    }
    tyle_inventory_destroy(stock);
    tyle_grid_destroy(grid);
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
    tcase_add_test(tests, a_cell_that_covers_four_tiles_takes_no_more);
    tcase_add_test(tests, a_change_of_covered_tiles_alone_enters_the_feed);
    tcase_add_loop_test(tests, taking_everything_down_gives_back_the_map_and_the_stock, 0, 40);
    tcase_add_test(tests, hits_add_up_to_the_hardness);
    tcase_add_test(tests, refusals_come_in_their_order);
    tcase_add_test(tests, bad_arguments_come_before_any_refusal);
    tcase_add_test(tests, without_memory_nothing_is_built_or_broken);
}
