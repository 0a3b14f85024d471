/* Stepping, and working on the cell in front. */
#include "../map/mover.h"

#include <tyle/actor.h>

static TyleStatus check_terrain(const TileGrid *grid, const TyleMover *mover, TylePoint from,
                                TyleDirection direction)
{
    const TylePoint step = step_towards(direction);
    if (!mover_is_on_map(mover, grid, (int64_t)from.x + step.x, (int64_t)from.y + step.y)) {
        return TYLE_OUTSIDE;
    }
    const TylePoint to = {from.x + step.x, from.y + step.y};
    if (!tyle_mover_fits(mover, grid, to.x, to.y)) {
        return TYLE_BLOCKED;
    }
    if (is_diagonal(direction) &&
        !allows_diagonal(mover->moves, tyle_mover_fits(mover, grid, to.x, from.y),
                         tyle_mover_fits(mover, grid, from.x, to.y))) {
        return TYLE_BLOCKED;
    }
    return TYLE_OK;
}

/* Checks that nobody else is under the new body, and moves a marked actor's marks there. */
static TyleStatus take_cells(TyleCells *occupied, TyleRect old_body, TyleRect new_body)
{
    const bool marked = cells_has(occupied, old_body.x, old_body.y);
    for (CellWalk at = cells_walk(occupied, new_body); cells_step(&at);) {
        if (!marked || !rect_has(old_body, at.x, at.y)) {
            return TYLE_OCCUPIED;
        }
    }
    if (!marked) {
        return TYLE_OK;
    }
    if (!tyle_cells_cover(occupied, new_body)) {
        return TYLE_ERROR_MEMORY;
    }
    for (CellWalk at = cells_walk(occupied, old_body); cells_step(&at);) {
        tyle_cells_remove(occupied, at.x, at.y);
    }
    tyle_cells_put_rect(occupied, new_body);
    return TYLE_OK;
}

TyleStatus tyle_move(TileGrid *grid, TyleActor *actor, TyleDirection direction,
                     const TyleMover *mover)
{
    TyleMover rules;
    if (!grid || !actor || !is_direction(direction) ||
        tyle_mover_resolve(mover, &rules, NULL) != TYLE_OK ||
        (is_diagonal(direction) && rules.moves == TYLE_4_WAY)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TylePoint step = step_towards(direction);
    TyleStatus status = check_terrain(grid, &rules, (TylePoint){actor->x, actor->y}, direction);
    if (status == TYLE_OK) {
        status = take_cells(&grid->occupied, mover_body(&rules, actor->x, actor->y),
                            mover_body(&rules, actor->x + step.x, actor->y + step.y));
    }
    if (status == TYLE_OK) {
        actor->x += step.x;
        actor->y += step.y;
    }
    if (status >= TYLE_OK) {
        actor->facing = direction;
    }
    return status;
}

/* The cell that an actor faces. Far from any map, where a step could overflow, one cell off the
 * map is as good as another. */
static TylePoint faced_cell(const TyleActor *actor)
{
    const TyleRect near_a_map = {-1, -1, TYLE_MAX_SIDE + 2, TYLE_MAX_SIDE + 2};
    if (!rect_has(near_a_map, actor->x, actor->y)) {
        return (TylePoint){-1, -1};
    }
    const TylePoint step = step_towards(actor->facing);
    return (TylePoint){actor->x + step.x, actor->y + step.y};
}

TyleStatus tyle_break(TileGrid *grid, const TyleActor *actor, TyleInventory *inventory)
{
    if (!actor || !is_direction(actor->facing)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TylePoint at = faced_cell(actor);
    return tyle_break_at(grid, at.x, at.y, 1, inventory);
}

TyleStatus tyle_place(TileGrid *grid, const TyleActor *actor, TyleTile tile,
                      TyleInventory *inventory)
{
    if (!actor || !is_direction(actor->facing)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TylePoint at = faced_cell(actor);
    return tyle_place_at(grid, at.x, at.y, tile, inventory);
}
