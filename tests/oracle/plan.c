#include "oracle/plan.h"

#include "oracle/flood.h"

#include <stdlib.h>
#include <string.h>

/* A diagonal step that needs an open side cell is also two straight steps through that cell. So
 * these steps reach the same cells, and no wall beside one can forbid it. */
static TyleFloodOptions wall_proof_steps(const TyleFloodOptions *options)
{
    TyleFloodOptions steps = options ? *options : (TyleFloodOptions){0};
    steps.moves = steps.moves == TYLE_8_WAY_SQUEEZE ? TYLE_8_WAY_SQUEEZE : TYLE_4_WAY;
    return steps;
}

static bool may_be_walled(const TileGrid *grid, TylePoint at)
{
    return (tyle_grid_flags(grid, at.x, at.y) & TYLE_BUILDABLE) != 0 &&
           !tyle_cells_has(tyle_grid_occupied(grid), at.x, at.y);
}

/* ---------------------------------------------------------------- every set of walls */

enum { MOST_CELLS = 32 };

/* A set of cells: bit y * width + x. */
typedef uint32_t Set;

typedef struct Tiny {
    int width, cell_count;
    Set keep, sites, leaks;
    Set neighbours[MOST_CELLS];
} Tiny;

static Set only(int cell)
{
    return (Set)1 << cell;
}

static int size_of(Set set)
{
    int size = 0;
    for (; set != 0; set &= set - 1) {
        size++;
    }
    return size;
}

static TylePoint point_of(const Tiny *tiny, int cell)
{
    return (TylePoint){cell % tiny->width, cell / tiny->width};
}

static Tiny survey(const TileGrid *grid, const TyleCells *keep, const TyleFloodOptions *options)
{
    const TyleFloodOptions steps = wall_proof_steps(options);
    Tiny tiny = {.width = tyle_grid_width(grid),
                 .cell_count = tyle_grid_width(grid) * tyle_grid_height(grid)};
    if (tiny.cell_count > MOST_CELLS) {
        abort();
    }
    for (int cell = 0; cell < tiny.cell_count; cell++) {
        const TylePoint at = point_of(&tiny, cell);
        if (!plain_flood_enters(grid, at, options)) {
            continue;
        }
        if (tyle_cells_has(keep, at.x, at.y)) {
            tiny.keep |= only(cell);
        } else if (may_be_walled(grid, at)) {
            tiny.sites |= only(cell);
        }
        tiny.leaks |= plain_flood_leaks(grid, at, options) ? only(cell) : 0;
        for (int other = 0; other < tiny.cell_count; other++) {
            if (plain_flood_steps(grid, at, point_of(&tiny, other), &steps)) {
                tiny.neighbours[cell] |= only(other);
            }
        }
    }
    return tiny;
}

static Set flood_within(const Tiny *tiny, Set walls)
{
    Set wet = tiny->keep;
    for (Set before = 0; before != wet;) {
        before = wet;
        for (int cell = 0; cell < tiny->cell_count; cell++) {
            wet |= (wet & only(cell)) != 0 ? tiny->neighbours[cell] & ~walls : 0;
        }
    }
    return wet;
}

TyleStatus exhaustive_plan(const TileGrid *grid, const TyleCells *keep,
                           const TyleFloodOptions *options, TyleCells *out)
{
    const Tiny tiny = survey(grid, keep, options);
    tyle_cells_clear(out);
    Set best = tiny.sites;
    if ((flood_within(&tiny, best) & tiny.leaks) != 0) {
        return TYLE_UNBUILDABLE;
    }
    for (Set walls = tiny.sites; walls != 0;) {
        walls = (walls - 1) & tiny.sites; /* the next subset */
        if (size_of(walls) > size_of(best)) {
            continue;
        }
        const Set wet = flood_within(&tiny, walls);
        if ((wet & tiny.leaks) == 0 &&
            (size_of(walls) < size_of(best) || size_of(wet) > size_of(flood_within(&tiny, best)))) {
            best = walls;
        }
    }
    for (int cell = 0; cell < tiny.cell_count; cell++) {
        const TylePoint at = point_of(&tiny, cell);
        if ((best & only(cell)) != 0 && tyle_cells_add(out, at.x, at.y) != TYLE_OK) {
            abort();
        }
    }
    return TYLE_OK;
}

/* ---------------------------------------------------------------- the textbook cut */

/* After the source and the sink, each cell has two nodes: one to come in by, and one to leave. */
enum { SOURCE, SINK, ENDLESS = 1 << 28, MOST_ARCS_A_CELL = 2 * 11 };

/* Arcs come in pairs, so that arc ^ 1 is the reverse of arc. Number 0 stands for none. */
typedef struct Arc {
    int to, room, next;
} Arc;

typedef struct Network {
    int node_count, arc_count;
    Arc *arcs;
    int *first_arc, *reached_by, *queue; /* by node */
} Network;

static int node_into(const TileGrid *grid, TylePoint at)
{
    return 2 + 2 * (at.y * tyle_grid_width(grid) + at.x);
}

static void join(Network *network, int from, int to, int room)
{
    network->arcs[network->arc_count] = (Arc){to, room, network->first_arc[from]};
    network->first_arc[from] = network->arc_count++;
    network->arcs[network->arc_count] = (Arc){from, 0, network->first_arc[to]};
    network->first_arc[to] = network->arc_count++;
}

static void join_cell(Network *network, const TileGrid *grid, TylePoint at, bool is_kept,
                      const TyleFloodOptions *steps)
{
    const int in = node_into(grid, at);
    join(network, in, in + 1, !is_kept && may_be_walled(grid, at) ? 1 : ENDLESS);
    join(network, SOURCE, in, is_kept ? ENDLESS : 0);
    join(network, in + 1, SINK, plain_flood_leaks(grid, at, steps) ? ENDLESS : 0);
    for (TyleDirection direction = TYLE_NORTH; direction <= TYLE_NORTH_WEST; direction++) {
        const TylePoint to = {at.x + tyle_direction_dx(direction),
                              at.y + tyle_direction_dy(direction)};
        if (plain_flood_steps(grid, at, to, steps)) {
            join(network, in + 1, node_into(grid, to), ENDLESS);
        }
    }
}

/* Gives each node that has a way to the sink the first arc of it. True if the source has one. */
static bool search_from_sink(const Network *network)
{
    memset(network->reached_by, 0, (size_t)network->node_count * sizeof(int));
    network->reached_by[SINK] = 1;
    network->queue[0] = SINK;
    for (int next = 0, end = 1; next < end; next++) {
        for (int arc = network->first_arc[network->queue[next]]; arc != 0;
             arc = network->arcs[arc].next) {
            const int from = network->arcs[arc].to;
            if (network->arcs[arc ^ 1].room > 0 && network->reached_by[from] == 0) {
                network->reached_by[from] = arc ^ 1;
                network->queue[end++] = from;
            }
        }
    }
    return network->reached_by[SOURCE] != 0;
}

/* Sends one unit along the way that was found. False if the way has no end of room. */
static bool augment(const Network *network)
{
    bool is_bounded = false;
    for (int node = SOURCE; node != SINK; node = network->arcs[network->reached_by[node]].to) {
        const int arc = network->reached_by[node];
        is_bounded |= network->arcs[arc].room < ENDLESS / 2;
        network->arcs[arc].room--;
        network->arcs[arc ^ 1].room++;
    }
    return is_bounded;
}

TyleStatus plain_plan(const TileGrid *grid, const TyleCells *keep, const TyleFloodOptions *options,
                      TyleCells *out)
{
    const TyleFloodOptions steps = wall_proof_steps(options);
    const int width = tyle_grid_width(grid);
    const int cell_count = width * tyle_grid_height(grid);
    Network network = {.node_count = 2 + 2 * cell_count, .arc_count = 2};
    network.arcs = calloc(2 + (size_t)cell_count * MOST_ARCS_A_CELL, sizeof(Arc));
    network.first_arc = calloc(3 * (size_t)network.node_count, sizeof(int));
    if (!network.arcs || !network.first_arc) {
        abort();
    }
    network.reached_by = network.first_arc + network.node_count;
    network.queue = network.reached_by + network.node_count;
    for (int cell = 0; cell < cell_count; cell++) {
        const TylePoint at = {cell % width, cell / width};
        if (plain_flood_enters(grid, at, options)) {
            join_cell(&network, grid, at, tyle_cells_has(keep, at.x, at.y), &steps);
        }
    }
    TyleStatus status = TYLE_OK;
    while (status == TYLE_OK && search_from_sink(&network)) {
        status = augment(&network) ? TYLE_OK : TYLE_UNBUILDABLE;
    }
    tyle_cells_clear(out);
    for (int cell = 0; status == TYLE_OK && cell < cell_count; cell++) {
        const TylePoint at = {cell % width, cell / width};
        const int in = node_into(grid, at);
        if (network.reached_by[in] == 0 && network.reached_by[in + 1] != 0) {
            status = tyle_cells_add(out, at.x, at.y);
        }
    }
    free(network.arcs);
    free(network.first_arc);
    return status;
}
