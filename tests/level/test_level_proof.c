/* The promises of base.h, for tyle-level: failed allocations and bad arguments. */
#include "sample_levels.h"

#include <math.h>

/* The hash of a project and of a grid made from it, or 0 if memory ran out. */
static uint64_t play_sample(size_t index, const TyleAllocator *allocator)
{
    TyleError error;
    TyleProject *project = load_sample(index, allocator, &error);
    const TyleLevelRule all = WALLS();
    TileGrid *grid = project ? tyle_level_grid(tyle_project_level(project, NULL), &all, 1,
                                               &(TyleGridOptions){.allocator = allocator}, &error)
                             : NULL;
    expect(error.status == (grid ? TYLE_OK : TYLE_ERROR_MEMORY), "%s", error.message);
    const uint64_t hash = grid ? hash_project(project) : 0;
    tyle_project_destroy(project);
    const uint64_t of_grid = grid ? tyle_grid_hash(grid) : 0; /* which outlives the project */
    tyle_grid_destroy(grid);
    return hash ^ of_grid;
}

START_TEST(any_one_allocation_may_fail)
{
    for (size_t index = 0; index < COUNT_OF(SAMPLE_LEVELS); index++) {
        Ledger ledger;
        const uint64_t hash = play_sample(index, ledger_open(&ledger));
        ck_assert(hash != 0 && hash == play_sample(index, NULL));
        for (size_t nth = ledger.requests; nth > 0; nth--) {
            ledger_fail_in(&ledger, nth);
            expect(play_sample(index, &ledger.allocator) == 0 && ledger.bytes == 0,
                   "%s, request %zu", SAMPLE_LEVELS[index], nth);
        }
    }
}
END_TEST

START_TEST(bad_arguments_are_errors)
{
    assert_fails(tyle_project_load(NULL, NULL, &load_error), TYLE_ERROR_ARGUMENT, "NULL");
    assert_fails(tyle_project_parse(NULL, 1, NULL, &load_error), TYLE_ERROR_ARGUMENT, "NULL");
    assert_fails(tyle_project_parse(NULL, 0, NULL, &load_error), TYLE_ERROR_FORMAT, "empty");
    assert_fails(tyle_project_parse("", 0, &(TyleProjectOptions){.reserved = {1}}, &load_error),
                 TYLE_ERROR_ARGUMENT, "reserved");
    ck_assert_ptr_null(tyle_project_parse("x", 1, NULL, NULL));
    size_t count = 9;
    ck_assert(!tyle_project_levels(NULL, &count) && count == 0);
    ck_assert(!tyle_project_level(NULL, NULL) && !tyle_level_object(NULL, NULL, NULL));
    assert_text(NULL, "a", "absent");
    assert_fails(tyle_level_grid(NULL, NULL, 0, NULL, &load_error), TYLE_ERROR_ARGUMENT, "NULL");

    TyleProject *project = load_sample(0, NULL, NULL);
    const TyleLevel *level = tyle_project_level(project, NULL);
    assert_number(level->properties, NULL, -99);
    assert_fails(tyle_level_grid(level, NULL, 1, NULL, &load_error), TYLE_ERROR_ARGUMENT, "NULL");
    uint64_t hash = 0;
    assert_status(tyle_level_draw(NULL, 0, NULL, 0, hash_sprite, &hash), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_level_draw(level, -1, NULL, 0, hash_sprite, &hash), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_level_draw(level, level->layer_count, NULL, 0, hash_sprite, &hash),
                  TYLE_ERROR_ARGUMENT);
    assert_status(tyle_level_draw(level, 0, NULL, 0, NULL, NULL), TYLE_ERROR_ARGUMENT);
    const TyleBox views[] = {{NAN, 0, 1, 1}, {0, 0, 1, NAN}, {0, 0, -1, 1}};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        assert_status(tyle_level_draw(level, 0, &views[i], 0, hash_sprite, &hash),
                      TYLE_ERROR_ARGUMENT);
    }
    ck_assert_uint_eq(hash, 0);
    TyleSprite stranger = {.tileset = INT_MAX, .sheet = 4};
    tyle_level_animate(level, &stranger, 9);
    tyle_level_animate(NULL, &stranger, 9);
    tyle_level_animate(level, NULL, 9);
    ck_assert_int_eq(stranger.sheet, 4);
    tyle_project_destroy(project);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, any_one_allocation_may_fail);
    tcase_add_test(tests, bad_arguments_are_errors);
}
