/* Legs and waypoints, with the rules written out as pathfinder.h gives them. */
#ifndef TYLE_TESTS_ORACLE_WAYPOINTS_H
#define TYLE_TESTS_ORACLE_WAYPOINTS_H

#include <tyle/tyle.h>

/* The points that a creature means to pass. Its mover is not NULL. */
typedef struct Journey {
    const TileGrid *grid;
    const TyleMover *mover;
    TylePoint start;
    const TylePoint *points;
    size_t count;
} Journey;

/* What tyle_check_path() must answer. */
TyleStatus plain_check_path(const Journey *journey, size_t *clear_legs);

/* Calls tyle_straighten_path() on a path of single steps, with a pathfinder for `mover` on `grid`.
 * Returns what is wrong with the answer, or NULL. Unless the mover digs or cuts corners, its body
 * must also slide along the waypoints. `status` gets that of the call. */
const char *fault_in_straightening(const TileGrid *grid, const TyleMover *mover,
                                   TylePathfinder *pathfinder, TylePoint start,
                                   const TyleCells *avoid, TylePath *path, TyleStatus *status);

#endif
