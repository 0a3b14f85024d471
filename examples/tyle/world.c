/* Setting a game up: from a save, a text map or a seed. */
#include "game.h"

#include <stdlib.h>

enum {
    SHORTEST_WALLED_SIDE = 5,
    ELBOW_ROOM = 4 /* enemies start further from the player than this, where they can */
};

static TylePoint middle_of(const TileGrid *grid)
{
    return (TylePoint){tyle_grid_width(grid) / 2, tyle_grid_height(grid) / 2};
}

static void generate_map(Game *game, const Settings *settings, TyleRandom *random)
{
    if (settings->layout != TYLE_SCATTER &&
        (settings->rows < SHORTEST_WALLED_SIDE || settings->cols < SHORTEST_WALLED_SIDE)) {
        fail(EXIT_BAD_OPTION,
             "--generate caves, rooms and maze need --rows and --cols of at least %d",
             SHORTEST_WALLED_SIDE);
    }
    game->grid = allocated(tyle_grid_create((int)settings->cols, (int)settings->rows, NULL, NULL));
    const TylePoint start = middle_of(game->grid);
    game->player.x = start.x;
    game->player.y = start.y;

    const uint64_t quarter = settings->rows * settings->cols / 4;
    const uint64_t walls = settings->walls < quarter ? settings->walls : quarter;
    checked(tyle_cells_add(game->cells, start.x, start.y));
    const TyleGenerateOptions options = {
        .layout = settings->layout, .wall_count = (uint32_t)walls, .clear = game->cells};
    checked(tyle_generate(game->grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, random, &options));
}

/* Leaves in game->cells the floor where nobody stands. */
static void find_free_floor(Game *game)
{
    checked(tyle_grid_find_tile(game->grid, TYLE_TILE_FLOOR, game->cells));
    tyle_cells_subtract(game->cells, tyle_grid_occupied(game->grid));
}

/* Returns false if there is no floor to start on. */
static bool start_near_middle(Game *game)
{
    const TylePoint middle = middle_of(game->grid);
    int64_t nearest = INT64_MAX;
    find_free_floor(game);
    for (TylePoint at = {-1, -1}; tyle_cells_next(game->cells, &at);) {
        const int64_t dx = at.x - middle.x;
        const int64_t dy = at.y - middle.y;
        if (dx * dx + dy * dy < nearest) {
            nearest = dx * dx + dy * dy;
            game->player.x = at.x;
            game->player.y = at.y;
        }
    }
    return nearest < INT64_MAX;
}

typedef struct Markers {
    Game *game;
    int players;
} Markers;

static void on_marker(void *context, uint32_t glyph, int x, int y)
{
    Markers *markers = context;
    if (glyph == '@') {
        markers->game->player.x = x;
        markers->game->player.y = y;
        markers->players++;
    } else {
        add_enemy(markers->game, x, y);
    }
}

static void load_map(Game *game, const char *file)
{
    Markers markers = {game, 0};
    const TyleTextOptions options = {.markers = "@g", .on_marker = on_marker, .context = &markers};
    TyleError error;
    game->grid = tyle_text_load(file, &options, &error);
    if (!game->grid) {
        fail(EXIT_FAILURE, "%s", error.message);
    }
    for (size_t i = 0; i < game->enemy_count; i++) {
        checked(tyle_actor_enter(game->grid, &game->enemies[i].actor, NULL));
    }
    if (markers.players > 1) {
        fail(EXIT_FAILURE, "%s: the map has %d '@', and there is one player", file,
             markers.players);
    }
    if (markers.players == 0 && !start_near_middle(game)) {
        fail(EXIT_FAILURE, "%s: the map has no free floor for the player", file);
    }
}

/* Leaves in `row` the cells of `places` that are in row `y`. */
static void select_row(const TyleCells *places, int width, int y, TyleCells *row)
{
    tyle_cells_clear(row);
    checked(tyle_cells_add_rect(row, &(TyleRect){0, y, width, 1}));
    tyle_cells_intersect(row, places);
}

/* Puts each enemy on a random one of game->cells. tyle_cells_nth() on all of those would read the
 * whole map for each enemy, so the row is found first, from a count for each row. */
static void place_at_random(Game *game, size_t count, TyleRandom *random)
{
    const int width = tyle_grid_width(game->grid);
    const int height = tyle_grid_height(game->grid);
    TyleCells *row = allocated(tyle_cells_create(NULL));
    uint32_t *in_row = allocated(calloc((size_t)height, sizeof *in_row));
    uint32_t places = 0;
    for (int y = 0; y < height; y++) {
        select_row(game->cells, width, y, row);
        in_row[y] = (uint32_t)tyle_cells_count(row);
        places += in_row[y];
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t index = tyle_random_below(random, places--);
        TylePoint at = {0, 0};
        while (index >= in_row[at.y]) {
            index -= in_row[at.y++];
        }
        in_row[at.y]--;
        select_row(game->cells, width, at.y, row);
        tyle_cells_nth(row, index, &at);
        tyle_cells_remove(game->cells, at.x, at.y);
        checked(tyle_actor_enter(game->grid, &add_enemy(game, at.x, at.y)->actor, NULL));
    }
    free(in_row);
    tyle_cells_destroy(row);
}

static void scatter_enemies(Game *game, size_t count, TyleRandom *random)
{
    find_free_floor(game);
    const size_t places = tyle_cells_count(game->cells);
    if (count > places) {
        fail(EXIT_BAD_OPTION, "--enemies takes 0 to %d on this map, not %d", (int)places,
             (int)count);
    }
    TyleCells *near = allocated(tyle_cells_create(NULL));
    checked(tyle_see(game->grid, game->player.x, game->player.y, ELBOW_ROOM,
                     &(TyleSightOptions){.flags = TYLE_SIGHT_THROUGH_WALLS}, near));
    tyle_cells_intersect(near, game->cells);
    if (count <= places - tyle_cells_count(near)) {
        tyle_cells_subtract(game->cells, near);
    }
    tyle_cells_destroy(near);
    place_at_random(game, count, random);
}

static void start_afresh(Game *game, const Settings *settings)
{
    TyleRandom random = {settings->seed};
    if (settings->map_file) {
        load_map(game, settings->map_file);
    } else {
        generate_map(game, settings, &random);
    }
    checked(tyle_actor_enter(game->grid, &game->player, NULL));
    scatter_enemies(game, (size_t)settings->enemies, &random);
    game->memory = allocated(tyle_memory_create(game->grid, TYLE_TILE_VOID, NULL));
    if (settings->blocks != NOT_GIVEN) {
        game->blocks = allocated(tyle_inventory_create(NULL));
        checked(tyle_inventory_set(game->blocks, TYLE_TILE_WALL, (uint32_t)settings->blocks));
    }
}

bool open_game(Game *game, const Settings *settings)
{
    *game = (Game){.player.facing = TYLE_EAST, .health = PLAYER_HEALTH, .fog = DEFAULT_FOG};
    game->cells = allocated(tyle_cells_create(NULL));
    game->path = allocated(tyle_path_create(NULL));
    const bool resumed = settings->save_file && load_game(game, settings->save_file);
    if (!resumed) {
        start_afresh(game, settings);
    }
    if (game->enemy_count > 0) {
        game->pathfinder = allocated(tyle_pathfinder_create(game->grid, NULL, NULL));
    }

    /* These are not map options, so they change a resumed game too. */
    if (settings->fog != NOT_GIVEN) {
        game->fog = (int)settings->fog;
    }
    if (settings->sight != SIGHT_NOT_GIVEN) {
        game->sight = (Sight)settings->sight;
    }
    look_round(game);
    return resumed;
}

void close_game(Game *game)
{
    tyle_cells_destroy(game->cells);
    tyle_path_destroy(game->path);
    tyle_pathfinder_destroy(game->pathfinder);
    free(game->enemies);
    tyle_inventory_destroy(game->blocks);
    tyle_memory_destroy(game->memory);
    tyle_grid_destroy(game->grid);
}
