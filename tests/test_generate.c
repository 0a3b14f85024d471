#include "support/suite.h"

#include <stdlib.h>

static const TyleLayout WALLED_LAYOUTS[] = {TYLE_CAVES, TYLE_ROOMS, TYLE_MAZE};

static TyleStatus generate_on(TileGrid *grid, uint64_t seed, const TyleGenerateOptions *options)
{
    return tyle_generate(grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &(TyleRandom){seed}, options);
}

static TileGrid *generated(int width, int height, uint64_t seed, const TyleGenerateOptions *options)
{
    TileGrid *grid = sample_grid(width, height, NULL);
    expect(generate_on(grid, seed, options) == TYLE_OK, "generating %d x %d", width, height);
    return grid;
}

static bool is_floor(const TileGrid *grid, int x, int y)
{
    return tyle_grid_get(grid, x, y) == TYLE_TILE_FLOOR;
}

static size_t count_of(const TileGrid *grid, TyleTile tile)
{
    TyleCells *cells = tyle_cells_create(NULL);
    expect(tyle_grid_find_tile(grid, tile, cells) == TYLE_OK, "finding tiles");
    const size_t count = tyle_cells_count(cells);
    tyle_cells_destroy(cells);
    return count;
}

/* FNV-1a over the tiles. */
static uint32_t hash_of(const TileGrid *grid)
{
    uint32_t hash = 2166136261u;
    for (int y = 0; y < tyle_grid_height(grid); y++) {
        for (int x = 0; x < tyle_grid_width(grid); x++) {
            hash = (hash ^ tyle_grid_get(grid, x, y)) * 16777619u;
        }
    }
    return hash;
}

static bool is_one_enclosed_floor(const TileGrid *grid)
{
    TyleCells *floor = tyle_cells_create(NULL);
    TyleCells *flooded = tyle_cells_create(NULL);
    TylePoint first = {-1, -1};
    bool enclosed = false;
    const bool is_one = tyle_grid_find_tile(grid, TYLE_TILE_FLOOR, floor) == TYLE_OK &&
                        tyle_cells_next(floor, &first) &&
                        tyle_flood(grid, first.x, first.y, NULL, flooded) == TYLE_OK &&
                        same_cells(floor, flooded) &&
                        tyle_is_enclosed(grid, first.x, first.y, NULL, &enclosed) == TYLE_OK;
    tyle_cells_destroy(floor);
    tyle_cells_destroy(flooded);
    return is_one && enclosed;
}

START_TEST(the_stream_is_split_mix_64)
{
    /* From seed 0 its first outputs start 0xE220A839, 0x6E789E6A and 0x06C45D18. */
    TyleRandom random = {0};
    ck_assert_uint_eq(tyle_random_below(&random, 1u << 31), 0xE220A839u >> 1);
    ck_assert_uint_eq(tyle_random_below(&random, 1u << 16), 0x6E78u);
    ck_assert_uint_eq(tyle_random_below(&random, 1u << 8), 0x06u);
    const uint64_t state = random.state;
    ck_assert_uint_eq(tyle_random_below(&random, 0), 0);
    ck_assert_uint_eq(random.state, state);
    ck_assert_uint_eq(tyle_random_below(NULL, 6), 0);
}
END_TEST

START_TEST(a_large_bound_has_no_bias)
{
    /* Plain scaling gives multiples of three half the time, and a remainder the lowest third. */
    TyleRandom random = {1};
    int multiples = 0;
    int low = 0;
    for (int i = 0; i < 30000; i++) {
        const uint32_t drawn = tyle_random_below(&random, 3u << 30);
        expect(drawn < 3u << 30, "drew %u", drawn);
        multiples += drawn % 3 == 0;
        low += drawn < 1u << 30;
    }
    ck_assert_int_lt(abs(multiples - 10000), 400);
    ck_assert_int_lt(abs(low - 10000), 400);
}
END_TEST

START_TEST(dungeons_are_one_enclosed_floor)
{
    static const TylePoint sizes[] = {{5, 5},  {6, 6},   {5, 40},  {42, 12}, {65, 33},
                                      {40, 5}, {20, 10}, {80, 50}, {6, 129}, {300, 7}};
    const TyleGenerateOptions options = {.layout = WALLED_LAYOUTS[_i]};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (int seed = 0; seed < 50; seed++) {
            TileGrid *grid = generated(sizes[i].x, sizes[i].y, (uint64_t)seed, &options);
            expect(is_one_enclosed_floor(grid), "%d x %d, seed %d", sizes[i].x, sizes[i].y, seed);
            tyle_grid_destroy(grid);
        }
    }
}
END_TEST

START_TEST(clear_cells_are_part_of_the_floor_at_any_size_and_density)
{
    TyleRandom random = {2};
    TyleCells *clear = tyle_cells_create(NULL);
    for (int round = 0; round < 400; round++) {
        const int width = random_between(&random, 5, 70);
        const int height = random_between(&random, 5, 40);
        tyle_cells_clear(clear);
        for (int left = random_between(&random, 0, round % 8 ? 3 : 200); left > 0; left--) {
            const int x = random_between(&random, 1, width - 2);
            tyle_cells_add(clear, x, random_between(&random, 1, height - 2));
        }
        const TyleGenerateOptions options = {
            .layout = WALLED_LAYOUTS[_i], .wall_percent = (uint32_t)round % 101, .clear = clear};
        TileGrid *grid = generated(width, height, (uint64_t)round, &options);
        expect(is_one_enclosed_floor(grid), "round %d", round);
        for (TylePoint at = {-1, -1}; tyle_cells_next(clear, &at);) {
            expect(is_floor(grid, at.x, at.y), "round %d: (%d, %d)", round, at.x, at.y);
        }
        tyle_grid_destroy(grid);
    }
    tyle_cells_destroy(clear);
}
END_TEST

/* These hashes are a promise to every game that has kept a seed. They never change. */
START_TEST(a_seed_is_one_map_for_good)
{
    static const uint32_t hashes[] = {1204918721u, 894487371u, 174054837u, 1824849062u};
    const TyleGenerateOptions options = {.layout = _i, .wall_count = 100};
    TileGrid *grid = generated(40, 30, 0, &options);
    ck_assert_uint_eq(hash_of(grid), hashes[_i]);

    sprinkle_tiles(grid, &(TyleRandom){3}, 60);
    srand(12345);
    assert_ok(generate_on(grid, 0, &options));
    ck_assert_uint_eq(hash_of(grid), hashes[_i]);

    assert_ok(generate_on(grid, UINT64_C(1) << 32, &options));
    ck_assert_uint_ne(hash_of(grid), hashes[_i]);
    tyle_grid_destroy(grid);
}
END_TEST

/* One stream runs through them all, so this also pins how many numbers each map draws. */
START_TEST(seeded_maps_of_every_size_and_option_stay_the_same)
{
    TyleRandom random = {4};
    TyleCells *clear = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add(clear, 2, 2));
    uint32_t hash = 0;
    for (int round = 0; round < 200; round++) {
        TileGrid *grid = sample_grid(5 + round / 4 * 3, 5 + round * 7 % 61, NULL);
        const TyleGenerateOptions options = {.layout = round % 4,
                                             .wall_count = 20,
                                             .wall_percent = (uint32_t)round / 2,
                                             .clear = round % 3 ? NULL : clear};
        expect(tyle_generate(grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &random, &options) == TYLE_OK,
               "round %d", round);
        hash = hash * 31 + hash_of(grid);
        tyle_grid_destroy(grid);
    }
    ck_assert_uint_eq(hash, 2276156161u);
    tyle_cells_destroy(clear);
}
END_TEST

START_TEST(scatter_places_exactly_its_walls_and_spares_clear_cells)
{
    TileGrid *grid = sample_grid(4, 3, NULL);
    TyleCells *clear = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add_rect(clear, &(TyleRect){2, 1, 100, 100}));
    for (uint32_t count = 0; count <= 8; count++) {
        assert_ok(
            generate_on(grid, count, &(TyleGenerateOptions){.wall_count = count, .clear = clear}));
        ck_assert_uint_eq(count_of(grid, TYLE_TILE_WALL), count);
    }
    assert_tiles(grid, "####",
                       "##..",
                       "##..");
    assert_status(generate_on(grid, 0, &(TyleGenerateOptions){.wall_count = 9, .clear = clear}),
                  TYLE_ERROR_ARGUMENT);
    assert_ok(generate_on(grid, 0, NULL));
    ck_assert_uint_eq(count_of(grid, TYLE_TILE_FLOOR), 12);
    tyle_cells_destroy(clear);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(scatter_favours_no_cell)
{
    TileGrid *grid = sample_grid(10, 1, NULL);
    int hits[10] = {0};
    for (uint64_t seed = 0; seed < 10000; seed++) {
        generate_on(grid, seed, &(TyleGenerateOptions){.wall_count = 3});
        for (int x = 0; x < 10; x++) {
            hits[x] += !is_floor(grid, x, 0);
        }
    }
    for (int x = 0; x < 10; x++) {
        ck_assert_int_lt(abs(hits[x] - 3000), 200);
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(more_wall_percent_leaves_less_cave)
{
    size_t last = SIZE_MAX;
    for (uint32_t percent = 5; percent <= 85; percent += 20) {
        const TyleGenerateOptions options = {.layout = TYLE_CAVES, .wall_percent = percent};
        TileGrid *grid = generated(100, 100, 5, &options);
        ck_assert_uint_lt(count_of(grid, TYLE_TILE_FLOOR), last);
        last = count_of(grid, TYLE_TILE_FLOOR);
        const uint32_t hash = hash_of(grid);
        assert_ok(generate_on(grid, 5, &(TyleGenerateOptions){.layout = TYLE_CAVES}));
        ck_assert((hash == hash_of(grid)) == (percent == 45));
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(a_maze_has_no_loop_and_reaches_every_corner)
{
    for (int round = 0; round < 200; round++) {
        const int width = 5 + round % 20;
        const int height = 5 + round / 20;
        TileGrid *grid =
            generated(width, height, (uint64_t)round, &(TyleGenerateOptions){.layout = TYLE_MAZE});
        size_t joins = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                joins += is_floor(grid, x, y) && is_floor(grid, x + 1, y);
                joins += is_floor(grid, x, y) && is_floor(grid, x, y + 1);
            }
        }
        expect(is_one_enclosed_floor(grid) && joins + 1 == count_of(grid, TYLE_TILE_FLOOR),
               "%d x %d is not a tree", width, height);
        expect(is_floor(grid, 1, 1) && is_floor(grid, width - 2, height - 2), "a corner is wall");
        tyle_grid_destroy(grid);
    }
}
END_TEST

typedef struct Furnisher {
    TileGrid *grid;
    TyleRandom random;
    int room_count;
} Furnisher;

/* Lays grass on a room, so a later room that overlaps it is not all floor. */
static void furnish(void *context, const TyleRect *room)
{
    Furnisher *furnisher = context;
    expect(room->width >= 3 && room->height >= 3, "a room of %d x %d", room->width, room->height);
    expect(furnisher->room_count++ > 0 || is_one_enclosed_floor(furnisher->grid), "not done yet");
    for (int y = room->y; y < room->y + room->height; y++) {
        for (int x = room->x; x < room->x + room->width; x++) {
            expect(is_floor(furnisher->grid, x, y), "(%d, %d) is not floor", x, y);
        }
    }
    tyle_grid_fill(furnisher->grid, room, TILE_GRASS);
    furnisher->random.state = 77;
}

START_TEST(each_room_is_reported_once_the_map_is_done)
{
    for (int round = 0; round < 400; round++) {
        Furnisher furnisher = {.grid = sample_grid(5 + round % 80, 5 + round / 10, NULL),
                               .random = {(uint64_t)round}};
        const TyleGenerateOptions options = {
            .layout = TYLE_ROOMS, .on_room = furnish, .context = &furnisher};
        tyle_generate(furnisher.grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &furnisher.random, &options);
        expect(furnisher.room_count >= (round % 80 >= 20 ? 2 : 1), "round %d", round);
        expect(count_of(furnisher.grid, TILE_GRASS) > 0 && furnisher.random.state == 77,
               "what the callback did was undone");
        tyle_grid_destroy(furnisher.grid);
    }
}
END_TEST

START_TEST(generating_rewrites_cells_as_writing_does)
{
    const TyleGenerateOptions options = {.layout = _i, .wall_count = 9};
    TileGrid *plain = generated(12, 9, 6, &options);
    TileGrid *grid = sample_grid(12, 9, NULL);
    assert_ok(tyle_place_at(grid, 0, 0, TILE_ROCK, NULL));
    assert_status(tyle_break_at(grid, 0, 0, 1, NULL), TYLE_DAMAGED);
    assert_ok(tyle_grid_occupy(grid, 3, 3, true));
    assert_ok(tyle_generate(grid, TILE_WATER, TILE_ROCK, &(TyleRandom){6}, &options));
    for (int i = 0; i < 12 * 9; i++) {
        const TyleTile tile = is_floor(plain, i % 12, i / 12) ? TILE_WATER : TILE_ROCK;
        expect(tyle_grid_get(grid, i % 12, i / 12) == tile, "cell %d", i);
    }
    ck_assert_int_eq(tyle_grid_damage(grid, 0, 0), 0);
    ck_assert_uint_eq(tyle_grid_beneath(grid, 0, 0), TYLE_TILE_VOID);
    ck_assert(tyle_cells_has(tyle_grid_occupied(grid), 3, 3));

    const uint64_t revision = tyle_grid_revision(grid);
    assert_ok(tyle_generate(grid, TILE_WATER, TILE_ROCK, &(TyleRandom){6}, &options));
    ck_assert_uint_eq(tyle_grid_revision(grid), revision);

    assert_ok(tyle_generate(grid, TYLE_TILE_VOID, TYLE_TILE_VOID, &(TyleRandom){6}, &options));
    ck_assert_uint_eq(count_of(grid, TYLE_TILE_VOID), 108);
    tyle_grid_destroy(plain);
    tyle_grid_destroy(grid);
}
END_TEST

static void assert_refused(int width, int height, const TyleGenerateOptions *options)
{
    TileGrid *grid = sample_grid(width, height, NULL);
    const uint64_t revision = tyle_grid_revision(grid);
    TyleRandom random = {7};
    assert_status(tyle_generate(grid, TILE_GRASS, TILE_ROCK, &random, options),
                  TYLE_ERROR_ARGUMENT);
    ck_assert(random.state == 7 && tyle_grid_revision(grid) == revision);
    tyle_grid_destroy(grid);
}

START_TEST(a_walled_layout_needs_space_and_its_border)
{
    static const TylePoint border[] = {{0, 3}, {3, 0}, {8, 3}, {3, 6}, {8, 6}};
    TyleCells *clear = tyle_cells_create(NULL);
    const TyleGenerateOptions options = {.layout = WALLED_LAYOUTS[_i], .clear = clear};
    assert_refused(4, 9, &options);
    assert_refused(9, 4, &options);
    assert_refused(1, 1, &options);
    for (size_t i = 0; i < COUNT_OF(border); i++) {
        assert_ok(tyle_cells_add(clear, border[i].x, border[i].y));
        assert_refused(9, 7, &options);
        tyle_cells_clear(clear);
    }
    assert_ok(tyle_cells_add(clear, 9, 3));
    TileGrid *grid = generated(9, 7, 0, &options);
    ck_assert(is_one_enclosed_floor(grid));
    tyle_grid_destroy(grid);
    tyle_cells_destroy(clear);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    assert_refused(9, 9, &(TyleGenerateOptions){.layout = -1});
    assert_refused(9, 9, &(TyleGenerateOptions){.layout = TYLE_MAZE + 1});
    assert_refused(9, 9, &(TyleGenerateOptions){.wall_count = UINT32_MAX});
    assert_refused(9, 9, &(TyleGenerateOptions){.layout = TYLE_CAVES, .wall_percent = 101});
    assert_refused(9, 9, &(TyleGenerateOptions){.reserved = {0, 0, 0, 1}});
    TileGrid *grid = sample_grid(9, 9, NULL);
    TyleRandom random = {0};
    assert_status(tyle_generate(NULL, 0, 1, &random, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_generate(grid, 0, 1, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_generate(grid, TILE_UNDEFINED, 1, &random, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_generate(grid, 0, TILE_UNDEFINED, &random, NULL), TYLE_ERROR_ARGUMENT);
    tyle_grid_destroy(grid);
}
END_TEST

static void count_room(void *context, const TyleRect *room)
{
    (void)room;
    ++*(int *)context;
}

START_TEST(a_lack_of_memory_changes_nothing)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(120, 80, ledger_open(&ledger));
    TyleRandom random = {8};
    int room_count = 0;
    const TyleGenerateOptions options = {
        .layout = _i, .wall_count = 50, .on_room = count_room, .context = &room_count};
    const uint64_t revision = tyle_grid_revision(grid);
    const size_t bytes = ledger.bytes;
    for (size_t nth = 1;; nth++) {
        ledger_fail_in(&ledger, nth);
        const TyleStatus status =
            tyle_generate(grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &random, &options);
        ck_assert_uint_eq(ledger.bytes, bytes);
        if (ledger.requests < ledger.fail_at) {
            assert_ok(status);
            break;
        }
        assert_status(status, TYLE_ERROR_MEMORY);
        ck_assert(random.state == 8 && room_count == 0);
        ck_assert_uint_eq(tyle_grid_revision(grid), revision);
    }
    ck_assert((room_count > 0) == (_i == TYLE_ROOMS));
    ck_assert_uint_le((ledger.peak_bytes - bytes) / 120 / 80, 10);
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    const int walled = COUNT_OF(WALLED_LAYOUTS);
    const int all = TYLE_MAZE + 1;
    tcase_add_test(tests, the_stream_is_split_mix_64);
    tcase_add_test(tests, a_large_bound_has_no_bias);
    tcase_add_loop_test(tests, dungeons_are_one_enclosed_floor, 0, walled);
    tcase_add_loop_test(tests, clear_cells_are_part_of_the_floor_at_any_size_and_density, 0,
                        walled);
    tcase_add_loop_test(tests, a_seed_is_one_map_for_good, 0, all);
    tcase_add_test(tests, seeded_maps_of_every_size_and_option_stay_the_same);
    tcase_add_test(tests, scatter_places_exactly_its_walls_and_spares_clear_cells);
    tcase_add_test(tests, scatter_favours_no_cell);
    tcase_add_test(tests, more_wall_percent_leaves_less_cave);
    tcase_add_test(tests, a_maze_has_no_loop_and_reaches_every_corner);
    tcase_add_test(tests, each_room_is_reported_once_the_map_is_done);
    tcase_add_loop_test(tests, generating_rewrites_cells_as_writing_does, 0, all);
    tcase_add_loop_test(tests, a_walled_layout_needs_space_and_its_border, 0, walled);
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_loop_test(tests, a_lack_of_memory_changes_nothing, 0, all);
}
