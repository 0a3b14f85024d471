/* Making one grid's whole cells equal to another's, all or none:
 *
 *     if (tyle_grid_reserve_copy(to, from) == TYLE_OK && whatever else may fail) {
 *         tyle_grid_copy_cells(to, from);
 *     }
 *     tyle_grid_settle(to);
 *
 * Only the cells that become different enter the feed. Occupied marks are left alone. */
#ifndef TYLE_LIB_MAP_GRID_COMPARE_H
#define TYLE_LIB_MAP_GRID_COMPARE_H

#include "grid.h"

/* Changes no cell. Grids of different sizes, and a tile in `from` that `to` does not define, are
 * TYLE_ERROR_ARGUMENT. */
TyleStatus tyle_grid_reserve_copy(TileGrid *to, const TileGrid *from);

/* Damage that would break a tile of `to` is cut. */
void tyle_grid_copy_cells(TileGrid *to, const TileGrid *from);

#endif
