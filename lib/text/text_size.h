/* A line that gives a map's size: its width and height in either order, or one number above 1 for a
 * square. The reader and the writer both scan for one, a character at a time. */
#ifndef TYLE_LIB_TEXT_TEXT_SIZE_H
#define TYLE_LIB_TEXT_TEXT_SIZE_H

#include "text_legend.h"

/* All zero at the start of a line. */
typedef struct SizeScanner {
    int numbers[2];
    int count;
    bool is_in_number, has_failed;
} SizeScanner;

/* Round the numbers there may be separators and quotes. One that starts with 0 is no size. */
static inline void scan_size(SizeScanner *scanner, uint32_t character)
{
    if (!is_digit(character)) {
        scanner->has_failed |= !is_separator_character(character) && character != '"';
    } else if (!scanner->is_in_number) {
        scanner->has_failed |= character == '0' || ++scanner->count > 2;
    }
    scanner->is_in_number = is_digit(character);
    if (scanner->is_in_number && !scanner->has_failed) {
        int *number = &scanner->numbers[scanner->count - 1];
        *number = *number * 10 + (int)(character - '0');
        scanner->has_failed = *number > TYLE_MAX_SIDE;
    }
}

/* In "3x2", an x that is no glyph is a separator too. */
static inline SizeScanner scan_line_for_size(const TextLegend *legend, TextSpan line)
{
    SizeScanner scanner = {0};
    while (!span_is_empty(line) && !scanner.has_failed) {
        const uint32_t character = take_character(&line);
        const bool is_times = character == 'x' && scanner.count == 1;
        scan_size(&scanner, is_times && !is_cell_character(legend, 'x') ? ' ' : character);
    }
    return scanner;
}

static inline bool scanned_a_size(const SizeScanner *scanner)
{
    return !scanner->has_failed && (scanner->count == 2 || scanner->numbers[0] > 1);
}

static inline bool scanned_size_is(const SizeScanner *scanner, int width, int height)
{
    const int first = scanner->numbers[0];
    const int second = scanner->count == 2 ? scanner->numbers[1] : first;
    return scanned_a_size(scanner) && height > 0 &&
           ((first == width && second == height) || (first == height && second == width));
}

#endif
