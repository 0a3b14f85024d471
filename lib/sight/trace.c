/* Lines of fire, which end at their target, and bolts, which fly on. */
#include "../base/error.h"
#include "../base/path.h"
#include "line.h"

#include <tyle/sight.h>

static void set_traced_length(TylePath *path, int length)
{
    path->points.count = (size_t)length;
    path->cost = length;
}

TyleStatus tyle_trace_line(const TileGrid *grid, int x, int y, int to_x, int to_y,
                           uint32_t barriers, TylePath *out)
{
    if (!grid || !out || !are_tile_flags(barriers)) {
        return path_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    if (!grid_has(grid, x, y) || !grid_has(grid, to_x, to_y)) {
        return path_refuse(out, TYLE_OUTSIDE);
    }
    const SightLine line = sight_line_between((TylePoint){x, y}, (TylePoint){to_x, to_y});
    if (!ARRAY_RESERVE(&out->allocator, &out->points, (size_t)line.depth)) {
        return path_refuse(out, TYLE_ERROR_MEMORY);
    }
    Occluders occluders;
    occluders_init(&occluders, grid, barriers, NULL);
    LineEnd end = follow_line(&occluders, &line, TIES_DOWN, line.depth, out->points.items);
    if (end.depth < line.depth && line_is_clear(&occluders, &line, TIES_UP)) {
        end = follow_line(&occluders, &line, TIES_UP, line.depth, out->points.items);
    }
    set_traced_length(out, end.depth);
    return end.depth == line.depth ? TYLE_OK : TYLE_BLOCKED;
}

/* The first form of the line that is clear; or else the first that only blockers are in the way of,
 * so that the bolt hits a creature rather than a wall; or else the first. */
static LineTies choose_bolt_ties(const Occluders *occluders, const SightLine *line)
{
    if (line_is_clear(occluders, line, TIES_DOWN)) {
        return TIES_DOWN;
    }
    if (line_is_clear(occluders, line, TIES_UP)) {
        return TIES_UP;
    }
    if (!occluders->blockers) {
        return TIES_DOWN;
    }
    Occluders terrain;
    occluders_init(&terrain, occluders->grid, occluders->barriers, NULL);
    const bool only_second_is_clear =
        !line_is_clear(&terrain, line, TIES_DOWN) && line_is_clear(&terrain, line, TIES_UP);
    return only_second_is_clear ? TIES_UP : TIES_DOWN;
}

TyleStatus tyle_trace_bolt(const TileGrid *grid, int x, int y, int aim_x, int aim_y, int range,
                           const TyleBoltOptions *options, TylePath *out)
{
    static const TyleBoltOptions defaults;
    options = options ? options : &defaults;
    if (!grid || !out || range < 0 || !are_tile_flags(options->barriers) ||
        !RESERVED_IS_ZERO(options->reserved)) {
        return path_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    if (!grid_has(grid, x, y)) {
        return path_refuse(out, TYLE_OUTSIDE);
    }
    const SightLine line = sight_line_between((TylePoint){x, y}, (TylePoint){aim_x, aim_y});
    const int steps = line.depth > 0 ? min_int(range, max_int(grid->width, grid->height)) : 0;
    if (!ARRAY_RESERVE(&out->allocator, &out->points, (size_t)steps)) {
        return path_refuse(out, TYLE_ERROR_MEMORY);
    }
    Occluders occluders;
    occluders_init(&occluders, grid, options->barriers, options->blockers);
    const LineTies ties = choose_bolt_ties(&occluders, &line);
    const LineEnd end = follow_line(&occluders, &line, ties, steps, out->points.items);
    const bool left_map = !grid_has(grid, end.cell.x, end.cell.y);
    set_traced_length(out, end.depth - left_map);
    if (left_map || !end.is_occluder) {
        return TYLE_OK;
    }
    return is_barrier_at(&occluders, end.cell) ? TYLE_BLOCKED : TYLE_OCCUPIED;
}
