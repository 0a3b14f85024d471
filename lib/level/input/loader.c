#include "loader.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

enum {
    MOST_INPUT_MIB = 128,
    /* Far more than any editor's file needs, and still in proportion to the input. */
    FREELY_REPEATED_SIZE = 1 << 20,
    MOST_REPEATS = 64
};

bool tyle_load_fail_with(Loader *loader, const TyleError *error)
{
    if (load_is_ok(loader)) {
        loader->cause = errno;
        loader->error = *error;
        if (loader->layer) {
            tyle_fail_at(&loader->error, error->status, error->line, error->column,
                         "layer \"%.80s\": %s", loader->layer, error->message);
        }
        if (loader->file[0]) {
            tyle_blame_file(&loader->error, loader->file);
        }
    }
    return false;
}

bool tyle_load_fail(Loader *loader, TyleStatus status, const char *format, ...)
{
    TyleError error;
    char cause[sizeof error.message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    tyle_fail(&error, status, "%s", cause);
    return tyle_load_fail_with(loader, &error);
}

bool tyle_load_fail_memory(Loader *loader)
{
    TyleError error;
    tyle_fail_memory(&error);
    return tyle_load_fail_with(loader, &error);
}

void *tyle_load_take(Loader *loader, size_t count, size_t item_size)
{
    void *block =
        load_is_ok(loader) ? tyle_arena_take(&loader->project->arena, count, item_size) : NULL;
    return load_has_memory(loader, block != NULL) ? block : NULL;
}

const char *tyle_load_keep(Loader *loader, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = size > 1 ? tyle_load_take(loader, size, 1) : NULL;
    return copy ? memcpy(copy, text, size) : "";
}

bool tyle_load_count_input(Loader *loader, uint64_t size)
{
    if (size > ((uint64_t)MOST_INPUT_MIB << 20) - loader->input_size) {
        return tyle_load_fail(loader, TYLE_ERROR_LIMIT,
                              "the files are too large: the limit is %d MiB in all",
                              MOST_INPUT_MIB);
    }
    loader->input_size += size;
    return true;
}

bool tyle_load_count_cells(Loader *loader, uint64_t count)
{
    loader->cell_count += count;
    return loader->cell_count <= loader->options.max_cells ||
           tyle_load_fail(loader, TYLE_ERROR_LIMIT,
                          "there are too many cells: the limit, max_cells, is %lu over all layers",
                          (unsigned long)loader->options.max_cells);
}

bool tyle_load_count_repeated(Loader *loader, size_t size)
{
    loader->repeated_size += size;
    return loader->repeated_size <= FREELY_REPEATED_SIZE + MOST_REPEATS * loader->input_size ||
           tyle_load_fail(loader, TYLE_ERROR_LIMIT,
                          "names or tilesets are shared so often that they would fill more than %d "
                          "times the size of the files",
                          MOST_REPEATS);
}

bool tyle_load_check_size(Loader *loader, const char *what, int64_t width, int64_t height)
{
    if (width < 1 || height < 1) {
        return tyle_load_fail(loader, TYLE_ERROR_FORMAT,
                              "the %s is %.0f x %.0f cells, but needs a width and a height", what,
                              (double)width, (double)height);
    }
    if (width > TYLE_MAX_SIDE || height > TYLE_MAX_SIDE) {
        return tyle_load_fail(loader, TYLE_ERROR_LIMIT,
                              "the %s is %.0f x %.0f cells, and the limit for a side is %d", what,
                              (double)width, (double)height, TYLE_MAX_SIDE);
    }
    /* A level of objects alone counts no cells, but its grid will take memory for them. */
    if (width * height > DEFAULT_MAX_CELLS && width * height > loader->options.max_cells) {
        return tyle_load_fail(loader, TYLE_ERROR_LIMIT,
                              "the %s is %.0f x %.0f cells, and the limit, max_cells, is %lu", what,
                              (double)width, (double)height,
                              (unsigned long)loader->options.max_cells);
    }
    return load_is_ok(loader);
}

int32_t tyle_load_add_atlas(Loader *loader, Atlas atlas)
{
    TyleProject *project = loader->project;
    return load_is_ok(loader) &&
                   load_has_memory(loader, ARRAY_PUSH(loader->allocator, &project->atlases, atlas))
               ? (int32_t)project->atlases.count - 1
               : -1;
}

void tyle_load_keep_objects(Loader *loader, TyleLevel *level, const ObjectList *objects)
{
    TyleObject *copy = tyle_load_take(loader, objects->count, sizeof *copy);
    if (copy && objects->count > 0) {
        memcpy(copy, objects->items, objects->count * sizeof *copy);
    }
    level->objects = copy;
    level->object_count = (int32_t)objects->count;
}

bool tyle_load_add_level(Loader *loader, const TyleLevel *level)
{
    return load_is_ok(loader) &&
           load_has_memory(loader, ARRAY_PUSH(loader->allocator, &loader->project->levels, *level));
}
