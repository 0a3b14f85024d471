/* Cost follows the question: the same small questions on a small map and on a huge one, and what a
 * cell costs in memory.
 *
 * Both maps are a lattice of small rooms with doors, and the questions are spread over all of each,
 * so that the huge one does not get to stay in the nearest cache. */
#include "bench.h"
#include "oracle/ledger.h"

#include <stdio.h>
#include <stdlib.h>

enum { SMALL_SIDE = 256, HUGE_SIDE = 4096, ROOM_PITCH = 16, QUESTIONS = 200, MOST_GROWTH = 3 };
enum { TILE_DOORWAY = 2 }; /* open to walk through, but it seals */

typedef struct World {
    TileGrid *grid;
    TyleMemory *memory;
    TylePathfinder *pathfinder;
    TyleCells *view;
    TylePath *path;
    TylePoint middles[QUESTIONS]; /* of rooms */
} World;

static TileGrid *make_rooms(int side)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    tyle_tileset_define(tileset, TILE_DOORWAY, &(TyleTileInfo){.flags = TYLE_SEALS});
    TileGrid *grid = tyle_grid_create(side, side, &(TyleGridOptions){.tileset = tileset}, NULL);
    require(grid, "out of memory");
    tyle_tileset_destroy(tileset);
    for (int wall = 0; wall < side; wall += ROOM_PITCH) {
        for (int along = 0; along < side; along++) {
            const TyleTile tile =
                along % ROOM_PITCH == ROOM_PITCH / 2 ? TILE_DOORWAY : TYLE_TILE_WALL;
            tyle_grid_set(grid, wall, along, tile);
            tyle_grid_set(grid, along, wall, tile);
        }
    }
    return grid;
}

static void open_world(World *world, int side)
{
    world->grid = make_rooms(side);
    world->memory = tyle_memory_create(world->grid, TYLE_TILE_VOID, NULL);
    world->pathfinder =
        tyle_pathfinder_create(world->grid, &(TyleMover){.moves = TYLE_8_WAY}, NULL);
    world->view = tyle_cells_create(NULL);
    world->path = tyle_path_create(NULL);
    TyleRandom random = {1};
    const uint32_t whole_rooms = (uint32_t)(side / ROOM_PITCH - 1);
    for (size_t i = 0; i < QUESTIONS; i++) {
        world->middles[i].x =
            (int)tyle_random_below(&random, whole_rooms) * ROOM_PITCH + ROOM_PITCH / 2;
        world->middles[i].y =
            (int)tyle_random_below(&random, whole_rooms) * ROOM_PITCH + ROOM_PITCH / 2;
    }
}

static void close_world(World *world)
{
    tyle_path_destroy(world->path);
    tyle_cells_destroy(world->view);
    tyle_pathfinder_destroy(world->pathfinder);
    tyle_memory_destroy(world->memory);
    tyle_grid_destroy(world->grid);
}

/* Each question returns whether it got the right answer. */
typedef bool Question(World *world, TylePoint at);

static bool look_and_remember(World *world, TylePoint at)
{
    return tyle_see(world->grid, at.x, at.y, 8, NULL, world->view) == TYLE_OK &&
           tyle_memory_update(world->memory, world->view) == TYLE_OK &&
           tyle_grid_get(tyle_memory_grid(world->memory), at.x + 8, at.y) == TILE_DOORWAY;
}

static bool place_and_break(World *world, TylePoint at)
{
    return tyle_place_at(world->grid, at.x, at.y, TYLE_TILE_WALL, NULL) == TYLE_OK &&
           tyle_break_at(world->grid, at.x, at.y, 1, NULL) == TYLE_OK;
}

static bool ask_if_enclosed(World *world, TylePoint at)
{
    bool enclosed = false;
    return tyle_is_enclosed(world->grid, at.x, at.y, NULL, &enclosed) == TYLE_OK && enclosed;
}

static bool walk_next_door(World *world, TylePoint at)
{
    return tyle_find_path(world->pathfinder, at.x + 2, at.y - 3, at.x + 12, at.y + 2, NULL,
                          world->path) == TYLE_OK &&
           tyle_path_length(world->path) == 10;
}

typedef struct Trial {
    Question *question;
    World small, huge;
} Trial;

static void ask_all(Question *question, World *world)
{
    for (size_t i = 0; i < QUESTIONS; i++) {
        require(question(world, world->middles[i]), "a wrong answer in the room at (%d, %d)",
                world->middles[i].x, world->middles[i].y);
    }
}

static void ask_small(void *context)
{
    Trial *trial = context;
    ask_all(trial->question, &trial->small);
}

static void ask_huge(void *context)
{
    Trial *trial = context;
    ask_all(trial->question, &trial->huge);
}

static void compare_sizes(Trial *trial, const char *name, Question *question)
{
    trial->question = question;
    const Times times = per_item(race(ask_small, ask_huge, trial), QUESTIONS);
    const double growth = times.peer / times.ours;
    char remark[100];
    snprintf(remark, sizeof remark, "grows %.2f x; at most %d x: %s", growth, MOST_GROWTH,
             growth <= MOST_GROWTH ? "met" : "MISSED");
    print_time(name, times.ours, remark);
}

/* With both of the sets that each keeps at their largest. */
static void weigh(int side)
{
    Ledger ledger;
    TileGrid *grid =
        tyle_grid_create(side, side, &(TyleGridOptions){.allocator = ledger_open(&ledger)}, NULL);
    tyle_grid_occupy(grid, 0, 0, true);
    tyle_grid_occupy(grid, side - 1, side - 1, true);
    const size_t grid_bytes = ledger.bytes;
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    require(tyle_memory_update(memory, tyle_grid_occupied(grid)) == TYLE_OK, "out of memory");
    const double cells = (double)side * side;
    const double of_grid = (double)grid_bytes / cells;
    const double of_memory = (double)(ledger.bytes - grid_bytes) / cells;
    printf("  %4d x %-4d   a grid %.2f, a memory %.2f; at most 3: %s\n", side, side, of_grid,
           of_memory, of_grid <= 3 && of_memory <= 3 ? "met" : "MISSED");
    tyle_memory_destroy(memory);
    tyle_grid_destroy(grid);
}

void bench_growth(const Maps *maps)
{
    (void)maps;
    Trial *trial = allocate(1, sizeof *trial);
    open_world(&trial->small, SMALL_SIDE);
    open_world(&trial->huge, HUGE_SIDE);
    print_title("Time on 256 x 256, and its growth to 4096 x 4096");
    compare_sizes(trial, "a look of radius 8 with its memory update", look_and_remember);
    compare_sizes(trial, "placing and breaking a wall", place_and_break);
    compare_sizes(trial, "the enclosure test in a small room", ask_if_enclosed);
    compare_sizes(trial, "a path of ten steps", walk_next_door);
    close_world(&trial->small);
    close_world(&trial->huge);
    free(trial);

    print_title("Bytes a cell");
    weigh(512);
    weigh(513);
    weigh(HUGE_SIDE);
}
