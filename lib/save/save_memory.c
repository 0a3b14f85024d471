/* A memory's section: its size, its `unseen` tile, and its cells as runs. It has no tileset, since
 * a memory takes its grid's. */
#include "save.h"
#include "save_runs.h"

#include "../base/error.h"
#include "../sight/memory.h"

#include <string.h>

TyleStatus tyle_save_put_memory(TyleSave *save, const char *name, const TyleMemory *memory)
{
    if (!save || !name || !memory) {
        return TYLE_ERROR_ARGUMENT;
    }
    FieldWriter writer = save_writer(save);
    tyle_write_number(&writer, (uint32_t)memory->known->width);
    tyle_write_number(&writer, (uint32_t)memory->known->height);
    tyle_write_number(&writer, memory->unseen);
    tyle_write_runs(&writer, memory->known, &memory->revealed, &memory->visible);
    return tyle_save_add(save, KIND_MEMORY, name, strlen(name), &writer);
}

static void check_memory_runs(FieldReader *reader, TyleRect bounds, TyleTile unseen)
{
    for (CellRunWalk at = runs_walk(reader, rect_area(bounds)); tyle_runs_step(&at);) {
        const uint32_t marks = at.run.marks;
        tyle_read_require(reader, !(marks & (MARK_DEPTH | MARK_OCCUPIED)), "a run",
                          "has a mark that only a grid may");
        tyle_read_require(reader,
                          (marks & MARK_REVEALED) || (marks == 0 && at.run.cell.tile == unseen),
                          "a run", "is not revealed, yet something is known of it");
    }
    tyle_read_end(reader);
}

/* Takes its own copy of a reader that is at runs which have been checked. */
static bool memory_fits_grid(FieldReader runs, TyleRect bounds, const TileGrid *grid)
{
    if (bounds.width != grid->width || bounds.height != grid->height) {
        tyle_fail(runs.error, TYLE_ERROR_ARGUMENT,
                  "a memory of %d x %d does not fit a grid of %d x %d", bounds.width, bounds.height,
                  grid->width, grid->height);
        return false;
    }
    for (CellRunWalk at = runs_walk(&runs, rect_area(bounds)); tyle_runs_step(&at);) {
        if (!grid_defines(grid, at.run.cell.tile)) {
            tyle_fail(runs.error, TYLE_ERROR_ARGUMENT,
                      "the memory holds tile %d, which the grid does not define", at.run.cell.tile);
            return false;
        }
    }
    return true;
}

TyleMemory *tyle_save_get_memory(const TyleSave *save, const char *name, const TileGrid *grid,
                                 TyleError *error)
{
    if (!grid) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "the grid is NULL");
        return NULL;
    }
    FieldReader reader = tyle_save_reader(save, KIND_MEMORY, name, error);
    if (!reader_is_sound(&reader)) {
        return NULL;
    }
    TyleRect bounds = {0};
    bounds.width = (int32_t)tyle_read_number(&reader, "the width", 1, TYLE_MAX_SIDE);
    bounds.height = (int32_t)tyle_read_number(&reader, "the height", 1, TYLE_MAX_SIDE);
    const TyleTile unseen = (TyleTile)tyle_read_number(&reader, "the unseen tile", 0, UINT16_MAX);
    FieldReader runs = reader;
    check_memory_runs(&reader, bounds, unseen);
    if (!reader_is_sound(&reader) || !memory_fits_grid(runs, bounds, grid)) {
        return NULL;
    }
    TyleMemory *memory = tyle_memory_create(grid, unseen, error);
    if (memory) {
        tyle_read_runs(&runs, memory->known, &memory->revealed, &memory->visible);
    }
    if (!reader_is_sound(&runs)) {
        tyle_memory_destroy(memory);
        return NULL;
    }
    return memory;
}
