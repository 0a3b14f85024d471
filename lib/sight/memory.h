/* A memory from inside. */
#ifndef TYLE_LIB_SIGHT_MEMORY_H
#define TYLE_LIB_SIGHT_MEMORY_H

#include "../map/grid.h"

#include <tyle/memory.h>

/* Both sets have room for the whole map from the start, so covering a part of it cannot fail.
 * They only ever grow by tyle_cells_cover, so their words line up with a plane's. */
struct TyleMemory {
    TyleAllocator allocator;
    const TileGrid *source;
    TileGrid *known; /* holds `unseen`, undamaged, wherever it is not revealed */
    TyleTile unseen;
    TyleCells visible; /* all of them revealed too */
    TyleCells revealed;
};

#endif
