/* Distances: a search from every goal at once, into a field that the caller keeps. */
#include "distances.h"

#include "../base/error.h"

#include <math.h> /* for INFINITY alone */

#define DEAREST_DISTANCE (DISTANCE_OF_ZERO + DEAREST_ANSWER * STRAIGHT_COST)

/* More than any kept cost and one more step. */
#define ANY_DISTANCE ((Cost)1 << 60)

TyleDistances *tyle_distances_create(const TyleAllocator *allocator)
{
    TyleAllocator resolved;
    if (!tyle_allocator_resolve(allocator, &resolved)) {
        return NULL;
    }
    TyleDistances *distances = tyle_allocate(&resolved, 1, sizeof *distances);
    if (distances) {
        tyle_field_init(&distances->field, &resolved, false);
    }
    return distances;
}

void tyle_distances_destroy(TyleDistances *distances)
{
    if (distances) {
        tyle_field_release(&distances->field);
        tyle_release(&distances->field.pages.allocator, distances, 1, sizeof *distances);
    }
}

/* ---------------------------------------------------------------- finding them */

static double distance_as_double(Cost cost)
{
    return (double)((int64_t)cost - (int64_t)DISTANCE_OF_ZERO) / STRAIGHT_COST;
}

/* The dearest cost that reads as no more than `max_cost`, though the product may round. */
static Cost distance_within(double max_cost)
{
    if (max_cost >= distance_as_double(ANY_DISTANCE)) {
        return ANY_DISTANCE;
    }
    const Cost above = DISTANCE_OF_ZERO + (Cost)(max_cost * STRAIGHT_COST) + 1;
    if (distance_as_double(above) <= max_cost) {
        return above;
    }
    return distance_as_double(above - 1) <= max_cost ? above - 1 : above - 2;
}

static bool are_distance_options(const TyleDistanceOptions *options, const TyleCells *goals)
{
    if (options->flags > TYLE_DISTANCES_ADJACENT || !RESERVED_IS_ZERO(options->reserved) ||
        options->goal_cost_count != (options->goal_costs ? tyle_cells_count(goals) : 0)) {
        return false;
    }
    for (size_t i = 0; i < options->goal_cost_count; i++) {
        if (!(options->goal_costs[i] >= -HIGHEST_GOAL_COST &&
              options->goal_costs[i] <= HIGHEST_GOAL_COST)) {
            return false;
        }
    }
    return true;
}

/* Where a goal counts; NULL for all over the map. */
static const Plane *places_for_goals(const Terrain *terrain, uint32_t flags)
{
    if (flags == TYLE_DISTANCES_ADJACENT) {
        return NULL;
    }
    return flags == TYLE_DISTANCES_OUTWARD ? terrain_clear(terrain) : terrain_open(terrain);
}

TyleStatus tyle_field_query_read(FieldQuery *query, TylePathfinder *pathfinder,
                                 const TyleCells *goals, double max_cost,
                                 const TyleDistanceOptions *options)
{
    static const TyleDistanceOptions defaults;
    options = options ? options : &defaults;
    if (!pathfinder || !goals || !(max_cost >= 0) || !are_distance_options(options, goals)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const Terrain *terrain = &pathfinder->terrain;
    *query = (FieldQuery){
        .pathfinder = pathfinder,
        .flags = options->flags,
        .avoid = {.terrain = terrain,
                  .cells = options->avoid,
                  .cost = options->avoid_cost,
                  .goals = goals,
                  .goal_places = places_for_goals(terrain, options->flags)},
        .most = distance_within(max_cost),
    };
    return tyle_goal_list_read(&pathfinder->goals, terrain->grid, goals, options->goal_costs) &&
                   tyle_pathfinder_catch_up(pathfinder)
               ? TYLE_OK
               : TYLE_ERROR_MEMORY;
}

static Cost cheapest_goal_cost(const FieldQuery *query)
{
    const GoalList *goals = &query->pathfinder->goals;
    Cost cheapest = query->most;
    for (size_t i = 0; i < goals->count; i++) {
        cheapest = min_cost(cheapest, goals->items[i].cost);
    }
    return cheapest;
}

bool tyle_field_query_search(const FieldQuery *query, CostField *field, RouteSearch *search)
{
    const bool backwards = query->flags != TYLE_DISTANCES_OUTWARD;
    if (!tyle_search_start(search, query->pathfinder, backwards, field, &query->avoid, NULL)) {
        return false;
    }
    search->cheapest = cheapest_goal_cost(query);
    search->most = query->most;
    search->limit = min_cost(query->most, DEAREST_DISTANCE);
    return true;
}

/* Whether a route may end at an open position, for a goal that is near it. */
static bool ends_route_to(const FieldQuery *query, TylePoint at, TylePoint goal)
{
    return query->flags == TYLE_DISTANCES_ADJACENT
               ? tyle_terrain_is_beside(query->avoid.terrain, at, goal)
               : plane_has(query->avoid.goal_places, goal.x, goal.y);
}

Cost tyle_field_query_end_cost(const FieldQuery *query, TylePoint at)
{
    const TyleRect near = query->flags == TYLE_DISTANCES_ADJACENT
                              ? terrain_cells_near(query->avoid.terrain, rect_of_point(at))
                              : rect_of_point(at);
    Cost cheapest = NO_ROUTE;
    for (CellWalk walk = cells_walk(query->avoid.goals, near); cells_step(&walk);) {
        const TylePoint goal = {walk.x, walk.y};
        if (ends_route_to(query, at, goal)) {
            cheapest = min_cost(cheapest, tyle_goal_list_cost(&query->pathfinder->goals, goal));
        }
    }
    return cheapest;
}

static void add_sources_of_goal(const FieldQuery *query, ListedGoal goal, RouteSearch *search)
{
    const Terrain *terrain = query->avoid.terrain;
    const TyleRect near = query->flags == TYLE_DISTANCES_ADJACENT
                              ? terrain_positions_near(terrain, rect_of_point(goal.at))
                              : rect_of_point(goal.at);
    for (TylePoint at = {.y = near.y}; at.y < rect_bottom(near); at.y++) {
        for (at.x = near.x; at.x < rect_right(near); at.x++) {
            if (plane_has(terrain_open(terrain), at.x, at.y) && ends_route_to(query, at, goal.at)) {
                tyle_search_add_source(search, (Arrival){pack_point(at), NO_HEADING, goal.cost});
            }
        }
    }
}

TyleStatus tyle_field_query_answer(const FieldQuery *query, TyleRect window, CostField *field,
                                   RouteSearch *search)
{
    if (!tyle_field_start(field, window) || !tyle_field_query_search(query, field, search)) {
        return TYLE_ERROR_MEMORY;
    }
    const GoalList *goals = &query->pathfinder->goals;
    for (size_t i = 0; i < goals->count; i++) {
        add_sources_of_goal(query, goals->items[i], search);
    }
    if (tyle_search_fill_field(search) != SEARCH_DONE) {
        return TYLE_ERROR_MEMORY;
    }
    /* A cost that passed the limit may have been lowered since. */
    return search->passed_limit && tyle_field_dearest(field) > DEAREST_DISTANCE ? TYLE_ERROR_LIMIT
                                                                                : TYLE_OK;
}

TyleRect tyle_field_query_reach(const FieldQuery *query, int steps)
{
    const GoalList *goals = &query->pathfinder->goals;
    TyleRect bounds = {0, 0, 0, 0};
    for (size_t i = 0; i < goals->count; i++) {
        bounds = rect_round(bounds, rect_of_point(goals->items[i].at));
    }
    return terrain_positions_near(query->avoid.terrain, rect_widen(bounds, steps, steps));
}

/* Every step costs at least 1, so nothing further from the goals than this is reached. */
static TyleRect reach_of_query(const FieldQuery *query)
{
    const Cost steps = (query->most - cheapest_goal_cost(query)) / STRAIGHT_COST;
    return tyle_field_query_reach(query, (int)min_cost(steps, TYLE_MAX_SIDE));
}

TyleStatus tyle_find_distances(TylePathfinder *pathfinder, const TyleCells *goals, double max_cost,
                               const TyleDistanceOptions *options, TyleDistances *out)
{
    FieldQuery query;
    RouteSearch search;
    TyleStatus status = out ? tyle_field_query_read(&query, pathfinder, goals, max_cost, options)
                            : TYLE_ERROR_ARGUMENT;
    if (status == TYLE_OK) {
        status = tyle_field_query_answer(&query, reach_of_query(&query), &out->field, &search);
    }
    return status == TYLE_OK ? status : distances_refuse(out, status);
}

/* ---------------------------------------------------------------- reading them */

static FieldNode distance_node(const TyleDistances *distances, int x, int y)
{
    return distances && rect_has(distances->field.pages.window, x, y)
               ? field_read(&distances->field, pack_point((TylePoint){x, y}))
               : UNREACHED_NODE;
}

double tyle_distances_at(const TyleDistances *distances, int x, int y)
{
    const FieldNode node = distance_node(distances, x, y);
    return node != UNREACHED_NODE ? distance_as_double(node_cost(node)) : (double)INFINITY;
}

TyleDirection tyle_distances_step(const TyleDistances *distances, int x, int y)
{
    const FieldNode node = distance_node(distances, x, y);
    return node != UNREACHED_NODE && node_heading(node) != NO_HEADING
               ? direction_reversed(node_heading(node))
               : TYLE_NO_DIRECTION;
}

/* `out` has a frame that holds the page, and starts on a multiple of a page's side. */
static void put_reached_of_page(const CostField *field, PageUse use, TyleCells *out)
{
    const FieldPage *page = use.bytes;
    const int column = use.corner.x - out->frame.x;
    for (int row = 0; row < FIELD_PAGE_SIDE; row++) {
        uint64_t reached = 0;
        for (int i = 0; i < FIELD_PAGE_SIDE; i++) {
            reached |= (uint64_t)node_is_reached(field, page->nodes[row * FIELD_PAGE_SIDE + i])
                       << i;
        }
        cells_row(out, use.corner.y + row)[word_of(column)] |= reached << column % WORD_BITS;
    }
}

TyleStatus tyle_distances_reached(const TyleDistances *distances, TyleCells *out)
{
    if (!distances || !out) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    const Pages *pages = &distances->field.pages;
    TyleRect bounds = {0, 0, 0, 0};
    for (size_t i = 0; i < pages->used; i++) {
        const TylePoint corner = pages->all.items[i].corner;
        bounds =
            rect_round(bounds, (TyleRect){corner.x, corner.y, FIELD_PAGE_SIDE, FIELD_PAGE_SIDE});
    }
    tyle_cells_clear(out);
    if (pages->used > 0 && !tyle_cells_reset(out, bounds)) {
        return TYLE_ERROR_MEMORY;
    }
    for (size_t i = 0; i < pages->used; i++) {
        put_reached_of_page(&distances->field, pages->all.items[i], out);
    }
    return TYLE_OK;
}
