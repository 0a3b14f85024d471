/* Where a mover fits: the rules that steps, routes and boxes share. */
#ifndef TYLE_LIB_MAP_MOVER_H
#define TYLE_LIB_MAP_MOVER_H

#include "grid.h"

#include <tyle/mover.h>

enum { LARGEST_FOOTPRINT = 16 };

/* Checks a caller's mover, which may be NULL, and copies it with every default written out. The
 * calls below take such a copy. Its `costs` are still the caller's. */
TyleStatus tyle_mover_resolve(const TyleMover *given, TyleMover *out, TyleError *error);

/* The one place that decides what stops a mover. */
static inline bool mover_is_stopped_by(const TyleMover *mover, const TileKind *kind)
{
    const uint32_t flags = kind->info.flags;
    const bool barred =
        (flags & mover->barriers) != 0 || (mover->needs != 0 && (flags & mover->needs) == 0);
    /* Void has flags that a mover could pass, and stops it all the same. */
    return kind->tile == TYLE_TILE_VOID || (barred && (flags & mover->passes) == 0);
}

/* The plane of the grid's own that is open exactly where a cell does not stop the mover, or NULL if
 * it keeps no such plane. */
static inline const Plane *mover_grid_plane(const TyleMover *mover, const TileGrid *grid)
{
    return mover->passes == 0 && mover->needs == 0 ? tyle_grid_plane(grid, mover->barriers) : NULL;
}

/* The cells under the body when its top left is at (x, y). */
static inline TyleRect mover_body(const TyleMover *mover, int x, int y)
{
    return (TyleRect){x, y, (int32_t)mover->footprint, (int32_t)mover->footprint};
}

static inline bool mover_is_on_map(const TyleMover *mover, const TileGrid *grid, int64_t x,
                                   int64_t y)
{
    return grid_has(grid, x, y) &&
           grid_has(grid, x + mover->footprint - 1, y + mover->footprint - 1);
}

/* Whether the whole body is on the map at (x, y), and no cell under it stops it. */
bool tyle_mover_fits(const TyleMover *mover, const TileGrid *grid, int x, int y);

#endif
