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

void tyle_regions_read_voids(TyleRegions *regions, TyleRect changed);

/* Brings the labeller's leaks up to date with one step of the feed. */
static inline void regions_follow_voids(TyleRegions *regions, const FeedWalk *at)
{
    const TyleRect changed = at->rect;
    if (!at->by_cells ||
        plane_has(&regions->voids, changed.x, changed.y) !=
            (flood_leaks_into_void(&regions->rules) &&
             grid_tile(regions->rules.grid, changed.x, changed.y) == TYLE_TILE_VOID)) {
        tyle_regions_read_voids(regions, changed);
    }
}

#endif
