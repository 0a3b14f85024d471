/* The battle phase: each turn the cannons fire, and then each ship sails or shoots. */
#include "game.h"

#include <stdlib.h>

enum {
    WORST_ODDS = 40 /* of a cannon, however far it fires */
};

int distance_between(TylePoint from, TylePoint to)
{
    const int dx = abs(to.x - from.x);
    const int dy = abs(to.y - from.y);
    return dx > dy ? dx + dy / 2 : dy + dx / 2;
}

static bool roll(Game *game, int percent)
{
    return (int)tyle_random_below(&game->random, 100) < percent;
}

/* Picks one of game->cells. Returns false if there are none. */
static bool pick_cell(Game *game, TylePoint *cell)
{
    const uint32_t count = (uint32_t)tyle_cells_count(game->cells);
    return tyle_cells_nth(game->cells, tyle_random_below(&game->random, count), cell);
}

int ships_left(const Game *game)
{
    int count = 0;
    for (int i = 0; i < FLEET; i++) {
        count += game->ships[i].hull > 0;
    }
    return count;
}

int ready_cannons(Game *game)
{
    checked(tyle_grid_find_tile(game->grid, TILE_CANNON, game->cells));
    checked(tyle_regions_enclosed_cells(game->regions, game->other_cells));
    tyle_cells_intersect(game->cells, game->other_cells);
    return (int)tyle_cells_count(game->cells);
}

static int odds_of(TylePoint cannon, TylePoint target)
{
    const int odds = 100 - ODDS_PER_CELL * distance_between(cannon, target);
    return odds > WORST_ODDS ? odds : WORST_ODDS;
}

int odds_against(Game *game, const Ship *ship)
{
    const int cannons = ready_cannons(game);
    int sum = 0;
    for (TylePoint at = {-1, -1}; tyle_cells_next(game->cells, &at);) {
        sum += odds_of(at, place_of(ship));
    }
    return cannons > 0 ? sum / cannons : 0;
}

const Ship *best_target(Game *game)
{
    const Ship *best = NULL;
    for (const Ship *ship = game->ships; ship < game->ships + FLEET; ship++) {
        if (ship->at_sea && (!best || odds_against(game, ship) * best->hull >
                                          odds_against(game, best) * ship->hull)) {
            best = ship;
        }
    }
    return best;
}

static void set_at_sea(Game *game, Ship *ship, bool at_sea)
{
    ship->at_sea = at_sea;
    checked(at_sea ? tyle_actor_enter(game->grid, &ship->actor, SHIP_MOVER)
                   : tyle_actor_leave(game->grid, &ship->actor, SHIP_MOVER));
}

/* Leaves in game->cells the free cells at the border, those far from the fort if any are. */
static void find_approaches(Game *game)
{
    const TyleSightOptions range = {.flags = TYLE_SIGHT_THROUGH_WALLS, .shape = TYLE_CIRCLE};
    find_open_sea(game->grid, game->cells);
    tyle_cells_subtract(game->cells, tyle_grid_occupied(game->grid));
    checked(tyle_see(game->grid, game->fort.x, game->fort.y, APPROACH, &range, game->other_cells));
    tyle_cells_intersect(game->other_cells, game->cells);
    if (tyle_cells_count(game->other_cells) < tyle_cells_count(game->cells)) {
        tyle_cells_subtract(game->cells, game->other_cells);
    }
}

/* A ship that finds no room at the border comes on a later turn. */
static void launch_ships(Game *game)
{
    for (Ship *ship = game->ships; ship < game->ships + FLEET && game->ships_due > 0; ship++) {
        if (ship->hull == 0 || ship->at_sea) {
            continue;
        }
        TylePoint at;
        find_approaches(game);
        if (!pick_cell(game, &at)) {
            return;
        }
        ship->actor = (TyleActor){at.x, at.y, TYLE_WEST};
        set_at_sea(game, ship, true);
        game->ships_due--;
    }
}

void begin_battle(Game *game)
{
    const int wave = FIRST_WAVE + game->round - 1;
    game->phase = PHASE_BATTLE;
    game->turn = 1;
    game->ships_due = wave < ships_left(game) ? wave : ships_left(game);
    tyle_cells_clear(game->rubble);
    say(game, "Here they come! Sink them before they are near enough to break the wall.");
    launch_ships(game);
}

const Ship *ship_at(const Game *game, TylePoint at)
{
    for (const Ship *ship = game->ships; ship < game->ships + FLEET; ship++) {
        if (ship->at_sea && ship->actor.x == at.x && ship->actor.y == at.y) {
            return ship;
        }
    }
    return NULL;
}

static void fire_at_ship(Game *game, Ship *ship)
{
    const int shots = ready_cannons(game);
    int hits = 0;
    for (TylePoint at = {-1, -1}; tyle_cells_next(game->cells, &at);) {
        hits += roll(game, odds_of(at, place_of(ship)));
    }
    ship->hull = hits < ship->hull ? ship->hull - hits : 0;
    say(game, "%d of %d shot%s hit%s", hits, shots, plural(shots),
        ship->hull == 0 ? ", and the ship sinks!" : ".");
    if (ship->hull == 0) {
        set_at_sea(game, ship, false);
    }
}

void fire(Game *game, TylePoint target)
{
    if (ready_cannons(game) == 0) {
        say(game, "No cannon stands on enclosed ground, so none can fire.");
        return;
    }
    if (tyle_grid_get(game->grid, target.x, target.y) != TILE_SEA) {
        say(game, "Aim at a ship: %s is on land.", name_of(target).text);
        return;
    }
    const Ship *ship = ship_at(game, target);
    if (ship) {
        fire_at_ship(game, &game->ships[ship - game->ships]);
    } else {
        say(game, "Splash! There is no ship at %s.", name_of(target).text);
    }
    end_turn(game);
}

/* Takes one step towards the fort. Returns false if the ship can get no nearer. */
static bool sail(Game *game, Ship *ship)
{
    TyleActor *actor = &ship->actor;
    const TylePathOptions options = {.flags = TYLE_PATH_NEAREST,
                                     .avoid = tyle_grid_occupied(game->grid)};
    checked(tyle_find_path(game->pathfinder, actor->x, actor->y, game->fort.x, game->fort.y,
                           &options, game->path));
    if (tyle_path_length(game->path) == 0) {
        return false;
    }
    const TylePoint next = tyle_path_points(game->path)[0];
    const TyleDirection heading = tyle_direction_of(next.x - actor->x, next.y - actor->y);
    return checked(tyle_move(game->grid, actor, heading, SHIP_MOVER)) == TYLE_OK;
}

/* Picks a wall that lies within `range` of the ship. Returns false if there is none. */
static bool pick_wall(Game *game, const Ship *ship, int range, TylePoint *wall)
{
    const TyleSightOptions circle = {.flags = TYLE_SIGHT_THROUGH_WALLS, .shape = TYLE_CIRCLE};
    checked(tyle_see(game->grid, ship->actor.x, ship->actor.y, range, &circle, game->cells));
    checked(tyle_grid_find_tile(game->grid, TYLE_TILE_WALL, game->other_cells));
    tyle_cells_intersect(game->cells, game->other_cells);
    return pick_cell(game, wall);
}

/* A ship sails until a wall is in range, and one that can get no nearer shoots from where it is.
 * Returns whether it aims at `wall`. */
static bool sail_or_aim(Game *game, Ship *ship, TylePoint *wall)
{
    const bool loaded = game->turn > LOADING_TURNS;
    if (loaded && pick_wall(game, ship, SHIP_RANGE, wall)) {
        return true;
    }
    return !sail(game, ship) && loaded && pick_wall(game, ship, 2 * LONGEST_SIDE, wall);
}

static void move_ships(Game *game)
{
    int shots = 0;
    int broken = 0;
    for (Ship *ship = game->ships; ship < game->ships + FLEET; ship++) {
        TylePoint wall;
        if (!ship->at_sea || !sail_or_aim(game, ship, &wall)) {
            continue;
        }
        shots++;
        if (roll(game, SHIP_ODDS)) {
            checked(tyle_break_at(game->grid, wall.x, wall.y, 1, NULL));
            checked(tyle_cells_add(game->rubble, wall.x, wall.y));
            broken++;
        }
    }
    if (broken > 0) {
        say(game, "The ships break %d wall%s!", broken, plural(broken));
    } else if (shots > 0) {
        say(game, "The ships shoot and miss.");
    }
}

/* The ships that are left withdraw, and bring their damage to the next battle. */
static void end_battle(Game *game)
{
    for (Ship *ship = game->ships; ship < game->ships + FLEET; ship++) {
        if (ship->at_sea) {
            set_at_sea(game, ship, false);
        }
    }
    const int left = ships_left(game);
    if (left == 0) {
        say(game, "That was the last of the fleet.");
        game->phase = PHASE_WON;
    } else if (game->round == ROUNDS) {
        say(game, "The last round is over, with %d ship%s still afloat.", left, plural(left));
        game->phase = PHASE_LOST;
    } else {
        say(game, "The battle is over.");
        begin_build(game);
    }
}

void end_turn(Game *game)
{
    move_ships(game);
    launch_ships(game);
    if (game->turn == TURNS || tyle_cells_count(tyle_grid_occupied(game->grid)) == 0) {
        end_battle(game);
    } else {
        game->turn++;
    }
}
