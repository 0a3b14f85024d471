/** @file
 * Motion: boxes and rays that move by less than a cell.
 *
 * Points and rectangles here are not in cells, but in the game's own *units*, such as pixels or
 * sixteenths of one. A cell is `cell_size` units a side. A box covers the units from x to
 * x + width - 1, and likewise in y.
 *
 * A move of (dx, dy) gives the same result as |dx| + |dy| steps of one unit, in the order in which
 * a straight line takes them: step i along x comes at time (i - 1/2) / |dx|, and likewise along y.
 * On a tie, x goes first. A step is *refused* if it would bring the box over a cell that it does
 * not overlap yet and that stops the mover. So nothing jumps through a thin wall, catches on the
 * seam between two tiles, or slips between two walls that touch at a corner. A box that a wall was
 * built on can leave.
 *
 * Time follows the cells crossed, not the units. Nothing here allocates, and many threads may move
 * things on one grid. Occupied cells stop nothing. */
#ifndef TYLE_MOTION_H
#define TYLE_MOTION_H

#include "grid.h"
#include "mover.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Stop at the first refused step, as a bullet does, instead of sliding. */
#define TYLE_MOTION_STOP 1u

/** What stops a box or a ray, and its units. */
typedef struct TyleMotionOptions {
    uint32_t flags;     /**< 0 or TYLE_MOTION_STOP. */
    uint32_t cell_size; /**< Units to a cell, up to 32,768; 0 means 256. */
    /** A tile with any of these flags is a one-way platform: a ledge to jump up through. It refuses
     * southward steps into it, and no others. A tile that stops the mover still refuses all. */
    uint32_t platforms;
    /** Its `barriers`, `passes` and `needs` say what stops the box. The rest must be valid, and is
     * ignored. NULL is stopped by solid tiles. Void and the edge of the map stop everything. */
    const TyleMover *mover;
    uint64_t reserved[4]; /**< Zero. */
} TyleMotionOptions;

/** What a move ran into. */
typedef struct TyleHit {
    /** The cell that refused the first refused step, perhaps off the map. It is in cells, not
     * units. Of several, it is the one with the least x or y. (0, 0) if no step was refused. */
    TylePoint cell;
    TyleDirection direction; /**< Of that step; TYLE_NO_DIRECTION if none was refused. */
    /** Has the bit `1u << d` if any step in TyleDirection d was refused, even if the box then slid
     * past. To ask whether a box stands on something now, slide a copy south by one unit. */
    uint32_t sides;
    uint32_t reserved[4]; /**< Set to zero. */
} TyleHit;

/** Moves `box` by (dx, dy), leaving out the steps that are refused, so that it slides along walls.
 *
 * Returns TYLE_OK if no step was refused, and else TYLE_BLOCKED. Both move the box and fill `hit`,
 * which may be NULL. A box that is not wholly on the map is TYLE_OUTSIDE, and a side below 1 is
 * TYLE_ERROR_ARGUMENT. Then, as after any error, the box stays, and `hit` says that nothing was
 * refused. */
TYLE_API TyleStatus tyle_slide(const TileGrid *grid, TyleRect *box, int dx, int dy,
                               const TyleMotionOptions *options, TyleHit *hit);

/** Moves `point` by (dx, dy), or until it hits something. It is tyle_slide() for a box of one unit,
 * with TYLE_MOTION_STOP.
 *
 * On TYLE_BLOCKED the point is just outside the face that it hit. The cell that it starts in never
 * stops it. For a ray of light, give a mover whose `barriers` is TYLE_OPAQUE. */
TYLE_API TyleStatus tyle_cast_ray(const TileGrid *grid, TylePoint *point, int dx, int dy,
                                  const TyleMotionOptions *options, TyleHit *hit);

#ifdef __cplusplus
}
#endif

#endif
