/* A maze, by the growing-tree algorithm. The newest corridor runs on until it is stuck, but now and
 * then an older one takes over, which gives forks as well as long passages. */
#include "lattice.h"

enum { MAZE_FORK_PERCENT = 6 };

/* Picks a node beside `node` that is still wall. False if there is none. */
static bool pick_unvisited_node(Sketch *sketch, const Lattice *lattice, TylePoint node,
                                TylePoint *out)
{
    TylePoint unvisited[4];
    int count = 0;
    for (TyleDirection direction = TYLE_NORTH; direction <= TYLE_WEST; direction += 2) {
        const TylePoint step = step_towards(direction);
        const TylePoint next = {node.x + step.x, node.y + step.y};
        const TyleRect cell = lattice_cell(lattice, next);
        if (rect_has(lattice->nodes, next.x, next.y) &&
            !sketch->floor[sketch_index(sketch, cell.x, cell.y)]) {
            unvisited[count++] = next;
        }
    }
    if (count > 0) {
        *out = unvisited[sketch_roll(sketch, 0, count - 1)];
    }
    return count > 0;
}

/* `growing` has room for every node, and holds those that may still have an unvisited neighbour. */
static void grow_maze(Sketch *sketch, const Lattice *lattice, TylePoint *growing)
{
    int count = 1;
    growing[0].x = sketch_roll(sketch, 0, lattice->nodes.width - 1);
    growing[0].y = sketch_roll(sketch, 0, lattice->nodes.height - 1);
    while (count > 0) {
        const bool forks = sketch_chance(sketch, MAZE_FORK_PERCENT);
        const int from = forks ? sketch_roll(sketch, 0, count - 1) : count - 1;
        TylePoint next;
        if (pick_unvisited_node(sketch, lattice, growing[from], &next)) {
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
    grow_maze(sketch, &lattice, growing);
    tyle_release(&sketch->allocator, growing, node_count, sizeof *growing);
    return sketch_join_clear(sketch);
}
