#include "stops.h"

#include <string.h>

void tyle_stops_init(Stops *stops, const Terrain *terrain)
{
    *stops = (Stops){.terrain = terrain};
    tyle_pages_init(&stops->pages, &terrain->allocator, STOP_PAGE_BITS, sizeof(StopPage));
}

void tyle_stops_release(Stops *stops)
{
    tyle_pages_release(&stops->pages);
}

bool tyle_stops_start(Stops *stops, const TyleCells *one, const TyleCells *other)
{
    stops->sets[0] = one;
    stops->sets[1] = other;
    stops->out_of_memory = false;
    return tyle_pages_start(&stops->pages, grid_bounds(stops->terrain->grid));
}

static void mark_stops_near(StopPage *page, TyleRect square, const Terrain *terrain,
                            const TyleCells *cells)
{
    for (CellWalk at = cells_walk(cells, terrain_cells_near(terrain, square)); cells_step(&at);) {
        const int side = (int)terrain->mover.footprint;
        const int left = max_int(at.x - side - square.x, 0);
        const int top = max_int(at.y - side - square.y, 0);
        const int right = min_int(at.x + 1 - square.x, WORD_BITS - 1);
        const int bottom = min_int(at.y + 1 - square.y, WORD_BITS - 1);
        for (int row = top; row <= bottom; row++) {
            page->rows[row] |= bits_from(left) & bits_through(right);
        }
        for (int column = left; column <= right; column++) {
            page->columns[column] |= bits_from(top) & bits_through(bottom);
        }
    }
}

const StopPage *tyle_stops_mark(Stops *stops, PackedPoint at)
{
    static const StopPage no_stops;
    StopPage *page = tyle_pages_add(&stops->pages, at);
    if (!page) {
        stops->out_of_memory = true;
        return &no_stops;
    }
    memset(page, 0, sizeof *page);
    const TyleRect square = {unpack_point(at).x & -WORD_BITS, unpack_point(at).y & -WORD_BITS,
                             WORD_BITS, WORD_BITS};
    for (int i = 0; i < 2; i++) {
        if (stops->sets[i]) {
            mark_stops_near(page, square, stops->terrain, stops->sets[i]);
        }
    }
    return page;
}
