/* A maximum flow by push-relabel (Goldberg and Tarjan, "A New Approach to the Maximum-Flow
 * Problem", 1988), after a greedy start.
 *
 * Each source has one unit, which moves from cell to cell. A unit that enters a CUT_UNIT cell that
 * is in use takes it over, and the older unit goes on from the cell before instead. This is the
 * "double push" of bipartite matching, and it saves splitting each cell into two nodes:
 *
 *         b                   b         b enters v, which a's unit went through. So b's unit
 *         :                   |         gets the rest of that path, and the unit that is left
 *     a - v - ...   ->    a   v - ...   over is now at a.
 *
 * A unit may also enter its own cell, which frees that cell and takes the unit one step back.
 *
 * The flow is maximal when no unit that is left over can reach a sink. The cut is then the cells
 * from which a sink can be reached, but not by a unit that enters them. */
#include "min_cut.h"

/* A flag on a distance, which makes it larger than any other: the greedy start has the cell on its
 * path, or has found it to be a dead end. */
#define CUT_VISITED UINT32_C(0x80000000)
#define CUT_NO_PATH (UINT32_MAX - 1)
#define CUT_CLOSED UINT32_MAX

/* A move is the number of the cell that it enters. With this flag it starts from a CUT_UNBOUNDED
 * cell, and hands the unit back to a neighbour whose `outflow` leads there. */
typedef uint32_t CutMove;
#define CUT_MOVE_BACK UINT32_C(0x80000000)

/* Distances are measured afresh after one relabel for this many cells. */
enum { CUT_CELLS_PER_RELABEL = 3 };

bool tyle_min_cut_init(MinCut *cut, const TyleAllocator *allocator, TyleRect area, bool diagonals)
{
    *cut = (MinCut){.allocator = allocator, .frame = rect_widen(area, 1, 1), .step_count = 1};
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction += diagonals ? 1 : 2) {
        const TylePoint step = step_towards(direction);
        cut->steps[cut->step_count++] = (uint32_t)(step.y * cut->frame.width + step.x);
    }
    cut->cells = tyle_allocate(allocator, rect_area(cut->frame), sizeof *cut->cells);
    cut->queue = tyle_reallocate(allocator, NULL, 0, rect_area(cut->frame), sizeof *cut->queue);
    return cut->cells && cut->queue;
}

void tyle_min_cut_release(MinCut *cut)
{
    tyle_release(cut->allocator, cut->cells, rect_area(cut->frame), sizeof *cut->cells);
    tyle_release(cut->allocator, cut->queue, rect_area(cut->frame), sizeof *cut->queue);
    ARRAY_RELEASE(cut->allocator, &cut->excess);
}

static bool cut_cell_is(const MinCut *cut, uint32_t cell, int role)
{
    return (cut->cells[cell].role & role) != 0;
}

/* Where the unit that is left over stands after a move. */
static uint32_t cut_move_end(const MinCut *cut, CutMove move)
{
    return (move & CUT_MOVE_BACK) != 0 ? move ^ CUT_MOVE_BACK
                                       : move + cut->steps[cut->cells[move].inflow];
}

/* Finds the move from a cell that ends nearest to a sink, and returns the distance there. */
static inline uint32_t find_best_cut_move(const MinCut *cut, uint32_t from, CutMove *best)
{
    const bool is_unbounded = cut_cell_is(cut, from, CUT_UNBOUNDED);
    uint32_t least = CUT_CLOSED;
    for (int step = 0; step < cut->step_count; step++) {
        const uint32_t to = from - cut->steps[step];
        const CutCell *cell = &cut->cells[to];
        const uint32_t end = to + cut->steps[cell->inflow];
        if (cut->cells[end].distance < least && end != from && (cell->role & CUT_SOURCE) == 0) {
            least = cut->cells[end].distance;
            *best = to;
        }
        if (is_unbounded && step != 0 && cell->outflow == step && cell->distance < least) {
            least = cell->distance;
            *best = to | CUT_MOVE_BACK;
        }
    }
    return least;
}

static uint8_t cut_step_between(const MinCut *cut, uint32_t from, uint32_t to)
{
    uint8_t step = 0;
    while (from + cut->steps[step] != to) {
        step++;
    }
    return step;
}

/* Makes a move, and returns its end. Flow between two unbounded cells needs no record, since any
 * number of units may go either way. */
static uint32_t make_cut_move(MinCut *cut, uint32_t from, CutMove move)
{
    const uint32_t end = cut_move_end(cut, move);
    if ((move & CUT_MOVE_BACK) != 0) {
        cut->cells[end].outflow = 0;
    } else if (cut_cell_is(cut, move, CUT_UNIT)) {
        cut->cells[move].inflow = cut_step_between(cut, move, from);
    } else if (cut_cell_is(cut, from, CUT_UNIT)) {
        cut->cells[from].outflow = cut_step_between(cut, from, move);
    }
    return end;
}

static inline void queue_cut_cell(MinCut *cut, uint32_t cell, uint32_t distance, size_t *queued)
{
    if (cut->cells[cell].distance == CUT_NO_PATH) {
        cut->cells[cell].distance = distance;
        cut->queue[(*queued)++] = cell;
    }
}

/* Queues the cells that have a move that ends at `end`. */
static inline void queue_cut_moves_to(MinCut *cut, uint32_t end, size_t *queued)
{
    const CutCell cell = cut->cells[end];
    if (cell.outflow != 0) {
        queue_cut_cell(cut, end + cut->steps[cell.outflow], cell.distance + 1, queued);
        return;
    }
    for (int back = 0; back < cut->step_count; back++) {
        const uint32_t entered = end - cut->steps[back];
        if (cut->cells[entered].inflow != back || cut_cell_is(cut, entered, CUT_SOURCE)) {
            continue;
        }
        for (int step = 0; step < cut->step_count; step++) {
            queue_cut_cell(cut, entered + cut->steps[step], cell.distance + 1, queued);
        }
        if ((cell.role & CUT_UNIT) != 0) {
            return; /* its one unit went nowhere else */
        }
    }
}

/* The global relabel: makes every distance exact, by a breadth-first search from the sinks. Returns
 * how many cells reach one, and leaves those in the queue, nearest first. */
static size_t measure_cut_distances(MinCut *cut)
{
    size_t queued = 0;
    for (uint32_t cell = 0; cell < rect_area(cut->frame); cell++) {
        cut->cells[cell].distance = cut->cells[cell].role != 0 ? CUT_NO_PATH : CUT_CLOSED;
        if (cut_cell_is(cut, cell, CUT_SINK)) {
            queue_cut_cell(cut, cell, 0, &queued);
        }
    }
    for (size_t next = 0; next < queued; next++) {
        queue_cut_moves_to(cut, cut->queue[next], &queued);
    }
    return queued;
}

/* Looks for an augmenting path depth first, trying the move that ends nearest to a sink first, and
 * sends the unit along it. Dead ends are not tried again, so it may miss a path that there is. */
static bool augment_greedily(MinCut *cut, uint32_t source)
{
    CutMove *path = cut->queue;
    size_t length = 0;
    for (uint32_t at = source; !cut_cell_is(cut, at, CUT_SINK);) {
        cut->cells[at].distance |= CUT_VISITED;
        if (find_best_cut_move(cut, at, &path[length]) < CUT_VISITED) {
            length++;
        } else if (length-- == 0) {
            return false;
        }
        at = length > 0 ? cut_move_end(cut, path[length - 1]) : source;
    }
    uint32_t at = source;
    for (size_t i = 0; i < length; i++) {
        /* One more, so that the next path runs beside this one rather than through it. */
        cut->cells[at].distance = (cut->cells[at].distance ^ CUT_VISITED) + 1;
        at = make_cut_move(cut, at, path[i]);
    }
    return true;
}

/* On open ground this finds nearly all of the flow. The sources nearest to a sink go first, so that
 * later paths bend round earlier ones, and need not push them aside. */
static bool start_flow_greedily(MinCut *cut)
{
    const size_t reached = measure_cut_distances(cut);
    for (size_t i = 0; i < reached; i++) {
        if (cut_cell_is(cut, cut->queue[i], CUT_SOURCE) &&
            !ARRAY_PUSH(cut->allocator, &cut->excess, cut->queue[i])) {
            return false;
        }
    }
    size_t left = 0;
    for (size_t i = 0; i < cut->excess.count; i++) {
        if (!augment_greedily(cut, cut->excess.items[i])) {
            cut->excess.items[left++] = cut->excess.items[i];
        }
    }
    cut->excess.count = left;
    return true;
}

/* Moves each unit once, and drops those that have reached a sink or never can. Returns how many
 * distances it had to raise. */
static size_t push_and_relabel(MinCut *cut)
{
    size_t relabels = 0;
    size_t left = 0;
    for (size_t i = 0; i < cut->excess.count; i++) {
        const uint32_t at = cut->excess.items[i];
        if (cut_cell_is(cut, at, CUT_SINK)) {
            continue;
        }
        CutMove move = 0;
        const uint32_t least = find_best_cut_move(cut, at, &move);
        if (least < CUT_NO_PATH) {
            relabels += cut->cells[at].distance != least + 1;
            cut->cells[at].distance = least + 1;
            cut->excess.items[left++] = make_cut_move(cut, at, move);
        }
    }
    cut->excess.count = left;
    return relabels;
}

bool tyle_min_cut_solve(MinCut *cut)
{
    if (!start_flow_greedily(cut)) {
        return false;
    }
    for (;;) {
        measure_cut_distances(cut);
        size_t relabels = push_and_relabel(cut);
        if (cut->excess.count == 0) {
            return true; /* nothing has moved since the distances were measured */
        }
        while (cut->excess.count > 0 && relabels <= rect_area(cut->frame) / CUT_CELLS_PER_RELABEL) {
            relabels += push_and_relabel(cut);
        }
    }
}

bool tyle_min_cut_has(const MinCut *cut, size_t cell)
{
    return cut->cells[cell].distance < CUT_NO_PATH &&
           (cut_cell_is(cut, (uint32_t)cell, CUT_SOURCE) ||
            cut->cells[cut_move_end(cut, (CutMove)cell)].distance >= CUT_NO_PATH);
}
