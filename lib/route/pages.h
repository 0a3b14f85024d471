/* Memory for square pages of the map, handed out where searches go. So what a search takes follows
 * where it goes, and not the size of the map. What a page holds is up to its user. */
#ifndef TYLE_LIB_ROUTE_PAGES_H
#define TYLE_LIB_ROUTE_PAGES_H

#include "../base/alloc.h"
#include "../base/bits.h"
#include "packed_point.h"

typedef struct PageUse {
    void *bytes;
    TylePoint corner; /* its top left position, while it is in use */
} PageUse;

typedef struct Pages {
    TyleAllocator allocator;
    size_t page_size;
    int side_bits;           /* a page is 1 << side_bits positions a side */
    TyleRect window;         /* where pages may lie */
    size_t across;           /* in the window */
    size_t first_slot;       /* what pages_slot takes off, so that the window starts at 0 */
    ARRAY(void *) directory; /* the window's pages in rows; NULL where none is in use */
    ARRAY(PageUse) all;      /* the first `used` are in the directory */
    size_t used;
} Pages;

/* Starts with an empty window. It allocates nothing. */
void tyle_pages_init(Pages *pages, const TyleAllocator *allocator, int side_bits, size_t page_size);
void tyle_pages_release(Pages *pages);

/* Takes every page back, and moves the window. False if there is no memory, which an empty window
 * does not need. */
bool tyle_pages_start(Pages *pages, TyleRect window);

/* Hands out the page for a position that has none. It is all zero the first time, and later as its
 * last user left it. NULL if there is no memory. */
void *tyle_pages_add(Pages *pages, PackedPoint at);

/* These take a position in the window. They take `side_bits` again so that it is a constant. */
static inline size_t pages_slot(const Pages *pages, int side_bits, PackedPoint at)
{
    return (at >> (PACKED_X_BITS + side_bits)) * pages->across + (at % PACKED_ROW >> side_bits) -
           pages->first_slot;
}

/* A position's page, or NULL if it has none. */
static inline void *pages_find(const Pages *pages, int side_bits, PackedPoint at)
{
    return pages->directory.items[pages_slot(pages, side_bits, at)];
}

/* Starts to bring all of a position's page into the cache, if it has one. */
ALWAYS_INLINE void pages_prefetch(const Pages *pages, PackedPoint at)
{
    const size_t cache_line = 64;
    const char *bytes = pages_find(pages, pages->side_bits, at);
    for (size_t i = 0; bytes && i < pages->page_size; i += cache_line) {
        PREFETCH(bytes + i);
    }
}

/* A position's place in a page that is laid out in rows. */
static inline unsigned index_in_page(int side_bits, PackedPoint at)
{
    const unsigned last = (1u << side_bits) - 1;
    return (at >> (PACKED_X_BITS - side_bits) & last << side_bits) | (at & last);
}

/* How far apart the places of two neighbours in one page are. */
static inline ptrdiff_t stride_in_page(int side_bits, TyleDirection direction)
{
    return step_towards(direction).y * (1 << side_bits) + step_towards(direction).x;
}

/* Whether two neighbours are. */
static inline bool in_one_page(int side_bits, PackedPoint a, PackedPoint b)
{
    return ((a ^ b) & (PACKED_ROW + 1u) << side_bits) == 0;
}

#endif
