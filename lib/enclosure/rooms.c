/* Making rooms, and reading them. */
#include "rooms.h"

#include "../base/error.h"
#include "flood.h"

TyleRooms *tyle_rooms_create(const TileGrid *grid, const TyleFloodOptions *options,
                             TyleError *error)
{
    FloodRules rules;
    if (tyle_flood_rules_resolve(grid, options, &rules, error) != TYLE_OK) {
        return NULL;
    }
    TyleRooms *rooms = tyle_allocate(&grid->allocator, 1, sizeof *rooms);
    if (!rooms || !tyle_regions_init(&rooms->regions, &rules) ||
        tyle_rooms_list_first(rooms) != TYLE_OK) {
        tyle_rooms_destroy(rooms);
        tyle_fail_memory(error);
        return NULL;
    }
    tyle_succeed(error);
    return rooms;
}

void tyle_rooms_destroy(TyleRooms *rooms)
{
    if (rooms) {
        const TyleAllocator *allocator = rooms_allocator(rooms);
        ARRAY_RELEASE(allocator, &rooms->successors);
        ARRAY_RELEASE(allocator, &rooms->overlaps);
        ARRAY_RELEASE(allocator, &rooms->new_rooms);
        ARRAY_RELEASE(allocator, &rooms->pieces);
        ARRAY_RELEASE(allocator, &rooms->edits);
        ARRAY_RELEASE(allocator, &rooms->changes);
        ARRAY_RELEASE(allocator, &rooms->list);
        tyle_regions_release(&rooms->regions);
        tyle_release(allocator, rooms, 1, sizeof *rooms);
    }
}

const TyleRoomChange *tyle_rooms_changes(const TyleRooms *rooms, size_t *count)
{
    if (count) {
        *count = rooms ? rooms->changes.count : 0;
    }
    return rooms ? rooms->changes.items : NULL;
}

const TyleRoom *tyle_rooms_list(const TyleRooms *rooms, size_t *count)
{
    if (count) {
        *count = rooms ? rooms->list.count : 0;
    }
    return rooms ? rooms->list.items : NULL;
}

const TyleRoom *tyle_rooms_at(const TyleRooms *rooms, int x, int y)
{
    if (!rooms || !grid_has(rooms->regions.rules.grid, x, y)) {
        return NULL;
    }
    const Labeller *labeller = &rooms->regions.labeller;
    const uint32_t region = labeller_id(labeller, x, y);
    return region != 0 ? &rooms->list.items[labeller_region(labeller, region)->tag] : NULL;
}

static const TyleRoom *find_room_by_id(const TyleRooms *rooms, uint32_t id)
{
    for (size_t first = 0, end = rooms->list.count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (rooms->list.items[middle].id == id) {
            return &rooms->list.items[middle];
        }
        if (rooms->list.items[middle].id < id) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return NULL;
}

TyleStatus tyle_rooms_cells(const TyleRooms *rooms, uint32_t id, TyleCells *out)
{
    if (!rooms || !out) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    const TyleRoom *room = find_room_by_id(rooms, id);
    if (!room) {
        return cells_refuse(out, TYLE_ERROR_NOT_FOUND);
    }
    FloodRules at_last_update = rooms->regions.rules;
    at_last_update.open = &rooms->regions.labeller.open;
    return tyle_flood_from(&at_last_update, room->cell.x, room->cell.y, out)
               ? TYLE_OK
               : cells_refuse(out, TYLE_ERROR_MEMORY);
}
