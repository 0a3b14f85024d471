/* Maps that other people's programs wrote. The answers were counted without libtyle. */
#include "support/suite.h"

#include <string.h>

enum { TILED_BLOCK = 395 };

typedef struct Census {
    int count;
    uint64_t sum; /* of y * width + x, which catches a flip or a shift */
} Census;

static Census census_of(const TileGrid *grid, TyleTile tile)
{
    Census census = {0, 0};
    const int width = tyle_grid_width(grid);
    for (int i = 0; i < width * tyle_grid_height(grid); i++) {
        if (tyle_grid_get(grid, i % width, i / width) == tile) {
            census.count++;
            census.sum += (uint64_t)i;
        }
    }
    return census;
}

typedef struct Pieces {
    int boxes;
    TylePoint player;
} Pieces;

static void note_piece(void *context, uint32_t glyph, int x, int y)
{
    Pieces *pieces = context;
    pieces->boxes += glyph == '$';
    pieces->player = glyph == '@' ? (TylePoint){x, y} : pieces->player;
}

static TileGrid *load_sized(const char *name, const TyleTextOptions *options, int width, int height)
{
    TyleError error;
    TileGrid *grid = tyle_text_load(data_file(name), options, &error);
    ck_assert_msg(grid != NULL, "%s", error.message);
    ck_assert_int_eq(tyle_grid_width(grid), width);
    ck_assert_int_eq(tyle_grid_height(grid), height);
    return grid;
}

static const struct {
    const char *name;
    int width, height;
    Census walls; /* a sum of 0 is not known */
    Pieces pieces;
} MAPS[] = {
    {"text/xsokoban_51.txt", 14, 12, {67, 6215}, {14, {12, 9}}},
    {"text/boxoban_one.txt", 10, 10, {80, 3760}, {4, {8, 8}}},
    {"text/ldtk_collisions.csv", 20, 20, {42, 13543}, {0}},
    {"movingai/16room_000.map", 512, 512, {30290, 0}, {0}},
    {"movingai/AR0011SR.map", 512, 512, {141686, 0}, {0}},
    {"movingai/Aftershock.map", 512, 512, {96068, 0}, {0}},
    {"movingai/Berlin_0_256.map", 256, 256, {17389, 0}, {0}},
    {"movingai/arena.map", 49, 49, {347, 0}, {0}},
    {"movingai/brc202d.map", 530, 481, {211779, 0}, {0}},
    {"movingai/den312d.map", 65, 81, {2820, 0}, {0}},
    {"movingai/maze512-1-0.map", 512, 512, {131073, 0}, {0}},
    {"movingai/random512-10-0.map", 512, 512, {26244, 0}, {0}},
};

START_TEST(a_real_map_has_its_walls_and_markers)
{
    Pieces pieces = {0};
    const TyleTextOptions options = {.markers = "@$", .on_marker = note_piece, .context = &pieces};
    TileGrid *grid = load_sized(MAPS[_i].name, &options, MAPS[_i].width, MAPS[_i].height);
    const Census walls = census_of(grid, TYLE_TILE_WALL);
    ck_assert_int_eq(walls.count, MAPS[_i].walls.count);
    ck_assert(MAPS[_i].walls.sum == 0 || walls.sum == MAPS[_i].walls.sum);
    ck_assert_mem_eq(&pieces, &MAPS[_i].pieces, sizeof pieces);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_collection_of_levels_is_refused)
{
    TyleError error;
    ck_assert_ptr_null(tyle_text_load(data_file("text/boxoban_three.txt"),
                                      &(TyleTextOptions){.markers = "@$"}, &error));
    assert_status(error.status, TYLE_ERROR_FORMAT);
    ck_assert_int_eq(error.line, 12);
    ck_assert_ptr_nonnull(strstr(error.message, "several maps"));
}
END_TEST

START_TEST(a_tiled_layer_needs_its_tile)
{
    const char *name = "text/tiled_floor_blocks.csv";
    TyleError error;
    ck_assert_ptr_null(tyle_text_load(data_file(name), NULL, &error));
    ck_assert(error.line == 1 && error.column == 70 && strstr(error.message, "395"));

    TyleTileset *tileset = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(tileset, TILED_BLOCK, NULL));
    TileGrid *grid = load_sized(name, &(TyleTextOptions){.tileset = tileset}, 57, 50);
    ck_assert_int_eq(census_of(grid, TILED_BLOCK).count, 325);
    ck_assert_uint_eq(census_of(grid, TILED_BLOCK).sum, 453879);
    ck_assert_int_eq(census_of(grid, TYLE_TILE_VOID).count, 57 * 50 - 325);
    tyle_grid_destroy(grid);
    tyle_tileset_destroy(tileset);
}
END_TEST

void add_tests(TCase *tests)
{
    skip_without_data();
    tcase_add_loop_test(tests, a_real_map_has_its_walls_and_markers, 0, (int)COUNT_OF(MAPS));
    tcase_add_test(tests, a_collection_of_levels_is_refused);
    tcase_add_test(tests, a_tiled_layer_needs_its_tile);
}
