#include "error.h"

#include "alloc.h"
#include "utf8.h"

#include <stdarg.h>
#include <stdio.h>

/* Ends a message that has filled its buffer before its last character, which may be cut short. */
static void drop_last_character(char *message, size_t length)
{
    while (length > 1 && utf8_is_continuation((uint8_t)message[length - 1])) {
        length--;
    }
    message[length - 1] = '\0';
}

TyleStatus tyle_fail_at(TyleError *error, TyleStatus status, int line, int column,
                        const char *format, ...)
{
    if (!error) {
        return status;
    }
    /* Written aside, so that the old message may be an argument of the new one. */
    TyleError written = {status, line, column, ""};
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(written.message, sizeof written.message, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof written.message) {
        drop_last_character(written.message, sizeof written.message - 1);
    }
    *error = written;
    return status;
}

TyleStatus tyle_fail_memory(TyleError *error)
{
    return tyle_fail(error, TYLE_ERROR_MEMORY, "%s", tyle_status_text(TYLE_ERROR_MEMORY));
}

TyleStatus tyle_succeed(TyleError *error)
{
    if (error) {
        *error = (TyleError){TYLE_OK, 0, 0, ""};
    }
    return TYLE_OK;
}

TyleStatus tyle_check_options(bool reserved_is_zero, const TyleAllocator *given, TyleAllocator *out,
                              TyleError *error)
{
    if (!reserved_is_zero) {
        return tyle_fail(error, TYLE_ERROR_ARGUMENT, "the options' reserved fields must be zero");
    }
    if (!tyle_allocator_resolve(given, out)) {
        return tyle_fail(error, TYLE_ERROR_ARGUMENT, "the allocator has no resize function");
    }
    return TYLE_OK;
}
