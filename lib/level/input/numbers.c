/* The locale changes only the decimal point. So strtod() is given a number that has none, with its
 * exponent adjusted, and the point that snprintf() writes is replaced. */
#include "numbers.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_DIGITS = 400, GREATEST_EXPONENT = 100000 };

static bool take_sign(TextSpan *rest)
{
    return !take_byte(rest, '+') && take_byte(rest, '-');
}

static int append_digits(TextSpan *rest, char *digits, int count)
{
    for (; count < MOST_DIGITS && !span_is_empty(*rest) && is_digit(*rest->start); count++) {
        digits[count] = (char)*rest->start++;
    }
    return count;
}

bool tyle_take_decimal(TextSpan *rest, double *value)
{
    char digits[MOST_DIGITS + NUMBER_TEXT_SIZE];
    const bool is_negative = take_sign(rest);
    const int whole_count = append_digits(rest, digits, 0);
    const int count = take_byte(rest, '.') ? append_digits(rest, digits, whole_count) : whole_count;
    int exponent = whole_count - count;
    if (take_byte(rest, 'e') || take_byte(rest, 'E')) {
        const int sign = take_sign(rest) ? -1 : 1;
        uint32_t written;
        if (!take_digits(rest, &written)) {
            return false;
        }
        exponent += sign * (int)(written < GREATEST_EXPONENT ? written : GREATEST_EXPONENT);
    }
    digits[count] = '\0';
    if (exponent != 0) {
        (void)snprintf(digits + count, NUMBER_TEXT_SIZE, "e%d", exponent);
    }
    *value = strtod(digits, NULL) * (is_negative ? -1 : 1);
    return count > 0 && count < MOST_DIGITS && isfinite(*value);
}

bool tyle_parse_decimal(const char *text, double *value)
{
    TextSpan rest = span_of_text(text);
    return tyle_take_decimal(&rest, value) && span_is_empty(rest);
}

bool tyle_parse_color(const char *digits, uint32_t *color)
{
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] != '\0' || (length != 6 && length != 8)) {
        return false;
    }
    *color = (uint32_t)strtoul(digits, NULL, 16) | (length == 6 ? 0xFF000000U : 0);
    return true;
}

void tyle_format_decimal(double value, char text[NUMBER_TEXT_SIZE])
{
    for (int precision = DBL_DIG; precision <= DBL_DECIMAL_DIG; precision++) {
        (void)snprintf(text, NUMBER_TEXT_SIZE, "%.*g", precision, value);
        char *point = text + strspn(text, "0123456789e+-");
        if (*point) {
            const char *fraction = point + strcspn(point, "0123456789");
            *point = '.';
            memmove(point + 1, fraction, strlen(fraction) + 1);
        }
        double again;
        if (tyle_parse_decimal(text, &again) && again == value) {
            return;
        }
    }
}
