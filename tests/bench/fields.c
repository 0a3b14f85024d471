/* Fields of distances over a whole map, beside libtcod's Dijkstra. */
#include "oracle/routes.h"
#include "route_bench.h"

#include <math.h>

enum { FEWEST_FIELDS = 2, MOST_FIELDS = 8 };

typedef struct FieldRow {
    const char *title;
    Required required;
    TyleMover mover;
    Ground ground; /* with no walls, all the north edge is the goal */
    bool has_crowd;
} FieldRow;

typedef struct FieldCase {
    TylePoint at;
    TylePoint crowd[CROWD_SIZE];
    size_t crowd_size;
    TyleCells *goals, *avoid;
} FieldCase;

typedef struct FieldRun {
    RouteBench bench;
    FieldCase fields[MOST_FIELDS];
    size_t count;
} FieldRun;

static TyleStatus spread_ours(const RouteBench *bench, const FieldCase *field)
{
    const TyleDistanceOptions options = {.avoid = field->avoid, .avoid_cost = CROWD_COST};
    return tyle_find_distances(bench->pathfinder, field->goals, INFINITY, &options,
                               bench->distances);
}

static void spread_peer(RouteBench *bench, const FieldCase *field)
{
    route_bench_tell_peer(bench, field->crowd, field->crowd_size, true);
    route_bench_tell_peer(bench, &field->at, 1, false);
    TCOD_dijkstra_compute(bench->peer_field, field->at.x, field->at.y);
    route_bench_tell_peer(bench, field->crowd, field->crowd_size, false);
}

static void fields_ours(void *context)
{
    const FieldRun *run = context;
    for (size_t i = 0; i < run->count; i++) {
        spread_ours(&run->bench, &run->fields[i]);
    }
}

static void fields_peer(void *context)
{
    FieldRun *run = context;
    for (size_t i = 0; i < run->count; i++) {
        spread_peer(&run->bench, &run->fields[i]);
    }
}

static FieldCase choose_field(RouteBench *bench, const FieldRow *row)
{
    FieldCase field = {.at = bench->edge_is_free ? (TylePoint){0, 0}
                                                 : map_random_cell(bench->map, &bench->random)};
    field.goals = cells_from_points(&field.at, 1);
    if (bench->edge_is_free) {
        tyle_cells_add_rect(field.goals, &(TyleRect){0, 0, bench->map->width, 1});
    }
    if (row->has_crowd) {
        route_bench_gather_crowd(bench, field.at, field.crowd);
        field.crowd_size = CROWD_SIZE;
        field.avoid = cells_from_points(field.crowd, CROWD_SIZE);
    }
    return field;
}

/* libtcod counts in hundredths, so its costs are only near ours. */
static void check_field(RouteBench *bench, const FieldCase *field)
{
    const TyleDistanceOptions options = {.avoid = field->avoid, .avoid_cost = CROWD_COST};
    const char *fault = fault_in_distances(bench->grid, &bench->mover, field->goals, INFINITY,
                                           &options, spread_ours(bench, field), bench->distances);
    require(!fault, "%s: %s", bench->map->name, fault);
    spread_peer(bench, field);
    const TylePoint at = map_random_cell(bench->map, &bench->random);
    const double cost = tyle_distances_at(bench->distances, at.x, at.y);
    const double leeway = cost / 50 + (bench->edge_is_free ? at.x / 100.0 : 0);
    require(fabs(TCOD_dijkstra_get_distance(bench->peer_field, at.x, at.y) - cost) <= leeway,
            "%s: libtcod's field follows other rules", bench->map->name);
}

static Times time_fields(const Map *map, const void *context)
{
    const FieldRow *row = context;
    FieldRun run = {.count = query_count(map, FEWEST_FIELDS)};
    route_bench_open(&run.bench, map, row->ground, &row->mover);
    run.bench.avoid_cost = CROWD_COST;
    run.bench.edge_is_free = row->ground == NO_WALLS;
    for (size_t i = 0; i < run.count; i++) {
        run.fields[i] = choose_field(&run.bench, row);
    }
    check_field(&run.bench, &run.fields[0]);
    const Times times = per_item(race(fields_ours, fields_peer, &run), run.count);
    for (size_t i = 0; i < run.count; i++) {
        tyle_cells_destroy(run.fields[i].goals);
        tyle_cells_destroy(run.fields[i].avoid);
    }
    route_bench_close(&run.bench);
    return times;
}

void bench_distances(const Maps *maps)
{
    static const FieldRow rows[] = {
        {"A field on even ground", {11, 2.5, 10, 4.8, 2.3}, WALKER, EVEN_GROUND, false},
        {"A field for a king", {14, 4.5, 11, 6.5, 2.2}, KING, EVEN_GROUND, false},
        {"A field over mixed costs", {10, 4.5, 11, 4.8, 2.4}, WALKER, MIXED_GROUND, false},
        {"A field round a crowd", {6, 3, 4.5, 2.9, 1.7}, WALKER, EVEN_GROUND, true},
        {"A field for a digger", {12, 5.5, 6, 5, 2}, DIGGER, HARD_WALLS, false},
        {"A 4-way field from the north edge",
         {2, 1.6, 2.2, 2, 1.6},
         {.moves = TYLE_4_WAY},
         NO_WALLS,
         false},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        score_large_and_small(maps, rows[i].title, "libtcod Dijkstra", rows[i].required,
                              time_fields, &rows[i]);
    }
}
