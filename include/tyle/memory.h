/** @file
 * Fog of war: what one player or team knows of a grid. */
#ifndef TYLE_MEMORY_H
#define TYLE_MEMORY_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Each cell's tile and damage as last seen, and which cells are in view. */
typedef struct TyleMemory TyleMemory;

/** What a memory knows of a cell. */
typedef int32_t TyleVisibility;
/** The values of a TyleVisibility. */
enum {
    TYLE_UNSEEN,     /**< Never seen, forgotten, or off the map. */
    TYLE_REMEMBERED, /**< Known as it was when last seen. */
    TYLE_VISIBLE     /**< In the latest view. */
};

/** Makes a memory of `grid` with nothing seen, or returns NULL and fills `error`.
 *
 * `unseen` is the tile that stands for unexplored cells. With void, routes keep to explored ground.
 * With floor, they may cross cells that have not been seen.
 *
 * After this call a memory allocates only to record damage. */
TYLE_API TyleMemory *tyle_memory_create(const TileGrid *grid, TyleTile unseen, TyleError *error);

/** Frees a memory and its grid. */
TYLE_API void tyle_memory_destroy(TyleMemory *memory);

/** Makes `view` the visible cells, and records each as the grid has it now. Its time depends on the
 * size of the view, not of the map. */
TYLE_API TyleStatus tyle_memory_update(TyleMemory *memory, const TyleCells *view);

/** Records cells without making them visible, as a found map does. */
TYLE_API TyleStatus tyle_memory_reveal(TyleMemory *memory, const TyleCells *cells);

/** Forgets those of `cells`, or with NULL all cells, that are not visible now.
 *
 * Call it with NULL every turn, and the fog closes again behind the player. */
TYLE_API TyleStatus tyle_memory_forget(TyleMemory *memory, const TyleCells *cells);

/** Learns from an ally. Each of `cells` that `from` has seen is recorded as `from` remembers it,
 * not as it is now, so no hidden change shows. Cells that are visible in `memory` stay as they are.
 *
 * NULL means the cells that `memory` has not seen. Two memories that are not of the same grid are
 * TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_memory_share(TyleMemory *memory, const TyleMemory *from,
                                      const TyleCells *cells);

/** Makes `to` the same as `from`, visible cells included: to keep a turn, or go back to one. Only
 * cells that differ, or become revealed or unseen, enter the change feed of its tyle_memory_grid().
 *
 * The two may be memories of different grids, and `to` keeps its own grid and tileset. Damage is
 * cut to one short of breaking. Another size, another `unseen` tile, or a remembered tile that `to`
 * does not define is TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_memory_copy(TyleMemory *to, const TyleMemory *from);

/** What the memory knows of one cell. */
TYLE_API TyleVisibility tyle_memory_state(const TyleMemory *memory, int x, int y);

/** The visible cells. The set stays current and lives as long as the memory. */
TYLE_API const TyleCells *tyle_memory_visible(const TyleMemory *memory);

/** The visible and the remembered cells. The set stays current and lives as long as the memory. */
TYLE_API const TyleCells *tyle_memory_revealed(const TyleMemory *memory);

/** The memory as a grid, with nothing occupied or covered. It lives as long as the memory.
 *
 * Draw, auto-tile, flood and route on it, and nothing hidden shows. Its change feed reports what
 * the player learns and forgets: each cell that is remembered differently, and each that becomes
 * revealed or unseen, even if it holds the `unseen` tile. */
TYLE_API const TileGrid *tyle_memory_grid(const TyleMemory *memory);

#ifdef __cplusplus
}
#endif

#endif
