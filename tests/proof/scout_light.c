/* A scout's questions about smoke, bolts and light. */
#include "oracle/samples.h"
#include "proof/scout.h"

#include <limits.h>

enum { SCREEN_WIDTH = 67, SCREEN_HEIGHT = 21 };

void scout_light(Scout *scout, TylePoint from, TylePoint to)
{
    Referee *referee = scout->referee;
    const TileGrid *grid = scout->grid;
    const TyleCells *crowd = tyle_grid_occupied(grid);
    const TyleSightOptions blast = {.barriers = TYLE_SOLID | FLAG_WET, .blockers = crowd};
    TRY_TO_FILL(referee, tyle_see(grid, from.x, from.y, 40, &blast, scout->cells),
                tyle_cells_count(scout->cells))
    hash_cells(&referee->hash, scout->cells);

    const TyleBoltOptions bolt = {.blockers = scout->goals};
    TRY_TO_FILL(referee,
                tyle_trace_bolt(grid, from.x, from.y, to.x, to.y, INT_MAX, &bolt, scout->path),
                tyle_path_length(scout->path))
    hash_path(&referee->hash, scout->path);

    const TyleLight lights[] = {
        {from.x, from.y, 5, .color = 0xFFC080, .flags = TYLE_LIGHT_CARRIED},
        {from.x + 1, from.y, 13, .color = 0x81F07F, .heading = 41 * to.x, .arc = 200},
        {to.x, to.y, TYLE_MAX_SIDE, .color = 0x3355EE},
    };
    const TyleRect screen = {from.x - 40, from.y - 10, SCREEN_WIDTH, SCREEN_HEIGHT};
    const TyleLightOptions night = {
        .ambient = 0x010203, .threshold = 90, .blockers = crowd, .view = scout->cells};
    uint8_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT * 4];
    TRY_TO_FILL(referee, tyle_cast_lights(grid, &screen, lights, 3, &night, pixels, scout->lit),
                tyle_cells_count(scout->lit))
    hash_bytes(&referee->hash, pixels, sizeof pixels);
    hash_cells(&referee->hash, scout->lit);
}
