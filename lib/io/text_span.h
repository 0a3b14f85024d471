/* Stretches of text: lines, characters, and where they are. Any bytes are safe here, except that
 * take_character needs valid UTF-8. */
#ifndef TYLE_LIB_IO_TEXT_SPAN_H
#define TYLE_LIB_IO_TEXT_SPAN_H

#include "../base/error.h"
#include "../base/utf8.h"
#include "file.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF };

typedef struct TextSpan {
    const uint8_t *start, *end;
} TextSpan;

/* Gives `text` the input as valid UTF-8, with no byte-order mark and no zero. UTF-16 is converted
 * into `store`, which the caller releases whatever the outcome. */
TyleStatus tyle_text_decode(TextSpan input, const TyleAllocator *allocator, Bytes *store,
                            TextSpan *text, TyleError *error);

/* Fills `error` with TYLE_ERROR_FORMAT and the line and column of `at`, which lies in `text`. */
PRINTF_LIKE(4, 5)
TyleStatus tyle_fail_in_text(TyleError *error, TextSpan text, const uint8_t *at, const char *format,
                             ...);

static inline size_t span_size(TextSpan span)
{
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(TextSpan span)
{
    return span.start == span.end;
}

static inline bool span_has(TextSpan span, uint8_t byte)
{
    return memchr(span.start, byte, span_size(span)) != NULL;
}

static inline bool span_starts_with(TextSpan span, const char *start)
{
    return span_size(span) >= strlen(start) && memcmp(span.start, start, strlen(start)) == 0;
}

static inline bool starts_with_byte_order_mark(TextSpan span)
{
    return span_starts_with(span, "\xEF\xBB\xBF") || span_starts_with(span, "\xFF\xFE") ||
           span_starts_with(span, "\xFE\xFF");
}

/* In characters. */
static inline size_t span_length(TextSpan span)
{
    size_t length = 0;
    for (const uint8_t *at = span.start; at < span.end; at++) {
        length += !utf8_is_continuation(*at);
    }
    return length;
}

static inline bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_space_or_tab(uint32_t character)
{
    return character == ' ' || character == '\t';
}

static inline bool is_line_end(uint32_t character)
{
    return character == '\n' || character == '\r';
}

static inline uint32_t lower_case(uint32_t character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* Without the spaces and tabs at either end. */
static inline TextSpan span_trim(TextSpan span)
{
    while (span.start < span.end && is_space_or_tab(*span.start)) {
        span.start++;
    }
    while (span.start < span.end && is_space_or_tab(span.end[-1])) {
        span.end--;
    }
    return span;
}

/* Each take_* removes what it names from the front of `rest`. This one needs it to be there. */
static inline uint32_t take_character(TextSpan *rest)
{
    return utf8_decode(&rest->start);
}

static inline bool take_byte(TextSpan *rest, uint8_t byte)
{
    const bool is_there = rest->start < rest->end && *rest->start == byte;
    rest->start += is_there;
    return is_there;
}

/* Digits, whose value stops growing at UINT32_MAX. False if there are none. */
static inline bool take_digits(TextSpan *rest, uint32_t *value)
{
    const uint8_t *start = rest->start;
    uint64_t sum = 0;
    for (; rest->start < rest->end && is_digit(*rest->start); rest->start++) {
        sum = sum * 10 + (uint64_t)(*rest->start - '0');
        sum = sum < UINT32_MAX ? sum : UINT32_MAX;
    }
    *value = (uint32_t)sum;
    return rest->start > start;
}

/* Long texts are passed eight bytes at a time, so that one past the limits is soon refused. */
enum { EIGHT_BYTES = 8 };
#define IN_EACH_BYTE UINT64_C(0x0101010101010101)

static inline uint64_t eight_bytes_at(const uint8_t *at)
{
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* Only such a byte borrows from its own top bit, which was clear. */
static inline bool has_byte_below(uint64_t bytes, uint8_t least)
{
    return ((bytes - IN_EACH_BYTE * least) & ~bytes & IN_EACH_BYTE * 0x80) != 0;
}

/* A line, and its LF, CRLF or CR, which `line` leaves out. CR CR LF is one line end too: it is
 * CRLF written in text mode. False at the end of the text. */
static inline bool take_line(TextSpan *rest, TextSpan *line)
{
    const uint8_t *end = rest->start;
    while (rest->end - end >= EIGHT_BYTES && !has_byte_below(eight_bytes_at(end), '\r' + 1)) {
        end += EIGHT_BYTES;
    }
    while (end < rest->end && !is_line_end(*end)) {
        end++;
    }
    *line = (TextSpan){rest->start, end};
    rest->start = end;
    rest->start += span_starts_with(*rest, "\r\r\n");
    take_byte(rest, '\r');
    take_byte(rest, '\n');
    return rest->start > line->start;
}

#endif
