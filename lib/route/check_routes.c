/* Whether routes survive a piece: close it on trial, and compare regions. */
#include "pathfinder.h"

static bool try_closing_over(Terrain *terrain, int x, int y)
{
    const TyleRect over = terrain_positions_over(terrain, (TyleRect){x, y, 1, 1});
    for (int row = over.y; row < rect_bottom(over); row++) {
        for (int column = over.x; column < rect_right(over); column++) {
            if (!tyle_labeller_try_closing(&terrain->regions, column, row)) {
                return false;
            }
        }
    }
    return true;
}

static bool try_piece(Terrain *terrain, int x, int y, const TylePoint *piece, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (grid_has(terrain->grid, (int64_t)x + piece[i].x, (int64_t)y + piece[i].y) &&
            !try_closing_over(terrain, x + piece[i].x, y + piece[i].y)) {
            return false;
        }
    }
    labeller_settle(&terrain->regions);
    return true;
}

static TyleStatus compare_regions(TylePathfinder *pathfinder, const TyleCells *from,
                                  const TyleCells *goals)
{
    const Labeller *regions = &pathfinder->terrain.regions;
    const TyleRect map = grid_bounds(pathfinder->terrain.grid);
    const size_t words = regions->regions.count / WORD_BITS + 1;
    while (pathfinder->goal_regions.count < words) {
        if (!ARRAY_PUSH(&regions->allocator, &pathfinder->goal_regions, 0)) {
            return TYLE_ERROR_MEMORY;
        }
    }
    uint64_t *marks = pathfinder->goal_regions.items;
    for (CellWalk at = cells_walk(goals, map); cells_step(&at);) {
        const int id = (int)labeller_id(regions, at.x, at.y);
        marks[word_of(id)] |= id != 0 ? bit_at(id) : 0;
    }
    bool connected = true;
    for (CellWalk at = cells_walk(from, map); connected && cells_step(&at);) {
        const int id = (int)labeller_id(regions, at.x, at.y);
        connected = (marks[word_of(id)] & bit_at(id)) != 0;
    }
    for (CellWalk at = cells_walk(goals, map); cells_step(&at);) {
        marks[word_of((int)labeller_id(regions, at.x, at.y))] = 0;
    }
    return connected ? TYLE_OK : TYLE_UNREACHABLE;
}

TyleStatus tyle_check_routes(TylePathfinder *pathfinder, int x, int y, const TylePoint *piece,
                             size_t count, const TyleCells *from, const TyleCells *goals)
{
    if (!pathfinder || (!piece && count > 0) || !from || !goals) {
        return TYLE_ERROR_ARGUMENT;
    }
    Terrain *terrain = &pathfinder->terrain;
    if (!tyle_pathfinder_catch_up(pathfinder)) {
        return TYLE_ERROR_MEMORY;
    }
    const TyleStatus status = try_piece(terrain, x, y, piece, count)
                                  ? compare_regions(pathfinder, from, goals)
                                  : TYLE_ERROR_MEMORY;
    tyle_labeller_end_trial(&terrain->regions);
    return status;
}
