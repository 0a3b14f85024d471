/* Rooms: ids that last, and what each update did. */
#include "../lib/enclosure/rooms.h"
#include "support/suite.h"

#include <string.h>

static TileGrid *grid;
static TyleRooms *rooms;

static void open_rooms(TileGrid *drawn)
{
    grid = drawn;
    rooms = tyle_rooms_create(grid, NULL, NULL);
    ck_assert_ptr_nonnull(rooms);
}

/* The grid goes first, since rooms may be destroyed after it. */
static void close_rooms(void)
{
    tyle_grid_destroy(grid);
    tyle_rooms_destroy(rooms);
}

static void set_and_update(int x, int y, TyleTile tile)
{
    assert_ok(tyle_grid_set(grid, x, y, tile));
    assert_ok(tyle_rooms_update(rooms));
}

/* Asserts the ids along a row, as digits, with '#' for no room. */
#define assert_ids(y, expected) ck_assert_str_eq(ids_along(y), expected)
static const char *ids_along(int y)
{
    static char row[40];
    memset(row, 0, sizeof row);
    for (int x = 0; x < tyle_grid_width(grid); x++) {
        const TyleRoom *room = tyle_rooms_at(rooms, x, y);
        row[x] = "#123456789"[room ? room->id : 0];
    }
    return row;
}

#define assert_changes(...)                                                                        \
    assert_changes_equal((TyleRoomChange[]){__VA_ARGS__}, sizeof(TyleRoomChange[]){__VA_ARGS__})

static void assert_changes_equal(const TyleRoomChange *expected, size_t size)
{
    size_t count;
    const TyleRoomChange *changes = tyle_rooms_changes(rooms, &count);
    ck_assert_uint_eq(count * sizeof *changes, size);
    ck_assert_int_eq(memcmp(changes, expected, size), 0);
}

static size_t count_changes(void)
{
    size_t count;
    tyle_rooms_changes(rooms, &count);
    return count;
}

START_TEST(a_room_keeps_its_id_when_a_wall_goes_and_comes_back)
{
    open_rooms(draw("########",
                    "#..#.#.#",
                    "########"));
    assert_ids(1, "#11#2#3#");
    ck_assert_uint_eq(count_changes(), 0);

    set_and_update(3, 1, TYLE_TILE_FLOOR);
    assert_ids(1, "#1111#3#");
    assert_changes({0, 1, 1}, {1, 1, 2}, {2, 1, 1});

    set_and_update(3, 1, TYLE_TILE_WALL);
    assert_ids(1, "#11#4#3#");
    assert_changes({1, 0, 1}, {1, 1, 2}, {1, 4, 1});

    assert_ok(tyle_rooms_update(rooms));
    ck_assert_uint_eq(count_changes(), 0);
}
END_TEST

START_TEST(the_larger_part_keeps_the_id_wherever_it_lies)
{
    open_rooms(draw("......"));
    set_and_update(1, 0, TYLE_TILE_WALL);
    assert_ids(0, "2#1111");
    ck_assert_int_ge(tyle_rooms_at(rooms, 5, 0)->cell.x, 2);
    set_and_update(1, 0, TYLE_TILE_FLOOR);
    assert_ids(0, "111111");
}
END_TEST

START_TEST(a_wall_that_moves_leaves_both_ids)
{
    open_rooms(draw("....#...."));
    assert_ok(tyle_grid_set(grid, 4, 0, TYLE_TILE_FLOOR));
    set_and_update(6, 0, TYLE_TILE_WALL);
    assert_ids(0, "111111#22");
    assert_changes({0, 1, 1}, {1, 1, 4}, {2, 0, 1}, {2, 1, 1}, {2, 2, 2});
}
END_TEST

START_TEST(a_breached_hut_joins_the_outdoors_and_is_new_once_mended)
{
    open_rooms(draw(".###.",
                    ".#.#.",
                    ".###.",
                    "....."));
    ck_assert(tyle_rooms_at(rooms, 2, 1)->enclosed && !tyle_rooms_at(rooms, 0, 0)->enclosed);
    set_and_update(1, 1, TYLE_TILE_FLOOR);
    assert_ids(1, "111#1");
    set_and_update(1, 1, TYLE_TILE_WALL);
    assert_ids(1, "1#3#1");
}
END_TEST

START_TEST(edits_that_move_no_cell_are_no_changes)
{
    open_rooms(draw("#####",
                    "#...#",
                    "#####"));
    assert_ok(tyle_grid_set(grid, 2, 1, TYLE_TILE_WALL));
    set_and_update(2, 1, TILE_GRASS);
    ck_assert_uint_eq(count_changes(), 0);
    ck_assert(tyle_rooms_at(rooms, 1, 1)->enclosed);

    set_and_update(0, 1, TYLE_TILE_VOID);
    ck_assert_uint_eq(count_changes(), 0);
    ck_assert(!tyle_rooms_at(rooms, 1, 1)->enclosed);
    assert_ids(1, "#111#");
}
END_TEST

START_TEST(answers_are_those_of_the_last_update)
{
    open_rooms(draw("..#.",
                    ".##."));
    TyleCells *cells = tyle_cells_create(NULL);
    assert_ok(tyle_grid_fill(grid, NULL, TYLE_TILE_WALL));
    assert_ids(0, "11#2");
    assert_ok(tyle_rooms_cells(rooms, 1, cells));
    assert_cells(cells, "xx",
                        "x.");

    assert_ok(tyle_rooms_update(rooms));
    assert_changes({1, 0, 3}, {2, 0, 2});
    size_t count = 1;
    tyle_rooms_list(rooms, &count);
    ck_assert_uint_eq(count, 0);
    assert_status(tyle_rooms_cells(rooms, 1, cells), TYLE_ERROR_NOT_FOUND);
    ck_assert_uint_eq(tyle_cells_count(cells), 0);
    tyle_cells_destroy(cells);
}
END_TEST

START_TEST(the_rooms_of_a_memory_are_those_that_the_player_knows)
{
    open_rooms(draw("#######",
                    "#..#..#",
                    "#######"));
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    TyleRooms *known = tyle_rooms_create(tyle_memory_grid(memory), NULL, NULL);
    TyleCells *seen = tyle_cells_create(NULL);
    for (int width = 3; width <= 4; width++) {
        assert_ok(tyle_cells_add_rect(seen, &(TyleRect){0, 0, width, 3}));
        assert_ok(tyle_memory_reveal(memory, seen));
        assert_ok(tyle_rooms_update(known));
        ck_assert_uint_eq(tyle_rooms_at(known, 1, 1)->id, 1);
        ck_assert_uint_eq(tyle_rooms_at(known, 1, 1)->enclosed, width == 4);
        ck_assert_ptr_null(tyle_rooms_at(known, 4, 1));
    }
    tyle_cells_destroy(seen);
    tyle_rooms_destroy(known);
    tyle_memory_destroy(memory);
}
END_TEST

START_TEST(running_out_of_ids_changes_nothing)
{
    open_rooms(draw("......."));
    rooms->last_id = UINT32_MAX - 1;
    set_and_update(5, 0, TYLE_TILE_WALL);
    ck_assert_uint_eq(tyle_rooms_at(rooms, 6, 0)->id, UINT32_MAX);

    assert_ok(tyle_grid_set(grid, 1, 0, TYLE_TILE_WALL));
    assert_status(tyle_rooms_update(rooms), TYLE_ERROR_LIMIT);
    ck_assert_uint_eq(tyle_rooms_at(rooms, 1, 0)->area, 5);
    assert_changes({1, 0, 1}, {1, 1, 5}, {1, UINT32_MAX, 1});

    set_and_update(0, 0, TYLE_TILE_WALL);
    assert_changes({1, 0, 2}, {1, 1, 3});
}
END_TEST

START_TEST(a_door_that_opens_and_shuts_allocates_only_at_first)
{
    Ledger ledger;
    open_rooms(sample_grid(200, 100, ledger_open(&ledger)));
    assert_ok(tyle_grid_fill(grid, &(TyleRect){70, 0, 1, 100}, TYLE_TILE_WALL));
    size_t requests = 0;
    for (int i = 0; i < 100; i++) {
        requests = i == 4 ? ledger.requests : requests;
        set_and_update(70, 50, i % 2 == 0 ? TYLE_TILE_WALL : TYLE_TILE_FLOOR);
    }
    ck_assert_uint_eq(ledger.requests, requests);
    close_rooms();
    ck_assert_uint_eq(ledger.bytes, 0);
    grid = NULL;
    rooms = NULL;
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    open_rooms(draw(".."));
    TyleError error;
    ck_assert_ptr_null(tyle_rooms_create(NULL, NULL, &error));
    ck_assert_str_eq(error.message, "the grid is NULL");
    ck_assert_ptr_null(tyle_rooms_create(grid, &(TyleFloodOptions){.moves = 4}, &error));
    assert_status(error.status, TYLE_ERROR_ARGUMENT);
    ck_assert_ptr_null(tyle_rooms_create(grid, &(TyleFloodOptions){.reserved = {1}}, NULL));
    tyle_rooms_destroy(NULL);
    assert_status(tyle_rooms_update(NULL), TYLE_ERROR_ARGUMENT);

    size_t count = 1;
    ck_assert(!tyle_rooms_list(NULL, &count) && count == 0);
    count = 1;
    ck_assert(!tyle_rooms_changes(NULL, &count) && count == 0);
    ck_assert_uint_eq(tyle_rooms_list(rooms, NULL)->area, 2);
    ck_assert_ptr_null(tyle_rooms_at(NULL, 0, 0));
    const int far[] = {INT_MIN, -1, 2, INT_MAX};
    for (size_t i = 0; i < COUNT_OF(far); i++) {
        ck_assert(!tyle_rooms_at(rooms, far[i], 0) && !tyle_rooms_at(rooms, 0, far[i]));
    }

    TyleCells *cells = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add(cells, 0, 0));
    assert_status(tyle_rooms_cells(NULL, 1, cells), TYLE_ERROR_ARGUMENT);
    ck_assert_uint_eq(tyle_cells_count(cells), 0);
    assert_status(tyle_rooms_cells(rooms, 1, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_rooms_cells(rooms, 0, cells), TYLE_ERROR_NOT_FOUND);
    assert_status(tyle_rooms_cells(rooms, UINT32_MAX, cells), TYLE_ERROR_NOT_FOUND);
    tyle_cells_destroy(cells);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, close_rooms);
    tcase_add_test(tests, a_room_keeps_its_id_when_a_wall_goes_and_comes_back);
    tcase_add_test(tests, the_larger_part_keeps_the_id_wherever_it_lies);
    tcase_add_test(tests, a_wall_that_moves_leaves_both_ids);
    tcase_add_test(tests, a_breached_hut_joins_the_outdoors_and_is_new_once_mended);
    tcase_add_test(tests, edits_that_move_no_cell_are_no_changes);
    tcase_add_test(tests, answers_are_those_of_the_last_update);
    tcase_add_test(tests, the_rooms_of_a_memory_are_those_that_the_player_knows);
    tcase_add_test(tests, running_out_of_ids_changes_nothing);
    tcase_add_test(tests, a_door_that_opens_and_shuts_allocates_only_at_first);
    tcase_add_test(tests, bad_arguments_are_refused);
}
