/** @file
 * Inventories: the stock that breaking tiles adds to, and that placing them takes from. */
#ifndef TYLE_INVENTORY_H
#define TYLE_INVENTORY_H

#include "tileset.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A count of each tile. A NULL inventory is endless: it counts UINT32_MAX of everything, and
 * cannot be set or saved. */
typedef struct TyleInventory TyleInventory;

/** Makes an empty inventory, or returns NULL when there is no memory. Check for that: other calls
 * take NULL as endless. */
TYLE_API TyleInventory *tyle_inventory_create(const TyleAllocator *allocator);

/** Frees an inventory. */
TYLE_API void tyle_inventory_destroy(TyleInventory *inventory);

/** How many of a tile are in stock. */
TYLE_API uint32_t tyle_inventory_count(const TyleInventory *inventory, TyleTile tile);

/** Sets how many of a tile are in stock. An inventory has no tileset, so any id will do. */
TYLE_API TyleStatus tyle_inventory_set(TyleInventory *inventory, TyleTile tile, uint32_t count);

#ifdef __cplusplus
}
#endif

#endif
