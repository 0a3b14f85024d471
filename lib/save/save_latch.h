/* A spin lock, since C11's mutexes are optional and often missing. */
#ifndef TYLE_LIB_SAVE_LATCH_H
#define TYLE_LIB_SAVE_LATCH_H

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
typedef volatile long Latch;
#define exchange_latch _InterlockedExchange
#else
#include <stdatomic.h>
typedef atomic_int Latch;
#define exchange_latch atomic_exchange
#endif

/* A latch starts as zero, which is free. */
static inline void latch_take(Latch *latch)
{
    while (exchange_latch(latch, 1) != 0) {
    }
}

static inline void latch_free(Latch *latch)
{
    exchange_latch(latch, 0);
}

#endif
