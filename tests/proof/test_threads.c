/* Many threads on the same const objects get the answers that one thread gets. Under
 * ThreadSanitizer this also shows that no such call writes to what it reads. */
#include "proof/game.h"
#include "proof/scout.h"
#include "support/suite.h"

#include <math.h>
#include <pthread.h>

enum { THREAD_COUNT = 8 };

typedef struct Reader {
    const TileGrid *grid;
    const TyleMemory *memory;
    const TyleInventory *inventory;
    const TyleDistances *distances;
    const TyleRooms *rooms;
    const TyleSave *save;
    const TyleMover *mover;
    uint64_t hash;
} Reader;

static void scout_grid(Referee *referee, const TileGrid *grid, const TyleMover *mover)
{
    TyleRandom random = {3};
    Scout scout;
    scout_open(&scout, referee, grid, mover, NULL);
    for (int stop = 0; stop < 4; stop++) {
        const TylePoint from = random_cell(&random, grid);
        scout_look(&scout, from, random_cell(&random, grid));
        scout_survey(&scout, from);
    }
    scout_close(&scout);
}

static void copy_everything(Referee *referee, const Reader *reader)
{
    TyleSave *save = NULL;
    TileGrid *clone = NULL;
    TileGrid *restored = NULL;
    TyleMemory *memory = NULL;
    MAKE(referee, save, tyle_save_create(NULL, NULL));
    MAKE(referee, clone, tyle_grid_clone(reader->grid));
    MAKE(referee, restored, tyle_save_get_grid(reader->save, "map", NULL));
    MAKE(referee, memory, tyle_memory_create(reader->grid, TYLE_TILE_FLOOR, NULL));
    TRY(referee, tyle_memory_share(memory, reader->memory, NULL));
    TRY(referee, tyle_memory_copy(memory, reader->memory));
    TRY(referee, tyle_memory_update(memory, tyle_memory_visible(reader->memory)));
    TRY(referee, tyle_save_put_grid(save, "map", reader->grid));
    TRY(referee, tyle_save_put_memory(save, "known", reader->memory));
    TRY(referee, tyle_save_put_inventory(save, "bag", reader->inventory));
    hash_save(&referee->hash, save);
    hash_grid(&referee->hash, clone);
    hash_grid(&referee->hash, restored);
    hash_memory(&referee->hash, memory);
    TRY(referee, tyle_grid_copy(restored, reader->grid));
    hash_number(&referee->hash, tyle_grid_hash(restored) == tyle_grid_hash(reader->grid));
    tyle_save_destroy(save);
    tyle_grid_destroy(clone);
    tyle_grid_destroy(restored);
    tyle_memory_destroy(memory);
}

static void read_rooms(Referee *referee, const TyleRooms *rooms)
{
    TyleCells *cells = NULL;
    MAKE(referee, cells, tyle_cells_create(NULL));
    TRY(referee, tyle_rooms_cells(rooms, tyle_rooms_at(rooms, 35, 20)->id, cells));
    hash_cells(&referee->hash, cells);
    tyle_cells_destroy(cells);
}

static void *read_everything(void *context)
{
    Reader *reader = context;
    Referee referee = {0};
    hash_save(&referee.hash, reader->save);
    hash_memory(&referee.hash, reader->memory);
    hash_number(&referee.hash, (int64_t)tyle_text_format(reader->grid, NULL, 0));
    for (int x = 0; x < tyle_grid_width(reader->grid); x++) {
        hash_real(&referee.hash, tyle_distances_at(reader->distances, x, 20));
        hash_number(&referee.hash, tyle_distances_step(reader->distances, x, 30));
    }
    scout_grid(&referee, reader->grid, reader->mover);
    scout_grid(&referee, tyle_memory_grid(reader->memory), reader->mover);
    read_rooms(&referee, reader->rooms);
    copy_everything(&referee, reader);
    reader->hash = referee.hash;
    return NULL;
}

/* The lone reader goes last, so that the threads would be the ones to fill any hidden cache. */
static void compare_threads_with_one(Reader alone)
{
    Reader readers[THREAD_COUNT];
    pthread_t threads[THREAD_COUNT];
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        readers[i] = alone;
        ck_assert_int_eq(pthread_create(&threads[i], NULL, read_everything, &readers[i]), 0);
    }
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
    }
    read_everything(&alone);
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        ck_assert_uint_eq(readers[i].hash, alone.hash);
    }
}

START_TEST(threads_that_share_const_objects_agree)
{
    const Level *level = &LEVELS[_i];
    TyleRandom random = {5};
    TileGrid *grid = sample_grid(70, 40, NULL);
    (level->has_mixed_ground ? sprinkle_tiles : sprinkle_walls)(grid, &random, 15);
    assert_ok(tyle_grid_fill(grid, &(TyleRect){30, 15, 10, 10}, TYLE_TILE_FLOOR));
    assert_ok(tyle_place_at(grid, 31, 16, TILE_ROCK, NULL));
    assert_status(tyle_break_at(grid, 31, 16, 1, NULL), TYLE_DAMAGED);
    assert_ok(tyle_grid_occupy(grid, 35, 20, true));

    TyleCells *view = tyle_cells_create(NULL);
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_FLOOR, NULL);
    TyleInventory *inventory = tyle_inventory_create(NULL);
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, &level->mover, NULL);
    TyleDistances *distances = tyle_distances_create(NULL);
    TyleRooms *rooms = tyle_rooms_create(grid, NULL, NULL);
    TyleSave *save = tyle_save_create(NULL, NULL);
    assert_ok(tyle_see(grid, 35, 20, INT_MAX, NULL, view));
    assert_ok(tyle_memory_update(memory, view));
    assert_ok(tyle_inventory_set(inventory, TILE_ROCK, 3));
    assert_ok(tyle_find_distances(pathfinder, view, INFINITY, NULL, distances));
    assert_ok(tyle_save_put_grid(save, "map", grid));

    compare_threads_with_one(
        (Reader){grid, memory, inventory, distances, rooms, save, &level->mover, 0});

    tyle_save_destroy(save);
    tyle_rooms_destroy(rooms);
    tyle_distances_destroy(distances);
    tyle_pathfinder_destroy(pathfinder);
    tyle_inventory_destroy(inventory);
    tyle_memory_destroy(memory);
    tyle_cells_destroy(view);
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, threads_that_share_const_objects_agree, 0, SMALL_LEVEL_COUNT);
}
