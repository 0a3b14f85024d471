/* The recipes of docs/building.md. */
#include "oracle/patch.h"
#include "oracle/save.h"
#include "support/suite.h"

#include "recipes/define_building_tiles.h"
#include "recipes/mend.h"
#include "recipes/paste_vault.h"
#include "recipes/toggle_door.h"
#include "recipes/toughen_walls.h"
#include "recipes/undo_or_redo.h"
#include "recipes/unpack_changes.h"

START_TEST(ores_bridges_and_mending_work_as_told)
{
    TyleTileset *tiles = tyle_tileset_create(NULL);
    ck_assert(define_building_tiles(tiles));
    TileGrid *grid = tyle_text_parse("$~.", 3, &(TyleTextOptions){.tileset = tiles}, NULL);
    TyleInventory *bag = tyle_inventory_create(NULL);
    assert_ok(tyle_break_at(grid, 0, 0, 5, bag));
    assert_status(tyle_place_at(grid, 1, 0, TYLE_TILE_WALL, NULL), TYLE_UNBUILDABLE);
    assert_status(tyle_place_at(grid, 0, 0, BRIDGE, NULL), TYLE_UNBUILDABLE);
    assert_ok(tyle_place_at(grid, 1, 0, BRIDGE, NULL));
    assert_ok(tyle_break_at(grid, 1, 0, 1, bag));
    assert_ok(tyle_grid_set(grid, 2, 0, GOLD_VEIN));
    assert_status(tyle_break_at(grid, 2, 0, 3, bag), TYLE_DAMAGED);
    assert_tiles(grid, ".~$");

    assert_ok(mend(grid, 0, 0, bag, BRIDGE));
    assert_ok(mend(grid, 2, 0, bag, BRIDGE));
    assert_status(mend(grid, 2, 0, bag, BRIDGE), TYLE_OUT_OF_STOCK);
    ck_assert_int_eq(tyle_grid_damage(grid, 2, 0), 1);
    ck_assert(tyle_inventory_count(bag, GOLD) == 3 && tyle_inventory_count(bag, GOLD_VEIN) == 0);
    tyle_inventory_destroy(bag);
    tyle_grid_destroy(grid);
    tyle_tileset_destroy(tiles);
}
END_TEST

START_TEST(a_drawn_bridge_leaves_water_and_a_toughened_wall_is_still_a_wall)
{
    TyleTileset *tiles = tyle_tileset_create(NULL);
    ck_assert(define_building_tiles(tiles));
    assert_ok(toughen_walls(tiles));
    TileGrid *grid = tyle_text_parse("~=#", 3, &(TyleTextOptions){.tileset = tiles}, NULL);
    assert_ok(tyle_break_at(grid, 1, 0, 1, NULL));
    assert_status(tyle_break_at(grid, 2, 0, 2, NULL), TYLE_DAMAGED);
    assert_ok(tyle_break_at(grid, 2, 0, 1, NULL));
    assert_tiles(grid, "~~.");
    tyle_grid_destroy(grid);
    tyle_tileset_destroy(tiles);
}
END_TEST

static TileGrid *hall_with_a_door(void)
{
    TyleTileset *tiles = tyle_tileset_create(NULL);
    ck_assert(define_doors(tiles));
    TileGrid *grid = tyle_grid_create(3, 2, &(TyleGridOptions){.tileset = tiles}, NULL);
    assert_ok(tyle_place_at(grid, 2, 1, SHUT_DOOR, NULL));
    tyle_tileset_destroy(tiles);
    return grid;
}

START_TEST(a_door_that_is_opened_and_shut_does_not_heal)
{
    TileGrid *grid = hall_with_a_door();
    TyleInventory *bag = tyle_inventory_create(NULL);
    for (int damage = 1; damage < 4; damage++) {
        assert_status(tyle_break_at(grid, 2, 1, 1, bag), TYLE_DAMAGED);
        const uint64_t shut = tyle_grid_hash(grid);
        ck_assert(toggle_door(grid, 2, 1) && tyle_grid_get(grid, 2, 1) == OPEN_DOOR);
        ck_assert(toggle_door(grid, 2, 1) && tyle_grid_hash(grid) == shut);
        ck_assert_int_eq(tyle_grid_damage(grid, 2, 1), damage);
    }
    ck_assert(toggle_door(grid, 2, 1));
    assert_ok(tyle_break_at(grid, 2, 1, 1, bag));
    ck_assert(tyle_inventory_count(bag, SHUT_DOOR) == 1 && !tyle_inventory_count(bag, OPEN_DOOR));
    ck_assert(!toggle_door(grid, 2, 1) && !toggle_door(grid, -1, 0));
    tyle_inventory_destroy(bag);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_door_cannot_be_shut_on_any_part_of_a_body)
{
    TileGrid *grid = hall_with_a_door();
    const TyleMover giant = {.footprint = 2};
    TyleActor actor = {0, 0, TYLE_EAST};
    assert_ok(tyle_actor_enter(grid, &actor, &giant));
    assert_status(tyle_move(grid, &actor, TYLE_EAST, &giant), TYLE_BLOCKED);
    ck_assert(toggle_door(grid, 2, 1));
    assert_ok(tyle_move(grid, &actor, TYLE_EAST, &giant));
    ck_assert(!toggle_door(grid, 2, 1) && tyle_grid_get(grid, 2, 1) == OPEN_DOOR);
    assert_ok(tyle_move(grid, &actor, TYLE_WEST, &giant));
    ck_assert(toggle_door(grid, 2, 1) && tyle_grid_get(grid, 2, 1) == SHUT_DOOR);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(the_undo_stack_goes_back_and_forth_as_far_as_it_holds)
{
    enum { ACTIONS = MOST_STEPS + 30 };
    TyleRandom random = {1};
    TileGrid *grid = sample_grid(9, 9, NULL);
    History history = {.before = tyle_grid_clone(grid), .changed = tyle_cells_create(NULL)};
    uint64_t hashes[ACTIONS + 1] = {tyle_grid_hash(grid)};
    for (int done = 0; done < ACTIONS;) {
        build_at_random(grid, &random, 2);
        assert_ok(record_step(&history, grid));
        if (tyle_grid_hash(grid) != hashes[done]) {
            hashes[++done] = tyle_grid_hash(grid);
        }
    }
    int at = ACTIONS;
    while (undo_or_redo(&history, grid, true)) {
        ck_assert_uint_eq(tyle_grid_hash(grid), hashes[--at]);
    }
    ck_assert_int_eq(at, ACTIONS - MOST_STEPS);
    while (undo_or_redo(&history, grid, false)) {
        ck_assert_uint_eq(tyle_grid_hash(grid), hashes[++at]);
    }
    ck_assert_int_eq(at, ACTIONS);

    ck_assert(undo_or_redo(&history, grid, true) && undo_or_redo(&history, grid, true));
    assert_ok(tyle_grid_fill(grid, NULL, TILE_WATER));
    assert_ok(record_step(&history, grid));
    ck_assert(!undo_or_redo(&history, grid, false) && undo_or_redo(&history, grid, true));
    ck_assert_uint_eq(tyle_grid_hash(grid), hashes[ACTIONS - 2]);
    for (int i = 0; i < MOST_STEPS; i++) {
        tyle_patch_destroy(history.steps[i]);
    }
    tyle_cells_destroy(history.changed);
    tyle_grid_destroy(history.before);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_turned_vault_takes_its_spawn_points_along)
{
    TileGrid *vault = draw(" ## ",
                           "+.,#");
    TileGrid *level = draw("~~~~",
                           "~~~~",
                           "~~~~",
                           "~~~~");
    TylePoint guard = {2, 1};
    assert_ok(paste_vault(level, vault, (TylePoint){1, 0}, 1, &guard, 1));
    assert_tiles(level, "~+~~",
                        "~.#~",
                        "~,#~",
                        "~#~~");
    ck_assert(guard.x == 1 && guard.y == 2);
    tyle_grid_destroy(vault);
    tyle_grid_destroy(level);
}
END_TEST

START_TEST(a_guest_joins_keeps_in_step_and_notices_a_lost_packet)
{
    TyleRandom random = {2};
    TileGrid *host = sample_grid(30, 20, NULL);
    TileGrid *guest = sample_grid(30, 20, NULL);
    Link sender = {tyle_cells_create(NULL), tyle_patch_create(NULL), 0};
    Link receiver = {NULL, tyle_patch_create(NULL), 0};
    build_at_random(host, &random, 500);
    for (int frame = 0; frame < 100; frame++) {
        build_at_random(host, &random, frame == 50 ? 100 : 3);
        size_t size = 0;
        uint8_t *bytes = pack_changes(&sender, host, &size);
        if (frame != 50) {
            const bool in_step =
                unpack_changes(&receiver, guest, bytes, size, tyle_grid_hash(host));
            ck_assert(in_step == (frame != 51) && in_step == same_grids(host, guest));
            sender.since = in_step ? sender.since : 0;
        }
        free(bytes);
    }
    tyle_cells_destroy(sender.changed);
    tyle_patch_destroy(sender.patch);
    tyle_patch_destroy(receiver.patch);
    tyle_grid_destroy(host);
    tyle_grid_destroy(guest);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, ores_bridges_and_mending_work_as_told);
    tcase_add_test(tests, a_drawn_bridge_leaves_water_and_a_toughened_wall_is_still_a_wall);
    tcase_add_test(tests, a_door_that_is_opened_and_shut_does_not_heal);
    tcase_add_test(tests, a_door_cannot_be_shut_on_any_part_of_a_body);
    tcase_add_test(tests, the_undo_stack_goes_back_and_forth_as_far_as_it_holds);
    tcase_add_test(tests, a_turned_vault_takes_its_spawn_points_along);
    tcase_add_test(tests, a_guest_joins_keeps_in_step_and_notices_a_lost_packet);
}
