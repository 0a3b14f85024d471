/** @file
 * Placing, breaking and repairing tiles by the game's rules.
 *
 * Place a plank on grass and a wall on the plank, and breaking them uncovers the plank and then the
 * grass. A cell keeps up to four covered tiles in this way, and one that has four is
 * TYLE_UNBUILDABLE. A tile starts with no damage when it is placed or uncovered.
 *
 * A tile goes on one that is TYLE_BUILDABLE, or on those that its own `placed_on` names. Any other
 * is TYLE_UNBUILDABLE for it. docs/building.md has recipes.
 *
 * Here and in actor.h, void on the map counts as a tile, so it is not TYLE_OUTSIDE. */
#ifndef TYLE_BUILD_H
#define TYLE_BUILD_H

#include "grid.h"
#include "inventory.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Places one tile from `inventory`: tyle_place_piece() with a piece of one cell. */
TYLE_API TyleStatus tyle_place_at(TileGrid *grid, int x, int y, TyleTile tile,
                                  TyleInventory *inventory);

/** Places `tile` at each of the `count` offsets from (x, y), whole or not at all.
 *
 * Each refusal is tried on the whole piece before the next: TYLE_OUTSIDE, TYLE_UNBUILDABLE,
 * TYLE_OCCUPIED, TYLE_OUT_OF_STOCK. A repeated offset is TYLE_ERROR_ARGUMENT. An empty piece is
 * TYLE_OK, and may be NULL. */
TYLE_API TyleStatus tyle_place_piece(TileGrid *grid, int x, int y, const TylePoint *piece,
                                     size_t count, TyleTile tile, TyleInventory *inventory);

/** Says what tyle_place_piece() would, and changes nothing: for a cursor that turns red. */
TYLE_API TyleStatus tyle_check_piece(const TileGrid *grid, int x, int y, const TylePoint *piece,
                                     size_t count, TyleTile tile, const TyleInventory *inventory);

/** Hits a tile for `damage`, which must be at least 1.
 *
 * The refusals, in order, are TYLE_OUTSIDE, TYLE_UNBREAKABLE and TYLE_OCCUPIED. A hit that leaves
 * the tile standing is TYLE_DAMAGED. The hit that reaches its hardness is TYLE_OK: it uncovers the
 * top covered tile, or with none leaves `breaks_to`. The inventory gets the broken tile, or what
 * its `drops` and `drop_count` say. Counts stop at UINT32_MAX. */
TYLE_API TyleStatus tyle_break_at(TileGrid *grid, int x, int y, int damage,
                                  TyleInventory *inventory);

/** Takes `amount`, which must be at least 1, off a cell's damage, down to 0. Its tile and what that
 * covers stay. A cell off the map is TYLE_OUTSIDE. It never allocates. */
TYLE_API TyleStatus tyle_repair_at(TileGrid *grid, int x, int y, int amount);

#ifdef __cplusplus
}
#endif

#endif
