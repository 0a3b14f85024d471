/* The header that saves and patches start with: a magic number, a version, a checksum and a length.
 */
#ifndef TYLE_LIB_SAVE_HEADER_H
#define TYLE_LIB_SAVE_HEADER_H

#include <tyle/base.h>

enum { FILE_HEADER_SIZE = 24 };

typedef struct FileFormat {
    char noun[8]; /* for messages */
    uint8_t magic[8];
    uint32_t version; /* the newest */
} FileFormat;

/* Fills in the header of a file whose other bytes are written. */
void tyle_write_file_header(const FileFormat *format, uint8_t *file, size_t size);

/* TYLE_ERROR_FORMAT or TYLE_ERROR_VERSION unless the header suits the format and the other bytes.
 * Success leaves `error` as it was. */
TyleStatus tyle_check_file_header(const FileFormat *format, const uint8_t *file, size_t size,
                                  TyleError *error);

static inline uint32_t get_little_endian_32(const uint8_t *at)
{
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline void set_little_endian_32(uint8_t *at, uint32_t value)
{
    for (int i = 0; i < 4; i++) {
        at[i] = (uint8_t)(value >> 8 * i);
    }
}

#endif
