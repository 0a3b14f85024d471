/** @file
 * What a viewer sees, and what it can hit.
 *
 * Sight is symmetric shadowcasting, computed exactly. A transparent cell, such as floor, is seen
 * when the line from the viewer's centre to its centre is clear. An opaque cell, such as a wall, is
 * seen when any part of it is, so a room shows all its walls. Of those cells, a view keeps the ones
 * whose centres lie within its radius and its cone. */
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

/** Nothing stops sight, so the view is every cell of the map within the radius and the cone. */
#define TYLE_SIGHT_THROUGH_WALLS 1u
/** Adds the view to `out` instead of replacing it, to gather what a team sees. `out` then keeps
 * its cells whatever the status. */
#define TYLE_SIGHT_ADD 2u

/** How a viewer looks. By default it sees all round, within a square, and opaque tiles stop it. */
typedef struct TyleSightOptions {
    uint32_t flags;  /**< Any of TYLE_SIGHT_THROUGH_WALLS and TYLE_SIGHT_ADD. */
    TyleShape shape; /**< How the radius is measured. */
    /** Where the cone points, in degrees clockwise from north. Any value will do, so -90 is west.
     * For an actor it is 45 times the direction that it faces. */
    int32_t heading;
    /** How wide the cone is, from edge to edge, in degrees up to 360; 0 is all round. A cell whose
     * centre lies on an edge is inside. */
    int32_t arc;
    /** A tile with any of these flags stops sight; 0 means TYLE_OPAQUE. TYLE_SOLID gives the reach
     * of a blast, which glass stops and smoke does not. */
    uint32_t barriers;
    uint32_t reserved_32; /**< Zero. */
    /** Cells that stop sight whatever their tile: smoke, or large creatures. It may be NULL, and it
     * may be `out`. The view is exactly that on a map where these cells, the tiles of `barriers`
     * and void are opaque, and no others. So a blocker is itself seen, as a wall is. */
    const TyleCells *blockers;
    TYLE_PAD_POINTER(blockers)
    uint64_t reserved[2]; /**< Zero. */
} TyleSightOptions;

/** Replaces `out` with the cells that a viewer at (x, y) sees within `radius`.
 *
 * Sight between transparent cells is symmetric: if A sees B, then B sees A. The viewer's own cell
 * is always seen and never blocks. Radius 0 is that cell alone, INT_MAX is unlimited, and below 0
 * is TYLE_ERROR_ARGUMENT. A viewer off the map is TYLE_OUTSIDE.
 *
 * Time follows the size of the view, not that of the map. The working memory stays with `out`, so
 * the call allocates only when that must grow. Many threads may look at one grid, each with its own
 * `out`. */
TYLE_API TyleStatus tyle_see(const TileGrid *grid, int x, int y, int radius,
                             const TyleSightOptions *options, TyleCells *out);

/** Tells whether tyle_see() would see (to_x, to_y), in time that follows the distance.
 *
 * It never allocates. It is false for arguments with which tyle_see() would not return TYLE_OK. */
TYLE_API bool tyle_can_see(const TileGrid *grid, int x, int y, int to_x, int to_y, int radius,
                           const TyleSightOptions *options);

/** Replaces `out` with a line of fire from (x, y) to (to_x, to_y).
 *
 * The line is clear, and the call returns TYLE_OK, if no cell strictly between its ends is void or
 * has a flag of `barriers`; 0 means TYLE_OPAQUE. A line may pass exactly between two cells, so two
 * are tried: first the one that always takes the cell with the smaller x or y, then the one that
 * takes the larger. So a transparent cell can be hit exactly when it can be seen.
 *
 * If neither is clear, the call returns TYLE_BLOCKED, and `out` is the first line as far as its
 * first barrier, which is the last point. An end that is off the map is TYLE_OUTSIDE. */
TYLE_API TyleStatus tyle_trace_line(const TileGrid *grid, int x, int y, int to_x, int to_y,
                                    uint32_t barriers, TylePath *out);

/** What stops a bolt. */
typedef struct TyleBoltOptions {
    uint32_t barriers; /**< A tile with any of these flags stops it; 0 means TYLE_OPAQUE. */
    /** Cells that stop it too, such as those of tyle_grid_occupied(). It may be NULL. */
    const TyleCells *blockers;
    uint64_t reserved[4]; /**< Zero. */
} TyleBoltOptions;

/** Replaces `out` with the flight of a bolt from (x, y), through (aim_x, aim_y) and on past it, for
 * at most `range` steps. The aim may be anywhere, on the map or off it.
 *
 * The flight ends on the first cell that is a barrier, void or a blocker, which is then the last
 * point of `out`. A barrier or void there gives TYLE_BLOCKED, and a blocker alone TYLE_OCCUPIED. A
 * bolt that hits nothing gives TYLE_OK, and ends after `range` steps or at the edge of the map. The
 * path costs its length. The start never stops a bolt, and an aim at the start gives no steps.
 *
 * It follows one of the two lines that tyle_trace_line() tries, and keeps that line's slope and
 * rounding past the aim. It takes the first line that has no barrier, void or blocker strictly
 * between the start and the aim; or else the first with no barrier or void there; or else the
 * first. Cells off the map do not count in this choice.
 *
 * A start off the map is TYLE_OUTSIDE, and a range below 0 is TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_trace_bolt(const TileGrid *grid, int x, int y, int aim_x, int aim_y,
                                    int range, const TyleBoltOptions *options, TylePath *out);

#ifdef __cplusplus
}
#endif

#endif
