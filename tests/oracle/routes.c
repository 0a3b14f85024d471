#include "oracle/routes.h"

#include "oracle/samples.h"

#include <math.h>
#include <stdlib.h>

#define LIMIT 1099511627776.0 /* 2^40 */

/* What one cell, or the body at one position, means to a mover. */
typedef struct Ground {
    bool open;  /* it can be there, perhaps by digging */
    bool clear; /* without digging */
    double cost, digging;
} Ground;

typedef struct Waiting {
    double cost;
    TylePoint at;
} Waiting;

typedef struct Routes {
    const TileGrid *grid;
    TyleMover mover;
    int width, height, side;
    Ground *positions;
    bool *avoided; /* by cell */
    double avoid_cost;
    double *costs;
    Waiting *heap;
    size_t waiting;
} Routes;

bool same_cost(double a, double b)
{
    return a == b || fabs(a - b) <= 1e-6 * fmin(a, b);
}

static bool is_on_map(const Routes *routes, TylePoint at)
{
    return at.x >= 0 && at.y >= 0 && at.x < routes->width && at.y < routes->height;
}

static size_t index_of(const Routes *routes, TylePoint at)
{
    return (size_t)at.y * (size_t)routes->width + (size_t)at.x;
}

static TylePoint point_of(const Routes *routes, size_t index)
{
    return (TylePoint){(int)(index % (size_t)routes->width), (int)(index / (size_t)routes->width)};
}

static size_t area_of(const Routes *routes)
{
    return (size_t)routes->width * (size_t)routes->height;
}

static TylePoint neighbour(TylePoint at, TyleDirection direction)
{
    return (TylePoint){at.x + tyle_direction_dx(direction), at.y + tyle_direction_dy(direction)};
}

/* The nth cell under the body. */
static TylePoint body_cell(const Routes *routes, TylePoint at, int n)
{
    return (TylePoint){at.x + n % routes->side, at.y + n / routes->side};
}

static bool covers(const Routes *routes, TylePoint at, TylePoint cell)
{
    return cell.x >= at.x && cell.x < at.x + routes->side && cell.y >= at.y &&
           cell.y < at.y + routes->side;
}

static Ground cell_ground(const Routes *routes, TylePoint cell)
{
    const TyleMover *mover = &routes->mover;
    const TyleTile tile = tyle_grid_get(routes->grid, cell.x, cell.y);
    TyleTileInfo info;
    if (tile == TYLE_TILE_VOID ||
        tyle_tileset_get(tyle_grid_tileset(routes->grid), tile, &info) != TYLE_OK) {
        return (Ground){0};
    }
    const uint32_t barriers =
        mover->barriers != 0 || mover->needs != 0 ? mover->barriers : TYLE_SOLID;
    const bool suits = mover->needs == 0 || (info.flags & mover->needs) != 0;
    if ((suits && (info.flags & barriers) == 0) || (info.flags & mover->passes) != 0) {
        const int own = tile < mover->cost_count ? mover->costs[tile] : 0;
        return (Ground){true, true, own > 0 ? own : fmax(info.cost, 1), 0};
    }
    const double left = fmax(info.hardness, 1) - tyle_grid_damage(routes->grid, cell.x, cell.y);
    return (Ground){mover->dig_cost > 0 && (info.flags & TYLE_BREAKABLE) != 0, false, 1,
                    mover->dig_cost * left};
}

static Ground body_ground(const Routes *routes, TylePoint at)
{
    Ground body = {true, true, 0, 0};
    for (int n = 0; body.open && n < routes->side * routes->side; n++) {
        const Ground cell = cell_ground(routes, body_cell(routes, at, n));
        body =
            (Ground){cell.open, body.clear && cell.clear, fmax(body.cost, cell.cost), cell.digging};
    }
    return body;
}

static Ground ground_at(const Routes *routes, TylePoint at)
{
    return is_on_map(routes, at) ? routes->positions[index_of(routes, at)] : (Ground){0};
}

static Routes open_routes(const TileGrid *grid, const TyleMover *mover, const TyleCells *avoid,
                          uint32_t avoid_cost)
{
    Routes routes = {.grid = grid,
                     .mover = mover ? *mover : (TyleMover){0},
                     .width = tyle_grid_width(grid),
                     .height = tyle_grid_height(grid),
                     .side = mover && mover->footprint > 0 ? (int)mover->footprint : 1,
                     .avoid_cost = avoid_cost > 0 ? (double)avoid_cost : (double)INFINITY};
    const size_t area = area_of(&routes);
    routes.positions = calloc(area, sizeof *routes.positions);
    routes.avoided = calloc(area, sizeof *routes.avoided);
    routes.costs = calloc(area, sizeof *routes.costs);
    routes.heap = malloc(9 * area * sizeof *routes.heap);
    if (!routes.positions || !routes.avoided || !routes.costs || !routes.heap) {
        abort();
    }
    for (size_t i = 0; i < area; i++) {
        const TylePoint at = point_of(&routes, i);
        routes.positions[i] = body_ground(&routes, at);
        routes.avoided[i] = tyle_cells_has(avoid, at.x, at.y);
        routes.costs[i] = INFINITY;
    }
    return routes;
}

static void close_routes(Routes *routes)
{
    free(routes->positions);
    free(routes->avoided);
    free(routes->costs);
    free(routes->heap);
}

static void exempt_body(Routes *routes, TylePoint goal)
{
    for (int n = 0; n < routes->side * routes->side; n++) {
        if (is_on_map(routes, body_cell(routes, goal, n))) {
            routes->avoided[index_of(routes, body_cell(routes, goal, n))] = false;
        }
    }
}

static bool may_go_between(const Routes *routes, Ground one_side, Ground other_side)
{
    switch (routes->mover.moves) {
    case TYLE_8_WAY:
        return one_side.clear && other_side.clear;
    case TYLE_8_WAY_CUT:
        return one_side.clear || other_side.clear;
    default:
        return routes->mover.moves == TYLE_8_WAY_SQUEEZE;
    }
}

/* INFINITY for a step that is not allowed. */
static double step_cost(const Routes *routes, TylePoint from, TylePoint to)
{
    const Ground ground = ground_at(routes, to);
    if (!ground.open || !ground_at(routes, from).open) {
        return INFINITY;
    }
    double cost = ground.cost;
    if (from.x != to.x && from.y != to.y) {
        if (!may_go_between(routes, ground_at(routes, (TylePoint){from.x, to.y}),
                            ground_at(routes, (TylePoint){to.x, from.y}))) {
            return INFINITY;
        }
        cost *= (routes->mover.flags & TYLE_DIAGONAL_COSTS_ONE) != 0 ? 1 : sqrt(2);
    }
    bool enters = false;
    for (int n = 0; n < routes->side * routes->side; n++) {
        const TylePoint cell = body_cell(routes, to, n);
        enters |= routes->avoided[index_of(routes, cell)] && !covers(routes, from, cell);
    }
    return cost + ground.digging + (enters ? routes->avoid_cost : 0);
}

static void reach(Routes *routes, TylePoint at, double cost)
{
    if (isinf(cost) || cost >= routes->costs[index_of(routes, at)]) {
        return;
    }
    routes->costs[index_of(routes, at)] = cost;
    size_t hole = routes->waiting++;
    for (; hole > 0 && routes->heap[(hole - 1) / 2].cost > cost; hole = (hole - 1) / 2) {
        routes->heap[hole] = routes->heap[(hole - 1) / 2];
    }
    routes->heap[hole] = (Waiting){cost, at};
}

static Waiting take_cheapest(Routes *routes)
{
    Waiting *heap = routes->heap;
    const Waiting cheapest = heap[0];
    const Waiting last = heap[--routes->waiting];
    size_t hole = 0;
    for (size_t child = 1; child < routes->waiting; hole = child, child = 2 * child + 1) {
        child += child + 1 < routes->waiting && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost) {
            break;
        }
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return cheapest;
}

/* Finds the cost from what has been reached to every position, or backwards, the other way. */
static void spread(Routes *routes, bool backwards)
{
    while (routes->waiting > 0) {
        const Waiting here = take_cheapest(routes);
        if (here.cost > routes->costs[index_of(routes, here.at)]) {
            continue;
        }
        for (TyleDirection direction = 0; direction < 8; direction++) {
            const TylePoint next = neighbour(here.at, direction);
            reach(routes, next,
                  here.cost + (backwards ? step_cost(routes, next, here.at)
                                         : step_cost(routes, here.at, next)));
        }
    }
}

static void spread_from_goals(Routes *routes, const TyleCells *goals)
{
    for (TylePoint goal = {-1, -1}; tyle_cells_next(goals, &goal);) {
        if (ground_at(routes, goal).open) {
            exempt_body(routes, goal);
            reach(routes, goal, 0);
        }
    }
    spread(routes, true);
}

static bool is_end(const Routes *routes, TylePoint at, TylePoint goal, uint32_t flags)
{
    if ((flags & TYLE_PATH_ADJACENT) == 0) {
        return at.x == goal.x && at.y == goal.y;
    }
    bool touches = false;
    bool beside = false;
    for (TyleDirection direction = 0; direction < 8; direction++) {
        const TylePoint cell = neighbour(goal, direction);
        if (covers(routes, at, cell)) {
            beside |= direction % 2 == 0;
            touches |= may_go_between(routes, cell_ground(routes, (TylePoint){cell.x, goal.y}),
                                      cell_ground(routes, (TylePoint){goal.x, cell.y}));
        }
    }
    return !covers(routes, at, goal) && (beside || touches);
}

static double squared_distance(TylePoint a, TylePoint b)
{
    return (double)(a.x - b.x) * (a.x - b.x) + (double)(a.y - b.y) * (a.y - b.y);
}

/* Takes a step on a copy of the map. A digger finds the barrier replaced by the start's tile. */
static bool can_move(const Routes *routes, TileGrid *copy, TylePoint start, TylePoint from,
                     TylePoint to)
{
    const TyleTile tile = tyle_grid_get(copy, to.x, to.y);
    if (routes->mover.dig_cost > 0 && (tyle_grid_flags(copy, to.x, to.y) & TYLE_BREAKABLE) != 0) {
        tyle_grid_set(copy, to.x, to.y, tyle_grid_get(copy, start.x, start.y));
    }
    TyleActor actor = {from.x, from.y, TYLE_NORTH};
    const TyleStatus status =
        tyle_move(copy, &actor, tyle_direction_of(to.x - from.x, to.y - from.y), &routes->mover);
    tyle_grid_set(copy, to.x, to.y, tile);
    return status == TYLE_OK && actor.x == to.x && actor.y == to.y;
}

/* The same tiles, with nothing occupied, from libc's allocator. */
static TileGrid *copy_tiles(const Routes *routes)
{
    const TyleGridOptions options = {.tileset = tyle_grid_tileset(routes->grid)};
    TileGrid *copy = tyle_grid_create(routes->width, routes->height, &options, NULL);
    for (size_t i = 0; i < area_of(routes); i++) {
        const TylePoint at = point_of(routes, i);
        tyle_grid_set(copy, at.x, at.y, tyle_grid_get(routes->grid, at.x, at.y));
    }
    return copy;
}

static const char *fault_in_walk(const Routes *routes, TylePoint start, const TylePath *path)
{
    TileGrid *copy = copy_tiles(routes);
    TylePoint at = start;
    double cost = 0;
    bool moved = true;
    for (size_t i = 0; moved && i < tyle_path_length(path); i++) {
        const TylePoint next = tyle_path_points(path)[i];
        moved = can_move(routes, copy, start, at, next);
        cost += step_cost(routes, at, next);
        at = next;
    }
    tyle_grid_destroy(copy);
    if (!moved) {
        return "tyle_move refuses one of the steps";
    }
    return same_cost(cost, tyle_path_cost(path)) ? NULL : "the cost is not the sum of the steps";
}

static const char *fault_in_refusal(TyleStatus status, TyleStatus right, const TylePath *path)
{
    if (status != right) {
        return "the status is not the refusal that is due";
    }
    return tyle_path_length(path) == 0 && tyle_path_cost(path) == 0 ? NULL : "a refusal has steps";
}

/* The best that a path can do: an end counts as nearer than any other position. */
typedef struct Outcome {
    double distance, cost;
} Outcome;

static double rank_of(const Routes *routes, TylePoint at, TylePoint goal, uint32_t flags)
{
    return is_end(routes, at, goal, flags) ? -1 : squared_distance(at, goal);
}

static Outcome best_outcome(const Routes *routes, TylePoint goal, uint32_t flags)
{
    Outcome best = {INFINITY, INFINITY};
    for (size_t i = 0; i < area_of(routes); i++) {
        const Outcome here = {rank_of(routes, point_of(routes, i), goal, flags), routes->costs[i]};
        if (!isinf(here.cost) && (here.distance < best.distance ||
                                  (here.distance == best.distance && here.cost < best.cost))) {
            best = here;
        }
    }
    return best;
}

static const char *fault_in_search(Routes *routes, TylePoint from, TylePoint to,
                                   const TylePathOptions *options, TyleStatus status,
                                   const TylePath *path)
{
    exempt_body(routes, to);
    reach(routes, from, 0);
    spread(routes, false);
    const Outcome best = best_outcome(routes, to, options->flags);
    const size_t length = tyle_path_length(path);
    const TylePoint end = length > 0 ? tyle_path_points(path)[length - 1] : from;
    const bool arrives = best.distance < 0;

    if (status == TYLE_BUDGET_SPENT) {
        if (options->budget == 0 || options->budget >= area_of(routes) ||
            length >= options->budget || is_end(routes, from, to, options->flags) ||
            (!arrives && options->flags == 0 && !options->avoid)) {
            return "the budget cannot have been spent";
        }
        if (squared_distance(end, to) > squared_distance(from, to)) {
            return "a spent budget leads away from the goal";
        }
        return fault_in_walk(routes, from, path);
    }
    if (!arrives && (options->flags & TYLE_PATH_NEAREST) == 0) {
        return fault_in_refusal(status, TYLE_UNREACHABLE, path);
    }
    if (best.cost > LIMIT) {
        return fault_in_refusal(status, TYLE_ERROR_LIMIT, path);
    }
    if (status != (arrives ? TYLE_OK : TYLE_PARTIAL)) {
        return "the status is wrong";
    }
    if (rank_of(routes, end, to, options->flags) != best.distance) {
        return "the path ends in the wrong place";
    }
    return same_cost(tyle_path_cost(path), best.cost) ? fault_in_walk(routes, from, path)
                                                      : "the path is not the cheapest";
}

const char *fault_in_path(const TileGrid *grid, const TyleMover *mover, TylePoint from,
                          TylePoint to, const TylePathOptions *options, TyleStatus status,
                          const TylePath *path)
{
    const TylePathOptions given = options ? *options : (TylePathOptions){0};
    Routes routes = open_routes(grid, mover, given.avoid, given.avoid_cost);
    const char *fault;
    if (!is_on_map(&routes, from) || !is_on_map(&routes, to)) {
        fault = fault_in_refusal(status, TYLE_OUTSIDE, path);
    } else if (!ground_at(&routes, from).clear) {
        fault = fault_in_refusal(status, TYLE_BLOCKED, path);
    } else {
        fault = fault_in_search(&routes, from, to, &given, status, path);
    }
    close_routes(&routes);
    return fault;
}

static const char *fault_in_distance(const Routes *routes, TylePoint at, double max_cost,
                                     const TyleDistances *distances)
{
    const double right = routes->costs[index_of(routes, at)];
    const double cost = tyle_distances_at(distances, at.x, at.y);
    const TyleDirection step = tyle_distances_step(distances, at.x, at.y);
    if (isinf(cost) ? !isinf(right) && right <= max_cost
                    : cost > max_cost || !same_cost(cost, right)) {
        return "a distance is wrong";
    }
    if (isinf(cost) || cost == 0) {
        return step == TYLE_NO_DIRECTION ? NULL : "there is a step where none is due";
    }
    const TylePoint next = neighbour(at, step);
    const double onwards = tyle_distances_at(distances, next.x, next.y);
    return step != TYLE_NO_DIRECTION && same_cost(cost, step_cost(routes, at, next) + onwards)
               ? NULL
               : "a step is not on a cheapest route";
}

const char *fault_in_distances(const TileGrid *grid, const TyleMover *mover, const TyleCells *goals,
                               double max_cost, const TyleDistanceOptions *options,
                               TyleStatus status, const TyleDistances *distances)
{
    const TyleDistanceOptions given = options ? *options : (TyleDistanceOptions){0};
    Routes routes = open_routes(grid, mover, given.avoid, given.avoid_cost);
    spread_from_goals(&routes, goals);
    bool too_dear = false;
    for (size_t i = 0; i < area_of(&routes); i++) {
        const double cost = routes.costs[i];
        too_dear |= !isinf(cost) && cost > LIMIT && cost <= max_cost;
    }
    const char *fault =
        status == (too_dear ? TYLE_ERROR_LIMIT : TYLE_OK) ? NULL : "the status is wrong";
    for (size_t i = 0; !fault && i < area_of(&routes); i++) {
        fault =
            fault_in_distance(&routes, point_of(&routes, i), too_dear ? -1 : max_cost, distances);
    }
    close_routes(&routes);
    return fault;
}

TyleStatus plain_check_routes(const TileGrid *grid, const TyleMover *mover, TylePoint at,
                              const TylePoint *piece, size_t count, const TyleCells *from,
                              const TyleCells *goals)
{
    Routes routes = open_routes(grid, mover, NULL, 0);
    for (size_t i = 0; i < count; i++) {
        const int64_t x = (int64_t)at.x + piece[i].x;
        const int64_t y = (int64_t)at.y + piece[i].y;
        const bool on_map = x >= 0 && y >= 0 && x < routes.width && y < routes.height;
        for (size_t j = 0; on_map && j < area_of(&routes); j++) {
            if (covers(&routes, point_of(&routes, j), (TylePoint){(int)x, (int)y})) {
                routes.positions[j] = (Ground){0};
            }
        }
    }
    spread_from_goals(&routes, goals);
    bool cut_off = false;
    for (TylePoint cell = {-1, -1}; tyle_cells_next(from, &cell);) {
        cut_off |= is_on_map(&routes, cell) && isinf(routes.costs[index_of(&routes, cell)]);
    }
    close_routes(&routes);
    return cut_off ? TYLE_UNREACHABLE : TYLE_OK;
}

TyleMover random_mover(TyleRandom *random)
{
    static const uint32_t barriers[] = {0, 0, 0, TYLE_SOLID | FLAG_WET, TYLE_OPAQUE, TYLE_SEALS};
    static const uint32_t passes[] = {0, 0, FLAG_DOOR, FLAG_WET | FLAG_DOOR};
    TyleMover mover = {0};
    mover.flags = random_chance(random, 25) ? TYLE_DIAGONAL_COSTS_ONE : 0;
    mover.moves = random_between(random, TYLE_4_WAY, TYLE_8_WAY_SQUEEZE);
    mover.barriers = barriers[random_between(random, 0, 5)];
    mover.passes = passes[random_between(random, 0, 3)];
    if (random_chance(random, 25)) {
        mover.footprint = (uint32_t)random_between(random, 2, random_chance(random, 80) ? 3 : 16);
    } else if (random_chance(random, 25)) {
        mover.dig_cost = (uint32_t)random_between(random, 1, 6);
    }
    if (random_chance(random, 10)) {
        mover.needs = TYLE_BUILDABLE | FLAG_WET;
    }
    if (random_chance(random, 25)) {
        static const uint16_t costs[] = {
            [TYLE_TILE_FLOOR] = 3, [TILE_RUBBLE] = 1, [TILE_DOOR] = 7, [TILE_GRASS] = 2};
        mover.costs = costs;
        mover.cost_count = random_chance(random, 50) ? TILE_GRASS + 1 : TILE_DOOR;
    }
    return mover;
}
