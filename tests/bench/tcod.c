#include "tcod.h"

#include <math.h>

TCOD_Map *tcod_map_of(const TileGrid *grid)
{
    TCOD_Map *map = TCOD_map_new(tyle_grid_width(grid), tyle_grid_height(grid));
    require(map, "out of memory");
    for (int y = 0; y < tyle_grid_height(grid); y++) {
        for (int x = 0; x < tyle_grid_width(grid); x++) {
            const bool open = tyle_grid_get(grid, x, y) == TYLE_TILE_FLOOR;
            TCOD_map_set_properties(map, x, y, open, open);
        }
    }
    return map;
}

void tcod_pick_fastest(TCOD_fov_algorithm_t *algorithm, Work *work, void *context)
{
    TCOD_fov_algorithm_t fastest = FOV_BASIC;
    double least = INFINITY;
    for (int candidate = 0; candidate < NB_FOV_ALGORITHMS; candidate++) {
        *algorithm = (TCOD_fov_algorithm_t)candidate;
        const double seconds = best_time(work, context);
        if (seconds < least) {
            least = seconds;
            fastest = *algorithm;
        }
    }
    *algorithm = fastest;
}

TyleDirection tcod_step_along(TCOD_dijkstra_t field, TylePoint from, int sign)
{
    TyleDirection best = TYLE_NO_DIRECTION;
    float most = (float)sign * TCOD_dijkstra_get_distance(field, from.x, from.y);
    for (TyleDirection step = TYLE_NORTH; step <= TYLE_NORTH_WEST; step++) {
        const float distance = TCOD_dijkstra_get_distance(field, from.x + tyle_direction_dx(step),
                                                          from.y + tyle_direction_dy(step));
        if (distance >= 0 && (float)sign * distance > most) {
            most = (float)sign * distance;
            best = step;
        }
    }
    return best;
}
