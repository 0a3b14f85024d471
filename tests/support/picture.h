/* Maps and sets as pictures, one string a row. */
#ifndef TYLE_TESTS_SUPPORT_PICTURE_H
#define TYLE_TESTS_SUPPORT_PICTURE_H

#include <tyle/tyle.h>

#define LINES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A grid with the sample tileset. A character is the tile with that glyph, and else floor, so that
 * a capital letter can name a cell. */
#define draw(...) draw_rows(LINES(__VA_ARGS__))
TileGrid *draw_rows(const char *const *rows);

/* Asserts that a grid has this size and these glyphs. */
#define assert_tiles(grid, ...) assert_tile_rows(__FILE__, __LINE__, grid, LINES(__VA_ARGS__))
void assert_tile_rows(const char *file, int line, const TileGrid *grid, const char *const *rows);

/* Asserts that a set holds the cells drawn as 'x', and no other anywhere. */
#define assert_cells(cells, ...) assert_cell_rows(__FILE__, __LINE__, cells, LINES(__VA_ARGS__))
void assert_cell_rows(const char *file, int line, const TyleCells *cells, const char *const *rows);

#endif
