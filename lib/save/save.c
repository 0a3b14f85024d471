/* Making saves, and what every kind of section shares. */
#include "save.h"

#include "../base/error.h"
#include "../map/tileset.h"

#include <string.h>

static bool set_up_save(TyleSave *save, const TyleSaveOptions *options)
{
    const TyleAllocator *allocator = &save->allocator;
    save->max_cells = options->max_cells > 0 ? options->max_cells : DEFAULT_MAX_CELLS;
    save->image = tyle_allocate(allocator, 1, sizeof *save->image);
    if (!save->image || !ARRAY_RESERVE(allocator, &save->image->bytes, FILE_HEADER_SIZE)) {
        return false;
    }
    save->image->bytes.count = FILE_HEADER_SIZE;
    save->newer_tiles = options->tileset ? tyle_tileset_copy(options->tileset, allocator) : NULL;
    return save->newer_tiles || !options->tileset;
}

TyleSave *tyle_save_create(const TyleSaveOptions *options, TyleError *error)
{
    static const TyleSaveOptions defaults;
    options = options ? options : &defaults;
    TyleAllocator allocator;
    if (CHECK_OPTIONS(options, &allocator, error) != TYLE_OK) {
        return NULL;
    }
    TyleSave *save = tyle_allocate(&allocator, 1, sizeof *save);
    if (save) {
        save->allocator = allocator;
    }
    if (!save || !set_up_save(save, options)) {
        tyle_save_destroy(save);
        tyle_fail_memory(error);
        return NULL;
    }
    tyle_succeed(error);
    return save;
}

static void release_section(const TyleSave *save, SaveSection *section)
{
    ARRAY_RELEASE(&save->allocator, &section->body);
    tyle_release(&save->allocator, section, sizeof *section + section->name_length + 1, 1);
}

void tyle_save_destroy(TyleSave *save)
{
    if (!save) {
        return;
    }
    const TyleAllocator *allocator = &save->allocator;
    if (save->image) {
        ARRAY_RELEASE(allocator, &save->image->bytes);
    }
    tyle_release(allocator, save->image, 1, sizeof *save->image);
    for (size_t i = 0; i < save->sections.count; i++) {
        release_section(save, save->sections.items[i]);
    }
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): its items are pointers. */
    ARRAY_RELEASE(allocator, &save->sections);
    tyle_tileset_destroy(save->newer_tiles);
    tyle_release(allocator, save, 1, sizeof *save);
}

/* Where the section of this name is, or would go. */
static size_t place_of_section(const TyleSave *save, const char *name)
{
    size_t low = 0;
    for (size_t high = save->sections.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(save->sections.items[middle]->name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static SaveSection *find_section(const TyleSave *save, const char *name)
{
    const size_t place = place_of_section(save, name);
    SaveSection *section = place < save->sections.count ? save->sections.items[place] : NULL;
    return section && strcmp(section->name, name) == 0 ? section : NULL;
}

/* Takes a section for which there is room, and frees the one that had its name. */
static void keep_section(TyleSave *save, SaveSection *section)
{
    const size_t place = place_of_section(save, section->name);
    SaveSection **at = save->sections.items + place;
    if (find_section(save, section->name)) {
        release_section(save, *at);
    } else {
        memmove(at + 1, at, (save->sections.count++ - place) * sizeof(SaveSection *));
    }
    *at = section;
}

/* How large the file would be with a section of this name and size. */
static uint64_t size_with(const TyleSave *save, const char *name, size_t body_length)
{
    const SaveSection *replaced = find_section(save, name);
    const uint64_t size = (uint64_t)save->image->bytes.count + body_length;
    return replaced ? size - replaced->body.count : size + SECTION_HEADER_SIZE + strlen(name);
}

/* The image grows last, since that may move bytes that the caller still points to. */
static TyleStatus make_room_for_section(TyleSave *save, SaveSection *section)
{
    SaveImage *image = save->image;
    const uint64_t size = size_with(save, section->name, section->body.count);
    if (size > MAX_INPUT_SIZE) {
        return TYLE_ERROR_LIMIT;
    }
    if (!ARRAY_RESERVE(&save->allocator, &section->body, 1) ||
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): its items are pointers. */
        !ARRAY_RESERVE(&save->allocator, &save->sections, save->sections.count + 1) ||
        !ARRAY_RESERVE(&save->allocator, &image->bytes, (size_t)size)) {
        return TYLE_ERROR_MEMORY;
    }
    image->bytes.count = (size_t)size;
    image->is_laid_out = false;
    return TYLE_OK;
}

TyleStatus tyle_save_add(TyleSave *save, uint32_t kind, const char *name, size_t name_length,
                         FieldWriter *writer)
{
    SaveSection *section = tyle_allocate(&save->allocator, sizeof *section + name_length + 1, 1);
    if (!section) {
        ARRAY_RELEASE(&save->allocator, &writer->bytes);
        return TYLE_ERROR_MEMORY;
    }
    section->kind = kind;
    section->body = writer->bytes;
    section->name_length = name_length;
    memcpy(section->name, name, name_length);
    const TyleStatus status =
        writer->status == TYLE_OK ? make_room_for_section(save, section) : writer->status;
    if (status == TYLE_OK) {
        keep_section(save, section);
    } else {
        release_section(save, section);
    }
    return status;
}

/* Forms of one thing are one kind to the game. */
static uint32_t first_form_of(uint32_t kind)
{
    return kind == KIND_GRID_WITH_BUILDING_FIELDS ? KIND_GRID : kind;
}

static const char *section_kind_name(uint32_t kind)
{
    static const char *const names[] = {
        "of an unknown kind", [KIND_DATA] = "the game's data", [KIND_GRID] = "a grid",
        [KIND_MEMORY] = "a memory", [KIND_INVENTORY] = "an inventory"};
    return names[kind <= KIND_INVENTORY ? kind : 0];
}

FieldReader tyle_save_reader(const TyleSave *save, uint32_t kind, const char *name,
                             TyleError *error)
{
    FieldReader reader = {.section = name, .error = error};
    const SaveSection *section = save && name ? find_section(save, name) : NULL;
    if (!save || !name) {
        reader.status = tyle_fail(error, TYLE_ERROR_ARGUMENT, "the save or the name is NULL");
    } else if (!section) {
        reader.status =
            tyle_fail(error, TYLE_ERROR_NOT_FOUND, "the save has no section \"%s\"", name);
    } else if (first_form_of(section->kind) != kind) {
        reader.status =
            tyle_fail(error, TYLE_ERROR_NOT_FOUND, "section \"%s\" is %s, not %s", name,
                      section_kind_name(first_form_of(section->kind)), section_kind_name(kind));
    } else {
        reader.section = section->name;
        reader.kind = section->kind;
        reader.start = reader.at = section->body.items;
        reader.end = reader.start + section->body.count;
        tyle_succeed(error);
    }
    return reader;
}

TyleStatus tyle_save_put_data(TyleSave *save, const char *name, const void *data, size_t size)
{
    if (!save || !name || (!data && size > 0)) {
        return TYLE_ERROR_ARGUMENT;
    }
    if (size > MAX_INPUT_SIZE || size_with(save, name, size) > MAX_INPUT_SIZE) {
        return TYLE_ERROR_LIMIT;
    }
    FieldWriter writer = save_writer(save);
    tyle_write_bytes(&writer, data, size);
    return tyle_save_add(save, KIND_DATA, name, strlen(name), &writer);
}

const void *tyle_save_get_data(const TyleSave *save, const char *name, size_t *size)
{
    const FieldReader reader = tyle_save_reader(save, KIND_DATA, name, NULL);
    if (size) {
        *size = reader_is_sound(&reader) ? (size_t)(reader.end - reader.start) : 0;
    }
    return reader.start;
}
