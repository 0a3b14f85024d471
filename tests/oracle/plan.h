/* Wall plans the slow way. Both answer as tyle_plan_walls() does, but `out` is not `keep`. */
#ifndef TYLE_TESTS_ORACLE_PLAN_H
#define TYLE_TESTS_ORACLE_PLAN_H

#include <tyle/tyle.h>

/* Tries every set of walls, on a map of at most 32 cells. */
TyleStatus exhaustive_plan(const TileGrid *grid, const TyleCells *keep,
                           const TyleFloodOptions *options, TyleCells *out);

/* The textbook minimum cut, one shortest augmenting path at a time, for larger maps. */
TyleStatus plain_plan(const TileGrid *grid, const TyleCells *keep, const TyleFloodOptions *options,
                      TyleCells *out);

#endif
