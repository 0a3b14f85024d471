#include "memory.h"

#include "../base/error.h"

#include <string.h>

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

/* Only a tile that takes more than one hit can be damaged, which spares most cells the look-up. */
static int damage_of(const TileGrid *grid, int x, int y)
{
    return kind_hardness(grid_kind(grid, x, y)) > 1 ? grid_damage(grid, x, y) : 0;
}

static bool make_room_for_damage(TyleMemory *memory, const TyleCells *cells, TyleRect rect)
{
    if (memory->source->damage.count == 0) {
        return true;
    }
    size_t news = 0;
    for (CellWalk at = cells_walk(cells, rect); cells_step(&at);) {
        news += damage_of(memory->source, at.x, at.y) > 0 &&
                grid_damage(memory->known, at.x, at.y) == 0;
    }
    return tyle_table_reserve(&memory->known->damage, &memory->allocator, news);
}

/* Copies the cells in one row of `rect` that are not as they are remembered. */
static void record_row(TyleMemory *memory, const TyleCells *cells, TyleRect rect, int y)
{
    const TileGrid *source = memory->source;
    TileGrid *known = memory->known;
    const bool any_damage = source->damage.count > 0 || known->damage.count > 0;
    const size_t first = grid_index(source, rect.x, y);
    if (!any_damage && memcmp(&source->tiles[first], &known->tiles[first],
                              (size_t)rect.width * sizeof *known->tiles) == 0) {
        return;
    }
    const TyleRect row = {rect.x, y, rect.width, 1};
    for (CellWalk at = cells_walk(cells, row); cells_step(&at);) {
        const TyleTile tile = grid_tile(source, at.x, y);
        if (tile != grid_tile(known, at.x, y) ||
            (any_damage && damage_of(source, at.x, y) != damage_of(known, at.x, y))) {
            tyle_grid_edit(known, at.x, y, tile, damage_of(source, at.x, y), 0);
        }
    }
}

static void add_to(TyleCells *own, const TyleCells *cells, TyleRect rect)
{
    tyle_cells_cover(own, rect);
    tyle_cells_merge(own, cells, rect);
}

static TyleStatus record(TyleMemory *memory, const TyleCells *cells, bool as_view)
{
    if (!memory || !cells) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect rect = rect_clip(cells_bounds(cells), grid_bounds(memory->source));
    if (!make_room_for_damage(memory, cells, rect)) {
        return TYLE_ERROR_MEMORY;
    }
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        record_row(memory, cells, rect, y);
    }
    add_to(&memory->revealed, cells, rect);
    if (as_view && cells != &memory->visible) {
        tyle_cells_clear(&memory->visible);
        add_to(&memory->visible, cells, rect);
    }
    return TYLE_OK;
}

TyleStatus tyle_memory_update(TyleMemory *memory, const TyleCells *view)
{
    return record(memory, view, true);
}

TyleStatus tyle_memory_reveal(TyleMemory *memory, const TyleCells *cells)
{
    return record(memory, cells, false);
}

TyleStatus tyle_memory_forget(TyleMemory *memory, const TyleCells *cells)
{
    if (!memory) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect known_part = rect_clip(memory->revealed.frame, grid_bounds(memory->known));
    for (CellWalk at = cells_walk(cells ? cells : &memory->revealed, known_part);
         cells_step(&at);) {
        if (!cells_has(&memory->visible, at.x, at.y)) {
            tyle_grid_edit(memory->known, at.x, at.y, memory->unseen, 0, 0);
            tyle_cells_remove(&memory->revealed, at.x, at.y);
        }
    }
    if (!cells) { /* the same members in a smaller frame, so that the next call is quick */
        tyle_cells_clear(&memory->revealed);
        add_to(&memory->revealed, &memory->visible, cells_bounds(&memory->visible));
    }
    return TYLE_OK;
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
