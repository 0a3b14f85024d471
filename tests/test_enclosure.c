/* Floods, the enclosure test and leaks. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): asks for pthreads */

#include "oracle/flood.h"
#include "support/suite.h"

#include <pthread.h>

static bool encloses(const TileGrid *grid, int x, int y, TyleFloodOptions options)
{
    bool enclosed = false;
    assert_ok(tyle_is_enclosed(grid, x, y, &options, &enclosed));
    return enclosed;
}

/* Asserts that all three calls refuse with one status, and empty their results. */
static void assert_refused(const TileGrid *grid, int x, int y, const TyleFloodOptions *options,
                           TyleStatus status)
{
    TileGrid *open = sample_grid(3, 3, NULL);
    TyleCells *cells = tyle_cells_create(NULL);
    TylePath *path = tyle_path_create(NULL);
    assert_ok(tyle_flood(open, 1, 1, NULL, cells));
    assert_ok(tyle_find_leak(open, 1, 1, NULL, path));
    bool enclosed = true;
    assert_status(tyle_flood(grid, x, y, options, cells), status);
    assert_status(tyle_find_leak(grid, x, y, options, path), status);
    assert_status(tyle_is_enclosed(grid, x, y, options, &enclosed), status);
    ck_assert_uint_eq(tyle_cells_count(cells), 0);
    ck_assert(tyle_path_length(path) == 0 && tyle_path_cost(path) == 0);
    ck_assert_msg(enclosed == (status < 0), "only an error leaves the answer as it was");
    tyle_path_destroy(path);
    tyle_cells_destroy(cells);
    tyle_grid_destroy(open);
}

START_TEST(barriers_choose_what_stops_a_flood)
{
    TileGrid *grid = draw("A~./.",
                          ".#.#.",
                          "./.&.");
    TyleCells *cells = tyle_cells_create(NULL);
    assert_ok(tyle_grid_occupy(grid, 0, 1, true));
    assert_ok(tyle_flood(grid, 0, 0, NULL, cells));
    assert_cells(cells, "xxx.x",
                        "x.x.x",
                        "x.xxx");
    assert_ok(tyle_flood(grid, 0, 0, &(TyleFloodOptions){.barriers = TYLE_SOLID}, cells));
    assert_cells(cells, "x.xxx",
                        "x.x.x",
                        "xxxxx");
    const TyleFloodOptions dry_land = {.barriers = TYLE_SEALS | FLAG_WET};
    assert_ok(tyle_flood(grid, 0, 0, &dry_land, cells));
    assert_cells(cells, "x",
                        "x",
                        "x");
    tyle_cells_destroy(cells);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(only_a_squeeze_escapes_between_diagonal_walls)
{
    TileGrid *grid = draw(".....",
                          "..#..",
                          ".#A#.",
                          "..#..",
                          ".....");
    TylePath *path = tyle_path_create(NULL);
    for (TyleMoves moves = TYLE_4_WAY; moves <= TYLE_8_WAY_SQUEEZE; moves++) {
        const TyleFloodOptions options = {.moves = moves};
        const bool squeezes = moves == TYLE_8_WAY_SQUEEZE;
        ck_assert(encloses(grid, 2, 2, options) == !squeezes);
        assert_status(tyle_find_leak(grid, 2, 2, &options, path),
                      squeezes ? TYLE_OK : TYLE_UNREACHABLE);
        ck_assert_uint_eq(tyle_path_length(path), squeezes ? 2 : 0);
    }
    tyle_path_destroy(path);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_squeeze_crosses_from_word_to_word)
{
    TyleCells *cells = tyle_cells_create(NULL);
    TileGrid *grid = tyle_grid_create(200, 200, &(TyleGridOptions){.fill = TYLE_TILE_WALL}, NULL);
    for (int i = 0; i < 200; i++) {
        tyle_grid_set(grid, i, i, TYLE_TILE_FLOOR);
        tyle_grid_set(grid, i, 198 - i, TYLE_TILE_FLOOR);
    }
    assert_ok(tyle_flood(grid, 99, 99, &(TyleFloodOptions){.moves = TYLE_8_WAY_SQUEEZE}, cells));
    ck_assert_uint_eq(tyle_cells_count(cells), 200 + 199 - 1);
    tyle_cells_destroy(cells);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(sealed_edges_count_as_walls)
{
    TileGrid *grid = draw("A.#B",
                          "###.",
                          "....");
    const TyleFloodOptions both = {.flags = TYLE_SEALED_NORTH | TYLE_SEALED_WEST};
    ck_assert(encloses(grid, 0, 0, both));
    ck_assert(!encloses(grid, 0, 0, (TyleFloodOptions){.flags = TYLE_SEALED_NORTH}));
    ck_assert(!encloses(grid, 0, 0, (TyleFloodOptions){.flags = TYLE_SEALED_WEST}));
    ck_assert(!encloses(grid, 0, 0, (TyleFloodOptions){0}));
    ck_assert(!encloses(grid, 3, 0, both));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(void_leaks_unless_it_is_sealed)
{
    TileGrid *grid = draw(" ########",
                          "#A.#B...#",
                          "#..#.. .#",
                          "#########");
    ck_assert(encloses(grid, 1, 1, (TyleFloodOptions){.moves = TYLE_8_WAY_CUT}));
    ck_assert(!encloses(grid, 1, 1, (TyleFloodOptions){.moves = TYLE_8_WAY_SQUEEZE}));
    ck_assert(!encloses(grid, 4, 1, (TyleFloodOptions){0}));
    ck_assert(encloses(grid, 4, 1, (TyleFloodOptions){.flags = TYLE_SEALED_VOID}));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_leak_leads_through_the_nearest_gap)
{
    TileGrid *grid = draw("#####.#",
                          "#.A...#",
                          "#.#####",
                          "#......",
                          "#######");
    TylePath *path = tyle_path_create(NULL);
    assert_ok(tyle_find_leak(grid, 2, 1, NULL, path));
    const TylePoint steps[] = {{3, 1}, {4, 1}, {5, 1}, {5, 0}};
    ck_assert_uint_eq(tyle_path_length(path), COUNT_OF(steps));
    ck_assert_mem_eq(tyle_path_points(path), steps, sizeof steps);
    assert_ok(tyle_find_leak(grid, 2, 1, &(TyleFloodOptions){.moves = TYLE_8_WAY_CUT}, path));
    ck_assert(tyle_path_length(path) == 3 && tyle_path_cost(path) == 3);
    assert_ok(tyle_find_leak(grid, 5, 0, NULL, path));
    ck_assert_uint_eq(tyle_path_length(path), 0);
    tyle_path_destroy(path);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_flood_cannot_start_on_a_barrier_or_outside)
{
    TileGrid *grid = draw(".# ");
    assert_refused(grid, 1, 0, NULL, TYLE_BLOCKED);
    assert_refused(grid, 2, 0, NULL, TYLE_OUTSIDE);
    assert_refused(grid, 2, 0, &(TyleFloodOptions){.barriers = TYLE_SOLID}, TYLE_OUTSIDE);
    assert_refused(grid, 3, 0, NULL, TYLE_OUTSIDE);
    assert_refused(grid, INT_MIN, INT_MAX, NULL, TYLE_OUTSIDE);
    assert_refused(grid, INT_MAX, INT_MIN, NULL, TYLE_OUTSIDE);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(bad_arguments_are_errors)
{
    TileGrid *grid = draw("..");
    const TyleFloodOptions bad[] = {
        {.flags = 32}, {.moves = -1}, {.moves = 4}, {.barriers = 32}, {.reserved = {0, 0, 0, 1}},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_refused(grid, 0, 0, &bad[i], TYLE_ERROR_ARGUMENT);
    }
    assert_refused(NULL, 0, 0, NULL, TYLE_ERROR_ARGUMENT);
    assert_status(tyle_flood(grid, 0, 0, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_is_enclosed(grid, 0, 0, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_find_leak(grid, 0, 0, NULL, NULL), TYLE_ERROR_ARGUMENT);
    tyle_grid_destroy(grid);
}
END_TEST

typedef struct Snake {
    TileGrid *grid;
    size_t area, leak_length;
    bool enclosed;
} Snake;

static void *follow_snake(void *context)
{
    Snake *snake = context;
    TyleCells *cells = tyle_cells_create(NULL);
    TylePath *path = tyle_path_create(NULL);
    tyle_flood(snake->grid, 1, 1, NULL, cells);
    tyle_is_enclosed(snake->grid, 1, 1, NULL, &snake->enclosed);
    tyle_grid_set(snake->grid, 0, 499, TYLE_TILE_FLOOR);
    tyle_find_leak(snake->grid, 1, 1, NULL, path);
    snake->area = tyle_cells_count(cells);
    snake->leak_length = tyle_path_length(path);
    tyle_path_destroy(path);
    tyle_cells_destroy(cells);
    return NULL;
}

START_TEST(a_long_corridor_fits_a_small_stack)
{
    Snake snake = {
        .grid = tyle_grid_create(501, 501, &(TyleGridOptions){.fill = TYLE_TILE_WALL}, NULL)};
    for (int y = 1; y < 500; y += 2) {
        tyle_grid_fill(snake.grid, &(TyleRect){1, y, 499, 1}, TYLE_TILE_FLOOR);
        if (y < 499) {
            tyle_grid_set(snake.grid, y % 4 == 1 ? 499 : 1, y + 1, TYLE_TILE_FLOOR);
        }
    }
    pthread_attr_t attributes;
    pthread_t thread;
    ck_assert_int_eq(pthread_attr_init(&attributes), 0);
    ck_assert_int_eq(pthread_attr_setstacksize(&attributes, (size_t)128 * 1024), 0);
    ck_assert_int_eq(pthread_create(&thread, &attributes, follow_snake, &snake), 0);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    ck_assert_uint_eq(snake.area, 124999);
    ck_assert(snake.enclosed);
    ck_assert_uint_eq(snake.leak_length, 124999);
    tyle_grid_destroy(snake.grid);
}
END_TEST

START_TEST(the_longest_sides_flood_from_end_to_end)
{
    TyleCells *cells = tyle_cells_create(NULL);
    TylePath *path = tyle_path_create(NULL);
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        TileGrid *grid =
            sample_grid(is_wide ? TYLE_MAX_SIDE : 2, is_wide ? 2 : TYLE_MAX_SIDE, NULL);
        const TyleFloodOptions options = {.flags =
                                              TYLE_SEALED_NORTH | TYLE_SEALED_WEST |
                                              (is_wide ? TYLE_SEALED_SOUTH : TYLE_SEALED_EAST)};
        assert_ok(tyle_flood(grid, 0, 0, &options, cells));
        ck_assert_uint_eq(tyle_cells_count(cells), (size_t)2 * TYLE_MAX_SIDE);
        assert_ok(tyle_find_leak(grid, 0, 0, &options, path));
        ck_assert_uint_eq(tyle_path_length(path), TYLE_MAX_SIDE - 1);
        tyle_grid_destroy(grid);
    }
    tyle_path_destroy(path);
    tyle_cells_destroy(cells);
}
END_TEST

START_TEST(a_small_room_allocates_nothing_on_a_large_map)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(1024, 1024, ledger_open(&ledger));
    TyleCells *cells = tyle_cells_create(&ledger.allocator);
    tyle_grid_fill(grid, &(TyleRect){479, 499, 62, 18}, TYLE_TILE_WALL);
    tyle_grid_fill(grid, &(TyleRect){480, 500, 60, 16}, TYLE_TILE_FLOOR);
    const size_t bytes = ledger.bytes;
    assert_ok(tyle_flood(grid, 500, 500, NULL, cells));
    ck_assert_uint_lt(ledger.bytes - bytes, 300);

    const size_t requests = ledger.requests;
    for (TylePoint at = {-1, -1}; tyle_cells_next(cells, &at);) {
        const TyleFloodOptions options = {.moves = at.x % 4,
                                          .barriers = at.y % 2 == 0 ? 0 : TYLE_BREAKABLE};
        bool enclosed = false;
        tyle_is_enclosed(grid, at.x, at.y, &options, &enclosed);
        expect(enclosed && ledger.requests == requests, "from (%d, %d)", at.x, at.y);
    }
    ck_assert(!encloses(grid, 2, 2, (TyleFloodOptions){0}));
    ck_assert_msg(ledger.requests == requests, "a near leak ends the test early");
    tyle_cells_destroy(cells);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(any_allocation_may_fail)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(400, 300, ledger_open(&ledger));
    sprinkle_walls(grid, &(TyleRandom){7}, 25);
    tyle_grid_fill(grid, &(TyleRect){0, 0, 400, 1}, TYLE_TILE_FLOOR);
    const TyleFloodOptions options = {.flags =
                                          TYLE_SEALED_NORTH | TYLE_SEALED_WEST | TYLE_SEALED_EAST};
    const PlainFlood expected = plain_flood(grid, 0, 0, &options, NULL);
    const size_t bytes = ledger.bytes;
    for (size_t nth = 1, errors = 1; errors > 0; nth++) {
        TyleCells *cells = tyle_cells_create(&ledger.allocator);
        TylePath *path = tyle_path_create(&ledger.allocator);
        bool enclosed = true;
        ledger_fail_in(&ledger, nth);
        const TyleStatus statuses[] = {
            tyle_flood(grid, 0, 0, &options, cells),
            tyle_is_enclosed(grid, 0, 0, &options, &enclosed),
            tyle_find_leak(grid, 0, 0, &options, path),
        };
        errors = 0;
        for (size_t i = 0; i < COUNT_OF(statuses); i++) {
            errors += statuses[i] == TYLE_ERROR_MEMORY;
        }
        ck_assert_uint_eq(errors, ledger.requests >= ledger.fail_at);
        ck_assert_uint_eq(tyle_cells_count(cells), statuses[0] == TYLE_OK ? expected.area : 0);
        ck_assert(enclosed == (statuses[1] != TYLE_OK));
        ck_assert_int_eq((int)tyle_path_length(path),
                         statuses[2] == TYLE_OK ? expected.leak_length : 0);
        tyle_path_destroy(path);
        tyle_cells_destroy(cells);
        ck_assert_uint_eq(ledger.bytes, bytes);
    }
    tyle_grid_destroy(grid);
}
END_TEST

static bool leads_out(const TileGrid *grid, TylePoint at, const TyleFloodOptions *options,
                      const TylePath *path)
{
    for (size_t i = 0; i < tyle_path_length(path); i++) {
        if (!plain_flood_steps(grid, at, tyle_path_points(path)[i], options)) {
            return false;
        }
        at = tyle_path_points(path)[i];
    }
    return plain_flood_leaks(grid, at, options);
}

/* Which call differs from the plain flood, or NULL. */
static const char *wrong_call(const TileGrid *grid, TylePoint at, const TyleFloodOptions *options)
{
    TyleCells *expected = tyle_cells_create(NULL);
    TyleCells *cells = tyle_cells_create(NULL);
    TylePath *path = tyle_path_create(NULL);
    const PlainFlood plain = plain_flood(grid, at.x, at.y, options, expected);
    const char *wrong = NULL;
    if (tyle_flood(grid, at.x, at.y, options, cells) != plain.status ||
        !same_cells(cells, expected)) {
        wrong = "tyle_flood";
    }
    bool enclosed = !plain.enclosed;
    if (tyle_is_enclosed(grid, at.x, at.y, options, &enclosed) != plain.status ||
        enclosed != plain.enclosed) {
        wrong = "tyle_is_enclosed";
    }
    const TyleStatus status = tyle_find_leak(grid, at.x, at.y, options, path);
    if (status != (plain.enclosed ? TYLE_UNREACHABLE : plain.status) ||
        (status == TYLE_OK && ((int)tyle_path_length(path) != plain.leak_length ||
                               !leads_out(grid, at, options, path)))) {
        wrong = "tyle_find_leak";
    }
    tyle_path_destroy(path);
    tyle_cells_destroy(cells);
    tyle_cells_destroy(expected);
    return wrong;
}

static void edit_and_compare(TileGrid *grid, TyleRandom *random, int seed)
{
    for (int edit = 0; edit < 4; edit++) {
        const TyleFloodOptions options = random_flood_options(random);
        const char *wrong = wrong_call(grid, random_cell(random, grid), &options);
        expect(!wrong, "%s is wrong for seed %d after %d edits", wrong, seed, edit);
        const TylePoint at = random_cell(random, grid);
        tyle_grid_set(grid, at.x, at.y, random_tile(random));
    }
}

START_TEST(answers_equal_the_plain_flood_on_random_maps)
{
    for (int seed = 0; seed < 400; seed++) {
        TyleRandom random = {(uint64_t)seed};
        const int width = random_side(&random, 300);
        TileGrid *grid = sample_grid(width, random_side(&random, 80), NULL);
        sprinkle_walls(grid, &random, seed % 5 == 0 ? 0 : random_between(&random, 0, 60));
        sprinkle_tiles(grid, &random, seed % 3 == 0 ? random_between(&random, 1, 10) : 0);
        edit_and_compare(grid, &random, seed);
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(answers_equal_the_plain_flood_in_dungeons)
{
    for (int seed = 0; seed < 24; seed++) {
        TyleRandom random = {(uint64_t)seed};
        const int width = random_between(&random, 60, 330);
        TileGrid *grid = sample_grid(width, random_between(&random, 60, 200), NULL);
        assert_ok(tyle_generate(grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &random,
                                &(TyleGenerateOptions){.layout = TYLE_CAVES + seed % 3}));
        tyle_grid_fill(grid, &(TyleRect){0, 30, 20, 2}, TYLE_TILE_FLOOR);
        edit_and_compare(grid, &random, seed);
        tyle_grid_destroy(grid);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, barriers_choose_what_stops_a_flood);
    tcase_add_test(tests, only_a_squeeze_escapes_between_diagonal_walls);
    tcase_add_test(tests, a_squeeze_crosses_from_word_to_word);
    tcase_add_test(tests, sealed_edges_count_as_walls);
    tcase_add_test(tests, void_leaks_unless_it_is_sealed);
    tcase_add_test(tests, a_leak_leads_through_the_nearest_gap);
    tcase_add_test(tests, a_flood_cannot_start_on_a_barrier_or_outside);
    tcase_add_test(tests, bad_arguments_are_errors);
    tcase_add_test(tests, a_long_corridor_fits_a_small_stack);
    tcase_add_test(tests, the_longest_sides_flood_from_end_to_end);
    tcase_add_test(tests, a_small_room_allocates_nothing_on_a_large_map);
    tcase_add_test(tests, any_allocation_may_fail);
    tcase_add_test(tests, answers_equal_the_plain_flood_on_random_maps);
    tcase_add_test(tests, answers_equal_the_plain_flood_in_dungeons);
}
