/* An allocator for one call's working memory. It hands out a buffer on the C stack first, so that
 * a small question never reaches the allocator behind it. */
#ifndef TYLE_LIB_ENCLOSURE_SCRATCH_H
#define TYLE_LIB_ENCLOSURE_SCRATCH_H

#include <tyle/base.h>

enum { SCRATCH_WORDS = 1024 };

typedef struct Scratch {
    TyleAllocator allocator;
    const TyleAllocator *behind;
    size_t used; /* words of the buffer; none is handed out twice */
    uint64_t buffer[SCRATCH_WORDS];
} Scratch;

/* Starts a scratch, which must then stay where it is, and returns its allocator. Blocks are aligned
 * for uint64_t, and must be released as any others are. */
const TyleAllocator *tyle_scratch_open(Scratch *scratch, const TyleAllocator *behind);

#endif
