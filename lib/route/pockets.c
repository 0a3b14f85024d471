/* A flood of a small window, a row at a time, from its rim and from the start. What that does not
 * reach, no path can. */
#include "pockets.h"

typedef struct PocketRow {
    uint64_t passable; /* open, and not forbidden */
    uint64_t clear;
} PocketRow;

/* The part of row `y` of a rectangle, as bits of the window. */
static uint64_t window_bits(TyleRect window, TyleRect rect, int y)
{
    return y >= rect.y && y < rect_bottom(rect)
               ? bits_between(rect.x - window.x, rect_right(rect) - window.x)
               : 0;
}

/* Finds the positions where the body covers a forbidden cell. To get there, some step would have to
 * enter it, unless the body covers it from the start. False if there are none. */
static bool find_forbidden(const Avoid *avoid, TyleRect window, TylePoint start,
                           uint64_t *forbidden)
{
    const TyleMover *mover = &avoid->terrain->mover;
    const int side = (int)mover->footprint;
    bool any = false;
    for (int row = 0; row < window.height + side - 1; row++) {
        const int y = window.y + row;
        uint64_t cells =
            cells_bits(avoid->cells, window.x, y) & bits_through(window.width + side - 2);
        if (cells == 0) {
            continue;
        }
        cells &= ~window_bits(window, mover_body(mover, start.x, start.y), y) &
                 ~window_bits(window, mover_body(mover, avoid->goal.x, avoid->goal.y), y);
        any |= cells != 0;
        for (int i = 1; i < side; i++) {
            cells |= cells >> 1;
        }
        for (int over = max_int(row - side + 1, 0); over <= min_int(row, window.height - 1);
             over++) {
            forbidden[over] |= cells;
        }
    }
    return any;
}

/* Where a diagonal step is allowed, given where its two sides are clear. */
static uint64_t diagonals_between(TyleMoves moves, uint64_t one_side, uint64_t other_side)
{
    switch (moves) {
    case TYLE_4_WAY:
        return 0;
    case TYLE_8_WAY:
        return one_side & other_side;
    case TYLE_8_WAY_CUT:
        return one_side | other_side;
    default:
        return ALL_BITS;
    }
}

/* Floods each row from the one before, downwards for a `step` of 1 and upwards for -1. True if that
 * reaches anything new. */
static bool flood_pocket_rows(Pockets *pockets, TyleMoves moves, const PocketRow *rows, int step)
{
    bool spread = false;
    const int height = pockets->window.height;
    for (int row = step > 0 ? 1 : height - 2; row >= 0 && row < height; row += step) {
        const uint64_t unreached = rows[row].passable & ~pockets->reached[row];
        if (unreached == 0) {
            continue;
        }
        const uint64_t before = pockets->reached[row - step];
        const uint64_t clear_before = rows[row - step].clear;
        const uint64_t eastwards =
            before << 1 & diagonals_between(moves, clear_before, rows[row].clear << 1);
        const uint64_t westwards =
            before >> 1 & diagonals_between(moves, clear_before, rows[row].clear >> 1);
        const uint64_t seeds = (before | eastwards | westwards) & unreached;
        pockets->reached[row] |= spread_along_row(seeds, rows[row].passable);
        spread |= seeds != 0;
    }
    return spread;
}

void tyle_pockets_find(Pockets *pockets, const Avoid *avoid, TylePoint start, TyleRect starts)
{
    const Terrain *terrain = avoid->terrain;
    const int side = (int)terrain->mover.footprint;
    const TyleRect over_goal = {avoid->goal.x - side + 1, avoid->goal.y - side + 1, side, side};
    const TyleRect window = rect_widen(over_goal, POCKET_RADIUS, POCKET_RADIUS);
    pockets->window = (TyleRect){0, 0, 0, 0};
    if (!avoid->cells || avoid->cost > 0) {
        return;
    }
    uint64_t forbidden[POCKET_ROWS] = {0};
    if (!find_forbidden(avoid, window, start, forbidden)) {
        return;
    }
    pockets->window = window;
    const uint64_t whole_row = bits_through(window.width - 1);
    PocketRow rows[POCKET_ROWS];
    for (int row = 0; row < window.height; row++) {
        const int y = max_int(-1, min_int(window.y + row, terrain->grid->height));
        rows[row].passable =
            row_bits(plane_row(terrain_open(terrain), y), window.x) & whole_row & ~forbidden[row];
        rows[row].clear = row_bits(plane_row(terrain_clear(terrain), y), window.x);
        const uint64_t rim =
            row == 0 || row == window.height - 1 ? whole_row : 1 | bit_at(window.width - 1);
        const uint64_t seeds = (rim | window_bits(window, starts, y)) & rows[row].passable;
        pockets->reached[row] = spread_along_row(seeds, rows[row].passable);
    }
    flood_pocket_rows(pockets, terrain->mover.moves, rows, 1);
    for (int step = -1; flood_pocket_rows(pockets, terrain->mover.moves, rows, step);) {
        step = -step;
    }
}
