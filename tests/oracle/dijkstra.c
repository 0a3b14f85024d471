#include "oracle/dijkstra.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_BREAKS = 32 }; /* a cell that has not opened by then is taken never to */

/* The nth cell under the body. */
static TylePoint body_cell(const Dijkstra *search, TylePoint at, int n)
{
    return (TylePoint){at.x + n % search->side, at.y + n / search->side};
}

bool dijkstra_covers(const Dijkstra *search, TylePoint at, TylePoint cell)
{
    return cell.x >= at.x && cell.x < at.x + search->side && cell.y >= at.y &&
           cell.y < at.y + search->side;
}

static TyleTileInfo info_of(const Dijkstra *search, TyleTile tile)
{
    TyleTileInfo info = {0};
    tyle_tileset_get(tyle_grid_tileset(search->grid), tile, &info);
    return info;
}

static bool is_barrier(const Dijkstra *search, TyleTile tile)
{
    const TyleMover *mover = &search->mover;
    const uint32_t flags = info_of(search, tile).flags;
    const uint32_t barriers =
        mover->barriers != 0 || mover->needs != 0 ? mover->barriers : TYLE_SOLID;
    const bool suits =
        (mover->needs == 0 || (flags & mover->needs) != 0) && (flags & barriers) == 0;
    return tile == TYLE_TILE_VOID || (!suits && (flags & mover->passes) == 0);
}

static bool cell_is_clear(const Dijkstra *search, int x, int y)
{
    return !is_barrier(search, tyle_grid_get(search->grid, x, y));
}

/* Really breaks what is in a cell of `copy`, until the mover fits. */
static Footing dig(const Dijkstra *search, TileGrid *copy, TylePoint cell)
{
    double hits = 0;
    tyle_grid_occupy(copy, cell.x, cell.y, false);
    for (int breaks = 0; breaks < MOST_BREAKS; breaks++) {
        const TyleTile tile = tyle_grid_get(copy, cell.x, cell.y);
        if (!is_barrier(search, tile)) {
            return (Footing){true, false, 1, hits * search->mover.dig_cost, tile};
        }
        hits += fmax(info_of(search, tile).hardness, 1) - tyle_grid_damage(copy, cell.x, cell.y);
        if (tyle_break_at(copy, cell.x, cell.y, UINT16_MAX, NULL) != TYLE_OK) {
            break;
        }
    }
    return (Footing){0};
}

static Footing footing_without_digging(const Dijkstra *search, TylePoint at)
{
    Footing body = {.open = true, .clear = true};
    for (int n = 0; n < search->side * search->side; n++) {
        const TylePoint cell = body_cell(search, at, n);
        const TyleTile tile = tyle_grid_get(search->grid, cell.x, cell.y);
        if (is_barrier(search, tile)) {
            return (Footing){0};
        }
        const int own = tile < search->mover.cost_count ? search->mover.costs[tile] : 0;
        body.cost = fmax(body.cost, own > 0 ? own : fmax(info_of(search, tile).cost, 1));
    }
    return body;
}

/* The grid's allocator may be set to fail once. */
static TileGrid *copy_for_digging(const TileGrid *grid)
{
    TileGrid *copy = tyle_grid_clone(grid);
    copy = copy ? copy : tyle_grid_clone(grid);
    if (!copy) {
        abort();
    }
    return copy;
}

Dijkstra dijkstra_open(const TileGrid *grid, const TyleMover *mover, const TyleCells *avoid,
                       uint32_t avoid_cost)
{
    Dijkstra search = {.grid = grid,
                       .mover = mover ? *mover : (TyleMover){0},
                       .width = tyle_grid_width(grid),
                       .height = tyle_grid_height(grid),
                       .side = mover && mover->footprint > 0 ? (int)mover->footprint : 1,
                       .avoid_cost = avoid_cost > 0 ? (double)avoid_cost : (double)INFINITY};
    search.area = (size_t)search.width * (size_t)search.height;
    search.positions = calloc(search.area, sizeof *search.positions);
    search.avoided = calloc(search.area, sizeof *search.avoided);
    search.costs = calloc(search.area, sizeof *search.costs);
    search.diagonals = calloc(search.area, sizeof *search.diagonals);
    search.heap = malloc(9 * search.area * sizeof *search.heap);
    if (!search.positions || !search.avoided || !search.costs || !search.diagonals ||
        !search.heap) {
        abort();
    }
    TileGrid *copy = search.mover.dig_cost > 0 ? copy_for_digging(grid) : NULL;
    for (size_t i = 0; i < search.area; i++) {
        const TylePoint at = dijkstra_point(&search, i);
        const Footing footing = footing_without_digging(&search, at);
        search.positions[i] = footing.open || !copy ? footing : dig(&search, copy, at);
        search.avoided[i] = tyle_cells_has(avoid, at.x, at.y);
        search.costs[i] = INFINITY;
    }
    tyle_grid_destroy(copy);
    return search;
}

void dijkstra_close(Dijkstra *search)
{
    free(search->positions);
    free(search->avoided);
    free(search->costs);
    free(search->diagonals);
    free(search->heap);
}

void dijkstra_exempt(Dijkstra *search, TylePoint goal)
{
    for (int n = 0; n < search->side * search->side; n++) {
        if (dijkstra_has(search, body_cell(search, goal, n))) {
            search->avoided[dijkstra_index(search, body_cell(search, goal, n))] = false;
        }
    }
}

static bool may_go_between(const Dijkstra *search, bool one_side_clear, bool other_side_clear)
{
    switch (search->mover.moves) {
    case TYLE_8_WAY:
        return one_side_clear && other_side_clear;
    case TYLE_8_WAY_CUT:
        return one_side_clear || other_side_clear;
    default:
        return search->mover.moves == TYLE_8_WAY_SQUEEZE;
    }
}

bool dijkstra_is_beside(const Dijkstra *search, TylePoint at, TylePoint cell)
{
    bool beside = false;
    for (TyleDirection direction = 0; direction < 8; direction++) {
        const TylePoint next = neighbour_of(cell, direction);
        beside |=
            dijkstra_covers(search, at, next) &&
            (direction % 2 == 0 || may_go_between(search, cell_is_clear(search, next.x, cell.y),
                                                  cell_is_clear(search, cell.x, next.y)));
    }
    return beside && !dijkstra_covers(search, at, cell);
}

double dijkstra_step(const Dijkstra *search, TylePoint from, TylePoint to)
{
    const Footing footing = dijkstra_footing(search, to);
    if (!footing.open) {
        return INFINITY;
    }
    double cost = footing.cost;
    if (from.x != to.x && from.y != to.y) {
        if (!may_go_between(search, dijkstra_footing(search, (TylePoint){from.x, to.y}).clear,
                            dijkstra_footing(search, (TylePoint){to.x, from.y}).clear)) {
            return INFINITY;
        }
        cost *= (search->mover.flags & TYLE_DIAGONAL_COSTS_ONE) != 0 ? 1 : sqrt(2);
    }
    bool enters = false;
    for (int n = 0; n < search->side * search->side; n++) {
        const TylePoint cell = body_cell(search, to, n);
        enters |=
            search->avoided[dijkstra_index(search, cell)] && !dijkstra_covers(search, from, cell);
    }
    return cost + footing.digging + (enters ? search->avoid_cost : 0);
}

void dijkstra_reach(Dijkstra *search, TylePoint at, double cost, int diagonals)
{
    if (isinf(cost) || !dijkstra_footing(search, at).open) {
        return;
    }
    const size_t index = dijkstra_index(search, at);
    if (cost == search->costs[index] && diagonals < search->diagonals[index]) {
        search->diagonals[index] = diagonals;
    }
    if (cost >= search->costs[index]) {
        return;
    }
    search->costs[index] = cost;
    search->diagonals[index] = diagonals;
    size_t hole = search->waiting++;
    for (; hole > 0 && search->heap[(hole - 1) / 2].cost > cost; hole = (hole - 1) / 2) {
        search->heap[hole] = search->heap[(hole - 1) / 2];
    }
    search->heap[hole] = (Waiting){cost, at};
}

static Waiting take_cheapest(Dijkstra *search)
{
    Waiting *heap = search->heap;
    const Waiting cheapest = heap[0];
    const Waiting last = heap[--search->waiting];
    size_t hole = 0;
    for (size_t child = 1; child < search->waiting; hole = child, child = 2 * child + 1) {
        child += child + 1 < search->waiting && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost) {
            break;
        }
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return cheapest;
}

void dijkstra_spread(Dijkstra *search, bool backwards)
{
    while (search->waiting > 0) {
        const Waiting here = take_cheapest(search);
        const size_t index = dijkstra_index(search, here.at);
        for (TyleDirection direction = 0; direction < 8 && here.cost == search->costs[index];
             direction++) {
            const TylePoint next = neighbour_of(here.at, direction);
            const double step = backwards ? dijkstra_step(search, next, here.at)
                                          : dijkstra_step(search, here.at, next);
            dijkstra_reach(search, next, here.cost + step,
                           search->diagonals[index] + direction % 2);
        }
    }
}
