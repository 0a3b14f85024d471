/* The conventions of base.h for NULL objects and far coordinates, on every call that takes one. */
#include "support/suite.h"

#include <math.h>

#define assert_refused(call) assert_status(call, TYLE_ERROR_ARGUMENT)
#define assert_outside(call) assert_status(call, TYLE_OUTSIDE)
#define assert_not_made(call)                                                                      \
    do {                                                                                           \
        error.status = TYLE_OK;                                                                    \
        ck_assert_ptr_null(call);                                                                  \
        assert_refused(error.status);                                                              \
        ck_assert_str_ne(error.message, "");                                                       \
    } while (0)

enum { SIDE = 8 };
static const TylePoint PIECE[] = {{0, 0}};
static const TyleRect RECT = {0, 0, 2, 2};

static TileGrid *grid;
static TyleCells *cells;
static TylePath *path;
static TyleInventory *inventory;
static TyleMemory *memory;
static TyleRegions *regions;
static TylePathfinder *pathfinder;
static TyleDistances *distances;
static TyleSave *save;
static TyleError error;
static uint64_t first_revision;

static void make_objects(void)
{
    grid = sample_grid(SIDE, SIDE, NULL);
    cells = tyle_cells_create(NULL);
    path = tyle_path_create(NULL);
    inventory = tyle_inventory_create(NULL);
    memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    regions = tyle_regions_create(grid, NULL, NULL);
    pathfinder = tyle_pathfinder_create(grid, NULL, NULL);
    distances = tyle_distances_create(NULL);
    save = tyle_save_create(NULL, NULL);
    first_revision = tyle_grid_revision(grid);
}

static void check_grid_and_destroy_objects(void)
{
    ck_assert_uint_eq(tyle_grid_revision(grid), first_revision);
    tyle_grid_destroy(grid);
    tyle_cells_destroy(cells);
    tyle_path_destroy(path);
    tyle_inventory_destroy(inventory);
    tyle_memory_destroy(memory);
    tyle_regions_destroy(regions);
    tyle_pathfinder_destroy(pathfinder);
    tyle_distances_destroy(distances);
    tyle_save_destroy(save);
}

START_TEST(null_containers_are_refused_or_empty)
{
    uint8_t bytes[4];
    TyleTileInfo info = {0};
    TylePoint at = {-1, -1};
    assert_refused(tyle_cells_add(NULL, 0, 0));
    assert_refused(tyle_cells_add_rect(NULL, &RECT));
    assert_refused(tyle_cells_unite(NULL, cells));
    assert_refused(tyle_cells_unite(cells, NULL));
    assert_refused(tyle_cells_grow(NULL));
    assert_refused(tyle_cells_read(NULL, &RECT, bytes));
    assert_refused(tyle_cells_read(cells, &RECT, NULL));
    assert_refused(tyle_tileset_define(NULL, TILE_ROCK, &info));
    assert_refused(tyle_tileset_get(NULL, TYLE_TILE_WALL, &info));
    assert_refused(tyle_tileset_get(tyle_grid_tileset(grid), TYLE_TILE_WALL, NULL));
    assert_refused(tyle_inventory_set(NULL, TILE_ROCK, 1));
    ck_assert_uint_eq(tyle_inventory_count(NULL, TILE_ROCK), UINT32_MAX);
    ck_assert(!tyle_cells_has(NULL, 0, 0));
    ck_assert(!tyle_cells_next(NULL, &at) && !tyle_cells_nth(NULL, 0, &at));
    ck_assert(tyle_cells_count(NULL) == 0 && tyle_path_length(NULL) == 0);
    ck_assert(tyle_path_cost(NULL) == 0 && tyle_path_points(NULL) == tyle_path_points(path));
    ck_assert(isinf(tyle_distances_at(NULL, 0, 0)));
    ck_assert_int_eq(tyle_distances_step(NULL, 0, 0), TYLE_NO_DIRECTION);

    assert_ok(tyle_cells_add(cells, 1, 1));
    tyle_cells_clear(NULL);
    tyle_cells_remove(NULL, 1, 1);
    tyle_cells_intersect(NULL, cells);
    tyle_cells_subtract(NULL, cells);
    tyle_cells_subtract(cells, NULL);
    ck_assert_uint_eq(tyle_cells_count(cells), 1);
    tyle_cells_intersect(cells, NULL);
    ck_assert_uint_eq(tyle_cells_count(cells), 0);

    tyle_cells_destroy(NULL);
    tyle_path_destroy(NULL);
    tyle_tileset_destroy(NULL);
    tyle_grid_destroy(NULL);
    tyle_inventory_destroy(NULL);
    tyle_memory_destroy(NULL);
    tyle_regions_destroy(NULL);
    tyle_pathfinder_destroy(NULL);
    tyle_flow_destroy(NULL);
    tyle_distances_destroy(NULL);
    tyle_save_destroy(NULL);
}
END_TEST

static void assert_off_the_map(const TileGrid *map, int x, int y)
{
    ck_assert_uint_eq(tyle_grid_get(map, x, y), TYLE_TILE_VOID);
    ck_assert_uint_eq(tyle_grid_beneath(map, x, y), TYLE_TILE_VOID);
    ck_assert_uint_eq(tyle_grid_flags(map, x, y), TYLE_SOLID | TYLE_OPAQUE);
    ck_assert_str_eq(tyle_grid_glyph(map, x, y), " ");
    ck_assert_int_eq(tyle_grid_damage(map, x, y), 0);
    ck_assert_uint_eq(tyle_joins(map, x, y, TYLE_JOIN_EDGES), 0);
    ck_assert(!tyle_can_see(map, x, y, 1, 1, INT_MAX, NULL));
    ck_assert(!tyle_can_see(map, 1, 1, x, y, INT_MAX, NULL));
    ck_assert(!tyle_can_see(map, x, y, x, y, INT_MAX, NULL));
}

START_TEST(a_null_grid_has_no_cells_and_takes_no_edits)
{
    TyleTile tiles[4] = {0};
    TyleActor actor = {1, 1, TYLE_EAST};
    assert_off_the_map(NULL, 0, 0);
    ck_assert(tyle_grid_width(NULL) == 0 && tyle_grid_height(NULL) == 0);
    ck_assert(!tyle_grid_clone(NULL) && !tyle_grid_tileset(NULL));
    ck_assert_uint_eq(tyle_cells_count(tyle_grid_occupied(NULL)), 0);
    ck_assert_uint_eq(tyle_text_format(NULL, NULL, 0), 0);
    assert_refused(tyle_grid_set(NULL, 0, 0, TILE_ROCK));
    assert_refused(tyle_grid_swap(NULL, 0, 0, TILE_ROCK));
    assert_refused(tyle_grid_fill(NULL, &RECT, TILE_ROCK));
    assert_refused(tyle_grid_paint(NULL, cells, TILE_ROCK));
    assert_refused(tyle_grid_paint(grid, NULL, TILE_ROCK));
    assert_refused(tyle_grid_write(NULL, &RECT, tiles));
    assert_refused(tyle_grid_write(grid, &RECT, NULL));
    assert_refused(tyle_grid_occupy(NULL, 0, 0, true));
    assert_refused(tyle_place_at(NULL, 0, 0, TILE_ROCK, NULL));
    assert_refused(tyle_place_piece(NULL, 0, 0, PIECE, 1, TILE_ROCK, NULL));
    assert_refused(tyle_place_piece(grid, 0, 0, NULL, 1, TILE_ROCK, NULL));
    assert_refused(tyle_check_piece(NULL, 0, 0, PIECE, 1, TILE_ROCK, NULL));
    assert_refused(tyle_break_at(NULL, 0, 0, 1, NULL));
    assert_refused(tyle_check_move(NULL, &actor, TYLE_SOUTH, NULL));
    assert_refused(tyle_check_move(grid, NULL, TYLE_SOUTH, NULL));
    assert_refused(tyle_move(NULL, &actor, TYLE_SOUTH, NULL));
    assert_refused(tyle_move(grid, NULL, TYLE_SOUTH, NULL));
    assert_refused(tyle_break(NULL, &actor, NULL));
    assert_refused(tyle_break(grid, NULL, NULL));
    assert_refused(tyle_place(NULL, &actor, TILE_ROCK, NULL));
    assert_refused(tyle_place(grid, NULL, TILE_ROCK, NULL));
    assert_refused(tyle_generate(NULL, TYLE_TILE_FLOOR, TILE_ROCK, &(TyleRandom){1}, NULL));
    assert_refused(tyle_generate(grid, TYLE_TILE_FLOOR, TILE_ROCK, NULL, NULL));
    ck_assert_uint_eq(tyle_random_below(NULL, 10), 0);
    ck_assert_int_eq(actor.facing, TYLE_EAST);
}
END_TEST

/* Each query is made first without the object that it asks, then with nowhere to answer. */
START_TEST(queries_need_their_object_and_their_out)
{
    const bool asks = _i == 1;
    const TileGrid *map = asks ? grid : NULL;
    TyleRegions *areas = asks ? regions : NULL;
    TylePathfinder *finder = asks ? pathfinder : NULL;
    TyleCells *out = asks ? NULL : cells;
    TylePath *steps = asks ? NULL : path;
    TyleTile tiles[4];
    uint8_t joins[4];
    TyleRegion region;
    bool enclosed;
    assert_refused(tyle_grid_read(map, &RECT, asks ? NULL : tiles));
    assert_refused(tyle_joins_read(map, &RECT, 0, asks ? NULL : joins));
    assert_refused(tyle_grid_find_tile(map, TILE_ROCK, out));
    assert_refused(tyle_grid_find_flags(map, TYLE_SOLID, out));
    assert_refused(tyle_grid_changes(map, 0, out));
    assert_refused(tyle_see(map, 1, 1, 5, NULL, out));
    assert_refused(tyle_trace_line(map, 1, 1, 2, 2, 0, steps));
    assert_refused(tyle_trace_bolt(map, 1, 1, 2, 2, 9, NULL, steps));
    assert_refused(tyle_cast_lights(map, NULL, NULL, 0, NULL, NULL, out));
    assert_refused(tyle_slide(map, asks ? NULL : &(TyleRect){0, 0, 1, 1}, 1, 1, NULL, NULL));
    assert_refused(tyle_cast_ray(map, asks ? NULL : &(TylePoint){0, 0}, 1, 1, NULL, NULL));
    assert_refused(tyle_flood(map, 1, 1, NULL, out));
    assert_refused(tyle_is_enclosed(map, 1, 1, NULL, asks ? NULL : &enclosed));
    assert_refused(tyle_find_leak(map, 1, 1, NULL, steps));
    assert_refused(tyle_plan_walls(map, cells, NULL, out));
    assert_refused(tyle_regions_at(areas, 1, 1, asks ? NULL : &region));
    assert_refused(tyle_regions_preview(areas, 0, 0, PIECE, 1, 1, 1, asks ? NULL : &region));
    assert_refused(tyle_regions_enclosed_cells(areas, out));
    assert_refused(tyle_find_path(finder, 1, 1, 2, 2, NULL, steps));
    assert_refused(tyle_find_path_to_any(finder, 1, 1, cells, NULL, steps));
    assert_refused(tyle_distances_reached(asks ? distances : NULL, out));
    assert_refused(tyle_check_path(finder, 1, 1, asks ? NULL : PIECE, 1, NULL));
    assert_refused(tyle_straighten_path(finder, 1, 1, NULL, steps));
    assert_refused(tyle_find_distances(finder, cells, 9, NULL, asks ? NULL : distances));
}
END_TEST

START_TEST(queries_need_their_sets_and_pieces)
{
    TyleRegion region;
    assert_refused(tyle_plan_walls(grid, NULL, NULL, cells));
    assert_refused(tyle_regions_preview(regions, 0, 0, NULL, 1, 1, 1, &region));
    assert_refused(tyle_check_routes(NULL, 0, 0, PIECE, 1, cells, cells));
    assert_refused(tyle_check_routes(pathfinder, 0, 0, NULL, 1, cells, cells));
    assert_refused(tyle_check_routes(pathfinder, 0, 0, PIECE, 1, NULL, cells));
    assert_refused(tyle_check_routes(pathfinder, 0, 0, PIECE, 1, cells, NULL));
    assert_refused(tyle_find_distances(pathfinder, NULL, 9, NULL, distances));
    assert_not_made(tyle_regions_create(NULL, NULL, &error));
    assert_not_made(tyle_pathfinder_create(NULL, NULL, &error));
    assert_not_made(tyle_flow_create(NULL, NULL, &error));
    assert_refused(tyle_flow_update(NULL, cells, 9, NULL));
    ck_assert_ptr_null(tyle_flow_distances(NULL));
}
END_TEST

START_TEST(a_null_memory_knows_nothing)
{
    assert_not_made(tyle_memory_create(NULL, TYLE_TILE_VOID, &error));
    assert_refused(tyle_memory_update(NULL, cells));
    assert_refused(tyle_memory_update(memory, NULL));
    assert_refused(tyle_memory_reveal(NULL, cells));
    assert_refused(tyle_memory_reveal(memory, NULL));
    assert_refused(tyle_memory_forget(NULL, cells));
    assert_refused(tyle_memory_share(NULL, memory, cells));
    assert_refused(tyle_memory_share(memory, NULL, cells));
    assert_refused(tyle_memory_copy(NULL, memory));
    assert_refused(tyle_memory_copy(memory, NULL));
    ck_assert_int_eq(tyle_memory_state(NULL, 0, 0), TYLE_UNSEEN);
    ck_assert_uint_eq(tyle_cells_count(tyle_memory_visible(NULL)), 0);
    ck_assert_uint_eq(tyle_cells_count(tyle_memory_revealed(NULL)), 0);
    ck_assert_ptr_null(tyle_memory_grid(NULL));
}
END_TEST

START_TEST(readers_need_their_input)
{
    const uint8_t pixel = 0;
    TyleRect extent;
    assert_not_made(tyle_text_parse(NULL, 1, NULL, &error));
    assert_not_made(tyle_text_load(NULL, NULL, &error));
    assert_not_made(tyle_save_parse(NULL, 1, NULL, &error));
    assert_not_made(tyle_save_load(NULL, NULL, &error));
    assert_refused(tyle_mask_from_pixels(NULL, 1, 1, 1, 1, cells));
    assert_refused(tyle_mask_from_pixels(&pixel, 1, 1, 1, 1, NULL));
    assert_refused(tyle_mask_parse(NULL, 1, cells, &extent, NULL));
    assert_refused(tyle_mask_parse("P1 1 1 1", 8, NULL, &extent, NULL));
    assert_refused(tyle_mask_load(NULL, cells, &extent, NULL));
}
END_TEST

/* First without the save, then without the name. */
START_TEST(sections_need_a_save_and_a_name)
{
    TyleSave *into = _i == 0 ? NULL : save;
    const char *name = _i == 0 ? "name" : NULL;
    size_t size = 1;
    assert_refused(tyle_save_store(into, name, NULL));
    assert_refused(tyle_save_put_grid(into, name, grid));
    assert_refused(tyle_save_put_memory(into, name, memory));
    assert_refused(tyle_save_put_inventory(into, name, inventory));
    assert_refused(tyle_save_put_data(into, name, "x", 1));
    assert_not_made(tyle_save_get_grid(into, name, &error));
    assert_not_made(tyle_save_get_memory(into, name, grid, &error));
    assert_not_made(tyle_save_get_inventory(into, name, &error));
    ck_assert(!tyle_save_get_data(into, name, &size) && size == 0);
}
END_TEST

START_TEST(a_null_object_cannot_be_saved)
{
    size_t size = 1;
    ck_assert(!tyle_save_bytes(NULL, &size) && size == 0);
    assert_refused(tyle_save_put_grid(save, "name", NULL));
    assert_refused(tyle_save_put_memory(save, "name", NULL));
    assert_refused(tyle_save_put_inventory(save, "name", NULL));
    assert_refused(tyle_save_put_data(save, "name", NULL, 1));
    assert_ok(tyle_save_put_memory(save, "name", memory));
    assert_not_made(tyle_save_get_memory(save, "name", NULL, &error));
}
END_TEST

static void edit_far_away(int x, int y)
{
    const TyleTile walls[4] = {TILE_ROCK, TILE_ROCK, TILE_ROCK, TILE_ROCK};
    const TylePoint doubled[] = {{x, y}}; /* INT_MIN + INT_MIN must not wrap to 0 */
    assert_outside(tyle_cells_add(cells, x, y));
    assert_ok(tyle_cells_add_rect(cells, &(TyleRect){x, y, 2, 2}));
    tyle_cells_remove(cells, x, y);
    ck_assert(!tyle_cells_has(cells, x, y) && tyle_cells_count(cells) == 0);
    assert_outside(tyle_grid_set(grid, x, y, TILE_ROCK));
    assert_outside(tyle_grid_swap(grid, x, y, TILE_ROCK));
    assert_outside(tyle_grid_occupy(grid, x, y, true));
    assert_ok(tyle_grid_fill(grid, &(TyleRect){x, y, 2, 2}, TILE_ROCK));
    assert_ok(tyle_grid_write(grid, &(TyleRect){x, y, 2, 2}, walls));
    assert_outside(tyle_place_at(grid, x, y, TILE_ROCK, NULL));
    assert_outside(tyle_place_piece(grid, x, y, doubled, 1, TILE_ROCK, NULL));
    assert_outside(tyle_check_piece(grid, x, y, doubled, 1, TILE_ROCK, NULL));
    assert_outside(tyle_break_at(grid, x, y, INT_MAX, NULL));
    for (TyleDirection facing = TYLE_NORTH; facing <= TYLE_NORTH_WEST; facing++) {
        TyleActor actor = {x, y, facing};
        assert_outside(tyle_break(grid, &actor, NULL));
        assert_outside(tyle_place(grid, &actor, TILE_ROCK, NULL));
        assert_outside(tyle_move(grid, &actor, facing, &(TyleMover){.moves = TYLE_8_WAY}));
        ck_assert(actor.x == x && actor.y == y);
    }
}

static void read_far_away(int x, int y)
{
    const TyleRect rect = {x, y, 2, 2};
    TyleTile tiles[4] = {0};
    uint8_t members[4] = {1, 1, 1, 1};
    uint8_t joins[4] = {1, 1, 1, 1};
    assert_off_the_map(grid, x, y);
    assert_ok(tyle_grid_read(grid, &rect, tiles));
    assert_ok(tyle_cells_read(cells, &rect, members));
    assert_ok(tyle_joins_read(grid, &rect, TYLE_JOIN_EDGES, joins));
    for (size_t i = 0; i < 4; i++) {
        ck_assert(tiles[i] == TYLE_TILE_VOID && members[i] == 0 && joins[i] == 0);
    }
    ck_assert_int_eq(tyle_memory_state(memory, x, y), TYLE_UNSEEN);
}

static void ask_far_away(int x, int y)
{
    const TylePoint doubled[] = {{x, y}};
    const TylePathOptions nearest = {.flags = TYLE_PATH_NEAREST | TYLE_PATH_ADJACENT};
    TyleRegion region;
    bool enclosed = true;
    assert_outside(tyle_see(grid, x, y, INT_MAX, NULL, cells));
    assert_outside(tyle_trace_line(grid, x, y, 1, 1, 0, path));
    assert_outside(tyle_trace_line(grid, 1, 1, x, y, 0, path));
    assert_outside(tyle_trace_bolt(grid, x, y, 1, 1, INT_MAX, NULL, path));
    assert_ok(tyle_trace_bolt(grid, 1, 1, x, y, INT_MAX, NULL, path));
    const TyleLight sun = {x, y, TYLE_MAX_SIDE, .color = 0xFFFFFF};
    assert_ok(tyle_cast_lights(grid, NULL, &sun, 1, NULL, NULL, cells));
    ck_assert_uint_eq(tyle_cells_count(cells), 0);
    const TyleMotionOptions by_cells = {.cell_size = 1};
    assert_outside(tyle_slide(grid, &(TyleRect){x, y, 1, 1}, x, y, &by_cells, NULL));
    assert_outside(tyle_cast_ray(grid, &(TylePoint){x, y}, x, y, &by_cells, NULL));
    assert_status(tyle_cast_ray(grid, &(TylePoint){0, 0}, x, y, &by_cells, NULL), TYLE_BLOCKED);
    assert_outside(tyle_flood(grid, x, y, NULL, cells));
    assert_outside(tyle_is_enclosed(grid, x, y, NULL, &enclosed));
    ck_assert(!enclosed);
    assert_outside(tyle_find_leak(grid, x, y, NULL, path));
    assert_outside(tyle_regions_at(regions, x, y, &region));
    assert_outside(tyle_regions_preview(regions, 1, 1, PIECE, 1, x, y, &region));
    assert_ok(tyle_regions_preview(regions, x, y, doubled, 1, 1, 1, &region));
    ck_assert_uint_eq(region.area, (uintmax_t)SIDE * SIDE);
    assert_outside(tyle_find_path(pathfinder, x, y, 1, 1, NULL, path));
    assert_outside(tyle_find_path(pathfinder, 1, 1, x, y, &nearest, path));
    assert_outside(tyle_find_path_to_any(pathfinder, x, y, cells, NULL, path));
    assert_outside(tyle_check_path(pathfinder, x, y, PIECE, 1, NULL));
    assert_status(tyle_check_path(pathfinder, 1, 1, doubled, 1, NULL), TYLE_BLOCKED);
    assert_outside(tyle_straighten_path(pathfinder, x, y, NULL, path));

    assert_ok(tyle_cells_add_rect(cells, &(TyleRect){0, 0, SIDE, SIDE}));
    assert_ok(tyle_check_routes(pathfinder, x, y, doubled, 1, cells, cells));
    assert_ok(tyle_find_distances(pathfinder, cells, INFINITY, NULL, distances));
    ck_assert(isinf(tyle_distances_at(distances, x, y)));
    ck_assert_int_eq(tyle_distances_step(distances, x, y), TYLE_NO_DIRECTION);
    tyle_cells_clear(cells);
}

START_TEST(any_int_is_a_safe_coordinate)
{
    /* 65536 and its negative are 0 in sixteen bits. */
    const int values[] = {1, INT_MIN, INT_MIN + 1, -65536, -3, TYLE_MAX_SIDE, 65536, INT_MAX};
    for (size_t i = 1; i < COUNT_OF(values) * COUNT_OF(values); i++) {
        const int x = values[i % COUNT_OF(values)];
        const int y = values[i / COUNT_OF(values)];
        edit_far_away(x, y);
        read_far_away(x, y);
        ask_far_away(x, y);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_objects, check_grid_and_destroy_objects);
    tcase_add_test(tests, null_containers_are_refused_or_empty);
    tcase_add_test(tests, a_null_grid_has_no_cells_and_takes_no_edits);
    tcase_add_loop_test(tests, queries_need_their_object_and_their_out, 0, 2);
    tcase_add_test(tests, queries_need_their_sets_and_pieces);
    tcase_add_test(tests, a_null_memory_knows_nothing);
    tcase_add_test(tests, readers_need_their_input);
    tcase_add_loop_test(tests, sections_need_a_save_and_a_name, 0, 2);
    tcase_add_test(tests, a_null_object_cannot_be_saved);
    tcase_add_test(tests, any_int_is_a_safe_coordinate);
}
