#include "rooms.h"

#include "../../lib/enclosure/rooms.h"
#include "flood.h"
#include "labeller.h"
#include "samples.h"

#include <stdlib.h>
#include <string.h>

static void *copy_of(const void *items, size_t count, size_t item_size)
{
    void *copy = calloc(count + 1, item_size);
    if (!copy) {
        abort();
    }
    return items ? memcpy(copy, items, count * item_size) : copy;
}

static size_t cell_count(const RoomsRecord *record)
{
    return (size_t)record->width * (size_t)record->height;
}

static RoomsRecord record_of(const TyleRooms *rooms, int width, int height)
{
    RoomsRecord record = {.width = width, .height = height};
    const TyleRoom *list = tyle_rooms_list(rooms, &record.room_count);
    const TyleRoomChange *changes = tyle_rooms_changes(rooms, &record.change_count);
    record.list = copy_of(list, record.room_count, sizeof *list);
    record.changes = copy_of(changes, record.change_count, sizeof *changes);
    record.ids = copy_of(NULL, cell_count(&record), sizeof *record.ids);
    for (int i = 0; i < width * height; i++) {
        const TyleRoom *room = tyle_rooms_at(rooms, i % width, i / width);
        record.ids[i] = room ? room->id : 0;
    }
    return record;
}

void rooms_record_release(RoomsRecord *record)
{
    free(record->ids);
    free(record->list);
    free(record->changes);
    *record = (RoomsRecord){0};
}

const char *unchanged_rooms_fault(const RoomsRecord *record, const TyleRooms *rooms)
{
    RoomsRecord now = record_of(rooms, record->width, record->height);
    const bool same =
        now.room_count == record->room_count && now.change_count == record->change_count &&
        memcmp(now.ids, record->ids, cell_count(&now) * sizeof *now.ids) == 0 &&
        memcmp(now.list, record->list, now.room_count * sizeof *now.list) == 0 &&
        memcmp(now.changes, record->changes, now.change_count * sizeof *now.changes) == 0;
    rooms_record_release(&now);
    return same ? labeller_fault(&rooms->regions) : "rooms that changed without an update";
}

/* ---------------------------------------------------------------- cells */

static const char *room_fault(const TyleRooms *rooms, const TyleRoom *room, PlainFlood flood,
                              const TyleCells *flooded, TyleCells *spare)
{
    if (flood.status != TYLE_OK || room->area != flood.area || room->enclosed != flood.enclosed ||
        (room->reserved[0] | room->reserved[1] | room->reserved[2]) != 0) {
        return "a room that a flood describes otherwise";
    }
    for (TylePoint at = {-1, -1}; tyle_cells_next(flooded, &at);) {
        if (tyle_rooms_at(rooms, at.x, at.y) != room) {
            return "a cell in the wrong room";
        }
    }
    return tyle_rooms_cells(rooms, room->id, spare) == TYLE_OK && same_cells(spare, flooded)
               ? NULL
               : "wrong cells for a room";
}

static const char *floods_fault(const TyleRooms *rooms, const TileGrid *grid,
                                const TyleFloodOptions *options)
{
    TyleCells *flooded = tyle_cells_create(NULL);
    TyleCells *spare = tyle_cells_create(NULL);
    size_t count;
    const TyleRoom *list = tyle_rooms_list(rooms, &count);
    const char *fault = NULL;
    size_t area = 0;
    for (size_t i = 0; !fault && i < count; i++) {
        const PlainFlood flood =
            plain_flood(grid, list[i].cell.x, list[i].cell.y, options, flooded);
        fault = list[i].id <= (i > 0 ? list[i - 1].id : 0)
                    ? "ids out of order"
                    : room_fault(rooms, &list[i], flood, flooded, spare);
        area += flood.area;
    }
    for (int y = -1; !fault && y <= tyle_grid_height(grid); y++) {
        for (int x = -1; !fault && x <= tyle_grid_width(grid); x++) {
            const bool is_open = plain_flood_enters(grid, (TylePoint){x, y}, options);
            fault = is_open != (tyle_rooms_at(rooms, x, y) != NULL) ? "a wrong barrier" : NULL;
            area -= is_open;
        }
    }
    tyle_cells_destroy(flooded);
    tyle_cells_destroy(spare);
    return !fault && area != 0 ? "a room that is not listed" : fault;
}

/* ---------------------------------------------------------------- ids and changes */

typedef struct Overlaps {
    TyleRoomChange *items;
    size_t count;
} Overlaps;

static int compare_numbers(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

static int compare_changes(const void *one, const void *other)
{
    const TyleRoomChange *a = one;
    const TyleRoomChange *b = other;
    return a->from != b->from ? compare_numbers(a->from, b->from) : compare_numbers(a->to, b->to);
}

static int compare_rooms(const void *one, const void *other)
{
    return compare_numbers(((const TyleRoom *)one)->id, ((const TyleRoom *)other)->id);
}

static const TyleRoom *recorded_room(const RoomsRecord *record, uint32_t id)
{
    return bsearch(&(TyleRoom){.id = id}, record->list, record->room_count, sizeof(TyleRoom),
                   compare_rooms);
}

/* Counts the cells of every pair of an old id and a new one. */
static Overlaps count_overlaps(const RoomsRecord *old, const RoomsRecord *now)
{
    TyleRoomChange *items = copy_of(NULL, cell_count(now), sizeof *items);
    for (size_t i = 0; i < cell_count(now); i++) {
        items[i] = (TyleRoomChange){old->ids[i], now->ids[i], 1};
    }
    qsort(items, cell_count(now), sizeof *items, compare_changes);
    size_t count = 1;
    for (size_t i = 1; i < cell_count(now); i++) {
        if (compare_changes(&items[count - 1], &items[i]) == 0) {
            items[count - 1].area++;
        } else {
            items[count++] = items[i];
        }
    }
    return (Overlaps){items, count};
}

/* How many cells a room has kept along with its id. */
static uint32_t kept_area(Overlaps overlaps, uint32_t id)
{
    const TyleRoomChange *kept = bsearch(&(TyleRoomChange){id, id, 0}, overlaps.items,
                                         overlaps.count, sizeof *kept, compare_changes);
    return kept ? kept->area : 0;
}

static const char *changes_fault(const RoomsRecord *old, const RoomsRecord *now, Overlaps overlaps)
{
    size_t listed = 0;
    for (size_t i = 0; i < overlaps.count; i++) {
        const TyleRoomChange overlap = overlaps.items[i];
        /* Two rooms are passed over only if one of them had an equal or better partner. */
        if (overlap.from != 0 && overlap.to != 0 &&
            kept_area(overlaps, overlap.from) < overlap.area &&
            kept_area(overlaps, overlap.to) < overlap.area) {
            return "two rooms that should have been paired";
        }
        if (overlap.from == overlap.to &&
            (overlap.from == 0 || (recorded_room(old, overlap.from)->area == overlap.area &&
                                   recorded_room(now, overlap.to)->area == overlap.area))) {
            continue;
        }
        if (listed == now->change_count ||
            memcmp(&now->changes[listed++], &overlap, sizeof overlap) != 0) {
            return "a wrong or missing change";
        }
    }
    return listed != now->change_count ? "a change too many" : NULL;
}

static const char *ids_fault(const RoomsRecord *old, RoomsRecord *now, Overlaps overlaps)
{
    now->last_id = old->last_id;
    for (const TyleRoom *room = now->list; room < now->list + now->room_count; room++) {
        if (room->id > old->last_id) {
            if (room->id != ++now->last_id) {
                return "an id that was skipped";
            }
            continue;
        }
        if (kept_area(overlaps, room->id) == 0) {
            return "an id that was given to another room";
        }
        const TylePoint cell = recorded_room(old, room->id)->cell;
        if (now->ids[cell.y * now->width + cell.x] == room->id && !same_point(cell, room->cell)) {
            return "a room's cell that moved for no reason";
        }
    }
    return NULL;
}

static const char *first_ids_fault(RoomsRecord *now)
{
    for (size_t i = 0; i < cell_count(now); i++) {
        if (now->ids[i] > now->last_id && now->ids[i] != ++now->last_id) {
            return "first ids that are not in reading order";
        }
    }
    return now->change_count > 0 ? "changes before the first update" : NULL;
}

const char *rooms_fault(RoomsRecord *record, const TyleRooms *rooms, const TileGrid *grid,
                        const TyleFloodOptions *options)
{
    const char *fault = labeller_fault(&rooms->regions);
    fault = fault ? fault : floods_fault(rooms, grid, options);
    if (fault) {
        return fault;
    }
    RoomsRecord now = record_of(rooms, tyle_grid_width(grid), tyle_grid_height(grid));
    if (record->ids) {
        const Overlaps overlaps = count_overlaps(record, &now);
        fault = ids_fault(record, &now, overlaps);
        fault = fault ? fault : changes_fault(record, &now, overlaps);
        free(overlaps.items);
    } else {
        fault = first_ids_fault(&now);
    }
    rooms_record_release(record);
    *record = now;
    return fault;
}
