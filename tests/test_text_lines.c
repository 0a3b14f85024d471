/* What may stand round a text map, and what may not. */
#include "support/text.h"

START_TEST(line_ends_and_blank_lines_round_the_map_never_matter)
{
    assert_reads("##\n#.", "##|#.");
    assert_reads("##\r\n#.\r\n", "##|#.");
    assert_reads("###\r\r\n#.#\r\r\n", "###|#.#");
    assert_reads("##\r#.\r", "##|#.");
    assert_reads("##\r\n#.\n..\r", "##|#.|..");
    assert_reads("\n  \r\n\t\n##\n#.\n \n\n\t", "##|#.");
    assert_reads("\xEF\xBB\xBF##\n", "##");
    assert_refused("\r\n\r\n##\r#x\n", 4, 2, "line 4, column 2: unknown character 'x'");
}
END_TEST

START_TEST(comments_are_skipped_above_and_below)
{
    assert_reads("; ###\n// ...\n;\n###\n//\n  ; 1\n;x##\n", "###");
    assert_reads(";0\n###\n", "###");
    assert_reads("; 1,1\n//\n;\n1,0\n;no\n", "#.");
    assert_reads("; \n#;.\n; \n", "#.");
    assert_reads("; 3\n#;.\n// x\n", "#.");
    assert_reads(";##\n##\n", "##");
}
END_TEST

START_TEST(a_semicolon_that_separates_is_no_comment)
{
    assert_reads("#;.\n;#\n", "#.|_#");
    assert_reads("1;0\n ; 1\n", "#.|_#");
    assert_refused(";x\n#;.\n", 1, 2, "unknown character 'x'");
}
END_TEST

START_TEST(a_glyph_starts_no_comment)
{
    read_with(".#;/", TYLE_TEXT_DETECT);
    assert_reads("; #\n//#\n;\n", ";_#|//#|;__");
    assert_refused(";x#\n###\n", 1, 2, "unknown character 'x'");
}
END_TEST

START_TEST(a_line_of_known_characters_is_never_skipped)
{
    assert_reads("@\n##\n", "._|##");
    assert_refused("2024\n1,0,1\n", 1, 1, "unknown tile id 2024");
    assert_refused("##\n\"\n", 2, 1, "unknown character '\"'");
    read_with(".#cave", TYLE_TEXT_DETECT);
    assert_reads("cave\n#..#\n", "cave|#..#");
}
END_TEST

START_TEST(titles_and_captions_are_skipped)
{
    assert_reads("Level 1\nAuthor: nobody.\n###\n#.#\nThe end\n", "###|#.#");
    assert_reads("Cave\n#####\n", "#####");
    assert_reads("3 1\n###\n", "###");
    assert_reads("Saved 2024-01-16\n12\n###\n", "###");
    assert_reads("[Level 1]\n##\n", "##");
    assert_reads("<Cave>\n##\n", "##");
    assert_reads("[1] Cave\n##\n", "##");
    assert_reads("\xE5\x9C\xB0\xE5\x9B\xB3\n###\n", "###");
    assert_reads("Level 1\n# # # #\nFacing: right\n", "####");
    assert_reads("Level 1,,\n#,.,#\n", "#.#");
    assert_reads("sep=;\n#;.\n", "#.");
    assert_reads("Level 1,,\n1,0,1\n", "#.#");
    assert_reads("\"Level 1, east\",2nd\n1,0,1\n", "#.#");
    assert_reads("1,0,1\n# drawn by hand\n", "#.#");
    assert_reads("Level 1\n1 0 1\n", "#.#");
}
END_TEST

START_TEST(a_line_with_a_rows_shape_is_no_title)
{
    assert_refused("#oops#\n###\n", 1, 2, "unknown character 'o'");
    assert_refused("###\n  #oops#  \n", 2, 4, "unknown character 'o'");
    assert_refused("#oops#\nLevel 1\n###\n", 1, 2, "unknown character 'o'");
    assert_refused("XXX\n#.#\n", 1, 1, "unknown character 'X'");
    assert_refused("#.#\nab.\n", 2, 1, "unknown character 'a'");
    assert_refused("X X X\n# . #\n", 1, 1, "unknown character 'X'");
    assert_refused("\"X\",\"X\"\n#,.\n", 1, 2, "unknown character 'X'");
    assert_refused("a,b,.,\n#,.,#,\n", 1, 1, "unknown character 'a'");
    assert_refused("l,O,1\n1,0,1\n", 1, 1, "'l' is not a whole number");
    assert_refused("1 0 1\nl l l\n", 2, 1, "'l' is not a whole number");
    assert_refused("1,oops,1\n1,0\n", 1, 3, "'oops' is not a whole number");
    read_with(".# ", TYLE_TEXT_DETECT);
    assert_reads("My cave\n#######\n", "#######");
}
END_TEST

START_TEST(a_line_that_a_blank_sets_off_has_no_shape)
{
    assert_reads("#title#\n\n###\n\nEnd\n", "###");
    assert_reads("left,right,1\n\n1,0,1\n", "#.#");
    assert_refused("#x#\n\n###\n", 1, 2, "unknown character 'x'");
}
END_TEST

START_TEST(a_title_needs_more_words_than_glyphs)
{
    assert_reads("abc.\n#####\n", "#####");
    assert_refused(".abc..\n\n#####\n", 1, 2, "unknown character 'a'");
    assert_refused("a.\n#####\n", 1, 1, "unknown character 'a'");
    assert_refused("-----\n###\n", 1, 1, "unknown character '-'");
    assert_refused("\xE2\x94\x8C\xE2\x94\x90\n###\n", 1, 1, "'\xE2\x94\x8C' (U+250C)");
    assert_reads("Map 123\n1,0,1\n", "#.#");
}
END_TEST

START_TEST(an_unknown_character_is_named_with_those_that_are_known)
{
    assert_refused("###\n#x#\n###\n", 2, 2, "'x'; the known ones are '.', '#', '@', '$'");
    assert_refused("##\n#\x1B\n", 2, 2, "unknown character U+001B");
    assert_refused("##\n#\xC2\xA0#\n", 2, 2, "(U+00A0)");
    assert_refused("Level 1\n#x#\n", 2, 2, "unknown character 'x'");
    assert_refused("; note\nXXX\nXoX\n", 2, 1, "unknown character 'X'");
    read_with("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", TYLE_TEXT_DETECT);
    assert_refused("a#a\n", 1, 2, "'D', 'E', ...");
}
END_TEST

START_TEST(a_break_between_rows_means_several_maps)
{
    assert_refused("##\n\n##\n", 2, 1, "several maps");
    assert_refused("##\r\n  \r\n##\r\n", 2, 1, "several maps");
    assert_refused("##\n##\n; 2\n##\n", 3, 1, "several maps");
    assert_refused("##\n;two\n##\n", 2, 1, "several maps");
    assert_refused("##\nLevel 2\n##\n", 2, 1, "several maps");
    assert_refused("1,1\n\nLayer two\n0,0\n", 2, 1, "several maps");
}
END_TEST

START_TEST(what_is_no_map_is_named)
{
    assert_refused("", 0, 0, "empty");
    assert_refused("\xEF\xBB\xBF \r\n\n", 0, 0, "empty");
    assert_refused("\xFF\xFE", 0, 0, "empty");
    assert_refused("; only this\n", 0, 0, "empty but for comments");
    assert_refused("<?xml version=\"1.0\"?>\n<map>\n1,0,\n0,1\n</map>\n", 0, 0, "XML");
    assert_refused("<data encoding=\"csv\">\n1,0\n</data>\n", 0, 0, "XML");
    assert_refused("{\n \"data\": [\n1,0\n]}\n", 0, 0, "JSON");
    assert_refused("[[1,0],\n [0,1]]\n", 0, 0, "JSON");
    assert_reads("<Cave>\n###\n<End>", "###");
    assert_reads("[1]\n####\n[2]", "####");
    read_with(".#<>", TYLE_TEXT_DETECT);
    assert_refused("<.#\n#x#\n..>\n", 2, 2, "unknown character 'x'");
    assert_reads("<.\n.>\n", "<.|.>");
}
END_TEST

START_TEST(bytes_that_are_not_text_are_found)
{
    assert_refused("##\n\xC3\xA9t\xE9\n", 2, 3, "byte 0xE9 is not UTF-8");
    assert_refused("#\xC0\xA3", 1, 2, "not UTF-8");
    assert_refused("#\xED\xA0\x80", 1, 2, "not UTF-8");
    assert_refused("#\xF4\x90\x80\x80", 1, 2, "not UTF-8");
    assert_refused("#\xE2\x96", 1, 2, "not UTF-8");
    assert_refused("#\xA3#", 1, 2, "not UTF-8");
    assert_refused("#\0#\0\n\0", 1, 2, "expected UTF-8, or UTF-16 with a byte-order mark");
    assert_refused("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 1, 1, "byte 0x89 is not UTF-8");
    assert_refused("\xFF\xFE#\0\n\0#\0#", 2, 2, "damaged");
    assert_refused("\xFE\xFF\0#\xD8\x3C\0#", 1, 2, "damaged");
    assert_refused("\xFE\xFF\0#\xDC\x3C", 1, 2, "damaged");
    assert_refused("\xFF\xFE\0\0#\0\0\0", 1, 1, "expected UTF-8, or UTF-16");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, read_with_defaults, NULL);
    tcase_add_test(tests, line_ends_and_blank_lines_round_the_map_never_matter);
    tcase_add_test(tests, comments_are_skipped_above_and_below);
    tcase_add_test(tests, a_semicolon_that_separates_is_no_comment);
    tcase_add_test(tests, a_glyph_starts_no_comment);
    tcase_add_test(tests, a_line_of_known_characters_is_never_skipped);
    tcase_add_test(tests, titles_and_captions_are_skipped);
    tcase_add_test(tests, a_line_with_a_rows_shape_is_no_title);
    tcase_add_test(tests, a_line_that_a_blank_sets_off_has_no_shape);
    tcase_add_test(tests, a_title_needs_more_words_than_glyphs);
    tcase_add_test(tests, an_unknown_character_is_named_with_those_that_are_known);
    tcase_add_test(tests, a_break_between_rows_means_several_maps);
    tcase_add_test(tests, what_is_no_map_is_named);
    tcase_add_test(tests, bytes_that_are_not_text_are_found);
}
