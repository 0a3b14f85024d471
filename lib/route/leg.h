/* A leg is the straight line from one position to another. It touches the positions that are less
 * than 1 away from it in both x and y, which a body overlaps as it slides along:
 *
 *     Axxx...
 *     xxxxxxx
 *     ...xxxB
 */
#ifndef TYLE_LIB_ROUTE_LEG_H
#define TYLE_LIB_ROUTE_LEG_H

#include "../base/geometry.h"
#include "../base/plane.h"

/* Both ends are on the map. */
typedef struct Leg {
    TylePoint from, to;
} Leg;

static inline int leg_row_count(Leg leg)
{
    return abs_int(leg.to.y - leg.from.y) + 1;
}

/* The positions that a leg touches in one of its rows, counted from its start. They lie under the
 * part of the line from the row before to the row after, rounded outwards. */
static inline TyleRect leg_row(Leg leg, int row)
{
    const int across = abs_int(leg.to.x - leg.from.x);
    const int down = abs_int(leg.to.y - leg.from.y);
    const int first = row == 0 ? 0 : across * (row - 1) / down;
    const int last = row == down ? across : (across * (row + 1) + down - 1) / down;
    return (TyleRect){leg.to.x < leg.from.x ? leg.from.x - last : leg.from.x + first,
                      leg.to.y < leg.from.y ? leg.from.y - row : leg.from.y + row, last - first + 1,
                      1};
}

static inline bool leg_row_is_open(const Plane *plane, TyleRect row)
{
    for (int done = 0; done < row.width; done += WORD_BITS) {
        const uint64_t open = row_bits(plane_row(plane, row.y), row.x + done);
        if ((~open & bits_between(0, row.width - done)) != 0) {
            return false;
        }
    }
    return true;
}

#endif
