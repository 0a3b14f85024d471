#include "window.h"

enum {
    WINDOW_FIRST_MARGIN = 16, /* a new window holds this many rows above and below its first word */
    WINDOW_BAND_HEIGHT = 64
};

static TyleRect map_in_words(const TileGrid *grid)
{
    return (TyleRect){0, 0, words_for(grid->width), grid->height};
}

void tyle_window_release(FloodWindow *window)
{
    tyle_release(window->allocator, window->block, window->block_words, sizeof *window->block);
}

/* The inner words that hold a new one too. The side that moves goes `factor` times the window's
 * size, so that all the growing costs no more than a few passes over the last window. */
static TyleRect window_grown_to(const FloodWindow *window, int column, int y, int factor)
{
    const TyleRect old = window->inner;
    const int across = column < old.x || column >= rect_right(old) ? factor * old.width : 0;
    const int down = y < old.y || y >= rect_bottom(old) ? factor * old.height : 0;
    const TyleRect added =
        rect_widen((TyleRect){column, y, 1, 1}, across, max_int(down, WINDOW_FIRST_MARGIN));
    return rect_clip(rect_round(old, added), map_in_words(window->rules->grid));
}

/* Works out the open cells of `words` from the tiles, into rows that start as zero. */
static void read_window_tiles(const FloodWindow *window, TyleRect words, uint64_t *open)
{
    const TyleRect on_map = rect_clip(words, map_in_words(window->rules->grid));
    for (int y = on_map.y; y < rect_bottom(on_map); y++) {
        for (int column = on_map.x; column < rect_right(on_map); column++) {
            open[rect_index(words, column, y)] = flood_open_word(window->rules, column, y);
        }
    }
}

/* Rows are only a few words long, so this copies down columns, a band at a time for the cache. */
static void copy_filled_words(const FloodWindow *window, TyleRect words, uint64_t *to,
                              ptrdiff_t stride)
{
    for (int top = 0; top < words.height; top += WINDOW_BAND_HEIGHT) {
        const int end = min_int(top + WINDOW_BAND_HEIGHT, words.height);
        for (int column = 0; column < words.width; column++) {
            const WindowCursor from = window_cursor(window, words.x + column, words.y);
            for (ptrdiff_t row = top; row < end; row++) {
                to[row * stride + column] = from.filled[row * from.filled_stride];
            }
        }
    }
}

bool tyle_window_grow(FloodWindow *window, int column, int y)
{
    const Plane *plane = window->rules->open;
    FloodWindow grown = *window;
    /* Spare words cost next to nothing, unless they must be worked out from tiles. */
    grown.inner = window_grown_to(window, column, y, plane ? 3 : 1);
    const TyleRect all = rect_widen(grown.inner, 1, 1);
    grown.block_words = rect_area(all) * (plane ? 1 : 2);
    grown.block = tyle_allocate(window->allocator, grown.block_words, sizeof *grown.block);
    if (!grown.block) {
        return false;
    }
    WindowCursor border = {.filled = grown.block, .filled_stride = all.width};
    if (plane) {
        border.open = plane_row(plane, all.y) + all.x;
        border.open_stride = plane->stride;
    } else {
        read_window_tiles(window, all, grown.block + rect_area(all));
        border.open = grown.block + rect_area(all);
        border.open_stride = all.width;
    }
    grown.corner = cursor_moved(border, 1, 1);
    if (window->block) {
        const TyleRect kept = window->inner;
        copy_filled_words(window, kept, window_cursor(&grown, kept.x, kept.y).filled, all.width);
    }
    tyle_window_release(window);
    *window = grown;
    return true;
}

bool tyle_window_read(const FloodWindow *window, TyleRect words, TyleCells *out)
{
    const TyleRect frame = {words.x * WORD_BITS, words.y, words.width * WORD_BITS, words.height};
    if (!tyle_cells_reset(out, frame)) {
        return false;
    }
    copy_filled_words(window, words, out->words, words.width);
    return true;
}
