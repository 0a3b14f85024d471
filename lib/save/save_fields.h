/* The fields inside a section or a patch. A number takes seven bits a byte, lowest first, with the
 * top bit set on every byte but its last.
 *
 * Writers and readers remember their first failure and then do nothing, so a caller lists the
 * fields and asks once at the end. */
#ifndef TYLE_LIB_SAVE_FIELDS_H
#define TYLE_LIB_SAVE_FIELDS_H

#include "../io/file.h"

/* With no allocator it writes to the room that `bytes` has, which must be enough. If that has no
 * items either, it only counts. */
typedef struct FieldWriter {
    const TyleAllocator *allocator;
    Bytes bytes;
    TyleStatus status;
} FieldWriter;

void tyle_write_bytes(FieldWriter *writer, const void *bytes, size_t size);
void tyle_write_number(FieldWriter *writer, uint32_t number);

/* A copy of a reader reads the same fields again. */
typedef struct FieldReader {
    const char *section; /* its name; NULL in a patch */
    uint32_t kind;       /* of the section */
    const uint8_t *start, *at, *end;
    TyleError *error;
    TyleStatus status;
} FieldReader;

/* A number from `least` to `most`, or `least` after a failure. `field` names it in an error. */
uint32_t tyle_read_number(FieldReader *reader, const char *field, uint32_t least, uint32_t most);

/* Copies `size` bytes, or none after a failure. */
void tyle_read_bytes(FieldReader *reader, const char *field, void *out, size_t size);

/* Fails with TYLE_ERROR_FORMAT unless `holds`. `field` and `fault` make a sentence. */
void tyle_read_require(FieldReader *reader, bool holds, const char *field, const char *fault);

/* Fails unless every byte has been read. Returns whether all went well. */
bool tyle_read_end(FieldReader *reader);

/* Fails with TYLE_ERROR_MEMORY unless `granted`. */
void tyle_read_require_memory(FieldReader *reader, bool granted);

static inline bool reader_is_sound(const FieldReader *reader)
{
    return reader->status == TYLE_OK;
}

#endif
