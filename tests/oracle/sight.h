/* Sight, straight from its definition: one cell at a time, with exact fractions. */
#ifndef TYLE_TESTS_ORACLE_SIGHT_H
#define TYLE_TESTS_ORACLE_SIGHT_H

#include <tyle/tyle.h>

/* Whether a cell lies within the radius, shape and cone, by real angles. */
bool oracle_in_view_shape(int dx, int dy, int radius, const TyleSightOptions *options);

/* Whether a cell, which may be off the map, stops sight with these options. */
bool oracle_is_opaque(const TileGrid *grid, int x, int y, uint32_t barriers,
                      const TyleCells *blockers);

/* Replaces `out`, which is not the blockers, with the view from a cell of the map. TYLE_SIGHT_ADD
 * is ignored. */
void oracle_see(const TileGrid *grid, int x, int y, int radius, const TyleSightOptions *options,
                TyleCells *out);

/* What tyle_trace_line should give for two cells of the map. `points` has room for the longer
 * side. */
TyleStatus oracle_trace_line(const TileGrid *grid, TylePoint from, TylePoint to, uint32_t barriers,
                             TylePoint *points, size_t *length);

/* The same for tyle_trace_bolt, from a cell of the map. */
TyleStatus oracle_trace_bolt(const TileGrid *grid, TylePoint from, TylePoint aim, int range,
                             const TyleBoltOptions *options, TylePoint *points, size_t *length);

/* Flags for the sample tileset: some that a grid keeps a plane for, and some that it does not. */
uint32_t random_sight_barriers(TyleRandom *random);

/* Replaces `cells` with about `percent` of a part of the grid, or of all of it and a margin. */
void sprinkle_cells(TyleCells *cells, TyleRandom *random, const TileGrid *grid, int percent);

#endif
