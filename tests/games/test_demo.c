/* The demo's screens, commands, maps and options. */
#include "run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *frame_after(const char *arguments, const char *input)
{
    return last_frame(run(DEMO, arguments, input));
}

START_TEST(the_classic_screens_are_exact)
{
    const Run *demo = run(DEMO, "--classic -r 7 -c 9 -w 0", "p\nx\nwa\nq\n");
    ck_assert_int_eq(demo->status, 0);
    ck_assert_str_eq(
        demo->out,
        joined(LINES("? ? ? ? ? ? ? ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? . . @ . . ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? ? ? ? ? ? ? ? ",
                                             "Facing: right",
                                             "Move [wasd], [b]reak, [p]lace, [q]uit: ",
                                             "? ? ? ? ? ? ? ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? . . @ # . ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? ? ? ? ? ? ? ? ",
                                             "Facing: right",
                                             "Move [wasd], [b]reak, [p]lace, [q]uit: ",
                                             "Input not recognised. Try again.",
                                             "? ? ? ? ? ? ? ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? . . @ # . ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? . . . . . ? ? ",
                                             "? ? ? ? ? ? ? ? ? ",
                                             "Facing: right",
                                             "Move [wasd], [b]reak, [p]lace, [q]uit: ",
                                             "? . . . . . ? ? ? ",
                                             "? . . . . . ? ? ? ",
                                             "? . . @ . . ? ? ? ",
                                             "? . . . . # ? ? ? ",
                                             "? . . . . . ? ? ? ",
                                             "? ? ? ? ? ? ? ? ? ",
                                             "? ? ? ? ? ? ? ? ? ",
                                             "Facing: left",
                                             "Move [wasd], [b]reak, [p]lace, [q]uit: ",
                                             "Thanks for playing!")));
}
END_TEST

START_TEST(a_wall_hides_what_is_behind_it_from_all_but_a_lamp)
{
    write_lines("map", LINES("..@#..."));
    ck_assert_str_eq(
        frame_after("--map map", ""),
        joined(LINES(". . @ # ? ? ? ",
                                  "Blocks: unlimited   Shelter: open",
                                  "Facing: right")));
    assert_has(frame_after("--map map --sight lamp", ""), ". . @ # . ? ? \n");
    assert_has(frame_after("--map map --sight line --classic", ""), ". . @ # ? ? ? \nFacing");
    assert_has(frame_after("--map map --no-fog", ""), ". . @ # . . . \n");
    assert_has(frame_after("--map map --fog 0", ""), "? ? @ ? ? ? ? \n");
    assert_has(frame_after("--map map -f2147483647 --sight lamp", ""), ". . @ # . . . \n");
}
END_TEST

START_TEST(a_cone_turns_with_the_player)
{
    assert_has(frame_after("-r 5 -c 5 -w 0 --sight cone", ""),
               joined(LINES("? ? ? ? . ",
                            "? ? ? . . ",
                            "? ? @ . . ",
                            "? ? ? . . ",
                            "? ? ? ? . ")));
    assert_has(frame_after("-r 5 -c 5 -w 0 --sight cone --no-memory", "sw\n"),
               joined(LINES(". . . . . ",
                            "? . . . ? ",
                            "? ? @ ? ? ",
                            "? ? ? ? ? ",
                            "? ? ? ? ? ")));
}
END_TEST

START_TEST(each_step_of_a_line_looks_round_and_one_frame_is_drawn)
{
    write_lines("map", LINES("@........."));
    const Run *demo = run(DEMO, "--map map -f 1", "dddddd\n");
    ck_assert_int_eq(count_of(demo->out, "Facing"), 2);
    assert_has(last_frame(demo), ". . . . . . @ . ? ? \n");
    assert_has(frame_after("--map map -f 1 --no-memory", "dddddd\n"), "? ? ? ? ? . @ . ? ? \n");
}
END_TEST

START_TEST(colours_tell_seen_from_remembered)
{
    write_lines("map", LINES("#@..#."));
    assert_has(frame_after("--map map -f 1 --color always", "dd\n"),
               "\033[2;31m#\033[0m \033[2m.\033[0m . \033[33m@\033[0m \033[31m#\033[0m "
               "\033[90m?\033[0m \n");
}
END_TEST

START_TEST(a_blocked_step_still_turns_the_player)
{
    write_lines("map", LINES("#@#"));
    assert_has(frame_after("--map map", "a\n"), "The way is blocked.\nFacing: left\n");
    assert_has(frame_after("--map map", "w\n"), "edge of the map.\nFacing: up\n");
    assert_has(frame_after("--map map", "s\n"), "Facing: down\n");
    assert_has(frame_after("--map map", "ad\n.\n"), "# @ # \nBlocks: unlimited   Shelter: open\n"
                                                    "Facing: right\n");
}
END_TEST

START_TEST(a_typo_or_an_empty_line_does_nothing)
{
    char *start = strdup(frame_after("--seed 1", ""));
    const Run *demo = run(DEMO, "--seed 1", "ddx\nquitt\n\n");
    ck_assert_int_eq(count_of(demo->out, start), 4);
    ck_assert_int_eq(count_of(demo->out, "Input not recognised. Try again.\n"), 2);
    free(start);
}
END_TEST

START_TEST(help_lists_the_commands_and_takes_no_turn)
{
    write_lines("map", LINES("@g"));
    const Run *demo = run(DEMO, "--map map", "help\n?\n");
    ck_assert_int_eq(count_of(demo->out, "p  place a wall"), 2);
    ck_assert_int_eq(count_of(demo->out, "Health: 20"), 3);

    demo = run_on_terminal(DEMO, "-r 99 -c 99 --classic", "?\n", 80, 24);
    assert_has(last_frame(demo), "p  place a wall");
    demo = run_on_terminal(DEMO, "-r 99 -c 99", "?\n", 80, 24);
    ck_assert_int_eq(count_of(last_frame(demo), "\n"), 24 - 1); /* and the prompt */
}
END_TEST

START_TEST(the_longest_line_is_played_whole)
{
    static char line[65536 + 1];
    memset(line, '.', 65534);
    line[65534] = 'w';
    assert_has(frame_after("", line), "Facing: up");
    line[65535] = 'a';
    assert_has(frame_after("", line), "Facing: right");
}
END_TEST

START_TEST(breaking_gives_a_block_and_placing_takes_one)
{
    write_lines("map", LINES("..@#"));
    const char *const plays[][2] = {
        {"p\n", ". . @ # \nBlocks: 0   Shelter: open\nThere is no room for a wall.\n"},
        {"ap\n", ". @ . # \nBlocks: 0   Shelter: open\nYou have no blocks."},
        {"b\n", ". . @ . \nBlocks: 1   Shelter: open\nYou break the wall.\n"},
        {"bb\n", ". . @ . \nBlocks: 1   Shelter: open\nThere is nothing to break.\n"},
        {"bap\n", "# @ . . \nBlocks: 0   Shelter: open\nYou place a wall.\n"},
    };
    for (size_t i = 0; i < COUNT_OF(plays); i++) {
        assert_has(frame_after("--map map --blocks 0", plays[i][0]), plays[i][1]);
    }
    assert_has(frame_after("--map map --blocks 4294967295", "b\n"), "Blocks: 4294967295 ");
    assert_has(frame_after("--map map --blocks unlimited", "b\n"), "Blocks: unlimited ");
}
END_TEST

START_TEST(a_shelter_needs_no_corners_and_the_edge_is_no_wall)
{
    write_lines("map", LINES("..#..",
                             ".#@..",
                             "..#.."));
    assert_has(frame_after("--map map", ""), "Shelter: open\n");
    assert_has(frame_after("--map map", "p\n"), "Shelter: enclosed\n");
    assert_has(frame_after("--map map", "pwb\n"), "Shelter: open\n");
    write_lines("map", LINES("#####",
                             "#@ .#",
                             "#####"));
    assert_has(frame_after("--map map", ""), "Shelter: enclosed\n");
}
END_TEST

START_TEST(walls_are_counted_and_lowered_to_a_quarter)
{
    const char *frame = frame_after("--no-fog --classic", "");
    ck_assert_int_eq(count_of(frame, "#"), 25);
    ck_assert_int_eq(count_of(frame, "."), 10 * 20 - 25 - 1);
    ck_assert_int_eq(strchr(frame, '@') - frame, 5 * (2 * 20 + 1) + 2 * 10);
    ck_assert_int_eq(count_of(frame_after("--no-fog --walls 7", ""), "#"), 7);
    ck_assert_int_eq(count_of(frame_after("--no-fog --rows 3 --cols 3", ""), "#"), 2);
    ck_assert_int_eq(count_of(frame_after("--no-fog -w 2147483647", ""), "#"), 50);
}
END_TEST

START_TEST(a_seed_is_the_same_game_everywhere)
{
    ck_assert_str_eq(frame_after("--seed 1 -r 5 -c 13 -w 12 --enemies 2 --no-fog --classic", ""),
                     joined(LINES(". . . . . . . . . . . . . ",
                                  ". . # . . . . # # . # . # ",
                                  ". . # . . . @ . . . . g . ",
                                  ". . . . # . . . . # . g . ",
                                  "# . . . # . # . . . # . . ",
                                  "Facing: right")));
}
END_TEST

START_TEST(generated_maps_are_walled_and_start_in_the_middle)
{
    const char *const layouts[] = {"caves", "rooms", "maze"};
    char arguments[80];
    snprintf(arguments, sizeof arguments, "--generate %s --no-fog --seed 2", layouts[_i]);
    const char *frame = frame_after(arguments, "");
    ck_assert_uint_eq(strspn(frame, "# "), 40);
    ck_assert_int_eq(strchr(frame, '@') - frame, 5 * (2 * 20 + 1) + 2 * 10);
    assert_has(frame, "Shelter: enclosed");

    snprintf(arguments, sizeof arguments, "--generate %s -r 5 -c 5", layouts[_i]);
    assert_ends(run(DEMO, arguments, "wasd\n"), "Thanks for playing!\n");
    snprintf(arguments, sizeof arguments, "--generate %s -r 4", layouts[_i]);
    assert_refused(run(DEMO, arguments, ""), 2, "--generate", "at least 5");
}
END_TEST

START_TEST(a_large_map_scrolls_with_the_player)
{
    const int row = 2 * 50 + 1;
    const char *frame = frame_after("--classic -r 4096 -c 4096 -w 0", "ddds\n");
    ck_assert_int_eq(count_of(frame, "\n"), 50 + 1);
    ck_assert_int_eq(strchr(frame, '@') - frame, 25 * row + 2 * 25);
    frame = frame_after("--classic -r 51 -c 51 -w 0", "dddddddddddddddddddddddddddddd\n");
    ck_assert_int_eq(strchr(frame, '@') - frame, 25 * row + 2 * 49);

    write_lines("map", LINES("#.......",
                             "..#@...#",
                             "........",
                             "........"));
    const Run *demo = run_on_terminal(DEMO, "--map map --no-fog --color never", "d\n", 11, 7);
    assert_has(last_frame(demo), "J. . . . . \n# . @ . . \n. . . . . \nBlocks");
}
END_TEST

START_TEST(with_no_marker_the_player_starts_on_the_floor_nearest_the_middle)
{
    write_lines("map", LINES(".####",
                             "###..",
                             "#####"));
    assert_has(frame_after("--map map --no-fog", ""), "\n# # # @ . \n");
    write_lines("map", LINES(".#g##"));
    assert_has(frame_after("--map map --no-fog", ""), "@ # g # # \n");
}
END_TEST

START_TEST(a_printed_map_loads_again)
{
    char *frame = strdup(frame_after("--seed 5 --no-fog --classic --enemies 2", ""));
    write_file("k\xc3\xa4rtchen", frame, (size_t)(strstr(frame, "Facing") - frame));
    ck_assert_str_eq(frame_after("--map k\xc3\xa4rtchen --no-fog --classic", ""), frame);
    free(frame);
}
END_TEST

START_TEST(a_map_that_cannot_be_used_is_named_with_the_cause)
{
    assert_refused(run(DEMO, "--map absent.txt", ""), 1, "absent.txt", "no such file");
    write_lines("bad.txt", LINES("....", ".@X.", "...."));
    assert_refused(run(DEMO, "--map bad.txt", ""), 1, "bad.txt", "X", "line 2, column 3");
    ck_assert_int_eq(count_of(run(DEMO, "--map bad.txt", "")->err, "line 2"), 1);
    write_lines("twins.txt", LINES("@..@"));
    assert_refused(run(DEMO, "--map twins.txt", ""), 1, "twins.txt", "2 '@'");
    write_lines("solid.txt", LINES("#g#"));
    assert_refused(run(DEMO, "--map solid.txt", ""), 1, "solid.txt", "no free floor");
    write_file("empty.txt", "", 0);
    assert_refused(run(DEMO, "--map empty.txt", ""), 1, "empty.txt");
}
END_TEST

START_TEST(each_option_states_its_range)
{
    const char *const cases[][3] = {
        {"-r 2", "--rows", "3 to 4096"},
        {"--rows 4097", "--rows", "3 to 4096"},
        {"-c 2", "--cols", "3 to 4096"},
        {"--cols=ten", "--cols", "3 to 4096"},
        {"-c", "--cols", "3 to 4096"},
        {"-w -1", "--walls", "0 to 2147483647"},
        {"-f 2147483648", "--fog", "0 to 2147483647"},
        {"--fog 1.5", "--fog", "whole number"},
        {"--blocks 4294967296", "--blocks", "0 to 4294967295 or unlimited"},
        {"--sight xray", "--sight", "line|lamp|cone"},
        {"--generate forest", "--generate", "scatter|caves|rooms|maze"},
        {"--enemies 10001", "--enemies", "0 to 10000"},
        {"--enemies 7 -r 3 -c 3", "--enemies", "0 to 6"},
        {"--map", "--map", "FILE"},
        {"--save --classic", "--save", "FILE"},
        {"--no-fog=1", "--no-fog", "no value"},
        {"-rows 5", "'ows'", "--rows"},
        {"--no", "'--no'", "--no-fog --sight --no-memory"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(run(DEMO, cases[i][0], ""), 2, cases[i][1], cases[i][2]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    add_game_fixture(tests);
    tcase_add_test(tests, the_classic_screens_are_exact);
    tcase_add_test(tests, a_wall_hides_what_is_behind_it_from_all_but_a_lamp);
    tcase_add_test(tests, a_cone_turns_with_the_player);
    tcase_add_test(tests, each_step_of_a_line_looks_round_and_one_frame_is_drawn);
    tcase_add_test(tests, colours_tell_seen_from_remembered);
    tcase_add_test(tests, a_blocked_step_still_turns_the_player);
    tcase_add_test(tests, a_typo_or_an_empty_line_does_nothing);
    tcase_add_test(tests, help_lists_the_commands_and_takes_no_turn);
    tcase_add_test(tests, the_longest_line_is_played_whole);
    tcase_add_test(tests, breaking_gives_a_block_and_placing_takes_one);
    tcase_add_test(tests, a_shelter_needs_no_corners_and_the_edge_is_no_wall);
    tcase_add_test(tests, walls_are_counted_and_lowered_to_a_quarter);
    tcase_add_test(tests, a_seed_is_the_same_game_everywhere);
    tcase_add_loop_test(tests, generated_maps_are_walled_and_start_in_the_middle, 0, 3);
    tcase_add_test(tests, a_large_map_scrolls_with_the_player);
    tcase_add_test(tests, with_no_marker_the_player_starts_on_the_floor_nearest_the_middle);
    tcase_add_test(tests, a_printed_map_loads_again);
    tcase_add_test(tests, a_map_that_cannot_be_used_is_named_with_the_cause);
    tcase_add_test(tests, each_option_states_its_range);
}
