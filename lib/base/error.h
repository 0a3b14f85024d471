/* The one error writer, and the check that every options struct shares. `error` may be NULL. */
#ifndef TYLE_LIB_BASE_ERROR_H
#define TYLE_LIB_BASE_ERROR_H

#include <string.h>
#include <tyle/base.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

/* Fills `error` and returns `status`. A message starts in lower case and has no full stop. One
 * that is too long is cut between characters. Controls, and bytes that are not UTF-8, become "?",
 * so any text may be quoted. errno stays as it was. */
PRINTF_LIKE(5, 6)
TyleStatus tyle_fail_at(TyleError *error, TyleStatus status, int line, int column,
                        const char *format, ...);

/* The same, with no position. */
#define tyle_fail(error, status, ...) tyle_fail_at((error), (status), 0, 0, __VA_ARGS__)

/* Fills `error` with TYLE_ERROR_MEMORY, and returns that. */
TyleStatus tyle_fail_memory(TyleError *error);

/* Fills `error` with TYLE_OK and an empty message, and returns TYLE_OK. */
TyleStatus tyle_succeed(TyleError *error);

static inline bool bytes_are_zero(const void *bytes, size_t size)
{
    static const uint64_t zeros[4]; /* no `reserved` is longer */
    return memcmp(bytes, zeros, size) == 0;
}

/* Whether a struct's `reserved` array, of any length, is all zero. */
#define RESERVED_IS_ZERO(array) bytes_are_zero((array), sizeof(array))

/* Checks `reserved` and `allocator`, which the options of every new object have, and resolves the
 * allocator into `out`. Success leaves `error` as it was. */
#define CHECK_OPTIONS(options, out, error)                                                         \
    tyle_check_options(RESERVED_IS_ZERO((options)->reserved), (options)->allocator, (out), (error))

TyleStatus tyle_check_options(bool reserved_is_zero, const TyleAllocator *given, TyleAllocator *out,
                              TyleError *error);

#endif
