#include "window.h"

#include <string.h>

/* A new window holds this many rows above and below its first word. */
enum {
    FIRST_MARGIN = 8
};

static TyleRect with_rim(TyleRect inner)
{
    return rect_widen(inner, 1, 1);
}

static TyleRect map_in_words(const TileGrid *grid)
{
    return (TyleRect){0, 0, words_for(grid->width), grid->height};
}

void tyle_window_release(Window *window)
{
    tyle_release(window->allocator, window->dry, rect_area(with_rim(window->inner)),
                 sizeof *window->dry);
}

/* The inner words that hold a new one too. A side that moves at least doubles the window, so that
 * all the copying costs no more than a few passes over the last one. */
static TyleRect grown_to(const Window *window, int column, int y)
{
    const TyleRect old = window->inner;
    const int across = column < old.x || column >= rect_right(old) ? old.width : 0;
    const int down = y < old.y || y >= rect_bottom(old) ? max_int(old.height, FIRST_MARGIN) : 0;
    const TyleRect added = rect_widen((TyleRect){column, y, 1, 1}, across, down);
    return rect_clip(rect_round(old, added), map_in_words(window->grid));
}

/* Fills the words of a row from `first` up to but without `end` with the map's open cells. */
static void load(const Window *window, const Plane *plane, int y, int first, int end)
{
    uint64_t *to = window_word(window, first, y);
    for (int column = first; column < end; column++) {
        if (plane) {
            *to++ = plane_row(plane, y)[column];
        } else if (rect_has(map_in_words(window->grid), column, y)) {
            *to++ = tyle_grid_open_word(window->grid, window->barriers, column, y);
        } else {
            *to++ = 0;
        }
    }
}

bool tyle_window_grow(Window *window, int column, int y)
{
    Window grown = *window;
    grown.inner = grown_to(window, column, y);
    const TyleRect all = with_rim(grown.inner);
    grown.dry = tyle_reallocate(window->allocator, NULL, 0, rect_area(all), sizeof *grown.dry);
    if (!grown.dry) {
        return false;
    }
    const Plane *plane = tyle_grid_plane(window->grid, window->barriers);
    const TyleRect kept = with_rim(window->inner);
    for (int row = all.y; row < rect_bottom(all); row++) {
        if (window->dry && rect_has(kept, kept.x, row)) {
            load(&grown, plane, row, all.x, kept.x);
            memcpy(window_word(&grown, kept.x, row), window_word(window, kept.x, row),
                   (size_t)kept.width * sizeof *grown.dry);
            load(&grown, plane, row, rect_right(kept), rect_right(all));
        } else {
            load(&grown, plane, row, all.x, rect_right(all));
        }
    }
    tyle_window_release(window);
    *window = grown;
    return true;
}

bool tyle_window_read_wet(const Window *window, TyleCells *out)
{
    const TyleRect inner = window->inner;
    const TyleRect frame = {inner.x * WORD_BITS, inner.y, inner.width * WORD_BITS, inner.height};
    if (!tyle_cells_reset(out, frame)) {
        return false;
    }
    const Plane *plane = tyle_grid_plane(window->grid, window->barriers);
    for (int y = inner.y; y < rect_bottom(inner); y++) {
        const uint64_t *dry = window_word(window, inner.x, y);
        uint64_t *wet = cells_row(out, y);
        for (int i = 0; i < inner.width; i++) {
            const uint64_t open =
                plane ? plane_row(plane, y)[inner.x + i]
                      : tyle_grid_open_word(window->grid, window->barriers, inner.x + i, y);
            wet[i] = open & ~dry[i];
        }
    }
    return true;
}
