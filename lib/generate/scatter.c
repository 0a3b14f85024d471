/* Selection sampling: each free cell in turn becomes a wall with the chance of walls left over
 * cells left. That places the exact number in one pass, and every arrangement is equally likely. */
#include "sketch.h"

void tyle_sketch_scatter(Sketch *sketch, uint32_t wall_count, uint32_t free_count)
{
    sketch_open(sketch, sketch->map);
    for (int y = 0; y < sketch->map.height; y++) {
        for (int x = 0; x < sketch->map.width && wall_count > 0; x++) {
            if (!cells_has(sketch->clear, x, y) &&
                tyle_random_below(&sketch->random, free_count--) < wall_count) {
                sketch->floor[sketch_index(sketch, x, y)] = false;
                wall_count--;
            }
        }
    }
}
