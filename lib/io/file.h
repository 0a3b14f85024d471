/* Whole files, read and replaced. Names are UTF-8 on every platform. Every message names the file,
 * and a NULL name is TYLE_ERROR_ARGUMENT. Success leaves `error` as it was. */
#ifndef TYLE_LIB_IO_FILE_H
#define TYLE_LIB_IO_FILE_H

#include "../base/alloc.h"

enum {
    MAX_INPUT_SIZE = 1 << 30,
    DEFAULT_MAX_CELLS = 1 << 26,
    PREVIEW_SIZE = 10 * TYLE_MAX_SIDE, /* holds the longest row, in any usual form */
    LEAST_PREVIEWED_SIZE = 4 * PREVIEW_SIZE
};

typedef ARRAY(uint8_t) Bytes;

/* TYLE_ERROR_LIMIT for more than MAX_INPUT_SIZE bytes, from a file or from memory. */
TyleStatus tyle_check_input_size(uint64_t size, TyleError *error);

/* Reads a file, or a pipe to its end, with a resolved allocator. On success `out->items` is not
 * NULL, and the caller frees it with ARRAY_RELEASE. On failure `out` is all zero. */
TyleStatus tyle_file_read(const char *name, const TyleAllocator *allocator, Bytes *out,
                          TyleError *error);

/* Reads the first PREVIEW_SIZE bytes of a long file, which may show that the rest is not worth
 * reading. False, with nothing to free, for any other file and on any failure. */
bool tyle_file_preview(const char *name, const TyleAllocator *allocator, Bytes *out);

/* Makes or replaces a file so that, whatever happens, it holds all its old bytes or all the new.
 * On POSIX an old file keeps its permissions, and a symbolic link is followed. What is not a plain
 * file is refused. Allocates nothing. */
TyleStatus tyle_file_replace(const char *name, const void *bytes, size_t size, TyleError *error);

/* Puts the file's name before the message of an error that its contents caused. */
void tyle_blame_file(TyleError *error, const char *name);

#endif
