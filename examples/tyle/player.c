/* What the player sees and does. */
#include "game.h"

void look_round(Game *game)
{
    const TyleSightOptions options = {
        .flags = game->sight == SIGHT_LAMP ? TYLE_SIGHT_THROUGH_WALLS : 0,
        .heading = 45 * game->player.facing,
        .arc = game->sight == SIGHT_CONE ? 90 : 0,
    };
    checked(tyle_see(game->grid, game->player.x, game->player.y, game->fog, &options, game->cells));
    checked(tyle_memory_update(game->memory, game->cells));
}

bool is_sheltered(Game *game)
{
    const TyleFloodOptions on_foot = {.flags = TYLE_SEALED_VOID, .barriers = TYLE_SOLID};
    bool enclosed = false;
    checked(tyle_is_enclosed(game->grid, game->player.x, game->player.y, &on_foot, &enclosed));
    if (!enclosed || game->enemy_count == 0) {
        return enclosed;
    }
    checked(tyle_flood(game->grid, game->player.x, game->player.y, &on_foot, game->cells));
    tyle_cells_intersect(game->cells, tyle_grid_occupied(game->grid));
    return tyle_cells_count(game->cells) == 1; /* the player alone */
}

/* Tells the player how a command went. `done` is the news, if any, when it worked. */
static void report(Game *game, TyleStatus status, const char *done)
{
    static const char *const refusals[] = {
        [TYLE_OUTSIDE] = "That is the edge of the map.",
        [TYLE_BLOCKED] = "The way is blocked.",
        [TYLE_OCCUPIED] = "An enemy is in the way.",
        [TYLE_UNBREAKABLE] = "There is nothing to break.",
        [TYLE_UNBUILDABLE] = "There is no room for a wall.",
        [TYLE_OUT_OF_STOCK] = "You have no blocks. Break a wall to get one.",
        [TYLE_DAMAGED] = "The wall cracks.",
    };
    const char *news = checked(status) == TYLE_OK ? done : refusals[status];
    if (news) {
        game->event = news;
    }
}

static void step(Game *game, TyleDirection direction)
{
    report(game, tyle_move(game->grid, &game->player, direction, NULL), NULL);
}

static void hit_ahead(Game *game)
{
    TyleRect front;
    checked(tyle_actor_front(&game->player, NULL, &front));
    if (!strike_enemy(game, front.x, front.y)) {
        report(game, tyle_break(game->grid, &game->player, game->blocks), "You break the wall.");
    }
}

void act(Game *game, char command)
{
    switch (command) {
    case 'w':
        step(game, TYLE_NORTH);
        break;
    case 'a':
        step(game, TYLE_WEST);
        break;
    case 's':
        step(game, TYLE_SOUTH);
        break;
    case 'd':
        step(game, TYLE_EAST);
        break;
    case 'b':
        hit_ahead(game);
        break;
    case 'p':
        report(game, tyle_place(game->grid, &game->player, TYLE_TILE_WALL, game->blocks),
               "You place a wall.");
        break;
    default: /* '.' waits */
        break;
    }
}
