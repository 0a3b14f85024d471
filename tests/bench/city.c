#include "city.h"

#include "oracle/samples.h"

enum { ROAD_PITCH = 32, LOTS_ACROSS = CITY_SIDE / ROAD_PITCH };

static TileGrid *make_meadow(void)
{
    const uint32_t hard = TYLE_SOLID | TYLE_OPAQUE | TYLE_SEALS | TYLE_BREAKABLE;
    const TyleTileInfo kinds[CITY_TILES] = {
        [TYLE_TILE_FLOOR] = {.flags = TYLE_BUILDABLE},
        [CITY_WALL] = {.flags = hard, .hardness = 3},
        [CITY_GRASS] = {.flags = TYLE_BUILDABLE, .cost = 2},
        [CITY_MUD] = {.cost = 5},
        [CITY_ROCK] = {.flags = hard, .hardness = 6, .breaks_to = CITY_GRASS},
        [CITY_DOOR] = {.flags = TYLE_OPAQUE | TYLE_SEALS},
    };
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (int tile = 0; tile < CITY_TILES; tile++) {
        tyle_tileset_define(tileset, (TyleTile)tile, &kinds[tile]);
    }
    const TyleGridOptions options = {.fill = CITY_GRASS, .tileset = tileset};
    TileGrid *grid = tyle_grid_create(CITY_SIDE, CITY_SIDE, &options, NULL);
    require(grid, "out of memory");
    tyle_tileset_destroy(tileset);
    return grid;
}

static void scatter_discs(City *city, TyleTile tile, int count, int largest_radius)
{
    const TyleSightOptions disc = {.flags = TYLE_SIGHT_THROUGH_WALLS, .shape = TYLE_CIRCLE};
    TyleCells *cells = tyle_cells_create(NULL);
    for (int i = 0; i < count; i++) {
        const TylePoint at = random_cell(&city->random, city->grid);
        const int radius = random_between(&city->random, 2, largest_radius);
        tyle_see(city->grid, at.x, at.y, radius, &disc, cells);
        tyle_grid_paint(city->grid, cells, tile);
    }
    tyle_cells_destroy(cells);
}

/* Its door is in the north wall, and opens onto a road. */
static TyleRect build_room(City *city, int lot)
{
    TyleRect room = {lot % LOTS_ACROSS * ROAD_PITCH + 2, lot / LOTS_ACROSS * ROAD_PITCH + 1, 0, 0};
    room.width = random_between(&city->random, 8, 24);
    room.height = random_between(&city->random, 8, 24);
    const TyleRect inside = {room.x + 1, room.y + 1, room.width - 2, room.height - 2};
    tyle_grid_fill(city->grid, &room, CITY_WALL);
    tyle_grid_fill(city->grid, &inside, TYLE_TILE_FLOOR);
    tyle_grid_set(city->grid, room.x + room.width / 2, room.y, CITY_DOOR);
    return room;
}

void city_found(City *city)
{
    *city = (City){.grid = make_meadow(), .base = {CITY_SIDE / 2, CITY_SIDE / 2}, .random = {1}};
    scatter_discs(city, CITY_MUD, 200, 12);
    scatter_discs(city, CITY_ROCK, 200, 8);
    for (int road = 0; road < CITY_SIDE; road += ROAD_PITCH) {
        tyle_grid_fill(city->grid, &(TyleRect){road, 0, 1, CITY_SIDE}, TYLE_TILE_FLOOR);
        tyle_grid_fill(city->grid, &(TyleRect){0, road, CITY_SIDE, 1}, TYLE_TILE_FLOOR);
    }
    const uint32_t lots = LOTS_ACROSS * LOTS_ACROSS;
    for (uint32_t lot = 0, built = 0; built < CITY_ROOMS; lot++) {
        if (tyle_random_below(&city->random, lots - lot) < CITY_ROOMS - built) {
            city->rooms[built++] = build_room(city, (int)lot);
        }
    }
}

TylePoint city_cell_of(City *city, TyleTile tile)
{
    for (;;) {
        const TylePoint at = random_cell(&city->random, city->grid);
        if (tyle_grid_get(city->grid, at.x, at.y) == tile) {
            return at;
        }
    }
}

void city_plan_edits(City *city)
{
    city->new_wall = city_cell_of(city, CITY_GRASS);
    city->hit_rock = city_cell_of(city, CITY_ROCK);
    if (city->frame++ % 2 == 0) { /* and the next frame mends it */
        city->edited_room = tyle_random_below(&city->random, CITY_ROOMS);
        const TyleRect room = city->rooms[city->edited_room];
        city->room_wall = (TylePoint){room.x, room.y + room.height / 2};
    }
}

void city_edit(const City *city)
{
    TileGrid *grid = city->grid;
    const TylePoint wall = city->room_wall;
    const TyleStatus of_room = city->frame % 2 == 1
                                   ? tyle_break_at(grid, wall.x, wall.y, 3, NULL)
                                   : tyle_place_at(grid, wall.x, wall.y, CITY_WALL, NULL);
    require(of_room == TYLE_OK &&
                tyle_place_at(grid, city->new_wall.x, city->new_wall.y, CITY_WALL, NULL) ==
                    TYLE_OK &&
                tyle_break_at(grid, city->hit_rock.x, city->hit_rock.y, 1, NULL) == TYLE_DAMAGED,
            "an edit of the city was refused");
}
