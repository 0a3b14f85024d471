/* JSON, by Jansson. Its tree is many times the size of the text and it recurses, so the size and
 * the nesting are checked first. */
#include "document.h"

enum { MOST_JSON_MIB = 32 };

/* The first bracket that is nested too deeply, or NULL. */
static const uint8_t *too_deep_bracket(TextSpan text)
{
    int depth = 0;
    bool is_quoted = false;
    for (const uint8_t *at = text.start; at < text.end; at++) {
        if (*at == '"') {
            is_quoted = !is_quoted;
        } else if (is_quoted) {
            at += *at == '\\' && at + 1 < text.end;
        } else if (*at == ']' || *at == '}') {
            depth--;
        } else if ((*at == '[' || *at == '{') && ++depth > MOST_NESTING) {
            return at;
        }
    }
    return NULL;
}

static bool is_within_json_limits(Loader *loader, TextSpan text)
{
    if (span_size(text) > (size_t)MOST_JSON_MIB << 20) {
        return tyle_load_fail(loader, TYLE_ERROR_LIMIT,
                              "the limit for a JSON file is %d MiB; have Tiled compress the "
                              "layers, or LDtk save separate level files",
                              MOST_JSON_MIB);
    }
    const uint8_t *bracket = too_deep_bracket(text);
    if (bracket) {
        TyleError error;
        tyle_fail_in_text(&error, text, bracket, "the JSON is nested more than %d deep",
                          MOST_NESTING);
        error.status = TYLE_ERROR_LIMIT;
        return tyle_load_fail_with(loader, &error);
    }
    return true;
}

json_t *tyle_json_parse(Loader *loader, TextSpan text)
{
    if (!is_within_json_limits(loader, text)) {
        return NULL;
    }
    const char *start = (const char *)text.start;
    json_error_t fault = {0};
    json_t *root = json_loadb(start, span_size(text), JSON_ALLOW_NUL, &fault);
    /* LDtk writes 1e20 in full. Reading every integer as a real is slower, so it comes second. */
    if (!root && json_error_code(&fault) == json_error_numeric_overflow) {
        root = json_loadb(start, span_size(text), JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &fault);
    }
    if (!root && (!fault.text[0] || json_error_code(&fault) == json_error_out_of_memory)) {
        tyle_load_fail_memory(loader);
    } else if (!root) {
        const int column = fault.column > 0 ? fault.column : 1;
        TyleError error;
        tyle_fail_at(&error, TYLE_ERROR_FORMAT, fault.line, column,
                     "line %d, column %d: bad JSON: %s", fault.line, column, fault.text);
        tyle_load_fail_with(loader, &error);
    }
    return root;
}
