/** @file
 * Distances: the cost from every position to its nearest goal. One pass steers a whole horde. */
#ifndef TYLE_DISTANCES_H
#define TYLE_DISTANCES_H

#include "pathfinder.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A snapshot of costs and first steps. Later changes to the map leave it as it is, and it may
 * outlive its pathfinder and grid. It keeps its memory until it is destroyed, so reuse one from
 * turn to turn. Many threads may read it at once. */
typedef struct TyleDistances TyleDistances;

/** Measure from the goals outwards: each position gets the cost of a path from a goal to it. This
 * is a unit's movement range, and tyle_distances_step() then leads back along that path.
 *
 * A goal where the mover does not fit without digging is ignored. A position that only a forbidden
 * step enters is not reached. */
#define TYLE_DISTANCES_OUTWARD 1u

/** Routes end beside a goal, as with TYLE_PATH_ADJACENT, so a goal need not be open: a base to
 * attack, or someone ashore for a fish. Only goals off the map are ignored.
 *
 * The positions beside a goal take its cost, and have no step unless a route beats that. Together
 * with TYLE_DISTANCES_OUTWARD it is TYLE_ERROR_ARGUMENT. */
#define TYLE_DISTANCES_ADJACENT 2u

/** Which way the routes run, what they keep out of, and how much each goal attracts.
 *
 * `avoid` works as in TylePathOptions. Cells under a body placed at any goal that is not ignored
 * are exempt. An avoided cell still has a distance to the goals, so a creature that stands in
 * `avoid` can read its own way out. */
typedef struct TyleDistanceOptions {
    uint32_t avoid_cost;    /**< Added to a step that enters `avoid`; 0 forbids such steps. */
    const TyleCells *avoid; /**< The cells to keep out of; NULL is none. */
    uint32_t flags;         /**< 0, TYLE_DISTANCES_OUTWARD or TYLE_DISTANCES_ADJACENT. */
    /** The number of members of `goals`, or 0 if `goal_costs` is NULL. Any other is
     * TYLE_ERROR_ARGUMENT. */
    uint32_t goal_cost_count;
    /** One cost for each member of `goals`, in the order of tyle_cells_next(); NULL is 0 for all.
     *
     * It is added to every route that ends at that goal (or starts there, outwards), so a lower one
     * attracts from further off. The sum may be negative, and is what `max_cost` limits. A goal has
     * a step only if some route beats its own cost. Whole numbers count exactly, and others to
     * within 0.001. NaN, or a cost beyond 2^32 either way, is TYLE_ERROR_ARGUMENT, even for a goal
     * that is ignored. The manual's page on routes uses these to make creatures flee. */
    const double *goal_costs;
    TYLE_PAD_POINTER(goal_costs)
    uint64_t reserved[2]; /**< Zero. */
} TyleDistanceOptions;

/** Makes a snapshot in which nothing is reached, or returns NULL when there is no memory. */
TYLE_API TyleDistances *tyle_distances_create(const TyleAllocator *allocator);

/** Frees a snapshot. */
TYLE_API void tyle_distances_destroy(TyleDistances *distances);

/** Replaces `out` with the cost, for the pathfinder's mover, from each position to the goal that
 * is cheapest to reach from it.
 *
 * A goal is a position of the body's top left cell. Goals where the mover cannot be, such as a
 * solid base, are ignored; with none left it is TYLE_OK and nothing is reached.
 *
 * Positions that cost more than `max_cost` are not reached, and time and memory follow `max_cost`,
 * not the map. It is from 0 to INFINITY; anything else is TYLE_ERROR_ARGUMENT. After an error
 * nothing is reached. Allocates only when `out` or the pathfinder's working memory must grow. */
TYLE_API TyleStatus tyle_find_distances(TylePathfinder *pathfinder, const TyleCells *goals,
                                        double max_cost, const TyleDistanceOptions *options,
                                        TyleDistances *out);

/** The cost from a position to its nearest goal; INFINITY where not reached. */
TYLE_API double tyle_distances_at(const TyleDistances *distances, int x, int y);

/** The first step of a cheapest route; TYLE_NO_DIRECTION where the route ends, or where not
 * reached. On open, even ground it leads straight along a goal's row or column, even for a king. */
TYLE_API TyleDirection tyle_distances_step(const TyleDistances *distances, int x, int y);

/** Replaces `out` with the positions that are reached. */
TYLE_API TyleStatus tyle_distances_reached(const TyleDistances *distances, TyleCells *out);

#ifdef __cplusplus
}
#endif

#endif
