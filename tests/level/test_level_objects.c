/* Tiled's objects, templates and properties. */
#include "level_checks.h"

#define SHEET(attributes)                                                                          \
    "<tileset firstgid='1' tilewidth='16' tileheight='32' " attributes                             \
    "><image source='a.png' width='64'/>"                                                          \
    "<tile id='1' type='chest'><properties><property name='a' value='tile'/><property name='b' "   \
    "value='tile'/>"                                                                               \
    "<property name='c' value='tile'/></properties></tile></tileset>"
#define MAP(attributes, tilesets, objects)                                                         \
    "<map width='8' height='8' tilewidth='16' tileheight='8' " attributes ">" tilesets             \
    "<objectgroup offsetx='16'>" objects "</objectgroup></map>"

START_TEST(each_form_is_read_from_xml_and_json)
{
    const char *const texts[] = {
        MAP("", "",
            "<object id='12' name='Gate' type='door' x='1.5' y='-2' width='30' height='4' "
            "visible='0'/>"
            "<object class='spawn' x='16' "
            "y='8'><point/></object><object><ellipse/></object><object><capsule/></object>"
            "<object x='3' width='9'><polygon points='0,0 4.5,-1 2,2'/></object><object><polyline "
            "points='0,0 1,1'/></object>"
            "<object><text wrap='1'>Keep\nout</text></object>"),
        "{'width':8,'height':8,'tilewidth':16,'tileheight':8,'layers':[{'type':'objectgroup','"
        "offsetx':16,'objects':["
        "{'id':12,'name':'Gate','type':'door','x':1.5,'y':-2,'width':30,'height':4,'visible':false,"
        "'point':false},"
        "{'class':'spawn','x':16,'y':8,'point':true},{'ellipse':true},{'capsule':true},"
        "{'x':3,'width':9,'polygon':[{'x':0,'y':0},{'x':4.5,'y':-1},{'x':2,'y':2}]},{'polyline':[{}"
        ",{'x':1,'y':1}]},"
        "{'text':{'text':'Keep\\nout'}}]}]}"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const TyleLevel *level = load_text(texts[i]);
        const TyleObject *objects = level->objects;
        ck_assert(level->object_count == 7 && level->layers[0].object_count == 7);
        for (TyleForm form = 0; form <= TYLE_FORM_TEXT; form++) {
            ck_assert(objects[form].form == form && objects[form].sprite.sheet == -1);
        }
        assert_box(objects[0].box, 17.5F, -2, 30, 4);
        assert_point(objects[0].cell, 2, 0);
        ck_assert_uint_eq(objects[0].flags, TYLE_LEVEL_HIDDEN);
        assert_point(objects[1].cell, 2, 1);
        assert_box(objects[4].box, 19, 0, 0, 0);
        ck_assert(objects[4].point_count == 3 && objects[4].points[2] == 4.5F &&
                  objects[4].points[3] == -1);
        ck_assert_str_eq(objects[6].text, "Keep\nout");

        ck_assert_ptr_eq(tyle_level_object(level, "GATE", NULL), objects);
        ck_assert_ptr_eq(tyle_level_object(level, "12", NULL), objects);
        ck_assert_ptr_eq(tyle_level_object(level, "spawn", NULL), objects + 1);
        ck_assert_ptr_eq(tyle_level_object(level, NULL, objects + 1), objects + 2);
        ck_assert_ptr_null(tyle_level_object(level, "door", objects));
    }
}
END_TEST

START_TEST(a_tile_object_hangs_from_its_anchor)
{
    const TyleObject *objects =
        load_text(
            MAP("", SHEET(""),
                "<object gid='2' x='0' y='40'/>"
                "<object gid='2147483649' x='0' y='40' width='32' height='8' rotation='90'/>"))
            ->objects;
    assert_box(objects[0].box, 16, 8, 16, 32);
    assert_box(objects[0].sprite.box, 16, 8, 16, 32);
    assert_point(objects[0].cell, 1, 3);
    ck_assert(objects[0].anchor_x == 0 && objects[0].anchor_y == 1);
    ck_assert_str_eq(objects[0].class_name, "chest");
    assert_box(objects[1].box, 16, 32, 32, 8);
    assert_point(objects[1].cell, 1, 7);
    ck_assert_uint_eq(objects[1].sprite.flags, TYLE_SPRITE_MIRROR_X);

    objects = load_text(MAP("", SHEET("objectalignment='right'"), "<object gid='1' x='0' y='40'/>"))
                  ->objects;
    assert_box(objects[0].box, 0, 24, 16, 32);
}
END_TEST

START_TEST(a_tilesets_offset_turns_with_the_object)
{
    const TyleObject *object =
        load_text(MAP("",
                      "<tileset firstgid='1' tilewidth='4' tileheight='4'><tileoffset x='3' y='0'/>"
                      "<image source='a.png' width='4'/></tileset>",
                      "<object gid='1' y='4' rotation='90'/>"))
            ->objects;
    assert_box(object->box, 16, 0, 4, 4);
    assert_box(object->sprite.box, 16, 3, 4, 4);
}
END_TEST

START_TEST(on_an_isometric_map_only_the_sprite_is_projected)
{
    const TyleLevel *level = load_text(
        MAP("orientation='isometric'", SHEET(""),
            "<object x='8' y='16' width='16' height='8'/><object gid='1' x='32' y='8'/>"));
    assert_box(level->objects[0].box, 8, 16, 16, 8);
    assert_point(level->objects[1].cell, 3, 0);
    assert_box(level->objects[1].sprite.box, 96, -12, 16, 32);
    assert_tiles(grid_by(level, WALLS()), "...#....", "........", ".##.....", "........", "........", "........", "........", "........");
}
END_TEST

START_TEST(a_template_supplies_all_but_the_position)
{
    const char *const files[] = {
        "a.tmx",
        MAP("",
            "<tileset firstgid='1' source='plain.tsx'/><tileset firstgid='30' "
            "source='sets/a.tsx'/>",
            "<object template='t/chest.tx' x='0' y='40'><properties><property name='a' "
            "value='own'/></properties></object>"
            "<object template='t/chest.tx' name='Mine' gid='3' width='5' visible='1'/><object "
            "template='t/b.tj'/>"),
        "plain.tsx",
        "<tileset/>",
        "sets/a.tsx",
        SHEET(""),
        "t/new.tsx",
        SHEET(""),
        "t/chest.tx",
        "<template><tileset firstgid='1' source='../sets/a.tsx'/><object name='Loot' x='99' "
        "gid='2' width='8' height='8' "
        "visible='0'><properties><property name='a' value='template'/><property name='b' "
        "value='template'/></properties></object></template>",
        "t/b.tj",
        "{'type':'template','tileset':{'firstgid':5,'source':'new.tsx'},'object':{'gid':6,'type':'"
        "own'}}",
        NULL};
    const TyleObject *objects = must_have_loaded(load_archive(files, NULL), __LINE__)->objects;
    ck_assert(objects[0].sprite.tileset == 1 && objects[0].sprite.tile == 1 &&
              objects[0].flags == TYLE_LEVEL_HIDDEN);
    assert_box(objects[0].box, 16, 32, 8, 8);
    ck_assert_str_eq(objects[0].name, "Loot");
    ck_assert_str_eq(objects[0].class_name, "chest");
    assert_text(objects[0].properties, "a", "own");
    assert_text(objects[0].properties, "b", "template");
    assert_text(objects[0].properties, "c", "tile");
    ck_assert(objects[1].sprite.tileset == 0 && objects[1].sprite.tile == 2 &&
              objects[1].flags == 0);
    assert_box(objects[1].box, 16, -8, 5, 8);
    ck_assert_str_eq(objects[1].name, "Mine");
    ck_assert(objects[2].sprite.tileset == 2 && objects[2].sprite.tile == 1);
    ck_assert_str_eq(objects[2].class_name, "own");

    Archive archive = {.entries = files};
    tyle_project_destroy(tyle_project_load(
        "a.tmx", &(TyleProjectOptions){.read = read_from_archive, .context = &archive}, NULL));
    ck_assert_int_eq(archive.reads, 6);
    free(archive.last.bytes);
}
END_TEST

START_TEST(properties_of_every_type_read_the_same_from_xml_and_json)
{
    const char *const texts[] = {
        "<map width='1' height='1'><properties><property name='lines'>a\nb</property><property "
        "name='n' type='int' value='-3'/>"
        "<property name='f' type='float' value='0.25'/><property name='on' type='bool' "
        "value='true'/>"
        "<property name='tint' type='color' value='#80ff8000'/><property name='song' type='file' "
        "value='../a.ogg'/>"
        "<property name='empty' value=''/><property name='a.b' value='dotted'/>"
        "<property name='a' type='class'><properties><property name='b' value='member'/><property "
        "name='c' type='class'>"
        "<properties><property name='d' type='int' "
        "value='4'/></properties></property></properties></property>"
        "<property name='loot' type='list'><item type='int' value='7'/><item type='list'><item "
        "value='x'/></item></property></properties></map>",
        "{'width':1,'height':1,'layers':[],'properties':[{'name':'lines','value':'a\\nb'},{'name':'"
        "n','type':'int','value':-3},"
        "{'name':'f','type':'float','value':0.25},{'name':'on','type':'bool','value':true},{'name':"
        "'tint','type':'color','value':'#80ff8000'},"
        "{'name':'song','type':'file','value':'../"
        "a.ogg'},{'name':'empty','value':''},{'name':'a.b','value':'dotted'},"
        "{'name':'a','type':'class','value':{'b':'member','c':{'d':4}}},"
        "{'name':'loot','type':'list','value':[{'type':'int','value':7},{'type':'list','value':[{'"
        "value':'x'}]}]}]}"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const TyleProperties *properties = load_files("game/maps/a", texts[i])->properties;
        assert_text(properties, "lines", "a\nb");
        assert_number(properties, "lines", -99);
        assert_text(properties, "n", "-3");
        assert_text(properties, "N", "absent");
        assert_number(properties, "f", 0.25);
        assert_number(properties, "on", 1);
        assert_number(properties, "tint", 0x80FF8000);
        assert_text(properties, "song", "game/a.ogg");
        assert_text(properties, "empty", "");
        assert_text(properties, "a", "absent");
        assert_text(properties, "a.b", "dotted");
        assert_number(properties, "a.c.d", 4);
        assert_number(properties, "loot.#", 2);
        assert_number(properties, "loot.0", 7);
        assert_text(properties, "loot.1.0", "x");
        assert_text(properties, "loot.2", "absent");
    }
}
END_TEST

START_TEST(old_json_keys_its_properties_and_tiles)
{
    const TyleLevel *level = load_files(
        "maps/a.json", "{'width':2,'height':1,'properties':{'song':'a.ogg','lives':'3'},'"
                       "propertytypes':{'song':'file'},"
                       "'layers':[{'type':'tilelayer','data':[2,4]}],'tilesets':[{'firstgid':1,'"
                       "tiles':{'1':{'type':'lava'}},"
                       "'tileproperties':{'3':{'solid':true},'1':{'tint':'#ff8000'}}}]}");
    assert_text(level->properties, "song", "maps/a.ogg");
    assert_number(level->properties, "lives", 3);
    const TyleSprite *sprites = sprites_of(level, 0, NULL, 0)->items;
    ck_assert_str_eq(sprites[0].class_name, "lava");
    assert_number(sprites[0].properties, "tint", 0xFFFF8000);
    assert_text(sprites[1].properties, "solid", "true");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_form_is_read_from_xml_and_json);
    tcase_add_test(tests, a_tile_object_hangs_from_its_anchor);
    tcase_add_test(tests, a_tilesets_offset_turns_with_the_object);
    tcase_add_test(tests, on_an_isometric_map_only_the_sprite_is_projected);
    tcase_add_test(tests, a_template_supplies_all_but_the_position);
    tcase_add_test(tests, properties_of_every_type_read_the_same_from_xml_and_json);
    tcase_add_test(tests, old_json_keys_its_properties_and_tiles);
}
