/* Whose a stored file is, and who may replace it. Root may write anything, so under root each store
 * is made by a child that has become another user. */

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the system's headers ask for this name. */
#define _DEFAULT_SOURCE

#include "support/folder.h"
#include "support/suite.h"

#include <errno.h>
#include <grp.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Ids that need no account. The player's own group has the player's id. */
enum { PLAYER = 4001, OTHER_USER = 4002, SHARED_GROUP = 4003, OTHER_GROUP = 4004 };

enum { OLD_SIZE = 3, UNEXPECTED = 255 };

static bool become_the_player(void)
{
    const gid_t groups[] = {SHARED_GROUP};
    return geteuid() != 0 ||
           (setgroups(1, groups) == 0 && setgid(PLAYER) == 0 && setuid(PLAYER) == 0);
}

/* 0 for success, or the errno of a TYLE_ERROR_IO that names the file. */
static int store(const char *file)
{
    TyleSave *save = tyle_save_create(NULL, NULL);
    TyleError error;
    const TyleStatus status = tyle_save_store(save, file, &error);
    tyle_save_destroy(save);
    return status == TYLE_OK                                        ? 0
           : status == TYLE_ERROR_IO && strstr(error.message, file) ? errno
                                                                    : UNEXPECTED;
}

static int load(const char *file)
{
    TyleError error;
    return !tyle_save_load(file, NULL, &error) && error.status == TYLE_ERROR_IO ? errno
                                                                                : UNEXPECTED;
}

static int as_the_player(int (*action)(const char *file), const char *file)
{
    const pid_t child = fork();
    if (child == 0) {
        _exit(become_the_player() ? action(file) : UNEXPECTED);
    }
    int status = 0;
    ck_assert(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    return WEXITSTATUS(status);
}

/* In a folder that anyone may write. The owner and group count only under root. */
static void enter_with_old_file(uid_t owner, gid_t group, mode_t mode)
{
    enter_fresh_folder();
    write_file("game", "old", OLD_SIZE);
    ck_assert(chmod(".", 0777) == 0 && chmod("game", mode) == 0);
    ck_assert(geteuid() != 0 || chown("game", owner, group) == 0);
}

static struct stat status_of(const char *file)
{
    struct stat status;
    ck_assert_int_eq(stat(file, &status), 0);
    return status;
}

START_TEST(a_file_that_may_not_be_written_is_left_alone)
{
    enter_with_old_file(PLAYER, PLAYER, 0444);
    ck_assert_int_eq(symlink("game", "link"), 0);
    ck_assert_int_eq(as_the_player(store, "game"), EACCES);
    ck_assert_int_eq(as_the_player(store, "link"), EACCES);
    ck_assert_int_eq(status_of("game").st_size, OLD_SIZE);
    ck_assert_int_eq(chmod("game", 0644), 0);
    ck_assert_int_eq(as_the_player(store, "game"), 0);
    ck_assert_int_gt(status_of("game").st_size, OLD_SIZE);
    ck_assert_int_eq(leave_folder(), 2);
}
END_TEST

START_TEST(a_folder_that_may_not_be_written_is_refused)
{
    enter_with_old_file(PLAYER, PLAYER, 0644);
    ck_assert_int_eq(chmod(".", 0555), 0);
    ck_assert_int_eq(as_the_player(store, "game"), EACCES);
    ck_assert(status_of("game").st_size == OLD_SIZE && chmod(".", 0700) == 0);
    ck_assert_int_eq(leave_folder(), 1);
}
END_TEST

START_TEST(an_unreadable_save_differs_from_a_missing_one)
{
    enter_with_old_file(PLAYER, PLAYER, 0200);
    ck_assert_int_eq(as_the_player(load, "game"), EACCES);
    ck_assert_int_eq(as_the_player(load, "other"), ENOENT);
    leave_folder();
}
END_TEST

static void assert_replaced_as(uid_t owner, gid_t group, mode_t mode)
{
    const struct stat status = status_of("game");
    ck_assert_int_gt(status.st_size, OLD_SIZE);
    ck_assert_uint_eq(status.st_uid, owner);
    ck_assert_uint_eq(status.st_gid, group);
    ck_assert_uint_eq(status.st_mode & 0777, mode);
    ck_assert_int_eq(leave_folder(), 1);
}

START_TEST(the_owner_and_the_group_are_each_kept_where_that_is_permitted)
{
    enter_with_old_file(OTHER_USER, OTHER_GROUP, 0640);
    ck_assert_int_eq(store("game"), 0);
    assert_replaced_as(OTHER_USER, OTHER_GROUP, 0640);

    enter_with_old_file(OTHER_USER, SHARED_GROUP, 0660);
    ck_assert_int_eq(as_the_player(store, "game"), 0);
    assert_replaced_as(PLAYER, SHARED_GROUP, 0660);

    enter_with_old_file(OTHER_USER, OTHER_GROUP, 0666);
    ck_assert_int_eq(as_the_player(store, "game"), 0);
    assert_replaced_as(PLAYER, PLAYER, 0666);
}
END_TEST

START_TEST(the_file_of_another_user_is_left_alone)
{
    enter_with_old_file(OTHER_USER, OTHER_GROUP, 0644);
    ck_assert_int_eq(as_the_player(store, "game"), EACCES);
    ck_assert_int_eq(status_of("game").st_size, OLD_SIZE);
    ck_assert_int_eq(leave_folder(), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_file_that_may_not_be_written_is_left_alone);
    tcase_add_test(tests, a_folder_that_may_not_be_written_is_refused);
    tcase_add_test(tests, an_unreadable_save_differs_from_a_missing_one);
    if (geteuid() != 0) {
        puts("Skipped two tests: only root can give a file to another user.");
        return;
    }
    tcase_add_test(tests, the_owner_and_the_group_are_each_kept_where_that_is_permitted);
    tcase_add_test(tests, the_file_of_another_user_is_left_alone);
}
