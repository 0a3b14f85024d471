/* The cells of one row, in each syntax, and what to say when one is wrong. */
#include "reader.h"

enum { LONGEST_SHOWN_FIELD = 24 };

static bool stop_at(RowWalk *walk, const uint8_t *at, Fault fault)
{
    walk->rest.start = at;
    walk->fault = fault;
    return false;
}

static bool yield_tile(RowWalk *walk, TyleTile tile)
{
    walk->tile = tile;
    walk->marker = 0;
    return true;
}

/* A character that stood at `at`. A space is void unless a tile has it as its glyph. */
static bool yield_character(RowWalk *walk, uint32_t character, const uint8_t *at)
{
    const Meaning meaning = meaning_of(&walk->reader->legend, character);
    if (!(meaning.traits & IS_CELL) && character != ' ') {
        return stop_at(walk, at, UNKNOWN_CHARACTER);
    }
    walk->tile = meaning.tile;
    walk->marker = meaning.traits & IS_MARKER ? character : 0;
    return true;
}

static bool step_plain(RowWalk *walk)
{
    const uint8_t *at = walk->rest.start;
    return yield_character(walk, take_character(&walk->rest), at);
}

static bool step_moving_ai(RowWalk *walk)
{
    const uint32_t character = take_character(&walk->rest);
    const bool is_floor = character == '.' || character == 'G' || character == 'S';
    return yield_tile(walk, is_floor ? TYLE_TILE_FLOOR : TYLE_TILE_WALL);
}

/* One field in quotes, as a spreadsheet writes it: "#", or """" for a quote, or "" for nothing,
 * which gives 0. A quote that starts none of these stands for itself. */
static bool take_quoted(RowWalk *walk, uint32_t *character)
{
    const TextReader *reader = walk->reader;
    const bool quote_is_cell = has_trait(&reader->legend, '"', IS_CELL);
    TextSpan rest = walk->rest;
    if (!take_byte(&rest, '"') || span_is_empty(rest) ||
        (quote_is_cell && (reader->separator == ' ' || *rest.start == reader->separator))) {
        return false;
    }
    *character = take_character(&rest);
    if (*character == '"') {
        const bool is_doubled = span_starts_with(rest, "\"\"");
        rest.start += is_doubled ? 2 : 0;
        *character = is_doubled ? '"' : 0;
    } else if (!take_byte(&rest, '"')) {
        return false;
    }
    walk->rest = rest;
    return true;
}

static bool read_glyph_field(RowWalk *walk)
{
    const uint8_t *at = walk->rest.start;
    uint32_t character;
    if (!take_quoted(walk, &character)) {
        return step_plain(walk);
    }
    return character ? yield_character(walk, character, at + 1) : yield_tile(walk, TYLE_TILE_VOID);
}

static bool is_at_field_end(const RowWalk *walk)
{
    return span_is_empty(walk->rest) || *walk->rest.start == walk->reader->separator;
}

static bool end_field(RowWalk *walk)
{
    return take_byte(&walk->rest, walk->reader->separator) || span_is_empty(walk->rest) ||
           stop_at(walk, walk->rest.start, MISSING_SEPARATOR);
}

/* Whether there were any. Round a field, even a space that is a glyph only pads. */
static bool skip_spaces(RowWalk *walk)
{
    const uint8_t *start = walk->rest.start;
    while (!span_is_empty(walk->rest) &&
           (*walk->rest.start == ' ' || is_padding(walk->reader, *walk->rest.start))) {
        walk->rest.start++;
    }
    return walk->rest.start > start;
}

static bool step_separated(RowWalk *walk)
{
    if (walk->reader->separator == ' ') {
        return read_glyph_field(walk) && end_field(walk);
    }
    const bool has_spaces = skip_spaces(walk);
    if (is_at_field_end(walk)) {
        yield_tile(walk, has_spaces ? walk->reader->legend.ascii[' '].tile : TYLE_TILE_VOID);
    } else if (!read_glyph_field(walk)) {
        return false;
    }
    skip_spaces(walk);
    return end_field(walk);
}

static bool is_at_separator(const RowWalk *walk)
{
    return !span_is_empty(walk->rest) && *walk->rest.start < ASCII_COUNT &&
           has_trait(&walk->reader->legend, *walk->rest.start, IS_SEPARATOR);
}

/* Passes the separators before a number, and returns how many of them end a field. Spaces only
 * align, and so do tabs beside a comma or a semicolon. */
static size_t cross_gap(RowWalk *walk, bool tabs_count)
{
    size_t marks = 0;
    size_t tabs = 0;
    for (; is_at_separator(walk); walk->rest.start++) {
        marks += !is_space_or_tab(*walk->rest.start);
        tabs += *walk->rest.start == '\t';
    }
    return marks == 0 && tabs_count ? tabs : marks;
}

/* A number, a marker, or nothing between two quotes. */
static bool read_number_field(RowWalk *walk)
{
    const Legend *legend = &walk->reader->legend;
    const uint8_t *start = walk->rest.start;
    const bool is_quoted = take_byte(&walk->rest, '"');
    const uint8_t *inside = walk->rest.start;
    const bool is_negative = !span_is_empty(walk->rest) && is_minus_sign(walk->rest, inside);
    walk->rest.start += is_negative;
    uint32_t id = 0;
    bool is_cell = true;
    if (take_digits(&walk->rest, &id)) {
        yield_tile(walk, is_negative ? TYLE_TILE_VOID : (TyleTile)id);
    } else if (span_is_empty(walk->rest) || *inside == '"') {
        yield_tile(walk, TYLE_TILE_VOID);
    } else {
        is_cell = step_plain(walk) && walk->marker != 0;
    }
    if (!is_cell || (is_quoted && !take_byte(&walk->rest, '"')) ||
        !(span_is_empty(walk->rest) || is_at_separator(walk))) {
        return stop_at(walk, start, NOT_A_NUMBER);
    }
    const bool is_defined =
        is_negative ? id == 1 : id <= TYLE_TILE_VOID && tileset_find(legend->tileset, walk->tile);
    return is_defined || stop_at(walk, inside, UNKNOWN_ID);
}

static bool step_numbers(RowWalk *walk)
{
    if (!read_number_field(walk)) {
        return false;
    }
    const size_t field_ends = cross_gap(walk, true);
    walk->empty_fields = field_ends > 0 ? field_ends - 1 : 0;
    return true;
}

RowWalk tyle_row_walk(const TextReader *reader, TextSpan line)
{
    RowWalk walk = {.reader = reader, .rest = without_trailing_padding(reader, line)};
    if (reader->syntax == TEXT_MOVING_AI) {
        walk.rest = span_trim(line);
    } else if (reader->syntax != TYLE_TEXT_NUMBERS) {
        walk.rest.start += reader->indent;
    } else if (reader->separator != ';' && span_starts_with(span_trim(line), ";")) {
        stop_at(&walk, span_trim(line).start, STRAY_SEMICOLON);
    } else {
        walk.empty_fields = cross_gap(&walk, reader->separator == '\t');
    }
    return walk;
}

bool tyle_row_step(RowWalk *walk)
{
    if (walk->empty_fields > 0) {
        walk->empty_fields--;
        return yield_tile(walk, TYLE_TILE_VOID);
    }
    if (span_is_empty(walk->rest) || walk->fault != NO_FAULT) {
        return false;
    }
    switch (walk->reader->syntax) {
    case TYLE_TEXT_NUMBERS:
        return step_numbers(walk);
    case TYLE_TEXT_SEPARATED:
        return step_separated(walk);
    case TEXT_MOVING_AI:
        return step_moving_ai(walk);
    default:
        return step_plain(walk);
    }
}

/* The bytes at the start of `rest` that a message quotes: one short field, if it can be shown. */
static int shown_size(const TextReader *reader, TextSpan rest, unsigned ends_at)
{
    const uint8_t *start = rest.start;
    const uint8_t *end = start;
    while (!span_is_empty(rest) && end - start < LONGEST_SHOWN_FIELD) {
        const uint32_t character = take_character(&rest);
        if (is_control(character) || has_trait(&reader->legend, character, ends_at)) {
            break;
        }
        end = rest.start;
    }
    return (int)(end - start);
}

static TyleStatus report_number(const TextReader *reader, Fault fault, TextSpan rest,
                                const char *first)
{
    char ids[KNOWN_LIST_SIZE];
    tyle_list_ids(&reader->legend, ids);
    const char *field = (const char *)rest.start;
    if (fault == UNKNOWN_ID) {
        const int size = shown_size(reader, rest, IS_PUNCTUATION);
        const bool may_be_a_row = reader->separator == ' ' && size > 2 && !span_has(rest, ' ');
        return reader_fail(reader, rest.start, "unknown tile id %.*s; the known ids are %s%s", size,
                           field, ids, may_be_a_row ? "; cells need commas between them" : "");
    }
    if (fault == NOT_A_NUMBER) {
        return reader_fail(reader, rest.start, "'%.*s' is not a whole number; the known ids are %s",
                           shown_size(reader, rest, IS_SEPARATOR), field, ids);
    }
    return reader_fail(reader, rest.start,
                       "unknown character %s in a map of numbers; the known ids are %s", first,
                       ids);
}

TyleStatus tyle_report_fault(const TextReader *reader, Fault fault, TextSpan rest)
{
    char found[CHARACTER_NAME_SIZE];
    tyle_name_character(take_character(&(TextSpan){rest.start, rest.end}), found);
    if (fault == STRAY_SEMICOLON) {
        return reader_fail(reader, rest.start,
                           "this ';' could be an empty field or start a comment; put a space after "
                           "it, or use the separator of the other rows");
    }
    if (fault == MISSING_SEPARATOR) {
        char separator[CHARACTER_NAME_SIZE];
        tyle_name_character(reader->separator, separator);
        return reader_fail(reader, rest.start, "expected %s between cells, but found %s", separator,
                           found);
    }
    if (reader->syntax == TYLE_TEXT_NUMBERS) {
        return report_number(reader, fault, rest, found);
    }
    char glyphs[KNOWN_LIST_SIZE];
    tyle_list_glyphs(&reader->legend, glyphs);
    return reader_fail(
        reader, rest.start, "unknown character %s; the known ones are %s%s", found, glyphs,
        is_minus_sign(rest, rest.start) ? "; to read tile ids, ask for TYLE_TEXT_NUMBERS" : "");
}
