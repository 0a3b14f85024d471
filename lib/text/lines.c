/* Telling rows from comments and titles. A row with a typo must never be skipped as a title, so a
 * title has to be mostly words, and must not have the shape of a row. */
#include "reader.h"

const uint8_t *tyle_first_stranger(const TextReader *reader, TextSpan line)
{
    const bool has_numbers = reader->syntax == TYLE_TEXT_NUMBERS;
    const unsigned welcome = IS_CELL | IS_PUNCTUATION | (has_numbers ? IS_DIGIT : 0);
    for (TextSpan rest = line; !span_is_empty(rest);) {
        const uint8_t *at = rest.start;
        if (!has_trait(&reader->legend, take_character(&rest), welcome) &&
            !(has_numbers && is_minus_sign(line, at))) {
            return at;
        }
    }
    return line.end;
}

/* Whether a semicolon can only start a comment. */
static bool semicolon_is_free(const TextReader *reader)
{
    return reader->separator != ';' && !has_trait(&reader->legend, ';', IS_CELL);
}

static bool is_comment(const TextReader *reader, TextSpan line)
{
    const TextSpan words = span_trim(line);
    if (span_starts_with(words, "//")) {
        return !has_trait(&reader->legend, '/', IS_CELL);
    }
    if (span_starts_with(line, "; ")) {
        return !has_trait(&reader->legend, ';', IS_CELL);
    }
    /* Where semicolons separate, spaces before the first are a row's first field. */
    const bool is_bare = span_size(words) == 1 && *words.start == ';';
    return (is_bare || span_starts_with(words, "; ")) && semicolon_is_free(reader);
}

LineKind tyle_line_kind(const TextReader *reader, TextSpan line)
{
    if (span_is_empty(without_trailing_padding(reader, line))) {
        return LINE_BLANK;
    }
    if (is_comment(reader, line)) {
        return LINE_COMMENT;
    }
    return tyle_first_stranger(reader, line) == line.end ? LINE_ROW : LINE_STRANGE;
}

static size_t count_trait(const TextReader *reader, TextSpan line, unsigned any_of)
{
    size_t count = 0;
    while (!span_is_empty(line)) {
        count += has_trait(&reader->legend, take_character(&line), any_of);
    }
    return count;
}

static bool is_mostly_words(const TextReader *reader, TextSpan line)
{
    if (reader->syntax == TYLE_TEXT_NUMBERS) {
        return count_trait(reader, line, IS_LETTER) > count_trait(reader, line, IS_DIGIT);
    }
    return count_trait(reader, line, IS_LETTER | IS_DIGIT) > count_trait(reader, line, IS_GLYPH);
}

/* What stands round cells, and tells nothing about them. */
static bool is_filler(const TextReader *reader, uint32_t character)
{
    const unsigned traits = meaning_of(&reader->legend, character).traits;
    return character == ' ' || character == reader->separator ||
           ((traits & IS_PUNCTUATION) &&
            (reader->syntax == TYLE_TEXT_NUMBERS || !(traits & IS_GLYPH)));
}

/* A line's characters, filler aside. */
typedef struct Ink {
    uint32_t first, last;
    bool is_one_character, has_glyph;
} Ink;

static Ink ink_of(const TextReader *reader, TextSpan line)
{
    Ink ink = {.is_one_character = true};
    while (!span_is_empty(line)) {
        const uint32_t character = take_character(&line);
        if (!is_filler(reader, character)) {
            ink.first = ink.first != 0 ? ink.first : character;
            ink.last = character;
            ink.is_one_character &= character == ink.first;
            ink.has_glyph |= has_trait(&reader->legend, character, IS_GLYPH);
        }
    }
    return ink;
}

/* What comes before the next separator outside quotes, and that separator. */
static TextSpan take_field(TextSpan *rest, uint8_t separator)
{
    *rest = separator == ' ' ? span_trim(*rest) : *rest;
    TextSpan field = {rest->start, rest->start};
    for (bool is_quoted = false; field.end < rest->end && (is_quoted || *field.end != separator);) {
        is_quoted ^= *field.end++ == '"';
    }
    rest->start = field.end;
    take_byte(rest, separator);
    return span_trim(field);
}

static bool is_number(TextSpan field)
{
    uint32_t value;
    take_byte(&field, '"');
    take_byte(&field, '-');
    const bool has_digits = take_digits(&field, &value);
    take_byte(&field, '"');
    return has_digits && span_is_empty(field);
}

/* A line's fields, whatever they hold. */
typedef struct Fields {
    size_t count;
    bool starts_with_number, ends_with_number, has_number;
} Fields;

static Fields fields_of(const TextReader *reader, TextSpan line)
{
    Fields fields = {0};
    for (line = without_trailing_padding(reader, line); !span_is_empty(line); fields.count++) {
        fields.ends_with_number = is_number(take_field(&line, reader->separator));
        fields.starts_with_number |= fields.count == 0 && fields.ends_with_number;
        fields.has_number |= fields.ends_with_number;
    }
    return fields;
}

static bool have_as_many_cells(const TextReader *reader, TextSpan line, TextSpan row)
{
    if (reader->syntax == TYLE_TEXT_NUMBERS || (reader->separator && reader->separator != ' ')) {
        return fields_of(reader, line).count == fields_of(reader, row).count;
    }
    return span_length(without_trailing_padding(reader, line)) ==
           span_length(without_trailing_padding(reader, row));
}

static bool has_row_shape(const TextReader *reader, TextSpan line, const TextSpan *row_beside)
{
    const Ink ink = ink_of(reader, line);
    bool has_cells_at_ends = has_trait(&reader->legend, ink.first, IS_GLYPH) &&
                             has_trait(&reader->legend, ink.last, IS_GLYPH);
    bool has_a_cell = ink.has_glyph;
    if (reader->syntax == TYLE_TEXT_NUMBERS) {
        const Fields fields = fields_of(reader, line);
        has_cells_at_ends |= fields.starts_with_number && fields.ends_with_number;
        has_a_cell = fields.has_number;
    }
    return has_cells_at_ends || (row_beside && have_as_many_cells(reader, line, *row_beside) &&
                                 (ink.is_one_character || has_a_cell));
}

bool tyle_is_remark(const TextReader *reader, TextSpan line, Setting setting)
{
    if (span_starts_with(span_trim(line), ";") && semicolon_is_free(reader)) {
        return true;
    }
    return is_mostly_words(reader, line) &&
           (setting.is_set_off || !has_row_shape(reader, line, setting.row_beside));
}
