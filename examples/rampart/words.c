/* Cells as the player names them, and the news that the next frame shows. */
#include "game.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

CellName name_of(TylePoint cell)
{
    CellName name;
    snprintf(name.text, sizeof name.text, "%c%d", 'a' + cell.x, (int)cell.y + 1);
    return name;
}

bool parse_cell(const char **text, TylePoint *cell)
{
    const char *at = *text;
    const int letter = tolower((unsigned char)*at++);
    if (letter < 'a' || letter > 'z') {
        return false;
    }
    const size_t digits = strspn(at, "0123456789");
    if (digits == 0 || digits > 4) {
        return false;
    }
    int row = 0;
    for (size_t i = 0; i < digits; i++) {
        row = row * 10 + (*at++ - '0');
    }
    *cell = (TylePoint){letter - 'a', row - 1};
    *text = at;
    return true;
}

void name_runs(TyleCells *cells, char *text, size_t capacity)
{
    size_t length = 0;
    text[0] = '\0';
    TylePoint first;
    while (length + sizeof " a26-z26" <= capacity && tyle_cells_nth(cells, 0, &first)) {
        const int dx = tyle_cells_has(cells, first.x + 1, first.y);
        const int dy = !dx;
        TylePoint last = first;
        tyle_cells_remove(cells, first.x, first.y);
        while (tyle_cells_has(cells, last.x + dx, last.y + dy)) {
            last = (TylePoint){last.x + dx, last.y + dy};
            tyle_cells_remove(cells, last.x, last.y);
        }
        const bool single = last.x == first.x && last.y == first.y;
        length += (size_t)snprintf(text + length, capacity - length, "%s%s%s%s", length ? " " : "",
                                   name_of(first).text, single ? "" : "-",
                                   single ? "" : name_of(last).text);
    }
}

const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

void say(Game *game, const char *format, ...)
{
    size_t length = strlen(game->news);
    if (length > 0 && length + 1 < sizeof game->news) {
        game->news[length++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->news + length, sizeof game->news - length, format, arguments);
    va_end(arguments);
}
