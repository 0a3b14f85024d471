/* A whole view: choosing its frame, casting near and far, and trimming it to the outlook. */
#include "far.h"

/* Clearing a large frame would cost more than most views do. So a long look is first tried with a
 * short reach, and again with a longer one only while light gets out. */
enum { SMALL_FRAME_WORDS = 1024, FIRST_REACH = 63, REACH_FACTOR = 4 };

typedef struct Look {
    const TileGrid *grid;
    Outlook outlook;
    TyleCells *out;
    TyleRect rect;  /* the map's cells within reach */
    TyleCells view; /* only a frame, and words that it borrows from `out` */
} Look;

static TyleRect within_reach(const Look *look, int reach)
{
    const int x = max_int(look->outlook.x - reach, 0);
    const int y = max_int(look->outlook.y - reach, 0);
    return (TyleRect){x, y, min_int(look->outlook.x + reach + 1, look->grid->width) - x,
                      min_int(look->outlook.y + reach + 1, look->grid->height) - y};
}

/* The largest frame that a reach can need, wherever the viewer stands. */
static size_t most_words(const TileGrid *grid, int reach)
{
    return (size_t)words_for(min_int(2 * reach + 1, grid->width) + 1) *
           (size_t)(min_int(2 * reach + 1, grid->height) + 1);
}

/* Finds words for a view of this reach: those of `out`, or when that must keep its members, the end
 * of its scratch. False if there is no memory. */
static inline bool make_room(Look *look, int reach, size_t scratch)
{
    TyleCells *out = look->out;
    const bool adds = (look->outlook.flags & TYLE_SIGHT_ADD) != 0;
    const size_t words = most_words(look->grid, reach);
    if (!ARRAY_RESERVE(&out->allocator, &out->scratch, adds ? scratch + words : scratch) ||
        !(adds || tyle_cells_reserve(out, words))) {
        return false;
    }
    look->rect = within_reach(look, reach);
    look->view.words = adds ? out->scratch.items + scratch : out->words;
    return true;
}

static bool shine_lamp(Look *look, int reach)
{
    if (!make_room(look, reach, 0)) {
        return false;
    }
    const TyleRect rect = look->rect;
    look->view.frame = (TyleRect){rect.x, rect.y, words_for(rect.width) * WORD_BITS, rect.height};
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        for (int column = 0; column < rect.width; column += WORD_BITS) {
            cells_row(&look->view, y)[word_of(column)] = bits_between(0, rect.width - column);
        }
    }
    return true;
}

static bool look_near(Look *look, int reach)
{
    if (!make_room(look, reach, 0)) {
        return false;
    }
    const int x = look->outlook.x;
    const int y = look->outlook.y;
    const TyleRect frame = {x - NEAR_REACH, look->rect.y, WORD_BITS, look->rect.height};
    NearView near;
    tyle_near_cast(&near, &look->grid->transparent, x, y, reach);
    for (int row = 0; row < frame.height; row++) {
        look->view.words[row] = near_row(&near, frame.y + row - y);
    }
    look->view.frame = frame;
    return true;
}

static void add_near_view(Look *look, const NearView *near)
{
    const TyleRect rect = within_reach(look, NEAR_REACH);
    const int off_map = rect.x - (look->outlook.x - NEAR_REACH);
    const int column = rect.x - look->view.frame.x;
    const int shift = column % WORD_BITS;
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        const uint64_t seen = near_row(near, y - look->outlook.y) >> off_map;
        uint64_t *words = cells_row(&look->view, y) + word_of(column);
        words[0] |= seen << shift;
        if (shift + rect.width > WORD_BITS) {
            words[1] |= seen >> (WORD_BITS - shift);
        }
    }
}

static bool look_far(Look *look, int full_reach)
{
    const TileGrid *grid = look->grid;
    NearView near;
    tyle_near_cast(&near, &grid->transparent, look->outlook.x, look->outlook.y, NEAR_REACH);
    int reach = full_reach;
    if (most_words(grid, reach) > SMALL_FRAME_WORDS) {
        reach = min_int(reach, FIRST_REACH);
    }
    for (;; reach = min_int(reach * REACH_FACTOR, full_reach)) {
        if (!make_room(look, reach, tyle_far_scratch(reach, most_words(grid, reach)))) {
            return false;
        }
        const TyleRect rect = look->rect;
        look->view.frame =
            (TyleRect){rect.x, rect.y, words_for(rect.width + 1) * WORD_BITS, rect.height + 1};
        if (!tyle_far_cast(grid, &look->outlook, &near, reach, &look->view,
                           look->out->scratch.items) ||
            reach == full_reach) {
            add_near_view(look, &near);
            return true;
        }
    }
}

static bool fill_view(Look *look)
{
    const int reach = min_int(look->outlook.radius, max_int(look->grid->width, look->grid->height));
    if (look->outlook.flags & TYLE_SIGHT_THROUGH_WALLS) {
        return shine_lamp(look, reach);
    }
    return reach <= NEAR_REACH ? look_near(look, reach) : look_far(look, reach);
}

TyleStatus tyle_see(const TileGrid *grid, int x, int y, int radius, const TyleSightOptions *options,
                    TyleCells *out)
{
    Look look;
    const bool is_valid = outlook_resolve(x, y, radius, options, &look.outlook);
    const bool adds = (look.outlook.flags & TYLE_SIGHT_ADD) != 0;
    if (!grid || !out || !is_valid) {
        return cells_refuse(adds ? NULL : out, TYLE_ERROR_ARGUMENT);
    }
    if (!grid_has(grid, x, y)) {
        return cells_refuse(adds ? NULL : out, TYLE_OUTSIDE);
    }
    look.grid = grid;
    look.out = out;
    if (!fill_view(&look)) {
        return cells_refuse(adds ? NULL : out, TYLE_ERROR_MEMORY);
    }
    tyle_outlook_trim(&look.outlook, &look.view, look.rect);
    if (adds) {
        return tyle_cells_unite(out, &look.view);
    }
    out->frame = look.view.frame;
    return TYLE_OK;
}
