/* Bit tricks, by name. In a word of cells, bit 0 is the westernmost. */
#ifndef TYLE_LIB_BASE_BITS_H
#define TYLE_LIB_BASE_BITS_H

#include <stdint.h>

/* A condition that leads to the slow half of an inline function, which then takes no registers from
 * the loop round it. */
#if defined(__GNUC__)
#define RARELY(condition) __builtin_expect((condition), 0)
#else
#define RARELY(condition) (condition)
#endif

/* For a part of a hot loop that is so large that the compiler would stop inlining into it. */
#if defined(__GNUC__)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

/* Starts to bring memory into the cache, without waiting for it. */
#if defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

#if defined(_MSC_VER) && defined(_WIN64)
#include <intrin.h>
#endif

enum { WORD_BITS = 64 };

#define ALL_BITS (~UINT64_C(0))

static inline uint64_t bit_at(int index)
{
    return UINT64_C(1) << (index & 63);
}

/* The bits from `index`, which is 0 to 63, upwards. */
static inline uint64_t bits_from(int index)
{
    return ALL_BITS << (index & 63);
}

/* The bits up to and with `index`, which is 0 to 63. */
static inline uint64_t bits_through(int index)
{
    return ALL_BITS >> (~index & 63);
}

/* The bits from `first` up to but without `end`. Either may lie outside the word. */
static inline uint64_t bits_between(int first, int end)
{
    if (first >= WORD_BITS || end <= 0) {
        return 0;
    }
    return (first > 0 ? bits_from(first) : ALL_BITS) &
           (end < WORD_BITS ? bits_through(end - 1) : ALL_BITS);
}

/* The 64 bits that start `shift` bits, 0 to 63, into `low` and go on into `high`. */
static inline uint64_t bits_across(uint64_t low, uint64_t high, int shift)
{
    return low >> (shift & 63) | high << 1 << (~shift & 63);
}

static inline int count_bits(uint64_t word)
{
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(word * UINT64_C(0x0101010101010101) >> 56);
}

/* The index of the lowest set bit. `word` is not 0. */
static inline int lowest_bit(uint64_t word)
{
#if defined(__GNUC__)
    return __builtin_ctzll(word);
#elif defined(_MSC_VER) && defined(_WIN64)
    unsigned long index;
    _BitScanForward64(&index, word);
    return (int)index;
#else
    return count_bits(~word & (word - 1));
#endif
}

/* The index of the highest set bit. `word` is not 0. */
static inline int highest_bit(uint64_t word)
{
#if defined(__GNUC__)
    return 63 ^ __builtin_clzll(word);
#elif defined(_MSC_VER) && defined(_WIN64)
    unsigned long index;
    _BitScanReverse64(&index, word);
    return (int)index;
#else
    for (int shift = 1; shift < WORD_BITS; shift *= 2) {
        word |= word >> shift;
    }
    return count_bits(word) - 1;
#endif
}

static inline uint64_t without_lowest_bit(uint64_t word)
{
    return word & (word - 1);
}

/* A run is a stretch of set bits with a clear one, or the word's end, on either side. */
static inline uint64_t without_lowest_run(uint64_t word)
{
    return word & ((word | (word - 1)) + 1);
}

/* The runs of `open` that hold one of `seeds`, which are all open. A carry runs east from each
 * seed, and where that leaves any, strides that double go west. */
static inline uint64_t spread_along_row(uint64_t seeds, uint64_t open)
{
    const uint64_t east = seeds | (open & ~(open + seeds));
    if ((east >> 1 & open & ~east) == 0) {
        return east;
    }
    const uint64_t open_2 = open & open >> 1;
    const uint64_t open_4 = open_2 & open_2 >> 2;
    const uint64_t open_8 = open_4 & open_4 >> 4;
    const uint64_t open_16 = open_8 & open_8 >> 8;
    const uint64_t open_32 = open_16 & open_16 >> 16;
    uint64_t west = seeds | (seeds >> 1 & open);
    west |= west >> 2 & open_2;
    west |= west >> 4 & open_4;
    west |= west >> 8 & open_8;
    west |= west >> 16 & open_16;
    west |= west >> 32 & open_32;
    return east | west;
}

/* The word that holds bit `index` of a row. It rounds down, so bit -1 is in word -1. */
static inline int word_of(int index)
{
    return index >> 6;
}

_Static_assert(-1 >> 1 == -1, "shifting a negative number right must round down");

/* How many words `count` bits need. */
static inline int words_for(int count)
{
    return word_of(count + WORD_BITS - 1);
}

#endif
