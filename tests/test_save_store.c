/* Saves on disk: a file is the old save or the new one, whatever goes wrong. */

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the system's headers ask for this name. */
#define _XOPEN_SOURCE 700

#include "oracle/save.h"
#include "support/folder.h"
#include "support/suite.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char FILE_NAME[] = "sauv\xC3\xA9.save";

enum { OLD_SIZE = 3000, NEW_SIZE = 200000 };

typedef struct Place {
    TyleSave *old, *new;
} Place;

static TyleSave *save_of_size(size_t size)
{
    static const uint8_t data[NEW_SIZE];
    TyleSave *save = tyle_save_create(NULL, NULL);
    assert_ok(tyle_save_put_data(save, "data", data, size));
    return save;
}

/* Moves to a fresh folder that holds the old save. */
static Place enter(void)
{
    Place place = {save_of_size(OLD_SIZE), save_of_size(NEW_SIZE)};
    enter_fresh_folder();
    assert_ok(tyle_save_store(place.old, FILE_NAME, NULL));
    return place;
}

/* Removes the folder, and returns how many files were in it. */
static int leave(Place *place)
{
    tyle_save_destroy(place->old);
    tyle_save_destroy(place->new);
    return leave_folder();
}

static bool file_holds(const TyleSave *save)
{
    TyleSave *loaded = tyle_save_load(FILE_NAME, NULL, NULL);
    const bool holds = same_saves(loaded, save);
    tyle_save_destroy(loaded);
    return holds;
}

static int wait_for(pid_t child)
{
    int status = 0;
    ck_assert(child > 0 && waitpid(child, &status, 0) == child);
    return status;
}

START_TEST(a_stored_save_replaces_the_file_and_loads_again)
{
    Place place = enter();
    ck_assert(file_holds(place.old));
    TyleError error = {.status = TYLE_ERROR_IO};
    assert_ok(tyle_save_store(place.new, FILE_NAME, &error));
    assert_ok(error.status);
    ck_assert(file_holds(place.new));
    assert_ok(tyle_save_store(place.old, FILE_NAME, NULL));
    ck_assert(file_holds(place.old));
    ck_assert_int_eq(leave(&place), 1);
}
END_TEST

START_TEST(errors_name_the_file_and_the_cause)
{
    Place place = enter();
    TyleError error;
    ck_assert(!tyle_save_load("missing", NULL, &error) && error.status == TYLE_ERROR_IO);
    ck_assert_ptr_nonnull(strstr(error.message, "missing: no such file"));
    assert_status(tyle_save_store(place.new, "missing/game", &error), TYLE_ERROR_IO);
    ck_assert_ptr_nonnull(strstr(error.message, "missing/game: no such file"));

    ck_assert_int_eq(truncate(FILE_NAME, 100), 0);
    ck_assert(!tyle_save_load(FILE_NAME, NULL, &error) && error.status == TYLE_ERROR_FORMAT);
    ck_assert_ptr_nonnull(strstr(error.message, ".save: the save is cut short"));
    ck_assert_int_eq(leave(&place), 1);
}
END_TEST

START_TEST(a_huge_file_is_refused_unread)
{
    Place place = enter();
    ck_assert_int_eq(truncate(FILE_NAME, ((off_t)1 << 30) + 1), 0);
    Ledger ledger;
    TyleError error;
    const TyleSaveOptions options = {.allocator = ledger_open(&ledger)};
    ck_assert(!tyle_save_load(FILE_NAME, &options, &error) && error.status == TYLE_ERROR_LIMIT);
    ck_assert(ledger.bytes == 0 && ledger.peak_bytes < 1000);
    leave(&place);
}
END_TEST

START_TEST(loading_without_memory_says_so_and_storing_needs_none)
{
    Place place = enter();
    TyleSave *loaded = NULL;
    Ledger ledger;
    const TyleSaveOptions options = {.allocator = ledger_open(&ledger)};
    for (size_t nth = 1; !loaded; nth++) {
        TyleError error;
        ledger_fail_in(&ledger, nth);
        loaded = tyle_save_load(FILE_NAME, &options, &error);
        assert_status(error.status, loaded ? TYLE_OK : TYLE_ERROR_MEMORY);
        ck_assert(loaded || ledger.bytes == 0);
    }
    ledger_fail_in(&ledger, 1);
    assert_ok(tyle_save_store(loaded, FILE_NAME, NULL));
    ck_assert(file_holds(place.old));
    tyle_save_destroy(loaded);
    leave(&place);
}
END_TEST

static const rlim_t ROOMS_ON_DISK[] = {0, 10, OLD_SIZE, 65536, NEW_SIZE};

static void die_at_once(int signal_number)
{
    (void)signal_number;
    raise(SIGKILL);
}

/* Stores in a child whose files cannot pass `room` bytes, and returns how the child ended. It
 * succeeds if the store fails as it should. */
static int store_with_room(const TyleSave *save, rlim_t room, void (*when_full)(int))
{
    const pid_t child = fork();
    if (child == 0) {
        TyleError error;
        signal(SIGXFSZ, when_full);
        const bool refused = setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room}) == 0 &&
                             tyle_save_store(save, FILE_NAME, &error) == TYLE_ERROR_IO &&
                             strstr(error.message, FILE_NAME);
        _exit(refused ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    return wait_for(child);
}

START_TEST(a_full_disk_leaves_the_old_save_and_no_litter)
{
    Place place = enter();
    ck_assert_int_eq(store_with_room(place.new, ROOMS_ON_DISK[_i], SIG_IGN), 0);
    ck_assert(file_holds(place.old));
    ck_assert_int_eq(leave(&place), 1);
}
END_TEST

START_TEST(a_writer_killed_part_way_leaves_the_old_save)
{
    Place place = enter();
    const int status = store_with_room(place.new, ROOMS_ON_DISK[_i], die_at_once);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    ck_assert(file_holds(place.old));
    assert_ok(tyle_save_store(place.new, FILE_NAME, NULL));
    ck_assert(file_holds(place.new));
    leave(&place);
}
END_TEST

START_TEST(a_writer_killed_at_any_moment_leaves_one_save_or_the_other)
{
    Place place = enter();
    for (long round = 0; round < 30; round++) {
        const pid_t child = fork();
        if (child == 0) {
            for (int i = 0; i < 1000; i++) {
                tyle_save_store(i % 2 ? place.old : place.new, FILE_NAME, NULL);
            }
            _exit(EXIT_SUCCESS);
        }
        nanosleep(&(struct timespec){.tv_nsec = round * 300000}, NULL);
        ck_assert(child > 0 && kill(child, SIGKILL) == 0);
        wait_for(child);
        ck_assert(file_holds(place.old) || file_holds(place.new));
    }
    leave(&place);
}
END_TEST

void add_tests(TCase *tests)
{
    const int rooms = COUNT_OF(ROOMS_ON_DISK);
    tcase_add_test(tests, a_stored_save_replaces_the_file_and_loads_again);
    tcase_add_test(tests, errors_name_the_file_and_the_cause);
    tcase_add_test(tests, a_huge_file_is_refused_unread);
    tcase_add_test(tests, loading_without_memory_says_so_and_storing_needs_none);
    tcase_add_loop_test(tests, a_full_disk_leaves_the_old_save_and_no_litter, 0, rooms);
    tcase_add_loop_test(tests, a_writer_killed_part_way_leaves_the_old_save, 0, rooms);
    tcase_add_test(tests, a_writer_killed_at_any_moment_leaves_one_save_or_the_other);
}
