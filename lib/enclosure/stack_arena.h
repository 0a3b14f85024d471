/* An allocator for one call's working memory. It hands out a buffer on the C stack first, so that
 * a small question never reaches the fallback allocator. */
#ifndef TYLE_LIB_ENCLOSURE_STACK_ARENA_H
#define TYLE_LIB_ENCLOSURE_STACK_ARENA_H

#include <tyle/base.h>

enum { ARENA_WORDS = 1024 };

typedef struct StackArena {
    TyleAllocator allocator;
    const TyleAllocator *fallback;
    size_t used; /* words of the buffer; none is handed out twice */
    uint64_t buffer[ARENA_WORDS];
} StackArena;

/* Starts an arena, which must then stay where it is, and returns its allocator. Blocks are aligned
 * for uint64_t, and must be released as any others are. */
const TyleAllocator *tyle_arena_open(StackArena *arena, const TyleAllocator *fallback);

#endif
