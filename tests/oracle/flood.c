#include "oracle/flood.h"

#include "oracle/samples.h"

#include <stdlib.h>

static TyleFloodOptions or_defaults(const TyleFloodOptions *options)
{
    return options ? *options : (TyleFloodOptions){0};
}

bool plain_flood_enters(const TileGrid *grid, TylePoint at, const TyleFloodOptions *options)
{
    const uint32_t barriers = or_defaults(options).barriers;
    return tyle_grid_get(grid, at.x, at.y) != TYLE_TILE_VOID &&
           (tyle_grid_flags(grid, at.x, at.y) & (barriers != 0 ? barriers : TYLE_SEALS)) == 0;
}

/* The flag that would stop a leak into a cell; 0 if nothing leaks into it. */
static uint32_t seal_of(const TileGrid *grid, int x, int y)
{
    const bool off_side = x < 0 || x >= tyle_grid_width(grid);
    const bool off_end = y < 0 || y >= tyle_grid_height(grid);
    if (off_side && off_end) {
        return 0;
    }
    if (off_side) {
        return x < 0 ? TYLE_SEALED_WEST : TYLE_SEALED_EAST;
    }
    if (off_end) {
        return y < 0 ? TYLE_SEALED_NORTH : TYLE_SEALED_SOUTH;
    }
    return tyle_grid_get(grid, x, y) == TYLE_TILE_VOID ? TYLE_SEALED_VOID : 0;
}

bool plain_flood_leaks(const TileGrid *grid, TylePoint at, const TyleFloodOptions *options)
{
    const TyleFloodOptions rules = or_defaults(options);
    for (TyleDirection direction = TYLE_NORTH; direction <= TYLE_NORTH_WEST; direction++) {
        const int dx = tyle_direction_dx(direction);
        const int dy = tyle_direction_dy(direction);
        const bool touches = dx == 0 || dy == 0 || rules.moves == TYLE_8_WAY_SQUEEZE;
        if (touches && (seal_of(grid, at.x + dx, at.y + dy) & ~rules.flags) != 0) {
            return true;
        }
    }
    return false;
}

bool plain_flood_steps(const TileGrid *grid, TylePoint from, TylePoint to,
                       const TyleFloodOptions *options)
{
    const int dx = abs(to.x - from.x);
    const int dy = abs(to.y - from.y);
    if (dx > 1 || dy > 1 || dx + dy == 0 || !plain_flood_enters(grid, to, options)) {
        return false;
    }
    const TyleMoves moves = or_defaults(options).moves;
    if (dx + dy == 1 || moves == TYLE_4_WAY) {
        return dx + dy == 1;
    }
    const int open_sides = plain_flood_enters(grid, (TylePoint){from.x, to.y}, options) +
                           plain_flood_enters(grid, (TylePoint){to.x, from.y}, options);
    return open_sides >= (moves == TYLE_8_WAY ? 2 : moves == TYLE_8_WAY_CUT ? 1 : 0);
}

typedef struct Visit {
    TylePoint at;
    int steps;
} Visit;

PlainFlood plain_flood(const TileGrid *grid, int x, int y, const TyleFloodOptions *options,
                       TyleCells *out)
{
    PlainFlood flood = {.leak_length = -1};
    tyle_cells_clear(out);
    if (!plain_flood_enters(grid, (TylePoint){x, y}, options)) {
        flood.status = tyle_grid_get(grid, x, y) == TYLE_TILE_VOID ? TYLE_OUTSIDE : TYLE_BLOCKED;
        return flood;
    }
    const int width = tyle_grid_width(grid);
    const size_t cell_count = (size_t)width * (size_t)tyle_grid_height(grid);
    bool *seen = calloc(cell_count, sizeof *seen);
    Visit *queue = malloc(cell_count * sizeof *queue);
    if (!seen || !queue) {
        abort();
    }
    seen[y * width + x] = true;
    queue[flood.area++] = (Visit){{x, y}, 0};
    for (size_t i = 0; i < flood.area; i++) {
        const TylePoint at = queue[i].at;
        if (out && tyle_cells_add(out, at.x, at.y) != TYLE_OK) {
            abort();
        }
        if (flood.leak_length < 0 && plain_flood_leaks(grid, at, options)) {
            flood.leak_length = queue[i].steps;
        }
        for (TyleDirection direction = TYLE_NORTH; direction <= TYLE_NORTH_WEST; direction++) {
            const TylePoint to = {at.x + tyle_direction_dx(direction),
                                  at.y + tyle_direction_dy(direction)};
            if (plain_flood_steps(grid, at, to, options) && !seen[to.y * width + to.x]) {
                seen[to.y * width + to.x] = true;
                queue[flood.area++] = (Visit){to, queue[i].steps + 1};
            }
        }
    }
    free(seen);
    free(queue);
    flood.enclosed = flood.leak_length < 0;
    return flood;
}

TyleFloodOptions random_flood_options(TyleRandom *random)
{
    static const uint32_t barriers[] = {
        0, 0, TYLE_SOLID, TYLE_OPAQUE, TYLE_SEALS | FLAG_WET, TYLE_BREAKABLE,
    };
    TyleFloodOptions options = {.flags = tyle_random_below(random, 2 * TYLE_SEALED_VOID)};
    options.moves = random_between(random, TYLE_4_WAY, TYLE_8_WAY_SQUEEZE);
    options.barriers = barriers[tyle_random_below(random, sizeof barriers / sizeof *barriers)];
    return options;
}
