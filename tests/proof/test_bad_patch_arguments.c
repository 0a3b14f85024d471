/* The conventions of base.h for NULL objects and far coordinates, on patches and repairs. */
#include "support/suite.h"

#define assert_refused(call) assert_status(call, TYLE_ERROR_ARGUMENT)

static TileGrid *grid;
static TylePatch *patch;
static TyleCells *cells;
static uint64_t first_revision;

/* The patch and the set are not empty, and no call here may change the grid. */
static void make_objects(void)
{
    grid = draw("#~",
                ".+");
    patch = tyle_patch_create(NULL);
    cells = tyle_cells_create(NULL);
    assert_ok(tyle_patch_capture(grid, NULL, patch));
    assert_ok(tyle_cells_add(cells, 1, 1));
    first_revision = tyle_grid_revision(grid);
}

static void check_grid_and_destroy_objects(void)
{
    ck_assert_uint_eq(tyle_grid_revision(grid), first_revision);
    tyle_grid_destroy(grid);
    tyle_patch_destroy(patch);
    tyle_cells_destroy(cells);
}

static bool patch_is_empty(void)
{
    return tyle_patch_encode(patch, NULL, 0) == tyle_patch_encode(NULL, NULL, 0);
}

START_TEST(null_objects_are_refused_or_empty)
{
    assert_refused(tyle_repair_at(NULL, 0, 0, 1));
    assert_refused(tyle_patch_capture(grid, NULL, NULL));
    assert_refused(tyle_patch_cells(patch, NULL));
    assert_refused(tyle_patch_apply(NULL, patch, NULL, patch));
    assert_refused(tyle_patch_apply(grid, NULL, NULL, patch));
    assert_refused(tyle_patch_decode("", 0, 0, NULL, NULL));
    assert_refused(tyle_placement_point(NULL, NULL));
    assert_refused(tyle_grid_diff(grid, grid, NULL));
    assert_refused(tyle_grid_copy(grid, NULL));
    assert_refused(tyle_grid_copy(NULL, grid));
    ck_assert(tyle_patch_get(NULL, 0, 0) == TYLE_TILE_VOID && tyle_grid_hash(NULL) == 0);
    ck_assert_uint_eq(tyle_patch_encode(patch, NULL, 1000), tyle_patch_encode(patch, NULL, 0));
    ck_assert(!patch_is_empty() && !tyle_patch_create(&(TyleAllocator){0}));
    tyle_patch_destroy(NULL);
}
END_TEST

START_TEST(a_refusal_empties_the_container)
{
    TileGrid *wider = draw("...",
                           "...");
    TileGrid *lower = draw("..");
    TyleError error;
    assert_refused(_i == 0   ? tyle_patch_capture(NULL, cells, patch)
                   : _i == 1 ? tyle_patch_decode(NULL, 30, 0, patch, &error)
                   : _i == 2 ? tyle_patch_cells(NULL, cells)
                   : _i == 3 ? tyle_grid_diff(NULL, grid, cells)
                   : _i == 4 ? tyle_grid_diff(grid, NULL, cells)
                             : tyle_grid_diff(grid, _i == 5 ? wider : lower, cells));
    ck_assert(_i < 2 ? patch_is_empty() : tyle_cells_count(cells) == 0);
    assert_refused(tyle_grid_copy(grid, wider));
    assert_refused(tyle_grid_copy(grid, lower));
    tyle_grid_destroy(wider);
    tyle_grid_destroy(lower);
}
END_TEST

START_TEST(a_bad_placement_or_amount_is_refused)
{
    const TylePlacement bad[] = {{.from = {0, 0, 1, 1}, .flags = 4},
                                 {.from = {0, 0, 1, 1}, .reserved = {0, 1}},
                                 {.from = {0, 0, -1, 1}},
                                 {.from = {0, 0, 1, INT_MIN}}};
    TylePoint point = {1, 1};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_refused(tyle_patch_apply(grid, patch, &bad[i], patch));
        assert_refused(tyle_placement_point(&bad[i], &point));
    }
    assert_refused(tyle_placement_point(&(TylePlacement){.from = {0, 0, 1, 0}}, &point));
    ck_assert(point.x == 1 && point.y == 1 && tyle_patch_get(patch, 1, 0) == TILE_WATER);
    assert_refused(tyle_repair_at(grid, 0, 0, 0));
    assert_refused(tyle_repair_at(grid, -1, 0, INT_MIN));
}
END_TEST

START_TEST(any_int_is_a_safe_coordinate)
{
    static const int far[] = {INT_MIN, -65536, -5, TYLE_MAX_SIDE, 65536, INT_MAX};
    for (size_t i = 0; i < COUNT_OF(far); i++) {
        assert_status(tyle_repair_at(grid, far[i], 0, 1), TYLE_OUTSIDE);
        assert_status(tyle_repair_at(grid, 0, far[i], 1), TYLE_OUTSIDE);
        ck_assert_uint_eq(tyle_patch_get(patch, far[i], 0), TYLE_TILE_VOID);
        ck_assert_uint_eq(tyle_patch_get(patch, 0, far[i]), TYLE_TILE_VOID);
        for (int turns = 0; turns < 4; turns++) {
            const TylePlacement placements[] = {
                {.to = {far[i], far[i]}, .turns = turns},
                {.from = {far[i], far[i], INT_MAX, 1}, .turns = turns, .flags = 1}};
            assert_ok(tyle_patch_apply(grid, patch, &placements[0], NULL));
            assert_ok(tyle_patch_apply(grid, patch, &placements[1], NULL));
        }
    }
    TylePoint point = {INT_MAX, INT_MIN};
    const TylePlacement half_turn = {.from = {0, 0, 1, 1}, .turns = 2};
    assert_status(tyle_placement_point(&half_turn, &point), TYLE_ERROR_LIMIT);
    ck_assert(point.x == INT_MAX && point.y == INT_MIN);
    const TylePlacement shifted = {.from = {0, 0, 1, 1}, .to = {-1, -1}, .turns = 2};
    assert_ok(tyle_placement_point(&shifted, &point));
    ck_assert(point.x == INT_MIN && point.y == INT_MAX);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_objects, check_grid_and_destroy_objects);
    tcase_add_test(tests, null_objects_are_refused_or_empty);
    tcase_add_loop_test(tests, a_refusal_empties_the_container, 0, 7);
    tcase_add_test(tests, a_bad_placement_or_amount_is_refused);
    tcase_add_test(tests, any_int_is_a_safe_coordinate);
}
