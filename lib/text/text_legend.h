/* What each character means in a text map, given the tileset and the markers. */
#ifndef TYLE_LIB_TEXT_TEXT_LEGEND_H
#define TYLE_LIB_TEXT_TEXT_LEGEND_H

#include "../io/text_span.h"
#include "../map/tileset.h"

/* A character may have several traits: a digit or a comma can be a glyph too. */
enum {
    IS_GLYPH = 1, /* of a tile other than void */
    IS_MARKER = 2,
    IS_SEPARATOR = 4,
    IS_QUOTE = 8,
    IS_DIGIT = 16,
    IS_LETTER = 32,
    IS_CELL = IS_GLYPH | IS_MARKER
};

enum { ASCII_COUNT = 128, CHARACTER_NAME_SIZE = 24, KNOWN_LIST_SIZE = 160 };

typedef struct CharacterMeaning {
    uint16_t traits;
    TyleTile tile; /* void for what is no cell */
} CharacterMeaning;

typedef struct TextLegend {
    const TyleTileset *tileset;
    TextSpan markers;
    CharacterMeaning ascii[ASCII_COUNT];
    Table others; /* the glyphs and markers past ASCII: traits << 16 | tile */
} TextLegend;

/* `markers` is valid UTF-8. False if there is no memory. Release `others` either way. */
bool tyle_legend_init(TextLegend *legend, const TyleTileset *tileset, TextSpan markers,
                      const TyleAllocator *allocator);

CharacterMeaning tyle_legend_look_up(const TextLegend *legend, uint32_t character);

static inline CharacterMeaning meaning_of(const TextLegend *legend, uint32_t character)
{
    return character < ASCII_COUNT ? legend->ascii[character]
                                   : tyle_legend_look_up(legend, character);
}

static inline bool has_trait(const TextLegend *legend, uint32_t character, unsigned any_of)
{
    return (meaning_of(legend, character).traits & any_of) != 0;
}

static inline bool is_cell_character(const TextLegend *legend, uint32_t character)
{
    return has_trait(legend, character, IS_CELL);
}

static inline bool span_has_only(const TextLegend *legend, TextSpan text, unsigned any_of)
{
    while (!span_is_empty(text)) {
        if (!has_trait(legend, take_character(&text), any_of)) {
            return false;
        }
    }
    return true;
}

static inline bool is_separator_character(uint32_t character)
{
    return is_space_or_tab(character) || character == ',' || character == ';';
}

static inline bool is_control_character(uint32_t character)
{
    return printable_character(character) != character;
}

/* For messages: a character in a form that shows, and as many known glyphs or ids as fit. */
void tyle_name_character(uint32_t character, char out[CHARACTER_NAME_SIZE]);
void tyle_list_glyphs(const TextLegend *legend, char out[KNOWN_LIST_SIZE]);
void tyle_list_ids(const TextLegend *legend, char out[KNOWN_LIST_SIZE]);

#endif
