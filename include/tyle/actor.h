/** @file
 * Actors: entering the map, stepping, and breaking or placing the tile in front.
 *
 * An actor's *body* is the square of cells that its mover's footprint covers. Give every call for
 * one actor a mover with the same footprint. */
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

/** Puts an actor on the map, by marking every cell of its body as occupied, or none.
 *
 * The refusals, in order, are TYLE_OUTSIDE, TYLE_BLOCKED and TYLE_OCCUPIED, so no two actors that
 * enter ever share a cell. */
TYLE_API TyleStatus tyle_actor_enter(TileGrid *grid, const TyleActor *actor,
                                     const TyleMover *mover);

/** Takes an actor off the map, by unmarking the cells of its body. A body that is not wholly on the
 * map is TYLE_OUTSIDE. */
TYLE_API TyleStatus tyle_actor_leave(TileGrid *grid, const TyleActor *actor,
                                     const TyleMover *mover);

/** Finds the cells that a body of any size faces, to break or place there: the row or column just
 * ahead of it, or on a diagonal the one cell off its corner. They may be off the map.
 *
 * An actor with a coordinate outside [0, TYLE_MAX_SIDE) is TYLE_OUTSIDE, and one that faces no
 * direction is TYLE_ERROR_ARGUMENT. Both leave `out` as it was. */
TYLE_API TyleStatus tyle_actor_front(const TyleActor *actor, const TyleMover *mover, TyleRect *out);

/** Takes one step, and turns to face `direction` even when the step is refused. It never digs.
 *
 * The refusals, in order, are TYLE_OUTSIDE if any of the body would leave the map, TYLE_BLOCKED and
 * TYLE_OCCUPIED. Occupied cells at the sides of a diagonal do not block it. No direction, or a
 * diagonal for a 4-way mover, is TYLE_ERROR_ARGUMENT.
 *
 * An actor whose own (x, y) is marked, as after tyle_actor_enter(), takes its marks along. Any
 * other leaves no marks, but is still stopped by them. */
TYLE_API TyleStatus tyle_move(TileGrid *grid, TyleActor *actor, TyleDirection direction,
                              const TyleMover *mover);

/** Says what tyle_move() would return, and changes nothing. */
TYLE_API TyleStatus tyle_check_move(const TileGrid *grid, const TyleActor *actor,
                                    TyleDirection direction, const TyleMover *mover);

/** Hits the cell that an actor of one cell faces for a damage of 1, as tyle_break_at() does.
 *
 * A larger body finds the cells to hit with tyle_actor_front(). An actor that faces no direction is
 * TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_break(TileGrid *grid, const TyleActor *actor, TyleInventory *inventory);

/** Places a tile in the cell that the actor faces, as tyle_place_at() does. The notes on
 * tyle_break() apply. */
TYLE_API TyleStatus tyle_place(TileGrid *grid, const TyleActor *actor, TyleTile tile,
                               TyleInventory *inventory);

#ifdef __cplusplus
}
#endif

#endif
