/* Wall plans by trying every set of walls, for tiny maps. */
#ifndef TYLE_TESTS_ORACLE_PLAN_H
#define TYLE_TESTS_ORACLE_PLAN_H

#include <tyle/tyle.h>

/* Answers as tyle_plan_walls() does, in time that doubles with each cell of the map, which has at
 * most 32. `out` is not `keep`. */
TyleStatus exhaustive_plan(const TileGrid *grid, const TyleCells *keep,
                           const TyleFloodOptions *options, TyleCells *out);

#endif
