/* The map as one mover meets it: the positions where it can be, what each costs to step onto, and
 * which are connected. A position is open if the mover fits there or can dig there, and clear if it
 * fits there without digging. */
#ifndef TYLE_LIB_ROUTE_TERRAIN_H
#define TYLE_LIB_ROUTE_TERRAIN_H

#include "../labeller/labeller.h"
#include "cost_rules.h"

typedef struct Terrain {
    TyleAllocator allocator;
    const TileGrid *grid;
    TyleMover mover; /* without its costs, which are in `rules` */
    CostRules rules;
    const Plane *grid_plane; /* one of the grid's own, if it tells all that tiles would */

    Labeller regions; /* over the open positions */
    Plane undug;      /* for a digger, the clear ones */

    /* These two are empty if all the tiles that it can enter weigh the same. */
    ARRAY(uint16_t) weights; /* by grid_index; 0 where closed */
    ARRAY(uint32_t) tally;   /* how many positions have each weight */
    int lightest;            /* of the open positions */
} Terrain;

/* Starts with every position closed, for a resolved mover. False if there is no memory. Either way
 * it may then be released. */
bool tyle_terrain_init(Terrain *terrain, const TileGrid *grid, const TyleMover *mover);
void tyle_terrain_release(Terrain *terrain);

/* Reads the cells at which a walk through the feed stands. `changed` gets a rectangle round the
 * positions whose price may have changed, even if memory runs out. That returns false, and the
 * cells must then be read again. */
bool tyle_terrain_read(Terrain *terrain, const FeedWalk *at, TyleRect *changed);

/* Makes the terrain ready to be asked, after it has read. */
void tyle_terrain_settle(Terrain *terrain);

/* Whether the body at a position is beside a cell of the map, and not over it. */
bool tyle_terrain_is_beside(const Terrain *terrain, TylePoint at, TylePoint cell);

/* The positions on the map where the body would cover one of some cells of the map. */
static inline TyleRect terrain_positions_over(const Terrain *terrain, TyleRect cells)
{
    const int back = (int)terrain->mover.footprint - 1;
    const TyleRect over = {cells.x - back, cells.y - back, cells.width + back, cells.height + back};
    return rect_clip(over, grid_bounds(terrain->grid));
}

/* The same positions, and those one step from them. */
static inline TyleRect terrain_positions_near(const Terrain *terrain, TyleRect cells)
{
    return terrain_positions_over(terrain, rect_widen(cells, 1, 1));
}

/* The cells that the body covers or is beside at some positions. */
static inline TyleRect terrain_cells_near(const Terrain *terrain, TyleRect positions)
{
    const int side = (int)terrain->mover.footprint;
    const TyleRect near = {positions.x - 1, positions.y - 1, positions.width + side + 1,
                           positions.height + side + 1};
    return rect_clip(near, grid_bounds(terrain->grid));
}

static inline TyleRect rect_of_point(TylePoint at)
{
    return (TyleRect){at.x, at.y, 1, 1};
}

static inline bool terrain_is_dug(const Terrain *terrain)
{
    return terrain->mover.dig_cost > 0;
}

static inline const Plane *terrain_open(const Terrain *terrain)
{
    return &terrain->regions.open;
}

static inline const Plane *terrain_clear(const Terrain *terrain)
{
    return terrain_is_dug(terrain) ? &terrain->undug : terrain_open(terrain);
}

/* The weight of the dearest tile under the body at an open position. */
static inline int terrain_weight(const Terrain *terrain, int x, int y)
{
    return terrain->weights.count > 0 ? terrain->weights.items[grid_index(terrain->grid, x, y)]
                                      : terrain->lightest;
}

/* The price of a position, which may lie one step off the map. */
static inline Price terrain_price(const Terrain *terrain, int x, int y)
{
    if (plane_has(terrain_clear(terrain), x, y)) {
        return (Price)terrain_weight(terrain, x, y);
    }
    return plane_has(terrain_open(terrain), x, y) ? tyle_price_of_digging_at(&terrain->rules, x, y)
                                                  : 0;
}

#endif
