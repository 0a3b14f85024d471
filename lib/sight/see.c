/* A whole view: choosing its frame, casting near and far, and trimming it to the shape. */
#include "see.h"

#include "far.h"

/* Clearing a large frame would cost more than most views do. So a long look is first tried with a
 * short reach, and again with a longer one only while light gets out. The frame grows only where
 * that light is heading, so a corridor's stays narrow. */
enum { SMALL_FRAME_WORDS = 1024, FIRST_REACH = 63, REACH_FACTOR = 4 };

static TyleRect cells_within_reach(const ViewCast *cast, int reach)
{
    const int x = max_int(cast->shape.x - reach, 0);
    const int y = max_int(cast->shape.y - reach, 0);
    return (TyleRect){x, y, min_int(cast->shape.x + reach + 1, cast->occluders.grid->width) - x,
                      min_int(cast->shape.y + reach + 1, cast->occluders.grid->height) - y};
}

/* The largest frame that a reach can need, wherever the viewer stands. */
static size_t most_view_words(const TileGrid *grid, int reach)
{
    return (size_t)words_for(min_int(2 * reach + 1, grid->width) + 1) *
           (size_t)(min_int(2 * reach + 1, grid->height) + 1);
}

/* Finds words for a view of this reach, and `working` more that follow the kept scratch. False if
 * there is no memory. */
static inline bool make_room_for_view(ViewCast *cast, int reach, size_t working)
{
    TyleCells *host = cast->host;
    const size_t scratch = cast->kept_scratch + working;
    const size_t words = most_view_words(cast->occluders.grid, reach);
    if (!ARRAY_RESERVE(&host->allocator, &host->scratch,
                       cast->keeps_members ? scratch + words : scratch) ||
        !(cast->keeps_members || tyle_cells_reserve(host, words))) {
        return false;
    }
    cast->rect = cells_within_reach(cast, reach);
    cast->view.used_rows = NULL;
    cast->view.words = cast->keeps_members ? host->scratch.items + scratch : host->words;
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
    tyle_near_cast(&near, &cast->occluders, x, y, reach);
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
    const TileGrid *grid = cast->occluders.grid;
    NearView near;
    tyle_near_cast(&near, &cast->occluders, cast->shape.x, cast->shape.y, NEAR_REACH);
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
        const TyleRect ahead =
            tyle_far_cast(&cast->occluders, &cast->shape, &near, reach, next_reach, &cast->view,
                          cast->host->scratch.items + cast->kept_scratch);
        if (rect_is_empty(ahead)) {
            add_near_view(cast, &near);
            return true;
        }
        rect = rect_round(rect, ahead);
        reach = next_reach;
    }
}

static bool fill_view(ViewCast *cast, int reach)
{
    if (cast->shape.flags & TYLE_SIGHT_THROUGH_WALLS) {
        return cast_through_walls(cast, reach);
    }
    return reach <= NEAR_REACH ? cast_near_view(cast, reach) : cast_far_view(cast, reach);
}

bool tyle_view_cast(ViewCast *cast, int reach)
{
    const TileGrid *grid = cast->occluders.grid;
    if (!fill_view(cast, min_int(reach, max_int(grid->width, grid->height)))) {
        return false;
    }
    tyle_view_shape_trim(&cast->shape, &cast->view, cast->rect);
    return true;
}

TyleStatus tyle_see(const TileGrid *grid, int x, int y, int radius, const TyleSightOptions *options,
                    TyleCells *out)
{
    options = sight_options_or_defaults(options);
    const bool adds = (options->flags & TYLE_SIGHT_ADD) != 0;
    ViewCast cast;
    if (!grid || !out || !view_shape_resolve(x, y, radius, options, &cast.shape)) {
        return cells_refuse(adds ? NULL : out, TYLE_ERROR_ARGUMENT);
    }
    if (!grid_has(grid, x, y)) {
        return cells_refuse(adds ? NULL : out, TYLE_OUTSIDE);
    }
    occluders_init(&cast.occluders, grid, options->barriers, options->blockers);
    cast.host = out;
    cast.keeps_members = adds || options->blockers == out;
    cast.kept_scratch = 0;
    if (!tyle_view_cast(&cast, cast.shape.radius)) {
        return cells_refuse(adds ? NULL : out, TYLE_ERROR_MEMORY);
    }
    if (!cast.keeps_members) {
        out->frame = cast.view.frame;
        return TYLE_OK;
    }
    if (!adds) {
        tyle_cells_clear(out);
    }
    return tyle_cells_unite(out, &cast.view);
}
