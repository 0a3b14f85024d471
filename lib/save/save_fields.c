#include "save_fields.h"

#include "../base/error.h"

#include <string.h>

enum { VARINT_DIGIT_BITS = 7, MORE_DIGITS = 1 << VARINT_DIGIT_BITS, MOST_DIGITS = 5 };

void tyle_write_bytes(FieldWriter *writer, const void *bytes, size_t size)
{
    Bytes *written = &writer->bytes;
    if (writer->status != TYLE_OK || size == 0) {
        return;
    }
    if (!writer->allocator) {
        if (written->items) {
            memcpy(written->items + written->count, bytes, size);
        }
        written->count += size;
    } else if (size > MAX_INPUT_SIZE - written->count) {
        writer->status = TYLE_ERROR_LIMIT;
    } else if (!ARRAY_RESERVE(writer->allocator, written, written->count + size)) {
        writer->status = TYLE_ERROR_MEMORY;
    } else {
        memcpy(written->items + written->count, bytes, size);
        written->count += size;
    }
}

void tyle_write_number(FieldWriter *writer, uint32_t number)
{
    uint8_t digits[MOST_DIGITS];
    size_t count = 0;
    for (; number >= MORE_DIGITS; number >>= VARINT_DIGIT_BITS) {
        digits[count++] = (uint8_t)(number | MORE_DIGITS);
    }
    digits[count++] = (uint8_t)number;
    tyle_write_bytes(writer, digits, count);
}

void tyle_read_require(FieldReader *reader, bool holds, const char *field, const char *fault)
{
    if (holds || !reader_is_sound(reader)) {
        return;
    }
    const long at = (long)(reader->at - reader->start);
    reader->status =
        reader->section ? tyle_fail(reader->error, TYLE_ERROR_FORMAT,
                                    "the save is damaged: %s %s, near byte %ld of section \"%s\"",
                                    field, fault, at, reader->section)
                        : tyle_fail(reader->error, TYLE_ERROR_FORMAT,
                                    "the patch is damaged: %s %s, near byte %ld", field, fault, at);
}

void tyle_read_require_memory(FieldReader *reader, bool granted)
{
    if (!granted && reader_is_sound(reader)) {
        reader->status = tyle_fail_memory(reader->error);
    }
}

uint32_t tyle_read_number(FieldReader *reader, const char *field, uint32_t least, uint32_t most)
{
    uint64_t number = 0;
    int count = 0;
    uint8_t digit = MORE_DIGITS;
    while (digit >= MORE_DIGITS && count < MOST_DIGITS && reader->at < reader->end) {
        digit = *reader->at++;
        number |= (uint64_t)(digit % MORE_DIGITS) << VARINT_DIGIT_BITS * count++;
    }
    const bool ended = digit < MORE_DIGITS;
    tyle_read_require(reader, ended || count == MOST_DIGITS, field, "is cut short");
    tyle_read_require(reader, ended && number >= least && number <= most, field, "is out of range");
    tyle_read_require(reader, digit != 0 || count == 1, field, "has a needless byte");
    return reader_is_sound(reader) ? (uint32_t)number : least;
}

void tyle_read_bytes(FieldReader *reader, const char *field, void *out, size_t size)
{
    tyle_read_require(reader, size <= (size_t)(reader->end - reader->at), field, "is cut short");
    if (reader_is_sound(reader)) {
        memcpy(out, reader->at, size);
        reader->at += size;
    }
}

bool tyle_read_end(FieldReader *reader)
{
    tyle_read_require(reader, reader->at == reader->end, "the last field", "has bytes after it");
    return reader_is_sound(reader);
}
