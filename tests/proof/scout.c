#include "proof/scout.h"

#include "oracle/samples.h"

#include <limits.h>
#include <math.h>

#define ASK_FOR_CELLS(scout, call)                                                                 \
    TRY_TO_FILL((scout)->referee, call, tyle_cells_count((scout)->cells))                          \
    hash_cells(&(scout)->referee->hash, (scout)->cells)

#define ASK_FOR_PATH(scout, call)                                                                  \
    TRY_TO_FILL((scout)->referee, call, tyle_path_length((scout)->path))                           \
    hash_path(&(scout)->referee->hash, (scout)->path)

enum { PIECE_SIZE = 3, WINDOW_SIDE = 9 };
static const TylePoint PIECE[PIECE_SIZE] = {{1, 0}, {1, 1}, {0, 1}};

void scout_open(Scout *scout, Referee *referee, const TileGrid *grid, const TyleMover *mover,
                const TyleAllocator *allocator)
{
    *scout = (Scout){.referee = referee, .grid = grid, .flood_options = {.moves = mover->moves}};
    TyleError *error = &referee->error;
    MAKE_OR_EXPLAIN(referee, scout->regions,
                    tyle_regions_create(grid, &scout->flood_options, error));
    MAKE_OR_EXPLAIN(referee, scout->pathfinder, tyle_pathfinder_create(grid, mover, error));
    MAKE_OR_EXPLAIN(referee, scout->flow, tyle_flow_create(grid, mover, error));
    MAKE(referee, scout->distances, tyle_distances_create(allocator));
    MAKE(referee, scout->starts, tyle_cells_create(allocator));
    MAKE(referee, scout->goals, tyle_cells_create(allocator));
    MAKE(referee, scout->cells, tyle_cells_create(allocator));
    MAKE(referee, scout->lit, tyle_cells_create(allocator));
    MAKE(referee, scout->path, tyle_path_create(allocator));
}

void scout_close(Scout *scout)
{
    tyle_regions_destroy(scout->regions);
    tyle_pathfinder_destroy(scout->pathfinder);
    tyle_flow_destroy(scout->flow);
    tyle_distances_destroy(scout->distances);
    tyle_cells_destroy(scout->starts);
    tyle_cells_destroy(scout->goals);
    tyle_cells_destroy(scout->cells);
    tyle_cells_destroy(scout->lit);
    tyle_path_destroy(scout->path);
}

static void set_to_one_cell(Referee *referee, TyleCells *cells, TylePoint cell)
{
    tyle_cells_clear(cells);
    TRY(referee, tyle_cells_add(cells, cell.x, cell.y));
}

static void ask_about_sight(Scout *scout, TylePoint from, TylePoint to)
{
    const TileGrid *grid = scout->grid;
    const TyleSightOptions cone = {.shape = TYLE_CIRCLE, .heading = 37 * to.x, .arc = 100 + to.y};
    const TyleSightOptions lamp = {.flags = TYLE_SIGHT_THROUGH_WALLS | TYLE_SIGHT_ADD,
                                   .shape = TYLE_DIAMOND};
    ASK_FOR_CELLS(scout, tyle_see(grid, from.x, from.y, INT_MAX, NULL, scout->cells));
    ASK_FOR_CELLS(scout, tyle_see(grid, from.x, from.y, 12, &cone, scout->cells));
    const size_t seen = tyle_cells_count(scout->cells);
    TRY_TO_FILL(scout->referee, tyle_see(grid, to.x, to.y, 3, &lamp, scout->cells),
                tyle_cells_count(scout->cells) - seen);
    hash_cells(&scout->referee->hash, scout->cells);
    hash_number(&scout->referee->hash, tyle_can_see(grid, from.x, from.y, to.x, to.y, 90, NULL));
    ASK_FOR_PATH(scout, tyle_trace_line(grid, from.x, from.y, to.x, to.y, 0, scout->path));
}

static void ask_about_regions(Scout *scout, TylePoint from, TylePoint to)
{
    Referee *referee = scout->referee;
    TyleRegion here;
    TyleRegion there;
    TRY(referee, tyle_regions_at(scout->regions, from.x, from.y, &here));
    TRY(referee, tyle_regions_at(scout->regions, to.x, to.y, &there));
    hash_number(&referee->hash, here.id == there.id);
    hash_number(&referee->hash, here.area);
    hash_number(&referee->hash, here.enclosed);
    TRY(referee, tyle_regions_preview(scout->regions, from.x, from.y, PIECE, PIECE_SIZE, from.x,
                                      from.y, &here));
    hash_number(&referee->hash, here.area);
    ASK_FOR_CELLS(scout, tyle_regions_enclosed_cells(scout->regions, scout->cells));
}

static void ask_about_paths(Scout *scout, TylePoint from, TylePoint to)
{
    const TylePathOptions ways[] = {
        {0},
        {.flags = TYLE_PATH_NEAREST},
        {.flags = TYLE_PATH_ADJACENT, .avoid = tyle_grid_occupied(scout->grid), .avoid_cost = 7},
        {.budget = 20},
        {.flags = TYLE_PATH_STEP_OUT, .slack_percent = 60},
    };
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        ASK_FOR_PATH(scout, tyle_find_path(scout->pathfinder, from.x, from.y, to.x, to.y, &ways[i],
                                           scout->path));
    }
    ASK_FOR_PATH(scout,
                 tyle_find_path_to_any(scout->pathfinder, to.x, to.y,
                                       tyle_grid_occupied(scout->grid), &ways[2], scout->path));
    TRY(scout->referee, tyle_check_routes(scout->pathfinder, to.x, to.y, PIECE, PIECE_SIZE,
                                          scout->starts, scout->goals));
}

static void ask_about_distances(Scout *scout, TylePoint from, TylePoint to)
{
    const TyleDistanceOptions options = {.avoid = tyle_grid_occupied(scout->grid)};
    const double max_cost = from.x % 2 == 0 ? 15.5 : (double)INFINITY;
    TyleDistances *distances = scout->distances;
    TRY_TO_FILL(scout->referee,
                tyle_find_distances(scout->pathfinder, scout->goals, max_cost, &options, distances),
                tyle_distances_at(distances, to.x, to.y) < (double)INFINITY);
    for (int x = 0; x < tyle_grid_width(scout->grid); x++) {
        hash_real(&scout->referee->hash, tyle_distances_at(distances, x, to.y));
        hash_number(&scout->referee->hash, tyle_distances_step(distances, x, from.y));
    }

    const double cost = -1.2 * from.y;
    const TyleDistanceOptions range = {
        .flags = TYLE_DISTANCES_OUTWARD, .goal_cost_count = 1, .goal_costs = &cost};
    TRY(scout->referee,
        tyle_find_distances(scout->pathfinder, scout->starts, 4, &range, distances));
    ASK_FOR_CELLS(scout, tyle_distances_reached(distances, scout->cells));
}

/* After an error a flow starts afresh, and may choose other steps. So only its costs are hashed. */
static void ask_about_flow(Scout *scout, TylePoint from)
{
    const TyleDistanceOptions options = {
        .flags = TYLE_DISTANCES_ADJACENT, .avoid = scout->goals, .avoid_cost = 3};
    const TyleDistances *distances = tyle_flow_distances(scout->flow);
    TRY_TO_FILL(scout->referee,
                tyle_flow_update(scout->flow, scout->starts, (double)INFINITY, &options),
                tyle_distances_at(distances, from.x + 1, from.y) < (double)INFINITY);
    for (int y = 0; y < tyle_grid_height(scout->grid); y++) {
        hash_real(&scout->referee->hash, tyle_distances_at(distances, from.x, y));
    }
}

void scout_look(Scout *scout, TylePoint from, TylePoint to)
{
    set_to_one_cell(scout->referee, scout->starts, from);
    set_to_one_cell(scout->referee, scout->goals, to);
    ask_about_sight(scout, from, to);
    scout_light(scout, from, to);
    scout_motion(scout, from, to);
    ask_about_regions(scout, from, to);
    ask_about_paths(scout, from, to);
    ask_about_distances(scout, from, to);
    ask_about_flow(scout, from);
}

static void ask_about_enclosure(Scout *scout, TylePoint at)
{
    const TileGrid *grid = scout->grid;
    const TyleFloodOptions *options = &scout->flood_options;
    bool enclosed = false;
    ASK_FOR_CELLS(scout, tyle_flood(grid, at.x, at.y, options, scout->cells));
    TRY(scout->referee, tyle_is_enclosed(grid, at.x, at.y, options, &enclosed));
    hash_number(&scout->referee->hash, enclosed);
    ASK_FOR_PATH(scout, tyle_find_leak(grid, at.x, at.y, options, scout->path));
    set_to_one_cell(scout->referee, scout->starts, at);
    TRY(scout->referee, tyle_cells_grow(scout->starts));
    ASK_FOR_CELLS(scout, tyle_plan_walls(grid, scout->starts, options, scout->cells));
}

/* What a game would read to draw the cells round a point. */
static void ask_about_looks(Scout *scout, TylePoint at)
{
    Referee *referee = scout->referee;
    const TileGrid *grid = scout->grid;
    const TyleRect window = {at.x - 4, at.y - 4, WINDOW_SIDE, WINDOW_SIDE};
    TyleTile tiles[WINDOW_SIDE * WINDOW_SIDE];
    uint8_t joins[WINDOW_SIDE * WINDOW_SIDE];
    uint8_t occupied[WINDOW_SIDE * WINDOW_SIDE];
    TRY(referee, tyle_grid_read(grid, &window, tiles));
    TRY(referee, tyle_joins_read(grid, &window, TYLE_JOIN_EDGES, joins));
    TRY(referee, tyle_cells_read(tyle_grid_occupied(grid), &window, occupied));
    hash_bytes(&referee->hash, occupied, sizeof occupied);
    for (size_t i = 0; i < sizeof joins; i++) {
        hash_number(&referee->hash, tiles[i]);
        hash_number(&referee->hash, tyle_joins_sides(joins[i]));
        hash_number(&referee->hash, tyle_joins_blob(joins[i]));
    }
    hash_text(&referee->hash, tyle_joins_name(tyle_joins(grid, at.x + 1, at.y, 0)));
    hash_text(&referee->hash, tyle_grid_glyph(grid, at.x + 1, at.y));
    hash_number(&referee->hash, tyle_grid_flags(grid, at.x + 1, at.y));
}

void scout_survey(Scout *scout, TylePoint at)
{
    const TileGrid *grid = scout->grid;
    ask_about_enclosure(scout, at);
    ask_about_looks(scout, at);
    ASK_FOR_CELLS(scout, tyle_grid_find_tile(grid, TILE_RUBBLE, scout->cells));
    ASK_FOR_CELLS(scout, tyle_grid_find_flags(grid, TYLE_OPAQUE | FLAG_WET, scout->cells));
    ASK_FOR_CELLS(scout, tyle_grid_changes(grid, tyle_grid_revision(grid) - 5, scout->cells));
}
