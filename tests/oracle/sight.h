/* Sight, straight from its definition: one cell at a time, with exact fractions. */
#ifndef TYLE_TESTS_ORACLE_SIGHT_H
#define TYLE_TESTS_ORACLE_SIGHT_H

#include <tyle/tyle.h>

/* Whether a cell lies within the radius, shape and cone, by real angles. */
bool oracle_in_view_shape(int dx, int dy, int radius, const TyleSightOptions *options);

/* Replaces `out` with the view from a cell of the map. TYLE_SIGHT_ADD is ignored. */
void oracle_see(const TileGrid *grid, int x, int y, int radius, const TyleSightOptions *options,
                TyleCells *out);

/* What tyle_trace_line should give for two cells of the map. `points` has room for the longer
 * side. */
TyleStatus oracle_trace_line(const TileGrid *grid, TylePoint from, TylePoint to, uint32_t barriers,
                             TylePoint *points, size_t *length);

#endif
