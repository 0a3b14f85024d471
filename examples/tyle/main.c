/* The demo's loop: draw a frame, read a line, play it. */
#include "game.h"

#include <stdio.h>
#include <string.h>

const char program_name[] = "tyle";

static bool is_over(const Game *game)
{
    return game->won || game->health == 0;
}

/* A finished game is not stored, so that its save can be played again. */
static void keep(const Game *game, const Settings *settings)
{
    if (settings->save_file && !is_over(game)) {
        store_game(game, settings->save_file);
    }
}

/* Plays a turn for each command up to a `q`. Returns whether there was any. */
static bool play_line(Game *game, const char *line)
{
    bool played = false;
    for (; *line && *line != 'q' && !is_over(game); line++) {
        if (*line != ' ') {
            act(game, *line);
            move_enemies(game);
            look_round(game);
            played = true;
        }
    }
    return played;
}

/* Returns when the player quits or the game is over. The save is always as new as the screen, so
 * the program may be ended at any prompt, in any way. */
static void play(Game *game, const Settings *settings, const char *notice)
{
    keep(game, settings);
    draw_frame(game, settings, notice);
    while (!is_over(game)) {
        const char *line = read_line("Move [wasd], [b]reak, [p]lace, [q]uit: ");
        if (!line || strcmp(line, "quit") == 0) {
            return;
        }
        game->event = NULL;
        game->wounds = 0;
        if (strspn(line, "wasdbp.q ") < strlen(line)) {
            const bool asks = strcmp(line, "help") == 0 || strcmp(line, "?") == 0;
            draw_frame(game, settings, asks ? COMMANDS : NOT_RECOGNISED);
            continue;
        }
        if (play_line(game, line)) {
            keep(game, settings);
        }
        if (strchr(line, 'q') && !is_over(game)) {
            return;
        }
        draw_frame(game, settings, NULL);
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    const Settings settings = read_settings(argv);
    Game game;
    const bool resumed = open_game(&game, &settings);
    play(&game, &settings, resumed ? "Resumed your saved game." : NULL);
    if (is_over(&game)) {
        puts(game.won ? "You win!" : "You lose.");
    } else {
        puts("Thanks for playing!");
    }
    close_game(&game);
    return 0;
}
