#include "rules.h"

#include "../base/error.h"

#define ALL_SEALED                                                                                 \
    (TYLE_SEALED_NORTH | TYLE_SEALED_EAST | TYLE_SEALED_SOUTH | TYLE_SEALED_WEST | TYLE_SEALED_VOID)

/* What is wrong with the options, or NULL. */
static const char *flood_options_fault(const TyleFloodOptions *options)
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

TyleStatus tyle_flood_rules_resolve(const TileGrid *grid, const TyleFloodOptions *options,
                                    FloodRules *out, TyleError *error)
{
    const TyleFloodOptions given = options ? *options : (TyleFloodOptions){0};
    *out = (FloodRules){.grid = grid,
                        .sealed = given.flags,
                        .moves = given.moves,
                        .barriers = given.barriers != 0 ? given.barriers : TYLE_SEALS};
    if (!grid) {
        return tyle_fail(error, TYLE_ERROR_ARGUMENT, "the grid is NULL");
    }
    out->open = tyle_grid_plane(grid, out->barriers);
    const char *fault = flood_options_fault(&given);
    return fault ? tyle_fail(error, TYLE_ERROR_ARGUMENT, "the flood options' %s", fault) : TYLE_OK;
}

/* Of the 64 cells from (x, y) eastwards, those of `wanted` that are void on the map. (x, y) may lie
 * one step off the map. */
static uint64_t read_void_tiles(const TileGrid *grid, int x, int y, uint64_t wanted)
{
    if (y < 0 || y >= grid->height) {
        return 0;
    }
    /* Void is never walkable, so open ground needs no look at its tiles. */
    uint64_t closed =
        wanted & bits_between(-x, grid->width - x) & ~row_bits(plane_row(&grid->walkable, y), x);
    uint64_t voids = 0;
    for (; closed != 0; closed = without_lowest_bit(closed)) {
        const int bit = lowest_bit(closed);
        voids |= grid_tile(grid, x + bit, y) == TYLE_TILE_VOID ? bit_at(bit) : 0;
    }
    return voids;
}

uint64_t tyle_flood_beside_void(const FloodRules *rules, int word, int y, uint64_t cells)
{
    const int turn = flood_squeezes(rules) ? 1 : 2;
    uint64_t beside = 0;
    for (TyleDirection direction = TYLE_NORTH; direction < DIRECTION_COUNT; direction += turn) {
        const TylePoint step = step_towards(direction);
        const int x = word * WORD_BITS + step.x;
        beside |= rules->voids ? row_bits(plane_row(rules->voids, y + step.y), x)
                               : read_void_tiles(rules->grid, x, y + step.y, cells);
    }
    return cells & beside;
}
