#include "oracle/text.h"

#include <stdlib.h>
#include <string.h>

bool same_tiles(const TileGrid *a, const TileGrid *b)
{
    bool same =
        tyle_grid_width(a) == tyle_grid_width(b) && tyle_grid_height(a) == tyle_grid_height(b);
    for (int y = 0; same && y < tyle_grid_height(a); y++) {
        for (int x = 0; same && x < tyle_grid_width(a); x++) {
            same = tyle_grid_get(a, x, y) == tyle_grid_get(b, x, y);
        }
    }
    return same;
}

static char *allocate_or_abort(size_t size)
{
    char *bytes = malloc(size);
    if (!bytes) {
        abort();
    }
    return bytes;
}

bool survives_round_trip(const TileGrid *grid)
{
    const size_t size = tyle_text_format(grid, NULL, 0);
    char *text = allocate_or_abort(size + 1);
    const bool is_whole = tyle_text_format(grid, text, size + 1) == size && strlen(text) == size;
    TileGrid *read =
        tyle_text_parse(text, size, &(TyleTextOptions){.tileset = tyle_grid_tileset(grid)}, NULL);
    const bool survives = is_whole && read && same_tiles(grid, read);
    tyle_grid_destroy(read);
    free(text);
    return survives;
}

static uint8_t *put_unit(uint8_t *out, uint32_t unit, Encoding encoding)
{
    out[encoding == BIG_UTF16] = (uint8_t)unit;
    out[encoding != BIG_UTF16] = (uint8_t)(unit >> 8);
    return out + 2;
}

static uint8_t *put_text(uint8_t *out, const char *text, size_t size, Encoding encoding)
{
    if (encoding == PLAIN_UTF8 || encoding == MARKED_UTF8) {
        return (uint8_t *)memcpy(out, text, size) + size;
    }
    for (size_t i = 0; i < size;) {
        uint32_t character = (uint8_t)text[i++];
        character &= character < 0x80 ? 0x7F : character < 0xE0 ? 0x1F : 0x0F;
        while (i < size && (text[i] & 0xC0) == 0x80) {
            character = character << 6 | (text[i++] & 0x3F);
        }
        if (character > 0xFFFF) {
            out = put_unit(out, 0xD800 + (character - 0x10000) / 0x400, encoding);
            character = 0xDC00 + character % 0x400;
        }
        out = put_unit(out, character, encoding);
    }
    return out;
}

char *save_text_as(const char *text, size_t size, Encoding encoding, const char *line_end,
                   size_t *saved_size)
{
    char *saved = allocate_or_abort(4 * size + 3);
    uint8_t *out = put_text((uint8_t *)saved, "\xEF\xBB\xBF", encoding ? 3 : 0, encoding);
    for (const char *lf; (lf = memchr(text, '\n', size)) != NULL; text = lf + 1) {
        out = put_text(out, text, (size_t)(lf - text), encoding);
        out = put_text(out, line_end, strlen(line_end), encoding);
        size -= (size_t)(lf + 1 - text);
    }
    *saved_size = (size_t)(put_text(out, text, size, encoding) - (uint8_t *)saved);
    return saved;
}
