#include "save_runs.h"

enum { MOST_COVERED = 4 };

static bool are_alike(const CellRun *a, const CellRun *b)
{
    return a->marks == b->marks && same_whole_cells(a->cell, b->cell);
}

CellRun tyle_run_of_one(WholeCell cell)
{
    CellRun run = {.length = 1, .marks = cell.damage > 0 ? MARK_DAMAGED : 0, .cell = cell};
    for (Covered rest = cell.covered; rest != 0; rest = covered_pop(rest)) {
        run.marks++;
    }
    return run;
}

static CellRun cell_as_run(const TileGrid *grid, const TyleCells *revealed,
                           const TyleCells *visible, int x, int y)
{
    CellRun run = tyle_run_of_one(grid_whole_cell(grid, x, y));
    run.marks |= cells_has(&grid->occupied, x, y) ? MARK_OCCUPIED : 0;
    run.marks |= revealed && cells_has(revealed, x, y) ? MARK_REVEALED : 0;
    run.marks |= visible && cells_has(visible, x, y) ? MARK_VISIBLE : 0;
    return run;
}

void tyle_write_run(FieldWriter *writer, const CellRun *run)
{
    tyle_write_number(writer, run->length);
    tyle_write_number(writer, run->cell.tile);
    tyle_write_number(writer, run->marks);
    if (run->marks & MARK_DAMAGED) {
        tyle_write_number(writer, run->cell.damage);
    }
    TyleTile stack[MOST_COVERED];
    int depth = 0;
    for (Covered rest = run->cell.covered; rest != 0; rest = covered_pop(rest)) {
        stack[depth++] = covered_top(rest);
    }
    while (depth > 0) {
        tyle_write_number(writer, stack[--depth]);
    }
}

void tyle_write_runs(FieldWriter *writer, const TileGrid *grid, const TyleCells *revealed,
                     const TyleCells *visible)
{
    CellRun run = cell_as_run(grid, revealed, visible, 0, 0);
    for (int y = 0; y < grid->height && writer->status == TYLE_OK; y++) {
        for (int x = y == 0 ? 1 : 0; x < grid->width; x++) {
            const CellRun cell = cell_as_run(grid, revealed, visible, x, y);
            if (are_alike(&cell, &run)) {
                run.length++;
            } else {
                tyle_write_run(writer, &run);
                run = cell;
            }
        }
    }
    tyle_write_run(writer, &run);
}

bool tyle_runs_step(CellRunWalk *at)
{
    FieldReader *reader = at->reader;
    if (at->cells_left == 0) {
        return false;
    }
    CellRun run = {0};
    run.length = tyle_read_number(reader, "a run's length", 1, at->cells_left);
    run.cell.tile = (TyleTile)tyle_read_number(reader, "a run's tile", 0, TYLE_TILE_VOID);
    run.marks = tyle_read_number(reader, "a run's set of marks", 0, ALL_MARKS);
    if (run.marks & MARK_DAMAGED) {
        run.cell.damage = (uint16_t)tyle_read_number(reader, "a run's damage", 1, UINT16_MAX - 1);
    }
    const uint32_t depth = run.marks & MARK_DEPTH;
    tyle_read_require(reader, depth <= MOST_COVERED, "a run", "covers more than four tiles");
    for (uint32_t i = 0; i < depth; i++) {
        const uint32_t tile = tyle_read_number(reader, "a covered tile", 0, TYLE_TILE_VOID - 1);
        run.cell.covered = covered_push(run.cell.covered, (TyleTile)tile);
    }
    tyle_read_require(reader, at->run.length == 0 || !are_alike(&run, &at->run), "a run",
                      "is like the one before it");
    at->run = run;
    at->cells_left -= run.length;
    return reader_is_sound(reader);
}

/* Gives a run to `span`, a part of one row. False if there is no memory. */
static bool fill_span(TileGrid *grid, TyleCells *revealed, TyleCells *visible, const CellRun *run,
                      TyleRect span)
{
    bool has_room = true;
    for (int x = span.x; has_room && x < rect_right(span); x++) {
        has_room = tyle_grid_reserve_whole(grid, x, span.y, run->cell) == TYLE_OK;
        if (has_room) {
            tyle_grid_put_whole(grid, x, span.y, run->cell);
        }
    }
    tyle_grid_settle(grid);
    return has_room &&
           (!(run->marks & MARK_OCCUPIED) ||
            tyle_cells_add_rect(&grid->occupied, &span) == TYLE_OK) &&
           (!(run->marks & MARK_REVEALED) || tyle_cells_add_rect(revealed, &span) == TYLE_OK) &&
           (!(run->marks & MARK_VISIBLE) || tyle_cells_add_rect(visible, &span) == TYLE_OK);
}

void tyle_read_runs(FieldReader *reader, TileGrid *grid, TyleCells *revealed, TyleCells *visible)
{
    int cell = 0;
    for (CellRunWalk at = runs_walk(reader, rect_area(grid_bounds(grid))); tyle_runs_step(&at);) {
        for (const int end = cell + (int)at.run.length; cell < end && reader_is_sound(reader);) {
            const int x = cell % grid->width;
            const TyleRect span = {x, cell / grid->width, min_int(end - cell, grid->width - x), 1};
            tyle_read_require_memory(reader, fill_span(grid, revealed, visible, &at.run, span));
            cell += span.width;
        }
    }
}
