/* Several 32-bit words at once where the compiler and the processor have vectors, and else one.
 * The bitwise operators work on either, also with a plain word on one side. */
#ifndef TYLE_LIB_BASE_VECTOR_H
#define TYLE_LIB_BASE_VECTOR_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))

typedef uint32_t Vector __attribute__((vector_size(16)));

/* All ones in each lane that is zero, and zero in the others. */
static inline Vector where_zero(Vector vector)
{
    return (Vector)(vector == 0);
}

static inline bool any_bit(Vector vector)
{
    return (vector[0] | vector[1] | vector[2] | vector[3]) != 0;
}

#else

typedef uint32_t Vector;

static inline Vector where_zero(Vector vector)
{
    return 0u - (uint32_t)(vector == 0);
}

static inline bool any_bit(Vector vector)
{
    return vector != 0;
}

#endif

#endif
