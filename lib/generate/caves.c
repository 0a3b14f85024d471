/* Caves: random noise, smoothed by letting each cell follow the majority of its 3 x 3 block. */
#include "sketch.h"

#include <string.h>

enum {
    SMOOTHING_PASSES = 4,
    MAJORITY = 5,
    SMALLEST_CAVERN = 8,
    /* On a small map chance can leave nearly all wall, or none, so the best of a few is kept. The
     * tries cover at most this many cells in all. */
    CELLS_TO_TRY = 2048
};

static void sprinkle(Sketch *sketch, uint32_t wall_percent)
{
    const TyleRect inside = sketch_inside(sketch);
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        for (int x = inside.x; x < rect_right(inside); x++) {
            sketch->floor[sketch_index(sketch, x, y)] = !sketch_chance(sketch, wall_percent);
        }
    }
}

static int floor_in_column(const bool *middle, int width)
{
    return middle[-width] + middle[0] + middle[width];
}

/* Returns how much floor is left. `before` is scratch of the map's size. */
static int smooth(Sketch *sketch, bool *before)
{
    const TyleRect inside = sketch_inside(sketch);
    const int width = sketch->map.width;
    int floor_count = 0;
    memcpy(before, sketch->floor, rect_area(sketch->map) * sizeof *before);
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        for (int x = inside.x; x < rect_right(inside); x++) {
            const int cell = sketch_index(sketch, x, y);
            sketch->floor[cell] = floor_in_column(&before[cell - 1], width) +
                                      floor_in_column(&before[cell], width) +
                                      floor_in_column(&before[cell + 1], width) >=
                                  MAJORITY;
            floor_count += sketch->floor[cell];
        }
    }
    return floor_count;
}

/* Draws the whole inside afresh, and returns how much floor it has. */
static int erode(Sketch *sketch, uint32_t wall_percent, bool *scratch)
{
    int floor_count = 0;
    sprinkle(sketch, wall_percent);
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
        sketch_open_clear(sketch);
        floor_count = smooth(sketch, scratch);
    }
    return floor_count;
}

/* Moves the stream on to the try whose share of wall comes nearest to `wall_percent`. */
static void skip_to_best_try(Sketch *sketch, uint32_t wall_percent, bool *scratch, int tries)
{
    const int wanted = (int)(rect_area(sketch_inside(sketch)) * (100 - wall_percent) / 100);
    TyleRandom best = sketch->random;
    int least_miss = CELLS_TO_TRY;
    for (int i = 0; i < tries; i++) {
        const TyleRandom start = sketch->random;
        const int miss = abs_int(erode(sketch, wall_percent, scratch) - wanted);
        if (miss < least_miss) {
            least_miss = miss;
            best = start;
        }
    }
    sketch->random = best;
}

bool tyle_sketch_caves(Sketch *sketch, uint32_t wall_percent)
{
    const size_t area = rect_area(sketch->map);
    bool *scratch = tyle_allocate(&sketch->allocator, area, sizeof *scratch);
    if (!scratch) {
        return false;
    }
    skip_to_best_try(sketch, wall_percent, scratch, (int)(CELLS_TO_TRY / area));
    if (erode(sketch, wall_percent, scratch) == 0) {
        const TyleRect middle = {sketch->map.width / 2, sketch->map.height / 2, 1, 1};
        sketch_open(sketch, rect_widen(middle, 1, 0));
        sketch_open(sketch, rect_widen(middle, 0, 1));
    }
    tyle_release(&sketch->allocator, scratch, area, sizeof *scratch);
    return tyle_sketch_fill_pockets(sketch, SMALLEST_CAVERN) && tyle_sketch_connect(sketch, true);
}
