/* What searches have learned of the terrain: for each position, the successors that pruning leaves,
 * and how far a search can go straight on before it has anything to decide.
 *
 *     . # # . . . . .
 *     x - - o . . . #      From x, the run east is three long. It ends on o, a jump point, where a
 *     . . . . . . . .      route may turn north. From o, the run east is a dead end.
 *
 * All of it is worked out when a search first needs it, and forgotten when a position that it
 * depends on changes. */
#ifndef TYLE_LIB_ROUTE_JUMP_TABLE_H
#define TYLE_LIB_ROUTE_JUMP_TABLE_H

#include "../base/table.h"
#include "pages.h"
#include "pruning.h"
#include "terrain.h"

/* All that a search needs of a position's 3 x 3. A map has few of these, which positions share. */
typedef struct JumpPattern {
    Price price;
    uint8_t successors[HEADING_COUNT];
    /* The directions in which routes from here fan out: the diagonals, or where no diagonal step is
     * allowed, north and south. */
    uint8_t sweeps;
} JumpPattern;

/* A straight run's length, plus how it ends. Every position that it passes over has the price of
 * the one that it starts from, and no successor but the one ahead. 0 is not known yet. */
typedef uint8_t JumpRun;

enum {
    LONGEST_JUMP_RUN = 63,
    RUN_TO_JUMP_POINT = 0x00,
    RUN_TO_NEW_PRICE = 0x40, /* the one kind whose last position has another price */
    RUN_GOES_ON = 0x80,
    RUN_TO_DEAD_END = 0xC0,
    JUMP_PAGE_BITS = 4,
    PATTERN_MEMO_BITS = 7
};

typedef struct JumpCell {
    uint32_t pattern; /* 0 is not known yet */
    JumpRun runs[4];  /* north, east, south and west */
} JumpCell;

typedef struct PatternMemo {
    Neighbourhood prices;
    uint32_t pattern;
} PatternMemo;

typedef struct JumpTable {
    const Terrain *terrain;
    bool backwards;
    bool out_of_memory;
    Pages cells;
    ARRAY(JumpPattern) patterns; /* they may move whenever a cell or a run is looked up */
    Table pattern_places;        /* by a hash of each */
    PatternMemo *memos;          /* the neighbourhoods that were met last, by their hashes */
    JumpCell no_cell; /* stands in for one that there is no memory for, and leads nowhere */
} JumpTable;

/* Starts an empty table. It allocates nothing. */
void tyle_jump_table_init(JumpTable *table, const Terrain *terrain, bool backwards);
void tyle_jump_table_release(JumpTable *table);

/* Readies the table for a search. False if there is no memory. */
bool tyle_jump_table_open(JumpTable *table);

/* Forgets all that depends on the prices of some positions. */
void tyle_jump_table_forget(JumpTable *table, TyleRect positions);

/* What the two below call for anything that is not known yet. */
JumpCell *tyle_jump_table_learn(JumpTable *table, int x, int y);
JumpRun tyle_jump_table_measure(JumpTable *table, TylePoint from, TyleDirection direction);

/* The cell of an open position. */
static inline JumpCell *jump_cell(JumpTable *table, TylePoint at)
{
    JumpCell *page = pages_find(&table->cells, JUMP_PAGE_BITS, at.x, at.y);
    const unsigned index = index_in_page(JUMP_PAGE_BITS, at.x, at.y);
    return page && page[index].pattern != 0 ? &page[index]
                                            : tyle_jump_table_learn(table, at.x, at.y);
}

/* The run from that cell in a straight direction, in which a step is legal. */
static inline JumpRun jump_run(JumpTable *table, const JumpCell *cell, TylePoint from,
                               TyleDirection direction)
{
    const JumpRun run = cell->runs[(unsigned)direction / 2];
    return run != 0 ? run : tyle_jump_table_measure(table, from, direction);
}

static inline const JumpPattern *jump_pattern(const JumpTable *table, const JumpCell *cell)
{
    return &table->patterns.items[cell->pattern];
}

static inline Price jump_price(JumpTable *table, TylePoint at)
{
    return jump_pattern(table, jump_cell(table, at))->price;
}

/* The directions in which a cell's run is known to be a dead end, for which both top bits are set.
 */
static inline DirectionSet dead_end_directions(const JumpCell *cell)
{
    const uint32_t runs = cell->runs[0] | (uint32_t)cell->runs[1] << 8 |
                          (uint32_t)cell->runs[2] << 16 | (uint32_t)cell->runs[3] << 24;
    const uint32_t one_bit_each = runs >> 7 & runs >> 6 & 0x01010101;
    return one_bit_each * 0x01041040 >> 24; /* which brings bit 8 n to bit 2 n */
}

static inline int run_length(JumpRun run)
{
    return run & LONGEST_JUMP_RUN;
}

static inline int run_ending(JumpRun run)
{
    return run & ~LONGEST_JUMP_RUN;
}

/* Those of some legal straight directions whose runs are no dead ends. It measures the ones that
 * are not known, since a search must not depend on what earlier ones have learned. */
static inline DirectionSet live_runs(JumpTable *table, const JumpCell *cell, TylePoint from,
                                     DirectionSet runs)
{
    runs &= ~dead_end_directions(cell);
    for (DirectionSet left = runs; left != 0; left &= left - 1) {
        const TyleDirection direction = lowest_bit(left);
        if (cell->runs[(unsigned)direction / 2] == 0 &&
            run_ending(tyle_jump_table_measure(table, from, direction)) == RUN_TO_DEAD_END) {
            runs &= ~(1u << direction);
        }
    }
    return runs;
}

#endif
