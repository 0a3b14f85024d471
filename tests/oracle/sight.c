#include "oracle/sight.h"

#include "oracle/samples.h"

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

bool oracle_is_opaque(const TileGrid *grid, int x, int y, uint32_t barriers,
                      const TyleCells *blockers)
{
    return tyle_grid_get(grid, x, y) == TYLE_TILE_VOID || tyle_cells_has(blockers, x, y) ||
           (tyle_grid_flags(grid, x, y) & (barriers != 0 ? barriers : TYLE_OPAQUE)) != 0;
}

static void see_quadrant(const TileGrid *grid, TylePoint viewer, TyleDirection direction, int reach,
                         const TyleSightOptions *options, TyleCells *out)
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
                const bool opaque =
                    oracle_is_opaque(grid, at.x, at.y, options->barriers, options->blockers);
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
        see_quadrant(grid, (TylePoint){x, y}, direction, reach, options, out);
    }
    for (TylePoint at = {-1, -1}; tyle_cells_next(out, &at);) {
        if (!oracle_in_view_shape(at.x - x, at.y - y, radius, options)) {
            tyle_cells_remove(out, at.x, at.y);
        }
    }
}

/* The whole number nearest to above / below. */
static int round_with_ties(int64_t above, int64_t below, bool ties_up)
{
    const int64_t floored = above / below - (above % below < 0);
    const int64_t twice_left = 2 * (above - floored * below);
    return (int)floored + (twice_left > below || (twice_left == below && ties_up));
}

typedef struct Line {
    TylePoint from, to;
    bool ties_up;
} Line;

static int64_t steps_of(Line line)
{
    const int64_t x = llabs((int64_t)line.to.x - line.from.x);
    const int64_t y = llabs((int64_t)line.to.y - line.from.y);
    return x > y ? x : y;
}

static TylePoint cell_of(Line line, int step)
{
    const int64_t dx = (int64_t)line.to.x - line.from.x;
    const int64_t dy = (int64_t)line.to.y - line.from.y;
    return (TylePoint){line.from.x + round_with_ties(dx * step, steps_of(line), line.ties_up),
                       line.from.y + round_with_ties(dy * step, steps_of(line), line.ties_up)};
}

static bool is_clear(const TileGrid *grid, Line line, uint32_t barriers, const TyleCells *blockers)
{
    const int past_map = tyle_grid_width(grid) + tyle_grid_height(grid);
    for (int step = 1; step < steps_of(line) && step < past_map; step++) {
        const TylePoint at = cell_of(line, step);
        if (is_on_map(grid, at) && oracle_is_opaque(grid, at.x, at.y, barriers, blockers)) {
            return false;
        }
    }
    return true;
}

TyleStatus oracle_trace_line(const TileGrid *grid, TylePoint from, TylePoint to, uint32_t barriers,
                             TylePoint *points, size_t *length)
{
    const Line line = {from, to, false};
    const TyleBoltOptions options = {.barriers = barriers};
    oracle_trace_bolt(grid, from, to, (int)steps_of(line), &options, points, length);
    return (int64_t)*length == steps_of(line) ? TYLE_OK : TYLE_BLOCKED;
}

static Line choose_line(const TileGrid *grid, TylePoint from, TylePoint aim,
                        const TyleBoltOptions *options)
{
    for (int choice = 0; choice < 4; choice++) {
        const Line line = {from, aim, choice % 2 == 1};
        if (is_clear(grid, line, options->barriers, choice < 2 ? options->blockers : NULL)) {
            return line;
        }
    }
    return (Line){from, aim, false};
}

TyleStatus oracle_trace_bolt(const TileGrid *grid, TylePoint from, TylePoint aim, int range,
                             const TyleBoltOptions *options, TylePoint *points, size_t *length)
{
    const Line line = choose_line(grid, from, aim, options);
    *length = 0;
    for (int step = 1; steps_of(line) > 0 && step <= range; step++) {
        const TylePoint at = cell_of(line, step);
        if (!is_on_map(grid, at)) {
            break;
        }
        points[(*length)++] = at;
        if (oracle_is_opaque(grid, at.x, at.y, options->barriers, NULL)) {
            return TYLE_BLOCKED;
        }
        if (tyle_cells_has(options->blockers, at.x, at.y)) {
            return TYLE_OCCUPIED;
        }
    }
    return TYLE_OK;
}

uint32_t random_sight_barriers(TyleRandom *random)
{
    static const uint32_t choices[] = {
        0, 0, TYLE_OPAQUE, TYLE_SOLID, TYLE_SEALS, FLAG_WET, TYLE_SOLID | TYLE_OPAQUE};
    return choices[tyle_random_below(random, sizeof choices / sizeof *choices)];
}

void sprinkle_cells(TyleCells *cells, TyleRandom *random, const TileGrid *grid, int percent)
{
    const bool is_part = random_chance(random, 50);
    const TylePoint a = is_part ? random_cell(random, grid) : (TylePoint){0, 0};
    const TylePoint b = is_part ? random_cell(random, grid)
                                : (TylePoint){tyle_grid_width(grid), tyle_grid_height(grid)};
    tyle_cells_clear(cells);
    for (int y = a.y < b.y ? a.y : b.y; y <= a.y || y <= b.y; y++) {
        for (int x = a.x < b.x ? a.x : b.x; x <= a.x || x <= b.x; x++) {
            if (random_chance(random, percent)) {
                tyle_cells_add(cells, x, y);
            }
        }
    }
}
