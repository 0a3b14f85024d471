/** @file
 * Actors: stepping, and breaking or placing the tile in front. */
#ifndef TYLE_ACTOR_H
#define TYLE_ACTOR_H

#include "build.h"
#include "mover.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Someone on the map. The game owns it, and may embed it in a struct of its own. */
typedef struct TyleActor {
    int32_t x;            /**< The column of the body's top left cell. */
    int32_t y;            /**< The row of the body's top left cell. */
    TyleDirection facing; /**< Where it breaks and places. */
} TyleActor;

/** Takes one step, and turns to face `direction` even when the step is refused.
 *
 * The refusals, in order, are TYLE_OUTSIDE (any of the body), TYLE_BLOCKED and TYLE_OCCUPIED. It
 * never digs. If the actor's cell is marked occupied, the old body is unmarked and the new one
 * marked; any mark stops an unmarked actor. Occupied side cells never block a diagonal. When a
 * large body enters or leaves the game, mark or unmark each of its cells.
 * No direction, or a diagonal for a 4-way mover, is TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_move(TileGrid *grid, TyleActor *actor, TyleDirection direction,
                              const TyleMover *mover);

/** Hits the cell that the actor faces for a damage of 1, as tyle_break_at() does.
 *
 * That cell is next to the actor's (x, y), so a large body uses tyle_break_at(). An actor that
 * faces no direction is TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_break(TileGrid *grid, const TyleActor *actor, TyleInventory *inventory);

/** Places a tile in the cell that the actor faces, as tyle_place_at() does. The notes on
 * tyle_break() apply. */
TYLE_API TyleStatus tyle_place(TileGrid *grid, const TyleActor *actor, TyleTile tile,
                               TyleInventory *inventory);

#ifdef __cplusplus
}
#endif

#endif
