/* What goes into a save comes out again. */
#include "oracle/save.h"
#include "support/suite.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

typedef struct Game {
    TileGrid *grid;
    TyleMemory *memory;
    TyleInventory *inventory;
} Game;

static void take_turn(Game *game, TyleRandom *random, TyleCells *view)
{
    const TylePoint at = random_cell(random, game->grid);
    const TyleTile tile = random_tile(random);
    switch (random_between(random, 0, 6)) {
    case 0:
        for (int left = random_between(random, 0, 5); left > 0; left--) {
            tyle_grid_swap(game->grid, at.x, at.y, left % 2 ? TILE_GRASS : TILE_MUD);
            tyle_place_at(game->grid, at.x, at.y, TILE_ROCK, NULL);
        }
        break;
    case 1:
        tyle_grid_swap(game->grid, at.x, at.y, tile);
        break;
    case 2:
        tyle_grid_swap(game->grid, at.x, at.y, TILE_ROCK);
        tyle_break_at(game->grid, at.x, at.y, random_between(random, 1, 3), game->inventory);
        break;
    case 3:
        tyle_grid_occupy(game->grid, at.x, at.y, random_chance(random, 70));
        break;
    case 4:
        tyle_inventory_set(game->inventory, tile, tyle_random_below(random, UINT32_MAX));
        break;
    case 5:
        tyle_memory_forget(game->memory, view);
        break;
    default:
        tyle_see(game->grid, at.x, at.y, 5, NULL, view);
        tyle_memory_update(game->memory, view);
    }
}

static Game play(int width, int height, uint64_t seed)
{
    TyleRandom random = {seed};
    Game game = {.grid = sample_grid(width, height, NULL),
                 .inventory = tyle_inventory_create(NULL)};
    sprinkle_tiles(game.grid, &random, random_between(&random, 0, 50));
    game.memory = tyle_memory_create(game.grid, random_tile(&random), NULL);
    TyleCells *view = tyle_cells_create(NULL);
    for (int turn = 0; turn < 300; turn++) {
        take_turn(&game, &random, view);
    }
    tyle_cells_destroy(view);
    return game;
}

static void end_game(Game *game)
{
    tyle_grid_destroy(game->grid);
    tyle_memory_destroy(game->memory);
    tyle_inventory_destroy(game->inventory);
}

static TyleSave *save_game(const Game *game, const TyleSaveOptions *options)
{
    TyleSave *save = tyle_save_create(options, NULL);
    assert_ok(tyle_save_put_grid(save, "map", game->grid));
    assert_ok(tyle_save_put_memory(save, "fog", game->memory));
    assert_ok(tyle_save_put_inventory(save, "pack", game->inventory));
    return save;
}

/* It stops at the first failure. */
static Game resume(const TyleSave *save, TyleError *error)
{
    Game game = {.grid = tyle_save_get_grid(save, "map", error)};
    game.memory = game.grid ? tyle_save_get_memory(save, "fog", game.grid, error) : NULL;
    game.inventory = game.memory ? tyle_save_get_inventory(save, "pack", error) : NULL;
    return game;
}

static TyleSave *reopen(const TyleSave *save, const TyleSaveOptions *options, TyleError *error)
{
    size_t size;
    const void *bytes = tyle_save_bytes(save, &size);
    return tyle_save_parse(bytes, size, options, error);
}

static bool same_games(const Game *a, const Game *b)
{
    bool same = same_grids(a->grid, b->grid) && same_memories(a->memory, b->memory);
    for (int i = 0; i < SAMPLE_TILE_COUNT; i++) {
        same &= tyle_inventory_count(a->inventory, SAMPLE_TILES[i]) ==
                tyle_inventory_count(b->inventory, SAMPLE_TILES[i]);
    }
    return same;
}

static void play_on(Game *game)
{
    TyleRandom random = {99};
    TyleCells *view = tyle_cells_create(NULL);
    for (int turn = 0; turn < 100; turn++) {
        take_turn(game, &random, view);
    }
    tyle_cells_destroy(view);
}

START_TEST(a_resumed_game_is_the_same_and_goes_on_the_same)
{
    TyleRandom random = {1};
    for (int round = 0; round < 120; round++) {
        const int width = random_side(&random, 30);
        Game game = play(width, random_side(&random, 30), (uint64_t)round);
        TyleSave *save = save_game(&game, NULL);
        TyleSave *opened = reopen(save, NULL, NULL);
        TyleError error = {.status = TYLE_ERROR_IO};
        Game resumed = resume(opened, &error);
        tyle_save_destroy(opened);
        expect(error.status == TYLE_OK && same_games(&game, &resumed), "round %d", round);

        TyleSave *again = save_game(&resumed, NULL);
        expect(same_saves(save, again), "round %d saves differently", round);
        play_on(&game);
        play_on(&resumed);
        expect(same_games(&game, &resumed), "round %d goes on differently", round);
        tyle_save_destroy(save);
        tyle_save_destroy(again);
        end_game(&game);
        end_game(&resumed);
    }
}
END_TEST

START_TEST(every_field_keeps_its_largest_value)
{
    const TyleTile last = TYLE_TILE_VOID - 1;
    const TyleTileInfo info = {.flags = 0xFFFF001Fu,
                               .glyph = 0x10FFFF,
                               .join_group = UINT32_MAX,
                               .cost = UINT16_MAX,
                               .hardness = UINT16_MAX,
                               .breaks_to = TYLE_TILE_VOID,
                               .name = "\xFF thirty-one bytes in the name.",
                               .placed_on = 0xFFFF001Fu,
                               .drops = TYLE_TILE_VOID,
                               .drop_count = UINT16_MAX};
    TyleTileset *tileset = tyle_tileset_create(NULL);
    Game game = {.inventory = tyle_inventory_create(NULL)};
    for (int tile = TYLE_TILE_VOID; tile >= 0; tile--) {
        tyle_tileset_define(tileset, (TyleTile)tile, &info);
        tyle_inventory_set(game.inventory, (TyleTile)tile, UINT32_MAX);
    }
    game.grid = tyle_grid_create(TYLE_MAX_SIDE, 1,
                                 &(TyleGridOptions){.fill = last, .tileset = tileset}, NULL);
    game.memory = tyle_memory_create(game.grid, TYLE_TILE_VOID, NULL);
    assert_ok(tyle_place_at(game.grid, TYLE_MAX_SIDE - 1, 0, last, NULL));
    assert_status(tyle_break_at(game.grid, 0, 0, UINT16_MAX - 1, NULL), TYLE_DAMAGED);
    TyleSave *save = save_game(&game, NULL);
    Game resumed = resume(save, NULL);
    ck_assert(resumed.inventory && same_games(&game, &resumed));
    tyle_tileset_destroy(tileset);
    tyle_save_destroy(save);
    end_game(&game);
    end_game(&resumed);
}
END_TEST

/* Makes one state, by the short way or by a long one in the opposite order. */
static TyleSave *reach_state(bool detour)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    Game game = {.inventory = tyle_inventory_create(NULL)};
    for (int i = 0; i < 100; i++) {
        const TyleTile tile = (TyleTile)(2 + (detour ? 99 - i : i) * 500);
        tyle_tileset_define(tileset, tile, &(TyleTileInfo){.flags = TYLE_BREAKABLE, .hardness = 9});
        tyle_inventory_set(game.inventory, tile, 7);
        tyle_inventory_set(game.inventory, tile + 1, detour);
        tyle_inventory_set(game.inventory, tile + 1, 0);
    }
    game.grid = tyle_grid_create(100, 2, &(TyleGridOptions){.tileset = tileset}, NULL);
    game.memory = tyle_memory_create(game.grid, TYLE_TILE_VOID, NULL);
    for (int i = 0; i < 100; i++) {
        const int x = detour ? 99 - i : i;
        tyle_place_at(game.grid, x, 0, 502, NULL);
        tyle_break_at(game.grid, x, 0, 1 + x % 8, NULL);
        tyle_grid_occupy(game.grid, x, 1, detour);
        tyle_memory_reveal(game.memory, tyle_grid_occupied(game.grid));
        tyle_grid_occupy(game.grid, x, 1, false);
    }
    tyle_memory_forget(game.memory, NULL);
    TyleSave *save = detour ? tyle_save_create(NULL, NULL) : save_game(&game, NULL);
    if (detour) {
        assert_ok(tyle_save_put_grid(save, "pack", game.grid));
        ck_assert_ptr_nonnull(tyle_save_bytes(save, NULL));
        assert_ok(tyle_save_put_inventory(save, "pack", game.inventory));
        assert_ok(tyle_save_put_memory(save, "fog", game.memory));
        assert_ok(tyle_save_put_grid(save, "map", game.grid));
    }
    tyle_tileset_destroy(tileset);
    end_game(&game);
    return save;
}

START_TEST(the_same_state_gives_the_same_bytes_whatever_its_history)
{
    TyleSave *direct = reach_state(false);
    TyleSave *roundabout = reach_state(true);
    ck_assert(same_saves(direct, roundabout));
    tyle_save_destroy(direct);
    tyle_save_destroy(roundabout);
}
END_TEST

START_TEST(many_sections_are_found_and_replaced)
{
    enum {
        COUNT = 20011 /* a prime, so any stride visits every name */
    };
    TyleSave *save = tyle_save_create(NULL, NULL);
    char name[16];
    for (int i = 0; i < 2 * COUNT; i++) {
        const int value[2] = {i * 7919 % COUNT, i / COUNT};
        snprintf(name, sizeof name, "%s%d", value[0] % 2 ? "\xC3\xA9" : "", value[0]);
        expect(tyle_save_put_data(save, name, value, i < COUNT ? 1 : sizeof value) == TYLE_OK,
               "put");
    }
    TyleSave *opened = reopen(save, NULL, NULL);
    for (int i = 0; i < COUNT; i++) {
        size_t size;
        snprintf(name, sizeof name, "%s%d", i % 2 ? "\xC3\xA9" : "", i);
        const int *value = tyle_save_get_data(opened, name, &size);
        expect(value && (uintptr_t)value % 8 == 0 && size == 2 * sizeof *value && value[0] == i &&
                   value[1] == 1,
               "section %s", name);
    }
    tyle_save_destroy(save);
    tyle_save_destroy(opened);
}
END_TEST

START_TEST(data_and_names_may_be_empty_or_come_from_the_save_itself)
{
    TyleSave *save = tyle_save_create(NULL, NULL);
    size_t size = 1;
    assert_ok(tyle_save_put_data(save, "", NULL, 0));
    ck_assert(tyle_save_get_data(save, "", &size) && size == 0);

    assert_ok(tyle_save_put_data(save, "self", "myself", 7));
    const char *held = tyle_save_get_data(save, "self", NULL);
    assert_ok(tyle_save_put_data(save, held + 2, held, 7));
    ck_assert_str_eq(tyle_save_get_data(save, "self", NULL), "myself");

    TyleSave *before = reopen(save, NULL, NULL);
    const void *bytes = tyle_save_bytes(save, &size);
    assert_ok(tyle_save_put_data(save, "backup", bytes, size));
    bytes = tyle_save_get_data(save, "backup", &size);
    TyleSave *backup = tyle_save_parse(bytes, size, NULL, NULL);
    ck_assert(same_saves(before, backup));
    tyle_save_destroy(save);
    tyle_save_destroy(before);
    tyle_save_destroy(backup);
}
END_TEST

START_TEST(a_missing_name_or_another_kind_is_not_found)
{
    Game game = play(4, 4, 2);
    TyleSave *save = save_game(&game, NULL);
    TyleError error;
    ck_assert(!tyle_save_get_grid(save, "ma", &error) && error.status == TYLE_ERROR_NOT_FOUND);
    ck_assert_str_eq(error.message, "the save has no section \"ma\"");
    ck_assert(!tyle_save_get_inventory(save, "map", &error));
    assert_status(error.status, TYLE_ERROR_NOT_FOUND);
    ck_assert_str_eq(error.message, "section \"map\" is a grid, not an inventory");
    ck_assert(!tyle_save_get_memory(save, "pack", game.grid, &error));
    assert_status(error.status, TYLE_ERROR_NOT_FOUND);
    size_t size = 1;
    ck_assert(!tyle_save_get_data(save, "fog", &size) && size == 0);
    tyle_save_destroy(save);
    end_game(&game);
}
END_TEST

START_TEST(newer_tiles_replace_saved_ones_and_cut_damage)
{
    Game game = {.grid = draw("%%+~"), .inventory = tyle_inventory_create(NULL)};
    game.memory = tyle_memory_create(game.grid, TYLE_TILE_VOID, NULL);
    tyle_break_at(game.grid, 0, 0, 2, NULL);
    tyle_break_at(game.grid, 2, 0, 1, NULL);
    TyleCells *all = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add_rect(all, &(TyleRect){0, 0, 4, 1}));
    assert_ok(tyle_memory_update(game.memory, all));
    TyleSave *save = save_game(&game, NULL);

    TyleTileset *patch = tyle_tileset_create(NULL);
    tyle_tileset_define(patch, TILE_ROCK,
                        &(TyleTileInfo){.glyph = 'o', .hardness = 2, .breaks_to = TILE_WATER});
    tyle_tileset_define(patch, TILE_DOOR, &(TyleTileInfo){.glyph = 'D'});
    tyle_tileset_define(patch, 1000, &(TyleTileInfo){.glyph = 'n'});
    TyleSave *patched = reopen(save, &(TyleSaveOptions){.tileset = patch}, NULL);
    tyle_tileset_define(patch, 1000, &(TyleTileInfo){.breaks_to = TILE_UNDEFINED});
    Game resumed = resume(patched, NULL);
    const TileGrid *grids[] = {resumed.grid, tyle_memory_grid(resumed.memory)};
    for (size_t i = 0; i < 2; i++) {
        assert_tiles(grids[i], "ooD~");
        ck_assert(tyle_grid_damage(grids[i], 0, 0) == 1 && tyle_grid_damage(grids[i], 2, 0) == 0);
        ck_assert(tyle_can_see(grids[i], 0, 0, 3, 0, 9, NULL));
    }
    assert_ok(tyle_grid_set(resumed.grid, 0, 0, 1000));
    ck_assert(same_saves(save, patched));

    TyleError error;
    TyleSave *broken = reopen(save, &(TyleSaveOptions){.tileset = patch}, NULL);
    ck_assert(!tyle_save_get_grid(broken, "map", &error) && error.status == TYLE_ERROR_ARGUMENT);
    tyle_save_destroy(save);
    tyle_save_destroy(patched);
    tyle_save_destroy(broken);
    tyle_tileset_destroy(patch);
    tyle_cells_destroy(all);
    end_game(&game);
    end_game(&resumed);
}
END_TEST

START_TEST(a_memory_needs_a_grid_that_it_fits)
{
    Game game = play(6, 4, 3);
    TyleSave *save = save_game(&game, NULL);
    TileGrid *misfits[] = {sample_grid(4, 6, NULL), sample_grid(6, 5, NULL),
                           tyle_grid_create(6, 4, NULL, NULL), NULL};
    const char *causes[] = {"6 x 4 does not fit a grid of 4 x 6", "6 x 5", "not define", "NULL"};
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        TyleError error;
        ck_assert_ptr_null(tyle_save_get_memory(save, "fog", misfits[i], &error));
        assert_status(error.status, TYLE_ERROR_ARGUMENT);
        ck_assert_ptr_nonnull(strstr(error.message, causes[i]));
        tyle_grid_destroy(misfits[i]);
    }
    tyle_save_destroy(save);
    end_game(&game);
}
END_TEST

START_TEST(null_and_bad_options_are_refused)
{
    Game game = play(2, 2, 4);
    TyleSave *save = tyle_save_create(NULL, NULL);
    const TyleStatus statuses[] = {tyle_save_put_grid(NULL, "a", game.grid),
                                   tyle_save_put_grid(save, NULL, game.grid),
                                   tyle_save_put_grid(save, "a", NULL),
                                   tyle_save_put_memory(NULL, "a", game.memory),
                                   tyle_save_put_memory(save, NULL, game.memory),
                                   tyle_save_put_memory(save, "a", NULL),
                                   tyle_save_put_inventory(NULL, "a", game.inventory),
                                   tyle_save_put_inventory(save, NULL, game.inventory),
                                   tyle_save_put_inventory(save, "a", NULL),
                                   tyle_save_put_data(NULL, "a", "", 1),
                                   tyle_save_put_data(save, NULL, "", 1),
                                   tyle_save_put_data(save, "a", NULL, 1),
                                   tyle_save_store(NULL, "a", NULL),
                                   tyle_save_store(save, NULL, NULL)};
    for (size_t i = 0; i < COUNT_OF(statuses); i++) {
        assert_status(statuses[i], TYLE_ERROR_ARGUMENT);
    }
    TyleError errors[7];
    ck_assert(!tyle_save_create(&(TyleSaveOptions){.reserved = {1}}, &errors[0]) &&
              !tyle_save_create(&(TyleSaveOptions){.allocator = &(TyleAllocator){0}}, &errors[1]) &&
              !tyle_save_parse(NULL, 24, NULL, &errors[2]) &&
              !tyle_save_load(NULL, NULL, &errors[3]) &&
              !tyle_save_get_grid(NULL, "a", &errors[4]) &&
              !tyle_save_get_memory(save, NULL, game.grid, &errors[5]) &&
              !tyle_save_get_inventory(NULL, "a", &errors[6]));
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        assert_status(errors[i].status, TYLE_ERROR_ARGUMENT);
    }
    size_t size = 1;
    ck_assert(!tyle_save_bytes(NULL, &size) && size == 0);
    ck_assert(!tyle_save_get_data(NULL, "a", NULL) && !tyle_save_get_data(save, NULL, NULL));
    ck_assert(tyle_save_bytes(save, &size) && size == SAVE_HEADER_SIZE);
    tyle_save_destroy(NULL);
    tyle_save_destroy(save);
    end_game(&game);
}
END_TEST

static TyleStatus put_part(TyleSave *save, const Game *game, int part)
{
    static const uint8_t data[5000];
    return part == 0   ? tyle_save_put_grid(save, "pack", game->grid)
           : part == 1 ? tyle_save_put_memory(save, "new", game->memory)
           : part == 2 ? tyle_save_put_inventory(save, "map", game->inventory)
                       : tyle_save_put_data(save, "fog", data, part == 3 ? sizeof data : 0);
}

START_TEST(a_put_without_memory_leaves_the_save_and_its_bytes)
{
    Game game = play(20, 10, 5);
    Ledger ledger;
    TyleSave *save = save_game(&game, &(TyleSaveOptions){.allocator = ledger_open(&ledger)});
    TyleSave *twin = save_game(&game, NULL);
    const void *bytes = tyle_save_bytes(save, NULL);
    for (size_t nth = 1;; nth++) {
        ledger_fail_in(&ledger, nth);
        const TyleStatus status = put_part(save, &game, _i);
        if (ledger.requests < ledger.fail_at) {
            break;
        }
        assert_status(status, TYLE_ERROR_MEMORY);
        ck_assert(tyle_save_bytes(save, NULL) == bytes && same_saves(save, twin));
    }
    assert_ok(put_part(twin, &game, _i));
    const size_t requests = ledger.requests;
    ck_assert(same_saves(save, twin) && ledger.requests == requests);
    tyle_save_destroy(save);
    tyle_save_destroy(twin);
    ck_assert_uint_eq(ledger.bytes, 0);
    end_game(&game);
}
END_TEST

START_TEST(opening_without_memory_says_so_and_leaks_nothing)
{
    Game game = play(20, 10, 6);
    TyleSave *save = save_game(&game, NULL);
    for (size_t nth = 1, failed = true; failed; nth++) {
        Ledger ledger;
        const TyleSaveOptions options = {.tileset = tyle_grid_tileset(game.grid),
                                         .allocator = ledger_open(&ledger)};
        ledger_fail_in(&ledger, nth);
        TyleError error;
        TyleSave *opened = reopen(save, &options, &error);
        Game resumed = opened ? resume(opened, &error) : (Game){0};
        failed = ledger.requests >= nth;
        ledger.fail_at = 0;
        assert_status(error.status, failed ? TYLE_ERROR_MEMORY : TYLE_OK);
        ck_assert(failed ? !resumed.inventory : same_games(&game, &resumed));
        tyle_save_destroy(opened);
        end_game(&resumed);
        ck_assert_uint_eq(ledger.bytes, 0);
    }
    tyle_save_destroy(save);
    end_game(&game);
}
END_TEST

typedef struct Onlooker {
    const TyleSave *save;
    const Game *game;
    bool agrees;
} Onlooker;

static void *look_at_save(void *context)
{
    Onlooker *onlooker = context;
    TyleSave *copy = reopen(onlooker->save, NULL, NULL);
    Game resumed = resume(onlooker->save, NULL);
    onlooker->agrees = same_saves(copy, onlooker->save) && same_games(&resumed, onlooker->game);
    tyle_save_destroy(copy);
    end_game(&resumed);
    return NULL;
}

START_TEST(threads_may_share_a_save_straight_after_a_put)
{
    static const uint8_t data[200000];
    Game game = play(30, 20, 7);
    TyleSave *save = save_game(&game, NULL);
    for (size_t round = 0; round < 10; round++) {
        assert_ok(tyle_save_put_data(save, "data", data, sizeof data - round));
        pthread_t threads[4];
        Onlooker onlookers[COUNT_OF(threads)];
        for (size_t i = 0; i < COUNT_OF(threads); i++) {
            onlookers[i] = (Onlooker){save, &game, false};
            ck_assert_int_eq(pthread_create(&threads[i], NULL, look_at_save, &onlookers[i]), 0);
        }
        for (size_t i = 0; i < COUNT_OF(threads); i++) {
            ck_assert(pthread_join(threads[i], NULL) == 0 && onlookers[i].agrees);
        }
    }
    tyle_save_destroy(save);
    end_game(&game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_resumed_game_is_the_same_and_goes_on_the_same);
    tcase_add_test(tests, every_field_keeps_its_largest_value);
    tcase_add_test(tests, the_same_state_gives_the_same_bytes_whatever_its_history);
    tcase_add_test(tests, many_sections_are_found_and_replaced);
    tcase_add_test(tests, data_and_names_may_be_empty_or_come_from_the_save_itself);
    tcase_add_test(tests, a_missing_name_or_another_kind_is_not_found);
    tcase_add_test(tests, newer_tiles_replace_saved_ones_and_cut_damage);
    tcase_add_test(tests, a_memory_needs_a_grid_that_it_fits);
    tcase_add_test(tests, null_and_bad_options_are_refused);
    tcase_add_loop_test(tests, a_put_without_memory_leaves_the_save_and_its_bytes, 0, 5);
    tcase_add_test(tests, opening_without_memory_says_so_and_leaks_nothing);
    tcase_add_test(tests, threads_may_share_a_save_straight_after_a_put);
}
