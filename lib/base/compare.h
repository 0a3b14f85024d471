/* Comparing rows of 16-bit values, such as tiles, to give a word of cells. */
#ifndef TYLE_LIB_BASE_COMPARE_H
#define TYLE_LIB_BASE_COMPARE_H

#include "bits.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

enum { COMPARED_AT_ONCE = 16 };

/* Bit i, of 16, is whether a[i] and b[i] are equal. */
static inline uint64_t sixteen_equal_bits(const uint16_t *a, const uint16_t *b)
{
#if defined(__SSE2__)
    const __m128i *left = (const __m128i *)a;
    const __m128i *right = (const __m128i *)b;
    const __m128i low = _mm_cmpeq_epi16(_mm_loadu_si128(left), _mm_loadu_si128(right));
    const __m128i high = _mm_cmpeq_epi16(_mm_loadu_si128(left + 1), _mm_loadu_si128(right + 1));
    return (uint64_t)_mm_movemask_epi8(_mm_packs_epi16(low, high));
#else
    uint16_t bits = 0;
    for (int i = 0; i < COMPARED_AT_ONCE; i++) {
        bits |= (uint16_t)((a[i] == b[i]) << i);
    }
    return bits;
#endif
}

/* Which of 64 values are `value`. */
static inline uint64_t bits_where_equal(const uint16_t *values, uint16_t value)
{
    uint16_t repeated[COMPARED_AT_ONCE];
    for (int i = 0; i < COMPARED_AT_ONCE; i++) {
        repeated[i] = value;
    }
    uint64_t bits = 0;
    for (int first = 0; first < WORD_BITS; first += COMPARED_AT_ONCE) {
        bits |= sixteen_equal_bits(values + first, repeated) << first;
    }
    return bits;
}

/* Those of `among`, which is not 0, at which two rows of 64 values differ. It reads only the part
 * of the rows that `among` spans. */
static inline uint64_t bits_where_different(const uint16_t *a, const uint16_t *b, uint64_t among)
{
    uint64_t equal = 0;
    const int last = highest_bit(among);
    for (int first = lowest_bit(among) & -COMPARED_AT_ONCE; first <= last;
         first += COMPARED_AT_ONCE) {
        equal |= sixteen_equal_bits(a + first, b + first) << first;
    }
    return among & ~equal;
}

#endif
