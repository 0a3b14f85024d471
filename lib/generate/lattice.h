/* Rooms and mazes are laid out on nodes at every second cell, so that whatever is dug between
 * nodes has a whole wall beside it. An even side has one cell to spare, which widens one gap:
 *
 *     # # # # # # # # # #
 *     # o # o # # o # o #
 *     # # # # # # # # # #
 */
#ifndef TYLE_LIB_GENERATE_LATTICE_H
#define TYLE_LIB_GENERATE_LATTICE_H

#include "sketch.h"

typedef struct Lattice {
    TyleRect nodes;     /* at least 2 x 2 */
    TylePoint past_gap; /* the first column and row of nodes after a wide gap, or past them all */
} Lattice;

static inline Lattice lattice_over(Sketch *sketch)
{
    const int columns = (sketch->map.width - 1) / 2;
    const int rows = (sketch->map.height - 1) / 2;
    const int x = sketch->map.width % 2 == 0 ? sketch_roll(sketch, 1, columns - 1) : columns;
    const int y = sketch->map.height % 2 == 0 ? sketch_roll(sketch, 1, rows - 1) : rows;
    return (Lattice){{0, 0, columns, rows}, {x, y}};
}

/* A node as a rectangle of one cell. */
static inline TyleRect lattice_cell(const Lattice *lattice, TylePoint node)
{
    return (TyleRect){1 + 2 * node.x + (node.x >= lattice->past_gap.x),
                      1 + 2 * node.y + (node.y >= lattice->past_gap.y), 1, 1};
}

/* The rectangle of cells that has two nodes as opposite corners. */
static inline TyleRect lattice_span(const Lattice *lattice, TylePoint one, TylePoint other)
{
    return rect_round(lattice_cell(lattice, one), lattice_cell(lattice, other));
}

#endif
