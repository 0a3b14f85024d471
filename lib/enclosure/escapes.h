/* As many escapes from a keep as can run at once, no two through the same site: a maximum flow.
 *
 * A site is a cell where a wall may go. Each escape needs a wall of its own, and that many walls
 * always suffice, so the escapes show where the fewest walls must stand. */
#ifndef TYLE_LIB_ENCLOSURE_ESCAPES_H
#define TYLE_LIB_ENCLOSURE_ESCAPES_H

#include "../base/alloc.h"
#include "../base/geometry.h"

/* What a cell is. One that is neither a site nor a passage is closed. */
enum {
    GROUND_SITE = 1,    /* carries one escape */
    GROUND_PASSAGE = 2, /* open but cannot be walled, so it carries any number */
    GROUND_LEAKS = 4,   /* with either: escapes end here */
    GROUND_START = 8    /* with a site: it lies beside the keep, so an escape may begin here */
};

/* A cell is two nodes, its entrance and its exit, numbered 2 * cell and 2 * cell + 1. */
typedef uint32_t Node;

typedef struct Escapes {
    const TyleAllocator *allocator;
    TyleRect frame; /* its cells are numbered in row-major order, and its border is closed */
    int neighbour_count;
    int32_t to_neighbour[DIRECTION_COUNT]; /* in cells; opposite ones lie half the count apart */
    uint8_t *ground;                       /* by cell */
    uint8_t *links;  /* by node: a bit for each neighbour that an escape comes from or goes to */
    uint32_t *marks; /* by node: how far it is from a leak */
    Node *nodes;     /* a queue or a trail, with room for every node */
} Escapes;

/* Starts with every cell of `area` closed, for the caller to fill in `ground`. False if there is no
 * memory. It must be released either way. */
bool tyle_escapes_init(Escapes *escapes, const TyleAllocator *allocator, TyleRect area,
                       bool diagonals);
void tyle_escapes_release(Escapes *escapes);

/* Routes escapes from the starts until no more fit. */
void tyle_escapes_route(Escapes *escapes);

/* After that: whether a cell is one of the fewest sites that stop every escape, and of those the
 * farthest from the keep. */
bool tyle_escapes_need_wall(const Escapes *escapes, size_t cell);

#endif
