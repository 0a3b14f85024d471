/* A map's cells, row by row, as runs of cells that are alike in every way. Grids and memories
 * share this, since a memory is a grid and two sets. A patch's bytes hold such runs too. */
#ifndef TYLE_LIB_SAVE_RUNS_H
#define TYLE_LIB_SAVE_RUNS_H

#include "../map/grid.h"
#include "save_fields.h"

/* A run's marks. */
enum {
    MARK_DEPTH = 7, /* these bits count the covered tiles */
    MARK_DAMAGED = 8,
    MARK_OCCUPIED = 16,
    MARK_REVEALED = 32,
    MARK_VISIBLE = 64,
    ALL_MARKS = 127
};

typedef struct CellRun {
    uint32_t length;
    uint32_t marks;
    WholeCell cell;
} CellRun;

/* A run of one cell, with the marks for its damage and covered tiles. */
CellRun tyle_run_of_one(WholeCell cell);

void tyle_write_run(FieldWriter *writer, const CellRun *run);

/* `revealed` and `visible`, here and below, are a memory's, and NULL for a grid. */
void tyle_write_runs(FieldWriter *writer, const TileGrid *grid, const TyleCells *revealed,
                     const TyleCells *visible);

/* The runs of a map, until they end or the reader fails:
 *
 *     for (CellRunWalk at = runs_walk(reader, area); tyle_runs_step(&at);) { ... at.run ... }
 *
 * Each is checked as far as that needs no tileset. */
typedef struct CellRunWalk {
    CellRun run;
    FieldReader *reader;
    uint32_t cells_left;
} CellRunWalk;

static inline CellRunWalk runs_walk(FieldReader *reader, size_t area)
{
    return (CellRunWalk){.reader = reader, .cells_left = (uint32_t)area};
}

bool tyle_runs_step(CellRunWalk *at);

/* Gives a new grid, and two empty sets, runs that have been checked against that grid. Damage is
 * cut to one short of breaking. It fails only for lack of memory. */
void tyle_read_runs(FieldReader *reader, TileGrid *grid, TyleCells *revealed, TyleCells *visible);

#endif
