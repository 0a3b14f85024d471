/* Saved games. The library stores the grid, the memory and the blocks, and guards the file with a
 * checksum. The rest is one section of 32-bit little-endian numbers:
 *
 *     version, fog, sight, whether blocks are limited, the player, how many enemies, the enemies
 *     the player:  x, y, facing, health
 *     an enemy:    x, y, facing, health, its goal's x and y
 */
#include "game.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

enum { VERSION = 1, NUMBER_SIZE = 4, HEAD_SIZE = 9 * NUMBER_SIZE, ENEMY_SIZE = 6 * NUMBER_SIZE };

static void put_number(uint8_t **at, int number)
{
    for (int i = 0; i < NUMBER_SIZE; i++) {
        *(*at)++ = (uint8_t)((uint32_t)number >> 8 * i);
    }
}

static void put_fighter(uint8_t **at, const TyleActor *actor, int health)
{
    put_number(at, actor->x);
    put_number(at, actor->y);
    put_number(at, actor->facing);
    put_number(at, health);
}

static void put_state(TyleSave *save, const Game *game)
{
    const size_t size = HEAD_SIZE + game->enemy_count * ENEMY_SIZE;
    uint8_t *bytes = allocated(malloc(size));
    uint8_t *at = bytes;
    put_number(&at, VERSION);
    put_number(&at, game->fog);
    put_number(&at, (int)game->sight);
    put_number(&at, game->blocks != NULL);
    put_fighter(&at, &game->player, game->health);
    put_number(&at, (int)game->enemy_count);
    for (size_t i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        put_fighter(&at, &enemy->actor, enemy->health);
        put_number(&at, enemy->goal.x);
        put_number(&at, enemy->goal.y);
    }
    checked(tyle_save_put_data(save, "demo", bytes, size));
    free(bytes);
}

void store_game(const Game *game, const char *file)
{
    TyleSave *save = allocated(tyle_save_create(NULL, NULL));
    checked(tyle_save_put_grid(save, "map", game->grid));
    checked(tyle_save_put_memory(save, "memory", game->memory));
    if (game->blocks) {
        checked(tyle_save_put_inventory(save, "blocks", game->blocks));
    }
    put_state(save, game);
    TyleError error;
    const TyleStatus status = tyle_save_store(save, file, &error);
    tyle_save_destroy(save);
    if (status != TYLE_OK) {
        fail(EXIT_FAILURE, "the game was not saved: %s", error.message);
    }
}

/* After the first fault a reader is no longer `sound`, and every number reads as its least. */
typedef struct Reader {
    const uint8_t *at;
    size_t left;
    bool sound;
} Reader;

static int get_number(Reader *reader, int least, int most)
{
    uint32_t number = 0;
    reader->sound &= reader->left >= NUMBER_SIZE;
    for (int i = 0; i < NUMBER_SIZE && reader->sound; i++) {
        number |= (uint32_t)*reader->at++ << 8 * i;
        reader->left--;
    }
    reader->sound &= number >= (uint32_t)least && number <= (uint32_t)most;
    return reader->sound ? (int)number : least;
}

static TylePoint get_cell(Reader *reader, const TileGrid *grid)
{
    const int x = get_number(reader, 0, tyle_grid_width(grid) - 1);
    const int y = get_number(reader, 0, tyle_grid_height(grid) - 1);
    return (TylePoint){x, y};
}

/* Each actor must stand on open ground and claim one of the marks still in game->cells. */
static TyleActor get_actor(Reader *reader, Game *game)
{
    const TylePoint at = get_cell(reader, game->grid);
    const TyleDirection facing = get_number(reader, TYLE_NORTH, TYLE_WEST);
    const bool diagonal = facing % 2 != 0;
    reader->sound &= !diagonal && tyle_cells_has(game->cells, at.x, at.y) &&
                     (tyle_grid_flags(game->grid, at.x, at.y) & TYLE_SOLID) == 0;
    tyle_cells_remove(game->cells, at.x, at.y);
    return (TyleActor){at.x, at.y, facing};
}

static void get_fighters(Reader *reader, Game *game)
{
    checked(tyle_cells_unite(game->cells, tyle_grid_occupied(game->grid)));
    game->player = get_actor(reader, game);
    game->health = get_number(reader, 1, PLAYER_HEALTH);
    for (int left = get_number(reader, 0, INT_MAX); left > 0 && reader->sound; left--) {
        Enemy *enemy = add_enemy(game, 0, 0);
        enemy->actor = get_actor(reader, game);
        enemy->health = get_number(reader, 1, ENEMY_HEALTH);
        enemy->goal = get_cell(reader, game->grid);
    }
    reader->sound &= tyle_cells_count(game->cells) == 0;
}

/* Returns what is wrong with the save, or NULL. */
static const char *get_game(Game *game, const TyleSave *save, TyleError *error)
{
    Reader reader = {.sound = true};
    reader.at = tyle_save_get_data(save, "demo", &reader.left);
    if (!reader.at) {
        return "this save is from another game";
    }
    if (get_number(&reader, 1, INT_MAX) > VERSION) {
        return "this save is from a newer version of the game";
    }
    game->grid = tyle_save_get_grid(save, "map", error);
    game->memory = game->grid ? tyle_save_get_memory(save, "memory", game->grid, error) : NULL;
    if (!game->memory) {
        return error->message;
    }
    game->fog = get_number(&reader, 0, INT_MAX);
    game->sight = (Sight)get_number(&reader, SIGHT_LINE, SIGHT_CONE);
    if (get_number(&reader, false, true)) {
        game->blocks = tyle_save_get_inventory(save, "blocks", error);
        if (!game->blocks) {
            return error->message;
        }
    }
    get_fighters(&reader, game);
    return reader.sound && reader.left == 0 ? NULL : "the game in this save is damaged";
}

bool load_game(Game *game, const char *file)
{
    TyleError error;
    TyleSave *save = tyle_save_load(file, NULL, &error);
    if (!save && error.status == TYLE_ERROR_IO && errno == ENOENT) {
        return false;
    }
    if (!save) { /* a new game would overwrite it */
        fail(EXIT_FAILURE, "%s", error.message);
    }
    const char *fault = get_game(game, save, &error);
    tyle_save_destroy(save);
    if (fault) {
        fail(EXIT_FAILURE, "%s: %s", file, fault);
    }
    return true;
}
