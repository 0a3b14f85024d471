/* A grid from inside. Anything may read these fields; only tyle_grid_edit changes a cell. */
#ifndef TYLE_LIB_MAP_GRID_H
#define TYLE_LIB_MAP_GRID_H

#include "../base/cells.h"
#include "../base/plane.h"
#include "feed.h"
#include "layers.h"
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

/* All that a cell holds, but for its occupied mark. */
typedef struct WholeCell {
    TyleTile tile;
    uint16_t damage;
    Covered covered;
} WholeCell;

static inline bool same_whole_cells(WholeCell a, WholeCell b)
{
    return a.tile == b.tile && a.damage == b.damage && a.covered == b.covered;
}

/* Void is closed in every plane. */
struct TileGrid {
    TyleAllocator allocator;
    int width, height;
    TyleTileset *tileset;
    TyleTile *tiles;           /* row-major, with 64 more of defined tiles, to read past the end */
    Plane walkable;            /* not TYLE_SOLID */
    Plane floodable;           /* not TYLE_SEALS */
    Plane transparent;         /* not TYLE_OPAQUE */
    Plane transparent_columns; /* the same, transposed: its row x is the map's column x */
    size_t void_count;
    Layers layers;     /* damage and covered tiles */
    bool is_reserving; /* so empty blocks of the layers must stay */
    TyleCells occupied;
    Feed feed;
};

/* The one edit function: gives a cell of the map a defined tile, its damage and what it covers,
 * and keeps the planes and the feed in step. Returns whether that changed anything.
 *
 * It cannot fail, so a caller that adds damage or a covered tile reserves room first:
 *
 *     tyle_grid_reserve for each cell;  if all succeed, tyle_grid_edit for each;  tyle_grid_settle
 */
bool tyle_grid_edit(TileGrid *grid, int x, int y, TyleTile tile, int damage, Covered covered);

/* Makes room for a cell to have this damage and these covered tiles. The room stays, through any
 * edits, until tyle_grid_settle. False if there is no memory. */
bool tyle_grid_reserve(TileGrid *grid, int x, int y, int damage, Covered covered);

/* Reserve and edit for a cell that comes from elsewhere, and so from another tileset. A tile that
 * the grid does not define is TYLE_ERROR_ARGUMENT, and damage is cut to one short of breaking. */
TyleStatus tyle_grid_reserve_whole(TileGrid *grid, int x, int y, WholeCell cell);
void tyle_grid_put_whole(TileGrid *grid, int x, int y, WholeCell cell);

/* Gives back the room that is not used, whether the reserving succeeded or not. */
void tyle_grid_settle(TileGrid *grid);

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
    return layer_value(&grid->layers, DAMAGE_LAYER, x, y);
}

static inline Covered grid_covered(const TileGrid *grid, int x, int y)
{
    Covered covered = 0;
    for (int depth = 0; depth < LAYER_COUNT - TOP_COVERED_LAYER; depth++) {
        const uint16_t value = layer_value(&grid->layers, TOP_COVERED_LAYER + depth, x, y);
        if (value == 0) {
            break;
        }
        covered |= (Covered)value << 16 * depth;
    }
    return covered;
}

static inline WholeCell grid_whole_cell(const TileGrid *grid, int x, int y)
{
    return (WholeCell){grid_tile(grid, x, y), (uint16_t)grid_damage(grid, x, y),
                       grid_covered(grid, x, y)};
}

/* Whether a kind of tile may be placed on the cell, whoever stands there. */
static inline bool grid_can_take(const TileGrid *grid, int x, int y, const TileKind *placed)
{
    return kind_goes_on(placed, grid_kind(grid, x, y)) &&
           !covered_is_full(grid_covered(grid, x, y));
}

/* The same for a wall, as wall plans ask. */
static inline bool grid_is_buildable(const TileGrid *grid, int x, int y)
{
    return grid_can_take(grid, x, y, tileset_kind(grid->tileset, TYLE_TILE_WALL));
}

#endif
