/* A whole view: choosing its frame, casting near and far, and trimming it to the shape. */
#include "far.h"

/* Clearing a large frame would cost more than most views do. So a long look is first tried with a
 * short reach, and again with a longer one only while light gets out. The frame grows only where
 * that light is heading, so a corridor's stays narrow. */
enum { SMALL_FRAME_WORDS = 1024, FIRST_REACH = 63, REACH_FACTOR = 4 };

typedef struct ViewCast {
    const TileGrid *grid;
    ViewShape shape;
    TyleCells *out;
    TyleRect rect;  /* a part of the map that holds the view */
    TyleCells view; /* only a frame, and words that it borrows from `out` */
} ViewCast;

static TyleRect cells_within_reach(const ViewCast *cast, int reach)
{
    const int x = max_int(cast->shape.x - reach, 0);
    const int y = max_int(cast->shape.y - reach, 0);
    return (TyleRect){x, y, min_int(cast->shape.x + reach + 1, cast->grid->width) - x,
                      min_int(cast->shape.y + reach + 1, cast->grid->height) - y};
}

/* The largest frame that a reach can need, wherever the viewer stands. */
static size_t most_view_words(const TileGrid *grid, int reach)
{
    return (size_t)words_for(min_int(2 * reach + 1, grid->width) + 1) *
           (size_t)(min_int(2 * reach + 1, grid->height) + 1);
}

/* Finds words for a view of this reach: those of `out`, or when that must keep its members, the end
 * of its scratch. False if there is no memory. */
static inline bool make_room_for_view(ViewCast *cast, int reach, size_t scratch)
{
    TyleCells *out = cast->out;
    const bool adds = (cast->shape.flags & TYLE_SIGHT_ADD) != 0;
    const size_t words = most_view_words(cast->grid, reach);
    if (!ARRAY_RESERVE(&out->allocator, &out->scratch, adds ? scratch + words : scratch) ||
        !(adds || tyle_cells_reserve(out, words))) {
        return false;
    }
    cast->rect = cells_within_reach(cast, reach);
    cast->view.words = adds ? out->scratch.items + scratch : out->words;
    cast->view.used_rows = NULL;
    return true;
}

static bool cast_through_walls(ViewCast *cast, int reach)
{
    if (!make_room_for_view(cast, reach, 0)) {
        return false;
    }
    const TyleRect rect = cast->rect;
    cast->view.frame = (TyleRect){rect.x, rect.y, words_for(rect.width) * WORD_BITS, rect.height};
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        for (int column = 0; column < rect.width; column += WORD_BITS) {
            cells_row(&cast->view, y)[word_of(column)] = bits_between(0, rect.width - column);
        }
    }
    return true;
}

static bool cast_near_view(ViewCast *cast, int reach)
{
    if (!make_room_for_view(cast, reach, 0)) {
        return false;
    }
    const int x = cast->shape.x;
    const int y = cast->shape.y;
    const TyleRect frame = {x - NEAR_REACH, cast->rect.y, WORD_BITS, cast->rect.height};
    NearView near;
    tyle_near_cast(&near, &cast->grid->transparent, x, y, reach);
    for (int row = 0; row < frame.height; row++) {
        cast->view.words[row] = near_row(&near, frame.y + row - y);
    }
    cast->view.frame = frame;
    return true;
}

static void add_near_view(ViewCast *cast, const NearView *near)
{
    const TyleRect rect = cells_within_reach(cast, NEAR_REACH);
    const int off_map = rect.x - (cast->shape.x - NEAR_REACH);
    const int column = rect.x - cast->view.frame.x;
    const int shift = column % WORD_BITS;
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        const uint64_t seen = near_row(near, y - cast->shape.y) >> off_map;
        uint64_t *words = cells_row(&cast->view, y) + word_of(column);
        words[0] |= seen << shift;
        if (shift + rect.width > WORD_BITS) {
            words[1] |= seen >> (WORD_BITS - shift);
        }
    }
}

static bool cast_far_view(ViewCast *cast, int full_reach)
{
    const TileGrid *grid = cast->grid;
    NearView near;
    tyle_near_cast(&near, &grid->transparent, cast->shape.x, cast->shape.y, NEAR_REACH);
    int reach = full_reach;
    if (most_view_words(grid, reach) > SMALL_FRAME_WORDS) {
        reach = min_int(reach, FIRST_REACH);
    }
    TyleRect rect = cells_within_reach(cast, reach);
    for (;;) {
        if (!make_room_for_view(cast, reach,
                                tyle_far_scratch(reach, most_view_words(grid, reach)))) {
            return false;
        }
        cast->rect = rect;
        cast->view.frame =
            (TyleRect){rect.x, rect.y, words_for(rect.width + 1) * WORD_BITS, rect.height + 1};
        const int next_reach = min_int(reach * REACH_FACTOR, full_reach);
        const TyleRect ahead = tyle_far_cast(grid, &cast->shape, &near, reach, next_reach,
                                             &cast->view, cast->out->scratch.items);
        if (rect_is_empty(ahead)) {
            add_near_view(cast, &near);
            return true;
        }
        rect = rect_round(rect, ahead);
        reach = next_reach;
    }
}

static bool fill_view(ViewCast *cast)
{
    const int reach = min_int(cast->shape.radius, max_int(cast->grid->width, cast->grid->height));
    if (cast->shape.flags & TYLE_SIGHT_THROUGH_WALLS) {
        return cast_through_walls(cast, reach);
    }
    return reach <= NEAR_REACH ? cast_near_view(cast, reach) : cast_far_view(cast, reach);
}

TyleStatus tyle_see(const TileGrid *grid, int x, int y, int radius, const TyleSightOptions *options,
                    TyleCells *out)
{
    ViewCast cast;
    const bool is_valid = view_shape_resolve(x, y, radius, options, &cast.shape);
    const bool adds = (cast.shape.flags & TYLE_SIGHT_ADD) != 0;
    if (!grid || !out || !is_valid) {
        return cells_refuse(adds ? NULL : out, TYLE_ERROR_ARGUMENT);
    }
    if (!grid_has(grid, x, y)) {
        return cells_refuse(adds ? NULL : out, TYLE_OUTSIDE);
    }
    cast.grid = grid;
    cast.out = out;
    if (!fill_view(&cast)) {
        return cells_refuse(adds ? NULL : out, TYLE_ERROR_MEMORY);
    }
    tyle_view_shape_trim(&cast.shape, &cast.view, cast.rect);
    if (adds) {
        return tyle_cells_unite(out, &cast.view);
    }
    out->frame = cast.view.frame;
    return TYLE_OK;
}
