#include "arena.h"

enum {
    ARENA_ALIGNMENT = 8, /* nothing here holds more than a double or a pointer */
    SHARED_BLOCK_SIZE = 8192,
    LARGEST_SHARING_SIZE = SHARED_BLOCK_SIZE / 4
};

struct ArenaBlock {
    ArenaBlock *next;
    size_t size;
    _Alignas(ARENA_ALIGNMENT) uint8_t bytes[];
};

static uint8_t *add_block(Arena *arena, size_t size)
{
    ArenaBlock *block = tyle_reallocate(&arena->allocator, NULL, 0, sizeof *block + size, 1);
    if (!block) {
        return NULL;
    }
    block->next = arena->blocks;
    block->size = size;
    arena->blocks = block;
    return block->bytes;
}

void *tyle_arena_take(Arena *arena, size_t count, size_t item_size)
{
    if (count > PTRDIFF_MAX / item_size) {
        return NULL;
    }
    const size_t size = (count * item_size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (size > LARGEST_SHARING_SIZE) {
        return add_block(arena, size);
    }
    if (size >= arena->spare_size) {
        uint8_t *fresh = add_block(arena, SHARED_BLOCK_SIZE);
        if (!fresh) {
            return NULL;
        }
        arena->spare = fresh;
        arena->spare_size = SHARED_BLOCK_SIZE;
    }
    arena->spare += size;
    arena->spare_size -= size;
    return arena->spare - size;
}

void tyle_arena_release(Arena *arena)
{
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        tyle_release(&arena->allocator, block, sizeof *block + block->size, 1);
    }
}
