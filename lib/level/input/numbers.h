/* Numbers and colours as text, the same in every locale. */
#ifndef TYLE_LIB_LEVEL_INPUT_NUMBERS_H
#define TYLE_LIB_LEVEL_INPUT_NUMBERS_H

#include "../../io/text_span.h"

enum { NUMBER_TEXT_SIZE = 40 };

static inline TextSpan span_of_text(const char *text)
{
    return (TextSpan){(const uint8_t *)text, (const uint8_t *)text + strlen(text)};
}

static inline void skip_blanks(TextSpan *rest)
{
    while (rest->start < rest->end && *rest->start <= ' ') {
        rest->start++;
    }
}

/* Removes a finite decimal number, such as "-1.5e3", from the front of `rest`. */
bool tyle_take_decimal(TextSpan *rest, double *value);

/* Whether text is wholly such a number. */
bool tyle_parse_decimal(const char *text, double *value);

/* Whether text is RRGGBB or AARRGGBB in hexadecimal. The colour is 0xAARRGGBB. */
bool tyle_parse_color(const char *digits, uint32_t *color);

/* Writes a finite number with as few digits as give it back. */
void tyle_format_decimal(double value, char text[NUMBER_TEXT_SIZE]);

#endif
