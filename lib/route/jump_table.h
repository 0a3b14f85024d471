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
    Pruned by_heading[HEADING_COUNT];
    /* The directions in which routes from here fan out: the diagonals, or where no diagonal step is
     * allowed, north and south. */
    uint8_t sweeps;
    uint8_t passes; /* the headings on which a run goes on, as nothing else is worth trying */
    uint8_t turns;  /* the headings on which a sweep ends, as more than its runs branch off */
    /* Most borders are between two prices. These straight neighbours have the other one, so a run
     * towards them is one step that needs no looking up. */
    uint8_t over_border;
    Price other_price;
} JumpPattern;

/* A run's length, plus how it ends. Every position that it passes over has the price of the one
 * that it starts from. 0 is not known yet. */
typedef uint8_t JumpRun;

enum {
    LONGEST_JUMP_RUN = 63,
    RUN_GOES_ON = 0x00,
    RUN_TO_JUMP_POINT = 0x40, /* this bit is set where a run ends on something */
    RUN_TO_DEAD_END = 0x80,
    RUN_TO_NEW_PRICE = 0xC0, /* the one kind whose last position has another price */
    RUN_ENDING_BITS = 0xC0,
    JUMP_PAGE_BITS = 4
};

typedef struct JumpCell {
    uint32_t pattern; /* 0 is not known yet */
    JumpRun runs[4];  /* north, east, south and west */
} JumpCell;

typedef struct JumpPage {
    JumpCell cells[1 << 2 * JUMP_PAGE_BITS];
} JumpPage;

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
    int memo_bits;               /* there are 1 << memo_bits of them */
    JumpCell no_cell; /* stands in for one that there is no memory for, and leads nowhere */
} JumpTable;

/* Starts an empty table. It allocates nothing. */
void tyle_jump_table_init(JumpTable *table, const Terrain *terrain, bool backwards);
void tyle_jump_table_release(JumpTable *table);

/* Readies the table for a search. False if there is no memory. */
bool tyle_jump_table_open(JumpTable *table);

/* Forgets all that depends on the prices of some positions. */
void tyle_jump_table_forget(JumpTable *table, TyleRect positions);

/* What those below call for anything that is not known yet. */
JumpCell *tyle_jump_table_learn(JumpTable *table, PackedPoint at);
JumpRun tyle_jump_table_measure(JumpTable *table, PackedPoint from, TyleDirection direction);

/* The cell of an open position. */
static inline JumpCell *jump_cell(JumpTable *table, PackedPoint at)
{
    JumpPage *page = pages_find(&table->cells, JUMP_PAGE_BITS, at);
    const unsigned index = index_in_page(JUMP_PAGE_BITS, at);
    return RARELY(!page || page->cells[index].pattern == 0) ? tyle_jump_table_learn(table, at)
                                                            : &page->cells[index];
}

/* The cell of the open position that is one step on from `cell`, which is that of `from`. */
static inline const JumpCell *next_jump_cell(JumpTable *table, const JumpCell *cell,
                                             PackedPoint from, TyleDirection direction)
{
    const PackedPoint to = packed_towards(from, direction, 1);
    const ptrdiff_t stride = stride_in_page(JUMP_PAGE_BITS, direction);
    return RARELY(!in_one_page(JUMP_PAGE_BITS, from, to) || cell[stride].pattern == 0)
               ? jump_cell(table, to)
               : &cell[stride];
}

/* Has a position's cell on its way to the cache, for when the position leaves the queue. */
ALWAYS_INLINE void jump_cell_prefetch(const JumpTable *table, PackedPoint at)
{
    const JumpPage *page = pages_find(&table->cells, JUMP_PAGE_BITS, at);
    if (page) {
        PREFETCH(&page->cells[index_in_page(JUMP_PAGE_BITS, at)]);
    }
}

/* The run from a cell in a straight direction, in which a step is legal. */
static inline JumpRun jump_run(JumpTable *table, const JumpCell *cell, PackedPoint from,
                               TyleDirection direction)
{
    const JumpRun run = cell->runs[(unsigned)direction / 2];
    return RARELY(run == 0) ? tyle_jump_table_measure(table, from, direction) : run;
}

static inline const JumpPattern *jump_pattern(const JumpTable *table, const JumpCell *cell)
{
    return &table->patterns.items[cell->pattern];
}

static inline DirectionSet pattern_legal_steps(const JumpPattern *pattern)
{
    return pattern->by_heading[NO_HEADING].successors;
}

static inline Price jump_price(JumpTable *table, PackedPoint at)
{
    return jump_pattern(table, jump_cell(table, at))->price;
}

/* A cell's four runs, a byte each. */
static inline uint32_t runs_as_word(const JumpCell *cell)
{
    return cell->runs[0] | (uint32_t)cell->runs[1] << 8 | (uint32_t)cell->runs[2] << 16 |
           (uint32_t)cell->runs[3] << 24;
}

static inline int run_length(JumpRun run)
{
    return run & LONGEST_JUMP_RUN;
}

static inline int run_ending(JumpRun run)
{
    return run & RUN_ENDING_BITS;
}

/* Whether a cell's runs in some straight directions are all known to be dead ends. */
static inline bool runs_are_dead_ends(const JumpCell *cell, DirectionSet runs)
{
    const uint32_t ones = runs * 0x41041 & 0x01010101; /* which brings bit 2 n to bit 8 n */
    return (runs_as_word(cell) & ones * RUN_ENDING_BITS) == ones * RUN_TO_DEAD_END;
}

/* Those of some legal straight directions whose runs are no dead ends. Any that are not known are
 * measured, since a search must not depend on what earlier ones have learned. */
static inline DirectionSet live_runs(JumpTable *table, const JumpCell *cell, PackedPoint from,
                                     DirectionSet runs)
{
    /* Each ending goes to the bit of its direction, and the one above. */
    const DirectionSet endings = (runs_as_word(cell) >> 6 & 0x03030303) * 0x01041040 >> 24;
    DirectionSet live = runs & endings;
    for (DirectionSet open = runs & ~(endings | endings >> 1); RARELY(open != 0);
         open &= open - 1) {
        const TyleDirection direction = lowest_bit(open);
        live |=
            (DirectionSet)(run_ending(jump_run(table, cell, from, direction)) != RUN_TO_DEAD_END)
            << direction;
    }
    return live;
}

#endif
