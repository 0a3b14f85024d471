/* The four syntaxes of a text map, and which is chosen. */
#include "support/text.h"

START_TEST(plain_text_has_one_character_a_cell)
{
    assert_reads("###\n#.@\n", "###|#..");
    assert_reads("#", "#");
    assert_reads("#\n.\n", "#|.");
    assert_reads("## ##\n#\n", "##_##|#____");
    assert_reads(" # \n# #\n # ", "_#_|#_#|_#_");
}
END_TEST

START_TEST(trailing_spaces_and_a_shared_indent_are_dropped)
{
    assert_reads("##   \n#. \t\n", "##|#.");
    assert_reads("   ##\n  ###\n", "_##|###");
    assert_reads("\t ##\n\t #.\n", "##|#.");
    assert_reads("   # # #  \n   # . #\n", "###|#.#");
    assert_reads("\t# #\n\t# .\n", "##|#.");
    assert_reads("  #,#\n  #,.  \n", "##|#.");
    assert_reads("\t1,1\n\t1,0  \n", "##|#.");
    assert_reads("\t1 1\n\t1 0\n", "##|#.");
    assert_refused("\t##\n        ##\n", 1, 1, "unknown character tab");
}
END_TEST

START_TEST(a_tile_whose_glyph_is_a_space_keeps_every_space)
{
    read_with(".# ", TYLE_TEXT_DETECT);
    assert_reads("  # \n  #\n", "  # |  # ");
    assert_reads("# # #\n#\n", "# # #|#    ");
    assert_reads("\n  \n##\n \n\n", "  |##");
    assert_reads("   ", "   ");
    assert_reads("#, ,,#\n#,,, \n", "# _#|#__ ");
    assert_reads("1,-1,2\n1,,\n  \n", "#_ |#__");
}
END_TEST

START_TEST(a_shared_glyph_is_the_lowest_id)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    const TyleTile tiles[] = {900, 7, 40};
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        assert_ok(tyle_tileset_define(tileset, tiles[i], &(TyleTileInfo){.glyph = '~'}));
        assert_ok(tyle_tileset_define(tileset, tiles[i] + 1, &(TyleTileInfo){.glyph = 0x1F332}));
    }
    const char *text = "~\xF0\x9F\x8C\xB2";
    TileGrid *grid =
        tyle_text_parse(text, strlen(text), &(TyleTextOptions){.tileset = tileset}, NULL);
    ck_assert(tyle_grid_get(grid, 0, 0) == 7 && tyle_grid_get(grid, 1, 0) == 8);
    tyle_grid_destroy(grid);
    tyle_tileset_destroy(tileset);
}
END_TEST

START_TEST(glyphs_may_have_a_separator_between_them)
{
    assert_reads("# # # \n# @ . \n", "###|#..");
    assert_reads("#   #\n  . #\n#\n", "#_#|_.#|#__");
    assert_reads("#\t#\t#\n#\t\t.\n", "###|#_.");
    assert_reads("#,#,#\n,.,#\n", "###|_.#");
    assert_reads("#;#;#\n#;;.\n", "###|#_.");
    assert_reads("#, ., #\n#,  ,\t#\n", "#.#|#_#");
}
END_TEST

START_TEST(a_last_separator_and_quotes_change_nothing)
{
    assert_reads("#,#,\n#,.,\n", "##|#.");
    assert_reads("#;#;\n#;.\n", "##|#.");
    assert_reads("#\t#\t\n#\t.\t\n", "##|#.");
    assert_reads("#,,\n#,,\n", "#|#");
    assert_reads("\"#\",\"\",\"@\"\n#,\" \",\".\",\n", "#_.|#_.");
    assert_reads("\"#\" \".\"\n", "#.");
    assert_reads("\"#\"\n\".\"\n", "#|.");
    assert_reads("1,1,\n1,0\n", "##|#.");
    assert_reads("\"1\";\"\";\"-1\";\"0\";\n", "#__.");
    assert_refused("#,\"#\n", 1, 3, "unknown character '\"'");
    assert_refused("#,\"", 1, 3, "unknown character '\"'");
    assert_refused("1,\"1\n", 1, 3, "not a whole number");
    assert_refused("1,\"", 1, 3, "not a whole number");
}
END_TEST

START_TEST(a_quote_may_be_a_glyph)
{
    read_with(".#\"", TYLE_TEXT_DETECT);
    assert_reads("\"#\"\n\".\"\n", "\"#\"|\".\"");
    assert_reads("\" # \"\n", "\"#\"");
    assert_reads("\"\"\"\",\"#\",\"\"\n\",\",\"\n", "\"#_|\"\"\"");
}
END_TEST

START_TEST(a_glyph_separates_only_numbers_or_on_request)
{
    read_with(".#,", TYLE_TEXT_DETECT);
    assert_reads("#,#\n#,.\n", "#,#|#,.");
    assert_reads("#;,\n,;.\n", "#,|,.");
    assert_reads("1,2\n0,1\n0,0\n", "#,|.#|..");
    read_with(".#,", TYLE_TEXT_SEPARATED);
    assert_reads("#,#\n#,\",\"\n", "##|#,");
    assert_reads("# ,\n", "#,");
    read_with(".# ", TYLE_TEXT_SEPARATED);
    assert_reads("#   # \n", "# #");
}
END_TEST

START_TEST(a_slip_among_separated_glyphs_is_reported_where_it_is)
{
    assert_refused("#,#,#\n#,.#,#\n", 2, 4, "expected ',' between cells, but found '#'");
    assert_refused("#\t#\n#\t. #\n", 2, 5, "expected tab between cells");
    assert_refused("#;#\n#,#\n#;#\n", 2, 2, "expected ';'");
    assert_refused("#,#\n#,x\n#,#\n", 2, 3, "unknown character 'x'");
    assert_refused("####\n#,.#\n", 2, 2, "unknown character ','");
    assert_refused("##,\n###\n", 1, 3, "unknown character ','");
}
END_TEST

START_TEST(numbers_are_tile_ids)
{
    read_with(".#~?", TYLE_TEXT_DETECT);
    assert_reads("1,2,-1\n0,3,1\n", "#~_|.?#");
    assert_reads("2;2\n;0\n", "~~|_.");
    assert_reads("1\t\t2\n\t0\t1\n", "#_~|_.#");
    assert_reads(" 1  2 -1\n-1  0  1\n", "#~_|_.#");
    assert_reads("1, 2,\t0\n1 , , 1\n", "#~.|#_#");
    assert_reads("1\n0\n-1\n", "#|.|_");
    assert_reads("01,002,65535\n", "#~_");
    assert_reads("1,@,\"$\"\n", "#..");
}
END_TEST

START_TEST(a_bad_number_is_named_with_those_that_are_known)
{
    assert_refused("1,0\n1,17\n", 2, 3, "unknown tile id 17; the known ids are -1 (void), 0, 1");
    assert_refused("1,\"-2\"\n", 1, 4, "unknown tile id -2;");
    assert_refused("111\n101\n", 1, 1, "cells need commas between them");
    assert_refused("1,65536\n", 1, 3, "unknown tile id 65536;");
    assert_refused("1,4294967297\n", 1, 3, "unknown tile id 4294967297;");
    assert_refused("1,18446744073709551617\n", 1, 3, "unknown tile id 18446744073709551617;");
    assert_refused("1,0\n1.0,1\n", 2, 1, "'1.0' is not a whole number");
    assert_refused("1.0,0.0\n", 1, 1, "'1.0' is not a whole number");
    assert_refused("1,0,1\n1,#,1\n", 2, 3, "'#' is not a whole number");
    assert_refused("1,0\n1,O\n", 2, 3, "'O' is not a whole number");
    assert_refused("1,0\n1,1\xC2\xA0\n", 2, 3, "(U+00A0) in a map of numbers");
    assert_refused("1,0\n1-1,0\n", 2, 1, "'1-1' is not a whole number");
    assert_refused("1,1,1\n1,1,1\n.\n", 3, 1, "'.' is not a whole number");
    assert_refused("1,1,1\n########\n", 1, 1, "unknown character '1'");
}
END_TEST

START_TEST(digits_that_are_glyphs_are_read_as_glyphs_where_that_fits)
{
    read_with("10", TYLE_TEXT_DETECT);
    assert_reads("011\n110\n", "011|110");
    assert_reads("  01 \n  11\n", "01|11");
    assert_reads("0,1\n1,1\n", "01|11");
    assert_reads("0 1\n1 1\n", "01|11");
    assert_reads("00,1\n1,1\n", "10|00");
    assert_reads("01,\n-01,\n", "0|_");
    assert_reads("0,1\n-1,1\n", "10|_0");
    read_with("10#", TYLE_TEXT_DETECT);
    assert_reads("0,1,2\n", "10#");
    assert_reads("11 1\n####\n", "11_1|####");
}
END_TEST

START_TEST(a_named_syntax_is_the_only_one)
{
    read_with(".#", TYLE_TEXT_PLAIN);
    assert_reads("# #\n# .\n", "#_#|#_.");
    assert_refused("#,#\n", 1, 2, "unknown character ','");
    assert_refused("1,0\n", 1, 1, "unknown character '1'");
    read_with(".#", TYLE_TEXT_SEPARATED);
    assert_reads("#\n.\n", "#|.");
    assert_refused("# # #\n# .. #\n", 2, 4, "expected ' ' between cells");
    read_with("10", TYLE_TEXT_NUMBERS);
    assert_reads("0,1\n", "10");
    read_with(".#", TYLE_TEXT_NUMBERS);
    assert_refused("##\n", 1, 1, "'##' is not a whole number");
}
END_TEST

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"

START_TEST(moving_ai_has_three_floors_and_no_markers)
{
    assert_reads(HEADER ".GS@\nOTW$\n", "...#|####");
    assert_reads("\n  Type  Octile\n  width 1\n  height 2\n  map\n\n  @ \n  .\n\n", "#|.");
    assert_reads("; by hand\nThe arena\n" HEADER "....\n@@@@\n\nthe end\n// x\n", "....|####");
}
END_TEST

START_TEST(moving_ai_must_agree_with_its_header)
{
    assert_refused(HEADER "....\n...\n", 6, 4, "a width of 4, but this row has 3 cells");
    assert_refused(HEADER ".....\n....\n", 5, 5, "this row has 5 cells");
    assert_refused(HEADER "....\n", 6, 1, "a height of 2, but the rows end after 1");
    assert_refused(HEADER "....\n\n....\n", 6, 1, "this row has 0 cells");
    assert_refused(HEADER "....\n....\nTTTT\n", 7, 1, "more rows follow");
    assert_refused(HEADER "....\n....\nxxxx\n", 7, 1, "more rows follow");
    assert_refused(HEADER "....\n....\n\n@@\n", 8, 1, "more rows follow");
    assert_refused(HEADER "....\n....\n" HEADER, 7, 1, "several maps");
    assert_refused("##\n" HEADER "....\n....\n", 1, 1, "several maps");
    assert_refused("type octile\n..\n", 2, 1, "needs 'height'");
    assert_refused("type octile\nheight 1\nheight 1\n", 3, 1, "needs 'width'");
    assert_refused("type octile\nwidth 0\n", 2, 1, "needs 'width'");
    assert_refused("type octile\nheight -1\n", 2, 1, "needs 'height'");
    assert_refused("type octile\nheight 1\nwidth 2\n..\n", 4, 1, "needs 'map'");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, read_with_defaults, NULL);
    tcase_add_test(tests, plain_text_has_one_character_a_cell);
    tcase_add_test(tests, trailing_spaces_and_a_shared_indent_are_dropped);
    tcase_add_test(tests, a_tile_whose_glyph_is_a_space_keeps_every_space);
    tcase_add_test(tests, a_shared_glyph_is_the_lowest_id);
    tcase_add_test(tests, glyphs_may_have_a_separator_between_them);
    tcase_add_test(tests, a_last_separator_and_quotes_change_nothing);
    tcase_add_test(tests, a_quote_may_be_a_glyph);
    tcase_add_test(tests, a_glyph_separates_only_numbers_or_on_request);
    tcase_add_test(tests, a_slip_among_separated_glyphs_is_reported_where_it_is);
    tcase_add_test(tests, numbers_are_tile_ids);
    tcase_add_test(tests, a_bad_number_is_named_with_those_that_are_known);
    tcase_add_test(tests, digits_that_are_glyphs_are_read_as_glyphs_where_that_fits);
    tcase_add_test(tests, a_named_syntax_is_the_only_one);
    tcase_add_test(tests, moving_ai_has_three_floors_and_no_markers);
    tcase_add_test(tests, moving_ai_must_agree_with_its_header);
}
