/* Setting a game up: the tiles, the sea and the fort. */
#include "game.h"

#include <limits.h>
#include <stdlib.h>

static const char built_in_shore[] = "............~~~~~~~~\n"
                                     "............~~~~~~~~\n"
                                     ".............~~~~~~~\n"
                                     ".............~~~~~~~\n"
                                     "..............~~~~~~\n"
                                     "..............~~~~~~\n"
                                     "..............~~~~~~\n"
                                     ".............~~~~~~~\n"
                                     ".............~~~~~~~\n"
                                     ".............~~~~~~~\n"
                                     "............~~~~~~~~\n"
                                     "............~~~~~~~~\n"
                                     "..........~~~~~~~~~~\n"
                                     "........~~~~~~~~~~~~\n"
                                     "......~~~~~~~~~~~~~~\n";

static TyleTileset *make_tileset(void)
{
    static const TyleTileInfo tiles[] = {
        [TYLE_TILE_FLOOR] = {.flags = LAND | TYLE_BUILDABLE, .glyph = '.', .name = "the land"},
        [TYLE_TILE_WALL] = {.flags = LAND | TYLE_SEALS | TYLE_BREAKABLE,
                            .glyph = '#',
                            .join_group = 1,
                            .name = "a wall"},
        [TILE_SEA] = {.glyph = '~', .name = "the sea"},
        [TILE_FORT] = {.flags = LAND, .glyph = 'F', .name = "the fort"},
        [TILE_CANNON] = {.flags = LAND, .glyph = 'C', .name = "a cannon"},
    };
    TyleTileset *tileset = allocated(tyle_tileset_create(NULL));
    for (size_t tile = 0; tile < sizeof tiles / sizeof *tiles; tile++) {
        checked(tyle_tileset_define(tileset, (TyleTile)tile, &tiles[tile]));
    }
    return tileset;
}

#ifdef READS_PNG
#include <stdio.h>
#include <string.h>
#include <tyle/level.h>

static bool is_png(const char *file)
{
    FILE *stream = fopen(file, "rb");
    char start[4] = "";
    const bool is_read = stream && fread(start, 1, sizeof start, stream) == sizeof start;
    if (stream) {
        fclose(stream);
    }
    return is_read && memcmp(start, "\x89PNG", sizeof start) == 0;
}

static TyleStatus load_png_mask(const char *file, TyleCells *sea, TyleRect *size, TyleError *error)
{
    TyleProject *project = tyle_project_load(file, NULL, error);
    const TyleLevel *level = tyle_project_level(project, NULL);
    *size = level ? (TyleRect){0, 0, level->width, level->height} : (TyleRect){0, 0, 0, 0};
    for (int i = 0; level && i < size->width * size->height; i++) {
        const uint32_t color = (uint32_t)level->layers[0].values[i];
        if (color != 0 &&
            2 * (299 * (color >> 16 & 255) + 587 * (color >> 8 & 255) + 114 * (color & 255)) <
                255000) {
            checked(tyle_cells_add(sea, i % size->width, i / size->width));
        }
    }
    tyle_project_destroy(project);
    return error->status;
}
#endif

/* Leaves the mask's dark cells in `sea`, and returns its size. */
static TyleRect load_mask(const char *file, TyleCells *sea)
{
    TyleRect size;
    TyleError error;
    TyleStatus status = tyle_mask_load(file, sea, &size, &error);
#ifdef READS_PNG
    if (status == TYLE_ERROR_FORMAT && is_png(file)) {
        status = load_png_mask(file, sea, &size, &error);
    }
#endif
    if (status != TYLE_OK) {
        fail(EXIT_FAILURE, "%s", error.message);
    }
    if (size.width > LONGEST_SIDE || size.height > LONGEST_SIDE) {
        fail(EXIT_FAILURE, "%s: the mask is %d x %d, and the most is %d x %d, one pixel a cell",
             file, (int)size.width, (int)size.height, LONGEST_SIDE, LONGEST_SIDE);
    }
    return size;
}

static void make_shore(Game *game, const char *mask_file)
{
    const TyleRect size = mask_file ? load_mask(mask_file, game->cells) : (TyleRect){0};
    TyleTileset *tileset = make_tileset();
    if (mask_file) {
        game->grid = allocated(tyle_grid_create(size.width, size.height,
                                                &(TyleGridOptions){.tileset = tileset}, NULL));
        checked(tyle_grid_paint(game->grid, game->cells, TILE_SEA));
    } else {
        game->grid = allocated(tyle_text_parse(built_in_shore, sizeof built_in_shore - 1,
                                               &(TyleTextOptions){.tileset = tileset}, NULL));
    }
    tyle_tileset_destroy(tileset);
}

void find_open_sea(const TileGrid *grid, TyleCells *sea)
{
    const TyleRect inner = {1, 1, tyle_grid_width(grid) - 2, tyle_grid_height(grid) - 2};
    checked(tyle_grid_find_tile(grid, TILE_SEA, sea));
    for (int y = inner.y; y < inner.y + inner.height; y++) {
        for (int x = inner.x; x < inner.x + inner.width; x++) {
            tyle_cells_remove(sea, x, y);
        }
    }
}

/* A fort needs land under it, and the first round's walls must be enough to follow the hint. */
static bool suits_a_fort(Game *game, TylePoint at)
{
    static const TylePoint body[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    const size_t count = sizeof body / sizeof *body;
    return tyle_check_piece(game->grid, at.x, at.y, body, count, TILE_FORT, NULL) == TYLE_OK &&
           plan_walls(game->grid, at, game->cells) && tyle_cells_count(game->cells) <= FIRST_WALLS;
}

/* Finds the site that is nearest the middle of the land. Returns false if there is none. */
static bool choose_site(Game *game, TylePoint *site)
{
    TyleCells *land = game->other_cells;
    checked(tyle_grid_find_flags(game->grid, LAND, land));
    const int area = (int)tyle_cells_count(land);
    TylePoint sum = {0, 0};
    for (TylePoint at = {-1, -1}; tyle_cells_next(land, &at);) {
        sum = (TylePoint){sum.x + at.x, sum.y + at.y};
    }
    int nearest = INT_MAX;
    for (TylePoint at = {-1, -1}; tyle_cells_next(land, &at);) {
        const TylePoint middle = {(sum.x + area / 2) / area, (sum.y + area / 2) / area};
        const int distance = distance_between(at, middle);
        if (distance < nearest && suits_a_fort(game, at)) {
            nearest = distance;
            *site = at;
        }
    }
    return nearest < INT_MAX;
}

static void place_fort(Game *game, const char *shore, const TylePoint *wish)
{
    if (!choose_site(game, &game->fort)) {
        fail(EXIT_FAILURE, "%s: there is no room to wall a fort in; 6 x 6 light pixels will do",
             shore);
    }
    if (wish && !suits_a_fort(game, *wish)) {
        fail(EXIT_BAD_OPTION,
             "--fort takes a cell on land with room for a wall all round, such as "
             "%s, not '%s'",
             name_of(game->fort).text, name_of(*wish).text);
    }
    if (wish) {
        game->fort = *wish;
    }
    const TyleRect body = {game->fort.x, game->fort.y, FORT_SIDE, FORT_SIDE};
    checked(tyle_grid_fill(game->grid, &body, TILE_FORT));
}

void open_game(Game *game, const char *mask_file, const TylePoint *fort, uint64_t seed)
{
    *game = (Game){.random = {seed}};
    game->stock = allocated(tyle_inventory_create(NULL));
    game->rubble = allocated(tyle_cells_create(NULL));
    game->path = allocated(tyle_path_create(NULL));
    game->cells = allocated(tyle_cells_create(NULL));
    game->other_cells = allocated(tyle_cells_create(NULL));

    const char *shore = mask_file ? mask_file : "the shore";
    make_shore(game, mask_file);
    find_open_sea(game->grid, game->cells);
    if (tyle_cells_count(game->cells) == 0) {
        fail(EXIT_FAILURE,
             "%s: there is no sea at the border for ships to sail in from; "
             "dark pixels are sea",
             shore);
    }
    place_fort(game, shore, fort);

    game->regions = allocated(tyle_regions_create(game->grid, ENCLOSURE_RULES, NULL));
    game->pathfinder = allocated(tyle_pathfinder_create(game->grid, SHIP_MOVER, NULL));
    for (int i = 0; i < FLEET; i++) {
        game->ships[i].hull = HULL;
    }
    begin_build(game);
}

void close_game(Game *game)
{
    tyle_cells_destroy(game->other_cells);
    tyle_cells_destroy(game->cells);
    tyle_path_destroy(game->path);
    tyle_pathfinder_destroy(game->pathfinder);
    tyle_regions_destroy(game->regions);
    tyle_cells_destroy(game->rubble);
    tyle_inventory_destroy(game->stock);
    tyle_grid_destroy(game->grid);
}
