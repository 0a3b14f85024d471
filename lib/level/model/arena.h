/* An arena: many allocations that never move, and are freed together. */
#ifndef TYLE_LIB_LEVEL_MODEL_ARENA_H
#define TYLE_LIB_LEVEL_MODEL_ARENA_H

#include "../../base/alloc.h"

typedef struct ArenaBlock ArenaBlock;

/* It starts with a resolved allocator, and all else zero. */
typedef struct Arena {
    TyleAllocator allocator;
    ArenaBlock *blocks;
    uint8_t *spare; /* the unused end of a block */
    size_t spare_size;
} Arena;

/* Room for `count` items, which may be none, with their bytes unset. NULL if there is no memory. */
void *tyle_arena_take(Arena *arena, size_t count, size_t item_size);

void tyle_arena_release(Arena *arena);

#endif
