/* What every source of a mask shares. */
#ifndef TYLE_LIB_MASK_MASK_H
#define TYLE_LIB_MASK_MASK_H

#include "../base/cells.h"

#include <tyle/mask.h>

static inline bool mask_fits(uint32_t width, uint32_t height)
{
    return width <= TYLE_MAX_SIDE && height <= TYLE_MAX_SIDE && width * height <= TYLE_MAX_CELLS;
}

/* Less than half bright, by the weights of Rec. 601. Samples have at most 16 bits. */
static inline bool is_dark(uint32_t red, uint32_t green, uint32_t blue, uint32_t maxval)
{
    return 2 * (299 * red + 587 * green + 114 * blue) < 1000 * maxval;
}

#endif
