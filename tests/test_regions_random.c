/* Regions against fresh floods, on seeded random maps that keep changing. */
#include "oracle/regions.h"
#include "support/suite.h"

typedef struct Scene {
    int seed;
    TyleRandom random;
    TyleFloodOptions options;
    TyleTile barrier;
    int density; /* near the share of barriers at which areas break up, so edits matter most */
    TileGrid *grid;
    TyleRegions *regions;
} Scene;

static TyleTile likely_tile(Scene *scene)
{
    if (scene->seed % 3 == 0 && random_chance(&scene->random, 4)) {
        return random_tile(&scene->random);
    }
    return random_chance(&scene->random, scene->density) ? scene->barrier : TILE_RUBBLE;
}

static void edit(Scene *scene, TylePoint at)
{
    tyle_grid_set(scene->grid, at.x, at.y, likely_tile(scene));
}

static void redraw(Scene *scene, TyleRect rect)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            edit(scene, (TylePoint){x, y});
        }
    }
}

static Scene open_scene(int seed, int width, int height)
{
    static const struct {
        uint32_t flags;
        TyleTile tile;
    } barriers[] = {{0, TILE_OPEN_DOOR},
                    {TYLE_SOLID, TILE_WATER},
                    {TYLE_OPAQUE, TILE_SMOKE},
                    {TYLE_BUILDABLE, TYLE_TILE_FLOOR},
                    {TYLE_SEALS | FLAG_WET, TILE_MUD}};
    Scene scene = {.seed = seed, .random = {(uint64_t)seed}, .barrier = barriers[seed % 5].tile};
    scene.options.flags = (uint32_t)random_between(&scene.random, 0, 31);
    scene.options.moves = seed % 2 ? TYLE_8_WAY_SQUEEZE : random_between(&scene.random, 0, 2);
    scene.options.barriers = barriers[seed % 5].flags;
    scene.density = (seed % 2 ? 58 : 40) - random_between(&scene.random, 0, 10);
    scene.grid = sample_grid(width, height, NULL);
    redraw(&scene, (TyleRect){0, 0, width, height});
    scene.regions = tyle_regions_create(scene.grid, &scene.options, NULL);
    return scene;
}

static Scene open_scene_of_any_size(int seed)
{
    TyleRandom random = {(uint64_t)seed + 1000};
    const int width = random_side(&random, 150);
    return open_scene(seed, width, random_side(&random, 150));
}

static void close_scene(Scene *scene)
{
    tyle_regions_destroy(scene->regions);
    tyle_grid_destroy(scene->grid);
}

static void check(const Scene *scene)
{
    const char *fault = regions_fault(scene->regions, scene->grid, &scene->options);
    expect(!fault, "seed %d: %s", scene->seed, fault);
}

static TylePoint cell_within(Scene *scene, TyleRect rect)
{
    const int x = rect.x + random_between(&scene->random, 0, rect.width - 1);
    return (TylePoint){x, rect.y + random_between(&scene->random, 0, rect.height - 1)};
}

START_TEST(every_edit_of_a_small_map_is_followed)
{
    for (int seed = 0; seed < 60; seed++) {
        Scene scene = open_scene(seed, 1 + seed % 11, 1 + seed % 7);
        for (int i = 0; i < 150; i++) {
            edit(&scene, random_cell(&scene.random, scene.grid));
            check(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

START_TEST(every_edit_where_blocks_meet_is_followed)
{
    const TyleRect windows[] = {{60, 0, 8, 6}, {0, 60, 6, 8}, {61, 61, 6, 6}};
    for (int seed = 0; seed < 30; seed++) {
        const TyleRect window = windows[seed / 10];
        Scene scene = open_scene(seed, window.x + window.width, window.y + window.height);
        tyle_grid_fill(scene.grid, NULL, scene.barrier);
        redraw(&scene, window);
        for (int i = 0; i < 150; i++) {
            edit(&scene, cell_within(&scene, window));
            check(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

START_TEST(large_maps_are_followed_an_edit_at_a_time)
{
    for (int seed = 0; seed < 30; seed++) {
        Scene scene = open_scene_of_any_size(seed);
        for (int i = 0; i < 1000; i++) {
            if (i % 200 == 0) {
                check(&scene);
            }
            const TylePoint at = random_cell(&scene.random, scene.grid);
            edit(&scene, at);
            tyle_regions_at(scene.regions, at.x, at.y, &(TyleRegion){0});
        }
        check(&scene);
        close_scene(&scene);
    }
}
END_TEST

START_TEST(any_number_of_edits_may_pass_between_queries)
{
    const uint64_t batches[] = {2, 60, 4095, 4096, 4097, 3, 9000, 1};
    for (int seed = 0; seed < 20; seed++) {
        Scene scene = open_scene_of_any_size(seed);
        for (size_t i = 0; i < COUNT_OF(batches); i++) {
            /* Half of the scenes leave most blocks alone, beside ones that change. */
            const TylePoint corner = random_cell(&scene.random, scene.grid);
            const TyleRect area = seed % 4 < 2 ? (TyleRect){corner.x - 20, corner.y - 20, 40, 40}
                                               : (TyleRect){0, 0, 150, 150};
            const uint64_t end = tyle_grid_revision(scene.grid) + batches[i];
            while (tyle_grid_revision(scene.grid) < end) {
                edit(&scene, cell_within(&scene, area));
            }
            check(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

START_TEST(cuts_in_a_maze_are_followed_alone_and_in_batches)
{
    for (int seed = 0; seed < 4; seed++) {
        Scene scene = open_scene(seed, 131, 131);
        assert_ok(tyle_generate(scene.grid, TILE_RUBBLE, scene.barrier, &scene.random,
                                &(TyleGenerateOptions){.layout = TYLE_MAZE}));
        TileGrid *whole = tyle_grid_clone(scene.grid);
        for (int round = 0; round < 12; round++) {
            TylePoint cuts[300];
            const int count = round % 4 == 3 ? 300 : 1;
            for (int i = 0; i < count; i++) {
                cuts[i] = random_cell(&scene.random, scene.grid);
                tyle_grid_set(scene.grid, cuts[i].x, cuts[i].y, scene.barrier);
            }
            check(&scene);
            for (int i = 0; i < count; i++) {
                const TyleTile tile = tyle_grid_get(whole, cuts[i].x, cuts[i].y);
                tyle_grid_set(scene.grid, cuts[i].x, cuts[i].y, tile);
            }
            check(&scene);
        }
        tyle_grid_destroy(whole);
        close_scene(&scene);
    }
}
END_TEST

START_TEST(a_preview_is_a_flood_with_the_piece_built)
{
    for (int seed = 0; seed < 30; seed++) {
        Scene scene = open_scene_of_any_size(seed);
        for (int i = 0; i < 40; i++) {
            const int reach = i % 10 == 9 ? 60 : 2;
            TylePoint piece[900];
            const int count = random_between(&scene.random, 0, reach > 2 ? 900 : 8);
            for (int cell = 0; cell < count; cell++) {
                piece[cell] = cell_within(&scene, (TyleRect){-reach, -reach, 2 * reach, 2 * reach});
            }
            const TylePoint origin = random_cell(&scene.random, scene.grid);
            const TylePoint at = cell_within(&scene, (TyleRect){origin.x - 2, origin.y - 2, 5, 5});
            const char *fault = preview_fault(scene.regions, scene.grid, &scene.options,
                                              scene.barrier, origin, piece, (size_t)count, at);
            expect(!fault, "seed %d, preview %d: %s", seed, i, fault);
            edit(&scene, origin);
        }
        check(&scene);
        close_scene(&scene);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_edit_of_a_small_map_is_followed);
    tcase_add_test(tests, every_edit_where_blocks_meet_is_followed);
    tcase_add_test(tests, large_maps_are_followed_an_edit_at_a_time);
    tcase_add_test(tests, any_number_of_edits_may_pass_between_queries);
    tcase_add_test(tests, cuts_in_a_maze_are_followed_alone_and_in_batches);
    tcase_add_test(tests, a_preview_is_a_flood_with_the_piece_built);
}
