/** @file
 * Coloured light that walls stop: torches, lamps and spotlights. */
#ifndef TYLE_LIGHT_H
#define TYLE_LIGHT_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The player holds this light, so it lights every wall that it reaches, whatever the `view`. */
#define TYLE_LIGHT_CARRIED 1u

/** A torch, a lamp or a spotlight. It reaches the cells that tyle_see() would see from its place,
 * with TYLE_CIRCLE and its radius and cone.
 *
 * It is brightest at its own cell and fades towards its radius. With `R = radius^2 + radius + 1`, a
 * cell at a squared distance d has the weight `w = ceil(256 * (R - d) / R)`, and gains
 * `ceil(c * w / 256)` in a channel where the light has c. */
typedef struct TyleLight {
    int32_t x;            /**< Its column. A light that is off the map gives none. */
    int32_t y;            /**< Its row. */
    int32_t radius;       /**< From 0 to TYLE_MAX_SIDE. */
    uint32_t color;       /**< 0xRRGGBB at its own cell, so 0 is unlit. The top byte is ignored. */
    int32_t heading;      /**< Where a spotlight points, as in TyleSightOptions. */
    int32_t arc;          /**< How wide it is, as in TyleSightOptions; 0 is all round. */
    uint32_t flags;       /**< 0 or TYLE_LIGHT_CARRIED. */
    uint32_t reserved[5]; /**< Zero. */
} TyleLight;

/** How a scene is lit. By default it starts black, and opaque tiles stop light. */
typedef struct TyleLightOptions {
    uint32_t ambient;   /**< The colour, 0xRRGGBB, that every cell starts with. */
    uint32_t threshold; /**< A cell is lit if any channel has this much, up to 255; 0 means 1. */
    uint32_t barriers;  /**< A tile with any of these flags stops light; 0 means TYLE_OPAQUE. */
    /** Cells that stop light whatever their tile. It may be NULL, and it may be `lit`. */
    const TyleCells *blockers;
    /** What the player sees, so that a wall that is lit only from behind stays dark. It may be
     * NULL, and it may be `lit`.
     *
     * A light that is not carried then gives to an opaque cell only if it also reaches a
     * transparent cell of `view` beside it. That is one of its four neighbours, or a diagonal one
     * when both cells between are opaque, as in a room's corner. Opaque here is whatever stops this
     * call's light. A light always gives to its own cell. */
    const TyleCells *view;
    uint64_t reserved[4]; /**< Zero. */
} TyleLightOptions;

/** Lights the cells of `rect` with `count` lights, which may stand anywhere.
 *
 * `pixels` gets four bytes a cell, ready for a texture: red, green, blue and 255. A channel is the
 * ambient light plus what each light adds, up to 255. `lit` is replaced with the cells of `rect`
 * that reach the threshold: intersect a view with it to see only what is lit. A cell off the map
 * gets four zeros and is never lit.
 *
 * A NULL `rect` is the whole map. `pixels` may be NULL, and so may `lights` when `count` is 0, but
 * `lit` may not. A bad light is TYLE_ERROR_ARGUMENT, wherever it stands. Of the errors, only
 * TYLE_ERROR_MEMORY may have written to `pixels`.
 *
 * Time follows `rect` and the views of the lights that can reach it. The working memory stays with
 * `lit`, so the call allocates only when that must grow. Many threads may light one grid, each with
 * its own `pixels` and `lit`. */
TYLE_API TyleStatus tyle_cast_lights(const TileGrid *grid, const TyleRect *rect,
                                     const TyleLight *lights, size_t count,
                                     const TyleLightOptions *options, uint8_t *pixels,
                                     TyleCells *lit);

#ifdef __cplusplus
}
#endif

#endif
