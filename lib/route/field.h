/* What a search knows of each position: the cheapest cost so far, and how it got there.
 *
 * A search clears nothing: a node whose stamp is not the search's has not been reached. */
#ifndef TYLE_LIB_ROUTE_FIELD_H
#define TYLE_LIB_ROUTE_FIELD_H

#include "pages.h"
#include "pruning.h"

/* From the top: a stamp, a cost, a heading, and whether it has been expanded. Stamps count down, so
 * one comparison finds a node either unreached or dearer. */
typedef uint64_t FieldNode;

enum {
    NODE_EXPANDED = 1,
    NODE_HEADING_SHIFT = 1,
    NODE_COST_SHIFT = 5,
    NODE_STAMP_SHIFT = NODE_COST_SHIFT + COST_BITS,
    NODE_BELOW_COST = (1 << NODE_COST_SHIFT) - 1,
    FIELD_PAGE_BITS = 4,
    FIELD_PAGE_SIDE = 1 << FIELD_PAGE_BITS,
    FIELD_PAGE_AREA = FIELD_PAGE_SIDE * FIELD_PAGE_SIDE
};

/* It has the highest stamp, which no search is given. */
#define UNREACHED_NODE UINT64_MAX

typedef struct FieldPage {
    FieldNode nodes[FIELD_PAGE_AREA];
    uint64_t era;     /* of its stamps */
    uint16_t jumps[]; /* in a field for paths: the length of the jump to each node */
} FieldPage;

typedef struct CostField {
    Pages pages;
    FieldNode stamp; /* in its place in a node */
    uint64_t era;    /* how often the stamps have started again */
} CostField;

/* Starts a field with an empty window. It allocates nothing. */
void tyle_field_init(CostField *field, const TyleAllocator *allocator, bool for_paths);
void tyle_field_release(CostField *field);

/* Starts a search, within `window`, with nothing reached. False if there is no memory, which an
 * empty window does not need. */
bool tyle_field_start(CostField *field, TyleRect window);

/* Hands out the page of a position that has none. NULL if there is no memory. */
FieldPage *tyle_field_add_page(CostField *field, PackedPoint at);

/* The highest cost of any position, or 0 if none is reached. */
Cost tyle_field_dearest(const CostField *field);

/* Of the reached positions other than `except`, finds the one nearest to `goal`, and of several the
 * cheapest. False if there is none. */
bool tyle_field_nearest(const CostField *field, TylePoint goal, TylePoint except, TylePoint *out);

static inline Cost node_cost(FieldNode node)
{
    return node >> NODE_COST_SHIFT & (((Cost)1 << COST_BITS) - 1);
}

static inline TyleDirection node_heading(FieldNode node)
{
    return (TyleDirection)((node & NODE_BELOW_COST) >> NODE_HEADING_SHIFT);
}

/* `cost` is at most COST_CEILING. */
static inline FieldNode make_node(const CostField *field, Cost cost, TyleDirection heading)
{
    return field->stamp | cost << NODE_COST_SHIFT | (FieldNode)heading << NODE_HEADING_SHIFT;
}

static inline bool node_beats(FieldNode node, FieldNode held)
{
    return (node | NODE_BELOW_COST) < held;
}

static inline bool node_is_reached(const CostField *field, FieldNode node)
{
    return (node ^ field->stamp) >> NODE_STAMP_SHIFT == 0;
}

/* The rest need a position in the window. */
static inline unsigned field_index(PackedPoint at)
{
    return index_in_page(FIELD_PAGE_BITS, at);
}

/* A position's page, or NULL if the search has not been there. */
static inline FieldPage *field_page(const CostField *field, PackedPoint at)
{
    return pages_find(&field->pages, FIELD_PAGE_BITS, at);
}

/* The node of a position that has a page. */
static inline FieldNode *field_node(const CostField *field, PackedPoint at)
{
    return &field_page(field, at)->nodes[field_index(at)];
}

/* A position's node, or UNREACHED_NODE. */
static inline FieldNode field_read(const CostField *field, PackedPoint at)
{
    const FieldNode node = field_page(field, at) ? *field_node(field, at) : UNREACHED_NODE;
    return node_is_reached(field, node) ? node : UNREACHED_NODE;
}

/* Reads the nodes of a position's neighbours, and returns those that are reached. */
static inline DirectionSet field_read_around(const CostField *field, TylePoint at,
                                             FieldNode nodes[DIRECTION_COUNT])
{
    const FieldPage *page = field_page(field, pack_point(at));
    const unsigned last = FIELD_PAGE_SIDE - 1;
    const bool is_inside_page = page && (((unsigned)at.x - 1) & last) < last - 1 &&
                                (((unsigned)at.y - 1) & last) < last - 1;
    DirectionSet reached = 0;
    if (is_inside_page) {
        const FieldNode *centre = &page->nodes[field_index(pack_point(at))];
        for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
            nodes[direction] = centre[stride_in_page(FIELD_PAGE_BITS, direction)];
            reached |= (DirectionSet)node_is_reached(field, nodes[direction]) << direction;
        }
        return reached;
    }
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
        const TylePoint next = point_towards(at, direction, 1);
        nodes[direction] = rect_has(field->pages.window, next.x, next.y)
                               ? field_read(field, pack_point(next))
                               : UNREACHED_NODE;
        reached |= (DirectionSet)(nodes[direction] != UNREACHED_NODE) << direction;
    }
    return reached;
}

#endif
