/* The maps of the Moving AI benchmarks, whose header gives their size:
 *
 *     type octile
 *     height 2
 *     width 3
 *     map
 *     .@T
 *     ...
 */
#include "text_reader.h"

/* A word in either case, and the white space round it. */
static bool take_header_word(TextSpan *rest, const char *word)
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

/* Takes lines up to and with the header's first. It looks only a little further than a map can
 * be tall. */
static bool find_octile_header(TextSpan *rest, TextSpan *line)
{
    for (int lines = 0; lines <= 2 * TYLE_MAX_SIDE && take_line(rest, line); lines++) {
        TextSpan words = *line;
        if (take_header_word(&words, "type") && take_header_word(&words, "octile") &&
            span_is_empty(words)) {
            return true;
        }
    }
    return false;
}

bool tyle_has_moving_ai_header(TextSpan text)
{
    TextSpan line;
    return find_octile_header(&text, &line);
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
static TyleStatus read_octile_header(const TextReader *reader, TextSpan *rest, TextMap *map)
{
    uint32_t width = 0;
    uint32_t height = 0;
    while (width == 0 || height == 0) {
        const TextSpan line = take_header_line(rest);
        TextSpan words = line;
        uint32_t *side = height == 0 && take_header_word(&words, "height") ? &height
                         : width == 0 && take_header_word(&words, "width") ? &width
                                                                           : NULL;
        if (!side || !take_digits(&words, side) || *side == 0 || !span_is_empty(words)) {
            return text_fail(reader, line.start,
                             "the Moving AI header needs '%s' and a number above 0 here",
                             side == &width || (!side && height > 0) ? "width" : "height");
        }
    }
    const TextSpan line = take_header_line(rest);
    TextSpan words = line;
    if (!take_header_word(&words, "map") || !span_is_empty(words)) {
        return text_fail(reader, line.start, "the Moving AI header needs 'map' here");
    }
    const TyleStatus status = tyle_check_map_size(reader, width, height);
    if (status == TYLE_OK) {
        map->width = (int)width;
        map->height = (int)height;
    }
    return status;
}

static TyleStatus check_octile_rows(const TextReader *reader, TextSpan *rest, TextMap *map)
{
    skip_blank_lines(rest);
    map->lines.start = rest->start;
    for (int y = 0; y < map->height; y++) {
        TextSpan line;
        if (!take_line(rest, &line)) {
            return text_fail(reader, rest->start,
                             "the header gives a height of %d, but the rows end after %d",
                             map->height, y);
        }
        line = span_trim(line);
        const size_t width = span_length(line);
        if (width != (size_t)map->width) {
            for (int x = 0; x < map->width && !span_is_empty(line); x++) {
                take_character(&line);
            }
            return text_fail(reader, line.start,
                             "the header gives a width of %d, but this row has %lu cells",
                             map->width, (unsigned long)width);
        }
    }
    map->lines.end = rest->start;
    return TYLE_OK;
}

/* Any character is a cell here, so a title is known by having more words than usual terrain. */
static bool is_octile_title(const TextReader *reader, TextSpan line)
{
    size_t letters = 0;
    size_t terrain = 0;
    while (!span_is_empty(line)) {
        const uint32_t character = take_character(&line);
        if (character < ASCII_COUNT && strchr(".GS@OTW#", (int)character)) {
            terrain++;
        } else {
            letters += has_trait(reader->dialect.legend, character, IS_LETTER | IS_DIGIT);
        }
    }
    return letters > terrain;
}

/* The first of some lines outside the map that could be a row, or NULL. One that touches the rows
 * and is as wide as they are always could. */
static const uint8_t *find_stray_row(const TextReader *reader, const TextMap *map, TextSpan lines)
{
    for (TextSpan line; take_line(&lines, &line);) {
        const TextSpan words = span_trim(line);
        const bool is_comment = span_starts_with(words, ";") || span_starts_with(words, "//");
        const bool is_as_wide =
            line.start == map->lines.end && span_length(words) == (size_t)map->width;
        if (!span_is_empty(words) && !is_comment &&
            (is_as_wide || !is_octile_title(reader, words))) {
            return line.start;
        }
    }
    return NULL;
}

TyleStatus tyle_find_moving_ai_rows(TextReader *reader, TextMap *map)
{
    reader->dialect.syntax = TEXT_MOVING_AI;
    TextSpan rest = reader->text;
    TextSpan header;
    find_octile_header(&rest, &header);
    const uint8_t *stray =
        find_stray_row(reader, map, (TextSpan){reader->text.start, header.start});
    if (stray) {
        return text_fail(reader, stray,
                         "the file seems to hold several maps: this row comes before a header");
    }
    TyleStatus status = read_octile_header(reader, &rest, map);
    status = status == TYLE_OK ? check_octile_rows(reader, &rest, map) : status;
    if (status != TYLE_OK) {
        return status;
    }
    stray = find_stray_row(reader, map, rest);
    if (find_octile_header(&rest, &header)) {
        return text_fail(reader, header.start,
                         "the file seems to hold several maps: this is a second header");
    }
    return stray ? text_fail(reader, stray, "the header gives a height of %d, but more rows follow",
                             map->height)
                 : TYLE_OK;
}
