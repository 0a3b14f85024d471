/* The part of the script for rooms. */
#include "proof/world.h"

static void hash_rooms(uint64_t *hash, const TyleRooms *rooms, TylePoint at)
{
    size_t count;
    const TyleRoom *list = tyle_rooms_list(rooms, &count);
    for (size_t i = 0; i < count; i++) {
        hash_number(hash, list[i].id);
        hash_number(hash, list[i].area);
        hash_number(hash, list[i].enclosed);
        hash_point(hash, list[i].cell);
    }
    const TyleRoomChange *changes = tyle_rooms_changes(rooms, &count);
    for (size_t i = 0; i < count; i++) {
        hash_number(hash, changes[i].from);
        hash_number(hash, changes[i].to);
        hash_number(hash, changes[i].area);
    }
    const TyleRoom *room = tyle_rooms_at(rooms, at.x, at.y);
    hash_number(hash, room ? room->id : 0);
}

/* Updates the rooms, and requires that a failure leaves them as they were. */
static TyleStatus update_rooms(const Referee *referee, TyleRooms *rooms, TylePoint at)
{
    uint64_t before = 0;
    uint64_t after = 0;
    hash_rooms(&before, rooms, at);
    const TyleStatus status = tyle_rooms_update(rooms);
    hash_rooms(&after, rooms, at);
    require(referee, status == TYLE_OK || after == before, "changed the rooms");
    return status;
}

/* A wall goes up across a copy of the map, and then gives way to floor. */
void play_with_rooms(World *world)
{
    Referee *referee = world->referee;
    const TyleFloodOptions options = {.moves = world->level->mover.moves};
    const TylePoint hero = {world->hero.x, world->hero.y};
    const TyleRect wall = {world->level->width / 3, 0, 1, world->level->height};
    TileGrid *grid = NULL;
    TyleRooms *rooms = NULL;
    TyleCells *cells = NULL;
    MAKE(referee, grid, tyle_grid_clone(world->grid));
    MAKE_OR_EXPLAIN(referee, rooms, tyle_rooms_create(grid, &options, &referee->error));
    MAKE(referee, cells, tyle_cells_create(world->allocator));
    for (int turn = 0; turn < 2; turn++) {
        TRY(referee, tyle_grid_fill(grid, &wall, turn == 0 ? TYLE_TILE_WALL : TYLE_TILE_FLOOR));
        TRY(referee, update_rooms(referee, rooms, hero));
        hash_rooms(&referee->hash, rooms, hero);
        TRY_TO_FILL(referee, tyle_rooms_cells(rooms, 1, cells), tyle_cells_count(cells));
        hash_cells(&referee->hash, cells);
    }
    tyle_grid_destroy(grid);
    tyle_rooms_destroy(rooms);
    tyle_cells_destroy(cells);
}
