/* Live regions from inside, for rooms to build on. */
#ifndef TYLE_LIB_ENCLOSURE_REGIONS_H
#define TYLE_LIB_ENCLOSURE_REGIONS_H

#include "../labeller/labeller.h"
#include "rules.h"

#include <tyle/regions.h>

struct TyleRegions {
    FloodRules rules;
    uint64_t revision; /* the grid's, when the labeller last caught up */
    Plane voids;       /* set on the void that the labeller's leaks take account of */
    Labeller labeller;
};

/* Labels a grid, in regions that are all zero and that must then stay where they are. False if
 * there is no memory. They must be released either way. */
bool tyle_regions_init(TyleRegions *regions, const FloodRules *rules);
void tyle_regions_release(TyleRegions *regions);

/* Brings the labeller's leaks up to date, given a rectangle of the feed: a cell or a block. */
void tyle_regions_update_voids(TyleRegions *regions, TyleRect changed);

#endif
