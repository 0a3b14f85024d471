/* How the demo's enemies see, chase and fight. */
#include "run.h"

#include <stdio.h>

/* The last frame, with no fog, of a game on the file `map`. */
static const char *frame_after(int fog, const char *input)
{
    char arguments[64];
    snprintf(arguments, sizeof arguments, "--map map --no-fog --fog %d", fog);
    return last_frame(run(DEMO, arguments, input));
}

START_TEST(an_enemy_stands_still_until_it_sees_the_player)
{
    write_lines("map", LINES("@....g"));
    assert_has(frame_after(2, "....\ndd\n"), ". . @ . . g \n");
    assert_has(frame_after(2, "ddd\n"), ". . . @ g . \nBlocks: unlimited   Shelter: open   "
                                        "Health: 20\n");
}
END_TEST

START_TEST(an_enemy_acts_once_for_each_command_and_never_for_a_typo)
{
    write_lines("map", LINES("@.....g"));
    assert_has(frame_after(9, "..\n"), "@ . . . g . . \n");
    assert_has(frame_after(9, "b a\n"), "@ . . . g . . \n");
    assert_has(frame_after(9, "..x\n\n \n"), "@ . . . . . g \n");
}
END_TEST

START_TEST(an_enemy_is_drawn_only_while_it_is_visible)
{
    write_lines("map", LINES("...@#g"));
    assert_has(last_frame(run(DEMO, "--map map", "")), "? . . @ # ? \n");
    assert_has(last_frame(run(DEMO, "--map map --sight lamp", "")), "? . . @ # g \n");
    assert_has(last_frame(run(DEMO, "--map map --sight lamp", "a\n")), ". . @ . # . \n");
}
END_TEST

START_TEST(an_enemy_sees_behind_the_player_but_never_through_walls)
{
    write_lines("map", LINES("......",
                             "g.@#g.",
                             "......"));
    assert_has(last_frame(run(DEMO, "--map map --no-fog --sight lamp", ".\n")), "\n. g @ # g . \n");
    assert_has(last_frame(run(DEMO, "--map map --no-fog --sight cone", ".\n")), "\n. g @ # g . \n");
}
END_TEST

START_TEST(an_enemy_goes_to_where_it_last_saw_the_player)
{
    write_lines("map", LINES(".@....g",
                             "#.#####",
                             "#.....#"));
    assert_has(frame_after(9, ".ssdddd........\n"),
               joined(LINES(". g . . . . . ",
                                                                 "# . # # # # # ",
                                                                 "# . . . . @ # ")));
}
END_TEST

START_TEST(an_enemy_keeps_up_with_a_player_who_runs)
{
    write_lines("map", LINES("g.@........"));
    assert_has(frame_after(2, ".ddddddd\n"), ". . . . . . . . g @ . \n");
}
END_TEST

START_TEST(a_shelter_is_safe_even_with_no_corners)
{
    write_lines("map", LINES(".....",
                             ".g#..",
                             ".#@#.",
                             "..#..",
                             "....."));
    assert_has(frame_after(2, "....................\n"), "Shelter: enclosed   Health: 20\n");
    assert_lacks(frame_after(2, "b..........\n"), "Health: 20");
}
END_TEST

START_TEST(an_enemy_inside_spoils_a_shelter)
{
    write_lines("map", LINES("#######",
                             "#@...g#",
                             "#######"));
    assert_has(frame_after(1, ""), "Shelter: open");
    assert_has(frame_after(1, "p\n"), "Shelter: enclosed");
}
END_TEST

START_TEST(nothing_steps_or_is_placed_where_an_enemy_stands)
{
    write_lines("map", LINES("@gg"));
    assert_has(frame_after(2, "d\n"), "@ g g \n");
    assert_has(frame_after(2, "p\n"), "Health: 19\nAn enemy is in the way. You are hit.\n");
}
END_TEST

START_TEST(the_last_enemy_to_fall_ends_the_game)
{
    write_lines("map", LINES("@gg"));
    assert_has(frame_after(2, "bbb\n"), "@ g . \n");
    const Run *demo = run(DEMO, "--map map", "bbb\nbbbddd\nd\n");
    assert_ends(
        demo, joined(LINES("@ . . ",
                                   "Blocks: unlimited   Shelter: open   Health: 16",
                                   "The enemy falls. You are hit 2 times.",
                                   "Facing: right",
                                   "You win!")));
}
END_TEST

START_TEST(a_player_who_falls_loses)
{
    write_lines("map", LINES("g@g"));
    assert_ends(run(DEMO, "--map map", ".........\n...\nq\n"),
                "Health: 0\nYou are hit 2 times.\nFacing: right\nYou lose.\n");
    assert_ends(run(DEMO, "--map map --classic", "..........q\n"),
                "g @ g \nFacing: right\nYou lose.\n");
}
END_TEST

START_TEST(added_enemies_start_apart_and_out_of_sight_where_they_can)
{
    const char *frame = last_frame(run(DEMO, "--enemies 30 --no-fog", ""));
    ck_assert_int_eq(count_of(frame, "g "), 30);
    ck_assert_int_eq(count_of(last_frame(run(DEMO, "--enemies 30 --sight lamp", "")), "g "), 0);
    ck_assert_int_eq(count_of(last_frame(run(DEMO, "--enemies 6 -r 3 -c 3", "")), ". "), 0);
    write_lines("map", LINES("g@.."));
    assert_has(last_frame(run(DEMO, "--map map --enemies 2", "")), "g @ g g \n");
}
END_TEST

void add_tests(TCase *tests)
{
    add_game_fixture(tests);
    tcase_add_test(tests, an_enemy_stands_still_until_it_sees_the_player);
    tcase_add_test(tests, an_enemy_acts_once_for_each_command_and_never_for_a_typo);
    tcase_add_test(tests, an_enemy_is_drawn_only_while_it_is_visible);
    tcase_add_test(tests, an_enemy_sees_behind_the_player_but_never_through_walls);
    tcase_add_test(tests, an_enemy_goes_to_where_it_last_saw_the_player);
    tcase_add_test(tests, an_enemy_keeps_up_with_a_player_who_runs);
    tcase_add_test(tests, a_shelter_is_safe_even_with_no_corners);
    tcase_add_test(tests, an_enemy_inside_spoils_a_shelter);
    tcase_add_test(tests, nothing_steps_or_is_placed_where_an_enemy_stands);
    tcase_add_test(tests, the_last_enemy_to_fall_ends_the_game);
    tcase_add_test(tests, a_player_who_falls_loses);
    tcase_add_test(tests, added_enemies_start_apart_and_out_of_sight_where_they_can);
}
