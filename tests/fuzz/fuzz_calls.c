/* Sequences of calls against the oracles. The first bytes of an input choose a map, and each
 * further group makes one call. After each edit, the grid, inventory and memory must match the
 * model. */
#include "calls/world.h"

enum { MAP_WIDTH, MAP_HEIGHT, MAP_WALLS, MAP_SEED, MAP_SIZE };

enum {
    CALL_KIND,
    CALL_X,
    CALL_Y,
    CALL_SEED,
    CALL_CHOICES, /* which watcher, and which allocation fails */
    CALL_SIZE
};

/* The oracles are slow, so a large map gets fewer calls. */
enum { MOST_CALLS = 120, MOST_CALLS_TIMES_CELLS = 40000 };

typedef void Call(World *world);

static Call *const EDITS[] = {
    set_tile,       toggle_wall,     swap_tile,   fill_rect,   paint_cells, write_rect,
    place_piece,    hit_tile,        move_actor,  remember,    forget,      toggle_occupied,
    enter_or_leave, learn_from_ally, repair_tile, paste_patch, copy_grid};
static Call *const QUERIES[] = {read_feed,   ask_sets,   ask_sight,  ask_line,      ask_bolt,
                                ask_light,   ask_flood,  ask_leak,   ask_plan,      ask_regions,
                                ask_preview, ask_path,   ask_routes, ask_distances, renew_watcher,
                                ask_rooms,   ask_motion, ask_legs,   ask_waypoints, ask_path_to_any,
                                ask_flow};

void begin_attempt(World *world)
{
    world->revision_before = tyle_grid_revision(world->grid);
    if (world->failing_request > 0) {
        ledger_fail_in(&world->ledger, world->failing_request);
    }
}

bool end_attempt(World *world, TyleStatus status)
{
    const bool refused =
        world->ledger.fail_at != 0 && world->ledger.requests >= world->ledger.fail_at;
    world->ledger.fail_at = 0;
    world->status = status;
    if (status != TYLE_ERROR_MEMORY) {
        return true;
    }
    require(refused && tyle_grid_revision(world->grid) == world->revision_before);
    compare_with_model(world);
    return false;
}

void require_no_fault(const char *fault)
{
    if (fault) {
        fprintf(stderr, "An oracle found %s\n", fault);
        abort();
    }
}

Cell *cell_at(const World *world, int x, int y)
{
    const bool on_map = x >= 0 && y >= 0 && x < world->width && y < world->height;
    return on_map ? &world->cells[y * world->width + x] : NULL;
}

TylePoint nearby_cell(World *world)
{
    if (random_chance(&world->random, 60)) {
        return random_cell(&world->random, world->grid);
    }
    const int x = world->at.x + random_between(&world->random, -3, 3);
    return (TylePoint){x, world->at.y + random_between(&world->random, -3, 3)};
}

TyleRect nearby_rect(World *world)
{
    if (random_chance(&world->random, 10)) {
        return (TyleRect){-1, -1, world->width + 2, world->height + 2};
    }
    const int width = random_between(&world->random, 0, 8);
    return (TyleRect){world->at.x, world->at.y, width, random_between(&world->random, 0, 8)};
}

const TyleCells *some_cells(World *world, TyleCells *cells)
{
    tyle_cells_clear(cells);
    if (random_chance(&world->random, 30)) {
        const TyleRect rect = nearby_rect(world);
        tyle_cells_add_rect(cells, &rect);
    }
    for (int left = random_between(&world->random, 0, 4); left > 0; left--) {
        const TylePoint at = nearby_cell(world);
        tyle_cells_add(cells, at.x, at.y);
    }
    return cells;
}

size_t some_piece(World *world, TylePoint *piece)
{
    const int count = random_between(&world->random, 1, LARGEST_PIECE);
    piece[0] = (TylePoint){0, 0};
    for (int i = 1; i < count; i++) {
        const TyleDirection direction = random_between(&world->random, TYLE_NORTH, TYLE_NORTH_WEST);
        piece[i] = (TylePoint){piece[i - 1].x + tyle_direction_dx(direction),
                               piece[i - 1].y + tyle_direction_dy(direction)};
    }
    return (size_t)count;
}

/* Mostly short, for speed, and else about a word long. */
static int side_from(uint8_t byte)
{
    return byte < 216 ? 1 + byte % 12 : LONGEST_SIDE - byte % 8;
}

static void open_world(World *world, const uint8_t *bytes)
{
    *world = (World){.width = side_from(bytes[MAP_WIDTH]),
                     .height = side_from(bytes[MAP_HEIGHT]),
                     .unseen = SAMPLE_TILES[bytes[MAP_SEED] % 3],
                     .random = {bytes[MAP_SEED]}};
    const TyleAllocator *allocator = ledger_open(&world->ledger);
    world->grid = sample_grid(world->width, world->height, allocator);
    sprinkle_walls(world->grid, &world->random, bytes[MAP_WALLS] % 64);
    sprinkle_tiles(world->grid, &world->random, bytes[MAP_WALLS] < 128 ? 0 : 20);
    world->feed_revision = tyle_grid_revision(world->grid);

    world->cells = calloc((size_t)world->width * (size_t)world->height, sizeof *world->cells);
    require(world->cells != NULL);
    for (int i = 0; i < world->width * world->height; i++) {
        world->cells[i] =
            (Cell){.tile = tyle_grid_get(world->grid, i % world->width, i / world->width),
                   .covered = {TYLE_TILE_VOID, TYLE_TILE_VOID, TYLE_TILE_VOID, TYLE_TILE_VOID},
                   .seen_tile = world->unseen};
    }
    world->inventory = tyle_inventory_create(allocator);
    for (size_t i = 0; i < SAMPLE_TILE_COUNT; i++) {
        world->stock[i] = tyle_random_below(&world->random, 12);
        tyle_inventory_set(world->inventory, SAMPLE_TILES[i], world->stock[i]);
    }

    world->memory = tyle_memory_create(world->grid, world->unseen, NULL);
    world->out = tyle_cells_create(allocator);
    world->path = tyle_path_create(allocator);
    world->distances = tyle_distances_create(allocator);
    for (size_t i = 0; i < sizeof world->spare / sizeof(TyleCells *); i++) {
        world->spare[i] = tyle_cells_create(NULL);
    }
    for (size_t i = 0; i < 2; i++) {
        world->watcher = &world->watchers[i];
        world->watcher->grid = i == 0 ? world->grid : tyle_memory_grid(world->memory);
        renew_watcher(world);
    }
}

/* The grid goes first, since objects may be destroyed in any order. */
static void close_world(World *world)
{
    tyle_grid_destroy(world->grid);
    tyle_memory_destroy(world->memory);
    tyle_inventory_destroy(world->inventory);
    tyle_cells_destroy(world->out);
    tyle_path_destroy(world->path);
    tyle_distances_destroy(world->distances);
    for (size_t i = 0; i < sizeof world->spare / sizeof(TyleCells *); i++) {
        tyle_cells_destroy(world->spare[i]);
    }
    for (size_t i = 0; i < 2; i++) {
        tyle_regions_destroy(world->watchers[i].regions);
        close_rooms(&world->watchers[i]);
        tyle_pathfinder_destroy(world->watchers[i].pathfinder);
        tyle_flow_destroy(world->watchers[i].flow);
    }
    free(world->cells);
    require(world->ledger.bytes == 0);
}

static void make_call(World *world, const uint8_t *bytes)
{
    world->at = (TylePoint){(bytes[CALL_X] + 1) % (world->width + 2) - 1,
                            (bytes[CALL_Y] + 1) % (world->height + 2) - 1};
    world->random.state = (uint64_t)bytes[CALL_KIND] << 8 | bytes[CALL_SEED];
    world->watcher = &world->watchers[bytes[CALL_CHOICES] % 4 == 3];
    world->failing_request = bytes[CALL_CHOICES] < 192 ? 0 : 1 + bytes[CALL_CHOICES] / 4 % 4;
    const size_t kind = bytes[CALL_KIND] / 2;
    if (bytes[CALL_KIND] % 2 == 0) {
        EDITS[kind % (sizeof EDITS / sizeof *EDITS)](world);
        compare_with_model(world);
    } else {
        QUERIES[kind % (sizeof QUERIES / sizeof *QUERIES)](world);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < MAP_SIZE) {
        return 0;
    }
    World world;
    open_world(&world, data);
    const size_t affordable = (size_t)(MOST_CALLS_TIMES_CELLS / (world.width * world.height));
    for (size_t i = 0; i < (size - MAP_SIZE) / CALL_SIZE && i < MOST_CALLS && i < affordable; i++) {
        make_call(&world, data + MAP_SIZE + i * CALL_SIZE);
    }
    close_world(&world);
    return 0;
}
