/* Maps of numbers that parse, but whose author may well have meant other cells. */
#include "reader.h"

/* "001" alone on its line is more likely three cells than tile 1. */
static TyleStatus refuse_digits_run_together(const TextReader *reader)
{
    TextSpan rest = reader->rows;
    for (TextSpan line; take_line(&rest, &line);) {
        line = span_trim(line);
        if (span_size(line) > 1 && line.start[0] == '0' && is_digit(line.start[1]) &&
            is_digit(line.end[-1])) {
            return reader_fail(reader, line.start,
                               "these digits could be one tile id or several cells; put commas "
                               "between cells, or give tiles the digits as glyphs");
        }
    }
    return TYLE_OK;
}

/* Whether commas take turns with semicolons or tabs, as in "1,0;0,0;2,0". */
static bool has_decimal_commas(TextSpan line)
{
    size_t marks = 0;
    for (const uint8_t *at = line.start + 1; at + 1 < line.end; at++) {
        if (*at == ',' || *at == ';' || *at == '\t') {
            const bool is_decimal = *at == ',' && is_digit(at[-1]) && is_digit(at[1]);
            if (marks++ % 2 == 0 ? !is_decimal : *at == ',') {
                return false;
            }
        }
    }
    return marks > 1 && marks % 2 == 1;
}

static TyleStatus refuse_decimal_commas(const TextReader *reader)
{
    TextSpan rest = reader->rows;
    for (TextSpan line; take_line(&rest, &line);) {
        if (has_decimal_commas(line)) {
            return reader_fail(reader, line.start,
                               "these commas could be decimal points or separators; write whole "
                               "numbers with one kind of separator");
        }
    }
    return TYLE_OK;
}

static bool is_full(const TextReader *reader, TextSpan row)
{
    int width = 0;
    for (RowWalk at = tyle_row_walk(reader, row); tyle_row_step(&at);) {
        width++;
    }
    return width == reader->width;
}

/* The longest runs of white space before a row's first number, and between two. */
typedef struct Gaps {
    size_t leading, inner;
} Gaps;

static Gaps widen_gaps(Gaps gaps, TextSpan row)
{
    const TextSpan numbers = span_trim(row);
    const size_t leading = (size_t)(numbers.start - row.start);
    gaps.leading = leading > gaps.leading ? leading : gaps.leading;
    size_t run = 0;
    for (const uint8_t *at = numbers.start; at < numbers.end; at++) {
        run = is_space_or_tab(*at) ? run + 1 : 0;
        gaps.inner = run > gaps.inner ? run : gaps.inner;
    }
    return gaps;
}

/* Spaces only align, so a hole left for void would shift the rest of its row. A short row has one
 * if it has room, beyond any that full rows have, for a digit and a space. */
static TyleStatus refuse_holes(const TextReader *reader)
{
    Gaps usual = {0, 1};
    TextSpan line;
    for (TextSpan rest = reader->rows; take_line(&rest, &line);) {
        usual = is_full(reader, line) ? widen_gaps(usual, line) : usual;
    }
    for (TextSpan rest = reader->rows; take_line(&rest, &line);) {
        const Gaps gaps = widen_gaps(usual, line);
        if (gaps.leading >= usual.leading + 2 || gaps.inner >= usual.inner + 2) {
            return reader_fail(reader, line.start,
                               "this row is short and has a wide gap, which could be a missing "
                               "cell; write -1 for void");
        }
    }
    return TYLE_OK;
}

TyleStatus tyle_refuse_doubtful_numbers(const TextReader *reader, TyleSyntax wanted)
{
    if (reader->width == 1) {
        return wanted == TYLE_TEXT_DETECT ? refuse_digits_run_together(reader) : TYLE_OK;
    }
    return reader->separator == ' ' ? refuse_holes(reader) : refuse_decimal_commas(reader);
}
