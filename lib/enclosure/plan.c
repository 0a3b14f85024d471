/* The wall plan: lays the map out as ground for escapes, and walls the sites that stop them. */
#include "escapes.h"
#include "flood.h"

static uint8_t ground_at(const TileGrid *grid, const TyleFloodOptions *rules, int x, int y)
{
    const bool is_site = (grid_kind(grid, x, y)->info.flags & TYLE_BUILDABLE) != 0 &&
                         !cells_has(&grid->occupied, x, y);
    return (uint8_t)((is_site ? GROUND_SITE : GROUND_PASSAGE) |
                     (flood_leaks_at(rules, grid, x, y) ? GROUND_LEAKS : 0));
}

/* Closes the cells that no wall can part from `keep`: its own, and the passages that lead from
 * them. The sites beside those become starts. False if one of the closed cells leaks. */
static bool close_keep(Escapes *escapes, const TyleCells *keep)
{
    uint8_t *ground = escapes->ground;
    uint32_t *queue = escapes->nodes;
    size_t end = 0;
    int closed = 0; /* every kind of ground that has been closed */
    for (CellWalk at = cells_walk(keep, escapes->frame); cells_step(&at);) {
        const size_t cell = rect_index(escapes->frame, at.x, at.y);
        if (ground[cell] != 0) {
            closed |= ground[cell];
            ground[cell] = 0;
            queue[end++] = (uint32_t)cell;
        }
    }
    for (size_t next = 0; next < end; next++) {
        for (int neighbour = 0; neighbour < escapes->neighbour_count; neighbour++) {
            const uint32_t cell = queue[next] + (uint32_t)escapes->to_neighbour[neighbour];
            if (ground[cell] & GROUND_SITE) {
                ground[cell] |= GROUND_START;
            } else if (ground[cell] & GROUND_PASSAGE) {
                closed |= ground[cell];
                ground[cell] = 0;
                queue[end++] = cell;
            }
        }
    }
    return (closed & GROUND_LEAKS) == 0;
}

/* Replaces `out` with the walls that the routed escapes call for. False if there is no memory. */
static bool collect_walls(const Escapes *escapes, const TyleCells *reach, TyleCells *out)
{
    tyle_cells_clear(out);
    for (CellWalk at = cells_walk(reach, escapes->frame); cells_step(&at);) {
        if (tyle_escapes_need_wall(escapes, rect_index(escapes->frame, at.x, at.y)) &&
            tyle_cells_add(out, at.x, at.y) != TYLE_OK) {
            return false;
        }
    }
    return true;
}

/* `reach` is the flood from `keep`: no other cell can matter. */
static TyleStatus plan_within(const TileGrid *grid, const TyleCells *keep,
                              const TyleFloodOptions *rules, const TyleCells *reach, TyleCells *out)
{
    Escapes escapes;
    TyleStatus status = TYLE_ERROR_MEMORY;
    if (tyle_escapes_init(&escapes, &grid->allocator, cells_bounds(reach), flood_squeezes(rules))) {
        for (CellWalk at = cells_walk(reach, escapes.frame); cells_step(&at);) {
            escapes.ground[rect_index(escapes.frame, at.x, at.y)] =
                ground_at(grid, rules, at.x, at.y);
        }
        status = close_keep(&escapes, keep) ? TYLE_OK : TYLE_UNBUILDABLE;
    }
    if (status == TYLE_OK) {
        tyle_escapes_route(&escapes);
        status = collect_walls(&escapes, reach, out) ? TYLE_OK : TYLE_ERROR_MEMORY;
    }
    tyle_escapes_release(&escapes);
    return status;
}

TyleStatus tyle_plan_walls(const TileGrid *grid, const TyleCells *keep,
                           const TyleFloodOptions *options, TyleCells *out)
{
    TyleFloodOptions rules;
    if (!grid || !keep || !out || tyle_flood_rules_resolve(options, &rules, NULL) != TYLE_OK) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    TyleCells reach;
    tyle_cells_init(&reach, &grid->allocator, grid_bounds(grid));
    const TyleStatus status = tyle_flood_from_all(grid, keep, &rules, &reach)
                                  ? plan_within(grid, keep, &rules, &reach, out)
                                  : TYLE_ERROR_MEMORY;
    tyle_cells_release(&reach);
    return status == TYLE_OK ? TYLE_OK : cells_refuse(out, status);
}
