#include "oracle/samples.h"
#include "proof/scout.h"
#include "proof/world.h"

/* Between them the levels have every layout, diagonal rule and kind of search. */
const Level LEVELS[LEVEL_COUNT] = {
    {"caves", 70, 11, 3, .layout = TYLE_CAVES, .mover = {.moves = TYLE_8_WAY}},
    {"maze", 35, 13, 3, .layout = TYLE_MAZE},
    {"rooms", 34, 14, 3, true, .layout = TYLE_ROOMS,
     .mover = {.moves = TYLE_8_WAY_CUT, .passes = FLAG_DOOR, .dig_cost = 3}},
    {"field", 11, 40, 3, true, .layout = TYLE_SCATTER,
     .mover = {.moves = TYLE_8_WAY_SQUEEZE, .footprint = 2}},
    {"hut", 9, 9, 1, .uses_files = true, .layout = TYLE_SCATTER},
    {"large caves", 300, 200, 30, .layout = TYLE_CAVES, .mover = {.moves = TYLE_8_WAY}},
    {"large rooms", 129, 257, 30, .layout = TYLE_ROOMS},
    {"large field", 193, 130, 30, true, .layout = TYLE_SCATTER,
     .mover = {.flags = TYLE_DIAGONAL_COSTS_ONE, .moves = TYLE_8_WAY, .dig_cost = 1000}},
};

enum { TILE_TREE = 1000, PIECE_SIZE = 2 };
static const TylePoint PIECE[PIECE_SIZE] = {{0, 0}, {0, 1}};

static uint64_t hash_world(const void *context)
{
    const World *world = context;
    uint64_t hash = world->random.state;
    TyleTileInfo info;
    hash_number(&hash, tyle_tileset_get(world->tileset, TILE_TREE, &info));
    hash_point(&hash, (TylePoint){world->hero.x, world->hero.y});
    hash_number(&hash, world->hero.facing);
    hash_grid(&hash, world->grid);
    hash_number(&hash, (int64_t)tyle_grid_revision(world->grid));
    hash_memory(&hash, world->memory);
    hash_number(&hash, (int64_t)tyle_grid_revision(tyle_memory_grid(world->memory)));
    hash_inventory(&hash, world->inventory);
    hash_cells(&hash, world->marks);
    hash_save(&hash, world->save);
    return hash;
}

static void define_tiles(World *world)
{
    Referee *referee = world->referee;
    TyleTileset *samples = sample_tileset(NULL);
    MAKE(referee, world->tileset, tyle_tileset_create(world->allocator));
    for (size_t i = 0; i < SAMPLE_TILE_COUNT; i++) {
        TyleTileInfo info;
        if (SAMPLE_TILES[i] != TYLE_TILE_VOID) {
            TRY(referee, tyle_tileset_get(samples, SAMPLE_TILES[i], &info));
            TRY(referee, tyle_tileset_define(world->tileset, SAMPLE_TILES[i], &info));
        }
    }
    tyle_tileset_destroy(samples);
    const TyleTileInfo tree = {
        .flags = TYLE_OPAQUE, .glyph = 0x2663, .cost = 3, .name = "tree", .drops = TILE_PLANK};
    TRY(referee, tyle_tileset_define(world->tileset, TILE_TREE, &tree));
}

static void note_room(void *context, const TyleRect *room)
{
    Referee *referee = context;
    hash_point(&referee->hash, (TylePoint){room->x, room->y});
    hash_point(&referee->hash, (TylePoint){room->width, room->height});
}

static void mix_ground(World *world)
{
    for (int i = 0; i < world->level->width * world->level->height / 40; i++) {
        const TylePoint at = random_cell(&world->random, world->grid);
        const TyleTile tile = i == 0 ? TILE_TREE : random_tile(&world->random);
        TRY(world->referee, tyle_grid_set(world->grid, at.x, at.y, tile));
    }
}

/* The hero starts in a clearing in the middle. */
static void make_map(World *world)
{
    Referee *referee = world->referee;
    const Level *level = world->level;
    const TyleGridOptions grid_options = {.tileset = world->tileset, .allocator = world->allocator};
    MAKE_OR_EXPLAIN(referee, world->grid,
                    tyle_grid_create(level->width, level->height, &grid_options, &referee->error));

    world->hero = (TyleActor){level->width / 2, level->height / 2, TYLE_EAST};
    const TyleRect clearing = {world->hero.x - 2, world->hero.y - 2, 5, 5};
    MAKE(referee, world->marks, tyle_cells_create(world->allocator));
    TRY(referee, tyle_cells_add_rect(world->marks, &clearing));
    const TyleGenerateOptions options = {
        .layout = level->layout,
        .wall_count = (uint32_t)(level->width * level->height / 5),
        .clear = world->marks,
        .on_room = note_room,
        .context = referee,
    };
    TRY(referee,
        tyle_generate(world->grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &world->random, &options));
    if (level->has_mixed_ground) {
        mix_ground(world);
        TRY(referee, tyle_grid_paint(world->grid, world->marks, TILE_GRASS));
    }
}

static void equip_hero(World *world)
{
    Referee *referee = world->referee;
    TRY(referee, tyle_actor_enter(world->grid, &world->hero, &world->level->mover));
    MAKE(referee, world->inventory, tyle_inventory_create(world->allocator));
    TRY(referee, tyle_inventory_set(world->inventory, TILE_ROCK, 20));
    MAKE_OR_EXPLAIN(referee, world->memory,
                    tyle_memory_create(world->grid, TYLE_TILE_FLOOR, &referee->error));
    TRY(referee, tyle_memory_reveal(world->memory, world->marks));
}

static TylePoint pick_open_cell(World *world, TyleCells *open)
{
    TRY(world->referee, tyle_grid_find_flags(world->grid, TYLE_BUILDABLE, open));
    const uint32_t index = tyle_random_below(&world->random, (uint32_t)tyle_cells_count(open));
    TylePoint cell = {0, 0};
    require(world->referee, tyle_cells_nth(open, index, &cell), "found no open cell");
    return cell;
}

/* The hero steps towards a cell, then builds and digs in the direction of the step. */
static void act(World *world, TylePoint towards)
{
    Referee *referee = world->referee;
    TyleActor *hero = &world->hero;
    const TyleMover *mover = &world->level->mover;
    TyleDirection direction = tyle_direction_of(towards.x - hero->x, towards.y - hero->y);
    if (direction == TYLE_NO_DIRECTION || (mover->moves == TYLE_4_WAY && direction % 2 == 1)) {
        direction = 2 * random_between(&world->random, 0, 3);
    }
    TRY(referee, tyle_check_move(world->grid, hero, direction, mover));
    TRY(referee, tyle_move(world->grid, hero, direction, mover));
    TRY(referee, tyle_place(world->grid, hero, TILE_ROCK, world->inventory));
    TRY(referee, tyle_break(world->grid, hero, world->inventory));
    TyleRect front = {0, 0, 0, 0};
    TRY(referee, tyle_actor_front(hero, mover, &front));
    front.x += tyle_direction_dx(direction) * random_between(&world->random, 0, 1);
    front.y += tyle_direction_dy(direction) * random_between(&world->random, 0, 1);
    const int damage = random_between(&world->random, 1, 3);
    TRY(referee, tyle_break_at(world->grid, front.x, front.y, damage, world->inventory));
}

/* Someone else builds too. Only tiles of cost 1 are used, so that even ground stays even. */
static void build_at(World *world, TylePoint at)
{
    Referee *referee = world->referee;
    TileGrid *grid = world->grid;
    const TyleTile gate[] = {TYLE_TILE_WALL, TILE_DOOR, TILE_GLASS};
    TRY(referee, tyle_place_at(grid, at.x, at.y, TILE_PLANK, NULL));
    TRY(referee, tyle_check_piece(grid, at.x, at.y, PIECE, PIECE_SIZE, TILE_DOOR, NULL));
    TRY(referee, tyle_place_piece(grid, at.x, at.y, PIECE, PIECE_SIZE, TILE_DOOR, NULL));
    TRY(referee, tyle_break_at(grid, at.x, at.y, 1, NULL));
    TRY(referee, tyle_grid_swap(grid, at.x, at.y, TILE_OPEN_DOOR));
    TRY(referee, tyle_break_at(grid, at.x, at.y + 1, 2, world->inventory));
    TRY(referee, tyle_repair_at(grid, at.x, at.y + 1, 1));
    TRY(referee, tyle_grid_fill(grid, &(TyleRect){at.x - 6, at.y + 2, 12, 2}, TYLE_TILE_FLOOR));
    TRY(referee, tyle_grid_write(grid, &(TyleRect){at.x - 1, at.y - 2, 3, 1}, gate));
    TRY(referee, tyle_grid_occupy(grid, at.x + 1, at.y + 2, true));
}

/* The marks stand for any set that a game keeps from turn to turn. */
static void remember(World *world, TylePoint from, TyleCells *view)
{
    Referee *referee = world->referee;
    TRY(referee, tyle_see(world->grid, from.x, from.y, 9, NULL, view));
    TRY(referee, tyle_memory_update(world->memory, view));
    TRY(referee, tyle_cells_unite(world->marks, view));
    TRY(referee, tyle_cells_grow(world->marks));
    tyle_cells_intersect(world->marks, tyle_memory_revealed(world->memory));
    tyle_cells_subtract(world->marks, tyle_grid_occupied(world->grid));
    tyle_cells_remove(world->marks, from.x, from.y);
    hash_number(&referee->hash, tyle_cells_has(world->marks, from.x + 1, from.y));
    hash_number(&referee->hash, tyle_memory_state(world->memory, world->hero.x, world->hero.y));
}

/* Passes a part of the marks through an array, as a game that edits them as a texture would. */
static void retouch_marks(World *world, TyleCells *spare)
{
    Referee *referee = world->referee;
    uint8_t bytes[5 * 5];
    TyleRect bounds;
    hash_number(&referee->hash, tyle_cells_bounds(world->marks, &bounds));
    TRY(referee, tyle_cells_read(world->marks, &(TyleRect){bounds.x, bounds.y, 5, 5}, bytes));
    TRY(referee, tyle_cells_write(world->marks, &(TyleRect){bounds.x, bounds.y - 6, 5, 5}, bytes));
    TRY(referee, tyle_cells_copy(spare, world->marks));
    hash_cells(&referee->hash, spare);
}

static void play_turns(World *world)
{
    Referee *referee = world->referee;
    const TyleMover *mover = &world->level->mover;
    Scout of_map;
    Scout of_memory;
    TyleCells *cells = NULL;
    scout_open(&of_map, referee, world->grid, mover, world->allocator);
    scout_open(&of_memory, referee, tyle_memory_grid(world->memory), mover, world->allocator);
    MAKE(referee, cells, tyle_cells_create(world->allocator));

    for (int turn = 0; turn < world->level->turns; turn++) {
        const TylePoint site = pick_open_cell(world, cells);
        act(world, site);
        build_at(world, site);
        const TylePoint hero = {world->hero.x, world->hero.y};
        const TylePoint goal = pick_open_cell(world, cells);
        remember(world, turn % 2 == 0 ? site : hero, cells);
        retouch_marks(world, cells);
        if (turn % 3 == 2) {
            TRY(referee, tyle_memory_forget(world->memory, turn % 2 == 0 ? world->marks : NULL));
        }
        scout_look(&of_map, hero, goal);
        scout_survey(&of_map, goal);
        if (turn % 3 == 1) {
            scout_look(&of_memory, goal, hero);
        }
    }
    tyle_cells_destroy(cells);
    scout_close(&of_memory);
    scout_close(&of_map);
}

uint64_t play_level(const Level *level, const TyleAllocator *allocator, Journal *journal)
{
    World world = {.level = level, .allocator = allocator, .random = {(uint64_t)level->width}};
    Referee referee = {.journal = journal, .hash_world = hash_world, .context = &world};
    world.referee = &referee;
    hash_text(&referee.hash, tyle_version());

    define_tiles(&world);
    make_map(&world);
    equip_hero(&world);
    play_turns(&world);
    play_with_ally(&world);
    play_with_patches(&world);
    play_with_rooms(&world);
    play_with_files(&world);
    TRY(&referee, tyle_actor_leave(world.grid, &world.hero, &level->mover));
    const uint64_t hash = referee.hash ^ hash_world(&world);

    tyle_grid_destroy(world.grid); /* first, as objects may be destroyed in any order */
    tyle_tileset_destroy(world.tileset);
    tyle_memory_destroy(world.memory);
    tyle_inventory_destroy(world.inventory);
    tyle_cells_destroy(world.marks);
    tyle_save_destroy(world.save);
    if (journal) {
        journal->is_written = true;
    }
    return hash;
}
