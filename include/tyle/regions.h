/** @file
 * Every flood's answer at once, kept current as the grid changes: rooms, courtyards, territory. */
#ifndef TYLE_REGIONS_H
#define TYLE_REGIONS_H

#include "enclosure.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The areas that floods would find on one grid, under one set of TyleFloodOptions.
 *
 * Each query first catches up with the grid's change feed, so it is never stale. Most edits take
 * constant time. One that splits or joins regions costs in step with the smaller of them, counted
 * in blocks of 64 x 64 cells.
 *
 * A query allocates only when the map is in more pieces than ever before, a preview's piece is
 * larger than ever before, or a set must grow. If that fails it returns TYLE_ERROR_MEMORY, and the
 * next query is still exact. Queries change the object, so only one thread may use it at a time;
 * many threads may each have their own on one grid. */
typedef struct TyleRegions TyleRegions;

/** What a flood from one cell would find. It is all zero whenever the status is not TYLE_OK. */
typedef struct TyleRegion {
    /** Equal for two cells exactly when they share a region, and never 0. Ids may be compared
     * until the grid changes or a preview runs. */
    uint32_t id;
    uint32_t area;     /**< How many cells the region has. */
    uint32_t enclosed; /**< 1 if none of them leaks, else 0. */
} TyleRegion;

/** Finds the regions of `grid`, which may be a memory's, in time that follows the map's size.
 *
 * They take about 2.5 bytes a cell from the grid's allocator, and about 70 bytes more for each
 * separate pocket. Returns NULL, with the cause in `error`, for a NULL grid, bad options or no
 * memory. */
TYLE_API TyleRegions *tyle_regions_create(const TileGrid *grid, const TyleFloodOptions *options,
                                          TyleError *error);

/** Frees regions, before or after their grid. */
TYLE_API void tyle_regions_destroy(TyleRegions *regions);

/** Describes the region that holds (x, y). A cell off the map or on void is TYLE_OUTSIDE, and one
 * on a barrier is TYLE_BLOCKED. */
TYLE_API TyleStatus tyle_regions_at(TyleRegions *regions, int x, int y, TyleRegion *out);

/** Replaces `out` with the cells of every enclosed region: a player's territory. */
TYLE_API TyleStatus tyle_regions_enclosed_cells(TyleRegions *regions, TyleCells *out);

/** Would this piece close the keep? Answers as tyle_regions_at() would for (at_x, at_y), but with
 * an id of 0, if the `count` offsets of `piece` from (x, y) were barriers.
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
