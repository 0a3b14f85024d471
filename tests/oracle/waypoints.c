#include "oracle/waypoints.h"

#include "oracle/motion.h"
#include "oracle/routes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_at(TylePoint a, TylePoint b)
{
    return a.x == b.x && a.y == b.y;
}

static bool is_on_map(const Journey *journey, TylePoint at)
{
    return at.x >= 0 && at.y >= 0 && at.x < tyle_grid_width(journey->grid) &&
           at.y < tyle_grid_height(journey->grid);
}

/* Point 0 is the start. */
static TylePoint point_of(const Journey *journey, size_t i)
{
    return i == 0 ? journey->start : journey->points[i - 1];
}

static int side_of(const Journey *journey)
{
    return journey->mover->footprint > 0 ? (int)journey->mover->footprint : 1;
}

/* Whether the body fits without digging, by the oracle for motion. */
static bool fits(const Journey *journey, int x, int y)
{
    const TyleMotionOptions options = {.mover = journey->mover};
    const int side = side_of(journey);
    for (int n = 0; n < side * side; n++) {
        if (oracle_refuses(journey->grid, x + n % side, y + n / side, TYLE_NORTH, &options)) {
            return false;
        }
    }
    return true;
}

/* Whether the oracle for routes lets a digger be at a position. */
static bool can_dig(const Journey *journey, int x, int y)
{
    if (journey->mover->dig_cost == 0) {
        return false;
    }
    TyleCells *cell = tyle_cells_create(NULL);
    if (tyle_cells_add(cell, x, y) != TYLE_OK) {
        abort();
    }
    const TyleStatus status =
        plain_check_routes(journey->grid, journey->mover, journey->start, NULL, 0, cell, cell);
    tyle_cells_destroy(cell);
    return status == TYLE_OK;
}

static double cost_of(const Journey *journey, TylePoint at)
{
    const int side = fits(journey, at.x, at.y) ? side_of(journey) : 0;
    double cost = 1;
    for (int n = 0; n < side * side; n++) {
        const TyleTile tile = tyle_grid_get(journey->grid, at.x + n % side, at.y + n / side);
        TyleTileInfo info = {0};
        tyle_tileset_get(tyle_grid_tileset(journey->grid), tile, &info);
        const int own = tile < journey->mover->cost_count ? journey->mover->costs[tile] : 0;
        cost = fmax(cost, own > 0 ? own : info.cost);
    }
    return cost;
}

/* Narrows the times from `early` to `late` to those when a coordinate is less than 1 from `at`.
 * Equal fractions divide to equal doubles, so a line through a corner is judged exactly. */
static void narrow_times(int from, int to, int at, double *early, double *late)
{
    if (from == to) {
        *late = at == from ? *late : -1;
        return;
    }
    const double one = (double)(at - 1 - from) / (to - from);
    const double other = (double)(at + 1 - from) / (to - from);
    *early = fmax(*early, fmin(one, other));
    *late = fmin(*late, fmax(one, other));
}

static bool touches(TylePoint from, TylePoint to, TylePoint at)
{
    double early = 0;
    double late = 1;
    narrow_times(from.x, to.x, at.x, &early, &late);
    narrow_times(from.y, to.y, at.y, &early, &late);
    return early < late;
}

static bool covers(const Journey *journey, TylePoint at, TylePoint cell)
{
    const int side = side_of(journey);
    return cell.x >= at.x && cell.x < at.x + side && cell.y >= at.y && cell.y < at.y + side;
}

static bool meets_avoid(const Journey *journey, TylePoint from, TylePoint to, TylePoint at,
                        const TyleCells *avoid)
{
    const int side = side_of(journey);
    for (int n = 0; avoid && n < side * side; n++) {
        const TylePoint cell = {at.x + n % side, at.y + n / side};
        if (tyle_cells_has(avoid, cell.x, cell.y) && !covers(journey, from, cell) &&
            !covers(journey, to, cell)) {
            return true;
        }
    }
    return false;
}

static bool may_slide(const Journey *journey, TylePoint from, TylePoint to, double most_cost,
                      const TyleCells *avoid)
{
    for (int y = (int)fmin(from.y, to.y) - 1; y <= (int)fmax(from.y, to.y) + 1; y++) {
        for (int x = (int)fmin(from.x, to.x) - 1; x <= (int)fmax(from.x, to.x) + 1; x++) {
            const TylePoint at = {x, y};
            if (!touches(from, to, at)) {
                continue;
            }
            const bool is_end = is_at(at, from) || is_at(at, to);
            if (!fits(journey, x, y) || (!is_end && cost_of(journey, at) > most_cost) ||
                meets_avoid(journey, from, to, at, avoid)) {
                return false;
            }
        }
    }
    return true;
}

static bool may_step(const Journey *journey, TylePoint from, TylePoint to)
{
    const int clear_sides = fits(journey, to.x, from.y) + fits(journey, from.x, to.y);
    const TyleMoves moves = journey->mover->moves;
    return (from.x == to.x || from.y == to.y || moves == TYLE_8_WAY_SQUEEZE ||
            (moves == TYLE_8_WAY_CUT && clear_sides >= 1) ||
            (moves == TYLE_8_WAY && clear_sides == 2)) &&
           (fits(journey, to.x, to.y) || can_dig(journey, to.x, to.y));
}

static bool may_walk(const Journey *journey, TylePoint from, TylePoint to)
{
    const int steps = (int)fmax(abs(to.x - from.x), abs(to.y - from.y));
    if (steps == 0 || (to.x - from.x) % steps != 0 || (to.y - from.y) % steps != 0) {
        return false;
    }
    for (TylePoint at = from; !is_at(at, to);) {
        const TylePoint next = {at.x + (to.x - from.x) / steps, at.y + (to.y - from.y) / steps};
        if (!may_step(journey, at, next)) {
            return false;
        }
        at = next;
    }
    return true;
}

TyleStatus plain_check_path(const Journey *journey, size_t *clear_legs)
{
    *clear_legs = 0;
    if (!is_on_map(journey, journey->start)) {
        return TYLE_OUTSIDE;
    }
    if (!fits(journey, journey->start.x, journey->start.y)) {
        return TYLE_BLOCKED;
    }
    for (; *clear_legs < journey->count; ++*clear_legs) {
        const TylePoint from = point_of(journey, *clear_legs);
        const TylePoint to = point_of(journey, *clear_legs + 1);
        if (!is_on_map(journey, to) ||
            !(may_slide(journey, from, to, INFINITY, NULL) || may_walk(journey, from, to))) {
            return TYLE_BLOCKED;
        }
    }
    return TYLE_OK;
}

static bool may_replace(const Journey *steps, size_t first, size_t last, const TyleCells *avoid)
{
    bool turns = false;
    double cheapest = INFINITY;
    for (size_t i = first + 1; i < last; i++) {
        const TylePoint before = point_of(steps, i - 1);
        const TylePoint at = point_of(steps, i);
        const TylePoint after = point_of(steps, i + 1);
        turns |= before.x + after.x != 2 * at.x || before.y + after.y != 2 * at.y;
        cheapest = fmin(cheapest, cost_of(steps, at));
    }
    return !turns ||
           may_slide(steps, point_of(steps, first), point_of(steps, last), cheapest, avoid);
}

static const char *fault_in_legs(const Journey *steps, const Journey *legs, const TyleCells *avoid)
{
    size_t earlier = 0;
    size_t previous = 0;
    for (size_t leg = 1; leg <= legs->count; leg++) {
        size_t next = previous + 1;
        while (next <= steps->count && !is_at(point_of(steps, next), point_of(legs, leg))) {
            next++;
        }
        if (next > steps->count) {
            return "a waypoint that is no later point of the path";
        }
        if (!may_replace(steps, previous, next, avoid)) {
            return "a leg that may not replace its steps";
        }
        if (leg > 1 && may_replace(steps, earlier, next, avoid)) {
            return "a waypoint that could go";
        }
        earlier = previous;
        previous = next;
    }
    return previous == steps->count ? NULL : "no waypoint at the path's end";
}

static bool body_slides_along(const Journey *legs, int cell_size)
{
    const TyleMotionOptions options = {.cell_size = (uint32_t)cell_size, .mover = legs->mover};
    const int side = side_of(legs) * cell_size;
    TyleRect box = {legs->start.x * cell_size, legs->start.y * cell_size, side, side};
    for (size_t i = 0; i < legs->count; i++) {
        if (tyle_slide(legs->grid, &box, legs->points[i].x * cell_size - box.x,
                       legs->points[i].y * cell_size - box.y, &options, NULL) != TYLE_OK) {
            return false;
        }
    }
    return true;
}

static const char *fault_in_answer(const Journey *steps, const Journey *legs,
                                   const TyleCells *avoid, TyleStatus status)
{
    size_t clear_legs;
    if (status != TYLE_ERROR_MEMORY && status != plain_check_path(steps, &clear_legs)) {
        return "a wrong status from straightening";
    }
    if (status != TYLE_OK) {
        const size_t size = steps->count * sizeof(TylePoint);
        const bool is_same = legs->count == steps->count &&
                             (size == 0 || memcmp(legs->points, steps->points, size) == 0);
        return is_same ? NULL : "a refused path that has changed";
    }
    if (plain_check_path(legs, &clear_legs) != TYLE_OK) {
        return "waypoints that cannot be followed";
    }
    if (legs->mover->dig_cost == 0 && legs->mover->moves <= TYLE_8_WAY &&
        !(body_slides_along(legs, 2) && body_slides_along(legs, 32768))) {
        return "a leg along which the body does not slide";
    }
    return fault_in_legs(steps, legs, avoid);
}

const char *fault_in_straightening(const TileGrid *grid, const TyleMover *mover,
                                   TylePathfinder *pathfinder, TylePoint start,
                                   const TyleCells *avoid, TylePath *path, TyleStatus *status)
{
    const size_t count = tyle_path_length(path);
    const double cost = tyle_path_cost(path);
    TylePoint *points = calloc(count + 1, sizeof *points);
    if (!points) {
        abort();
    }
    for (size_t i = 0; i < count; i++) {
        points[i] = tyle_path_points(path)[i];
    }
    *status = tyle_straighten_path(pathfinder, start.x, start.y, avoid, path);
    const Journey steps = {grid, mover, start, points, count};
    const Journey legs = {grid, mover, start, tyle_path_points(path), tyle_path_length(path)};
    const char *fault = tyle_path_cost(path) == cost
                            ? fault_in_answer(&steps, &legs, avoid, *status)
                            : "a cost that straightening changed";
    free(points);
    return fault;
}
