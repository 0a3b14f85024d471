/* Sight beyond NEAR_REACH: shadowcasting by spans of slopes. */
#ifndef TYLE_LIB_SIGHT_FAR_H
#define TYLE_LIB_SIGHT_FAR_H

#include "../map/grid.h"
#include "near.h"
#include "outlook.h"

/* The words of working memory that a cast of this reach needs, for a view of `view_words`. */
size_t tyle_far_scratch(int reach, size_t view_words);

/* Fills `view` with the cells that the light from `near` shows, up to `reach` steps away each way,
 * in the quadrants that the outlook faces. Returns whether any light goes on beyond that reach.
 *
 * The view's frame holds those of the map's cells that are within reach, from its top left, and one
 * more column and row. */
bool tyle_far_cast(const TileGrid *grid, const Outlook *outlook, const NearView *near, int reach,
                   TyleCells *view, uint64_t *scratch);

#endif
