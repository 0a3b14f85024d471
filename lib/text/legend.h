/* What each character means in a text map, given the tileset and the markers. */
#ifndef TYLE_LIB_TEXT_LEGEND_H
#define TYLE_LIB_TEXT_LEGEND_H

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
    IS_CELL = IS_GLYPH | IS_MARKER,
    IS_PUNCTUATION = IS_SEPARATOR | IS_QUOTE
};

enum { ASCII_COUNT = 128, CHARACTER_NAME_SIZE = 24, KNOWN_LIST_SIZE = 160 };

typedef struct Meaning {
    uint16_t traits;
    TyleTile tile; /* void for what is no cell */
} Meaning;

typedef struct Legend {
    const TyleTileset *tileset;
    TextSpan markers;
    Meaning ascii[ASCII_COUNT];
    Table others; /* the glyphs and markers past ASCII: traits << 16 | tile */
} Legend;

/* `markers` is valid UTF-8. False if there is no memory. Release `others` either way. */
bool tyle_legend_init(Legend *legend, const TyleTileset *tileset, TextSpan markers,
                      const TyleAllocator *allocator);

Meaning tyle_legend_look_up(const Legend *legend, uint32_t character);

static inline Meaning meaning_of(const Legend *legend, uint32_t character)
{
    return character < ASCII_COUNT ? legend->ascii[character]
                                   : tyle_legend_look_up(legend, character);
}

static inline bool has_trait(const Legend *legend, uint32_t character, unsigned any_of)
{
    return (meaning_of(legend, character).traits & any_of) != 0;
}

static inline bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

/* For messages: a character in a form that shows, and as many known glyphs or ids as fit. */
void tyle_name_character(uint32_t character, char out[CHARACTER_NAME_SIZE]);
void tyle_list_glyphs(const Legend *legend, char out[KNOWN_LIST_SIZE]);
void tyle_list_ids(const Legend *legend, char out[KNOWN_LIST_SIZE]);

#endif
