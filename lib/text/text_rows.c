/* Rules 2 and 3: which lines are the map's rows, and how wide they must be. */
#include "../base/geometry.h"
#include "text_reader.h"

TyleStatus tyle_check_map_size(const TextReader *reader, size_t width, size_t height)
{
    if (!map_is_too_large(reader, width, height)) {
        return TYLE_OK;
    }
    if (width > TYLE_MAX_SIDE || height > TYLE_MAX_SIDE) {
        return tyle_fail(reader->error, TYLE_ERROR_LIMIT,
                         "the map is too large: it has more than the limit of %d %s", TYLE_MAX_SIDE,
                         width > TYLE_MAX_SIDE ? "columns" : "rows");
    }
    return tyle_fail(reader->error, TYLE_ERROR_LIMIT,
                     "the map is too large: at least %d x %d, past the limit of %lu cells",
                     (int)width, (int)height, (unsigned long)reader->max_cells);
}

static bool is_only_spaces(TextSpan text)
{
    while (!span_is_empty(text) && (*text.start == ' ' || is_line_end(*text.start))) {
        text.start++;
    }
    return span_is_empty(text);
}

/* From the first row to the last that no skipped line comes before. The first is left out of the
 * limits for now, since it may prove to be the map's size. */
static TyleStatus measure_rows(const TextReader *reader, TextSpan rest, TextMap *map)
{
    const TextLineKind row_kind = is_only_spaces(reader->text) ? TEXT_SPACES : TEXT_ROW;
    int fewest_cells = TYLE_MAX_SIDE;
    int later_width = 0;
    int lines = 0;
    int rows = 0;
    for (TextLine line; take_text_line(&reader->dialect, &rest, &line);) {
        if (line.kind != row_kind) {
            if (lines > 0 && line.kind != TEXT_EMPTY_ROW && line.kind != TEXT_SPACES) {
                break;
            }
            lines += lines > 0;
            continue;
        }
        later_width = lines > 0 ? max_int(later_width, line.width) : 0;
        if (tyle_check_map_size(reader, (size_t)later_width, (size_t)lines) != TYLE_OK) {
            return TYLE_ERROR_LIMIT;
        }
        map->first = lines == 0 ? line : map->first;
        map->last = line;
        map->lines = (TextSpan){map->first.text.start, rest.start};
        map->height = ++lines;
        rows++;
        map->filled_width = max_int(map->filled_width, line.width);
        map->most_fields = max_int(map->most_fields, line.fields);
        fewest_cells = min_int(fewest_cells, line.cells);
    }
    map->is_sparse = !may_be_ragged(&reader->dialect) && fewest_cells < map->filled_width;
    map->is_full = fewest_cells == map->filled_width && rows == map->height;
    return TYLE_OK;
}

/* Whether a line with no cell but spaces could be a row, if it touches the map's top or bottom. */
static bool could_be_edge_row(const TextMap *map, const TextLine *line)
{
    if (line->kind == TEXT_SPACES) {
        return 2 * line->width > map->filled_width;
    }
    return line->kind == TEXT_EMPTY_ROW && map->is_sparse && line->fields >= map->filled_width &&
           line->fields <= map->most_fields;
}

static void add_edge_rows(const TextDialect *dialect, TextSpan text, TextMap *map)
{
    TextLine line;
    int above = 0;
    for (TextSpan rest = {text.start, map->lines.start}; take_text_line(dialect, &rest, &line);) {
        above = could_be_edge_row(map, &line) ? above + 1 : 0;
        text.start = above == 0 ? rest.start : text.start;
    }
    map->lines.start = text.start;
    map->height += above;
    for (TextSpan rest = {map->lines.end, text.end};
         take_text_line(dialect, &rest, &line) && could_be_edge_row(map, &line);) {
        map->lines.end = rest.start;
        map->height++;
    }
}

/* The empty columns at the right are dropped, unless the map is sparse. Then only the last is. */
static int width_of_rows(const TextDialect *dialect, const TextMap *map)
{
    int width = max_int(map->filled_width, map->is_sparse ? map->most_fields - 1 : 0);
    TextSpan rest = map->lines;
    for (TextSpan line; is_cell_character(dialect->legend, ' ') && take_line(&rest, &line);) {
        if (span_is_empty(span_trim(line))) {
            width = max_int(width, tyle_read_line(dialect, line).width);
        }
    }
    return width;
}

TyleStatus tyle_find_rows(const TextReader *reader, TextSpan text, TextMap *map)
{
    *map = (TextMap){0};
    const TyleStatus status = measure_rows(reader, text, map);
    if (status == TYLE_OK && map->height > 0) {
        const int inner_height = map->height;
        add_edge_rows(&reader->dialect, text, map);
        map->is_full &= map->height == inner_height;
        map->width = width_of_rows(&reader->dialect, map);
    }
    return status;
}

static TyleStatus report_short_row(const TextReader *reader, const TextMap *map,
                                   const TextLine *row)
{
    const bool is_at_edge =
        row->text.start == map->first.text.start || row->text.start == map->last.text.start;
    return text_fail(reader, row->text.end,
                     "this row has %d field%s, but the longest has %d; write %s for void%s",
                     row->fields, row->fields == 1 ? "" : "s", map->most_fields,
                     reader->dialect.syntax == TYLE_TEXT_NUMBERS ? "-1" : "an empty field",
                     is_at_edge ? tyle_comment_advice(reader->dialect.legend) : "");
}

TyleStatus tyle_check_row_widths(const TextReader *reader, const TextMap *map)
{
    TextSpan rest = map->lines;
    for (TextLine line; !map->is_full && take_text_line(&reader->dialect, &rest, &line);) {
        if (line.kind == TEXT_SPACES && !could_be_edge_row(map, &line)) {
            return tyle_report_several_maps(reader, line.text.start);
        }
        if (!row_is_whole(reader, map, &line)) {
            return report_short_row(reader, map, &line);
        }
    }
    return TYLE_OK;
}
