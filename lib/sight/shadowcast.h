/* Symmetric shadowcasting over the grid's planes. */
#ifndef TYLE_LIB_SIGHT_SHADOWCAST_H
#define TYLE_LIB_SIGHT_SHADOWCAST_H

#include "../map/grid.h"
#include "outlook.h"

/* The words of working memory that a cast of this reach needs, for a view of `view_words`. */
size_t tyle_shadowcast_scratch(int reach, size_t view_words);

/* Fills `view` with the cells that walls leave in sight, up to `reach` steps away each way, in the
 * quadrants that the outlook faces. Returns whether any light goes on beyond that reach.
 *
 * The view starts empty, and its frame holds those of the map's cells that are within reach, from
 * its top left, and one more column and row. */
bool tyle_shadowcast(const TileGrid *grid, const Outlook *outlook, int reach, TyleCells *view,
                     uint64_t *scratch);

#endif
