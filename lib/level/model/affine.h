/* Points, linear maps and bounds in the plane, as pixels need them. */
#ifndef TYLE_LIB_LEVEL_MODEL_AFFINE_H
#define TYLE_LIB_LEVEL_MODEL_AFFINE_H

#include <math.h>
#include <tyle/level.h>

/* A cell's coordinates are held within this, so that their sums fit an int. */
enum { FARTHEST_CELL = 1 << 29 };

typedef struct Vec {
    double x, y;
} Vec;

/* A linear map, as where it sends each axis. */
typedef struct Matrix {
    Vec x, y;
} Matrix;

typedef struct Bounds {
    Vec low, high;
} Bounds;

#define NO_BOUNDS ((Bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_subtract(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_multiply(Vec a, Vec b)
{
    return (Vec){a.x * b.x, a.y * b.y};
}

static inline Vec vec_divide(Vec a, Vec b)
{
    return (Vec){a.x / b.x, a.y / b.y};
}

static inline Vec vec_of_cell(TylePoint cell)
{
    return (Vec){cell.x, cell.y};
}

static inline Vec matrix_apply(Matrix matrix, Vec v)
{
    return (Vec){matrix.x.x * v.x + matrix.y.x * v.y, matrix.x.y * v.x + matrix.y.y * v.y};
}

/* `second` after `first`. */
static inline Matrix matrix_product(Matrix second, Matrix first)
{
    return (Matrix){matrix_apply(second, first.x), matrix_apply(second, first.y)};
}

static inline double matrix_determinant(Matrix matrix)
{
    return matrix.x.x * matrix.y.y - matrix.y.x * matrix.x.y;
}

/* The determinant must not be 0. */
static inline Matrix matrix_inverse(Matrix matrix)
{
    const double determinant = matrix_determinant(matrix);
    return (Matrix){{matrix.y.y / determinant, -matrix.x.y / determinant},
                    {-matrix.y.x / determinant, matrix.x.x / determinant}};
}

static inline Bounds bounds_with(Bounds bounds, Vec point)
{
    return (Bounds){{fmin(bounds.low.x, point.x), fmin(bounds.low.y, point.y)},
                    {fmax(bounds.high.x, point.x), fmax(bounds.high.y, point.y)}};
}

static inline Bounds bounds_moved(Bounds bounds, Vec by)
{
    return (Bounds){vec_add(bounds.low, by), vec_add(bounds.high, by)};
}

/* The bounds round the image of finite ones. */
static inline Bounds bounds_mapped(Matrix matrix, Bounds bounds)
{
    const Vec corners[] = {
        bounds.low, {bounds.high.x, bounds.low.y}, {bounds.low.x, bounds.high.y}, bounds.high};
    Bounds mapped = NO_BOUNDS;
    for (int i = 0; i < 4; i++) {
        mapped = bounds_with(mapped, matrix_apply(matrix, corners[i]));
    }
    return mapped;
}

static inline Bounds bounds_of_box(TyleBox box)
{
    return (Bounds){{box.x, box.y}, {(double)box.x + box.width, (double)box.y + box.height}};
}

static inline TyleBox box_at(Vec corner, Vec size)
{
    return (TyleBox){(float)corner.x, (float)corner.y, (float)size.x, (float)size.y};
}

/* Whether a box shares some area with bounds that have some. */
static inline bool box_meets(TyleBox box, const Bounds *view)
{
    const Bounds own = bounds_of_box(box);
    return own.low.x < view->high.x && own.high.x > view->low.x && own.low.y < view->high.y &&
           own.high.y > view->low.y && box.width > 0 && box.height > 0;
}

/* The floor of any number, held within FARTHEST_CELL. */
static inline int floor_to_cell(double value)
{
    return (int)floor(fmax(-FARTHEST_CELL, fmin(value, FARTHEST_CELL)));
}

/* The cells that hold some point of bounds that are measured in cells. */
static inline TyleRect cells_under(Bounds bounds)
{
    const int x = floor_to_cell(bounds.low.x);
    const int y = floor_to_cell(bounds.low.y);
    return (TyleRect){x, y, floor_to_cell(bounds.high.x) - x + 1,
                      floor_to_cell(bounds.high.y) - y + 1};
}

#endif
