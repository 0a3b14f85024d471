/* XML and JSON are refused, since their tags might pass for titles round the numbers inside. */
#include "text_reader.h"

static TextSpan without_white_lines(TextSpan text)
{
    while (!span_is_empty(text) && *text.start <= ' ') {
        text.start++;
    }
    while (!span_is_empty(text) && text.end[-1] <= ' ') {
        text.end--;
    }
    return text;
}

static bool closes_a_tag(TextSpan text)
{
    for (; !span_is_empty(text); text.start++) {
        if (span_starts_with(text, "</") || span_starts_with(text, "/>")) {
            return true;
        }
    }
    return false;
}

/* Whether the bracket that starts the text is closed by its last character. */
static bool is_one_json_array(TextSpan text)
{
    size_t depth = 0;
    do {
        depth += *text.start == '[';
        depth -= *text.start == ']';
    } while (++text.start < text.end && depth > 0);
    return depth == 0 && span_is_empty(text);
}

/* A map between titles such as "[1]" or "<Cave>" is neither. */
static const char *markup_name(TextSpan text)
{
    text = without_white_lines(text);
    if (span_size(text) < 2) {
        return NULL;
    }
    const uint8_t last = text.end[-1];
    const uint8_t second = *without_white_lines((TextSpan){text.start + 1, text.end}).start;
    if (span_starts_with(text, "<?xml") ||
        (*text.start == '<' && last == '>' && closes_a_tag(text))) {
        return "XML";
    }
    const bool is_object = *text.start == '{' && (second == '"' || second == '}');
    const bool is_array = *text.start == '[' && is_one_json_array(text) &&
                          (is_digit(second) || strchr("[]{\"-", second) != NULL);
    return is_object || is_array ? "JSON" : NULL;
}

TyleStatus tyle_refuse_markup(const TextReader *reader)
{
    const char *name = markup_name(reader->text);
    TextSpan rest = reader->text;
    for (TextSpan line; name && take_line(&rest, &line);) {
        if (!span_has_only(reader->dialect.legend, line, IS_CELL | IS_SEPARATOR | IS_QUOTE)) {
            return tyle_fail(reader->error, TYLE_ERROR_FORMAT,
                             "this seems to be %s, not a text map; export the layer as CSV", name);
        }
    }
    return TYLE_OK;
}
