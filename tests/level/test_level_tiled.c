/* Tiled's files, cells, tilesets and layers. */
#include "level_checks.h"

#define MAP(attributes, body)                                                                      \
    "<map width='2' height='2' tilewidth='16' tileheight='8' " attributes ">" body "</map>"
#define SHEET(attributes, body)                                                                    \
    "<tileset firstgid='1' tilewidth='16' tileheight='8' " attributes                              \
    "><image source='a.png' width='64' height='64'/>" body "</tileset>"
#define CELLS(csv) "<layer name='L'><data encoding='csv'>" csv "</data></layer>"

static const uint32_t GIDS[] = {1, 0, 0x80000002, 0x10000000};

static void assert_sample_gids(const TyleLevel *level)
{
    const Sprites *sprites = sprites_of(must_have_loaded(level, __LINE__), 0, NULL, 0);
    ck_assert_uint_eq(sprites->count, 2);
    ck_assert(sprites->items[0].tile == 0 && sprites->items[0].flags == 0);
    ck_assert(sprites->items[1].tile == 1 && sprites->items[1].flags == TYLE_SPRITE_MIRROR_X);
    assert_point(sprites->items[1].cell, 0, 1);
    assert_rect(sprites->items[1].source, 16, 0, 16, 8);
    assert_box(sprites->items[1].box, 0, 8, 16, 8);
}

#define JSON_SHEET                                                                                 \
    "'tilesets':[{'firstgid':1,'tilewidth':16,'tileheight':8,'image':'a.png','columns':4}]"
#define JSON_SIZE "'width':2,'height':2,'tilewidth':16,'tileheight':8"

START_TEST(every_encoding_gives_the_same_cells)
{
    assert_sample_gids(load_text(MAP("", SHEET("", "") CELLS("\n1,0,\n2147483650,268435456\n"))));
    assert_sample_gids(
        load_text(MAP("", SHEET("", "") "<layer><data><tile gid='1'/><tile/><tile "
                                        "gid='2147483650'/><tile gid='0'/></data></layer>")));
    assert_sample_gids(
        load_text("{'layers':[{'data':[1,0,2147483650,0],'type':'tilelayer'}]," JSON_SHEET
                  "," JSON_SIZE "}"));
    const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    for (size_t i = 0; i < COUNT_OF(compressions); i++) {
        Buffer data = {0};
        append_gids(&data, GIDS, 4, compressions[i]);
        Buffer xml = {0};
        append(
            &xml,
            MAP("",
                SHEET(
                    "",
                    "") "<layer><data encoding='base64' compression='%s'>\n  %s\n </data></layer>"),
            compressions[i], data.bytes);
        assert_sample_gids(load_bytes(xml, NULL));
        Buffer json = {0};
        append(&json,
               "{" JSON_SIZE "," JSON_SHEET
               ",'layers':[{'encoding':'base64','compression':'%s','data':'%s'}]}",
               i == 2 ? "zlib" : compressions[i],
               data.bytes); /* Tiled takes either for the other */
        assert_sample_gids(load_text(json.bytes));
        free(json.bytes);
        free(data.bytes);
    }
}
END_TEST

START_TEST(marks_line_ends_doctypes_and_unknown_parts_change_nothing)
{
    const char *text =
        "<?xml version='1.0' encoding='UTF-8'?>\r\n<!DOCTYPE map SYSTEM "
        "'http://example.org/map.dtd'>\r\n" MAP("future='1'",
                                                "<news><layer/></news>" SHEET("", "")
                                                    CELLS("\r\n1,0,\r\n2147483650,0\r\n"));
    Buffer marked = {0};
    append(&marked, "\xEF\xBB\xBF%s", text);
    assert_sample_gids(load_bytes(marked, NULL));
    Buffer wide = {0};
    append_bytes(&wide, "\xFF\xFE", 2);
    for (const char *at = text; *at; at++) {
        append_bytes(&wide, (char[]){*at, 0}, 2);
    }
    assert_sample_gids(load_bytes(wide, NULL));
    assert_sample_gids(
        load_text("\xEF\xBB\xBF\r\n{'version':1.2,'tiledversion':'git','news':[{}]," JSON_SIZE
                  ",\r\n" JSON_SHEET
                  ",'layers':[{'type':'future'},{'type':'tilelayer','data':[1,0,2147483650,0]}]}"));
}
END_TEST

START_TEST(a_path_is_relative_to_the_file_that_holds_it)
{
    const TyleLevel *level = load_files(
        "game/maps/a.json",
        "{" JSON_SIZE ",'layers':[],'tilesets':[{'firstgid':1,'source':'..\\\\sets/./a.tsx'},"
        "{'firstgid':9,'source':':/automap-tiles.tsx'},{'firstgid':20,'source':'b.json'}]}",
        "game/sets/a.tsx",
        "<tileset tilewidth='8'><image source='../../../art/a.png' trans='ff00ff' width='8' "
        "height='9'/></tileset>",
        "game/maps/b.json", "{'tilewidth':8,'image':'/b.png','transparentcolor':'#010203'}");
    ck_assert_int_eq(level->sheet_count, 2);
    ck_assert_str_eq(level->sheets[0].file, "../art/a.png");
    ck_assert(level->sheets[0].color_key == 0xFFFF00FF && level->sheets[0].height == 9);
    ck_assert_str_eq(level->sheets[1].file, "/b.png");
    ck_assert(level->sheets[1].color_key == 0xFF010203 && level->sheets[1].width == 0);
}
END_TEST

START_TEST(a_gid_belongs_to_the_tileset_with_the_greatest_first_gid_below_it)
{
    const TyleLevel *level = load_files(
        "a.tmx",
        MAP("", "<tileset firstgid='100000' source='a.tsx'/><tileset firstgid='1' source='a.tsx'/>"
                "<tileset firstgid='50' source='ext:x'/>" CELLS("100002,40,50,3758096385")),
        "a.tsx",
        "<tileset tilewidth='10' tileheight='10' margin='1' spacing='2' tilecount='1' columns='9'>"
        "<image source='a.png' width='36' height='99'/></tileset>");
    const TyleSprite *sprites = sprites_of(level, 0, NULL, 0)->items;
    ck_assert(sprites[0].tileset == 0 && sprites[0].tile == 2);
    assert_rect(sprites[0].source, 25, 1, 10, 10);
    ck_assert(sprites[1].tileset == 1 && sprites[1].tile == 39);
    assert_rect(sprites[1].source, 1, 157, 10, 10);
    ck_assert(sprites[2].tileset == 2 && sprites[2].sheet == -1);
    assert_box(sprites[2].box, 0, 8, 16, 8);
    ck_assert_uint_eq(sprites[3].flags,
                      TYLE_SPRITE_MIRROR_X | TYLE_SPRITE_MIRROR_Y | TYLE_SPRITE_SWAP_XY);
}
END_TEST

#define COLLECTION(attributes)                                                                     \
    "<tileset firstgid='1' " attributes "><tileoffset x='2' y='-4'/>"                              \
    "<tile id='7' x='1' y='2' width='32' height='24'><image source='b.png' width='99' "            \
    "height='99'/></tile></tileset>"

START_TEST(a_large_tile_stands_on_its_cells_bottom_left)
{
    const TyleSprite *sprites =
        sprites_of(load_text(MAP("", COLLECTION("") CELLS("0,8,536870920,3"))), 0, NULL, 0)->items;
    assert_rect(sprites[0].source, 1, 2, 32, 24);
    assert_box(sprites[0].box, 18, -20, 32, 24);
    assert_box(sprites[1].box, 2, -20, 24, 32);
    ck_assert_int_eq(sprites[2].sheet, -1);
    assert_box(sprites[2].box, 16, 8, 16, 8);

    sprites = sprites_of(load_text(MAP("", COLLECTION("tilerendersize='grid'") CELLS("8,0,0,0"))),
                         0, NULL, 0)
                  ->items;
    assert_box(sprites[0].box, 1, -4.0F / 3, 16, 8);
    sprites =
        sprites_of(
            load_text(MAP("", COLLECTION("tilerendersize='grid' fillmode='preserve-aspect-fit'")
                                  CELLS("8,0,0,0"))),
            0, NULL, 0)
            ->items;
    assert_box(sprites[0].box, 10.0F / 3, -4.0F / 3, 32.0F / 3, 8);
}
END_TEST

START_TEST(frames_loop_and_leave_the_tile_as_it_is)
{
    const TyleLevel *level = load_text(MAP(
        "", SHEET("", "<tile id='0' class='coin'><animation><frame tileid='2' duration='100'/>"
                      "<frame tileid='5' duration='50'/></animation></tile>") CELLS("1,2,0,0")));
    const uint64_t times[] = {0, 99, 100, 149, 150, UINT64_MAX};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        const TyleSprite drawn = sprites_of(level, 0, NULL, times[i])->items[0];
        TyleSprite copy = sprites_of(level, 0, NULL, 0)->items[0];
        tyle_level_animate(level, &copy, times[i]);
        ck_assert(drawn.tile == 0 && strcmp(drawn.class_name, "coin") == 0);
        ck_assert_int_eq(drawn.source.x, times[i] % 150 < 100 ? 32 : 16);
        ck_assert_int_eq(copy.source.x, drawn.source.x);
    }
    TyleSprite still = sprites_of(level, 0, NULL, 0)->items[1];
    tyle_level_animate(level, &still, 120);
    assert_rect(still.source, 16, 0, 16, 8);
}
END_TEST

START_TEST(a_group_passes_its_settings_down)
{
    const TyleLevel *level =
        load_text(MAP("backgroundcolor='#102030'",
                      SHEET("", "") "<group name='House' offsetx='1.5' opacity='0.5' visible='0' "
                                    "tintcolor='#80ff00' parallaxx='0.5'>"
                                    "<properties><property name='a' value='1'/><property name='b' "
                                    "value='1'/></properties>"
                                    "<layer name='Walls' class='c' offsetx='2' offsety='3' "
                                    "opacity='0.5' parallaxx='0.5'>"
                                    "<properties><property name='b' value='2'/></properties><data "
                                    "encoding='csv'>1,0,0,0</data></layer></group>"
                                    "<imagelayer name='Sky' x='4' y='5' repeatx='1'><image "
                                    "source='sky.png' width='7' height='9'/></imagelayer>"));
    ck_assert(level->layer_count == 2 && level->background == 0xFF102030);
    const TyleLayer *walls = &level->layers[0];
    ck_assert_str_eq(walls->name, "House/Walls");
    ck_assert_str_eq(walls->class_name, "c");
    ck_assert(walls->flags == TYLE_LEVEL_HIDDEN && walls->tint == 0x4080FF00);
    ck_assert(walls->parallax_x == 0.25F && walls->parallax_y == 1 && walls->width == 2);
    assert_number(walls->properties, "a", 1);
    assert_number(walls->properties, "b", 2);
    assert_box(sprites_of(level, 0, NULL, 0)->items[0].box, 3.5F, 3, 16, 8);

    ck_assert_uint_eq(level->layers[1].flags, TYLE_LEVEL_REPEAT_X);
    const Sprites *sky = sprites_of(level, 1, &(TyleBox){900, 900, 1, 1}, 0);
    ck_assert(sky->count == 1 && sky->items[0].tile == -1 && sky->items[0].tileset == -1);
    ck_assert_str_eq(level->sheets[sky->items[0].sheet].file, "sky.png");
    assert_box(sky->items[0].box, 4, 5, 7, 9);
}
END_TEST

START_TEST(an_infinite_map_is_the_rectangle_round_its_tiles)
{
    const TyleLevel *level = load_text(MAP(
        "infinite='1'",
        SHEET("", "") "<layer><data encoding='csv'><chunk x='-4' y='-2' width='2' "
                      "height='2'>0,0,0,1</chunk>"
                      "<chunk x='2' y='0' width='2' "
                      "height='1'>2,0</chunk></data></layer><layer><data encoding='csv'/></layer>"
                      "<objectgroup><object x='0' y='0'/></objectgroup><imagelayer><image "
                      "source='b.png'/></imagelayer>"));
    ck_assert(level->width == 6 && level->height == 2);
    assert_point(level->origin, -3, -1);
    assert_tiles(grid_by(level, WALLS(.value = 1), {.value = 2, .tile = TILE_ROCK}), "#.....", ".....%");
    assert_point(level->objects[0].cell, 3, 1);
    assert_box(sprites_of(level, 3, NULL, 0)->items[0].box, 48, 8, 0, 0);

    level = load_text("{'infinite':true," JSON_SIZE
                      ",'layers':[{'type':'tilelayer','chunks':[],'startx':-16,'width':64}]}");
    ck_assert(level->width == 1 && level->height == 1);
}
END_TEST

/* The tiles have the ids 0 to 3. Their order is given as digits, and then where the last one lies.
 */
static void assert_layout(const char *attributes, const char *order, float x, float y)
{
    Buffer text = {0};
    append(&text, MAP("%s", SHEET("", "") CELLS("1,2,3,4")), attributes);
    const Sprites *sprites =
        sprites_of(must_have_loaded(load_bytes(text, NULL), __LINE__), 0, NULL, 0);
    for (size_t i = 0; i < 4; i++) {
        expect(sprites->items[i].tile == order[i] - '0', "%s: sprite %zu", attributes, i);
    }
    assert_box(sprites->items[3].box, x, y, 16, 8);
}

START_TEST(each_orientation_has_its_places_and_order)
{
    assert_layout("renderorder='left-down'", "1032", 0, 8);
    assert_layout("renderorder='right-up'", "2301", 16, 0);
    assert_layout("renderorder='left-up'", "3210", 0, 0);
    assert_layout("orientation='isometric' renderorder='left-up'", "0213", 8, 8);
    assert_layout("orientation='staggered' staggeraxis='y' staggerindex='odd'", "0123", 24, 4);
    assert_layout("orientation='staggered' staggeraxis='x' staggerindex='even'", "1032", 0, 12);
    assert_layout("orientation='hexagonal' staggeraxis='x' hexsidelength='8'", "0123", 12, 12);
    assert_layout("orientation='oblique' skewx='-3' skewy='1'", "0123", 16, 9);

    const TyleLevel *level =
        load_text(MAP("orientation='hexagonal'", SHEET("", "") CELLS("536870913,268435457,0,0")));
    ck_assert_uint_eq(sprites_of(level, 0, NULL, 0)->items[0].flags, TYLE_SPRITE_TURN_60);
    ck_assert_uint_eq(sprites_of(level, 0, NULL, 0)->items[1].flags, TYLE_SPRITE_TURN_120);
    assert_fails(grid_by(level, WALLS()), TYLE_ERROR_ARGUMENT, "hexagonal");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_encoding_gives_the_same_cells);
    tcase_add_test(tests, marks_line_ends_doctypes_and_unknown_parts_change_nothing);
    tcase_add_test(tests, a_path_is_relative_to_the_file_that_holds_it);
    tcase_add_test(tests, a_gid_belongs_to_the_tileset_with_the_greatest_first_gid_below_it);
    tcase_add_test(tests, a_large_tile_stands_on_its_cells_bottom_left);
    tcase_add_test(tests, frames_loop_and_leave_the_tile_as_it_is);
    tcase_add_test(tests, a_group_passes_its_settings_down);
    tcase_add_test(tests, an_infinite_map_is_the_rectangle_round_its_tiles);
    tcase_add_test(tests, each_orientation_has_its_places_and_order);
}
