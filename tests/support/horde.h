/* What the tests of distances share. */
#ifndef TYLE_TESTS_SUPPORT_HORDE_H
#define TYLE_TESTS_SUPPORT_HORDE_H

#include "oracle/routes.h"
#include "support/suite.h"

#include <math.h>

#define OPTIONS(...) (&(TyleDistanceOptions){__VA_ARGS__})

typedef struct Horde {
    TileGrid *grid;
    TyleMover mover;
    TylePathfinder *pathfinder;
    TyleCells *goals;
    TyleDistances *distances;
} Horde;

static inline Horde open_horde(TileGrid *grid, TyleMover mover, const TyleAllocator *allocator)
{
    return (Horde){grid, mover, tyle_pathfinder_create(grid, &mover, NULL), tyle_cells_create(NULL),
                   tyle_distances_create(allocator)};
}

static inline void close_horde(Horde *horde)
{
    tyle_grid_destroy(horde->grid);
    tyle_pathfinder_destroy(horde->pathfinder);
    tyle_cells_destroy(horde->goals);
    tyle_distances_destroy(horde->distances);
}

static inline TyleStatus find(const Horde *horde, double max_cost,
                              const TyleDistanceOptions *options)
{
    return tyle_find_distances(horde->pathfinder, horde->goals, max_cost, options,
                               horde->distances);
}

/* Finds distances, which the oracle must accept. */
static inline TyleStatus spread(const Horde *horde, double max_cost,
                                const TyleDistanceOptions *options)
{
    const TyleStatus status = find(horde, max_cost, options);
    const char *fault = fault_in_distances(horde->grid, &horde->mover, horde->goals, max_cost,
                                           options, status, horde->distances);
    expect(!fault, "%s", fault);
    return status;
}

/* A digit is a cost, and anything else is not reached. */
static inline void assert_distances(const Horde *horde, const char *const *rows)
{
    for (int y = 0; rows[y]; y++) {
        for (int x = 0; rows[y][x]; x++) {
            const int digit = rows[y][x] - '0';
            const double cost = tyle_distances_at(horde->distances, x, y);
            expect(digit >= 0 && digit <= 9 ? cost == digit : isinf(cost), "(%d, %d) costs %g", x,
                   y, cost);
        }
    }
}

#endif
