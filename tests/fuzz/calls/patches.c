/* Repairs, pastes and copies, each beside the same change to the model. */
#include "oracle/patch.h"
#include "world.h"

void repair_tile(World *world)
{
    const TylePoint at = world->at;
    const int amount = random_between(&world->random, 1, 2);
    Cell *cell = cell_at(world, at.x, at.y);
    require(ATTEMPT(world, tyle_repair_at(world->grid, at.x, at.y, amount)) ==
            (cell ? TYLE_OK : TYLE_OUTSIDE));
    if (cell) {
        change_cell(world, cell, cell->tile, cell->damage > amount ? cell->damage - amount : 0,
                    cell->covered);
    }
}

/* `cells` are on the map, and `source` has every cell as it was before. */
static void paste_in_model(World *world, const PlainCell *source, const TyleCells *cells,
                           const TylePlacement *placement)
{
    const bool skips_void = placement && (placement->flags & TYLE_PLACEMENT_SKIP_VOID);
    for (TylePoint at = {-1, -1}; tyle_cells_next(cells, &at);) {
        const PlainCell *cell = &source[at.y * world->width + at.x];
        const TylePoint to = place_plainly(placement, cells, at);
        Cell *target = cell_at(world, to.x, to.y);
        if (target && !(skips_void && cell->tile == TYLE_TILE_VOID)) {
            change_cell(world, target, cell->tile, cell->damage, cell->covered);
        }
    }
}

/* Copies a part of the map to another, and sometimes takes that back. */
void paste_patch(World *world)
{
    TileGrid *grid = world->grid;
    const TyleCells *cells = some_cells(world, world->spare[0]);
    const TylePlacement placement = random_placement(&world->random, grid);
    PlainCell *before = plain_cells_of(grid);
    TylePatch *patch = tyle_patch_create(&world->ledger.allocator);
    require(ATTEMPT(world, tyle_patch_capture(grid, cells, patch)) == TYLE_OK);
    require(ATTEMPT(world, tyle_patch_cells(patch, world->out)) == TYLE_OK);
    require(ATTEMPT(world, tyle_patch_apply(grid, patch, &placement, patch)) == TYLE_OK);
    paste_in_model(world, before, world->out, &placement);
    if (random_chance(&world->random, 30)) {
        require(ATTEMPT(world, tyle_patch_cells(patch, world->out)) == TYLE_OK);
        require(ATTEMPT(world, tyle_patch_apply(grid, patch, NULL, NULL)) == TYLE_OK);
        paste_in_model(world, before, world->out, NULL);
        require(has_plain_cells(grid, before));
    }
    tyle_patch_destroy(patch);
    free(before);
}

/* Builds on a clone, and copies that in. */
void copy_grid(World *world)
{
    TileGrid *other = tyle_grid_clone(world->grid);
    build_at_random(other, &world->random, random_between(&world->random, 0, 6));
    PlainCell *cells = plain_cells_of(other);
    require(ATTEMPT(world, tyle_grid_diff(world->grid, other, world->out)) == TYLE_OK);
    require(ATTEMPT(world, tyle_grid_copy(world->grid, other)) == TYLE_OK);
    const size_t changes_before = world->feed_changes;
    paste_in_model(world, cells, world->out, NULL);
    require(world->feed_changes - changes_before == tyle_cells_count(world->out));
    require(tyle_grid_hash(world->grid) == tyle_grid_hash(other));
    free(cells);
    tyle_grid_destroy(other);
}
