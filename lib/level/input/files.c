#include "files.h"

#include "numbers.h"

static const char SLASHES[] = "/\\";

/* The length of "/", "//" or "C:/" at the start of a path; 0 for a relative one. */
static size_t root_length(const char *path)
{
    const uint32_t letter = lower_case((uint8_t)path[0]);
    if (letter >= 'a' && letter <= 'z' && path[1] == ':' && strspn(path + 2, SLASHES) > 0) {
        return 3;
    }
    const size_t slashes = strspn(path, SLASHES);
    return slashes == 2 ? 2 : slashes > 0;
}

/* Drops empty parts and ".", and lets ".." cancel the part before it, as the editors do. */
static void tidy_name(char *name)
{
    for (char *backslash = name; (backslash = strchr(backslash, '\\'));) {
        *backslash = '/';
    }
    char *const start = name + root_length(name);
    char *fixed = start; /* the end of the leading ".." parts */
    char *end = start;
    for (const char *part = start; *part;) {
        const size_t length = strcspn(part, "/");
        const char *next = part + length + (part[length] == '/');
        const bool climbs = length == 2 && part[0] == '.' && part[1] == '.';
        const bool stays = length == 0 || (length == 1 && part[0] == '.');
        if (climbs && end > fixed) {
            while (--end > fixed && *end != '/') {
            }
        } else if (!stays && !(climbs && start > name)) {
            if (end > start) {
                *end++ = '/';
            }
            memmove(end, part, length);
            end += length;
            fixed = climbs ? end : fixed;
        }
        part = next;
    }
    *end = '\0';
}

bool tyle_load_join(Loader *loader, const char *path, char name[FILE_NAME_SIZE])
{
    const char *base = loader->base ? loader->base : loader->file;
    const char *last_slash = root_length(path) == 0 ? strrchr(base, '/') : NULL;
    const size_t folder = last_slash ? (size_t)(last_slash + 1 - base) : 0;
    const size_t size = strlen(path) + 1;
    if (folder + size > FILE_NAME_SIZE) {
        name[0] = '\0';
        return tyle_load_fail(loader, TYLE_ERROR_LIMIT,
                              "the file name %.60s... is too long: the limit is %d bytes", path,
                              FILE_NAME_SIZE - 1);
    }
    memcpy(name, base, folder);
    memcpy(name + folder, path, size);
    tidy_name(name);
    return true;
}

bool tyle_is_editor_resource(const char *path)
{
    const TextSpan text = span_of_text(path);
    return path[0] == ':' || span_starts_with(text, "ext:") || span_starts_with(text, "qrc:");
}

bool tyle_is_network_address(const char *path)
{
    const size_t scheme = strcspn(path, ":/");
    return strspn(path, SLASHES) >= 2 || (scheme > 1 && strncmp(path + scheme, "://", 3) == 0);
}

const char *tyle_load_keep_path(Loader *loader, const char *path)
{
    if (!path[0] || tyle_is_network_address(path) || tyle_is_editor_resource(path)) {
        return tyle_load_keep(loader, path);
    }
    char name[FILE_NAME_SIZE];
    return tyle_load_join(loader, path, name) && tyle_load_count_repeated(loader, strlen(name))
               ? tyle_load_keep(loader, name[0] ? name : ".")
               : "";
}

int32_t tyle_load_add_sheet(Loader *loader, const char *path, TylePoint size, uint32_t color_key)
{
    if (!path[0] || tyle_is_editor_resource(path)) {
        return NO_SHEET;
    }
    const TyleSheet sheet = {tyle_load_keep_path(loader, path), size.x, size.y, color_key, {0}};
    TyleProject *project = loader->project;
    return load_has_memory(loader, ARRAY_PUSH(loader->allocator, &project->sheets, sheet))
               ? (int32_t)project->sheets.count - 1
               : NO_SHEET;
}

/* A name is the only trace of a file that could not be had, so the message gives its end. */
static bool fail_to_read(Loader *loader, const char *name, const char *cause)
{
    TyleError error;
    tyle_fail(&error, TYLE_ERROR_IO, "%s", cause);
    tyle_blame_file(&error, name);
    return tyle_load_fail(loader, TYLE_ERROR_IO, "cannot read %s", error.message);
}

static bool count_file(Loader *loader, const char *name, uint64_t size)
{
    const char *holder = loader->file;
    loader->file = name;
    const bool fits = tyle_load_count_input(loader, size);
    loader->file = holder;
    return fits;
}

static bool ask_the_game(Loader *loader, const char *name, TextSpan *bytes)
{
    const void *start = NULL;
    size_t size = 0;
    const TyleStatus status = loader->options.read(loader->options.context, name, &start, &size);
    if (status != TYLE_OK || (!start && size > 0)) {
        return fail_to_read(loader, name,
                            status == TYLE_OK ? "it has no bytes" : tyle_status_text(status));
    }
    if (!count_file(loader, name, size)) {
        return false;
    }
    if (size > 0) {
        *bytes = (TextSpan){start, (const uint8_t *)start + size};
    }
    return true;
}

/* A level may name a pipe or a device, which would never end. So would some files of the system
 * that claim to be empty. */
static bool ask_the_system(Loader *loader, const char *name, Bytes *store, TextSpan *bytes)
{
    FileStatus found = {0};
    if (tyle_system_look_up(name, &found) && !found.is_folder) {
        if (!found.is_plain) {
            errno = EINVAL;
            return fail_to_read(loader, name, "it is not a regular file");
        }
        if (found.size == 0 || !count_file(loader, name, found.size)) {
            return load_is_ok(loader);
        }
    }
    TyleError error;
    if (tyle_file_read(name, loader->allocator, store, &error) != TYLE_OK) {
        return tyle_load_fail_with(loader, &error);
    }
    *bytes = (TextSpan){store->items, store->items + store->count};
    return store->count <= found.size || count_file(loader, name, store->count - found.size);
}

bool tyle_load_bytes(Loader *loader, const char *name, Bytes *store, TextSpan *bytes)
{
    *bytes = span_of_text("");
    if (loader->options.read) {
        return ask_the_game(loader, name, bytes);
    }
    if (loader->may_open_files) {
        return ask_the_system(loader, name, store, bytes);
    }
    errno = ENOENT;
    return fail_to_read(loader, name,
                        "tyle_project_parse() opens no file, so set the option `read`");
}
