/* The difference, copy and hash of grids.
 *
 * Two grids of one size have the same blocks in their layers. So they are compared a block at a
 * time, by memcmp, and only rows that differ are looked at cell by cell. A layer that neither grid
 * uses in a block costs nothing. */
#include "grid.h"

#include "../base/compare.h"

#include <string.h>
#include <tyle/patch.h>

static bool have_one_size(const TileGrid *a, const TileGrid *b)
{
    return a->width == b->width && a->height == b->height;
}

static uint64_t differences_in_row(const uint16_t *a, const uint16_t *b, uint64_t on_map)
{
    return memcmp(a, b, WORD_BITS * sizeof *a) != 0 ? bits_where_different(a, b, on_map) : 0;
}

/* The cells in which two grids of one size differ, block by block:
 *
 *     for (DifferenceWalk at = differences_walk(a, b); differences_step(&at);) { ... at.x, at.y }
 *
 * The loop may edit the cell that it is at. */
typedef struct DifferenceWalk {
    int x, y;
    const TileGrid *a, *b;
    TylePoint block;                 /* its top left cell */
    int row;                         /* within the block */
    uint64_t rows[LAYER_BLOCK_ROWS]; /* the cells of the block that are still to come */
} DifferenceWalk;

static DifferenceWalk differences_walk(const TileGrid *a, const TileGrid *b)
{
    return (DifferenceWalk){.a = a, .b = b, .block = {-WORD_BITS, 0}, .row = LAYER_BLOCK_ROWS};
}

/* Fills `rows`, which are all 0, and tells whether any cell differs. */
static bool compare_block(const TileGrid *a, const TileGrid *b, int x, int y, uint64_t *rows)
{
    const int height = min_int(LAYER_BLOCK_ROWS, a->height - y);
    const uint64_t on_map = bits_between(0, a->width - x);
    uint64_t any = 0;
    for (int row = 0; row < height; row++) {
        const size_t first = grid_index(a, x, y + row);
        any |= rows[row] = differences_in_row(a->tiles + first, b->tiles + first, on_map);
    }
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const LayerBlock *one = layer_block(&a->layers, layer, x, y);
        const LayerBlock *other = layer_block(&b->layers, layer, x, y);
        if (one == other ||
            (one && other && memcmp(one->values, other->values, sizeof one->values) == 0)) {
            continue;
        }
        for (int row = 0; row < height; row++) {
            any |= rows[row] |=
                differences_in_row(layer_row(&a->layers, layer, x, y + row),
                                   layer_row(&b->layers, layer, x, y + row), on_map);
        }
    }
    return any != 0;
}

/* Moves to the next block that differs, if there is one. */
static bool find_differing_block(DifferenceWalk *at)
{
    TylePoint *block = &at->block;
    do {
        block->x += WORD_BITS;
        if (block->x >= at->a->width) {
            *block = (TylePoint){0, block->y + LAYER_BLOCK_ROWS};
        }
        if (block->y >= at->a->height) {
            return false;
        }
    } while (!compare_block(at->a, at->b, block->x, block->y, at->rows));
    at->row = 0;
    return true;
}

static inline bool differences_step(DifferenceWalk *at)
{
    while (at->row == LAYER_BLOCK_ROWS || at->rows[at->row] == 0) {
        if (at->row < LAYER_BLOCK_ROWS) {
            at->row++;
        } else if (!find_differing_block(at)) {
            return false;
        }
    }
    uint64_t *cells = &at->rows[at->row];
    at->x = at->block.x + lowest_bit(*cells);
    at->y = at->block.y + at->row;
    *cells = without_lowest_bit(*cells);
    return true;
}

TyleStatus tyle_grid_diff(const TileGrid *a, const TileGrid *b, TyleCells *out)
{
    if (!a || !b || !out || !have_one_size(a, b)) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    if (!tyle_cells_reset(out, grid_bounds(a))) {
        return cells_refuse(out, TYLE_ERROR_MEMORY);
    }
    for (DifferenceWalk at = differences_walk(a, b); find_differing_block(&at);) {
        for (int row = 0; row < LAYER_BLOCK_ROWS; row++) {
            if (at.rows[row] != 0) {
                cells_use_row(out, at.block.y + row)[word_of(at.block.x)] = at.rows[row];
                at.rows[row] = 0;
            }
        }
    }
    return TYLE_OK;
}

/* The first walk changes no cell, so that the copy is all or none. */
TyleStatus tyle_grid_copy(TileGrid *to, const TileGrid *from)
{
    if (!to || !from || !have_one_size(to, from)) {
        return TYLE_ERROR_ARGUMENT;
    }
    TyleStatus status = TYLE_OK;
    for (DifferenceWalk at = differences_walk(to, from);
         status == TYLE_OK && differences_step(&at);) {
        status = tyle_grid_reserve_whole(to, at.x, at.y, grid_whole_cell(from, at.x, at.y));
    }
    if (status == TYLE_OK) {
        status = tyle_cells_copy(&to->occupied, &from->occupied);
    }
    for (DifferenceWalk at = differences_walk(to, from);
         status == TYLE_OK && differences_step(&at);) {
        tyle_grid_put_whole(to, at.x, at.y, grid_whole_cell(from, at.x, at.y));
    }
    tyle_grid_settle(to);
    return status;
}

/* A round of xxHash64, by Yann Collet. */
static uint64_t add_word_to_hash(uint64_t hash, uint64_t word)
{
    hash += word * UINT64_C(0xC2B2AE3D27D4EB4F);
    return (hash << 31 | hash >> 33) * UINT64_C(0x9E3779B185EBCA87);
}

/* By value, so that byte order does not matter. */
static uint64_t add_values_to_hash(uint64_t hash, const uint16_t *values, size_t count)
{
    const uint16_t *const end = values + count;
    for (; end - values >= 4; values += 4) {
        hash = add_word_to_hash(hash, values[0] | (uint64_t)values[1] << 16 |
                                          (uint64_t)values[2] << 32 | (uint64_t)values[3] << 48);
    }
    for (; values < end; values++) {
        hash = add_word_to_hash(hash, *values);
    }
    return hash;
}

/* Between calls a block exists exactly where a layer is not all 0, so history leaves no trace. */
uint64_t tyle_grid_hash(const TileGrid *grid)
{
    if (!grid) {
        return 0;
    }
    const Layers *layers = &grid->layers;
    uint64_t hash = add_word_to_hash(0, (uint64_t)grid->width << 32 | (uint64_t)grid->height);
    hash = add_values_to_hash(hash, grid->tiles, rect_area(grid_bounds(grid)));
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; layers->blocks[layer] && i < layers->block_count; i++) {
            const LayerBlock *block = layers->blocks[layer][i];
            if (block) {
                hash = add_word_to_hash(hash, (uint64_t)layer << 32 | i);
                for (int row = 0; row < LAYER_BLOCK_ROWS; row++) {
                    hash = add_values_to_hash(hash, block->values[row], WORD_BITS);
                }
            }
        }
    }
    /* So that a game may keep only the low bits. */
    return hash ^ hash >> 32;
}
