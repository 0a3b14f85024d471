/* Sight beyond NEAR_REACH: shadowcasting by spans of slopes. */
#ifndef TYLE_LIB_SIGHT_FAR_H
#define TYLE_LIB_SIGHT_FAR_H

#include "near.h"
#include "view_shape.h"

/* The words of working memory that a cast of this reach needs, for a view of `view_words`. */
size_t tyle_far_scratch(int reach, size_t view_words);

/* Fills `view` with the cells that the light from `near` shows, up to `reach` steps away each way,
 * in the quadrants that the shape faces. The view's frame holds every cell of the map that this
 * light touches, and one more column and row.
 *
 * Returns the rectangle round the viewer and the cells that the light still going on could touch
 * within `next_reach`. That is empty if none goes on. */
TyleRect tyle_far_cast(Occluders *occluders, const ViewShape *shape, const NearView *near,
                       int reach, int next_reach, TyleCells *view, uint64_t *scratch);

#endif
