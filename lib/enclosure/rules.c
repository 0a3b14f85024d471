#include "rules.h"

#include "../base/error.h"

#define ALL_SEALED                                                                                 \
    (TYLE_SEALED_NORTH | TYLE_SEALED_EAST | TYLE_SEALED_SOUTH | TYLE_SEALED_WEST | TYLE_SEALED_VOID)

/* What is wrong with the options, or NULL. */
static const char *fault_of(const TyleFloodOptions *options)
{
    if (!RESERVED_IS_ZERO(options->reserved)) {
        return "reserved fields must be zero";
    }
    if ((options->flags & ~ALL_SEALED) != 0) {
        return "flags hold an unknown flag";
    }
    if (!is_move_rule(options->moves)) {
        return "moves are none of the four diagonal rules";
    }
    if (!are_tile_flags(options->barriers)) {
        return "barriers hold an unknown tile flag";
    }
    return NULL;
}

TyleStatus tyle_flood_rules_resolve(const TyleFloodOptions *given, TyleFloodOptions *out,
                                    TyleError *error)
{
    *out = given ? *given : (TyleFloodOptions){0};
    out->barriers = out->barriers != 0 ? out->barriers : TYLE_SEALS;
    const char *fault = fault_of(out);
    return fault ? tyle_fail(error, TYLE_ERROR_ARGUMENT, "the flood options' %s", fault) : TYLE_OK;
}

bool tyle_flood_touches_void(const TyleFloodOptions *rules, const TileGrid *grid, int x, int y)
{
    const int turn = flood_squeezes(rules) ? 1 : 2;
    for (TyleDirection direction = TYLE_NORTH; direction < DIRECTION_COUNT; direction += turn) {
        const TylePoint step = step_towards(direction);
        if (grid_has(grid, x + step.x, y + step.y) &&
            grid_tile(grid, x + step.x, y + step.y) == TYLE_TILE_VOID) {
            return true;
        }
    }
    return false;
}
