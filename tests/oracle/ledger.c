#include "oracle/ledger.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Stands before each block. */
typedef union Header {
    size_t size;
    max_align_t alignment;
} Header;

static void *resize(void *context, void *block, size_t old_size, size_t new_size)
{
    Ledger *ledger = context;
    Header *header = block ? (Header *)block - 1 : NULL;
    if (old_size != (header ? header->size : 0) || (!header && new_size == 0)) {
        fputs("the allocator was given a wrong size\n", stderr);
        abort();
    }
    const size_t bytes = ledger->bytes - old_size + new_size;
    if (new_size == 0) {
        ledger->bytes = bytes;
        free(header);
        return NULL;
    }
    if (++ledger->requests == ledger->fail_at || (ledger->cap > 0 && bytes > ledger->cap)) {
        return NULL;
    }
    header = realloc(header, sizeof *header + new_size);
    if (!header) {
        return NULL;
    }
    header->size = new_size;
    ledger->bytes = bytes;
    ledger->peak_bytes = bytes > ledger->peak_bytes ? bytes : ledger->peak_bytes;
    if (new_size > old_size) { /* so that nothing can count on fresh memory being zero */
        memset((unsigned char *)(header + 1) + old_size, 0xA5, new_size - old_size);
    }
    return header + 1;
}

const TyleAllocator *ledger_open(Ledger *ledger)
{
    *ledger = (Ledger){.allocator = {resize, ledger}};
    return &ledger->allocator;
}

void ledger_fail_in(Ledger *ledger, size_t nth)
{
    ledger->fail_at = ledger->requests + nth;
}
