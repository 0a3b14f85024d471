/* The demo's screen. */
#include "game.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    PIPE_SIDE = 50,
    LINES_BELOW_MAP = 4 /* status, the event or a notice, facing and prompt */
};

static int clamp(int value, int least, int most)
{
    if (value < least) {
        return least;
    }
    return value > most ? most : value;
}

/* The part of the map that fits the screen, with the player as near its middle as can be. */
static TyleRect window_of(const Game *game, const char *notice)
{
    int across = PIPE_SIDE;
    int down = PIPE_SIDE;
    if (system_terminal_size(&across, &down)) {
        across /= 2;
        down -= LINES_BELOW_MAP;
        for (const char *at = notice; at && *at; at++) {
            down -= *at == '\n';
        }
    }
    const int width = tyle_grid_width(game->grid);
    const int height = tyle_grid_height(game->grid);
    across = clamp(across, 1, width);
    down = clamp(down, 1, height);
    return (TyleRect){clamp(game->player.x - across / 2, 0, width - across),
                      clamp(game->player.y - down / 2, 0, height - down), across, down};
}

static void draw_tile(const TileGrid *grid, int x, int y, Ink floor_ink, Ink wall_ink)
{
    const bool wall = tyle_grid_get(grid, x, y) == TYLE_TILE_WALL;
    paint(wall ? wall_ink : floor_ink, tyle_grid_glyph(grid, x, y));
}

/* --no-fog and the lamp of --classic are only ways to draw, so they leave no trace in a save. */
static TyleVisibility shown_state(const Game *game, const Settings *settings, int x, int y)
{
    const TyleSightOptions lamp = {.flags = TYLE_SIGHT_THROUGH_WALLS};
    const bool lit =
        settings->classic && settings->sight == SIGHT_NOT_GIVEN &&
        tyle_can_see(game->grid, game->player.x, game->player.y, x, y, game->fog, &lamp);
    return settings->no_fog || lit ? TYLE_VISIBLE : tyle_memory_state(game->memory, x, y);
}

static void draw_cell(const Game *game, const Settings *settings, int x, int y)
{
    const TyleVisibility state = shown_state(game, settings, x, y);
    if (x == game->player.x && y == game->player.y) {
        paint(INK_YELLOW, "@");
    } else if (state == TYLE_VISIBLE && tyle_cells_has(tyle_grid_occupied(game->grid), x, y)) {
        paint(INK_GREEN, "g");
    } else if (state == TYLE_VISIBLE) {
        draw_tile(game->grid, x, y, INK_PLAIN, INK_RED);
    } else if (state == TYLE_REMEMBERED && !settings->no_memory && !settings->classic) {
        draw_tile(tyle_memory_grid(game->memory), x, y, INK_DIM, INK_DIM_RED);
    } else {
        paint(INK_GREY, "?");
    }
    putchar(' ');
}

static void draw_status(Game *game)
{
    if (game->blocks) {
        printf("Blocks: %" PRIu32, tyle_inventory_count(game->blocks, TYLE_TILE_WALL));
    } else {
        printf("Blocks: unlimited");
    }
    printf("   Shelter: %s", is_sheltered(game) ? "enclosed" : "open");
    if (game->enemy_count > 0 || game->won) {
        printf("   Health: %d", game->health);
    }
    putchar('\n');
}

static void draw_event(const Game *game)
{
    if (game->event) {
        printf("%s%c", game->event, game->wounds > 0 ? ' ' : '\n');
    }
    if (game->wounds == 1) {
        puts("You are hit.");
    } else if (game->wounds > 1) {
        printf("You are hit %d times.\n", game->wounds);
    }
}

void draw_frame(Game *game, const Settings *settings, const char *notice)
{
    static const char *const facings[] = {
        [TYLE_NORTH] = "up", [TYLE_WEST] = "left", [TYLE_SOUTH] = "down", [TYLE_EAST] = "right"};

    /* A notice follows the prompt, unless the new frame would wipe it from there. */
    if (notice && !screen_replaces_frames()) {
        puts(notice);
    }
    screen_begin_frame();
    const TyleRect window = window_of(game, notice);
    for (int y = window.y; y < window.y + window.height; y++) {
        for (int x = window.x; x < window.x + window.width; x++) {
            draw_cell(game, settings, x, y);
        }
        putchar('\n');
    }
    if (!settings->classic) {
        draw_status(game);
        draw_event(game);
    }
    if (notice && screen_replaces_frames()) {
        puts(notice);
    }
    printf("Facing: %s\n", facings[game->player.facing]);
}
