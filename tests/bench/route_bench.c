#include "route_bench.h"

#include "oracle/samples.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROAD_GAP = 24, CROWD_RADIUS = 20, SMALL_AREA = 10000, SMALL_MAP_FACTOR = 4 };

static void paint_disc(RouteBench *bench, TyleCells *painted)
{
    const TylePoint centre = map_random_cell(bench->map, &bench->random);
    const int radius = random_between(&bench->random, 2, 12);
    const TyleTile tile = random_chance(&bench->random, 50) ? TILE_RUBBLE : TILE_MUD;
    for (int dy = -radius; dy <= radius; dy++) {
        for (int dx = -radius; dx <= radius; dx++) {
            if (dx * dx + dy * dy <= radius * radius &&
                tyle_cells_has(bench->map->area, centre.x + dx, centre.y + dy)) {
                tyle_grid_set(bench->grid, centre.x + dx, centre.y + dy, tile);
                tyle_cells_add(painted, centre.x + dx, centre.y + dy);
            }
        }
    }
}

static void lay_ground(RouteBench *bench, Ground ground)
{
    const Map *map = bench->map;
    TyleCells *cells = tyle_cells_create(NULL);
    while (ground == MIXED_GROUND && tyle_cells_count(cells) < tyle_cells_count(map->area) / 3) {
        paint_disc(bench, cells);
    }
    for (int i = 0; ground == ROADS && i < map->width * map->height; i++) {
        if (i % map->width % ROAD_GAP != 0 && i / map->width % ROAD_GAP != 0) {
            tyle_grid_set(bench->grid, i % map->width, i / map->width, TILE_RUBBLE);
        }
    }
    if (ground == ONE_DEAR_CELL) {
        const TylePoint cell = map_random_cell(map, &bench->random);
        tyle_grid_set(bench->grid, cell.x, cell.y, TILE_MUD);
    }
    if (ground != NO_WALLS) {
        require(tyle_grid_find_flags(map->grid, TYLE_SOLID, cells) == TYLE_OK, "out of memory");
        tyle_grid_paint(bench->grid, cells, ground == HARD_WALLS ? TILE_ROCK : TYLE_TILE_WALL);
    }
    tyle_cells_destroy(cells);
}

static PeerCell *peer_cell(const RouteBench *bench, int x, int y)
{
    return &bench->peer_cells[y * bench->map->width + x];
}

static void copy_to_peer(RouteBench *bench, TyleRect rect)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            TyleTileInfo info;
            tyle_tileset_get(tyle_grid_tileset(bench->grid), tyle_grid_get(bench->grid, x, y),
                             &info);
            const uint8_t toll = (uint8_t)(bench->mover.dig_cost * info.hardness);
            *peer_cell(bench, x, y) =
                (info.flags & TYLE_SOLID) != 0
                    ? (PeerCell){.cost = toll > 0, .toll = toll}
                    : (PeerCell){.cost = (uint8_t)(info.cost > 0 ? info.cost : 1)};
        }
    }
}

static int is_clear(const PeerCell *cell)
{
    return cell->cost > 0 && cell->toll == 0;
}

static float peer_diagonal(const TyleMover *mover)
{
    if (mover->moves == TYLE_4_WAY) {
        return 0;
    }
    return (mover->flags & TYLE_DIAGONAL_COSTS_ONE) != 0 ? 1 : 1.41421356F;
}

/* libtcod multiplies this by the length of the step, and takes 0 for a step that is not allowed. */
static float peer_step(int x, int y, int to_x, int to_y, void *context)
{
    const RouteBench *bench = context;
    const PeerCell *to = peer_cell(bench, to_x, to_y);
    if (to->cost == 0 || (to->avoided && bench->avoid_cost == 0)) {
        return 0;
    }
    const bool diagonal = x != to_x && y != to_y;
    if (diagonal && is_clear(peer_cell(bench, x, to_y)) + is_clear(peer_cell(bench, to_x, y)) <
                        TYLE_8_WAY_SQUEEZE - bench->mover.moves) {
        return 0;
    }
    const float toll = (float)(to->toll + (to->avoided ? bench->avoid_cost : 0));
    return (float)to->cost + (diagonal && toll > 0 ? toll / peer_diagonal(&bench->mover) : toll);
}

/* A field spreads from its goal, against the direction in which the mover will go. */
static float peer_step_back(int x, int y, int to_x, int to_y, void *context)
{
    const RouteBench *bench = context;
    if (bench->edge_is_free && y == 0 && to_y == 0) {
        return 0.011F; /* the least that it can count; it crashes on steps that cost nothing */
    }
    return peer_cell(bench, to_x, to_y)->cost > 0 ? peer_step(to_x, to_y, x, y, context) : 0;
}

void route_bench_open(RouteBench *bench, const Map *map, Ground ground, const TyleMover *mover)
{
    *bench = (RouteBench){
        .map = map,
        .grid = sample_grid(map->width, map->height, NULL),
        .mover = *mover,
        .random = {1},
        .path = tyle_path_create(NULL),
        .distances = tyle_distances_create(NULL),
        .peer_cells = allocate((size_t)map->width * (size_t)map->height, sizeof(PeerCell)),
        .peer_path = TCOD_path_new_using_function(map->width, map->height, peer_step, bench,
                                                  peer_diagonal(mover)),
        .peer_field = TCOD_dijkstra_new_using_function(map->width, map->height, peer_step_back,
                                                       bench, peer_diagonal(mover)),
    };
    lay_ground(bench, ground);
    copy_to_peer(bench, (TyleRect){0, 0, map->width, map->height});
    bench->pathfinder = tyle_pathfinder_create(bench->grid, mover, NULL);
    require(bench->pathfinder, "out of memory");
}

void route_bench_close(RouteBench *bench)
{
    TCOD_dijkstra_delete(bench->peer_field);
    TCOD_path_delete(bench->peer_path);
    free(bench->peer_cells);
    tyle_distances_destroy(bench->distances);
    tyle_path_destroy(bench->path);
    tyle_pathfinder_destroy(bench->pathfinder);
    tyle_grid_destroy(bench->grid);
}

void route_bench_fill(RouteBench *bench, TyleRect rect, TyleTile tile)
{
    tyle_grid_fill(bench->grid, &rect, tile);
    copy_to_peer(bench, rect);
}

void route_bench_tell_peer(RouteBench *bench, const TylePoint *cells, size_t count, bool avoided)
{
    for (size_t i = 0; i < count; i++) {
        peer_cell(bench, cells[i].x, cells[i].y)->avoided = avoided;
    }
}

void route_bench_gather_crowd(RouteBench *bench, TylePoint quarry, TylePoint *crowd)
{
    for (int count = 0; count < CROWD_SIZE;) {
        const int x = quarry.x + random_between(&bench->random, -CROWD_RADIUS, CROWD_RADIUS);
        const int y = quarry.y + random_between(&bench->random, -CROWD_RADIUS, CROWD_RADIUS);
        crowd[count] =
            count % 2 == 0 ? (TylePoint){x, y} : map_random_cell(bench->map, &bench->random);
        count += tyle_cells_has(bench->map->area, crowd[count].x, crowd[count].y);
    }
}

TyleCells *cells_from_points(const TylePoint *points, size_t count)
{
    TyleCells *cells = tyle_cells_create(NULL);
    for (size_t i = 0; i < count; i++) {
        require(tyle_cells_add(cells, points[i].x, points[i].y) == TYLE_OK, "out of memory");
    }
    return cells;
}

void score_large_and_small(const Maps *maps, const char *title, const char *peer, Required required,
                           Times (*time_map)(const Map *map, const void *row), const void *row)
{
    Score score = score_open(title, peer);
    for (size_t i = 0; i < maps->count; i++) {
        score_case(&score, maps->items[i].name, time_map(&maps->items[i], row));
    }
    score_close(&score, maps->are_generated ? required.generated_mean : required.mean,
                maps->are_generated ? required.generated_worst : required.worst);

    char small_title[128];
    snprintf(small_title, sizeof small_title, "%s, small maps", title);
    score = score_open(small_title, peer);
    for (TyleLayout layout = TYLE_CAVES; layout <= TYLE_ROOMS; layout++) {
        Map map = map_generate_seeded(layout, 80, 50, 0, maps->seed);
        score_case(&score, map.name, time_map(&map, row));
        map_release(&map);
    }
    score_close(&score, required.small_mean, 0);
}

size_t query_count(const Map *map, size_t fewest)
{
    return map->width * map->height <= SMALL_AREA ? SMALL_MAP_FACTOR * fewest : fewest;
}
