/* Rampart's options and its loop: draw a frame, get a command, obey it. */
#include "game.h"

#include <stdio.h>

const char program_name[] = "tyle-rampart";

static const char about[] = "Wall in the fort, place cannons, and sink every ship.\n"
                            "In the game, `help` lists the commands.";

enum {
    WATCHING_PAUSE = 600 /* milliseconds for each frame of --auto on a terminal */
};

static void take_turn(Game *game, bool automatic)
{
    const char *prompt = game->phase == PHASE_BUILD ? "Build: " : "Battle: ";
    if (!automatic) {
        const char *line = read_line(prompt);
        obey(game, line ? line : "q");
        return;
    }
    char command[SCREEN_WIDTH - sizeof "Build: "];
    choose_command(game, command, sizeof command);
    printf("%s%s\n", prompt, command);
    if (screen_replaces_frames()) {
        fflush(stdout);
        system_pause(WATCHING_PAUSE);
    }
    obey(game, command);
}

static TylePoint parse_fort(const char *name)
{
    TylePoint fort;
    const char *rest = name;
    if (!parse_cell(&rest, &fort) || *rest) {
        fail(EXIT_BAD_OPTION, "--fort takes a cell, such as h7, not '%.200s'", name);
    }
    return fort;
}

#ifdef READS_PNG
#define PICTURES "A PNG or Netpbm"
#else
#define PICTURES "A Netpbm"
#endif

int main(int argc, char **argv)
{
    (void)argc;
    const char *mask_file = NULL;
    const char *fort_name = NULL;
    bool ascii = false;
    bool automatic = false;
    const Option options[] = {
        {"mask", "FILE", PICTURES " picture up to 26 x 26; dark is sea", .text = &mask_file},
        {"fort", "CELL", "The fort's top left, such as h7", .text = &fort_name},
        {"ascii", NULL, "Draw with ASCII alone", .flag = &ascii},
        {"auto", NULL, "Let the game play itself", .flag = &automatic},
        {0},
    };
    const uint64_t seed = read_options(argv, about, options);
    const TylePoint fort = fort_name ? parse_fort(fort_name) : (TylePoint){0, 0};
    ascii |= !system_shows_utf8();

    Game game;
    open_game(&game, mask_file, fort_name ? &fort : NULL, seed);
    while (is_running(&game)) {
        draw_frame(&game, ascii);
        take_turn(&game, automatic);
    }
    if (game.phase == PHASE_QUIT) {
        puts("Thanks for playing!");
    } else {
        draw_frame(&game, ascii);
        puts(game.phase == PHASE_WON ? "You win!" : "You lose.");
    }
    close_game(&game);
    return 0;
}
