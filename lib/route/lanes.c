#include "lanes.h"

static bool start_lane(Lane *lane, const TyleAllocator *allocator, TylePoint step, int width,
                       int height)
{
    const int length = step.x != 0 ? width : height;
    const int rows = step.x != 0 ? height : width;
    if (!tyle_plane_init(&lane->open, allocator, length, rows, false) ||
        !tyle_plane_init(&lane->through, allocator, length, rows, false)) {
        return false;
    }
    const int per_row = (int)lane->open.stride * WORD_BITS;
    lane->origin = step.x + step.y < 0 ? length - 1 : 0;
    lane->per_x = step.x != 0 ? step.x : per_row;
    lane->per_y = step.y != 0 ? step.y : per_row;
    return true;
}

bool tyle_lanes_init(Lanes *lanes, const TyleAllocator *allocator, int width, int height)
{
    *lanes = (Lanes){0};
    for (int i = 0; i < LANE_COUNT; i++) {
        if (!start_lane(&lanes->ways[i], allocator, step_towards(2 * i), width, height)) {
            return false;
        }
    }
    return true;
}

void tyle_lanes_release(Lanes *lanes, const TyleAllocator *allocator)
{
    for (int i = 0; i < LANE_COUNT; i++) {
        tyle_plane_release(&lanes->ways[i].open, allocator);
        tyle_plane_release(&lanes->ways[i].through, allocator);
    }
}

/* The open cells of a word that come just after a closed one. */
static uint64_t wall_ends(const uint64_t *word)
{
    return word[0] & ~bits_across(word[-1], word[0], WORD_BITS - 1);
}

/* Works out `through` again wherever it depends on a rectangle of the map. */
static void find_stops(Lane *lane, TyleRect rect)
{
    const ptrdiff_t stride = lane->open.stride;
    const int per_row = (int)stride * WORD_BITS;
    const int one = lane_place(lane, rect.x, rect.y);
    const int other = lane_place(lane, rect_right(rect) - 1, rect_bottom(rect) - 1);
    const int first_word = word_of(min_int(one % per_row, other % per_row));
    const int last_word = word_of(max_int(one % per_row, other % per_row) + 1);
    const int first_row = max_int(min_int(one, other) / per_row - 1, 0);
    const int last_row = min_int(max_int(one, other) / per_row + 1, lane->open.height - 1);
    for (int row = first_row; row <= last_row; row++) {
        for (int word = first_word; word <= last_word; word++) {
            const uint64_t *open = plane_row(&lane->open, row) + word;
            plane_row(&lane->through, row)[word] =
                *open & ~wall_ends(open - stride) & ~wall_ends(open + stride);
        }
    }
}

bool tyle_lanes_copy(Lanes *lanes, const Plane *open, TyleRect rect)
{
    const Plane *copy = lanes_open(lanes);
    bool changed = false;
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        uint64_t flips =
            row_bits(plane_row(open, y), rect.x) ^ row_bits(plane_row(copy, y), rect.x);
        flips &= bits_between(0, rect.width);
        changed |= flips != 0;
        for (; flips != 0; flips = without_lowest_bit(flips)) {
            const int x = rect.x + lowest_bit(flips);
            for (int i = 0; i < LANE_COUNT; i++) {
                const int place = lane_place(&lanes->ways[i], x, y);
                lanes->ways[i].open.origin[word_of(place)] ^= bit_at(place);
            }
        }
    }
    for (int i = 0; changed && i < LANE_COUNT; i++) {
        find_stops(&lanes->ways[i], rect);
    }
    return changed;
}
