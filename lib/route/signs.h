/* A sign at each position says which ways lead on from it, so that a sweep reads one sign a step
 * and scans only the runs that can lead somewhere.
 *
 * A sign is worked out from the lanes when a search first needs it, and forgotten when a position
 * that it depends on opens or closes. Those lie in a cross, three wide and a word long each way. */
#ifndef TYLE_LIB_ROUTE_SIGNS_H
#define TYLE_LIB_ROUTE_SIGNS_H

#include "lanes.h"
#include "ways.h"

/* All zero until it is worked out. */
typedef struct Sign {
    uint8_t open;   /* the directions in which the neighbour is open */
    uint8_t onward; /* sweeping ways whose step is legal; other ways whose run may miss a wall */
} Sign;

typedef struct Signs {
    TyleMoves moves;
    TyleRect map;
    Sign *posts; /* row-major */
    Lanes lanes;
} Signs;

/* Starts with every position closed, for TYLE_4_WAY or TYLE_8_WAY. False if there is no memory.
 * Either way they may then be released, as may signs that are all zero. */
bool tyle_signs_init(Signs *signs, const TyleAllocator *allocator, TyleRect map, TyleMoves moves);
void tyle_signs_release(Signs *signs, const TyleAllocator *allocator);

/* Catches up with a rectangle, up to a word wide, of a plane of open positions. */
void tyle_signs_update(Signs *signs, const Plane *open, TyleRect rect);

void tyle_signs_work_out(const Signs *signs, int x, int y);

/* The sign at an open position. */
static inline Sign sign_at(const Signs *signs, int x, int y)
{
    const Sign *post = &signs->posts[y * signs->map.width + x];
    if (post->open == 0) {
        tyle_signs_work_out(signs, x, y);
    }
    return *post;
}

#endif
