/* Whether a path or its waypoints can still be followed. */
#include "leg.h"
#include "pathfinder.h"

/* Whether the leg runs in one of the eight directions, and a route may take each of its steps. */
static bool can_step_along_leg(const Terrain *terrain, Leg leg)
{
    const int across = abs_int(leg.to.x - leg.from.x);
    const int down = abs_int(leg.to.y - leg.from.y);
    const bool is_slanted = across != 0 && down != 0;
    if (is_slanted ? across != down : across == down) {
        return false;
    }
    const TylePoint step = {sign_of(leg.to.x - leg.from.x), sign_of(leg.to.y - leg.from.y)};
    const Plane *clear = terrain_clear(terrain);
    for (TylePoint at = leg.from; !same_point(at, leg.to);) {
        const TylePoint next = {at.x + step.x, at.y + step.y};
        if (!plane_has(terrain_open(terrain), next.x, next.y) ||
            (is_slanted && !allows_diagonal(terrain->mover.moves, plane_has(clear, next.x, at.y),
                                            plane_has(clear, at.x, next.y)))) {
            return false;
        }
        at = next;
    }
    return true;
}

static bool can_slide_along_leg(const Terrain *terrain, Leg leg)
{
    for (int row = 0; row < leg_row_count(leg); row++) {
        if (!leg_row_is_open(terrain_clear(terrain), leg_row(leg, row))) {
            return false;
        }
    }
    return true;
}

static size_t count_clear_legs(const Terrain *terrain, TylePoint start, const TylePoint *points,
                               size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Leg leg = {i == 0 ? start : points[i - 1], points[i]};
        if (!grid_has(terrain->grid, leg.to.x, leg.to.y) ||
            !(can_step_along_leg(terrain, leg) || can_slide_along_leg(terrain, leg))) {
            return i;
        }
    }
    return count;
}

TyleStatus tyle_check_path(TylePathfinder *pathfinder, int x, int y, const TylePoint *points,
                           size_t count, size_t *clear_legs)
{
    size_t unwanted;
    clear_legs = clear_legs ? clear_legs : &unwanted;
    *clear_legs = 0;
    if (!pathfinder || (!points && count > 0)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const Terrain *terrain = &pathfinder->terrain;
    if (!grid_has(terrain->grid, x, y)) {
        return TYLE_OUTSIDE;
    }
    if (!tyle_pathfinder_catch_up(pathfinder)) {
        return TYLE_ERROR_MEMORY;
    }
    if (!plane_has(terrain_clear(terrain), x, y)) {
        return TYLE_BLOCKED;
    }
    *clear_legs = count_clear_legs(terrain, (TylePoint){x, y}, points, count);
    return *clear_legs == count ? TYLE_OK : TYLE_BLOCKED;
}
