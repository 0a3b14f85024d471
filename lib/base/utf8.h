/* Unicode characters in UTF-8. */
#ifndef TYLE_LIB_BASE_UTF8_H
#define TYLE_LIB_BASE_UTF8_H

#include <tyle/base.h>

/* The bytes of one character, and a zero after them. */
enum {
    UTF8_SIZE = 5
};

static inline bool is_character(uint32_t code_point)
{
    return code_point <= 0x10FFFF && (code_point < 0xD800 || code_point > 0xDFFF);
}

static inline bool utf8_is_continuation(uint8_t byte)
{
    return (byte & 0xC0) == 0x80;
}

/* Writes a character and a zero, and returns the character's length. */
size_t tyle_utf8_encode(uint32_t character, char out[UTF8_SIZE]);

#endif
