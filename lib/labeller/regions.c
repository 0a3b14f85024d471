/* The labeller's upper layer: regions, found by searching parts. Two parts touch where their
 * facing rims overlap. A search marks a part by moving it to the search's own region. */
#include "layers.h"

typedef struct Search {
    uint32_t from, to;    /* it moves the parts of one region to another */
    uint32_t first, last; /* those that it has moved, linked by `next` */
    uint32_t waiting;     /* the first of them whose neighbours have not been tried, or 0 */
    uint32_t area, leaks; /* of those before that one */
    bool met;             /* it has touched a part of some third region */
} Search;

static Search start_search(Labeller *labeller, uint32_t id, uint32_t to)
{
    Part *part = &labeller->parts.items[id];
    const Search search = {.from = part->region, .to = to, .first = id, .last = id, .waiting = id};
    part->region = to;
    part->next = 0;
    return search;
}

/* Takes in the part of an open cell, and returns that part. */
static inline const Part *reach(Labeller *labeller, Search *search, int x, int y)
{
    const uint32_t id = *labeller_label(labeller, x, y);
    Part *part = &labeller->parts.items[id];
    if (part->region == search->from) {
        part->region = search->to;
        part->next = 0;
        labeller->parts.items[search->last].next = id;
        search->last = id;
    } else if (part->region != search->to) {
        search->met = true;
    }
    return part;
}

/* Reaches each part that faces one rim. (x, y) is the cell that faces the rim's bit 0. */
static inline void reach_across(Labeller *labeller, Search *search, const Part *part, int side,
                                int x, int y)
{
    const int opposite = (side + RIM_COUNT / 2) % RIM_COUNT;
    const bool runs_east = side == RIM_NORTH || side == RIM_SOUTH;
    uint64_t facing = part->rims.sides[side];
    if (facing == 0) {
        return;
    }
    if (labeller->diagonals) {
        facing |= facing << 1 | facing >> 1;
    }
    facing &= block_rims(labeller, x, y)->sides[opposite];
    while (facing != 0) {
        const int along = lowest_bit(facing);
        const Part *other = runs_east ? reach(labeller, search, x + along, y)
                                      : reach(labeller, search, x, y + along);
        facing &= ~other->rims.sides[opposite];
    }
}

/* Reaches the parts that face the two ends of the north or south rim diagonally, on row `y`. */
static void reach_corners(Labeller *labeller, Search *search, const Part *part, int side, int y)
{
    const uint64_t rim = part->rims.sides[side];
    if ((rim & bit_at(0)) != 0 && plane_has(&labeller->open, part->x - 1, y)) {
        reach(labeller, search, part->x - 1, y);
    }
    if ((rim & bit_at(BLOCK_SIDE - 1)) != 0 &&
        plane_has(&labeller->open, part->x + BLOCK_SIDE, y)) {
        reach(labeller, search, part->x + BLOCK_SIDE, y);
    }
}

static void advance(Labeller *labeller, Search *search)
{
    const Part *part = &labeller->parts.items[search->waiting];
    const int x = part->x;
    const int y = part->y;
    reach_across(labeller, search, part, RIM_NORTH, x, y - 1);
    reach_across(labeller, search, part, RIM_EAST, x + BLOCK_SIDE, y);
    reach_across(labeller, search, part, RIM_SOUTH, x, y + BLOCK_SIDE);
    reach_across(labeller, search, part, RIM_WEST, x - 1, y);
    if (labeller->diagonals) {
        reach_corners(labeller, search, part, RIM_NORTH, y - 1);
        reach_corners(labeller, search, part, RIM_SOUTH, y + BLOCK_SIDE);
    }
    search->area += part->area;
    search->leaks += part->leaks;
    search->waiting = part->next;
    labeller->effort++;
}

/* Moves a part, and all that are connected to it, to a region, and adds them to its counts. */
static void move_connected(Labeller *labeller, uint32_t part, uint32_t to)
{
    Search search = start_search(labeller, part, to);
    while (search.waiting != 0) {
        advance(labeller, &search);
    }
    labeller->regions.items[to].area += search.area;
    labeller->regions.items[to].leaks += search.leaks;
}

uint32_t tyle_labeller_add_region(Labeller *labeller)
{
    uint32_t id = labeller->spare_region;
    if (id != 0) {
        labeller->spare_region = labeller->regions.items[id].next;
    } else {
        id = (uint32_t)labeller->regions.count++;
    }
    labeller->regions.items[id] = (Region){0};
    return id;
}

void tyle_labeller_remove_region(Labeller *labeller, uint32_t id)
{
    labeller->regions.items[id].next = labeller->spare_region;
    labeller->spare_region = id;
}

void tyle_labeller_absorb_region(Labeller *labeller, uint32_t into, uint32_t part)
{
    tyle_labeller_remove_region(labeller, labeller->parts.items[part].region);
    move_connected(labeller, part, into);
}

static void undo_search(Labeller *labeller, const Search *search)
{
    for (uint32_t id = search->first; id != 0; id = labeller->parts.items[id].next) {
        labeller->parts.items[id].region = search->from;
    }
    tyle_labeller_remove_region(labeller, search->to);
}

/* Searches from each part in turn, so that the cost follows the way round or the smaller side. */
void tyle_labeller_divide_region(Labeller *labeller, uint32_t a, uint32_t b)
{
    Search searches[2];
    searches[0] = start_search(labeller, a, tyle_labeller_add_region(labeller));
    searches[1] = start_search(labeller, b, tyle_labeller_add_region(labeller));
    int turn = 1;
    do {
        turn ^= 1;
        advance(labeller, &searches[turn]);
    } while (searches[turn].waiting != 0 && !searches[turn].met);

    const Search *last = &searches[turn];
    undo_search(labeller, &searches[turn ^ 1]);
    if (last->met) {
        undo_search(labeller, last);
        return;
    }
    labeller->regions.items[last->to] = (Region){.area = last->area, .leaks = last->leaks};
    labeller->regions.items[last->from].area -= last->area;
    labeller->regions.items[last->from].leaks -= last->leaks;
}

void tyle_labeller_rebuild_regions(Labeller *labeller)
{
    Part *parts = labeller->parts.items;
    for (uint32_t id = 1; id < labeller->parts.count; id++) {
        parts[id].region = 0;
    }
    labeller->regions.count = 1;
    labeller->spare_region = 0;
    for (uint32_t id = 1; id < labeller->parts.count; id++) {
        if (parts[id].area > 0 && parts[id].region == 0) {
            move_connected(labeller, id, tyle_labeller_add_region(labeller));
        }
    }
    labeller->stale = false;
}
