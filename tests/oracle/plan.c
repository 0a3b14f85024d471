#include "oracle/plan.h"

#include "oracle/flood.h"

#include <stdlib.h>

enum {
    MOST_CELLS = 32
};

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
    /* A diagonal step that needs an open side cell is also two straight steps through that cell,
     * whatever walls are added. */
    TyleFloodOptions steps = options ? *options : (TyleFloodOptions){0};
    steps.moves = steps.moves == TYLE_8_WAY_SQUEEZE ? TYLE_8_WAY_SQUEEZE : TYLE_4_WAY;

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
        } else if ((tyle_grid_flags(grid, at.x, at.y) & TYLE_BUILDABLE) != 0 &&
                   !tyle_cells_has(tyle_grid_occupied(grid), at.x, at.y)) {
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
