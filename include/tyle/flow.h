/** @file
 * Flows: distances that are kept current as the map changes, for a horde that reads them in every
 * frame. */
#ifndef TYLE_FLOW_H
#define TYLE_FLOW_H

#include "distances.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A field of distances for one kind of mover on one grid, which repairs itself instead of starting
 * again. One thread at a time may update it; between updates, many may read its distances. */
typedef struct TyleFlow TyleFlow;

/** Makes a flow in which nothing is reached, or returns NULL and fills `error`. It treats `mover`
 * as tyle_pathfinder_create() does, and may be used while the grid lives. */
TYLE_API TyleFlow *tyle_flow_create(const TileGrid *grid, const TyleMover *mover, TyleError *error);

/** Frees a flow, before or after its grid. */
TYLE_API void tyle_flow_destroy(TyleFlow *flow);

/** Makes the flow's distances what tyle_find_distances() would give now, with the same arguments
 * and errors. Of several equally cheap steps, it may choose another.
 *
 * When only the map has changed since the last update, or a few members of `goals` or `avoid`, time
 * follows the edits, the size of those sets and the positions whose distance changes. It is never
 * much more than that of tyle_find_distances(). After an error nothing is reached, and the next
 * update is exact. */
TYLE_API TyleStatus tyle_flow_update(TyleFlow *flow, const TyleCells *goals, double max_cost,
                                     const TyleDistanceOptions *options);

/** The distances as of the last update. The pointer is the same for the life of the flow. */
TYLE_API const TyleDistances *tyle_flow_distances(const TyleFlow *flow);

#ifdef __cplusplus
}
#endif

#endif
