/* A colony's frame: the map is edited, a horde digs towards the base, colonists find paths, two
 * teams look and remember, lamps are lit, and the rooms are measured. */
#include "city.h"
#include "oracle/samples.h"
#include "peer_view.h"
#include "whole_game.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HORDE = 2000, DIG_COST = 2, PATHS = 5, NEARBY = 40, TEAMS = 2, LOOKERS = 500 };
enum { LOOK_RADIUS = 12, LAMPS = 300, LAMP_RADIUS = 10, LARGEST_ROOM = 24 * 24 };

static const float DIAGONAL = 1.41421356F;

/* A cart is slower off the road than a colonist is. */
enum { ON_FOOT, BY_CART, WAYS_TO_GO };
static const uint16_t CART_COSTS[CITY_TILES] = {[CITY_GRASS] = 3, [CITY_MUD] = 12};

/* What a game keeps that uses libtcod. A cost of 0 is closed. */
typedef struct PeerColony {
    TyleTile tiles[CITY_AREA];
    bool is_clear[CITY_AREA], seals[CITY_AREA];
    float costs[WAYS_TO_GO][CITY_AREA], hits[CITY_AREA];
    TCOD_dijkstra_t field;
    TCOD_path_t paths[WAYS_TO_GO];
    PeerView eye, lamp;
    bool visible[TEAMS][CITY_AREA];
    TyleTile known[TEAMS][CITY_AREA];
    int flooded_in[CITY_AREA];  /* the frame that last flooded a cell */
    uint32_t areas[CITY_ROOMS]; /* 0 for a room that is breached */
    TyleDirection steps[HORDE];
} PeerColony;

typedef struct Colony {
    City city;
    TylePoint horde[HORDE], trips[PATHS][2];
    TyleActor lookers[LOOKERS];
    TyleLight lamps[LAMPS];
    uint8_t pixels[4 * CITY_AREA];

    TyleFlow *flow;
    TylePathfinder *pathfinders[WAYS_TO_GO];
    TylePath *path;
    TyleCells *base, *lit, *views[TEAMS];
    TyleMemory *memories[TEAMS];
    TyleRooms *rooms;
    uint32_t areas[CITY_ROOMS];
    TyleDirection steps[HORDE];

    PeerColony peer;
} Colony;

static int cell_index(TylePoint at)
{
    return at.y * CITY_SIDE + at.x;
}

static TylePoint inside_of(TyleRect room)
{
    return (TylePoint){room.x + 1, room.y + 1};
}

/* ---------------------------------------------------------------- with libtyle */

static void edit_ours(void *context)
{
    city_edit(&((Colony *)context)->city);
}

static void steer_horde_ours(void *context)
{
    Colony *colony = context;
    require(tyle_flow_update(colony->flow, colony->base, INFINITY, NULL) == TYLE_OK, "no field");
    const TyleDistances *field = tyle_flow_distances(colony->flow);
    for (size_t i = 0; i < HORDE; i++) {
        colony->steps[i] = tyle_distances_step(field, colony->horde[i].x, colony->horde[i].y);
    }
}

static void find_paths_ours(void *context)
{
    Colony *colony = context;
    for (size_t i = 0; i < PATHS; i++) {
        const TylePoint *ends = colony->trips[i];
        require(tyle_find_path(colony->pathfinders[i % WAYS_TO_GO], ends[0].x, ends[0].y, ends[1].x,
                               ends[1].y, NULL, colony->path) == TYLE_OK,
                "a colonist has no path");
    }
}

static void look_ours(void *context)
{
    Colony *colony = context;
    const TyleSightOptions options = {.flags = TYLE_SIGHT_ADD, .shape = TYLE_CIRCLE};
    for (size_t team = 0; team < TEAMS; team++) {
        tyle_cells_clear(colony->views[team]);
        for (size_t i = team; i < LOOKERS; i += TEAMS) {
            const TyleActor *looker = &colony->lookers[i];
            tyle_see(colony->city.grid, looker->x, looker->y, LOOK_RADIUS, &options,
                     colony->views[team]);
        }
    }
}

static void remember_ours(void *context)
{
    Colony *colony = context;
    for (size_t team = 0; team < TEAMS; team++) {
        tyle_memory_update(colony->memories[team], colony->views[team]);
    }
}

static void light_ours(void *context)
{
    Colony *colony = context;
    tyle_cast_lights(colony->city.grid, NULL, colony->lamps, LAMPS, NULL, colony->pixels,
                     colony->lit);
}

static void measure_rooms_ours(void *context)
{
    Colony *colony = context;
    tyle_rooms_update(colony->rooms);
    for (size_t i = 0; i < CITY_ROOMS; i++) {
        const TylePoint at = inside_of(colony->city.rooms[i]);
        const TyleRoom *room = tyle_rooms_at(colony->rooms, at.x, at.y);
        colony->areas[i] = room->enclosed ? room->area : 0;
    }
}

/* ---------------------------------------------------------------- with libtcod */

static void set_peer_tile(PeerColony *peer, TylePoint at, TyleTile tile)
{
    static const float on_foot[CITY_TILES] = {1, [CITY_GRASS] = 2, [CITY_MUD] = 5, [CITY_DOOR] = 1};
    static const float hardness[CITY_TILES] = {[CITY_WALL] = 3, [CITY_ROCK] = 6};
    const int cell = cell_index(at);
    peer->tiles[cell] = tile;
    peer->seals[cell] = hardness[tile] > 0 || tile == CITY_DOOR;
    peer->is_clear[cell] = !peer->seals[cell];
    peer->hits[cell] = hardness[tile];
    peer->costs[ON_FOOT][cell] = on_foot[tile];
    peer->costs[BY_CART][cell] = CART_COSTS[tile] > 0 ? (float)CART_COSTS[tile] : on_foot[tile];
}

static void edit_peer(void *context)
{
    Colony *colony = context;
    const City *city = &colony->city;
    set_peer_tile(&colony->peer, city->new_wall, CITY_WALL);
    colony->peer.hits[cell_index(city->hit_rock)]--;
    set_peer_tile(&colony->peer, city->room_wall, city->frame % 2 ? TYLE_TILE_FLOOR : CITY_WALL);
}

static bool cuts_corner(const float *costs, int x, int y, int to_x, int to_y)
{
    return x != to_x && y != to_y &&
           (costs[y * CITY_SIDE + to_x] == 0 || costs[to_y * CITY_SIDE + x] == 0);
}

static float walking_cost(int x, int y, int to_x, int to_y, void *context)
{
    const float *costs = context;
    return cuts_corner(costs, x, y, to_x, to_y) ? 0 : costs[to_y * CITY_SIDE + to_x];
}

/* The field spreads from the base, so the horde steps the other way, onto (x, y). */
static float digging_cost(int x, int y, int to_x, int to_y, void *context)
{
    const PeerColony *peer = context;
    const int cell = y * CITY_SIDE + x;
    if (cuts_corner(peer->costs[ON_FOOT], x, y, to_x, to_y)) {
        return 0;
    }
    const float digging = DIG_COST * peer->hits[cell] / (x != to_x && y != to_y ? DIAGONAL : 1);
    return digging > 0 ? 1 + digging : peer->costs[ON_FOOT][cell];
}

static void steer_horde_peer(void *context)
{
    Colony *colony = context;
    PeerColony *peer = &colony->peer;
    TCOD_dijkstra_compute(peer->field, colony->city.base.x, colony->city.base.y);
    for (size_t i = 0; i < HORDE; i++) {
        peer->steps[i] = tcod_step_along(peer->field, colony->horde[i], -1);
    }
}

static void find_paths_peer(void *context)
{
    Colony *colony = context;
    for (size_t i = 0; i < PATHS; i++) {
        const TylePoint *ends = colony->trips[i];
        require(TCOD_path_compute(colony->peer.paths[i % WAYS_TO_GO], ends[0].x, ends[0].y,
                                  ends[1].x, ends[1].y),
                "libtcod finds a colonist no path");
    }
}

static void look_peer(void *context)
{
    Colony *colony = context;
    PeerColony *peer = &colony->peer;
    memset(peer->visible, 0, sizeof peer->visible);
    for (size_t i = 0; i < LOOKERS; i++) {
        peer_look(&peer->eye, colony->lookers[i].x, colony->lookers[i].y);
        peer_add_view(&peer->eye, peer->visible[i % TEAMS]);
    }
}

static void remember_peer(void *context)
{
    PeerColony *peer = &((Colony *)context)->peer;
    for (size_t team = 0; team < TEAMS; team++) {
        peer_remember(peer->visible[team], peer->tiles, peer->known[team], CITY_AREA);
    }
}

static void light_peer(void *context)
{
    Colony *colony = context;
    peer_cast_lights(&colony->peer.lamp, colony->lamps, LAMPS, colony->pixels);
}

/* libtcod has no flood, so this is the game's own. It gives up on what is too large for a room. */
static uint32_t flood_room(PeerColony *peer, TylePoint start, int frame)
{
    static const int neighbours[] = {-1, 1, -CITY_SIDE, CITY_SIDE};
    int cells[LARGEST_ROOM + 4] = {cell_index(start)};
    uint32_t count = 1;
    peer->flooded_in[cells[0]] = frame;
    for (uint32_t next = 0; next < count; next++) {
        if (count > LARGEST_ROOM || cells[next] < CITY_SIDE || cells[next] % CITY_SIDE == 0 ||
            cells[next] >= CITY_AREA - CITY_SIDE) {
            return 0;
        }
        for (size_t i = 0; i < 4; i++) {
            const int cell = cells[next] + neighbours[i];
            if (!peer->seals[cell] && peer->flooded_in[cell] != frame) {
                peer->flooded_in[cell] = frame;
                cells[count++] = cell;
            }
        }
    }
    return count;
}

/* After the first frame it floods only the room that it knows was edited. */
static void measure_rooms_peer(void *context)
{
    Colony *colony = context;
    const City *city = &colony->city;
    for (size_t i = 0; i < CITY_ROOMS; i++) {
        if (city->frame == 1 || i == city->edited_room) {
            colony->peer.areas[i] =
                flood_room(&colony->peer, inside_of(city->rooms[i]), city->frame);
        }
    }
}

/* ---------------------------------------------------------------- the game */

static void start_peer(PeerColony *peer, const TileGrid *grid)
{
    for (int i = 0; i < CITY_AREA; i++) {
        const TylePoint at = {i % CITY_SIDE, i / CITY_SIDE};
        set_peer_tile(peer, at, tyle_grid_get(grid, at.x, at.y));
    }
    peer->field =
        TCOD_dijkstra_new_using_function(CITY_SIDE, CITY_SIDE, digging_cost, peer, DIAGONAL);
    for (size_t i = 0; i < WAYS_TO_GO; i++) {
        peer->paths[i] = TCOD_path_new_using_function(CITY_SIDE, CITY_SIDE, walking_cost,
                                                      peer->costs[i], DIAGONAL);
    }
    peer->eye = peer_view_open(peer->is_clear, CITY_SIDE, CITY_SIDE, LOOK_RADIUS);
    peer->lamp = peer_view_open(peer->is_clear, CITY_SIDE, CITY_SIDE, LAMP_RADIUS);
}

static void start_colony(void *context)
{
    Colony *colony = memset(context, 0, sizeof *colony);
    City *city = &colony->city;
    city_found(city);
    for (size_t i = 0; i < HORDE; i++) {
        colony->horde[i] = city_cell_of(city, CITY_GRASS);
    }
    for (size_t i = 0; i < LOOKERS; i++) {
        const TylePoint at = city_cell_of(city, i % 4 < 2 ? CITY_GRASS : TYLE_TILE_FLOOR);
        colony->lookers[i] = (TyleActor){at.x, at.y, TYLE_EAST};
    }
    for (size_t i = 0; i < LAMPS; i++) {
        const TylePoint at = city_cell_of(city, TYLE_TILE_FLOOR);
        colony->lamps[i] = (TyleLight){at.x, at.y, LAMP_RADIUS, .color = 0xFFC080};
    }

    const TileGrid *grid = city->grid;
    const TyleMover digger = {.moves = TYLE_8_WAY, .dig_cost = DIG_COST};
    const TyleMover cart = {.moves = TYLE_8_WAY, .cost_count = CITY_TILES, .costs = CART_COSTS};
    colony->flow = tyle_flow_create(grid, &digger, NULL);
    colony->pathfinders[ON_FOOT] =
        tyle_pathfinder_create(grid, &(TyleMover){.moves = TYLE_8_WAY}, NULL);
    colony->pathfinders[BY_CART] = tyle_pathfinder_create(grid, &cart, NULL);
    colony->path = tyle_path_create(NULL);
    colony->base = tyle_cells_create(NULL);
    tyle_cells_add(colony->base, city->base.x, city->base.y);
    colony->lit = tyle_cells_create(NULL);
    for (size_t team = 0; team < TEAMS; team++) {
        colony->views[team] = tyle_cells_create(NULL);
        colony->memories[team] = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    }
    colony->rooms = tyle_rooms_create(grid, NULL, NULL);
    start_peer(&colony->peer, grid);
}

/* The first trip crosses the map from the west edge to the east one, and the others stay nearby. */
static bool suits_trip(size_t trip, TylePoint from, TylePoint to)
{
    if (trip == 0) {
        return from.x < NEARBY && to.x >= CITY_SIDE - NEARBY;
    }
    const double apart = hypot(from.x - to.x, from.y - to.y);
    return apart >= NEARBY / 2.0 && apart <= 2 * NEARBY;
}

static void plan_trips(Colony *colony)
{
    for (size_t i = 0; i < PATHS; i++) {
        TylePoint *ends = colony->trips[i];
        do {
            ends[0] = city_cell_of(&colony->city, TYLE_TILE_FLOOR);
            ends[1] = city_cell_of(&colony->city, TYLE_TILE_FLOOR);
        } while (!suits_trip(i, ends[0], ends[1]));
    }
}

static void prepare_colony(void *context)
{
    Colony *colony = context;
    City *city = &colony->city;
    for (size_t i = 0; city->frame > 0 && i < HORDE; i++) {
        colony->horde[i].x += tyle_direction_dx(colony->steps[i]);
        colony->horde[i].y += tyle_direction_dy(colony->steps[i]);
    }
    for (size_t i = 0; i < LOOKERS; i++) {
        TyleActor *looker = &colony->lookers[i];
        if (tyle_move(city->grid, looker, looker->facing, NULL) != TYLE_OK) {
            looker->facing = 2 * random_between(&city->random, 0, 3);
        }
    }
    plan_trips(colony);
    city_plan_edits(city);
}

/* libtcod counts costs in hundredths, so its distances are near to ours but not equal. */
static void check_colony(void *context)
{
    const Colony *colony = context;
    for (size_t i = 0; i < HORDE; i++) {
        const TylePoint at = colony->horde[i];
        const double ours = tyle_distances_at(tyle_flow_distances(colony->flow), at.x, at.y);
        const double peers = (double)TCOD_dijkstra_get_distance(colony->peer.field, at.x, at.y);
        require(fabs(ours - peers) <= ours / 100, "(%d, %d) is %g from the base, not %g", at.x,
                at.y, ours, peers);
    }
    require(memcmp(colony->areas, colony->peer.areas, sizeof colony->areas) == 0,
            "the rooms' areas differ");
}

static void finish_colony(void *context)
{
    Colony *colony = context;
    tyle_flow_destroy(colony->flow);
    TCOD_dijkstra_delete(colony->peer.field);
    for (size_t i = 0; i < WAYS_TO_GO; i++) {
        tyle_pathfinder_destroy(colony->pathfinders[i]);
        TCOD_path_delete(colony->peer.paths[i]);
    }
    for (size_t team = 0; team < TEAMS; team++) {
        tyle_cells_destroy(colony->views[team]);
        tyle_memory_destroy(colony->memories[team]);
    }
    peer_view_close(&colony->peer.eye);
    peer_view_close(&colony->peer.lamp);
    tyle_path_destroy(colony->path);
    tyle_cells_destroy(colony->base);
    tyle_cells_destroy(colony->lit);
    tyle_rooms_destroy(colony->rooms);
    tyle_grid_destroy(colony->city.grid);
}

void bench_colony(const Maps *maps)
{
    (void)maps;
    static const GameSystem systems[] = {
        {"three edits", edit_ours, edit_peer},
        {"a digging horde's field, 2,000 steps", steer_horde_ours, steer_horde_peer},
        {"5 paths, one across the map", find_paths_ours, find_paths_peer},
        {"500 looks of radius 12", look_ours, look_peer},
        {"two teams' memories", remember_ours, remember_peer},
        {"300 lamps of radius 10", light_ours, light_peer},
        {"the areas of 100 rooms", measure_rooms_ours, measure_rooms_peer},
    };
    Colony *colony = allocate(1, sizeof *colony);
    time_whole_game(&(WholeGame){"A colony's frame on 512 x 512", 100, colony, start_colony,
                                 prepare_colony, check_colony, finish_colony, systems,
                                 sizeof systems / sizeof *systems});
    free(colony);
}
