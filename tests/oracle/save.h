/* The save format written out a second time, plainly, and comparisons of what saves hold. */
#ifndef TYLE_TESTS_ORACLE_SAVE_H
#define TYLE_TESTS_ORACLE_SAVE_H

#include <tyle/tyle.h>

enum { SAVE_HEADER_SIZE = 24 };

enum {
    SECTION_DATA = 1,
    SECTION_GRID = 2,
    SECTION_MEMORY = 3,
    SECTION_INVENTORY = 4,
    SECTION_BUILDING_GRID = 5
};

/* Writes a section at `out`, and returns its size. */
size_t frame_section(uint8_t *out, uint32_t kind, const char *name, const void *body, size_t size);

/* Gives a file of `size` bytes a right version 1 header, whatever follows it. */
void seal_save(uint8_t *file, size_t size);

/* The same, with any letter as the fifth byte of the magic number. */
void seal_file(uint8_t *file, size_t size, uint8_t letter);

/* Only the top covered tile can be seen, so the rest are dug up. This returns the top one, and
 * uncovers it. Wall must be breakable. */
TyleTile dig_up(TileGrid *grid, int x, int y);

/* Tiles, damage, every covered tile, occupied cells, and how the tiles on the map are defined. */
bool same_grids(const TileGrid *a, const TileGrid *b);
bool same_memories(const TyleMemory *a, const TyleMemory *b);
bool same_saves(const TyleSave *a, const TyleSave *b);

#endif
