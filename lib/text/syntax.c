/* Choosing the syntax. Which lines are titles depends on the syntax, so the choice rests on the
 * lines that are rows beyond doubt: those that hold nothing strange. */
#include "reader.h"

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
static bool is_one_list(TextSpan text)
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
    const bool is_array = *text.start == '[' && is_one_list(text) &&
                          (is_digit(second) || strchr("[]{\"-", second) != NULL);
    return is_object || is_array ? "JSON" : NULL;
}

TyleStatus tyle_refuse_markup(const TextReader *reader)
{
    const char *name = markup_name(reader->text);
    TextSpan rest = reader->text;
    for (TextSpan line; name && take_line(&rest, &line);) {
        if (tyle_line_kind(reader, line) == LINE_STRANGE) {
            return tyle_fail(reader->error, TYLE_ERROR_FORMAT,
                             "this seems to be %s, not a text map; export the layer as CSV", name);
        }
    }
    return TYLE_OK;
}

/* What one line holds. */
typedef struct Tally {
    size_t numbers;
    size_t glyphs;    /* those that could be no part of a row of numbers */
    size_t strangers; /* what could be part of no row at all */
    bool has_two_digits_together, has_separator;
    bool has_foreign_digit, has_foreign_sign; /* one that is no glyph */
} Tally;

static Tally tally_line(const Legend *legend, TextSpan line)
{
    Tally tally = {0};
    bool follows_digit = false;
    for (TextSpan rest = line; !span_is_empty(rest);) {
        const bool is_sign = is_minus_sign(line, rest.start);
        const unsigned traits = meaning_of(legend, take_character(&rest)).traits;
        if (traits & IS_DIGIT) {
            tally.numbers += !follows_digit;
            tally.has_two_digits_together |= follows_digit;
            tally.has_foreign_digit |= !(traits & IS_CELL);
        } else if (is_sign) {
            tally.has_foreign_sign |= !(traits & IS_CELL);
        } else if (traits & (IS_PUNCTUATION | IS_MARKER)) {
            tally.has_separator |= (traits & IS_SEPARATOR) != 0;
        } else if (traits & IS_GLYPH) {
            tally.glyphs++;
        } else {
            tally.strangers++;
        }
        follows_digit = (traits & IS_DIGIT) != 0;
    }
    return tally;
}

typedef struct Votes {
    size_t rows, cells;
} Votes;

/* What all the lines say. A line that reads both as numbers and as glyphs has no vote. */
typedef struct Poll {
    bool has_sure_row;
    bool digits_are_numbers;
    Votes for_numbers, for_glyphs;
    size_t stray_numbers, stray_others; /* in the lines that are sure rows of neither */
} Poll;

static void count_line(Poll *poll, Tally line)
{
    const bool needs_numbers = line.has_foreign_digit || line.has_foreign_sign;
    if (line.strangers > 0 || (line.glyphs > 0 && needs_numbers)) {
        poll->stray_numbers += line.has_foreign_digit ? line.numbers : 0;
        poll->stray_others += line.glyphs + line.strangers;
    } else if (line.glyphs > 0) {
        poll->has_sure_row = true;
        poll->for_glyphs.rows++;
        poll->for_glyphs.cells += line.glyphs;
    } else if (line.numbers > 0) {
        poll->has_sure_row = true;
        poll->digits_are_numbers |=
            line.has_foreign_digit || (line.has_two_digits_together && line.has_separator);
        poll->for_numbers.rows += needs_numbers && line.numbers > 1;
        poll->for_numbers.cells += needs_numbers ? line.numbers : 0;
    }
}

static bool has_digit(TextSpan text)
{
    while (!span_is_empty(text) && !is_digit(*text.start)) {
        text.start++;
    }
    return !span_is_empty(text);
}

/* A line of numbers may be the title of a map of glyphs. But where numbers prevail, a stray line of
 * glyphs is a fault: it must not become the whole map, with the numbers as its title. */
static bool is_map_of_numbers(const TextReader *reader)
{
    if (!has_digit(reader->text)) {
        return false;
    }
    Poll poll = {0};
    TextSpan rest = reader->text;
    for (TextSpan line; take_line(&rest, &line);) {
        if (tyle_line_kind(reader, line) != LINE_COMMENT) {
            count_line(&poll, tally_line(&reader->legend, span_trim(line)));
        }
    }
    if (!poll.has_sure_row) {
        return poll.stray_numbers > 0 && poll.stray_numbers >= poll.stray_others;
    }
    return poll.digits_are_numbers &&
           (poll.for_glyphs.rows == 0 || poll.for_numbers.rows > poll.for_glyphs.rows ||
            poll.for_numbers.cells > poll.for_glyphs.cells);
}

/* The white space and the separators of the sure rows. */
typedef struct Survey {
    size_t indent;
    bool has_comma, has_semicolon, has_tab;
    bool has_inner_tab, has_inner_space;
} Survey;

static size_t shared_padding(const TextReader *reader, TextSpan indent, TextSpan line)
{
    size_t size = 0;
    while (size < span_size(indent) && size < span_size(line) &&
           line.start[size] == indent.start[size] && is_padding(reader, line.start[size])) {
        size++;
    }
    return size;
}

static Survey survey_rows(const TextReader *reader)
{
    Survey survey = {0};
    TextSpan indent = {NULL, NULL};
    TextSpan rest = reader->text;
    for (TextSpan line; take_line(&rest, &line);) {
        if (tyle_line_kind(reader, line) == LINE_ROW) {
            survey.indent = shared_padding(reader, indent.start ? indent : line, line);
            indent = (TextSpan){line.start, line.start + survey.indent};
            survey.has_comma |= span_has(line, ',');
            survey.has_semicolon |= span_has(line, ';');
            survey.has_tab |= span_has(line, '\t');
            survey.has_inner_tab |= span_has(span_trim(line), '\t');
            survey.has_inner_space |= span_has(span_trim(line), ' ');
        }
    }
    return survey;
}

static uint8_t separator_of_numbers(Survey survey)
{
    if (survey.has_comma || survey.has_semicolon) {
        return survey.has_comma ? ',' : ';';
    }
    return survey.has_inner_tab || (survey.has_tab && !survey.has_inner_space) ? '\t' : ' ';
}

static void use_separator(TextReader *reader, uint8_t separator, Survey survey)
{
    reader->syntax = separator ? TYLE_TEXT_SEPARATED : TYLE_TEXT_PLAIN;
    reader->separator = separator;
    reader->indent = separator == 0 || separator == ' ' ? survey.indent : 0;
}

/* The sure rows that a syntax cannot read. */
typedef struct Misfits {
    size_t count;
    const uint8_t *first;
} Misfits;

/* Stops counting once there are more than `most`. */
static Misfits find_misfits(const TextReader *reader, size_t most)
{
    Misfits misfits = {0, reader->text.end};
    TextSpan rest = reader->text;
    for (TextSpan line; misfits.count <= most && take_line(&rest, &line);) {
        if (tyle_line_kind(reader, line) == LINE_ROW) {
            RowWalk at = tyle_row_walk(reader, line);
            while (tyle_row_step(&at)) {
            }
            if (at.fault != NO_FAULT && misfits.count++ == 0) {
                misfits.first = at.rest.start;
            }
        }
    }
    return misfits;
}

/* The separators worth trying, in order, where 0 is plain text. One that is a glyph separates only
 * if the caller asked for separated text. */
static size_t list_separators(const TextReader *reader, TyleSyntax wanted, Survey survey,
                              uint8_t out[5])
{
    const struct {
        uint8_t separator;
        bool occurs;
    } all[] = {
        {'\t', survey.has_tab}, {',', survey.has_comma}, {';', survey.has_semicolon}, {' ', true}};
    size_t count = 0;
    for (int are_cells = 0; are_cells <= (wanted == TYLE_TEXT_SEPARATED); are_cells++) {
        for (size_t i = 0; wanted != TYLE_TEXT_PLAIN && i < sizeof all / sizeof *all; i++) {
            if (all[i].occurs &&
                has_trait(&reader->legend, all[i].separator, IS_CELL) == are_cells) {
                out[count++] = all[i].separator;
            }
        }
    }
    if (wanted != TYLE_TEXT_SEPARATED) {
        out[count++] = 0;
    }
    return count;
}

/* Takes the first that fits. With none, it takes the one with the fewest misfits, and of those the
 * one that reads furthest. Trying them from last to first soon gives a count to stop at. */
static void choose_among_glyph_syntaxes(TextReader *reader, TyleSyntax wanted)
{
    const Survey survey = survey_rows(reader);
    uint8_t separators[5];
    uint8_t best = 0;
    Misfits fewest = {SIZE_MAX, reader->text.start};
    for (size_t i = list_separators(reader, wanted, survey, separators); i-- > 0;) {
        use_separator(reader, separators[i], survey);
        const Misfits misfits = find_misfits(reader, fewest.count);
        if (misfits.count == 0 || misfits.count < fewest.count ||
            (misfits.count == fewest.count && misfits.first > fewest.first)) {
            best = separators[i];
            fewest = misfits;
        }
    }
    use_separator(reader, best, survey);
}

void tyle_choose_syntax(TextReader *reader, TyleSyntax wanted)
{
    if (wanted == TYLE_TEXT_NUMBERS || (wanted == TYLE_TEXT_DETECT && is_map_of_numbers(reader))) {
        reader->syntax = TYLE_TEXT_NUMBERS;
        reader->separator = separator_of_numbers(survey_rows(reader));
    } else {
        choose_among_glyph_syntaxes(reader, wanted);
    }
}
