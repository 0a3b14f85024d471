#include "shapes.h"

static bool can_afford(Canvas *canvas, int64_t rows, int64_t each)
{
    canvas->effort = canvas->effort < 0 ? -1 : canvas->effort - rows * each - 1;
    return canvas->effort >= 0;
}

void tyle_paint_rect(Canvas *canvas, TyleRect rect)
{
    rect = rect_clip(rect, canvas->rect);
    if (rect_area(rect) > 1 && !can_afford(canvas, rect.height, rect.width)) {
        return;
    }
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        for (int x = rect.x; x < rect_right(rect); x++) {
            canvas->tiles[rect_index(canvas->rect, x, y)] = canvas->tile;
        }
    }
}

/* An object in its level. */
typedef struct Placed {
    const TyleObject *object;
    Matrix turn;
    Vec unit;
} Placed;

/* ---------------------------------------------------------------- boxes */

/* `from_middle` is along the box's own axes. */
static bool form_holds(TyleForm form, Vec half, Vec from_middle)
{
    if (from_middle.x <= -half.x || from_middle.x > half.x || from_middle.y <= -half.y ||
        from_middle.y > half.y) {
        return false;
    }
    Vec away = {0, 0}; /* in radii */
    if (form == TYLE_FORM_ELLIPSE) {
        away = vec_divide(from_middle, half);
    } else if (form == TYLE_FORM_CAPSULE) {
        const double radius = fmin(half.x, half.y);
        away = (Vec){fmax(0, fabs(from_middle.x) - half.x + radius) / radius,
                     fmax(0, fabs(from_middle.y) - half.y + radius) / radius};
    }
    return away.x * away.x + away.y * away.y <= 1;
}

static void paint_box(Canvas *canvas, const Placed *placed, Vec middle)
{
    const TyleBox box = placed->object->box;
    const Vec unit = placed->unit;
    const Vec half = {fmax(fabsf(box.width), unit.x) / 2, fmax(fabsf(box.height), unit.y) / 2};
    const Bounds round =
        bounds_moved(bounds_mapped(placed->turn, (Bounds){{-half.x, -half.y}, half}), middle);
    const TyleRect rect =
        rect_clip(cells_under((Bounds){vec_divide(round.low, unit), vec_divide(round.high, unit)}),
                  canvas->rect);
    if (!can_afford(canvas, rect.height, rect.width)) {
        return;
    }
    const Matrix back = matrix_inverse(placed->turn);
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        for (int x = rect.x; x < rect_right(rect); x++) {
            const Vec from_middle =
                vec_subtract(vec_multiply((Vec){x + 0.5, y + 0.5}, unit), middle);
            if (form_holds(placed->object->form, half, matrix_apply(back, from_middle))) {
                canvas->tiles[rect_index(canvas->rect, x, y)] = canvas->tile;
            }
        }
    }
}

/* ---------------------------------------------------------------- polygons and polylines */

/* In cells. */
static Vec corner_of(const Placed *placed, int32_t index)
{
    const float *point = placed->object->points + 2 * (size_t)index;
    const Vec turned = matrix_apply(placed->turn, (Vec){point[0], point[1]});
    return vec_divide(vec_add(anchor_of(placed->object), turned), placed->unit);
}

/* The two ends differ in y. */
static double x_along(Vec from, Vec to, double y)
{
    return y == to.y ? to.x : from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
}

/* By the even-odd rule: each edge flips the cells whose middles lie to its right. */
static void paint_polygon_row(Canvas *canvas, const Placed *placed, TyleRect row)
{
    const double y = row.y + 0.5;
    Vec from = corner_of(placed, placed->object->point_count - 1);
    for (int32_t i = 0; i < placed->object->point_count; i++) {
        const Vec to = corner_of(placed, i);
        if ((from.y < y) != (to.y < y)) {
            const int first = max_int(floor_to_cell(x_along(from, to, y) + 0.5), row.x);
            if (first < rect_right(row)) {
                canvas->crossings[first] ^= 1;
            }
        }
        from = to;
    }
    bool is_inside = false;
    for (int x = row.x; x < rect_right(row); x++) {
        is_inside ^= canvas->crossings[x];
        canvas->crossings[x] = 0;
        if (is_inside) {
            canvas->tiles[rect_index(canvas->rect, x, row.y)] = canvas->tile;
        }
    }
}

static void paint_polygon(Canvas *canvas, const Placed *placed)
{
    const int32_t count = placed->object->point_count;
    if (count == 0 || !can_afford(canvas, count, 1)) {
        return;
    }
    Bounds round = NO_BOUNDS;
    for (int32_t i = 0; i < count; i++) {
        round = bounds_with(round, corner_of(placed, i));
    }
    const TyleRect rect = rect_clip(cells_under(round), canvas->rect);
    if (can_afford(canvas, rect.height, (int64_t)rect.width + count)) {
        for (int y = rect.y; y < rect_bottom(rect); y++) {
            paint_polygon_row(canvas, placed, (TyleRect){rect.x, y, rect.width, 1});
        }
    }
}

/* `top` is not below `bottom`. A row does not hold its lower edge, so a line that leaves it through
 * a corner takes no cell beyond that corner. */
static void paint_segment(Canvas *canvas, Vec top, Vec bottom)
{
    const TyleRect rect =
        rect_clip(cells_under(bounds_with((Bounds){top, top}, bottom)), canvas->rect);
    if (!can_afford(canvas, rect.height, 1)) {
        return;
    }
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        const bool leaves = bottom.y >= y + 1;
        const double in = top.y < y ? x_along(top, bottom, y) : top.x;
        const double out = leaves ? x_along(top, bottom, y + 1) : bottom.x;
        const int first = floor_to_cell(fmin(in, out));
        const int last = floor_to_cell(leaves && out > in ? ceil(out) - 1 : fmax(in, out));
        tyle_paint_rect(canvas, (TyleRect){first, y, last - first + 1, 1});
    }
}

static void paint_polyline(Canvas *canvas, const Placed *placed)
{
    for (int32_t i = 0; i < placed->object->point_count && canvas->effort >= 0; i++) {
        const Vec from = corner_of(placed, max_int(i - 1, 0));
        const Vec to = corner_of(placed, i);
        paint_segment(canvas, from.y <= to.y ? from : to, from.y <= to.y ? to : from);
    }
}

void tyle_paint_object(Canvas *canvas, const Layout *layout, const TyleObject *object)
{
    const Placed placed = {object, tyle_layout_turn(layout, object->rotation), layout->unit};
    if (object->form == TYLE_FORM_POLYGON) {
        paint_polygon(canvas, &placed);
    } else if (object->form == TYLE_FORM_POLYLINE) {
        paint_polyline(canvas, &placed);
    } else {
        tyle_paint_rect(canvas, (TyleRect){object->cell.x, object->cell.y, 1, 1});
        if (object->form != TYLE_FORM_POINT && !stands_in_one_cell(layout, object)) {
            paint_box(canvas, &placed, tyle_layout_middle(layout, object));
        }
    }
}
