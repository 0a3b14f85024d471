/* The one connected-component labeller: it is told which cells are open, and keeps their regions
 * exact as they change.
 *
 * The map is cut into blocks. A part is a set of open cells that are connected within one block,
 * and a region is a set of parts that touch across the blocks' edges:
 *
 *     a a # b|c c c c      Two blocks and four parts. b and c are one region, and so
 *     a a # b|c # # #      are a, which reaches the edge lower down, and d.
 *     a a # #|# # d d
 *     a a a a|d d d d
 *
 * Each cell knows its part and each part its region, so an answer is two look-ups. Most edits only
 * change counts. The others flood one block and then walk parts, never the cells of a whole region.
 *
 * To use it, put cells or blocks, call labeller_settle, and then ask. */
#ifndef TYLE_LIB_LABELLER_LABELLER_H
#define TYLE_LIB_LABELLER_LABELLER_H

#include "../base/alloc.h"
#include "../base/geometry.h"
#include "../base/plane.h"

enum { BLOCK_SIDE = WORD_BITS, BLOCK_EDGE_COUNT = 4 };

/* The cells along a block's north, east, south and west sides. Bit 0 is westmost or northmost. */
typedef struct BlockEdges {
    uint64_t sides[BLOCK_EDGE_COUNT];
} BlockEdges;

typedef struct Part {
    BlockEdges edges;
    uint32_t region;
    uint32_t next;        /* in a search's queue, or among the free parts */
    uint16_t area, leaks; /* a free part has no area */
    uint16_t x, y;        /* its block's top left cell */
} Part;

typedef struct Region {
    uint32_t area;
    uint32_t leaks; /* how many of its cells leak */
    uint32_t next;  /* among the free regions */
    uint32_t tag;   /* for the labeller's owner to use between edits, which may change it */
} Region;

/* Parts and regions are known by their indices, and index 0 is none. */
typedef struct Labeller {
    TyleAllocator allocator;
    bool diagonals; /* whether cells that share only a corner are connected */
    Plane open;     /* anything may read this */
    Plane leaky;    /* the cells that count as leaks while they are open; all zero if none can */

    /* One part for each pair of cells (2n, y) and (2n + 1, y): if both are open, they share it. */
    uint32_t *labels;
    size_t pairs_across;
    BlockEdges *blocks; /* each block's open edges, with a ring of closed blocks all round */
    size_t blocks_across;

    ARRAY(Part) parts;
    ARRAY(Region) regions; /* `count` is above every region's id */
    uint32_t free_part, free_region;
    size_t free_part_count;

    bool stale;    /* the parts are right, but their regions wait for labeller_settle */
    size_t effort; /* parts searched, and cells of blocks changed, since the last settling */

    ARRAY(TylePoint) trial; /* the cells that are closed on trial */
} Labeller;

/* Starts with every cell closed and none leaky, given a resolved allocator. False if there is no
 * memory. Either way it may then be released, as may one that is all zero. */
bool tyle_labeller_init(Labeller *labeller, const TyleAllocator *allocator, int width, int height,
                        bool diagonals);
void tyle_labeller_release(Labeller *labeller);

/* Opens or closes a cell of the map. False, with nothing changed, if there is no memory. */
bool tyle_labeller_put(Labeller *labeller, int x, int y, bool open);

/* Undoes a put, which cannot fail. Later puts must have been undone already. */
void tyle_labeller_put_back(Labeller *labeller, int x, int y, bool open);

/* Replaces the block whose top left cell is (x, y), both multiples of BLOCK_SIDE. `rows` has one
 * word for each of its rows that is on the map, and no bit for a cell that is off it. If there is
 * no memory it returns false and leaves some of those cells wrong: put the block again. */
bool tyle_labeller_put_block(Labeller *labeller, int x, int y, const uint64_t *rows);

/* Makes room for leaky cells, which a labeller starts without. False if there is no memory. */
bool tyle_labeller_count_leaks(Labeller *labeller);

/* After that: says which cells of one word of row `y` leak whenever they are open. */
void tyle_labeller_put_leaks(Labeller *labeller, int word, int y, uint64_t leaky);

/* Closes a cell of the map until the trial ends, for a preview. False if there is no memory; the
 * trial must then still be ended. Nothing else may be put during a trial. */
bool tyle_labeller_try_closing(Labeller *labeller, int x, int y);

/* Opens those cells again, which cannot fail. Ids may not be what they were. */
void tyle_labeller_end_trial(Labeller *labeller);

void tyle_labeller_rebuild_regions(Labeller *labeller);

/* Makes the regions ready to be asked, after any of the calls above. It cannot fail. */
static inline void labeller_settle(Labeller *labeller)
{
    if (labeller->stale) {
        tyle_labeller_rebuild_regions(labeller);
    }
    labeller->effort = 0;
}

static inline uint32_t *labeller_label(const Labeller *labeller, int x, int y)
{
    return &labeller->labels[(size_t)y * labeller->pairs_across + (size_t)x / 2];
}

/* The part of an open cell. */
static inline Part *labeller_part(const Labeller *labeller, int x, int y)
{
    return &labeller->parts.items[*labeller_label(labeller, x, y)];
}

/* The id of a cell's region, or 0 if it is closed. The cell may lie one step off the map. */
static inline uint32_t labeller_id(const Labeller *labeller, int x, int y)
{
    return plane_has(&labeller->open, x, y) ? labeller_part(labeller, x, y)->region : 0;
}

static inline Region *labeller_region(const Labeller *labeller, uint32_t id)
{
    return &labeller->regions.items[id];
}

#endif
