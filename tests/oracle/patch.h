/* Whole cells in a plain array, placements worked out step by step, and a patch's header. */
#ifndef TYLE_TESTS_ORACLE_PATCH_H
#define TYLE_TESTS_ORACLE_PATCH_H

#include <tyle/tyle.h>

enum { PATCH_HEADER_SIZE = 24, MOST_PLAIN_COVERED = 4 };

typedef struct PlainCell {
    TyleTile tile;
    uint16_t damage;
    TyleTile covered[MOST_PLAIN_COVERED]; /* the top one first, and void for none */
} PlainCell;

bool same_plain_cells(const PlainCell *a, const PlainCell *b, size_t count);

/* Every cell, row by row, found by digging up a clone. Wall must be breakable. The caller frees the
 * array. */
PlainCell *plain_cells_of(const TileGrid *grid);

/* Whether a grid has these cells. */
bool has_plain_cells(const TileGrid *grid, const PlainCell *cells);

/* Makes random edits to a grid of the sample tiles, many of which stack tiles or damage them. */
void build_at_random(TileGrid *grid, TyleRandom *random, int edits);

/* Any orientation and flags, with `to` on or near the map. `from` is empty one time in three. */
TylePlacement random_placement(TyleRandom *random, const TileGrid *grid);

/* Where a placement takes a cell of a patch whose cells are `all`. */
TylePoint place_plainly(const TylePlacement *placement, const TyleCells *all, TylePoint cell);

/* Gives `size` bytes a right version 1 header, whatever follows it. */
void seal_patch(uint8_t *bytes, size_t size);

/* A patch's bytes, which the caller frees. */
uint8_t *bytes_of_patch(const TylePatch *patch, size_t *size);

bool same_patches(const TylePatch *a, const TylePatch *b);

#endif
