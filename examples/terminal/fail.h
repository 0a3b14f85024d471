/* Ending a game that cannot go on, with one line on stderr. */
#ifndef TYLE_EXAMPLES_FAIL_H
#define TYLE_EXAMPLES_FAIL_H

#include <tyle/base.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

/* Each game defines this. */
extern const char program_name[];

enum { EXIT_BAD_OPTION = 2 };

_Noreturn void fail(int exit_status, const char *format, ...) PRINTF_LIKE(2);

/* Passes on an outcome in the game. An error, such as a lack of memory, ends the program. */
TyleStatus checked(TyleStatus status);
/* Passes on a new object. NULL ends the program. */
void *allocated(void *object);

#endif
