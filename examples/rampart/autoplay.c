/* The player behind --auto. It types the same commands as a person, and follows the hint. */
#include "game.h"

#include <stdio.h>

static void choose_build(Game *game, char *command, size_t capacity)
{
    TylePoint site;
    const bool mending = can_follow_hint(game) && tyle_cells_count(game->cells) > 0;
    if (mending && !game->show_hint) {
        snprintf(command, capacity, "hint");
    } else if (mending) {
        name_runs(game->cells, command, capacity);
    } else if (find_cannon_site(game, &site)) {
        snprintf(command, capacity, "cannon %s", name_of(site).text);
    } else {
        snprintf(command, capacity, "done");
    }
}

void choose_command(Game *game, char *command, size_t capacity)
{
    if (game->phase == PHASE_BUILD) {
        choose_build(game, command, capacity);
    } else if (ready_cannons(game) > 0) {
        snprintf(command, capacity, "fire %s", name_of(place_of(best_target(game))).text);
    } else {
        snprintf(command, capacity, "wait");
    }
}
