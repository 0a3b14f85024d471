/* From a file's bytes to valid UTF-8, and from a place in that to a line and a column. */
#include "text_span.h"

#include <stdarg.h>
#include <stdio.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <errno.h>
#include <iconv.h>
#endif

TyleStatus tyle_fail_in_text(TyleError *error, TextSpan text, const uint8_t *at, const char *format,
                             ...)
{
    if (!error) {
        return TYLE_ERROR_FORMAT;
    }
    int line = 1;
    int column = 1;
    TextSpan before = {text.start, at};
    for (TextSpan passed; take_line(&before, &passed);) {
        if (passed.end == at) {
            column += (int)span_length(passed);
        } else {
            line++;
        }
    }
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return tyle_fail_at(error, TYLE_ERROR_FORMAT, line, column, "line %d, column %d: %s", line,
                        column, cause);
}

/* `store` has room for the result. After TYLE_ERROR_FORMAT it holds what came before the damage, if
 * the system tells that. TYLE_ERROR_IO is a system with no converter for UTF-16. */
#ifdef _WIN32
static TyleStatus convert_utf16(TextSpan input, bool is_big_endian, const TyleAllocator *allocator,
                                Bytes *store)
{
    /* Windows takes only aligned units, in its own byte order. */
    const size_t count = span_size(input) / 2;
    wchar_t *units = tyle_allocate(allocator, count + 1, sizeof *units);
    if (!units) {
        return TYLE_ERROR_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        const uint8_t *unit = input.start + 2 * i;
        units[i] = (wchar_t)(unit[!is_big_endian] << 8 | unit[is_big_endian]);
    }
    store->count = (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, (int)count,
                                               (char *)store->items, (int)(3 * count), NULL, NULL);
    tyle_release(allocator, units, count + 1, sizeof *units);
    const bool is_whole = span_size(input) % 2 == 0 && (store->count > 0 || count == 0);
    return is_whole ? TYLE_OK : TYLE_ERROR_FORMAT;
}
#else
static TyleStatus convert_utf16(TextSpan input, bool is_big_endian, const TyleAllocator *allocator,
                                Bytes *store)
{
    (void)allocator;
    iconv_t converter = iconv_open("UTF-8", is_big_endian ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)converter == -1) {
        return errno == ENOMEM ? TYLE_ERROR_MEMORY : TYLE_ERROR_IO;
    }
    char *from = (char *)input.start; /* which iconv only reads */
    char *to = (char *)store->items;
    size_t size = span_size(input);
    size_t room = store->capacity;
    const bool is_whole = iconv(converter, &from, &size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    store->count = store->capacity - room;
    return is_whole ? TYLE_OK : TYLE_ERROR_FORMAT;
}
#endif

static TyleStatus decode_utf16(TextSpan input, bool is_big_endian, const TyleAllocator *allocator,
                               Bytes *store, TextSpan *text, TyleError *error)
{
    /* Two bytes of UTF-16 are at most three of UTF-8. */
    const TyleStatus status = ARRAY_RESERVE(allocator, store, span_size(input) / 2 * 3 + 1)
                                  ? convert_utf16(input, is_big_endian, allocator, store)
                                  : TYLE_ERROR_MEMORY;
    if (status == TYLE_ERROR_MEMORY) {
        return tyle_fail_memory(error);
    }
    if (status == TYLE_ERROR_IO) {
        return tyle_fail(error, TYLE_ERROR_FORMAT,
                         "this system's iconv cannot convert UTF-16; save the text as UTF-8");
    }
    *text = (TextSpan){store->items, store->items + store->count};
    return status == TYLE_OK ? TYLE_OK
                             : tyle_fail_in_text(error, *text, text->end,
                                                 "this UTF-16 text is damaged; save it as UTF-8");
}

static const uint8_t *end_of_valid_utf8(TextSpan text)
{
    while (span_size(text) >= EIGHT_BYTES && !has_byte_below(eight_bytes_at(text.start), 1) &&
           (eight_bytes_at(text.start) & IN_EACH_BYTE * 0x80) == 0) {
        text.start += EIGHT_BYTES;
    }
    return text.start + tyle_utf8_valid_size(text.start, span_size(text));
}

TyleStatus tyle_text_decode(TextSpan input, const TyleAllocator *allocator, Bytes *store,
                            TextSpan *text, TyleError *error)
{
    const uint8_t mark = starts_with_byte_order_mark(input) ? *input.start : 0;
    if (mark == 0 || mark == 0xEF) {
        *text = (TextSpan){input.start + (mark ? 3 : 0), input.end};
    } else {
        input.start += 2;
        const TyleStatus status = decode_utf16(input, mark == 0xFE, allocator, store, text, error);
        if (status != TYLE_OK) {
            return status;
        }
    }
    const uint8_t *bad = end_of_valid_utf8(*text);
    return bad == text->end ? TYLE_OK
                            : tyle_fail_in_text(
                                  error, *text, bad,
                                  "byte 0x%02X is not UTF-8 text; expected UTF-8, or UTF-16 with a "
                                  "byte-order mark",
                                  *bad);
}
