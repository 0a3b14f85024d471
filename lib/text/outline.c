/* Finding the map among a text's lines, and measuring it. The map is the first run of sure rows.
 * Every other line must be blank, a comment or a title. */
#include "reader.h"

TyleStatus tyle_check_map_size(const TextReader *reader, size_t width, size_t height)
{
    if (width > TYLE_MAX_SIDE || height > TYLE_MAX_SIDE) {
        return tyle_fail(reader->error, TYLE_ERROR_LIMIT,
                         "the map is too large: it has more than the limit of %d %s", TYLE_MAX_SIDE,
                         width > TYLE_MAX_SIDE ? "columns" : "rows");
    }
    if (width * height > reader->max_cells) {
        return tyle_fail(reader->error, TYLE_ERROR_LIMIT,
                         "the map is too large: at least %d x %d, past the limit of %lu cells",
                         (int)width, (int)height, (unsigned long)reader->max_cells);
    }
    return TYLE_OK;
}

/* Takes lines up to and with the first of a kind. */
static bool find_line(const TextReader *reader, TextSpan *rest, LineKind kind, TextSpan *line)
{
    while (take_line(rest, line)) {
        if (tyle_line_kind(reader, *line) == kind) {
            return true;
        }
    }
    return false;
}

static TyleStatus report_stranger(const TextReader *reader, TextSpan line)
{
    return tyle_report_fault(reader, UNKNOWN_CHARACTER,
                             (TextSpan){tyle_first_stranger(reader, line), line.end});
}

/* With no sure row, the fault is in the first line that is no title, or else in the first title. */
static TyleStatus report_no_map(const TextReader *reader)
{
    TextSpan line;
    for (TextSpan rest = reader->text; find_line(reader, &rest, LINE_STRANGE, &line);) {
        if (!tyle_is_remark(reader, line, (Setting){0})) {
            return report_stranger(reader, line);
        }
    }
    TextSpan rest = reader->text;
    if (find_line(reader, &rest, LINE_STRANGE, &line)) {
        return report_stranger(reader, line);
    }
    rest = reader->text;
    return tyle_fail(reader->error, TYLE_ERROR_FORMAT, "there is no map: the text is empty%s",
                     find_line(reader, &rest, LINE_COMMENT, &line) ? " but for comments" : "");
}

static TyleStatus check_above(const TextReader *reader, TextSpan first_row)
{
    const TextSpan above = {reader->text.start, first_row.start};
    const uint8_t *last_blank = above.start;
    TextSpan line;
    for (TextSpan rest = above; find_line(reader, &rest, LINE_BLANK, &line);) {
        last_blank = line.start;
    }
    for (TextSpan rest = above; find_line(reader, &rest, LINE_STRANGE, &line);) {
        const Setting setting = {line.start < last_blank, span_is_empty(rest) ? &first_row : NULL};
        if (!tyle_is_remark(reader, line, setting)) {
            return report_stranger(reader, line);
        }
    }
    return TYLE_OK;
}

static TyleStatus check_below(const TextReader *reader, TextSpan last_row)
{
    Setting setting = {false, &last_row};
    TextSpan rest = {reader->rows.end, reader->text.end};
    for (TextSpan line; take_line(&rest, &line); setting.row_beside = NULL) {
        const LineKind kind = tyle_line_kind(reader, line);
        if (kind == LINE_ROW) {
            return reader_fail(reader, reader->rows.end,
                               "the file seems to hold several maps: more rows follow a blank "
                               "line, comment or title here");
        }
        if (kind == LINE_STRANGE && !tyle_is_remark(reader, line, setting)) {
            return report_stranger(reader, line);
        }
        setting.is_set_off |= kind == LINE_BLANK;
    }
    return TYLE_OK;
}

static TyleStatus measure_row(TextReader *reader, TextSpan line)
{
    int width = 0;
    RowWalk at = tyle_row_walk(reader, line);
    while (width <= TYLE_MAX_SIDE && tyle_row_step(&at)) {
        width++;
    }
    if (at.fault != NO_FAULT) {
        return tyle_report_fault(reader, at.fault, at.rest);
    }
    reader->width = width > reader->width ? width : reader->width;
    reader->height++;
    return tyle_check_map_size(reader, (size_t)reader->width, (size_t)reader->height);
}

TyleStatus tyle_outline_map(TextReader *reader)
{
    TextSpan rest = reader->text;
    TextSpan line;
    if (!find_line(reader, &rest, LINE_ROW, &line)) {
        return report_no_map(reader);
    }
    TyleStatus status = check_above(reader, line);
    TextSpan last_row = line;
    reader->rows.start = line.start;
    for (bool is_row = true; is_row && status == TYLE_OK;) {
        status = measure_row(reader, line);
        last_row = line;
        reader->rows.end = rest.start;
        is_row = take_line(&rest, &line) && tyle_line_kind(reader, line) == LINE_ROW;
    }
    return status == TYLE_OK ? check_below(reader, last_row) : status;
}
