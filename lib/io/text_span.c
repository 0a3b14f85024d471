/* From a file's bytes to valid UTF-8, and from a place in that to a line and a column. */
#include "text_span.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATE_BITS = 10,
    FIRST_PAIRED_CHARACTER = 0x10000
};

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

static TyleStatus check_utf8(TextSpan text, TyleError *error)
{
    const uint8_t *bad = text.start + tyle_utf8_valid_size(text.start, span_size(text));
    if (bad == text.end) {
        return TYLE_OK;
    }
    if (span_has(text, 0)) {
        return tyle_fail_in_text(error, text, bad,
                                 "byte 0x%02X is not UTF-8 text: this seems to be binary data, or "
                                 "UTF-16 with no byte-order mark",
                                 *bad);
    }
    return tyle_fail_in_text(error, text, bad,
                             "byte 0x%02X is not UTF-8: this seems to be an older encoding, such "
                             "as Latin-1; save it as UTF-8",
                             *bad);
}

static bool take_unit(TextSpan *rest, bool is_big_endian, uint32_t *unit)
{
    if (span_size(*rest) < 2) {
        return false;
    }
    *unit = (uint32_t)rest->start[!is_big_endian] << 8 | rest->start[is_big_endian];
    rest->start += 2;
    return true;
}

static bool is_surrogate_of(uint32_t kind, uint32_t unit)
{
    return unit >> SURROGATE_BITS == kind >> SURROGATE_BITS;
}

static bool take_utf16(TextSpan *rest, bool is_big_endian, uint32_t *character)
{
    if (!take_unit(rest, is_big_endian, character)) {
        return false;
    }
    uint32_t low;
    if (is_surrogate_of(HIGH_SURROGATES, *character) && take_unit(rest, is_big_endian, &low) &&
        is_surrogate_of(LOW_SURROGATES, low)) {
        *character = FIRST_PAIRED_CHARACTER + ((*character - HIGH_SURROGATES) << SURROGATE_BITS) +
                     (low - LOW_SURROGATES);
    }
    return *character != 0 && is_character(*character);
}

static TyleStatus convert_utf16(TextSpan input, bool is_big_endian, const TyleAllocator *allocator,
                                Bytes *store, TyleError *error)
{
    /* Enough for ASCII, and for the zero that follows each character. */
    if (!ARRAY_RESERVE(allocator, store, span_size(input) / 2 + UTF8_SIZE)) {
        return tyle_fail_memory(error);
    }
    while (!span_is_empty(input)) {
        uint32_t character;
        if (!take_utf16(&input, is_big_endian, &character)) {
            const TextSpan done = {store->items, store->items + store->count};
            return tyle_fail_in_text(error, done, done.end,
                                     "this starts as UTF-16, but seems to be damaged, or UTF-32; "
                                     "save it as UTF-8");
        }
        if (!ARRAY_RESERVE(allocator, store, store->count + UTF8_SIZE)) {
            return tyle_fail_memory(error);
        }
        store->count += tyle_utf8_encode(character, (char *)store->items + store->count);
    }
    return TYLE_OK;
}

TyleStatus tyle_text_decode(TextSpan input, const TyleAllocator *allocator, Bytes *store,
                            TextSpan *text, TyleError *error)
{
    const uint8_t mark = starts_with_byte_order_mark(input) ? *input.start : 0;
    if (mark == 0 || mark == 0xEF) {
        *text = (TextSpan){input.start + (mark ? 3 : 0), input.end};
        return check_utf8(*text, error);
    }
    input.start += 2;
    const TyleStatus status = convert_utf16(input, mark == 0xFE, allocator, store, error);
    if (status == TYLE_OK) {
        *text = (TextSpan){store->items, store->items + store->count};
    }
    return status;
}
