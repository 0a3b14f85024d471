/* Reading a text map, by the five rules of docs/text-maps.md. A line is skipped only if it cannot
 * be a row, and a text with two readings is refused.
 *
 * Each step walks the text afresh and keeps nothing for a line or a cell, so the map's size is
 * known, and every fault found, before anything is allocated for it.
 *
 *     text_legend.c    what each character means
 *     text_fields.c    the fields of a line, in a given syntax
 *     text_lines.c     whether a line is a row, a comment or blank
 *     text_syntax.c    rule 1: the map's syntax and separator
 *     text_rows.c      rules 2 and 3: where the rows are, and how wide
 *     text_titles.c    rule 4: the lines above and below them
 *     text_size.h      a line that gives the map's size
 *     text_doubts.c    rule 5: maps with two readings
 *     text_faults.c    the message for a line that is no row
 *     text_markup.c    XML and JSON, which are refused
 *     text_movingai.c  maps with a header, which need none of the rules
 *     text_parse.c     the public calls, which take these steps and fill the grid
 */
#ifndef TYLE_LIB_TEXT_TEXT_READER_H
#define TYLE_LIB_TEXT_TEXT_READER_H

#include "text_legend.h"
#include "text_size.h"

#include <tyle/text.h>

/* One more TyleSyntax, which only a header selects. */
enum { TEXT_MOVING_AI = TYLE_TEXT_NUMBERS + 1 };

/* How the rows of a text spell their cells. */
typedef struct TextDialect {
    const TextLegend *legend;
    TyleSyntax syntax;
    uint8_t separator; /* 0 in plain text */
    size_t indent;     /* the bytes of white space that every row of glyphs starts with */
} TextDialect;

typedef struct TextReader {
    TextSpan text;
    TyleSyntax wanted;
    uint32_t max_cells;
    TyleError *error;
    TextDialect dialect;
} TextReader;

#define text_fail(reader, at, ...)                                                                 \
    tyle_fail_in_text((reader)->error, (reader)->text, (at), __VA_ARGS__)

/* Whether commas, semicolons or tabs separate the fields. */
static inline bool is_delimited(const TextDialect *dialect)
{
    return dialect->separator != 0 && dialect->separator != ' ';
}

/* Plain text and spaced glyphs, where each cell has its column, so that a row may stop short. */
static inline bool may_be_ragged(const TextDialect *dialect)
{
    return dialect->syntax != TYLE_TEXT_NUMBERS && !is_delimited(dialect);
}

/* White space that stands for no cell and ends no field. */
static inline bool is_padding(const TextDialect *dialect, uint8_t byte)
{
    return is_space_or_tab(byte) && (byte == ' ' || dialect->separator != '\t') &&
           (dialect->syntax == TYLE_TEXT_NUMBERS || !is_cell_character(dialect->legend, byte));
}

/* ---- text_fields.c */

typedef enum FieldKind {
    FIELD_EMPTY,
    FIELD_CELL,
    /* The rest are faults. */
    FIELD_UNKNOWN_ID,
    FIELD_UNKNOWN_CHARACTER,
    FIELD_NOT_A_NUMBER,
    FIELD_LACKS_SEPARATOR
} FieldKind;

/* The fields of a line, good and bad:
 *
 *     for (FieldWalk field = tyle_walk_fields(dialect, line); tyle_next_field(&field);) {...}
 */
typedef struct FieldWalk {
    FieldKind kind;
    const uint8_t *at; /* what the field holds, or its fault */
    TyleTile tile;
    uint32_t marker; /* 0 for none */

    const TextDialect *dialect;
    TextSpan rest;
    bool follows_delimiter; /* so a field is to come, even at the line's end */
} FieldWalk;

FieldWalk tyle_walk_fields(const TextDialect *dialect, TextSpan line);
bool tyle_next_field(FieldWalk *field);

/* Takes a whole number, and gives the tile id that it stands for, which may be far too large. */
bool tyle_take_tile_id(TextSpan *rest, uint32_t *id);

/* ---- text_lines.c */

typedef enum TextLineKind {
    TEXT_BLANK,
    TEXT_EMPTY_ROW, /* empty fields alone: blank, or a row of void */
    TEXT_SPACES,    /* spaces alone, where a space is a glyph: blank, or a row */
    TEXT_COMMENT,
    TEXT_ROW,
    TEXT_UNREADABLE /* a title, the map's size, or a row with a fault */
} TextLineKind;

/* The counts stop at the first fault, and just past TYLE_MAX_SIDE. */
typedef struct TextLine {
    TextSpan text;
    TextLineKind kind;
    int fields; /* empty ones too */
    int cells;  /* the fields that are filled */
    int runs;   /* of cells side by side */
    int start;  /* the column of the first cell */
    int width;  /* the columns up to the last cell */
} TextLine;

TextLine tyle_read_line(const TextDialect *dialect, TextSpan text);

static inline bool take_text_line(const TextDialect *dialect, TextSpan *rest, TextLine *line)
{
    TextSpan text;
    const bool has_line = take_line(rest, &text);
    *line = span_is_empty(text) ? (TextLine){.text = text} : tyle_read_line(dialect, text);
    return has_line;
}

static inline bool is_blank_kind(TextLineKind kind)
{
    return kind == TEXT_BLANK || kind == TEXT_EMPTY_ROW || kind == TEXT_SPACES;
}

/* ---- text_syntax.c */

/* Sets the dialect, which has its legend. Where none reads a row it picks the likeliest, so that
 * the error is about the true fault. */
void tyle_choose_dialect(TextReader *reader);

/* ---- text_rows.c */

/* Where a map is. One with a header has only the first three. */
typedef struct TextMap {
    TextSpan lines;
    int width, height; /* a height of 0 is no map */
    bool is_full;      /* every line has a cell in every column, so none needs a second look */

    /* The rest are about the lines that hold a cell other than a space. */
    TextLine first, last;
    int most_fields, filled_width;
    bool is_sparse; /* one has an empty field within the filled width */
} TextMap;

/* Finds the first run of rows in `text`, with the lines at its edges that could be rows too. The
 * one error is TYLE_ERROR_LIMIT. */
TyleStatus tyle_find_rows(const TextReader *reader, TextSpan text, TextMap *map);

/* Refuses a row that is too short. */
TyleStatus tyle_check_row_widths(const TextReader *reader, const TextMap *map);

static inline bool row_is_whole(const TextReader *reader, const TextMap *map, const TextLine *row)
{
    return may_be_ragged(&reader->dialect) || row->width == map->filled_width ||
           row->fields >= map->most_fields;
}

static inline bool map_is_too_large(const TextReader *reader, size_t width, size_t height)
{
    return width > TYLE_MAX_SIDE || height > TYLE_MAX_SIDE || width * height > reader->max_cells;
}

/* TYLE_ERROR_LIMIT if a map of at least this size is too large. */
TyleStatus tyle_check_map_size(const TextReader *reader, size_t width, size_t height);

/* ---- text_titles.c */

/* Refuses any line above or below the map that may not be skipped, and a text with no map. */
TyleStatus tyle_check_margins(const TextReader *reader, const TextMap *map);

/* Whether a line has a word of letters. */
bool tyle_has_word(const TextLegend *legend, TextSpan line);

/* ---- text_doubts.c */

/* In lines of one length, fewer cells than this in each are never taken for badly spaced. */
enum { FEWEST_SPACED_CELLS = 3 };

/* Takes the first row off the map if it is the size of the rest and cannot be a row. */
TyleStatus tyle_settle_size_row(const TextReader *reader, TextMap *map);

/* Refuses a map that has any of the other four doubts. */
TyleStatus tyle_refuse_doubts(const TextReader *reader, const TextMap *map);

/* ---- text_faults.c */

/* Fills the error for a line's first fault. `could_be_skipped` adds how to make it a comment. */
TyleStatus tyle_report_line(const TextReader *reader, TextSpan line, bool could_be_skipped);

/* Fills the error for rows that follow the skipped line at `at`. */
TyleStatus tyle_report_several_maps(const TextReader *reader, const uint8_t *at);

/* The end of a message about a line that its author may have meant as no row. */
const char *tyle_comment_advice(const TextLegend *legend);

/* ---- text_markup.c and text_movingai.c */

TyleStatus tyle_refuse_markup(const TextReader *reader);

bool tyle_has_moving_ai_header(TextSpan text);
TyleStatus tyle_find_moving_ai_rows(TextReader *reader, TextMap *map);

#endif
