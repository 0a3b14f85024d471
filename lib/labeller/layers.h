/* What the labeller's two layers do for labeller.c: parts within a block, and regions over parts.
 * Cells are open and on the map unless a comment says otherwise. */
#ifndef TYLE_LIB_LABELLER_LAYERS_H
#define TYLE_LIB_LABELLER_LAYERS_H

#include "labeller.h"

enum { RIM_NORTH, RIM_EAST, RIM_SOUTH, RIM_WEST };

/* The open rims of the block that holds a cell, which may be closed. */
static inline Rims *block_rims(const Labeller *labeller, int x, int y)
{
    return &labeller->blocks[(size_t)(word_of(y) + 1) * labeller->blocks_across +
                             (size_t)(word_of(x) + 1)];
}

/* Adds the `cells` of a block's row to `rims` where they are missing, and else removes them. */
static inline void toggle_rims(Rims *rims, int row, uint64_t cells)
{
    rims->sides[RIM_NORTH] ^= row == 0 ? cells : 0;
    rims->sides[RIM_EAST] ^= cells >> (BLOCK_SIDE - 1) << row;
    rims->sides[RIM_SOUTH] ^= row == BLOCK_SIDE - 1 ? cells : 0;
    rims->sides[RIM_WEST] ^= (cells & 1) << row;
}

/* ---- parts.c */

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

/* ---- regions.c */

/* A region with no cells yet. There is always room. */
uint32_t tyle_labeller_add_region(Labeller *labeller);
void tyle_labeller_remove_region(Labeller *labeller, uint32_t id);

/* Moves the whole region that holds `part` into another. */
void tyle_labeller_absorb_region(Labeller *labeller, uint32_t into, uint32_t part);

/* Two parts have one region. If they are no longer connected, gives one of them a new region. */
void tyle_labeller_divide_region(Labeller *labeller, uint32_t a, uint32_t b);

#endif
