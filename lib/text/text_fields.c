/* The fields of one line, in each syntax. */
#include "text_reader.h"

/* Tiled keeps how a tile is flipped and turned in the top four bits of its id. */
enum { TILED_ID_BITS = 28 };

static void hold_tile(FieldWalk *field, FieldKind kind, TyleTile tile)
{
    field->kind = kind;
    field->tile = tile;
    field->marker = 0;
}

/* A space is an empty field unless a tile has it as its glyph. */
static void hold_character(FieldWalk *field, uint32_t character)
{
    const CharacterMeaning meaning = meaning_of(field->dialect->legend, character);
    field->kind = meaning.traits & IS_CELL ? FIELD_CELL
                  : character == ' '       ? FIELD_EMPTY
                                           : FIELD_UNKNOWN_CHARACTER;
    field->tile = meaning.tile;
    field->marker = meaning.traits & IS_MARKER ? character : 0;
}

/* A glyph in quotes, as a spreadsheet writes it: "#", or """" for a quote, or "" for nothing. A
 * quote that starts none of these stands for itself. */
static bool read_quoted_glyph(FieldWalk *field)
{
    const TextDialect *dialect = field->dialect;
    TextSpan rest = field->rest;
    if (!take_byte(&rest, '"') || span_is_empty(rest) ||
        (is_cell_character(dialect->legend, '"') &&
         (dialect->separator == ' ' || *rest.start == dialect->separator))) {
        return false;
    }
    const uint32_t character = take_character(&rest);
    if (character != '"' && !take_byte(&rest, '"')) {
        return false;
    }
    if (character == '"' && !span_starts_with(rest, "\"\"")) {
        hold_tile(field, FIELD_EMPTY, TYLE_TILE_VOID);
    } else {
        rest.start += character == '"' ? 2 : 0;
        hold_character(field, character);
    }
    field->at++;
    field->rest = rest;
    return true;
}

static void read_glyph_field(FieldWalk *field)
{
    if (!read_quoted_glyph(field)) {
        hold_character(field, take_character(&field->rest));
    }
}

bool tyle_take_tile_id(TextSpan *rest, uint32_t *id)
{
    TextSpan after = *rest;
    const bool is_negative = take_byte(&after, '-');
    uint32_t size;
    if (!take_digits(&after, &size)) {
        return false;
    }
    const uint32_t id_mask = (UINT32_C(1) << TILED_ID_BITS) - 1;
    *id = !is_negative                            ? size & id_mask
          : size == 1                             ? TYLE_TILE_VOID
          : size == 0 || size > UINT32_C(1) << 31 ? id_mask
                                                  : (0 - size) & id_mask;
    *rest = after;
    return true;
}

/* A number or a marker, in quotes or not, or nothing between two quotes. */
static void read_number_field(FieldWalk *field)
{
    const TextLegend *legend = field->dialect->legend;
    TextSpan *rest = &field->rest;
    const uint8_t *start = rest->start;
    const bool is_quoted = take_byte(rest, '"');
    field->at = rest->start;
    uint32_t id;
    if (tyle_take_tile_id(rest, &id)) {
        const bool is_known = id <= TYLE_TILE_VOID && tileset_find(legend->tileset, (TyleTile)id);
        hold_tile(field, is_known ? FIELD_CELL : FIELD_UNKNOWN_ID, (TyleTile)id);
    } else if (span_is_empty(*rest) || *rest->start == '"' ||
               *rest->start == field->dialect->separator) {
        hold_tile(field, FIELD_EMPTY, TYLE_TILE_VOID);
    } else {
        hold_character(field, take_character(rest));
        field->kind = field->marker != 0 ? FIELD_CELL : FIELD_NOT_A_NUMBER;
    }
    if (is_quoted && !take_byte(rest, '"')) {
        field->kind = FIELD_NOT_A_NUMBER;
        field->at = start;
    } else if (!span_is_empty(*rest) && !is_separator_character(*rest->start)) {
        field->kind = FIELD_NOT_A_NUMBER;
    }
}

/* Whether there was any. Round a field, even a space that is a glyph only pads. */
static bool skip_field_padding(FieldWalk *field)
{
    const uint8_t *start = field->rest.start;
    while (!span_is_empty(field->rest) &&
           (*field->rest.start == ' ' || is_padding(field->dialect, *field->rest.start))) {
        field->rest.start++;
    }
    return field->rest.start > start;
}

static bool is_at_field_end(const FieldWalk *field)
{
    return span_is_empty(field->rest) || *field->rest.start == field->dialect->separator;
}

/* Passes the separator after a field that began at `start`. What else is there makes the field a
 * bad one, which reaches to the next separator outside its quotes. */
static void end_field(FieldWalk *field, const uint8_t *start)
{
    TextSpan *rest = &field->rest;
    if (!is_at_field_end(field)) {
        if (field->kind <= FIELD_UNKNOWN_ID) {
            field->kind = FIELD_LACKS_SEPARATOR;
            field->at = rest->start;
        }
        const uint8_t *closing_quote =
            *start == '"' ? memchr(start + 1, '"', (size_t)(rest->end - start - 1)) : NULL;
        rest->start = closing_quote && closing_quote > rest->start ? closing_quote : rest->start;
        while (!is_at_field_end(field)) {
            rest->start++;
        }
    }
    field->follows_delimiter =
        take_byte(rest, field->dialect->separator) && is_delimited(field->dialect);
}

static void read_delimited_field(FieldWalk *field)
{
    const bool has_numbers = field->dialect->syntax == TYLE_TEXT_NUMBERS;
    const bool has_padding = skip_field_padding(field);
    const uint8_t *start = field->rest.start;
    field->at = start;
    if (is_at_field_end(field)) {
        hold_tile(field, FIELD_EMPTY, TYLE_TILE_VOID);
        if (has_padding && !has_numbers) {
            hold_character(field, ' ');
        }
    } else if (has_numbers) {
        read_number_field(field);
    } else {
        read_glyph_field(field);
    }
    skip_field_padding(field);
    end_field(field, start);
}

/* One space stands between glyphs, and any number of them between numbers. */
static void read_spaced_field(FieldWalk *field)
{
    const uint8_t *start = field->rest.start;
    if (field->dialect->syntax == TYLE_TEXT_NUMBERS) {
        read_number_field(field);
        end_field(field, start);
        while (take_byte(&field->rest, ' ')) {
        }
    } else {
        read_glyph_field(field);
        end_field(field, start);
    }
}

FieldWalk tyle_walk_fields(const TextDialect *dialect, TextSpan line)
{
    if (dialect->syntax == TEXT_MOVING_AI) {
        line = span_trim(line);
    } else if (!is_delimited(dialect)) {
        size_t indent = may_be_ragged(dialect) ? dialect->indent : SIZE_MAX;
        for (; indent > 0 && !span_is_empty(line) && is_padding(dialect, *line.start); indent--) {
            line.start++;
        }
        while (!span_is_empty(line) && is_padding(dialect, line.end[-1])) {
            line.end--;
        }
    }
    return (FieldWalk){.dialect = dialect, .rest = line};
}

bool tyle_next_field(FieldWalk *field)
{
    if (span_is_empty(field->rest) && !field->follows_delimiter) {
        return false;
    }
    field->at = field->rest.start;
    if (field->dialect->syntax == TYLE_TEXT_PLAIN) {
        hold_character(field, take_character(&field->rest));
    } else if (field->dialect->syntax == TEXT_MOVING_AI) {
        const uint32_t terrain = take_character(&field->rest);
        const bool is_floor = terrain == '.' || terrain == 'G' || terrain == 'S';
        hold_tile(field, FIELD_CELL, is_floor ? TYLE_TILE_FLOOR : TYLE_TILE_WALL);
    } else if (is_delimited(field->dialect)) {
        read_delimited_field(field);
    } else {
        read_spaced_field(field);
    }
    return true;
}
