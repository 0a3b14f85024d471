#include "utf8.h"

#include <string.h>

size_t tyle_utf8_encode(uint32_t character, char out[UTF8_SIZE])
{
    static const uint8_t lead_for_length[UTF8_SIZE] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    const size_t length = character < 0x80      ? 1
                          : character < 0x800   ? 2
                          : character < 0x10000 ? 3
                                                : 4;
    out[length] = '\0';
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    out[0] = (char)(lead_for_length[length] | character);
    return length;
}

/* Whether the bytes start with a character past ASCII, in its shortest form. */
static bool starts_with_long_character(const uint8_t *bytes, size_t size)
{
    const size_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    if (size < length) {
        return false;
    }
    const uint8_t *at = bytes;
    const uint32_t character = utf8_decode(&at);
    char shortest[UTF8_SIZE];
    return is_character(character) && tyle_utf8_encode(character, shortest) == length &&
           memcmp(shortest, bytes, length) == 0;
}

size_t tyle_utf8_valid_size(const uint8_t *bytes, size_t size)
{
    const uint8_t *end = bytes + size;
    const uint8_t *at = bytes;
    while (at < end && *at != 0 &&
           (*at < 0x80 || starts_with_long_character(at, (size_t)(end - at)))) {
        utf8_decode(&at);
    }
    return (size_t)(at - bytes);
}
