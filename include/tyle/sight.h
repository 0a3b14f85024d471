/** @file
 * What a viewer sees, and what it can hit.
 *
 * Sight is symmetric shadowcasting, computed exactly. A transparent cell is seen when the line
 * between the two centres is clear. An opaque cell is seen when any of its face is lit. Shape and
 * cone then select among the seen cells, by their centres. */
#ifndef TYLE_SIGHT_H
#define TYLE_SIGHT_H

#include "grid.h"
#include "path.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Which cells lie within a radius r. */
typedef int32_t TyleShape;
/** The values of a TyleShape. */
enum {
    TYLE_SQUARE, /**< `max(|dx|, |dy|) <= r` */
    TYLE_CIRCLE, /**< `dx*dx + dy*dy <= r*r + r` */
    TYLE_DIAMOND /**< `|dx| + |dy| <= r` */
};

/** A lamp: shape and cone alone decide. */
#define TYLE_SIGHT_THROUGH_WALLS 1u
/** Add to `out`, which never loses a cell, whatever the status: a team's view. */
#define TYLE_SIGHT_ADD 2u

/** How a viewer looks. The default is a square, all round, that walls stop. */
typedef struct TyleSightOptions {
    uint32_t flags;  /**< TYLE_SIGHT_THROUGH_WALLS, TYLE_SIGHT_ADD. */
    TyleShape shape; /**< What the radius measures. */
    int32_t heading; /**< Degrees clockwise from north, wrapping: 45 * a TyleDirection. */
    /** The cone's whole angle, 0 to 360, true to the real angle, edges included; 0 is all round. */
    int32_t arc;
    uint64_t reserved[4]; /**< Zero. */
} TyleSightOptions;

/** Replaces `out` with the cells that a viewer at (x, y) sees within `radius`.
 *
 * Sight between transparent cells is symmetric: if A sees B, then B sees A. The viewer's own cell
 * is always seen and never blocks. Radius 0 is that cell alone, INT_MAX is unlimited, and below 0
 * is TYLE_ERROR_ARGUMENT. A viewer off the map is TYLE_OUTSIDE.
 *
 * Time follows the view, not the map. The working memory stays with `out`, so the call allocates
 * only when that must grow. Many threads may look at one grid, each with its own `out`. */
TYLE_API TyleStatus tyle_see(const TileGrid *grid, int x, int y, int radius,
                             const TyleSightOptions *options, TyleCells *out);

/** Tells whether tyle_see() would see (to_x, to_y), in time that follows the distance.
 *
 * It never allocates, and is false wherever tyle_see() would refuse. */
TYLE_API bool tyle_can_see(const TileGrid *grid, int x, int y, int to_x, int to_y, int radius,
                           const TyleSightOptions *options);

/** Replaces `out` with a line of fire from (x, y) to (to_x, to_y).
 *
 * It is TYLE_OK when no cell strictly between is void or has one of `barriers` (0 means
 * TYLE_OPAQUE), trying the line with ties rounded to the smaller x or y, then to the larger. Else
 * it is TYLE_BLOCKED, and `out` is the first line up to and with its first barrier. Either end off
 * the map is TYLE_OUTSIDE. A transparent cell can be hit exactly when it can be seen. */
TYLE_API TyleStatus tyle_trace_line(const TileGrid *grid, int x, int y, int to_x, int to_y,
                                    uint32_t barriers, TylePath *out);

#ifdef __cplusplus
}
#endif

#endif
