/* Flows: distances that are repaired, after Ramalingam and Reps, "An Incremental Algorithm for a
 * Generalization of the Shortest-Path Problem", 1996.
 *
 * 1. The positions round each change are in doubt.
 * 2. Cheapest first, a position in doubt is kept if a goal or a neighbour still gives it its cost.
 *    If not it is dropped, and those that step through it are in doubt.
 * 3. Each position that was dropped, or can now do better, takes the best that its neighbours
 *    offer, and the usual search goes on from there.
 *
 * A doubt costs more than a fresh search spends on a position. So once the doubts have taken about
 * half as long as the last fresh search, they give way to a new one. The third step always runs to
 * its end, since starting again would not be quicker. */
#include "../base/error.h"
#include "distances.h"

#include <tyle/flow.h>

/* Work is counted in expansions of a search, which take about as long as these. */
enum { POSITIONS_FILLED_PER_WORK = 8, WORK_PER_DOUBT = 4, LEAST_REPAIR_WORK = 256 };

/* Distances a step apart still differ without this many low bits. */
enum { DOUBT_GRAIN = 9 };

struct TyleFlow {
    TylePathfinder *pathfinder;
    TyleDistances distances;

    /* What the distances were found for. They can be repaired if `revision` is not 0. */
    uint64_t revision;
    uint32_t flags, avoid_cost;
    Cost most;
    GoalList goals, avoided;
    uint64_t fresh_work;

    GoalList avoided_now;
    ARRAY(Arrival) to_reseed;
};

typedef struct FlowRepair {
    TyleFlow *flow;
    const FieldQuery *query;
    RouteSearch search;  /* its queue first holds doubts */
    uint64_t work_left;  /* for doubts */
    TyleRect near_goals; /* no route ends outside it */
    bool gave_up;
} FlowRepair;

TyleFlow *tyle_flow_create(const TileGrid *grid, const TyleMover *mover, TyleError *error)
{
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, mover, error);
    if (!pathfinder) {
        return NULL;
    }
    TyleFlow *flow = tyle_allocate(&grid->allocator, 1, sizeof *flow);
    if (!flow) {
        tyle_pathfinder_destroy(pathfinder);
        tyle_fail_memory(error);
        return NULL;
    }
    flow->pathfinder = pathfinder;
    tyle_field_init(&flow->distances.field, &grid->allocator, false);
    return flow;
}

void tyle_flow_destroy(TyleFlow *flow)
{
    if (!flow) {
        return;
    }
    const TyleAllocator allocator = flow->pathfinder->terrain.allocator;
    tyle_pathfinder_destroy(flow->pathfinder);
    tyle_field_release(&flow->distances.field);
    ARRAY_RELEASE(&allocator, &flow->goals);
    ARRAY_RELEASE(&allocator, &flow->avoided);
    ARRAY_RELEASE(&allocator, &flow->avoided_now);
    ARRAY_RELEASE(&allocator, &flow->to_reseed);
    tyle_release(&allocator, flow, 1, sizeof *flow);
}

const TyleDistances *tyle_flow_distances(const TyleFlow *flow)
{
    return flow ? &flow->distances : NULL;
}

/* ---------------------------------------------------------------- doubts */

static void reseed_later(FlowRepair *repair, TylePoint at)
{
    TyleFlow *flow = repair->flow;
    repair->search.out_of_memory |= !ARRAY_PUSH(&flow->pathfinder->terrain.allocator,
                                                &flow->to_reseed, (Arrival){.at = pack_point(at)});
}

static void doubt_position(FlowRepair *repair, TylePoint at, FieldNode node)
{
    RouteSearch *search = &repair->search;
    if (repair->work_left < WORK_PER_DOUBT) {
        repair->gave_up = true;
        return;
    }
    repair->work_left -= WORK_PER_DOUBT;
    if (node == UNREACHED_NODE) {
        reseed_later(repair, at);
    } else {
        /* The cheapest goal may have gone, and a key cannot be below zero. */
        const Cost above_cheapest = node_cost(node) - min_cost(node_cost(node), search->cheapest);
        search->out_of_memory |=
            !queue_push(search->queue, above_cheapest >> DOUBT_GRAIN, pack_point(at));
    }
}

/* Doubts both ends of every step that some cells bear on: as ground, as the side of a diagonal, or
 * as a goal, whose body exempts other cells from `avoid`. */
static void doubt_round_cells(FlowRepair *repair, TyleRect cells)
{
    const Terrain *terrain = repair->query->avoid.terrain;
    const int side = (int)terrain->mover.footprint;
    const int margin = repair->query->avoid.cells ? side : 1;
    const TyleRect rect = terrain_positions_over(terrain, rect_widen(cells, margin, margin));
    for (TylePoint at = {.y = rect.y}; at.y < rect_bottom(rect) && !repair->gave_up; at.y++) {
        for (at.x = rect.x; at.x < rect_right(rect); at.x++) {
            const FieldNode node = field_read(repair->search.field, pack_point(at));
            if (node != UNREACHED_NODE || plane_has(terrain_open(terrain), at.x, at.y)) {
                doubt_position(repair, at, node);
            }
        }
    }
}

static void doubt_differences(FlowRepair *repair, const GoalList *before, const GoalList *now)
{
    size_t i = 0;
    size_t j = 0;
    while ((i < before->count || j < now->count) && !repair->gave_up) {
        if (j == now->count ||
            (i < before->count && point_precedes(before->items[i].at, now->items[j].at))) {
            doubt_round_cells(repair, rect_of_point(before->items[i++].at));
        } else if (i == before->count || point_precedes(now->items[j].at, before->items[i].at)) {
            doubt_round_cells(repair, rect_of_point(now->items[j++].at));
        } else if (before->items[i++].cost != now->items[j++].cost) {
            doubt_round_cells(repair, rect_of_point(now->items[j - 1].at));
        }
    }
}

/* ---------------------------------------------------------------- repair */

/* A position, and its neighbours' nodes. */
typedef struct FieldWindow {
    TylePoint at;
    DirectionSet reached;
    FieldNode nodes[DIRECTION_COUNT];
} FieldWindow;

static void read_field_window(FieldWindow *window, const CostField *field, TylePoint at)
{
    window->at = at;
    window->reached = field_read_around(field, at, window->nodes);
}

/* The cheapest that a goal or a neighbour offers a position. Of equals, it is to end there, or else
 * to take a straight step. Neighbours that cost `below` or more are left out. */
static Arrival best_offer(FlowRepair *repair, const FieldWindow *window, Cost below)
{
    RouteSearch *search = &repair->search;
    const TylePoint at = window->at;
    Arrival best = {pack_point(at), NO_HEADING, NO_ROUTE};
    if (!plane_has(terrain_open(search->table->terrain), at.x, at.y)) {
        return best;
    }
    if (rect_has(repair->near_goals, at.x, at.y)) {
        best.cost = tyle_field_query_end_cost(repair->query, at);
    }
    DirectionSet steps = 0;
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
        steps |= (DirectionSet)(node_cost(window->nodes[direction]) < below) << direction;
    }
    steps &= window->reached &
             pattern_legal_steps(jump_pattern(search->table, jump_cell(search->table, best.at)));
    for (; steps != 0; steps &= steps - 1) {
        const TyleDirection direction = lowest_bit(steps);
        const TyleDirection heading = direction_reversed(direction);
        const Cost step = search_step_cost(search, point_towards(at, direction, 1), heading);
        const Cost cost = step == NO_ROUTE ? NO_ROUTE : node_cost(window->nodes[direction]) + step;
        const bool is_better =
            (cost < best.cost) |
            (cost == best.cost && is_diagonal(best.heading) && !is_diagonal(heading));
        best.heading = is_better ? heading : best.heading;
        best.cost = min_cost(best.cost, cost);
    }
    return best;
}

static void drop_position(FlowRepair *repair, const FieldWindow *window)
{
    *field_node(repair->search.field, pack_point(window->at)) = UNREACHED_NODE;
    reseed_later(repair, window->at);
    DirectionSet followers = 0;
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
        followers |= (DirectionSet)(node_heading(window->nodes[direction]) == direction)
                     << direction;
    }
    for (followers &= window->reached; followers != 0; followers &= followers - 1) {
        const TyleDirection direction = lowest_bit(followers);
        doubt_position(repair, point_towards(window->at, direction, 1), window->nodes[direction]);
    }
}

/* Whatever offers a position its cost is cheaper than it is, and so has been settled already. */
static void settle_doubts(FlowRepair *repair)
{
    CostField *field = repair->search.field;
    for (QueueEntry entry; !repair->gave_up && queue_pop(repair->search.queue, &entry);) {
        const TylePoint at = unpack_point(entry.at);
        const FieldNode node = field_read(field, entry.at);
        if (node == UNREACHED_NODE) {
            continue;
        }
        FieldWindow window;
        read_field_window(&window, field, at);
        const Arrival offer = best_offer(repair, &window, node_cost(node));
        if (offer.cost > node_cost(node)) {
            drop_position(repair, &window);
        } else if (offer.cost < node_cost(node)) {
            reseed_later(repair, at);
        } else {
            *field_node(field, entry.at) =
                make_node(field, offer.cost, offer.heading) | NODE_EXPANDED;
        }
    }
}

/* All offers are taken before any is written, so only the rim of a dropped area is queued. */
static void reseed_positions(FlowRepair *repair)
{
    TyleFlow *flow = repair->flow;
    for (size_t i = 0; i < flow->to_reseed.count; i++) {
        FieldWindow window;
        read_field_window(&window, repair->search.field, unpack_point(flow->to_reseed.items[i].at));
        flow->to_reseed.items[i] = best_offer(repair, &window, NO_ROUTE);
    }
    tyle_queue_clear(repair->search.queue);
    for (size_t i = 0; i < flow->to_reseed.count; i++) {
        if (flow->to_reseed.items[i].cost != NO_ROUTE) {
            tyle_search_add_source(&repair->search, flow->to_reseed.items[i]);
        }
    }
}

/* TYLE_BUDGET_SPENT if a fresh search would do better. */
static TyleStatus repair_flow(TyleFlow *flow, const FieldQuery *query)
{
    FlowRepair repair = {.flow = flow,
                         .query = query,
                         .work_left = flow->fresh_work / 2 + LEAST_REPAIR_WORK,
                         .near_goals = tyle_field_query_reach(query, 0)};
    RouteSearch *search = &repair.search;
    if (!tyle_field_query_search(query, &flow->distances.field, search)) {
        return TYLE_ERROR_MEMORY;
    }
    flow->to_reseed.count = 0;
    doubt_differences(&repair, &flow->goals, &flow->pathfinder->goals);
    doubt_differences(&repair, &flow->avoided, &flow->avoided_now);
    const Feed *feed = &flow->pathfinder->terrain.grid->feed;
    for (FeedWalk at = feed_walk(feed, flow->revision); !repair.gave_up && feed_step(&at);) {
        doubt_round_cells(&repair, at.rect);
    }
    settle_doubts(&repair);
    if (repair.gave_up) {
        return search_has_failed(search) ? TYLE_ERROR_MEMORY : TYLE_BUDGET_SPENT;
    }
    reseed_positions(&repair);
    if (tyle_search_fill_field(search) == SEARCH_OUT_OF_MEMORY) {
        return TYLE_ERROR_MEMORY;
    }
    return search->passed_limit ? TYLE_BUDGET_SPENT : TYLE_OK;
}

static TyleStatus find_flow_afresh(TyleFlow *flow, const FieldQuery *query)
{
    CostField *field = &flow->distances.field;
    RouteSearch search;
    const TyleStatus status =
        tyle_field_query_answer(query, grid_bounds(flow->pathfinder->terrain.grid), field, &search);
    if (status == TYLE_OK) {
        flow->fresh_work = UINT64_MAX - search.budget +
                           field->pages.used * FIELD_PAGE_AREA / POSITIONS_FILLED_PER_WORK;
    }
    return status;
}

static void swap_goal_lists(GoalList *a, GoalList *b)
{
    const GoalList held = *a;
    *a = *b;
    *b = held;
}

static TyleStatus update_flow(TyleFlow *flow, const FieldQuery *query)
{
    const TileGrid *grid = flow->pathfinder->terrain.grid;
    if (!tyle_goal_list_read(&flow->avoided_now, grid, query->avoid.cells, NULL)) {
        return TYLE_ERROR_MEMORY;
    }
    const bool same_rules = flow->flags == query->flags && flow->avoid_cost == query->avoid.cost &&
                            flow->most == query->most;
    TyleStatus status =
        flow->revision != 0 && same_rules ? repair_flow(flow, query) : TYLE_BUDGET_SPENT;
    if (status == TYLE_BUDGET_SPENT) {
        status = find_flow_afresh(flow, query);
    }
    flow->revision = grid->feed.revision;
    flow->flags = query->flags;
    flow->avoid_cost = query->avoid.cost;
    flow->most = query->most;
    swap_goal_lists(&flow->goals, &flow->pathfinder->goals);
    swap_goal_lists(&flow->avoided, &flow->avoided_now);
    return status;
}

TyleStatus tyle_flow_update(TyleFlow *flow, const TyleCells *goals, double max_cost,
                            const TyleDistanceOptions *options)
{
    if (!flow) {
        return TYLE_ERROR_ARGUMENT;
    }
    FieldQuery query;
    TyleStatus status = tyle_field_query_read(&query, flow->pathfinder, goals, max_cost, options);
    if (status == TYLE_OK) {
        status = update_flow(flow, &query);
    }
    if (status != TYLE_OK) {
        flow->revision = 0;
        return distances_refuse(&flow->distances, status);
    }
    return TYLE_OK;
}
