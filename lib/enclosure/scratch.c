#include "scratch.h"

#include <string.h>

static bool is_in_buffer(const Scratch *scratch, const void *block)
{
    return (uintptr_t)block - (uintptr_t)scratch->buffer < sizeof scratch->buffer;
}

static void *take(Scratch *scratch, size_t size)
{
    const size_t words = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    if (words > SCRATCH_WORDS - scratch->used) {
        return scratch->behind->resize(scratch->behind->context, NULL, 0, size);
    }
    scratch->used += words;
    return scratch->buffer + scratch->used - words;
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size)
{
    Scratch *scratch = context;
    if (block && !is_in_buffer(scratch, block)) {
        return scratch->behind->resize(scratch->behind->context, block, old_size, new_size);
    }
    void *moved = new_size > 0 ? take(scratch, new_size) : NULL;
    if (moved && block) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
    }
    return moved;
}

const TyleAllocator *tyle_scratch_open(Scratch *scratch, const TyleAllocator *behind)
{
    scratch->allocator = (TyleAllocator){resize, scratch};
    scratch->behind = behind;
    scratch->used = 0;
    return &scratch->allocator;
}
