/* Every mover and option against plain Dijkstra, on seeded maps that change between queries. */
#include "oracle/routes.h"
#include "support/suite.h"

#include <math.h>

/* Define this higher for a longer run. */
#ifndef SEEDS
#define SEEDS 1
#endif

typedef struct Scene {
    TyleRandom random;
    TileGrid *grid;
    TyleMover mover;
    bool any_tiles; /* else only floor and walls, so that every step costs the same */
    int percent;
    TylePathfinder *pathfinder;
    TyleCells *avoid, *goals;
    TylePath *path;
} Scene;

static void sprinkle(Scene *scene, int percent)
{
    (scene->any_tiles ? sprinkle_tiles : sprinkle_walls)(scene->grid, &scene->random, percent);
}

/* Long walls and large blocks, which scattered cells never make. */
static void fill_some_rect(Scene *scene, TyleTile tile)
{
    const TylePoint corner = random_cell(&scene->random, scene->grid);
    const int width = random_chance(&scene->random, 40) ? 1 : random_between(&scene->random, 1, 30);
    const int height = random_between(&scene->random, 1, width > 3 ? 4 : 30);
    tyle_grid_fill(scene->grid, &(TyleRect){corner.x, corner.y, width, height}, tile);
}

static TileGrid *grid_of_one_cost(int width, int height, int cost)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    tyle_tileset_define(tileset, TYLE_TILE_FLOOR, &(TyleTileInfo){.cost = (uint16_t)cost});
    TileGrid *grid = tyle_grid_create(width, height, &(TyleGridOptions){.tileset = tileset}, NULL);
    tyle_tileset_destroy(tileset);
    return grid;
}

static Scene open_scene(int seed, bool jumps)
{
    Scene scene = {.random = {(uint64_t)seed}};
    TyleRandom *random = &scene.random;
    scene.mover = random_mover(random);
    scene.any_tiles = !jumps && random_chance(random, 70);
    if (jumps) {
        scene.mover.moves = random_chance(random, 60) ? TYLE_8_WAY : TYLE_4_WAY;
        scene.mover.dig_cost = 0;
    }
    const int width = random_side(random, 40);
    const int height = random_side(random, 40);
    const int rows = !jumps && width > 60 && height > 60 ? 9 : height;
    scene.grid = scene.any_tiles || random_chance(random, 50)
                     ? sample_grid(width, rows, NULL)
                     : grid_of_one_cost(width, rows, random_between(random, 1, 3));
    const int side = scene.mover.footprint > 1 ? (int)scene.mover.footprint : 1;
    scene.percent = random_between(random, 0, scene.any_tiles ? 70 : 40) / (side * side);
    sprinkle(&scene, random_chance(random, 70) ? scene.percent : 0);
    for (int count = random_between(random, 0, width * height / 150); count > 0; count--) {
        fill_some_rect(&scene, scene.any_tiles ? random_tile(random) : TYLE_TILE_WALL);
    }
    scene.pathfinder = tyle_pathfinder_create(scene.grid, &scene.mover, NULL);
    scene.avoid = tyle_cells_create(NULL);
    scene.goals = tyle_cells_create(NULL);
    scene.path = tyle_path_create(NULL);
    return scene;
}

static void close_scene(Scene *scene)
{
    tyle_grid_destroy(scene->grid);
    tyle_pathfinder_destroy(scene->pathfinder);
    tyle_cells_destroy(scene->avoid);
    tyle_cells_destroy(scene->goals);
    tyle_path_destroy(scene->path);
}

/* More changes than the feed keeps cell by cell, all in one spot. */
static void overrun_the_feed(Scene *scene)
{
    const TylePoint at = random_cell(&scene->random, scene->grid);
    for (int i = 0; i <= 4100; i++) {
        tyle_grid_set(scene->grid, at.x, at.y, i % 2 ? TYLE_TILE_FLOOR : TYLE_TILE_WALL);
    }
}

static void edit(Scene *scene)
{
    TyleRandom *random = &scene->random;
    for (int count = random_between(random, 0, 6); count > 0; count--) {
        const TylePoint at = random_cell(random, scene->grid);
        if (random_chance(random, 40)) {
            tyle_break_at(scene->grid, at.x, at.y, 1, NULL);
        } else {
            tyle_grid_set(scene->grid, at.x, at.y,
                          scene->any_tiles ? random_tile(random) : TYLE_TILE_WALL);
        }
    }
    if (random_chance(random, 20)) {
        fill_some_rect(scene, random_chance(random, 50) ? TYLE_TILE_WALL : TYLE_TILE_FLOOR);
    }
    if (random_chance(random, 8)) {
        overrun_the_feed(scene);
    }
}

/* Up to `most` cells, which may lie just off the map. */
static void choose_cells(Scene *scene, TyleCells *cells, int most)
{
    tyle_cells_clear(cells);
    for (int count = random_between(&scene->random, 0, most); count > 0; count--) {
        const TylePoint at = random_cell(&scene->random, scene->grid);
        tyle_cells_add(cells, at.x + random_chance(&scene->random, 5), at.y);
    }
}

static const TyleCells *choose_avoid(Scene *scene)
{
    const int area = tyle_grid_width(scene->grid) * tyle_grid_height(scene->grid);
    choose_cells(scene, scene->avoid, random_chance(&scene->random, 50) ? area / 2 : 6);
    return random_chance(&scene->random, 40) ? scene->avoid : NULL;
}

static TylePoint choose_start(Scene *scene)
{
    TylePoint at = random_cell(&scene->random, scene->grid);
    for (int tries = 0; tries < 5 && tyle_find_path(scene->pathfinder, at.x, at.y, at.x, at.y, NULL,
                                                    scene->path) != TYLE_OK;
         tries++) {
        at = random_cell(&scene->random, scene->grid);
    }
    return at;
}

static void check_path(Scene *scene, TylePoint to, const TylePathOptions *options, int seed)
{
    const TylePoint from = choose_start(scene);
    const TyleStatus status =
        tyle_find_path(scene->pathfinder, from.x, from.y, to.x, to.y, options, scene->path);
    const char *fault =
        fault_in_path(scene->grid, &scene->mover, from, to, options, status, scene->path);
    expect(!fault, "seed %d, (%d, %d) to (%d, %d): %s", seed, from.x, from.y, to.x, to.y, fault);
}

START_TEST(jumps_find_cheapest_paths)
{
    for (int seed = 0; seed < SEEDS * 150; seed++) {
        Scene scene = open_scene(seed, true);
        for (int round = 0; round < 12; round++) {
            check_path(&scene, choose_start(&scene), NULL, seed);
            edit(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

START_TEST(every_mover_and_option_finds_cheapest_paths)
{
    for (int seed = 0; seed < SEEDS * 400; seed++) {
        Scene scene = open_scene(seed, seed % 5 == 0);
        TyleRandom *random = &scene.random;
        for (int round = 0; round < 8; round++) {
            TylePathOptions options = {.avoid = choose_avoid(&scene)};
            options.flags = random_chance(random, 40) ? TYLE_PATH_NEAREST : 0;
            options.flags |= random_chance(random, 30) ? TYLE_PATH_ADJACENT : 0;
            options.avoid_cost = random_chance(random, 50) ? tyle_random_below(random, 9) : 0;
            options.budget = random_chance(random, 20) ? tyle_random_below(random, 200) : 0;
            check_path(&scene, random_cell(random, scene.grid), &options, seed);
            edit(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

START_TEST(every_mover_and_option_finds_true_distances)
{
    TyleDistances *distances = tyle_distances_create(NULL);
    for (int seed = 0; seed < SEEDS * 250; seed++) {
        Scene scene = open_scene(seed, seed % 4 == 0);
        TyleRandom *random = &scene.random;
        for (int round = 0; round < 5; round++) {
            TyleDistanceOptions options = {.avoid = choose_avoid(&scene)};
            options.avoid_cost = random_chance(random, 50) ? tyle_random_below(random, 9) : 0;
            const double max_cost =
                random_chance(random, 50) ? INFINITY : random_between(random, 0, 60) / 2.0;
            choose_cells(&scene, scene.goals, 4);
            const TyleStatus status =
                tyle_find_distances(scene.pathfinder, scene.goals, max_cost, &options, distances);
            const char *fault = fault_in_distances(scene.grid, &scene.mover, scene.goals, max_cost,
                                                   &options, status, distances);
            expect(!fault, "seed %d, round %d: %s", seed, round, fault);
            edit(&scene);
        }
        close_scene(&scene);
    }
    tyle_distances_destroy(distances);
}
END_TEST

START_TEST(a_piece_cuts_routes_exactly_when_a_search_says_so)
{
    int outcomes[2] = {0, 0};
    for (int seed = 0; seed < SEEDS * 200; seed++) {
        Scene scene = open_scene(seed, false);
        TyleRandom *random = &scene.random;
        for (int round = 0; round < 4; round++) {
            TylePoint piece[24];
            const size_t count = tyle_random_below(random, COUNT_OF(piece) + 1);
            const TylePoint at = random_cell(random, scene.grid);
            for (int i = 0; i < (int)count; i++) {
                piece[i] = (TylePoint){random_chance(random, 5), i - (int)count / 2};
            }
            const TylePoint start = choose_start(&scene);
            choose_cells(&scene, scene.avoid, 1);
            tyle_cells_add(scene.avoid, start.x, start.y);
            choose_cells(&scene, scene.goals, 4);
            const TyleStatus status = tyle_check_routes(scene.pathfinder, at.x, at.y, piece, count,
                                                        scene.avoid, scene.goals);
            expect(status == plain_check_routes(scene.grid, &scene.mover, at, piece, count,
                                                scene.avoid, scene.goals),
                   "seed %d, round %d", seed, round);
            outcomes[status == TYLE_OK]++;
            check_path(&scene, at, NULL, seed);
            edit(&scene);
        }
        close_scene(&scene);
    }
    ck_assert_int_gt(outcomes[0], 100);
    ck_assert_int_gt(outcomes[1], 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, jumps_find_cheapest_paths);
    tcase_add_test(tests, every_mover_and_option_finds_cheapest_paths);
    tcase_add_test(tests, every_mover_and_option_finds_true_distances);
    tcase_add_test(tests, a_piece_cuts_routes_exactly_when_a_search_says_so);
}
