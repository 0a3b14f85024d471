#include "line.h"

#include "system.h"

#include <ctype.h>
#include <stdio.h>

enum { LONGEST_LINE = 65535 };

const char *read_line(const char *prompt)
{
    static char line[LONGEST_LINE + 1];
    fputs(prompt, stdout);
    fflush(stdout);

    size_t length = 0;
    bool too_long = false;
    bool after_space = false;
    int byte = getchar();
    const bool ended = byte == EOF;
    for (; byte != EOF && byte != '\n'; byte = getchar()) {
        if (isspace(byte)) {
            after_space = length > 0;
        } else if (length + after_space >= LONGEST_LINE) {
            too_long = true;
        } else {
            if (after_space) {
                line[length++] = ' ';
            }
            line[length++] = (char)(isgraph(byte) ? tolower(byte) : '~');
            after_space = false;
        }
    }
    line[length] = '\0';

    /* A terminal has echoed the player's own newline. */
    if (byte == EOF || !system_input_is_terminal()) {
        putchar('\n');
    }
    if (ended) {
        return NULL;
    }
    return too_long ? "~" : line;
}
