/* Entering and leaving the map, stepping, and working on the cells in front. */
#include "../map/mover.h"

#include <tyle/actor.h>

/* Checks the arguments of a call on a whole body, and resolves the mover into `rules`. */
static TyleStatus check_body(const TileGrid *grid, const TyleActor *actor, const TyleMover *mover,
                             TyleMover *rules)
{
    if (!grid || !actor || tyle_mover_resolve(mover, rules, NULL) != TYLE_OK) {
        return TYLE_ERROR_ARGUMENT;
    }
    return mover_is_on_map(rules, grid, actor->x, actor->y) ? TYLE_OK : TYLE_OUTSIDE;
}

static void unmark_body(TyleCells *occupied, TyleRect body)
{
    for (CellWalk at = cells_walk(occupied, body); cells_step(&at);) {
        tyle_cells_remove(occupied, at.x, at.y);
    }
}

TyleStatus tyle_actor_enter(TileGrid *grid, const TyleActor *actor, const TyleMover *mover)
{
    TyleMover rules;
    const TyleStatus status = check_body(grid, actor, mover, &rules);
    if (status != TYLE_OK) {
        return status;
    }
    if (!tyle_mover_fits(&rules, grid, actor->x, actor->y)) {
        return TYLE_BLOCKED;
    }
    const TyleRect body = mover_body(&rules, actor->x, actor->y);
    CellWalk others = cells_walk(&grid->occupied, body);
    return cells_step(&others) ? TYLE_OCCUPIED : tyle_cells_add_rect(&grid->occupied, &body);
}

TyleStatus tyle_actor_leave(TileGrid *grid, const TyleActor *actor, const TyleMover *mover)
{
    TyleMover rules;
    const TyleStatus status = check_body(grid, actor, mover, &rules);
    if (status == TYLE_OK) {
        unmark_body(&grid->occupied, mover_body(&rules, actor->x, actor->y));
    }
    return status;
}

TyleStatus tyle_actor_front(const TyleActor *actor, const TyleMover *mover, TyleRect *out)
{
    TyleMover rules;
    if (!actor || !out || !is_direction(actor->facing) ||
        tyle_mover_resolve(mover, &rules, NULL) != TYLE_OK) {
        return TYLE_ERROR_ARGUMENT;
    }
    if (!rect_has((TyleRect){0, 0, TYLE_MAX_SIDE, TYLE_MAX_SIDE}, actor->x, actor->y)) {
        return TYLE_OUTSIDE;
    }
    const int side = (int)rules.footprint;
    const TylePoint step = step_towards(actor->facing);
    *out =
        (TyleRect){actor->x + (step.x > 0 ? side : step.x), actor->y + (step.y > 0 ? side : step.y),
                   step.x == 0 ? side : 1, step.y == 0 ? side : 1};
    return TYLE_OK;
}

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

/* Whether a mark under the new body is another's. */
static bool meets_another(const TyleCells *occupied, TyleRect old_body, TyleRect new_body)
{
    const bool marked = cells_has(occupied, old_body.x, old_body.y);
    for (CellWalk at = cells_walk(occupied, new_body); cells_step(&at);) {
        if (!marked || !rect_has(old_body, at.x, at.y)) {
            return true;
        }
    }
    return false;
}

static TyleRect body_after_step(const TyleMover *mover, const TyleActor *actor,
                                TyleDirection direction)
{
    const TylePoint step = step_towards(direction);
    return mover_body(mover, actor->x + step.x, actor->y + step.y);
}

/* What a step would return. It resolves the mover into `rules`. */
static TyleStatus check_step(const TileGrid *grid, const TyleActor *actor, TyleDirection direction,
                             const TyleMover *mover, TyleMover *rules)
{
    if (!grid || !actor || !is_direction(direction) ||
        tyle_mover_resolve(mover, rules, NULL) != TYLE_OK ||
        (is_diagonal(direction) && rules->moves == TYLE_4_WAY)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleStatus status =
        check_terrain(grid, rules, (TylePoint){actor->x, actor->y}, direction);
    if (status != TYLE_OK) {
        return status;
    }
    return meets_another(&grid->occupied, mover_body(rules, actor->x, actor->y),
                         body_after_step(rules, actor, direction))
               ? TYLE_OCCUPIED
               : TYLE_OK;
}

TyleStatus tyle_check_move(const TileGrid *grid, const TyleActor *actor, TyleDirection direction,
                           const TyleMover *mover)
{
    TyleMover rules;
    return check_step(grid, actor, direction, mover, &rules);
}

/* Takes a marked actor's marks along. */
static TyleStatus move_marks(TyleCells *occupied, TyleRect old_body, TyleRect new_body)
{
    if (!cells_has(occupied, old_body.x, old_body.y)) {
        return TYLE_OK;
    }
    if (!tyle_cells_cover(occupied, new_body)) {
        return TYLE_ERROR_MEMORY;
    }
    unmark_body(occupied, old_body);
    tyle_cells_put_rect(occupied, new_body);
    return TYLE_OK;
}

TyleStatus tyle_move(TileGrid *grid, TyleActor *actor, TyleDirection direction,
                     const TyleMover *mover)
{
    TyleMover rules;
    TyleStatus status = check_step(grid, actor, direction, mover, &rules);
    if (status == TYLE_OK) {
        status = move_marks(&grid->occupied, mover_body(&rules, actor->x, actor->y),
                            body_after_step(&rules, actor, direction));
    }
    if (status == TYLE_OK) {
        actor->x += step_towards(direction).x;
        actor->y += step_towards(direction).y;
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
