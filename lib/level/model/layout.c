#include "layout.h"

#include "../../base/geometry.h"

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;

static void lay_out_isometric(Layout *layout, const TyleLevel *level)
{
    const Vec half = {level->cell_width / 2.0, level->cell_height / 2.0};
    layout->unit = (Vec){level->cell_height, level->cell_height};
    layout->steps = (Matrix){half, {-half.x, half.y}};
    layout->zero = (Vec){level->height * half.x, 0};
    layout->first_foot.x = layout->zero.x - half.x;
}

static void lay_out_oblique(Layout *layout, const TyleLevel *level)
{
    const Vec skew = vec_of_cell(layout->style.skew);
    layout->steps.x.y = skew.y;
    layout->steps.y.x = skew.x;
    layout->zero = (Vec){fmax(0, -skew.x * level->height), fmax(0, -skew.y * level->width)};
    layout->first_foot = vec_add(layout->zero, layout->steps.y);
}

/* A staggered level's diamonds are hexagons with two sides of no length. Tiled rounds the slanted
 * parts down to whole pixels. */
static void lay_out_staggered(Layout *layout, const TyleLevel *level)
{
    const bool columns = layout->style.staggers_columns;
    const int side = level->orientation == TYLE_HEXAGONAL ? layout->style.hexagon_side : 0;
    const TylePoint straight = {columns ? side : 0, columns ? 0 : side};
    const TylePoint slanted = {(level->cell_width - straight.x) / 2,
                               (level->cell_height - straight.y) / 2};
    const Vec pitch = {max_int(slanted.x + straight.x, 1), max_int(slanted.y + straight.y, 1)};
    layout->steps = (Matrix){{pitch.x * (columns ? 1 : 2), 0}, {0, pitch.y * (columns ? 2 : 1)}};
    layout->stagger = columns ? (Vec){0, pitch.y} : (Vec){pitch.x, 0};
    layout->first_foot.y = pitch.y + slanted.y;
    layout->unit = (Vec){layout->steps.x.x, layout->steps.y.y};
}

Layout tyle_layout_of(const TyleLevel *level, LayoutStyle style)
{
    const Vec size = {level->cell_width, level->cell_height};
    Layout layout = {.orientation = level->orientation,
                     .style = style,
                     .origin = level->origin,
                     .cell_size = size,
                     .unit = size,
                     .steps = {{size.x, 0}, {0, size.y}},
                     .first_foot = {0, size.y}};
    if (level->orientation == TYLE_ISOMETRIC) {
        lay_out_isometric(&layout, level);
    } else if (level->orientation == TYLE_OBLIQUE) {
        lay_out_oblique(&layout, level);
    } else if (layout_is_staggered(&layout)) {
        lay_out_staggered(&layout, level);
    }
    return layout;
}

TyleRect tyle_layout_cells_near(const Layout *layout, Bounds feet)
{
    if (matrix_determinant(layout->steps) == 0) { /* skewed until all cells lie on one line */
        return cells_under((Bounds){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}});
    }
    feet = bounds_moved(feet, vec_subtract((Vec){0, 0}, layout->first_foot));
    feet.low = vec_subtract(feet.low, layout->stagger);
    return rect_widen(cells_under(bounds_mapped(matrix_inverse(layout->steps), feet)), 1, 1);
}

Vec tyle_layout_project(const Layout *layout, Vec point)
{
    return layout_is_projected(layout)
               ? vec_add(layout->zero, matrix_apply(layout->steps, vec_divide(point, layout->unit)))
               : point;
}

Matrix tyle_layout_turn(const Layout *layout, double degrees)
{
    double sine = sin(degrees * RADIANS_PER_DEGREE);
    double cosine = cos(degrees * RADIANS_PER_DEGREE);
    if (fmod(degrees, 90) == 0) { /* exact, so that an edge that lies on a cell's stays on one */
        sine = round(sine);
        cosine = round(cosine);
    }
    const Matrix turn = {{cosine, sine}, {-sine, cosine}};
    if (sine == 0 || !layout_is_projected(layout) || matrix_determinant(layout->steps) == 0) {
        return turn;
    }
    const Matrix to_cells = {{1 / layout->unit.x, 0}, {0, 1 / layout->unit.y}};
    const Matrix projection = matrix_product(layout->steps, to_cells);
    return matrix_product(matrix_inverse(projection), matrix_product(turn, projection));
}

Vec tyle_layout_middle(const Layout *layout, const TyleObject *object)
{
    const Vec from_anchor = {(0.5 - object->anchor_x) * object->box.width,
                             (0.5 - object->anchor_y) * object->box.height};
    return vec_add(anchor_of(object),
                   matrix_apply(tyle_layout_turn(layout, object->rotation), from_anchor));
}

/* A staggered cell holds the points that are nearer to its middle than to any other's, where a
 * diamond measures along the axes. */
static double distance_from_middle(const Layout *layout, TylePoint cell, Vec point)
{
    const Vec foot = layout_foot(layout, cell);
    const Vec middle = {foot.x + layout->cell_size.x / 2, foot.y - layout->cell_size.y / 2};
    const Vec away = vec_subtract(point, middle);
    return layout->orientation == TYLE_HEXAGONAL
               ? away.x * away.x + away.y * away.y
               : fabs(away.x) * layout->cell_size.y + fabs(away.y) * layout->cell_size.x;
}

TylePoint tyle_layout_cell_at(const Layout *layout, Vec point)
{
    const Vec in_cells = vec_divide(point, layout->unit);
    const TylePoint guess = {floor_to_cell(in_cells.x), floor_to_cell(in_cells.y)};
    if (!layout_is_staggered(layout)) {
        return guess;
    }
    TylePoint nearest = guess;
    double least = INFINITY;
    for (TylePoint cell = {0, guess.y - 1}; cell.y <= guess.y; cell.y++) {
        for (cell.x = guess.x - 1; cell.x <= guess.x; cell.x++) {
            const double distance = distance_from_middle(layout, cell, point);
            if (distance <= least) {
                least = distance;
                nearest = cell;
            }
        }
    }
    return nearest;
}
