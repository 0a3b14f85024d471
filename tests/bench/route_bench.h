/* What the rows for routes share: a map with the costs of one row, and both libraries set up on it
 * with the same rules. */
#ifndef TYLE_TESTS_BENCH_ROUTE_BENCH_H
#define TYLE_TESTS_BENCH_ROUTE_BENCH_H

#include "tcod.h"

typedef enum Ground {
    EVEN_GROUND,
    MIXED_GROUND,  /* discs of cost 2 or 5, with radius 2 to 12, over a third of the floor */
    ROADS,         /* ground of cost 2, with every 24th row and column at 1 */
    ONE_DEAR_CELL, /* of cost 5 */
    HARD_WALLS,    /* of hardness 3 */
    NO_WALLS
} Ground;

#define WALKER                                                                                     \
    {                                                                                              \
        .moves = TYLE_8_WAY                                                                        \
    }
#define KING                                                                                       \
    {                                                                                              \
        .moves = TYLE_8_WAY_SQUEEZE, .flags = TYLE_DIAGONAL_COSTS_ONE                              \
    }
#define DIGGER                                                                                     \
    {                                                                                              \
        .moves = TYLE_8_WAY, .dig_cost = 2                                                         \
    }

enum { CROWD_SIZE = 50, CROWD_COST = 5 };

/* What libtcod's callback knows of a cell. */
typedef struct PeerCell {
    uint8_t cost; /* 0 where the mover cannot be */
    uint8_t toll; /* for digging */
    bool avoided;
} PeerCell;

typedef struct RouteBench {
    const Map *map;
    TileGrid *grid;
    TyleMover mover;
    uint32_t avoid_cost;
    TyleRandom random;

    TylePathfinder *pathfinder;
    TylePath *path;
    TyleDistances *distances;

    PeerCell *peer_cells;
    bool edge_is_free; /* so that libtcod, which has one goal, spreads from all the north edge */
    TCOD_path_t peer_path;
    TCOD_dijkstra_t peer_field;
} RouteBench;

/* `bench` must then stay where it is. */
void route_bench_open(RouteBench *bench, const Map *map, Ground ground, const TyleMover *mover);
void route_bench_close(RouteBench *bench);

/* Changes tiles for both libraries. */
void route_bench_fill(RouteBench *bench, TyleRect rect, TyleTile tile);

/* Makes libtcod avoid some cells, which may be NULL, or stop avoiding them. */
void route_bench_tell_peer(RouteBench *bench, const TylePoint *cells, size_t count, bool avoided);

/* Fills `crowd` with CROWD_SIZE cells, half of them within 20 of the quarry. */
void route_bench_gather_crowd(RouteBench *bench, TylePoint quarry, TylePoint *crowd);

TyleCells *cells_from_points(const TylePoint *points, size_t count);

/* The least that a row's ratios may be. 0 is no requirement. */
typedef struct Required {
    double mean, worst;                     /* on the maps that the benchmark was given */
    double small_mean;                      /* on generated caves and rooms of 80 x 50 */
    double generated_mean, generated_worst; /* in place of the first two, if it was given none */
} Required;

/* Prints two tables for one row: for the given maps, and for the small ones. */
void score_large_and_small(const Maps *maps, const char *title, const char *peer, Required required,
                           Times (*time_map)(const Map *map, const void *row), const void *row);

/* How many queries to time on a map: `fewest` on a large one, where libtcod is slow. */
size_t query_count(const Map *map, size_t fewest);

#endif
