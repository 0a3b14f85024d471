/* tyle: break, place and explore. The game's state, and the parts that act on it. */
#ifndef TYLE_EXAMPLES_TYLE_GAME_H
#define TYLE_EXAMPLES_TYLE_GAME_H

#include "../terminal/terminal.h"

#include <tyle/tyle.h>

#define NOT_GIVEN UINT64_MAX

#define COMMANDS                                                                                   \
    "Type commands, one or several, then press Enter:\n"                                           \
    "  w a s d  step up, left, down, right    b  break a wall or strike an enemy\n"                \
    "  .        wait                          p  place a wall    q  quit    ?  help"

enum { PLAYER_HEALTH = 20, ENEMY_HEALTH = 3, DEFAULT_FOG = 2 };

typedef enum Sight { SIGHT_NOT_GIVEN = -1, SIGHT_LINE, SIGHT_LAMP, SIGHT_CONE } Sight;

/* The command line. */
typedef struct Settings {
    uint64_t seed, rows, cols, walls, enemies;
    uint64_t fog, blocks; /* or NOT_GIVEN */
    int layout;           /* a TyleLayout */
    int sight;            /* a Sight */
    bool no_fog, no_memory, classic;
    const char *map_file, *save_file;
} Settings;

typedef struct Enemy {
    TyleActor actor;
    int health;
    TylePoint goal; /* where it last saw the player; at first, where it stands */
} Enemy;

typedef struct Game {
    /* What a save holds. The player's and the enemies' cells are marked as occupied. */
    TileGrid *grid;
    TyleMemory *memory;
    TyleInventory *blocks; /* NULL: unlimited */
    TyleActor player;
    int health;
    int fog;
    Sight sight;
    Enemy *enemies;
    size_t enemy_count;

    /* What the last line of commands did. */
    const char *event;
    int wounds;
    bool won;

    /* Working space, made once. */
    TylePathfinder *pathfinder;
    TylePath *path;
    TyleCells *cells;
} Game;

/* settings.c */
Settings read_settings(char **argv);

/* world.c */
/* Returns whether the game was resumed from a save. */
bool open_game(Game *game, const Settings *settings);
void close_game(Game *game);

/* player.c */
void look_round(Game *game);
void act(Game *game, char command);
bool is_sheltered(Game *game);

/* enemies.c */
Enemy *add_enemy(Game *game, int x, int y);
/* Returns false if no enemy stands there. */
bool strike_enemy(Game *game, int x, int y);
void move_enemies(Game *game);

/* draw.c: everything above the prompt. `notice`, if not NULL, is news that is not the game's. */
void draw_frame(Game *game, const Settings *settings, const char *notice);

/* save.c: each ends the program if the file cannot be used. */
/* Returns false if there is no such file. */
bool load_game(Game *game, const char *file);
void store_game(const Game *game, const char *file);

#endif
