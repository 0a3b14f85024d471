/* Judges answers about routes by plain Dijkstra. Movers and options may be NULL, and must otherwise
 * be valid. */
#ifndef TYLE_TESTS_ORACLE_ROUTES_H
#define TYLE_TESTS_ORACLE_ROUTES_H

#include <tyle/tyle.h>

/* What is wrong with an answer of tyle_find_path(), or NULL. It must have the right status, end
 * and cost, and tyle_move() must take each of its steps. */
const char *fault_in_path(const TileGrid *grid, const TyleMover *mover, TylePoint from,
                          TylePoint to, const TylePathOptions *options, TyleStatus status,
                          const TylePath *path);

/* The same for tyle_find_path_to_any(). */
const char *fault_in_path_to_any(const TileGrid *grid, const TyleMover *mover, TylePoint from,
                                 const TyleCells *goals, const TylePathOptions *options,
                                 TyleStatus status, const TylePath *path);

/* What is wrong with an answer of tyle_find_distances() or tyle_flow_update(), or NULL. Every cost
 * and first step on the map is checked. */
const char *fault_in_distances(const TileGrid *grid, const TyleMover *mover, const TyleCells *goals,
                               double max_cost, const TyleDistanceOptions *options,
                               TyleStatus status, const TyleDistances *distances);

/* What tyle_check_routes() must return. */
TyleStatus plain_check_routes(const TileGrid *grid, const TyleMover *mover, TylePoint at,
                              const TylePoint *piece, size_t count, const TyleCells *from,
                              const TyleCells *goals);

/* Whether two costs are equal to one part in a million. */
bool same_cost(double a, double b);

/* A valid mover for the sample tiles, with any mix of rules. */
TyleMover random_mover(TyleRandom *random);

/* Valid options with any mix of flags, costs and limits. `avoid` may be NULL. */
TylePathOptions random_path_options(TyleRandom *random, const TyleCells *avoid);

/* The same, for `goal_count` goals. They may point to `costs`, which has room for that many. */
TyleDistanceOptions random_distance_options(TyleRandom *random, const TyleCells *avoid,
                                            size_t goal_count, double *costs);

#endif
