/* A grid's section: its size, its tileset, and its cells as runs. */
#include "save.h"
#include "save_runs.h"
#include "save_tile_ids.h"

#include "../base/error.h"

#include <string.h>

static void write_tile(FieldWriter *writer, const TileKind *kind)
{
    const TyleTileInfo *info = &kind->info;
    tyle_write_number(writer, kind->tile);
    tyle_write_number(writer, info->flags);
    tyle_write_number(writer, info->glyph);
    tyle_write_number(writer, info->join_group);
    tyle_write_number(writer, info->cost);
    tyle_write_number(writer, info->hardness);
    tyle_write_number(writer, info->breaks_to);
    tyle_write_number(writer, (uint32_t)strlen(info->name));
    tyle_write_bytes(writer, info->name, strlen(info->name));
}

static void write_tileset(FieldWriter *writer, const TyleTileset *tileset)
{
    TileIds ids;
    tile_ids_init(&ids, &tileset->places);
    tyle_write_number(writer, (uint32_t)tileset->kinds.count);
    for (TyleTile tile; tile_ids_take(&ids, &tile);) {
        write_tile(writer, tileset_kind(tileset, tile));
    }
}

TyleStatus tyle_save_put_grid(TyleSave *save, const char *name, const TileGrid *grid)
{
    if (!save || !name || !grid) {
        return TYLE_ERROR_ARGUMENT;
    }
    FieldWriter writer = save_writer(save);
    tyle_write_number(&writer, (uint32_t)grid->width);
    tyle_write_number(&writer, (uint32_t)grid->height);
    write_tileset(&writer, grid->tileset);
    tyle_write_runs(&writer, grid, NULL, NULL);
    return tyle_save_add(save, KIND_GRID, name, strlen(name), &writer);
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

static void read_tile_info(FieldReader *reader, TyleTileInfo *info)
{
    *info = (TyleTileInfo){0};
    info->flags = tyle_read_number(reader, "a tile's set of flags", 0, UINT32_MAX);
    tyle_read_require(reader, are_tile_flags(info->flags), "a tile", "has an unknown flag");
    info->glyph = tyle_read_number(reader, "a tile's glyph", 0, UINT32_MAX);
    tyle_read_require(reader, is_character(info->glyph), "a tile's glyph", "is not a character");
    info->join_group = tyle_read_number(reader, "a tile's join group", 0, UINT32_MAX);
    info->cost = (uint16_t)tyle_read_number(reader, "a tile's cost", 0, UINT16_MAX);
    info->hardness = (uint16_t)tyle_read_number(reader, "a tile's hardness", 0, UINT16_MAX);
    info->breaks_to = (TyleTile)tyle_read_number(reader, "what a tile breaks to", 0, UINT16_MAX);
    const size_t length =
        tyle_read_number(reader, "the length of a tile's name", 0, sizeof info->name - 1);
    tyle_read_bytes(reader, "a tile's name", info->name, length);
    tyle_read_require(reader, strlen(info->name) == length, "a tile's name", "holds a zero");
}

static void read_tileset(FieldReader *reader, TyleTileset *tileset)
{
    const uint32_t count = tyle_read_number(reader, "the number of tiles", 2, TYLE_TILE_VOID);
    uint32_t least = 0;
    for (uint32_t i = 0; i < count && reader_is_sound(reader); i++) {
        /* Ids ascend, and every tileset has floor and wall. */
        const uint32_t most = i <= TYLE_TILE_WALL ? i : TYLE_TILE_VOID - 1;
        const uint32_t tile = tyle_read_number(reader, "a tile's id", least, most);
        TyleTileInfo info;
        read_tile_info(reader, &info);
        tyle_read_require_memory(reader,
                                 tyle_tileset_define(tileset, (TyleTile)tile, &info) == TYLE_OK);
        least = tile + 1;
    }
    for (size_t i = 0; i < tileset->kinds.count; i++) {
        tyle_read_require(reader, tileset_find(tileset, tileset->kinds.items[i].info.breaks_to),
                          "what a tile breaks to", "is not defined");
    }
}

static void check_grid_runs(FieldReader *reader, TyleRect bounds, const TyleTileset *tileset)
{
    for (CellRunWalk at = runs_walk(reader, rect_area(bounds)); tyle_runs_step(&at);) {
        const TileKind *kind = tileset_find(tileset, at.run.tile);
        tyle_read_require(reader, kind, "a run's tile", "is not defined");
        tyle_read_require(reader, kind && at.run.damage < kind_hardness(kind), "a run's damage",
                          "would break its tile");
        tyle_read_require(reader, !(at.run.marks & (MARK_REVEALED | MARK_VISIBLE)), "a run",
                          "has a mark that only a memory may");
        for (Covered rest = at.run.covered; rest != 0; rest = covered_pop(rest)) {
            tyle_read_require(reader, tileset_find(tileset, covered_top(rest)), "a covered tile",
                              "is not defined");
        }
    }
    tyle_read_end(reader);
}

static void apply_patch(FieldReader *reader, TyleTileset *tileset, const TyleTileset *patch)
{
    for (size_t i = 0; patch && i < patch->kinds.count && reader_is_sound(reader); i++) {
        const TileKind *kind = &patch->kinds.items[i];
        tyle_read_require_memory(reader,
                                 tyle_tileset_define(tileset, kind->tile, &kind->info) == TYLE_OK);
    }
}

/* The runs are read twice, so that no map is allocated for a section that cannot fill it. */
static TileGrid *read_saved_grid(FieldReader *reader, const TyleSave *save, TyleTileset *tileset)
{
    const TyleRect bounds = read_grid_bounds(reader, save->max_cells);
    read_tileset(reader, tileset);
    FieldReader runs = *reader;
    check_grid_runs(reader, bounds, tileset);
    apply_patch(reader, tileset, save->patch);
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
