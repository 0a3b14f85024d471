/* The shape of a view: the cells that its radius and cone would take in if there were no walls. */
#ifndef TYLE_LIB_SIGHT_VIEW_SHAPE_H
#define TYLE_LIB_SIGHT_VIEW_SHAPE_H

#include "../base/cells.h"
#include "../base/error.h"
#include "../map/tileset.h"

#include <tyle/sight.h>

enum {
    DEGREES_IN_A_TURN = 360,
    UNLIMITED_RADIUS = 2 * TYLE_MAX_SIDE /* takes in the largest map, in any shape */
};

typedef struct ViewShape {
    int x, y;
    int radius;       /* at most UNLIMITED_RADIUS */
    TyleShape metric; /* how the radius is measured */
    int heading;      /* 0 to 359 */
    int arc;          /* 1 to 360 */
    uint32_t flags;
} ViewShape;

static inline const TyleSightOptions *sight_options_or_defaults(const TyleSightOptions *options)
{
    static const TyleSightOptions defaults;
    return options ? options : &defaults;
}

/* Checks a caller's radius and all of its options. False if they break the rules. */
static inline bool view_shape_resolve(int x, int y, int radius, const TyleSightOptions *options,
                                      ViewShape *out)
{
    *out = (ViewShape){.x = x,
                       .y = y,
                       .radius = min_int(radius, UNLIMITED_RADIUS),
                       .metric = options->shape,
                       .arc = DEGREES_IN_A_TURN,
                       .flags = options->flags};
    if (options->arc != 0) {
        out->heading =
            (options->heading % DEGREES_IN_A_TURN + DEGREES_IN_A_TURN) % DEGREES_IN_A_TURN;
        out->arc = options->arc;
    }
    return radius >= 0 && out->metric >= TYLE_SQUARE && out->metric <= TYLE_DIAMOND &&
           out->arc > 0 && out->arc <= DEGREES_IN_A_TURN &&
           (out->flags & ~(TYLE_SIGHT_THROUGH_WALLS | TYLE_SIGHT_ADD)) == 0 &&
           are_tile_flags(options->barriers) && options->reserved_32 == 0 &&
           RESERVED_IS_ZERO(options->reserved);
}

/* Both offsets are 0 or more. */
static inline bool within_radius(TyleShape metric, int64_t radius, int64_t dx, int64_t dy)
{
    if (metric == TYLE_CIRCLE) {
        return dx * dx + dy * dy <= radius * radius + radius;
    }
    return metric == TYLE_DIAMOND ? dx + dy <= radius : dx <= radius && dy <= radius;
}

/* Whether the cone reaches into the quarter turn that is centred on `direction`. */
static inline bool view_shape_faces(const ViewShape *shape, TyleDirection direction)
{
    const int turn = abs_int(shape->heading - 45 * direction);
    return 2 * min_int(turn, DEGREES_IN_A_TURN - turn) <= shape->arc + 90;
}

/* Whether it takes in the cell at an offset from the viewer, when both are on one map. */
bool tyle_view_shape_has(const ViewShape *shape, int dx, int dy);

/* Removes from `view` the cells that it does not take in. The view lies within `rect`, which holds
 * the viewer and is within the radius of it each way. */
void tyle_view_shape_trim(const ViewShape *shape, TyleCells *view, TyleRect rect);

#endif
