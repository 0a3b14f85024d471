/* Several 32-bit words at once where the compiler and the processor have vectors, and else one.
 * The bitwise operators work on either, also with a plain word on one side. */
#ifndef TYLE_LIB_BASE_LANES_H
#define TYLE_LIB_BASE_LANES_H

#include <stdint.h>

#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))

typedef uint32_t Lanes __attribute__((vector_size(16)));

/* All ones in each lane that is zero, and zero in the others. */
static inline Lanes where_zero(Lanes lanes)
{
    return (Lanes)(lanes == 0);
}

#else

typedef uint32_t Lanes;

static inline Lanes where_zero(Lanes lanes)
{
    return 0u - (uint32_t)(lanes == 0);
}

#endif

#endif
