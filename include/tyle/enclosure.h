/** @file
 * Is this fort sealed, where does it leak, and which walls would close it?
 *
 * A flood enters neither barriers nor void. A cell *leaks* when it lies on an open edge of the map,
 * or beside void on the map (diagonally too under TYLE_8_WAY_SQUEEZE). An area with no such cell is
 * *enclosed*. A start off the map or on void is TYLE_OUTSIDE; on a barrier, TYLE_BLOCKED; and
 * neither is enclosed. Occupied cells stop no flood.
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
#define TYLE_SEALED_VOID 16u /**< Void on the map does. */

/** How a flood spreads, and where it leaks. */
typedef struct TyleFloodOptions {
    uint32_t flags;       /**< Any of the TYLE_SEALED_ flags. */
    TyleMoves moves;      /**< TYLE_8_WAY_SQUEEZE gets out through a missing corner. */
    uint32_t barriers;    /**< A tile with any of these flags stops it; 0 means TYLE_SEALS. */
    uint64_t reserved[4]; /**< Zero. */
} TyleFloodOptions;

/** Replaces `out` with the cells that a flood from (x, y) reaches, that cell included.
 *
 * Returns TYLE_OUTSIDE or TYLE_BLOCKED, with `out` empty, where a flood cannot start. Time and
 * memory follow the rectangle round the area, not the map. */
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
 * flood cannot start, each with `out` empty. Time and memory follow the number of cells that are
 * nearer than the leak. */
TYLE_API TyleStatus tyle_find_leak(const TileGrid *grid, int x, int y,
                                   const TyleFloodOptions *options, TylePath *out);

/** Replaces `out` with the fewest cells that, once walled, enclose all of `keep`.
 *
 * The cells are buildable, unoccupied and outside `keep`; cells that leak may be among them. Of
 * equally few, they are the ones that leave the flood from `keep` largest, and there is only one
 * such set. Cells of `keep` that a flood cannot enter are ignored. `out` may be `keep`, and is
 * empty if all is enclosed already. Returns TYLE_UNBUILDABLE, with `out` empty, when no walls will
 * do. It builds nothing: tyle_grid_paint() can.
 *
 * The best walls may stand far from `keep`, so time and memory follow all that a flood from `keep`
 * reaches now: about 20 bytes for each cell of the rectangle round that. */
TYLE_API TyleStatus tyle_plan_walls(const TileGrid *grid, const TyleCells *keep,
                                    const TyleFloodOptions *options, TyleCells *out);

#ifdef __cplusplus
}
#endif

#endif
