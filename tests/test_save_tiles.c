/* A save that is opened with the tiles of a newer version of the game. */
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static const TyleTileInfo HARD_WALL = {
    .flags = TYLE_SOLID | TYLE_BREAKABLE, .glyph = 'W', .hardness = 5};

static TileGrid *grid_of(const TyleTileset *tileset, TyleTile fill)
{
    return tyle_grid_create(1, 1, &(TyleGridOptions){.fill = fill, .tileset = tileset}, NULL);
}

static TileGrid *reopen_with(const TileGrid *grid, const TyleTileset *newer, TyleError *error)
{
    TyleSave *save = tyle_save_create(&(TyleSaveOptions){.tileset = newer}, NULL);
    assert_ok(tyle_save_put_grid(save, "map", grid));
    TileGrid *opened = tyle_save_get_grid(save, "map", error);
    tyle_save_destroy(save);
    return opened;
}

static void assert_opens_as(const TileGrid *grid, const TyleTileset *newer, const char *glyph,
                            int damage)
{
    TileGrid *opened = reopen_with(grid, newer, NULL);
    ck_assert_str_eq(tyle_grid_glyph(opened, 0, 0), glyph);
    ck_assert_int_eq(tyle_grid_damage(opened, 0, 0), damage);
    tyle_grid_destroy(opened);
}

START_TEST(floor_and_wall_are_replaced_only_if_the_game_defined_them)
{
    TyleTileset *older = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(older, TYLE_TILE_WALL, &HARD_WALL));
    assert_ok(tyle_tileset_define(older, TYLE_TILE_FLOOR, &(TyleTileInfo){.glyph = '_'}));
    TileGrid *wall = grid_of(older, TYLE_TILE_WALL);
    TileGrid *floor = grid_of(older, TYLE_TILE_FLOOR);
    assert_status(tyle_break_at(wall, 0, 0, 3, NULL), TYLE_DAMAGED);

    TyleTileset *newer = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(newer, 3, &(TyleTileInfo){.glyph = '~'}));
    assert_opens_as(wall, newer, "W", 3);
    assert_opens_as(floor, newer, "_", 0);

    /* Stock tiles stay stock in a grid's copy of the tileset, and through a save. */
    TileGrid *made = grid_of(newer, TYLE_TILE_FLOOR);
    TileGrid *loaded = reopen_with(made, NULL, NULL);
    assert_opens_as(wall, tyle_grid_tileset(made), "W", 3);
    assert_opens_as(wall, tyle_grid_tileset(loaded), "W", 3);

    TyleTileInfo stock_wall;
    assert_ok(tyle_tileset_get(newer, TYLE_TILE_WALL, &stock_wall));
    assert_ok(tyle_tileset_define(newer, TYLE_TILE_WALL, &stock_wall));
    assert_opens_as(wall, newer, "#", 0);
    assert_opens_as(floor, newer, "_", 0);
    tyle_grid_destroy(wall);
    tyle_grid_destroy(floor);
    tyle_grid_destroy(made);
    tyle_grid_destroy(loaded);
    tyle_tileset_destroy(older);
    tyle_tileset_destroy(newer);
}
END_TEST

/* Each letter names a tile, from id 2 up. A dot is a tile with no name, and a space is no tile. */
static TyleTileset *tiles_named(const char *letters)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (size_t i = 0; letters[i]; i++) {
        TyleTileInfo info = {0};
        if (letters[i] != '.') {
            snprintf(info.name, sizeof info.name, letters[i] == '#' ? "wall" : "%c", letters[i]);
        }
        ck_assert(letters[i] == ' ' || tyle_tileset_define(tileset, (TyleTile)(i + 2), &info) == 0);
    }
    return tileset;
}

static const struct {
    const char *saved, *newer, *refusal;
} NAMINGS[] = {
    {"g", "lg", "\"g\" has id 2 in the save, but id 3 in"},     /* inserted */
    {"ag", "a.g", "\"g\" has id 3 in the save, but id 4 in"},   /* inserted with no name */
    {"lgd", "gd", "\"g\" has id 3 in the save, but id 2 in"},   /* taken out */
    {"lg", "g", "\"g\" has id 3 in the save, but id 2 in"},     /* taken out before the last */
    {"ab", "ba", "\"b\" has id 3 in the save, but id 2 in"},    /* swapped */
    {"ggx", " l g", "\"g\" has id 3 in the save, but id 5 in"}, /* one of two with a name */
    {"ab", "abc", NULL},
    {"ab", "xy", NULL}, /* renamed */
    {"dd", "do", NULL}, /* one of two is renamed */
    {"dd", "dd", NULL},
    {"g", "gg", NULL}, /* a second tile of that name */
    {"g", " g", NULL},
    {"ag", "gg", NULL},
    {".a", "a.", "\"a\" has id 3 in the save, but id 2 in"},
    {"..", "x..", NULL}, /* nothing shows where tiles have no names */
    {"b", "#", NULL},    /* the stock wall is merely left out */
};

START_TEST(a_name_that_moves_to_another_id_is_refused)
{
    TyleTileset *saved = tiles_named(NAMINGS[_i].saved);
    TyleTileset *newer = tiles_named(NAMINGS[_i].newer);
    const char *refusal = NAMINGS[_i].refusal;
    TileGrid *grid = grid_of(saved, 2);
    TyleError error;
    TileGrid *opened = reopen_with(grid, newer, &error);
    ck_assert_msg(refusal ? !opened && error.status == TYLE_ERROR_ARGUMENT &&
                                strstr(error.message, refusal)
                          : opened != NULL,
                  "\"%s\"", error.message);
    tyle_grid_destroy(grid);
    tyle_grid_destroy(opened);
    tyle_tileset_destroy(saved);
    tyle_tileset_destroy(newer);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, floor_and_wall_are_replaced_only_if_the_game_defined_them);
    tcase_add_loop_test(tests, a_name_that_moves_to_another_id_is_refused, 0, COUNT_OF(NAMINGS));
}
