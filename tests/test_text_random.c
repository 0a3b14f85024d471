/* Seeded maps, written in each syntax as editors and spreadsheets save them and as people mistype
 * them. */
#include "oracle/text.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { TEXT_SIZE = 1 << 16, TILE_BLOCK = 2, TILE_TREE = 395 };

typedef struct Style {
    bool has_numbers, has_quotes, has_last_separator;
    const char *separator, *indent, *trailer, *above, *below, *line_end;
    Encoding encoding;
} Style;

/* One cell that is written wrongly, and where in the text that ends up. */
typedef struct Typo {
    TylePoint cell;
    const char *text;
    int line, column;
} Typo;

typedef struct Page {
    char text[TEXT_SIZE];
    size_t size;
    int line, column; /* of the next character */
} Page;

#define pick(random, ...)                                                                          \
    LINES(__VA_ARGS__)[tyle_random_below(random, COUNT_OF(LINES(__VA_ARGS__)) - 1)]

static Style random_style(TyleRandom *random)
{
    Style style = {.has_numbers = random_chance(random, 40)};
    style.separator = style.has_numbers ? pick(random, ",", ";", "\t", " ", ", ", "  ")
                                        : pick(random, ",", ";", "\t", " ", "", "");
    style.has_quotes = strpbrk(style.separator, ",;\t") && random_chance(random, 30);
    style.has_last_separator = random_chance(random, 30);
    style.indent = *style.separator == '\t' ? "" : pick(random, "", "", " ", "    ", "\t");
    style.trailer = pick(random, "", "", " ", "   ");
    style.above = pick(random, "", "\n  \n", "; 12\n", "// #1\n", "The upper caves\n",
                       "Level 2.\n\n", "Die H\xC3\xB6hle\n; east\n");
    style.below =
        pick(random, "", "\n", "\n\n \n", "\n; 3\n", "\nAuthor: unknown", "\n\nPar 30.\n");
    style.line_end = pick(random, "\n", "\r\n", "\r");
    style.encoding = (Encoding)random_between(random, 0, ENCODING_COUNT - 1);
    return style;
}

/* Walls at the ends of each row, since void there may be read as an indent or trailing spaces. */
static TileGrid *random_map(TyleRandom *random, const TyleTileset *tileset)
{
    static const TyleTile tiles[] = {TYLE_TILE_FLOOR, TYLE_TILE_FLOOR, TYLE_TILE_WALL,
                                     TILE_BLOCK,      TILE_TREE,       TYLE_TILE_VOID};
    const int width = random_side(random, 12);
    const int height = random_between(random, 1, 9);
    const TyleGridOptions options = {.fill = TYLE_TILE_WALL, .tileset = tileset};
    TileGrid *grid = tyle_grid_create(width, height, &options, NULL);
    for (int y = 0; y < height; y++) {
        for (int x = y == 0 ? 2 : 1; x < width - 1; x++) {
            tyle_grid_set(grid, x, y, tiles[tyle_random_below(random, COUNT_OF(tiles))]);
        }
    }
    return grid;
}

static void put(Page *page, const char *text)
{
    for (; *text; text++) {
        page->text[page->size++] = *text;
        page->line += *text == '\n';
        page->column = *text == '\n' ? 1 : page->column + ((*text & 0xC0) != 0x80);
    }
}

static void put_cell(Page *page, const TileGrid *grid, int x, int y, const Style *style)
{
    const TyleTile tile = tyle_grid_get(grid, x, y);
    if (tile == TYLE_TILE_VOID && x % 2 == 0 && strpbrk(style->separator, ",;\t")) {
        return;
    }
    char id[8];
    snprintf(id, sizeof id, "%d", tile == TYLE_TILE_VOID ? -1 : tile);
    put(page, style->has_numbers ? id : tyle_grid_glyph(grid, x, y));
}

static void put_row(Page *page, const TileGrid *grid, int y, const Style *style, Typo *typo)
{
    const int width = tyle_grid_width(grid);
    put(page, style->indent);
    for (int x = 0; x < width; x++) {
        put(page, style->has_quotes ? "\"" : "");
        if (typo->text && x == typo->cell.x && y == typo->cell.y) {
            typo->line = page->line;
            typo->column = page->column;
            put(page, typo->text);
        } else {
            put_cell(page, grid, x, y, style);
        }
        put(page, style->has_quotes ? "\"" : "");
        put(page, x < width - 1 || style->has_last_separator ? style->separator : "");
    }
    put(page, style->trailer);
}

static TileGrid *write_and_read(const TileGrid *grid, const Style *style, Typo *typo,
                                TyleError *error)
{
    static Page page;
    page.size = 0;
    page.line = page.column = 1;
    put(&page, style->above);
    for (int y = 0; y < tyle_grid_height(grid); y++) {
        put(&page, y > 0 ? "\n" : "");
        put_row(&page, grid, y, style, typo);
    }
    put(&page, style->below);
    size_t size;
    char *saved = save_text_as(page.text, page.size, style->encoding, style->line_end, &size);
    TileGrid *read =
        tyle_text_parse(saved, size, &(TyleTextOptions){.tileset = tyle_grid_tileset(grid)}, error);
    free(saved);
    return read;
}

static TyleTileset *forest_tileset(void)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(tileset, TILE_BLOCK, &(TyleTileInfo){.glyph = 0x2588}));
    assert_ok(tyle_tileset_define(tileset, TILE_TREE, &(TyleTileInfo){.glyph = 0x1F332}));
    return tileset;
}

/* A tab before a lone column could be an empty column, and a few words could be a short row. */
static Style style_for(const TileGrid *grid, TyleRandom *random)
{
    Style style = random_style(random);
    style.indent = tyle_grid_width(grid) == 1 && *style.indent == '\t' ? "" : style.indent;
    if (tyle_grid_width(grid) == 1 || (tyle_grid_width(grid) <= 3 && style.has_numbers)) {
        style.above = style.below = "";
    }
    return style;
}

START_TEST(a_map_reads_the_same_however_it_was_saved)
{
    TyleRandom random = {2};
    TyleTileset *tileset = forest_tileset();
    for (int round = 0; round < 5000; round++) {
        TileGrid *grid = random_map(&random, tileset);
        const Style style = style_for(grid, &random);
        TyleError error;
        TileGrid *read = write_and_read(grid, &style, &(Typo){0}, &error);
        expect(read && same_tiles(grid, read), "round %d: %s", round, error.message);
        tyle_grid_destroy(read);
        tyle_grid_destroy(grid);
    }
    tyle_tileset_destroy(tileset);
}
END_TEST

START_TEST(a_mistyped_cell_is_reported_where_it_is)
{
    TyleRandom random = {3};
    TyleTileset *tileset = forest_tileset();
    for (int round = 0; round < 5000; round++) {
        TileGrid *grid = random_map(&random, tileset);
        const Style style = style_for(grid, &random);
        Typo typo = {.cell = random_cell(&random, grid)};
        typo.text = pick(&random, "x", "O", "7", "?", "\xC3\xA9", "\xC2\xA0", "\xE2\x80\xA6");
        /* A number alone on its line may be a title. */
        typo.text = tyle_grid_width(grid) == 1 && *typo.text == '7' ? "x" : typo.text;
        TyleError error;
        TileGrid *read = write_and_read(grid, &style, &typo, &error);
        expect(!read && error.status == TYLE_ERROR_FORMAT, "round %d was read", round);
        /* With no row intact, nothing tells a row from the title. */
        expect(tyle_grid_height(grid) == 1 ||
                   (error.line == typo.line && error.column == typo.column),
               "round %d, typo at %d:%d: %s", round, typo.line, typo.column, error.message);
        tyle_grid_destroy(grid);
    }
    tyle_tileset_destroy(tileset);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_map_reads_the_same_however_it_was_saved);
    tcase_add_test(tests, a_mistyped_cell_is_reported_where_it_is);
}
