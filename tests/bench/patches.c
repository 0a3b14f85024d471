/* Comparing, copying and hashing grids, and undoing an edit, beside libc on the tiles alone. */
#include "bench.h"
#include "oracle/samples.h"
#include "oracle/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 512, ROOMS_ACROSS = 10, ROOM_PITCH = 51, ROOM_SIDE = 30, EDITS = 10 };

static const size_t TILE_BYTES = sizeof(TyleTile) * SIDE * SIDE;

typedef struct Job {
    TileGrid *grid, *kept; /* they differ by `edits` */
    TylePoint edits[EDITS];
    TyleCells *cells;
    TylePatch *step;
    TyleTile *tiles, *equal_tiles;
    uint64_t sum; /* of the answers, so that no call is optimised away */
} Job;

/* 100 rooms with a placed floor, which is a third of the map, and with some walls damaged. */
static TileGrid *make_town(void)
{
    TileGrid *grid = sample_grid(SIDE, SIDE, NULL);
    require(grid, "out of memory");
    TyleRandom random = {1};
    for (int room = 0; room < ROOMS_ACROSS * ROOMS_ACROSS; room++) {
        const int left = room % ROOMS_ACROSS * ROOM_PITCH + random_between(&random, 1, 20);
        const int top = room / ROOMS_ACROSS * ROOM_PITCH + random_between(&random, 1, 20);
        for (int i = 0; i < ROOM_SIDE * ROOM_SIDE; i++) {
            const int x = i % ROOM_SIDE;
            const int y = i / ROOM_SIDE;
            tyle_place_at(grid, left + x, top + y, TILE_PLANK, NULL);
            if (x % (ROOM_SIDE - 1) == 0 || y % (ROOM_SIDE - 1) == 0) {
                tyle_place_at(grid, left + x, top + y, TILE_ROCK, NULL);
            }
        }
        tyle_break_at(grid, left, top, 1, NULL);
    }
    return grid;
}

static void make_edits(Job *job)
{
    for (int i = 0; i < EDITS; i++) {
        tyle_grid_set(job->grid, job->edits[i].x, job->edits[i].y, TILE_DOOR);
    }
}

static void diff_grids(void *context)
{
    Job *job = context;
    tyle_grid_diff(job->grid, job->kept, job->cells);
}

static void copy_after_edits(void *context)
{
    Job *job = context;
    tyle_grid_copy(job->grid, job->kept);
    make_edits(job);
}

static void hash_the_grid(void *context)
{
    Job *job = context;
    job->sum += tyle_grid_hash(job->grid);
}

/* Undoes and redoes in turn. */
static void undo_step(void *context)
{
    Job *job = context;
    tyle_patch_apply(job->grid, job->step, NULL, job->step);
}

static void compare_tiles(void *context)
{
    Job *job = context;
    job->sum += memcmp(job->tiles, job->equal_tiles, TILE_BYTES) == 0;
}

static void copy_tiles(void *context)
{
    Job *job = context;
    memcpy(job->tiles, job->equal_tiles, TILE_BYTES);
}

static void print_beside(const char *name, Times times, const char *peer, double at_most)
{
    const double ratio = times.ours / times.peer;
    char remark[100];
    snprintf(remark, sizeof remark, "%.2f x %s; at most %g x: %s", ratio, peer, at_most,
             ratio <= at_most ? "met" : "MISSED");
    print_time(name, times.ours, remark);
}

/* A piece of 5 x 3 doors, in a room. */
static void build_step_to_undo(Job *job)
{
    const TyleRect piece = {22, 22, 5, 3};
    tyle_cells_clear(job->cells);
    tyle_cells_add_rect(job->cells, &piece);
    tyle_patch_capture(job->grid, job->cells, job->step);
    for (TylePoint at = {-1, -1}; tyle_cells_next(job->cells, &at);) {
        require(tyle_place_at(job->grid, at.x, at.y, TILE_DOOR, NULL) == TYLE_OK, "no room");
    }
    undo_step(job);
    require(same_grids(job->grid, job->kept), "an undo left a difference");
}

void bench_patches(const Maps *maps)
{
    (void)maps;
    Job job = {.grid = make_town(),
               .kept = make_town(),
               .cells = tyle_cells_create(NULL),
               .step = tyle_patch_create(NULL),
               .tiles = allocate(TILE_BYTES, 1),
               .equal_tiles = allocate(TILE_BYTES, 1)};
    tyle_grid_read(job.grid, NULL, job.tiles);
    tyle_grid_read(job.grid, NULL, job.equal_tiles);
    TyleRandom random = {2};
    for (int i = 0; i < EDITS; i++) {
        job.edits[i] = random_cell(&random, job.grid);
    }
    make_edits(&job);
    diff_grids(&job);
    require(tyle_cells_count(job.cells) == EDITS, "a difference is wrong");

    print_title("Patches on 512 x 512, with a floor placed on a third, beside libc on its tiles");
    print_beside("tyle_grid_diff after ten edits", race(diff_grids, compare_tiles, &job), "memcmp",
                 28);
    print_beside("tyle_grid_copy after ten edits", race(copy_after_edits, copy_tiles, &job),
                 "memcpy", 28);
    tyle_grid_copy(job.grid, job.kept);
    require(same_grids(job.grid, job.kept) && tyle_grid_hash(job.grid) == tyle_grid_hash(job.kept),
            "a copy differs");
    print_beside("tyle_grid_hash", race(hash_the_grid, compare_tiles, &job), "memcmp", 65);
    build_step_to_undo(&job);
    print_beside("undoing 15 cells", race(undo_step, copy_tiles, &job), "memcpy", 1);

    free(job.tiles);
    free(job.equal_tiles);
    tyle_patch_destroy(job.step);
    tyle_cells_destroy(job.cells);
    tyle_grid_destroy(job.grid);
    tyle_grid_destroy(job.kept);
}
