#include "save_header.h"

#include "../base/error.h"

#include <string.h>

/* Where the fields after the magic number lie. */
enum { VERSION_AT = 8, CHECKSUM_AT = 12, LENGTH_AT = 16 };

/* CRC-32, as in zlib and PNG, of all of a file but the checksum's own bytes. */
static uint32_t checksum_of(const uint8_t *file, size_t size)
{
    const uint32_t polynomial = 0xEDB88320u;
    uint32_t remainders[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t remainder = byte;
        for (int bit = 0; bit < 8; bit++) {
            remainder = remainder >> 1 ^ (remainder & 1 ? polynomial : 0);
        }
        remainders[byte] = remainder;
    }
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        if (i < CHECKSUM_AT || i >= LENGTH_AT) {
            sum = sum >> 8 ^ remainders[(uint8_t)sum ^ file[i]];
        }
    }
    return ~sum;
}

void tyle_write_file_header(const FileFormat *format, uint8_t *file, size_t size)
{
    memcpy(file, format->magic, sizeof format->magic);
    set_little_endian_32(file + VERSION_AT, format->version);
    set_little_endian_32(file + LENGTH_AT, (uint32_t)size);
    set_little_endian_32(file + LENGTH_AT + 4, (uint32_t)((uint64_t)size >> 32));
    set_little_endian_32(file + CHECKSUM_AT, checksum_of(file, size));
}

/* The version comes before the rest, which a newer format may lay out differently. */
static TyleStatus check_identity(const FileFormat *format, const uint8_t *file, size_t size,
                                 TyleError *error)
{
    const char *noun = format->noun;
    if (size == 0) {
        return tyle_fail(error, TYLE_ERROR_FORMAT, "the %s is empty", noun);
    }
    if (memcmp(file, format->magic, size < sizeof format->magic ? size : sizeof format->magic) !=
        0) {
        return tyle_fail(error, TYLE_ERROR_FORMAT, "this is not a %s: its first bytes are wrong",
                         noun);
    }
    if (size < FILE_HEADER_SIZE) {
        return tyle_fail(error, TYLE_ERROR_FORMAT, "the %s is cut short within its header", noun);
    }
    const uint32_t version = get_little_endian_32(file + VERSION_AT);
    if (version > format->version) {
        return tyle_fail(error, TYLE_ERROR_VERSION,
                         "the %s has format version %lu, and this release reads up to %lu", noun,
                         (unsigned long)version, (unsigned long)format->version);
    }
    return version > 0
               ? TYLE_OK
               : tyle_fail(error, TYLE_ERROR_FORMAT, "the %s is damaged: its version is 0", noun);
}

TyleStatus tyle_check_file_header(const FileFormat *format, const uint8_t *file, size_t size,
                                  TyleError *error)
{
    const TyleStatus status = check_identity(format, file, size, error);
    if (status != TYLE_OK) {
        return status;
    }
    const uint64_t length = get_little_endian_32(file + LENGTH_AT) |
                            (uint64_t)get_little_endian_32(file + LENGTH_AT + 4) << 32;
    if (length != size) {
        return tyle_fail(error, TYLE_ERROR_FORMAT,
                         "the %s is %s: it has %llu bytes, and its header says %llu", format->noun,
                         size < length ? "cut short" : "too long", (unsigned long long)size,
                         (unsigned long long)length);
    }
    if (get_little_endian_32(file + CHECKSUM_AT) != checksum_of(file, size)) {
        return tyle_fail(error, TYLE_ERROR_FORMAT, "the %s is damaged: its checksum is wrong",
                         format->noun);
    }
    return TYLE_OK;
}
