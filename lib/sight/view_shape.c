/* Shapes and cones. Each keeps one or two runs of a row, so a view is trimmed a word at a time. */
#include "view_shape.h"

#include "tangents.h"

/* The direction of a cone's edge, which lies on a half degree. Its longer component is
 * TANGENT_UNIT, so products with offsets fit. */
typedef struct ConeEdge {
    int64_t x, y;
} ConeEdge;

static ConeEdge cone_edge_at(int half_degrees)
{
    const int angle = (half_degrees + 2 * DEGREES_IN_A_TURN) % (2 * DEGREES_IN_A_TURN);
    const int in_quarter = angle % 180;
    ConeEdge edge = in_quarter <= 90 ? (ConeEdge){TANGENTS[in_quarter], -TANGENT_UNIT}
                                     : (ConeEdge){TANGENT_UNIT, -TANGENTS[180 - in_quarter]};
    for (int quarters = angle / 180; quarters > 0; quarters--) {
        edge = (ConeEdge){-edge.y, edge.x};
    }
    return edge;
}

/* A cone is where two half planes meet, or past a half turn, where either lies. Each holds its
 * edge and the half turn clockwise from it. */
typedef struct ViewCone {
    ConeEdge halves[2];
    bool needs_both;
} ViewCone;

static ViewCone cone_of(const ViewShape *shape)
{
    const int heading = 2 * shape->heading;
    return (ViewCone){{cone_edge_at(heading - shape->arc),
                       cone_edge_at(heading + shape->arc + DEGREES_IN_A_TURN)},
                      shape->arc <= DEGREES_IN_A_TURN / 2};
}

static bool half_plane_has(ConeEdge half, int dx, int dy)
{
    return half.x * dy >= half.y * dx;
}

/* Offsets along a row, from `first` up to but without `end`. */
typedef struct OffsetRange {
    int first, end;
} OffsetRange;

/* The same test as half_plane_has, solved for dx. */
static OffsetRange half_plane_in_row(ConeEdge half, int dy)
{
    const int limit = UNLIMITED_RADIUS;
    const int64_t bound = half.x * dy;
    if (half.y == 0) {
        return bound >= 0 ? (OffsetRange){-limit, limit} : (OffsetRange){0, 0};
    }
    const int64_t divisor = half.y > 0 ? half.y : -half.y;
    const int most = (int)(bound / divisor - (bound % divisor < 0));
    return half.y > 0 ? (OffsetRange){-limit, most + 1} : (OffsetRange){-most, limit};
}

static uint64_t offsets_in_word(OffsetRange range, int word_dx)
{
    return bits_between(range.first - word_dx, range.end - word_dx);
}

static void trim_to_cone(const ViewShape *shape, TyleCells *view, TyleRect rect)
{
    const ViewCone cone = cone_of(shape);
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        const OffsetRange one = half_plane_in_row(cone.halves[0], y - shape->y);
        const OffsetRange other = half_plane_in_row(cone.halves[1], y - shape->y);
        uint64_t *row = cells_row(view, y);
        for (int word = 0; word < cells_stride(view); word++) {
            const int word_dx = view->frame.x + word * WORD_BITS - shape->x;
            const uint64_t a = offsets_in_word(one, word_dx);
            const uint64_t b = offsets_in_word(other, word_dx);
            row[word] &= cone.needs_both ? a & b : a | b;
        }
    }
}

/* Works inwards from the farthest rows, a pair at a time, until the shape holds whole rows. */
static inline void trim_to_radius(const ViewShape *shape, TyleShape metric, int stride,
                                  TyleCells *view, TyleRect rect)
{
    const int radius = shape->radius;
    const int north = shape->y - rect.y;
    const int south = rect_bottom(rect) - 1 - shape->y;
    const int widest = max_int(shape->x - rect.x, rect_right(rect) - 1 - shape->x);
    if (within_radius(metric, radius, widest, max_int(north, south))) {
        return;
    }
    uint64_t *middle = cells_row(view, shape->y);
    const int frame_dx = view->frame.x - shape->x;
    int half_width = 0;
    for (ptrdiff_t dy = max_int(north, south); dy > 0; dy--) {
        while (within_radius(metric, radius, half_width + 1, dy)) {
            half_width++;
        }
        if (half_width >= widest) {
            break;
        }
        const OffsetRange range = {-half_width, half_width + 1};
        for (int word = 0; word < stride; word++) {
            const uint64_t kept = offsets_in_word(range, frame_dx + word * WORD_BITS);
            if (dy <= north) {
                middle[word - dy * stride] &= kept;
            }
            if (dy <= south) {
                middle[word + dy * stride] &= kept;
            }
        }
    }
}

void tyle_view_shape_trim(const ViewShape *shape, TyleCells *view, TyleRect rect)
{
    if (shape->metric == TYLE_CIRCLE && cells_stride(view) == 1) {
        trim_to_radius(shape, TYLE_CIRCLE, 1, view, rect); /* the usual case, compiled on its own */
    } else {
        trim_to_radius(shape, shape->metric, cells_stride(view), view, rect);
    }
    if (shape->arc < DEGREES_IN_A_TURN) {
        trim_to_cone(shape, view, rect);
    }
}

bool tyle_view_shape_has(const ViewShape *shape, int dx, int dy)
{
    if (!within_radius(shape->metric, shape->radius, abs_int(dx), abs_int(dy))) {
        return false;
    }
    if (shape->arc == DEGREES_IN_A_TURN) {
        return true;
    }
    const ViewCone cone = cone_of(shape);
    const bool one = half_plane_has(cone.halves[0], dx, dy);
    const bool other = half_plane_has(cone.halves[1], dx, dy);
    return cone.needs_both ? one && other : one || other;
}
