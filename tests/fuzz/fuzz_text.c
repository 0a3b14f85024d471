/* Text maps. An input's first line sets the scene, and the rest is the text:
 *
 *     4.#~      one byte of options, then the glyphs of tiles 0, 1, 2...
 *     #~@#
 */
#include "fuzz.h"

#include "oracle/ledger.h"
#include "oracle/text.h"

#include <string.h>

enum { MOST_GLYPHS = 24, MOST_CELLS = 4096 };

/* A byte past ASCII picks one of the glyphs that a first line cannot hold. */
static uint32_t glyph_of(uint8_t byte)
{
    static const uint32_t others[8] = {'\n', 0x85, 0xE9, 0x2588, 0x4E00, 0xFEFF, 0x1F332, 0x10FFFF};
    return byte < 0x80 ? byte : others[byte % 8];
}

static TyleTileset *tileset_of(const uint8_t *glyphs, size_t count)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (size_t i = 0; i < count && i < MOST_GLYPHS; i++) {
        const TyleTileInfo info = {.glyph = glyph_of(glyphs[i])};
        require(tyle_tileset_define(tileset, (TyleTile)i, &info) == TYLE_OK);
    }
    return tileset;
}

static void note_marker(void *context, uint32_t glyph, int x, int y)
{
    TyleCells *markers = context;
    require(glyph > ' ' && !tyle_cells_has(markers, x, y));
    require(tyle_cells_add(markers, x, y) == TYLE_OK);
}

static void check_refusal(const TyleError *error, size_t size)
{
    require(error->status == TYLE_ERROR_FORMAT || error->status == TYLE_ERROR_LIMIT);
    require(error->message[0] != '\0' && !strchr(error->message, '\n'));
    require((error->line > 0) == (error->column > 0));
    require((size_t)error->line <= size + 1 && (size_t)error->column <= size + 1);
}

/* The encoding, the line ends and blank lines round the map never matter. */
static void check_other_forms(const TileGrid *grid, const char *text, size_t size,
                              TyleTextOptions options)
{
    if ((uint8_t)text[0] >= 0xEF || memchr(text, '\r', size)) {
        return;
    }
    options.on_marker = NULL;
    char *padded = malloc(size + 3);
    require(padded != NULL);
    memset(padded, '\n', size + 3);
    memcpy(padded + 1, text, size);
    size_t saved_size;
    char *saved = save_text_as(padded, size + 3, (Encoding)(size % ENCODING_COUNT),
                               size / ENCODING_COUNT % 2 ? "\r" : "\r\n", &saved_size);
    TileGrid *again = tyle_text_parse(saved, saved_size, &options, NULL);
    require(again && same_tiles(grid, again));
    tyle_grid_destroy(again);
    free(saved);
    free(padded);
}

static void check_text(const char *text, size_t size, TyleTextOptions options)
{
    TyleCells *markers = tyle_cells_create(NULL);
    options.context = markers;
    TyleError error;
    TileGrid *grid = tyle_text_parse(text, size, &options, &error);
    for (TylePoint at = {-1, -1}; tyle_cells_next(markers, &at);) {
        require(tyle_grid_get(grid, at.x, at.y) == TYLE_TILE_FLOOR);
    }
    if (grid) {
        require(error.status == TYLE_OK);
        require(tyle_grid_width(grid) * tyle_grid_height(grid) <= MOST_CELLS);
        require(survives_round_trip(grid));
        check_other_forms(grid, text, size, options);
    } else {
        check_refusal(&error, size);
    }
    tyle_grid_destroy(grid);
    tyle_cells_destroy(markers);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const markers[4] = {NULL, "@$", "1,\xC3\xA9", "\";/-#"};
    const uint8_t *line_end = size > 1 ? memchr(data + 1, '\n', size - 1) : NULL;
    if (!line_end) {
        return 0;
    }
    Ledger ledger;
    TyleTileset *tileset = tileset_of(data + 1, (size_t)(line_end - data - 1));
    const TyleTextOptions options = {
        .syntax = data[0] % 4,
        .max_cells = MOST_CELLS,
        .tileset = tileset,
        .allocator = ledger_open(&ledger),
        .markers = markers[data[0] / 4 % 4],
        .on_marker = note_marker,
    };
    check_text((const char *)line_end + 1, (size_t)(data + size - line_end - 1), options);
    require(ledger.bytes == 0);
    tyle_tileset_destroy(tileset);
    return 0;
}
