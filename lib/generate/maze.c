/* A maze, grown as a tree. The newest corridor runs on until it is stuck, but now and then an
 * older one takes over, which gives forks that are worth a thought as well as long passages. */
#include "lattice.h"

enum { FORK_PERCENT = 6 };

/* Picks a node beside `node` that is still wall. False if there is none. */
static bool pick_way_on(Sketch *sketch, const Lattice *lattice, TylePoint node, TylePoint *out)
{
    TylePoint ways[4];
    int count = 0;
    for (TyleDirection way = TYLE_NORTH; way <= TYLE_WEST; way += 2) {
        const TylePoint step = step_towards(way);
        const TylePoint next = {node.x + step.x, node.y + step.y};
        const TyleRect cell = lattice_cell(lattice, next);
        if (rect_has(lattice->nodes, next.x, next.y) &&
            !sketch->floor[sketch_index(sketch, cell.x, cell.y)]) {
            ways[count++] = next;
        }
    }
    if (count > 0) {
        *out = ways[sketch_roll(sketch, 0, count - 1)];
    }
    return count > 0;
}

/* `growing` has room for every node, and holds those that may still have a way on. */
static void grow(Sketch *sketch, const Lattice *lattice, TylePoint *growing)
{
    int count = 1;
    growing[0].x = sketch_roll(sketch, 0, lattice->nodes.width - 1);
    growing[0].y = sketch_roll(sketch, 0, lattice->nodes.height - 1);
    while (count > 0) {
        const bool forks = sketch_chance(sketch, FORK_PERCENT);
        const int from = forks ? sketch_roll(sketch, 0, count - 1) : count - 1;
        TylePoint next;
        if (pick_way_on(sketch, lattice, growing[from], &next)) {
            sketch_open(sketch, lattice_span(lattice, growing[from], next));
            growing[count++] = next;
        } else {
            growing[from] = growing[--count];
        }
    }
}

bool tyle_sketch_maze(Sketch *sketch)
{
    const Lattice lattice = lattice_over(sketch);
    const size_t node_count = rect_area(lattice.nodes);
    TylePoint *growing = tyle_allocate(&sketch->allocator, node_count, sizeof *growing);
    if (!growing) {
        return false;
    }
    grow(sketch, &lattice, growing);
    tyle_release(&sketch->allocator, growing, node_count, sizeof *growing);
    return sketch_join_clear(sketch);
}
