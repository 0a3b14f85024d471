/* The labeller's edits. A cell's open neighbours fall into up to four groups, each connected
 * without the cell and without leaving its 3 x 3 square:
 *
 *     . . .         . # .
 *     # x .  one    . x .  two
 *     # # .         . # .
 *
 * With one group the cell is a simple point, as digital topology calls it: any way through it can
 * go round it instead, so only counts change. With more, opening it joins them, and closing it
 * divides those that have no longer way round. */
#include "../base/neighbours.h"
#include "parts.h"

enum { MOST_NEIGHBOUR_GROUPS = 4 };

/* The neighbours that lie beyond each of a block's edges, for a cell on that edge. */
enum {
    NORTHERN_NEIGHBOURS = 1 << TYLE_NORTH_WEST | 1 << TYLE_NORTH | 1 << TYLE_NORTH_EAST,
    EASTERN_NEIGHBOURS = 1 << TYLE_NORTH_EAST | 1 << TYLE_EAST | 1 << TYLE_SOUTH_EAST,
    SOUTHERN_NEIGHBOURS = 1 << TYLE_SOUTH_EAST | 1 << TYLE_SOUTH | 1 << TYLE_SOUTH_WEST,
    WESTERN_NEIGHBOURS = 1 << TYLE_SOUTH_WEST | 1 << TYLE_WEST | 1 << TYLE_NORTH_WEST
};

static size_t labeller_label_count(const Labeller *labeller)
{
    return labeller->pairs_across * (size_t)labeller->open.height;
}

static size_t labeller_block_count(const Labeller *labeller)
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
    if (!tyle_plane_init(&labeller->open, allocator, width, height, false)) {
        return false;
    }
    /* A label is written before it is read, so solid ground never touches its memory. */
    labeller->labels =
        tyle_reallocate(allocator, NULL, 0, labeller_label_count(labeller), sizeof(uint32_t));
    labeller->blocks = tyle_allocate(allocator, labeller_block_count(labeller), sizeof(BlockEdges));
    return labeller->labels && labeller->blocks &&
           ARRAY_PUSH(allocator, &labeller->parts, (Part){.area = 0}) &&
           ARRAY_PUSH(allocator, &labeller->regions, (Region){0});
}

bool tyle_labeller_count_leaks(Labeller *labeller)
{
    return tyle_plane_init(&labeller->leaky, &labeller->allocator, labeller->open.width,
                           labeller->open.height, false);
}

void tyle_labeller_release(Labeller *labeller)
{
    const TyleAllocator *allocator = &labeller->allocator;
    ARRAY_RELEASE(allocator, &labeller->trial);
    ARRAY_RELEASE(allocator, &labeller->regions);
    ARRAY_RELEASE(allocator, &labeller->parts);
    tyle_release(allocator, labeller->blocks, labeller_block_count(labeller), sizeof(BlockEdges));
    tyle_release(allocator, labeller->labels, labeller_label_count(labeller), sizeof(uint32_t));
    tyle_plane_release(&labeller->leaky, allocator);
    tyle_plane_release(&labeller->open, allocator);
}

/* The neighbours that lie in other blocks. */
static DirectionSet neighbours_in_other_blocks(int x, int y)
{
    const int last = BLOCK_SIDE - 1;
    return ((y & last) == 0 ? NORTHERN_NEIGHBOURS : 0) |
           ((x & last) == last ? EASTERN_NEIGHBOURS : 0) |
           ((y & last) == last ? SOUTHERN_NEIGHBOURS : 0) |
           ((x & last) == 0 ? WESTERN_NEIGHBOURS : 0);
}

/* One neighbour from each group: the first of it, going clockwise. */
static DirectionSet neighbour_groups(DirectionSet open, bool diagonals)
{
    const DirectionSet after_one = rotate_directions(open, 1);
    const DirectionSet after_two = rotate_directions(open, 2);
    const DirectionSet firsts = diagonals ? open & ~after_one & ~(after_two & STRAIGHT_DIRECTIONS)
                                          : open & STRAIGHT_DIRECTIONS & ~(after_one & after_two);
    /* A group that goes all the way round has no first. */
    return firsts != 0 ? firsts : open & 1U << TYLE_NORTH;
}

static bool has_several_groups(DirectionSet groups)
{
    return without_lowest_bit(groups) != 0;
}

static TylePoint first_group_cell(TylePoint cell, DirectionSet groups)
{
    const TylePoint step = step_towards(lowest_bit(groups));
    return (TylePoint){cell.x + step.x, cell.y + step.y};
}

static DirectionSet later_groups(DirectionSet groups)
{
    return (DirectionSet)without_lowest_bit(groups);
}

static uint32_t part_id_at(const Labeller *labeller, TylePoint cell)
{
    return *labeller_label(labeller, cell.x, cell.y);
}

static uint32_t region_id_at(const Labeller *labeller, TylePoint cell)
{
    return labeller_part(labeller, cell.x, cell.y)->region;
}

/* While the regions are stale their counts mean nothing, and changing them does no harm. */
static void add_to_part_counts(Labeller *labeller, Part *part, int area, int leaks)
{
    Region *region = &labeller->regions.items[part->region];
    part->area = (uint16_t)(part->area + area);
    part->leaks = (uint16_t)(part->leaks + leaks);
    region->area += (uint32_t)area;
    region->leaks += (uint32_t)leaks;
}

/* Adds a cell to a part, with a `change` of 1, or takes it out, with -1. */
static inline void toggle_part_cell(Labeller *labeller, Part *part, TylePoint cell, int change)
{
    plane_row(&labeller->open, cell.y)[word_of(cell.x)] ^= bit_at(cell.x);
    add_to_part_counts(labeller, part, change,
                       (leaky_word_at(labeller, cell.x, cell.y) & bit_at(cell.x)) != 0 ? change
                                                                                       : 0);
    if (neighbours_in_other_blocks(cell.x, cell.y) != 0) {
        toggle_block_edges(&part->edges, cell.y % BLOCK_SIDE, bit_at(cell.x));
        toggle_block_edges(block_edges_at(labeller, cell.x, cell.y), cell.y % BLOCK_SIDE,
                           bit_at(cell.x));
    }
}

/* Whether to search for regions now. Once a batch of edits has cost more than finding every region
 * afresh would, the rest of it leaves them to labeller_settle. */
static bool regions_are_kept_current(Labeller *labeller)
{
    labeller->stale |= labeller->effort > 2 * labeller->parts.count;
    return !labeller->stale;
}

/* Gives all the groups the region of the largest, and returns it. With no group it is a new one. */
static uint32_t join_regions(Labeller *labeller, TylePoint cell, DirectionSet groups)
{
    if (groups == 0) {
        return tyle_labeller_add_region(labeller);
    }
    TylePoint largest = first_group_cell(cell, groups);
    for (DirectionSet rest = later_groups(groups); rest != 0; rest = later_groups(rest)) {
        const TylePoint group = first_group_cell(cell, rest);
        if (labeller_region(labeller, region_id_at(labeller, group))->area >
            labeller_region(labeller, region_id_at(labeller, largest))->area) {
            largest = group;
        }
    }
    const uint32_t region = region_id_at(labeller, largest);
    for (DirectionSet rest = groups; rest != 0; rest = later_groups(rest)) {
        const TylePoint group = first_group_cell(cell, rest);
        if (region_id_at(labeller, group) != region) {
            tyle_labeller_absorb_region(labeller, region, part_id_at(labeller, group));
        }
    }
    return region;
}

/* Gives all the groups, of which there is at least one, the part of the largest, and returns it. */
static uint32_t join_parts(Labeller *labeller, TylePoint cell, DirectionSet groups)
{
    const Part *parts = labeller->parts.items;
    uint32_t largest = part_id_at(labeller, first_group_cell(cell, groups));
    for (DirectionSet rest = later_groups(groups); rest != 0; rest = later_groups(rest)) {
        const uint32_t part = part_id_at(labeller, first_group_cell(cell, rest));
        largest = parts[part].area > parts[largest].area ? part : largest;
    }
    for (DirectionSet rest = groups; rest != 0; rest = later_groups(rest)) {
        const TylePoint group = first_group_cell(cell, rest);
        if (part_id_at(labeller, group) != largest) {
            tyle_labeller_absorb_part(labeller, largest, group);
        }
    }
    return largest;
}

static void open_labelled_cell(Labeller *labeller, TylePoint cell, DirectionSet groups,
                               DirectionSet groups_in_block)
{
    const uint32_t region =
        regions_are_kept_current(labeller) ? join_regions(labeller, cell, groups) : 0;
    const uint32_t id = groups_in_block != 0
                            ? join_parts(labeller, cell, groups_in_block)
                            : tyle_labeller_add_part(labeller, cell.x, cell.y, region);
    *labeller_label(labeller, cell.x, cell.y) = id;
    toggle_part_cell(labeller, &labeller->parts.items[id], cell, 1);
}

static void divide_parts(Labeller *labeller, TylePoint cell, DirectionSet groups)
{
    for (; has_several_groups(groups); groups = later_groups(groups)) {
        for (DirectionSet others = later_groups(groups); others != 0;
             others = later_groups(others)) {
            const TylePoint a = first_group_cell(cell, groups);
            const TylePoint b = first_group_cell(cell, others);
            if (part_id_at(labeller, a) == part_id_at(labeller, b)) {
                tyle_labeller_divide_part(labeller, a, b);
            }
        }
    }
}

static void divide_regions(Labeller *labeller, TylePoint cell, DirectionSet groups)
{
    for (; has_several_groups(groups); groups = later_groups(groups)) {
        for (DirectionSet others = later_groups(groups); others != 0;
             others = later_groups(others)) {
            const TylePoint a = first_group_cell(cell, groups);
            const TylePoint b = first_group_cell(cell, others);
            if (part_id_at(labeller, a) != part_id_at(labeller, b) &&
                region_id_at(labeller, a) == region_id_at(labeller, b)) {
                tyle_labeller_divide_region(labeller, part_id_at(labeller, a),
                                            part_id_at(labeller, b));
            }
        }
    }
}

static void close_labelled_cell(Labeller *labeller, TylePoint cell, DirectionSet groups,
                                DirectionSet groups_in_block)
{
    const uint32_t id = part_id_at(labeller, cell);
    const uint32_t region = region_id_at(labeller, cell);
    toggle_part_cell(labeller, &labeller->parts.items[id], cell, -1);
    if (groups_in_block == 0) {
        tyle_labeller_remove_part(labeller, id);
    }
    divide_parts(labeller, cell, groups_in_block);
    if (regions_are_kept_current(labeller)) {
        if (groups == 0) {
            tyle_labeller_remove_region(labeller, region);
        }
        divide_regions(labeller, cell, groups);
    }
}

static bool put_labelled_cell(Labeller *labeller, int x, int y, bool open, bool has_room)
{
    if (plane_has(&labeller->open, x, y) == open) {
        return true;
    }
    const TylePoint cell = {x, y};
    const DirectionSet neighbours = open_neighbours(&labeller->open, x, y);
    const DirectionSet foreign = neighbours_in_other_blocks(x, y);
    const DirectionSet groups = neighbour_groups(neighbours, labeller->diagonals);
    if (foreign == 0 && groups != 0 && !has_several_groups(groups)) {
        const uint32_t id = part_id_at(labeller, first_group_cell(cell, groups));
        *labeller_label(labeller, x, y) = id;
        toggle_part_cell(labeller, &labeller->parts.items[id], cell, open ? 1 : -1);
        return true;
    }
    const DirectionSet groups_in_block =
        neighbour_groups(neighbours & ~foreign, labeller->diagonals);
    const size_t most_new_parts = open                                  ? groups_in_block == 0
                                  : has_several_groups(groups_in_block) ? MOST_NEIGHBOUR_GROUPS - 1
                                                                        : 0;
    if (!has_room && most_new_parts > 0 && !tyle_labeller_reserve_parts(labeller, most_new_parts)) {
        return false;
    }
    if (open) {
        open_labelled_cell(labeller, cell, groups, groups_in_block);
    } else {
        close_labelled_cell(labeller, cell, groups, groups_in_block);
    }
    return true;
}

bool tyle_labeller_put(Labeller *labeller, int x, int y, bool open)
{
    return put_labelled_cell(labeller, x, y, open, false);
}

/* The number of parts depends only on which cells are open, so an earlier state has room. */
void tyle_labeller_put_back(Labeller *labeller, int x, int y, bool open)
{
    put_labelled_cell(labeller, x, y, open, true);
}

/* Puts the cells of a block that are to be `open` and are not yet, or the reverse. */
static bool put_block_cells(Labeller *labeller, int x, int y, const uint64_t *rows, bool open)
{
    for (int row = 0; row < block_height(labeller, y); row++) {
        uint64_t cells = (plane_row(&labeller->open, y + row)[word_of(x)] ^ rows[row]) &
                         (open ? rows[row] : ~rows[row]);
        for (; cells != 0; cells = without_lowest_bit(cells)) {
            if (!tyle_labeller_put(labeller, x + lowest_bit(cells), y + row, open)) {
                return false;
            }
        }
    }
    return true;
}

/* Labelling a block afresh is quick, but then every region of the map must be found again. So a
 * batch goes cell by cell until that has cost about as much. Opening first divides less. */
bool tyle_labeller_put_block(Labeller *labeller, int x, int y, const uint64_t *rows)
{
    size_t changes = 0;
    for (int row = 0; row < block_height(labeller, y); row++) {
        changes += (size_t)count_bits(plane_row(&labeller->open, y + row)[word_of(x)] ^ rows[row]);
    }
    if (changes == 0) {
        return true;
    }
    labeller->effort += changes;
    if (regions_are_kept_current(labeller)) {
        return put_block_cells(labeller, x, y, rows, true) &&
               put_block_cells(labeller, x, y, rows, false);
    }
    return tyle_labeller_relabel_block(labeller, x, y, rows);
}

void tyle_labeller_put_leaks(Labeller *labeller, int word, int y, uint64_t leaky)
{
    uint64_t *before = plane_row(&labeller->leaky, y) + word;
    for (uint64_t changed = (*before ^ leaky) & plane_row(&labeller->open, y)[word]; changed != 0;
         changed = without_lowest_bit(changed)) {
        const int bit = lowest_bit(changed);
        add_to_part_counts(labeller, labeller_part(labeller, word * WORD_BITS + bit, y), 0,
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

void tyle_labeller_end_trial(Labeller *labeller)
{
    while (labeller->trial.count > 0) {
        const TylePoint cell = labeller->trial.items[--labeller->trial.count];
        tyle_labeller_put_back(labeller, cell.x, cell.y, true);
    }
}
