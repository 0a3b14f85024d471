#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOB_COUNT = 47,
    NORTH = 1 << TYLE_NORTH,
    EAST = 1 << TYLE_EAST,
    SOUTH = 1 << TYLE_SOUTH,
    WEST = 1 << TYLE_WEST
};

START_TEST(neighbours_lose_their_joins_when_a_wall_breaks)
{
    TileGrid *grid = draw("###",
                          "###",
                          "###");
    ck_assert_uint_eq(tyle_joins(grid, 1, 1, 0), 255);
    ck_assert_uint_eq(tyle_joins(grid, 0, 0, 0), 28);
    ck_assert_uint_eq(tyle_joins(grid, 0, 0, TYLE_JOIN_EDGES), 255);
    uint8_t before[9];
    assert_ok(tyle_joins_read(grid, NULL, 0, before));

    const uint64_t revision = tyle_grid_revision(grid);
    assert_ok(tyle_break_at(grid, 1, 0, 1, NULL));
    ck_assert_uint_eq(tyle_joins(grid, 1, 1, 0), 254);
    ck_assert_uint_eq(tyle_joins(grid, 0, 0, 0), 24);
    ck_assert_uint_eq(tyle_joins(grid, 0, 1, 0), 29);

    TyleCells *changed = tyle_cells_create(NULL);
    assert_ok(tyle_grid_changes(grid, revision, changed));
    assert_ok(tyle_cells_grow(changed));
    assert_cells(changed, "xxx",
                          "xxx");
    for (int i = 0; i < 9; i++) {
        ck_assert_int_eq(tyle_joins(grid, i % 3, i / 3, 0) != before[i],
                         tyle_cells_has(changed, i % 3, i / 3));
    }
    tyle_cells_destroy(changed);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(tiles_join_only_their_own_group)
{
    TileGrid *grid = draw(".%.==",
                          "+#/==",
                          ". ...");
    ck_assert_uint_eq(tyle_joins(grid, 1, 1, 0), EAST | WEST);
    ck_assert_uint_eq(tyle_joins(grid, 1, 1, TYLE_JOIN_EDGES), EAST | WEST);
    ck_assert_uint_eq(tyle_joins(grid, 1, 0, 0), 0);
    ck_assert_uint_eq(tyle_joins(grid, 4, 0, TYLE_JOIN_EDGES), 0);
    ck_assert_uint_eq(tyle_joins(grid, 1, 2, TYLE_JOIN_EDGES), 0);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(sides_and_names_run_north_east_south_west)
{
    ck_assert_int_eq(tyle_joins_sides(NORTH), 8);
    ck_assert_int_eq(tyle_joins_sides(EAST), 4);
    ck_assert_int_eq(tyle_joins_sides(SOUTH), 2);
    ck_assert_int_eq(tyle_joins_sides(WEST), 1);
    ck_assert_str_eq(tyle_joins_name(EAST | WEST), "0101");
    for (int joins = 0; joins < 256; joins++) {
        const char name[] = {joins & NORTH ? '1' : '0', joins & EAST ? '1' : '0',
                             joins & SOUTH ? '1' : '0', joins & WEST ? '1' : '0', '\0'};
        ck_assert_str_eq(tyle_joins_name((uint8_t)joins), name);
        ck_assert_int_eq(tyle_joins_sides((uint8_t)joins), strtol(name, NULL, 2));
    }
}
END_TEST

static int blob_mask(int joins)
{
    const int corners[][2] = {{TYLE_NORTH_EAST, NORTH | EAST},
                              {TYLE_SOUTH_EAST, SOUTH | EAST},
                              {TYLE_SOUTH_WEST, SOUTH | WEST},
                              {TYLE_NORTH_WEST, NORTH | WEST}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        if ((joins & corners[i][1]) != corners[i][1]) {
            joins &= ~(1 << corners[i][0]);
        }
    }
    return joins;
}

START_TEST(a_blob_is_the_rank_of_its_mask_without_loose_corners)
{
    int rank = 0;
    for (int joins = 0; joins < 256; joins++) {
        const int mask = blob_mask(joins);
        ck_assert_int_eq(tyle_joins_blob((uint8_t)joins),
                         mask == joins ? rank++ : tyle_joins_blob((uint8_t)mask));
    }
    ck_assert_int_eq(rank, BLOB_COUNT);
}
END_TEST

/* The character for the neighbour at (dx, dy) in the picture of a blob. */
static char blob_cell(int rank, int dx, int dy)
{
    uint8_t joins = 0;
    while (tyle_joins_blob(joins) != rank) {
        joins++;
    }
    const TyleDirection direction = tyle_direction_of(dx, dy);
    return direction == TYLE_NO_DIRECTION || (joins >> direction & 1) != 0 ? '#' : '.';
}

START_TEST(the_manual_draws_each_blob_as_it_is)
{
    enum { ACROSS = 8 };
    FILE *page = fopen(TYLE_SOURCE_DIR "/docs/autotile.md", "r");
    ck_assert_ptr_nonnull(page);
    char line[200];
    do {
        ck_assert_ptr_nonnull(fgets(line, sizeof line, page));
    } while (strncmp(line, "0        1 ", 11) != 0);

    for (int first = 0; first < BLOB_COUNT; first += ACROSS) {
        const int count = first + ACROSS <= BLOB_COUNT ? ACROSS : BLOB_COUNT - first;
        char *number = line;
        for (int i = 0; i < count; i++) {
            ck_assert_int_eq(strtol(number, &number, 10), first + i);
        }
        for (int dy = -1; dy <= 1; dy++) {
            ck_assert_ptr_nonnull(fgets(line, sizeof line, page));
            const char *cell = line;
            for (int i = 0; i < 3 * count; i++) {
                cell += strspn(cell, " ");
                ck_assert_int_eq(*cell++, blob_cell(first + i / 3, i % 3 - 1, dy));
            }
        }
        ck_assert(fgets(line, sizeof line, page) && fgets(line, sizeof line, page));
    }
    fclose(page);
}
END_TEST

static uint32_t group_at(const TileGrid *grid, int x, int y)
{
    TyleTileInfo info = {0};
    tyle_tileset_get(tyle_grid_tileset(grid), tyle_grid_get(grid, x, y), &info);
    return info.join_group;
}

static int plain_joins(const TileGrid *grid, int x, int y, uint32_t flags)
{
    const uint32_t group = group_at(grid, x, y);
    int joins = 0;
    for (TyleDirection direction = 0; group != 0 && direction <= TYLE_NORTH_WEST; direction++) {
        const int to_x = x + tyle_direction_dx(direction);
        const int to_y = y + tyle_direction_dy(direction);
        const bool off_map =
            to_x < 0 || to_y < 0 || to_x >= tyle_grid_width(grid) || to_y >= tyle_grid_height(grid);
        if (group_at(grid, to_x, to_y) == group || (off_map && flags == TYLE_JOIN_EDGES)) {
            joins += 1 << direction;
        }
    }
    return joins;
}

START_TEST(a_rectangle_has_each_cells_joins_and_zero_off_the_map)
{
    TyleRandom random = {1};
    for (int round = 0; round < 100; round++) {
        const int width = random_side(&random, 12);
        TileGrid *grid = sample_grid(width, random_side(&random, 12), NULL);
        sprinkle_walls(grid, &random, 60);
        sprinkle_tiles(grid, &random, 30);
        const TylePoint centre = random_cell(&random, grid);
        const TyleRect rect = {centre.x - 8, centre.y - 6, 17, 13};
        const uint32_t flags = round % 2 ? TYLE_JOIN_EDGES : 0;
        uint8_t joins[17 * 13];
        memset(joins, 0xAA, sizeof joins);
        assert_ok(tyle_joins_read(grid, &rect, flags, joins));
        for (int i = 0; i < rect.width * rect.height; i++) {
            const int x = rect.x + i % rect.width;
            const int y = rect.y + i / rect.width;
            const int wanted = plain_joins(grid, x, y, flags);
            expect(joins[i] == wanted && tyle_joins(grid, x, y, flags) == wanted,
                   "round %d, (%d, %d)", round, x, y);
        }
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(bad_arguments_are_refused_and_write_nothing)
{
    TileGrid *grid = draw("##");
    ck_assert_uint_eq(tyle_joins(NULL, 0, 0, TYLE_JOIN_EDGES), 0);
    ck_assert_uint_eq(tyle_joins(grid, 0, 0, 2), 0);
    ck_assert_uint_eq(tyle_joins(grid, INT_MAX, INT_MIN, TYLE_JOIN_EDGES), 0);

    uint8_t joins[2] = {7, 7};
    assert_status(tyle_joins_read(NULL, NULL, 0, joins), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_joins_read(grid, NULL, 0, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_joins_read(grid, NULL, 2, joins), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_joins_read(grid, &(TyleRect){0, 0, -1, 1}, 0, joins), TYLE_ERROR_ARGUMENT);
    assert_ok(tyle_joins_read(grid, &(TyleRect){0, 0, 0, 5}, 0, joins));
    ck_assert(joins[0] == 7 && joins[1] == 7);
    assert_ok(tyle_joins_read(grid, &(TyleRect){INT_MAX, INT_MIN, 2, 1}, TYLE_JOIN_EDGES, joins));
    ck_assert(joins[0] == 0 && joins[1] == 0);
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, neighbours_lose_their_joins_when_a_wall_breaks);
    tcase_add_test(tests, tiles_join_only_their_own_group);
    tcase_add_test(tests, sides_and_names_run_north_east_south_west);
    tcase_add_test(tests, a_blob_is_the_rank_of_its_mask_without_loose_corners);
    tcase_add_test(tests, the_manual_draws_each_blob_as_it_is);
    tcase_add_test(tests, a_rectangle_has_each_cells_joins_and_zero_off_the_map);
    tcase_add_test(tests, bad_arguments_are_refused_and_write_nothing);
}
