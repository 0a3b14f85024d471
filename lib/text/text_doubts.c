/* Rule 5: maps that have two readings. TYLE_TEXT_DETECT refuses them. The map has been measured by
 * the reading that a named syntax gives, so with one there is nothing more to do. */
#include "text_reader.h"

static TyleStatus report_doubt(const TextReader *reader, const uint8_t *at, const char *readings,
                               const char *mend, const char *named_reading)
{
    static const char *const names[] = {[TYLE_TEXT_PLAIN] = "TYLE_TEXT_PLAIN",
                                        [TYLE_TEXT_SEPARATED] = "TYLE_TEXT_SEPARATED",
                                        [TYLE_TEXT_NUMBERS] = "TYLE_TEXT_NUMBERS"};
    return text_fail(reader, at, "%s; %s, or name the syntax %s for %s", readings, mend,
                     names[reader->dialect.syntax], named_reading);
}

static TyleStatus report_void_doubt(const TextReader *reader, const uint8_t *at,
                                    const char *readings)
{
    const bool has_numbers = reader->dialect.syntax == TYLE_TEXT_NUMBERS;
    return report_doubt(reader, at, readings,
                        has_numbers ? "take it out, or write -1 for void" : "take it out", "void");
}

/* What the rows have in common. */
typedef struct RowSpacing {
    bool have_one_length, have_as_many_cells;
    bool all_start_at_left, some_start_at_left;
    bool has_gap;
    int touching_pairs;
} RowSpacing;

static RowSpacing spacing_of_rows(const TextDialect *dialect, const TextMap *map)
{
    RowSpacing spacing = {
        .have_one_length = true, .have_as_many_cells = true, .all_start_at_left = true};
    const size_t length = span_length(map->first.text);
    TextSpan rest = map->lines;
    for (TextLine line; take_text_line(dialect, &rest, &line);) {
        if (line.kind == TEXT_ROW) {
            spacing.have_one_length &= span_length(line.text) == length;
            spacing.have_as_many_cells &= line.cells == map->first.cells;
            spacing.all_start_at_left &= line.start == 0;
            spacing.some_start_at_left |= line.start == 0;
            spacing.has_gap |= line.runs > 1;
            spacing.touching_pairs += line.cells - line.runs;
        }
    }
    return spacing;
}

/* Lines of one length are what tyle_text_format writes, so they need more to be in doubt. */
static bool is_badly_spaced(RowSpacing spacing, const TextMap *map)
{
    if (!spacing.have_one_length) {
        return spacing.has_gap && spacing.touching_pairs <= 1;
    }
    return spacing.touching_pairs == 0 && spacing.all_start_at_left && spacing.have_as_many_cells &&
           map->first.cells >= FEWEST_SPACED_CELLS;
}

static TyleStatus refuse_doubtful_columns(const TextReader *reader, const TextMap *map)
{
    const TextDialect *dialect = &reader->dialect;
    const RowSpacing spacing = spacing_of_rows(dialect, map);
    if (dialect->syntax == TYLE_TEXT_PLAIN && !is_cell_character(dialect->legend, ' ') &&
        is_badly_spaced(spacing, map)) {
        return report_doubt(reader, map->lines.start,
                            "the spaces in this map could be uneven gaps between cells, or void",
                            "put exactly one space between cells", "void");
    }
    if (map->is_sparse && !spacing.some_start_at_left) {
        return report_void_doubt(reader, map->first.text.start,
                                 "the empty first column could be a margin, or void");
    }
    if (map->is_sparse && map->width > map->filled_width) {
        return report_void_doubt(reader, map->first.text.end,
                                 "the empty space at the right could be a margin, or void");
    }
    return TYLE_OK;
}

static TyleStatus refuse_doubtful_lines(const TextReader *reader, const TextMap *map)
{
    TextSpan rest = map->lines;
    for (TextLine line; take_text_line(&reader->dialect, &rest, &line);) {
        const uint8_t *at = line.text.start;
        if (line.kind == TEXT_EMPTY_ROW &&
            (!map->is_sparse || at < map->first.text.start || at > map->last.text.start)) {
            return report_void_doubt(reader, at, "this empty row could be a blank line, or void");
        }
        if (line.kind == TEXT_SPACES && map->first.kind == TEXT_ROW &&
            line.width != map->filled_width) {
            return report_doubt(reader, at, "this line of spaces could be blank, or a row",
                                "take it out, or make it as wide as the map", "a row");
        }
    }
    return TYLE_OK;
}

/* In one column with no separator: several numbers that are all long, or a leading zero. */
static bool has_digits_run_together(const TextMap *map)
{
    bool all_are_long = map->height > 1;
    TextSpan rest = map->lines;
    for (TextSpan line; take_line(&rest, &line);) {
        while (!span_is_empty(line) && !is_digit(*line.start)) {
            line.start++;
        }
        const bool is_long = span_size(line) > 1 && is_digit(line.start[1]);
        if (is_long && *line.start == '0') {
            return true;
        }
        all_are_long &= is_long;
    }
    return all_are_long;
}

TyleStatus tyle_refuse_doubts(const TextReader *reader, const TextMap *map)
{
    const TextDialect *dialect = &reader->dialect;
    if (dialect->syntax == TYLE_TEXT_NUMBERS && !is_delimited(dialect) && map->width == 1 &&
        has_digits_run_together(map)) {
        return report_doubt(reader, map->lines.start,
                            "each row could be several cells run together, or one tile id",
                            "put commas between cells", "one column");
    }
    if (map->is_full) {
        return TYLE_OK;
    }
    const TyleStatus status = refuse_doubtful_lines(reader, map);
    return status == TYLE_OK ? refuse_doubtful_columns(reader, map) : status;
}

/* Plain text in lines of one length is what tyle_text_format writes. There the spaces round the
 * digits, and at the ends of the other rows, are part of the map. */
static bool first_row_states_size(const TextDialect *dialect, const TextMap *map,
                                  const SizeScanner *size, const TextMap *rest)
{
    const TextSpan row = map->first.text;
    const uint8_t *digits = span_trim(row).start;
    if (dialect->syntax == TYLE_TEXT_PLAIN && rest->lines.end == map->lines.end &&
        spacing_of_rows(dialect, map).have_one_length) {
        return (size_t)(digits - row.start) <= dialect->indent && is_digit(*digits) &&
               is_digit(row.end[-1]) && scanned_size_is(size, map->width, rest->height);
    }
    return scanned_size_is(size, rest->width, rest->height);
}

TyleStatus tyle_settle_size_row(const TextReader *reader, TextMap *map)
{
    const SizeScanner size = scan_line_for_size(reader->dialect.legend, map->first.text);
    if (!scanned_a_size(&size) || map->lines.start != map->first.text.start) {
        return TYLE_OK;
    }
    TextSpan below = {map->lines.start, reader->text.end};
    TextSpan row;
    take_line(&below, &row);
    TextMap rest;
    const TyleStatus status = tyle_find_rows(reader, below, &rest);
    if (status != TYLE_OK || rest.height == 0 ||
        !first_row_states_size(&reader->dialect, map, &size, &rest)) {
        return status;
    }
    if (map->last.text.start != rest.last.text.start || !row_is_whole(reader, map, &map->first) ||
        !row_is_whole(reader, map, &rest.first)) {
        *map = rest;
        return TYLE_OK;
    }
    return reader->wanted != TYLE_TEXT_DETECT
               ? TYLE_OK
               : report_doubt(reader, row.start, "this line could be the map's size, or a row",
                              "take it out or make it a comment", "a row");
}
