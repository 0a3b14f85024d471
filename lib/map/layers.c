#include "layers.h"

#include "../base/alloc.h"

void tyle_layers_init(Layers *layers, const TyleAllocator *allocator, int width, int height)
{
    *layers = (Layers){.allocator = allocator, .blocks_across = (size_t)words_for(width)};
    layers->block_count = layer_block_index(layers, 0, height - 1) + layers->blocks_across;
}

static void release_layer_block(const Layers *layers, LayerBlock *block)
{
    tyle_release(layers->allocator, block, 1, sizeof *block);
}

void tyle_layers_release(Layers *layers)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; layers->blocks[layer] && i < layers->block_count; i++) {
            release_layer_block(layers, layers->blocks[layer][i]);
        }
        tyle_release(layers->allocator, layers->blocks[layer], layers->block_count,
                     sizeof(LayerBlock *));
    }
    release_layer_block(layers, layers->spare);
}

static void list_as_maybe_empty(Layers *layers, LayerBlock **place)
{
    LayerBlock *block = *place;
    if (!block->place) {
        block->place = place;
        block->next_listed = layers->maybe_empty;
        layers->maybe_empty = block;
    }
}

/* Makes the block at an index, where there is none. NULL if there is no memory. */
static LayerBlock *make_layer_block(Layers *layers, int layer, size_t index)
{
    if (!layers->blocks[layer]) {
        layers->blocks[layer] =
            tyle_allocate(layers->allocator, layers->block_count, sizeof(LayerBlock *));
        if (!layers->blocks[layer]) {
            return NULL;
        }
    }
    LayerBlock *block =
        layers->spare ? layers->spare : tyle_allocate(layers->allocator, 1, sizeof *block);
    layers->spare = NULL;
    layers->blocks[layer][index] = block;
    return block;
}

bool tyle_layers_copy(Layers *to, const Layers *from)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; from->blocks[layer] && i < from->block_count; i++) {
            if (!from->blocks[layer][i]) {
                continue;
            }
            LayerBlock *block = make_layer_block(to, layer, i);
            if (!block) {
                return false;
            }
            *block = *from->blocks[layer][i];
            block->place = NULL;
        }
    }
    return true;
}

bool tyle_layers_reserve(Layers *layers, int layer, int x, int y)
{
    if (layer_block(layers, layer, x, y)) {
        return true;
    }
    const size_t index = layer_block_index(layers, x, y);
    if (!make_layer_block(layers, layer, index)) {
        return false;
    }
    list_as_maybe_empty(layers, &layers->blocks[layer][index]);
    return true;
}

void tyle_layers_change(Layers *layers, int layer, int x, int y, uint16_t value)
{
    LayerBlock **place = &layers->blocks[layer][layer_block_index(layers, x, y)];
    LayerBlock *block = *place;
    uint16_t *held = &block->values[y % LAYER_BLOCK_ROWS][x % WORD_BITS];
    block->used += (value != 0) - (*held != 0);
    *held = value;
    if (block->used == 0) {
        list_as_maybe_empty(layers, place);
    }
}

void tyle_layers_trim(Layers *layers)
{
    while (layers->maybe_empty) {
        LayerBlock *block = layers->maybe_empty;
        layers->maybe_empty = block->next_listed;
        if (block->used == 0) {
            *block->place = NULL;
            release_layer_block(layers, layers->spare);
            layers->spare = block;
        }
        block->place = NULL;
    }
}
