/* One whole frame of a game: on a cave, creatures each look round and take a step towards a goal of
 * their own, while some tiles change. One game is played with each library.
 *
 * libtcod is used with care: it looks as peer_view.h says, and one path object serves all. */
#include "peer_view.h"

#include <stdlib.h>

enum {
    SIDE = 256,
    CREATURES = 200,
    RADIUS = 8,
    EDITS = 10, /* in a frame: one frame makes them and the next takes them back */
    LONG_GAME = 200,
    SHORT_GAME = 2,
    PLACES = 4096,
    LONGEST_ROUTE = 2048
};

typedef struct Creature {
    TylePoint at, goal;
    TylePoint route[LONGEST_ROUTE];
    size_t length, next;
} Creature;

typedef struct Game Game;

/* What a game asks of a library. */
typedef struct Engine {
    void (*toggle)(Game *game, TylePoint cell);
    bool (*sees_goal)(Game *game, const Creature *creature);
    void (*plan)(Game *game, Creature *creature);
    bool (*can_step)(Game *game, TylePoint from, TylePoint to);
} Engine;

struct Game {
    int frames;
    bool keeps_routes; /* until a step is blocked, instead of planning afresh in every frame */
    TylePoint places[PLACES];
    Creature creatures[CREATURES];
    long steps, sightings;

    TileGrid *grid;
    TylePathfinder *pathfinder;
    TylePath *path;
    TyleCells *view;

    TCOD_Map *peer_map;
    TCOD_path_t peer_path;
    bool *is_clear;
    PeerView eye;
};

static const TyleMover WALKER = {.moves = TYLE_8_WAY};

static void toggle_ours(Game *game, TylePoint cell)
{
    const bool was_floor = tyle_grid_get(game->grid, cell.x, cell.y) == TYLE_TILE_FLOOR;
    tyle_grid_set(game->grid, cell.x, cell.y, was_floor ? TYLE_TILE_WALL : TYLE_TILE_FLOOR);
}

static bool sees_goal_ours(Game *game, const Creature *creature)
{
    const TyleSightOptions circle = {.shape = TYLE_CIRCLE};
    tyle_see(game->grid, creature->at.x, creature->at.y, RADIUS, &circle, game->view);
    return tyle_cells_has(game->view, creature->goal.x, creature->goal.y);
}

static void plan_ours(Game *game, Creature *creature)
{
    tyle_find_path(game->pathfinder, creature->at.x, creature->at.y, creature->goal.x,
                   creature->goal.y, NULL, game->path);
    const size_t length = tyle_path_length(game->path);
    const TylePoint *points = tyle_path_points(game->path);
    for (; creature->length < length && creature->length < LONGEST_ROUTE; creature->length++) {
        creature->route[creature->length] = points[creature->length];
    }
}

static bool can_step_ours(Game *game, TylePoint from, TylePoint to)
{
    const TyleDirection direction = tyle_direction_of(to.x - from.x, to.y - from.y);
    return tyle_move(game->grid, &(TyleActor){from.x, from.y, 0}, direction, &WALKER) == TYLE_OK;
}

static void toggle_peer(Game *game, TylePoint cell)
{
    const bool open = !TCOD_map_is_walkable(game->peer_map, cell.x, cell.y);
    TCOD_map_set_properties(game->peer_map, cell.x, cell.y, open, open);
    game->is_clear[cell.y * SIDE + cell.x] = open;
}

static bool sees_goal_peer(Game *game, const Creature *creature)
{
    peer_look(&game->eye, creature->at.x, creature->at.y);
    return peer_sees(&game->eye, creature->goal.x, creature->goal.y);
}

static void plan_peer(Game *game, Creature *creature)
{
    const TylePoint goal = creature->goal;
    if (!TCOD_map_is_walkable(game->peer_map, goal.x, goal.y) ||
        !TCOD_path_compute(game->peer_path, creature->at.x, creature->at.y, goal.x, goal.y)) {
        return;
    }
    const size_t length = (size_t)TCOD_path_size(game->peer_path);
    for (; creature->length < length && creature->length < LONGEST_ROUTE; creature->length++) {
        TylePoint *step = &creature->route[creature->length];
        TCOD_path_get(game->peer_path, (int)creature->length, &step->x, &step->y);
    }
}

static bool can_step_peer(Game *game, TylePoint from, TylePoint to)
{
    (void)from;
    return TCOD_map_is_walkable(game->peer_map, to.x, to.y);
}

static bool take_step(Game *game, const Engine *engine, Creature *creature)
{
    if (creature->next == creature->length ||
        !engine->can_step(game, creature->at, creature->route[creature->next])) {
        return false;
    }
    creature->at = creature->route[creature->next++];
    game->steps++;
    return true;
}

static void act(Game *game, const Engine *engine, Creature *creature, TyleRandom *goals)
{
    if (creature->at.x == creature->goal.x && creature->at.y == creature->goal.y) {
        creature->goal = game->places[tyle_random_below(goals, PLACES)];
    }
    game->sightings += engine->sees_goal(game, creature);
    if (!game->keeps_routes || !take_step(game, engine, creature)) {
        creature->length = creature->next = 0;
        engine->plan(game, creature);
        take_step(game, engine, creature);
    }
}

static void play(Game *game, const Engine *engine)
{
    game->steps = game->sightings = 0;
    for (size_t i = 0; i < CREATURES; i++) {
        Creature *creature = &game->creatures[i];
        creature->at = game->places[i];
        creature->goal = game->places[CREATURES + i];
        creature->length = creature->next = 0;
    }
    TyleRandom goals = {2};
    for (int frame = 0; frame < game->frames; frame++) {
        TyleRandom edits = {(uint64_t)frame / 2};
        for (int i = 0; i < EDITS; i++) {
            const int x = 1 + (int)tyle_random_below(&edits, SIDE - 2);
            engine->toggle(game, (TylePoint){x, 1 + (int)tyle_random_below(&edits, SIDE - 2)});
        }
        for (size_t i = 0; i < CREATURES; i++) {
            act(game, engine, &game->creatures[i], &goals);
        }
    }
    require(game->steps >= (long)game->frames * CREATURES * 99 / 100, "the creatures got stuck");
    require(game->sightings > 0 || game->frames < LONG_GAME, "no creature ever saw its goal");
}

static void play_ours(void *context)
{
    play(context, &(Engine){toggle_ours, sees_goal_ours, plan_ours, can_step_ours});
}

static void play_peer(void *context)
{
    play(context, &(Engine){toggle_peer, sees_goal_peer, plan_peer, can_step_peer});
}

void bench_frame(const Maps *maps)
{
    (void)maps;
    Map map = map_generate(TYLE_CAVES, SIDE, SIDE, 0);
    Game *game = allocate(1, sizeof *game);
    TyleRandom random = {1};
    for (size_t i = 0; i < PLACES; i++) {
        game->places[i] = map_random_cell(&map, &random);
    }
    game->grid = map.grid;
    game->pathfinder = tyle_pathfinder_create(map.grid, &WALKER, NULL);
    game->path = tyle_path_create(NULL);
    game->view = tyle_cells_create(NULL);
    game->peer_map = tcod_map_of(map.grid);
    game->peer_path = TCOD_path_new_using_map(game->peer_map, 1.41421356F);
    game->is_clear = clear_cells_of(map.grid);
    game->eye = peer_view_open(game->is_clear, SIDE, SIDE, RADIUS);

    Score score =
        score_open("A frame of 200 creatures and 10 edits on a 256 x 256 cave", "libtcod");
    game->frames = SHORT_GAME;
    score_case(&score, "a fresh route in every frame",
               per_item(race(play_ours, play_peer, game), SHORT_GAME));
    game->frames = LONG_GAME;
    game->keeps_routes = true;
    score_case(&score, "routes kept until they are blocked",
               per_item(race(play_ours, play_peer, game), LONG_GAME));

    TCOD_path_delete(game->peer_path);
    peer_view_close(&game->eye);
    free(game->is_clear);
    TCOD_map_delete(game->peer_map);
    tyle_cells_destroy(game->view);
    tyle_path_destroy(game->path);
    tyle_pathfinder_destroy(game->pathfinder);
    free(game);
    map_release(&map);
}
