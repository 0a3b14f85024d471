/* Distances by the legs of jumps.c. Each position on a leg gets its cost as the leg passes, and
 * only a leg's end goes through the queue. A leg stops where the cost is already as low, since an
 * earlier leg has then gone on from there. A later leg may lower what an earlier one wrote, so legs
 * are kept short, which bounds the work that is done twice. */
#include "fill.h"

enum { LONGEST_RUN = WORD_BITS };

typedef struct Filler {
    Search *search;
    const Signs *signs;
    Pace pace;
    Cost most;
} Filler;

/* Gives a position a cost, if that is lower than it had, and in bounds. */
static inline bool lower(const Filler *filler, int x, int y, Cost cost, TyleDirection way,
                         bool ends_leg)
{
    if (cost > filler->most) {
        return false;
    }
    const Node node = make_node(filler->search->field->stamp, cost, way);
    Node *held = search_node(filler->search, x, y);
    if (!held || !node_beats(node, *held)) {
        return false;
    }
    *held = ends_leg ? node : node | NODE_EXPANDED;
    if (ends_leg) {
        search_enqueue(filler->search, x, y, cost);
    }
    return true;
}

static inline void fill_run(const Filler *filler, int x, int y, Cost cost, TyleDirection way)
{
    const Lane *lane = lane_towards(&filler->signs->lanes, way);
    const int place = lane_place(lane, x, y);
    const int length = min_int(lane_run(lane, place, LONGEST_RUN), LONGEST_RUN);
    const TylePoint step = step_towards(way);
    for (int i = 1; i < length; i++) {
        x += step.x;
        y += step.y;
        cost += filler->pace.straight;
        if (!lower(filler, x, y, cost, way, false)) {
            return;
        }
    }
    if (lane_is_open(lane, place + length)) {
        lower(filler, x + step.x, y + step.y, cost + filler->pace.straight, way, true);
    }
}

static void fill_sweep(const Filler *filler, Visit at, TyleDirection way)
{
    const DirectionSet sides = sides_of_sweep(way);
    int steps = 0;
    do {
        at.x += step_towards(way).x;
        at.y += step_towards(way).y;
        at.cost += pace_step(filler->pace, way);
        const bool ends_leg = ++steps == LONGEST_RUN;
        if (!lower(filler, at.x, at.y, at.cost, way, ends_leg) || ends_leg) {
            return;
        }
        fill_run(filler, at.x, at.y, at.cost, lowest_bit(sides));
        fill_run(filler, at.x, at.y, at.cost, highest_bit(sides));
    } while ((sign_at(filler->signs, at.x, at.y).onward >> way & 1) != 0);
}

void tyle_fill_from_sources(Search *search, const Terrain *terrain, Cost most)
{
    const TyleMoves moves = terrain->mover.moves;
    const Filler filler = {search, &terrain->signs, mover_pace(&terrain->mover, terrain->cheapest),
                           most};
    for (Visit from; search_next(search, &from);) {
        const DirectionSet open = sign_at(&terrain->signs, from.x, from.y).open;
        const DirectionSet ways =
            ordered_ways(moves, from.heading, open) & legal_ways(moves, open, open);
        for (DirectionSet runs = ways & ~sweeping_ways(moves); runs != 0; runs &= runs - 1) {
            fill_run(&filler, from.x, from.y, from.cost, lowest_bit(runs));
        }
        for (DirectionSet sweeps = ways & sweeping_ways(moves); sweeps != 0; sweeps &= sweeps - 1) {
            fill_sweep(&filler, from, lowest_bit(sweeps));
        }
    }
}
