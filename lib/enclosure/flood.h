/* The flood, for the calls that build on it. */
#ifndef TYLE_LIB_ENCLOSURE_FLOOD_H
#define TYLE_LIB_ENCLOSURE_FLOOD_H

#include "rules.h"

/* Replaces `out`, which is not `starts`, with all that floods from `starts` reach. Starts that a
 * flood cannot enter are ignored. False if there is no memory. */
bool tyle_flood_from_all(const TileGrid *grid, const TyleCells *starts,
                         const TyleFloodOptions *rules, TyleCells *out);

#endif
