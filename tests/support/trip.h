/* What the tests of paths share. */
#ifndef TYLE_TESTS_SUPPORT_TRIP_H
#define TYLE_TESTS_SUPPORT_TRIP_H

#include "oracle/routes.h"
#include "support/suite.h"

#include <math.h>

#define MOVER(...) (&(TyleMover){__VA_ARGS__})
#define OPTIONS(...) (&(TylePathOptions){__VA_ARGS__})

/* One grid, one mover and the last path found. */
typedef struct Trip {
    TileGrid *grid;
    TyleMover mover;
    TylePathfinder *pathfinder;
    TylePath *path;
} Trip;

static inline Trip open_trip(TileGrid *grid, const TyleMover *mover)
{
    const Trip trip = {grid, mover ? *mover : (TyleMover){0},
                       tyle_pathfinder_create(grid, mover, NULL), tyle_path_create(NULL)};
    ck_assert_ptr_nonnull(trip.pathfinder);
    return trip;
}

static inline void close_trip(Trip *trip)
{
    tyle_grid_destroy(trip->grid);
    tyle_pathfinder_destroy(trip->pathfinder);
    tyle_path_destroy(trip->path);
}

/* Finds a path, which the oracle must accept and tyle_move must walk. */
static inline TyleStatus go(Trip *trip, int x, int y, int to_x, int to_y,
                            const TylePathOptions *options)
{
    const TyleStatus status =
        tyle_find_path(trip->pathfinder, x, y, to_x, to_y, options, trip->path);
    const char *fault = fault_in_path(trip->grid, &trip->mover, (TylePoint){x, y},
                                      (TylePoint){to_x, to_y}, options, status, trip->path);
    expect(!fault, "(%d, %d) to (%d, %d): %s", x, y, to_x, to_y, fault);
    return status;
}

/* INFINITY if it does not arrive. */
static inline double cost_of(Trip *trip, int x, int y, int to_x, int to_y,
                             const TylePathOptions *options)
{
    return go(trip, x, y, to_x, to_y, options) == TYLE_OK ? tyle_path_cost(trip->path) : INFINITY;
}

#define assert_cost(cost, right) ck_assert_msg(same_cost(cost, right), "the cost is not %s", #right)

static inline bool ends_at(const Trip *trip, int x, int y)
{
    const size_t length = tyle_path_length(trip->path);
    const TylePoint *points = tyle_path_points(trip->path);
    return length > 0 && points[length - 1].x == x && points[length - 1].y == y;
}

static inline TyleCells *cells_of(TyleRect rect)
{
    TyleCells *cells = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add_rect(cells, &rect));
    return cells;
}

static inline TileGrid *grid_of(int width, int height, const TyleTileInfo *floor,
                                const TyleTileInfo *wall)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(tileset, TYLE_TILE_FLOOR, floor));
    assert_ok(tyle_tileset_define(tileset, TYLE_TILE_WALL, wall));
    TileGrid *grid = tyle_grid_create(width, height, &(TyleGridOptions){.tileset = tileset}, NULL);
    tyle_tileset_destroy(tileset);
    return grid;
}

#endif
