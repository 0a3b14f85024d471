/* The one error writer, and the check that every options struct shares. `error` may be NULL. */
#ifndef TYLE_LIB_BASE_ERROR_H
#define TYLE_LIB_BASE_ERROR_H

#include <tyle/base.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

/* Fills `error` and returns `status`. A message starts in lower case and has no full stop. One
 * that is too long is cut between characters. */
PRINTF_LIKE(5, 6)
TyleStatus tyle_fail_at(TyleError *error, TyleStatus status, int line, int column,
                        const char *format, ...);

/* The same, with no position. */
#define tyle_fail(error, status, ...) tyle_fail_at((error), (status), 0, 0, __VA_ARGS__)

/* Fills `error` with TYLE_ERROR_MEMORY, and returns that. */
TyleStatus tyle_fail_memory(TyleError *error);

/* Fills `error` with TYLE_OK and an empty message, and returns TYLE_OK. */
TyleStatus tyle_succeed(TyleError *error);

/* Checks the two fields that the options of every new object have, and resolves the allocator.
 * Success leaves `error` as it was. */
TyleStatus tyle_check_options(const uint64_t reserved[4], const TyleAllocator *given,
                              TyleAllocator *out, TyleError *error);

static inline bool reserved_is_zero(const uint64_t reserved[4])
{
    return (reserved[0] | reserved[1] | reserved[2] | reserved[3]) == 0;
}

#endif
