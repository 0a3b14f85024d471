/* Where one query's jumps must stop, although the jump table would have them go on: near the cells
 * that it avoids, since pruning knows nothing of those, and near its goals if it has a set of them.
 * From a stop, a search takes single steps.
 *
 * Stops are kept as bits, by row and by column, so a run finds its first one a word at a time. They
 * are marked a page at a time as the search gets there, so far cells of a large set cost nothing.
 */
#ifndef TYLE_LIB_ROUTE_STOPS_H
#define TYLE_LIB_ROUTE_STOPS_H

#include "pages.h"
#include "pruning.h"
#include "terrain.h"

enum { STOP_PAGE_BITS = 6 };

typedef struct StopPage {
    uint64_t rows[WORD_BITS], columns[WORD_BITS];
} StopPage;

typedef struct Stops {
    const Terrain *terrain;
    const TyleCells *sets[2]; /* either may be NULL */
    Pages pages;
    bool out_of_memory;
} Stops;

/* It allocates nothing. */
void tyle_stops_init(Stops *stops, const Terrain *terrain);
void tyle_stops_release(Stops *stops);

/* Starts a query that stops wherever the body covers, or is one step from, a cell of either set.
 * False if there is no memory. */
bool tyle_stops_start(Stops *stops, const TyleCells *one, const TyleCells *other);

/* Marks the page of a position that has none. If there is no memory, it gives one with no stops. */
const StopPage *tyle_stops_mark(Stops *stops, PackedPoint at);

static inline const StopPage *stop_page(Stops *stops, PackedPoint at)
{
    const StopPage *page = pages_find(&stops->pages, STOP_PAGE_BITS, at);
    return RARELY(!page) ? tyle_stops_mark(stops, at) : page;
}

static inline bool stops_have(Stops *stops, PackedPoint at)
{
    return (stop_page(stops, at)->rows[(at >> PACKED_X_BITS) % WORD_BITS] >> at % WORD_BITS & 1) !=
           0;
}

/* How many straight steps lead to the first stop. It looks at `length` positions, which are on the
 * map, and gives a greater number if none of them is one. */
static inline int stops_first(Stops *stops, PackedPoint from, TyleDirection direction, int length)
{
    const bool level = direction == TYLE_EAST || direction == TYLE_WEST;
    const bool rising = direction == TYLE_EAST || direction == TYLE_SOUTH;
    int steps = 1;
    while (steps <= length) {
        const PackedPoint at = packed_towards(from, direction, steps);
        const StopPage *page = stop_page(stops, at);
        const int x = unpack_point(at).x & (WORD_BITS - 1);
        const int y = unpack_point(at).y & (WORD_BITS - 1);
        const int bit = level ? x : y;
        const uint64_t ahead = (level ? page->rows[y] : page->columns[x]) &
                               (rising ? bits_from(bit) : bits_through(bit));
        if (ahead != 0) {
            return steps + (rising ? lowest_bit(ahead) - bit : bit - highest_bit(ahead));
        }
        steps += rising ? WORD_BITS - bit : bit + 1;
    }
    return steps;
}

#endif
