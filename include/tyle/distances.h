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

/** What the routes keep out of, as in TylePathOptions.
 *
 * Cells under a body placed at any goal are exempt. An avoided cell still has a distance, so a
 * creature that stands in `avoid` can read its own way out. */
typedef struct TyleDistanceOptions {
    uint32_t avoid_cost;    /**< Added to a step that enters `avoid`; 0 forbids such steps. */
    const TyleCells *avoid; /**< The cells to keep out of; NULL is none. */
    uint64_t reserved[4];   /**< Zero. */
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

/** The first step of a cheapest route; TYLE_NO_DIRECTION on a goal or where not reached. */
TYLE_API TyleDirection tyle_distances_step(const TyleDistances *distances, int x, int y);

#ifdef __cplusplus
}
#endif

#endif
