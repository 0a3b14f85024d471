#include "support/suite.h"

START_TEST(a_path_leaves_out_its_start_and_holds_its_end)
{
    TileGrid *grid = draw("A..B");
    TylePath *path = tyle_path_create(NULL);
    ck_assert(tyle_path_length(path) == 0 && tyle_path_cost(path) == 0);
    assert_ok(tyle_trace_line(grid, 0, 0, 3, 0, 0, path));
    tyle_grid_destroy(grid);
    ck_assert(tyle_path_length(path) == 3 && tyle_path_cost(path) == 3);
    ck_assert_int_eq(tyle_path_points(path)[0].x, 1);
    ck_assert_int_eq(tyle_path_points(path)[2].x, 3);
    tyle_path_destroy(path);
}
END_TEST

START_TEST(a_path_keeps_its_memory_and_empties_when_it_cannot_grow)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(500, 1, NULL);
    TylePath *path = tyle_path_create(ledger_open(&ledger));
    assert_ok(tyle_trace_line(grid, 0, 0, 100, 0, 0, path));
    ledger.cap = ledger.bytes;
    assert_status(tyle_trace_line(grid, 0, 0, 499, 0, 0, path), TYLE_ERROR_MEMORY);
    ck_assert(tyle_path_length(path) == 0 && tyle_path_cost(path) == 0);
    assert_ok(tyle_trace_line(grid, 499, 0, 399, 0, 0, path));
    ck_assert_ptr_null(tyle_path_create(&ledger.allocator));
    tyle_path_destroy(path);
    tyle_grid_destroy(grid);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

START_TEST(null_is_an_empty_path)
{
    ck_assert(tyle_path_length(NULL) == 0 && tyle_path_cost(NULL) == 0);
    ck_assert_ptr_null(tyle_path_points(NULL));
    ck_assert_ptr_null(tyle_path_create(&(TyleAllocator){0}));
    tyle_path_destroy(NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_path_leaves_out_its_start_and_holds_its_end);
    tcase_add_test(tests, a_path_keeps_its_memory_and_empties_when_it_cannot_grow);
    tcase_add_test(tests, null_is_an_empty_path);
}
