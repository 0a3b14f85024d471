/* All that the scripted game owns, and so all that a failed call must leave as it was. */
#ifndef TYLE_TESTS_PROOF_WORLD_H
#define TYLE_TESTS_PROOF_WORLD_H

#include "proof/game.h"

typedef struct World {
    const Level *level;
    const TyleAllocator *allocator;
    Referee *referee;
    TyleRandom random;
    TyleActor hero;
    TyleTileset *tileset;
    TileGrid *grid;
    TyleMemory *memory;
    TyleInventory *inventory;
    TyleCells *marks;
    TyleSave *save;
} World;

/* The part of the script for text maps, masks and saves. It ends with the world's grid, memory and
 * inventory replaced by those from a save. */
void play_with_files(World *world);

/* The part in which the world's memory learns from an ally's. */
void play_with_ally(World *world);

/* The part for patches, which pastes, undoes and rewinds. */
void play_with_patches(World *world);

/* The part for rooms, on a copy of the grid. */
void play_with_rooms(World *world);

#endif
