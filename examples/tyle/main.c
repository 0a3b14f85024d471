/* The demo's loop: draw a frame, read a line, play it. */
#include "../terminal/line.h"
#include "game.h"

#include <stdio.h>
#include <string.h>

const char program_name[] = "tyle";

static bool is_over(const Game *game)
{
    return game->won || game->health == 0;
}

/* Plays a turn for each command. Returns false when one of them is to quit. */
static bool play_line(Game *game, const char *line)
{
    for (; *line && !is_over(game); line++) {
        if (*line == 'q') {
            return false;
        }
        if (*line != ' ') {
            act(game, *line);
            move_enemies(game);
            look_round(game);
        }
    }
    return true;
}

/* Returns when the player quits or the game is over. */
static void play(Game *game, const Settings *settings)
{
    draw_frame(game, settings, NULL);
    while (!is_over(game)) {
        const char *line = read_line("Move [wasd], [b]reak, [p]lace, [q]uit: ");
        if (!line) {
            return;
        }
        game->event = NULL;
        game->wounds = 0;
        const bool known = strspn(line, "wasdbp.q ") == strlen(line);
        if (known && !play_line(game, line)) {
            return;
        }
        draw_frame(game, settings, known ? NULL : NOT_RECOGNISED);
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    const Settings settings = read_settings(argv);
    Game game;
    open_game(&game, &settings);
    play(&game, &settings);
    if (is_over(&game)) {
        puts(game.won ? "You win!" : "You lose.");
    } else {
        if (settings.save_file) {
            store_game(&game, settings.save_file);
        }
        puts("Thanks for playing!");
    }
    close_game(&game);
    return 0;
}
