/* The map as one mover meets it: the positions where it can be, what each costs to step onto, and
 * which are connected. All of it is kept up from the change feed. */
#ifndef TYLE_LIB_ROUTE_TERRAIN_H
#define TYLE_LIB_ROUTE_TERRAIN_H

#include "../labeller/labeller.h"
#include "../map/mover.h"
#include "cost.h"
#include "signs.h"

typedef struct Terrain {
    TyleAllocator allocator;
    const TileGrid *grid;
    TyleMover mover;
    ARRAY(uint16_t) own_costs; /* the copy that `mover` points to */
    uint64_t revision;         /* of the grid, when it last caught up */
    const Plane *grid_plane;   /* one of the grid's own, if it tells all that tiles would */

    Labeller regions; /* over the open positions: where it fits or can dig */
    Plane undug;      /* for a digger, where it fits without digging */
    Signs signs;      /* for a mover that may jump */

    /* These two are empty if all the tiles that it can enter cost the same. */
    ARRAY(uint16_t) costs; /* by grid_index; 0 where closed */
    ARRAY(uint32_t) tally; /* how many positions have each cost */
    int cheapest, dearest; /* of the open positions */
} Terrain;

/* Starts with nothing read yet, for a resolved mover. False if there is no memory. Either way it
 * may then be released. */
bool tyle_terrain_init(Terrain *terrain, const TileGrid *grid, const TyleMover *mover);
void tyle_terrain_release(Terrain *terrain);

/* Reads what has changed. False if there is no memory; it must then catch up before it is used. */
bool tyle_terrain_catch_up(Terrain *terrain);

/* The positions on the map where the body would cover a cell of the map. */
static inline TyleRect terrain_positions_over(const Terrain *terrain, int x, int y)
{
    const int back = (int)terrain->mover.footprint - 1;
    return rect_clip(mover_body(&terrain->mover, x - back, y - back), grid_bounds(terrain->grid));
}

static inline bool mover_digs(const TyleMover *mover)
{
    return mover->dig_cost > 0;
}

static inline bool mover_may_jump(const TyleMover *mover)
{
    return !mover_digs(mover) && (mover->moves == TYLE_4_WAY || mover->moves == TYLE_8_WAY);
}

/* What a mover's steps cost over tiles of one cost. */
static inline Pace mover_pace(const TyleMover *mover, int tile_cost)
{
    const bool costs_one = (mover->flags & TYLE_DIAGONAL_COSTS_ONE) != 0;
    const Cost diagonal = mover->moves == TYLE_4_WAY ? 2 * (Cost)STRAIGHT_COST
                          : costs_one                ? STRAIGHT_COST
                                                     : DIAGONAL_COST;
    return (Pace){STRAIGHT_COST * (Cost)tile_cost, diagonal * (Cost)tile_cost};
}

static inline const Plane *terrain_open(const Terrain *terrain)
{
    return &terrain->regions.open;
}

/* Where the mover fits as the map stands. */
static inline const Plane *terrain_clear(const Terrain *terrain)
{
    return mover_digs(&terrain->mover) ? &terrain->undug : terrain_open(terrain);
}

/* Whether every step costs the same as every other of its direction. */
static inline bool terrain_is_even(const Terrain *terrain)
{
    return terrain->cheapest >= terrain->dearest && !mover_digs(&terrain->mover);
}

/* The cost of the dearest tile under the body at an open position. */
static inline Cost terrain_cost(const Terrain *terrain, int x, int y)
{
    return terrain->costs.count > 0 ? terrain->costs.items[grid_index(terrain->grid, x, y)]
                                    : (Cost)terrain->cheapest;
}

#endif
