#include "error.h"

#include "alloc.h"
#include "utf8.h"

#include <errno.h>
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

/* A message may quote a name or a file, and is then shown in a terminal. So each control character,
 * and each byte that is not UTF-8, becomes a question mark. */
static void make_printable(char *message)
{
    const uint8_t *from = (const uint8_t *)message;
    const uint8_t *const end = from + strlen(message);
    while (from < end) {
        const uint8_t *valid_end = from + tyle_utf8_valid_size(from, (size_t)(end - from));
        while (from < valid_end) {
            const uint32_t character = utf8_decode(&from);
            char bytes[UTF8_SIZE];
            const size_t size = tyle_utf8_encode(printable_character(character), bytes);
            memcpy(message, bytes, size);
            message += size;
        }
        if (from < end) {
            from++;
            *message++ = '?';
        }
    }
    *message = '\0';
}

TyleStatus tyle_fail_at(TyleError *error, TyleStatus status, int line, int column,
                        const char *format, ...)
{
    if (!error) {
        return status;
    }
    const int cause = errno;
    /* Written aside, so that the old message may be an argument of the new one. */
    TyleError written = {status, line, column, ""};
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(written.message, sizeof written.message, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof written.message) {
        drop_last_character(written.message, sizeof written.message - 1);
    }
    make_printable(written.message);
    *error = written;
    errno = cause;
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
