/* Another memory, which has just looked round, teaches the world's or replaces it. */
#include "world.h"

void learn_from_ally(World *world)
{
    TyleMemory *ally = tyle_memory_create(world->grid, world->unseen, NULL);
    TyleCells *view = world->spare[0];
    tyle_see(world->grid, world->at.x, world->at.y, random_between(&world->random, 0, 12), NULL,
             view);
    require(tyle_memory_update(ally, view) == TYLE_OK);
    const bool copies = random_chance(&world->random, 20);
    const TyleCells *cells =
        random_chance(&world->random, 50) ? some_cells(world, world->spare[1]) : NULL;
    require(ATTEMPT(world, copies ? tyle_memory_copy(world->memory, ally)
                                  : tyle_memory_share(world->memory, ally, cells)) == TYLE_OK);
    tyle_memory_destroy(ally);

    for (int i = 0; i < world->width * world->height; i++) {
        Cell *cell = &world->cells[i];
        const bool is_seen = tyle_cells_has(view, i % world->width, i / world->width);
        const bool is_named = cells ? tyle_cells_has(cells, i % world->width, i / world->width)
                                    : cell->state == TYLE_UNSEEN;
        if (is_seen && (copies || (is_named && cell->state != TYLE_VISIBLE))) {
            cell->state = copies ? TYLE_VISIBLE : TYLE_REMEMBERED;
            cell->seen_tile = cell->tile;
            cell->seen_damage = cell->damage;
        } else if (copies) {
            cell->state = TYLE_UNSEEN;
            cell->seen_tile = world->unseen;
            cell->seen_damage = 0;
        }
    }
}
