/* The build phase: walls, cannons and the hint. */
#include "game.h"

bool is_enclosed(Game *game, TylePoint at)
{
    TyleRegion region;
    checked(tyle_regions_at(game->regions, at.x, at.y, &region));
    return region.enclosed;
}

bool plan_walls(const TileGrid *grid, TylePoint fort, TyleCells *walls)
{
    const TyleRect courtyard = {fort.x - 1, fort.y - 1, FORT_SIDE + 2, FORT_SIDE + 2};
    checked(tyle_grid_find_tile(grid, TILE_CANNON, walls));
    checked(tyle_cells_add_rect(walls, &courtyard));
    return checked(tyle_plan_walls(grid, walls, ENCLOSURE_RULES, walls)) == TYLE_OK;
}

bool can_follow_hint(Game *game)
{
    return plan_walls(game->grid, game->fort, game->cells) &&
           tyle_cells_count(game->cells) <= tyle_inventory_count(game->stock, TYLE_TILE_WALL);
}

void begin_build(Game *game)
{
    const bool first = ++game->round == 1;
    const uint32_t unplaced = tyle_inventory_count(game->stock, TILE_CANNON);
    checked(tyle_inventory_set(game->stock, TYLE_TILE_WALL, first ? FIRST_WALLS : LATER_WALLS));
    checked(tyle_inventory_set(game->stock, TILE_CANNON,
                               unplaced + (first ? FIRST_CANNONS : LATER_CANNONS)));
    game->phase = PHASE_BUILD;
    if (first) {
        say(game, "Ships are coming. Wall in the fort, put cannons inside, and sink all %d.",
            FLEET);
    }
}

/* Says why, and returns false, if nothing can be built at `at`. */
static bool check_ground(Game *game, TylePoint at)
{
    TyleTileInfo ground;
    checked(tyle_tileset_get(tyle_grid_tileset(game->grid), tyle_grid_get(game->grid, at.x, at.y),
                             &ground));
    const bool buildable = (ground.flags & TYLE_BUILDABLE) != 0;
    if (!buildable) {
        say(game, "You cannot build there: %s is %s.", name_of(at).text, ground.name);
    }
    return buildable;
}

/* Builds all of `walls` or none. Those that stand already are free, so runs may share corners. */
void build_walls(Game *game, const TyleCells *walls)
{
    TylePoint piece[LONGEST_SIDE * LONGEST_SIDE];
    int count = 0;
    for (TylePoint at = {-1, -1}; tyle_cells_next(walls, &at);) {
        if (tyle_grid_get(game->grid, at.x, at.y) == TYLE_TILE_WALL) {
            continue;
        }
        if (!check_ground(game, at)) {
            return;
        }
        piece[count++] = at;
    }
    if (count == 0) {
        say(game, "There is a wall there already.");
    } else if (checked(tyle_place_piece(game->grid, 0, 0, piece, (size_t)count, TYLE_TILE_WALL,
                                        game->stock)) == TYLE_OUT_OF_STOCK) {
        say(game, "Not enough walls: that takes %d, and you have %d left this round.", count,
            (int)tyle_inventory_count(game->stock, TYLE_TILE_WALL));
    } else {
        say(game, "You build %d wall%s.", count, plural(count));
    }
}

void build_cannon(Game *game, TylePoint at)
{
    if (!check_ground(game, at)) {
        return;
    }
    if (!is_enclosed(game, at)) {
        say(game, "A cannon needs enclosed ground, and %s is not enclosed.", name_of(at).text);
    } else if (checked(tyle_place_at(game->grid, at.x, at.y, TILE_CANNON, game->stock)) !=
               TYLE_OK) {
        say(game, "You have no more cannons this round.");
    } else {
        say(game, "You place a cannon at %s.", name_of(at).text);
    }
}

bool find_cannon_site(Game *game, TylePoint *site)
{
    checked(tyle_regions_enclosed_cells(game->regions, game->cells));
    checked(tyle_grid_find_flags(game->grid, TYLE_BUILDABLE, game->other_cells));
    tyle_cells_intersect(game->cells, game->other_cells);
    return tyle_inventory_count(game->stock, TILE_CANNON) > 0 &&
           tyle_cells_nth(game->cells, 0, site);
}

void end_build(Game *game)
{
    game->show_hint = false;
    if (is_enclosed(game, game->fort)) {
        begin_battle(game);
    } else {
        say(game, "The fort stood open, and the raiders walk in.");
        game->phase = PHASE_LOST;
    }
}
