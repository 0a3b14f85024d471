/* Whether one cell is seen, without casting a whole view. */
#include "line.h"
#include "view_shape.h"

/* The slope column / depth, both counted in half cells so that a cell's sides are whole. */
typedef struct ExactSlope {
    int64_t column, depth;
} ExactSlope;

static bool slope_is_below(ExactSlope a, ExactSlope b)
{
    return a.column * b.depth < b.column * a.depth;
}

/* The side of a cell that is towards the smaller columns. */
static ExactSlope slope_of_side(int64_t depth, int64_t column)
{
    return (ExactSlope){2 * column - 1, 2 * depth};
}

static TylePoint sight_line_cell(const SightLine *line, int depth, int column)
{
    return (TylePoint){line->from.x + line->ahead.x * depth + line->across.x * column,
                       line->from.y + line->ahead.y * depth + line->across.y * column};
}

/* Whether light reaches any of an opaque target's face. Its slopes are narrower than any nearer
 * cell's, so at each depth they cross one cell or two, and a shadow can only trim an end. */
static bool face_is_lit(const Occluders *occluders, const SightLine *line)
{
    const int64_t target = line->column;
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
        const bool first_shades = is_occluder_at(occluders, sight_line_cell(line, depth, column));
        const bool last_shades =
            is_occluder_at(occluders, sight_line_cell(line, depth, column + crosses_two));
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
    options = sight_options_or_defaults(options);
    ViewShape shape;
    if (!grid || !view_shape_resolve(x, y, radius, options, &shape) || !grid_has(grid, x, y) ||
        !grid_has(grid, to_x, to_y) || !tyle_view_shape_has(&shape, to_x - x, to_y - y)) {
        return false;
    }
    if (shape.flags & TYLE_SIGHT_THROUGH_WALLS) {
        return true;
    }
    Occluders occluders;
    occluders_init(&occluders, grid, options->barriers, options->blockers);
    const TylePoint from = {x, y};
    const TylePoint to = {to_x, to_y};
    const SightLine line = sight_line_between(from, to);
    if (!is_occluder_at(&occluders, to)) {
        return line_is_clear(&occluders, &line, TIES_DOWN) ||
               line_is_clear(&occluders, &line, TIES_UP);
    }
    /* A cell on a diagonal lies in two quadrants, and shows a face to each. */
    const SightLine along_x = sight_line_along(true, from, to);
    return face_is_lit(&occluders, &line) ||
           (abs_int(to_x - x) == abs_int(to_y - y) && face_is_lit(&occluders, &along_x));
}
