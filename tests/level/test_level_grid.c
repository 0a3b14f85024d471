/* Rules, and the cells that shapes take. */
#include "level_checks.h"

#define MARKED                                                                                     \
    "<map width='4' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1'>"                \
    "<tile id='0'><properties><property name='collides' value='false'/></properties></tile>"       \
    "<tile id='1' type='Lava'><properties><property name='Collides' type='bool' "                  \
    "value='true'/></properties></tile>"                                                           \
    "<tile id='2'><objectgroup><object width='1' height='1'/></objectgroup></tile></tileset>"      \
    "<group name='House'><layer name='water_blocking' visible='0' offsetx='99'><data "             \
    "encoding='csv'>1,2,3,0</data></layer></group>"                                                \
    "<layer name='water_nonblocking'><data encoding='csv'>0,0,0,4</data></layer>"                  \
    "<layer name='Solid'><properties><property name='collides' value='1'/></properties><data "     \
    "encoding='csv'>1,0,4,0</data></layer>"                                                        \
    "<objectgroup name='Things'><object name='blocker' "                                           \
    "x='25'><point/></object></objectgroup></map>"

START_TEST(each_way_of_marking_walls_has_a_rule)
{
    const TyleLevel *level = load_text(MARKED);
    assert_tiles(grid_by(level, WALLS(.layer = "*_blocking")), "###.");
    assert_tiles(grid_by(level, WALLS(.layer = "house/WATER_blocking")), "###.");
    assert_tiles(grid_by(level, WALLS(.layer = "water_blocking", .mark = "collides")), ".#..");
    assert_tiles(grid_by(level, WALLS(.layer = "Solid", .mark = "collides")), "..#.");
    assert_tiles(grid_by(level, WALLS(.mark = "lava")), ".#..");
    assert_tiles(grid_by(level, WALLS(.mark = "block*")), "...#");
    assert_tiles(grid_by(level, WALLS(.flags = TYLE_RULE_SHAPED)), "..#.");
    assert_tiles(grid_by(level, WALLS(), {.value = 4, .tile = TYLE_TILE_VOID}), "##  ");
    assert_tiles(grid_by_rules(level, NULL, 0), "....");
}
END_TEST

START_TEST(a_rule_that_matches_nothing_lists_what_would)
{
    const TyleLevel *level = load_text(MARKED);
    assert_fails(grid_by(level, WALLS(), WALLS(.layer = "Walls")), TYLE_ERROR_NOT_FOUND, "rule 1",
                 "\"House/water_blocking\"", "\"Things\"", "\"Lava\"", "\"collides\"",
                 "\"blocker\"");
    assert_fails(grid_by(level, WALLS(.layer = "Things", .mark = "door")), TYLE_ERROR_NOT_FOUND,
                 "that layer's marks: \"blocker\"");
    assert_tiles(grid_by(level, WALLS(.layer = "Walls", .flags = TYLE_RULE_OPTIONAL)), "....");
    assert_fails(grid_by(level, {.tile = TILE_UNDEFINED}), TYLE_ERROR_ARGUMENT, "99");
    assert_fails(grid_by(level, WALLS(.flags = 4)), TYLE_ERROR_ARGUMENT, "flag");

    Buffer text = {0};
    append(&text, "<map width='1' height='1'>");
    for (int i = 0; i < 200; i++) {
        append(&text, "<objectgroup name='layer %d'><object name='object %d'/></objectgroup>", i,
               i);
    }
    append(&text, "</map>");
    assert_fails(grid_by(load_bytes(text, NULL), WALLS(.layer = "x")), TYLE_ERROR_NOT_FOUND,
                 "\" and more; its marks: \"object 0\"");
}
END_TEST

static TileGrid *grid_of_object(const char *object)
{
    Buffer text = {0};
    append(&text,
           "<map width='6' height='4' tilewidth='10' "
           "tileheight='10'><objectgroup>%s</objectgroup></map>",
           object);
    return grid_by(must_have_loaded(load_bytes(text, NULL), __LINE__), WALLS());
}

START_TEST(a_box_takes_the_middles_that_it_holds)
{
    assert_tiles(grid_of_object("<object x='5' y='5' width='20' height='10'/>"), "......", ".##...", "......", "......");
    assert_tiles(grid_of_object("<object x='-99' y='21' width='139' height='1'/>"), "......", "......", "####..", "......");
    assert_tiles(grid_of_object("<object x='30' y='0' width='30' height='10' rotation='90'/>"), "..#...", "..#...", "..#...", "......");
    assert_tiles(grid_of_object("<object x='0' y='0' width='60' height='40'><ellipse/></object>"), ".####.", "######", "######", ".####.");
    assert_tiles(grid_of_object("<object x='0' y='0' width='50' height='40'><capsule/></object>"), ".###..", "#####.", "#####.", ".###..");
    assert_tiles(grid_of_object("<object x='10' y='10'><point/></object>"), "......", ".#....", "......", "......");
    assert_tiles(grid_of_object("<object x='900' y='-900' width='5' height='5'/>"), "......", "......", "......", "......");
}
END_TEST

START_TEST(a_polygon_takes_middles_and_a_polyline_what_it_passes)
{
    assert_tiles(grid_of_object("<object x='0' y='40'><polygon points='0,0 60,0 60,-40'/></object>"), ".....#", "....##", "..####", ".#####");
    assert_tiles(grid_of_object("<object x='5' y='5'><polygon points='0,0 20,0 20,10 0,10'/></object>"), "......", ".##...", "......", "......");
    assert_tiles(grid_of_object("<object><polyline points='0,0 30,30 900,30'/></object>"), "#.....", ".#....", "..#...", "...###");
    assert_tiles(grid_of_object("<object x='55' y='5'><polyline points='0,0 -40,12 -40,99'/></object>"), "...###", ".###..", ".#....", ".#....");
}
END_TEST

START_TEST(shapes_that_are_stacked_without_end_are_refused)
{
    Buffer text = {0};
    append(&text, "<map width='4000' height='4000' tilewidth='1' tileheight='1'><objectgroup>");
    for (int i = 0; i < 10000; i++) {
        append(&text, "<object><polygon points='0,0 4000,4000 3999,4000'/></object>");
    }
    append(&text, "</objectgroup></map>");
    assert_fails(grid_by(load_bytes(text, NULL), WALLS()), TYLE_ERROR_LIMIT, "times over");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_way_of_marking_walls_has_a_rule);
    tcase_add_test(tests, a_rule_that_matches_nothing_lists_what_would);
    tcase_add_test(tests, a_box_takes_the_middles_that_it_holds);
    tcase_add_test(tests, a_polygon_takes_middles_and_a_polyline_what_it_passes);
    tcase_add_test(tests, shapes_that_are_stacked_without_end_are_refused);
}
