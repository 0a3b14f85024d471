/** @file
 * Random numbers that are the same on every platform. */
#ifndef TYLE_GENERATE_H
#define TYLE_GENERATE_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A stream of random numbers. Copy or save `state` to repeat it. It is not for secrets. */
typedef struct TyleRandom {
    uint64_t state; /**< Any value is a good seed. */
} TyleRandom;

/** Draws a number from 0 to `bound` - 1, without bias. A bound of 0, or a NULL stream, gives 0 and
 * draws nothing. */
TYLE_API uint32_t tyle_random_below(TyleRandom *random, uint32_t bound);

#ifdef __cplusplus
}
#endif

#endif
