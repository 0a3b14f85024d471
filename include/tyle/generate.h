/** @file
 * Random numbers and generated maps. A seed gives the same ones on every platform and in every
 * release. */
#ifndef TYLE_GENERATE_H
#define TYLE_GENERATE_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A stream of random numbers. Copy or save `state` to repeat it. It is not for secrets. */
typedef struct TyleRandom {
    uint64_t state; /**< Any value is a good seed. */
} TyleRandom;

/** Draws a number from 0 to `bound` - 1, without bias. A bound of 0, or a NULL stream, gives 0 and
 * draws nothing. */
TYLE_API uint32_t tyle_random_below(TyleRandom *random, uint32_t bound);

/** A kind of generated map. */
typedef int32_t TyleLayout;
/** The layouts. All but scatter have a wall all round, and floor that is connected without diagonal
 * steps. */
enum {
    TYLE_SCATTER, /**< Single walls on open ground, anywhere. They may cut cells off. */
    TYLE_CAVES,   /**< Rounded caverns, joined by short tunnels. */
    TYLE_ROOMS,   /**< One or more rectangular rooms, joined by corridors that make some loops. */
    TYLE_MAZE     /**< Corridors one cell wide, with no loops but those that `clear` opens. */
};

/** What to generate. A field that names a layout is used only by that layout. */
typedef struct TyleGenerateOptions {
    TyleLayout layout;      /**< TYLE_SCATTER by default. */
    uint32_t wall_count;    /**< Scatter: exactly this many walls. */
    uint32_t wall_percent;  /**< Caves: how much starts as wall, up to 100; 0 means 45. */
    const TyleCells *clear; /**< Cells that are always floor, such as the player's; may be NULL. */
    /** Rooms: called for each room once the map is done, so it may edit the grid and draw from
     * the stream. A room is all floor and at least 3 x 3, and no two overlap. May be NULL. */
    void (*on_room)(void *context, const TyleRect *room);
    void *context;        /**< Passed to `on_room`. */
    uint64_t reserved[4]; /**< Zero. */
} TyleGenerateOptions;

/** Rewrites every cell of a grid as `floor_tile` or `wall_tile`, as tyle_grid_write() would.
 *
 * Which cells are floor depends only on the grid's size, the stream and the options. Caves, rooms
 * and mazes always have some floor, and `clear` is part of it, so it is connected to the rest.
 *
 * For those three layouts, a grid with a side below 5 or a `clear` cell on its border is
 * TYLE_ERROR_ARGUMENT. So is a scatter of more walls than there are cells outside `clear`. An error
 * changes neither the grid nor the stream.
 *
 * Time is in proportion to the map's area. The call borrows at most about 10 bytes a cell from the
 * grid's allocator. */
TYLE_API TyleStatus tyle_generate(TileGrid *grid, TyleTile floor_tile, TyleTile wall_tile,
                                  TyleRandom *random, const TyleGenerateOptions *options);

#ifdef __cplusplus
}
#endif

#endif
