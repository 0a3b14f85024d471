/* What both games share: options, colour, frames and the reading of lines. */
#include "run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CLEAR "\033[H\033[2J"
#define RESET "\033[0m"
#define TYPO "Input not recognised. Try again."

static const char *const games[] = {DEMO, RAMPART};

START_TEST(help_lists_every_option_within_the_screen)
{
    const char *const *const options[] = {
        LINES("-r, --rows", "-c, --cols", "-w, --walls", "-f, --fog", "--no-fog", "--sight",
              "--no-memory", "--classic", "--blocks", "--generate", "--map", "--enemies", "--save",
              "--seed", "--color", "-h, --help", "-v, --version"),
              LINES("--mask", "--fort", "--ascii", "--auto", "--seed", "--color", "-h, --help",
              "-v, --version"),
        };
    assert_has(run(games[_i], "-h", "")->out, "Usage: tyle");
    const Run *help = run(games[_i], "--help", "");
    assert_ends(help, "Show the version\n");
    for (const char *const *option = options[_i]; *option; option++) {
        assert_has(help->out, *option);
    }
    for (const char *line = help->out; *line; line += strcspn(line, "\n") + 1) {
        ck_assert_uint_le(strcspn(line, "\n"), 80);
    }
}
END_TEST

START_TEST(the_version_is_the_librarys)
{
    assert_ends(run(DEMO, "-v", ""), "tyle " TYLE_VERSION "\n");
    assert_ends(run(RAMPART, "--version", ""), "tyle-rampart " TYLE_VERSION "\n");
}
END_TEST

START_TEST(a_bad_option_is_named_with_what_is_allowed)
{
    const char *game = games[_i];
    assert_refused(run(game, "--frob", ""), 2, "'--frob'", "--seed", "--help");
    assert_refused(run(game, "-x", ""), 2, "'-x'", "--seed");
    assert_refused(run(game, "-", ""), 2, "'-'");
    assert_refused(run(game, "stray", ""), 2, "'stray'");
    assert_refused(run(game, "--two\nlines", ""), 2, "--two?lines");
    assert_refused(run(game, "--seed", ""), 2, "--seed needs a value", "0 to 18446744073709551615");
    assert_refused(run(game, "--seed --color never", ""), 2, "--seed takes", "'--color'");
    assert_refused(run(game, "--seed=", ""), 2, "--seed");
    assert_refused(run(game, "--seed -1", ""), 2, "--seed", "'-1'");
    assert_refused(run(game, "--seed 1x", ""), 2, "--seed", "'1x'");
    assert_refused(run(game, "--seed 18446744073709551616", ""), 2, "--seed");
    assert_refused(run(game, "--color alway", ""), 2, "--color", "auto|always|never", "'alway'");
    assert_refused(run(game, "--color auto|always", ""), 2, "--color");
    assert_refused(run(game, "--help=me", ""), 2, "--help takes no value");
    assert_ends(run(game, "--seed=18446744073709551615 --color=NEVER", ""), "playing!\n");
}
END_TEST

START_TEST(controls_in_what_the_user_typed_never_reach_the_terminal)
{
    const char *const names[][2] = {
        {"a\033[2Jb\r\n\x7f", "a?[2Jb???"},
        {"a\xc2\x9b[2J\xc2\x85z", "a?[2J?z"},                             /* C1, in UTF-8 */
        {"a\x9b[2J", "a?[2J"},                                            /* C1, as a bare byte */
        {"\xc2\xa3\xc4\x9b\xe2\x80\x94", "\xc2\xa3\xc4\x9b\xe2\x80\x94"}, /* no controls */
    };
    const char *const options[][3] = {{"--", "--map ", "--save absent/"},
                                      {"--", "--mask ", "--fort "}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (size_t option = 0; option < COUNT_OF(options[_i]); option++) {
            char arguments[64];
            snprintf(arguments, sizeof arguments, "%s%s", options[_i][option], names[i][0]);
            const Run *game = run(games[_i], arguments, "");
            ck_assert_int_ne(game->status, 0);
            assert_refused(game, game->status, names[i][1]);
        }
    }
}
END_TEST

START_TEST(a_seed_gives_the_same_game_and_no_seed_a_fresh_one)
{
    const char *const arguments[][3] = {{"--no-fog --seed 7", "--no-fog --seed 8", "--no-fog"},
                                        {"--auto --seed 7", "--auto --seed 8", "--auto"}};
    char *seeded = strdup(run(games[_i], arguments[_i][0], "")->out);
    ck_assert(strcmp(run(games[_i], arguments[_i][0], "")->out, seeded) == 0);
    ck_assert(strcmp(run(games[_i], arguments[_i][1], "")->out, seeded) != 0);
    char *fresh = strdup(run(games[_i], arguments[_i][2], "")->out);
    ck_assert(strcmp(run(games[_i], arguments[_i][2], "")->out, fresh) != 0);
    free(fresh);
    free(seeded);
}
END_TEST

START_TEST(a_pipe_gets_colour_only_when_asked_and_is_never_cleared)
{
    assert_lacks(run(games[_i], "", "\n")->out, "\033");
    setenv("NO_COLOR", "1", true);
    const Run *game = run(games[_i], "--color always", "\n");
    assert_has(game->out, RESET);
    assert_lacks(game->out, CLEAR);
}
END_TEST

START_TEST(a_terminal_gets_colour_and_frames_that_replace_each_other)
{
    const Run *game = run_on_terminal(games[_i], "", "\n", 80, 24);
    assert_has(game->out, RESET);
    ck_assert_int_eq(count_of(game->out, CLEAR), 2);
    assert_lacks(run_on_terminal(games[_i], "--color never", "", 80, 24)->out, RESET);

    setenv("NO_COLOR", "1", true);
    game = run_on_terminal(games[_i], "", "", 80, 24);
    assert_lacks(game->out, RESET);
    assert_has(game->out, CLEAR);

    unsetenv("NO_COLOR");
    setenv("TERM", "dumb", true);
    assert_lacks(run_on_terminal(games[_i], "", "", 80, 24)->out, "\033");
}
END_TEST

START_TEST(on_a_terminal_the_answer_to_a_typo_outlives_the_clearing)
{
    const Run *game = run_on_terminal(games[_i], "", "xyz\n", 80, 24);
    assert_has(game->out, TYPO);
    assert_lacks(strstr(game->out, TYPO), CLEAR);
}
END_TEST

START_TEST(case_spaces_and_line_ends_never_matter)
{
    const char *const inputs[][2] = {{"dd\nwp\n", "  D d \r\n\twP"},
                                     {"c7-h7\nhint\n", " C7 - H7\t\r\n  HiNt "}};
    const char *arguments = _i == 0 ? "--seed 1" : "--seed 1 --fort f9";
    char *tidy = strdup(run(games[_i], arguments, inputs[_i][0])->out);
    assert_lacks(tidy, TYPO);
    ck_assert(strcmp(run(games[_i], arguments, inputs[_i][1])->out, tidy) == 0);
    free(tidy);
}
END_TEST

START_TEST(the_end_of_input_quits_as_q_does)
{
    char *quit = strdup(run(games[_i], "--seed 1", "q\nnever read\n")->out);
    const Run *game = run(games[_i], "--seed 1", "");
    assert_ends(game, ": \nThanks for playing!\n");
    ck_assert(strcmp(game->out, quit) == 0);
    ck_assert(strcmp(run(games[_i], "--seed 1", "Quit\nnever read\n")->out, quit) == 0);
    free(quit);
}
END_TEST

START_TEST(odd_bytes_are_one_typo_a_line)
{
    static const char input[] = "q\0\n\0q\n\xff\xfe\n\xc3\xa9\n\033[A\n%s%n\nq\0";
    const Run *game = run_bytes(games[_i], "", input, sizeof input - 1);
    assert_ends(game, "Thanks for playing!\n");
    ck_assert_int_eq(count_of(game->out, TYPO), 7);
}
END_TEST

START_TEST(an_over_long_line_is_one_typo)
{
    static char input[300000];
    memset(input, 'd', sizeof input);
    input[sizeof input - 1] = 'q';
    ck_assert_int_eq(count_of(run_bytes(games[_i], "", input, sizeof input)->out, TYPO), 1);
    input[sizeof input - 3] = '\n';
    input[sizeof input - 2] = '!';
    ck_assert_int_eq(count_of(run_bytes(games[_i], "", input, sizeof input)->out, TYPO), 2);
}
END_TEST

void add_tests(TCase *tests)
{
    const TTest *const for_each_game[] = {
        help_lists_every_option_within_the_screen,
        a_bad_option_is_named_with_what_is_allowed,
        controls_in_what_the_user_typed_never_reach_the_terminal,
        a_seed_gives_the_same_game_and_no_seed_a_fresh_one,
        a_pipe_gets_colour_only_when_asked_and_is_never_cleared,
        a_terminal_gets_colour_and_frames_that_replace_each_other,
        on_a_terminal_the_answer_to_a_typo_outlives_the_clearing,
        case_spaces_and_line_ends_never_matter,
        the_end_of_input_quits_as_q_does,
        odd_bytes_are_one_typo_a_line,
        an_over_long_line_is_one_typo,
        NULL,
    };
    add_game_fixture(tests);
    tcase_add_test(tests, the_version_is_the_librarys);
    for (size_t i = 0; for_each_game[i]; i++) {
        tcase_add_loop_test(tests, for_each_game[i], 0, COUNT_OF(games));
    }
}
