#include "oracle/samples.h"
#include "proof/world.h"

#include <stdlib.h>

/* Sends a patch through its bytes, as to a peer. */
static void send_patch(Referee *referee, const TylePatch *patch, TylePatch *received)
{
    const size_t size = tyle_patch_encode(patch, NULL, 0);
    uint8_t *bytes = malloc(size);
    require(referee, bytes && tyle_patch_encode(patch, bytes, size) == size, "could not encode");
    hash_bytes(&referee->hash, bytes, size);
    TRY(referee, tyle_patch_decode(bytes, size, 0, received, &referee->error));
    free(bytes);
}

/* Pastes the hero's surroundings elsewhere, turned, and takes that back. */
static void paste_and_undo(World *world, TylePatch *patch, TyleCells *cells)
{
    Referee *referee = world->referee;
    TylePoint hero = {world->hero.x, world->hero.y};
    const TylePlacement placement = {.from = {hero.x - 3, hero.y - 3, 7, 7},
                                     .to = {-1, 1},
                                     .turns = world->level->width,
                                     .flags = TYLE_PLACEMENT_MIRROR};
    TylePatch *pasted = NULL;
    MAKE(referee, pasted, tyle_patch_create(world->allocator));
    TRY(referee, tyle_cells_add_rect(cells, &placement.from));
    TRY(referee, tyle_patch_capture(world->grid, cells, patch));
    send_patch(referee, patch, pasted);
    const uint64_t before = tyle_grid_hash(world->grid);
    TRY(referee, tyle_patch_apply(world->grid, pasted, &placement, patch));
    hash_grid(&referee->hash, world->grid);
    TRY_TO_FILL(referee, tyle_patch_cells(patch, cells), tyle_cells_count(cells));
    hash_cells(&referee->hash, cells);
    TRY(referee, tyle_placement_point(&placement, &hero));
    hash_number(&referee->hash, tyle_patch_get(patch, hero.x, hero.y));
    TRY(referee, tyle_patch_apply(world->grid, patch, NULL, patch));
    require(referee, tyle_grid_hash(world->grid) == before, "the undo gave back another map");
    tyle_patch_destroy(pasted);
}

/* Wrecks the map, and rewinds it. */
static void wreck_and_rewind(World *world, TylePatch *patch, TyleCells *cells)
{
    Referee *referee = world->referee;
    TileGrid *grid = world->grid;
    TileGrid *kept = NULL;
    TRY(referee, tyle_grid_swap(grid, 1, 1, TILE_ROCK));
    TRY(referee, tyle_break_at(grid, 1, 1, 2, NULL));
    TRY(referee, tyle_repair_at(grid, 1, 1, 1));
    MAKE(referee, kept, tyle_grid_clone(grid));
    TRY(referee, tyle_grid_fill(grid, NULL, TYLE_TILE_FLOOR));
    TRY(referee, tyle_grid_occupy(grid, 0, 0, true));
    TRY_TO_FILL(referee, tyle_grid_diff(grid, kept, cells), tyle_cells_count(cells));
    hash_cells(&referee->hash, cells);
    TRY(referee, tyle_grid_copy(grid, kept));
    require(referee, tyle_grid_hash(grid) == tyle_grid_hash(kept), "the copy differs");
    hash_number(&referee->hash, (int64_t)(tyle_grid_hash(grid) / 2));
    TRY(referee, tyle_patch_capture(grid, NULL, patch));
    send_patch(referee, patch, patch);
    tyle_grid_destroy(kept);
}

void play_with_patches(World *world)
{
    TylePatch *patch = NULL;
    TyleCells *cells = NULL;
    MAKE(world->referee, patch, tyle_patch_create(world->allocator));
    MAKE(world->referee, cells, tyle_cells_create(world->allocator));
    paste_and_undo(world, patch, cells);
    wreck_and_rewind(world, patch, cells);
    tyle_patch_destroy(patch);
    tyle_cells_destroy(cells);
}
