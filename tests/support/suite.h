/* What every suite includes. A suite is one program: its file defines add_tests(), and main() is
 * here. */
#ifndef TYLE_TESTS_SUPPORT_SUITE_H
#define TYLE_TESTS_SUPPORT_SUITE_H

#include "oracle/ledger.h"
#include "oracle/samples.h"
#include "support/picture.h"

#include <check.h>
#include <limits.h>
#include <tyle/tyle.h>

void add_tests(TCase *tests);

/* An assertion for inner loops. Check's own make a system call each time that they pass. */
#define expect(condition, ...) ((condition) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))

#define assert_status(call, status) ck_assert_int_eq(call, status)
#define assert_ok(call) assert_status(call, TYLE_OK)

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Ends the program with the status that ctest shows as "Skipped", unless TYLE_TEST_DATA names the
 * folder of real maps and pictures. A suite that reads them calls this from add_tests(). */
void skip_without_data(void);

/* The path of a file in that folder, such as "movingai/arena.map", valid until the next call. */
const char *data_file(const char *name);

#endif
