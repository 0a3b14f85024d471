#include "mover.h"

#include "../base/error.h"

/* What is wrong with a mover, or NULL. */
static const char *fault_of(const TyleMover *mover)
{
    if (!RESERVED_IS_ZERO(mover->reserved)) {
        return "reserved fields must be zero";
    }
    if ((mover->flags & ~TYLE_DIAGONAL_COSTS_ONE) != 0) {
        return "flags hold an unknown flag";
    }
    if (!is_move_rule(mover->moves)) {
        return "moves are none of the four diagonal rules";
    }
    if (!are_tile_flags(mover->barriers | mover->passes | mover->needs)) {
        return "barriers, passes or needs hold an unknown tile flag";
    }
    if (mover->footprint > LARGEST_FOOTPRINT) {
        return "footprint is above 16";
    }
    if (mover->dig_cost > 0 && mover->footprint > 1) {
        return "dig_cost needs a footprint of 1";
    }
    if (mover->cost_count > UINT16_MAX) {
        return "cost_count is above 65535";
    }
    if (!mover->costs != (mover->cost_count == 0)) {
        return "costs must be NULL exactly when cost_count is 0";
    }
    return NULL;
}

TyleStatus tyle_mover_resolve(const TyleMover *given, TyleMover *out, TyleError *error)
{
    *out = given ? *given : (TyleMover){0};
    out->barriers = out->barriers != 0 || out->needs != 0 ? out->barriers : TYLE_SOLID;
    out->footprint = out->footprint != 0 ? out->footprint : 1;
    const char *fault = fault_of(out);
    return fault ? tyle_fail(error, TYLE_ERROR_ARGUMENT, "the mover's %s", fault) : TYLE_OK;
}

bool tyle_mover_fits(const TyleMover *mover, const TileGrid *grid, int x, int y)
{
    if (!mover_is_on_map(mover, grid, x, y)) {
        return false;
    }
    const TyleRect body = mover_body(mover, x, y);
    for (int row = y; row < rect_bottom(body); row++) {
        for (int column = x; column < rect_right(body); column++) {
            if (mover_is_stopped_by(mover, grid_kind(grid, column, row))) {
                return false;
            }
        }
    }
    return true;
}
