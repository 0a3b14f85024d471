/* The flood, for the calls that build on it. Those that return false had no memory. */
#ifndef TYLE_LIB_ENCLOSURE_FLOOD_H
#define TYLE_LIB_ENCLOSURE_FLOOD_H

#include "stack_arena.h"
#include "window.h"

/* Replaces `out` with all that a flood reaches from a cell that it can enter. */
bool tyle_flood_from(const FloodRules *rules, int x, int y, TyleCells *out);

/* The same from each of `starts` that a flood can enter. `out` is not `starts`. */
bool tyle_flood_from_all(const FloodRules *rules, const TyleCells *starts, TyleCells *out);

/* Some cells of one word, from which the flood has yet to spread. */
typedef struct FloodSeed {
    uint64_t cells;
    int32_t column, y;
} FloodSeed;

/* A flood that can be run a little at a time: begin, seed, advance as often as needed, and end. It
 * must stay where it is until then. */
typedef struct Flood {
    const FloodRules *rules;
    bool stops_at_leak, has_leaked;
    size_t words_filled;
    FloodWindow window;
    int west, east, north, south; /* the outermost columns and rows that are filled */
    ARRAY(FloodSeed) seeds;
    StackArena arena;
} Flood;

void tyle_flood_begin(Flood *flood, const FloodRules *rules, bool stops_at_leak);
void tyle_flood_end(Flood *flood);

/* Gives a flood that has no seeds a cell that it can enter. */
bool tyle_flood_seed(Flood *flood, int x, int y);

/* Goes on until the flood is done, or has filled `most_words` words since it began. */
bool tyle_flood_advance(Flood *flood, size_t most_words);

/* Whether a flood that stops at a leak is done, and met none. */
static inline bool flood_is_enclosed(const Flood *flood)
{
    return flood->seeds.count == 0 && !flood->has_leaked;
}

#endif
