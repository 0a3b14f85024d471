/** @file
 * Is this fort sealed, where does it leak, and which walls would close it?
 *
 * A *flood* spreads from one cell, as water would, and finds the area that is connected to it. It
 * is stopped by void, and by *barriers*, which by default are the tiles with TYLE_SEALS. Occupied
 * cells do not stop it.
 *
 * A cell *leaks* if it lies on an edge of the map, or beside a void cell of the map. Under
 * TYLE_8_WAY_SQUEEZE, void that touches its corner counts too. The options can seal edges and void,
 * so that they act as walls. An area is *enclosed* if none of its cells leaks.
 *
 * A flood cannot start off the map or on void, which is TYLE_OUTSIDE, or on a barrier, which is
 * TYLE_BLOCKED.
 *
 * Each call works its answer out afresh, and many threads may ask of one grid. Working memory comes
 * from the grid's allocator and is given back, so any call may be TYLE_ERROR_MEMORY. To ask about a
 * large area after every edit, see regions.h. */
#ifndef TYLE_ENCLOSURE_H
#define TYLE_ENCLOSURE_H

#include "grid.h"
#include "path.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TYLE_SEALED_NORTH 1u /**< The north edge of the map counts as a wall. */
#define TYLE_SEALED_EAST 2u  /**< The east edge does. */
#define TYLE_SEALED_SOUTH 4u /**< The south edge does. */
#define TYLE_SEALED_WEST 8u  /**< The west edge does. */
#define TYLE_SEALED_VOID 16u /**< Void cells of the map do. */

/** How a flood spreads, and where it leaks. */
typedef struct TyleFloodOptions {
    uint32_t flags;       /**< Any of the TYLE_SEALED_ flags. */
    TyleMoves moves;      /**< Only TYLE_8_WAY_SQUEEZE passes between diagonal barriers. */
    uint32_t barriers;    /**< A tile with any of these flags stops it; 0 means TYLE_SEALS. */
    uint64_t reserved[4]; /**< Zero. */
} TyleFloodOptions;

/** Replaces `out` with the cells that a flood from (x, y) reaches, that cell included.
 *
 * Returns TYLE_OUTSIDE or TYLE_BLOCKED, with `out` empty, where a flood cannot start. Time and
 * memory depend on the size of the rectangle round the area, not on that of the map. */
TYLE_API TyleStatus tyle_flood(const TileGrid *grid, int x, int y, const TyleFloodOptions *options,
                               TyleCells *out);

/** Sets `enclosed` to whether the area round (x, y) has no cell that leaks.
 *
 * Returns TYLE_OUTSIDE or TYLE_BLOCKED, with `enclosed` false, where a flood cannot start. An error
 * leaves `enclosed` as it was. It stops at the first leak, and allocates nothing for a small
 * room, such as one of 60 x 16. */
TYLE_API TyleStatus tyle_is_enclosed(const TileGrid *grid, int x, int y,
                                     const TyleFloodOptions *options, bool *enclosed);

/** Replaces `out` with the way out: the fewest steps from (x, y) to a cell that leaks.
 *
 * The steps obey the options' diagonal rule, and each costs 1. There are none if (x, y) itself
 * leaks. Returns TYLE_UNREACHABLE if the area is enclosed, and TYLE_OUTSIDE or TYLE_BLOCKED where a
 * flood cannot start, each with `out` empty. Time and memory grow with the number of cells that
 * are nearer than the leak. */
TYLE_API TyleStatus tyle_find_leak(const TileGrid *grid, int x, int y,
                                   const TyleFloodOptions *options, TylePath *out);

/** Replaces `out` with the fewest cells that, once walled, enclose all of `keep`.
 *
 * `keep` is the ground to protect. Its cells that a flood cannot enter are ignored. A wall is
 * planned only outside `keep`, and where tyle_place_at() would place TYLE_TILE_WALL. That may be a
 * cell that leaks. If several plans are equally small, this gives the one that leaves the most
 * ground connected to `keep`; there is only one such plan.
 *
 * `out` may be `keep`. It is empty if `keep` is enclosed already. Returns TYLE_UNBUILDABLE, with
 * `out` empty, if no walls can enclose it. The grid is not changed: build the plan with
 * tyle_place_at(), which keeps the ground under each wall.
 *
 * The best walls may stand far from `keep`, so the call looks at all that a flood from `keep`
 * reaches now. It borrows about 12 bytes for each cell of the rectangle round that. */
TYLE_API TyleStatus tyle_plan_walls(const TileGrid *grid, const TyleCells *keep,
                                    const TyleFloodOptions *options, TyleCells *out);

#ifdef __cplusplus
}
#endif

#endif
