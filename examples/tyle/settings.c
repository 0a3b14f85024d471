/* The demo's options. */
#include "game.h"

#include <limits.h>

enum { SHORTEST_SIDE = 3, LONGEST_SIDE = 4096, MOST_ENEMIES = 10000 };

static const char about[] = "Break, place and explore. " COMMANDS;

Settings read_settings(char **argv)
{
    Settings settings = {.rows = 10,
                         .cols = 20,
                         .walls = 25,
                         .fog = NOT_GIVEN,
                         .blocks = NOT_GIVEN,
                         .layout = TYLE_SCATTER,
                         .sight = SIGHT_NOT_GIVEN};
    const Option options[] = {
        {"rows", "N", "The map's height, 3 to 4096 (default: 10)", 'r', .number = &settings.rows,
         .least = SHORTEST_SIDE, .most = LONGEST_SIDE},
        {"cols", "N", "The map's width, 3 to 4096 (default: 20)", 'c', .number = &settings.cols,
         .least = SHORTEST_SIDE, .most = LONGEST_SIDE},
        {"walls", "N", "Walls to scatter, up to 1 cell in 4 (default: 25)", 'w',
         .number = &settings.walls, .most = INT_MAX},
        {"fog", "N", "How far you and the enemies see (default: 2)", 'f', .number = &settings.fog,
         .most = INT_MAX},
        {"no-fog", NULL, "Draw every cell and enemy", .flag = &settings.no_fog},
        {"sight", "line|lamp|cone", "Walls hide, walls do not, or only ahead (default: line)",
         .choice = &settings.sight},
        {"no-memory", NULL, "Let the fog close again", .flag = &settings.no_memory},
        {"classic", NULL, "A lamp, no memory, and no status or event line",
         .flag = &settings.classic},
        {"blocks", "N", "Blocks to start with (default: unlimited)", .number = &settings.blocks,
         .most = UINT32_MAX, .no_limit = "unlimited"},
        {"generate", "scatter|caves|rooms|maze", "The kind of map (default: scatter)",
         .choice = &settings.layout},
        {"map", "FILE", "Play on a text map: # wall, . floor, @ you, g enemy",
         .text = &settings.map_file},
        {"enemies", "N", "Enemies to add (default: 0)", .number = &settings.enemies,
         .most = MOST_ENEMIES},
        {"save", "FILE", "Resume from FILE if it exists; keep the game there",
         .text = &settings.save_file},
        {0},
    };
    settings.seed = read_options(argv, about, options);
    return settings;
}
