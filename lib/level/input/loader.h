/* The state of one load: its limits, its memory and its first fault.
 *
 * A fault sticks. Later ones are dropped and calls go on giving harmless values, so a reader may
 * take several fields and then ask load_is_ok() once. A call that gives false or NULL has noted a
 * fault. */
#ifndef TYLE_LIB_LEVEL_INPUT_LOADER_H
#define TYLE_LIB_LEVEL_INPUT_LOADER_H

#include "../../io/text_span.h"
#include "../model/project.h"

#include <jansson.h>

enum { MOST_NESTING = 64 };

/* No deflate stream grows by more, so a short one that claims many cells is refused before they are
 * allocated. */
enum { MOST_DEFLATE_GROWTH = 1032 };

typedef struct Loader {
    TyleProject *project;
    const TyleAllocator *allocator;
    TyleProjectOptions options;
    bool may_open_files;
    const char *file;  /* the one being read; "" for the bytes of tyle_project_parse() */
    const char *base;  /* the file that paths are relative to, if it is not that one */
    const char *layer; /* the one being read, or NULL */
    json_t *opened;    /* see reference.c */
    uint64_t input_size, cell_count, repeated_size;
    TyleError error;
    int cause; /* errno at the fault */
} Loader;

typedef ARRAY(TyleObject) ObjectList;

static inline bool load_is_ok(const Loader *loader)
{
    return loader->error.status == TYLE_OK;
}

/* These note a fault in the present file and layer, and return false. */
PRINTF_LIKE(3, 4) bool tyle_load_fail(Loader *loader, TyleStatus status, const char *format, ...);
bool tyle_load_fail_with(Loader *loader, const TyleError *error);
bool tyle_load_fail_memory(Loader *loader);

/* Passes on whether an allocation worked. */
static inline bool load_has_memory(Loader *loader, bool has_memory)
{
    if (!has_memory) {
        tyle_load_fail_memory(loader);
    }
    return has_memory;
}

/* Unset memory that lives as long as the project. */
void *tyle_load_take(Loader *loader, size_t count, size_t item_size);

/* A copy that lives as long as the project; "" after a fault. */
const char *tyle_load_keep(Loader *loader, const char *text);

/* Each of these counts something against its limit, before it is allocated. */
bool tyle_load_count_input(Loader *loader, uint64_t size);
bool tyle_load_count_cells(Loader *loader, uint64_t count);
/* For what a file has once and the project many times, as with a group's name. */
bool tyle_load_count_repeated(Loader *loader, size_t size);

/* Whether a level, layer or chunk may be this many cells wide and high. */
bool tyle_load_check_size(Loader *loader, const char *what, int64_t width, int64_t height);

/* Returns its index, or -1 after a fault. */
int32_t tyle_load_add_atlas(Loader *loader, Atlas atlas);

/* Gives a level a copy of its objects. */
void tyle_load_keep_objects(Loader *loader, TyleLevel *level, const ObjectList *objects);

/* Adds a level whose scene is complete. */
bool tyle_load_add_level(Loader *loader, const TyleLevel *level);

#endif
