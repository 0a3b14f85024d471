/** @file
 * Patches: copies of cells, to undo an edit, send it to a peer, or paste it elsewhere. And the
 * difference, copy and hash of whole grids.
 *
 * A *whole cell* is a cell's tile, its damage and every tile that it covers. The occupied mark is
 * no part of it. docs/building.md has recipes. */
#ifndef TYLE_PATCH_H
#define TYLE_PATCH_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A container of whole cells, each with its position. It belongs to no grid, and keeps its memory
 * until it is destroyed. Its size, 16 bytes a cell, and the time to apply, encode or decode it,
 * follow the number of its cells, however far apart they lie. */
typedef struct TylePatch TylePatch;

/** Makes an empty patch, or returns NULL when there is no memory. */
TYLE_API TylePatch *tyle_patch_create(const TyleAllocator *allocator);

/** Frees a patch. */
TYLE_API void tyle_patch_destroy(TylePatch *patch);

/** Replaces `out` with `cells` as the grid has them now, such as those of tyle_grid_changes().
 * NULL means the whole map. */
TYLE_API TyleStatus tyle_patch_capture(const TileGrid *grid, const TyleCells *cells,
                                       TylePatch *out);

/** Replaces `out` with the positions of a patch's cells. */
TYLE_API TyleStatus tyle_patch_cells(const TylePatch *patch, TyleCells *out);

/** The tile that a patch has at (x, y), or TYLE_TILE_VOID if it has no cell there: to draw a
 * preview, or to check what a peer has sent. Time is logarithmic in the patch's size. */
TYLE_API TyleTile tyle_patch_get(const TylePatch *patch, int x, int y);

/** Mirror left to right, before any turn. */
#define TYLE_PLACEMENT_MIRROR 1u
/** Leave out the patch's cells whose tile is void, as round a vault that was read from text. */
#define TYLE_PLACEMENT_SKIP_VOID 2u

/** Where a patch is pasted. The rectangle `from` is mirrored and turned, and then put with its top
 * left at `to`. Cells outside the rectangle move along with it, so a `from` of one cell is a pivot.
 */
typedef struct TylePlacement {
    /** In the patch's own coordinates. An empty one means the rectangle round all the patch's
     * cells, even skipped ones. So a placement of all zeros, unlike NULL, moves them to the top
     * left of the map. */
    TyleRect from;
    TylePoint to;         /**< On the grid. */
    int32_t turns;        /**< Quarter turns clockwise. Any number will do: -1 is 3. */
    uint32_t flags;       /**< TYLE_PLACEMENT_MIRROR and TYLE_PLACEMENT_SKIP_VOID. */
    uint64_t reserved[2]; /**< Zero. */
} TylePlacement;

/** Moves a point as the placement moves cells: a vault's spawn point, or a cell of a blueprint
 * that is then built by the rules. A NULL `placement` moves nothing.
 *
 * There is no patch here, so an empty `from` is TYLE_ERROR_ARGUMENT. A result that an int32_t
 * cannot hold is TYLE_ERROR_LIMIT. */
TYLE_API TyleStatus tyle_placement_point(const TylePlacement *placement, TylePoint *point);

/** Writes a patch's cells to a grid, all or none, ignoring the building rules and occupied marks.
 * A NULL `placement` puts them where they were captured. Cells that would land off the map are
 * left out.
 *
 * If `undo` is not NULL, it is replaced with every cell that was landed on, as it was and at its
 * place on the grid: apply that with a NULL `placement`. It may be `patch`, so that one patch
 * serves for undo and redo in turn. An error changes neither the grid nor `undo`.
 *
 * A tile, or a covered one, that would land on the map and that the grid does not define is
 * TYLE_ERROR_ARGUMENT. Damage that would break a tile is cut to one less than its hardness. Only
 * whole cells that become different enter the change feed. */
TYLE_API TyleStatus tyle_patch_apply(TileGrid *grid, const TylePatch *patch,
                                     const TylePlacement *placement, TylePatch *undo);

/** Writes a patch as bytes, and returns how many it needs: at most 64, plus 24 for each cell. If
 * that is more than `capacity` it writes nothing, so `buffer` may be NULL to ask.
 *
 * The bytes depend only on the cells, not on the platform or on how the patch was made.
 * docs/save-format.md has the format. It never allocates. */
TYLE_API size_t tyle_patch_encode(const TylePatch *patch, void *buffer, size_t capacity);

/** Replaces `out` with the patch that tyle_patch_encode() wrote, in this release or an earlier one.
 *
 * Any truncation, extra or changed byte is TYLE_ERROR_FORMAT, or TYLE_ERROR_VERSION for a newer
 * format. A sound patch of more than `max_cells` cells is TYLE_ERROR_LIMIT, before they are
 * allocated. A few bytes may stand for many cells, so 0 means only 1 << 20. */
TYLE_API TyleStatus tyle_patch_decode(const void *bytes, size_t size, uint32_t max_cells,
                                      TylePatch *out, TyleError *error);

/** Replaces `out` with the cells in which two grids differ, as whole cells. Grids of different
 * sizes are TYLE_ERROR_ARGUMENT.
 *
 * Keep a clone, and its cells in the difference are the undo for all that has happened since. Like
 * the next two calls, it reads blocks of memory, not cell by cell, so it may run in every frame. */
TYLE_API TyleStatus tyle_grid_diff(const TileGrid *a, const TileGrid *b, TyleCells *out);

/** Gives `to` the whole cells and the occupied marks of `from`, all or none. Grids of different
 * sizes are TYLE_ERROR_ARGUMENT.
 *
 * `to` keeps its tileset. Undefined tiles, damage and the change feed are treated as by
 * tyle_patch_apply(), so the pathfinders, regions and memories of `to` carry on. This rewinds a
 * game, or loads one, in place. */
TYLE_API TyleStatus tyle_grid_copy(TileGrid *to, const TileGrid *from);

/** A hash of a grid's size and whole cells, to check that two peers agree; 0 for NULL.
 *
 * It does not depend on the platform, the tileset or how the grid came to be so, but may change
 * between releases. It finds accidents, not cheats. It never allocates. */
TYLE_API uint64_t tyle_grid_hash(const TileGrid *grid);

#ifdef __cplusplus
}
#endif

#endif
