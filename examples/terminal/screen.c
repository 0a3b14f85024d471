#include "screen.h"

#include "system.h"

#include <stdio.h>
#include <stdlib.h>

static bool on_terminal;
static bool in_color;

void screen_open(ColorMode color)
{
    /* A frame that reaches the terminal in one piece does not flicker. */
    static char frame[1 << 16];
    setvbuf(stdout, frame, _IOFBF, sizeof frame);
    on_terminal = system_output_is_terminal();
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
    static const char *const codes[] = {
        [INK_DIM] = "2",        [INK_GREY] = "90",    [INK_RED] = "31",
        [INK_DIM_RED] = "2;31", [INK_GREEN] = "32",   [INK_YELLOW] = "33",
        [INK_BLUE] = "34",      [INK_MAGENTA] = "35", [INK_CYAN] = "36",
    };
    if (in_color && ink != INK_PLAIN) {
        printf("\033[%sm%s\033[0m", codes[ink], text);
    } else {
        fputs(text, stdout);
    }
}
