/* The part of the map that a flood has come near, with a bit for each cell that it has wet. The
 * window grows with the flood, so a small room is cheap on any map.
 *
 * Here a column is a word of 64 cells. All round the `inner` words lies a rim one word thick, so
 * that the neighbours of an inner word can be read with no check. Off the map the rim is closed. */
#ifndef TYLE_LIB_ENCLOSURE_WINDOW_H
#define TYLE_LIB_ENCLOSURE_WINDOW_H

#include "../map/grid.h"

/* A word of the window, and how to get to the others. */
typedef struct Spot {
    const uint64_t *open;
    uint64_t *wet;
    ptrdiff_t open_stride, wet_stride;
} Spot;

static inline Spot spot_moved(Spot spot, int columns, int rows)
{
    spot.open += rows * spot.open_stride + columns;
    spot.wet += rows * spot.wet_stride + columns;
    return spot;
}

/* The cells that are open and not yet wet, in the word at an offset. */
static inline uint64_t dry_at(Spot spot, int columns, int rows)
{
    const Spot there = spot_moved(spot, columns, rows);
    return *there.open & ~*there.wet;
}

typedef struct Window {
    const TyleAllocator *allocator;
    const TileGrid *grid;
    uint32_t barriers;
    TyleRect inner;  /* in columns and rows, on the map; all zero at first */
    Spot corner;     /* the top left inner word */
    uint64_t *block; /* the wet cells; then the open ones, unless the grid has a plane of them */
    size_t block_words;
} Window;

/* An empty window, which has allocated nothing. */
static inline Window window_onto(const TileGrid *grid, uint32_t barriers,
                                 const TyleAllocator *allocator)
{
    return (Window){.allocator = allocator, .grid = grid, .barriers = barriers};
}

void tyle_window_release(Window *window);

/* Makes a word of the map an inner one, which may move every spot. False, with nothing changed, if
 * there is no memory. */
bool tyle_window_grow(Window *window, int column, int y);

static inline bool window_reach(Window *window, int column, int y)
{
    return rect_has(window->inner, column, y) || tyle_window_grow(window, column, y);
}

/* Replaces `out` with the wet cells of some inner words. False if there is no memory. */
bool tyle_window_read(const Window *window, TyleRect words, TyleCells *out);

/* An inner word, or one of the rim. */
static inline Spot window_spot(const Window *window, int column, int y)
{
    return spot_moved(window->corner, column - window->inner.x, y - window->inner.y);
}

#endif
