#include "stack_arena.h"

#include <string.h>

static bool arena_holds(const StackArena *arena, const void *block)
{
    return (uintptr_t)block - (uintptr_t)arena->buffer < sizeof arena->buffer;
}

static void *arena_take(StackArena *arena, size_t size)
{
    const size_t words = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    if (words > ARENA_WORDS - arena->used) {
        return arena->fallback->resize(arena->fallback->context, NULL, 0, size);
    }
    arena->used += words;
    return arena->buffer + arena->used - words;
}

static void *arena_resize(void *context, void *block, size_t old_size, size_t new_size)
{
    StackArena *arena = context;
    if (block && !arena_holds(arena, block)) {
        return arena->fallback->resize(arena->fallback->context, block, old_size, new_size);
    }
    void *moved = new_size > 0 ? arena_take(arena, new_size) : NULL;
    if (moved && block) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
    }
    return moved;
}

const TyleAllocator *tyle_arena_open(StackArena *arena, const TyleAllocator *fallback)
{
    arena->allocator = (TyleAllocator){arena_resize, arena};
    arena->fallback = fallback;
    arena->used = 0;
    return &arena->allocator;
}
