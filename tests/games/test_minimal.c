#include "run.h"

START_TEST(the_minimal_program_breaks_a_wall_looks_and_finds_the_way)
{
    const Run *minimal = run(MINIMAL, "", "");
    assert_ends(minimal, "#\n");
    ck_assert_str_eq(minimal->out, joined(LINES("#####################",
                                                "#....#??.....####***#",
                                                "#.@*************#*#*#",
                                                "#....#??.....##***#*#",
                                                "#####################")));
}
END_TEST

void add_tests(TCase *tests)
{
    add_game_fixture(tests);
    tcase_add_test(tests, the_minimal_program_breaks_a_wall_looks_and_finds_the_way);
}
