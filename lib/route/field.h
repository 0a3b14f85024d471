/* What a search knows of each position.
 *
 * Nodes come in square pages, which are handed out as a search first sets foot on them and taken
 * back when the next one starts. So memory follows the largest search, wherever on the map each
 * runs. A search clears nothing: a node whose stamp is not the search's has not been reached. */
#ifndef TYLE_LIB_ROUTE_FIELD_H
#define TYLE_LIB_ROUTE_FIELD_H

#include "../base/alloc.h"
#include "cost.h"

/* From the top: a stamp, a cost, the heading of the last step, and whether it has been expanded.
 * Stamps count down, so one comparison finds a node either unreached or dearer. */
typedef uint64_t Node;

enum {
    NODE_EXPANDED = 1,
    NODE_HEADING_SHIFT = 1,
    NODE_COST_SHIFT = 5,
    NODE_STAMP_SHIFT = NODE_COST_SHIFT + COST_BITS,
    NODE_BELOW_COST = (1 << NODE_COST_SHIFT) - 1,
    PAGE_BITS = 4,
    PAGE_SIDE = 1 << PAGE_BITS,
    PAGE_AREA = PAGE_SIDE * PAGE_SIDE
};

typedef struct Spot {
    uint16_t x, y;
} Spot;

typedef struct Page {
    Node nodes[PAGE_AREA];
    size_t slot;    /* in the directory, while it is in use */
    uint64_t era;   /* of its stamps */
    Spot origins[]; /* in a field for jumps: where the jump to each node began */
} Page;

typedef struct Field {
    TyleAllocator allocator;
    size_t page_size;
    TyleRect window;         /* where the search may go */
    size_t pages_across;     /* in the window */
    size_t first_slot;       /* what field_slot takes off, so that the window starts at 0 */
    ARRAY(Page *) directory; /* the window's pages in rows; NULL where the search has not been */
    ARRAY(Page *) pages;     /* all that it owns; the first `pages_used` are in the directory */
    size_t pages_used;
    Node stamp;   /* in its place in a node */
    uint64_t era; /* how often the stamps have started again */
} Field;

/* Starts a field with an empty window. It allocates nothing. */
void tyle_field_init(Field *field, const TyleAllocator *allocator, bool for_jumps);
void tyle_field_release(Field *field);

/* Starts a search with nothing reached. False if there is no memory, which an empty window does
 * not need. */
bool tyle_field_start(Field *field, TyleRect window);

/* Puts a page in an empty slot of the directory. NULL if there is no memory. */
Page *tyle_field_add_page(Field *field, size_t slot);

static inline Cost node_cost(Node node)
{
    return node >> NODE_COST_SHIFT & (((Cost)1 << COST_BITS) - 1);
}

static inline TyleDirection node_heading(Node node)
{
    return (TyleDirection)((node & NODE_BELOW_COST) >> NODE_HEADING_SHIFT);
}

/* `cost` is at most COST_CEILING. */
static inline Node make_node(Node stamp, Cost cost, TyleDirection heading)
{
    return stamp | cost << NODE_COST_SHIFT | (Node)heading << NODE_HEADING_SHIFT;
}

static inline bool node_beats(Node node, Node held)
{
    return (node | NODE_BELOW_COST) < held;
}

/* The rest need a position in the window. */
static inline size_t field_slot(const Field *field, int x, int y)
{
    return ((unsigned)y >> PAGE_BITS) * field->pages_across + ((unsigned)x >> PAGE_BITS) -
           field->first_slot;
}

static inline unsigned page_index(int x, int y)
{
    return (unsigned)y % PAGE_SIDE * PAGE_SIDE + (unsigned)x % PAGE_SIDE;
}

/* A position's page, or NULL if the search has not been there. */
static inline Page *field_page(const Field *field, int x, int y)
{
    return field->directory.items[field_slot(field, x, y)];
}

/* A position's page, handed out if need be. NULL if there is no memory. */
static inline Page *field_enter(Field *field, int x, int y)
{
    Page *page = field_page(field, x, y);
    return page ? page : tyle_field_add_page(field, field_slot(field, x, y));
}

/* These two need a position that has been reached. */
static inline Node *field_node(const Field *field, int x, int y)
{
    return &field_page(field, x, y)->nodes[page_index(x, y)];
}

static inline Spot *field_origin(const Field *field, int x, int y)
{
    return &field_page(field, x, y)->origins[page_index(x, y)];
}

static inline bool field_has_reached(const Field *field, int x, int y)
{
    return field_page(field, x, y) &&
           (*field_node(field, x, y) ^ field->stamp) >> NODE_STAMP_SHIFT == 0;
}

#endif
