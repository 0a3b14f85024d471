/* Understanding a line that the player typed. A mistake says what was expected, and costs nothing.
 */
#include "game.h"

#include <stdlib.h>
#include <string.h>

/* Steps past `word`, and a space after it, if the text starts with it. */
static bool skip(const char **text, const char *word)
{
    const size_t length = strlen(word);
    if (strncmp(*text, word, length) != 0) {
        return false;
    }
    *text += length + ((*text)[length] == ' ');
    return true;
}

static bool check_on_map(Game *game, TylePoint at)
{
    const bool on_map = tyle_grid_get(game->grid, at.x, at.y) != TYLE_TILE_VOID;
    if (!on_map) {
        const TylePoint last = {tyle_grid_width(game->grid) - 1, tyle_grid_height(game->grid) - 1};
        say(game, "%s is off the map, which runs from a1 to %s.", name_of(at).text,
            name_of(last).text);
    }
    return on_map;
}

/* Reads the one cell that follows a command, or says what was expected. */
static bool read_cell(Game *game, const char *text, const char *example, TylePoint *at)
{
    if (!parse_cell(&text, at) || *text) {
        say(game, NOT_RECOGNISED " Name one cell, as in `%s`.", example);
        return false;
    }
    return check_on_map(game, *at);
}

/* Reads "c7" or "c7-h7", and steps past it. */
static bool parse_run(const char **text, TylePoint *first, TylePoint *last)
{
    if (!parse_cell(text, first)) {
        return false;
    }
    *last = *first;
    skip(text, "");
    const bool whole = !skip(text, "-") || parse_cell(text, last);
    skip(text, "");
    return whole;
}

static void obey_walls(Game *game, const char *text)
{
    tyle_cells_clear(game->cells);
    while (*text) {
        TylePoint first;
        TylePoint last;
        if (!parse_run(&text, &first, &last)) {
            say(game, NOT_RECOGNISED " Expected `c3`, `c3-h3`, `cannon f6`, `hint`, `done`, `help` "
                                     "or `q`.");
            return;
        }
        if (!check_on_map(game, first) || !check_on_map(game, last)) {
            return;
        }
        if (first.x != last.x && first.y != last.y) {
            say(game, "A run must be straight, along one row or one column, as in `c3-h3`.");
            return;
        }
        const TyleRect run = {first.x < last.x ? first.x : last.x,
                              first.y < last.y ? first.y : last.y, abs(last.x - first.x) + 1,
                              abs(last.y - first.y) + 1};
        checked(tyle_cells_add_rect(game->cells, &run));
    }
    build_walls(game, game->cells);
}

static void give_hint(Game *game)
{
    game->show_hint = true;
    if (!plan_walls(game->grid, game->fort, game->cells)) {
        say(game, "Hint: no walls can enclose the fort and every cannon.");
        return;
    }
    const int count = (int)tyle_cells_count(game->cells);
    if (count == 0) {
        say(game, "Hint: the fort and every cannon are safe, with no more walls.");
        return;
    }
    char runs[SCREEN_WIDTH];
    name_runs(game->cells, runs, sizeof runs);
    say(game, "Hint: %d wall%s, marked o. Type: %s%s", count, plural(count), runs,
        tyle_cells_count(game->cells) > 0 ? " (and ask again)" : "");
}

static void obey_in_build(Game *game, const char *line)
{
    TylePoint at;
    if (strcmp(line, "hint") == 0) {
        give_hint(game);
    } else if (strcmp(line, "done") == 0) {
        end_build(game);
    } else if (strcmp(line, "wait") == 0 || skip(&line, "fire")) {
        say(game, "That is for the battle, which `done` starts.");
    } else if (!skip(&line, "cannon")) {
        obey_walls(game, line);
    } else if (read_cell(game, line, "cannon f6", &at)) {
        build_cannon(game, at);
    }
}

static void obey_in_battle(Game *game, const char *line)
{
    TylePoint at;
    if (strcmp(line, "wait") == 0) {
        end_turn(game);
    } else if (!skip(&line, "fire")) {
        say(game, NOT_RECOGNISED " In a battle, expected `fire r3`, `wait`, `help` or `q`.");
    } else if (read_cell(game, line, "fire r3", &at)) {
        fire(game, at);
    }
}

void obey(Game *game, const char *line)
{
    game->news[0] = '\0';
    game->show_help = strcmp(line, "help") == 0 || strcmp(line, "?") == 0;
    if (game->show_help || !*line) {
        return;
    }
    if (strcmp(line, "q") == 0 || strcmp(line, "quit") == 0) {
        game->phase = PHASE_QUIT;
    } else if (game->phase == PHASE_BUILD) {
        obey_in_build(game, line);
    } else {
        obey_in_battle(game, line);
    }
}
