#include "jumps.h"

#include "steps.h"

#ifndef LIM
#define LIM 8
#endif
#ifndef REACH
#define REACH 1
#endif

typedef struct Jumper {
    Search search;
    const Lanes *lanes;
    TylePoint goal;
    int turn;
    int reach, stray;
    Cost sweep_cost;
} Jumper;

static inline TylePoint steps_from(TylePoint at, TylePoint step, int count)
{
    return (TylePoint){at.x + step.x * count, at.y + step.y * count};
}

static inline int jump_length(const Lane *lane, int place, int reach)
{
    for (int length = 1;; length += WORD_BITS) {
        const uint64_t stops = ~row_bits(lane->through.origin, place + length);
        if (stops != 0) {
            return length + lowest_bit(stops);
        }
        if (length > reach) {
            return length;
        }
    }
}

static inline void jump(Jumper *jumper, Visit from, TyleDirection direction)
{
    const Lane *lane = lane_towards(jumper->lanes, direction);
    const int place = lane_place(lane, from.at);
    const unsigned to_goal = (unsigned)(lane_place(lane, jumper->goal) - place - 1);
    unsigned length = (unsigned)jump_length(lane, place, jumper->reach);
    length = to_goal < length ? to_goal + 1 : length;
    if (lane_is_open(lane, place + (int)length)) {
        const Visit to = {steps_from(from.at, step_towards(direction), (int)length),
                          from.cost + jumper->search.least.straight * length, direction};
        search_offer(&jumper->search, to, from.at);
    }
}

static inline void sweep(Jumper *jumper, Visit from, TyleDirection direction)
{
    const TylePoint step = step_towards(direction);
    const TyleDirection ways[2] = {(direction - jumper->turn) & 7, (direction + jumper->turn) & 7};
    const Lane *lanes[2] = {lane_towards(jumper->lanes, ways[0]),
                            lane_towards(jumper->lanes, ways[1])};
    int places[2] = {lane_place(lanes[0], from.at), lane_place(lanes[1], from.at)};
    const int offsets[2] = {lane_offset(lanes[0], step), lane_offset(lanes[1], step)};
    const int side = is_diagonal(direction);
    const int down = (jumper->goal.y - from.at.y) * step.y;
    const int towards = side ? min_int((jumper->goal.x - from.at.x) * step.x, down) : down;
    int left = towards > 0 ? towards : jumper->stray;
    Visit here = {from.at, from.cost, direction};
    while (lane_is_open(lanes[0], places[0] + side) & lane_is_open(lanes[1], places[1] + side) &
           lane_is_open(lanes[0], places[0] + offsets[0])) {
        here.at = steps_from(here.at, step, 1);
        here.cost += jumper->sweep_cost;
        if (--left == 0) {
            search_offer(&jumper->search, here, from.at);
            return;
        }
        for (int i = 0; i < 2; i++) {
            places[i] += offsets[i];
            const int length = jump_length(lanes[i], places[i], jumper->reach);
            if (lane_is_open(lanes[i], places[i] + length)) {
                const Visit to = {steps_from(here.at, step_towards(ways[i]), length),
                                  here.cost + jumper->search.least.straight * (Cost)length,
                                  ways[i]};
                search_offer(&jumper->search, to, from.at);
            }
        }
    }
}

static inline unsigned way(TyleDirection direction)
{
    return 1u << (direction & 7);
}

static inline unsigned ways_on(const Jumper *jumper, Visit visit, unsigned jumps, unsigned sweeps)
{
    const TyleDirection heading = visit.heading;
    if (heading == DIRECTION_COUNT) {
        return jumps | sweeps;
    }
    if (sweeps >> heading & 1) {
        return way(heading) | way(heading - jumper->turn) | way(heading + jumper->turn);
    }
    const Lane *lane = lane_towards(jumper->lanes, heading);
    const int place = lane_place(lane, visit.at);
    const int right = lane_offset(lane, step_towards((heading + 2) & 7));
    const unsigned r = lane_is_open(lane, place + right) & !lane_is_open(lane, place + right - 1);
    const unsigned l = lane_is_open(lane, place - right) & !lane_is_open(lane, place - right - 1);
    return way(heading) | r * (way(heading + 2) | way(heading + jumper->turn)) |
           l * (way(heading - 2) | way(heading - jumper->turn));
}

bool tyle_jump_between(Field *field, Queue *queue, const Terrain *terrain, TylePoint start,
                       TylePoint goal)
{
    const bool four = terrain->mover.moves == TYLE_4_WAY;
    Pace pace = mover_pace(&terrain->mover, 1);
    if (pace.diagonal == pace.straight) {
        pace = (Pace){TYLE_MAX_CELLS, TYLE_MAX_CELLS + 1};
    }
    const int span = max_int(abs_int(start.x - goal.x), abs_int(start.y - goal.y));
    Jumper jumper = {
        .search = {field, queue, {goal.x, goal.y, 1, 1}, pace, four ? WHOLE_STEP_BITS : 0, false},
        .lanes = &terrain->lanes,
        .goal = goal,
        .turn = four ? 2 : 1,
        .reach = span * REACH,
        .stray = 1 + span / LIM,
        .sweep_cost = four ? pace.straight : pace.diagonal};
    const unsigned jumps = four ? 0x44 : 0x55;
    const unsigned sweeps = four ? 0x11 : 0xAA;
    if (!search_start(&jumper.search, grid_bounds(terrain->grid))) {
        return false;
    }
    search_add_source(&jumper.search, start);
    for (Visit visit; search_next(&jumper.search, &visit);) {
        if (visit.at.x == goal.x && visit.at.y == goal.y) {
            return true;
        }
        const unsigned ways = ways_on(&jumper, visit, jumps, sweeps);
        for (unsigned left = ways & jumps; left != 0; left &= left - 1) {
            jump(&jumper, visit, lowest_bit(left));
        }
        for (unsigned left = ways & sweeps; left != 0; left &= left - 1) {
            sweep(&jumper, visit, lowest_bit(left));
        }
    }
    return false;
}
