/* The maps of the Moving AI benchmarks, whose header gives their size:
 *
 *     type octile
 *     height 2
 *     width 3
 *     map
 *     .@T
 *     ...
 */
#include "reader.h"

/* A word in either case, and the white space round it. */
static bool take_word(TextSpan *rest, const char *word)
{
    TextSpan after = span_trim(*rest);
    for (; *word; word++) {
        if (span_is_empty(after) || lower_case(*after.start++) != (uint8_t)*word) {
            return false;
        }
    }
    *rest = span_trim(after);
    return true;
}

/* Takes lines up to and with the header's first. */
static bool find_header(TextSpan *rest, TextSpan *line)
{
    while (take_line(rest, line)) {
        TextSpan words = *line;
        if (take_word(&words, "type") && take_word(&words, "octile") && span_is_empty(words)) {
            return true;
        }
    }
    return false;
}

bool tyle_has_moving_ai_header(TextSpan text)
{
    TextSpan line;
    return find_header(&text, &line);
}

static void skip_blank_lines(TextSpan *rest)
{
    TextSpan after = *rest;
    for (TextSpan line; take_line(&after, &line) && span_is_empty(span_trim(line));) {
        *rest = after;
    }
}

/* The next line that is not blank, which is empty at the end of the text. */
static TextSpan take_header_line(TextSpan *rest)
{
    TextSpan line;
    skip_blank_lines(rest);
    take_line(rest, &line);
    return span_trim(line);
}

/* The two sides may come in either order. */
static TyleStatus read_header(TextReader *reader, TextSpan *rest)
{
    uint32_t width = 0;
    uint32_t height = 0;
    while (width == 0 || height == 0) {
        const TextSpan line = take_header_line(rest);
        TextSpan words = line;
        uint32_t *side = height == 0 && take_word(&words, "height") ? &height
                         : width == 0 && take_word(&words, "width") ? &width
                                                                    : NULL;
        if (!side || !take_digits(&words, side) || *side == 0 || !span_is_empty(words)) {
            return reader_fail(reader, line.start,
                               "the Moving AI header needs '%s' and a number above 0 here",
                               side == &width || (!side && height > 0) ? "width" : "height");
        }
    }
    const TextSpan line = take_header_line(rest);
    TextSpan words = line;
    if (!take_word(&words, "map") || !span_is_empty(words)) {
        return reader_fail(reader, line.start, "the Moving AI header needs 'map' here");
    }
    const TyleStatus status = tyle_check_map_size(reader, width, height);
    if (status == TYLE_OK) {
        reader->width = (int)width;
        reader->height = (int)height;
    }
    return status;
}

static TyleStatus check_rows(TextReader *reader, TextSpan *rest)
{
    skip_blank_lines(rest);
    reader->rows.start = rest->start;
    for (int y = 0; y < reader->height; y++) {
        TextSpan line;
        if (!take_line(rest, &line)) {
            return reader_fail(reader, rest->start,
                               "the header gives a height of %d, but the rows end after %d",
                               reader->height, y);
        }
        line = span_trim(line);
        const size_t width = span_length(line);
        if (width != (size_t)reader->width) {
            for (int x = 0; x < reader->width && !span_is_empty(line); x++) {
                take_character(&line);
            }
            return reader_fail(reader, line.start,
                               "the header gives a width of %d, but this row has %lu cells",
                               reader->width, (unsigned long)width);
        }
    }
    reader->rows.end = rest->start;
    return TYLE_OK;
}

/* Any character is a cell here, so a title is known by having more words than usual terrain. */
static bool is_title(const TextReader *reader, TextSpan line)
{
    size_t letters = 0;
    size_t terrain = 0;
    while (!span_is_empty(line)) {
        const uint32_t character = take_character(&line);
        if (character < ASCII_COUNT && strchr(".GS@OTW#", (int)character)) {
            terrain++;
        } else {
            letters += has_trait(&reader->legend, character, IS_LETTER | IS_DIGIT);
        }
    }
    return letters > terrain;
}

/* The first of some lines outside the map that could be a row, or NULL. One that touches the rows
 * and is as wide as they are always could. */
static const uint8_t *find_stray_row(const TextReader *reader, TextSpan lines)
{
    for (TextSpan line; take_line(&lines, &line);) {
        const TextSpan words = span_trim(line);
        const bool is_comment = span_starts_with(words, ";") || span_starts_with(words, "//");
        const bool has_row_shape =
            line.start == reader->rows.end && span_length(words) == (size_t)reader->width;
        if (!span_is_empty(words) && !is_comment && (has_row_shape || !is_title(reader, words))) {
            return line.start;
        }
    }
    return NULL;
}

TyleStatus tyle_outline_moving_ai(TextReader *reader)
{
    reader->syntax = TEXT_MOVING_AI;
    TextSpan rest = reader->text;
    TextSpan header;
    find_header(&rest, &header);
    const uint8_t *stray = find_stray_row(reader, (TextSpan){reader->text.start, header.start});
    if (stray) {
        return reader_fail(reader, stray,
                           "the file seems to hold several maps: this row comes before a header");
    }
    TyleStatus status = read_header(reader, &rest);
    status = status == TYLE_OK ? check_rows(reader, &rest) : status;
    if (status != TYLE_OK) {
        return status;
    }
    stray = find_stray_row(reader, rest);
    if (find_header(&rest, &header)) {
        return reader_fail(reader, header.start,
                           "the file seems to hold several maps: this is a second header");
    }
    return stray
               ? reader_fail(reader, stray, "the header gives a height of %d, but more rows follow",
                             reader->height)
               : TYLE_OK;
}
