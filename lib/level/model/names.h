/* Comparing names in any ASCII case, whatever the locale. */
#ifndef TYLE_LIB_LEVEL_MODEL_NAMES_H
#define TYLE_LIB_LEVEL_MODEL_NAMES_H

#include "../../io/text_span.h"

static inline bool same_letter(char a, char b)
{
    return lower_case((uint8_t)a) == lower_case((uint8_t)b);
}

static inline bool same_name(const char *a, const char *b)
{
    for (; *a && same_letter(*a, *b); a++) {
        b++;
    }
    return *a == *b;
}

/* A `*` in the pattern stands for any characters. After a mismatch only the latest one need take
 * another, so the time is at most the product of the lengths. */
static inline bool name_matches(const char *pattern, const char *name)
{
    const char *after_star = NULL;
    const char *taken_to = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            taken_to = name;
        } else if (same_letter(*pattern, *name)) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++taken_to;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

#endif
