/* Takes the labeller from the old rooms to the new ones, by way of the pieces, and notes how they
 * overlap. The functions that return false had no memory. */
#include "rooms.h"

static uint64_t lowest_run_of(uint64_t cells)
{
    return cells ^ without_lowest_run(cells);
}

static TylePoint room_edit_cell(const RoomEdit *edit, int bit)
{
    return (TylePoint){edit->word * WORD_BITS + bit, edit->y};
}

static Region *room_region_at(const TyleRooms *rooms, TylePoint cell)
{
    const Labeller *labeller = &rooms->regions.labeller;
    return labeller_region(labeller, labeller_part(labeller, cell.x, cell.y)->region);
}

/* ---------------------------------------------------------------- edits */

static bool note_room_edit(TyleRooms *rooms, RoomEdit edit)
{
    if (rooms->edits.count > 0) {
        RoomEdit *last = &rooms->edits.items[rooms->edits.count - 1];
        if (last->word == edit.word && last->y == edit.y && last->old_room == edit.old_room) {
            last->cells |= edit.cells;
            return true;
        }
    }
    return edit.cells == 0 || ARRAY_PUSH(rooms_allocator(rooms), &rooms->edits, edit);
}

/* Notes where the labeller differs from the grid, among the `asked` cells of a word. */
static bool note_room_edits_in_word(TyleRooms *rooms, int word, int y, uint64_t asked,
                                    uint64_t open)
{
    const uint64_t differ = (plane_row(&rooms->regions.labeller.open, y)[word] ^ open) & asked;
    RoomEdit edit = {.cells = differ & open, .word = (uint16_t)word, .y = (uint16_t)y};
    bool ok = note_room_edit(rooms, edit);
    for (uint64_t closed = differ & ~open; ok && closed != 0; closed = without_lowest_run(closed)) {
        edit.cells = lowest_run_of(closed);
        edit.old_room = room_region_at(rooms, room_edit_cell(&edit, lowest_bit(closed)))->tag + 1;
        ok = note_room_edit(rooms, edit);
    }
    return ok;
}

static bool read_room_edits(TyleRooms *rooms)
{
    const FloodRules *rules = &rooms->regions.rules;
    rooms->edits.count = 0;
    for (FeedWalk at = feed_walk(&rules->grid->feed, rooms->regions.revision); feed_step(&at);) {
        regions_follow_voids(&rooms->regions, &at);
        const int x = at.rect.x;
        for (int y = at.rect.y; y < rect_bottom(at.rect); y++) {
            const uint64_t open = !at.by_cells ? flood_open_word(rules, word_of(x), y)
                                  : flood_enters(rules, x, y) ? ALL_BITS
                                                              : 0;
            if (!note_room_edits_in_word(rooms, word_of(x), y, at.by_cells ? bit_at(x) : ALL_BITS,
                                         open)) {
                return false;
            }
        }
    }
    return true;
}

/* Makes the edits that open cells, or those that close them. */
static bool make_room_edits(TyleRooms *rooms, bool open)
{
    Labeller *labeller = &rooms->regions.labeller;
    for (size_t i = 0; i < rooms->edits.count; i++) {
        RoomEdit *edit = &rooms->edits.items[i];
        uint64_t cells = (edit->old_room == 0) == open ? edit->cells : 0;
        for (; cells != 0; cells = without_lowest_bit(cells)) {
            const TylePoint cell = room_edit_cell(edit, lowest_bit(cells));
            if (plane_has(&labeller->open, cell.x, cell.y) != open) {
                if (!tyle_labeller_put(labeller, cell.x, cell.y, open)) {
                    return false;
                }
                edit->done |= bit_at(cell.x);
            }
        }
    }
    labeller_settle(labeller);
    return true;
}

/* Undoes what make_room_edits did, last first. */
static void undo_room_edits(TyleRooms *rooms, bool open)
{
    for (size_t i = rooms->edits.count; i-- > 0;) {
        const RoomEdit *edit = &rooms->edits.items[i];
        for (uint64_t cells = (edit->old_room == 0) == open ? edit->done : 0; cells != 0;) {
            const TylePoint cell = room_edit_cell(edit, highest_bit(cells));
            tyle_labeller_put_back(&rooms->regions.labeller, cell.x, cell.y, !open);
            cells ^= bit_at(cell.x);
        }
    }
}

/* ---------------------------------------------------------------- pieces and overlaps */

/* Returns the number, in `listed`, of the region that holds an open cell, and lists it if it is not
 * there yet; or 0 if there is no memory. Tags are never cleared: one counts only if the entry that
 * it points to agrees. */
static inline uint32_t list_room_region(TyleRooms *rooms, RoomRegions *listed, TylePoint cell,
                                        uint32_t old_room)
{
    const Labeller *labeller = &rooms->regions.labeller;
    const uint32_t id = labeller_part(labeller, cell.x, cell.y)->region;
    Region *region = labeller_region(labeller, id);
    if (region->tag < listed->count && listed->items[region->tag].region == id) {
        return region->tag + 1;
    }
    region->tag = (uint32_t)listed->count;
    return ARRAY_PUSH(rooms_allocator(rooms), listed,
                      (RoomRegion){id, region->area, cell, old_room})
               ? region->tag + 1
               : 0;
}

/* Lists the piece that holds a cell, which may be closed or one step off the map. */
static bool list_room_piece(TyleRooms *rooms, TylePoint cell, uint32_t old_room)
{
    return !plane_has(&rooms->regions.labeller.open, cell.x, cell.y) ||
           list_room_region(rooms, &rooms->pieces, cell, old_room) != 0;
}

/* A room that lost no cell is one piece. Each piece of any other lies beside a lost cell. */
static bool list_room_pieces(TyleRooms *rooms)
{
    const int turn = rooms->regions.labeller.diagonals ? 1 : 2;
    bool ok = true;
    rooms->pieces.count = 0;
    for (uint32_t i = 0; ok && i < rooms->list.count; i++) {
        ok = list_room_piece(rooms, rooms->list.items[i].cell, i + 1);
    }
    for (size_t i = 0; i < rooms->edits.count; i++) {
        const RoomEdit *edit = &rooms->edits.items[i];
        for (uint64_t lost = edit->done; lost != 0; lost = without_lowest_bit(lost)) {
            const TylePoint cell = room_edit_cell(edit, lowest_bit(lost));
            for (TyleDirection side = TYLE_NORTH; ok && side < DIRECTION_COUNT; side += turn) {
                const TylePoint step = step_towards(side);
                ok = list_room_piece(rooms, (TylePoint){cell.x + step.x, cell.y + step.y},
                                     edit->old_room);
            }
        }
    }
    return ok;
}

static bool note_room_overlap(TyleRooms *rooms, uint32_t from, uint32_t to, uint32_t area)
{
    if (rooms->overlaps.count > 0) {
        TyleRoomChange *last = &rooms->overlaps.items[rooms->overlaps.count - 1];
        if (last->from == from && last->to == to) {
            last->area += area;
            return true;
        }
    }
    return ARRAY_PUSH(rooms_allocator(rooms), &rooms->overlaps, (TyleRoomChange){from, to, area});
}

static bool note_piece_overlap(TyleRooms *rooms, RoomRegion piece)
{
    const uint32_t to = list_room_region(rooms, &rooms->new_rooms, piece.cell, 0);
    if (to == 0) {
        return false;
    }
    RoomRegion *new_room = &rooms->new_rooms.items[to - 1];
    if (piece.area == new_room->area && piece.area == rooms->list.items[piece.old_room - 1].area) {
        new_room->old_room = piece.old_room; /* its cells are the same */
        return true;
    }
    return note_room_overlap(rooms, piece.old_room, to, piece.area);
}

static bool note_edit_overlaps(TyleRooms *rooms, const RoomEdit *edit)
{
    for (uint64_t cells = edit->done; cells != 0; cells = without_lowest_run(cells)) {
        const TylePoint first = room_edit_cell(edit, lowest_bit(cells));
        const uint32_t to =
            edit->old_room == 0 ? list_room_region(rooms, &rooms->new_rooms, first, 0) : 0;
        if ((edit->old_room == 0 && to == 0) ||
            !note_room_overlap(rooms, edit->old_room, to,
                               (uint32_t)count_bits(lowest_run_of(cells)))) {
            return false;
        }
    }
    return true;
}

static bool list_new_rooms(TyleRooms *rooms)
{
    bool ok = true;
    rooms->new_rooms.count = rooms->overlaps.count = 0;
    for (size_t i = 0; ok && i < rooms->pieces.count; i++) {
        ok = note_piece_overlap(rooms, rooms->pieces.items[i]);
    }
    for (size_t i = 0; ok && i < rooms->edits.count; i++) {
        ok = note_edit_overlaps(rooms, &rooms->edits.items[i]);
    }
    return ok;
}

/* ---------------------------------------------------------------- the whole */

TyleStatus tyle_rooms_list_first(TyleRooms *rooms)
{
    const Plane *open = &rooms->regions.labeller.open;
    for (int y = 0; y < open->height; y++) {
        for (int x = 0; x < open->width; x += WORD_BITS) {
            uint64_t cells = plane_row(open, y)[word_of(x)];
            for (; cells != 0; cells = without_lowest_run(cells)) {
                const TylePoint cell = {x + lowest_bit(cells), y};
                if (list_room_region(rooms, &rooms->new_rooms, cell, 0) == 0) {
                    return TYLE_ERROR_MEMORY;
                }
            }
        }
    }
    return tyle_rooms_pair(rooms);
}

static void restore_old_rooms(TyleRooms *rooms)
{
    undo_room_edits(rooms, true);
    undo_room_edits(rooms, false);
    labeller_settle(&rooms->regions.labeller);
    for (uint32_t i = 0; i < rooms->list.count; i++) {
        room_region_at(rooms, rooms->list.items[i].cell)->tag = i;
    }
}

TyleStatus tyle_rooms_update(TyleRooms *rooms)
{
    if (!rooms) {
        return TYLE_ERROR_ARGUMENT;
    }
    const uint64_t revision = rooms->regions.rules.grid->feed.revision;
    if (revision == rooms->regions.revision) {
        rooms->changes.count = 0;
        return TYLE_OK;
    }
    const bool listed = read_room_edits(rooms) && make_room_edits(rooms, false) &&
                        list_room_pieces(rooms) && make_room_edits(rooms, true) &&
                        list_new_rooms(rooms);
    const TyleStatus status = listed ? tyle_rooms_pair(rooms) : TYLE_ERROR_MEMORY;
    if (status == TYLE_OK) {
        rooms->regions.revision = revision;
    } else {
        restore_old_rooms(rooms);
    }
    return status;
}
