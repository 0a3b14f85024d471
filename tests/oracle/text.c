#include "oracle/text.h"

#include <stdio.h>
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

static uint32_t glyph_of_tile(const TileGrid *grid, TyleTile tile)
{
    TyleTileInfo info = {0};
    tyle_tileset_get(tyle_grid_tileset(grid), tile, &info);
    return info.glyph;
}

static bool is_among(uint32_t glyph, const char *set)
{
    return glyph > 0 && glyph < 0x80 && strchr(set, (int)glyph);
}

static bool some_glyph_is_among(const TileGrid *grid, const TyleTile *ids, size_t id_count,
                                const char *set)
{
    bool is_there = false;
    for (size_t i = 0; i < id_count; i++) {
        is_there |= is_among(glyph_of_tile(grid, ids[i]), set);
    }
    return is_there;
}

/* The grid is too small to spell the word of a Moving AI header, which was the one other case. */
static bool first_release_wrote_glyphs(const TileGrid *grid, const TyleTile *ids, size_t id_count)
{
    const int width = tyle_grid_width(grid);
    bool has_void = false;
    bool has_digit = false;
    bool has_separator = false;
    bool has_other = false;
    bool fills_first = false;
    bool fills_last = false;
    bool fills_odd = width == 1;
    for (int y = 0; y < tyle_grid_height(grid); y++) {
        bool is_blank = true;
        for (int x = 0; x < width; x++) {
            const TyleTile tile = tyle_grid_get(grid, x, y);
            if (tile == TYLE_TILE_VOID) {
                has_void = true;
                continue;
            }
            const uint32_t glyph = glyph_of_tile(grid, tile);
            if (glyph < ' ' || (glyph >= 0x7F && glyph < 0xA0) || glyph == 0xFEFF) {
                return false;
            }
            for (size_t i = 0; ids[i] < tile; i++) {
                if (glyph_of_tile(grid, ids[i]) == glyph) {
                    return false;
                }
            }
            has_digit |= is_among(glyph, "0123456789");
            has_separator |= is_among(glyph, " ,;");
            has_other |= !is_among(glyph, "0123456789 ,;-\"");
            fills_first |= x == 0;
            fills_last |= x == width - 1;
            fills_odd |= x % 2 == 1;
            is_blank = false;
        }
        if (is_blank) {
            return false;
        }
    }
    if (has_digit && !has_other && (has_separator || has_void)) {
        return false;
    }
    return !has_void || (fills_first && fills_last && fills_odd &&
                         !some_glyph_is_among(grid, ids, id_count, " "));
}

void format_as_first_release(const TileGrid *grid, const TyleTile *ids, size_t id_count, char *out)
{
    const int width = tyle_grid_width(grid);
    const bool has_glyphs = first_release_wrote_glyphs(grid, ids, id_count);
    const bool is_padded = some_glyph_is_among(grid, ids, id_count, "0123456789");
    for (int y = 0; y < tyle_grid_height(grid); y++) {
        for (int x = 0; x < width; x++) {
            const TyleTile tile = tyle_grid_get(grid, x, y);
            out += has_glyphs ? sprintf(out, "%s", tyle_grid_glyph(grid, x, y))
                              : sprintf(out, "%.*d%s", is_padded ? 2 : 1,
                                        tile == TYLE_TILE_VOID ? -1 : tile,
                                        is_padded || x + 1 < width ? "," : "");
        }
        out += sprintf(out, "\n");
    }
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
