/* Texts, and what they must read as. */
#ifndef TYLE_TESTS_SUPPORT_TEXT_H
#define TYLE_TESTS_SUPPORT_TEXT_H

#include "support/suite.h"

#include <string.h>

/* Tiles 0, 1, 2... with these ASCII glyphs, where '?' is none. */
TyleTileset *tileset_of_glyphs(const char *glyphs);

/* From now on, texts are read with such a tileset, this syntax and the markers "@$". A test starts
 * with ".#" and TYLE_TEXT_DETECT. */
void read_with(const char *glyphs, TyleSyntax syntax);

/* Asserts a text's map, drawn in glyphs with '_' for void and '|' between rows. */
#define assert_reads(text, map) assert_text_reads(__FILE__, __LINE__, text, map)
void assert_text_reads(const char *file, int line, const char *text, const char *map);

/* Asserts TYLE_ERROR_FORMAT at a line and column, with `words` in the message. The text is a
 * literal, and may hold zeros. */
#define assert_refused(text, line, column, words)                                                  \
    assert_text_refused(__FILE__, __LINE__, text, sizeof(text) - 1, (TylePoint){column, line},     \
                        words)
void assert_text_refused(const char *file, int line, const char *text, size_t size, TylePoint at,
                         const char *words);

/* A fixture, which puts the settings back. */
void read_with_defaults(void);

#endif
