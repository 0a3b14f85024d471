/* Whole files, read and replaced. Names are UTF-8 on every platform. Every message names the file,
 * and a NULL name is TYLE_ERROR_ARGUMENT. Success leaves `error` as it was.
 *
 * After TYLE_ERROR_IO, errno holds the cause. Neither freeing memory nor writing an error changes
 * errno, so it lasts while the caller cleans up. */
#ifndef TYLE_LIB_IO_FILE_H
#define TYLE_LIB_IO_FILE_H

#include "../base/alloc.h"

enum { MAX_INPUT_SIZE = 1 << 30, DEFAULT_MAX_CELLS = 1 << 26 };

typedef ARRAY(uint8_t) Bytes;

/* TYLE_ERROR_LIMIT for more than MAX_INPUT_SIZE bytes, from a file or from memory. */
TyleStatus tyle_check_input_size(uint64_t size, TyleError *error);

/* Reads a file, or a pipe to its end, with a resolved allocator. On success `out->items` is not
 * NULL, and the caller frees it with ARRAY_RELEASE. On failure `out` is all zero. */
TyleStatus tyle_file_read(const char *name, const TyleAllocator *allocator, Bytes *out,
                          TyleError *error);

/* Makes or replaces a file so that, whatever happens, it holds all its old bytes or all the new.
 * On POSIX an old file keeps its permissions, owner and group, and a symbolic link is followed.
 * What is not a plain file, or may not be written, is refused. It needs no allocator. */
TyleStatus tyle_file_replace(const char *name, const void *bytes, size_t size, TyleError *error);

/* Puts the file's name before the message of an error that its contents caused. */
void tyle_blame_file(TyleError *error, const char *name);

#endif
