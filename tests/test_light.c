#include "oracle/light.h"
#include "oracle/sight.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { WHITE = 0xFFFFFF };

static TyleCells *lit;
static TyleCells *view;
static TyleCells *blockers;

static void make_containers(void)
{
    lit = tyle_cells_create(NULL);
    view = tyle_cells_create(NULL);
    blockers = tyle_cells_create(NULL);
}

static void free_containers(void)
{
    tyle_cells_destroy(lit);
    tyle_cells_destroy(view);
    tyle_cells_destroy(blockers);
}

/* Lights the whole map for a player at (x, y). */
static void light_for(const TileGrid *grid, TyleLight light, int x, int y)
{
    assert_ok(tyle_see(grid, x, y, INT_MAX, NULL, view));
    const TyleLightOptions options = {.view = view};
    assert_ok(tyle_cast_lights(grid, NULL, &light, 1, &options, NULL, lit));
}

START_TEST(lights_fade_and_add_up_to_255)
{
    TileGrid *grid = draw("A..B");
    const TyleLight lights[] = {{0, 0, 2, .color = 0xFF8001}, {3, 0, 1, .color = 0xAA0000FF}};
    const TyleLightOptions options = {.ambient = 0x100000, .threshold = 200};
    static const uint8_t expected[][4] = {{0, 0, 0, 0},
                                          {255, 128, 1, 255},
                                          {236, 110, 1, 255},
                                          {126, 55, 172, 255},
                                          {16, 0, 255, 255}};
    uint8_t pixels[sizeof expected];
    assert_ok(tyle_cast_lights(grid, &(TyleRect){-1, 0, 5, 1}, lights, 2, &options, pixels, lit));
    ck_assert_mem_eq(pixels, expected, sizeof pixels);
    assert_cells(lit, "xx.x");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_wall_is_not_lit_from_behind)
{
    TileGrid *grid = draw("..#..");
    TyleLight torch = {0, 0, 4, .color = WHITE};
    light_for(grid, torch, 1, 0);
    assert_cells(lit, "xxx");
    light_for(grid, torch, 4, 0);
    assert_cells(lit, "xx.");
    torch.flags = TYLE_LIGHT_CARRIED;
    light_for(grid, torch, 4, 0);
    assert_cells(lit, "xxx");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_room_is_lit_into_its_corners_and_a_sconce_shows_from_any_side)
{
    TileGrid *grid = draw("#####..",
                          "#...#..",
                          "#...#..",
                          "#####..");
    light_for(grid, (TyleLight){2, 1, 9, .color = WHITE}, 1, 2);
    assert_cells(lit, "xxxxx",
                      "xxxxx",
                      "xxxxx",
                      "xxxxx");
    light_for(grid, (TyleLight){2, 0, 9, .color = WHITE}, 6, 2);
    assert_cells(lit, "..x..",
                      ".xxx.",
                      ".xxx.");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_rectangle_may_lie_anywhere)
{
    TileGrid *grid = sample_grid(3, 2, NULL);
    const TyleLight torch = {1, 1, 5, .color = WHITE};
    static const TyleRect away[] = {{INT_MAX, INT_MAX, 2, 2}, {INT_MIN, 0, 2, 2}, {3, 0, 4, 1}};
    for (size_t i = 0; i < COUNT_OF(away); i++) {
        static const uint8_t zeros[16];
        uint8_t pixels[sizeof zeros];
        memset(pixels, 7, sizeof pixels);
        assert_ok(tyle_cells_add(lit, 0, 0));
        assert_ok(tyle_cast_lights(grid, &away[i], &torch, 1, NULL, pixels, lit));
        ck_assert_mem_eq(pixels, zeros, sizeof zeros);
        ck_assert_uint_eq(tyle_cells_count(lit), 0);
    }
    const TyleRect huge = {-1000, -1000, INT_MAX, INT_MAX};
    const TyleLightOptions bright = {.threshold = 2};
    assert_ok(tyle_cast_lights(grid, &huge, &torch, 1, &bright, NULL, lit));
    ck_assert_uint_eq(tyle_cells_count(lit), 6);
    assert_ok(tyle_cast_lights(grid, NULL, NULL, 0, NULL, NULL, lit));
    ck_assert_uint_eq(tyle_cells_count(lit), 0);
    tyle_grid_destroy(grid);
}
END_TEST

static void assert_refused_untouched(const TileGrid *grid, const TyleRect *rect,
                                     const TyleLight *lights, const TyleLightOptions *options)
{
    uint8_t pixel[4] = {1, 2, 3, 4};
    assert_ok(tyle_cells_add(lit, 0, 0));
    assert_status(tyle_cast_lights(grid, rect, lights, 2, options, pixel, lit),
                  TYLE_ERROR_ARGUMENT);
    ck_assert_mem_eq(pixel, "\1\2\3\4", 4);
    ck_assert_uint_eq(tyle_cells_count(lit), 0);
}

START_TEST(bad_arguments_are_refused_before_a_pixel_is_written)
{
    static const TyleLight bad_lights[] = {
        {.radius = -1}, {.radius = TYLE_MAX_SIDE + 1}, {.arc = -1},
        {.arc = 361},   {.x = INT_MIN, .flags = 2},    {.reserved[4] = 1}};
    static const TyleLightOptions bad_options[] = {
        {.threshold = 256}, {.barriers = 32}, {.reserved[3] = 1}};
    TileGrid *grid = draw(".");
    const TyleLight good[2] = {{.color = WHITE}, {.color = WHITE}};
    for (size_t i = 0; i < COUNT_OF(bad_lights); i++) {
        assert_refused_untouched(grid, NULL, (TyleLight[]){good[0], bad_lights[i]}, NULL);
    }
    for (size_t i = 0; i < COUNT_OF(bad_options); i++) {
        assert_refused_untouched(grid, NULL, good, &bad_options[i]);
    }
    assert_refused_untouched(NULL, NULL, good, NULL);
    assert_refused_untouched(grid, NULL, NULL, NULL);
    assert_refused_untouched(grid, &(TyleRect){0, 0, 1, -1}, good, NULL);
    assert_status(tyle_cast_lights(grid, NULL, good, 2, NULL, NULL, NULL), TYLE_ERROR_ARGUMENT);
    tyle_grid_destroy(grid);
}
END_TEST

/* The pixels are allocated to the byte, so that a sanitizer sees any write past them. */
static void compare_with_oracle(const TileGrid *grid, TyleRect rect, const TyleLight *lights,
                                size_t count, TyleLightOptions options)
{
    const size_t size = 4 * (size_t)rect.width * (size_t)rect.height;
    uint8_t *pixels = malloc(size > 0 ? size : 1);
    uint8_t *expected = malloc(size + 1);
    TyleCells *expected_lit = tyle_cells_create(NULL);
    oracle_cast_lights(grid, rect, lights, count, &options, expected, expected_lit);
    expect(tyle_cast_lights(grid, &rect, lights, count, &options, pixels, lit) == TYLE_OK &&
               memcmp(pixels, expected, size) == 0 && same_cells(lit, expected_lit),
           "%d x %d at (%d, %d) is lit wrongly", rect.width, rect.height, rect.x, rect.y);

    const TyleCells **input = options.view && count % 2 == 0 ? &options.view : &options.blockers;
    if (*input) {
        tyle_cells_copy(lit, *input);
        *input = lit;
    }
    expect(tyle_cast_lights(grid, &rect, lights, count, &options, NULL, lit) == TYLE_OK &&
               same_cells(lit, expected_lit),
           "with no pixels, and `lit` as an input, the lit cells are wrong");
    tyle_cells_destroy(expected_lit);
    free(expected);
    free(pixels);
}

static TyleRect random_window(TyleRandom *random, const TileGrid *grid)
{
    const int width = tyle_grid_width(grid);
    const int height = tyle_grid_height(grid);
    TyleRect rect = {0, 0, width, height};
    if (random_chance(random, 70)) {
        rect.x = random_between(random, -3, width - 1);
        rect.y = random_between(random, -3, height - 1);
        rect.width = random_between(random, 0, width);
        rect.height = random_between(random, 0, height);
    }
    return rect;
}

START_TEST(scenes_agree_with_the_oracle)
{
    static const int percents[] = {0, 2, 10, 30};
    TyleRandom random = {8};
    for (size_t round = 0; round < 1200; round++) {
        const int longest = round % 10 == 0 ? 200 : 40;
        const int width = random_side(&random, longest);
        TileGrid *grid = sample_grid(width, random_side(&random, longest), NULL);
        sprinkle_tiles(grid, &random, percents[round % COUNT_OF(percents)]);
        sprinkle_cells(blockers, &random, grid, 2);
        sprinkle_cells(view, &random, grid, 60);
        TyleLight lights[8];
        const size_t count = tyle_random_below(&random, COUNT_OF(lights) + 1);
        for (size_t i = 0; i < count; i++) {
            lights[i] = random_light(&random, grid, i % 2 ? 18 : longest);
        }
        TyleLightOptions options = {.barriers = random_sight_barriers(&random)};
        options.ambient = random_chance(&random, 50) ? random_light(&random, grid, 0).color : 0;
        options.threshold = tyle_random_below(&random, random_chance(&random, 50) ? 3 : 256);
        options.blockers = random_chance(&random, 30) ? blockers : NULL;
        options.view = random_chance(&random, 60) ? view : NULL;
        compare_with_oracle(grid, random_window(&random, grid), lights, count, options);
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(weights_are_exact_up_to_the_greatest_radius)
{
    static const int radii[] = {TYLE_MAX_SIDE, TYLE_MAX_SIDE - 1, 23170, 4095, 255};
    TileGrid *grid = sample_grid(TYLE_MAX_SIDE, 3, NULL);
    const TyleLight sun = {0, 0, radii[_i], .color = WHITE};
    compare_with_oracle(grid, (TyleRect){0, 0, TYLE_MAX_SIDE, 3}, &sun, 1, (TyleLightOptions){0});
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(memory_follows_the_rectangle_and_is_taken_once)
{
    enum { MANY = 1000000 };
    TyleLight *lights = calloc(MANY, sizeof *lights);
    for (int i = 0; i < MANY; i++) {
        lights[i] = (TyleLight){i % 1000 * 2, i / 1000 * 2, 3, .color = 0x010101};
    }
    lights[0] = (TyleLight){1005, 1005, TYLE_MAX_SIDE, .color = 0x000080};
    Ledger ledger;
    TyleCells *own = tyle_cells_create(ledger_open(&ledger));
    TileGrid *grid = sample_grid(2000, 2000, NULL);
    const TyleRect rect = {1000, 1000, 10, 10};
    uint8_t pixels[100][4];
    ledger_fail_in(&ledger, 1);
    assert_status(tyle_cast_lights(grid, &rect, lights, MANY, NULL, *pixels, own),
                  TYLE_ERROR_MEMORY);
    assert_ok(tyle_cast_lights(grid, &rect, lights, MANY, NULL, *pixels, own));
    const size_t requests = ledger.requests;
    assert_ok(tyle_cast_lights(grid, &rect, lights, MANY, NULL, *pixels, own));
    ck_assert_uint_eq(ledger.requests, requests);
    ck_assert_uint_lt(ledger.peak_bytes, 2048);
    ck_assert_mem_eq(pixels[0], ((uint8_t[]){9, 9, 137, 255}), 4);
    tyle_cells_destroy(own);
    tyle_grid_destroy(grid);
    free(lights);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_containers, free_containers);
    tcase_add_test(tests, lights_fade_and_add_up_to_255);
    tcase_add_test(tests, a_wall_is_not_lit_from_behind);
    tcase_add_test(tests, a_room_is_lit_into_its_corners_and_a_sconce_shows_from_any_side);
    tcase_add_test(tests, a_rectangle_may_lie_anywhere);
    tcase_add_test(tests, bad_arguments_are_refused_before_a_pixel_is_written);
    tcase_add_test(tests, scenes_agree_with_the_oracle);
    tcase_add_loop_test(tests, weights_are_exact_up_to_the_greatest_radius, 0, 5);
    tcase_add_test(tests, memory_follows_the_rectangle_and_is_taken_once);
}
