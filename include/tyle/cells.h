/** @file
 * Sets of cells: a view, a flooded area, a mask, the cells that changed. */
#ifndef TYLE_CELLS_H
#define TYLE_CELLS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A set of cells with both coordinates in [0, TYLE_MAX_SIDE).
 *
 * It takes one bit for each cell of the rectangle round its members, wherever that lies, and a
 * margin to grow into. Calls that read it skip the empty rows between members that are far apart.
 * It keeps its memory until it is destroyed, so reuse one set from turn to turn. */
typedef struct TyleCells TyleCells;

/** Makes an empty set, or returns NULL when there is no memory. */
TYLE_API TyleCells *tyle_cells_create(const TyleAllocator *allocator);

/** Frees a set. */
TYLE_API void tyle_cells_destroy(TyleCells *cells);

/** Removes every member, in constant time. */
TYLE_API void tyle_cells_clear(TyleCells *cells);

/** Adds a cell. One with a coordinate outside [0, TYLE_MAX_SIDE) is TYLE_OUTSIDE. */
TYLE_API TyleStatus tyle_cells_add(TyleCells *cells, int x, int y);

/** Adds a rectangle, clipped to the range of a set. */
TYLE_API TyleStatus tyle_cells_add_rect(TyleCells *cells, const TyleRect *rect);

/** Removes a cell, if it is a member. */
TYLE_API void tyle_cells_remove(TyleCells *cells, int x, int y);

/** Tells whether a cell is a member, in constant time. */
TYLE_API bool tyle_cells_has(const TyleCells *cells, int x, int y);

/** Counts the members, 64 cells at a time. Call it before a loop, not in its condition. */
TYLE_API size_t tyle_cells_count(const TyleCells *cells);

/** Finds the smallest rectangle that holds every member. An empty set gives false and all zeros.
 * `out` may be NULL, to ask only whether there are any members. */
TYLE_API bool tyle_cells_bounds(const TyleCells *cells, TyleRect *out);

/** Makes `to` hold the members of `from`, and no others. An error leaves it as it was. */
TYLE_API TyleStatus tyle_cells_copy(TyleCells *to, const TyleCells *from);

/** Adds every member of `other`. */
TYLE_API TyleStatus tyle_cells_unite(TyleCells *cells, const TyleCells *other);

/** Keeps only the members that `other` has too. A NULL `other` is empty. */
TYLE_API void tyle_cells_intersect(TyleCells *cells, const TyleCells *other);

/** Removes every member of `other`. A NULL `other` is empty. */
TYLE_API void tyle_cells_subtract(TyleCells *cells, const TyleCells *other);

/** Adds each member's eight neighbours, clipped to the range of a set. */
TYLE_API TyleStatus tyle_cells_grow(TyleCells *cells);

/** Advances `*at` to the next member in row-major order, or returns false after the last.
 *
 *     for (TylePoint at = {-1, -1}; tyle_cells_next(cells, &at);) { ... }
 *
 * `*at` need not be a member, so the loop may change the set. */
TYLE_API bool tyle_cells_next(const TyleCells *cells, TylePoint *at);

/** Finds the member with `index` others before it in row-major order, as for a random pick.
 * Returns false, leaving `*out` as it was, when there are too few. */
TYLE_API bool tyle_cells_nth(const TyleCells *cells, size_t index, TylePoint *out);

/** Writes one byte, 0 or 1, for each cell of `rect`: for a fog texture or an array library.
 * A set has no map, so a NULL `rect` is TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_cells_read(const TyleCells *cells, const TyleRect *rect, uint8_t *out);

/** The opposite of tyle_cells_read(): each cell of `rect` becomes a member if its byte is not 0,
 * and stops being one if it is. Cells outside `rect` stay as they are.
 *
 * `rect` is clipped to the range of a set, and NULL is TYLE_ERROR_ARGUMENT. An error leaves the set
 * as it was. */
TYLE_API TyleStatus tyle_cells_write(TyleCells *cells, const TyleRect *rect, const uint8_t *bytes);

#ifdef __cplusplus
}
#endif

#endif
