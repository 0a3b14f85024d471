/* tyle-rampart: wall in the fort. The game's state, and the parts that act on it. */
#ifndef TYLE_EXAMPLES_RAMPART_GAME_H
#define TYLE_EXAMPLES_RAMPART_GAME_H

#include "../terminal/terminal.h"

#include <tyle/tyle.h>

/* The balance of the game. */
enum {
    ROUNDS = 4,
    TURNS = 5, /* of one battle */
    FIRST_WALLS = 36,
    LATER_WALLS = 10,
    FIRST_CANNONS = 3,
    LATER_CANNONS = 2,
    FLEET = 14,
    FIRST_WAVE = 4,    /* each later wave has one ship more */
    HULL = 3,          /* the hits that sink a ship */
    APPROACH = 12,     /* ships appear further from the fort than this, where they can */
    LOADING_TURNS = 3, /* before ships shoot, which gives the cannons a chance on any shore */
    SHIP_RANGE = 7,
    SHIP_ODDS = 50,   /* that a ship's shot breaks a wall, in percent */
    ODDS_PER_CELL = 3 /* what a cannon's odds lose with distance */
};

enum {
    LONGEST_SIDE = 26, /* a column for each letter */
    FORT_SIDE = 2,
    SCREEN_WIDTH = 79
};

/* Tiles, beside the library's floor and wall. */
enum { TILE_SEA = 2, TILE_FORT, TILE_CANNON };
#define LAND TYLE_GAME_FLAG(0) /* every tile but the sea */

/* Only walls seal, and a missing corner leaks. */
#define ENCLOSURE_RULES (&(const TyleFloodOptions){.moves = TYLE_8_WAY_SQUEEZE})
#define SHIP_MOVER (&(const TyleMover){.moves = TYLE_8_WAY, .barriers = LAND})

typedef enum Phase { PHASE_BUILD, PHASE_BATTLE, PHASE_WON, PHASE_LOST, PHASE_QUIT } Phase;

typedef struct Ship {
    TyleActor actor;
    int hull; /* 0: sunk */
    bool at_sea;
} Ship;

static inline TylePoint place_of(const Ship *ship)
{
    return (TylePoint){ship->actor.x, ship->actor.y};
}

typedef struct Game {
    TileGrid *grid; /* the cells of ships at sea are marked as occupied */
    TyleInventory *stock;
    TyleRandom random;
    TylePoint fort; /* its top left */
    Phase phase;
    int round, turn;
    Ship ships[FLEET];
    int ships_due; /* of this wave, those that have not sailed in yet */

    /* For the screen. */
    char news[2 * SCREEN_WIDTH];
    TyleCells *rubble; /* where ships broke walls in the last battle */
    bool show_hint, show_help;

    /* Working space, made once. */
    TyleRegions *regions;
    TylePathfinder *pathfinder;
    TylePath *path;
    TyleCells *cells, *other_cells;
} Game;

static inline bool is_running(const Game *game)
{
    return game->phase == PHASE_BUILD || game->phase == PHASE_BATTLE;
}

/* shore.c. A NULL `mask_file` is the built-in shore, and a NULL `fort` a place inland. */
void open_game(Game *game, const char *mask_file, const TylePoint *fort, uint64_t seed);
void close_game(Game *game);
/* The sea at the border, where ships come from. */
void find_open_sea(const TileGrid *grid, TyleCells *sea);

/* build.c */
void begin_build(Game *game);
void build_walls(Game *game, const TyleCells *walls);
void build_cannon(Game *game, TylePoint at);
/* Returns false if there is no cannon to place, or nowhere to put it. */
bool find_cannon_site(Game *game, TylePoint *site);
void end_build(Game *game);
bool is_enclosed(Game *game, TylePoint at);
/* Finds the hint's walls for a fort at `fort`. Returns false if no walls will do. */
bool plan_walls(const TileGrid *grid, TylePoint fort, TyleCells *walls);
/* Whether this round's walls are enough. Leaves the hint's walls in game->cells. */
bool can_follow_hint(Game *game);

/* battle.c */
void begin_battle(Game *game);
void fire(Game *game, TylePoint target);
void end_turn(Game *game);
/* How likely each shot at `ship` is to hit, in percent. */
int odds_against(Game *game, const Ship *ship);
const Ship *ship_at(const Game *game, TylePoint at);
/* Counts the cannons that stand on enclosed ground, and leaves them in game->cells. */
int ready_cannons(Game *game);
/* Counts a diagonal step as one and a half. */
int distance_between(TylePoint from, TylePoint to);
int ships_left(const Game *game);
/* The ship that is quickest to sink. A battle always has one at sea. */
const Ship *best_target(Game *game);

/* words.c: cells by name, and news for the player. */
typedef struct CellName {
    char text[16];
} CellName;
CellName name_of(TylePoint cell);
/* Reads a name such as "c7" and steps past it. The cell may be off the map. */
bool parse_cell(const char **text, TylePoint *cell);
/* Names `cells` as runs, such as "c7-h7 c8", as far as `capacity` allows, and removes those. */
void name_runs(TyleCells *cells, char *text, size_t capacity);
const char *plural(int count);
/* Adds a sentence to the news. */
void say(Game *game, const char *format, ...) PRINTF_LIKE(2);

/* commands.c */
void obey(Game *game, const char *line);

/* autoplay.c: the next command of a game that plays itself. */
void choose_command(Game *game, char *command, size_t capacity);

/* draw.c: everything above the prompt. */
void draw_frame(Game *game, bool ascii);

#endif
