/* Floods one cell at a time, straight from their definitions. `options` may be NULL. */
#ifndef TYLE_TESTS_ORACLE_FLOOD_H
#define TYLE_TESTS_ORACLE_FLOOD_H

#include <tyle/tyle.h>

typedef struct PlainFlood {
    TyleStatus status; /* TYLE_OUTSIDE or TYLE_BLOCKED where a flood cannot start */
    size_t area;
    bool enclosed;
    int leak_length; /* the fewest steps to a cell that leaks; -1 if there is none */
} PlainFlood;

/* Floods from any (x, y), and replaces `out`, which may be NULL, with the cells reached. */
PlainFlood plain_flood(const TileGrid *grid, int x, int y, const TyleFloodOptions *options,
                       TyleCells *out);

bool plain_flood_enters(const TileGrid *grid, TylePoint at, const TyleFloodOptions *options);
bool plain_flood_leaks(const TileGrid *grid, TylePoint at, const TyleFloodOptions *options);

/* Whether a flood at `from` gets to `to` in one step. */
bool plain_flood_steps(const TileGrid *grid, TylePoint from, TylePoint to,
                       const TyleFloodOptions *options);

/* Any seals, any move rule, and barriers with and without a plane in the grid. */
TyleFloodOptions random_flood_options(TyleRandom *random);

#endif
