#include "text_legend.h"

#include <stdio.h>

/* Past ASCII, whatever is not in a block of symbols counts as a letter. So a title may be in any
 * script, while a row of box-drawing characters is never taken for one. */
static bool is_letter(uint32_t character)
{
    static const struct {
        uint32_t first, last;
    } letters[] = {{'A', 'Z'},       {'a', 'z'},       {0xC0, 0xD6},      {0xD8, 0xF6},
                   {0xF8, 0x1FFF},   {0x3040, 0xD7FF}, {0xF900, 0xFDFF},  {0xFF21, 0xFF3A},
                   {0xFF41, 0xFF5A}, {0xFF66, 0xFFDC}, {0x20000, 0x3FFFF}};
    for (size_t i = 0; i < sizeof letters / sizeof *letters; i++) {
        if (character <= letters[i].last) {
            return character >= letters[i].first;
        }
    }
    return false;
}

/* What a character means before any tile or marker claims it. */
static CharacterMeaning own_meaning(uint32_t character)
{
    const uint16_t traits = is_separator_character(character) ? IS_SEPARATOR
                            : character == '"'                ? IS_QUOTE
                            : is_digit(character)             ? IS_DIGIT
                            : is_letter(character)            ? IS_LETTER
                                                              : 0;
    return (CharacterMeaning){traits, TYLE_TILE_VOID};
}

CharacterMeaning tyle_legend_look_up(const TextLegend *legend, uint32_t character)
{
    const uint64_t packed = table_get(&legend->others, character);
    return packed ? (CharacterMeaning){(uint16_t)(packed >> 16), (TyleTile)packed}
                  : own_meaning(character);
}

/* The lowest id that claims a character gets it. Floor's is the lowest of all, so markers win. */
static bool claim_character(TextLegend *legend, uint32_t character, uint16_t trait, TyleTile tile,
                            const TyleAllocator *allocator)
{
    CharacterMeaning meaning = meaning_of(legend, character);
    meaning.traits |= trait;
    meaning.tile = tile < meaning.tile ? tile : meaning.tile;
    if (character < ASCII_COUNT) {
        legend->ascii[character] = meaning;
        return true;
    }
    if (!tyle_table_reserve(&legend->others, allocator, 1)) {
        return false;
    }
    tyle_table_put(&legend->others, character, (uint64_t)meaning.traits << 16 | meaning.tile);
    return true;
}

bool tyle_legend_init(TextLegend *legend, const TyleTileset *tileset, TextSpan markers,
                      const TyleAllocator *allocator)
{
    *legend = (TextLegend){.tileset = tileset, .markers = markers};
    for (uint32_t character = 0; character < ASCII_COUNT; character++) {
        legend->ascii[character] = own_meaning(character);
    }
    for (size_t i = 0; i < tileset->kinds.count; i++) {
        const TileKind *kind = &tileset->kinds.items[i];
        if (kind->info.glyph != 0 &&
            !claim_character(legend, kind->info.glyph, IS_GLYPH, kind->tile, allocator)) {
            return false;
        }
    }
    while (!span_is_empty(markers)) {
        if (!claim_character(legend, take_character(&markers), IS_MARKER, TYLE_TILE_FLOOR,
                             allocator)) {
            return false;
        }
    }
    return true;
}

void tyle_name_character(uint32_t character, char out[CHARACTER_NAME_SIZE])
{
    char bytes[UTF8_SIZE];
    tyle_utf8_encode(character, bytes);
    if (character == '\t') {
        (void)snprintf(out, CHARACTER_NAME_SIZE, "tab");
    } else if (is_control_character(character)) {
        (void)snprintf(out, CHARACTER_NAME_SIZE, "U+%04X", (unsigned)character);
    } else if (character < ASCII_COUNT) {
        (void)snprintf(out, CHARACTER_NAME_SIZE, "'%s'", bytes);
    } else {
        (void)snprintf(out, CHARACTER_NAME_SIZE, "'%s' (U+%04X)", bytes, (unsigned)character);
    }
}

/* False once the list is full, and has been ended with an ellipsis. */
static bool add_to_known_list(char list[KNOWN_LIST_SIZE], const char *item)
{
    const size_t length = strlen(list);
    const bool fits = length + strlen(", ") + strlen(item) + sizeof ", ..." <= KNOWN_LIST_SIZE;
    (void)snprintf(list + length, KNOWN_LIST_SIZE - length, "%s%s", length > 0 ? ", " : "",
                   fits ? item : "...");
    return fits;
}

static bool add_character_to_list(char list[KNOWN_LIST_SIZE], uint32_t character)
{
    char name[CHARACTER_NAME_SIZE];
    tyle_name_character(character, name);
    return add_to_known_list(list, name);
}

void tyle_list_glyphs(const TextLegend *legend, char out[KNOWN_LIST_SIZE])
{
    out[0] = '\0';
    bool has_room = true;
    for (size_t i = 0; has_room && i < legend->tileset->kinds.count; i++) {
        const TileKind *kind = &legend->tileset->kinds.items[i];
        const CharacterMeaning meaning = meaning_of(legend, kind->info.glyph);
        if (meaning.tile == kind->tile && !(meaning.traits & IS_MARKER)) {
            has_room = add_character_to_list(out, kind->info.glyph);
        }
    }
    for (TextSpan rest = legend->markers; has_room && !span_is_empty(rest);) {
        has_room = add_character_to_list(out, take_character(&rest));
    }
    if (out[0] == '\0') {
        add_to_known_list(out, "none");
    }
}

void tyle_list_ids(const TextLegend *legend, char out[KNOWN_LIST_SIZE])
{
    out[0] = '\0';
    bool has_room = add_to_known_list(out, "-1 (void)");
    for (size_t i = 0; has_room && i < legend->tileset->kinds.count; i++) {
        char id[sizeof "65535"];
        (void)snprintf(id, sizeof id, "%d", legend->tileset->kinds.items[i].tile);
        has_room = add_to_known_list(out, id);
    }
}
