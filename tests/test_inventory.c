#include "support/suite.h"

START_TEST(counts_agree_with_an_array)
{
    enum { KINDS = 300, SPACING = 219 };
    uint32_t counts[KINDS] = {0};
    TyleRandom random = {7};
    TyleInventory *inventory = tyle_inventory_create(NULL);
    for (int round = 0; round < 5000; round++) {
        const int kind = random_between(&random, 0, KINDS - 1);
        counts[kind] = random_chance(&random, 45) ? 0 : tyle_random_below(&random, UINT32_MAX) + 1;
        expect(tyle_inventory_set(inventory, (TyleTile)(kind * SPACING), counts[kind]) == TYLE_OK,
               "round %d", round);
        for (int i = 0; i < KINDS; i++) {
            expect(tyle_inventory_count(inventory, (TyleTile)(i * SPACING)) == counts[i],
                   "round %d, kind %d", round, i);
        }
    }
    tyle_inventory_destroy(inventory);
}
END_TEST

START_TEST(a_null_inventory_is_endless_and_cannot_be_set)
{
    ck_assert_uint_eq(tyle_inventory_count(NULL, TYLE_TILE_WALL), UINT32_MAX);
    assert_status(tyle_inventory_set(NULL, TYLE_TILE_WALL, 1), TYLE_ERROR_ARGUMENT);
    tyle_inventory_destroy(NULL);
}
END_TEST

START_TEST(a_count_that_finds_no_memory_stays_as_it_was)
{
    Ledger ledger;
    TyleInventory *inventory = tyle_inventory_create(ledger_open(&ledger));
    ledger.cap = ledger.bytes;
    assert_ok(tyle_inventory_set(inventory, TYLE_TILE_WALL, 0));
    assert_status(tyle_inventory_set(inventory, TYLE_TILE_WALL, 1), TYLE_ERROR_MEMORY);
    ck_assert_uint_eq(tyle_inventory_count(inventory, TYLE_TILE_WALL), 0);
    ck_assert_ptr_null(tyle_inventory_create(&ledger.allocator));
    ck_assert_ptr_null(tyle_inventory_create(&(TyleAllocator){0}));
    tyle_inventory_destroy(inventory);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, counts_agree_with_an_array);
    tcase_add_test(tests, a_null_inventory_is_endless_and_cannot_be_set);
    tcase_add_test(tests, a_count_that_finds_no_memory_stays_as_it_was);
}
