/* What the examples need from the terminal. Nothing here is about tile maps. */
#ifndef TYLE_EXAMPLES_TERMINAL_H
#define TYLE_EXAMPLES_TERMINAL_H

#include <tyle/base.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define NOT_RECOGNISED "Input not recognised. Try again."

extern const char program_name[]; /* each game defines this */

/* fail.c: ending a game that cannot go on, with one line on stderr. */
enum { EXIT_BAD_OPTION = 2 };
_Noreturn void fail(int exit_status, const char *format, ...) PRINTF_LIKE(2);
/* A line on stdout that may quote a file. Like fail(), it shows each control character as '?'. */
void print_line(const char *format, ...) PRINTF_LIKE(1);
/* Each passes its argument on, but ends the program on an error or on NULL. */
TyleStatus checked(TyleStatus status);
void *allocated(void *object);

/* options.c. Exactly one of `flag`, `number`, `choice` and `text` says where the value goes. */
typedef struct Option {
    const char *name;  /* such as "rows" */
    const char *value; /* such as "N"; for a choice, its words: "line|lamp|cone" */
    const char *help;
    char letter; /* of the short form, or 0 */
    bool *flag;
    uint64_t *number;
    uint64_t least, most;
    const char *no_limit; /* a word that may stand for a number, and gives UINT64_MAX */
    int *choice;          /* gets the word's place in `value`, from 0 */
    const char **text;
} Option;
/* Reads `options`, a table that ends with a NULL name, and those that both games have. Opens the
 * screen, and returns the seed. A bad option, --help and --version end the program. */
uint64_t read_options(char **argv, const char *about, const Option *options);

/* screen.c. An ink is the terminal's code for a colour. */
#define INK_PLAIN NULL
#define INK_DIM "2"
#define INK_GREY "90"
#define INK_RED "31"
#define INK_DIM_RED "2;31"
#define INK_GREEN "32"
#define INK_YELLOW "33"
#define INK_BLUE "34"
#define INK_MAGENTA "35"
#define INK_CYAN "36"
typedef const char *Ink;
typedef enum ColorMode { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorMode;
void screen_open(ColorMode color);
/* On a terminal each frame replaces the last. Elsewhere it follows it. */
bool screen_replaces_frames(void);
void screen_begin_frame(void);
void paint(Ink ink, const char *text);
/* Prints `prompt` and returns the next line, valid until the next call, or NULL at the end of
 * input. The line is in lower case, with one space between words and none round them. A byte that
 * is not printable ASCII becomes '~', which no game knows, and so does a line that is too long. */
const char *read_line(const char *prompt);

/* system.c: all that differs on Windows. */
/* Makes the arguments and the console UTF-8. Returns the arguments, which end with NULL. */
char **system_start(char **argv);
/* The size of the output's terminal, in characters. False if there is none. */
bool system_terminal_size(int *columns, int *rows);
bool system_shows_utf8(void);
uint64_t system_fresh_seed(void);
void system_pause(int milliseconds);

#endif
