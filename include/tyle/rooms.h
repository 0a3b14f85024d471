/** @file
 * Rooms with ids that last, on which a game can hang a name, an owner or a temperature.
 *
 * A *room* is the area that a flood from any one of its cells would reach; see enclosure.h. The
 * outdoors is a room too, and is not enclosed. To ask only whether a cell is enclosed, see
 * regions.h. */
#ifndef TYLE_ROOMS_H
#define TYLE_ROOMS_H

#include "enclosure.h"

#ifdef __cplusplus
extern "C" {
#endif

/** All the rooms of one grid, under one set of TyleFloodOptions, as they were at the last update.
 *
 * Edits to the grid change nothing here until tyle_rooms_update() is called. One thread at a time
 * may update the rooms; between updates, many may read them. */
typedef struct TyleRooms TyleRooms;

/** One room. */
typedef struct TyleRoom {
    uint32_t id;       /**< Never 0, and never given to another room. */
    uint32_t area;     /**< How many cells it has. */
    uint32_t enclosed; /**< 1 if none of them leaks, else 0. */
    /** One of its cells, which stays the same for as long as the room has it. Ids are not saved, so
     * store this cell with a room's data, and find the room again with tyle_rooms_at(). */
    TylePoint cell;
    uint32_t reserved[3]; /**< Zero. */
} TyleRoom;

/** Says that `area` cells that were in room `from` before an update are in room `to` after it. */
typedef struct TyleRoomChange {
    uint32_t from; /**< An id, or 0 for cells that were in no room, such as a broken wall's. */
    uint32_t to;   /**< An id, or 0 for cells that are now in no room. */
    uint32_t area; /**< At least 1. */
} TyleRoomChange;

/** Finds the rooms of `grid`, which may be a memory's. They may be used while the grid lives.
 *
 * Their ids count up from 1, in the reading order of their first cells. They take what
 * tyle_regions_create() does from the grid's allocator, and about 100 bytes more for each room.
 * Returns NULL, with the cause in `error`, for a NULL grid, bad options or no memory. */
TYLE_API TyleRooms *tyle_rooms_create(const TileGrid *grid, const TyleFloodOptions *options,
                                      TyleError *error);

/** Frees rooms, before or after their grid. */
TYLE_API void tyle_rooms_destroy(TyleRooms *rooms);

/** Catches up with all the edits to the grid since the last update.
 *
 * The larger part of a divided room keeps its id, and so does the larger of two rooms that are
 * joined. In general, old and new rooms that have cells in common are paired off, those with the
 * most first and ties in any order, and the new room of a pair keeps the old one's id. The other
 * new rooms take the next unused ids. So a hut that is breached joins the larger outdoors, and has
 * a new id once it is mended.
 *
 * Each update replaces the changes of the one before, so read tyle_rooms_changes() after every one.
 *
 * Time grows with the number of edits and the number of rooms. To divide or join rooms also costs
 * what it does in regions.h. Working memory is kept from one update to the next. Returns
 * TYLE_ERROR_MEMORY if it cannot grow, and TYLE_ERROR_LIMIT if the ids would pass UINT32_MAX. An
 * error leaves the rooms and their changes as they were. */
TYLE_API TyleStatus tyle_rooms_update(TyleRooms *rooms);

/** Returns what the last update did, and sets `count` to the number of changes.
 *
 * They account for every cell of each room, old or new, whose set of cells changed, so a game can
 * mix temperatures by area. Such a room is new, or gone, unless there is a change from it to
 * itself. The other rooms are left out, even if `enclosed` changed.
 *
 * The changes are sorted by `from` and then by `to`, with each pair once. There are none before the
 * first update. The array is valid until the next update, and may be NULL when `*count` is 0. */
TYLE_API const TyleRoomChange *tyle_rooms_changes(const TyleRooms *rooms, size_t *count);

/** Returns every room, sorted by id, and sets `count` to their number. The array is valid until the
 * next update, and may be NULL when `*count` is 0. */
TYLE_API const TyleRoom *tyle_rooms_list(const TyleRooms *rooms, size_t *count);

/** Returns the room that held (x, y) at the last update, in constant time, as a pointer into
 * tyle_rooms_list(). Returns NULL for a cell that was a barrier or void, or is off the map. */
TYLE_API const TyleRoom *tyle_rooms_at(const TyleRooms *rooms, int x, int y);

/** Replaces `out` with the cells that a room had at the last update, at the cost of a flood of it.
 * An id that no room has now is TYLE_ERROR_NOT_FOUND, with `out` empty. */
TYLE_API TyleStatus tyle_rooms_cells(const TyleRooms *rooms, uint32_t id, TyleCells *out);

#ifdef __cplusplus
}
#endif

#endif
