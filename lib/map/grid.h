/* A grid from inside. Anything may read these fields; only tyle_grid_edit changes a cell. */
#ifndef TYLE_LIB_MAP_GRID_H
#define TYLE_LIB_MAP_GRID_H

#include "../base/cells.h"
#include "../base/plane.h"
#include "../base/table.h"
#include "feed.h"
#include "tileset.h"

#include <tyle/grid.h>

/* The tiles that a cell covers: a stack of up to four, with the top one in the low 16 bits. Each
 * is stored inverted, so that 0 is void, which nothing can cover, and stands for "none". */
typedef uint64_t Covered;

static inline TyleTile covered_top(Covered covered)
{
    return (TyleTile)~covered;
}

static inline Covered covered_push(Covered covered, TyleTile tile)
{
    return covered << 16 | (TyleTile)~tile;
}

static inline Covered covered_pop(Covered covered)
{
    return covered >> 16;
}

static inline bool covered_is_full(Covered covered)
{
    return covered >> 48 != 0;
}

/* Void is closed in every plane. */
struct TileGrid {
    TyleAllocator allocator;
    int width, height;
    TyleTileset *tileset;
    TyleTile *tiles;           /* row-major */
    Plane walkable;            /* not TYLE_SOLID */
    Plane floodable;           /* not TYLE_SEALS */
    Plane transparent;         /* not TYLE_OPAQUE */
    Plane transparent_columns; /* the same, transposed: its row x is the map's column x */
    size_t void_count;
    Table damage;  /* by grid_index */
    Table covered; /* by grid_index */
    TyleCells occupied;
    Feed feed;
};

/* The one edit function: gives a cell of the map a defined tile, its damage and what it covers,
 * and keeps the planes and the feed in step. It cannot fail, so a caller that turns `damage` or
 * `covered` from 0 to something else has reserved room in that table. */
void tyle_grid_edit(TileGrid *grid, int x, int y, TyleTile tile, int damage, Covered covered);

/* The plane that is open exactly where a tile is neither void nor has one of `barriers`, or NULL
 * if the grid keeps no such plane. */
const Plane *tyle_grid_plane(const TileGrid *grid, uint32_t barriers);

/* What word `word` of row `y`, both on the map, would be in that plane, worked out from tiles. */
uint64_t tyle_grid_open_word(const TileGrid *grid, uint32_t barriers, int word, int y);

static inline TyleRect grid_bounds(const TileGrid *grid)
{
    return (TyleRect){0, 0, grid->width, grid->height};
}

/* A caller's rectangle, where NULL is the whole map. */
static inline TyleRect grid_rect(const TileGrid *grid, const TyleRect *rect)
{
    return rect ? *rect : grid_bounds(grid);
}

static inline bool grid_has(const TileGrid *grid, int64_t x, int64_t y)
{
    return rect_has(grid_bounds(grid), x, y);
}

static inline bool grid_defines(const TileGrid *grid, TyleTile tile)
{
    return tileset_find(grid->tileset, tile) != NULL;
}

/* The rest need a cell of the map. */
static inline size_t grid_index(const TileGrid *grid, int x, int y)
{
    return (size_t)y * (size_t)grid->width + (size_t)x;
}

static inline TyleTile grid_tile(const TileGrid *grid, int x, int y)
{
    return grid->tiles[grid_index(grid, x, y)];
}

static inline const TileKind *grid_kind(const TileGrid *grid, int x, int y)
{
    return tileset_kind(grid->tileset, grid_tile(grid, x, y));
}

static inline int grid_damage(const TileGrid *grid, int x, int y)
{
    return (int)table_get(&grid->damage, grid_index(grid, x, y));
}

static inline Covered grid_covered(const TileGrid *grid, int x, int y)
{
    return table_get(&grid->covered, grid_index(grid, x, y));
}

/* Whether a tile may be placed on the cell, whoever stands there. */
static inline bool grid_is_buildable(const TileGrid *grid, int x, int y)
{
    return (grid_kind(grid, x, y)->info.flags & TYLE_BUILDABLE) != 0 &&
           !covered_is_full(grid_covered(grid, x, y));
}

#endif
