/* What one line is, as far as the line itself can tell. */
#include "text_reader.h"

/* False at a fault. */
static bool count_fields(const TextDialect *dialect, TextLine *line)
{
    FieldWalk field = tyle_walk_fields(dialect, line->text);
    while (line->width <= TYLE_MAX_SIDE && tyle_next_field(&field)) {
        if (field.kind > FIELD_CELL) {
            return false;
        }
        if (field.kind == FIELD_CELL) {
            line->start = line->cells == 0 ? line->fields : line->start;
            line->runs += line->cells == 0 || line->width < line->fields;
            line->cells++;
            line->width = line->fields + 1;
        }
        /* One empty field past the limit is only a last separator. */
        line->width = ++line->fields > TYLE_MAX_SIDE + 1 ? line->fields : line->width;
    }
    return true;
}

static bool is_comment_line(const TextDialect *dialect, TextSpan line)
{
    const TextSpan words = span_trim(line);
    if (span_starts_with(words, "//")) {
        return !is_cell_character(dialect->legend, '/');
    }
    /* Where semicolons separate, spaces before the first are a row's first field. */
    return !is_cell_character(dialect->legend, ';') &&
           (dialect->separator == ';' ? span_starts_with(line, "; ")
                                      : span_starts_with(words, ";"));
}

/* Whether the line is an empty row in some other dialect. */
static bool has_only_empty_fields(const TextLegend *legend, TextSpan line)
{
    while (!span_is_empty(line) && !is_cell_character(legend, *line.start)) {
        if (span_starts_with(line, "\"\"")) {
            line.start += 2;
        } else if (is_separator_character(*line.start)) {
            line.start++;
        } else {
            break;
        }
    }
    return span_is_empty(line);
}

static TextLineKind kind_of_line(const TextDialect *dialect, const TextLine *line, bool has_fault)
{
    const bool tab_is_cell = may_be_ragged(dialect) && is_cell_character(dialect->legend, '\t');
    const bool tab_matters = tab_is_cell || dialect->separator == '\t';
    if (span_is_empty(span_trim(line->text)) && !(tab_matters && span_has(line->text, '\t'))) {
        return may_be_ragged(dialect) && !has_fault && line->cells > 0 ? TEXT_SPACES : TEXT_BLANK;
    }
    if (!has_fault && line->width == 0) {
        return TEXT_EMPTY_ROW;
    }
    if (has_fault && has_only_empty_fields(dialect->legend, line->text)) {
        return TEXT_BLANK;
    }
    if (is_comment_line(dialect, line->text)) {
        return TEXT_COMMENT;
    }
    return has_fault ? TEXT_UNREADABLE : TEXT_ROW;
}

TextLine tyle_read_line(const TextDialect *dialect, TextSpan text)
{
    TextLine line = {.text = text};
    const bool has_fault = !count_fields(dialect, &line);
    line.kind = kind_of_line(dialect, &line, has_fault);
    return line;
}
