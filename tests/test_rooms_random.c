/* Rooms against plain floods, on seeded random maps that keep changing. */
#include "oracle/rooms.h"
#include "support/suite.h"

typedef struct Scene {
    int seed;
    TyleRandom random;
    TyleFloodOptions options;
    Ledger ledger;
    TileGrid *grid;
    TyleRooms *rooms;
    RoomsRecord record;
} Scene;

/* Walls are about as common as it takes to break areas up, so that edits matter most. */
static void edit(Scene *scene, TyleRect within)
{
    TyleRandom *random = &scene->random;
    const int x = within.x + random_between(random, 0, within.width - 1);
    const int y = within.y + random_between(random, 0, within.height - 1);
    const int density = scene->options.moves == TYLE_8_WAY_SQUEEZE ? 54 : 36;
    const TyleTile usual = random_chance(random, density) ? TILE_DOOR : TILE_RUBBLE;
    const bool is_odd = scene->seed % 3 == 0 && random_chance(random, 10);
    tyle_grid_set(scene->grid, x, y, is_odd ? random_tile(random) : usual);
}

static void edit_many(Scene *scene, TyleRect within, int count)
{
    for (int i = 0; i < count; i++) {
        edit(scene, within);
    }
}

static void check(Scene *scene)
{
    const char *fault = rooms_fault(&scene->record, scene->rooms, scene->grid, &scene->options);
    expect(!fault, "seed %d: %s", scene->seed, fault);
}

static void check_unchanged(const Scene *scene)
{
    const char *fault = unchanged_rooms_fault(&scene->record, scene->rooms);
    expect(!fault, "seed %d: %s", scene->seed, fault);
}

static void update_and_check(Scene *scene)
{
    expect(tyle_rooms_update(scene->rooms) == TYLE_OK, "seed %d: no update", scene->seed);
    check(scene);
}

/* Any 128 seeds in a row have every set of seals under every diagonal rule. */
static void open_scene(Scene *scene, int seed, int width, int height, int edits)
{
    static const uint32_t barriers[] = {0, TYLE_SOLID, TYLE_OPAQUE, FLAG_DOOR,
                                        TYLE_SEALS | FLAG_WET};
    *scene = (Scene){.seed = seed,
                     .random = {(uint64_t)seed},
                     .options = {.flags = (uint32_t)(seed / 4 * 13 % 32),
                                 .moves = seed % 4,
                                 .barriers = barriers[seed % 5]}};
    scene->grid = sample_grid(width, height, ledger_open(&scene->ledger));
    edit_many(scene, (TyleRect){0, 0, width, height}, edits);
    scene->rooms = tyle_rooms_create(scene->grid, &scene->options, NULL);
    check(scene);
}

static void close_scene(Scene *scene)
{
    rooms_record_release(&scene->record);
    tyle_rooms_destroy(scene->rooms);
    tyle_grid_destroy(scene->grid);
    ck_assert_uint_eq(scene->ledger.bytes, 0);
}

START_TEST(small_maps_are_followed_under_every_option)
{
    for (int seed = 0; seed < 256; seed++) {
        const TyleRect map = {0, 0, 1 + seed % 11, 1 + seed % 7};
        Scene scene;
        open_scene(&scene, seed, map.width, map.height, 100);
        for (int i = 0; i < 60; i++) {
            edit_many(&scene, map, i % 3 == 0 ? random_between(&scene.random, 0, 30) : 1);
            check_unchanged(&scene);
            update_and_check(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

START_TEST(edits_where_blocks_meet_are_followed)
{
    const TyleRect window = {60, 60, 8, 8};
    for (int seed = 0; seed < 12; seed++) {
        Scene scene;
        open_scene(&scene, seed, 70, 70, 0);
        tyle_grid_fill(scene.grid, NULL, TILE_DOOR);
        edit_many(&scene, window, 200);
        for (int i = 0; i < 60; i++) {
            edit_many(&scene, window, 1 + i % 5);
            update_and_check(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

START_TEST(bulk_edits_and_a_feed_that_overflows_are_followed)
{
    const int batches[] = {1, 300, 4000, 12000, 2, 40000, 60};
    for (int seed = 0; seed < 12; seed++) {
        const TyleRect map = {0, 0, 129 + seed, 64 + 3 * seed};
        Scene scene;
        open_scene(&scene, seed, map.width, map.height, 20000);
        for (size_t i = 0; i < COUNT_OF(batches); i++) {
            edit_many(&scene, seed % 2 == 0 ? map : (TyleRect){50, 40, 30, 24}, batches[i]);
            update_and_check(&scene);
        }
        for (TyleLayout layout = TYLE_SCATTER; layout <= TYLE_MAZE; layout++) {
            assert_ok(tyle_generate(scene.grid, TILE_RUBBLE, TILE_DOOR, &scene.random,
                                    &(TyleGenerateOptions){.layout = layout}));
            update_and_check(&scene);
        }
        close_scene(&scene);
    }
}
END_TEST

/* Each scene fails at a later allocation, until one gets through with none left to fail. */
START_TEST(an_update_that_runs_out_of_memory_changes_nothing)
{
    const TyleRect map = {0, 0, 70, 30};
    bool has_failed = true;
    size_t nth = 1;
    for (; has_failed; nth++) {
        Scene scene;
        open_scene(&scene, _i, map.width, map.height, 600);
        edit_many(&scene, map, 3);
        update_and_check(&scene);

        edit_many(&scene, map, _i % 2 == 0 ? 2500 : 12000);
        ledger_fail_in(&scene.ledger, nth);
        const TyleStatus status = tyle_rooms_update(scene.rooms);
        has_failed = scene.ledger.requests >= scene.ledger.fail_at;
        scene.ledger.fail_at = 0;
        assert_status(status, has_failed ? TYLE_ERROR_MEMORY : TYLE_OK);
        if (has_failed) {
            check_unchanged(&scene);
            edit_many(&scene, map, 50);
            update_and_check(&scene);
        }
        close_scene(&scene);
    }
    ck_assert_uint_gt(nth, 20);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, small_maps_are_followed_under_every_option);
    tcase_add_test(tests, edits_where_blocks_meet_are_followed);
    tcase_add_test(tests, bulk_edits_and_a_feed_that_overflows_are_followed);
    tcase_add_loop_test(tests, an_update_that_runs_out_of_memory_changes_nothing, 0, 4);
}
