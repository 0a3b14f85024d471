/* Capturing cells, and applying them in each orientation. */
#include "oracle/patch.h"
#include "oracle/save.h"
#include "support/suite.h"

static TylePatch *capture_rect(const TileGrid *grid, TyleRect rect)
{
    TyleCells *cells = tyle_cells_create(NULL);
    TylePatch *patch = tyle_patch_create(NULL);
    assert_ok(tyle_cells_add_rect(cells, &rect));
    assert_ok(tyle_patch_capture(grid, cells, patch));
    tyle_cells_destroy(cells);
    return patch;
}

/* A patch of a whole grid, which it destroys. */
static TylePatch *patch_from(TileGrid *grid)
{
    TylePatch *patch = tyle_patch_create(NULL);
    assert_ok(tyle_patch_capture(grid, NULL, patch));
    tyle_grid_destroy(grid);
    return patch;
}

START_TEST(an_undo_brings_back_what_lay_beneath)
{
    TileGrid *grid = draw(".\".");
    assert_ok(tyle_place_at(grid, 1, 0, TILE_PLANK, NULL));
    assert_ok(tyle_place_at(grid, 1, 0, TILE_ROCK, NULL));
    assert_status(tyle_break_at(grid, 1, 0, 2, NULL), TYLE_DAMAGED);
    TylePatch *patch = capture_rect(grid, (TyleRect){1, 0, 1, 1});
    assert_ok(tyle_break_at(grid, 1, 0, 1, NULL));
    assert_ok(tyle_break_at(grid, 1, 0, 1, NULL));
    assert_tiles(grid, ".\".");

    assert_ok(tyle_patch_apply(grid, patch, NULL, NULL));
    assert_tiles(grid, ".%.");
    ck_assert_int_eq(tyle_grid_damage(grid, 1, 0), 2);
    assert_ok(tyle_break_at(grid, 1, 0, 1, NULL));
    assert_tiles(grid, "._.");
    assert_ok(tyle_break_at(grid, 1, 0, 1, NULL));
    assert_tiles(grid, ".\".");
    tyle_patch_destroy(patch);
    tyle_grid_destroy(grid);
}
END_TEST

static const struct {
    int32_t turns;
    uint32_t flags;
    const char *rows[4];
} ORIENTATIONS[] = {
    {0, 0, {"#..", "##.", "~~~"}},
    {1, 0, {"##~", "#.~", "..~"}},
    {2, 0, {".##", "..#", "~~~"}},
    {3, 0, {"..~", ".#~", "##~"}},
    {-1, 0, {"..~", ".#~", "##~"}},
    {INT32_MIN, 0, {"#..", "##.", "~~~"}},
    {0, TYLE_PLACEMENT_MIRROR, {"..#", ".##", "~~~"}},
    {1, TYLE_PLACEMENT_MIRROR, {"..~", "#.~", "##~"}},
    {2, TYLE_PLACEMENT_MIRROR, {"##.", "#..", "~~~"}},
    {3, TYLE_PLACEMENT_MIRROR, {"##~", ".#~", "..~"}},
};

START_TEST(a_block_is_mirrored_and_then_turned_clockwise)
{
    TylePatch *block = patch_from(draw("#..",
                                       "##."));
    TileGrid *grid = draw("~~~",
                          "~~~",
                          "~~~");
    const TylePlacement placement = {.turns = ORIENTATIONS[_i].turns,
                                     .flags = ORIENTATIONS[_i].flags};
    assert_ok(tyle_patch_apply(grid, block, &placement, block));
    assert_tile_rows(__FILE__, __LINE__, grid, ORIENTATIONS[_i].rows);
    assert_ok(tyle_patch_apply(grid, block, NULL, block));
    assert_tiles(grid, "~~~",
                       "~~~",
                       "~~~");
    assert_ok(tyle_patch_apply(grid, block, NULL, NULL));
    assert_tile_rows(__FILE__, __LINE__, grid, ORIENTATIONS[_i].rows);
    tyle_patch_destroy(block);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_rectangle_of_one_cell_is_a_pivot)
{
    TylePatch *arm = patch_from(draw("+##"));
    TileGrid *grid = sample_grid(5, 4, NULL);
    TylePlacement placement = {.from = {0, 0, 1, 1}, .to = {2, 2}};
    for (placement.turns = 1; placement.turns < 4; placement.turns++) {
        assert_ok(tyle_patch_apply(grid, arm, &placement, NULL));
    }
    assert_tiles(grid, "..#..",
                       "..#..",
                       "##+..",
                       "..#..");
    TylePoint tip = {2, 0};
    placement.turns = 1;
    assert_ok(tyle_placement_point(&placement, &tip));
    ck_assert(tip.x == 2 && tip.y == 4);
    assert_ok(tyle_placement_point(NULL, &tip));
    ck_assert(tip.x == 2 && tip.y == 4);
    tyle_patch_destroy(arm);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(void_is_pasted_unless_it_is_skipped)
{
    TylePatch *vault = patch_from(draw(" # "));
    TylePatch *undo = tyle_patch_create(NULL);
    TyleCells *landed = tyle_cells_create(NULL);
    TileGrid *grid = draw("~~~~",
                          "~~~~");
    assert_ok(tyle_patch_apply(grid, vault, &(TylePlacement){.to = {0, 1}}, NULL));
    const TylePlacement skipping = {.to = {1, 0}, .flags = TYLE_PLACEMENT_SKIP_VOID};
    assert_ok(tyle_patch_apply(grid, vault, &skipping, undo));
    assert_tiles(grid, "~~#~",
                       " # ~");
    assert_ok(tyle_patch_cells(undo, landed));
    assert_cells(landed, "..x.");
    ck_assert_uint_eq(tyle_patch_get(undo, 2, 0), TILE_WATER);
    ck_assert_uint_eq(tyle_patch_get(undo, 1, 0), TYLE_TILE_VOID);
    tyle_cells_destroy(landed);
    tyle_patch_destroy(vault);
    tyle_patch_destroy(undo);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_placement_of_zeros_differs_from_none)
{
    TileGrid *grid = draw("...",
                          "..#");
    TylePatch *patch = capture_rect(grid, (TyleRect){2, 1, 5, 5});
    const uint64_t revision = tyle_grid_revision(grid);
    assert_ok(tyle_patch_apply(grid, patch, NULL, NULL));
    ck_assert_uint_eq(tyle_grid_revision(grid), revision);
    assert_ok(tyle_grid_occupy(grid, 0, 0, true));
    assert_ok(tyle_patch_apply(grid, patch, &(TylePlacement){0}, NULL));
    assert_tiles(grid, "#..",
                       "..#");
    assert_cells(tyle_grid_occupied(grid), "x..");
    tyle_patch_destroy(patch);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(an_undefined_tile_that_would_land_changes_nothing)
{
    TileGrid *source = draw("#\"~");
    assert_ok(tyle_place_at(source, 1, 0, TYLE_TILE_WALL, NULL));
    TylePatch *patch = patch_from(source);
    TylePatch *undo = patch_from(draw("~"));
    TileGrid *plain = tyle_grid_create(2, 1, NULL, NULL);
    const uint64_t revision = tyle_grid_revision(plain);
    assert_status(tyle_patch_apply(plain, patch, NULL, undo), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_patch_apply(plain, patch, &(TylePlacement){.to = {-2, 0}}, undo),
                  TYLE_ERROR_ARGUMENT);
    ck_assert(tyle_grid_revision(plain) == revision && tyle_patch_get(undo, 0, 0) == TILE_WATER);

    assert_ok(tyle_patch_apply(plain, patch, &(TylePlacement){.to = {1, 0}}, undo));
    assert_tiles(plain, ".#");
    tyle_patch_destroy(patch);
    tyle_patch_destroy(undo);
    tyle_grid_destroy(plain);
}
END_TEST

START_TEST(damage_is_cut_to_fit_a_softer_tile)
{
    TileGrid *source = draw("%");
    assert_status(tyle_break_at(source, 0, 0, 2, NULL), TYLE_DAMAGED);
    TylePatch *patch = patch_from(source);
    TyleTileset *tileset = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(tileset, TILE_ROCK, &(TyleTileInfo){.hardness = 2}));
    TileGrid *grid = tyle_grid_create(1, 1, &(TyleGridOptions){.tileset = tileset}, NULL);
    assert_ok(tyle_patch_apply(grid, patch, NULL, NULL));
    ck_assert_int_eq(tyle_grid_damage(grid, 0, 0), 1);
    tyle_tileset_destroy(tileset);
    tyle_patch_destroy(patch);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(cells_far_apart_take_no_more_room_than_near_ones)
{
    TileGrid *grid = sample_grid(TYLE_MAX_SIDE, 300, NULL);
    TyleCells *corners = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add(corners, 0, 299));
    assert_ok(tyle_cells_add(corners, TYLE_MAX_SIDE - 1, 0));
    Ledger ledger;
    TylePatch *patch = tyle_patch_create(ledger_open(&ledger));
    assert_ok(tyle_grid_set(grid, 0, 299, TILE_WATER));
    assert_ok(tyle_patch_capture(grid, corners, patch));
    assert_ok(tyle_patch_apply(grid, patch, &(TylePlacement){.turns = 2}, patch));
    ck_assert_uint_eq(tyle_grid_get(grid, TYLE_MAX_SIDE - 1, 0), TILE_WATER);
    ck_assert_uint_eq(tyle_patch_get(patch, 0, 299), TILE_WATER);
    uint8_t bytes[64];
    const size_t size = tyle_patch_encode(patch, bytes, sizeof bytes);
    assert_ok(tyle_patch_decode(bytes, size, 2, patch, NULL));
    ck_assert_uint_eq(tyle_patch_get(patch, TYLE_MAX_SIDE - 1, 0), TYLE_TILE_FLOOR);
    ck_assert_uint_lt(ledger.peak_bytes, 500);
    tyle_patch_destroy(patch);
    tyle_cells_destroy(corners);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(without_memory_neither_the_grid_nor_the_undo_changes)
{
    TyleRandom random = {8};
    TileGrid *source = sample_grid(70, 20, NULL);
    build_at_random(source, &random, 400);
    TylePatch *patch = patch_from(source);
    Ledger ledger;
    const TyleAllocator *allocator = ledger_open(&ledger);
    TileGrid *grid = sample_grid(30, 70, allocator);
    TileGrid *before = sample_grid(30, 70, NULL);
    TylePatch *undo = tyle_patch_create(allocator);
    TylePatch *undo_before = patch_from(draw("~"));
    TileGrid *water = draw("~");
    assert_ok(tyle_patch_capture(water, NULL, undo));
    const uint64_t revision = tyle_grid_revision(grid);
    size_t failures = 0;
    for (;; failures++) {
        ledger_fail_in(&ledger, failures + 1);
        const TyleStatus status = tyle_patch_apply(grid, patch, &(TylePlacement){.turns = 1}, undo);
        ledger.fail_at = 0;
        if (status == TYLE_OK) {
            break;
        }
        assert_status(status, TYLE_ERROR_MEMORY);
        ck_assert(tyle_grid_revision(grid) == revision && same_patches(undo, undo_before));
        ck_assert_uint_eq(tyle_grid_hash(grid), tyle_grid_hash(before));
    }
    ck_assert(failures > 10 && !same_grids(grid, before));
    assert_ok(tyle_patch_apply(grid, undo, NULL, NULL));
    ck_assert(same_grids(grid, before));
    tyle_patch_destroy(patch);
    tyle_patch_destroy(undo);
    tyle_patch_destroy(undo_before);
    tyle_grid_destroy(grid);
    tyle_grid_destroy(before);
    tyle_grid_destroy(water);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_undo_brings_back_what_lay_beneath);
    tcase_add_loop_test(tests, a_block_is_mirrored_and_then_turned_clockwise, 0,
                        COUNT_OF(ORIENTATIONS));
    tcase_add_test(tests, a_rectangle_of_one_cell_is_a_pivot);
    tcase_add_test(tests, void_is_pasted_unless_it_is_skipped);
    tcase_add_test(tests, a_placement_of_zeros_differs_from_none);
    tcase_add_test(tests, an_undefined_tile_that_would_land_changes_nothing);
    tcase_add_test(tests, damage_is_cut_to_fit_a_softer_tile);
    tcase_add_test(tests, cells_far_apart_take_no_more_room_than_near_ones);
    tcase_add_test(tests, without_memory_neither_the_grid_nor_the_undo_changes);
}
