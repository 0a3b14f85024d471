#include "oracle/regions.h"
#include "support/suite.h"

static const TyleFloodOptions SQUEEZE = {.moves = TYLE_8_WAY_SQUEEZE};
static const TylePoint ONE_CELL[] = {{0, 0}};

static TyleRegion region_at(TyleRegions *regions, int x, int y)
{
    TyleRegion region;
    assert_ok(tyle_regions_at(regions, x, y, &region));
    ck_assert_uint_ne(region.id, 0);
    return region;
}

#define assert_region(region, cell_count, is_enclosed)                                             \
    do {                                                                                           \
        const TyleRegion answer = (region);                                                        \
        ck_assert_int_eq(answer.area, cell_count);                                                 \
        ck_assert_uint_eq(answer.enclosed, is_enclosed);                                           \
    } while (0)

static bool is_all_zero(TyleRegion region)
{
    return region.id == 0 && region.area == 0 && region.enclosed == 0;
}

static TileGrid *walled_room(int width, int height, const TyleAllocator *allocator)
{
    TileGrid *grid = sample_grid(width, height, allocator);
    assert_ok(tyle_grid_fill(grid, NULL, TYLE_TILE_WALL));
    assert_ok(tyle_grid_fill(grid, &(TyleRect){1, 1, width - 2, height - 2}, TYLE_TILE_FLOOR));
    return grid;
}

START_TEST(rooms_follow_a_split_a_breach_and_a_merge)
{
    TileGrid *grid = draw("#######",
                          "#.....#",
                          "#.....#",
                          "#.....#",
                          "#######");
    TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
    assert_region(region_at(regions, 1, 1), 15, true);

    assert_ok(tyle_grid_fill(grid, &(TyleRect){3, 0, 1, 5}, TYLE_TILE_WALL));
    assert_region(region_at(regions, 1, 1), 6, true);
    assert_region(region_at(regions, 5, 1), 6, true);
    ck_assert_uint_ne(region_at(regions, 1, 1).id, region_at(regions, 5, 1).id);

    assert_ok(tyle_break_at(grid, 0, 2, 1, NULL));
    assert_region(region_at(regions, 1, 1), 7, false);
    assert_region(region_at(regions, 5, 1), 6, true);

    assert_ok(tyle_break_at(grid, 3, 2, 1, NULL));
    assert_region(region_at(regions, 5, 1), 14, false);
    ck_assert_uint_eq(region_at(regions, 1, 1).id, region_at(regions, 5, 1).id);
    tyle_regions_destroy(regions);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_large_room_is_counted_and_a_preview_leaves_it_as_it_was)
{
    TileGrid *grid = walled_room(300, 300, NULL);
    TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
    assert_region(region_at(regions, 1, 1), 88804, true);
    assert_ok(tyle_break_at(grid, 299, 298, 1, NULL));
    assert_region(region_at(regions, 1, 1), 88805, false);

    const uint64_t revision = tyle_grid_revision(grid);
    TyleRegion preview;
    assert_ok(tyle_regions_preview(regions, 299, 298, ONE_CELL, 1, 1, 1, &preview));
    assert_region(preview, 88804, true);
    ck_assert_uint_eq(preview.id, 0);
    assert_region(region_at(regions, 1, 1), 88805, false);
    ck_assert_uint_eq(tyle_grid_revision(grid), revision);
    tyle_regions_destroy(regions);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(void_leaks_until_it_is_filled_or_sealed)
{
    TileGrid *grid = draw("#######",
                          "#..#..#",
                          "#.. ..#",
                          "####..#",
                          "#..#..#",
                          "## ####");
    TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
    TyleRegions *sealed =
        tyle_regions_create(grid, &(TyleFloodOptions){.flags = TYLE_SEALED_VOID}, NULL);
    assert_region(region_at(regions, 1, 1), 4, false);
    assert_region(region_at(sealed, 1, 1), 4, true);

    assert_ok(tyle_grid_set(grid, 3, 2, TYLE_TILE_WALL));
    TyleCells *cells = tyle_cells_create(NULL);
    assert_ok(tyle_regions_enclosed_cells(regions, cells));
    assert_cells(cells, ".......",
                        ".xx.xx.",
                        ".xx.xx.",
                        "....xx.",
                        "....xx.");
    assert_ok(tyle_grid_set(grid, 2, 5, TYLE_TILE_WALL));
    assert_region(region_at(regions, 1, 4), 2, true);
    tyle_cells_destroy(cells);
    tyle_regions_destroy(sealed);
    tyle_regions_destroy(regions);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_block_that_turns_to_void_breaches_the_untouched_blocks_round_it)
{
    TileGrid *grid = tyle_grid_create(192, 192, &(TyleGridOptions){.fill = TYLE_TILE_WALL}, NULL);
    const TylePoint pockets[] = {{100, 63}, {128, 100}, {100, 128},
                                 {63, 100}, {63, 63},   {128, 128}};
    for (size_t i = 0; i < COUNT_OF(pockets); i++) {
        assert_ok(tyle_grid_set(grid, pockets[i].x, pockets[i].y, TYLE_TILE_FLOOR));
    }
    TyleRegions *regions = tyle_regions_create(grid, &SQUEEZE, NULL);
    const TyleRect middle = {64, 64, 64, 64};
    for (int enclosed = 0; enclosed <= 1; enclosed++) {
        /* Two fills are more changes than the feed keeps one by one. */
        assert_ok(tyle_grid_fill(grid, &middle, TYLE_TILE_FLOOR));
        assert_ok(tyle_grid_fill(grid, &middle, enclosed ? TYLE_TILE_WALL : TYLE_TILE_VOID));
        for (size_t i = 0; i < COUNT_OF(pockets); i++) {
            assert_region(region_at(regions, pockets[i].x, pockets[i].y), 1, enclosed != 0);
        }
    }
    tyle_regions_destroy(regions);
    tyle_grid_destroy(grid);
}
END_TEST

/* Four blocks meet at (64, 64). */
START_TEST(a_squeeze_crosses_the_corner_of_a_block)
{
    for (int slope = 0; slope <= 1; slope++) {
        TileGrid *grid =
            tyle_grid_create(130, 130, &(TyleGridOptions){.fill = TYLE_TILE_WALL}, NULL);
        TyleRegions *straight = tyle_regions_create(grid, NULL, NULL);
        TyleRegions *squeezed = tyle_regions_create(grid, &SQUEEZE, NULL);
        for (int y = 60; y < 68; y++) {
            assert_ok(tyle_grid_set(grid, slope ? 127 - y : y, y, TYLE_TILE_FLOOR));
        }
        const int x = slope ? 67 : 60;
        assert_region(region_at(straight, x, 60), 1, true);
        assert_region(region_at(squeezed, x, 60), 8, true);
        assert_ok(tyle_grid_set(grid, slope ? 61 : 66, 66, TYLE_TILE_WALL));
        assert_region(region_at(squeezed, x, 60), 6, true);
        tyle_regions_destroy(straight);
        tyle_regions_destroy(squeezed);
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(one_cell_splits_a_crossing_in_four)
{
    for (int centre = 62; centre <= 65; centre++) {
        TileGrid *grid =
            tyle_grid_create(200, 200, &(TyleGridOptions){.fill = TYLE_TILE_WALL}, NULL);
        assert_ok(tyle_grid_fill(grid, &(TyleRect){centre, 1, 1, 199}, TYLE_TILE_FLOOR));
        assert_ok(tyle_grid_fill(grid, &(TyleRect){1, centre, 198, 1}, TYLE_TILE_FLOOR));
        TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
        assert_ok(tyle_grid_set(grid, centre, centre, TYLE_TILE_WALL));
        assert_region(region_at(regions, centre, 1), centre - 1, true);
        assert_region(region_at(regions, 1, centre), centre - 1, true);
        assert_region(region_at(regions, 198, centre), 198 - centre, true);
        assert_region(region_at(regions, centre, 199), 199 - centre, false);
        assert_ok(tyle_grid_set(grid, centre, centre, TYLE_TILE_FLOOR));
        assert_region(region_at(regions, centre, 1), 396, false);
        tyle_regions_destroy(regions);
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(a_chequerboard_has_a_region_for_every_open_cell)
{
    TileGrid *grid = sample_grid(67, 66, NULL);
    TyleRegions *straight = tyle_regions_create(grid, NULL, NULL);
    TyleRegions *squeezed = tyle_regions_create(grid, &SQUEEZE, NULL);
    for (int y = 0; y < 66; y++) {
        for (int x = y % 2; x < 67; x += 2) {
            tyle_grid_set(grid, x, y, TYLE_TILE_WALL);
        }
    }
    ck_assert_pstr_eq(regions_fault(straight, grid, NULL), NULL);
    assert_region(region_at(straight, 2, 1), 1, true);
    assert_region(region_at(squeezed, 2, 1), 2211, false);
    tyle_regions_destroy(straight);
    tyle_regions_destroy(squeezed);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(where_no_flood_starts_the_answer_is_all_zero)
{
    TileGrid *grid = draw(".# ");
    TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
    const struct {
        int x, y;
        TyleStatus status;
    } cells[] = {{1, 0, TYLE_BLOCKED},      {2, 0, TYLE_OUTSIDE}, {3, 0, TYLE_OUTSIDE},
                 {0, -1, TYLE_OUTSIDE},     {0, 1, TYLE_OUTSIDE}, {INT_MIN, INT_MAX, TYLE_OUTSIDE},
                 {INT_MAX, 0, TYLE_OUTSIDE}};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        TyleRegion region = {1, 1, 1};
        assert_status(tyle_regions_at(regions, cells[i].x, cells[i].y, &region), cells[i].status);
        ck_assert(is_all_zero(region));
        region = (TyleRegion){1, 1, 1};
        assert_status(
            tyle_regions_preview(regions, 2, 0, ONE_CELL, 1, cells[i].x, cells[i].y, &region),
            cells[i].status);
        ck_assert(is_all_zero(region));
    }
    tyle_grid_destroy(grid);
    tyle_regions_destroy(regions);
}
END_TEST

START_TEST(a_preview_ignores_offsets_that_repeat_or_miss_the_map)
{
    TileGrid *grid = draw("##.##",
                          "#...#",
                          "#####");
    TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
    const TylePoint piece[] = {{0, 0}, {0, 0}, {0, -1}, {1, 0}, {INT_MAX, INT_MIN}};
    TyleRegion region;
    assert_ok(tyle_regions_preview(regions, 2, 0, piece, COUNT_OF(piece), 1, 1, &region));
    assert_region(region, 3, true);
    assert_status(tyle_regions_preview(regions, 2, 0, piece, 1, 2, 0, &region), TYLE_BLOCKED);

    /* This would land on the gap if the sums wrapped. */
    const TylePoint far[] = {{INT_MIN + 2, INT_MIN}};
    assert_ok(tyle_regions_preview(regions, INT_MIN, INT_MIN, far, 1, 1, 1, &region));
    assert_region(region, 4, false);
    assert_ok(tyle_regions_preview(regions, 2, 0, NULL, 0, 1, 1, &region));
    assert_region(region, 4, false);
    tyle_regions_destroy(regions);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(null_and_bad_options_are_refused)
{
    TileGrid *grid = draw("###",
                          "#.#",
                          "###");
    TyleError error;
    ck_assert_ptr_null(tyle_regions_create(NULL, NULL, &error));
    assert_status(error.status, TYLE_ERROR_ARGUMENT);
    const TyleFloodOptions bad[] = {
        {.flags = 32}, {.moves = 4}, {.moves = -1}, {.barriers = 32}, {.reserved = {0, 0, 0, 1}}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        error.status = TYLE_OK;
        ck_assert_ptr_null(tyle_regions_create(grid, &bad[i], &error));
        assert_status(error.status, TYLE_ERROR_ARGUMENT);
    }
    TyleRegions *regions = tyle_regions_create(grid, NULL, &error);
    assert_ok(error.status);

    TyleRegion region = {1, 1, 1};
    assert_status(tyle_regions_at(NULL, 1, 1, &region), TYLE_ERROR_ARGUMENT);
    ck_assert(is_all_zero(region));
    assert_status(tyle_regions_at(regions, 1, 1, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_regions_preview(NULL, 0, 0, NULL, 0, 1, 1, &region), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_regions_preview(regions, 0, 0, NULL, 1, 1, 1, &region), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_regions_preview(regions, 0, 0, NULL, 0, 1, 1, NULL), TYLE_ERROR_ARGUMENT);

    TyleCells *cells = tyle_cells_create(NULL);
    assert_status(tyle_regions_enclosed_cells(regions, NULL), TYLE_ERROR_ARGUMENT);
    assert_ok(tyle_regions_enclosed_cells(regions, cells));
    ck_assert_uint_eq(tyle_cells_count(cells), 1);
    assert_status(tyle_regions_enclosed_cells(NULL, cells), TYLE_ERROR_ARGUMENT);
    ck_assert_uint_eq(tyle_cells_count(cells), 0);
    tyle_cells_destroy(cells);
    tyle_regions_destroy(NULL);
    tyle_regions_destroy(regions);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(regions_on_a_memory_know_only_what_was_seen)
{
    TileGrid *grid = draw("#######",
                          "#.....#",
                          "#######");
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    TyleRegions *regions = tyle_regions_create(tyle_memory_grid(memory), NULL, NULL);
    TyleRegion region;
    assert_status(tyle_regions_at(regions, 1, 1, &region), TYLE_OUTSIDE);

    TyleCells *view = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add_rect(view, &(TyleRect){0, 0, 4, 3}));
    assert_ok(tyle_memory_update(memory, view));
    assert_region(region_at(regions, 1, 1), 3, false);

    tyle_cells_clear(view);
    assert_ok(tyle_cells_add_rect(view, &(TyleRect){4, 0, 3, 3}));
    assert_ok(tyle_memory_update(memory, view));
    assert_ok(tyle_break_at(grid, 0, 1, 1, NULL));
    assert_region(region_at(regions, 1, 1), 5, true);

    assert_ok(tyle_memory_forget(memory, NULL));
    assert_region(region_at(regions, 5, 1), 2, false);
    tyle_cells_destroy(view);
    tyle_regions_destroy(regions);
    tyle_memory_destroy(memory);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(warm_queries_allocate_nothing)
{
    Ledger ledger;
    TileGrid *grid = walled_room(150, 100, ledger_open(&ledger));
    TyleRandom random = {5};
    sprinkle_walls(grid, &random, 35);
    TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
    TyleCells *cells = tyle_cells_create(&ledger.allocator);
    const TylePoint piece[] = {{0, 0}, {1, 0}, {1, 1}, {2, 1}};
    size_t requests = 0;
    for (int pass = 0; pass < 2; pass++) {
        requests = ledger.requests;
        random.state = 6;
        for (int i = 0; i < 300; i++) {
            const TylePoint at = random_cell(&random, grid);
            const TyleTile tile = tyle_grid_get(grid, at.x, at.y);
            TyleRegion region;
            tyle_grid_set(grid, at.x, at.y,
                          tile == TYLE_TILE_WALL ? TYLE_TILE_FLOOR : TYLE_TILE_WALL);
            expect(tyle_regions_preview(regions, at.x, at.y, piece, 4, 75, 50, &region) >= 0 &&
                       tyle_regions_enclosed_cells(regions, cells) == TYLE_OK,
                   "edit %d", i);
            tyle_grid_set(grid, at.x, at.y, tile);
            expect(tyle_regions_at(regions, 75, 50, &region) >= 0, "edit %d", i);
        }
    }
    ck_assert_uint_eq(ledger.requests, requests);
    tyle_cells_destroy(cells);
    tyle_regions_destroy(regions);
    tyle_grid_destroy(grid);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

START_TEST(creation_survives_a_failure_of_each_allocation)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(70, 70, ledger_open(&ledger));
    sprinkle_walls(grid, &(TyleRandom){7}, 45);
    const size_t bytes = ledger.bytes;
    TyleRegions *regions = NULL;
    size_t nth = 0;
    while (!regions) {
        ck_assert_uint_eq(ledger.bytes, bytes);
        ledger_fail_in(&ledger, ++nth);
        TyleError error;
        regions = tyle_regions_create(grid, NULL, &error);
        assert_status(error.status, regions ? TYLE_OK : TYLE_ERROR_MEMORY);
    }
    ck_assert_uint_gt(nth, 8);
    ck_assert_pstr_eq(regions_fault(regions, grid, NULL), NULL);
    tyle_regions_destroy(regions);
    tyle_grid_destroy(grid);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

/* Each of these makes many pockets and then asks, so that the query needs more memory. */
static TyleStatus ask_after_walling(TileGrid *grid, TyleRegions *regions, TyleCells *cells)
{
    sprinkle_walls(grid, &(TyleRandom){8}, 45);
    return tyle_regions_enclosed_cells(regions, cells);
}

static TyleStatus ask_after_digging(TileGrid *grid, TyleRegions *regions, TyleCells *cells)
{
    (void)cells;
    tyle_grid_fill(grid, &(TyleRect){0, 0, 70, 20}, TYLE_TILE_WALL);
    TyleRegion region;
    const TyleStatus status = tyle_regions_at(regions, 0, 69, &region);
    for (int i = 0; i < 200; i++) {
        tyle_grid_set(grid, i % 35 * 2, i / 35 * 2, TYLE_TILE_FLOOR);
    }
    return status == TYLE_OK ? tyle_regions_at(regions, 0, 69, &region) : status;
}

static TyleStatus ask_after_the_feed_overflows(TileGrid *grid, TyleRegions *regions,
                                               TyleCells *cells)
{
    tyle_grid_fill(grid, NULL, TILE_GRASS);
    return ask_after_walling(grid, regions, cells);
}

static TyleStatus preview_a_lattice(TileGrid *grid, TyleRegions *regions, TyleCells *cells)
{
    (void)grid;
    (void)cells;
    TylePoint piece[200];
    for (int i = 0; i < 200; i++) {
        piece[i] = (TylePoint){i % 10 * 2 + i / 10 % 2, i / 10};
    }
    TyleRegion region;
    return tyle_regions_preview(regions, 50, 50, piece, COUNT_OF(piece), 0, 0, &region);
}

START_TEST(the_query_after_a_failed_allocation_is_exact)
{
    TyleStatus (*const scenes[])(TileGrid *, TyleRegions *, TyleCells *) = {
        ask_after_walling, ask_after_digging, ask_after_the_feed_overflows, preview_a_lattice};
    size_t nth = 0;
    for (bool failed = true; failed;) {
        Ledger ledger;
        TileGrid *grid = sample_grid(70, 70, ledger_open(&ledger));
        TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
        TyleCells *cells = tyle_cells_create(&ledger.allocator);
        ledger_fail_in(&ledger, ++nth);
        const TyleStatus status = scenes[_i](grid, regions, cells);
        failed = ledger.requests >= ledger.fail_at;
        assert_status(status, failed ? TYLE_ERROR_MEMORY : TYLE_OK);
        ledger.fail_at = 0;
        ck_assert_pstr_eq(regions_fault(regions, grid, NULL), NULL);
        tyle_cells_destroy(cells);
        tyle_regions_destroy(regions);
        tyle_grid_destroy(grid);
        ck_assert_uint_eq(ledger.bytes, 0);
    }
    ck_assert_uint_gt(nth, 4);
}
END_TEST

START_TEST(regions_take_at_most_four_bytes_a_cell)
{
    for (TyleLayout layout = TYLE_SCATTER; layout <= TYLE_MAZE; layout++) {
        Ledger ledger;
        TileGrid *grid = sample_grid(256, 256, ledger_open(&ledger));
        const TyleGenerateOptions options = {.layout = layout, .wall_count = 256 * 64};
        assert_ok(tyle_generate(grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &(TyleRandom){9}, &options));
        const size_t before = ledger.bytes;
        TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
        ck_assert_ptr_nonnull(regions);
        ck_assert_uint_le(ledger.bytes - before, (size_t)4 * 256 * 256);
        tyle_regions_destroy(regions);
        tyle_grid_destroy(grid);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rooms_follow_a_split_a_breach_and_a_merge);
    tcase_add_test(tests, a_large_room_is_counted_and_a_preview_leaves_it_as_it_was);
    tcase_add_test(tests, void_leaks_until_it_is_filled_or_sealed);
    tcase_add_test(tests, a_block_that_turns_to_void_breaches_the_untouched_blocks_round_it);
    tcase_add_test(tests, a_squeeze_crosses_the_corner_of_a_block);
    tcase_add_test(tests, one_cell_splits_a_crossing_in_four);
    tcase_add_test(tests, a_chequerboard_has_a_region_for_every_open_cell);
    tcase_add_test(tests, where_no_flood_starts_the_answer_is_all_zero);
    tcase_add_test(tests, a_preview_ignores_offsets_that_repeat_or_miss_the_map);
    tcase_add_test(tests, null_and_bad_options_are_refused);
    tcase_add_test(tests, regions_on_a_memory_know_only_what_was_seen);
    tcase_add_test(tests, warm_queries_allocate_nothing);
    tcase_add_test(tests, creation_survives_a_failure_of_each_allocation);
    tcase_add_loop_test(tests, the_query_after_a_failed_allocation_is_exact, 0, 4);
    tcase_add_test(tests, regions_take_at_most_four_bytes_a_cell);
}
