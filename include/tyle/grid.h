/** @file
 * The map: its tiles, where things stand, and a feed of what has changed.
 *
 * Rectangles and sets are clipped to the map, here and in every call on a grid or a memory. */
#ifndef TYLE_GRID_H
#define TYLE_GRID_H

#include "cells.h"
#include "tileset.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A rectangular map. Each cell has a tile, the damage that the tile has taken, and up to four
 * *covered* tiles: those that it was placed on, which breaking it brings back. */
typedef struct TileGrid TileGrid;

/** How a grid starts. */
typedef struct TyleGridOptions {
    TyleTile fill;                  /**< The tile that every cell starts as. */
    const TyleTileset *tileset;     /**< Copied; NULL is floor and wall. */
    const TyleAllocator *allocator; /**< For the grid and all that is made from it. */
    uint64_t reserved[4];           /**< Zero. */
} TyleGridOptions;

/** Makes a grid, or returns NULL and fills `error`.
 *
 * A side below 1, or an undefined `fill` or `breaks_to`, is TYLE_ERROR_ARGUMENT. A map past
 * TYLE_MAX_SIDE or TYLE_MAX_CELLS is TYLE_ERROR_LIMIT. */
TYLE_API TileGrid *tyle_grid_create(int width, int height, const TyleGridOptions *options,
                                    TyleError *error);

/** Copies a grid with its damage, covered tiles and occupied cells; NULL when there is no
 * memory. */
TYLE_API TileGrid *tyle_grid_clone(const TileGrid *grid);

/** Frees a grid. What was made from it may then only be destroyed. */
TYLE_API void tyle_grid_destroy(TileGrid *grid);

/** The number of columns. */
TYLE_API int tyle_grid_width(const TileGrid *grid);

/** The number of rows. */
TYLE_API int tyle_grid_height(const TileGrid *grid);

/** The grid's own copy of its tileset, which lives as long as the grid. */
TYLE_API const TyleTileset *tyle_grid_tileset(const TileGrid *grid);

/** A cell's tile; TYLE_TILE_VOID off the map. */
TYLE_API TyleTile tyle_grid_get(const TileGrid *grid, int x, int y);

/** The flags of a cell's tile. Off the map they are void's: solid and opaque. */
TYLE_API uint32_t tyle_grid_flags(const TileGrid *grid, int x, int y);

/** The glyph of a cell's tile in UTF-8, or "?" if it has none or a control character, so that it is
 * safe to print. It lives as long as the grid. */
TYLE_API const char *tyle_grid_glyph(const TileGrid *grid, int x, int y);

/** The damage that a cell's tile has taken, always less than its hardness. */
TYLE_API int tyle_grid_damage(const TileGrid *grid, int x, int y);

/** The tile that a cell's tile was placed on, or TYLE_TILE_VOID if it covers nothing. */
TYLE_API TyleTile tyle_grid_beneath(const TileGrid *grid, int x, int y);

/** Sets a cell's tile, ignoring the building rules, and clears its damage and covered tiles.
 * A cell off the map is TYLE_OUTSIDE. Like the next four calls, it never allocates. */
TYLE_API TyleStatus tyle_grid_set(TileGrid *grid, int x, int y, TyleTile tile);

/** Sets every cell of a rectangle, as tyle_grid_set() does. */
TYLE_API TyleStatus tyle_grid_fill(TileGrid *grid, const TyleRect *rect, TyleTile tile);

/** Sets every cell of a set, as tyle_grid_set() does. */
TYLE_API TyleStatus tyle_grid_paint(TileGrid *grid, const TyleCells *cells, TyleTile tile);

/** Sets a rectangle from an array, as tyle_grid_set() does. If a tile that would land on the map
 * is undefined, nothing is written. */
TYLE_API TyleStatus tyle_grid_write(TileGrid *grid, const TyleRect *rect, const TyleTile *tiles);

/** Changes a cell's tile and keeps the tiles that it covers, as when a floor is repainted.
 *
 * The damage stays too, but is cut to one short of breaking the new tile. It ignores the building
 * rules and occupied marks. A cell off the map is TYLE_OUTSIDE.
 *
 * For a door, take toggle_door() from docs/building.md, which keeps all its damage and does not
 * shut it on anyone. */
TYLE_API TyleStatus tyle_grid_swap(TileGrid *grid, int x, int y, TyleTile tile);

/** Copies the tiles of a rectangle to an array. */
TYLE_API TyleStatus tyle_grid_read(const TileGrid *grid, const TyleRect *rect, TyleTile *out);

/** Replaces `out` with the cells that hold `tile`. */
TYLE_API TyleStatus tyle_grid_find_tile(const TileGrid *grid, TyleTile tile, TyleCells *out);

/** Replaces `out` with the cells whose tile has one or more of the flags `any_of`. */
TYLE_API TyleStatus tyle_grid_find_flags(const TileGrid *grid, uint32_t any_of, TyleCells *out);

/** Marks or unmarks a cell as a place where something stands, such as a crate. For a creature that
 * moves, use tyle_actor_enter(), which refuses a cell that is taken.
 *
 * Marks are not counted: marking a cell twice is TYLE_OK, and one call unmarks it. A cell off the
 * map is TYLE_OUTSIDE. */
TYLE_API TyleStatus tyle_grid_occupy(TileGrid *grid, int x, int y, bool occupied);

/** The marked cells. The set stays current and lives as long as the grid. */
TYLE_API const TyleCells *tyle_grid_occupied(const TileGrid *grid);

/** A number that grows with each change of the grid, to hand to tyle_grid_changes() later. It is
 * never 0, and means nothing to another grid.
 *
 * A change is any difference in one cell's tile, damage or covered tiles, even if it later changes
 * back. Marking a cell as occupied is not one. */
TYLE_API uint64_t tyle_grid_revision(const TileGrid *grid);

/** The change feed: replaces `out` with every cell that has changed since the revision `since`.
 *
 * After more than 4,096 changes, the set may also hold cells that did not change. A `since` of 0,
 * or above the revision, gives the whole map. Reading removes nothing from the feed, so each part
 * of a game keeps its own `since`. */
TYLE_API TyleStatus tyle_grid_changes(const TileGrid *grid, uint64_t since, TyleCells *out);

#ifdef __cplusplus
}
#endif

#endif
