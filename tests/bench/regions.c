/* Editing a cell and then asking if another is enclosed, beside labelling the whole map again. */
#include "bench.h"
#include "opencv.h"
#include "oracle/ledger.h"
#include "oracle/samples.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LARGE_MAP = 512 * 512, /* on a smaller one, labelling afresh is cheap enough */
    RANDOM_TRIALS = 10000, /* too many for their branches to be learnt */
    CHECKED_TRIALS = 20,
    DOOR_MAP_SIDE = 2048
};

/* Toggle a cell, ask about another, toggle it back and ask again. */
typedef struct Trial {
    TylePoint cell, asked;
    TyleTile tiles[2];
} Trial;

typedef struct Edits {
    const char *name;
    TileGrid *grid;
    const Trial *trials;
    size_t count;
    TyleRegions *regions;
    Image *image;
} Edits;

static Trial trial_of(const TileGrid *grid, TylePoint cell, TylePoint asked)
{
    const TyleTile tile = tyle_grid_get(grid, cell.x, cell.y);
    return (Trial){cell, asked, {tile == TYLE_TILE_FLOOR ? TYLE_TILE_WALL : TYLE_TILE_FLOOR, tile}};
}

static TyleRegion edit_and_ask(const Edits *edits, const Trial *trial, int half)
{
    TyleRegion region;
    tyle_grid_set(edits->grid, trial->cell.x, trial->cell.y, trial->tiles[half]);
    tyle_regions_at(edits->regions, trial->asked.x, trial->asked.y, &region);
    return region;
}

static void edit_and_label(const Edits *edits, const Trial *trial, int half)
{
    image_set(edits->image, trial->cell.x, trial->cell.y, trial->tiles[half] == TYLE_TILE_FLOOR);
    image_label(edits->image);
}

static void edit_ours(void *context)
{
    const Edits *edits = context;
    for (size_t i = 0; i < edits->count; i++) {
        edit_and_ask(edits, &edits->trials[i], 0);
        edit_and_ask(edits, &edits->trials[i], 1);
    }
}

/* Labelling costs the same whichever cell changed, so one trial will do. The peer is not charged
 * for going on to find the area, or whether it is enclosed. */
static void edit_peer(void *context)
{
    const Edits *edits = context;
    edit_and_label(edits, edits->trials, 0);
    edit_and_label(edits, edits->trials, 1);
}

static TyleRegion labelled_region(const Edits *edits, TylePoint asked)
{
    const int width = tyle_grid_width(edits->grid);
    const int height = tyle_grid_height(edits->grid);
    const int label = image_label_at(edits->image, asked.x, asked.y);
    TyleRegion region = {.enclosed = label != 0};
    for (int y = 0; label != 0 && y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (image_label_at(edits->image, x, y) == label) {
                region.area++;
                region.enclosed &= x > 0 && y > 0 && x < width - 1 && y < height - 1;
            }
        }
    }
    return region;
}

static void check_answers(const Edits *edits)
{
    for (size_t i = 0; i < edits->count && i < CHECKED_TRIALS; i++) {
        const Trial *trial = &edits->trials[i];
        for (int half = 0; half < 2; half++) {
            const TyleRegion ours = edit_and_ask(edits, trial, half);
            edit_and_label(edits, trial, half);
            const TyleRegion peers = labelled_region(edits, trial->asked);
            require(ours.area == peers.area && ours.enclosed == peers.enclosed,
                    "%s: the regions differ after an edit at (%d, %d)", edits->name, trial->cell.x,
                    trial->cell.y);
        }
    }
}

static void race_edits(Score *score, Edits edits)
{
    edits.regions = tyle_regions_create(edits.grid, NULL, NULL);
    require(edits.regions != NULL, "out of memory");
    edits.image = image_create(edits.grid);
    Times times = per_item(race(edit_ours, edit_peer, &edits), 2);
    times.ours /= (double)edits.count;
    check_answers(&edits); /* afterwards, so that any damage from the timed edits shows too */
    score_case(score, edits.name, times);
    image_destroy(edits.image);
    tyle_regions_destroy(edits.regions);
}

static void bench_random_edits(const Maps *maps)
{
    Score score = score_open("Edit, then ask if enclosed, on maps from 512 x 512 up",
                             "cv::connectedComponents");
    Trial *trials = allocate(RANDOM_TRIALS, sizeof *trials);
    for (const Map *map = maps->items; map < maps->items + maps->count; map++) {
        if (map->width * map->height < LARGE_MAP) {
            continue;
        }
        TyleRandom random = {1};
        for (size_t i = 0; i < RANDOM_TRIALS; i++) {
            const TylePoint cell = random_cell(&random, map->grid);
            trials[i] = trial_of(map->grid, cell, map_random_cell(map, &random));
        }
        TileGrid *grid = tyle_grid_clone(map->grid);
        race_edits(
            &score,
            (Edits){.name = map->name, .grid = grid, .trials = trials, .count = RANDOM_TRIALS});
        tyle_grid_destroy(grid);
    }
    free(trials);
    score_close(&score, 500, 50);
}

/* The worst case: each edit splits or joins two regions of two million cells. */
static void bench_only_door(void)
{
    const int middle = DOOR_MAP_SIDE / 2;
    TileGrid *grid = tyle_grid_create(DOOR_MAP_SIDE, DOOR_MAP_SIDE, NULL, NULL);
    tyle_grid_fill(grid, &(TyleRect){middle, 0, 1, DOOR_MAP_SIDE}, TYLE_TILE_WALL);
    const Trial door = trial_of(grid, (TylePoint){middle, middle}, (TylePoint){1, 1});
    Score score = score_open("Open and shut the only door between two halves of a map",
                             "cv::connectedComponents");
    race_edits(&score,
               (Edits){.name = "open 2048 x 2048", .grid = grid, .trials = &door, .count = 1});
    score_close(&score, 15, 0);
    tyle_grid_destroy(grid);
}

static void create_regions(void *grid)
{
    tyle_regions_destroy(tyle_regions_create(grid, NULL, NULL));
}

static void bench_creation(const Map *map)
{
    Ledger ledger;
    const TyleGridOptions options = {.allocator = ledger_open(&ledger)};
    TileGrid *grid = tyle_grid_create(map->width, map->height, &options, NULL);
    TyleCells *walls = tyle_cells_create(NULL);
    tyle_grid_find_tile(map->grid, TYLE_TILE_WALL, walls);
    require(tyle_grid_paint(grid, walls, TYLE_TILE_WALL) == TYLE_OK, "out of memory");

    const size_t grid_bytes = ledger.bytes;
    TyleRegions *regions = tyle_regions_create(grid, NULL, NULL);
    require(regions != NULL, "out of memory");
    const double bytes = (double)(ledger.bytes - grid_bytes) / map->width / map->height;
    char remark[64];
    snprintf(remark, sizeof remark, "%.2f bytes a cell%s", bytes, bytes > 4 ? "  MISSED" : "");
    print_time(map->name, best_time(create_regions, map->grid), remark);
    tyle_regions_destroy(regions);
    tyle_cells_destroy(walls);
    tyle_grid_destroy(grid);
}

void bench_regions(const Maps *maps)
{
    bench_random_edits(maps);
    bench_only_door();
    print_title("Making regions (required: at most 4 bytes a cell)");
    for (size_t i = 0; i < maps->count; i++) {
        bench_creation(&maps->items[i]);
    }
}
