/* Cases on grids and memories that could be slow, each beside an easy twin. */
#include "bench.h"
#include "oracle/ledger.h"
#include "oracle/samples.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* ---------------------------------------------------------------- two views far apart */

enum { WIDE_SIDE = 2048, BITMAP_WORDS = WIDE_SIDE * WIDE_SIDE / 64 };

typedef struct TwoViews {
    TyleMemory *memory;
    TyleCells *far, *near;
    uint64_t bitmap[BITMAP_WORDS];
    uint64_t any_bits;
} TwoViews;

static void remember_far_views(void *context)
{
    TwoViews *views = context;
    require(tyle_memory_update(views->memory, views->far) == TYLE_OK, "out of memory");
}

static void remember_near_views(void *context)
{
    TwoViews *views = context;
    require(tyle_memory_update(views->memory, views->near) == TYLE_OK, "out of memory");
    uint64_t any_bits = 0;
    for (size_t i = 0; i < BITMAP_WORDS; i++) {
        any_bits |= views->bitmap[i];
    }
    views->any_bits = any_bits;
}

static TyleCells *two_views(const TileGrid *grid, int second)
{
    TyleCells *views = tyle_cells_create(NULL);
    tyle_see(grid, 10, 10, 8, NULL, views);
    tyle_see(grid, second, second, 8, &(TyleSightOptions){.flags = TYLE_SIGHT_ADD}, views);
    require(tyle_cells_count(views) == (size_t)2 * 17 * 17, "two views are incomplete");
    return views;
}

static void compare_two_views(void)
{
    TileGrid *grid = sample_grid(WIDE_SIDE, WIDE_SIDE, NULL);
    TwoViews *views = allocate(1, sizeof *views);
    views->memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    views->far = two_views(grid, WIDE_SIDE - 10);
    views->near = two_views(grid, 40);
    const Times times = race(remember_far_views, remember_near_views, views);
    print_slowdown("remembering two views in opposite corners", times.ours, times.peer, 12);
    tyle_cells_destroy(views->far);
    tyle_cells_destroy(views->near);
    tyle_memory_destroy(views->memory);
    free(views);
    tyle_grid_destroy(grid);
}

/* ---------------------------------------------------------------- one unseen dent */

enum { VIEW_COUNT = 500 };

typedef struct Team {
    TyleMemory *of_dented, *of_whole;
    TyleCells *view; /* all of its members' */
} Team;

static void remember_dented_map(void *context)
{
    Team *team = context;
    require(tyle_memory_update(team->of_dented, team->view) == TYLE_OK, "out of memory");
}

static void remember_whole_map(void *context)
{
    Team *team = context;
    require(tyle_memory_update(team->of_whole, team->view) == TYLE_OK, "out of memory");
}

static void compare_one_dent(void)
{
    Map map = map_generate(TYLE_CAVES, 512, 512, 0);
    TileGrid *grids[2];
    for (int i = 0; i < 2; i++) {
        grids[i] = sample_grid(map.width, map.height, NULL);
        tyle_grid_fill(grids[i], NULL, TILE_ROCK);
        tyle_grid_paint(grids[i], map.area, TYLE_TILE_FLOOR);
    }
    require(tyle_break_at(grids[0], 0, 0, 1, NULL) == TYLE_DAMAGED, "made no dent");
    Team team = {tyle_memory_create(grids[0], TYLE_TILE_VOID, NULL),
                 tyle_memory_create(grids[1], TYLE_TILE_VOID, NULL), tyle_cells_create(NULL)};
    TyleRandom random = {1};
    for (int i = 0; i < VIEW_COUNT; i++) {
        const TylePoint at = map_random_cell(&map, &random);
        tyle_see(map.grid, at.x, at.y, 12, &(TyleSightOptions){.flags = TYLE_SIGHT_ADD}, team.view);
    }
    const Times times = race(remember_dented_map, remember_whole_map, &team);
    print_slowdown("remembering 500 views, with a dent unseen", times.ours, times.peer, 2);
    tyle_cells_destroy(team.view);
    tyle_memory_destroy(team.of_dented);
    tyle_memory_destroy(team.of_whole);
    tyle_grid_destroy(grids[0]);
    tyle_grid_destroy(grids[1]);
    map_release(&map);
}

/* ---------------------------------------------------------------- finding tiles */

enum { FIND_SIDE = 512, FIND_AREA = FIND_SIDE * FIND_SIDE };

typedef struct Finder {
    TileGrid *grid;
    uint32_t flags; /* to find; 0 for rock */
    TyleCells *found;
    TyleTile tiles[FIND_AREA];
    uint64_t bitmap[FIND_AREA / 64];
    uint8_t is_wanted[UINT16_MAX + 1];
} Finder;

static void find_by_call(void *context)
{
    Finder *finder = context;
    const TyleStatus status = finder->flags != 0
                                  ? tyle_grid_find_flags(finder->grid, finder->flags, finder->found)
                                  : tyle_grid_find_tile(finder->grid, TILE_ROCK, finder->found);
    require(status == TYLE_OK, "out of memory");
}

static void find_by_loop(void *context)
{
    Finder *finder = context;
    tyle_grid_read(finder->grid, NULL, finder->tiles);
    for (size_t word = 0; word < FIND_AREA / 64; word++) {
        uint64_t bits = 0;
        for (size_t i = 0; i < 64; i++) {
            bits |= (uint64_t)finder->is_wanted[finder->tiles[word * 64 + i]] << i;
        }
        finder->bitmap[word] = bits;
    }
}

static void compare_finding(const char *name, uint32_t flags, int percent_of_any_tile)
{
    Finder *finder = allocate(1, sizeof *finder);
    TyleRandom random = {2};
    finder->grid = sample_grid(FIND_SIDE, FIND_SIDE, NULL);
    finder->flags = flags;
    finder->found = tyle_cells_create(NULL);
    tyle_generate(finder->grid, TYLE_TILE_FLOOR, TILE_ROCK, &random,
                  &(TyleGenerateOptions){.layout = TYLE_CAVES});
    sprinkle_tiles(finder->grid, &random, percent_of_any_tile);
    for (size_t i = 0; i < SAMPLE_TILE_COUNT; i++) {
        TyleTileInfo info;
        tyle_tileset_get(tyle_grid_tileset(finder->grid), SAMPLE_TILES[i], &info);
        finder->is_wanted[SAMPLE_TILES[i]] =
            flags != 0 ? (info.flags & flags) != 0 : SAMPLE_TILES[i] == TILE_ROCK;
    }
    const Times times = race(find_by_call, find_by_loop, finder);
    for (int i = 0; i < FIND_AREA; i++) {
        require(tyle_cells_has(finder->found, i % FIND_SIDE, i / FIND_SIDE) ==
                    (finder->bitmap[i / 64] >> i % 64 & 1),
                "found a wrong cell");
    }
    print_slowdown(name, times.ours, times.peer, 1);
    tyle_cells_destroy(finder->found);
    tyle_grid_destroy(finder->grid);
    free(finder);
}

/* ---------------------------------------------------------------- covering a whole map */

/* Each row's time is its best of several rounds, so that an interruption is no slow row. */
static void compare_rows_of_walls(void)
{
    enum { SIDE = 1024, ROUNDS = 3 };
    double best[SIDE];
    for (int round = 0; round < ROUNDS; round++) {
        TileGrid *grid = sample_grid(SIDE, SIDE, NULL);
        for (int y = 0; y < SIDE; y++) {
            const clock_t start = clock();
            for (int x = 0; x < SIDE; x++) {
                require(tyle_place_at(grid, x, y, TYLE_TILE_WALL, NULL) == TYLE_OK, "no wall");
            }
            const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
            best[y] = round == 0 ? seconds : fmin(best[y], seconds);
        }
        tyle_grid_destroy(grid);
    }
    double slowest = 0;
    double sum = 0;
    for (int y = 0; y < SIDE; y++) {
        slowest = fmax(slowest, best[y]);
        sum += best[y];
    }
    print_slowdown("the slowest row of placed walls", slowest, sum / SIDE, 25);
}

static void weigh_covered_tiles(void)
{
    enum { SIDE = 512 };
    Ledger ledger;
    TileGrid *grid = sample_grid(SIDE, SIDE, ledger_open(&ledger));
    for (int i = 0; i < SIDE * SIDE; i++) {
        tyle_place_at(grid, i % SIDE, i / SIDE, TILE_PLANK, NULL);
    }
    const double covered = (double)ledger.bytes / (SIDE * SIDE);
    tyle_grid_fill(grid, NULL, TYLE_TILE_FLOOR);
    const double cleared = (double)ledger.bytes / (SIDE * SIDE);
    printf("  bytes a cell, all covered %.2f, cleared %.2f; at most 8 and 3: %s\n", covered,
           cleared, covered <= 8 && cleared <= 3 ? "met" : "MISSED");
    tyle_grid_destroy(grid);
}

void bench_slow_grid(const Maps *maps)
{
    (void)maps;
    print_title("Slow cases of grids and memories");
    compare_two_views();
    compare_one_dent();
    compare_finding("finding a tile", 0, 5);
    compare_finding("finding flags among 2 tiles", TYLE_BREAKABLE, 0);
    compare_finding("finding flags among 14 tiles, 5 % odd", TYLE_BREAKABLE, 5);
    compare_finding("finding flags among 14 tiles, as noise", TYLE_BREAKABLE, 100);
    compare_rows_of_walls();
    weigh_covered_tiles();
}
