/* Making a memory, and reading it. */
#include "memory.h"

#include "../base/error.h"

static bool make_room_for_map(TyleCells *cells, const TileGrid *grid)
{
    tyle_cells_init(cells, &grid->allocator, grid_bounds(grid));
    return tyle_cells_reserve(cells, (size_t)words_for(grid->width) * (size_t)grid->height);
}

TyleMemory *tyle_memory_create(const TileGrid *grid, TyleTile unseen, TyleError *error)
{
    if (!grid) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "a memory needs a grid");
        return NULL;
    }
    if (!grid_defines(grid, unseen)) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT,
                  "tile %d, which stands for unseen cells, is not defined", unseen);
        return NULL;
    }
    TyleMemory *memory = tyle_allocate(&grid->allocator, 1, sizeof *memory);
    if (!memory) {
        tyle_fail_memory(error);
        return NULL;
    }
    memory->allocator = grid->allocator;
    memory->source = grid;
    memory->unseen = unseen;
    const TyleGridOptions options = {
        .fill = unseen, .tileset = grid->tileset, .allocator = &grid->allocator};
    memory->known = tyle_grid_create(grid->width, grid->height, &options, NULL);
    if (!memory->known || !make_room_for_map(&memory->visible, grid) ||
        !make_room_for_map(&memory->revealed, grid)) {
        tyle_memory_destroy(memory);
        tyle_fail_memory(error);
        return NULL;
    }
    tyle_succeed(error);
    return memory;
}

void tyle_memory_destroy(TyleMemory *memory)
{
    if (memory) {
        tyle_grid_destroy(memory->known);
        tyle_cells_release(&memory->visible);
        tyle_cells_release(&memory->revealed);
        tyle_release(&memory->allocator, memory, 1, sizeof *memory);
    }
}

TyleVisibility tyle_memory_state(const TyleMemory *memory, int x, int y)
{
    if (!memory || !cells_has(&memory->revealed, x, y)) {
        return TYLE_UNSEEN;
    }
    return cells_has(&memory->visible, x, y) ? TYLE_VISIBLE : TYLE_REMEMBERED;
}

const TyleCells *tyle_memory_visible(const TyleMemory *memory)
{
    return memory ? &memory->visible : NULL;
}

const TyleCells *tyle_memory_revealed(const TyleMemory *memory)
{
    return memory ? &memory->revealed : NULL;
}

const TileGrid *tyle_memory_grid(const TyleMemory *memory)
{
    return memory ? memory->known : NULL;
}
