#include "run.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 32, LONGEST_TEXT = 16384, EXIT_NOT_STARTED = 127 };

static Run latest;

static void forget_run(void)
{
    free(latest.out);
    free(latest.err);
    latest = (Run){0};
}

static void set_up(void)
{
    enter_fresh_folder();
    setenv("LC_ALL", "C", true);
    setenv("TERM", "xterm", true);
    unsetenv("NO_COLOR");
}

static void tear_down(void)
{
    forget_run();
    leave_folder();
}

void add_game_fixture(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
}

/* Reads to the end, and closes the descriptor. */
static char *read_all(int descriptor, size_t *size)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *copy = open_memstream(&bytes, &length);
    char block[4096];
    for (ssize_t count; (count = read(descriptor, block, sizeof block)) > 0;) {
        fwrite(block, 1, (size_t)count, copy);
    }
    ck_assert(fclose(copy) == 0 && close(descriptor) == 0);
    if (size) {
        *size = length;
    }
    return bytes;
}

char *read_bytes(const char *file, size_t *size)
{
    const int descriptor = open(file, O_RDONLY);
    ck_assert_msg(descriptor >= 0, "cannot open %s", file);
    return read_all(descriptor, size);
}

void write_lines(const char *file, const char *const *lines)
{
    const char *text = joined(lines);
    write_file(file, text, strlen(text));
}

/* Makes standard input a pipe. Another process fills it, so no length of input can block. */
static void pipe_in(const char *input, size_t size)
{
    int ends[2];
    if (pipe(ends) != 0) {
        _exit(EXIT_NOT_STARTED);
    }
    if (fork() == 0) {
        close(ends[0]);
        close(STDOUT_FILENO);
        _exit(write(ends[1], input, size) < 0);
    }
    dup2(ends[0], STDIN_FILENO);
    close(ends[0]);
    close(ends[1]);
}

_Noreturn static void become(const char *program, const char *arguments)
{
    char *words[MOST_ARGUMENTS + 1] = {strdup(program), strtok(strdup(arguments), " ")};
    for (int i = 1; words[i] && i + 1 < MOST_ARGUMENTS; i++) {
        words[i + 1] = strtok(NULL, " ");
    }
    dup2(open("stderr", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
    execv(program, words);
    _exit(EXIT_NOT_STARTED);
}

/* The program writes to output[1], and what it wrote is read from output[0]. */
static const Run *run_into(const int output[2], const char *program, const char *arguments,
                           const char *input, size_t size)
{
    const pid_t child = fork();
    if (child == 0) {
        dup2(output[1], STDOUT_FILENO);
        close(output[0]);
        close(output[1]);
        pipe_in(input, size);
        become(program, arguments);
    }
    close(output[1]);
    forget_run();
    latest.out = read_all(output[0], NULL);
    int status = 0;
    ck_assert(child > 0 && waitpid(child, &status, 0) == child);
    latest.err = read_bytes("stderr", NULL);
    ck_assert_msg(WIFEXITED(status), "`%s` crashed: %.2000s", arguments, latest.err);
    latest.status = WEXITSTATUS(status);
    return &latest;
}

const Run *run_bytes(const char *program, const char *arguments, const char *input, size_t size)
{
    int output[2];
    ck_assert(pipe(output) == 0);
    return run_into(output, program, arguments, input, size);
}

const Run *run(const char *program, const char *arguments, const char *input)
{
    return run_bytes(program, arguments, input, strlen(input));
}

const Run *run_on_terminal(const char *program, const char *arguments, const char *input,
                           int columns, int rows)
{
    const int far_end = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(far_end >= 0 && grantpt(far_end) == 0 && unlockpt(far_end) == 0);
    const int terminal = open(ptsname(far_end), O_RDWR | O_NOCTTY);
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    struct termios modes = {0};
    ck_assert(ioctl(terminal, TIOCSWINSZ, &size) == 0 && tcgetattr(terminal, &modes) == 0);
    modes.c_oflag &= ~(tcflag_t)OPOST; /* keeps a newline from becoming CRLF */
    ck_assert(tcsetattr(terminal, TCSANOW, &modes) == 0);
    return run_into((const int[]){far_end, terminal}, program, arguments, input, strlen(input));
}

static void await_prompt(const Session *demo)
{
    for (const char *wanted = DEMO_PROMPT; *wanted;) {
        char byte = 0;
        expect(read(demo->output, &byte, 1) == 1, "the demo ended before its prompt");
        wanted = byte == *wanted ? wanted + 1 : DEMO_PROMPT;
    }
}

Session start_demo(const char *arguments)
{
    int input[2] = {0};
    int output[2] = {0};
    ck_assert(pipe(input) == 0 && pipe(output) == 0);
    ck_assert(fcntl(input[1], F_SETFD, FD_CLOEXEC) == 0);
    ck_assert(fcntl(output[0], F_SETFD, FD_CLOEXEC) == 0);
    const pid_t child = fork();
    if (child == 0) {
        const int signals[] = {SIGINT, SIGHUP, SIGPIPE}; /* which whoever runs us may ignore */
        for (size_t i = 0; i < COUNT_OF(signals); i++) {
            signal(signals[i], SIG_DFL);
        }
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        become(DEMO, arguments);
    }
    ck_assert(child > 0 && close(input[0]) == 0 && close(output[1]) == 0);
    const Session demo = {child, input[1], output[0]};
    await_prompt(&demo);
    return demo;
}

void type_line(const Session *demo, const char *line)
{
    ck_assert(dprintf(demo->input, "%s\n", line) > 0);
    await_prompt(demo);
}

int end_session(const Session *demo)
{
    int status = 0;
    close(demo->input);
    ck_assert(waitpid(demo->process, &status, 0) == demo->process);
    close(demo->output);
    return status;
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part)) {
        count++;
    }
    return count;
}

const char *last_frame(const Run *demo)
{
    static char frame[LONGEST_TEXT];
    const bool resumed = strncmp(demo->out, RESUMED, strlen(RESUMED)) == 0;
    const char *start = demo->out + (resumed ? strlen(RESUMED) : 0);
    for (const char *at = start; (at = strstr(at, DEMO_PROMPT "\n"));) {
        at += strlen(DEMO_PROMPT "\n");
        start = strstr(at, "Facing") ? at : start;
    }
    const char *facing = strstr(start, "Facing");
    ck_assert_msg(facing, "no frame was drawn: %.2000s", demo->err);
    const size_t length = (size_t)(facing - start) + strcspn(facing, "\n") + 1;
    snprintf(frame, sizeof frame, "%.*s", (int)length, start);
    return frame;
}

const char *joined(const char *const *lines)
{
    static char text[LONGEST_TEXT];
    size_t length = 0;
    text[0] = '\0';
    for (; *lines && length < sizeof text; lines++) {
        length += (size_t)snprintf(text + length, sizeof text - length, "%s\n", *lines);
    }
    return text;
}

static const char *tail_of(const char *text, size_t length)
{
    return strlen(text) > length ? text + strlen(text) - length : text;
}

void assert_presence(const char *file, int line, const char *text, const char *part, bool present)
{
    expect((strstr(text, part) != NULL) == present, "%s:%d: expected %s\"%s\" in\n%s", file, line,
           present ? "" : "no ", part, tail_of(text, 2000));
}

void assert_refusal(const char *file, int line, const Run *result, int status,
                    const char *const *parts)
{
    expect(result->status == status && !*result->out && count_of(result->err, "\n") == 1,
           "%s:%d: status %d, with \"%.2000s\"", file, line, result->status, result->err);
    for (; *parts; parts++) {
        assert_presence(file, line, result->err, *parts, true);
    }
}

void assert_ends(const Run *result, const char *ending)
{
    ck_assert_str_eq(result->err, "");
    ck_assert_int_eq(result->status, 0);
    ck_assert_str_eq(tail_of(result->out, strlen(ending)), ending);
}
