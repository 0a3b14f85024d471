#include "utf8.h"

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
