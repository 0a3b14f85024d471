/* The positions round a goal that forbidden cells seal off, as when a crowd rings its quarry or
 * someone stands in a hut's one door. A search would learn that only by covering all the rest of
 * the map. */
#ifndef TYLE_LIB_ROUTE_POCKETS_H
#define TYLE_LIB_ROUTE_POCKETS_H

#include "avoid.h"

enum { POCKET_RADIUS = 7, POCKET_ROWS = 2 * POCKET_RADIUS + LARGEST_FOOTPRINT };

typedef struct Pockets {
    TyleRect window; /* nothing outside it is known to be sealed off */
    uint64_t reached[POCKET_ROWS];
} Pockets;

/* Looks round `avoid->goal`. `starts` holds the positions where the path may begin, and the body is
 * at `start` before that. */
void tyle_pockets_find(Pockets *pockets, const Avoid *avoid, TylePoint start, TyleRect starts);

static inline bool pockets_seal(const Pockets *pockets, TylePoint at)
{
    return rect_has(pockets->window, at.x, at.y) &&
           (pockets->reached[at.y - pockets->window.y] & bit_at(at.x - pockets->window.x)) == 0;
}

#endif
