/* Sight up to NEAR_REACH steps away, with no branch for any one cell. */
#ifndef TYLE_LIB_SIGHT_NEAR_H
#define TYLE_LIB_SIGHT_NEAR_H

#include "../base/vector.h"
#include "occluders.h"
#include "ray_tables.h"

enum { NEAR_REACH = LONG_RAY_DEPTH };

/* One word for each quarter of the map round the viewer. */
enum { QUARTER_NW, QUARTER_NE, QUARTER_SW, QUARTER_SE, QUARTERS };
typedef union Quarters {
    uint32_t of[QUARTERS];
    Vector vectors[QUARTERS * sizeof(uint32_t) / sizeof(Vector)];
} Quarters;

/* The rays of a ray table that are lit, in all eight octants. A steep one lies beside the y axis.
 */
typedef struct LitRays {
    Quarters steep, shallow;
} LitRays;

typedef struct NearView {
    Quarters seen[NEAR_REACH + 1];  /* by the row's distance from the viewer */
    LitRays light[LONG_RAY_TABLES]; /* what goes on, when the reach is NEAR_REACH */
    uint64_t on_map;                /* the bits of a near_row that are columns of the map */
} NearView;

/* Looks from a cell of the map, up to `reach` steps each way. */
void tyle_near_cast(NearView *near, Occluders *occluders, int x, int y, int reach);

/* What is seen of a row of the map within reach. The viewer's column is bit NEAR_REACH. */
static inline uint64_t near_row(const NearView *near, int dy)
{
    const uint32_t *halves =
        dy < 0 ? &near->seen[-dy].of[QUARTER_NW] : &near->seen[dy].of[QUARTER_SW];
    return (halves[0] | (uint64_t)halves[1] << NEAR_REACH) & near->on_map;
}

/* Writes the spans that go on beyond NEAR_REACH in one of the four quadrants, and returns their
 * end. Slopes grow towards the larger x or y. */
SlopeSpan *tyle_near_spans(const NearView *near, TyleDirection quadrant, SlopeSpan *spans);

#endif
