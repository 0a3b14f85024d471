/* A bit plane: one bit for each cell of a map, set where the cell is open.
 *
 * All round the map lie closed cells, so that inner loops need no bounds checks: rows -1 and
 * `height`, the spare bits of each row's last word, and one word before and after each row. */
#ifndef TYLE_LIB_BASE_PLANE_H
#define TYLE_LIB_BASE_PLANE_H

#include "bits.h"

#include <tyle/base.h>

typedef struct Plane {
    uint64_t *origin; /* the word that holds (0, 0); NULL before tyle_plane_init */
    ptrdiff_t stride; /* from one row to the next, in words */
    int width, height;
} Plane;

/* Makes a plane with every cell open or closed. False if there is no memory. */
bool tyle_plane_init(Plane *plane, const TyleAllocator *allocator, int width, int height,
                     bool open);

/* Frees a plane, which may be all zero. */
void tyle_plane_release(Plane *plane, const TyleAllocator *allocator);

/* Copies between planes of one size. */
void tyle_plane_copy(Plane *to, const Plane *from);

/* In all of these, y is from -1 to the height and x from -64 to the width. */
static inline uint64_t *plane_row(const Plane *plane, int y)
{
    return plane->origin + y * plane->stride;
}

static inline bool plane_has(const Plane *plane, int x, int y)
{
    return (plane_row(plane, y)[word_of(x)] & bit_at(x)) != 0;
}

/* The 64 cells of a row from x eastwards. */
static inline uint64_t row_bits(const uint64_t *row, int x)
{
    const uint64_t *word = row + word_of(x);
    return bits_across(word[0], word[1], x);
}

/* Opens or closes a cell of the map. */
static inline void plane_put(Plane *plane, int x, int y, bool open)
{
    uint64_t *word = plane_row(plane, y) + word_of(x);
    *word = open ? *word | bit_at(x) : *word & ~bit_at(x);
}

#endif
