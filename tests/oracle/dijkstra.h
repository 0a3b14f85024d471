/* Routes the slow way: plain Dijkstra in floating point, with the rules written out as the headers
 * give them. */
#ifndef TYLE_TESTS_ORACLE_DIJKSTRA_H
#define TYLE_TESTS_ORACLE_DIJKSTRA_H

#include <tyle/tyle.h>

/* What one cell, or the body at one position, means to a mover. */
typedef struct Footing {
    bool open;  /* it can be there, perhaps by digging */
    bool clear; /* without digging */
    double cost, digging;
    TyleTile dug; /* what digging leaves */
} Footing;

typedef struct Waiting {
    double cost;
    TylePoint at;
} Waiting;

/* Its arrays are in row-major order. */
typedef struct Dijkstra {
    const TileGrid *grid;
    TyleMover mover;
    int width, height, side;
    size_t area;
    Footing *positions;
    bool *avoided; /* by cell */
    double avoid_cost;
    double *costs;  /* INFINITY where not reached */
    int *diagonals; /* the fewest in any route of exactly that cost */
    Waiting *heap;
    size_t waiting;
} Dijkstra;

/* Starts with nothing reached. `mover` and `avoid` may be NULL. */
Dijkstra dijkstra_open(const TileGrid *grid, const TyleMover *mover, const TyleCells *avoid,
                       uint32_t avoid_cost);
void dijkstra_close(Dijkstra *search);

/* Stops avoiding the cells under a body at `goal`. */
void dijkstra_exempt(Dijkstra *search, TylePoint goal);

/* Notes a route to a position, unless a better one is known. */
void dijkstra_reach(Dijkstra *search, TylePoint at, double cost, int diagonals);

/* Finds the cost from what has been reached to every position, or backwards, the other way. */
void dijkstra_spread(Dijkstra *search, bool backwards);

/* The cost of a step to a neighbour, whatever is at `from`; INFINITY if it is not allowed. */
double dijkstra_step(const Dijkstra *search, TylePoint from, TylePoint to);

/* Whether the body at a position covers a cell, and whether it is beside one. */
bool dijkstra_covers(const Dijkstra *search, TylePoint at, TylePoint cell);
bool dijkstra_is_beside(const Dijkstra *search, TylePoint at, TylePoint cell);

static inline bool dijkstra_has(const Dijkstra *search, TylePoint at)
{
    return at.x >= 0 && at.y >= 0 && at.x < search->width && at.y < search->height;
}

static inline size_t dijkstra_index(const Dijkstra *search, TylePoint at)
{
    return (size_t)at.y * (size_t)search->width + (size_t)at.x;
}

static inline TylePoint dijkstra_point(const Dijkstra *search, size_t index)
{
    return (TylePoint){(int)(index % (size_t)search->width), (int)(index / (size_t)search->width)};
}

static inline Footing dijkstra_footing(const Dijkstra *search, TylePoint at)
{
    return dijkstra_has(search, at) ? search->positions[dijkstra_index(search, at)] : (Footing){0};
}

static inline TylePoint neighbour_of(TylePoint at, TyleDirection direction)
{
    return (TylePoint){at.x + tyle_direction_dx(direction), at.y + tyle_direction_dy(direction)};
}

#endif
