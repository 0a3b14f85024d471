/* Bolts and lights, each beside its oracle. */
#include "oracle/light.h"
#include "oracle/sight.h"
#include "world.h"

#include <limits.h>
#include <string.h>

enum { MOST_LIGHTS = 3 };

void ask_bolt(World *world)
{
    const TileGrid *grid = world->watcher->grid;
    const TylePoint at = world->at;
    TylePoint aim = nearby_cell(world);
    aim.x = random_chance(&world->random, 10) ? INT_MIN : aim.x;
    const int range = random_chance(&world->random, 50) ? INT_MAX : aim.y & 7;
    const TyleBoltOptions options = {.barriers = random_sight_barriers(&world->random),
                                     .blockers = tyle_grid_occupied(grid)};
    const TyleStatus status = ATTEMPT(
        world, tyle_trace_bolt(grid, at.x, at.y, aim.x, aim.y, range, &options, world->path));
    TylePoint points[LONGEST_SIDE];
    size_t length = 0;
    require(status == (cell_at(world, at.x, at.y)
                           ? oracle_trace_bolt(grid, at, aim, range, &options, points, &length)
                           : TYLE_OUTSIDE));
    require(tyle_path_length(world->path) == length);
    require(length == 0 ||
            memcmp(tyle_path_points(world->path), points, length * sizeof *points) == 0);
}

void ask_light(World *world)
{
    const TileGrid *grid = world->watcher->grid;
    TyleRandom *random = &world->random;
    TyleLight lights[MOST_LIGHTS];
    const size_t count = tyle_random_below(random, MOST_LIGHTS + 1);
    for (size_t i = 0; i < count; i++) {
        lights[i] = random_light(random, grid, 30);
    }
    TyleLightOptions options = {.barriers = random_sight_barriers(random),
                                .blockers = tyle_grid_occupied(grid)};
    options.ambient = tyle_random_below(random, 3);
    options.threshold = tyle_random_below(random, random_chance(random, 50) ? 3 : 256);
    options.view = random_chance(random, 50) ? tyle_memory_visible(world->memory) : NULL;
    const TyleRect rect = random_chance(random, 50) ? nearby_rect(world)
                                                    : (TyleRect){0, 0, world->width, world->height};
    const size_t size = 4 * (size_t)rect.width * (size_t)rect.height;
    uint8_t *expected = malloc(size + 1);
    uint8_t *pixels = size > 0 && random_chance(random, 70) ? malloc(size) : NULL;
    oracle_cast_lights(grid, rect, lights, count, &options, expected, world->spare[0]);
    require(ATTEMPT(world, tyle_cast_lights(grid, &rect, lights, count, &options, pixels,
                                            world->out)) == TYLE_OK);
    require(same_cells(world->out, world->spare[0]));
    require(!pixels || memcmp(pixels, expected, size) == 0);
    free(pixels);
    free(expected);
}
