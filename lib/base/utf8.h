/* Unicode characters in UTF-8. */
#ifndef TYLE_LIB_BASE_UTF8_H
#define TYLE_LIB_BASE_UTF8_H

#include <tyle/base.h>

/* The bytes of one character, and a zero after them. */
enum { UTF8_SIZE = 5 };

static inline bool is_character(uint32_t code_point)
{
    return code_point <= 0x10FFFF && (code_point < 0xD800 || code_point > 0xDFFF);
}

/* A question mark for a C0 or C1 control, or for delete, which a terminal would obey. */
static inline uint32_t printable_character(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0) ? '?' : character;
}

static inline bool utf8_is_continuation(uint8_t byte)
{
    return (byte & 0xC0) == 0x80;
}

/* Writes a character and a zero, and returns the character's length. */
size_t tyle_utf8_encode(uint32_t character, char out[UTF8_SIZE]);

/* Reads a character, which must be there whole, and moves past it. */
static inline uint32_t utf8_decode(const uint8_t **at)
{
    uint32_t character = *(*at)++;
    if (character >= 0x80) {
        const unsigned more = character < 0xE0 ? 1 : character < 0xF0 ? 2 : 3;
        character &= 0x3FU >> more;
        for (unsigned i = 0; i < more; i++) {
            character = character << 6 | (*(*at)++ & 0x3FU);
        }
    }
    return character;
}

/* How many of the bytes come before the first that is zero or starts no character. */
size_t tyle_utf8_valid_size(const uint8_t *bytes, size_t size);

#endif
