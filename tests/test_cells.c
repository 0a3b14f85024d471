#include "support/suite.h"

#include <string.h>

START_TEST(a_set_grows_by_its_neighbours_but_not_below_zero)
{
    TyleCells *cells = tyle_cells_create(NULL);
    assert_ok(tyle_cells_grow(cells));
    ck_assert_uint_eq(tyle_cells_count(cells), 0);
    assert_ok(tyle_cells_add(cells, 0, 0));
    assert_ok(tyle_cells_add(cells, 4, 2));
    assert_ok(tyle_cells_grow(cells));
    assert_cells(cells, "xx.....",
                        "xx.xxx.",
                        "...xxx.",
                        "...xxx.");
    tyle_cells_destroy(cells);
}
END_TEST

START_TEST(members_stay_within_the_range)
{
    TyleCells *cells = tyle_cells_create(NULL);
    const int last = TYLE_MAX_SIDE - 1;
    assert_status(tyle_cells_add(cells, -1, 0), TYLE_OUTSIDE);
    assert_status(tyle_cells_add(cells, 0, TYLE_MAX_SIDE), TYLE_OUTSIDE);
    assert_status(tyle_cells_add(cells, INT_MAX, INT_MIN), TYLE_OUTSIDE);
    assert_ok(tyle_cells_add_rect(cells, &(TyleRect){INT_MIN, INT_MIN, INT_MAX, INT_MAX}));
    assert_ok(tyle_cells_add_rect(cells, &(TyleRect){last, last, INT_MAX, INT_MAX}));
    ck_assert_uint_eq(tyle_cells_count(cells), 1);
    assert_ok(tyle_cells_grow(cells));
    ck_assert_uint_eq(tyle_cells_count(cells), 4);
    ck_assert(!tyle_cells_has(cells, INT_MIN, INT_MAX));
    ck_assert(!tyle_cells_next(cells, &(TylePoint){INT_MAX, last}));
    ck_assert(!tyle_cells_next(cells, &(TylePoint){INT_MAX, INT_MAX}));
    TylePoint at = {INT_MIN, last};
    ck_assert(tyle_cells_next(cells, &at) && at.x == last - 1 && at.y == last);
    tyle_cells_destroy(cells);
}
END_TEST

START_TEST(a_set_costs_its_rectangle_wherever_that_lies)
{
    Ledger ledger;
    TyleCells *cells = tyle_cells_create(ledger_open(&ledger));
    assert_ok(tyle_cells_add(cells, 0, 0));
    for (int i = 1; i < TYLE_MAX_SIDE; i++) {
        expect(tyle_cells_add(cells, i, i) == TYLE_OK, "adding %d", i);
        tyle_cells_remove(cells, i - 1, i - 1);
    }
    ck_assert_uint_eq(tyle_cells_count(cells), 1);
    ck_assert_uint_lt(ledger.peak_bytes, 1000);
    tyle_cells_destroy(cells);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

START_TEST(a_set_that_cannot_grow_keeps_its_members)
{
    Ledger ledger;
    TyleCells *cells = tyle_cells_create(ledger_open(&ledger));
    TyleCells *far = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add(cells, 1, 1));
    assert_ok(tyle_cells_add(far, 900, 900));
    ledger.cap = ledger.bytes;
    assert_status(tyle_cells_add(cells, 900, 900), TYLE_ERROR_MEMORY);
    assert_status(tyle_cells_add_rect(cells, &(TyleRect){0, 0, 99, 99}), TYLE_ERROR_MEMORY);
    assert_status(tyle_cells_unite(cells, far), TYLE_ERROR_MEMORY);
    assert_status(tyle_cells_grow(cells), TYLE_ERROR_MEMORY);
    assert_ok(tyle_cells_add(far, 800, 800));
    assert_status(tyle_cells_copy(cells, far), TYLE_ERROR_MEMORY);
    const uint8_t column[] = {0, 1, 1};
    assert_status(tyle_cells_write(cells, &(TyleRect){1, 1, 1, 3}, column), TYLE_ERROR_MEMORY);
    assert_cells(cells, "..",
                        ".x");
    ck_assert_ptr_null(tyle_cells_create(&ledger.allocator));
    tyle_cells_destroy(cells);
    tyle_cells_destroy(far);
}
END_TEST

START_TEST(null_is_refused_or_empty)
{
    TyleCells *cells = tyle_cells_create(NULL);
    const TyleRect one = {0, 0, 1, 1};
    uint8_t byte = 7;
    TylePoint at = {-1, -1};
    ck_assert_ptr_null(tyle_cells_create(&(TyleAllocator){0}));
    assert_ok(tyle_cells_add(cells, 0, 0));
    assert_status(tyle_cells_add(NULL, 0, 0), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_add_rect(cells, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_add_rect(cells, &(TyleRect){0, 0, -1, 1}), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_unite(cells, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_grow(NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_read(cells, NULL, &byte), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_read(NULL, &one, &byte), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_read(cells, &one, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_write(cells, NULL, &byte), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_write(NULL, &one, &byte), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_write(cells, &one, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_write(cells, &(TyleRect){0, 0, 1, -1}, &byte), TYLE_ERROR_ARGUMENT);
    assert_ok(tyle_cells_write(cells, &(TyleRect){INT_MAX, INT_MIN, 1, 1}, &byte));
    assert_status(tyle_cells_copy(cells, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cells_copy(NULL, cells), TYLE_ERROR_ARGUMENT);
    ck_assert(!tyle_cells_bounds(NULL, NULL) && tyle_cells_bounds(cells, NULL));
    ck_assert_int_eq(byte, 7);
    ck_assert(!tyle_cells_has(NULL, 0, 0) && tyle_cells_count(NULL) == 0);
    ck_assert(!tyle_cells_next(NULL, &at) && !tyle_cells_next(cells, NULL));
    ck_assert(!tyle_cells_nth(NULL, 0, &at) && !tyle_cells_nth(cells, 0, NULL));
    tyle_cells_subtract(cells, NULL);
    assert_cells(cells, "x");
    tyle_cells_intersect(cells, NULL);
    assert_cells(cells, ".");
    tyle_cells_remove(NULL, 0, 0);
    tyle_cells_destroy(NULL);
    tyle_cells_destroy(cells);
}
END_TEST

enum { WIDTH = 260, HEIGHT = 180, MARGIN = 25 };

/* A set beside its oracle: a byte for each cell. */
typedef struct Twin {
    TyleCells *cells;
    uint8_t has[HEIGHT][WIDTH];
} Twin;

static void assert_twins_agree(const Twin *twin)
{
    static uint8_t read[HEIGHT][WIDTH];
    assert_ok(tyle_cells_read(twin->cells, &(TyleRect){0, 0, WIDTH, HEIGHT}, &read[0][0]));
    ck_assert_mem_eq(read, twin->has, sizeof read);
    size_t count = 0;
    TylePoint at = {-1, -1};
    TylePoint least = {WIDTH, HEIGHT};
    TylePoint most = {0, 0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            expect(tyle_cells_has(twin->cells, x, y) == twin->has[y][x], "has (%d, %d)", x, y);
            if (twin->has[y][x]) {
                expect(tyle_cells_next(twin->cells, &at) && at.x == x && at.y == y, "next");
                expect(count % 61 != 0 ||
                           (tyle_cells_nth(twin->cells, count, &at) && at.x == x && at.y == y),
                       "nth");
                count++;
                least = (TylePoint){x < least.x ? x : least.x, y < least.y ? y : least.y};
                most = (TylePoint){x > most.x ? x : most.x, y};
            }
        }
    }
    ck_assert(!tyle_cells_next(twin->cells, &at) && !tyle_cells_nth(twin->cells, count, &at));
    ck_assert_uint_eq(tyle_cells_count(twin->cells), count);

    TyleRect bounds = {1, 2, 3, 4};
    ck_assert(tyle_cells_bounds(twin->cells, &bounds) == (count > 0));
    const TyleRect expected = {least.x, least.y, most.x + 1 - least.x, most.y + 1 - least.y};
    ck_assert_mem_eq(&bounds, count > 0 ? &expected : &(TyleRect){0}, sizeof bounds);
}

static void mark(Twin *twin, TyleRect rect)
{
    for (int y = rect.y < 0 ? 0 : rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x < 0 ? 0 : rect.x; x < rect.x + rect.width; x++) {
            twin->has[y][x] = 1;
        }
    }
}

typedef enum {
    ADD,
    ADD_RECT,
    REPLACE,
    REMOVE,
    UNITE,
    INTERSECT,
    SUBTRACT,
    GROW,
    COPY,
    WRITE,
    OPERATIONS
} Operation;

static void combine(Twin *twin, const Twin *other, Operation operation)
{
    const Twin before = *twin;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const bool here = before.has[y][x];
            const bool there = other->has[y][x];
            if (operation != GROW) {
                twin->has[y][x] = operation == UNITE       ? here || there
                                  : operation == COPY      ? there
                                  : operation == INTERSECT ? here && there
                                                           : here && !there;
            } else if (here) {
                mark(twin, (TyleRect){x - 1, y - 1, 3, 3});
            }
        }
    }
}

/* Fills a set from a lamp, which gives it a frame that starts at any column. */
static void replace_with_square(Twin *twin, int x, int y, int radius)
{
    TileGrid *grid = tyle_grid_create(WIDTH, HEIGHT, NULL, NULL);
    const TyleSightOptions lamp = {.flags = TYLE_SIGHT_THROUGH_WALLS};
    assert_ok(tyle_see(grid, x, y, radius, &lamp, twin->cells));
    tyle_grid_destroy(grid);
    memset(twin->has, 0, sizeof twin->has);
    mark(twin, (TyleRect){x - radius, y - radius, 2 * radius + 1, 2 * radius + 1});
}

static void write_noise(Twin *twin, TyleRect rect, TyleRandom *random)
{
    static uint8_t bytes[HEIGHT * WIDTH];
    const int percent = random_between(random, 0, 2) * 3;
    for (int i = 0; i < rect.width * rect.height; i++) {
        const int x = rect.x + i % rect.width;
        const int y = rect.y + i / rect.width;
        bytes[i] = random_chance(random, percent) ? (uint8_t)random_between(random, 1, 255) : 0;
        if (x >= 0 && y >= 0) {
            twin->has[y][x] = bytes[i] != 0;
        }
    }
    assert_ok(tyle_cells_write(twin->cells, &rect, bytes));
}

static void operate(Twin *twin, const Twin *other, TyleRandom *random)
{
    const int x = random_between(random, 0, WIDTH - MARGIN - 70);
    const int y = random_between(random, 0, HEIGHT - MARGIN - 15);
    const int width = random_between(random, 0, 70);
    const TyleRect rect = {x - 3, y - 3, width, random_between(random, 0, 15)};
    const Operation operation = (Operation)tyle_random_below(random, OPERATIONS);
    switch (operation) {
    case ADD:
        assert_ok(tyle_cells_add(twin->cells, x, y));
        twin->has[y][x] = 1;
        return;
    case ADD_RECT:
        assert_ok(tyle_cells_add_rect(twin->cells, &rect));
        mark(twin, rect);
        return;
    case REPLACE:
        replace_with_square(twin, x, y, rect.height);
        return;
    case WRITE:
        write_noise(twin, rect, random);
        return;
    case COPY:
        assert_ok(tyle_cells_copy(twin->cells, other->cells));
        break;
    case REMOVE:
        for (TylePoint at = {x, y - 1}; tyle_cells_next(twin->cells, &at) && at.y <= y + 9;) {
            tyle_cells_remove(twin->cells, at.x, at.y);
            twin->has[at.y][at.x] = 0;
        }
        return;
    case UNITE:
        assert_ok(tyle_cells_unite(twin->cells, other->cells));
        break;
    case INTERSECT:
        tyle_cells_intersect(twin->cells, other->cells);
        break;
    case SUBTRACT:
        tyle_cells_subtract(twin->cells, other->cells);
        break;
    default:
        assert_ok(tyle_cells_grow(twin->cells));
    }
    combine(twin, other, operation);
}

START_TEST(sets_agree_with_arrays_of_bytes)
{
    TyleRandom random = {1};
    for (int round = 0; round < 40; round++) {
        Ledger ledger;
        const TyleAllocator *allocator = ledger_open(&ledger);
        Twin twins[2] = {{.cells = tyle_cells_create(allocator)},
                         {.cells = tyle_cells_create(allocator)}};
        for (int step = 0; step < MARGIN; step++) {
            Twin *twin = &twins[random_between(&random, 0, 1)];
            operate(twin, &twins[random_between(&random, 0, 1)], &random);
            assert_twins_agree(twin);
        }
        tyle_cells_destroy(twins[0].cells);
        tyle_cells_destroy(twins[1].cells);
        ck_assert_uint_eq(ledger.bytes, 0);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_set_grows_by_its_neighbours_but_not_below_zero);
    tcase_add_test(tests, members_stay_within_the_range);
    tcase_add_test(tests, a_set_costs_its_rectangle_wherever_that_lies);
    tcase_add_test(tests, a_set_that_cannot_grow_keeps_its_members);
    tcase_add_test(tests, null_is_refused_or_empty);
    tcase_add_test(tests, sets_agree_with_arrays_of_bytes);
}
