#include "support/suite.h"

#include <string.h>

static TyleTileInfo info_of(const TyleTileset *tileset, TyleTile tile)
{
    TyleTileInfo info;
    memset(&info, 0xFF, sizeof info);
    expect(tyle_tileset_get(tileset, tile, &info) == TYLE_OK, "tile %d is undefined", tile);
    return info;
}

START_TEST(a_tileset_starts_with_floor_wall_and_void)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    const TyleTileInfo floor = info_of(tileset, TYLE_TILE_FLOOR);
    const TyleTileInfo wall = info_of(tileset, TYLE_TILE_WALL);
    const TyleTileInfo nothing = info_of(tileset, TYLE_TILE_VOID);
    ck_assert(floor.glyph == '.' && floor.flags == TYLE_BUILDABLE && floor.reserved[2] == 0);
    ck_assert(wall.glyph == '#' && wall.join_group == 1 && wall.breaks_to == TYLE_TILE_FLOOR);
    ck_assert_uint_eq(wall.flags, TYLE_SOLID | TYLE_OPAQUE | TYLE_SEALS | TYLE_BREAKABLE);
    ck_assert(nothing.glyph == ' ' && nothing.flags == (TYLE_SOLID | TYLE_OPAQUE));
    assert_status(tyle_tileset_get(tileset, 2, &(TyleTileInfo){0}), TYLE_ERROR_NOT_FOUND);
    tyle_tileset_destroy(tileset);
}
END_TEST

START_TEST(a_tile_comes_back_as_it_was_last_defined)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    const TyleTileInfo lava = {TYLE_GAME_FLAG(15), 0x2248,     7,  9,  11, 500,
                               "lava\0junk",       TYLE_SOLID, 13, 15, {0}};
    assert_ok(tyle_tileset_define(tileset, TYLE_TILE_WALL, &lava));
    const TyleTileInfo got = info_of(tileset, TYLE_TILE_WALL);
    ck_assert(got.flags == 0x80000000u && got.glyph == 0x2248 && got.join_group == 7);
    ck_assert(got.cost == 9 && got.hardness == 11 && got.breaks_to == 500);
    ck_assert(got.placed_on == TYLE_SOLID && got.drops == 13 && got.drop_count == 15);
    ck_assert_mem_eq(got.name, (char[32]){"lava"}, sizeof got.name);
    assert_ok(tyle_tileset_define(tileset, TYLE_TILE_WALL, NULL));
    ck_assert_uint_eq(info_of(tileset, TYLE_TILE_WALL).glyph, 0);
    tyle_tileset_destroy(tileset);
}
END_TEST

START_TEST(every_id_can_be_defined_in_any_order)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (uint32_t tile = TYLE_TILE_VOID; tile-- > 0;) {
        const TyleTileInfo info = {.join_group = tile};
        expect(tyle_tileset_define(tileset, (TyleTile)tile, &info) == TYLE_OK, "tile %u", tile);
    }
    for (uint32_t tile = 0; tile < TYLE_TILE_VOID; tile++) {
        expect(info_of(tileset, (TyleTile)tile).join_group == tile, "tile %u", tile);
    }
    tyle_tileset_destroy(tileset);
}
END_TEST

START_TEST(a_bad_definition_changes_nothing)
{
    TyleTileInfo bad[] = {{.flags = 32},       {.glyph = 0xD800},  {.glyph = 0xDFFF},
                          {.glyph = 0x110000}, {.reserved[0] = 1}, {.name = ""}};
    memset(bad[5].name, 'a', sizeof bad[5].name);
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_status(tyle_tileset_define(tileset, TYLE_TILE_WALL, &bad[i]), TYLE_ERROR_ARGUMENT);
        ck_assert_uint_eq(info_of(tileset, TYLE_TILE_WALL).glyph, '#');
    }
    assert_status(tyle_tileset_define(tileset, TYLE_TILE_VOID, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_tileset_define(NULL, 2, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_tileset_get(NULL, 0, &bad[0]), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_tileset_get(tileset, 0, NULL), TYLE_ERROR_ARGUMENT);
    ck_assert_ptr_null(tyle_tileset_create(&(TyleAllocator){0}));
    tyle_tileset_destroy(tileset);
    tyle_tileset_destroy(NULL);
}
END_TEST

START_TEST(a_control_character_is_drawn_as_a_question_mark)
{
    static const struct {
        uint32_t glyph;
        const char *drawn;
    } cases[] = {{0, "?"},   {'\n', "?"}, {0x1B, "?"}, {0x1F, "?"}, {' ', " "},
                 {'~', "~"}, {0x7F, "?"}, {0x9B, "?"}, {0x9F, "?"}, {0xA0, "\xC2\xA0"}};
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TyleTileInfo info = {.glyph = cases[i].glyph};
        assert_ok(tyle_tileset_define(tileset, TYLE_TILE_FLOOR, &info));
        TileGrid *grid = tyle_grid_create(1, 1, &(TyleGridOptions){.tileset = tileset}, NULL);
        ck_assert_str_eq(tyle_grid_glyph(grid, 0, 0), cases[i].drawn);
        assert_ok(tyle_tileset_get(tyle_grid_tileset(grid), TYLE_TILE_FLOOR, &info));
        ck_assert_uint_eq(info.glyph, cases[i].glyph);
        tyle_grid_destroy(grid);
    }
    tyle_tileset_destroy(tileset);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_tileset_starts_with_floor_wall_and_void);
    tcase_add_test(tests, a_tile_comes_back_as_it_was_last_defined);
    tcase_add_test(tests, every_id_can_be_defined_in_any_order);
    tcase_add_test(tests, a_bad_definition_changes_nothing);
    tcase_add_test(tests, a_control_character_is_drawn_as_a_question_mark);
}
