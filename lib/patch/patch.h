/* A patch from inside. */
#ifndef TYLE_LIB_PATCH_PATCH_H
#define TYLE_LIB_PATCH_PATCH_H

#include "../map/grid.h"

#include <tyle/patch.h>

/* A WholeCell and its position, in 16 bytes. */
typedef struct PatchCell {
    uint16_t x, y;
    TyleTile tile;
    uint16_t damage;
    Covered covered;
} PatchCell;

struct TylePatch {
    TyleAllocator allocator;
    /* In row-major order, with no position twice. The rectangle round them is no larger than a map
     * may be. */
    ARRAY(PatchCell) cells;
};

/* The smallest rectangle round the cells; all zero if there are none. */
TyleRect tyle_patch_bounds(const TylePatch *patch);

/* How a public call returns a status that empties `out`, which may be NULL. */
static inline TyleStatus patch_refuse(TylePatch *out, TyleStatus status)
{
    if (out) {
        out->cells.count = 0;
    }
    return status;
}

static inline PatchCell patch_cell_at(int x, int y, WholeCell cell)
{
    return (PatchCell){(uint16_t)x, (uint16_t)y, cell.tile, cell.damage, cell.covered};
}

static inline WholeCell patch_cell_whole(const PatchCell *cell)
{
    return (WholeCell){cell->tile, cell->damage, cell->covered};
}

/* A number that ascends in row-major order. */
static inline uint32_t patch_cell_order(const PatchCell *cell)
{
    return (uint32_t)cell->y << 16 | cell->x;
}

#endif
