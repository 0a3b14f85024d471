#include "window.h"

enum {
    FIRST_MARGIN = 16, /* a new window holds this many rows above and below its first word */
    BAND_HEIGHT = 64
};

static TyleRect map_in_words(const TileGrid *grid)
{
    return (TyleRect){0, 0, words_for(grid->width), grid->height};
}

void tyle_window_release(Window *window)
{
    tyle_release(window->allocator, window->block, window->block_words, sizeof *window->block);
}

/* The inner words that hold a new one too. The side that moves goes `factor` times the window's
 * size, so that all the growing costs no more than a few passes over the last window. */
static TyleRect grown_to(const Window *window, int column, int y, int factor)
{
    const TyleRect old = window->inner;
    const int across = column < old.x || column >= rect_right(old) ? factor * old.width : 0;
    const int down = y < old.y || y >= rect_bottom(old) ? factor * old.height : 0;
    const TyleRect added =
        rect_widen((TyleRect){column, y, 1, 1}, across, max_int(down, FIRST_MARGIN));
    return rect_clip(rect_round(old, added), map_in_words(window->grid));
}

/* Works out the open cells of `words` from the tiles, into rows that start as zero. */
static void read_tiles(const Window *window, TyleRect words, uint64_t *open)
{
    const TyleRect on_map = rect_clip(words, map_in_words(window->grid));
    for (int y = on_map.y; y < rect_bottom(on_map); y++) {
        for (int column = on_map.x; column < rect_right(on_map); column++) {
            open[rect_index(words, column, y)] =
                tyle_grid_open_word(window->grid, window->barriers, column, y);
        }
    }
}

/* Rows are only a few words long, so this copies down columns, a band at a time for the cache. */
static void copy_wet(const Window *window, TyleRect words, uint64_t *to, ptrdiff_t stride)
{
    for (int top = 0; top < words.height; top += BAND_HEIGHT) {
        const int end = min_int(top + BAND_HEIGHT, words.height);
        for (int column = 0; column < words.width; column++) {
            const Spot from = window_spot(window, words.x + column, words.y);
            for (ptrdiff_t row = top; row < end; row++) {
                to[row * stride + column] = from.wet[row * from.wet_stride];
            }
        }
    }
}

bool tyle_window_grow(Window *window, int column, int y)
{
    const Plane *plane = tyle_grid_plane(window->grid, window->barriers);
    Window grown = *window;
    /* Spare words cost next to nothing, unless they must be worked out from tiles. */
    grown.inner = grown_to(window, column, y, plane ? 3 : 1);
    const TyleRect all = rect_widen(grown.inner, 1, 1);
    grown.block_words = rect_area(all) * (plane ? 1 : 2);
    grown.block = tyle_allocate(window->allocator, grown.block_words, sizeof *grown.block);
    if (!grown.block) {
        return false;
    }
    Spot rim = {.wet = grown.block, .wet_stride = all.width};
    if (plane) {
        rim.open = plane_row(plane, all.y) + all.x;
        rim.open_stride = plane->stride;
    } else {
        read_tiles(window, all, grown.block + rect_area(all));
        rim.open = grown.block + rect_area(all);
        rim.open_stride = all.width;
    }
    grown.corner = spot_moved(rim, 1, 1);
    if (window->block) {
        const TyleRect kept = window->inner;
        copy_wet(window, kept, window_spot(&grown, kept.x, kept.y).wet, all.width);
    }
    tyle_window_release(window);
    *window = grown;
    return true;
}

bool tyle_window_read(const Window *window, TyleRect words, TyleCells *out)
{
    const TyleRect frame = {words.x * WORD_BITS, words.y, words.width * WORD_BITS, words.height};
    if (!tyle_cells_reset(out, frame)) {
        return false;
    }
    copy_wet(window, words, out->words, words.width);
    return true;
}
