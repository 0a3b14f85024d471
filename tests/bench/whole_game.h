/* Timing a whole game, system by system, beside the same game written for libtcod. */
#ifndef TYLE_TESTS_BENCH_WHOLE_GAME_H
#define TYLE_TESTS_BENCH_WHOLE_GAME_H

#include "bench.h"

/* One part of a frame. The peer goes first and answers the same questions, but only `ours` may
 * move things, so that both always face the same world. */
typedef struct GameSystem {
    const char *name;
    Work *ours, *peer;
} GameSystem;

typedef struct WholeGame {
    const char *title;
    int frames;
    void *context;
    Work *start;   /* makes the same world each time */
    Work *prepare; /* the game's own work before a frame, which is not timed */
    Work *check;   /* compares the two sides' answers after a frame */
    Work *finish;
    const GameSystem *systems;
    size_t system_count;
} WholeGame;

/* Plays the game several times, and prints each system's mean, and the mean, slowest and first
 * frames. The first finds every table cold, and is no part of the others. */
void time_whole_game(const WholeGame *game);

#endif
