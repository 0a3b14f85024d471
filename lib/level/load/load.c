/* Loading a project: the content decides which reader gets it. */
#include "../input/reference.h"
#include "../ldtk/ldtk_project.h"
#include "../picture/picture.h"
#include "../tiled/tiled_map.h"

static bool start_load(Loader *loader, const TyleProjectOptions *options)
{
    static const TyleProjectOptions defaults;
    *loader = (Loader){.options = options ? *options : defaults, .file = ""};
    TyleAllocator allocator;
    if (CHECK_OPTIONS(&loader->options, &allocator, &loader->error) != TYLE_OK) {
        return false;
    }
    if (loader->options.max_cells == 0) {
        loader->options.max_cells = DEFAULT_MAX_CELLS;
    }
    loader->project = tyle_allocate(&allocator, 1, sizeof *loader->project);
    loader->opened = json_object();
    if (!load_has_memory(loader, loader->project && loader->opened)) {
        tyle_release(&allocator, loader->project, 1, sizeof *loader->project);
        loader->project = NULL;
        return false;
    }
    loader->project->arena.allocator = allocator;
    loader->allocator = &loader->project->arena.allocator;
    return true;
}

static void read_document(Loader *loader, const json_t *root)
{
    const DocumentKind kind = tyle_document_kind(root);
    if (kind == DOCUMENT_TILED_MAP) {
        tyle_read_tiled_map(loader, root);
    } else if (kind == DOCUMENT_LDTK_PROJECT) {
        tyle_read_ldtk_project(loader, root);
    } else {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT,
                       "this is %s, not a Tiled map, an LDtk project or a PNG picture",
                       tyle_document_kind_name(kind));
    }
}

static void read_project(Loader *loader, TextSpan bytes)
{
    if (is_png(bytes)) {
        tyle_read_picture(loader, bytes);
        return;
    }
    json_t *root = tyle_document_parse(loader, bytes);
    if (root && tyle_reference_note_present_file(loader)) {
        read_document(loader, root);
    }
    json_decref(root);
}

static TyleProject *finish_load(Loader *loader, TyleError *error)
{
    TyleProject *project = loader->project;
    json_decref(loader->opened);
    if (error) {
        *error = loader->error;
    }
    if (!load_is_ok(loader)) {
        tyle_project_destroy(project);
        errno = loader->cause;
        return NULL;
    }
    for (size_t i = 0; i < project->levels.count; i++) {
        project->levels.items[i].sheets = project->sheets.items;
        project->levels.items[i].sheet_count = (int32_t)project->sheets.count;
    }
    return project;
}

TyleProject *tyle_project_load(const char *file, const TyleProjectOptions *options,
                               TyleError *error)
{
    if (!file) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "the file's name is NULL");
        return NULL;
    }
    Loader loader;
    char name[FILE_NAME_SIZE];
    if (start_load(&loader, options) && tyle_load_join(&loader, file, name)) {
        loader.may_open_files = true;
        Bytes store = {0};
        TextSpan bytes;
        /* The system gets the name as it is, since ".." after a symbolic link is not what it seems.
         */
        if (tyle_load_bytes(&loader, loader.options.read ? name : file, &store, &bytes)) {
            loader.file = name;
            read_project(&loader, bytes);
        }
        ARRAY_RELEASE(loader.allocator, &store);
    }
    return finish_load(&loader, error);
}

TyleProject *tyle_project_parse(const void *bytes, size_t size, const TyleProjectOptions *options,
                                TyleError *error)
{
    if (!bytes && size > 0) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "the bytes are NULL");
        return NULL;
    }
    Loader loader;
    if (start_load(&loader, options) && tyle_load_count_input(&loader, size)) {
        const uint8_t *start = bytes ? bytes : "";
        read_project(&loader, (TextSpan){start, start + size});
    }
    return finish_load(&loader, error);
}
