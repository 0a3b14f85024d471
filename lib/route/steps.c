#include "steps.h"

static bool is_exempt(const StepRules *rules, int x, int y)
{
    const Avoid *avoid = &rules->avoid;
    const TyleRect over = terrain_positions_over(rules->terrain, x, y);
    if (!avoid->goals) {
        return rect_has(over, avoid->goal.x, avoid->goal.y);
    }
    for (CellWalk goal = cells_walk(avoid->goals, over); cells_step(&goal);) {
        if (plane_has(terrain_open(rules->terrain), goal.x, goal.y)) {
            return true;
        }
    }
    return false;
}

bool tyle_step_enters(const StepRules *rules, TylePoint from, TylePoint to)
{
    const TyleRect before = mover_body(&rules->terrain->mover, from.x, from.y);
    for (int y = to.y; y < to.y + before.height; y++) {
        uint64_t avoided = cells_bits(rules->avoid.cells, to.x, y) & bits_through(before.width - 1);
        for (; avoided != 0; avoided = without_lowest_bit(avoided)) {
            const int x = to.x + lowest_bit(avoided);
            if (!rect_has(before, x, y) && !is_exempt(rules, x, y)) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the body is within a step of a cell to avoid. */
static bool is_near_avoided(const StepRules *rules, int x, int y)
{
    const int side = (int)rules->terrain->mover.footprint;
    uint64_t avoided = 0;
    for (int row = y - 1; rules->avoid.cells && row <= y + side; row++) {
        avoided |= cells_bits(rules->avoid.cells, x - 1, row);
    }
    return (avoided & bits_through(side + 1)) != 0;
}

static Cost cost_of_digging(const Terrain *terrain, TylePoint at)
{
    if (plane_has(terrain_clear(terrain), at.x, at.y)) {
        return 0;
    }
    const int left = kind_hardness(grid_kind(terrain->grid, at.x, at.y)) -
                     grid_damage(terrain->grid, at.x, at.y);
    return (Cost)terrain->mover.dig_cost * (Cost)left * STRAIGHT_COST;
}

/* Adds what digging and avoided cells cost. False if the step is forbidden. */
static bool add_surcharge(const StepRules *rules, TylePoint from, TylePoint to, Cost *cost)
{
    const bool enters = rules->avoid.cells && tyle_step_enters(rules, from, to);
    *cost += cost_of_digging(rules->terrain, to);
    *cost += enters ? (Cost)rules->avoid.cost * STRAIGHT_COST : 0;
    return !enters || rules->avoid.cost > 0;
}

/* Whether a position and its eight open neighbours all cost the same. */
static bool is_in_even_patch(const Terrain *terrain, int x, int y)
{
    const Cost middle = terrain_cost(terrain, x, y);
    Cost differences = 0;
    for (int row = y - 1; row <= y + 1; row++) {
        for (int column = x - 1; column <= x + 1; column++) {
            differences |= terrain_cost(terrain, column, row) ^ middle;
        }
    }
    return differences == 0;
}

/* Whether ordered_ways() holds round a position where no step has a surcharge. */
static bool keeps_order(const Terrain *terrain, int x, int y, DirectionSet open)
{
    if (terrain_is_even(terrain)) {
        return mover_may_jump(&terrain->mover) || open == ALL_DIRECTIONS;
    }
    return open == ALL_DIRECTIONS && is_in_even_patch(terrain, x, y);
}

void tyle_offer_steps(Search *search, const StepRules *rules, const Visit *visit)
{
    const Terrain *terrain = rules->terrain;
    const TyleMover *mover = &terrain->mover;
    const int x = visit->x;
    const int y = visit->y;
    const DirectionSet open = open_neighbours(terrain_open(terrain), x, y);
    const DirectionSet clear = mover_digs(mover) ? open_neighbours(&terrain->undug, x, y) : open;
    const bool near_digging =
        mover_digs(mover) && (clear != open || !plane_has(&terrain->undug, x, y));
    const bool surcharges = near_digging || is_near_avoided(rules, x, y);
    const DirectionSet useful = !surcharges && keeps_order(terrain, x, y, open)
                                    ? ordered_ways(mover->moves, visit->heading, open)
                                    : forward_ways(visit->heading);
    const Pace pace = mover_pace(mover, 1);

    DirectionSet ways = useful & legal_ways(mover->moves, open, clear);
    for (; ways != 0; ways &= ways - 1) {
        const TyleDirection way = lowest_bit(ways);
        const TylePoint here = {x, y};
        const TylePoint next = {x + step_towards(way).x, y + step_towards(way).y};
        const TylePoint from = rules->backwards ? next : here;
        const TylePoint to = rules->backwards ? here : next;
        Cost cost = visit->cost + pace_step(pace, way) * terrain_cost(terrain, to.x, to.y);
        if ((surcharges && !add_surcharge(rules, from, to, &cost)) || cost > rules->most) {
            continue;
        }
        const Node node = make_node(search->field->stamp, min_cost(cost, COST_CEILING), way);
        Node *held = search_node(search, next.x, next.y);
        if (held && node_beats(node, *held)) {
            *held = node;
            search_enqueue(search, next.x, next.y, node_cost(node));
        }
    }
}
