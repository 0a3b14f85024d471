/* A seeded map, with a mover and its pathfinder, for the random tests of routes. */
#ifndef TYLE_TESTS_SUPPORT_ROUTE_SCENE_H
#define TYLE_TESTS_SUPPORT_ROUTE_SCENE_H

#include "oracle/routes.h"
#include "support/suite.h"

/* Define this higher for a longer run. */
#ifndef SEEDS
#define SEEDS 1
#endif

/* Pruning goes wrong at the borders between costs, so maps have borders of every shape. */
typedef enum Landscape {
    ONLY_WALLS,
    TILE_NOISE,
    COST_PATCHES,
    ROAD_NETWORK,
    FEW_ODD_CELLS,
    LANDSCAPE_COUNT
} Landscape;

typedef struct Scene {
    TyleRandom random;
    Landscape landscape;
    TileGrid *grid;
    TyleMover mover;
    TylePathfinder *pathfinder;
    TyleCells *avoid, *goals;
    TylePath *path;
    TyleDistances *distances;
} Scene;

Scene open_scene(int seed);
void close_scene(Scene *scene);

/* Sets, places or hits one cell. */
void edit_one_cell(Scene *scene);

/* Makes a few such edits. Now and then it also fills a rectangle, or overruns the change feed. */
void edit_scene(Scene *scene);

/* Replaces a set with up to `most` cells, which may lie just off the map. */
void choose_cells(Scene *scene, TyleCells *cells, int most);

/* Refills the scene's `avoid`, and returns it or NULL. */
const TyleCells *choose_avoid(Scene *scene);

/* A position, most likely one where the mover fits. */
TylePoint choose_start(Scene *scene);

#endif
