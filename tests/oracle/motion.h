/* Motion, straight from its definition: one unit at a time. */
#ifndef TYLE_TESTS_ORACLE_MOTION_H
#define TYLE_TESTS_ORACLE_MOTION_H

#include <tyle/tyle.h>

/* Whether a cell, which may be off the map, refuses a step into it. */
bool oracle_refuses(const TileGrid *grid, int x, int y, TyleDirection direction,
                    const TyleMotionOptions *options);

/* What tyle_slide should give for valid arguments, none of them NULL. */
TyleStatus oracle_slide(const TileGrid *grid, TyleRect *box, int dx, int dy,
                        const TyleMotionOptions *options, TyleHit *hit);

/* Makes a move with tyle_slide, and casts it as a ray from the box's corner. Returns how either
 * differs from the oracle, or NULL. */
const char *motion_fault(const TileGrid *grid, TyleRect box, int dx, int dy,
                         const TyleMotionOptions *options);

/* The same for a random box, move, mover and cell size, on a grid of the sample tiles. The box
 * starts in the cell `at`, which may be off the map. */
const char *random_motion_fault(TyleRandom *random, const TileGrid *grid, TylePoint at);

#endif
