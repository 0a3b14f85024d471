/* Rule 1: a map has one syntax and one separator, those whose rows cover the most text. */
#include "text_reader.h"

enum {
    SEPARATOR_COUNT = 4,
    MOST_DIALECTS = 2 * SEPARATOR_COUNT + 1,
    LONGEST_JUDGED_LINE = 16 * TYLE_MAX_SIDE /* characters; more than the widest row needs */
};

/* In the order in which they win a tie. */
static const uint8_t TEXT_SEPARATORS[SEPARATOR_COUNT] = {'\t', ',', ';', ' '};

/* A dialect, and what it has made of the lines so far. */
typedef struct DialectScore {
    TextDialect dialect;
    size_t covered; /* characters, spaces aside */
    size_t width, height;
    bool lacks_separator, lacks_digit; /* which it needs in some row */
} DialectScore;

typedef struct DialectScores {
    DialectScore items[MOST_DIALECTS];
    size_t count;
} DialectScores;

static bool is_line_of_glyphs(const TextLegend *legend, TextSpan line)
{
    bool has_cell = false;
    for (size_t i = 0; i < LONGEST_JUDGED_LINE && !span_is_empty(line); i++) {
        const uint32_t character = take_character(&line);
        if (!is_space_or_tab(character) && !has_trait(legend, character, IS_CELL | IS_QUOTE)) {
            return false;
        }
        has_cell |= is_cell_character(legend, character);
    }
    return has_cell;
}

/* The white space that starts every line of glyphs. */
static size_t shared_indent(const TextDialect *plain, TextSpan text)
{
    const uint8_t *model = NULL;
    size_t indent = SIZE_MAX;
    for (TextSpan line; indent > 0 && take_line(&text, &line);) {
        size_t size = 0;
        while (size < indent && size < span_size(line) && is_padding(plain, line.start[size]) &&
               (!model || line.start[size] == model[size])) {
            size++;
        }
        if (size < indent && is_line_of_glyphs(plain->legend, span_trim(line))) {
            model = line.start;
            indent = size;
        }
    }
    return model ? indent : 0;
}

static void enter_dialect(DialectScores *scores, const TextReader *reader, TyleSyntax syntax,
                          uint8_t separator)
{
    DialectScore score = {.dialect = reader->dialect, .lacks_digit = syntax == TYLE_TEXT_NUMBERS};
    score.dialect.syntax = syntax;
    score.dialect.separator = separator;
    score.lacks_separator = is_delimited(&score.dialect);
    if ((reader->wanted == TYLE_TEXT_DETECT || reader->wanted == syntax) &&
        (!score.lacks_separator || span_has(reader->text, separator))) {
        scores->items[scores->count++] = score;
    }
}

/* In the order in which they win a tie. A glyph separates glyphs only if the syntax is named. */
static DialectScores enter_dialects(const TextReader *reader)
{
    DialectScores scores = {0};
    for (int are_glyphs = 0; are_glyphs <= (reader->wanted == TYLE_TEXT_SEPARATED); are_glyphs++) {
        for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
            if (is_cell_character(reader->dialect.legend, TEXT_SEPARATORS[i]) == are_glyphs) {
                enter_dialect(&scores, reader, TYLE_TEXT_SEPARATED, TEXT_SEPARATORS[i]);
            }
        }
    }
    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        enter_dialect(&scores, reader, TYLE_TEXT_NUMBERS, TEXT_SEPARATORS[i]);
    }
    enter_dialect(&scores, reader, TYLE_TEXT_PLAIN, 0);
    return scores;
}

static bool span_has_digit(TextSpan text)
{
    while (!span_is_empty(text) && !is_digit(*text.start)) {
        text.start++;
    }
    return !span_is_empty(text);
}

static void score_line(DialectScore *score, TextSpan text, size_t characters, bool is_named)
{
    const TextDialect *dialect = &score->dialect;
    const TextLine line = tyle_read_line(dialect, text);
    if (line.kind != TEXT_ROW) {
        return;
    }
    /* Where digits are glyphs, 101 is three of them. */
    const bool is_run_of_glyphs = dialect->syntax == TYLE_TEXT_NUMBERS && !is_named &&
                                  line.fields == 1 &&
                                  span_has_only(dialect->legend, span_trim(text), IS_CELL);
    score->covered += is_run_of_glyphs ? 0 : characters;
    score->width = (size_t)line.width > score->width ? (size_t)line.width : score->width;
    score->height++;
    score->lacks_separator &= line.fields == 1;
    score->lacks_digit = score->lacks_digit && !span_has_digit(text);
}

/* NULL if none has read a row. */
static const DialectScore *best_score(const DialectScores *scores, bool is_named)
{
    const DialectScore *best = NULL;
    for (size_t i = 0; i < scores->count; i++) {
        const DialectScore *score = &scores->items[i];
        if (!score->lacks_separator && (is_named || !score->lacks_digit) &&
            score->covered > (best ? best->covered : 0)) {
            best = score;
        }
    }
    return best;
}

static size_t count_visible_characters(TextSpan line)
{
    size_t count = 0;
    for (const uint8_t *at = line.start; at < line.end && count < LONGEST_JUDGED_LINE; at++) {
        count += *at != ' ' && !utf8_is_continuation(*at);
    }
    return count;
}

/* A text with no good row is numbers if digits prevail, with its commonest separator. With neither
 * it stays plain text. Lines with words in them are likely to be titles, and do not count. */
static void guess_dialect(TextReader *reader)
{
    TextDialect *dialect = &reader->dialect;
    size_t counts[ASCII_COUNT] = {0};
    size_t digits = 0;
    size_t others = 0;
    TextSpan rest = reader->text;
    for (TextLine line; take_text_line(dialect, &rest, &line);) {
        const bool counts_here =
            line.kind == TEXT_UNREADABLE && !tyle_has_word(dialect->legend, line.text);
        while (counts_here && !span_is_empty(line.text)) {
            const uint32_t character = take_character(&line.text);
            const unsigned traits = meaning_of(dialect->legend, character).traits;
            counts[character < ASCII_COUNT ? character : 0]++;
            digits += (traits & (IS_DIGIT | IS_CELL)) == IS_DIGIT;
            others += !(traits & (IS_DIGIT | IS_SEPARATOR | IS_QUOTE)) && character != '-';
        }
    }
    const bool has_numbers = reader->wanted == TYLE_TEXT_DETECT
                                 ? digits > 0 && digits >= others
                                 : reader->wanted == TYLE_TEXT_NUMBERS;
    uint8_t commonest = ' ';
    counts[' '] = 0;
    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        const uint8_t separator = TEXT_SEPARATORS[i];
        if (counts[separator] > counts[commonest] &&
            (has_numbers || !is_cell_character(dialect->legend, separator))) {
            commonest = separator;
        }
    }
    if (has_numbers || reader->wanted == TYLE_TEXT_SEPARATED ||
        (reader->wanted == TYLE_TEXT_DETECT && commonest != ' ')) {
        dialect->syntax = has_numbers ? TYLE_TEXT_NUMBERS : TYLE_TEXT_SEPARATED;
        dialect->separator = commonest;
    }
}

/* Once the best dialect's rows are past the limit, the map is too large or has a fault whichever
 * wins, so the rest of a huge text is never scored. */
void tyle_choose_dialect(TextReader *reader)
{
    const bool is_named = reader->wanted != TYLE_TEXT_DETECT;
    reader->dialect.syntax = TYLE_TEXT_PLAIN;
    reader->dialect.indent = shared_indent(&reader->dialect, reader->text);
    DialectScores scores = enter_dialects(reader);
    const DialectScore *best = NULL;
    TextSpan rest = reader->text;
    for (TextSpan line; !(best && map_is_too_large(reader, best->width, best->height)) &&
                        take_line(&rest, &line);) {
        const size_t characters = count_visible_characters(line);
        for (size_t i = 0; characters > 0 && i < scores.count; i++) {
            score_line(&scores.items[i], line, characters, is_named);
        }
        best = characters > 0 ? best_score(&scores, is_named) : best;
    }
    if (best) {
        reader->dialect = best->dialect;
    } else {
        guess_dialect(reader);
    }
}
