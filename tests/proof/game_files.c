#include "proof/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SCRATCH_FILE[] = "scripted-game.tmp";

static void write_scratch_file(const Referee *referee, const void *bytes, size_t size)
{
    FILE *file = fopen(SCRATCH_FILE, "wb");
    require(referee, file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
            "could not write the scratch file");
}

static void note_marker(void *context, uint32_t glyph, int x, int y)
{
    Referee *referee = context;
    hash_number(&referee->hash, glyph);
    hash_point(&referee->hash, (TylePoint){x, y});
}

static void read_map(World *world, const char *text)
{
    Referee *referee = world->referee;
    const TyleTextOptions options = {.tileset = tyle_grid_tileset(world->grid),
                                     .allocator = world->allocator,
                                     .markers = "@\xC3\xA9",
                                     .on_marker = note_marker,
                                     .context = referee};
    const size_t size = strlen(text);
    TileGrid *grid = NULL;
    if (world->level->uses_files) {
        write_scratch_file(referee, text, size);
        MAKE_OR_EXPLAIN(referee, grid, tyle_text_load(SCRATCH_FILE, &options, &referee->error));
    } else {
        MAKE_OR_EXPLAIN(referee, grid, tyle_text_parse(text, size, &options, &referee->error));
    }
    hash_grid(&referee->hash, grid);
    tyle_grid_destroy(grid);
}

static void play_with_text(World *world)
{
    const size_t size = tyle_text_format(world->grid, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text) {
        abort();
    }
    tyle_text_format(world->grid, text, size);
    hash_text(&world->referee->hash, text);
    read_map(world, text);
    free(text);
    read_map(world, "\xEF\xBB\xBF"
                    "Level one\r\n# # # #\r\n# @ \xC3\xA9 #\r\n# \xE2\x99\xA3 + #\r\n");
    read_map(world, "1,1,60000,\n-1,300,0,\n");
}

static void play_with_masks(World *world)
{
    static const char picture[] = "P5 3 2 65535\n\x01\xF0\xF0\x01\x7F\xFF\x80\x01\xFF\xFF\x01\x01";
    static const uint8_t pixels[] = {10, 200, 10, 255, 200, 10, 200, 255, 10, 10, 10, 127};
    Referee *referee = world->referee;
    TyleCells *mask = NULL;
    TyleRect extent;
    MAKE(referee, mask, tyle_cells_create(world->allocator));
    if (world->level->uses_files) {
        write_scratch_file(referee, picture, sizeof picture - 1);
        TRY_TO_FILL(referee, tyle_mask_load(SCRATCH_FILE, mask, &extent, NULL),
                    tyle_cells_count(mask));
    } else {
        TRY_TO_FILL(referee, tyle_mask_parse(picture, sizeof picture - 1, mask, &extent, NULL),
                    tyle_cells_count(mask));
    }
    hash_cells(&referee->hash, mask);
    hash_point(&referee->hash, (TylePoint){extent.width, extent.height});
    TRY_TO_FILL(referee, tyle_mask_from_pixels(pixels, 1, 3, 4, 4, mask), tyle_cells_count(mask));
    hash_cells(&referee->hash, mask);
    tyle_cells_destroy(mask);
}

static void save_world(World *world, const TyleSaveOptions *options)
{
    Referee *referee = world->referee;
    TileGrid *copy = NULL;
    MAKE(referee, copy, tyle_grid_clone(world->grid));
    MAKE_OR_EXPLAIN(referee, world->save, tyle_save_create(options, &referee->error));
    TRY(referee, tyle_save_put_data(world->save, "map", "to be replaced", 14));
    TRY(referee, tyle_save_put_inventory(world->save, "bag", world->inventory));
    TRY(referee, tyle_save_put_grid(world->save, "map", copy));
    TRY(referee, tyle_save_put_memory(world->save, "known", world->memory));
    TRY(referee, tyle_save_put_data(world->save, "hero", "\xFF\x00\x80", 3));
    tyle_grid_destroy(copy);
}

static TyleSave *reopen_save(World *world, const TyleSaveOptions *options)
{
    Referee *referee = world->referee;
    TyleError *error = &referee->error;
    TyleSave *save = NULL;
    if (world->level->uses_files) {
        TRY(referee, tyle_save_store(world->save, SCRATCH_FILE, error));
        MAKE_OR_EXPLAIN(referee, save, tyle_save_load(SCRATCH_FILE, options, error));
        require(referee, remove(SCRATCH_FILE) == 0, "could not remove the scratch file");
    } else {
        size_t size = 0;
        const void *bytes = tyle_save_bytes(world->save, &size);
        MAKE_OR_EXPLAIN(referee, save, tyle_save_parse(bytes, size, options, error));
    }
    return save;
}

static uint64_t hash_what_is_saved(const World *world)
{
    uint64_t hash = 0;
    hash_grid(&hash, world->grid);
    hash_memory(&hash, world->memory);
    hash_inventory(&hash, world->inventory);
    return hash;
}

static void restore_world(World *world, const TyleSave *save)
{
    Referee *referee = world->referee;
    TyleError *error = &referee->error;
    const uint64_t before = hash_what_is_saved(world);
    tyle_memory_destroy(world->memory);
    tyle_grid_destroy(world->grid);
    tyle_inventory_destroy(world->inventory);
    world->memory = NULL;
    world->grid = NULL;
    world->inventory = NULL;

    MAKE_OR_EXPLAIN(referee, world->grid, tyle_save_get_grid(save, "map", error));
    MAKE_OR_EXPLAIN(referee, world->memory,
                    tyle_save_get_memory(save, "known", world->grid, error));
    MAKE_OR_EXPLAIN(referee, world->inventory, tyle_save_get_inventory(save, "bag", error));
    require(referee, hash_what_is_saved(world) == before, "the save gave back another world");
    size_t size = 0;
    const void *hero = tyle_save_get_data(save, "hero", &size);
    hash_bytes(&referee->hash, hero, size);
}

void play_with_files(World *world)
{
    const TyleSaveOptions options = {.allocator = world->allocator};
    play_with_text(world);
    play_with_masks(world);
    save_world(world, &options);
    TyleSave *save = reopen_save(world, &options);
    restore_world(world, save);
    tyle_save_destroy(save);
}
