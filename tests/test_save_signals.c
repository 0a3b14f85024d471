/* Loads and stores that signals interrupt. A local disk seldom lets that happen, so this program
 * has its own open(), fsync() and fwrite(), which the library then calls. */

/* NOLINTBEGIN(bugprone-reserved-identifier): the system's headers ask for these names. */
#define _XOPEN_SOURCE 700
#define _FILE_OFFSET_BITS 64
#undef _FORTIFY_SOURCE /* which would define them too */
/* NOLINTEND(bugprone-reserved-identifier) */

#include "oracle/save.h"
#include "support/folder.h"
#include "support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef enum Call { OPEN, SYNC, WRITE, CALL_COUNT } Call;

static bool signals_come;
static int attempts[CALL_COUNT];

/* Two attempts in three fail. */
static bool is_interrupted(Call call)
{
    const bool fails = signals_come && ++attempts[call] % 3 != 0;
    errno = fails ? EINTR : errno;
    return fails;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */

int open(const char *name, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    const int mode = flags & O_CREAT ? va_arg(arguments, int) : 0;
    va_end(arguments);
    return is_interrupted(OPEN) ? -1 : openat(AT_FDCWD, name, flags, mode);
}

int fsync(int file)
{
    return is_interrupted(SYNC) ? -1 : fdatasync(file);
}

/* When interrupted, it writes half of the bytes. */
size_t fwrite(const void *items, size_t item_size, size_t count, FILE *file)
{
    const size_t size = item_size * (is_interrupted(WRITE) ? count / 2 : count);
    size_t done = 0;
    while (done < size && putc(((const uint8_t *)items)[done], file) != EOF) {
        done++;
    }
    return done / item_size;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

START_TEST(a_store_goes_on_after_each_interruption)
{
    enter_fresh_folder();
    write_file("game", "old", 3);
    TyleSave *save = tyle_save_create(NULL, NULL);
    assert_ok(tyle_save_put_data(save, "motto", "nothing is lost", 15));
    signals_come = true;
    const TyleStatus status = tyle_save_store(save, "game", NULL);
    TyleSave *loaded = tyle_save_load("game", NULL, NULL);
    signals_come = false;
    ck_assert(status == TYLE_OK && same_saves(loaded, save));
    ck_assert(attempts[OPEN] >= 3 && attempts[SYNC] >= 3 && attempts[WRITE] >= 3);
    tyle_save_destroy(save);
    tyle_save_destroy(loaded);
    ck_assert_int_eq(leave_folder(), 1);
}
END_TEST

static void ignore_signal(int signal_number)
{
    (void)signal_number;
}

/* Signals the reader while it waits for the pipe to open, and for each byte. */
static bool feed_slowly(const char *pipe_name, const uint8_t *bytes, size_t size)
{
    int file = -1;
    for (size_t done = 0; done < size; done++) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        kill(getppid(), SIGUSR1);
        file = file < 0 ? open(pipe_name, O_WRONLY) : file;
        if (write(file, bytes + done, 1) != 1) {
            return false;
        }
    }
    return true;
}

START_TEST(a_load_from_a_pipe_goes_on_after_real_signals)
{
    enter_fresh_folder();
    TyleSave *save = tyle_save_create(NULL, NULL);
    size_t size;
    const uint8_t *bytes = tyle_save_bytes(save, &size);
    ck_assert(sigaction(SIGUSR1, &(struct sigaction){.sa_handler = ignore_signal}, NULL) == 0 &&
              mkfifo("pipe", 0600) == 0);
    const pid_t child = fork();
    if (child == 0) {
        _exit(!feed_slowly("pipe", bytes, size));
    }
    TyleSave *loaded = tyle_save_load("pipe", NULL, NULL);
    int status = 1;
    ck_assert(waitpid(child, &status, 0) == child && status == 0 && same_saves(loaded, save));
    tyle_save_destroy(save);
    tyle_save_destroy(loaded);
    leave_folder();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_store_goes_on_after_each_interruption);
    tcase_add_test(tests, a_load_from_a_pipe_goes_on_after_real_signals);
}
