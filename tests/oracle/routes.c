#include "oracle/routes.h"

#include "oracle/dijkstra.h"
#include "oracle/samples.h"

#include <math.h>
#include <stdlib.h>

#define LIMIT 1099511627776.0 /* 2^40 */

enum { AMPLE_BUDGET_PER_CELL = 16 };

bool same_cost(double a, double b)
{
    return a == b || fabs(a - b) <= 1e-6 * fmin(a, b);
}

/* For each position, the least cost of the goals at which a route may end there, or else INFINITY.
 * `costs` may be NULL. Goals that count are exempted from `avoid`. The caller frees the array. */
static double *costs_of_ending(Dijkstra *search, const TyleCells *goals, const double *costs,
                               bool adjacent, bool (*counts)(Footing footing))
{
    double *ends = calloc(search->area, sizeof *ends);
    if (!ends) {
        abort();
    }
    for (size_t i = 0; i < search->area; i++) {
        ends[i] = INFINITY;
    }
    size_t nth = 0;
    for (TylePoint goal = {-1, -1}; tyle_cells_next(goals, &goal); nth++) {
        if (!dijkstra_has(search, goal) || (counts && !counts(dijkstra_footing(search, goal)))) {
            continue;
        }
        dijkstra_exempt(search, goal);
        for (TylePoint at = {.y = goal.y - search->side}; at.y <= goal.y + 1; at.y++) {
            for (at.x = goal.x - search->side; at.x <= goal.x + 1; at.x++) {
                if (dijkstra_has(search, at) && (adjacent ? dijkstra_is_beside(search, at, goal)
                                                          : at.x == goal.x && at.y == goal.y)) {
                    double *end = &ends[dijkstra_index(search, at)];
                    *end = fmin(*end, costs ? costs[nth] : 0);
                }
            }
        }
    }
    return ends;
}

/* ---------------------------------------------------------------- paths */

typedef struct PathCheck {
    Dijkstra search;
    TylePoint from, to; /* `to` is unused for a set of goals */
    bool to_any;
    double *ends;
    TylePathOptions options;
    TyleStatus status;
    const TylePath *path;
} PathCheck;

static double squared_distance(TylePoint a, TylePoint b)
{
    return (double)(a.x - b.x) * (a.x - b.x) + (double)(a.y - b.y) * (a.y - b.y);
}

/* Takes a step on a copy of the map, where a digger finds its digging done. */
static bool can_move(const Dijkstra *search, TileGrid *copy, TylePoint from, TylePoint to)
{
    const TyleTile tile = tyle_grid_get(copy, to.x, to.y);
    const Footing footing = dijkstra_footing(search, to);
    tyle_grid_set(copy, to.x, to.y, footing.open && !footing.clear ? footing.dug : tile);
    TyleActor actor = {from.x, from.y, TYLE_NORTH};
    const TyleStatus status =
        tyle_move(copy, &actor, tyle_direction_of(to.x - from.x, to.y - from.y), &search->mover);
    tyle_grid_set(copy, to.x, to.y, tile);
    return status == TYLE_OK && actor.x == to.x && actor.y == to.y;
}

/* The same tiles, with nothing occupied, from libc's allocator. */
static TileGrid *copy_tiles(const Dijkstra *search)
{
    const TyleGridOptions options = {.tileset = tyle_grid_tileset(search->grid)};
    TileGrid *copy = tyle_grid_create(search->width, search->height, &options, NULL);
    for (size_t i = 0; i < search->area; i++) {
        const TylePoint at = dijkstra_point(search, i);
        tyle_grid_set(copy, at.x, at.y, tyle_grid_get(search->grid, at.x, at.y));
    }
    return copy;
}

static const char *fault_in_walk(const PathCheck *check)
{
    TileGrid *copy = copy_tiles(&check->search);
    TylePoint at = check->from;
    double cost = 0;
    bool moved = true;
    for (size_t i = 0; moved && i < tyle_path_length(check->path); i++) {
        const TylePoint next = tyle_path_points(check->path)[i];
        moved = can_move(&check->search, copy, at, next);
        cost += dijkstra_step(&check->search, at, next);
        at = next;
    }
    tyle_grid_destroy(copy);
    if (!moved) {
        return "tyle_move refuses one of the steps";
    }
    return same_cost(cost, tyle_path_cost(check->path)) ? NULL
                                                        : "the cost is not the sum of the steps";
}

static const char *fault_in_refusal(const PathCheck *check, TyleStatus right)
{
    if (check->status != right) {
        return "the status is not the refusal that is due";
    }
    return tyle_path_length(check->path) == 0 && tyle_path_cost(check->path) == 0
               ? NULL
               : "a refusal has steps";
}

static TylePoint end_of_path(const PathCheck *check)
{
    const size_t length = tyle_path_length(check->path);
    return length > 0 ? tyle_path_points(check->path)[length - 1] : check->from;
}

/* A king's costs are whole numbers, so the oracle's ties are exact. */
static bool has_needless_diagonals(const PathCheck *check)
{
    const Dijkstra *search = &check->search;
    if ((search->mover.flags & TYLE_DIAGONAL_COSTS_ONE) == 0 || check->options.slack_percent > 0) {
        return false;
    }
    int diagonals = 0;
    TylePoint at = check->from;
    for (size_t i = 0; i < tyle_path_length(check->path); i++) {
        const TylePoint next = tyle_path_points(check->path)[i];
        diagonals += next.x != at.x && next.y != at.y;
        at = next;
    }
    return diagonals > search->diagonals[dijkstra_index(search, at)];
}

/* The best that a path can do: an end counts as nearer than any other position. */
typedef struct Outcome {
    double distance, cost;
} Outcome;

static double rank_of(const PathCheck *check, TylePoint at)
{
    return isinf(check->ends[dijkstra_index(&check->search, at)]) ? squared_distance(at, check->to)
                                                                  : -1;
}

static Outcome best_outcome(const PathCheck *check)
{
    const Dijkstra *search = &check->search;
    Outcome best = {INFINITY, INFINITY};
    for (size_t i = 0; i < search->area; i++) {
        const Outcome here = {rank_of(check, dijkstra_point(search, i)), search->costs[i]};
        if (!isinf(here.cost) && (here.distance < best.distance ||
                                  (here.distance == best.distance && here.cost < best.cost))) {
            best = here;
        }
    }
    return best;
}

static const char *fault_in_spent_budget(const PathCheck *check, Outcome best)
{
    const TylePathOptions *options = &check->options;
    const bool is_cut_off =
        best.distance >= 0 && (options->flags & TYLE_PATH_NEAREST) == 0 && !options->avoid;
    if (options->budget == 0 || options->budget / AMPLE_BUDGET_PER_CELL >= check->search.area ||
        is_cut_off || (best.distance < 0 && best.cost == 0)) {
        return "the budget cannot have been spent";
    }
    if (check->to_any) {
        return fault_in_refusal(check, TYLE_BUDGET_SPENT);
    }
    if (dijkstra_footing(&check->search, check->from).clear &&
        squared_distance(end_of_path(check), check->to) >
            squared_distance(check->from, check->to)) {
        return "a spent budget leads away from the goal";
    }
    return fault_in_walk(check);
}

/* A start where the mover does not fit is closed, so that no route comes back to it. */
static void spread_from_start(Dijkstra *search, TylePoint start)
{
    if (dijkstra_footing(search, start).clear) {
        dijkstra_reach(search, start, 0, 0);
    } else {
        search->positions[dijkstra_index(search, start)].open = false;
        for (TyleDirection direction = 0; direction < 8; direction++) {
            const TylePoint next = neighbour_of(start, direction);
            dijkstra_reach(search, next, dijkstra_step(search, start, next), direction % 2);
        }
    }
    dijkstra_spread(search, false);
}

static const char *fault_in_search(PathCheck *check)
{
    spread_from_start(&check->search, check->from);
    const Outcome best = best_outcome(check);
    const bool arrives = best.distance < 0;
    if (check->status == TYLE_BUDGET_SPENT) {
        return fault_in_spent_budget(check, best);
    }
    if (isinf(best.cost) || (!arrives && (check->options.flags & TYLE_PATH_NEAREST) == 0)) {
        return fault_in_refusal(check, TYLE_UNREACHABLE);
    }
    if (best.cost > LIMIT) {
        return fault_in_refusal(check, TYLE_ERROR_LIMIT);
    }
    if (check->status != (arrives ? TYLE_OK : TYLE_PARTIAL)) {
        return "the status is wrong";
    }
    if (rank_of(check, end_of_path(check)) != best.distance) {
        return "the path ends in the wrong place";
    }
    const double allowed = best.cost * (100 + check->options.slack_percent) / 100;
    if (tyle_path_cost(check->path) > allowed && !same_cost(tyle_path_cost(check->path), allowed)) {
        return "the path costs too much";
    }
    return has_needless_diagonals(check) ? "the path takes a needless diagonal"
                                         : fault_in_walk(check);
}

static bool may_start(const PathCheck *check)
{
    const Dijkstra *search = &check->search;
    const TylePoint far_corner = {check->from.x + search->side - 1,
                                  check->from.y + search->side - 1};
    return dijkstra_footing(search, check->from).clear ||
           ((check->options.flags & TYLE_PATH_STEP_OUT) != 0 && dijkstra_has(search, far_corner));
}

static const char *fault_in_path_check(PathCheck *check, const TileGrid *grid,
                                       const TyleMover *mover, const TyleCells *goals,
                                       const TylePathOptions *options)
{
    check->options = options ? *options : (TylePathOptions){0};
    check->search = dijkstra_open(grid, mover, check->options.avoid, check->options.avoid_cost);
    check->ends = costs_of_ending(&check->search, goals, NULL,
                                  (check->options.flags & TYLE_PATH_ADJACENT) != 0, NULL);
    const char *fault;
    if (!dijkstra_has(&check->search, check->from) || !dijkstra_has(&check->search, check->to)) {
        fault = fault_in_refusal(check, TYLE_OUTSIDE);
    } else {
        fault = may_start(check) ? fault_in_search(check) : fault_in_refusal(check, TYLE_BLOCKED);
    }
    free(check->ends);
    dijkstra_close(&check->search);
    return fault;
}

const char *fault_in_path(const TileGrid *grid, const TyleMover *mover, TylePoint from,
                          TylePoint to, const TylePathOptions *options, TyleStatus status,
                          const TylePath *path)
{
    PathCheck check = {.from = from, .to = to, .status = status, .path = path};
    TyleCells *goals = tyle_cells_create(NULL);
    tyle_cells_add(goals, to.x, to.y);
    const char *fault = fault_in_path_check(&check, grid, mover, goals, options);
    tyle_cells_destroy(goals);
    return fault;
}

const char *fault_in_path_to_any(const TileGrid *grid, const TyleMover *mover, TylePoint from,
                                 const TyleCells *goals, const TylePathOptions *options,
                                 TyleStatus status, const TylePath *path)
{
    PathCheck check = {.from = from, .to_any = true, .status = status, .path = path};
    return fault_in_path_check(&check, grid, mover, goals, options);
}

/* ---------------------------------------------------------------- distances */

typedef struct FieldCheck {
    Dijkstra search;
    double *ends;
    bool outward;
    double max_cost;
    double cheapest_goal;
    double rounding; /* how far a goal's cost may be off */
    const TyleDistances *distances;
} FieldCheck;

static bool is_open(Footing footing)
{
    return footing.open;
}

static bool is_clear(Footing footing)
{
    return footing.clear;
}

/* Returns the costs of ending, which the caller frees. */
static double *spread_from_goals(Dijkstra *search, const TyleCells *goals,
                                 const TyleDistanceOptions *options)
{
    const bool adjacent = options->flags == TYLE_DISTANCES_ADJACENT;
    const bool outward = options->flags == TYLE_DISTANCES_OUTWARD;
    bool (*const counts)(Footing) = outward ? is_clear : is_open;
    double *ends =
        costs_of_ending(search, goals, options->goal_costs, adjacent, adjacent ? NULL : counts);
    for (size_t i = 0; i < search->area; i++) {
        dijkstra_reach(search, dijkstra_point(search, i), ends[i], 0);
    }
    dijkstra_spread(search, !outward);
    return ends;
}

static bool same_distance(const FieldCheck *check, double cost, double right)
{
    return isfinite(right) &&
           fabs(cost - right) <= 1e-6 * fabs(right - check->cheapest_goal) + check->rounding;
}

static const char *fault_in_distance(const FieldCheck *check, size_t index)
{
    const Dijkstra *search = &check->search;
    const TylePoint at = dijkstra_point(search, index);
    const double right = search->costs[index];
    const double cost = tyle_distances_at(check->distances, at.x, at.y);
    const TyleDirection step = tyle_distances_step(check->distances, at.x, at.y);
    if (isinf(cost) ? !isinf(right) && right <= check->max_cost - check->rounding
                    : cost > check->max_cost || !same_distance(check, cost, right)) {
        return "a distance is wrong";
    }
    if (step == TYLE_NO_DIRECTION) {
        return isinf(cost) || same_distance(check, cost, check->ends[index]) ? NULL
                                                                             : "a step is missing";
    }
    if (cost >= check->ends[index] + check->rounding) {
        return "there is a step where none is due";
    }
    const TylePoint next = neighbour_of(at, step);
    const double onwards = tyle_distances_at(check->distances, next.x, next.y);
    const double step_cost =
        check->outward ? dijkstra_step(search, next, at) : dijkstra_step(search, at, next);
    return same_distance(check, cost, step_cost + onwards) ? NULL
                                                           : "a step is not on a cheapest route";
}

static bool lists_what_is_reached(const FieldCheck *check)
{
    TyleCells *reached = tyle_cells_create(NULL);
    bool right = tyle_distances_reached(check->distances, reached) == TYLE_OK;
    size_t count = 0;
    for (size_t i = 0; i < check->search.area; i++) {
        const TylePoint at = dijkstra_point(&check->search, i);
        const bool is_member = tyle_cells_has(reached, at.x, at.y);
        right &= is_member == (isfinite(tyle_distances_at(check->distances, at.x, at.y)) != 0);
        count += is_member;
    }
    right &= count == tyle_cells_count(reached);
    tyle_cells_destroy(reached);
    return right;
}

const char *fault_in_distances(const TileGrid *grid, const TyleMover *mover, const TyleCells *goals,
                               double max_cost, const TyleDistanceOptions *options,
                               TyleStatus status, const TyleDistances *distances)
{
    const TyleDistanceOptions given = options ? *options : (TyleDistanceOptions){0};
    FieldCheck check = {.search = dijkstra_open(grid, mover, given.avoid, given.avoid_cost),
                        .outward = given.flags == TYLE_DISTANCES_OUTWARD,
                        .distances = distances};
    for (size_t i = 0; i < given.goal_cost_count; i++) {
        check.cheapest_goal = fmin(check.cheapest_goal, given.goal_costs[i]);
        check.rounding = given.goal_costs[i] == floor(given.goal_costs[i]) ? check.rounding : 0.001;
    }
    check.ends = spread_from_goals(&check.search, goals, &given);
    bool too_dear = false;
    for (size_t i = 0; i < check.search.area; i++) {
        const double cost = check.search.costs[i];
        too_dear |= !isinf(cost) && cost > LIMIT && cost <= max_cost;
    }
    check.max_cost = too_dear ? -(double)INFINITY : max_cost;
    const char *fault =
        status == (too_dear ? TYLE_ERROR_LIMIT : TYLE_OK) ? NULL : "the status is wrong";
    for (size_t i = 0; !fault && i < check.search.area; i++) {
        fault = fault_in_distance(&check, i);
    }
    if (!fault && !lists_what_is_reached(&check)) {
        fault = "tyle_distances_reached disagrees";
    }
    free(check.ends);
    dijkstra_close(&check.search);
    return fault;
}

/* ---------------------------------------------------------------- pieces */

TyleStatus plain_check_routes(const TileGrid *grid, const TyleMover *mover, TylePoint at,
                              const TylePoint *piece, size_t count, const TyleCells *from,
                              const TyleCells *goals)
{
    Dijkstra search = dijkstra_open(grid, mover, NULL, 0);
    for (size_t i = 0; i < count; i++) {
        const int64_t x = (int64_t)at.x + piece[i].x;
        const int64_t y = (int64_t)at.y + piece[i].y;
        const bool on_map = x >= 0 && y >= 0 && x < search.width && y < search.height;
        for (size_t j = 0; on_map && j < search.area; j++) {
            if (dijkstra_covers(&search, dijkstra_point(&search, j), (TylePoint){(int)x, (int)y})) {
                search.positions[j] = (Footing){0};
            }
        }
    }
    free(spread_from_goals(&search, goals, &(TyleDistanceOptions){0}));
    bool cut_off = false;
    for (TylePoint cell = {-1, -1}; tyle_cells_next(from, &cell);) {
        cut_off |=
            dijkstra_has(&search, cell) && isinf(search.costs[dijkstra_index(&search, cell)]);
    }
    dijkstra_close(&search);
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

TylePathOptions random_path_options(TyleRandom *random, const TyleCells *avoid)
{
    TylePathOptions options = {.avoid = avoid};
    options.flags = random_chance(random, 35) ? TYLE_PATH_NEAREST : 0;
    options.flags |= random_chance(random, 30) ? TYLE_PATH_ADJACENT : 0;
    options.flags |= random_chance(random, 30) ? TYLE_PATH_STEP_OUT : 0;
    options.avoid_cost = random_chance(random, 50) ? tyle_random_below(random, 9) : 0;
    options.budget = random_chance(random, 20) ? tyle_random_below(random, 100) : 0;
    if (random_chance(random, 20)) {
        options.slack_percent = tyle_random_below(random, random_chance(random, 70) ? 30 : 1001);
    }
    return options;
}

TyleDistanceOptions random_distance_options(TyleRandom *random, const TyleCells *avoid,
                                            size_t goal_count, double *costs)
{
    TyleDistanceOptions options = {.avoid = avoid};
    options.flags = tyle_random_below(random, TYLE_DISTANCES_ADJACENT + 1);
    options.avoid_cost = random_chance(random, 50) ? tyle_random_below(random, 9) : 0;
    if (random_chance(random, 40)) {
        const double unit = random_chance(random, 50) ? 1 : 0.37;
        for (size_t i = 0; i < goal_count; i++) {
            costs[i] = unit * random_between(random, -20, 20);
        }
        options.goal_costs = costs;
        options.goal_cost_count = (uint32_t)goal_count;
    }
    return options;
}
