#include "support/suite.h"

#include <string.h>

static void assert_refused(int width, int height, TyleGridOptions options, TyleStatus status,
                           const char *cause)
{
    TyleError error;
    ck_assert_ptr_null(tyle_grid_create(width, height, &options, &error));
    ck_assert_int_eq(error.status, status);
    ck_assert_msg(strstr(error.message, cause), "\"%s\" lacks \"%s\"", error.message, cause);
}

START_TEST(a_grid_that_cannot_be_made_says_why)
{
    const TyleGridOptions plain = {0};
    assert_refused(0, 5, plain, TYLE_ERROR_ARGUMENT, "0 x 5 is too small");
    assert_refused(5, INT_MIN, plain, TYLE_ERROR_ARGUMENT, "too small");
    assert_refused(TYLE_MAX_SIDE + 1, 1, plain, TYLE_ERROR_LIMIT, "32769 x 1 is too large");
    assert_refused(16385, 16384, plain, TYLE_ERROR_LIMIT, "too large");
    assert_refused(INT_MAX, INT_MAX, plain, TYLE_ERROR_LIMIT, "too large");
    assert_refused(1, 1, (TyleGridOptions){.fill = 7}, TYLE_ERROR_ARGUMENT, "tile 7");
    assert_refused(1, 1, (TyleGridOptions){.reserved[1] = 1}, TYLE_ERROR_ARGUMENT, "reserved");
    assert_refused(1, 1, (TyleGridOptions){.allocator = &(TyleAllocator){0}}, TYLE_ERROR_ARGUMENT,
                   "allocator");
    TyleTileset *tileset = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(tileset, 5, &(TyleTileInfo){.breaks_to = 6}));
    assert_refused(1, 1, (TyleGridOptions){.tileset = tileset}, TYLE_ERROR_ARGUMENT,
                   "tile 5 breaks to tile 6");
    tyle_tileset_destroy(tileset);
}
END_TEST

START_TEST(a_grid_keeps_its_own_tileset_and_gives_glyphs_in_utf8)
{
    static const uint32_t glyphs[] = {0, 'a', 0xE9, 0x2588, 0x1F332};
    static const char *const texts[] = {"?", "a", "\xC3\xA9", "\xE2\x96\x88", "\xF0\x9F\x8C\xB2"};
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (size_t i = 0; i < COUNT_OF(glyphs); i++) {
        TyleError error = {.status = -1, .line = 1, .message = "old"};
        assert_ok(tyle_tileset_define(tileset, 9, &(TyleTileInfo){.glyph = glyphs[i]}));
        TileGrid *grid =
            tyle_grid_create(3, 2, &(TyleGridOptions){.fill = 9, .tileset = tileset}, &error);
        ck_assert(error.status == TYLE_OK && error.line == 0 && error.message[0] == '\0');
        assert_ok(tyle_tileset_define(tileset, 9, &(TyleTileInfo){.glyph = 'z'}));
        ck_assert_str_eq(tyle_grid_glyph(grid, 2, 1), texts[i]);
        tyle_grid_destroy(grid);
    }
    tyle_tileset_destroy(tileset);
}
END_TEST

START_TEST(off_the_map_and_null_read_as_void)
{
    TileGrid *grid = draw("#");
    const TileGrid *grids[] = {grid, NULL};
    for (size_t i = 0; i < 2; i++) {
        ck_assert_int_eq(tyle_grid_get(grids[i], 1, 0), TYLE_TILE_VOID);
        ck_assert_uint_eq(tyle_grid_flags(grids[i], INT_MIN, 0), TYLE_SOLID | TYLE_OPAQUE);
        ck_assert_str_eq(tyle_grid_glyph(grids[i], 0, INT_MAX), " ");
        ck_assert_int_eq(tyle_grid_damage(grids[i], -1, 0), 0);
        ck_assert_int_eq(tyle_grid_beneath(grids[i], 0, -1), TYLE_TILE_VOID);
    }
    ck_assert(tyle_grid_width(NULL) == 0 && tyle_grid_height(NULL) == 0);
    ck_assert(!tyle_grid_tileset(NULL) && !tyle_grid_occupied(NULL) && !tyle_grid_clone(NULL));
    ck_assert_uint_eq(tyle_grid_revision(NULL), 0);
    tyle_grid_destroy(grid);
    tyle_grid_destroy(NULL);
}
END_TEST

START_TEST(rectangles_and_sets_are_clipped)
{
    TileGrid *grid = sample_grid(5, 3, NULL);
    TyleCells *cells = tyle_cells_create(NULL);
    assert_ok(tyle_grid_fill(grid, &(TyleRect){4, 1, INT_MAX, INT_MAX}, TYLE_TILE_WALL));
    assert_ok(tyle_grid_fill(grid, &(TyleRect){INT_MIN, 0, INT_MAX, 1}, TYLE_TILE_WALL));
    assert_ok(tyle_cells_add_rect(cells, &(TyleRect){1, 2, 2, 50}));
    assert_ok(tyle_grid_paint(grid, cells, TILE_WATER));
    const TyleRect corner = {-1, -1, 3, 2};
    const TyleTile written[] = {TILE_UNDEFINED, 1, 1, 1, TILE_ROCK, TILE_MUD};
    assert_ok(tyle_grid_write(grid, &corner, written));
    assert_tiles(grid, "%:...",
                       "....#",
                       ".~~.#");
    TyleTile read[15];
    const TyleTile none = TYLE_TILE_VOID;
    assert_ok(tyle_grid_read(grid, &corner, read));
    ck_assert_mem_eq(read, ((TyleTile[]){none, none, none, none, TILE_ROCK, TILE_MUD}), 12);
    assert_ok(tyle_grid_read(grid, &(TyleRect){INT_MAX, INT_MIN, 5, 1}, read));
    ck_assert_int_eq(read[4], none);
    assert_ok(tyle_grid_read(grid, NULL, read));
    ck_assert(read[0] == TILE_ROCK && read[14] == TYLE_TILE_WALL);
    tyle_cells_destroy(cells);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_refused_edit_changes_nothing)
{
    TileGrid *grid = draw("..");
    const uint64_t revision = tyle_grid_revision(grid);
    const TyleRect negative = {0, 0, 1, -1};
    TyleTile tiles[] = {TYLE_TILE_WALL, TILE_UNDEFINED};
    assert_status(tyle_grid_set(grid, 2, 0, TYLE_TILE_WALL), TYLE_OUTSIDE);
    assert_status(tyle_grid_swap(grid, 0, INT_MIN, TYLE_TILE_WALL), TYLE_OUTSIDE);
    assert_status(tyle_grid_occupy(grid, 2, 0, true), TYLE_OUTSIDE);
    const TyleStatus statuses[] = {
        tyle_grid_set(grid, 0, 0, TILE_UNDEFINED),
        tyle_grid_set(NULL, 0, 0, TYLE_TILE_WALL),
        tyle_grid_swap(grid, 0, 0, TILE_UNDEFINED),
        tyle_grid_fill(grid, NULL, TILE_UNDEFINED),
        tyle_grid_fill(grid, &negative, TYLE_TILE_WALL),
        tyle_grid_fill(NULL, NULL, TYLE_TILE_WALL),
        tyle_grid_paint(grid, NULL, TYLE_TILE_WALL),
        tyle_grid_paint(grid, tyle_grid_occupied(grid), TILE_UNDEFINED),
        tyle_grid_write(grid, NULL, tiles),
        tyle_grid_write(grid, NULL, NULL),
        tyle_grid_write(grid, &negative, tiles),
        tyle_grid_read(grid, &negative, tiles),
        tyle_grid_read(grid, NULL, NULL),
        tyle_grid_occupy(NULL, 0, 0, true),
        tyle_grid_changes(grid, 0, NULL),
    };
    for (size_t i = 0; i < COUNT_OF(statuses); i++) {
        ck_assert_msg(statuses[i] == TYLE_ERROR_ARGUMENT, "call %zu", i);
    }
    ck_assert_uint_eq(tyle_grid_revision(grid), revision);
    assert_tiles(grid, "..");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_swap_keeps_damage_and_what_is_covered_and_a_set_does_not)
{
    TileGrid *grid = draw("\"");
    assert_ok(tyle_place_at(grid, 0, 0, TILE_ROCK, NULL));
    assert_status(tyle_break_at(grid, 0, 0, 2, NULL), TYLE_DAMAGED);
    assert_ok(tyle_grid_swap(grid, 0, 0, TILE_DOOR));
    ck_assert_int_eq(tyle_grid_damage(grid, 0, 0), 1);
    assert_ok(tyle_grid_swap(grid, 0, 0, TILE_OPEN_DOOR));
    ck_assert(tyle_grid_damage(grid, 0, 0) == 1 && tyle_grid_beneath(grid, 0, 0) == TILE_GRASS);
    assert_ok(tyle_grid_set(grid, 0, 0, TILE_OPEN_DOOR));
    ck_assert(tyle_grid_damage(grid, 0, 0) == 0 && tyle_grid_beneath(grid, 0, 0) == TYLE_TILE_VOID);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_clone_has_everything_and_shares_nothing)
{
    TileGrid *grid = draw(".\".");
    assert_ok(tyle_place_at(grid, 1, 0, TILE_ROCK, NULL));
    assert_status(tyle_break_at(grid, 1, 0, 2, NULL), TYLE_DAMAGED);
    assert_ok(tyle_grid_occupy(grid, 2, 0, true));
    TileGrid *clone = tyle_grid_clone(grid);
    assert_ok(tyle_grid_fill(grid, NULL, TYLE_TILE_FLOOR));
    assert_ok(tyle_grid_occupy(grid, 2, 0, false));
    assert_cells(tyle_grid_occupied(grid), "...");
    tyle_grid_destroy(grid);
    assert_tiles(clone, ".%.");
    assert_cells(tyle_grid_occupied(clone), "..x");
    ck_assert(tyle_grid_damage(clone, 1, 0) == 2 && tyle_grid_beneath(clone, 1, 0) == TILE_GRASS);
    ck_assert(!tyle_can_see(clone, 0, 0, 2, 0, 9, NULL));
    tyle_grid_destroy(clone);
}
END_TEST

START_TEST(finding_agrees_with_asking_each_cell)
{
    TyleRandom random = {5};
    TyleCells *by_tile = tyle_cells_create(NULL);
    TyleCells *by_flags = tyle_cells_create(NULL);
    for (int round = 0; round < 100; round++) {
        const int width = random_side(&random, 200);
        TileGrid *grid = sample_grid(width, random_side(&random, 40), NULL);
        sprinkle_tiles(grid, &random, round);
        const TyleTile tile = random_tile(&random);
        const uint32_t flags = tyle_random_below(&random, 32) | (round % 2 ? FLAG_WET : 0);
        assert_ok(tyle_grid_find_tile(grid, tile, by_tile));
        assert_ok(tyle_grid_find_flags(grid, flags, by_flags));
        for (int y = 0; y <= tyle_grid_height(grid); y++) {
            for (int x = 0; x <= width; x++) {
                const bool on_map = x < width && y < tyle_grid_height(grid);
                expect(tyle_cells_has(by_tile, x, y) ==
                               (on_map && tyle_grid_get(grid, x, y) == tile) &&
                           tyle_cells_has(by_flags, x, y) ==
                               (on_map && (tyle_grid_flags(grid, x, y) & flags)),
                       "(%d, %d)", x, y);
            }
        }
        assert_status(tyle_grid_find_tile(grid, TILE_UNDEFINED, by_tile), TYLE_ERROR_ARGUMENT);
        assert_status(tyle_grid_find_flags(grid, 32, by_flags), TYLE_ERROR_ARGUMENT);
        ck_assert_uint_eq(tyle_cells_count(by_tile) + tyle_cells_count(by_flags), 0);
        tyle_grid_destroy(grid);
    }
    tyle_cells_destroy(by_tile);
    tyle_cells_destroy(by_flags);
}
END_TEST

START_TEST(the_feed_reports_differences_and_nothing_else)
{
    TileGrid *grid = draw("..%._");
    TyleCells *changed = tyle_cells_create(NULL);
    const uint64_t since = tyle_grid_revision(grid);
    assert_ok(tyle_grid_set(grid, 0, 0, TYLE_TILE_FLOOR));
    assert_ok(tyle_grid_occupy(grid, 1, 0, true));
    assert_ok(tyle_grid_swap(grid, 4, 0, TILE_PLANK));
    ck_assert_uint_eq(tyle_grid_revision(grid), since);
    assert_status(tyle_break_at(grid, 2, 0, 1, NULL), TYLE_DAMAGED);
    assert_ok(tyle_place_at(grid, 3, 0, TYLE_TILE_WALL, NULL));
    assert_ok(tyle_break_at(grid, 3, 0, 1, NULL));
    assert_ok(tyle_grid_changes(grid, since, changed));
    assert_cells(changed, "..xx.");
    assert_ok(tyle_grid_changes(grid, tyle_grid_revision(grid), changed));
    assert_cells(changed, ".....");
    assert_ok(tyle_grid_changes(grid, 0, changed));
    assert_cells(changed, "xxxxx");
    assert_ok(tyle_grid_changes(grid, tyle_grid_revision(grid) + 1, changed));
    assert_cells(changed, "xxxxx");
    tyle_cells_destroy(changed);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(the_feed_is_exact_for_4096_changes_and_misses_none_after_more)
{
    static const int counts[] = {1, 100, 4095, 4096, 4097, 20000, 3};
    TyleRandom random = {6};
    TileGrid *grid = sample_grid(300, 200, NULL);
    TyleCells *expected = tyle_cells_create(NULL);
    TyleCells *changed = tyle_cells_create(NULL);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const uint64_t since = tyle_grid_revision(grid);
        for (int change = 0; change < counts[i]; change++) {
            const int x = random_between(&random, 130, 299);
            const int y = random_between(&random, 0, 199);
            tyle_grid_set(grid, x, y, !tyle_grid_get(grid, x, y));
            tyle_cells_add(expected, x, y);
        }
        assert_ok(tyle_grid_changes(grid, since, changed));
        ck_assert(counts[i] > 4096 || same_cells(changed, expected));
        ck_assert_msg(!tyle_cells_has(changed, 0, 0), "far from any change");
        tyle_cells_subtract(expected, changed);
        ck_assert_uint_eq(tyle_cells_count(expected), 0);
    }
    tyle_cells_destroy(expected);
    tyle_cells_destroy(changed);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_large_map_lists_many_scattered_changes_cell_by_cell)
{
    TyleRandom random = {7};
    TileGrid *grid = sample_grid(1024, 1024, NULL);
    TyleCells *expected = tyle_cells_create(NULL);
    TyleCells *changed = tyle_cells_create(NULL);
    for (int round = 0; round < 3; round++) {
        const uint64_t since = tyle_grid_revision(grid);
        tyle_cells_clear(expected);
        for (int change = 0; change < 12000; change++) {
            const TylePoint at = random_cell(&random, grid);
            tyle_grid_set(grid, at.x, at.y, !tyle_grid_get(grid, at.x, at.y));
            tyle_cells_add(expected, at.x, at.y);
        }
        assert_ok(tyle_grid_changes(grid, since, changed));
        ck_assert(same_cells(changed, expected));
    }
    assert_ok(tyle_grid_changes(grid, 1, changed));
    ck_assert_uint_eq(tyle_cells_count(changed), 1 << 20);
    tyle_cells_destroy(expected);
    tyle_cells_destroy(changed);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(covered_tiles_take_little_room_and_give_it_back)
{
    const int side = 512;
    const size_t area = (size_t)side * (size_t)side;
    Ledger ledger;
    TileGrid *grid = sample_grid(side, side, ledger_open(&ledger));
    for (int i = 0; i < side * side; i++) {
        expect(tyle_place_at(grid, i % side, i / side, TILE_ROCK, NULL) == TYLE_OK, "placing");
    }
    ck_assert_uint_le(ledger.peak_bytes, 5 * area);
    for (int i = 0; i < side * side; i++) {
        expect(tyle_break_at(grid, i % side, i / side, 1, NULL) == TYLE_DAMAGED, "hitting");
    }
    ck_assert_uint_le(ledger.peak_bytes, 7 * area);
    assert_ok(tyle_grid_fill(grid, NULL, TYLE_TILE_FLOOR));
    ck_assert_uint_le(ledger.bytes, 3 * area);

    const size_t requests = ledger.requests;
    for (int i = 0; i < side; i++) {
        assert_ok(tyle_place_at(grid, i, i, TYLE_TILE_WALL, NULL));
        assert_ok(tyle_break_at(grid, i, i, 1, NULL));
    }
    ck_assert_uint_eq(ledger.requests, requests);
    tyle_grid_destroy(grid);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

START_TEST(a_large_grid_takes_at_most_three_bytes_a_cell)
{
    static const TylePoint sizes[] = {{512, 512}, {513, 513}, {513, 4000}, {2048, 2048}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Ledger ledger;
        TileGrid *grid = sample_grid(sizes[i].x, sizes[i].y, ledger_open(&ledger));
        assert_ok(tyle_grid_occupy(grid, 0, 0, true));
        assert_ok(tyle_grid_occupy(grid, sizes[i].x - 1, sizes[i].y - 1, true));
        ck_assert_uint_le(ledger.peak_bytes, 3 * (size_t)sizes[i].x * (size_t)sizes[i].y);
        tyle_grid_destroy(grid);
        ck_assert_uint_eq(ledger.bytes, 0);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_grid_that_cannot_be_made_says_why);
    tcase_add_test(tests, a_grid_keeps_its_own_tileset_and_gives_glyphs_in_utf8);
    tcase_add_test(tests, off_the_map_and_null_read_as_void);
    tcase_add_test(tests, rectangles_and_sets_are_clipped);
    tcase_add_test(tests, a_refused_edit_changes_nothing);
    tcase_add_test(tests, a_swap_keeps_damage_and_what_is_covered_and_a_set_does_not);
    tcase_add_test(tests, a_clone_has_everything_and_shares_nothing);
    tcase_add_test(tests, finding_agrees_with_asking_each_cell);
    tcase_add_test(tests, the_feed_reports_differences_and_nothing_else);
    tcase_add_test(tests, the_feed_is_exact_for_4096_changes_and_misses_none_after_more);
    tcase_add_test(tests, a_large_map_lists_many_scattered_changes_cell_by_cell);
    tcase_add_test(tests, covered_tiles_take_little_room_and_give_it_back);
    tcase_add_test(tests, a_large_grid_takes_at_most_three_bytes_a_cell);
}
