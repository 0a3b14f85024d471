/* Caves: clumps of noise, smoothed by a cellular automaton in which each cell follows the majority
 * of its 3 x 3 block. */
#include "sketch.h"

#include <string.h>

enum {
    CAVE_SMOOTHING_PASSES = 3,
    CAVE_MAJORITY = 5,
    SMALLEST_CAVERN = 8,
    CAVE_WALL_SIDE_SCORE = 6,
    /* On a small map chance can leave a plain blob, or nearly all wall, so the best of a few is
     * kept. The tries cover at most this many cells in all. */
    CAVE_CELLS_TO_TRY = 4096
};

static void draw_cave_noise(Sketch *sketch, uint32_t wall_percent)
{
    const TyleRect inside = sketch_inside(sketch);
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        for (int x = inside.x; x < rect_right(inside); x++) {
            sketch->floor[sketch_index(sketch, x, y)] = !sketch_chance(sketch, wall_percent);
        }
    }
}

/* Noise of single cells smooths into a sponge. So each cell copies one of the nearest cells whose
 * coordinates are both odd, which makes ragged clumps with the same share of wall. */
static void clump_cave_noise(Sketch *sketch)
{
    const TyleRect inside = sketch_inside(sketch);
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        for (int x = inside.x; x < rect_right(inside); x++) {
            const int from_x = min_int((x - sketch_roll(sketch, 0, 1)) | 1, inside.width);
            const int from_y = min_int((y - sketch_roll(sketch, 0, 1)) | 1, inside.height);
            sketch->floor[sketch_index(sketch, x, y)] =
                sketch->floor[sketch_index(sketch, from_x, from_y)];
        }
    }
}

static int floor_in_column(const bool *middle, int width)
{
    return middle[-width] + middle[0] + middle[width];
}

/* `before` is scratch of the map's size. */
static void smooth_cave(Sketch *sketch, bool *before)
{
    const TyleRect inside = sketch_inside(sketch);
    const int width = sketch->map.width;
    memcpy(before, sketch->floor, rect_area(sketch->map) * sizeof *before);
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        for (int x = inside.x; x < rect_right(inside); x++) {
            const int cell = sketch_index(sketch, x, y);
            sketch->floor[cell] = floor_in_column(&before[cell - 1], width) +
                                      floor_in_column(&before[cell], width) +
                                      floor_in_column(&before[cell + 1], width) >=
                                  CAVE_MAJORITY;
        }
    }
}

/* Draws the whole inside afresh. */
static void draw_cave(Sketch *sketch, uint32_t wall_percent, bool *scratch)
{
    draw_cave_noise(sketch, wall_percent);
    clump_cave_noise(sketch);
    for (int pass = 0; pass < CAVE_SMOOTHING_PASSES; pass++) {
        sketch_open_clear(sketch);
        smooth_cave(sketch, scratch);
    }
}

/* How much there is to explore: floor counts, and floor beside a wall counts more. */
static int score_cave(const Sketch *sketch)
{
    const int width = sketch->map.width;
    const bool *floor = sketch->floor;
    int total = 0;
    for (int cell = 0; cell < (int)rect_area(sketch->map); cell++) {
        if (floor[cell]) {
            const int wall_sides =
                !floor[cell - 1] + !floor[cell + 1] + !floor[cell - width] + !floor[cell + width];
            total += 1 + CAVE_WALL_SIDE_SCORE * wall_sides;
        }
    }
    return total;
}

/* Moves the stream on to the start of the best of a number of tries, perhaps none. */
static void skip_to_best_cave(Sketch *sketch, uint32_t wall_percent, bool *scratch, size_t tries)
{
    TyleRandom best = sketch->random;
    int best_score = 0;
    for (size_t i = 0; i < tries; i++) {
        const TyleRandom start = sketch->random;
        draw_cave(sketch, wall_percent, scratch);
        const int this_score = score_cave(sketch);
        if (this_score > best_score) {
            best_score = this_score;
            best = start;
        }
    }
    sketch->random = best;
}

static bool sketch_has_floor(const Sketch *sketch)
{
    for (size_t cell = 0; cell < rect_area(sketch->map); cell++) {
        if (sketch->floor[cell]) {
            return true;
        }
    }
    return false;
}

bool tyle_sketch_caves(Sketch *sketch, uint32_t wall_percent)
{
    const size_t area = rect_area(sketch->map);
    bool *scratch = tyle_allocate(&sketch->allocator, area, sizeof *scratch);
    if (!scratch) {
        return false;
    }
    skip_to_best_cave(sketch, wall_percent, scratch, CAVE_CELLS_TO_TRY / area);
    draw_cave(sketch, wall_percent, scratch);
    if (!sketch_has_floor(sketch)) {
        const TyleRect middle = {sketch->map.width / 2, sketch->map.height / 2, 1, 1};
        sketch_open(sketch, rect_widen(middle, 1, 0));
        sketch_open(sketch, rect_widen(middle, 0, 1));
    }
    tyle_release(&sketch->allocator, scratch, area, sizeof *scratch);
    return tyle_sketch_fill_pockets(sketch, SMALLEST_CAVERN) && tyle_sketch_connect(sketch, true);
}
