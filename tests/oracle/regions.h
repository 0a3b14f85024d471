/* Live regions against fresh floods. Each check returns what is wrong, or NULL if nothing is. */
#ifndef TYLE_TESTS_ORACLE_REGIONS_H
#define TYLE_TESTS_ORACLE_REGIONS_H

#include <tyle/tyle.h>

/* Checks every cell's status, area, enclosure and id, the set of enclosed cells, and then the
 * labeller's own state. */
const char *regions_fault(TyleRegions *regions, const TileGrid *grid,
                          const TyleFloodOptions *options);

/* Checks a preview against a flood on a copy of the grid where the piece is made of `barrier`. */
const char *preview_fault(TyleRegions *regions, const TileGrid *grid,
                          const TyleFloodOptions *options, TyleTile barrier, TylePoint origin,
                          const TylePoint *piece, size_t count, TylePoint at);

#endif
