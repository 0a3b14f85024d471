/* The recipes of docs/cookbook.md. */
#include "support/suite.h"

#include "recipes/build_blueprint.h"
#include "recipes/copy_world.h"
#include "recipes/define_wetland.h"
#include "recipes/explore.h"
#include "recipes/move_pack.h"
#include "recipes/update_minimap.h"

static void look_round(const TileGrid *grid, TyleMemory *memory, const TyleActor *hero, int radius)
{
    TyleCells *view = tyle_cells_create(NULL);
    assert_ok(tyle_see(grid, hero->x, hero->y, radius, NULL, view));
    assert_ok(tyle_memory_update(memory, view));
    tyle_cells_destroy(view);
}

START_TEST(auto_explore_sees_all_that_can_be_reached_and_then_stops)
{
    const TyleMover mover = {.moves = _i};
    TileGrid *grid = tyle_grid_create(40, 25, NULL, NULL);
    const TyleGenerateOptions caves = {.layout = TYLE_CAVES};
    assert_ok(tyle_generate(grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &(TyleRandom){7}, &caves));
    TyleCells *floor = tyle_cells_create(NULL);
    TylePoint start;
    assert_ok(tyle_grid_find_tile(grid, TYLE_TILE_FLOOR, floor));
    ck_assert(tyle_cells_nth(floor, 0, &start));

    TyleActor hero = {start.x, start.y, TYLE_EAST};
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_FLOOR, NULL);
    TylePathfinder *pathfinder = tyle_pathfinder_create(tyle_memory_grid(memory), &mover, NULL);
    TyleCells *unseen = tyle_cells_create(NULL);
    TylePath *path = tyle_path_create(NULL);
    for (int steps = 0;; steps++) {
        look_round(grid, memory, &hero, 4);
        const TyleDirection step = explore(memory, pathfinder, &hero, unseen, path);
        if (step == TYLE_NO_DIRECTION) {
            break;
        }
        expect(tyle_move(grid, &hero, step, &mover) == TYLE_OK, "step %d is refused", steps);
        expect(steps < 40 * 25, "it does not end");
    }
    tyle_cells_subtract(floor, tyle_memory_revealed(memory));
    ck_assert_uint_eq(tyle_cells_count(floor), 0);

    tyle_path_destroy(path);
    tyle_cells_destroy(unseen);
    tyle_cells_destroy(floor);
    tyle_pathfinder_destroy(pathfinder);
    tyle_memory_destroy(memory);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(the_second_wolf_goes_round_the_other_way)
{
    TileGrid *grid = draw("..B.A..H.",
                          ".#######.",
                          ".........");
    TyleActor wolves[] = {{4, 0, TYLE_EAST}, {2, 0, TYLE_EAST}};
    assert_ok(tyle_actor_enter(grid, &(TyleActor){7, 0, TYLE_WEST}, NULL));
    assert_ok(tyle_actor_enter(grid, &wolves[0], NULL));
    assert_ok(tyle_actor_enter(grid, &wolves[1], NULL));
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, NULL, NULL);
    TyleDistances *field = tyle_distances_create(NULL);
    TyleCells *prey = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add(prey, 7, 0));
    for (int turn = 0; turn < 20; turn++) {
        assert_ok(move_pack(grid, pathfinder, NULL, prey, wolves, COUNT_OF(wolves), field));
    }
    assert_cells(tyle_grid_occupied(grid), "......xxx");

    tyle_cells_destroy(prey);
    tyle_distances_destroy(field);
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(grid);
}
END_TEST

/* Along the top row of a map. */
static double cost_between(const TileGrid *grid, const TyleMover *mover, int x, int to_x)
{
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, mover, NULL);
    TylePath *path = tyle_path_create(NULL);
    const TyleStatus status = tyle_find_path(pathfinder, x, 0, to_x, 0, NULL, path);
    const double cost = status == TYLE_OK ? tyle_path_cost(path) : -1;
    tyle_path_destroy(path);
    tyle_pathfinder_destroy(pathfinder);
    return cost;
}

START_TEST(fish_frogs_and_birds_each_keep_to_their_own_ground)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    ck_assert(define_wetland(tileset));
    const char map[] = ".~~~\".#.";
    TileGrid *grid =
        tyle_text_parse(map, strlen(map), &(TyleTextOptions){.tileset = tileset}, NULL);
    ck_assert_double_eq(cost_between(grid, NULL, 0, 5), -1);
    ck_assert_double_eq(cost_between(grid, &FISH, 1, 3), 2);
    ck_assert_double_eq(cost_between(grid, &FISH, 1, 4), -1);
    ck_assert_double_eq(cost_between(grid, &FROG, 0, 5), 9);
    ck_assert_double_eq(cost_between(grid, &BIRD, 0, 5), 5);
    ck_assert_double_eq(cost_between(grid, &BIRD, 0, 7), -1);
    tyle_grid_destroy(grid);
    tyle_tileset_destroy(tileset);
}
END_TEST

START_TEST(a_blueprint_waits_for_stock_and_for_room)
{
    TileGrid *design = draw("#..",
                            "##.");
    TylePatch *blueprint = tyle_patch_create(NULL);
    assert_ok(tyle_patch_capture(design, NULL, blueprint));
    TileGrid *grid = draw("....",
                          "....",
                          "....");
    const TylePlacement turned = {.from = {0, 0, 3, 2}, .to = {1, 0}, .turns = 1};
    TyleInventory *bag = tyle_inventory_create(NULL);
    TyleCells *cells = tyle_cells_create(NULL);
    size_t left;

    assert_ok(tyle_inventory_set(bag, TYLE_TILE_WALL, 1));
    assert_ok(tyle_grid_occupy(grid, 2, 0, true));
    assert_ok(build_blueprint(grid, blueprint, &turned, bag, cells, &left));
    ck_assert_uint_eq(left, 2);
    assert_tiles(grid, ".#..",
                       "....",
                       "....");

    assert_ok(tyle_inventory_set(bag, TYLE_TILE_WALL, 5));
    assert_ok(tyle_grid_occupy(grid, 2, 0, false));
    assert_ok(build_blueprint(grid, blueprint, &turned, bag, cells, &left));
    ck_assert_uint_eq(left, 0);
    ck_assert_uint_eq(tyle_inventory_count(bag, TYLE_TILE_WALL), 3);
    assert_tiles(grid, ".##.",
                       ".#..",
                       "....");

    tyle_cells_destroy(cells);
    tyle_inventory_destroy(bag);
    tyle_patch_destroy(blueprint);
    tyle_grid_destroy(grid);
    tyle_grid_destroy(design);
}
END_TEST

START_TEST(a_minimap_shows_what_is_learnt_and_forgotten)
{
    TileGrid *grid = draw("..#..");
    TyleMemory *memory = tyle_memory_create(grid, _i ? TYLE_TILE_FLOOR : TYLE_TILE_VOID, NULL);
    uint32_t pixels[5] = {9, 9, 9, 9, 9};
    const uint32_t colors[] = {[TYLE_TILE_FLOOR] = 1, [TYLE_TILE_WALL] = 2};
    Minimap minimap = {pixels, colors, tyle_cells_create(NULL), 0};

    look_round(grid, memory, &(TyleActor){0, 0, TYLE_EAST}, 9);
    assert_ok(update_minimap(&minimap, memory));
    ck_assert(memcmp(pixels, (uint32_t[]){1, 1, 2, 0, 0}, sizeof pixels) == 0);

    look_round(grid, memory, &(TyleActor){4, 0, TYLE_WEST}, 9);
    assert_ok(tyle_memory_forget(memory, NULL));
    assert_ok(update_minimap(&minimap, memory));
    ck_assert(memcmp(pixels, ((uint32_t[]){0, 0, 2, 1, 1}), sizeof pixels) == 0);
    assert_cells(minimap.changed, "xx.xx");

    tyle_cells_destroy(minimap.changed);
    tyle_memory_destroy(memory);
    tyle_grid_destroy(grid);
}
END_TEST

static void destroy_world(World *world)
{
    tyle_inventory_destroy(world->bag);
    tyle_memory_destroy(world->memory);
    tyle_grid_destroy(world->grid);
}

START_TEST(rewinding_takes_back_the_map_the_stock_and_what_was_seen)
{
    TileGrid *grid = draw(".#..");
    World game = {grid, tyle_memory_create(grid, TYLE_TILE_VOID, NULL), tyle_inventory_create(NULL),
                  (TyleActor){0, 0, TYLE_EAST}};
    World kept = {.grid = tyle_grid_clone(grid),
                  .memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL),
                  .bag = tyle_inventory_create(NULL)};
    assert_ok(tyle_actor_enter(grid, &game.hero, NULL));
    look_round(grid, game.memory, &game.hero, 9);
    assert_ok(copy_world(&kept, &game));

    assert_ok(tyle_break(grid, &game.hero, game.bag));
    assert_ok(tyle_inventory_set(game.bag, 60000, 3));
    assert_ok(tyle_move(grid, &game.hero, TYLE_EAST, NULL));
    look_round(grid, game.memory, &game.hero, 9);
    assert_cells(tyle_memory_revealed(game.memory), "xxxx");

    assert_ok(copy_world(&game, &kept));
    assert_tiles(grid, ".#..");
    assert_cells(tyle_grid_occupied(grid), "x");
    assert_cells(tyle_memory_revealed(game.memory), "xx");
    ck_assert_uint_eq(tyle_inventory_count(game.bag, TYLE_TILE_WALL), 0);
    ck_assert_uint_eq(tyle_inventory_count(game.bag, 60000), 0);
    ck_assert_int_eq(game.hero.x, 0);
    destroy_world(&kept);
    destroy_world(&game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, auto_explore_sees_all_that_can_be_reached_and_then_stops, TYLE_4_WAY,
                        TYLE_8_WAY_SQUEEZE + 1);
    tcase_add_test(tests, the_second_wolf_goes_round_the_other_way);
    tcase_add_test(tests, fish_frogs_and_birds_each_keep_to_their_own_ground);
    tcase_add_test(tests, a_blueprint_waits_for_stock_and_for_room);
    tcase_add_loop_test(tests, a_minimap_shows_what_is_learnt_and_forgotten, 0, 2);
    tcase_add_test(tests, rewinding_takes_back_the_map_the_stock_and_what_was_seen);
}
