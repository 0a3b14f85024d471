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
 * room. */
TYLE_API TyleStatus tyle_is_enclosed(const TileGrid *grid, int x, int y,
                                     const TyleFloodOptions *options, bool *enclosed);

#ifdef __cplusplus
}
#endif

#endif
