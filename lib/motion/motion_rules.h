/* Which cells refuse a step. */
#ifndef TYLE_LIB_MOTION_MOTION_RULES_H
#define TYLE_LIB_MOTION_MOTION_RULES_H

#include "../map/mover.h"

#include <tyle/motion.h>

/* A caller's options, checked and with their defaults. */
typedef struct MotionRules {
    const TileGrid *grid;
    const TyleMover *mover;
    const Plane *plane; /* open where the mover is not stopped; NULL if the grid keeps none such */
    uint32_t platforms;
    int cell_size;
    bool stops;
} MotionRules;

/* Whether a cell, at most one off the map, refuses a step into it. `platforms` is the rules' for a
 * southward step, and else 0. */
static inline bool refuses_entry(const MotionRules *rules, int x, int y, uint32_t platforms)
{
    if (rules->plane) {
        const bool is_open = plane_has(rules->plane, x, y);
        if (platforms == 0) {
            return !is_open;
        }
        return !is_open || (grid_kind(rules->grid, x, y)->info.flags & platforms) != 0;
    }
    if (!grid_has(rules->grid, x, y)) {
        return true;
    }
    const TileKind *kind = grid_kind(rules->grid, x, y);
    return mover_is_stopped_by(rules->mover, kind) || (kind->info.flags & platforms) != 0;
}

/* The same for `count` cells of a row, from 1 to 64, as bits. */
ALWAYS_INLINE uint64_t refusing_cells(const MotionRules *rules, int x, int y, int count,
                                      uint32_t platforms)
{
    const uint64_t all = UINT64_MAX >> (WORD_BITS - count);
    uint64_t refusing = 0;
    if (rules->plane) {
        refusing = all & ~row_bits(plane_row(rules->plane, y), x);
        if (platforms == 0) {
            return refusing;
        }
    }
    for (uint64_t unknown = all & ~refusing; unknown != 0; unknown = without_lowest_bit(unknown)) {
        const int i = lowest_bit(unknown);
        refusing |= (uint64_t)refuses_entry(rules, x + i, y, platforms) << i;
    }
    return refusing;
}

#endif
