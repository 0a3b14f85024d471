/* Questions about one target: can it be seen, and can it be hit?
 *
 * Both look along the longer axis, where `depth` counts steps and `column` lies across them. */
#include "../base/path.h"
#include "../map/grid.h"
#include "view_shape.h"

/* The way from one cell to another. */
typedef struct SightLine {
    TylePoint from;
    TylePoint ahead;   /* one step deeper */
    TylePoint across;  /* one column on, towards the larger x or y */
    int depth, column; /* of the target */
} SightLine;

static SightLine sight_line_along(bool along_x, TylePoint from, int dx, int dy)
{
    return along_x ? (SightLine){from, {sign_of(dx), 0}, {0, 1}, abs_int(dx), dy}
                   : (SightLine){from, {0, sign_of(dy)}, {1, 0}, abs_int(dy), dx};
}

static SightLine sight_line_of(TylePoint from, int dx, int dy)
{
    return sight_line_along(abs_int(dx) > abs_int(dy), from, dx, dy);
}

static TylePoint sight_line_cell(const SightLine *line, int depth, int column)
{
    return (TylePoint){line->from.x + line->ahead.x * depth + line->across.x * column,
                       line->from.y + line->ahead.y * depth + line->across.y * column};
}

typedef enum { TIES_DOWN, TIES_UP } LineTies;

/* Follows a line, and returns the depth of its first barrier or else of the target. If `points` is
 * not NULL, it gets each cell up to and with that one. */
static inline int follow_line(const TileGrid *grid, uint32_t barriers, const SightLine *line,
                              LineTies ties, TylePoint *points)
{
    const Plane *open = tyle_grid_plane(grid, barriers);
    const int whole = 2 * line->depth;
    int fraction = line->depth - (ties == TIES_DOWN); /* how far across its cell the line is */
    int column = 0;
    for (int depth = 1; depth <= line->depth; depth++) {
        fraction += 2 * line->column;
        const int carry = (fraction >= whole) - (fraction < 0);
        fraction -= carry * whole;
        column += carry;
        const TylePoint at = sight_line_cell(line, depth, column);
        if (points) {
            points[depth - 1] = at;
        }
        if (open ? !plane_has(open, at.x, at.y)
                 : kind_is_barrier(grid_kind(grid, at.x, at.y), barriers)) {
            return depth;
        }
    }
    return line->depth;
}

static bool line_is_clear(const TileGrid *grid, uint32_t barriers, const SightLine *line,
                          LineTies ties)
{
    return follow_line(grid, barriers, line, ties, NULL) == line->depth;
}

/* The slope column / depth, both counted in half cells so that a cell's sides are whole. */
typedef struct ExactSlope {
    int64_t column, depth;
} ExactSlope;

static bool slope_is_below(ExactSlope a, ExactSlope b)
{
    return a.column * b.depth < b.column * a.depth;
}

/* The side of a cell that is towards the smaller columns. */
static ExactSlope slope_of_side(int depth, int column)
{
    return (ExactSlope){2 * (int64_t)column - 1, 2 * (int64_t)depth};
}

static bool is_opaque(const TileGrid *grid, TylePoint at)
{
    return !plane_has(&grid->transparent, at.x, at.y);
}

/* Whether light reaches any of an opaque target's face. Its slopes are narrower than any nearer
 * cell's, so at each depth they cross one cell or two, and a shadow can only trim an end. */
static bool face_is_lit(const TileGrid *grid, const SightLine *line)
{
    const int target = line->column;
    ExactSlope low =
        target == -line->depth ? (ExactSlope){-1, 1} : slope_of_side(line->depth, target);
    ExactSlope high =
        target == line->depth ? (ExactSlope){1, 1} : slope_of_side(line->depth, target + 1);
    int column = 0; /* of the cell that the slopes just above `low` cross */
    for (int depth = 1; depth < line->depth; depth++) {
        column--;
        while (!slope_is_below(low, slope_of_side(depth, column + 1))) {
            column++;
        }
        const ExactSlope between = slope_of_side(depth, column + 1);
        const bool crosses_two = slope_is_below(between, high);
        const bool first_shades = is_opaque(grid, sight_line_cell(line, depth, column));
        const bool last_shades =
            is_opaque(grid, sight_line_cell(line, depth, column + crosses_two));
        if (first_shades && last_shades) {
            return false;
        }
        if (first_shades) {
            low = between;
        } else if (last_shades) {
            high = between;
        }
    }
    return true;
}

bool tyle_can_see(const TileGrid *grid, int x, int y, int to_x, int to_y, int radius,
                  const TyleSightOptions *options)
{
    ViewShape shape;
    if (!grid || !view_shape_resolve(x, y, radius, options, &shape) || !grid_has(grid, x, y) ||
        !grid_has(grid, to_x, to_y) || !tyle_view_shape_has(&shape, to_x - x, to_y - y)) {
        return false;
    }
    if (shape.flags & TYLE_SIGHT_THROUGH_WALLS) {
        return true;
    }
    const TylePoint from = {x, y};
    const SightLine line = sight_line_of(from, to_x - x, to_y - y);
    if (!is_opaque(grid, (TylePoint){to_x, to_y})) {
        return line_is_clear(grid, TYLE_OPAQUE, &line, TIES_DOWN) ||
               line_is_clear(grid, TYLE_OPAQUE, &line, TIES_UP);
    }
    /* A cell on a diagonal lies in two quadrants, and shows a face to each. */
    const SightLine along_x = sight_line_along(true, from, to_x - x, to_y - y);
    return face_is_lit(grid, &line) ||
           (along_x.depth == abs_int(along_x.column) && face_is_lit(grid, &along_x));
}

TyleStatus tyle_trace_line(const TileGrid *grid, int x, int y, int to_x, int to_y,
                           uint32_t barriers, TylePath *out)
{
    if (!grid || !out || !are_tile_flags(barriers)) {
        return path_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    if (!grid_has(grid, x, y) || !grid_has(grid, to_x, to_y)) {
        return path_refuse(out, TYLE_OUTSIDE);
    }
    const SightLine line = sight_line_of((TylePoint){x, y}, to_x - x, to_y - y);
    if (!ARRAY_RESERVE(&out->allocator, &out->points, (size_t)line.depth)) {
        return path_refuse(out, TYLE_ERROR_MEMORY);
    }
    barriers = barriers != 0 ? barriers : TYLE_OPAQUE;
    int length = follow_line(grid, barriers, &line, TIES_DOWN, out->points.items);
    if (length < line.depth && line_is_clear(grid, barriers, &line, TIES_UP)) {
        length = follow_line(grid, barriers, &line, TIES_UP, out->points.items);
    }
    out->points.count = (size_t)length;
    out->cost = length;
    return length == line.depth ? TYLE_OK : TYLE_BLOCKED;
}
