/* All that differs between POSIX systems and Windows. */
#ifndef TYLE_EXAMPLES_SYSTEM_H
#define TYLE_EXAMPLES_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/* Makes the arguments and the console UTF-8. Returns the arguments, which end with NULL. */
char **system_start(char **argv);

bool system_input_is_terminal(void);
/* Whether the output is a terminal that obeys escape sequences. */
bool system_output_is_terminal(void);
/* The size of the output's terminal, in characters. False if there is none. */
bool system_terminal_size(int *columns, int *rows);
bool system_shows_utf8(void);

/* True only when there is surely no such file, and not when it is merely out of reach. */
bool system_lacks_file(const char *name);
uint64_t system_fresh_seed(void);
void system_pause(int milliseconds);

#endif
