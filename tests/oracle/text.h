/* What must hold for any text map, and the forms in which editors save one. */
#ifndef TYLE_TESTS_ORACLE_TEXT_H
#define TYLE_TESTS_ORACLE_TEXT_H

#include <tyle/tyle.h>

/* The same size and the same tile in every cell. */
bool same_tiles(const TileGrid *a, const TileGrid *b);

/* Whether tyle_text_format gives a text that reads back as the grid's tiles. */
bool survives_round_trip(const TileGrid *grid);

/* The text that version 0.1.0 wrote for a small grid, whose tiles are among `ids`, the ids of its
 * whole tileset in rising order. `out` has room for eight bytes a cell, and a zero. */
void format_as_first_release(const TileGrid *grid, const TyleTile *ids, size_t id_count, char *out);

typedef enum Encoding { PLAIN_UTF8, MARKED_UTF8, LITTLE_UTF16, BIG_UTF16, ENCODING_COUNT } Encoding;

/* Saves valid UTF-8 again, with `line_end` for each LF. The caller frees the result. */
char *save_text_as(const char *text, size_t size, Encoding encoding, const char *line_end,
                   size_t *saved_size);

#endif
