#include "oracle/samples.h"

#define WALL_FLAGS (TYLE_SOLID | TYLE_OPAQUE | TYLE_SEALS | TYLE_BREAKABLE)

const TyleTile SAMPLE_TILES[SAMPLE_TILE_COUNT] = {
    TYLE_TILE_FLOOR, TYLE_TILE_WALL, TYLE_TILE_VOID, TILE_ROCK,  TILE_RUBBLE,
    TILE_BEDROCK,    TILE_DOOR,      TILE_OPEN_DOOR, TILE_WATER, TILE_GLASS,
    TILE_SMOKE,      TILE_GRASS,     TILE_PLANK,     TILE_MUD,
};

static const struct {
    TyleTile tile;
    TyleTileInfo info;
} DEFINITIONS[] = {
    {TILE_ROCK,
     {.flags = WALL_FLAGS, .glyph = '%', .join_group = 2, .hardness = 3, .breaks_to = TILE_RUBBLE}},
    {TILE_RUBBLE, {.glyph = ',', .cost = 2, .name = "rubble"}},
    {TILE_BEDROCK, {.flags = WALL_FLAGS & ~TYLE_BREAKABLE, .glyph = '*', .join_group = 2}},
    {TILE_DOOR, {.flags = WALL_FLAGS | FLAG_DOOR, .glyph = '+', .join_group = 1, .hardness = 2}},
    {TILE_OPEN_DOOR,
     {.flags = TYLE_SEALS | TYLE_BREAKABLE, .glyph = '/', .join_group = 1, .hardness = 2}},
    {TILE_WATER, {.flags = TYLE_SOLID | FLAG_WET, .glyph = '~', .cost = 3, .name = "water"}},
    {TILE_GLASS, {.flags = WALL_FLAGS & ~TYLE_OPAQUE, .glyph = '='}},
    {TILE_SMOKE, {.flags = TYLE_OPAQUE, .glyph = '&'}},
    {TILE_GRASS, {.flags = TYLE_BUILDABLE, .glyph = '"'}},
    {TILE_PLANK, {.flags = TYLE_BUILDABLE | TYLE_BREAKABLE, .glyph = '_'}},
    {TILE_MUD, {.flags = TYLE_BUILDABLE | FLAG_WET, .glyph = ':', .cost = 5}},
};

TyleTileset *sample_tileset(const TyleAllocator *allocator)
{
    TyleTileset *tileset = tyle_tileset_create(allocator);
    for (size_t i = 0; i < sizeof DEFINITIONS / sizeof *DEFINITIONS; i++) {
        if (tyle_tileset_define(tileset, DEFINITIONS[i].tile, &DEFINITIONS[i].info) != TYLE_OK) {
            tyle_tileset_destroy(tileset);
            return NULL;
        }
    }
    return tileset;
}

TileGrid *sample_grid(int width, int height, const TyleAllocator *allocator)
{
    TyleTileset *tileset = sample_tileset(allocator);
    const TyleGridOptions options = {.tileset = tileset, .allocator = allocator};
    TileGrid *grid = tileset ? tyle_grid_create(width, height, &options, NULL) : NULL;
    tyle_tileset_destroy(tileset);
    return grid;
}

int random_between(TyleRandom *random, int least, int most)
{
    return least + (int)tyle_random_below(random, (uint32_t)(most - least + 1));
}

bool random_chance(TyleRandom *random, int percent)
{
    return random_between(random, 0, 99) < percent;
}

TyleTile random_tile(TyleRandom *random)
{
    return SAMPLE_TILES[tyle_random_below(random, SAMPLE_TILE_COUNT)];
}

TylePoint random_cell(TyleRandom *random, const TileGrid *grid)
{
    const int x = random_between(random, 0, tyle_grid_width(grid) - 1);
    return (TylePoint){x, random_between(random, 0, tyle_grid_height(grid) - 1)};
}

int random_side(TyleRandom *random, int most)
{
    static const int awkward[] = {1, 63, 64, 65, 129};
    return random_chance(random, 40) ? awkward[random_between(random, 0, 4)]
                                     : random_between(random, 1, most);
}

static void sprinkle(TileGrid *grid, TyleRandom *random, int percent, bool any_tile)
{
    for (int y = 0; y < tyle_grid_height(grid); y++) {
        for (int x = 0; x < tyle_grid_width(grid); x++) {
            if (random_chance(random, percent)) {
                tyle_grid_set(grid, x, y, any_tile ? random_tile(random) : TYLE_TILE_WALL);
            }
        }
    }
}

void sprinkle_walls(TileGrid *grid, TyleRandom *random, int percent)
{
    sprinkle(grid, random, percent, false);
}

void sprinkle_tiles(TileGrid *grid, TyleRandom *random, int percent)
{
    sprinkle(grid, random, percent, true);
}

bool same_cells(const TyleCells *a, const TyleCells *b)
{
    for (TylePoint at = {-1, -1}; tyle_cells_next(a, &at);) {
        if (!tyle_cells_has(b, at.x, at.y)) {
            return false;
        }
    }
    return tyle_cells_count(a) == tyle_cells_count(b);
}
