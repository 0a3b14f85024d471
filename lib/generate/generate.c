/* Checks a request, has a layout sketch it, and copies the sketch to the grid. */
#include "../base/error.h"
#include "../map/grid.h"
#include "sketch.h"

enum { LEAST_WALLED_SIDE = 5, DEFAULT_WALL_PERCENT = 45 };

static uint32_t count_cells_within(const TyleCells *cells, TyleRect rect)
{
    uint32_t count = 0;
    for (CellWalk at = cells_walk(cells, rect); cells_step(&at);) {
        count++;
    }
    return count;
}

static uint32_t count_cells_not_clear(const Sketch *sketch)
{
    return (uint32_t)rect_area(sketch->map) - count_cells_within(sketch->clear, sketch->map);
}

static bool can_draw_layout(const Sketch *sketch, const TyleGenerateOptions *options)
{
    if (!RESERVED_IS_ZERO(options->reserved) || options->wall_percent > 100 ||
        options->layout < TYLE_SCATTER || options->layout > TYLE_MAZE) {
        return false;
    }
    if (options->layout == TYLE_SCATTER) {
        return options->wall_count <= count_cells_not_clear(sketch);
    }
    return min_int(sketch->map.width, sketch->map.height) >= LEAST_WALLED_SIDE &&
           count_cells_within(sketch->clear, sketch->map) ==
               count_cells_within(sketch->clear, sketch_inside(sketch));
}

static bool draw_layout(Sketch *sketch, const TyleGenerateOptions *options)
{
    switch (options->layout) {
    case TYLE_CAVES:
        return tyle_sketch_caves(sketch, options->wall_percent > 0 ? options->wall_percent
                                                                   : DEFAULT_WALL_PERCENT);
    case TYLE_ROOMS:
        return tyle_sketch_rooms(sketch);
    case TYLE_MAZE:
        return tyle_sketch_maze(sketch);
    default:
        tyle_sketch_scatter(sketch, options->wall_count, count_cells_not_clear(sketch));
        return true;
    }
}

static void copy_sketch_to_grid(const Sketch *sketch, TileGrid *grid, TyleTile floor_tile,
                                TyleTile wall_tile)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const bool is_floor = sketch->floor[sketch_index(sketch, x, y)];
            tyle_grid_edit(grid, x, y, is_floor ? floor_tile : wall_tile, 0, 0);
        }
    }
}

TyleStatus tyle_generate(TileGrid *grid, TyleTile floor_tile, TyleTile wall_tile,
                         TyleRandom *random, const TyleGenerateOptions *options)
{
    static const TyleCells no_cells;
    if (!grid || !random || !grid_defines(grid, floor_tile) || !grid_defines(grid, wall_tile)) {
        return TYLE_ERROR_ARGUMENT;
    }
    /* A copy, since on_room may change the caller's. */
    const TyleGenerateOptions wanted = options ? *options : (TyleGenerateOptions){0};
    Sketch sketch = {.allocator = grid->allocator,
                     .random = *random,
                     .map = grid_bounds(grid),
                     .clear = wanted.clear ? wanted.clear : &no_cells};
    if (!can_draw_layout(&sketch, &wanted)) {
        return TYLE_ERROR_ARGUMENT;
    }
    sketch.floor = tyle_allocate(&sketch.allocator, rect_area(sketch.map), sizeof *sketch.floor);
    const bool drawn = sketch.floor && draw_layout(&sketch, &wanted);
    if (drawn) {
        copy_sketch_to_grid(&sketch, grid, floor_tile, wall_tile);
        *random = sketch.random;
        for (size_t i = 0; wanted.on_room && i < sketch.rooms.count; i++) {
            wanted.on_room(wanted.context, &sketch.rooms.items[i]);
        }
    }
    tyle_release(&sketch.allocator, sketch.floor, rect_area(sketch.map), sizeof *sketch.floor);
    ARRAY_RELEASE(&sketch.allocator, &sketch.rooms);
    return drawn ? TYLE_OK : TYLE_ERROR_MEMORY;
}
