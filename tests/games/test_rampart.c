/* Rampart's commands, screen, masks and whole games. */
#include "run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The hint's wall for a fort at g7, where the built-in shore has it. */
#define RING "e5-j5 e10-j10 e5-e10 j5-j10\n"
#define ARMED RING "cannon f6\ncannon g6\ncannon h6\n"
#define ENCLOSED "\nThe fort is enclosed.\n"
#define HOLES "\nThe wall has holes.\n"

static const char *last_screen(const Run *rampart)
{
    const char *screen = rampart->out;
    for (const char *at = screen; (at = strstr(at, "\nRound ")); at++) {
        screen = at + 1;
    }
    return screen;
}

static const char *screen_after(const char *input)
{
    return last_screen(run(RAMPART, "--seed 1", input));
}

/* Writes mask.pbm, with a dark pixel for each '~'. */
static void write_mask(const char *const *rows)
{
    int height = 0;
    while (rows[height]) {
        height++;
    }
    FILE *file = fopen("mask.pbm", "w");
    ck_assert(file);
    fprintf(file, "P1 %d %d\n", (int)strlen(rows[0]), height);
    for (const char *at = joined(rows); *at; at++) {
        fputs(*at == '\n' ? "\n" : (*at == '~' ? "1" : "0"), file);
    }
    ck_assert(fclose(file) == 0);
}

/* With one cell of sea, every ship is at h1. */
static void write_harbour(void)
{
    write_mask(LINES(".......~",
                     "........",
                     "........",
                     "........",
                     "........",
                     "........"));
}

START_TEST(the_first_screen_explains_itself)
{
    ck_assert_str_eq(
        screen_after(""),
        joined(LINES(
        "Round 1 of 4: build   Walls: 36   Cannons: 3   Ships to sink: 14",
        "   a b c d e f g h i j k l m n o p q r s t",
        " 1 . . . . . . * . . . . . ~ ~ ~ ~ ~ ~ ~ ~   F  your fort",
        " 2 . . . . . . * . . . . . ~ ~ ~ ~ ~ ~ ~ ~   :  enclosed ground",
        " 3 . . . . . . * . . . . . . ~ ~ ~ ~ ~ ~ ~   C  cannon",
        " 4 . . . . . . * . . . . . . ~ ~ ~ ~ ~ ~ ~   c  cannon, not enclosed",
        " 5 . . . . . . * . . . . . . . ~ ~ ~ ~ ~ ~   x  broken wall",
        " 6 . . . . . . * . . . . . . . ~ ~ ~ ~ ~ ~   *  the way out",
        " 7 . . . . . . F F . . . . . . ~ ~ ~ ~ ~ ~   o  hint: a wall here",
        " 8 . . . . . . F F . . . . . ~ ~ ~ ~ ~ ~ ~ ",
        " 9 . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ",
        "10 . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ",
        "11 . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ",
        "12 . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ",
        "13 . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ",
        "14 . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ",
        "15 . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ",
        "",
        "Ships are coming. Wall in the fort, put cannons inside, and sink all 14.",
        "The fort has no wall.",
        "Build walls, as in `e5-j5`, or ask for a `hint`. Also `help` and `q`.",
        "Build: ",
        "Thanks for playing!")));
}
END_TEST

START_TEST(walls_join_and_enclosed_ground_is_marked)
{
    const char *input = RING "b7-d7 c3\ncannon f6\n";
    const char *screen = screen_after(input);
    assert_has(screen, " 3 . . # . ");
    assert_has(screen, " 5 . . . . +---------+ . ");
    assert_has(screen, " 6 . . . . | C : : : | . ");
    assert_has(screen, " 7 . ------+ : F F : | . ");
    assert_has(screen, "10 . . . . +---------+ . ");
    assert_has(screen, "Walls: 12   Cannons: 2");
    assert_has(screen, ENCLOSED);

    setenv("LC_ALL", "C.UTF-8", true);
    screen = screen_after(input);
    assert_has(screen, " 5 . . . . ╔═════════╗ . ");
    assert_has(screen, " 7 . ══════╣ : F F : ║ . ");
    assert_has(screen, "10 . . . . ╚═════════╝ . ");
    assert_has(run(RAMPART, "--color always", input)->out, "\033[32m: \033[0m");
}
END_TEST

START_TEST(the_whole_screen_is_ascii_when_asked_or_the_locale_is_not_utf8)
{
    setenv("LC_ALL", _i ? "C.UTF-8" : "de_DE.ISO-8859-1", true);
    const Run *rampart = run(RAMPART, _i ? "--ascii" : "", ARMED "é\nhelp\nhint\ndone\nwait\n");
    assert_has(rampart->out, "+---------+");
    for (const char *at = rampart->out; *at; at++) {
        expect((unsigned char)*at < 128, "not ASCII: %.20s", at);
    }
}
END_TEST

START_TEST(a_missing_corner_leaks_and_the_way_out_is_drawn)
{
    const char *screen = screen_after("f5-j5 e10-j10 e6-e10 j5-j10\n");
    assert_has(screen, HOLES);
    assert_has(screen, " 5 . . . . * --------+ ");
    assert_has(screen, " 6 . . . . | * . . . | ");
    assert_has(screen_after("f5-j5 e10-j10 e6-e10 j5-j10\nhint\n"), "1 wall, marked o. Type: e5\n");
}
END_TEST

START_TEST(the_sea_does_not_seal)
{
    assert_has(screen_after("e5-n5 e10-m10 e5-e10\n"), "You build 23 walls." HOLES);
}
END_TEST

START_TEST(the_hint_is_the_fewest_walls_and_can_be_typed)
{
    const char *screen = screen_after("hint\n");
    assert_has(screen, "Hint: 20 walls, marked o. Type: e5-j5 e6-e10 j6-j10 f10-i10\n");
    assert_has(screen, " 5 . . . . o o o o o o . ");
    screen = screen_after("e5-j5 e6-e10 j6-j10 f10-i10\nhint\n");
    assert_has(screen, "with no more walls." ENCLOSED);
    /* A cannon in a tower of its own needs nothing more, and the fort still does. */
    assert_has(screen_after("a13-c13 a15-c15 a14 c14\ncannon b14\nhint\n"), "Hint: 20 walls");
}
END_TEST

START_TEST(a_refusal_says_why_and_costs_nothing)
{
    const char *const cases[][2] = {
        {"r3", "r3 is the sea"},
        {"k3-p3", "n3 is the sea"},
        {"g7", "g7 is the fort"},
        {"f6", "f6 is a cannon"},
        {"e5", "a wall there already"},
        {"u1", "u1 is off the map, which runs from a1 to t15"},
        {"a0", "a0 is off the map"},
        {"a1 a1-a16", "a16 is off the map"},
        {"a1-b2", "must be straight"},
        {"a1-a15 b1-b2", "that takes 17, and you have 16"},
        {"cannon a1", "a1 is not enclosed"},
        {"cannon e5", "e5 is a wall"},
        {"cannon f6", "f6 is a cannon"},
        {"cannon z9", "z9 is off the map"},
        {"cannon", "as in `cannon f6`"},
        {"cannon f7 f8", "Name one cell"},
        {"fire r3", "for the battle"},
        {"wait", "for the battle"},
        {"a1-", "Expected `c3`"},
        {"7c", "Expected `c3`"},
        {"a1 donee", "Expected `c3`"},
        {"a99999999999999999999", "Expected `c3`"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char input[128];
        snprintf(input, sizeof input, RING "cannon f6\n%s\n", cases[i][0]);
        const char *screen = screen_after(input);
        assert_has(screen, cases[i][1]);
        assert_has(screen, "build   Walls: 16   Cannons: 2");
        assert_has(screen, ENCLOSED);
    }
    assert_has(screen_after(ARMED "cannon i6\n"), "no more cannons");
}
END_TEST

START_TEST(a_mistake_in_battle_takes_no_turn)
{
    const char *const cases[][2] = {
        {"", "Aim at a ship"},          {"help", "fire r3"},       {"a1", "expected `fire r3`"},
        {"done", "expected `fire r3`"}, {"fire", "Name one cell"}, {"fire z1", "off the map"},
        {"fire a1", "a1 is on land"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char input[128];
        snprintf(input, sizeof input, ARMED "done\n%s\n", cases[i][0]);
        const char *screen = screen_after(input);
        assert_has(screen, cases[i][1]);
        assert_has(screen, "Turn 1 of 5   Cannons ready: 3");
    }
    assert_has(screen_after(RING "done\nfire r3\n"), "none can fire");
    const char *screen = screen_after(ARMED "done\nfire o7\n");
    assert_has(screen, "no ship at o7");
    assert_has(screen, "Turn 2 of 5");
}
END_TEST

START_TEST(ships_break_walls_which_silences_the_cannons_until_the_next_build)
{
    const Run *rampart = run(RAMPART, "--seed 1", ARMED "done\nwait\nwait\nwait\nwait\nwait\n");
    assert_has(rampart->out, "The ships break");
    const char *screen = last_screen(rampart);
    assert_has(screen, "Round 2 of 4: build   Walls: 10   Cannons: 2   Ships to sink: 14");
    assert_has(screen, " c c c ");
    assert_has(screen, HOLES);
}
END_TEST

START_TEST(ending_a_build_with_the_fort_open_loses)
{
    assert_ends(run(RAMPART, "", "e5-j5\ndone\nq\n"), HOLES "You lose.\n");
    assert_ends(run(RAMPART, "", "done\n"), "\nThe fort has no wall.\nYou lose.\n");
}
END_TEST

/* Each round rebuilds the ring and adds cannons, then gives `order` on every turn. What does not
 * apply is refused. */
static const Run *defend_harbour(const char *order)
{
    char script[2048];
    size_t length = 0;
    for (int round = 0; round < 4; round++) {
        length += (size_t)snprintf(script + length, sizeof script - length,
                                   "a1-f1 a6-f6 a1-a6 f1-f6\ncannon e2\ncannon e3\ncannon e4\n"
                                   "cannon e5\ncannon d2\ncannon d5\ncannon c2\n"
                                   "cannon c5\ncannon b2\ndone\n");
        for (int turn = 0; turn < 5; turn++) {
            length += (size_t)snprintf(script + length, sizeof script - length, "%s", order);
        }
    }
    write_harbour();
    return run(RAMPART, "--mask mask.pbm --fort c3 --seed 1", script);
}

START_TEST(sinking_every_ship_wins)
{
    const Run *rampart = defend_harbour("fire h1\n");
    assert_ends(rampart, "You win!\n");
    ck_assert_int_eq(count_of(rampart->out, "the ship sinks!"), 14);
}
END_TEST

START_TEST(outlasting_the_last_round_loses)
{
    const Run *rampart = defend_harbour("wait\n");
    assert_ends(rampart, "You lose.\n");
    assert_has(last_screen(rampart), "The last round is over, with 14 ships");
}
END_TEST

static void assert_fits_the_screen(const char *out)
{
    int lines = 0;
    for (const char *line = out; *line; line += strcspn(line, "\n") + 1) {
        lines = strncmp(line, "Round ", 6) == 0 ? 1 : lines + 1;
        expect(lines <= 24 && strcspn(line, "\n") < 80, "does not fit: %.200s", line);
    }
}

START_TEST(automatic_games_fit_the_screen_and_win_more_often_than_not)
{
    const int games = 60;
    int wins = 0;
    for (int seed = 0; seed < games; seed++) {
        char arguments[32];
        snprintf(arguments, sizeof arguments, "--auto --seed %d", seed);
        const Run *rampart = run(RAMPART, arguments, "");
        const bool won = strstr(rampart->out, "You win!");
        assert_ends(rampart, won ? "You win!\n" : "You lose.\n");
        assert_fits_the_screen(rampart->out);
        assert_lacks(rampart->out, "not recognised");
        wins += won;
    }
    ck_assert_int_gt(wins, games / 2);
    ck_assert_int_lt(wins, games);
    assert_fits_the_screen(run(RAMPART, "", "help\nxyz\n")->out);
}
END_TEST

START_TEST(automatic_games_end_on_any_shore)
{
    TyleRandom random = {1};
    int played = 0;
    for (int game = 0; game < 40; game++) {
        const int width = random_between(&random, 5, 26);
        const int height = random_between(&random, 5, 26);
        const uint32_t sea_percent = tyle_random_below(&random, 40);
        char pixels[26][27] = {0};
        const char *rows[27] = {0};
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y][x] = tyle_random_below(&random, 100) < sea_percent ? '~' : '.';
            }
            rows[y] = pixels[y];
        }
        write_mask(rows);
        const Run *rampart = run(RAMPART, "--auto --mask mask.pbm --seed 1", "");
        if (rampart->status != 0) {
            assert_refused(rampart, 1, "mask.pbm: there is no ");
            continue;
        }
        assert_ends(rampart, strstr(rampart->out, "You win!") ? "You win!\n" : "You lose.\n");
        assert_has(rampart->out, "Round 1 of 4: battle");
        played++;
    }
    ck_assert_int_ge(played, 10);
}
END_TEST

START_TEST(the_fort_goes_where_it_is_put_if_it_can_be_walled_in)
{
    assert_has(run(RAMPART, "--fort H7", "")->out, "F F ");
    assert_has(run(RAMPART, "--fort h7", "f5-k5 f10-k10 f5-f10 k5-k10\n")->out,
               " 7 . . . . . | : F F : | ");
    const char *const bad[] = {"--fort a1", "--fort m7",  "--fort r3", "--fort z99",
                               "--fort 7h", "--fort h7x", "--fort h",  "--fort"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_refused(run(RAMPART, bad[i], ""), 2, "--fort");
    }
}
END_TEST

START_TEST(a_mask_is_the_shore)
{
    write_mask(LINES("......~",
                     "......~",
                     "......~",
                     "......~",
                     ".~....~",
                     "......~"));
    const char *screen =
        last_screen(run(RAMPART, "--mask mask.pbm", "a1-f1 a6-f6 a1-a6 f1-f6\nb5\n"));
    assert_has(screen, "\n   a b c d e f g\n 1 +---------+ ~ ");
    assert_has(screen, " 3 | : F F : | ~ ");
    assert_has(screen, " 5 | ~ : : : | ~ ");
    assert_has(screen, "b5 is the sea." ENCLOSED);
}
END_TEST

START_TEST(a_mask_that_cannot_be_used_is_named_with_the_cause)
{
    assert_refused(run(RAMPART, "--mask absent.pbm", ""), 1, "absent.pbm", "no such file");
    write_mask(LINES("...", ".~.", "..."));
    assert_refused(run(RAMPART, "--mask mask.pbm", ""), 1, "mask.pbm", "no sea at the border");
    write_mask(LINES("~.....", "~.....", "~.....", "~.....", "~.....", "~....."));
    assert_refused(run(RAMPART, "--mask mask.pbm", ""), 1, "mask.pbm", "no room");
    write_mask(LINES("~"));
    assert_refused(run(RAMPART, "--mask mask.pbm", ""), 1, "mask.pbm", "no room");
    write_mask(LINES("..........................~"));
    assert_refused(run(RAMPART, "--mask mask.pbm", ""), 1, "mask.pbm", "27 x 1", "26 x 26");
    write_lines("short.pbm", LINES("P1 8 8 0 1"));
    assert_refused(run(RAMPART, "--mask short.pbm", ""), 1, "short.pbm");
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    write_file("coast.png", png, sizeof png);
    assert_refused(run(RAMPART, "--mask coast.png", ""), 1, "coast.png", "PNG");
}
END_TEST

void add_tests(TCase *tests)
{
    add_game_fixture(tests);
    tcase_add_test(tests, the_first_screen_explains_itself);
    tcase_add_test(tests, walls_join_and_enclosed_ground_is_marked);
    tcase_add_loop_test(tests, the_whole_screen_is_ascii_when_asked_or_the_locale_is_not_utf8, 0,
                        2);
    tcase_add_test(tests, a_missing_corner_leaks_and_the_way_out_is_drawn);
    tcase_add_test(tests, the_sea_does_not_seal);
    tcase_add_test(tests, the_hint_is_the_fewest_walls_and_can_be_typed);
    tcase_add_test(tests, a_refusal_says_why_and_costs_nothing);
    tcase_add_test(tests, a_mistake_in_battle_takes_no_turn);
    tcase_add_test(tests, ships_break_walls_which_silences_the_cannons_until_the_next_build);
    tcase_add_test(tests, ending_a_build_with_the_fort_open_loses);
    tcase_add_test(tests, sinking_every_ship_wins);
    tcase_add_test(tests, outlasting_the_last_round_loses);
    tcase_add_test(tests, automatic_games_fit_the_screen_and_win_more_often_than_not);
    tcase_add_test(tests, automatic_games_end_on_any_shore);
    tcase_add_test(tests, the_fort_goes_where_it_is_put_if_it_can_be_walled_in);
    tcase_add_test(tests, a_mask_is_the_shore);
    tcase_add_test(tests, a_mask_that_cannot_be_used_is_named_with_the_cause);
}
