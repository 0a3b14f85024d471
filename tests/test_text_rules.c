/* The five rules of docs/text-maps.md, each with the misreadings that it ends. */
#include "support/text.h"

#define ADVICE "; if it is no row, start it with //"

/* Tiles 0 to 9, and 0 to 200, of which only floor and wall have glyphs. */
#define IDS_TO_9 ".#????????"
static const char *ids_to_200(void)
{
    static char glyphs[202];
    memset(glyphs, '?', 201);
    glyphs[0] = '.';
    glyphs[1] = '#';
    return glyphs;
}

START_TEST(a_map_has_one_syntax_and_one_separator)
{
    assert_refused("1,1 0\n1,0,1", 1, 5, "expected ',' between cells, but found '0'");
    assert_refused("1,0,1\n1;0;1\n1,1,1", 2, 2, "expected ',' between cells, but found ';'");
    assert_refused("1 0 1\n1 0\t1", 2, 4, "expected ' ' between cells, but found tab");
    assert_refused("1,0;0,0", 1, 4, "expected ',' between cells");
    assert_refused("1,0\t0,0\t1,0", 1, 5, "expected ',' between cells");
    assert_reads("# # # #\n#   . #\n# # #", "####|#_.#|###_");
    read_with("01,", TYLE_TEXT_DETECT);
    assert_reads("1,1\n1,0", "11|10");
    read_with("01,", TYLE_TEXT_PLAIN);
    assert_reads("1,1\n1,0", "1,1|1,0");
}
END_TEST

START_TEST(only_plain_text_and_spaced_glyphs_may_be_ragged)
{
    assert_refused("1,1,1\n1,0,1\n1,1", 3, 4, "this row has 2 fields, but the longest has 3");
    assert_refused("#,#,#\n#", 2, 2, "this row has 1 field, but the longest has 3");
    assert_refused("1\n1,1,1", 1, 2, "write -1 for void" ADVICE);
    assert_refused("1,1,1,1\n1,0,,0,1\n1,1,1,1", 1, 8, "4 fields, but the longest has 5");
    assert_refused("1,1,1,1\n1,0,0,1\n1,1,", 3, 5, "3 fields, but the longest has 4");
    assert_refused("1,1,1,\n1,0,\n1,1,1,", 2, 5, "3 fields, but the longest has 4");
    assert_refused("1 1 1\n1   1", 2, 6, "write -1 for void");
    assert_refused("  1 1\n1 1 1", 1, 6, "write -1 for void");
    assert_refused("1,,1\n,\n1,1,1", 2, 2, "2 fields, but the longest has 3");
    assert_reads("1,1,1,\n1,,0,1\n1,1,1,", "###_|#_.#|###_");
    assert_reads("1,1,0,\n0,1,0", "##.|.#.");
}
END_TEST

START_TEST(a_line_with_no_cell_is_blank_round_the_map)
{
    assert_reads(",,,\n1,1,1,1\n1,0,0,1", "####|#..#");
    assert_reads(";\n#;.\n#;#\n;", "#.|##");
    assert_reads("Level 1,,\n,,\n1,1,1\n1,0,1", "###|#.#");
    assert_reads("1,1,,\n1,0,,", "##|#.");
    assert_reads("##\n#.\n,,,", "##|#.");
    assert_reads("\"\",\"\"\n##\n#.", "##|#.");
    assert_reads("\t\t\n#\t.\n", "#.");
    assert_reads("1,,1\n1,1,1\n\n,,", "#_#|###");
    assert_reads("1,,1\n,,\n1,1,1", "#_#|___|###");
    assert_refused(",,\n,,", 0, 0, "there is no map");
    read_with(".# ", TYLE_TEXT_DETECT);
    assert_reads("###\n# #\n###\n \n", "###|# #|###");
    assert_reads(" \n; 1\n###\n# #\n###", "###|# #|###");
    assert_reads("   \n\n   \n###\n   \n###\n   \n// x\n   ", "   |###|   |###|   ");
    assert_reads("   \n   \n", "   |   ");
    assert_refused("####\n \n####", 2, 1, "several maps");
}
END_TEST

START_TEST(a_row_is_never_skipped_as_a_title)
{
    assert_refused("#####\n#...#\n#####  // south wall", 3, 8, ADVICE);
    assert_refused("#####   Level one\n#...#\n#####", 1, 9, ADVICE);
    assert_refused("###  north wall\n#.#", 1, 6, ADVICE);
    assert_refused("## Level 1\n##\n#.", 1, 4, ADVICE);
    assert_refused("1,1,1,1,,north wall\n1,0,0,1,,\n1,1,1,1,,", 1, 10, ADVICE);
    assert_refused("XXXX\n#..###\n######", 1, 1, ADVICE);
    assert_refused("TWTWTW\n#....#", 1, 1, ADVICE);
    assert_refused("TTTTTT\nTWTWTW\n#....#", 1, 1, ADVICE);
    assert_refused("Cells\n#...#", 1, 1, ADVICE);
    assert_refused("#,#,#\n#,.,#\n-1,-1,-1", 3, 1, ADVICE);
    assert_refused("wall,door,wall\n1,0,1", 1, 1, ADVICE);
    assert_refused("A,B,C\n1,1,1\n1,0,1", 1, 1, ADVICE);
    assert_refused("; 1; 1\n1; 0; 1", 1, 1, ADVICE);
    assert_refused("1; 0\n; 1", 2, 1, ADVICE);
    assert_refused("1 \" 0\n1 1 1", 1, 3, ADVICE);
    assert_refused("III\n####", 1, 1, ADVICE);
    assert_refused("1111\n##", 1, 1, ADVICE);
    assert_refused("395,,\n1,0,1", 1, 1, "unknown tile id 395");
    assert_refused("Cave\n1\n0", 1, 1, ADVICE);
    read_with(".#/", TYLE_TEXT_DETECT);
    assert_refused("III\n####", 1, 1, "; if it is no row, take it out");
}
END_TEST

START_TEST(a_title_that_cannot_be_a_row_is_skipped)
{
    assert_reads("# Exported: 2022-07-19\n1,1\n1,0", "##|#.");
    assert_reads("# Level 1\n##\n#.", "##|#.");
    assert_reads("## Level 1\n\n##\n#.", "##|#.");
    assert_reads("Level 1\n#######\n#.....#", "#######|#.....#");
    assert_reads("Level 1, by Ann\n1,1,1\n1,0,1", "###|#.#");
    assert_reads("12\n###\n#.#", "###|#.#");
    assert_reads("1-1\n####", "####");
    assert_reads("; 1;1;1\n1;0;1", "#.#");
    assert_reads("; east wing\n1;0", "#.");
    assert_reads("\xE6\xB4\x9E\xE7\xAA\x9F\n###", "###");
}
END_TEST

START_TEST(the_size_is_skipped_above_the_map)
{
    assert_reads("3 3\n###\n#.#\n###", "###|#.#|###");
    assert_reads("3x2\n###\n#.#", "###|#.#");
    assert_reads("4 2\n1 1 1 1\n1 0 0 1", "####|#..#");
    assert_reads("2,2\n1,1\n1,0", "##|#.");
    assert_refused("4 3\n1 1 1 1\n1 0 0 1", 1, 1, ADVICE);
    assert_refused("04 02\n1 1 1 1\n1 0 0 1", 1, 1, ADVICE);
    assert_refused("1 1 1 1\n1 0 0 1\n4 2", 3, 1, ADVICE);
    assert_refused("3 3\n###\n#x#\n###", 3, 2, "unknown character 'x'");
    read_with(IDS_TO_9, TYLE_TEXT_DETECT);
    assert_reads("2 4\n1 1 1 1\n1 0 0 1", "####|#..#");
    assert_reads("3\n1,1,1\n1,0,1\n1,1,1", "###|#.#|###");
    assert_reads("2,2\n\n1,1\n1,0", "##|#.");
    assert_reads("1 2\n1\n0", "#|.");
    assert_refused("4 3\n1 1 1 1\n1 0 0 1", 1, 4, ADVICE);
}
END_TEST

static const struct {
    const char *glyphs, *text;
    TylePoint at; /* the column and line of the doubt */
    TyleSyntax syntax;
    const char *map;
} DOUBTS[] = {
    {".#", ",,,\n,1,,\n1,1,1,1", {1, 1}, TYLE_TEXT_NUMBERS, "____|_#__|####"},
    {".#", "1,,1\n,,\n,,", {1, 2}, TYLE_TEXT_NUMBERS, "#_#|___|___"},
    {".#", ",1,1\n,1,0", {1, 1}, TYLE_TEXT_NUMBERS, "_##|_#."},
    {".#", "\t#\t#\n\t#\t.", {1, 1}, TYLE_TEXT_SEPARATED, "_##|_#."},
    {".#", "1,1\n,\n1,0", {1, 2}, TYLE_TEXT_NUMBERS, "##|__|#."},
    {".#", "1,,1,,\n1,1,1,,", {7, 1}, TYLE_TEXT_NUMBERS, "#_#_|###_"},
    {".# ", "     \n#    #", {1, 1}, TYLE_TEXT_PLAIN, "      |#    #"},
    {".# ", "##\n   ", {1, 2}, TYLE_TEXT_PLAIN, "## |   "},
    {".#", "# # #\n# .  #\n# # #", {1, 1}, TYLE_TEXT_PLAIN, "#_#_#_|#_.__#|#_#_#_"},
    {".#", "# # #\n # . #\n# # #", {1, 1}, TYLE_TEXT_PLAIN, "#_#_#_|_#_._#|#_#_#_"},
    {".#", "# # #\n# .#\n# # #", {1, 1}, TYLE_TEXT_PLAIN, "#_#_#|#_.#_|#_#_#"},
    {".#", "#  #  #\n#  .  #", {1, 1}, TYLE_TEXT_PLAIN, "#__#__#|#__.__#"},
    {".#", "# # # \n# .  #", {1, 1}, TYLE_TEXT_PLAIN, "#_#_#_|#_.__#"},
    {NULL, "111\n101\n111", {1, 1}, TYLE_TEXT_NUMBERS, "?|?|?"},
    {".#", "0\n001", {1, 1}, TYLE_TEXT_NUMBERS, ".|#"},
    {IDS_TO_9, "2,2\n1,1\n1,0", {1, 1}, TYLE_TEXT_NUMBERS, "??|##|#."},
    {".#3", "3 3\n###\n#.#\n###", {1, 1}, TYLE_TEXT_PLAIN, "3_3|###|#.#|###"},
    {".#2", "2\n##\n#.", {1, 1}, TYLE_TEXT_PLAIN, "2_|##|#."},
};

START_TEST(a_doubt_is_refused_and_loads_with_the_syntax_that_it_names)
{
    static const char *const names[] = {[TYLE_TEXT_PLAIN] = "name the syntax TYLE_TEXT_PLAIN",
                                        [TYLE_TEXT_SEPARATED] = "the syntax TYLE_TEXT_SEPARATED",
                                        [TYLE_TEXT_NUMBERS] = "name the syntax TYLE_TEXT_NUMBERS"};
    const char *glyphs = DOUBTS[_i].glyphs ? DOUBTS[_i].glyphs : ids_to_200();
    const char *text = DOUBTS[_i].text;
    read_with(glyphs, TYLE_TEXT_DETECT);
    assert_text_refused(__FILE__, __LINE__, text, strlen(text), DOUBTS[_i].at,
                        names[DOUBTS[_i].syntax]);
    read_with(glyphs, DOUBTS[_i].syntax);
    assert_reads(text, DOUBTS[_i].map);
}
END_TEST

START_TEST(what_comes_near_a_doubt_is_read)
{
    assert_reads("1,,1,\n1,1,1,", "#_#|###");
    assert_reads("### #\n#", "###_#|#____");
    assert_reads("#  #\n#  .", "#__#|#__.");
    assert_reads("#  #  #\n#     #", "#__#__#|#_____#");
    read_with(ids_to_200(), TYLE_TEXT_DETECT);
    assert_reads("111", "?");
    assert_reads("111\n1", "?|#");
    assert_reads("111,\n101,", "?|?");
    assert_reads("02,02\n1,1\n1,0", "??|##|#.");
    read_with(".#2", TYLE_TEXT_DETECT);
    assert_reads("2 \n##\n#.", "2_|##|#.");
}
END_TEST

START_TEST(tiled_flags_are_dropped_from_an_id)
{
    assert_reads("1,-2147483647,1073741824", "##.");
    assert_reads("2147483649,-1,-2147483648,268435457", "#_.#");
    assert_refused("1,-2147483253", 1, 3, "unknown tile id 395;");
    assert_refused("1,-2147483649", 1, 3, "unknown tile id -2147483649;");
    assert_refused("1,134217729", 1, 3, "unknown tile id 134217729;");
    assert_refused("1,-0", 1, 3, "unknown tile id -0;");
}
END_TEST

/* Each is also a good file of another kind, so the manual lists them. */
START_TEST(what_no_reader_can_tell_is_read_as_the_manual_says)
{
    assert_reads("###\n#.\n###", "###|#._|###");
    assert_reads("# # #\n# #.#", "#_#_#|#_#.#");
    assert_reads("1,1,\n1,0,", "##|#.");
    assert_reads("1,1,1\n1,0,1\n1,1,", "###|#.#|##_");
    assert_reads("# Cave\n###", "###");
    assert_reads("Cave\n###", "###");
    assert_reads(";1,1\n1,0,1", "#.#");
    assert_reads("cave,,\n1,0,1", "#.#");
    read_with(".#~", TYLE_TEXT_DETECT);
    assert_reads("0,1,2\n1,0,1", ".#~|#.#");
    read_with(".# ", TYLE_TEXT_DETECT);
    assert_reads("###\n   ", "###|   ");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, read_with_defaults, NULL);
    tcase_add_test(tests, a_map_has_one_syntax_and_one_separator);
    tcase_add_test(tests, only_plain_text_and_spaced_glyphs_may_be_ragged);
    tcase_add_test(tests, a_line_with_no_cell_is_blank_round_the_map);
    tcase_add_test(tests, a_row_is_never_skipped_as_a_title);
    tcase_add_test(tests, a_title_that_cannot_be_a_row_is_skipped);
    tcase_add_test(tests, the_size_is_skipped_above_the_map);
    tcase_add_loop_test(tests, a_doubt_is_refused_and_loads_with_the_syntax_that_it_names, 0,
                        (int)COUNT_OF(DOUBTS));
    tcase_add_test(tests, what_comes_near_a_doubt_is_read);
    tcase_add_test(tests, tiled_flags_are_dropped_from_an_id);
    tcase_add_test(tests, what_no_reader_can_tell_is_read_as_the_manual_says);
}
