/* Jump point search. Some cheapest path keeps to the order in ways.h, so it is made of legs, each a
 * sweep and then a straight run, that end where the lanes say that a route may need to turn. Only
 * those ends become nodes.
 *
 *     . . . . . # # . G
 *     . . . - - - - o .      One leg from S sweeps twice and then runs to o, where the wall has
 *     . . / . . . . . .      ended. The next goes on to G.
 *     . S . . . . . . .
 *
 * Any position on a leg may be a node too, at no loss. So legs are cut short where they come level
 * with the goal, and where they stray far, which keeps a short path cheap on a large, open map. */
#include "jumps.h"

#include "search.h"

enum {
    LONGEST_SWEEP = 64,
    LONGEST_CORRIDOR = 16, /* in legs */
    MOST_LEGS = LANE_COUNT * (2 * LONGEST_SWEEP + 1),
    SHORTEST_STRAY = 2,
    STRAY_SHARE = 4, /* a sweep away from the goal goes a further quarter of the path's span */
    JUMP_GRAIN = 8   /* a rough order saves more in sorting than it costs in repeated nodes */
};

/* Where a leg ends, and the node that it offers there, as yet with no stamp. */
typedef struct Leg {
    Spot end;
    Node node;
} Leg;

typedef struct Jumper {
    Search search;
    const Terrain *terrain;
    TylePoint goal;
    int span;  /* of the whole path, along its longer axis */
    Cost best; /* of the cheapest way to the goal so far */
} Jumper;

/* Writes the leg that goes `length` on from (x, y), which it reaches for `cost`. */
static inline void put_leg(int x, int y, Cost cost, TyleDirection way, int length, Leg *leg)
{
    leg->end.x = (uint16_t)(x + step_towards(way).x * length);
    leg->end.y = (uint16_t)(y + step_towards(way).y * length);
    leg->node = make_node(0, cost + STRAIGHT_COST * (Cost)length, way);
}

/* Like add_sweep, this adds legs at `end` and returns the new end. A run stops at the goal, and
 * one that ends in a wall is not counted. */
static inline Leg *add_run(const Jumper *jumper, int x, int y, Cost cost, TyleDirection way,
                           Leg *end)
{
    const Lane *lane = lane_towards(&jumper->terrain->signs.lanes, way);
    const int place = lane_place(lane, x, y);
    const int to_goal = lane_place(lane, jumper->goal.x, jumper->goal.y) - place;
    const int run = lane_run(lane, place, jumper->span);
    const int length = (unsigned)to_goal < (unsigned)run ? to_goal : run;
    put_leg(x, y, cost, way, length, end);
    return lane_is_open(lane, place + length) ? end + 1 : end;
}

/* A sweep towards the goal ends level with it, so signs never hide a run that meets the goal. */
static inline int sweep_length(const Jumper *jumper, const Visit *from, TyleDirection way)
{
    const int across = (jumper->goal.x - from->x) * step_towards(way).x;
    const int down = (jumper->goal.y - from->y) * step_towards(way).y;
    const int to_level = is_diagonal(way) ? min_int(across, down) : down;
    const int stray = SHORTEST_STRAY + jumper->span / STRAY_SHARE;
    return min_int(to_level > 0 ? to_level : stray, LONGEST_SWEEP);
}

static inline Leg *add_sweep(const Jumper *jumper, const Visit *from, TyleDirection way, Leg *end)
{
    const TylePoint step = step_towards(way);
    const Cost step_cost = pace_step(jumper->search.least, way);
    const DirectionSet sides = sides_of_sweep(way);
    Visit at = *from;
    for (int steps_left = sweep_length(jumper, from, way);;) {
        at.x += step.x;
        at.y += step.y;
        at.cost += step_cost;
        if (--steps_left == 0) {
            put_leg(at.x, at.y, at.cost, way, 0, end);
            return end + 1;
        }
        const DirectionSet onward = sign_at(&jumper->terrain->signs, at.x, at.y).onward;
        for (DirectionSet runs = onward & sides; runs != 0; runs &= runs - 1) {
            end = add_run(jumper, at.x, at.y, at.cost, lowest_bit(runs), end);
        }
        if ((onward >> way & 1) == 0) {
            return end;
        }
    }
}

static inline const Leg *find_legs(const Jumper *jumper, const Visit *from, Leg *end)
{
    const TyleMoves moves = jumper->terrain->mover.moves;
    const Sign sign = sign_at(&jumper->terrain->signs, from->x, from->y);
    /* Signs know nothing of the goal, which may lie on a run that ends at a wall. */
    const bool level_with_goal = from->x == jumper->goal.x || from->y == jumper->goal.y;
    const DirectionSet ways =
        ordered_ways(moves, from->heading, sign.open) &
        (level_with_goal ? legal_ways(moves, sign.open, sign.open) : sign.onward);
    for (DirectionSet runs = ways & ~sweeping_ways(moves); runs != 0; runs &= runs - 1) {
        end = add_run(jumper, from->x, from->y, from->cost, lowest_bit(runs), end);
    }
    for (DirectionSet sweeps = ways & sweeping_ways(moves); sweeps != 0; sweeps &= sweeps - 1) {
        end = add_sweep(jumper, from, lowest_bit(sweeps), end);
    }
    return end;
}

/* Keeps a leg if it is the cheapest way to its end so far. True if that end is to be expanded. */
static inline bool take_leg(Jumper *jumper, const Visit *from, const Leg *leg)
{
    Field *field = jumper->search.field;
    const int x = leg->end.x;
    const int y = leg->end.y;
    Page *page = field_enter(field, x, y);
    if (!page) {
        jumper->search.out_of_memory = true;
        return false;
    }
    const Node node = field->stamp | leg->node;
    if (!node_beats(node, page->nodes[page_index(x, y)])) {
        return false;
    }
    page->nodes[page_index(x, y)] = node;
    page->origins[page_index(x, y)] = (Spot){(uint16_t)from->x, (uint16_t)from->y};
    if (same_point((TylePoint){x, y}, jumper->goal)) {
        jumper->best = node_cost(node);
        return false;
    }
    return true;
}

/* Takes the legs from a visit. A corridor leaves no choice, so if `may_follow` is set, the visit
 * moves on to the end of a lone leg, without going through the queue, and the result is true. */
static bool expand(Jumper *jumper, Visit *visit, bool may_follow)
{
    Leg legs[MOST_LEGS];
    const Leg *end = find_legs(jumper, visit, legs);
    for (const Leg *leg = legs; leg < end; leg++) {
        if (!take_leg(jumper, visit, leg)) {
            continue;
        }
        if (may_follow && end == legs + 1) {
            *visit = (Visit){leg->end.x, leg->end.y, node_heading(leg->node), node_cost(leg->node)};
            return true;
        }
        search_enqueue(&jumper->search, leg->end.x, leg->end.y, node_cost(leg->node));
    }
    return false;
}

/* The queue's order is rough, so the search goes on until nothing left in it could beat the best
 * way to the goal. False if there is no memory. */
static bool search_to_goal(Jumper *jumper, TylePoint start)
{
    Search *search = &jumper->search;
    if (!search_start(search, grid_bounds(jumper->terrain->grid))) {
        return false;
    }
    search_add_source(search, start.x, start.y);
    Visit visit;
    while (search_next(search, &visit) && search->queue->now << JUMP_GRAIN < jumper->best) {
        if (jumper->best == ANY_COST ||
            visit.cost + search_estimate(search, visit.x, visit.y) < jumper->best) {
            for (int followed = 0; expand(jumper, &visit, followed < LONGEST_CORRIDOR);) {
                followed++;
            }
        }
    }
    return !search->out_of_memory;
}

static int steps_between(TyleMoves moves, TylePoint a, TylePoint b)
{
    const int across = abs_int(a.x - b.x);
    const int down = abs_int(a.y - b.y);
    return moves == TYLE_4_WAY ? across + down : max_int(across, down);
}

/* The next position on the leg from `at` to `end`. */
static TylePoint step_along(TyleMoves moves, TylePoint at, TylePoint end)
{
    const bool sweeps_first = moves == TYLE_4_WAY && at.y != end.y;
    return (TylePoint){at.x + (sweeps_first ? 0 : sign_of(end.x - at.x)),
                       at.y + sign_of(end.y - at.y)};
}

static void write_leg(TyleMoves moves, TylePoint at, TylePoint end, TylePath *out, size_t first)
{
    while (!same_point(at, end)) {
        at = step_along(moves, at, end);
        out->points.items[first++] = at;
    }
}

static TylePoint origin_of(const Field *field, TylePoint at)
{
    const Spot *origin = field_origin(field, at.x, at.y);
    return (TylePoint){origin->x, origin->y};
}

static bool write_legs(const Field *field, TyleMoves moves, TylePoint start, TylePoint goal,
                       TylePath *out)
{
    size_t count = 0;
    for (TylePoint at = goal; !same_point(at, start); at = origin_of(field, at)) {
        count += (size_t)steps_between(moves, origin_of(field, at), at);
    }
    if (!path_resize(out, count)) {
        return false;
    }
    for (TylePoint at = goal; !same_point(at, start); at = origin_of(field, at)) {
        count -= (size_t)steps_between(moves, origin_of(field, at), at);
        write_leg(moves, origin_of(field, at), at, out, count);
    }
    return true;
}

static bool write_one_leg(TyleMoves moves, TylePoint start, TylePoint goal, TylePath *out)
{
    if (!path_resize(out, (size_t)steps_between(moves, start, goal))) {
        return false;
    }
    write_leg(moves, start, goal, out, 0);
    return true;
}

/* Whether one leg goes all the way, as it mostly does to a goal in plain sight. */
static bool is_one_leg(const Terrain *terrain, TylePoint at, TylePoint goal)
{
    const Plane *open = terrain_open(terrain);
    while (!same_point(at, goal)) {
        const TylePoint next = step_along(terrain->mover.moves, at, goal);
        if (!plane_has(open, next.x, next.y) || !plane_has(open, at.x, next.y) ||
            !plane_has(open, next.x, at.y)) {
            return false;
        }
        at = next;
    }
    return true;
}

bool tyle_jump_between(Field *field, Queue *queue, const Terrain *terrain, TylePoint start,
                       TylePoint goal, TylePath *out, Cost *cost)
{
    const TyleMoves moves = terrain->mover.moves;
    Jumper jumper = {
        .search = {.field = field,
                   .queue = queue,
                   .target = {goal.x, goal.y, 1, 1},
                   .least = mover_pace(&terrain->mover, 1),
                   .grain = JUMP_GRAIN},
        .terrain = terrain,
        .goal = goal,
        .span = steps_between(TYLE_8_WAY, start, goal),
        .best = ANY_COST,
    };
    if (is_one_leg(terrain, start, goal)) {
        *cost = search_estimate(&jumper.search, start.x, start.y) * (Cost)terrain->cheapest;
        return write_one_leg(moves, start, goal, out);
    }
    if (!search_to_goal(&jumper, start)) {
        return false;
    }
    *cost = jumper.best * (Cost)terrain->cheapest;
    return write_legs(field, moves, start, goal, out);
}
