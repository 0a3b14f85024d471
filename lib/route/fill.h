/* The fast search for distances, for a mover that may jump, on even terrain. */
#ifndef TYLE_LIB_ROUTE_FILL_H
#define TYLE_LIB_ROUTE_FILL_H

#include "search.h"
#include "terrain.h"

/* A fill writes some costs that it later lowers, so it cannot tell when one is past the limit. It
 * serves only where none can be. */
static inline bool terrain_allows_fill(const Terrain *terrain)
{
    const Cost area = rect_area(grid_bounds(terrain->grid));
    return mover_may_jump(&terrain->mover) && terrain_is_even(terrain) &&
           area * DIAGONAL_COST * (Cost)terrain->cheapest <= COST_LIMIT;
}

/* Runs a search that has its sources and no target to its end, leaving out what costs more than
 * `most`. */
void tyle_fill_from_sources(Search *search, const Terrain *terrain, Cost most);

#endif
