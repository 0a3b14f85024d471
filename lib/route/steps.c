#include "steps.h"

/* Sets of directions, with bit d for direction d. */
enum {
    STRAIGHTS = 0x55,
    DIAGONALS = 0xAA
};

/* The directions in which a position's neighbour is open. */
static unsigned open_round(const Plane *plane, TylePoint at)
{
    static const uint8_t above[8] = {0x00, 0x80, 0x01, 0x81, 0x02, 0x82, 0x03, 0x83};
    static const uint8_t level[8] = {0x00, 0x40, 0x00, 0x40, 0x04, 0x44, 0x04, 0x44};
    static const uint8_t below[8] = {0x00, 0x20, 0x10, 0x30, 0x08, 0x28, 0x18, 0x38};
    const uint64_t *row = plane_row(plane, at.y);
    return (unsigned)above[row_bits(row - plane->stride, at.x - 1) & 7] |
           level[row_bits(row, at.x - 1) & 7] | below[row_bits(row + plane->stride, at.x - 1) & 7];
}

static unsigned legal_directions(const Terrain *terrain, TylePoint at)
{
    const unsigned open = open_round(terrain_open(terrain), at);
    const unsigned clear = mover_digs(&terrain->mover) ? open_round(&terrain->undug, at) : open;
    const unsigned left_clear = clear << 1;
    const unsigned right_clear = clear >> 1 | clear << (DIRECTION_COUNT - 1);
    switch (terrain->mover.moves) {
    case TYLE_4_WAY:
        return open & STRAIGHTS;
    case TYLE_8_WAY:
        return open & (STRAIGHTS | (left_clear & right_clear));
    case TYLE_8_WAY_CUT:
        return open & (STRAIGHTS | left_clear | right_clear);
    default:
        return open;
    }
}

static bool is_exempt(const Terrain *terrain, const Avoid *avoid, int x, int y)
{
    const TyleRect over = terrain_positions_over(terrain, x, y);
    if (!avoid->goals) {
        return rect_has(over, avoid->goal.x, avoid->goal.y);
    }
    for (CellWalk goal = cells_walk(avoid->goals, over); cells_step(&goal);) {
        if (plane_has(terrain_open(terrain), goal.x, goal.y)) {
            return true;
        }
    }
    return false;
}

bool tyle_step_enters(const Terrain *terrain, const Avoid *avoid, TylePoint from, TylePoint to)
{
    const int side = (int)terrain->mover.footprint;
    const TyleRect before = mover_body(&terrain->mover, from.x, from.y);
    for (int y = to.y; y < to.y + side; y++) {
        uint64_t avoided = cells_bits(avoid->cells, to.x, y) & bits_through(side - 1);
        for (; avoided != 0; avoided = without_lowest_bit(avoided)) {
            const int x = to.x + lowest_bit(avoided);
            if (!rect_has(before, x, y) && !is_exempt(terrain, avoid, x, y)) {
                return true;
            }
        }
    }
    return false;
}

static Cost cost_of_digging(const Terrain *terrain, TylePoint at)
{
    if (!mover_digs(&terrain->mover) || plane_has(&terrain->undug, at.x, at.y)) {
        return 0;
    }
    const int left = kind_hardness(grid_kind(terrain->grid, at.x, at.y)) -
                     grid_damage(terrain->grid, at.x, at.y);
    return (Cost)terrain->mover.dig_cost * (Cost)left * STRAIGHT_COST;
}

void tyle_offer_steps(Search *search, const StepRules *rules, Visit visit)
{
    const Terrain *terrain = rules->terrain;
    const Pace pace = mover_pace(&terrain->mover, 1);
    unsigned directions = legal_directions(terrain, visit.at);
    for (; directions != 0; directions &= directions - 1) {
        const TyleDirection direction = lowest_bit(directions);
        const TylePoint step = step_towards(direction);
        const TylePoint next = {visit.at.x + step.x, visit.at.y + step.y};
        const TylePoint from = rules->backwards ? next : visit.at;
        const TylePoint to = rules->backwards ? visit.at : next;

        Cost cost =
            (is_diagonal(direction) ? pace.diagonal : pace.straight) * terrain_cost(terrain, to) +
            cost_of_digging(terrain, to);
        if (rules->avoid.cells && tyle_step_enters(terrain, &rules->avoid, from, to)) {
            if (rules->avoid.cost == 0) {
                continue;
            }
            cost += (Cost)rules->avoid.cost * STRAIGHT_COST;
        }
        cost = min_cost(visit.cost + cost, COST_CEILING);
        if (cost <= rules->most) {
            search_offer(search, (Visit){next, cost, direction}, visit.at);
        }
    }
}
