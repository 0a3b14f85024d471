/* A save as a file: the frame round each section, after the header. */
#include "save.h"

#include "../base/error.h"

#include <string.h>

static const FileFormat SAVE_FORMAT = {
    "save", {0x89, 'T', 'Y', 'L', 'E', '\r', '\n', 0x1A}, .version = 1};

/* Where the fields of a section's frame lie. */
enum { KIND_AT = 0, NAME_LENGTH_AT = 4, BODY_LENGTH_AT = 8 };

static void lay_out_save(const TyleSave *save, uint8_t *file, size_t size)
{
    uint8_t *at = file + FILE_HEADER_SIZE;
    for (size_t i = 0; i < save->sections.count; i++) {
        const SaveSection *section = save->sections.items[i];
        set_little_endian_32(at + KIND_AT, section->kind);
        set_little_endian_32(at + NAME_LENGTH_AT, (uint32_t)section->name_length);
        set_little_endian_32(at + BODY_LENGTH_AT, (uint32_t)section->body.count);
        at += SECTION_HEADER_SIZE;
        memcpy(at, section->name, section->name_length);
        at += section->name_length;
        memcpy(at, section->body.items, section->body.count);
        at += section->body.count;
    }
    tyle_write_file_header(&SAVE_FORMAT, file, size);
}

const void *tyle_save_bytes(const TyleSave *save, size_t *size)
{
    if (size) {
        *size = save ? save->image->bytes.count : 0;
    }
    if (!save) {
        return NULL;
    }
    SaveImage *image = save->image;
    while (exchange_spin_lock(&image->lock, 1) != 0) {
    }
    if (!image->is_laid_out) {
        lay_out_save(save, image->bytes.items, image->bytes.count);
        image->is_laid_out = true;
    }
    exchange_spin_lock(&image->lock, 0);
    return image->bytes.items;
}

TyleStatus tyle_save_store(const TyleSave *save, const char *file, TyleError *error)
{
    if (!save) {
        return tyle_fail(error, TYLE_ERROR_ARGUMENT, "the save is NULL");
    }
    size_t size;
    const void *bytes = tyle_save_bytes(save, &size);
    const TyleStatus status = tyle_file_replace(file, bytes, size, error);
    return status == TYLE_OK ? tyle_succeed(error) : status;
}

static TyleStatus fail_damaged(TyleError *error, const char *fault, size_t at)
{
    return tyle_fail(error, TYLE_ERROR_FORMAT, "the save is damaged: %s, at byte %lu", fault,
                     (unsigned long)at);
}

/* A section as it lies in a file. */
typedef struct SectionFrame {
    uint32_t kind;
    const char *name; /* with no zero at its end */
    const uint8_t *body;
    size_t name_length, body_length;
} SectionFrame;

/* False if the section that starts at `at` does not end within `room` bytes. */
static bool read_frame(const uint8_t *at, size_t room, SectionFrame *out)
{
    if (room < SECTION_HEADER_SIZE) {
        return false;
    }
    const uint32_t name_length = get_little_endian_32(at + NAME_LENGTH_AT);
    const uint32_t body_length = get_little_endian_32(at + BODY_LENGTH_AT);
    if ((uint64_t)name_length + body_length > room - SECTION_HEADER_SIZE) {
        return false;
    }
    const uint8_t *name = at + SECTION_HEADER_SIZE;
    *out = (SectionFrame){get_little_endian_32(at + KIND_AT), (const char *)name,
                          name + name_length, name_length, body_length};
    return true;
}

static bool are_in_order(const SectionFrame *first, const SectionFrame *second)
{
    const bool is_shorter = first->name_length < second->name_length;
    const int order =
        memcmp(first->name, second->name, is_shorter ? first->name_length : second->name_length);
    return order < 0 || (order == 0 && is_shorter);
}

static TyleStatus read_sections(TyleSave *save, const uint8_t *file, size_t size, TyleError *error)
{
    if (!ARRAY_RESERVE(&save->allocator, &save->image->bytes, size)) {
        return tyle_fail_memory(error);
    }
    SectionFrame last = {0};
    for (size_t at = FILE_HEADER_SIZE; at < size;) {
        SectionFrame frame;
        if (!read_frame(file + at, size - at, &frame)) {
            return fail_damaged(error, "a section runs past its end", at);
        }
        if (memchr(frame.name, '\0', frame.name_length)) {
            return fail_damaged(error, "a section's name holds a zero", at);
        }
        if (last.name && !are_in_order(&last, &frame)) {
            return fail_damaged(error, "a section's name is repeated or out of order", at);
        }
        FieldWriter writer = save_writer(save);
        tyle_write_bytes(&writer, frame.body, frame.body_length);
        if (tyle_save_add(save, frame.kind, frame.name, frame.name_length, &writer) != TYLE_OK) {
            return tyle_fail_memory(error);
        }
        at += SECTION_HEADER_SIZE + frame.name_length + frame.body_length;
        last = frame;
    }
    return TYLE_OK;
}

/* Fills a save that has no sections yet. */
static bool read_file(TyleSave *save, const uint8_t *file, size_t size, TyleError *error)
{
    return tyle_check_input_size(size, error) == TYLE_OK &&
           tyle_check_file_header(&SAVE_FORMAT, file, size, error) == TYLE_OK &&
           read_sections(save, file, size, error) == TYLE_OK;
}

TyleSave *tyle_save_parse(const void *bytes, size_t size, const TyleSaveOptions *options,
                          TyleError *error)
{
    if (!bytes) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "the save's bytes are NULL");
        return NULL;
    }
    TyleSave *save = tyle_save_create(options, error);
    if (save && !read_file(save, bytes, size, error)) {
        tyle_save_destroy(save);
        return NULL;
    }
    return save;
}

TyleSave *tyle_save_load(const char *file, const TyleSaveOptions *options, TyleError *error)
{
    TyleSave *save = tyle_save_create(options, error);
    Bytes bytes;
    if (!save || tyle_file_read(file, &save->allocator, &bytes, error) != TYLE_OK) {
        tyle_save_destroy(save);
        return NULL;
    }
    const bool is_read = read_file(save, bytes.items, bytes.count, error);
    ARRAY_RELEASE(&save->allocator, &bytes);
    if (!is_read) {
        tyle_blame_file(error, file);
        tyle_save_destroy(save);
        return NULL;
    }
    return save;
}
