/* An edit and an update of the rooms, beside labelling the whole map again. */
#include "oracle/rooms.h"
#include "bench.h"
#include "opencv.h"
#include "oracle/samples.h"

enum {
    TOWN_SIDE = 512,
    HOUSES_ACROSS = 10,
    HOUSE_COUNT = HOUSES_ACROSS * HOUSES_ACROSS,
    LOT_SIDE = TOWN_SIDE / HOUSES_ACROSS,
    RANDOM_EDITS = 2000
};

/* Each cell is toggled and toggled back, with an update after each. */
typedef struct Town {
    TileGrid *grid;
    TyleRooms *rooms;
    Image *image;
    const TylePoint *cells;
    size_t count;
} Town;

/* A walled house of any size on each lot. */
static TileGrid *build_town(TyleRandom *random, TylePoint *doors)
{
    TileGrid *grid = sample_grid(TOWN_SIDE, TOWN_SIDE, NULL);
    for (int i = 0; i < HOUSE_COUNT; i++) {
        TyleRect house = {2 + i % HOUSES_ACROSS * LOT_SIDE, 2 + i / HOUSES_ACROSS * LOT_SIDE, 0, 0};
        house.width = random_between(random, 6, LOT_SIDE - 4);
        house.height = random_between(random, 6, LOT_SIDE - 4);
        tyle_grid_fill(grid, &house, TYLE_TILE_WALL);
        tyle_grid_fill(grid,
                       &(TyleRect){house.x + 1, house.y + 1, house.width - 2, house.height - 2},
                       TYLE_TILE_FLOOR);
        doors[i] = (TylePoint){house.x + random_between(random, 1, house.width - 2), house.y};
    }
    return grid;
}

static void lay_planks(TileGrid *grid, TyleRandom *random)
{
    for (int i = 0; i < TOWN_SIDE * TOWN_SIDE; i++) {
        if (random_chance(random, 33)) {
            tyle_place_at(grid, i % TOWN_SIDE, i / TOWN_SIDE, TILE_PLANK, NULL);
        }
    }
}

static void toggle_and_update(const Town *town, TylePoint cell)
{
    const bool is_wall = tyle_grid_get(town->grid, cell.x, cell.y) == TYLE_TILE_WALL;
    tyle_grid_swap(town->grid, cell.x, cell.y, is_wall ? TYLE_TILE_FLOOR : TYLE_TILE_WALL);
    require(tyle_rooms_update(town->rooms) == TYLE_OK, "out of memory");
}

static void update_ours(void *context)
{
    const Town *town = context;
    for (size_t i = 0; i < 2 * town->count; i++) {
        toggle_and_update(town, town->cells[i / 2]);
    }
}

/* Labelling costs the same whichever cell changed. The peer is not charged for going on to match
 * the new labels with the old. */
static void update_peer(void *context)
{
    const Town *town = context;
    require(image_label(town->image) == HOUSE_COUNT + 1, "the peer finds other rooms");
}

static void race_town(Score *score, const char *name, Town town)
{
    RoomsRecord record = {0};
    town.rooms = tyle_rooms_create(town.grid, NULL, NULL);
    require(town.rooms, "out of memory");
    for (size_t i = 0; i < 4; i++) {
        const char *fault = rooms_fault(&record, town.rooms, town.grid, NULL);
        require(!fault, "%s: %s", name, fault);
        toggle_and_update(&town, town.cells[i / 2]);
    }
    Times times = race(update_ours, update_peer, &town);
    times.ours /= 2 * (double)town.count;
    score_case(score, name, times);
    rooms_record_release(&record);
    tyle_rooms_destroy(town.rooms);
}

void bench_rooms(const Maps *maps)
{
    (void)maps;
    TyleRandom random = {1};
    TylePoint doors[HOUSE_COUNT];
    TylePoint anywhere[RANDOM_EDITS];
    TileGrid *grid = build_town(&random, doors);
    Image *image = image_create(grid);
    lay_planks(grid, &random);
    for (size_t i = 0; i < RANDOM_EDITS; i++) {
        anywhere[i] = random_cell(&random, grid);
    }
    Score score = score_open("Edit, then update 100 rooms on 512 x 512", "cv::connectedComponents");
    race_town(&score, "any cell", (Town){grid, NULL, image, anywhere, RANDOM_EDITS});
    race_town(&score, "a door to the outdoors", (Town){grid, NULL, image, doors, HOUSE_COUNT});
    score_close(&score, 18, 18);
    image_destroy(image);
    tyle_grid_destroy(grid);
}
