/* Files on disk, as the loaders of maps and masks read them and as a save replaces them. */

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the system's headers ask for this name. */
#define _XOPEN_SOURCE 700

#include "support/folder.h"
#include "support/text.h"

#include <errno.h>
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
    assert_load_fails("folder", TYLE_ERROR_IO, "cannot read folder: is a directory");
    assert_load_fails("typo/map", TYLE_ERROR_IO, "not a directory");
    assert_load_fails("loop", TYLE_ERROR_IO, "symbolic link");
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
    assert_load_fails(long_name, TYLE_ERROR_IO, "name too long");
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
                                    {"loop", "symbolic link"},
                                    {long_name, "name too long"},
                                    {long_name + 4000, "name too long"}};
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

/* An allocator may call anything, and so change errno. */
static void *resize_and_spoil_errno(void *context, void *block, size_t old_size, size_t new_size)
{
    const TyleAllocator *plain = context;
    void *resized = plain->resize(plain->context, block, old_size, new_size);
    errno = ERANGE;
    return resized;
}

static void assert_cause(TyleStatus status, int cause)
{
    const int found = errno;
    ck_assert_msg(status == TYLE_ERROR_IO && found == cause, "status %d, errno %d, not %d", status,
                  found, cause);
    errno = 0;
}

START_TEST(errno_holds_the_cause_of_every_failed_load_and_store)
{
    enter_fresh_folder();
    write_file("file", "#", 1);
    ck_assert(mkdir("folder", 0700) == 0 && mkfifo("pipe", 0600) == 0 &&
              symlink("loop", "loop") == 0 && symlink("nowhere/x", "astray") == 0);
    static const struct {
        const char *name;
        int cause;
    } cases[] = {{"nowhere/x", ENOENT}, {"astray", ENOENT},  {"", ENOENT},
                 {"folder", EISDIR},    {"file/x", ENOTDIR}, {"loop", ELOOP}};
    Ledger ledger;
    ledger_open(&ledger);
    const TyleAllocator spoiler = {resize_and_spoil_errno, &ledger.allocator};
    TyleCells *mask = tyle_cells_create(&spoiler);
    TyleSave *save = tyle_save_create(NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *name = cases[i].name;
        TyleError error;
        tyle_save_load(name, &(TyleSaveOptions){.allocator = &spoiler}, &error);
        assert_cause(error.status, cases[i].cause);
        tyle_text_load(name, &(TyleTextOptions){.allocator = &spoiler}, &error);
        assert_cause(error.status, cases[i].cause);
        tyle_cells_add(mask, 1, 1);
        assert_cause(tyle_mask_load(name, mask, NULL, NULL), cases[i].cause);
        assert_cause(tyle_save_store(save, name, &error), cases[i].cause);
    }
    assert_cause(tyle_save_store(save, "pipe", NULL), EINVAL);
    tyle_save_destroy(save);
    tyle_cells_destroy(mask);
    ck_assert_int_eq(leave_folder(), 5);
}
END_TEST

START_TEST(no_control_in_a_name_reaches_a_message)
{
    static const char name[] = "a\x1B[2J\nb\x7F\xC2\x9B\x9B-\xC2\xA0\xC3\xA9";
    static const char shown[] = "a?[2J?b\?\?\?-\xC2\xA0\xC3\xA9";
    enter_fresh_folder();
    assert_load_fails(name, TYLE_ERROR_IO, shown);
    write_file(name, "", 0);
    assert_load_fails(name, TYLE_ERROR_FORMAT, shown);
    TyleError error;
    TyleSave *save = tyle_save_create(NULL, NULL);
    ck_assert(!tyle_save_get_grid(save, name, &error) && strstr(error.message, shown));
    assert_ok(tyle_save_put_data(save, name, NULL, 0));
    ck_assert(!tyle_save_get_inventory(save, name, &error) && strstr(error.message, shown));
    tyle_save_destroy(save);
    leave_folder();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_map_loads_from_a_file_with_any_name);
    tcase_add_test(tests, an_error_names_the_file_and_the_cause);
    tcase_add_test(tests, a_file_past_the_limit_is_refused_unread);
    tcase_add_test(tests, a_pipe_is_read_to_its_end);
    tcase_add_test(tests, a_replaced_file_keeps_its_permissions);
    tcase_add_test(tests, a_file_is_replaced_through_its_links);
    tcase_add_test(tests, only_a_plain_file_is_replaced);
    tcase_add_test(tests, threads_may_replace_one_file_at_once);
    tcase_add_test(tests, errno_holds_the_cause_of_every_failed_load_and_store);
    tcase_add_test(tests, no_control_in_a_name_reaches_a_message);
}
