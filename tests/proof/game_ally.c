/* The part of the script in which one memory learns from another. */
#include "oracle/samples.h"
#include "proof/world.h"

void play_with_ally(World *world)
{
    Referee *referee = world->referee;
    TyleMemory *ally = NULL;
    TyleMemory *kept = NULL;
    TyleCells *walls = NULL;
    MAKE(referee, walls, tyle_cells_create(world->allocator));
    MAKE_OR_EXPLAIN(referee, ally,
                    tyle_memory_create(world->grid, TYLE_TILE_VOID, &referee->error));
    MAKE_OR_EXPLAIN(referee, kept,
                    tyle_memory_create(world->grid, TYLE_TILE_FLOOR, &referee->error));
    TRY(referee, tyle_memory_copy(kept, world->memory));

    for (int y = 0; y < world->level->height; y += 8) { /* dents, so that recording allocates */
        TRY(referee, tyle_grid_set(world->grid, 0, y, TILE_ROCK));
        TRY(referee, tyle_break_at(world->grid, 0, y, 1, NULL));
    }
    TRY(referee, tyle_grid_find_flags(world->grid, TYLE_SOLID, walls));
    TRY(referee, tyle_memory_update(ally, walls));
    TRY(referee, tyle_memory_share(world->memory, ally, NULL));
    TRY(referee, tyle_memory_share(world->memory, ally, walls));
    hash_memory(&referee->hash, world->memory);

    TRY(referee, tyle_memory_copy(world->memory, kept));
    hash_memory(&referee->hash, world->memory);
    TRY(referee, tyle_memory_share(kept, ally, NULL));
    TRY(referee, tyle_memory_copy(world->memory, kept));
    tyle_cells_destroy(walls);
    tyle_memory_destroy(kept);
    tyle_memory_destroy(ally);
}
