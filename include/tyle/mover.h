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

/** The rules that tyle_move() and the pathfinder share. NULL is a 4-way walker.
 *
 * A mover fits where no cell under its body stops it. Void stops every mover. */
typedef struct TyleMover {
    uint32_t flags;       /**< 0 or TYLE_DIAGONAL_COSTS_ONE. */
    TyleMoves moves;      /**< For a large body, the side cells are the two side positions. */
    uint32_t barriers;    /**< A tile with any of these flags stops it; 0 means TYLE_SOLID. */
    uint32_t passes;      /**< Unless it has one of these: a door, for those who open doors. */
    uint32_t footprint;   /**< Its square body's side, up to 16; 0 means 1. Placed by top left. */
    uint32_t dig_cost;    /**< Above 0, routes go through breakable barriers. Needs footprint 1. */
    uint64_t reserved[4]; /**< Zero. */
} TyleMover;

#ifdef __cplusplus
}
#endif

#endif
