/* A tileset with one tile for each thing that a tile can do, and seeded random maps of it. */
#ifndef TYLE_TESTS_ORACLE_SAMPLES_H
#define TYLE_TESTS_ORACLE_SAMPLES_H

#include <tyle/tyle.h>

#define FLAG_DOOR TYLE_GAME_FLAG(0)
#define FLAG_WET TYLE_GAME_FLAG(15)

enum {
    TILE_ROCK = 2,      /* '%' a wall of hardness 3 that breaks to rubble */
    TILE_RUBBLE = 3,    /* ',' open, costs 2, not buildable */
    TILE_BEDROCK = 4,   /* '*' a wall that cannot be broken */
    TILE_DOOR = 5,      /* '+' a wall of hardness 2 with FLAG_DOOR */
    TILE_OPEN_DOOR = 6, /* '/' open, but seals; breakable, hardness 2 */
    TILE_WATER = 7,     /* '~' solid with FLAG_WET; neither opaque nor sealing */
    TILE_GLASS = 8,     /* '=' a wall that is not opaque */
    TILE_SMOKE = 9,     /* '&' opaque and nothing else */
    TILE_GRASS = 300,   /* '"' buildable */
    TILE_PLANK = 301,   /* '_' buildable and breakable */
    TILE_MUD = 60000,   /* ':' buildable, costs 5, with FLAG_WET */
    TILE_UNDEFINED = 99
};

/* All of those that are defined, and floor, wall and void. */
enum { SAMPLE_TILE_COUNT = 14 };
extern const TyleTile SAMPLE_TILES[SAMPLE_TILE_COUNT];

/* These two give NULL when the allocator, which may be NULL, fails. The grid is all floor. */
TyleTileset *sample_tileset(const TyleAllocator *allocator);
TileGrid *sample_grid(int width, int height, const TyleAllocator *allocator);

/* A number from `least` to `most`, both included. */
int random_between(TyleRandom *random, int least, int most);
bool random_chance(TyleRandom *random, int percent);
TyleTile random_tile(TyleRandom *random);
TylePoint random_cell(TyleRandom *random, const TileGrid *grid);

/* A width or height: often 1 or beside a word's end (63, 64, 65, 129), and else up to `most`. */
int random_side(TyleRandom *random, int most);

/* Turns about `percent` of a grid's cells into walls, or into any of the sample tiles. */
void sprinkle_walls(TileGrid *grid, TyleRandom *random, int percent);
void sprinkle_tiles(TileGrid *grid, TyleRandom *random, int percent);

bool same_cells(const TyleCells *a, const TyleCells *b);

#endif
