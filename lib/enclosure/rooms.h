/* Rooms from inside: live regions that catch up only when told to, and a list that gives each
 * region an id. Between updates, a region's tag is the index of its room in that list.
 *
 * An update must learn how many cells each old room shares with each new one, without visiting
 * them. So it closes cells first and opens cells afterwards:
 *
 *     a a a # b b        p # q # r r        x # y y y y
 *     the old rooms      the pieces         the new rooms
 *
 * Each region in between, a piece, lies within one old room and within one new room, and the
 * labeller knows its area. Every other cell of those rooms is one that was edited. */
#ifndef TYLE_LIB_ENCLOSURE_ROOMS_H
#define TYLE_LIB_ENCLOSURE_ROOMS_H

#include "regions.h"

#include <tyle/rooms.h>

/* A room's number is its index plus one, so that 0 stands for no room. Unlike an id, it holds for
 * one update only. */

/* Cells of one word that are to be closed, or to be opened. */
typedef struct RoomEdit {
    uint64_t cells;
    uint64_t done; /* those that this edit has changed; the feed may give a cell twice */
    uint16_t word, y;
    uint32_t old_room; /* the number of the room that loses them, or 0 to open them */
} RoomEdit;

/* A piece, or a new room. */
typedef struct RoomRegion {
    uint32_t region, area;
    TylePoint cell;
    uint32_t
        old_room; /* the number of the room that a piece was in, or whose id a new room keeps */
} RoomRegion;

typedef ARRAY(RoomRegion) RoomRegions;

struct TyleRooms {
    TyleRegions regions;
    uint32_t last_id;
    ARRAY(TyleRoom) list;
    ARRAY(TyleRoomChange) changes;

    /* The working memory of an update. */
    ARRAY(RoomEdit) edits;
    RoomRegions pieces, new_rooms;
    ARRAY(TyleRoomChange) overlaps; /* changes between numbers, with pairs perhaps repeated */
    ARRAY(uint32_t) successors;     /* by old room: the number of the new one that keeps its id */
};

static inline const TyleAllocator *rooms_allocator(const TyleRooms *rooms)
{
    return &rooms->regions.labeller.allocator;
}

/* ---- rooms_update.c */

/* Lists the rooms of regions that have just been made. */
TyleStatus tyle_rooms_list_first(TyleRooms *rooms);

/* ---- rooms_pairing.c */

/* Gives ids to the new rooms, and replaces the list and the changes. An error changes neither.
 * `overlaps` must cover the rooms whose cells changed, and the other new rooms have `old_room`. */
TyleStatus tyle_rooms_pair(TyleRooms *rooms);

#endif
