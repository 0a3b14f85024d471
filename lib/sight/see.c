/* A whole view: choosing its frame, casting it, and trimming it to the outlook. */
#include "shadowcast.h"

#include <string.h>

/* Clearing a large frame would cost more than most views do. So a long look is first tried with a
 * short reach, and again with a longer one only while light gets out. */
enum {
    SMALL_FRAME_WORDS = 1024,
    FIRST_REACH = 63,
    REACH_FACTOR = 4
};

static TyleRect within_reach(const TileGrid *grid, const Outlook *outlook, int reach)
{
    return rect_clip(rect_widen((TyleRect){outlook->x, outlook->y, 1, 1}, reach, reach),
                     grid_bounds(grid));
}

/* The largest frame that this reach can need, wherever the viewer stands. */
static size_t most_words(const TileGrid *grid, int reach)
{
    return (size_t)words_for(min_int(2 * reach + 1, grid->width) + 1) *
           (size_t)(min_int(2 * reach + 1, grid->height) + 1);
}

/* Makes `view` an empty set over `rect` and a spare column and row. Its words are those of `out`,
 * or, when `out` must keep its members, the end of its scratch. False if there is no memory. */
static bool start_view(const TileGrid *grid, const Outlook *outlook, int reach, TyleRect rect,
                       TyleCells *out, TyleCells *view)
{
    const bool adds = (outlook->flags & TYLE_SIGHT_ADD) != 0;
    const size_t words = most_words(grid, reach);
    const size_t scratch = tyle_shadowcast_scratch(reach, words);
    if (!ARRAY_RESERVE(&out->allocator, &out->scratch, adds ? scratch + words : scratch) ||
        !(adds || tyle_cells_reserve(out, words))) {
        return false;
    }
    view->words = adds ? out->scratch.items + scratch : out->words;
    view->frame =
        (TyleRect){rect.x, rect.y, words_for(rect.width + 1) * WORD_BITS, rect.height + 1};
    memset(view->words, 0, rect_area(view->frame) / WORD_BITS * sizeof *view->words);
    return true;
}

static bool look(const TileGrid *grid, const Outlook *outlook, TyleCells *out, TyleCells *view)
{
    const bool is_lamp = (outlook->flags & TYLE_SIGHT_THROUGH_WALLS) != 0;
    const int full_reach = min_int(outlook->radius, max_int(grid->width, grid->height));
    int reach = full_reach;
    if (!is_lamp && most_words(grid, reach) > SMALL_FRAME_WORDS) {
        reach = min_int(reach, FIRST_REACH);
    }
    for (;; reach = min_int(reach * REACH_FACTOR, full_reach)) {
        const TyleRect rect = within_reach(grid, outlook, reach);
        if (!start_view(grid, outlook, reach, rect, out, view)) {
            return false;
        }
        if (is_lamp) {
            tyle_cells_put_rect(view, rect);
        } else if (tyle_shadowcast(grid, outlook, reach, view, out->scratch.items) &&
                   reach < full_reach) {
            continue;
        }
        tyle_outlook_trim(outlook, view, rect);
        return true;
    }
}

TyleStatus tyle_see(const TileGrid *grid, int x, int y, int radius, const TyleSightOptions *options,
                    TyleCells *out)
{
    Outlook outlook;
    const bool is_valid = outlook_resolve(x, y, radius, options, &outlook);
    const bool adds = (outlook.flags & TYLE_SIGHT_ADD) != 0;
    if (!adds) {
        tyle_cells_clear(out);
    }
    if (!grid || !out || !is_valid) {
        return TYLE_ERROR_ARGUMENT;
    }
    if (!grid_has(grid, x, y)) {
        return TYLE_OUTSIDE;
    }
    TyleCells view; /* borrows its words, and has only those and a frame */
    if (!look(grid, &outlook, out, &view)) {
        return TYLE_ERROR_MEMORY;
    }
    if (adds) {
        return tyle_cells_unite(out, &view);
    }
    out->frame = view.frame;
    return TYLE_OK;
}
