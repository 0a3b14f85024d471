/* Asks a grid every kind of question, and hands the answers to a referee. It never changes the
 * grid, so many scouts can share one. */
#ifndef TYLE_TESTS_PROOF_SCOUT_H
#define TYLE_TESTS_PROOF_SCOUT_H

#include "proof/referee.h"

typedef struct Scout {
    Referee *referee;
    const TileGrid *grid;
    TyleFloodOptions flood_options;
    TyleRegions *regions;
    TylePathfinder *pathfinder;
    TyleDistances *distances;
    TyleFlow *flow;
    TyleCells *starts;
    TyleCells *goals;
    TyleCells *cells;
    TyleCells *lit;
    TylePath *path;
} Scout;

/* Its floods follow the mover's diagonal rule. */
void scout_open(Scout *scout, Referee *referee, const TileGrid *grid, const TyleMover *mover,
                const TyleAllocator *allocator);
void scout_close(Scout *scout);

/* The questions of every turn, which keep their working memory: sight, lines, regions, paths and
 * distances. */
void scout_look(Scout *scout, TylePoint from, TylePoint to);

/* The part of those that is about smoke, bolts and light. */
void scout_light(Scout *scout, TylePoint from, TylePoint to);

/* And the part about things that move by less than a cell. */
void scout_motion(Scout *scout, TylePoint from, TylePoint to);

/* The questions that may take scratch memory: floods, wall plans, searches for tiles and so on. */
void scout_survey(Scout *scout, TylePoint at);

#endif
