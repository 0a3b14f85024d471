/* Frames and colour on standard output. */
#ifndef TYLE_EXAMPLES_SCREEN_H
#define TYLE_EXAMPLES_SCREEN_H

#include <stdbool.h>

typedef enum ColorMode { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorMode;

typedef enum Ink {
    INK_PLAIN,
    INK_DIM,
    INK_GREY,
    INK_RED,
    INK_DIM_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN
} Ink;

/* Call this before anything is printed. */
void screen_open(ColorMode color);
/* On a terminal each frame replaces the last. Elsewhere it follows it. */
bool screen_replaces_frames(void);
void screen_begin_frame(void);
void paint(Ink ink, const char *text);

#endif
