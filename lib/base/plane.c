#include "plane.h"

#include "alloc.h"

#include <string.h>

/* The word after a row is also the word before the next. The block starts with the word before
 * row -1, and ends one word past the word after row `height`, which row_bits may read. */
static uint64_t *first_word(const Plane *plane)
{
    return plane_row(plane, -1) - 1;
}

static size_t word_count(const Plane *plane)
{
    return ((size_t)plane->height + 2) * (size_t)plane->stride + 2;
}

bool tyle_plane_init(Plane *plane, const TyleAllocator *allocator, int width, int height, bool open)
{
    const int words = words_for(width);
    *plane = (Plane){NULL, words + 1, width, height};
    uint64_t *block = tyle_allocate(allocator, word_count(plane), sizeof *block);
    if (!block) {
        return false;
    }
    plane->origin = block + 1 + plane->stride;
    for (int y = 0; open && y < height; y++) {
        uint64_t *row = plane_row(plane, y);
        memset(row, 0xFF, (size_t)words * sizeof *row);
        row[words - 1] = bits_through((width - 1) % WORD_BITS);
    }
    return true;
}

void tyle_plane_release(Plane *plane, const TyleAllocator *allocator)
{
    if (plane->origin) {
        tyle_release(allocator, first_word(plane), word_count(plane), sizeof *plane->origin);
    }
}

void tyle_plane_copy(Plane *to, const Plane *from)
{
    memcpy(first_word(to), first_word(from), word_count(from) * sizeof *from->origin);
}
