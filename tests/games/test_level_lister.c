/* tyle-level, and Rampart's PNG masks. */
#include "level/level_samples.h"
#include "run.h"

#include <stdlib.h>
#include <string.h>

static void write_map(void)
{
    write_lines("a.tmx",
                LINES("<map width='3' height='2' tilewidth='8' tileheight='8'>",
                               "<tileset firstgid='1'><tile id='1' type='lava'/></tileset>",
                               "<layer name='Walls&#155;2J'><data encoding='csv'>1,1,2,0,0,1</data></layer>",
                               "<objectgroup name='Things'><object id='4' name='Hero' x='9' y='9'/></objectgroup></map>"));
}

/* Black on the left, as far as `dark`, and else white. The last pixel is green. */
static void write_picture(int side, int dark)
{
    uint16_t samples[3 * 20 * 20];
    for (int i = 0; i < 3 * side * side; i++) {
        samples[i] = i / 3 % side < dark || i == 3 * side * side - 3 ? 0 : 255;
    }
    Buffer file = make_png(&(PictureSpec){side, side, 2, 8, .samples = samples, .clear = -1});
    write_file("a.png", file.bytes, file.size);
    free(file.bytes);
}

START_TEST(it_lists_what_rules_can_name)
{
    write_map();
    ck_assert_str_eq(
        run(LISTER, "a.tmx", "")->out,
        joined(LINES("level \"\": 3 x 2 cells", "  layer \"Walls?2J\"", "    marks: \"lava\"", "  layer \"Things\"",
                                  "    marks: \"Hero\"", "    object \"Hero\" of class \"\", id \"4\", at 1, 1")));
    write_picture(3, 1);
    assert_has(run(LISTER, "a.png", "")->out,
               "colour #00ffff in 1 cells\n    colour #ffffff in 5 cells");
}
END_TEST

START_TEST(it_prints_a_map_that_the_demo_plays)
{
    write_map();
    ck_assert_str_eq(run(LISTER, "--walls lava a.tmx", "")->out, "..#\n...\n");
    const char *map = run(LISTER, "a.tmx --walls walls* --player hero", "")->out;
    ck_assert_str_eq(map, "###\n.@#\n");
    write_file("map", map, strlen(map));
    assert_has(run(DEMO, "--map map --no-fog --enemies 0", "")->out, ". @ # ");
    write_picture(3, 1);
    ck_assert_str_eq(run(LISTER, "a.png --walls #000000 --player #00ffff", "")->out,
                     "#..\n#..\n#.@\n");
}
END_TEST

START_TEST(a_slip_is_refused_with_what_would_do)
{
    write_map();
    assert_refused(run(LISTER, "a.tmx --walls Solid", ""), 1, "Solid", "Things", "lava");
    assert_refused(run(LISTER, "a.tmx --walls lava --player Zed", ""), 1, "Zed", "Hero");
    assert_refused(run(LISTER, "a.tmx --level Two", ""), 1, "Two");
    assert_refused(run(LISTER, "gone.tmx", ""), 1, "gone.tmx");
    assert_refused(run(LISTER, "a.tmx --walls", ""), 2, "--walls");
    assert_refused(run(LISTER, "", ""), 2, "usage");
}
END_TEST

START_TEST(rampart_takes_a_png_as_it_takes_netpbm)
{
    write_picture(20, 5);
    Buffer netpbm = {0};
    append(&netpbm, "P1 20 20");
    for (int i = 0; i < 20 * 20; i++) {
        append(&netpbm, " %d", i % 20 < 5);
    }
    write_file("a.pbm", netpbm.bytes, netpbm.size);
    char *expected = strdup(run(RAMPART, "--mask a.pbm --seed 1", "q\n")->out);
    const Run *rampart = run(RAMPART, "--mask a.png --seed 1", "q\n");
    ck_assert_int_eq(rampart->status, 0);
    ck_assert_str_eq(rampart->out, expected);
    write_file("a.png", "\x89PNG\r\n", 6);
    assert_refused(run(RAMPART, "--mask a.png", ""), 1, "a.png", "cut short");
    free(expected);
    free(netpbm.bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    add_game_fixture(tests);
    tcase_add_test(tests, it_lists_what_rules_can_name);
    tcase_add_test(tests, it_prints_a_map_that_the_demo_plays);
    tcase_add_test(tests, a_slip_is_refused_with_what_would_do);
    tcase_add_test(tests, rampart_takes_a_png_as_it_takes_netpbm);
}
