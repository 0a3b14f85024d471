/* Enemies that hunt by sight. */
#include "game.h"

#include <stdlib.h>
#include <string.h>

enum {
    DETOUR = 6,          /* the extra steps that an enemy takes to get round another */
    SEARCH_BUDGET = 2000 /* a player who is walled in must not cost a search of the whole map */
};

Enemy *add_enemy(Game *game, int x, int y)
{
    const size_t count = game->enemy_count++;
    const bool full = (count & (count - 1)) == 0; /* the array doubles at each power of two */
    if (full) {
        const size_t capacity = count > 0 ? 2 * count : 1;
        game->enemies = allocated(realloc(game->enemies, capacity * sizeof *game->enemies));
    }
    game->enemies[count] = (Enemy){{x, y, TYLE_SOUTH}, ENEMY_HEALTH, {x, y}};
    return &game->enemies[count];
}

bool strike_enemy(Game *game, int x, int y)
{
    for (size_t i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];
        if (enemy->actor.x != x || enemy->actor.y != y) {
            continue;
        }
        game->event = "You strike the enemy.";
        if (--enemy->health == 0) {
            checked(tyle_actor_leave(game->grid, &enemy->actor, NULL));
            memmove(enemy, enemy + 1, (--game->enemy_count - i) * sizeof *enemy);
            game->event = "The enemy falls.";
            game->won = game->enemy_count == 0;
        }
        return true;
    }
    return false;
}

/* Returns whether the enemy sees the player. If so, that is where it will go. */
static bool watch(const Game *game, Enemy *enemy)
{
    const TyleActor *player = &game->player;
    const bool sees = tyle_can_see(game->grid, enemy->actor.x, enemy->actor.y, player->x, player->y,
                                   game->fog, NULL);
    if (sees) {
        enemy->goal = (TylePoint){player->x, player->y};
    }
    return sees;
}

static void chase(Game *game, Enemy *enemy)
{
    TyleActor *actor = &enemy->actor;
    const TylePathOptions options = {.flags = TYLE_PATH_NEAREST,
                                     .avoid = tyle_grid_occupied(game->grid),
                                     .avoid_cost = DETOUR,
                                     .budget = SEARCH_BUDGET};
    checked(tyle_find_path(game->pathfinder, actor->x, actor->y, enemy->goal.x, enemy->goal.y,
                           &options, game->path));
    if (tyle_path_length(game->path) == 0) {
        enemy->goal = (TylePoint){actor->x, actor->y}; /* as near as it can get: it gives up */
        return;
    }
    const TylePoint next = tyle_path_points(game->path)[0];
    checked(tyle_move(game->grid, actor, tyle_direction_of(next.x - actor->x, next.y - actor->y),
                      NULL));
}

void move_enemies(Game *game)
{
    for (size_t i = 0; i < game->enemy_count && game->health > 0; i++) {
        Enemy *enemy = &game->enemies[i];
        const bool sees = watch(game, enemy);
        const int steps = abs(enemy->goal.x - enemy->actor.x) + abs(enemy->goal.y - enemy->actor.y);
        if (sees && steps == 1) {
            game->health--;
            game->wounds++;
        } else if (steps > 0) {
            chase(game, enemy);
            watch(game, enemy); /* or a player at the edge of its sight would always slip away */
        }
    }
}
