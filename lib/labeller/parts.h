/* What the labeller's two levels do for labeller.c: parts within a block, and regions over parts.
 * Cells are open and on the map unless a comment says otherwise. */
#ifndef TYLE_LIB_LABELLER_PARTS_H
#define TYLE_LIB_LABELLER_PARTS_H

#include "labeller.h"

enum { BLOCK_EDGE_NORTH, BLOCK_EDGE_EAST, BLOCK_EDGE_SOUTH, BLOCK_EDGE_WEST };

/* The open edges of the block that holds a cell, which may be closed. */
static inline BlockEdges *block_edges_at(const Labeller *labeller, int x, int y)
{
    return &labeller->blocks[(size_t)(word_of(y) + 1) * labeller->blocks_across +
                             (size_t)(word_of(x) + 1)];
}

/* The word of leaky cells that holds a cell, which may be closed. */
static inline uint64_t leaky_word_at(const Labeller *labeller, int x, int y)
{
    return labeller->leaky.origin ? plane_row(&labeller->leaky, y)[word_of(x)] : 0;
}

/* How many rows of the map a block has, given the first. */
static inline int block_height(const Labeller *labeller, int y)
{
    return min_int(BLOCK_SIDE, labeller->open.height - y);
}

/* Adds the `cells` of a block's row to `edges` where they are missing, and else removes them. */
static inline void toggle_block_edges(BlockEdges *edges, int row, uint64_t cells)
{
    edges->sides[BLOCK_EDGE_NORTH] ^= row == 0 ? cells : 0;
    edges->sides[BLOCK_EDGE_EAST] ^= cells >> (BLOCK_SIDE - 1) << row;
    edges->sides[BLOCK_EDGE_SOUTH] ^= row == BLOCK_SIDE - 1 ? cells : 0;
    edges->sides[BLOCK_EDGE_WEST] ^= (cells & 1) << row;
}

/* ---- block_parts.c */

/* Makes room for `more` parts, and for as many regions as there could then be. */
bool tyle_labeller_reserve_parts(Labeller *labeller, size_t more);

/* A part with no cells yet in the block that holds (x, y), from room that was reserved. */
uint32_t tyle_labeller_add_part(Labeller *labeller, int x, int y, uint32_t region);
void tyle_labeller_remove_part(Labeller *labeller, uint32_t id);

/* Moves the whole part that holds `cell` into another, in the same block and region. */
void tyle_labeller_absorb_part(Labeller *labeller, uint32_t into, TylePoint cell);

/* Two cells have one part. If they are no longer connected within the block, gives one of them a
 * new part in the same region, from room that was reserved. */
void tyle_labeller_divide_part(Labeller *labeller, TylePoint a, TylePoint b);

/* Finds the parts of a block afresh, as tyle_labeller_put_block is asked to. The regions must be
 * stale. */
bool tyle_labeller_relabel_block(Labeller *labeller, int x, int y, const uint64_t *rows);

/* ---- region_search.c */

/* A region with no cells yet. There is always room. */
uint32_t tyle_labeller_add_region(Labeller *labeller);
void tyle_labeller_remove_region(Labeller *labeller, uint32_t id);

/* Moves the whole region that holds `part` into another. */
void tyle_labeller_absorb_region(Labeller *labeller, uint32_t into, uint32_t part);

/* Two parts have one region. If they are no longer connected, gives one of them a new region. */
void tyle_labeller_divide_region(Labeller *labeller, uint32_t a, uint32_t b);

#endif
