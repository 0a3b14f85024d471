/* The labeller's upper level: regions, found by searching parts. Two parts touch where their
 * facing edges overlap. A search marks a part by moving it to the search's own region. */
#include "parts.h"

typedef struct RegionSearch {
    uint32_t from, to;    /* it moves the parts of one region to another */
    uint32_t first, last; /* those that it has moved, linked by `next` */
    uint32_t waiting;     /* the first of them whose neighbours have not been tried, or 0 */
    uint32_t area, leaks; /* of those before that one */
    bool met;             /* it has touched a part of some third region */
} RegionSearch;

static RegionSearch start_region_search(Labeller *labeller, uint32_t id, uint32_t to)
{
    Part *part = &labeller->parts.items[id];
    const RegionSearch search = {
        .from = part->region, .to = to, .first = id, .last = id, .waiting = id};
    part->region = to;
    part->next = 0;
    return search;
}

/* Takes in the part of an open cell, and returns that part. */
static inline const Part *reach_part(Labeller *labeller, RegionSearch *search, int x, int y)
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

/* Reaches each part that faces one edge. (x, y) is the cell that faces the edge's bit 0. */
static inline void reach_parts_across(Labeller *labeller, RegionSearch *search, const Part *part,
                                      int side, int x, int y)
{
    const int opposite = (side + BLOCK_EDGE_COUNT / 2) % BLOCK_EDGE_COUNT;
    const bool runs_east = side == BLOCK_EDGE_NORTH || side == BLOCK_EDGE_SOUTH;
    uint64_t facing = part->edges.sides[side];
    if (facing == 0) {
        return;
    }
    if (labeller->diagonals) {
        facing |= facing << 1 | facing >> 1;
    }
    facing &= block_edges_at(labeller, x, y)->sides[opposite];
    while (facing != 0) {
        const int along = lowest_bit(facing);
        const Part *other = runs_east ? reach_part(labeller, search, x + along, y)
                                      : reach_part(labeller, search, x, y + along);
        facing &= ~other->edges.sides[opposite];
    }
}

/* Reaches the parts that face the two ends of the north or south edge diagonally, on row `y`. */
static void reach_corner_parts(Labeller *labeller, RegionSearch *search, const Part *part, int side,
                               int y)
{
    const uint64_t edge = part->edges.sides[side];
    if ((edge & bit_at(0)) != 0 && plane_has(&labeller->open, part->x - 1, y)) {
        reach_part(labeller, search, part->x - 1, y);
    }
    if ((edge & bit_at(BLOCK_SIDE - 1)) != 0 &&
        plane_has(&labeller->open, part->x + BLOCK_SIDE, y)) {
        reach_part(labeller, search, part->x + BLOCK_SIDE, y);
    }
}

static void advance_region_search(Labeller *labeller, RegionSearch *search)
{
    const Part *part = &labeller->parts.items[search->waiting];
    const int x = part->x;
    const int y = part->y;
    reach_parts_across(labeller, search, part, BLOCK_EDGE_NORTH, x, y - 1);
    reach_parts_across(labeller, search, part, BLOCK_EDGE_EAST, x + BLOCK_SIDE, y);
    reach_parts_across(labeller, search, part, BLOCK_EDGE_SOUTH, x, y + BLOCK_SIDE);
    reach_parts_across(labeller, search, part, BLOCK_EDGE_WEST, x - 1, y);
    if (labeller->diagonals) {
        reach_corner_parts(labeller, search, part, BLOCK_EDGE_NORTH, y - 1);
        reach_corner_parts(labeller, search, part, BLOCK_EDGE_SOUTH, y + BLOCK_SIDE);
    }
    search->area += part->area;
    search->leaks += part->leaks;
    search->waiting = part->next;
    labeller->effort++;
}

/* Moves a part, and all that are connected to it, to a region, and adds them to its counts. */
static void move_connected_parts(Labeller *labeller, uint32_t part, uint32_t to)
{
    RegionSearch search = start_region_search(labeller, part, to);
    while (search.waiting != 0) {
        advance_region_search(labeller, &search);
    }
    labeller->regions.items[to].area += search.area;
    labeller->regions.items[to].leaks += search.leaks;
}

uint32_t tyle_labeller_add_region(Labeller *labeller)
{
    uint32_t id = labeller->free_region;
    if (id != 0) {
        labeller->free_region = labeller->regions.items[id].next;
    } else {
        id = (uint32_t)labeller->regions.count++;
    }
    labeller->regions.items[id] = (Region){0};
    return id;
}

void tyle_labeller_remove_region(Labeller *labeller, uint32_t id)
{
    labeller->regions.items[id].next = labeller->free_region;
    labeller->free_region = id;
}

void tyle_labeller_absorb_region(Labeller *labeller, uint32_t into, uint32_t part)
{
    tyle_labeller_remove_region(labeller, labeller->parts.items[part].region);
    move_connected_parts(labeller, part, into);
}

static void undo_region_search(Labeller *labeller, const RegionSearch *search)
{
    for (uint32_t id = search->first; id != 0; id = labeller->parts.items[id].next) {
        labeller->parts.items[id].region = search->from;
    }
    tyle_labeller_remove_region(labeller, search->to);
}

/* Searches from each part in turn, so that the cost follows the way round or the smaller side. */
void tyle_labeller_divide_region(Labeller *labeller, uint32_t a, uint32_t b)
{
    RegionSearch searches[2];
    searches[0] = start_region_search(labeller, a, tyle_labeller_add_region(labeller));
    searches[1] = start_region_search(labeller, b, tyle_labeller_add_region(labeller));
    int turn = 1;
    do {
        turn ^= 1;
        advance_region_search(labeller, &searches[turn]);
    } while (searches[turn].waiting != 0 && !searches[turn].met);

    const RegionSearch *last = &searches[turn];
    undo_region_search(labeller, &searches[turn ^ 1]);
    if (last->met) {
        undo_region_search(labeller, last);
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
    labeller->free_region = 0;
    for (uint32_t id = 1; id < labeller->parts.count; id++) {
        if (parts[id].area > 0 && parts[id].region == 0) {
            move_connected_parts(labeller, id, tyle_labeller_add_region(labeller));
        }
    }
    labeller->stale = false;
}
