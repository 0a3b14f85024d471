/* The recipes of docs/motion.md. */
#include "support/suite.h"

#include "recipes/fly.h"
#include "recipes/run_and_jump.h"
#include "recipes/walk_to.h"

static void run_frames(const TileGrid *grid, Runner *hero, int run, int frames)
{
    for (int i = 0; i < frames; i++) {
        run_and_jump(grid, hero, run, false, false);
    }
}

START_TEST(a_hero_jumps_through_a_ledge_and_drops_back)
{
    TyleTileset *tiles = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(tiles, 2, &(TyleTileInfo){.flags = LEDGE, .glyph = '='}));
    const char map[] = "#...\n....\n.==.\n....\n####\n";
    TileGrid *grid =
        tyle_text_parse(map, sizeof map - 1, &(TyleTextOptions){.tileset = tiles}, NULL);
    Runner hero = {{0, 300, 200, 240}, 0};
    run_frames(grid, &hero, 0, 60);
    ck_assert_int_eq(hero.box.y + hero.box.height, 1024);
    run_frames(grid, &hero, 1, 12);
    run_and_jump(grid, &hero, 0, true, false);
    run_frames(grid, &hero, 0, 60);
    ck_assert_int_eq(hero.box.y + hero.box.height, 512);
    run_and_jump(grid, &hero, 0, false, true);
    run_frames(grid, &hero, 1, 60);
    ck_assert(hero.box.y + hero.box.height == 4 * 256 && hero.box.x + hero.box.width == 4 * 256);
    tyle_grid_destroy(grid);
    tyle_tileset_destroy(tiles);
}
END_TEST

START_TEST(a_fast_bullet_breaks_the_first_wall)
{
    TileGrid *grid = draw("....#.#");
    TylePoint bullet = {10, 128};
    ck_assert(fly(grid, &bullet, (TylePoint){900, 0}));
    ck_assert(!fly(grid, &bullet, (TylePoint){900, 0}));
    assert_tiles(grid, "......#");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(the_picture_of_waypoints_is_true)
{
    TileGrid *grid = draw("A.........",
                          "...####...",
                          "........B.");
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, NULL, NULL);
    const TylePoint waypoints[] = {{2, 2}, {8, 2}};
    assert_ok(tyle_check_path(pathfinder, 0, 0, waypoints, 2, NULL));
    assert_status(tyle_check_path(pathfinder, 0, 0, waypoints + 1, 1, NULL), TYLE_BLOCKED);
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_walker_arrives_though_walls_are_built_in_its_way)
{
    int replanned = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        TyleRandom random = {seed};
        TileGrid *grid = sample_grid(20, 20, NULL);
        TylePathfinder *pathfinder =
            tyle_pathfinder_create(grid, &(TyleMover){.moves = TYLE_8_WAY}, NULL);
        const int side = seed % 2 ? CELL : 200;
        Walker walker = {{0, 0, side, side}, .waypoints = tyle_path_create(NULL)};
        for (int frame = 0; frame < 2000; frame++) {
            const TylePoint at = {random_between(&random, 1, 18), 1 + frame % 18};
            const bool is_clear_of_it = abs(at.x * CELL - walker.box.x) >= 2 * CELL ||
                                        abs(at.y * CELL - walker.box.y) >= 2 * CELL;
            if (frame < 60 && is_clear_of_it) {
                const bool was_on_its_way = is_on_its_way(pathfinder, &walker);
                tyle_grid_set(grid, at.x, at.y, TYLE_TILE_WALL);
                replanned += was_on_its_way && !is_on_its_way(pathfinder, &walker);
            }
            walk_to(grid, pathfinder, &walker, (TylePoint){19, 15});
        }
        expect(walker.box.x == 19 * CELL && walker.box.y == 15 * CELL, "seed %d", (int)seed);
        tyle_path_destroy(walker.waypoints);
        tyle_pathfinder_destroy(pathfinder);
        tyle_grid_destroy(grid);
    }
    ck_assert_int_gt(replanned, 200);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_hero_jumps_through_a_ledge_and_drops_back);
    tcase_add_test(tests, a_fast_bullet_breaks_the_first_wall);
    tcase_add_test(tests, the_picture_of_waypoints_is_true);
    tcase_add_test(tests, a_walker_arrives_though_walls_are_built_in_its_way);
}
