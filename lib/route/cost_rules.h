/* What each cell costs one mover: its own costs over the tileset's, and what digging takes. */
#ifndef TYLE_LIB_ROUTE_COST_RULES_H
#define TYLE_LIB_ROUTE_COST_RULES_H

#include "../map/mover.h"
#include "cost.h"

typedef struct TileCost {
    uint16_t weight; /* 0 for a barrier */
    /* For a barrier that covers nothing, the damage that opens it, counting the barriers that it
     * breaks to. 0 if it never opens. */
    uint32_t hits;
} TileCost;

typedef struct CostRules {
    const TileGrid *grid;
    uint32_t dig_cost;
    ARRAY(TileCost) tiles;  /* in the order of the tileset's kinds */
    int lightest, heaviest; /* of the weights that a position could have */
    uint64_t highest_toll;  /* no cell could have a higher one */
} CostRules;

/* Takes a resolved mover. False if there is no memory. Either way it may then be released. */
bool tyle_cost_rules_init(CostRules *rules, const TileGrid *grid, const TyleMover *mover);
void tyle_cost_rules_release(CostRules *rules, const TyleAllocator *allocator);

/* The price of a barrier's cell to a digger: 0 if breaking what is there would never open it. */
Price tyle_price_of_digging_at(const CostRules *rules, int x, int y);

static inline TileCost cost_of_kind(const CostRules *rules, const TileKind *kind)
{
    return kind->tile == TYLE_TILE_VOID
               ? (TileCost){0, 0}
               : rules->tiles.items[kind - rules->grid->tileset->kinds.items];
}

/* The weight of a cell of the map, or 0 if it is a barrier. */
static inline int cell_weight(const CostRules *rules, int x, int y)
{
    return cost_of_kind(rules, grid_kind(rules->grid, x, y)).weight;
}

#endif
