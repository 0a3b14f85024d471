/** @file
 * Maps as people type or export them: plain text, separated glyphs, CSV of tile ids, Moving AI.
 *
 * Line ends, a byte-order mark, an indent, and titles or comments round the map change nothing. A
 * line is skipped only if it cannot be a row. A text that is damaged, or that could mean two maps,
 * is refused with the cause, line and column.
 * docs/text-maps.md has the rules in full. */
#ifndef TYLE_TEXT_H
#define TYLE_TEXT_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/** How a row of text holds its cells. */
typedef int32_t TyleSyntax;
/** The values of a TyleSyntax. */
enum {
    TYLE_TEXT_DETECT,    /**< Moving AI if it has that header, or else the one that fits best. */
    TYLE_TEXT_PLAIN,     /**< One character a cell: `#..#`. */
    TYLE_TEXT_SEPARATED, /**< Glyphs with one space, tab, comma or semicolon between: `# . . #`. */
    TYLE_TEXT_NUMBERS    /**< Tile ids, with -1 for void: `1,0,0,1`. */
};

/** How to read a map. Zero is each field's default. */
typedef struct TyleTextOptions {
    /** TYLE_TEXT_DETECT, or the only syntax to accept. Naming one also settles a text with two
     * readings, such as an empty first column, by keeping all that could be part of the map. */
    TyleSyntax syntax;
    uint32_t max_cells;             /**< The most cells to accept; 0 means 1 << 26. */
    const TyleTileset *tileset;     /**< Gives glyphs and ids their tiles; NULL: floor and wall. */
    const TyleAllocator *allocator; /**< For the grid, and for scratch while reading. */
    /** UTF-8 characters that stand on floor, such as "@g". A marker wins over a glyph. It cannot
     * be a space or a line end, and a Moving AI map has none. */
    const char *markers;
    /** Hears of each marker, in row-major order, and only once the whole text has parsed. */
    void (*on_marker)(void *context, uint32_t glyph, int x, int y);
    void *context;        /**< Handed to `on_marker`. */
    uint64_t reserved[4]; /**< Zero. */
} TyleTextOptions;

/** Makes a grid from `size` bytes of UTF-8, or of UTF-16 with a byte-order mark. No zero need
 * follow them, and `size` does not count one.
 *
 * Returns NULL on failure. TYLE_ERROR_FORMAT is a text that is empty, damaged or ambiguous; its
 * position is in `error`, and in the message too. TYLE_ERROR_LIMIT is a map past `max_cells` or
 * TYLE_MAX_SIDE, or more than 1 GiB of text, and comes before the map is allocated. Time and
 * memory are linear in the text, the map and the tileset. Many threads may share one tileset. */
TYLE_API TileGrid *tyle_text_parse(const char *text, size_t size, const TyleTextOptions *options,
                                   TyleError *error);

/** The same for a file, or a pipe, whose name is UTF-8. One that cannot be read is TYLE_ERROR_IO,
 * with the cause in `errno`. A message about the file names it. */
TYLE_API TileGrid *tyle_text_load(const char *file, const TyleTextOptions *options,
                                  TyleError *error);

/** Writes a grid's tiles as text that tyle_text_parse, given the grid's tileset and no other
 * option, reads back the same: plain text, or numbers where plain text might be read differently.
 * Every row ends in LF.
 *
 * Like snprintf, it returns the length that the whole text needs, writes at most `capacity` bytes,
 * and ends them with a zero. `buffer` may be NULL, to ask for the length. A NULL grid is the empty
 * text. It allocates nothing, and many threads may format one grid. */
TYLE_API size_t tyle_text_format(const TileGrid *grid, char *buffer, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
