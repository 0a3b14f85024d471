/* Which new room keeps which old room's id: a greedy matching, by the number of cells shared. */
#include "rooms.h"

typedef bool RoomChangeOrder(TyleRoomChange earlier, TyleRoomChange later);

static bool is_in_room_order(TyleRoomChange earlier, TyleRoomChange later)
{
    return earlier.from != later.from ? earlier.from < later.from : earlier.to < later.to;
}

static bool is_in_area_order(TyleRoomChange earlier, TyleRoomChange later)
{
    return earlier.area != later.area ? earlier.area > later.area
                                      : is_in_room_order(earlier, later);
}

/* Puts `change` in the heap, at `hole` or below it. */
static void sift_room_change(TyleRoomChange *heap, size_t count, size_t hole, TyleRoomChange change,
                             RoomChangeOrder *in_order)
{
    for (size_t child = 2 * hole + 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && in_order(heap[child], heap[child + 1]);
        if (!in_order(change, heap[child])) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = change;
}

/* A heapsort, because qsort may call malloc and so go round the caller's allocator. */
static void sort_room_changes(TyleRoomChange *changes, size_t count, RoomChangeOrder *in_order)
{
    for (size_t i = count / 2; i-- > 0;) {
        sift_room_change(changes, count, i, changes[i], in_order);
    }
    while (count-- > 1) {
        const TyleRoomChange last = changes[count];
        changes[count] = changes[0];
        sift_room_change(changes, count, 0, last, in_order);
    }
}

static void sum_repeated_overlaps(TyleRooms *rooms)
{
    TyleRoomChange *overlaps = rooms->overlaps.items;
    sort_room_changes(overlaps, rooms->overlaps.count, is_in_room_order);
    size_t count = 0;
    for (size_t i = 0; i < rooms->overlaps.count; i++) {
        if (count > 0 && !is_in_room_order(overlaps[count - 1], overlaps[i])) {
            overlaps[count - 1].area += overlaps[i].area;
        } else {
            overlaps[count++] = overlaps[i];
        }
    }
    rooms->overlaps.count = count;
}

/* Fills in `successors` and each new room's `old_room`, and counts the rooms that have none. */
static size_t match_rooms(TyleRooms *rooms)
{
    RoomRegion *new_rooms = rooms->new_rooms.items;
    uint32_t *successors = rooms->successors.items;
    size_t unmatched = rooms->new_rooms.count;
    for (size_t i = 0; i < rooms->list.count; i++) {
        successors[i] = 0;
    }
    for (uint32_t i = 0; i < rooms->new_rooms.count; i++) {
        if (new_rooms[i].old_room != 0) {
            successors[new_rooms[i].old_room - 1] = i + 1;
            unmatched--;
        }
    }
    sort_room_changes(rooms->overlaps.items, rooms->overlaps.count, is_in_area_order);
    for (size_t i = 0; i < rooms->overlaps.count; i++) {
        const TyleRoomChange overlap = rooms->overlaps.items[i];
        if (overlap.from != 0 && overlap.to != 0 && successors[overlap.from - 1] == 0 &&
            new_rooms[overlap.to - 1].old_room == 0) {
            successors[overlap.from - 1] = overlap.to;
            new_rooms[overlap.to - 1].old_room = overlap.from;
            unmatched--;
        }
    }
    return unmatched;
}

static void append_room(TyleRooms *rooms, uint32_t id, uint32_t region_id, TylePoint cell)
{
    Region *region = labeller_region(&rooms->regions.labeller, region_id);
    region->tag = (uint32_t)rooms->list.count;
    rooms->list.items[rooms->list.count++] =
        (TyleRoom){.id = id, .area = region->area, .enclosed = region->leaks == 0, .cell = cell};
}

/* The old ids come first and keep their order, so the list stays sorted, and is never written ahead
 * of where it is read. */
static void replace_room_list(TyleRooms *rooms)
{
    const size_t old_count = rooms->list.count;
    rooms->list.count = 0;
    for (size_t i = 0; i < old_count; i++) {
        if (rooms->successors.items[i] != 0) {
            const TyleRoom *old = &rooms->list.items[i];
            const RoomRegion *room = &rooms->new_rooms.items[rooms->successors.items[i] - 1];
            const bool keeps_cell =
                same_point(old->cell, room->cell) ||
                labeller_id(&rooms->regions.labeller, old->cell.x, old->cell.y) == room->region;
            append_room(rooms, old->id, room->region, keeps_cell ? old->cell : room->cell);
        }
    }
    for (size_t i = 0; i < rooms->new_rooms.count; i++) {
        const RoomRegion *room = &rooms->new_rooms.items[i];
        if (room->old_room == 0) {
            append_room(rooms, ++rooms->last_id, room->region, room->cell);
        }
    }
}

static uint32_t id_of_new_room(const TyleRooms *rooms, uint32_t number)
{
    const uint32_t region = rooms->new_rooms.items[number - 1].region;
    return rooms->list.items[labeller_region(&rooms->regions.labeller, region)->tag].id;
}

TyleStatus tyle_rooms_pair(TyleRooms *rooms)
{
    const TyleAllocator *allocator = rooms_allocator(rooms);
    sum_repeated_overlaps(rooms);
    if (!ARRAY_RESERVE(allocator, &rooms->successors, rooms->list.count)) {
        return TYLE_ERROR_MEMORY;
    }
    if (match_rooms(rooms) > UINT32_MAX - rooms->last_id) {
        return TYLE_ERROR_LIMIT;
    }
    if (!ARRAY_RESERVE(allocator, &rooms->list, rooms->new_rooms.count) ||
        !ARRAY_RESERVE(allocator, &rooms->changes, rooms->overlaps.count)) {
        return TYLE_ERROR_MEMORY;
    }
    /* Numbers become ids: `from` by the old list, and `to` by the new one. */
    TyleRoomChange *changes = rooms->changes.items;
    rooms->changes.count = rooms->overlaps.count;
    for (size_t i = 0; i < rooms->changes.count; i++) {
        changes[i] = rooms->overlaps.items[i];
        changes[i].from = changes[i].from != 0 ? rooms->list.items[changes[i].from - 1].id : 0;
    }
    replace_room_list(rooms);
    for (size_t i = 0; i < rooms->changes.count; i++) {
        changes[i].to = changes[i].to != 0 ? id_of_new_room(rooms, changes[i].to) : 0;
    }
    sort_room_changes(changes, rooms->changes.count, is_in_room_order);
    return TYLE_OK;
}
