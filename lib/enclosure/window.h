/* The part of the map that a flood has come near, one bit a cell. A bit is set while its cell is
 * dry: open, and not yet reached. The window grows with the flood, so a small room is cheap on any
 * map.
 *
 * Here a column is a word of 64 cells. All round the `inner` words lies a rim one word thick, so
 * that the neighbours of an inner word can be read with no check. Off the map the rim is closed. */
#ifndef TYLE_LIB_ENCLOSURE_WINDOW_H
#define TYLE_LIB_ENCLOSURE_WINDOW_H

#include "../map/grid.h"

typedef struct Window {
    const TyleAllocator *allocator;
    const TileGrid *grid;
    uint32_t barriers;
    TyleRect inner; /* in columns and rows, on the map; all zero at first */
    uint64_t *dry;  /* row-major, with the rim */
} Window;

/* An empty window, which has allocated nothing. */
static inline Window window_onto(const TileGrid *grid, uint32_t barriers,
                                 const TyleAllocator *allocator)
{
    return (Window){.allocator = allocator, .grid = grid, .barriers = barriers};
}

void tyle_window_release(Window *window);

/* Makes a word of the map an inner one. False, with nothing changed, if there is no memory. */
bool tyle_window_grow(Window *window, int column, int y);

static inline bool window_reach(Window *window, int column, int y)
{
    return rect_has(window->inner, column, y) || tyle_window_grow(window, column, y);
}

/* Replaces `out` with the inner cells that are open and not dry. False if there is no memory. */
bool tyle_window_read_wet(const Window *window, TyleCells *out);

static inline ptrdiff_t window_stride(const Window *window)
{
    return window->inner.width + 2;
}

/* An inner word, or one of the rim. */
static inline uint64_t *window_word(const Window *window, int column, int y)
{
    return window->dry + (y - window->inner.y + 1) * window_stride(window) +
           (column - window->inner.x + 1);
}

#endif
