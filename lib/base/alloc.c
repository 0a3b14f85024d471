#include "alloc.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_ARRAY = 16 };

static void *resize_with_libc(void *context, void *block, size_t old_size, size_t new_size)
{
    (void)context;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

bool tyle_allocator_resolve(const TyleAllocator *given, TyleAllocator *out)
{
    *out = given ? *given : (TyleAllocator){resize_with_libc, NULL};
    return out->resize != NULL;
}

void *tyle_allocate(const TyleAllocator *allocator, size_t count, size_t item_size)
{
    void *block = tyle_reallocate(allocator, NULL, 0, count, item_size);
    return block ? memset(block, 0, count * item_size) : NULL;
}

void *tyle_reallocate(const TyleAllocator *allocator, void *block, size_t old_count,
                      size_t new_count, size_t item_size)
{
    if (new_count > PTRDIFF_MAX / item_size) {
        return NULL;
    }
    return allocator->resize(allocator->context, block, old_count * item_size,
                             new_count * item_size);
}

void tyle_release(const TyleAllocator *allocator, void *block, size_t count, size_t item_size)
{
    if (block) {
        const int cause = errno;
        allocator->resize(allocator->context, block, count * item_size, 0);
        errno = cause;
    }
}

bool tyle_array_grow(const TyleAllocator *allocator, void *items, size_t *capacity, size_t needed,
                     size_t item_size)
{
    size_t grown = *capacity < SHORTEST_ARRAY ? SHORTEST_ARRAY : *capacity + *capacity / 2;
    if (grown < needed) {
        grown = needed;
    }
    void *block;
    memcpy(&block, items, sizeof block);
    block = tyle_reallocate(allocator, block, *capacity, grown, item_size);
    if (!block) {
        return false;
    }
    memcpy(items, &block, sizeof block);
    *capacity = grown;
    return true;
}
