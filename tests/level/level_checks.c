#include "level_checks.h"

#include <math.h>

TyleProject *loaded_project;
TyleError load_error;

TyleStatus read_from_archive(void *context, const char *file, const void **bytes, size_t *size)
{
    Archive *archive = context;
    archive->reads++;
    for (const char *const *entry = archive->entries; *entry; entry += 2) {
        if (strcmp(entry[0], file) == 0) {
            archive->last.size = 0;
            append(&archive->last, "%s", entry[1]);
            for (char *quote = archive->last.bytes; (quote = strchr(quote, '\''));) {
                *quote = '"';
            }
            *bytes = archive->last.bytes;
            *size = archive->last.size;
            return TYLE_OK;
        }
    }
    return TYLE_ERROR_NOT_FOUND;
}

static const TyleLevel *keep_project(TyleProject *project)
{
    tyle_project_destroy(loaded_project);
    loaded_project = project;
    expect((project != NULL) == (load_error.status == TYLE_OK), "the status is %d",
           load_error.status);
    return tyle_project_level(project, NULL);
}

const TyleLevel *load_archive(const char *const *entries, const TyleProjectOptions *options)
{
    Archive archive = {.entries = entries};
    TyleProjectOptions reading = options ? *options : (TyleProjectOptions){0};
    reading.read = read_from_archive;
    reading.context = &archive;
    TyleProject *project = tyle_project_load(entries[0], &reading, &load_error);
    free(archive.last.bytes);
    return keep_project(project);
}

const TyleLevel *load_bytes(Buffer bytes, const TyleProjectOptions *options)
{
    TyleProject *project = tyle_project_parse(bytes.bytes, bytes.size, options, &load_error);
    free(bytes.bytes);
    return keep_project(project);
}

const TyleLevel *load_file(const char *name)
{
    return keep_project(tyle_project_load(name, NULL, &load_error));
}

const TyleLevel *must_have_loaded(const TyleLevel *level, int line)
{
    expect(level, "line %d: %s", line, load_error.message);
    return level;
}

void assert_failure(const void *made, TyleStatus status, const char *const *parts, int line)
{
    expect(!made && load_error.status == status, "line %d: status %d: %s", line, load_error.status,
           load_error.message);
    for (; *parts; parts++) {
        expect(strstr(load_error.message, *parts), "line %d: no '%s' in: %s", line, *parts,
               load_error.message);
    }
}

static void keep_sprite(void *context, const TyleSprite *sprite)
{
    Sprites *sprites = context;
    expect(sprites->count < MOST_SPRITES, "too many sprites");
    sprites->items[sprites->count++] = *sprite;
}

const Sprites *sprites_of(const TyleLevel *level, int layer, const TyleBox *view, uint64_t time_ms)
{
    static Sprites sprites;
    sprites.count = 0;
    expect(tyle_level_draw(level, layer, view, time_ms, keep_sprite, &sprites) == TYLE_OK,
           "layer %d is not drawn", layer);
    return &sprites;
}

TileGrid *grid_by_rules(const TyleLevel *level, const TyleLevelRule *rules, size_t count)
{
    static TileGrid *grid;
    tyle_grid_destroy(grid);
    TyleTileset *tileset = sample_tileset(NULL);
    grid =
        tyle_level_grid(level, rules, count, &(TyleGridOptions){.tileset = tileset}, &load_error);
    tyle_tileset_destroy(tileset);
    return grid;
}

void assert_same_box(TyleBox box, TyleBox right, int line)
{
    const float off = fabsf(box.x - right.x) + fabsf(box.y - right.y) +
                      fabsf(box.width - right.width) + fabsf(box.height - right.height);
    expect(off < 0.001F, "line %d: it is %g, %g, %g x %g", line, (double)box.x, (double)box.y,
           (double)box.width, (double)box.height);
}
