/* Casting one whole view, for tyle_see() and for each light. */
#ifndef TYLE_LIB_SIGHT_SEE_H
#define TYLE_LIB_SIGHT_SEE_H

#include "occluders.h"
#include "view_shape.h"

typedef struct ViewCast {
    Occluders occluders;
    ViewShape shape; /* of a viewer on the map */
    /* The set whose memory the cast uses. The view goes in its words, unless it must keep its
     * members: then it goes in its scratch. Either way, the first words of the scratch are kept,
     * though they may move. */
    TyleCells *host;
    bool keeps_members;
    size_t kept_scratch;

    TyleCells view; /* the result: only a frame, and words that it borrows from `host` */
    TyleRect rect;  /* a part of the map that holds the view */
} ViewCast;

/* Casts the part of the view that is within `reach` steps each way, which is at most its radius.
 * False if there is no memory. */
bool tyle_view_cast(ViewCast *cast, int reach);

#endif
