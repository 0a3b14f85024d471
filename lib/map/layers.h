/* What a grid keeps for a cell beside its tile: the damage, and each of the four covered tiles.
 *
 * Each of those is a layer of 16-bit values, which are 0 on most of most maps. So a layer is cut
 * into blocks of 64 x 8 cells, and only a block with a value other than 0 exists. A block's row
 * lines up with a word of a plane, so whole rows can be compared and copied. */
#ifndef TYLE_LIB_MAP_LAYERS_H
#define TYLE_LIB_MAP_LAYERS_H

#include "../base/bits.h"

#include <tyle/base.h>

enum {
    DAMAGE_LAYER,
    TOP_COVERED_LAYER, /* and the three below it follow */
    LAYER_COUNT = TOP_COVERED_LAYER + 4
};

enum { LAYER_BLOCK_ROWS = 8 };

typedef struct LayerBlock {
    uint16_t values[LAYER_BLOCK_ROWS][WORD_BITS];
    int used;                       /* how many of them are not 0 */
    struct LayerBlock **place;      /* in its layer's table, while it is listed; else NULL */
    struct LayerBlock *next_listed; /* in the list of `maybe_empty` */
} LayerBlock;

typedef struct Layers {
    const TyleAllocator *allocator;
    size_t blocks_across, block_count;
    LayerBlock **blocks[LAYER_COUNT]; /* for each layer, a table that is NULL until it is used */
    LayerBlock *maybe_empty;          /* a list of the blocks that were made or emptied lately */
    LayerBlock *spare; /* an empty one, so that placing and breaking in turn do not allocate */
} Layers;

/* Starts layers that are all 0. It allocates nothing, and `allocator` must outlive them. */
void tyle_layers_init(Layers *layers, const TyleAllocator *allocator, int width, int height);
void tyle_layers_release(Layers *layers);

/* Makes new layers equal to others of their size. False if there is no memory. */
bool tyle_layers_copy(Layers *to, const Layers *from);

/* Makes the block for a cell, if there is none. False if there is no memory. */
bool tyle_layers_reserve(Layers *layers, int layer, int x, int y);

/* Sets a cell's value to a different one. The cell's block must exist. */
void tyle_layers_change(Layers *layers, int layer, int x, int y, uint16_t value);

/* Frees the blocks that are empty, reserved or not. */
void tyle_layers_trim(Layers *layers);

static inline size_t layer_block_index(const Layers *layers, int x, int y)
{
    return (size_t)y / LAYER_BLOCK_ROWS * layers->blocks_across + (size_t)x / WORD_BITS;
}

/* The block that holds a cell, or NULL. */
static inline LayerBlock *layer_block(const Layers *layers, int layer, int x, int y)
{
    return layers->blocks[layer] ? layers->blocks[layer][layer_block_index(layers, x, y)] : NULL;
}

/* The 64 values of the word that holds a cell. */
static inline const uint16_t *layer_row(const Layers *layers, int layer, int x, int y)
{
    static const uint16_t zeros[WORD_BITS];
    const LayerBlock *block = layer_block(layers, layer, x, y);
    return block ? block->values[(size_t)y % LAYER_BLOCK_ROWS] : zeros;
}

static inline uint16_t layer_value(const Layers *layers, int layer, int x, int y)
{
    const LayerBlock *block = layer_block(layers, layer, x, y);
    return block ? block->values[(size_t)y % LAYER_BLOCK_ROWS][(size_t)x % WORD_BITS] : 0;
}

#endif
