#include "oracle/motion.h"
#include "support/suite.h"

#include <string.h>

enum { CELL = 256 };
#define SIDE(direction) (1u << (direction))

#define assert_at(thing, at_x, at_y)                                                               \
    ck_assert_msg((thing).x == (at_x) && (thing).y == (at_y), "it is at (%d, %d)", (thing).x,      \
                  (thing).y)

#define assert_hit(hit, cell_x, cell_y, way, all_sides)                                            \
    do {                                                                                           \
        assert_at((hit).cell, cell_x, cell_y);                                                     \
        ck_assert_int_eq((hit).direction, way);                                                    \
        ck_assert_uint_eq((hit).sides, all_sides);                                                 \
    } while (0)

static const TyleHit NO_HIT = {.direction = TYLE_NO_DIRECTION};

START_TEST(a_ray_stops_at_a_tile_whose_corner_it_crosses)
{
    TileGrid *grid = draw(".#.",
                          "...");
    TylePoint point = {128, 128};
    TyleHit hit;
    assert_status(tyle_cast_ray(grid, &point, 512, 256, NULL, &hit), TYLE_BLOCKED);
    assert_at(point, 255, 192);
    assert_hit(hit, 1, 0, TYLE_EAST, SIDE(TYLE_EAST));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_fast_box_does_not_tunnel)
{
    TileGrid *grid = draw("....#....");
    TyleRect box = {0, 0, CELL, CELL};
    assert_status(tyle_slide(grid, &box, 2048, 0, NULL, NULL), TYLE_BLOCKED);
    assert_at(box, 768, 0);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_box_does_not_snag_on_seams)
{
    TileGrid *grid = draw(".....",
                          "#####");
    TyleRect box = {0, 0, CELL, CELL};
    TyleHit hit;
    assert_status(tyle_slide(grid, &box, 768, 128, NULL, &hit), TYLE_BLOCKED);
    assert_at(box, 768, 0);
    assert_hit(hit, 0, 1, TYLE_SOUTH, SIDE(TYLE_SOUTH));

    box.x = 0;
    const TyleMotionOptions stop = {.flags = TYLE_MOTION_STOP};
    assert_status(tyle_slide(grid, &box, 768, 128, &stop, &hit), TYLE_BLOCKED);
    assert_at(box, 3, 0);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(nothing_slips_between_walls_that_touch_at_a_corner)
{
    TileGrid *grid = draw(".#",
                          "#.");
    const TyleMotionOptions squeezer = {.mover = &(TyleMover){.moves = TYLE_8_WAY_SQUEEZE}};
    TyleRect box = {128, 128, 1, 1};
    TyleHit hit;
    assert_status(tyle_slide(grid, &box, CELL, CELL, &squeezer, &hit), TYLE_BLOCKED);
    assert_at(box, 255, 255);
    assert_hit(hit, 1, 0, TYLE_EAST, SIDE(TYLE_EAST) | SIDE(TYLE_SOUTH));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_box_goes_on_once_it_has_slid_past_a_wall)
{
    TileGrid *grid = draw(".#..",
                          "....",
                          "....");
    TyleRect box = {0, 0, CELL, CELL};
    TyleHit hit;
    assert_status(tyle_slide(grid, &box, 2 * CELL, 2 * CELL, NULL, &hit), TYLE_BLOCKED);
    assert_at(box, CELL, 2 * CELL);
    assert_hit(hit, 1, 0, TYLE_EAST, SIDE(TYLE_EAST));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_box_leaves_a_wall_that_was_built_on_it_and_ignores_actors)
{
    TileGrid *grid = draw("#..");
    TyleActor actor = {.x = 1};
    assert_ok(tyle_actor_enter(grid, &actor, NULL));
    TyleRect box = {10, 10, 100, 100};
    TyleHit hit;
    memset(&hit, 0xFF, sizeof hit);
    assert_ok(tyle_slide(grid, &box, 2 * CELL, 5, NULL, &hit));
    ck_assert_mem_eq(&hit, &NO_HIT, sizeof hit);
    assert_status(tyle_slide(grid, &box, -2 * CELL, 0, NULL, &hit), TYLE_BLOCKED);
    assert_at(box, CELL, 15);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_platform_refuses_only_steps_down_into_it)
{
    TileGrid *grid = draw("..",
                          "_.",
                          "..");
    const TyleMotionOptions options = {.platforms = TYLE_BREAKABLE};
    TyleRect box = {0, 2 * CELL, CELL, CELL};
    TyleHit hit;
    assert_ok(tyle_slide(grid, &box, 0, -2 * CELL, &options, &hit));
    assert_status(tyle_slide(grid, &box, 0, CELL, &options, &hit), TYLE_BLOCKED);
    assert_hit(hit, 0, 1, TYLE_SOUTH, SIDE(TYLE_SOUTH));
    assert_ok(tyle_slide(grid, &box, 0, 1, NULL, &hit));
    assert_ok(tyle_slide(grid, &box, 0, CELL - 1, &options, &hit));
    assert_ok(tyle_slide(grid, &box, CELL, 0, &options, &hit));
    assert_ok(tyle_slide(grid, &box, -CELL, 0, &options, &hit));
    assert_at(box, 0, CELL);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(the_mover_says_what_stops_a_ray)
{
    static const struct {
        TyleMover mover;
        int stopped_at;
    } cases[] = {{{0}, 1},
                 {{.needs = FLAG_WET}, 2},
                 {{.barriers = TYLE_OPAQUE}, 3},
                 {{.passes = FLAG_WET | TYLE_SEALS}, 5},
                 {{.passes = TYLE_SOLID}, 5}};
    TileGrid *grid = draw(".~=&# .");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TylePoint point = {0, 0};
        const TyleMotionOptions options = {.cell_size = 10, .mover = &cases[i].mover};
        assert_status(tyle_cast_ray(grid, &point, 100, 0, &options, NULL), TYLE_BLOCKED);
        assert_at(point, 10 * cases[i].stopped_at - 1, 0);
    }
    tyle_grid_destroy(grid);
}
END_TEST

/* The manual's rule for gaps. */
START_TEST(a_box_enters_a_gap_if_a_step_down_comes_while_it_fits)
{
    TileGrid *grid = draw("............",
                          "####.#######");
    const TyleMotionOptions options = {.cell_size = 16};
    for (int spare = 0; spare < 4; spare++) {
        for (int dy = 1; dy < 4; dy++) {
            for (int dx = 1; dx <= (spare + 1) * dy + 1; dx++) {
                int misses = 0;
                for (int start = 0; start < dx; start++) {
                    TyleRect box = {start, 0, 16 - spare, 16};
                    while (box.y == 0 && box.x < 100) {
                        tyle_slide(grid, &box, dx, dy, &options, NULL);
                    }
                    misses += box.y == 0;
                }
                ck_assert_int_eq(misses > 0, dx > (spare + 1) * dy);
            }
        }
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(random_moves_match_unit_steps)
{
    TyleRandom random = {(uint64_t)_i};
    for (int round = 0; round < 40; round++) {
        const int width = random_side(&random, 30);
        TileGrid *grid = sample_grid(width, random_side(&random, 30), NULL);
        sprinkle_walls(grid, &random, random_between(&random, 0, 15));
        sprinkle_tiles(grid, &random, random_between(&random, 0, 25));
        for (int i = 0; i < 500; i++) {
            const char *fault = random_motion_fault(&random, grid, random_cell(&random, grid));
            expect(!fault, "round %d has %s", round, fault);
        }
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(the_longest_moves_match_unit_steps)
{
    static const int moves[] = {INT_MIN, INT_MIN + 1, -1000000007, 715827883, INT_MAX - 1, INT_MAX};
    static const uint32_t sizes[] = {1, 7, 256, 32768};
    TyleRandom random = {1};
    TileGrid *grid = sample_grid(5, 5, NULL);
    sprinkle_walls(grid, &random, 15);
    for (size_t i = 0; i < COUNT_OF(moves) * COUNT_OF(moves); i++) {
        for (size_t j = 0; j < COUNT_OF(sizes); j++) {
            const int size = (int)sizes[j];
            const TyleRect box = {2 * size, 2 * size + size / 3, size, size / 2 + 1};
            const char *fault =
                motion_fault(grid, box, moves[i / COUNT_OF(moves)], moves[i % COUNT_OF(moves)],
                             &(TyleMotionOptions){.cell_size = sizes[j]});
            expect(!fault, "%s", fault);
        }
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(the_longest_moves_cross_the_widest_map)
{
    enum { WIDTH = 1 << 30, HEIGHT = 2 * 32768 };
    TileGrid *grid = sample_grid(TYLE_MAX_SIDE, 2, NULL);
    const TyleMotionOptions options = {.cell_size = 32768};
    TyleHit hit;
    TyleRect box = {0, 0, 5, 5};
    assert_status(tyle_slide(grid, &box, INT_MAX, INT_MAX, &options, &hit), TYLE_BLOCKED);
    assert_at(box, WIDTH - 5, HEIGHT - 5);
    assert_hit(hit, 1, 2, TYLE_SOUTH, SIDE(TYLE_SOUTH) | SIDE(TYLE_EAST));
    assert_status(tyle_slide(grid, &box, INT_MIN, -3, &options, &hit), TYLE_BLOCKED);
    assert_at(box, 0, HEIGHT - 8);

    TylePoint point = {WIDTH - 1, 0};
    assert_status(tyle_cast_ray(grid, &point, INT_MIN, 1000, &options, &hit), TYLE_BLOCKED);
    assert_at(point, 0, 500);
    assert_hit(hit, -1, 0, TYLE_WEST, SIDE(TYLE_WEST));

    box = (TyleRect){0, 0, WIDTH, HEIGHT};
    assert_ok(tyle_slide(grid, &box, 0, 0, &options, &hit));
    assert_status(tyle_slide(grid, &box, INT_MAX, INT_MIN, &options, &hit), TYLE_BLOCKED);
    assert_at(box, 0, 0);
    assert_hit(hit, 0, -1, TYLE_NORTH, SIDE(TYLE_NORTH) | SIDE(TYLE_EAST));
    tyle_grid_destroy(grid);
}
END_TEST

static void assert_stays(const TileGrid *grid, TyleRect box, const TyleMotionOptions *options,
                         TyleStatus status)
{
    TyleRect moved = box;
    TyleHit hit;
    memset(&hit, 0x55, sizeof hit);
    assert_status(tyle_slide(grid, &moved, 1, 1, options, &hit), status);
    ck_assert_mem_eq(&moved, &box, sizeof box);
    ck_assert_mem_eq(&hit, &NO_HIT, sizeof hit);
    if (box.width == 1 && box.height == 1) {
        TylePoint point = {box.x, box.y};
        memset(&hit, 0x55, sizeof hit);
        assert_status(tyle_cast_ray(grid, &point, 1, 1, options, &hit), status);
        assert_at(point, box.x, box.y);
        ck_assert_mem_eq(&hit, &NO_HIT, sizeof hit);
    }
}

START_TEST(a_bad_box_or_option_moves_nothing)
{
    static const TyleRect outside[] = {{-1, 0, 1, 1},      {0, -1, 1, 1},
                                       {CELL, 0, 1, 1},    {0, CELL, 1, 1},
                                       {1, 0, CELL, 1},    {0, 0, 1, CELL + 1},
                                       {INT_MIN, 0, 1, 1}, {INT_MAX, INT_MAX, INT_MAX, INT_MAX},
                                       {1, 1, INT_MAX, 1}, {INT_MIN, INT_MIN, INT_MAX, INT_MAX}};
    static const TyleRect empty[] = {{0, 0, 0, 1}, {0, 0, 1, 0}, {-1, 0, INT_MIN, 1}};
    static const TyleMover giant = {.footprint = 17};
    static const TyleMotionOptions bad[] = {{.flags = 2},      {.cell_size = 32769},
                                            {.platforms = 32}, {.cell_size = UINT32_MAX},
                                            {.mover = &giant}, {.reserved[3] = 1}};
    TileGrid *grid = draw(".");
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        assert_stays(grid, outside[i], NULL, TYLE_OUTSIDE);
    }
    for (size_t i = 0; i < COUNT_OF(empty); i++) {
        assert_stays(grid, empty[i], NULL, TYLE_ERROR_ARGUMENT);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_stays(grid, (TyleRect){0, 0, 1, 1}, &bad[i], TYLE_ERROR_ARGUMENT);
    }
    assert_stays(NULL, (TyleRect){0, 0, 1, 1}, NULL, TYLE_ERROR_ARGUMENT);
    assert_status(tyle_slide(grid, NULL, 1, 1, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_cast_ray(grid, NULL, 1, 1, NULL, NULL), TYLE_ERROR_ARGUMENT);
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_ray_stops_at_a_tile_whose_corner_it_crosses);
    tcase_add_test(tests, a_fast_box_does_not_tunnel);
    tcase_add_test(tests, a_box_does_not_snag_on_seams);
    tcase_add_test(tests, nothing_slips_between_walls_that_touch_at_a_corner);
    tcase_add_test(tests, a_box_goes_on_once_it_has_slid_past_a_wall);
    tcase_add_test(tests, a_box_leaves_a_wall_that_was_built_on_it_and_ignores_actors);
    tcase_add_test(tests, a_platform_refuses_only_steps_down_into_it);
    tcase_add_test(tests, the_mover_says_what_stops_a_ray);
    tcase_add_test(tests, a_box_enters_a_gap_if_a_step_down_comes_while_it_fits);
    tcase_add_loop_test(tests, random_moves_match_unit_steps, 0, 8);
    tcase_add_test(tests, the_longest_moves_match_unit_steps);
    tcase_add_test(tests, the_longest_moves_cross_the_widest_map);
    tcase_add_test(tests, a_bad_box_or_option_moves_nothing);
}
