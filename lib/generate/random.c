/* SplitMix64 (Steele, Lea and Flood, 2014), cut to a bound by Lemire's method. Seeded maps depend
 * on every bit of this, so it can never change. */
#include <tyle/generate.h>

static uint32_t next_32_bits(TyleRandom *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

uint32_t tyle_random_below(TyleRandom *random, uint32_t bound)
{
    if (!random || bound == 0) {
        return 0;
    }
    /* The high half of the product is the result. Some results have one more draw behind them
     * than others, and those extra draws are the ones whose low half is below 2^32 % bound. */
    for (;;) {
        const uint64_t product = (uint64_t)next_32_bits(random) * bound;
        const uint32_t low = (uint32_t)product;
        if (low >= bound || low >= (0u - bound) % bound) {
            return (uint32_t)(product >> 32);
        }
    }
}
