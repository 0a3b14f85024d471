/* A roguelike's turn: the hero looks through drifting smoke and takes a step of auto-explore, kings
 * chase the hero round each other or flee, and torches are lit. */
#include "oracle/samples.h"
#include "peer_view.h"
#include "whole_game.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 80, HEIGHT = 50, AREA = WIDTH * HEIGHT };
enum { MONSTERS = 30, CHASERS = 20 /* and the others flee */, CROWD_COST = 5 };
enum { TORCHES = 20, TORCH_RADIUS = 6, SIGHT_RADIUS = 12, CLOUDS = 3 };

static const TyleMover KING = {.moves = TYLE_8_WAY_SQUEEZE, .flags = TYLE_DIAGONAL_COSTS_ONE};

typedef struct PeerDungeon {
    TyleTile tiles[AREA], known[AREA]; /* void is not yet seen */
    bool is_clear[AREA], visible[AREA], is_occupied[AREA];
    PeerView eye, torch;
    TCOD_path_t chase;
    TCOD_dijkstra_t from_hero, over_known;
    TyleDirection last_step;
} PeerDungeon;

typedef struct Dungeon {
    Map map;
    TyleRandom random;
    TyleActor hero, monsters[MONSTERS];
    TyleActor clouds[CLOUDS];
    TyleLight torches[TORCHES];
    uint8_t pixels[4 * AREA];
    TyleDirection hero_step, steps[MONSTERS]; /* taken when the next turn is prepared */

    TyleMemory *memory;
    TylePathfinder *on_map, *on_memory;
    TyleCells *smoke, *view, *lit, *goals, *threat;
    TylePath *path;
    TyleDistances *distances;
    double goal_costs[AREA];

    PeerDungeon peer;
} Dungeon;

/* ---------------------------------------------------------------- with libtyle */

static TyleDirection first_step(const TylePath *path, const TyleActor *actor)
{
    if (tyle_path_length(path) == 0) {
        return TYLE_NO_DIRECTION;
    }
    const TylePoint next = tyle_path_points(path)[0];
    return tyle_direction_of(next.x - actor->x, next.y - actor->y);
}

static void look_ours(void *context)
{
    Dungeon *game = context;
    const TyleSightOptions options = {.shape = TYLE_CIRCLE, .blockers = game->smoke};
    tyle_see(game->map.grid, game->hero.x, game->hero.y, SIGHT_RADIUS, &options, game->view);
    tyle_memory_update(game->memory, game->view);
}

static void light_ours(void *context)
{
    Dungeon *game = context;
    const TyleLightOptions options = {.blockers = game->smoke, .view = game->view};
    tyle_cast_lights(game->map.grid, NULL, game->torches, TORCHES, &options, game->pixels,
                     game->lit);
}

static void explore_ours(void *context)
{
    Dungeon *game = context;
    tyle_cells_add_rect(game->goals, &(TyleRect){0, 0, WIDTH, HEIGHT});
    tyle_cells_subtract(game->goals, tyle_memory_revealed(game->memory));
    tyle_find_path_to_any(game->on_memory, game->hero.x, game->hero.y, game->goals, NULL,
                          game->path);
    game->hero_step = first_step(game->path, &game->hero);
}

static void chase_ours(void *context)
{
    Dungeon *game = context;
    const TylePathOptions options = {.flags = TYLE_PATH_ADJACENT | TYLE_PATH_NEAREST,
                                     .avoid = tyle_grid_occupied(game->map.grid),
                                     .avoid_cost = CROWD_COST};
    for (size_t i = 0; i < CHASERS; i++) {
        const TyleActor *monster = &game->monsters[i];
        require(tyle_find_path(game->on_map, monster->x, monster->y, game->hero.x, game->hero.y,
                               &options, game->path) == TYLE_OK,
                "a chaser has no path");
        game->steps[i] = first_step(game->path, monster);
    }
}

static void flee_ours(void *context)
{
    Dungeon *game = context;
    tyle_cells_clear(game->threat);
    tyle_cells_add(game->threat, game->hero.x, game->hero.y);
    tyle_find_distances(game->on_map, game->threat, INFINITY, NULL, game->distances);
    tyle_distances_reached(game->distances, game->goals);
    uint32_t count = 0;
    for (TylePoint at = {-1, -1}; tyle_cells_next(game->goals, &at);) {
        const double distance = tyle_distances_at(game->distances, at.x, at.y);
        if (distance > 1) {
            game->goal_costs[count++] = -1.2 * distance;
        } else {
            tyle_cells_remove(game->goals, at.x, at.y);
        }
    }
    const TyleDistanceOptions options = {
        .avoid = game->threat, .goal_cost_count = count, .goal_costs = game->goal_costs};
    require(tyle_find_distances(game->on_map, game->goals, INFINITY, &options, game->distances) ==
                TYLE_OK,
            "there is no field to flee on");
    for (size_t i = CHASERS; i < MONSTERS; i++) {
        game->steps[i] =
            tyle_distances_step(game->distances, game->monsters[i].x, game->monsters[i].y);
    }
}

/* ---------------------------------------------------------------- with libtcod */

static void look_peer(void *context)
{
    Dungeon *game = context;
    PeerDungeon *peer = &game->peer;
    memset(peer->visible, 0, sizeof peer->visible);
    peer_look(&peer->eye, game->hero.x, game->hero.y);
    peer_add_view(&peer->eye, peer->visible);
    peer_remember(peer->visible, peer->tiles, peer->known, AREA);
}

static void light_peer(void *context)
{
    Dungeon *game = context;
    peer_cast_lights(&game->peer.torch, game->torches, TORCHES, game->pixels);
}

static float cost_on_tiles(int x, int y, int to_x, int to_y, void *context)
{
    (void)x;
    (void)y;
    return ((const TyleTile *)context)[to_y * WIDTH + to_x] != TYLE_TILE_WALL ? 1.0F : 0.0F;
}

static float cost_in_crowd(int x, int y, int to_x, int to_y, void *context)
{
    PeerDungeon *peer = context;
    const float cost = cost_on_tiles(x, y, to_x, to_y, peer->tiles);
    return peer->is_occupied[to_y * WIDTH + to_x] ? cost + CROWD_COST : cost;
}

static void explore_peer(void *context)
{
    Dungeon *game = context;
    PeerDungeon *peer = &game->peer;
    TCOD_dijkstra_compute(peer->over_known, game->hero.x, game->hero.y);
    TylePoint goal = {game->hero.x, game->hero.y};
    float least = INFINITY;
    for (int i = 0; i < AREA; i++) {
        const float distance =
            peer->known[i] == TYLE_TILE_VOID
                ? TCOD_dijkstra_get_distance(peer->over_known, i % WIDTH, i / WIDTH)
                : -1;
        if (distance >= 0 && distance < least) {
            least = distance;
            goal = (TylePoint){i % WIDTH, i / WIDTH};
        }
    }
    TCOD_dijkstra_path_set(peer->over_known, goal.x, goal.y);
}

static void chase_peer(void *context)
{
    Dungeon *game = context;
    for (size_t i = 0; i < CHASERS; i++) {
        const TyleActor *monster = &game->monsters[i];
        TCOD_path_compute(game->peer.chase, monster->x, monster->y, game->hero.x, game->hero.y);
    }
}

/* libtcod's Dijkstra has one root and no costs for goals, so it cannot make a field to flee on.
 * This does half the work: each steps to its farthest neighbour, even into a dead end. */
static void flee_peer(void *context)
{
    Dungeon *game = context;
    TCOD_dijkstra_compute(game->peer.from_hero, game->hero.x, game->hero.y);
    for (size_t i = CHASERS; i < MONSTERS; i++) {
        const TylePoint at = {game->monsters[i].x, game->monsters[i].y};
        game->peer.last_step = tcod_step_along(game->peer.from_hero, at, 1);
    }
}

/* ---------------------------------------------------------------- the game */

static void spawn(Dungeon *game, TyleActor *actor)
{
    do {
        const TylePoint at = map_random_cell(&game->map, &game->random);
        *actor = (TyleActor){at.x, at.y, TYLE_EAST};
    } while (tyle_actor_enter(game->map.grid, actor, &KING) != TYLE_OK);
}

static void forget_all(Dungeon *game)
{
    tyle_memory_forget(game->memory, NULL);
    for (int i = 0; i < AREA; i++) {
        game->peer.known[i] = TYLE_TILE_VOID;
    }
}

static void start_dungeon(void *context)
{
    Dungeon *game = memset(context, 0, sizeof *game);
    game->map = map_generate(TYLE_ROOMS, WIDTH, HEIGHT, 0);
    const TileGrid *grid = game->map.grid;
    spawn(game, &game->hero);
    game->hero_step = TYLE_NO_DIRECTION;
    for (size_t i = 0; i < MONSTERS; i++) {
        spawn(game, &game->monsters[i]);
        game->steps[i] = TYLE_NO_DIRECTION;
    }
    for (size_t i = 0; i < TORCHES; i++) {
        const TylePoint at = map_random_cell(&game->map, &game->random);
        game->torches[i] = (TyleLight){at.x, at.y, TORCH_RADIUS, .color = 0xFFA040};
        game->clouds[i % CLOUDS] = (TyleActor){at.x, at.y, TYLE_EAST};
    }
    game->memory = tyle_memory_create(grid, TYLE_TILE_FLOOR, NULL);
    game->on_map = tyle_pathfinder_create(grid, &KING, NULL);
    game->on_memory = tyle_pathfinder_create(tyle_memory_grid(game->memory), &KING, NULL);
    game->smoke = tyle_cells_create(NULL);
    game->view = tyle_cells_create(NULL);
    game->lit = tyle_cells_create(NULL);
    game->goals = tyle_cells_create(NULL);
    game->threat = tyle_cells_create(NULL);
    game->path = tyle_path_create(NULL);
    game->distances = tyle_distances_create(NULL);

    PeerDungeon *peer = &game->peer;
    tyle_grid_read(grid, NULL, peer->tiles);
    for (int i = 0; i < AREA; i++) {
        peer->is_clear[i] = peer->tiles[i] == TYLE_TILE_FLOOR;
    }
    peer->eye = peer_view_open(peer->is_clear, WIDTH, HEIGHT, SIGHT_RADIUS);
    peer->torch = peer_view_open(peer->is_clear, WIDTH, HEIGHT, TORCH_RADIUS);
    peer->chase = TCOD_path_new_using_function(WIDTH, HEIGHT, cost_in_crowd, peer, 1);
    peer->from_hero =
        TCOD_dijkstra_new_using_function(WIDTH, HEIGHT, cost_on_tiles, peer->tiles, 1);
    peer->over_known =
        TCOD_dijkstra_new_using_function(WIDTH, HEIGHT, cost_on_tiles, peer->known, 1);
}

/* A monster that reaches the hero is slain, and another appears. A level that is explored is
 * forgotten. */
static void prepare_turn(void *context)
{
    Dungeon *game = context;
    TileGrid *grid = game->map.grid;
    if (game->hero_step == TYLE_NO_DIRECTION) {
        forget_all(game);
    }
    tyle_move(grid, &game->hero, game->hero_step, &KING);
    for (size_t i = 0; i < MONSTERS; i++) {
        TyleActor *monster = &game->monsters[i];
        tyle_move(grid, monster, game->steps[i], &KING);
        if (abs(monster->x - game->hero.x) <= 1 && abs(monster->y - game->hero.y) <= 1) {
            tyle_actor_leave(grid, monster, &KING);
            spawn(game, monster);
        }
    }
    tyle_cells_clear(game->smoke);
    for (size_t i = 0; i < CLOUDS; i++) {
        TyleActor *cloud = &game->clouds[i];
        cloud->x += random_between(&game->random, -1, 1);
        cloud->y += random_between(&game->random, -1, 1);
        tyle_cells_add_rect(game->smoke, &(TyleRect){cloud->x, cloud->y, 4, 3});
    }
    for (int i = 0; i < AREA; i++) {
        PeerDungeon *peer = &game->peer;
        peer->is_clear[i] =
            peer->tiles[i] == TYLE_TILE_FLOOR && !tyle_cells_has(game->smoke, i % WIDTH, i / WIDTH);
        peer->is_occupied[i] = tyle_cells_has(tyle_grid_occupied(grid), i % WIDTH, i / WIDTH);
    }
}

static void check_turn(void *context)
{
    const Dungeon *game = context;
    for (size_t i = 0; i < MONSTERS; i++) {
        const TyleActor *monster = &game->monsters[i];
        tyle_find_path(game->on_map, monster->x, monster->y, game->hero.x, game->hero.y, NULL,
                       game->path);
        const double peers =
            (double)TCOD_dijkstra_get_distance(game->peer.from_hero, monster->x, monster->y);
        require(fabs(tyle_path_cost(game->path) - peers) < 0.01, "a monster's distance differs");
    }
}

static void finish_dungeon(void *context)
{
    Dungeon *game = context;
    peer_view_close(&game->peer.eye);
    peer_view_close(&game->peer.torch);
    TCOD_path_delete(game->peer.chase);
    TCOD_dijkstra_delete(game->peer.from_hero);
    TCOD_dijkstra_delete(game->peer.over_known);
    tyle_distances_destroy(game->distances);
    tyle_path_destroy(game->path);
    TyleCells *const sets[] = {game->smoke, game->view, game->lit, game->goals, game->threat, NULL};
    for (size_t i = 0; sets[i]; i++) {
        tyle_cells_destroy(sets[i]);
    }
    tyle_pathfinder_destroy(game->on_map);
    tyle_pathfinder_destroy(game->on_memory);
    tyle_memory_destroy(game->memory);
    map_release(&game->map);
}

void bench_roguelike(const Maps *maps)
{
    (void)maps;
    static const GameSystem systems[] = {
        {"a look through smoke, remembered", look_ours, look_peer},
        {"20 torches", light_ours, light_peer},
        {"a step of auto-explore", explore_ours, explore_peer},
        {"20 kings chase round each other", chase_ours, chase_peer},
        {"10 kings flee", flee_ours, flee_peer},
    };
    Dungeon *game = allocate(1, sizeof *game);
    time_whole_game(&(WholeGame){"A roguelike's turn on 80 x 50", 400, game, start_dungeon,
                                 prepare_turn, check_turn, finish_dungeon, systems,
                                 sizeof systems / sizeof *systems});
    free(game);
}
