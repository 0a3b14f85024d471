#include "run.h"

START_TEST(the_player_stands_in_colour_and_remembers_in_grey)
{
    static const char *const seeds[] = {"", "0", "2", "18446744073709551615"};
    const Run *torches = run(TORCHES, seeds[_i], "");
    assert_ends(torches, "\033[0m\n");
    ck_assert_int_eq(count_of(torches->out, "\n"), 22);
    ck_assert_int_eq(count_of(torches->out, "m@ "), 1);
    ck_assert_int_ge(count_of(torches->out, "m* "), 1);
    ck_assert_int_ge(count_of(torches->out, ";48;2;"), 25);
    assert_has(torches->out, "\033[0;90m# ");
}
END_TEST

START_TEST(a_seed_must_be_a_number)
{
    assert_refused(run(TORCHES, "--help", ""), 2, "Usage", "SEED");
    assert_refused(run(TORCHES, "1 2", ""), 2, "Usage");
}
END_TEST

void add_tests(TCase *tests)
{
    add_game_fixture(tests);
    tcase_add_loop_test(tests, the_player_stands_in_colour_and_remembers_in_grey, 0, 4);
    tcase_add_test(tests, a_seed_must_be_a_number);
}
