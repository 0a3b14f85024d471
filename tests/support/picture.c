#include "support/suite.h"

#include <string.h>

static int count_rows(const char *const *rows)
{
    int count = 0;
    while (rows[count]) {
        count++;
    }
    return count;
}

static TyleTile tile_drawn_as(const TyleTileset *tileset, char glyph)
{
    for (size_t i = 0; i < SAMPLE_TILE_COUNT; i++) {
        TyleTileInfo info;
        if (tyle_tileset_get(tileset, SAMPLE_TILES[i], &info) == TYLE_OK &&
            info.glyph == (uint32_t)glyph) {
            return SAMPLE_TILES[i];
        }
    }
    return TYLE_TILE_FLOOR;
}

TileGrid *draw_rows(const char *const *rows)
{
    const int width = (int)strlen(rows[0]);
    TileGrid *grid = sample_grid(width, count_rows(rows), NULL);
    ck_assert_ptr_nonnull(grid);
    for (int y = 0; rows[y]; y++) {
        ck_assert_int_eq((int)strlen(rows[y]), width);
        for (int x = 0; x < width; x++) {
            tyle_grid_set(grid, x, y, tile_drawn_as(tyle_grid_tileset(grid), rows[y][x]));
        }
    }
    return grid;
}

void assert_tile_rows(const char *file, int line, const TileGrid *grid, const char *const *rows)
{
    const int width = tyle_grid_width(grid);
    const int height = tyle_grid_height(grid);
    ck_assert_msg(width == (int)strlen(rows[0]) && height == count_rows(rows),
                  "%s:%d: the grid is %d x %d", file, line, width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const char *glyph = tyle_grid_glyph(grid, x, y);
            expect(glyph[0] == rows[y][x], "%s:%d: (%d, %d) is '%s', not '%c'", file, line, x, y,
                   glyph, rows[y][x]);
        }
    }
}

void assert_cell_rows(const char *file, int line, const TyleCells *cells, const char *const *rows)
{
    size_t drawn = 0;
    for (int y = 0; rows[y]; y++) {
        for (int x = 0; rows[y][x]; x++) {
            const bool wanted = rows[y][x] == 'x';
            drawn += wanted;
            expect(tyle_cells_has(cells, x, y) == wanted, "%s:%d: the set %s (%d, %d)", file, line,
                   wanted ? "lacks" : "has", x, y);
        }
    }
    ck_assert_msg(tyle_cells_count(cells) == drawn, "%s:%d: the set has cells off the picture",
                  file, line);
}
