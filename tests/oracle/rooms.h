/* Rooms against plain floods. Each check returns what is wrong, or NULL if nothing is. */
#ifndef TYLE_TESTS_ORACLE_ROOMS_H
#define TYLE_TESTS_ORACLE_ROOMS_H

#include <tyle/tyle.h>

/* All that some rooms said when they were last checked. It starts as all zero. */
typedef struct RoomsRecord {
    int width, height;
    uint32_t *ids; /* by cell */
    TyleRoom *list;
    size_t room_count;
    TyleRoomChange *changes;
    size_t change_count;
    uint32_t last_id;
} RoomsRecord;

void rooms_record_release(RoomsRecord *record);

/* Checks rooms that have just been made or updated: their cells against floods, and their ids and
 * changes against the record. Then records them. */
const char *rooms_fault(RoomsRecord *record, const TyleRooms *rooms, const TileGrid *grid,
                        const TyleFloodOptions *options);

/* Checks that rooms still say what was recorded, whatever the grid holds now. */
const char *unchanged_rooms_fault(const RoomsRecord *record, const TyleRooms *rooms);

#endif
