/* Looking round from random floor cells. */
#include "oracle/sight.h"
#include "bench.h"
#include "oracle/samples.h"
#include "tcod.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    /* Too many for a branch predictor to learn by heart, where libtcod's speed allows it. */
    SMALL_MAP_VIEWERS = 2000,
    LARGE_MAP_VIEWERS = 100,
    CHECKED_VIEWERS = 50,
    CORRIDOR_LENGTH = 4096,
    SMALL_MAP_CELLS = 100 * 100, /* at most */
    LARGE_MAP_CELLS = 512 * 512  /* at least */
};

static const TyleSightOptions CIRCLE = {.shape = TYLE_CIRCLE};

typedef struct Looks {
    const Map *map;
    TylePoint viewers[SMALL_MAP_VIEWERS];
    size_t count;
    int radius;
    TyleCells *view;
    TCOD_Map *peer_map;
    TCOD_fov_algorithm_t algorithm;
} Looks;

static void look_ours(void *context)
{
    const Looks *looks = context;
    for (size_t i = 0; i < looks->count; i++) {
        const TylePoint at = looks->viewers[i];
        tyle_see(looks->map->grid, at.x, at.y, looks->radius, &CIRCLE, looks->view);
    }
}

static void look_peer(void *context)
{
    const Looks *looks = context;
    const int radius = looks->radius == INT_MAX ? 0 : looks->radius; /* its "unlimited" */
    for (size_t i = 0; i < looks->count; i++) {
        const TylePoint at = looks->viewers[i];
        TCOD_map_compute_fov(looks->peer_map, at.x, at.y, radius, true, looks->algorithm);
    }
}

/* libtcod's algorithms each see something different, so ours are checked against the oracle. */
static void check_answers(const Looks *looks)
{
    const TileGrid *grid = looks->map->grid;
    TyleCells *expected = tyle_cells_create(NULL);
    for (size_t i = 0; i < CHECKED_VIEWERS; i++) {
        const TylePoint at = looks->viewers[i];
        oracle_see(grid, at.x, at.y, looks->radius, &CIRCLE, expected);
        require(tyle_see(grid, at.x, at.y, looks->radius, &CIRCLE, looks->view) == TYLE_OK &&
                    same_cells(looks->view, expected),
                "%s: the view from (%d, %d) is wrong", looks->map->name, at.x, at.y);
    }
    tyle_cells_destroy(expected);
}

static void race_on_map(Score *score, const Map *map, bool is_small)
{
    static const int radii[] = {8, 16, INT_MAX};
    Looks looks = {.map = map, .view = tyle_cells_create(NULL), .peer_map = tcod_map_of(map->grid)};
    TyleRandom random = {1};
    const size_t count = is_small ? SMALL_MAP_VIEWERS : LARGE_MAP_VIEWERS;
    for (size_t i = 0; i < count; i++) {
        looks.viewers[i] = map_random_cell(map, &random);
    }
    for (int i = 0; i < (is_small ? 3 : 2); i++) {
        looks.radius = radii[i];
        check_answers(&looks);
        looks.count = count / 10;
        tcod_pick_fastest(&looks.algorithm, look_peer, &looks);
        looks.count = count;
        char name[100];
        snprintf(name, sizeof name, radii[i] == INT_MAX ? "%s, unlimited" : "%s, radius %d",
                 map->name, radii[i]);
        score_case(score, name, per_item(race(look_ours, look_peer, &looks), count));
    }
    TCOD_map_delete(looks.peer_map);
    tyle_cells_destroy(looks.view);
}

/* A corridor that runs the whole way across a map of rock. */
typedef struct Corridors {
    TileGrid *in_high_map, *in_low_map;
    TyleCells *view;
} Corridors;

static TileGrid *make_corridor(int height)
{
    TileGrid *grid =
        tyle_grid_create(CORRIDOR_LENGTH, height, &(TyleGridOptions){.fill = TYLE_TILE_WALL}, NULL);
    require(grid, "out of memory");
    tyle_grid_fill(grid, &(TyleRect){0, height / 2, CORRIDOR_LENGTH, 1}, TYLE_TILE_FLOOR);
    return grid;
}

static void look_down(const TileGrid *corridor, TyleCells *view)
{
    const int y = tyle_grid_height(corridor) / 2;
    require(tyle_see(corridor, 0, y, INT_MAX, NULL, view) == TYLE_OK &&
                tyle_cells_has(view, CORRIDOR_LENGTH - 1, y),
            "the end of the corridor is not seen");
}

static void look_in_high_map(void *context)
{
    const Corridors *corridors = context;
    look_down(corridors->in_high_map, corridors->view);
}

static void look_in_low_map(void *context)
{
    const Corridors *corridors = context;
    look_down(corridors->in_low_map, corridors->view);
}

static void race_corridors(void)
{
    Corridors corridors = {make_corridor(4096), make_corridor(16), tyle_cells_create(NULL)};
    const Times times = race(look_in_high_map, look_in_low_map, &corridors);
    print_title("An unlimited look down a corridor");
    print_slowdown("in a map 4096 high, beside one 16 high", times.ours, times.peer, 3);
    tyle_cells_destroy(corridors.view);
    tyle_grid_destroy(corridors.in_low_map);
    tyle_grid_destroy(corridors.in_high_map);
}

void bench_sight(const Maps *maps)
{
    static const int wall_percents[] = {0, 10, 25};
    Score score = score_open("Sight on small maps", "libtcod's fastest algorithm for each case");
    for (size_t i = 0; i < sizeof wall_percents / sizeof *wall_percents; i++) {
        Map map = map_generate(TYLE_SCATTER, 80, 50, wall_percents[i]);
        race_on_map(&score, &map, true);
        map_release(&map);
    }
    for (const Map *map = maps->items; map < maps->items + maps->count; map++) {
        const bool is_done = strcmp(map->name, "scatter 10% 80x50") == 0;
        if (map->width * map->height <= SMALL_MAP_CELLS && !is_done) {
            race_on_map(&score, map, true);
        }
    }
    score_close(&score, 5, 2);

    score = score_open("Sight on large maps", "libtcod's fastest algorithm for each case");
    for (const Map *map = maps->items; map < maps->items + maps->count; map++) {
        if (map->width * map->height >= LARGE_MAP_CELLS) {
            race_on_map(&score, map, false);
        }
    }
    score_close(&score, 50, 10);
    race_corridors();
}
