#include "oracle/sight.h"

#include <math.h>
#include <stdlib.h>

typedef struct Fraction {
    int64_t above, below;
} Fraction;

typedef struct Interval {
    Fraction low, high;
} Interval;

/* The closed intervals of slopes that are lit in a quadrant. */
typedef struct Light {
    Interval *intervals;
    size_t count;
} Light;

static bool less(Fraction a, Fraction b)
{
    return a.above * b.below < b.above * a.below;
}

static bool overlap(Interval a, Interval b)
{
    return less(a.low, b.high) && less(b.low, a.high);
}

static Interval slopes_of(int64_t depth, int64_t column)
{
    return (Interval){{2 * column - 1, 2 * depth}, {2 * column + 1, 2 * depth}};
}

static bool is_lit(const Light *light, int depth, int column, bool opaque)
{
    const Fraction centre = {column, depth};
    for (size_t i = 0; i < light->count; i++) {
        const Interval lit = light->intervals[i];
        if (opaque ? overlap(lit, slopes_of(depth, column))
                   : !less(centre, lit.low) && !less(lit.high, centre)) {
            return true;
        }
    }
    return false;
}

static void shade(Light *light, Interval shadow)
{
    for (size_t i = light->count; i-- > 0;) {
        const Interval lit = light->intervals[i];
        if (!overlap(lit, shadow)) {
            continue;
        }
        light->intervals[i] = light->intervals[--light->count];
        if (less(lit.low, shadow.low)) {
            light->intervals[light->count++] = (Interval){lit.low, shadow.low};
        }
        if (less(shadow.high, lit.high)) {
            light->intervals[light->count++] = (Interval){shadow.high, lit.high};
        }
    }
}

static bool is_on_map(const TileGrid *grid, TylePoint at)
{
    return at.x >= 0 && at.y >= 0 && at.x < tyle_grid_width(grid) && at.y < tyle_grid_height(grid);
}

static void see_quadrant(const TileGrid *grid, TylePoint viewer, TyleDirection direction, int reach,
                         TyleCells *out)
{
    const int dx = tyle_direction_dx(direction);
    const int dy = tyle_direction_dy(direction);
    Light light = {calloc(2 * (size_t)reach + 4, sizeof(Interval)), 1};
    if (!light.intervals) {
        abort();
    }
    light.intervals[0] = (Interval){{-1, 1}, {1, 1}};
    const int widest = dx != 0 ? tyle_grid_height(grid) : tyle_grid_width(grid);
    for (int depth = 1; depth <= reach && light.count > 0; depth++) {
        const int side = depth < widest + 1 ? depth : widest + 1; /* beyond that, all is dark */
        for (int shading = 0; shading <= 1; shading++) {
            for (int column = -side; column <= side; column++) {
                const TylePoint at = {viewer.x + dx * depth + dy * column,
                                      viewer.y + dy * depth + dx * column};
                const bool opaque = (tyle_grid_flags(grid, at.x, at.y) & TYLE_OPAQUE) != 0;
                if (shading && opaque) {
                    shade(&light, slopes_of(depth, column));
                } else if (!shading && is_on_map(grid, at) &&
                           is_lit(&light, depth, column, opaque)) {
                    tyle_cells_add(out, at.x, at.y);
                }
            }
        }
    }
    free(light.intervals);
}

static bool in_cone(int dx, int dy, const TyleSightOptions *options)
{
    if (options->arc == 0 || (dx == 0 && dy == 0)) {
        return true;
    }
    double angle = atan2(dx, -dy) * 180 / acos(-1);
    if (dx == 0 || dy == 0 || abs(dx) == abs(dy)) {
        angle = round(angle); /* the only cells that can lie exactly on an edge */
    }
    return fabs(remainder(angle - options->heading % 360, 360)) <= options->arc / 2.0;
}

bool oracle_in_view_shape(int dx, int dy, int radius, const TyleSightOptions *options)
{
    const int64_t r = radius;
    const int64_t x = abs(dx);
    const int64_t y = abs(dy);
    const bool in_shape = options->shape == TYLE_CIRCLE    ? x * x + y * y <= r * r + r
                          : options->shape == TYLE_DIAMOND ? x + y <= r
                                                           : x <= r && y <= r;
    return in_shape && in_cone(dx, dy, options);
}

void oracle_see(const TileGrid *grid, int x, int y, int radius, const TyleSightOptions *options,
                TyleCells *out)
{
    static const TyleSightOptions defaults;
    options = options ? options : &defaults;
    const TyleRect map = {0, 0, tyle_grid_width(grid), tyle_grid_height(grid)};
    const int reach = radius < map.width + map.height ? radius : map.width + map.height;
    tyle_cells_clear(out);
    tyle_cells_add(out, x, y);
    if (options->flags & TYLE_SIGHT_THROUGH_WALLS) {
        tyle_cells_add_rect(out, &map);
    }
    for (TyleDirection direction = TYLE_NORTH; direction <= TYLE_WEST; direction += 2) {
        see_quadrant(grid, (TylePoint){x, y}, direction, reach, out);
    }
    for (TylePoint at = {-1, -1}; tyle_cells_next(out, &at);) {
        if (!oracle_in_view_shape(at.x - x, at.y - y, radius, options)) {
            tyle_cells_remove(out, at.x, at.y);
        }
    }
}

static int round_with_ties(double value, bool ties_up)
{
    return (int)(ties_up ? floor(value + 0.5) : ceil(value - 0.5));
}

static bool trace(const TileGrid *grid, TylePoint from, TylePoint to, uint32_t barriers,
                  bool ties_up, TylePoint *points, size_t *length)
{
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    const int steps = abs(dx) > abs(dy) ? abs(dx) : abs(dy);
    *length = 0;
    for (int step = 1; step <= steps; step++) {
        const TylePoint at = {from.x + round_with_ties((double)dx * step / steps, ties_up),
                              from.y + round_with_ties((double)dy * step / steps, ties_up)};
        points[(*length)++] = at;
        if (step < steps && (tyle_grid_get(grid, at.x, at.y) == TYLE_TILE_VOID ||
                             (tyle_grid_flags(grid, at.x, at.y) & barriers) != 0)) {
            return false;
        }
    }
    return true;
}

TyleStatus oracle_trace_line(const TileGrid *grid, TylePoint from, TylePoint to, uint32_t barriers,
                             TylePoint *points, size_t *length)
{
    barriers = barriers != 0 ? barriers : TYLE_OPAQUE;
    if (trace(grid, from, to, barriers, false, points, length) ||
        trace(grid, from, to, barriers, true, points, length)) {
        return TYLE_OK;
    }
    trace(grid, from, to, barriers, false, points, length);
    return TYLE_BLOCKED;
}
