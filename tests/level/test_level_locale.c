/* A locale with a decimal comma changes nothing. */
#include "level_checks.h"

#include <locale.h>
#include <stdio.h>

START_TEST(numbers_keep_their_point)
{
    const TyleLevel *level = load_text(
        "<map width='1' height='1'><objectgroup><object x='1.5'><polygon points='0.25,1 2,2'/>"
        "<properties><property name='a' value='2.5'/></properties></object></objectgroup></map>");
    ck_assert(level->objects[0].box.x == 1.5F && level->objects[0].points[0] == 0.25F);
    assert_number(level->objects[0].properties, "a", 2.5);
    level = load_text("{'width':1,'height':1,'layers':[],'properties':[{'name':'a','value':0.1}]}");
    assert_number(level->properties, "a", 0.1);
    assert_text(level->properties, "a", "0.1");
}
END_TEST

void add_tests(TCase *tests)
{
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8") && !setlocale(LC_NUMERIC, "fr_FR.UTF-8")) {
        puts("Skipped: neither de_DE.UTF-8 nor fr_FR.UTF-8 is installed.");
        exit(77);
    }
    tcase_add_test(tests, numbers_keep_their_point);
}
