/* Several 32-bit words at once where the compiler and the processor have vectors, and else one.
 * The bitwise and arithmetic operators work on either, also with a plain word on one side. Each
 * word is a lane, and the two forms give the same lanes. */
#ifndef TYLE_LIB_BASE_VECTOR_H
#define TYLE_LIB_BASE_VECTOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))

typedef uint32_t Vector __attribute__((vector_size(16)));
typedef uint16_t VectorOfHalves __attribute__((vector_size(16)));
typedef uint8_t VectorOfBytes __attribute__((vector_size(16)));

/* All ones in each lane that is zero, and zero in the others. */
static inline Vector where_zero(Vector vector)
{
    return (Vector)(vector == 0);
}

static inline bool any_bit(Vector vector)
{
    return (vector[0] | vector[1] | vector[2] | vector[3]) != 0;
}

/* All ones in lane i if bit i is set, and else zero. */
static inline Vector lanes_of_bits(uint64_t bits)
{
    const Vector lane_bits = {1, 2, 4, 8};
    return (Vector)((lane_bits & (uint32_t)bits) == lane_bits);
}

/* Multiplies both 16-bit halves of each lane by that lane's factor. No product may overflow. */
static inline Vector multiply_halves(Vector halves, Vector factors)
{
    return (Vector)((VectorOfHalves)halves * (VectorOfHalves)(factors | factors << 16));
}

/* Adds byte to byte, stopping at 255. */
static inline Vector add_bytes_saturating(Vector a, Vector b)
{
    const VectorOfBytes sums = (VectorOfBytes)a + (VectorOfBytes)b;
    return (Vector)sums | (Vector)(sums < (VectorOfBytes)a);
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

static inline Vector lanes_of_bits(uint64_t bits)
{
    return 0u - (uint32_t)(bits & 1);
}

static inline Vector multiply_halves(Vector halves, Vector factors)
{
    return halves * factors;
}

/* The low seven bits are added first, so that no carry leaves its byte. */
static inline Vector add_bytes_saturating(Vector a, Vector b)
{
    const uint32_t tops = 0x80808080;
    const uint32_t low_sums = (a & ~tops) + (b & ~tops);
    const uint32_t carries = ((a & b) | ((a | b) & low_sums)) & tops;
    return low_sums | ((a | b) & tops) | (carries >> 7) * 0xFF;
}

#endif

enum { VECTOR_LANES = sizeof(Vector) / sizeof(uint32_t) };

/* The bytes need not be aligned. */
static inline Vector vector_load(const void *bytes)
{
    Vector vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

/* Multiplies each byte by its lane's weight, which is in 256ths and at most 256, rounding up. */
static inline Vector scale_bytes(Vector bytes, Vector weights)
{
    const uint32_t evens = 0x00FF00FF;
    const Vector even = multiply_halves(bytes & evens, weights) + evens;
    const Vector odd = multiply_halves(bytes >> 8 & evens, weights) + evens;
    return (even >> 8 & evens) | (odd & ~evens);
}

#endif
