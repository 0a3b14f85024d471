/* Frames and colour on standard output, and lines from standard input. */
#include "terminal.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_LINE = 65535 };

static bool on_terminal;
static bool in_color;

void screen_open(ColorMode color)
{
    /* A frame that reaches the terminal in one piece does not flicker. */
    static char frame[1 << 16];
    setvbuf(stdout, frame, _IOFBF, sizeof frame);
    const char *kind = getenv("TERM");
    on_terminal = isatty(STDOUT_FILENO) && !(kind && strcmp(kind, "dumb") == 0);
    in_color = color == COLOR_ALWAYS || (color == COLOR_AUTO && on_terminal && !getenv("NO_COLOR"));
}

bool screen_replaces_frames(void)
{
    return on_terminal;
}

void screen_begin_frame(void)
{
    if (on_terminal) {
        fputs("\033[H\033[2J", stdout);
    }
}

void paint(Ink ink, const char *text)
{
    if (in_color && ink) {
        printf("\033[%sm%s\033[0m", ink, text);
    } else {
        fputs(text, stdout);
    }
}

const char *read_line(const char *prompt)
{
    static char line[LONGEST_LINE + sizeof "\r\n"];
    fputs(prompt, stdout);
    fflush(stdout);

    memset(line, ' ', sizeof line); /* so that the last zero byte is the one that fgets adds */
    const bool ended = !fgets(line, sizeof line, stdin);
    if (feof(stdin) || !isatty(STDIN_FILENO)) { /* a terminal has echoed the player's newline */
        putchar('\n');
    }
    if (ended) {
        return NULL;
    }
    const char *end = line + sizeof line - 1;
    while (*end) {
        end--;
    }
    if (end[-1] != '\n' && !feof(stdin)) {
        while (getchar() != '\n' && !feof(stdin) && !ferror(stdin)) {
        }
        return "~";
    }

    size_t length = 0;
    for (const char *at = line; at < end; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (!isspace(byte)) {
            line[length++] = (char)(isgraph(byte) ? tolower(byte) : '~');
        } else if (length > 0 && line[length - 1] != ' ') {
            line[length++] = ' ';
        }
    }
    length -= length > 0 && line[length - 1] == ' ';
    line[length] = '\0';
    return length > LONGEST_LINE ? "~" : line;
}
