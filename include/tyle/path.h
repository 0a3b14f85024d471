/** @file
 * Paths: the container that routes, leaks and lines of fire fill. */
#ifndef TYLE_PATH_H
#define TYLE_PATH_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A sequence of neighbouring cells, without the cell that it starts from and with the one that
 * it ends on. It keeps its memory until it is destroyed, so reuse one from turn to turn.
 *
 * After tyle_straighten_path() it holds waypoints instead, which need not be neighbours. */
typedef struct TylePath TylePath;

/** Makes an empty path, or returns NULL when there is no memory. */
TYLE_API TylePath *tyle_path_create(const TyleAllocator *allocator);

/** Frees a path. */
TYLE_API void tyle_path_destroy(TylePath *path);

/** The number of steps, or of waypoints. */
TYLE_API size_t tyle_path_length(const TylePath *path);

/** The cell after each step, or each waypoint. The array is valid until the path is next filled,
 * and may be NULL when there are none. */
TYLE_API const TylePoint *tyle_path_points(const TylePath *path);

/** What a route costs its mover. A leak or a line costs its length. */
TYLE_API double tyle_path_cost(const TylePath *path);

#ifdef __cplusplus
}
#endif

#endif
