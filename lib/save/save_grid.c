/* A grid's section: its size, its tileset, and its cells as runs. */
#include "save.h"
#include "save_runs.h"
#include "save_tileset.h"

#include "../base/error.h"

#include <string.h>

TyleStatus tyle_save_put_grid(TyleSave *save, const char *name, const TileGrid *grid)
{
    if (!save || !name || !grid) {
        return TYLE_ERROR_ARGUMENT;
    }
    const bool has_building_fields = tyle_needs_building_fields(grid->tileset);
    FieldWriter writer = save_writer(save);
    tyle_write_number(&writer, (uint32_t)grid->width);
    tyle_write_number(&writer, (uint32_t)grid->height);
    tyle_write_tileset(&writer, grid->tileset, has_building_fields);
    tyle_write_runs(&writer, grid, NULL, NULL);
    return tyle_save_add(save, has_building_fields ? KIND_GRID_WITH_BUILDING_FIELDS : KIND_GRID,
                         name, strlen(name), &writer);
}

static TyleRect read_grid_bounds(FieldReader *reader, uint32_t max_cells)
{
    const uint32_t width = tyle_read_number(reader, "the width", 1, UINT32_MAX);
    const uint32_t height = tyle_read_number(reader, "the height", 1, UINT32_MAX);
    max_cells = max_cells < TYLE_MAX_CELLS ? max_cells : TYLE_MAX_CELLS;
    if (reader_is_sound(reader) &&
        (width > TYLE_MAX_SIDE || height > TYLE_MAX_SIDE || width * height > max_cells)) {
        reader->status = tyle_fail(
            reader->error, TYLE_ERROR_LIMIT,
            "a saved map of %lu x %lu is too large: the limits are %d a side and %lu cells",
            (unsigned long)width, (unsigned long)height, TYLE_MAX_SIDE, (unsigned long)max_cells);
    }
    return reader_is_sound(reader) ? (TyleRect){0, 0, (int32_t)width, (int32_t)height}
                                   : (TyleRect){0, 0, 0, 0};
}

static void check_grid_runs(FieldReader *reader, TyleRect bounds, const TyleTileset *tileset)
{
    for (CellRunWalk at = runs_walk(reader, rect_area(bounds)); tyle_runs_step(&at);) {
        tyle_read_require(reader, tileset_find(tileset, at.run.cell.tile), "a run's tile",
                          "is not defined");
        tyle_read_require(
            reader, at.run.cell.damage < kind_hardness(tileset_kind(tileset, at.run.cell.tile)),
            "a run's damage", "would break its tile");
        tyle_read_require(reader, !(at.run.marks & (MARK_REVEALED | MARK_VISIBLE)), "a run",
                          "has a mark that only a memory may");
        for (Covered rest = at.run.cell.covered; rest != 0; rest = covered_pop(rest)) {
            tyle_read_require(reader, tileset_find(tileset, covered_top(rest)), "a covered tile",
                              "is not defined");
        }
    }
    tyle_read_end(reader);
}

/* The runs are read twice, so that no map is allocated for a section that cannot fill it. */
static TileGrid *read_saved_grid(FieldReader *reader, const TyleSave *save, TyleTileset *tileset)
{
    const TyleRect bounds = read_grid_bounds(reader, save->max_cells);
    tyle_read_tileset(reader, tileset, reader->kind == KIND_GRID_WITH_BUILDING_FIELDS);
    FieldReader runs = *reader;
    check_grid_runs(reader, bounds, tileset);
    if (save->newer_tiles) {
        tyle_update_tileset(reader, tileset, save->newer_tiles);
    }
    if (!reader_is_sound(reader)) {
        return NULL;
    }
    const TyleGridOptions options = {.tileset = tileset, .allocator = &save->allocator};
    TileGrid *grid = tyle_grid_create(bounds.width, bounds.height, &options, reader->error);
    if (grid) {
        tyle_read_runs(&runs, grid, NULL, NULL);
    }
    if (!reader_is_sound(&runs)) {
        tyle_grid_destroy(grid);
        return NULL;
    }
    return grid;
}

TileGrid *tyle_save_get_grid(const TyleSave *save, const char *name, TyleError *error)
{
    FieldReader reader = tyle_save_reader(save, KIND_GRID, name, error);
    if (!reader_is_sound(&reader)) {
        return NULL;
    }
    TyleTileset *tileset = tyle_tileset_create(&save->allocator);
    tyle_read_require_memory(&reader, tileset);
    TileGrid *grid = tileset ? read_saved_grid(&reader, save, tileset) : NULL;
    tyle_tileset_destroy(tileset);
    return grid;
}
