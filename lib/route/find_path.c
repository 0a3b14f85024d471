/* Finding one path: settle where it may end, search, and write out the steps. */
#include "../base/error.h"
#include "../base/path.h"
#include "search.h"

enum { MOST_SLACK_PERCENT = 1000 };

typedef struct PathQuery {
    TylePathfinder *pathfinder;
    const TylePathOptions *options;
    Avoid avoid;
    Departure departure;
    Ends ends;
    uint64_t budget; /* what is left of it */
    TylePath *out;
} PathQuery;

static bool status_has_path(TyleStatus status)
{
    return status == TYLE_OK || status == TYLE_PARTIAL || status == TYLE_BUDGET_SPENT;
}

/* Gives the path its cost, in which a straight step counts `unit`. */
static TyleStatus finish_path(const PathQuery *query, Cost cost, Cost unit, TyleStatus status)
{
    query->out->cost = (double)cost / (double)unit;
    return cost <= DEAREST_ANSWER * unit ? status : TYLE_ERROR_LIMIT;
}

static TyleStatus status_of_arriving(const PathQuery *query)
{
    return query->ends.cut_off ? TYLE_PARTIAL : TYLE_OK;
}

/* Writes `count` like steps from `*at`, the first at index `first`, and moves `*at` past them. */
static void write_steps(TylePath *path, size_t first, TylePoint *at, TylePoint step, int count)
{
    TylePoint next = *at;
    for (int i = 0; i < count; i++) {
        next = (TylePoint){next.x + step.x, next.y + step.y};
        path->points.items[first + (size_t)i] = next;
    }
    *at = next;
}

/* ---------------------------------------------------------------- with no search */

/* The way that pruning leaves over open ground: a sweep, and then a run. */
typedef struct DirectWay {
    TylePoint steps[2];
    int lengths[2];
} DirectWay;

static DirectWay direct_way(const PathQuery *query, TylePoint end)
{
    const int dx = end.x - query->departure.start.x;
    const int dy = end.y - query->departure.start.y;
    const bool is_4_way = query->pathfinder->terrain.mover.moves == TYLE_4_WAY;
    const TylePoint sweep = {is_4_way ? 0 : sign_of(dx), sign_of(dy)};
    const int swept = is_4_way ? abs_int(dy) : min_int(abs_int(dx), abs_int(dy));
    const TylePoint rest = {dx - swept * sweep.x, dy - swept * sweep.y};
    return (DirectWay){{sweep, {sign_of(rest.x), sign_of(rest.y)}},
                       {swept, abs_int(rest.x + rest.y)}};
}

/* Whether that way is clear, and as cheap as any could be, as it mostly is to a goal in sight. */
static bool is_direct(const PathQuery *query, const DirectWay *way)
{
    const Terrain *terrain = &query->pathfinder->terrain;
    const Plane *clear = terrain_clear(terrain);
    const bool is_even = terrain->weights.count == 0 && !query->avoid.cells;
    TylePoint at = query->departure.start;
    for (int leg = 0; leg < 2; leg++) {
        const TylePoint step = way->steps[leg];
        for (int i = 0; i < way->lengths[leg]; i++) {
            const TylePoint next = {at.x + step.x, at.y + step.y};
            if (!plane_has(clear, next.x, next.y) ||
                (leg == 0 && !(plane_has(clear, at.x, next.y) && plane_has(clear, next.x, at.y)))) {
                return false;
            }
            if (!is_even &&
                (terrain_weight(terrain, next.x, next.y) != terrain->lightest ||
                 (query->avoid.cells && tyle_avoid_is_entered(&query->avoid, at, next)))) {
                return false;
            }
            at = next;
        }
    }
    return true;
}

static TyleStatus write_direct_path(const PathQuery *query, const DirectWay *way)
{
    const Terrain *terrain = &query->pathfinder->terrain;
    const TylePoint start = query->departure.start;
    if (!path_resize(query->out, (size_t)way->lengths[0] + (size_t)way->lengths[1])) {
        return TYLE_ERROR_MEMORY;
    }
    TylePoint at = start;
    write_steps(query->out, 0, &at, way->steps[0], way->lengths[0]);
    write_steps(query->out, (size_t)way->lengths[0], &at, way->steps[1], way->lengths[1]);
    const Cost cost = metric_distance(mover_metric(&terrain->mover), abs_int(at.x - start.x),
                                      abs_int(at.y - start.y)) *
                      (Cost)terrain->lightest;
    return finish_path(query, cost, STRAIGHT_COST, status_of_arriving(query));
}

/* ---------------------------------------------------------------- reading a search */

/* Lists the jumps that lead to `*at`, the last first, each as its length and heading. Moves `*at`
 * back to their source. False if there is no memory. */
static bool list_jumps(const RouteSearch *search, PackedPoint *at, TylePath *path, size_t *steps)
{
    path->scratch.count = 0;
    for (;;) {
        const FieldPage *page = field_page(search->field, *at);
        const TyleDirection heading = node_heading(page->nodes[field_index(*at)]);
        if (heading == NO_HEADING) {
            return true;
        }
        const int length = search->ends ? page->jumps[field_index(*at)] : 1;
        if (!ARRAY_PUSH(&path->allocator, &path->scratch,
                        (size_t)(length * DIRECTION_COUNT + heading))) {
            return false;
        }
        *at = packed_towards(*at, heading, -length);
        *steps += (size_t)length;
    }
}

/* False if there is no memory. */
static bool write_jumps(const PathQuery *query, const RouteSearch *search, TylePoint end)
{
    TylePath *path = query->out;
    PackedPoint source = pack_point(end);
    size_t count = query->departure.steps_out;
    if (!list_jumps(search, &source, path, &count) || !path_resize(path, count)) {
        return false;
    }
    TylePoint at = unpack_point(source);
    size_t written = 0;
    if (query->departure.steps_out) {
        path->points.items[written++] = at;
    }
    for (size_t i = path->scratch.count; i-- > 0;) {
        const size_t jump = path->scratch.items[i];
        const TylePoint step = step_towards((TyleDirection)(jump % DIRECTION_COUNT));
        write_steps(path, written, &at, step, (int)(jump / DIRECTION_COUNT));
        written += jump / DIRECTION_COUNT;
    }
    return true;
}

/* A search that stops early may have found a better way to the middle of its path than its end has
 * heard of. So this adds up the steps. It also drops any that lead back to the start. */
static Cost add_up_steps(const PathQuery *query, RouteSearch *search)
{
    TylePath *path = query->out;
    TylePoint at = query->departure.start;
    size_t kept = 0;
    Cost cost = 0;
    for (size_t i = 0; i < path->points.count; i++) {
        const TylePoint next = path->points.items[i];
        cost += search_step_cost(search, at, tyle_direction_of(next.x - at.x, next.y - at.y));
        cost = min_cost(cost, COST_CEILING);
        at = path->points.items[kept++] = next;
        if (same_point(at, query->departure.start)) {
            kept = 0;
            cost = 0;
        }
    }
    path->points.count = kept;
    return cost;
}

static TyleStatus write_found_path(const PathQuery *query, RouteSearch *search, TylePoint end,
                                   TyleStatus status)
{
    if (!write_jumps(query, search, end)) {
        return TYLE_ERROR_MEMORY;
    }
    const bool is_exact = search->slack_percent == 0 && status != TYLE_BUDGET_SPENT;
    const Cost cost = is_exact ? node_cost(*field_node(search->field, pack_point(end)))
                               : add_up_steps(query, search);
    if (search->table->out_of_memory) {
        return TYLE_ERROR_MEMORY;
    }
    return finish_path(query, cost >> search->count_bits,
                       search->metric.straight >> search->count_bits, status);
}

static TyleStatus write_nearest_path(const PathQuery *query, RouteSearch *search, TyleStatus status)
{
    TylePoint nearest;
    if (query->ends.goals ||
        !tyle_field_nearest(search->field, query->ends.goal, query->ends.left_behind, &nearest)) {
        path_refuse(query->out, status);
        return status == TYLE_BUDGET_SPENT ? status : TYLE_UNREACHABLE;
    }
    return write_found_path(query, search, nearest, status);
}

/* ---------------------------------------------------------------- searching */

static bool start_path_search(const PathQuery *query, RouteSearch *search)
{
    TylePathfinder *pathfinder = query->pathfinder;
    if (!tyle_field_start(&pathfinder->field, grid_bounds(pathfinder->terrain.grid)) ||
        !tyle_search_start(search, pathfinder, false, &pathfinder->field, &query->avoid,
                           query->ends.goals)) {
        return false;
    }
    tyle_search_count_diagonals(search);
    search->budget = query->budget;
    return true;
}

static void add_departure(const PathQuery *query, RouteSearch *search)
{
    const TylePoint start = query->departure.start;
    if (!query->departure.steps_out) {
        tyle_search_add_source(search, (Arrival){pack_point(start), NO_HEADING, 0});
    }
    for (DirectionSet steps = query->departure.first_steps; steps != 0; steps &= steps - 1) {
        const TyleDirection direction = lowest_bit(steps);
        const Cost cost = search_step_cost(search, start, direction) +
                          search_diagonal_count(search, 0, direction);
        tyle_search_add_source(
            search, (Arrival){pack_point(point_towards(start, direction, 1)), NO_HEADING, cost});
    }
}

static TyleStatus search_to_ends(PathQuery *query, uint32_t slack_percent)
{
    RouteSearch search;
    if (!start_path_search(query, &search)) {
        return TYLE_ERROR_MEMORY;
    }
    search.ends = &query->ends;
    tyle_search_aim(&search, query->ends.bounds, slack_percent);
    add_departure(query, &search);
    const SearchOutcome outcome = tyle_search_find_path(&search);
    query->budget = search.budget;
    if (outcome == SEARCH_OUT_OF_MEMORY) {
        return TYLE_ERROR_MEMORY;
    }
    if (outcome == SEARCH_DONE && search.best.cost != NO_ROUTE) {
        return write_found_path(query, &search, unpack_point(search.best.at),
                                status_of_arriving(query));
    }
    const bool needs_more =
        outcome == SEARCH_SPENT_BUDGET || (query->options->flags & TYLE_PATH_NEAREST) != 0;
    return needs_more && query->budget == 0 ? write_nearest_path(query, &search, TYLE_BUDGET_SPENT)
                                            : TYLE_UNREACHABLE;
}

/* Finds the cost of all that can be reached, for when it is not known how near a path can get. */
static TyleStatus search_for_nearest(const PathQuery *query)
{
    RouteSearch search;
    if (!start_path_search(query, &search)) {
        return TYLE_ERROR_MEMORY;
    }
    if (query->options->budget != 0) {
        tyle_search_aim(&search, rect_of_point(query->ends.goal), 0);
    }
    add_departure(query, &search);
    const SearchOutcome outcome = tyle_search_fill_field(&search);
    if (outcome == SEARCH_OUT_OF_MEMORY) {
        return TYLE_ERROR_MEMORY;
    }
    return write_nearest_path(query, &search,
                              outcome == SEARCH_DONE ? TYLE_PARTIAL : TYLE_BUDGET_SPENT);
}

static TyleStatus find_way_to_ends(PathQuery *query)
{
    if (rect_is_empty(query->ends.bounds)) {
        return TYLE_UNREACHABLE;
    }
    const TylePoint closest = rect_nearest_point(query->ends.bounds, query->departure.start);
    const DirectWay way = direct_way(query, closest);
    if (!query->departure.steps_out && ends_hold(&query->ends, closest) && is_direct(query, &way)) {
        return write_direct_path(query, &way);
    }
    const TyleStatus status = search_to_ends(query, query->options->slack_percent);
    /* The slack alone may have taken it past the limit. */
    return status == TYLE_ERROR_LIMIT && query->options->slack_percent > 0
               ? search_to_ends(query, 0)
               : status;
}

/* The steps that a route could take from the start if the mover fitted there. */
static DirectionSet steps_out_of(const Avoid *avoid, TylePoint start)
{
    const Terrain *terrain = avoid->terrain;
    DirectionSet steps =
        legal_steps(terrain->mover.moves, open_neighbours(terrain_open(terrain), start.x, start.y),
                    open_neighbours(terrain_clear(terrain), start.x, start.y));
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (avoid_surcharge(avoid, mover_metric(&terrain->mover), start,
                            point_towards(start, direction, 1)) == NO_ROUTE) {
            steps &= ~(1u << direction);
        }
    }
    return steps;
}

/* The goal or goals are those of `avoid`. */
static TyleStatus find_path_from(TylePathfinder *pathfinder, TylePoint start, const Avoid *avoid,
                                 const TylePathOptions *options, TylePath *out)
{
    const Terrain *terrain = &pathfinder->terrain;
    if (!grid_has(terrain->grid, start.x, start.y) ||
        !grid_has(terrain->grid, avoid->goal.x, avoid->goal.y)) {
        return TYLE_OUTSIDE;
    }
    if (!tyle_pathfinder_catch_up(pathfinder)) {
        return TYLE_ERROR_MEMORY;
    }
    Departure departure = {.start = start,
                           .steps_out = !plane_has(terrain_clear(terrain), start.x, start.y)};
    if (departure.steps_out) {
        if ((options->flags & TYLE_PATH_STEP_OUT) == 0 ||
            !mover_is_on_map(&terrain->mover, terrain->grid, start.x, start.y)) {
            return TYLE_BLOCKED;
        }
        departure.first_steps = steps_out_of(avoid, start);
    }
    PathQuery query = {pathfinder,
                       options,
                       *avoid,
                       departure,
                       tyle_find_ends(avoid, &departure, options),
                       options->budget != 0 ? options->budget : UINT64_MAX,
                       out};
    const TyleStatus status = find_way_to_ends(&query);
    return status == TYLE_UNREACHABLE && (options->flags & TYLE_PATH_NEAREST) != 0
               ? search_for_nearest(&query)
               : status;
}

static TyleStatus find_path_with_options(TylePathfinder *pathfinder, TylePoint start,
                                         TylePoint goal, const TyleCells *goals,
                                         const TylePathOptions *options, TylePath *out)
{
    static const TylePathOptions defaults;
    options = options ? options : &defaults;
    const uint32_t known_flags =
        TYLE_PATH_ADJACENT | TYLE_PATH_STEP_OUT | (goals ? 0 : TYLE_PATH_NEAREST);
    if (!pathfinder || !out || (options->flags & ~known_flags) != 0 ||
        options->slack_percent > MOST_SLACK_PERCENT || options->reserved_32 != 0 ||
        !RESERVED_IS_ZERO(options->reserved)) {
        return path_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    const Avoid avoid = {
        &pathfinder->terrain, options->avoid, options->avoid_cost, goal, goals, NULL};
    const TyleStatus status = find_path_from(pathfinder, start, &avoid, options, out);
    return status_has_path(status) ? status : path_refuse(out, status);
}

TyleStatus tyle_find_path(TylePathfinder *pathfinder, int x, int y, int to_x, int to_y,
                          const TylePathOptions *options, TylePath *out)
{
    return find_path_with_options(pathfinder, (TylePoint){x, y}, (TylePoint){to_x, to_y}, NULL,
                                  options, out);
}

TyleStatus tyle_find_path_to_any(TylePathfinder *pathfinder, int x, int y, const TyleCells *goals,
                                 const TylePathOptions *options, TylePath *out)
{
    const TylePoint start = {x, y};
    return goals ? find_path_with_options(pathfinder, start, start, goals, options, out)
                 : path_refuse(out, TYLE_ERROR_ARGUMENT);
}
