/** @file
 * Movers: how one kind of creature moves, for single steps and for routes alike. */
#ifndef TYLE_MOVER_H
#define TYLE_MOVER_H

#include "tileset.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A diagonal step costs what a straight one does, not sqrt(2) times as much. */
#define TYLE_DIAGONAL_COSTS_ONE 1u

/** How one kind of creature moves. Steps, routes and sliding boxes all follow it. NULL is a walker
 * of one cell that steps four ways and is stopped by solid tiles.
 *
 * A *barrier* is a tile that stops the mover. Void stops every mover. A mover *fits* where all of
 * its body is on the map, and no cell under it is a barrier. */
typedef struct TyleMover {
    uint32_t flags; /**< 0 or TYLE_DIAGONAL_COSTS_ONE. */
    /** Which diagonal steps it may take. For a large body, a side is open if the body fits there.
     */
    TyleMoves moves;
    /** A tile with any of these flags is a barrier. 0 means TYLE_SOLID, unless `needs` is set. */
    uint32_t barriers;
    /** A tile with any of these flags is no barrier after all: a door, for those who open doors. */
    uint32_t passes;
    /** The side of its square body, up to 16; 0 means 1. Its position is its top left cell. */
    uint32_t footprint;
    /** Above 0, routes may go through breakable barriers, and pay this much for each point of
     * damage that they take to break. It needs a footprint of 1. */
    uint32_t dig_cost;
    /** If not 0, a tile with none of these flags is a barrier: land, for a fish. `passes` and
     * digging apply to it as to any barrier. A `barriers` of 0 then adds no others, so a fish swims
     * in water that is solid to walkers. */
    uint32_t needs;
    uint32_t cost_count; /**< The length of `costs`, up to 65,535. */
    /** What each tile costs this mover, indexed by tile. An entry of 0, or a tile past the end,
     * keeps the tileset's cost, and a barrier that is dug still counts as 1. It must be NULL
     * exactly when `cost_count` is 0. A pathfinder or a flow copies it. */
    const uint16_t *costs;
    TYLE_PAD_POINTER(costs)
    uint64_t reserved[2]; /**< Zero. */
} TyleMover;

#ifdef __cplusplus
}
#endif

#endif
