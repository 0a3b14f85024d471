/* Occluders: the cells that stop a look, a light or a shot. They are the tiles with some flags,
 * void, all that is off the map, and a set of blockers. Every other cell is open.
 *
 * Where the grid keeps a plane for those flags it is read a word at a time, and otherwise the tiles
 * are. Nothing is copied beforehand, so only the cells that are asked about cost anything. */
#ifndef TYLE_LIB_SIGHT_OCCLUDERS_H
#define TYLE_LIB_SIGHT_OCCLUDERS_H

#include "../map/grid.h"

#include <string.h>

enum { TILE_MEMO_SIZE = 64 };

typedef struct Occluders {
    const TileGrid *grid;
    uint32_t barriers;         /* never 0 */
    const Plane *plane;        /* NULL if the grid keeps none for them */
    const TyleCells *blockers; /* may be NULL */
    /* With no plane, the tiles met lately, each in the slot of its id's low bits: twice that id,
     * plus 1 if it is open. So a tile costs the same however a game numbers it. */
    uint32_t memo[TILE_MEMO_SIZE];
} Occluders;

/* `barriers` is a caller's, and valid: 0 means TYLE_OPAQUE. */
static inline void occluders_init(Occluders *occluders, const TileGrid *grid, uint32_t barriers,
                                  const TyleCells *blockers)
{
    occluders->grid = grid;
    occluders->barriers = barriers != 0 ? barriers : TYLE_OPAQUE;
    occluders->plane = barriers != 0 ? tyle_grid_plane(grid, barriers) : &grid->transparent;
    occluders->blockers = blockers;
    if (!occluders->plane) {
        memset(occluders->memo, 0xFF, sizeof occluders->memo);
    }
}

/* These two take a cell that is on the map or one step off it. This one ignores the blockers. */
static inline bool is_barrier_at(const Occluders *occluders, TylePoint at)
{
    const TileGrid *grid = occluders->grid;
    if (occluders->plane) {
        return !plane_has(occluders->plane, at.x, at.y);
    }
    return !grid_has(grid, at.x, at.y) ||
           kind_is_barrier(grid_kind(grid, at.x, at.y), occluders->barriers);
}

static inline bool is_occluder_at(const Occluders *occluders, TylePoint at)
{
    return is_barrier_at(occluders, at) ||
           (occluders->blockers && cells_has(occluders->blockers, at.x, at.y));
}

/* A plane of the grid that is open just where these are, or NULL if it has none. A transposed one
 * has the map's columns as its rows. */
static inline const Plane *occluders_as_plane(const Occluders *occluders, bool transposed)
{
    if (occluders->blockers) {
        return NULL;
    }
    if (transposed) {
        return occluders->barriers == TYLE_OPAQUE ? &occluders->grid->transparent_columns : NULL;
    }
    return occluders->plane;
}

/* Writes a word for each row of `rect`, in which bit i is set if column rect.x + i is open. The
 * rectangle is at most 64 wide and overlaps the map. Bits past its width may be anything. */
void tyle_occluders_read_rows(Occluders *occluders, TyleRect rect, uint64_t *open);

/* A word in which bit i is set if (x, y + i) is open, for 1 to 64 cells of the map. */
uint64_t tyle_occluders_read_column(Occluders *occluders, int x, int y, int count);

#endif
