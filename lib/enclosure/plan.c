/* The wall plan: a minimum cut between the keep and the cells that leak, in which only the cells
 * that can be built on may be cut. */
#include "flood.h"
#include "min_cut.h"

static bool can_plan_wall_at(const TileGrid *grid, int x, int y)
{
    return grid_is_buildable(grid, x, y) && !cells_has(&grid->occupied, x, y);
}

static void assign_cut_roles(MinCut *cut, const FloodRules *rules, const TyleCells *reach)
{
    for (WordWalk at = cells_words(reach, cut->frame); words_step(&at);) {
        const uint64_t leaks = flood_leaks(rules, word_of(at.x), at.y, at.members);
        for (uint64_t cells = at.members; cells != 0; cells = without_lowest_bit(cells)) {
            const int x = at.x + lowest_bit(cells);
            cut->cells[rect_index(cut->frame, x, at.y)].role =
                (uint8_t)((can_plan_wall_at(rules->grid, x, at.y) ? CUT_UNIT : CUT_UNBOUNDED) |
                          ((leaks & bit_at(x)) != 0 ? CUT_SINK : 0));
        }
    }
}

/* Closes the cells that no wall can part from `keep`: its own, and the unbuildable ones that lead
 * from them. The cells beside those become sources. False if one of the closed cells leaks. */
static bool close_keep(MinCut *cut, const TyleCells *keep)
{
    CutCell *cells = cut->cells;
    size_t queued = 0;
    int closed_roles = 0;
    for (CellWalk at = cells_walk(keep, cut->frame); cells_step(&at);) {
        const size_t cell = rect_index(cut->frame, at.x, at.y);
        if (cells[cell].role != 0) {
            closed_roles |= cells[cell].role;
            cells[cell].role = 0;
            cut->queue[queued++] = (uint32_t)cell;
        }
    }
    for (size_t next = 0; next < queued; next++) {
        for (int step = 1; step < cut->step_count; step++) {
            const uint32_t cell = cut->queue[next] + cut->steps[step];
            if ((cells[cell].role & CUT_UNIT) != 0) {
                cells[cell].role |= CUT_SOURCE;
            } else if ((cells[cell].role & CUT_UNBOUNDED) != 0) {
                closed_roles |= cells[cell].role;
                cells[cell].role = 0;
                cut->queue[queued++] = cell;
            }
        }
    }
    return (closed_roles & CUT_SINK) == 0;
}

/* Replaces `out` with the cells of the cut. False if there is no memory. */
static bool collect_walls(const MinCut *cut, const TyleCells *reach, TyleCells *out)
{
    tyle_cells_clear(out);
    for (CellWalk at = cells_walk(reach, cut->frame); cells_step(&at);) {
        if (tyle_min_cut_has(cut, rect_index(cut->frame, at.x, at.y)) &&
            tyle_cells_add(out, at.x, at.y) != TYLE_OK) {
            return false;
        }
    }
    return true;
}

/* `reach` is the flood from `keep`: no other cell can matter. */
static TyleStatus plan_walls_within(const FloodRules *rules, const TyleCells *keep,
                                    const TyleCells *reach, TyleCells *out)
{
    MinCut cut;
    TyleStatus status = TYLE_ERROR_MEMORY;
    if (tyle_min_cut_init(&cut, &rules->grid->allocator, cells_bounds(reach),
                          flood_squeezes(rules))) {
        assign_cut_roles(&cut, rules, reach);
        status = close_keep(&cut, keep) ? TYLE_OK : TYLE_UNBUILDABLE;
    }
    if (status == TYLE_OK && !(tyle_min_cut_solve(&cut) && collect_walls(&cut, reach, out))) {
        status = TYLE_ERROR_MEMORY;
    }
    tyle_min_cut_release(&cut);
    return status;
}

TyleStatus tyle_plan_walls(const TileGrid *grid, const TyleCells *keep,
                           const TyleFloodOptions *options, TyleCells *out)
{
    FloodRules rules;
    if (!keep || !out || tyle_flood_rules_resolve(grid, options, &rules, NULL) != TYLE_OK) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    TyleCells reach;
    tyle_cells_init(&reach, &grid->allocator, grid_bounds(grid));
    const TyleStatus status = tyle_flood_from_all(&rules, keep, &reach)
                                  ? plan_walls_within(&rules, keep, &reach, out)
                                  : TYLE_ERROR_MEMORY;
    tyle_cells_release(&reach);
    return status == TYLE_OK ? TYLE_OK : cells_refuse(out, status);
}
