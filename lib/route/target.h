/* The rectangle that a search aims at: how far off it is, and where a jump comes level with it. */
#ifndef TYLE_LIB_ROUTE_TARGET_H
#define TYLE_LIB_ROUTE_TARGET_H

#include "cost.h"
#include "packed_point.h"

/* Both ends are in it. */
typedef struct Range {
    int first, last;
} Range;

typedef struct Target {
    Range across, down;
} Target;

static inline Target target_of_rect(TyleRect rect)
{
    return (Target){{rect.x, rect_right(rect) - 1}, {rect.y, rect_bottom(rect) - 1}};
}

static inline bool range_has(Range range, int at)
{
    return (unsigned)(at - range.first) <= (unsigned)(range.last - range.first);
}

static inline int range_distance(Range range, int from)
{
    return max_int(max_int(range.first - from, from - range.last), 0);
}

/* How many steps of `sign` next bring a coordinate within a range; 0 if none do. */
static inline int steps_into_range(Range range, int from, int sign)
{
    const int to_first = sign * (range.first - from);
    const int to_last = sign * (range.last - from);
    const int steps = max_int(min_int(to_first, to_last), 1);
    return min_int(steps, max_int(max_int(to_first, to_last), 0));
}

static inline Cost target_distance(Target target, Metric metric, PackedPoint from)
{
    return metric_distance(metric, range_distance(target.across, unpack_point(from).x),
                           range_distance(target.down, unpack_point(from).y));
}

/* Whether a position shares a row or a column with the target. */
static inline bool target_is_level(Target target, PackedPoint at)
{
    return range_has(target.across, unpack_point(at).x) ||
           range_has(target.down, unpack_point(at).y);
}

/* How many steps bring a sweep level with the target; 0 if none do. */
static inline int steps_to_level(Target target, PackedPoint from, TyleDirection direction)
{
    const TylePoint at = unpack_point(from);
    const TylePoint step = step_towards(direction);
    const int down = steps_into_range(target.down, at.y, step.y);
    return step.x == 0 ? down : min_int(down, steps_into_range(target.across, at.x, step.x));
}

/* How many steps bring a run within the target; 0 if none do. */
static inline int steps_to_target(Target target, PackedPoint from, TyleDirection direction)
{
    const TylePoint at = unpack_point(from);
    const TylePoint step = step_towards(direction);
    if (step.y == 0) {
        return range_has(target.down, at.y) ? steps_into_range(target.across, at.x, step.x) : 0;
    }
    return range_has(target.across, at.x) ? steps_into_range(target.down, at.y, step.y) : 0;
}

#endif
