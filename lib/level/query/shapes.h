/* The cells that an object takes. */
#ifndef TYLE_LIB_LEVEL_QUERY_SHAPES_H
#define TYLE_LIB_LEVEL_QUERY_SHAPES_H

#include "../../base/geometry.h"
#include "../model/layout.h"

/* The tiles of a grid that is being made. */
typedef struct Canvas {
    TyleRect rect; /* at (0, 0) */
    TyleTile *tiles;
    uint8_t *crossings; /* scratch for a row; all zero between shapes */
    TyleTile tile;      /* what is painted */
    /* How many more cells and edges shapes may look at. Below 0, one was left out. A short file can
     * stack a million shapes that are each as large as its level. */
    int64_t effort;
} Canvas;

/* Any cells of `rect` that are on the canvas. */
void tyle_paint_rect(Canvas *canvas, TyleRect rect);

void tyle_paint_object(Canvas *canvas, const Layout *layout, const TyleObject *object);

#endif
