/* Rule 4: above and below the map, only blank lines, comments, its size and titles are skipped. A
 * row with a typo must never pass for a title, so a title needs a word, and no row's shape. */
#include "text_reader.h"

enum {
    FIRST_WIDE_LETTER = 0x3040, /* kana, and after them the scripts whose words are as short */
    LETTERS_IN_A_TITLE = 3,
    LONGEST_TITLE_NUMBER = 3
};

static size_t letter_weight(uint32_t letter)
{
    return letter >= FIRST_WIDE_LETTER ? 2 : 1;
}

/* Two different letters side by side, in a line with three different letters. */
bool tyle_has_word(const TextLegend *legend, TextSpan line)
{
    uint32_t seen[2] = {0, 0};
    size_t different = 0;
    bool has_pair = false;
    for (uint32_t last = 0;
         !span_is_empty(line) && !(has_pair && different >= LETTERS_IN_A_TITLE);) {
        const uint32_t character = take_character(&line);
        const uint32_t letter = has_trait(legend, character, IS_LETTER) ? character : 0;
        has_pair |= letter != 0 && last != 0 && letter != last;
        if (letter != 0 && letter != seen[0] && letter != seen[1]) {
            seen[seen[0] != 0] = letter;
            different += letter_weight(letter);
        }
        last = letter;
    }
    return has_pair && different >= LETTERS_IN_A_TITLE;
}

/* One or two short numbers, as in "1-1", which do for a word. */
static bool has_level_number(TextSpan line)
{
    size_t numbers = 0;
    size_t digits = 0;
    for (const uint8_t *at = line.start; at < line.end && digits <= LONGEST_TITLE_NUMBER; at++) {
        digits = is_digit(*at) ? digits + 1 : 0;
        numbers += digits == 1;
    }
    return digits <= LONGEST_TITLE_NUMBER && (numbers == 1 || numbers == 2);
}

static size_t count_letters_and_digits(const TextLegend *legend, TextSpan line)
{
    size_t count = 0;
    while (!span_is_empty(line)) {
        const uint32_t character = take_character(&line);
        count += has_trait(legend, character, IS_LETTER | IS_DIGIT) ? letter_weight(character) : 0;
    }
    return count;
}

/* How the fields of any line lie, whatever they hold. A space fills none, and any number is a
 * cell. */
typedef struct LineShape {
    size_t fields, width; /* with and without the empty ones at the end */
    size_t filled, cells;
    size_t cells_at_start, cells_at_end;
} LineShape;

static LineShape shape_of_line(const TextDialect *dialect, TextSpan line)
{
    const TextDialect characters = {.legend = dialect->legend, .syntax = TYLE_TEXT_PLAIN};
    const bool is_by_character = may_be_ragged(dialect);
    LineShape shape = {0};
    FieldWalk field = tyle_walk_fields(is_by_character ? &characters : dialect, line);
    while (tyle_next_field(&field)) {
        shape.fields++;
        if (field.kind != FIELD_EMPTY && !(is_by_character && is_space_or_tab(*field.at))) {
            const bool is_cell = field.kind <= FIELD_UNKNOWN_ID;
            shape.cells_at_start += is_cell && shape.cells_at_start == shape.filled;
            shape.cells_at_end = is_cell ? shape.cells_at_end + 1 : 0;
            shape.cells += is_cell;
            shape.filled++;
            shape.width = shape.fields;
        }
    }
    shape.fields = is_by_character ? span_length(line) : shape.fields;
    return shape;
}

static bool have_as_many_fields(LineShape line, LineShape row)
{
    return line.fields == row.fields || line.width == row.width;
}

static bool has_row_shape(const TextDialect *dialect, TextSpan line, LineShape shape, LineShape row)
{
    if ((shape.cells_at_start > 0 && shape.cells_at_end > 0) || shape.cells_at_start > 1 ||
        shape.cells_at_end > 1 || (shape.cells > 0 && is_delimited(dialect))) {
        return true;
    }
    const bool is_spared = may_be_ragged(dialect)
                               ? shape.cells == 0 && span_has(span_trim(line), ' ') &&
                                     tyle_has_word(dialect->legend, line)
                               : shape.fields > 1 && shape.filled == 1;
    return have_as_many_fields(shape, row) && !is_spared;
}

/* `row` is the shape of the nearest row, or NULL if a blank line sets this one off from it. */
static bool is_title_line(const TextDialect *dialect, TextSpan line, const LineShape *row)
{
    if (!tyle_has_word(dialect->legend, line) && !has_level_number(line)) {
        return false;
    }
    const LineShape shape = shape_of_line(dialect, line);
    return count_letters_and_digits(dialect->legend, line) > shape.cells &&
           !(row && has_row_shape(dialect, line, shape, *row));
}

/* Where a line stands, above or below the map. */
typedef struct LinePlace {
    LineShape nearest_row;
    bool touches_map, is_set_off;
} LinePlace;

static bool may_skip_line(const TextDialect *dialect, const TextLine *line, const LinePlace *place)
{
    /* Between semicolons, "; 1" is also a row that starts with an empty field. */
    const bool could_be_row =
        line->kind == TEXT_UNREADABLE ||
        (line->kind == TEXT_COMMENT && dialect->separator == ';' && *line->text.start == ';' &&
         place->touches_map &&
         have_as_many_fields(shape_of_line(dialect, line->text), place->nearest_row));
    return !could_be_row ||
           is_title_line(dialect, line->text, place->is_set_off ? NULL : &place->nearest_row);
}

static TyleStatus check_below_map(const TextReader *reader, const TextMap *map)
{
    const TextDialect *dialect = &reader->dialect;
    LinePlace place = {shape_of_line(dialect, map->last.text), true, false};
    TextSpan rest = {map->lines.end, reader->text.end};
    for (TextLine line; take_text_line(dialect, &rest, &line); place.touches_map = false) {
        if (line.kind == TEXT_ROW) {
            return tyle_report_several_maps(reader, map->lines.end);
        }
        if (!may_skip_line(dialect, &line, &place)) {
            TextLine next;
            take_text_line(dialect, &rest, &next);
            return tyle_report_line(reader, line.text, next.kind != TEXT_ROW);
        }
        place.is_set_off |= is_blank_kind(line.kind);
    }
    return TYLE_OK;
}

/* A map that a fault has cut short has no known size, so then any size is let pass. */
static TyleStatus check_above_map(const TextReader *reader, const TextMap *map, bool is_cut_short)
{
    const TextDialect *dialect = &reader->dialect;
    const TextSpan above = {reader->text.start, map->lines.start};
    const uint8_t *last_blank = above.start;
    TextLine line;
    for (TextSpan rest = above; take_text_line(dialect, &rest, &line);) {
        last_blank = is_blank_kind(line.kind) ? line.text.start : last_blank;
    }
    LinePlace place = {.nearest_row = shape_of_line(dialect, map->first.text)};
    for (TextSpan rest = above; take_text_line(dialect, &rest, &line);) {
        place.touches_map = span_is_empty(rest);
        place.is_set_off = line.text.start < last_blank;
        const SizeScanner size = scan_line_for_size(dialect->legend, line.text);
        const bool is_size = line.kind == TEXT_UNREADABLE && scanned_a_size(&size) &&
                             (is_cut_short || scanned_size_is(&size, map->width, map->height));
        if (!is_size && !may_skip_line(dialect, &line, &place)) {
            return tyle_report_line(reader, line.text, true);
        }
    }
    return TYLE_OK;
}

/* With no good row, the fault is in the first line that is no title, or else in the first title. */
static TyleStatus report_no_map(const TextReader *reader)
{
    const TextDialect *dialect = &reader->dialect;
    const LineShape no_row = {0};
    TextSpan first_title = {NULL, NULL};
    bool has_comment = false;
    TextSpan rest = reader->text;
    for (TextLine line; take_text_line(dialect, &rest, &line);) {
        has_comment |= line.kind == TEXT_COMMENT;
        if (line.kind == TEXT_UNREADABLE && !is_title_line(dialect, line.text, &no_row)) {
            return tyle_report_line(reader, line.text, false);
        }
        first_title = line.kind == TEXT_UNREADABLE && !first_title.start ? line.text : first_title;
    }
    return first_title.start
               ? tyle_report_line(reader, first_title, false)
               : tyle_fail(reader->error, TYLE_ERROR_FORMAT, "there is no map: the text is empty%s",
                           has_comment ? " but for comments" : "");
}

TyleStatus tyle_check_margins(const TextReader *reader, const TextMap *map)
{
    if (map->height == 0) {
        return report_no_map(reader);
    }
    const TyleStatus below = check_below_map(reader, map);
    const TyleStatus above = check_above_map(reader, map, below != TYLE_OK);
    return above != TYLE_OK ? above : below;
}
