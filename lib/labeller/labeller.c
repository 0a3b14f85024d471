/* The labeller's edits. A cell's open neighbours fall into up to four sides, each connected without
 * the cell and without leaving its 3 x 3 square:
 *
 *     . . .         . # .
 *     # x .  one    . x .  two
 *     # # .         . # .
 *
 * With one side, any way through the cell can go round it instead, so only counts change. With
 * more, opening it joins them, and closing it divides those that have no longer way round. */
#include "../base/neighbours.h"
#include "layers.h"

enum { MOST_SIDES = 4 };

/* The neighbours that lie beyond each of a block's rims, for a cell on that rim. */
enum {
    NORTHERLY = 1 << TYLE_NORTH_WEST | 1 << TYLE_NORTH | 1 << TYLE_NORTH_EAST,
    EASTERLY = 1 << TYLE_NORTH_EAST | 1 << TYLE_EAST | 1 << TYLE_SOUTH_EAST,
    SOUTHERLY = 1 << TYLE_SOUTH_EAST | 1 << TYLE_SOUTH | 1 << TYLE_SOUTH_WEST,
    WESTERLY = 1 << TYLE_SOUTH_WEST | 1 << TYLE_WEST | 1 << TYLE_NORTH_WEST
};

static size_t label_count(const Labeller *labeller)
{
    return labeller->pairs_across * (size_t)labeller->open.height;
}

static size_t block_count(const Labeller *labeller)
{
    return labeller->blocks_across * ((size_t)words_for(labeller->open.height) + 2);
}

bool tyle_labeller_init(Labeller *labeller, const TyleAllocator *allocator, int width, int height,
                        bool diagonals)
{
    *labeller = (Labeller){.allocator = *allocator,
                           .diagonals = diagonals,
                           .pairs_across = ((size_t)width + 1) / 2,
                           .blocks_across = (size_t)words_for(width) + 2};
    if (!tyle_plane_init(&labeller->open, allocator, width, height, false) ||
        !tyle_plane_init(&labeller->leaky, allocator, width, height, false)) {
        return false;
    }
    /* A label is written before it is read, so solid ground never touches its memory. */
    labeller->labels = tyle_reallocate(allocator, NULL, 0, label_count(labeller), sizeof(uint32_t));
    labeller->blocks = tyle_allocate(allocator, block_count(labeller), sizeof(Rims));
    return labeller->labels && labeller->blocks &&
           ARRAY_PUSH(allocator, &labeller->parts, (Part){.area = 0}) &&
           ARRAY_PUSH(allocator, &labeller->regions, (Region){0});
}

void tyle_labeller_release(Labeller *labeller)
{
    const TyleAllocator *allocator = &labeller->allocator;
    ARRAY_RELEASE(allocator, &labeller->trial);
    ARRAY_RELEASE(allocator, &labeller->regions);
    ARRAY_RELEASE(allocator, &labeller->parts);
    tyle_release(allocator, labeller->blocks, block_count(labeller), sizeof(Rims));
    tyle_release(allocator, labeller->labels, label_count(labeller), sizeof(uint32_t));
    tyle_plane_release(&labeller->leaky, allocator);
    tyle_plane_release(&labeller->open, allocator);
}

/* The neighbours that lie in other blocks. */
static DirectionSet neighbours_in_other_blocks(int x, int y)
{
    const int last = BLOCK_SIDE - 1;
    return ((y & last) == 0 ? NORTHERLY : 0) | ((x & last) == last ? EASTERLY : 0) |
           ((y & last) == last ? SOUTHERLY : 0) | ((x & last) == 0 ? WESTERLY : 0);
}

/* One neighbour from each side: the first of it, going clockwise. */
static DirectionSet sides_of(DirectionSet open, bool diagonals)
{
    const DirectionSet after_one = rotate_directions(open, 1);
    const DirectionSet after_two = rotate_directions(open, 2);
    const DirectionSet firsts = diagonals ? open & ~after_one & ~(after_two & STRAIGHT_DIRECTIONS)
                                          : open & STRAIGHT_DIRECTIONS & ~(after_one & after_two);
    /* A side that goes all the way round has no first. */
    return firsts != 0 ? firsts : open & 1U << TYLE_NORTH;
}

static bool has_several(DirectionSet sides)
{
    return without_lowest_bit(sides) != 0;
}

static TylePoint first_side(TylePoint cell, DirectionSet sides)
{
    const TylePoint step = step_towards(lowest_bit(sides));
    return (TylePoint){cell.x + step.x, cell.y + step.y};
}

static DirectionSet later_sides(DirectionSet sides)
{
    return (DirectionSet)without_lowest_bit(sides);
}

static uint32_t part_at(const Labeller *labeller, TylePoint cell)
{
    return *labeller_label(labeller, cell.x, cell.y);
}

static uint32_t region_at(const Labeller *labeller, TylePoint cell)
{
    return labeller_part(labeller, cell.x, cell.y)->region;
}

/* While the regions are stale their counts mean nothing, and changing them does no harm. */
static void add_counts(Labeller *labeller, Part *part, int area, int leaks)
{
    Region *region = &labeller->regions.items[part->region];
    part->area = (uint16_t)(part->area + area);
    part->leaks = (uint16_t)(part->leaks + leaks);
    region->area += (uint32_t)area;
    region->leaks += (uint32_t)leaks;
}

/* Adds a cell to a part, with a `change` of 1, or takes it out, with -1. */
static inline void toggle_cell(Labeller *labeller, Part *part, TylePoint cell, int change)
{
    plane_row(&labeller->open, cell.y)[word_of(cell.x)] ^= bit_at(cell.x);
    add_counts(labeller, part, change, plane_has(&labeller->leaky, cell.x, cell.y) ? change : 0);
    if (neighbours_in_other_blocks(cell.x, cell.y) != 0) {
        toggle_rims(&part->rims, cell.y % BLOCK_SIDE, bit_at(cell.x));
        toggle_rims(block_rims(labeller, cell.x, cell.y), cell.y % BLOCK_SIDE, bit_at(cell.x));
    }
}

/* Whether to search for regions now. Once a batch of edits has cost more than finding every region
 * afresh would, the rest of it leaves them to labeller_settle. */
static bool keeps_regions(Labeller *labeller)
{
    labeller->stale |= labeller->effort > 2 * labeller->parts.count;
    return !labeller->stale;
}

/* Gives all the sides the region of the largest, and returns it. With no side it is a new one. */
static uint32_t join_regions(Labeller *labeller, TylePoint cell, DirectionSet sides)
{
    if (sides == 0) {
        return tyle_labeller_add_region(labeller);
    }
    TylePoint largest = first_side(cell, sides);
    for (DirectionSet rest = later_sides(sides); rest != 0; rest = later_sides(rest)) {
        const TylePoint side = first_side(cell, rest);
        if (labeller_region(labeller, region_at(labeller, side))->area >
            labeller_region(labeller, region_at(labeller, largest))->area) {
            largest = side;
        }
    }
    const uint32_t region = region_at(labeller, largest);
    for (DirectionSet rest = sides; rest != 0; rest = later_sides(rest)) {
        const TylePoint side = first_side(cell, rest);
        if (region_at(labeller, side) != region) {
            tyle_labeller_absorb_region(labeller, region, part_at(labeller, side));
        }
    }
    return region;
}

/* Gives all the sides, of which there is at least one, the part of the largest, and returns it. */
static uint32_t join_parts(Labeller *labeller, TylePoint cell, DirectionSet sides)
{
    const Part *parts = labeller->parts.items;
    uint32_t largest = part_at(labeller, first_side(cell, sides));
    for (DirectionSet rest = later_sides(sides); rest != 0; rest = later_sides(rest)) {
        const uint32_t part = part_at(labeller, first_side(cell, rest));
        largest = parts[part].area > parts[largest].area ? part : largest;
    }
    for (DirectionSet rest = sides; rest != 0; rest = later_sides(rest)) {
        const TylePoint side = first_side(cell, rest);
        if (part_at(labeller, side) != largest) {
            tyle_labeller_absorb_part(labeller, largest, side);
        }
    }
    return largest;
}

static bool open_cell(Labeller *labeller, TylePoint cell, DirectionSet sides,
                      DirectionSet sides_in_block)
{
    if (sides_in_block == 0 && !tyle_labeller_reserve_parts(labeller, 1)) {
        return false;
    }
    const uint32_t region = keeps_regions(labeller) ? join_regions(labeller, cell, sides) : 0;
    const uint32_t id = sides_in_block != 0
                            ? join_parts(labeller, cell, sides_in_block)
                            : tyle_labeller_add_part(labeller, cell.x, cell.y, region);
    *labeller_label(labeller, cell.x, cell.y) = id;
    toggle_cell(labeller, &labeller->parts.items[id], cell, 1);
    return true;
}

static void divide_parts(Labeller *labeller, TylePoint cell, DirectionSet sides)
{
    for (; has_several(sides); sides = later_sides(sides)) {
        for (DirectionSet others = later_sides(sides); others != 0; others = later_sides(others)) {
            const TylePoint a = first_side(cell, sides);
            const TylePoint b = first_side(cell, others);
            if (part_at(labeller, a) == part_at(labeller, b)) {
                tyle_labeller_divide_part(labeller, a, b);
            }
        }
    }
}

static void divide_regions(Labeller *labeller, TylePoint cell, DirectionSet sides)
{
    for (; has_several(sides); sides = later_sides(sides)) {
        for (DirectionSet others = later_sides(sides); others != 0; others = later_sides(others)) {
            const TylePoint a = first_side(cell, sides);
            const TylePoint b = first_side(cell, others);
            if (part_at(labeller, a) != part_at(labeller, b) &&
                region_at(labeller, a) == region_at(labeller, b)) {
                tyle_labeller_divide_region(labeller, part_at(labeller, a), part_at(labeller, b));
            }
        }
    }
}

static bool close_cell(Labeller *labeller, TylePoint cell, DirectionSet sides,
                       DirectionSet sides_in_block)
{
    if (has_several(sides_in_block) && !tyle_labeller_reserve_parts(labeller, MOST_SIDES - 1)) {
        return false;
    }
    const uint32_t id = part_at(labeller, cell);
    const uint32_t region = region_at(labeller, cell);
    toggle_cell(labeller, &labeller->parts.items[id], cell, -1);
    if (sides_in_block == 0) {
        tyle_labeller_remove_part(labeller, id);
    }
    divide_parts(labeller, cell, sides_in_block);
    if (keeps_regions(labeller)) {
        if (sides == 0) {
            tyle_labeller_remove_region(labeller, region);
        }
        divide_regions(labeller, cell, sides);
    }
    return true;
}

bool tyle_labeller_put(Labeller *labeller, int x, int y, bool open)
{
    if (plane_has(&labeller->open, x, y) == open) {
        return true;
    }
    const TylePoint cell = {x, y};
    const DirectionSet neighbours = open_neighbours(&labeller->open, x, y);
    const DirectionSet foreign = neighbours_in_other_blocks(x, y);
    const DirectionSet sides = sides_of(neighbours, labeller->diagonals);
    if (foreign == 0 && sides != 0 && !has_several(sides)) {
        const uint32_t id = part_at(labeller, first_side(cell, sides));
        *labeller_label(labeller, x, y) = id;
        toggle_cell(labeller, &labeller->parts.items[id], cell, open ? 1 : -1);
        return true;
    }
    const DirectionSet sides_in_block = sides_of(neighbours & ~foreign, labeller->diagonals);
    return open ? open_cell(labeller, cell, sides, sides_in_block)
                : close_cell(labeller, cell, sides, sides_in_block);
}

void tyle_labeller_put_leaks(Labeller *labeller, int word, int y, uint64_t leaky)
{
    uint64_t *before = plane_row(&labeller->leaky, y) + word;
    for (uint64_t changed = (*before ^ leaky) & plane_row(&labeller->open, y)[word]; changed != 0;
         changed = without_lowest_bit(changed)) {
        const int bit = lowest_bit(changed);
        add_counts(labeller, labeller_part(labeller, word * WORD_BITS + bit, y), 0,
                   (leaky & bit_at(bit)) != 0 ? 1 : -1);
    }
    *before = leaky;
}

bool tyle_labeller_try_closing(Labeller *labeller, int x, int y)
{
    return !plane_has(&labeller->open, x, y) ||
           (ARRAY_PUSH(&labeller->allocator, &labeller->trial, (TylePoint){x, y}) &&
            tyle_labeller_put(labeller, x, y, false));
}

/* Going backwards passes only through states that it has been in, so there is room for them. */
void tyle_labeller_end_trial(Labeller *labeller)
{
    while (labeller->trial.count > 0) {
        const TylePoint cell = labeller->trial.items[--labeller->trial.count];
        tyle_labeller_put(labeller, cell.x, cell.y, true);
    }
}
