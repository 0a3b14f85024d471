#include "support/suite.h"

#include <string.h>

START_TEST(the_library_and_its_headers_are_one_release)
{
    ck_assert_str_eq(tyle_version(), TYLE_VERSION);
}
END_TEST

START_TEST(each_status_has_a_text_of_its_own)
{
    const TyleStatus unknown = TYLE_BUDGET_SPENT + 1;
    for (TyleStatus one = TYLE_ERROR_NOT_FOUND; one <= unknown; one++) {
        for (TyleStatus other = TYLE_ERROR_NOT_FOUND; other < one; other++) {
            ck_assert_str_ne(tyle_status_text(one), tyle_status_text(other));
        }
    }
    ck_assert_str_eq(tyle_status_text(INT32_MIN), "unknown status");
}
END_TEST

START_TEST(directions_go_clockwise_from_north)
{
    static const int dx[] = {0, 1, 1, 1, 0, -1, -1, -1};
    static const int dy[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    for (TyleDirection direction = TYLE_NORTH; direction <= TYLE_NORTH_WEST; direction++) {
        ck_assert_int_eq(tyle_direction_dx(direction), dx[direction]);
        ck_assert_int_eq(tyle_direction_dy(direction), dy[direction]);
        ck_assert_int_eq(tyle_direction_of(7 * dx[direction], 90 * dy[direction]), direction);
    }
    ck_assert_int_eq(tyle_direction_of(INT_MIN, INT_MAX), TYLE_SOUTH_WEST);
}
END_TEST

START_TEST(what_is_no_direction_goes_nowhere)
{
    ck_assert_int_eq(tyle_direction_of(0, 0), TYLE_NO_DIRECTION);
    ck_assert_int_eq(tyle_direction_dx(TYLE_NO_DIRECTION), 0);
    ck_assert_int_eq(tyle_direction_dy(8), 0);
    ck_assert_int_eq(tyle_direction_dx(INT32_MIN), 0);
}
END_TEST

START_TEST(a_long_message_is_cut_between_characters)
{
    char name[2000] = "";
    for (size_t padding = 0; padding < 3; padding++) {
        memset(name, 'a', padding);
        for (size_t at = padding; at < 1800; at += 3) {
            memcpy(name + at, "\xE2\x96\x88", 4);
        }
        TyleError error;
        ck_assert_ptr_null(tyle_text_load(name, NULL, &error));
        size_t leads = 0;
        size_t continuations = 0;
        for (const char *byte = error.message; *byte; byte++) {
            leads += (uint8_t)*byte == 0xE2;
            continuations += ((uint8_t)*byte & 0xC0) == 0x80;
        }
        ck_assert_uint_gt(leads, 0);
        ck_assert_uint_eq(continuations, 2 * leads);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_library_and_its_headers_are_one_release);
    tcase_add_test(tests, each_status_has_a_text_of_its_own);
    tcase_add_test(tests, directions_go_clockwise_from_north);
    tcase_add_test(tests, what_is_no_direction_goes_nowhere);
    tcase_add_test(tests, a_long_message_is_cut_between_characters);
}
