/** @file
 * Which cells are connected, and which are enclosed, kept up to date as the grid changes.
 *
 * A *region* is the area that a flood from any one of its cells would reach; see enclosure.h. */
#ifndef TYLE_REGIONS_H
#define TYLE_REGIONS_H

#include "enclosure.h"

#ifdef __cplusplus
extern "C" {
#endif

/** All the regions of one grid, under one set of TyleFloodOptions.
 *
 * Each query first catches up with the edits to the grid, so its answer is never out of date. Most
 * edits take constant time. One that divides or joins regions takes time in proportion to the
 * smaller of them, counted in blocks of 64 x 64 cells.
 *
 * Any query may allocate: when it has edits to catch up with, to try a piece, or to fill a set. The
 * memory is kept and used again, so a query that repeats earlier work seldom needs more. If there
 * is none it returns TYLE_ERROR_MEMORY, and the next query is still exact.
 *
 * Queries change the object, so only one thread may use it at a time. Many threads may each have
 * their own on one grid. */
typedef struct TyleRegions TyleRegions;

/** What a flood from one cell would find. It is all zero whenever the status is not TYLE_OK. */
typedef struct TyleRegion {
    /** Equal for two cells exactly when they share a region, and never 0. Any edit or preview
     * may change every id, so compare only ids that were read with none of those between.
     * For ids that last, see rooms.h. */
    uint32_t id;
    uint32_t area;     /**< How many cells the region has. */
    uint32_t enclosed; /**< 1 if none of them leaks, else 0. */
} TyleRegion;

/** Finds the regions of `grid`, which may be a memory's, in time that follows the map's size.
 *
 * They take about 2.5 bytes a cell from the grid's allocator, and 64 to 96 bytes more for each
 * separate area within each block of 64 x 64 cells. Returns NULL, with the cause in `error`, for a
 * NULL grid, bad options or no memory. */
TYLE_API TyleRegions *tyle_regions_create(const TileGrid *grid, const TyleFloodOptions *options,
                                          TyleError *error);

/** Frees regions, before or after their grid. */
TYLE_API void tyle_regions_destroy(TyleRegions *regions);

/** Describes the region that holds (x, y). A cell off the map or on void is TYLE_OUTSIDE, and one
 * on a barrier is TYLE_BLOCKED. */
TYLE_API TyleStatus tyle_regions_at(TyleRegions *regions, int x, int y, TyleRegion *out);

/** Replaces `out` with the cells of every enclosed region: a player's territory. */
TYLE_API TyleStatus tyle_regions_enclosed_cells(TyleRegions *regions, TyleCells *out);

/** Describes the region that would hold (at_x, at_y) if a piece were built at (x, y): to show a
 * player whether it would close a fort. The piece is `count` offsets from (x, y), each taken to be
 * a barrier. The answer is that of tyle_regions_at(), but with an id of 0.
 *
 * Offsets that repeat, or that fall off the map or on void, are ignored, and the building rules do
 * not apply. A cell under the piece is TYLE_BLOCKED. It changes nothing but the ids, and
 * costs about what placing and breaking the piece would. */
TYLE_API TyleStatus tyle_regions_preview(TyleRegions *regions, int x, int y, const TylePoint *piece,
                                         size_t count, int at_x, int at_y, TyleRegion *out);

#ifdef __cplusplus
}
#endif

#endif
