/* What a search knows of each position.
 *
 * Nodes come in square pages, which are handed out as a search first sets foot on them and taken
 * back when the next one starts. So memory follows the largest search, wherever on the map each
 * runs. No node is cleared: one whose stamp is not the search's has not been reached. */
#ifndef TYLE_LIB_ROUTE_FIELD_H
#define TYLE_LIB_ROUTE_FIELD_H

#include "../base/alloc.h"
#include "cost.h"

enum {
    PAGE_BITS = 4,
    PAGE_SIDE = 1 << PAGE_BITS
};

typedef struct Node {
    Cost cost;
    uint16_t from_x, from_y; /* where the search came from; its own position at a source */
    uint16_t stamp;
    uint8_t heading; /* of a jump's last step */
    bool expanded;
} Node;

typedef struct Page {
    Node nodes[PAGE_SIDE * PAGE_SIDE];
    size_t slot; /* in the directory, while it is in use */
} Page;

typedef struct Field {
    TyleAllocator allocator;
    TyleRect window;         /* where the search may go */
    size_t pages_across;     /* in the window */
    ARRAY(Page *) directory; /* the window's pages in rows; NULL where the search has not been */
    ARRAY(Page *) pages;     /* all that it owns; the first `pages_used` are in the directory */
    size_t pages_used;
    uint16_t stamp;
} Field;

/* Starts a field with an empty window. It allocates nothing. */
void tyle_field_init(Field *field, const TyleAllocator *allocator);
void tyle_field_release(Field *field);

/* Starts a search with nothing reached. False if there is no memory, as there always is for an
 * empty window. */
bool tyle_field_start(Field *field, TyleRect window);

/* Puts a page in an empty slot of the directory. NULL if there is no memory. */
Page *tyle_field_add_page(Field *field, size_t slot);

/* The rest need a position in the window. */
static inline size_t field_slot(const Field *field, int x, int y)
{
    return ((size_t)(unsigned)(y - field->window.y) >> PAGE_BITS) * field->pages_across +
           ((unsigned)(x - field->window.x) >> PAGE_BITS);
}

static inline Node *page_node(Page *page, int x, int y)
{
    return &page->nodes[(y & (PAGE_SIDE - 1)) << PAGE_BITS | (x & (PAGE_SIDE - 1))];
}

/* The node of a position that has been reached. */
static inline Node *field_node(const Field *field, int x, int y)
{
    return page_node(field->directory.items[field_slot(field, x, y)], x, y);
}

/* The node of a position, or NULL if it has not been reached. */
static inline const Node *field_find(const Field *field, int x, int y)
{
    Page *page = field->directory.items[field_slot(field, x, y)];
    return page && page_node(page, x, y)->stamp == field->stamp ? page_node(page, x, y) : NULL;
}

/* The place for a position's node, reached or not. NULL if there is no memory. */
static inline Node *field_place(Field *field, int x, int y)
{
    const size_t slot = field_slot(field, x, y);
    Page *page = field->directory.items[slot];
    page = page ? page : tyle_field_add_page(field, slot);
    return page ? page_node(page, x, y) : NULL;
}

#endif
