/* The part of the map that a flood has come near, with a bit for each cell that it has filled. The
 * window grows with the flood, so a small room is cheap on any map.
 *
 * Here a column is a word of 64 cells. All round the `inner` words lies a border one word thick, so
 * that the neighbours of an inner word can be read with no check. Off the map it is closed. */
#ifndef TYLE_LIB_ENCLOSURE_WINDOW_H
#define TYLE_LIB_ENCLOSURE_WINDOW_H

#include "rules.h"

/* A word of the window, and how to get to the others. */
typedef struct WindowCursor {
    const uint64_t *open;
    uint64_t *filled;
    ptrdiff_t open_stride, filled_stride;
} WindowCursor;

static inline WindowCursor cursor_moved(WindowCursor cursor, int columns, int rows)
{
    cursor.open += rows * cursor.open_stride + columns;
    cursor.filled += rows * cursor.filled_stride + columns;
    return cursor;
}

/* The cells that are open and not yet filled, in the word at an offset. */
static inline uint64_t unfilled_at(WindowCursor cursor, int columns, int rows)
{
    const WindowCursor there = cursor_moved(cursor, columns, rows);
    return *there.open & ~*there.filled;
}

typedef struct FloodWindow {
    const TyleAllocator *allocator;
    const FloodRules *rules;
    TyleRect inner;      /* in columns and rows, on the map; all zero at first */
    WindowCursor corner; /* the top left inner word */
    uint64_t *block;     /* the filled cells; then the open ones, unless the rules have a plane */
    size_t block_words;
} FloodWindow;

/* An empty window, which has allocated nothing. */
static inline FloodWindow window_onto(const FloodRules *rules, const TyleAllocator *allocator)
{
    return (FloodWindow){.allocator = allocator, .rules = rules};
}

void tyle_window_release(FloodWindow *window);

/* Makes a word of the map an inner one, which may move every cursor. False, with nothing changed,
 * if there is no memory. */
bool tyle_window_grow(FloodWindow *window, int column, int y);

static inline bool window_reach(FloodWindow *window, int column, int y)
{
    return rect_has(window->inner, column, y) || tyle_window_grow(window, column, y);
}

/* Replaces `out` with the filled cells of some inner words. False if there is no memory. */
bool tyle_window_read(const FloodWindow *window, TyleRect words, TyleCells *out);

/* An inner word, or one of the border. */
static inline WindowCursor window_cursor(const FloodWindow *window, int column, int y)
{
    return cursor_moved(window->corner, column - window->inner.x, y - window->inner.y);
}

#endif
