/* Files on disk, as the loaders of maps and masks read them and as a save replaces them. */

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the system's headers ask for this name. */
#define _XOPEN_SOURCE 700

#include "support/folder.h"
#include "support/text.h"

#include <pthread.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MEMORY_CAP = 1 << 20, PIPED_ROWS = 20000 };

static void assert_load_fails(const char *file, TyleStatus status, const char *words)
{
    Ledger ledger;
    TyleError error;
    const TyleTextOptions options = {.allocator = ledger_open(&ledger)};
    ledger.cap = MEMORY_CAP;
    ck_assert_ptr_null(tyle_text_load(file, &options, &error));
    ck_assert_ptr_null(tyle_text_load(file, &options, NULL));
    ck_assert_msg(error.status == status && strstr(error.message, words), "%s", error.message);
    ck_assert_uint_eq(ledger.bytes, 0);
}

START_TEST(a_map_loads_from_a_file_with_any_name)
{
    enter_fresh_folder();
    write_file("h\xC3\xB6hle %s.txt", "##\n#.\n", 6);
    TyleError error = {.status = TYLE_ERROR_IO};
    TileGrid *grid = tyle_text_load("h\xC3\xB6hle %s.txt", NULL, &error);
    assert_ok(error.status);
    assert_tiles(grid, "##",
                       "#.");
    tyle_grid_destroy(grid);
    leave_folder();
}
END_TEST

START_TEST(an_error_names_the_file_and_the_cause)
{
    enter_fresh_folder();
    write_file("typo", "##\n#x\n", 6);
    write_file("empty", "", 0);
    ck_assert(mkdir("folder", 0700) == 0 && symlink("loop", "loop") == 0);
    assert_load_fails("typo", TYLE_ERROR_FORMAT, "typo: line 2, column 2: unknown character 'x'");
    assert_load_fails("empty", TYLE_ERROR_FORMAT, "empty: there is no map");
    assert_load_fails("missing", TYLE_ERROR_IO, "cannot read missing: no such file");
    assert_load_fails("folder", TYLE_ERROR_IO, "cannot read folder: it is a directory");
    assert_load_fails("typo/map", TYLE_ERROR_IO, "not a directory");
    assert_load_fails("loop", TYLE_ERROR_IO, "too many symbolic links");
    assert_load_fails("h\xF6hle\xE2\x96", TYLE_ERROR_IO,
                      "cannot read h?hle?"
                      "?: ");
    assert_load_fails("", TYLE_ERROR_IO, "name is empty");
    assert_load_fails(NULL, TYLE_ERROR_ARGUMENT, "NULL");
    char long_name[2002] = "";
    for (size_t i = 0; i + 2 < sizeof long_name; i += 2) {
        memcpy(long_name + i, "\xC3\xA9x", 4);
    }
    assert_load_fails(long_name, TYLE_ERROR_IO, "read \xC3\xA9");
    assert_load_fails(long_name, TYLE_ERROR_IO, "x: the name is too long");
    leave_folder();
}
END_TEST

START_TEST(a_file_past_the_limit_is_refused_unread)
{
    enter_fresh_folder();
    write_file("huge", "#", 1);
    ck_assert_int_eq(truncate("huge", 1 << 30), 0);
    assert_load_fails("huge", TYLE_ERROR_MEMORY, "huge: ");
    ck_assert_int_eq(truncate("huge", (1 << 30) + 1), 0);
    assert_load_fails("huge", TYLE_ERROR_LIMIT, "huge: the input is too large");
    leave_folder();
}
END_TEST

/* A start, and then `piece` again and again, to 1.5 MB or so. */
static void write_long_file(const char *name, const char *start, const char *piece)
{
    FILE *file = fopen(name, "wb");
    ck_assert(file && fputs(start, file) >= 0);
    for (size_t size = 0; size < MEMORY_CAP * 3 / 2; size += strlen(piece)) {
        fputs(piece, file);
    }
    ck_assert_int_eq(fclose(file), 0);
}

START_TEST(a_long_file_is_refused_by_its_start)
{
    enter_fresh_folder();
    write_long_file("wide", "", "-1,");
    write_long_file("tall", "", "#.\r\n");
    write_long_file("declared", "type octile\nheight 9000\nwidth 9000\nmap\n", ".");
    write_long_file("picture", "P4 40000 40000\n", "x");
    assert_load_fails("wide", TYLE_ERROR_LIMIT, "wide: the map is too large");
    assert_load_fails("tall", TYLE_ERROR_LIMIT, "32768 rows");
    assert_load_fails("declared", TYLE_ERROR_LIMIT, "9000 x 9000");
    Ledger ledger;
    TyleError error;
    TyleCells *mask = tyle_cells_create(ledger_open(&ledger));
    ledger.cap = MEMORY_CAP;
    assert_status(tyle_mask_load("picture", mask, NULL, &error), TYLE_ERROR_LIMIT);
    ck_assert_ptr_nonnull(strstr(error.message, "picture: the picture is too large"));
    tyle_cells_destroy(mask);
    leave_folder();
}
END_TEST

START_TEST(a_long_file_is_not_judged_by_where_its_start_is_cut)
{
    enter_fresh_folder();
    write_long_file("map", "",
                    "\xE2\x98\xBA,\xE2\x98\xBA,\xE2\x98\xBA,\xE2\x98\xBA,#,#,#,#,.,.,.,.,"
                    "\xE2\x98\xBA,\xE2\x98\xBA,\xE2\x98\xBA,\xE2\x98\xBA,#,#,#,#\n");
    TyleError error = {.status = TYLE_ERROR_IO};
    TyleTextOptions options = {.markers = "\xE2\x98\xBA"};
    TileGrid *grid = tyle_text_load("map", &options, &error);
    assert_ok(error.status);
    ck_assert(tyle_grid_width(grid) == 20 && tyle_grid_height(grid) == 28087);
    tyle_grid_destroy(grid);
    Ledger ledger;
    options.allocator = ledger_open(&ledger);
    options.max_cells = 1000;
    ledger.cap = MEMORY_CAP;
    ck_assert(!tyle_text_load("map", &options, &error) && error.status == TYLE_ERROR_LIMIT);
    leave_folder();
}
END_TEST

static void *feed_pipe(void *name)
{
    FILE *pipe = fopen(name, "w");
    for (int y = 0; pipe && y < PIPED_ROWS; y++) {
        fputs("#...#\n", pipe);
    }
    return pipe && fclose(pipe) == 0 ? name : NULL;
}

START_TEST(a_pipe_is_read_to_its_end)
{
    enter_fresh_folder();
    char name[] = "pipe";
    pthread_t writer;
    ck_assert(mkfifo(name, 0600) == 0 && pthread_create(&writer, NULL, feed_pipe, name) == 0);
    TileGrid *grid = tyle_text_load(name, NULL, NULL);
    ck_assert_int_eq(pthread_join(writer, NULL), 0);
    ck_assert(tyle_grid_width(grid) == 5 && tyle_grid_height(grid) == PIPED_ROWS);
    tyle_grid_destroy(grid);
    leave_folder();
}
END_TEST

static TyleStatus store(const char *file, TyleError *error)
{
    TyleSave *save = tyle_save_create(NULL, NULL);
    const TyleStatus status = tyle_save_store(save, file, error);
    tyle_save_destroy(save);
    return status;
}

static bool holds_a_save(const char *file)
{
    TyleSave *save = tyle_save_load(file, NULL, NULL);
    const bool holds = save != NULL;
    tyle_save_destroy(save);
    return holds;
}

START_TEST(a_replaced_file_keeps_its_permissions)
{
    enter_fresh_folder();
    const mode_t old_mask = umask(027);
    struct stat status;
    assert_ok(store("game", NULL));
    ck_assert(stat("game", &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert_int_eq(chmod("game", 0604), 0);
    assert_ok(store("game", NULL));
    ck_assert(stat("game", &status) == 0 && (status.st_mode & 0777) == 0604);
    umask(old_mask);
    ck_assert_int_eq(leave_folder(), 1);
}
END_TEST

START_TEST(a_file_is_replaced_through_its_links)
{
    enter_fresh_folder();
    ck_assert(mkdir("links", 0700) == 0 && symlink("../game", "links/near") == 0 &&
              symlink("links/near", "far") == 0);
    assert_ok(store("far", NULL));
    struct stat status;
    ck_assert(holds_a_save("game") && lstat("far", &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert_int_eq(unlink("links/near"), 0);
    ck_assert_int_eq(leave_folder(), 3);
}
END_TEST

START_TEST(only_a_plain_file_is_replaced)
{
    enter_fresh_folder();
    ck_assert(mkdir("folder", 0700) == 0 && mkfifo("pipe", 0600) == 0 &&
              symlink("loop", "loop") == 0);
    char long_name[5000] = "";
    memset(long_name, 'x', sizeof long_name - 1);
    const char *const cases[][2] = {{"folder", "it is a directory"},
                                    {"pipe", "not a plain file"},
                                    {"loop", "too many symbolic links"},
                                    {long_name, "the name is too long"},
                                    {long_name + 4000, "the name is too long"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TyleError error;
        assert_status(store(cases[i][0], &error), TYLE_ERROR_IO);
        ck_assert_msg(strstr(error.message, cases[i][1]), "%s", error.message);
    }
    ck_assert_int_eq(leave_folder(), 3);
}
END_TEST

static void *store_often(void *name)
{
    bool is_sound = true;
    for (int i = 0; i < 10; i++) {
        is_sound &= store(name, NULL) == TYLE_OK && holds_a_save(name);
    }
    return is_sound ? name : NULL;
}

START_TEST(threads_may_replace_one_file_at_once)
{
    enter_fresh_folder();
    char name[] = "game";
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        ck_assert_int_eq(pthread_create(&threads[i], NULL, store_often, name), 0);
    }
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *result = NULL;
        ck_assert(pthread_join(threads[i], &result) == 0 && result == name);
    }
    ck_assert_int_eq(leave_folder(), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_map_loads_from_a_file_with_any_name);
    tcase_add_test(tests, an_error_names_the_file_and_the_cause);
    tcase_add_test(tests, a_file_past_the_limit_is_refused_unread);
    tcase_add_test(tests, a_long_file_is_refused_by_its_start);
    tcase_add_test(tests, a_long_file_is_not_judged_by_where_its_start_is_cut);
    tcase_add_test(tests, a_pipe_is_read_to_its_end);
    tcase_add_test(tests, a_replaced_file_keeps_its_permissions);
    tcase_add_test(tests, a_file_is_replaced_through_its_links);
    tcase_add_test(tests, only_a_plain_file_is_replaced);
    tcase_add_test(tests, threads_may_replace_one_file_at_once);
}
