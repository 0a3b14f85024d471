/* An inventory from inside. */
#ifndef TYLE_LIB_PLAY_INVENTORY_H
#define TYLE_LIB_PLAY_INVENTORY_H

#include "../base/table.h"

#include <tyle/inventory.h>

struct TyleInventory {
    TyleAllocator allocator;
    Table counts; /* by tile */
};

#endif
