/* Reading a text map. Each step walks the text afresh and keeps nothing for a line or a cell, so
 * the map's size is known, and every fault found, before anything is allocated for it.
 *
 *     text_span.c      bytes to valid UTF-8
 *     legend.c    what each character means
 *     syntax.c    which syntax and separator the rows have
 *     lines.c     which lines are rows, comments and titles
 *     cells.c     the cells of one row
 *     outline.c   where the map is, and its size; movingai.c for a map with a header
 *     numbers.c   maps of numbers that could be read in two ways
 *     parse.c     the public calls, which fill the grid
 */
#ifndef TYLE_LIB_TEXT_READER_H
#define TYLE_LIB_TEXT_READER_H

#include "legend.h"

#include <tyle/text.h>

/* One more TyleSyntax, which only a header selects. */
enum { TEXT_MOVING_AI = TYLE_TEXT_NUMBERS + 1 };

typedef struct TextReader {
    TextSpan text;
    Legend legend;
    uint32_t max_cells;
    TyleError *error;

    TyleSyntax syntax;
    uint8_t separator; /* 0 for none; among numbers, the chief of those that they may mix */
    size_t indent;     /* the bytes of white space that every row of glyphs starts with */

    TextSpan rows;
    int width, height;
} TextReader;

#define reader_fail(reader, at, ...)                                                               \
    tyle_fail_in_text((reader)->error, (reader)->text, (at), __VA_ARGS__)

/* ---- syntax.c */

/* Refuses XML and JSON, whose tags might pass for titles round the numbers inside. */
TyleStatus tyle_refuse_markup(const TextReader *reader);

/* Sets `syntax`, `separator` and `indent`. When nothing fits every row it picks what comes
 * nearest, so that the error is about the true fault. */
void tyle_choose_syntax(TextReader *reader, TyleSyntax wanted);

/* ---- lines.c */

typedef enum LineKind {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_ROW,    /* only what a row may hold */
    LINE_STRANGE /* a title, or a row with a fault */
} LineKind;

LineKind tyle_line_kind(const TextReader *reader, TextSpan line);

/* The first character of a line that no row may hold, or else the line's end. */
const uint8_t *tyle_first_stranger(const TextReader *reader, TextSpan line);

/* Where a strange line stands. */
typedef struct Setting {
    bool is_set_off;            /* by a blank line, from the map */
    const TextSpan *row_beside; /* NULL if no row touches it */
} Setting;

/* Whether a strange line is a title, a caption or a comment, and not a row. */
bool tyle_is_remark(const TextReader *reader, TextSpan line, Setting setting);

/* White space that stands for no cell and separates none. */
static inline bool is_padding(const TextReader *reader, uint8_t byte)
{
    return is_space_or_tab(byte) && (byte == ' ' || reader->separator != '\t') &&
           (reader->syntax == TYLE_TEXT_NUMBERS || !has_trait(&reader->legend, byte, IS_CELL));
}

static inline TextSpan without_trailing_padding(const TextReader *reader, TextSpan line)
{
    while (!span_is_empty(line) && is_padding(reader, line.end[-1])) {
        line.end--;
    }
    return line;
}

/* Whether `at`, in `line`, is the sign of a number. */
static inline bool is_minus_sign(TextSpan line, const uint8_t *at)
{
    return *at == '-' && at + 1 < line.end && is_digit(at[1]) &&
           (at == line.start || !is_digit(at[-1]));
}

/* ---- cells.c */

typedef enum Fault {
    NO_FAULT,
    UNKNOWN_CHARACTER,
    UNKNOWN_ID,
    NOT_A_NUMBER,
    MISSING_SEPARATOR,
    STRAY_SEMICOLON
} Fault;

/* The cells of a row, until its end or a fault:
 *
 *     for (RowWalk at = tyle_row_walk(reader, line); tyle_row_step(&at);) { ... at.tile ... }
 */
typedef struct RowWalk {
    TyleTile tile;
    uint32_t marker; /* 0 for none */
    Fault fault;
    const TextReader *reader;
    TextSpan rest;       /* after a fault, it starts there */
    size_t empty_fields; /* among numbers, those that have been passed and are still to come */
} RowWalk;

RowWalk tyle_row_walk(const TextReader *reader, TextSpan line);
bool tyle_row_step(RowWalk *walk);

/* Fills the reader's error for a fault at the start of `rest`, which ends within its line. */
TyleStatus tyle_report_fault(const TextReader *reader, Fault fault, TextSpan rest);

/* ---- outline.c, movingai.c and numbers.c */

/* These two set `rows`, `width` and `height`. After either, no row has a fault. */
TyleStatus tyle_outline_map(TextReader *reader);
TyleStatus tyle_outline_moving_ai(TextReader *reader);

bool tyle_has_moving_ai_header(TextSpan text);

/* TYLE_ERROR_LIMIT if a map of at least this size is too large. */
TyleStatus tyle_check_map_size(const TextReader *reader, size_t width, size_t height);

/* Refuses an outlined map of numbers whose author may well have meant other cells. */
TyleStatus tyle_refuse_doubtful_numbers(const TextReader *reader, TyleSyntax wanted);

#endif
