/* Where a level's cells lie in its picture.
 *
 * Every orientation is a lattice: a step east adds one vector, and a step south another. A
 * staggered or hexagonal level then moves every other row or column. A tile stands on its cell's
 * foot, which is the bottom left of the box round the cell.
 *
 * Objects have a space of their own, in which a cell is a rectangle of size `unit`. It is the
 * picture's, except on isometric and oblique levels, which are said to be projected. */
#ifndef TYLE_LIB_LEVEL_MODEL_LAYOUT_H
#define TYLE_LIB_LEVEL_MODEL_LAYOUT_H

#include "affine.h"

/* What Tiled says of a layout, beyond the fields of TyleLevel. All zero is a plain one. */
typedef struct LayoutStyle {
    bool draws_leftwards, draws_upwards;
    bool staggers_columns, staggers_even;
    int32_t hexagon_side;
    TylePoint skew; /* pixels east for each row, and south for each column */
} LayoutStyle;

typedef struct Layout {
    TyleOrientation orientation;
    LayoutStyle style;
    TylePoint origin;
    Vec cell_size, unit;
    Matrix steps;
    Vec first_foot; /* of cell (0, 0), stagger aside */
    Vec stagger;    /* how far a staggered cell is moved */
    Vec zero;       /* the pixel at which the objects' (0, 0) lies */
} Layout;

/* Takes the level's size, cell size, origin and orientation. */
Layout tyle_layout_of(const TyleLevel *level, LayoutStyle style);

static inline bool layout_is_projected(const Layout *layout)
{
    return layout->orientation == TYLE_ISOMETRIC || layout->orientation == TYLE_OBLIQUE;
}

static inline bool layout_is_staggered(const Layout *layout)
{
    return layout->orientation == TYLE_STAGGERED || layout->orientation == TYLE_HEXAGONAL;
}

static inline bool layout_staggers(const Layout *layout, TylePoint cell)
{
    const int index =
        layout->style.staggers_columns ? cell.x + layout->origin.x : cell.y + layout->origin.y;
    return (index % 2 == 0) == layout->style.staggers_even;
}

static inline Vec layout_foot(const Layout *layout, TylePoint cell)
{
    const Vec foot = vec_add(layout->first_foot, matrix_apply(layout->steps, vec_of_cell(cell)));
    return layout_staggers(layout, cell) ? vec_add(foot, layout->stagger) : foot;
}

/* A rectangle that has every cell whose foot is within some finite bounds. */
TyleRect tyle_layout_cells_near(const Layout *layout, Bounds feet);

/* From the objects' space to the picture's. */
Vec tyle_layout_project(const Layout *layout, Vec point);

/* What a clockwise turn in the picture does in the objects' space. */
Matrix tyle_layout_turn(const Layout *layout, double degrees);

/* The point about which an object turns. */
static inline Vec anchor_of(const TyleObject *object)
{
    return (Vec){object->box.x + (double)object->anchor_x * object->box.width,
                 object->box.y + (double)object->anchor_y * object->box.height};
}

/* A tile object on an isometric map is an upright picture, so its box says nothing of the ground.
 */
static inline bool stands_in_one_cell(const Layout *layout, const TyleObject *object)
{
    return layout->orientation == TYLE_ISOMETRIC && object->sprite.tile >= 0;
}

/* The middle of an object's box, once it is turned. */
Vec tyle_layout_middle(const Layout *layout, const TyleObject *object);

/* The cell that holds a point of the objects' space. */
TylePoint tyle_layout_cell_at(const Layout *layout, Vec point);

#endif
