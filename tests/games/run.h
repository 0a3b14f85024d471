/* Running an example program and looking at what it printed. */
#ifndef TYLE_TESTS_GAMES_RUN_H
#define TYLE_TESTS_GAMES_RUN_H

#include "support/folder.h"
#include "support/suite.h"

#define DEMO_PROMPT "Move [wasd], [b]reak, [p]lace, [q]uit: "
#define RESUMED "Resumed your saved game.\n"

/* Valid until the next run. */
typedef struct Run {
    int status;
    char *out, *err;
} Run;

/* Gives each test an empty folder to work in, the C locale and an ordinary TERM. */
void add_game_fixture(TCase *tests);

/* `arguments` are split at spaces. `input` arrives through a pipe. */
const Run *run(const char *program, const char *arguments, const char *input);
const Run *run_bytes(const char *program, const char *arguments, const char *input, size_t size);
/* The same, with a terminal of this size for the output. */
const Run *run_on_terminal(const char *program, const char *arguments, const char *input,
                           int columns, int rows);

/* A demo that is still running, and the pipes to its input and from its output. */
typedef struct Session {
    int process, input, output;
} Session;

/* Each returns once the demo waits at its prompt. */
Session start_demo(const char *arguments);
void type_line(const Session *demo, const char *line);
/* Ends its input, and returns the status that waitpid() gives. */
int end_session(const Session *demo);

void write_lines(const char *file, const char *const *lines);
/* The caller frees the result, which has a zero byte after its end. `size` may be NULL. */
char *read_bytes(const char *file, size_t *size);

int count_of(const char *text, const char *part);
/* The last frame that the demo drew, without its prompt or RESUMED. Valid until the next call. */
const char *last_frame(const Run *demo);
/* The lines, each with a newline. Valid until the next call. */
const char *joined(const char *const *lines);

#define assert_has(text, part) assert_presence(__FILE__, __LINE__, text, part, true)
#define assert_lacks(text, part) assert_presence(__FILE__, __LINE__, text, part, false)
void assert_presence(const char *file, int line, const char *text, const char *part, bool present);

/* Asserts this status, no screen, and one line on stderr that has each of the parts. */
#define assert_refused(result, status, ...)                                                        \
    assert_refusal(__FILE__, __LINE__, result, status, LINES(__VA_ARGS__))
void assert_refusal(const char *file, int line, const Run *result, int status,
                    const char *const *parts);

/* Asserts status 0, nothing on stderr, and that the output ends with `ending`. */
void assert_ends(const Run *result, const char *ending);

#endif
