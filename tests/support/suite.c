#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_SKIPPED = 77 };

void skip_without_data(void)
{
    const char *folder = getenv("TYLE_TEST_DATA");
    if (!folder || !*folder) {
        puts("Skipped: set TYLE_TEST_DATA to the folder of real maps and pictures.");
        fflush(stdout);
        _Exit(EXIT_SKIPPED);
    }
}

const char *data_file(const char *name)
{
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("TYLE_TEST_DATA"), name);
    return path;
}

int main(void)
{
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 0); /* no test depends on the machine's speed; ctest ends a hang */
    add_tests(tests);
    Suite *suite = suite_create("tyle");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
