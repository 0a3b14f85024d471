/** @file
 * Pathfinders: the cheapest routes for one kind of mover, on a map that keeps changing.
 *
 * A *position* is the cell under the top left of the mover's body. A step costs the dearest tile
 * under the body where it lands, times sqrt(2) on a diagonal, to one part in a million.
 *
 * A digger, which is a mover with a `dig_cost`, may also step onto a breakable barrier. That counts
 * as a tile of cost 1, and `dig_cost` is added for each point of damage that it takes to open the
 * cell. If breaking the barrier uncovers or leaves another, that one has to be broken too. A cell
 * that would never open, such as a wall on solid water, is closed. A barrier is still no place to
 * start from, and no open side for a diagonal.
 *
 * With TYLE_DIAGONAL_COSTS_ONE, a path takes no needless diagonal: of the cheapest paths to where
 * it ends, it is one with the fewest diagonal steps, unless it has slack or its budget is spent.
 *
 * Occupied cells matter only when they are passed as `avoid`. An answer that would cost more than
 * 2^40 is TYLE_ERROR_LIMIT. */
#ifndef TYLE_PATHFINDER_H
#define TYLE_PATHFINDER_H

#include "grid.h"
#include "mover.h"
#include "path.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Finds routes on one grid for any number of creatures that move alike.
 *
 * Each query first catches up with the cells that have changed, so no answer is stale. Queries
 * keep their working memory and allocate only when it must grow. One thread at a time may use a
 * pathfinder; many pathfinders may read one grid at once. */
typedef struct TylePathfinder TylePathfinder;

/** If the goal cannot be reached, return TYLE_PARTIAL and a path to the position with the least
 * squared distance from it, and of those the cheapest. */
#define TYLE_PATH_NEAREST 1u

/** End with the body beside the goal's cell, not over it: to mine, build or attack.
 *
 * The goal need not be open. A corner of the body may touch it diagonally where the two single
 * cells at their sides meet the mover's diagonal rule. */
#define TYLE_PATH_ADJACENT 2u

/** Let the path start where the mover does not fit, as in a fire or a wall that was built on it.
 *
 * Its first step is then any that a route could take if it did fit there. It never comes back, and
 * never ends there, even on or beside the goal. So with no such step it is TYLE_UNREACHABLE, even
 * with TYLE_PATH_NEAREST. A body that is partly off the map is still TYLE_BLOCKED. */
#define TYLE_PATH_STEP_OUT 4u

/** Where a path may start and end, what it keeps out of, and how hard the search tries.
 *
 * A step enters `avoid` when the body covers a cell of it that it did not cover before the step.
 * Cells under a body placed at the goal are exempt, and the sides of a diagonal never count. So
 * tyle_grid_occupied() serves as it is, even with the mover and its quarry marked. */
typedef struct TylePathOptions {
    uint32_t flags;      /**< TYLE_PATH_NEAREST, TYLE_PATH_ADJACENT and TYLE_PATH_STEP_OUT. */
    uint32_t avoid_cost; /**< Added to a step that enters `avoid`; 0 forbids such steps. */
    /** The most positions to expand; 0 is no limit. The search jumps over even ground, and expands
     * only the positions where a jump ends, such as the corners of walls. */
    uint32_t budget;
    const TyleCells *avoid; /**< The cells to keep out of; NULL is none. */
    /** Allows a path that costs up to this many percent more than the cheapest, if that is found
     * sooner. At most 1,000. With no budget, it never changes whether a goal is reached, or how
     * near. */
    uint32_t slack_percent;
    uint32_t reserved_32; /**< Zero. */
    uint64_t reserved[3]; /**< Zero. */
} TylePathOptions;

/** Makes a pathfinder with the grid's allocator, or returns NULL and fills `error`.
 *
 * It copies `mover`, and reads the whole map this once. It may be used while the grid lives. A
 * mover that breaks the rules in mover.h is TYLE_ERROR_ARGUMENT. */
TYLE_API TylePathfinder *tyle_pathfinder_create(const TileGrid *grid, const TyleMover *mover,
                                                TyleError *error);

/** Frees a pathfinder, before or after its grid. */
TYLE_API void tyle_pathfinder_destroy(TylePathfinder *pathfinder);

/** Replaces `out` with a cheapest path from (x, y) to (to_x, to_y).
 *
 * A start that is already the end is TYLE_OK with no steps. The other outcomes are:
 * - TYLE_OUTSIDE: either end is off the map.
 * - TYLE_BLOCKED: the mover does not fit at the start.
 * - TYLE_UNREACHABLE: there is no way. Where terrain alone cuts the goal off, this is known with
 *   no search, whatever the budget.
 * - TYLE_PARTIAL: there is no way, and `out` is the path that TYLE_PATH_NEAREST asks for.
 * - TYLE_BUDGET_SPENT: `out` is a legal path to the position nearest the goal of those that the
 *   search has found.
 *
 * The first three, and any error, leave `out` empty. */
TYLE_API TyleStatus tyle_find_path(TylePathfinder *pathfinder, int x, int y, int to_x, int to_y,
                                   const TylePathOptions *options, TylePath *out);

/** Replaces `out` with a cheapest path from (x, y) to any of `goals`: the nearest ore, exit or
 * unexplored cell. The search spreads only as far as that goal.
 *
 * Outcomes and options are those of tyle_find_path(), with these differences:
 * - Goals off the map are ignored. With none left, a start that fits is TYLE_UNREACHABLE.
 * - Cells under a body placed at any goal, whether it fits there or not, are exempt from `avoid`.
 *   So leave unwanted ones out of `goals`.
 * - TYLE_BUDGET_SPENT leaves `out` empty.
 * - TYLE_PATH_NEAREST is TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_find_path_to_any(TylePathfinder *pathfinder, int x, int y,
                                          const TyleCells *goals, const TylePathOptions *options,
                                          TylePath *out);

/** Would this tower cut the creeps off?
 *
 * The piece is `count` offsets from (x, y); those off the map are ignored. Returns TYLE_OK if,
 * with the piece as unbreakable barriers, every cell of `from` can reach one of `goals`, and else
 * TYLE_UNREACHABLE. A cell of `from` where the mover cannot then be reaches nothing. Both sets are
 * clipped to the map. It runs no search and changes nothing. */
TYLE_API TyleStatus tyle_check_routes(TylePathfinder *pathfinder, int x, int y,
                                      const TylePoint *piece, size_t count, const TyleCells *from,
                                      const TyleCells *goals);

/** Tells whether a path that a creature holds can still be followed from (x, y). It runs no search.
 *
 * A *leg* goes from one point to the next, and the first starts at (x, y). A leg is *clear* if
 * either holds:
 * - It runs in one of the eight directions, and a route may take each of its steps.
 * - The mover fits, without digging, at every position that the leg *touches*. Those are the
 *   positions less than 1 away, in both x and y, from some point of the straight line between its
 *   ends. A body overlaps them as it slides along that line.
 *
 * Returns TYLE_OK if every leg is clear, and else TYLE_BLOCKED. `clear_legs`, which may be NULL,
 * gets the number of legs before the first that is not, or 0 after an error. If the mover does not
 * fit at (x, y) without digging, no leg is clear. Even an empty path is then TYLE_BLOCKED, or
 * TYLE_OUTSIDE if (x, y) is off the map. Costs and occupied cells do not matter. `points` may be
 * NULL if `count` is 0.
 *
 * For a creature that is between two waypoints, start at the one that it passed last. */
TYLE_API TyleStatus tyle_check_path(TylePathfinder *pathfinder, int x, int y,
                                    const TylePoint *points, size_t count, size_t *clear_legs);

/** Turns a path from (x, y) into waypoints, for a creature that moves at any angle.
 *
 * It drops points from `path`, never the last, until no single point that is left could go too. A
 * leg may replace a stretch of the given steps if either holds:
 * - They all go in one direction.
 * - The mover fits, without digging, at every position that the leg touches. None of those, its
 *   ends aside, is dearer than the cheapest point dropped from the stretch, or puts the body on a
 *   cell of `avoid` that it covers at neither end. A position's cost is that of the dearest tile
 *   under the body.
 *
 * So a creature clips no corner and stays on its road. `avoid` may be NULL, or
 * tyle_grid_occupied(). The path keeps its cost, and its length counts the waypoints.
 *
 * A path that tyle_check_path() would refuse gets its status. Any other must go by single steps
 * from (x, y) on, so one that is straightened already may be TYLE_ERROR_ARGUMENT. Anything but
 * TYLE_OK leaves the path as it is. */
TYLE_API TyleStatus tyle_straighten_path(TylePathfinder *pathfinder, int x, int y,
                                         const TyleCells *avoid, TylePath *path);

#ifdef __cplusplus
}
#endif

#endif
