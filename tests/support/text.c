#include "support/text.h"

#include <stdlib.h>

static const char *chosen_glyphs = ".#";
static TyleSyntax chosen_syntax = TYLE_TEXT_DETECT;

TyleTileset *tileset_of_glyphs(const char *glyphs)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (TyleTile tile = 0; glyphs[tile]; tile++) {
        const TyleTileInfo info = {.glyph = glyphs[tile] == '?' ? 0 : (uint8_t)glyphs[tile]};
        expect(tyle_tileset_define(tileset, tile, &info) == TYLE_OK, "defining %d", tile);
    }
    return tileset;
}

void read_with(const char *glyphs, TyleSyntax syntax)
{
    chosen_glyphs = glyphs;
    chosen_syntax = syntax;
}

void read_with_defaults(void)
{
    read_with(".#", TYLE_TEXT_DETECT);
}

/* From a copy with nothing after it, so that a sanitizer sees any read past the end. */
static TileGrid *parse(const char *text, size_t size, TyleError *error)
{
    char *copy = malloc(size > 0 ? size : 1);
    TyleTileset *tileset = tileset_of_glyphs(chosen_glyphs);
    const TyleTextOptions options = {.syntax = chosen_syntax, .tileset = tileset, .markers = "@$"};
    TileGrid *grid = tyle_text_parse(copy ? memcpy(copy, text, size) : NULL, size, &options, error);
    tyle_tileset_destroy(tileset);
    free(copy);
    return grid;
}

void assert_text_reads(const char *file, int line, const char *text, const char *map)
{
    TyleError error;
    TileGrid *grid = parse(text, strlen(text), &error);
    ck_assert_msg(grid && error.status == TYLE_OK, "%s:%d: %s", file, line, error.message);
    char drawn[256] = "";
    const int stride = tyle_grid_width(grid) + 1;
    for (int i = 0; i < stride * tyle_grid_height(grid) - 1 && i + 1 < (int)sizeof drawn; i++) {
        const int x = i % stride;
        const int y = i / stride;
        drawn[i] = *(x == stride - 1                               ? "|"
                     : tyle_grid_get(grid, x, y) == TYLE_TILE_VOID ? "_"
                                                                   : tyle_grid_glyph(grid, x, y));
    }
    ck_assert_msg(strcmp(drawn, map) == 0, "%s:%d: it reads as \"%s\"", file, line, drawn);
    tyle_grid_destroy(grid);
}

void assert_text_refused(const char *file, int line, const char *text, size_t size, TylePoint at,
                         const char *words)
{
    TyleError error;
    const TileGrid *grid = parse(text, size, &error);
    ck_assert_msg(!grid, "%s:%d: it reads as a map of %d x %d", file, line, tyle_grid_width(grid),
                  tyle_grid_height(grid));
    ck_assert_msg(error.status == TYLE_ERROR_FORMAT && error.line == at.y && error.column == at.x &&
                      strstr(error.message, words),
                  "%s:%d: the error is \"%s\"", file, line, error.message);
}
