/** @file
 * Auto-tiling: which neighbours a tile joins, and so which sprite or glyph to draw for it.
 *
 * Joins are worked out from the grid when asked, so they are never stale. An edit can change them
 * only in its own cell and the eight around it: to know what to redraw, call tyle_cells_grow() on
 * the set from tyle_grid_changes(). Nothing here allocates, and many threads may ask one grid. */
#ifndef TYLE_AUTOTILE_H
#define TYLE_AUTOTILE_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TYLE_JOIN_EDGES 1u /**< Cells off the map count as joined. Void on the map never does. */

/** Returns a cell's joins: bit d is set when its neighbour in TyleDirection d has the same
 * TyleTileInfo::join_group. `flags` is 0 or TYLE_JOIN_EDGES.
 *
 * It is 0 for a cell of group 0 or off the map, and for an unknown flag. */
TYLE_API uint8_t tyle_joins(const TileGrid *grid, int x, int y, uint32_t flags);

/** Writes tyle_joins() for each cell of `rect`, or of the whole map if that is NULL.
 * An unknown flag is TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_joins_read(const TileGrid *grid, const TyleRect *rect, uint32_t flags,
                                    uint8_t *out);

/** Returns the index, 0 to 15, into a sheet that ignores corners: the sum of north 8, east 4,
 * south 2 and west 1. */
TYLE_API int tyle_joins_sides(uint8_t joins);

/** Returns tyle_joins_sides() as four binary digits, for sprites that are named so: "0101" joins
 * east and west. The string is constant and never freed. */
TYLE_API const char *tyle_joins_name(uint8_t joins);

/** Returns the index, 0 to 46, into a blob sheet. A corner counts only when both sides next to it
 * are joined. That leaves 47 masks, and the index is the mask's rank in ascending order. */
TYLE_API int tyle_joins_blob(uint8_t joins);

#ifdef __cplusplus
}
#endif

#endif
