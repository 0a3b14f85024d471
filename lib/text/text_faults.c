/* What to say about a line that can be neither read nor skipped. */
#include "text_reader.h"

#include <stdio.h>

enum { LONGEST_SHOWN_FIELD = 24, FAULT_TEXT_SIZE = KNOWN_LIST_SIZE + 128 };

const char *tyle_comment_advice(const TextLegend *legend)
{
    return is_cell_character(legend, '/') ? "; if it is no row, take it out"
                                          : "; if it is no row, start it with //";
}

TyleStatus tyle_report_several_maps(const TextReader *reader, const uint8_t *at)
{
    return text_fail(reader, at,
                     "the file seems to hold several maps: more rows follow a blank line, comment "
                     "or title here");
}

/* The bytes at the start of `rest` that a message quotes: one short field. */
static int shown_field_size(TextSpan rest)
{
    const uint8_t *end = rest.start;
    while (end < rest.end && end - rest.start < LONGEST_SHOWN_FIELD && *end < ASCII_COUNT &&
           !is_control_character(*end) && !is_separator_character(*end)) {
        end++;
    }
    return (int)(end - rest.start);
}

static void describe_number_fault(const FieldWalk *field, TextSpan rest, char out[FAULT_TEXT_SIZE])
{
    char ids[KNOWN_LIST_SIZE];
    tyle_list_ids(field->dialect->legend, ids);
    const char *start = (const char *)rest.start;
    if (field->kind == FIELD_UNKNOWN_ID) {
        uint32_t id;
        tyle_take_tile_id(&rest, &id);
        const size_t size = (size_t)((const char *)rest.start - start);
        char shown[LONGEST_SHOWN_FIELD + 1];
        if (id <= TYLE_TILE_VOID) {
            (void)snprintf(shown, sizeof shown, "%u", (unsigned)id);
        } else {
            (void)snprintf(shown, sizeof shown, "%.*s", (int)size, start);
        }
        const bool may_be_a_row = field->dialect->separator == ' ' && size > 2 && *start != '-' &&
                                  span_is_empty(span_trim(rest));
        (void)snprintf(out, FAULT_TEXT_SIZE, "unknown tile id %s; the known ids are %s%s", shown,
                       ids, may_be_a_row ? "; cells need commas between them" : "");
        return;
    }
    /* A character that may not show is named instead. */
    const int size = shown_field_size(rest);
    rest.start += size;
    if (span_is_empty(rest) || size == LONGEST_SHOWN_FIELD || is_separator_character(*rest.start)) {
        (void)snprintf(out, FAULT_TEXT_SIZE, "'%.*s' is not a whole number; the known ids are %s",
                       size, start, ids);
    } else {
        char found[CHARACTER_NAME_SIZE];
        tyle_name_character(take_character(&rest), found);
        (void)snprintf(out, FAULT_TEXT_SIZE,
                       "unknown character %s in a map of numbers; the known ids are %s", found,
                       ids);
    }
}

static void describe_fault(const FieldWalk *field, TextSpan rest, char out[FAULT_TEXT_SIZE])
{
    char found[CHARACTER_NAME_SIZE];
    tyle_name_character(take_character(&(TextSpan){rest.start, rest.end}), found);
    char known[KNOWN_LIST_SIZE];
    if (field->kind == FIELD_LACKS_SEPARATOR) {
        char separator[CHARACTER_NAME_SIZE];
        tyle_name_character(field->dialect->separator, separator);
        (void)snprintf(out, FAULT_TEXT_SIZE, "expected %s between cells, but found %s", separator,
                       found);
    } else if (field->kind == FIELD_UNKNOWN_CHARACTER) {
        tyle_list_glyphs(field->dialect->legend, known);
        (void)snprintf(out, FAULT_TEXT_SIZE, "unknown character %s; the known ones are %s", found,
                       known);
    } else {
        describe_number_fault(field, rest, out);
    }
}

TyleStatus tyle_report_line(const TextReader *reader, TextSpan line, bool could_be_skipped)
{
    const char *advice = could_be_skipped ? tyle_comment_advice(reader->dialect.legend) : "";
    for (FieldWalk field = tyle_walk_fields(&reader->dialect, line); tyle_next_field(&field);) {
        if (field.kind > FIELD_CELL) {
            char fault[FAULT_TEXT_SIZE];
            describe_fault(&field, (TextSpan){field.at, line.end}, fault);
            return text_fail(reader, field.at, "%s%s", fault, advice);
        }
    }
    return text_fail(
        reader, line.start,
        "this could be a comment, or a row that starts with an empty field; for a row, "
        "take out the space after the ';'%s",
        advice);
}
