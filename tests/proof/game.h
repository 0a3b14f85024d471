/* One scripted game that makes every public call. It is plain C, so that it runs wherever the
 * library does. Its levels are independent, and each comes to one hash of all its answers. */
#ifndef TYLE_TESTS_PROOF_GAME_H
#define TYLE_TESTS_PROOF_GAME_H

#include "proof/referee.h"

typedef struct Level {
    const char *name;
    int width;
    int height;
    int turns;
    bool has_mixed_ground; /* rubble, water, doors and void among the floor and walls */
    bool uses_files;       /* in the working folder */
    TyleLayout layout;
    TyleMover mover;
} Level;

/* The small ones come first. They are quick enough to replay once for each allocation. */
enum { SMALL_LEVEL_COUNT = 5, LEVEL_COUNT = 8 };
extern const Level LEVELS[LEVEL_COUNT];

/* The allocator and the journal may be NULL. One allocation may fail if the journal is written. */
uint64_t play_level(const Level *level, const TyleAllocator *allocator, Journal *journal);

#endif
