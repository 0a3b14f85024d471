#include "oracle/motion.h"

#include "oracle/samples.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int cell_of(int unit, int cell_size)
{
    return unit < 0 ? -1 : unit / cell_size;
}

static bool overlaps(TyleRect box, int x, int y, int cell_size)
{
    return x >= cell_of(box.x, cell_size) && x <= cell_of(box.x + box.width - 1, cell_size) &&
           y >= cell_of(box.y, cell_size) && y <= cell_of(box.y + box.height - 1, cell_size);
}

bool oracle_refuses(const TileGrid *grid, int x, int y, TyleDirection direction,
                    const TyleMotionOptions *options)
{
    const TyleTile tile = tyle_grid_get(grid, x, y);
    TyleTileInfo info;
    if (tile == TYLE_TILE_VOID ||
        tyle_tileset_get(tyle_grid_tileset(grid), tile, &info) != TYLE_OK) {
        return true;
    }
    const TyleMover mover = options->mover ? *options->mover : (TyleMover){0};
    const uint32_t barriers = mover.barriers || mover.needs ? mover.barriers : TYLE_SOLID;
    const bool is_barrier = (info.flags & barriers) || (mover.needs && !(info.flags & mover.needs));
    return (is_barrier && !(info.flags & mover.passes)) ||
           (direction == TYLE_SOUTH && (info.flags & options->platforms));
}

static void step(const TileGrid *grid, TyleRect *box, TyleDirection direction, int size,
                 const TyleMotionOptions *options, TyleHit *hit)
{
    const TyleRect to = {box->x + tyle_direction_dx(direction),
                         box->y + tyle_direction_dy(direction), box->width, box->height};
    for (int y = cell_of(to.y, size); y <= cell_of(to.y + to.height - 1, size); y++) {
        for (int x = cell_of(to.x, size); x <= cell_of(to.x + to.width - 1, size); x++) {
            if (!overlaps(*box, x, y, size) && oracle_refuses(grid, x, y, direction, options)) {
                if (hit->sides == 0) {
                    *hit = (TyleHit){.cell = {x, y}, .direction = direction};
                }
                hit->sides |= 1u << direction;
                return;
            }
        }
    }
    *box = to;
}

TyleStatus oracle_slide(const TileGrid *grid, TyleRect *box, int dx, int dy,
                        const TyleMotionOptions *options, TyleHit *hit)
{
    *hit = (TyleHit){.direction = TYLE_NO_DIRECTION};
    const int size = options->cell_size ? (int)options->cell_size : 256;
    if (box->x < 0 || (int64_t)box->x + box->width > (int64_t)tyle_grid_width(grid) * size ||
        box->y < 0 || (int64_t)box->y + box->height > (int64_t)tyle_grid_height(grid) * size) {
        return TYLE_OUTSIDE;
    }
    const uint64_t x_steps = (uint64_t)llabs(dx);
    const uint64_t y_steps = (uint64_t)llabs(dy);
    const TyleDirection ways[] = {dx < 0 ? TYLE_WEST : TYLE_EAST, dy < 0 ? TYLE_NORTH : TYLE_SOUTH};
    uint32_t refused_here = 0; /* once that is both ways, no later step can change anything */
    for (uint64_t i = 1, j = 1; (i <= x_steps || j <= y_steps) && refused_here != 3;) {
        const bool is_y =
            i > x_steps || (j <= y_steps && (2 * j - 1) * x_steps < (2 * i - 1) * y_steps);
        const TyleRect before = *box;
        step(grid, box, ways[is_y], size, options, hit);
        i += !is_y;
        j += is_y;
        refused_here = box->x == before.x && box->y == before.y ? refused_here | 1u << is_y : 0;
        if (refused_here && (options->flags & TYLE_MOTION_STOP)) {
            break;
        }
    }
    return hit->sides ? TYLE_BLOCKED : TYLE_OK;
}

static bool oracle_agrees(const TileGrid *grid, TyleRect from, int dx, int dy,
                          const TyleMotionOptions *options, TyleStatus status, TyleRect to,
                          const TyleHit *hit)
{
    TyleHit expected;
    return oracle_slide(grid, &from, dx, dy, options, &expected) == status &&
           memcmp(&from, &to, sizeof to) == 0 && memcmp(&expected, hit, sizeof *hit) == 0;
}

const char *motion_fault(const TileGrid *grid, TyleRect box, int dx, int dy,
                         const TyleMotionOptions *options)
{
    TyleHit hit;
    TyleRect moved = box;
    TyleStatus status = tyle_slide(grid, &moved, dx, dy, options, &hit);
    const char *culprit = "slide";
    if (oracle_agrees(grid, box, dx, dy, options, status, moved, &hit)) {
        TylePoint point = {box.x, box.y};
        status = tyle_cast_ray(grid, &point, dx, dy, options, &hit);
        TyleMotionOptions stop = *options;
        stop.flags |= TYLE_MOTION_STOP;
        if (oracle_agrees(grid, (TyleRect){box.x, box.y, 1, 1}, dx, dy, &stop, status,
                          (TyleRect){point.x, point.y, 1, 1}, &hit)) {
            return NULL;
        }
        culprit = "ray";
    }
    static char fault[200];
    snprintf(fault, sizeof fault, "a wrong %s from (%d, %d), %d x %d, by (%d, %d), cell size %u",
             culprit, (int)box.x, (int)box.y, (int)box.width, (int)box.height, dx, dy,
             (unsigned)options->cell_size);
    return fault;
}

/* Often a whole number of cells or beside one, where edges meet and steps tie. */
static int random_units(TyleRandom *random, int size, int most_cells)
{
    const int whole = size * random_between(random, 0, most_cells);
    return whole + (random_chance(random, 50) ? random_between(random, -1, 1)
                                              : random_between(random, 0, size - 1));
}

static int random_move(TyleRandom *random, int size)
{
    const int length = random_units(random, size, random_chance(random, 50) ? 1 : 12);
    return random_chance(random, 50) ? length : -length;
}

const char *random_motion_fault(TyleRandom *random, const TileGrid *grid, TylePoint at)
{
    static const TyleMover movers[] = {
        {.barriers = TYLE_OPAQUE},
        {.barriers = TYLE_SEALS, .footprint = 3, .moves = TYLE_8_WAY_SQUEEZE},
        {.barriers = TYLE_SOLID | FLAG_WET},
        {.passes = FLAG_DOOR | FLAG_WET, .dig_cost = 1},
        {.needs = TYLE_BUILDABLE | FLAG_WET},
    };
    TyleMotionOptions options = {0};
    const uint32_t mover = tyle_random_below(random, 8);
    options.mover = mover < sizeof movers / sizeof *movers ? &movers[mover] : NULL;
    options.flags = random_chance(random, 20) ? TYLE_MOTION_STOP : 0;
    options.platforms = random_chance(random, 30) ? TYLE_BREAKABLE | FLAG_WET : 0;
    options.cell_size = tyle_random_below(random, random_chance(random, 95) ? 18 : 300);
    const int size = options.cell_size ? (int)options.cell_size : 256;

    TyleRect box;
    box.x = at.x * size + random_units(random, size, 0);
    box.y = at.y * size + random_units(random, size, 0);
    const int most_cells = random_chance(random, 70) ? 1 : 4;
    box.width = abs(random_units(random, size, most_cells) - 1) + 1;
    box.height = abs(random_units(random, size, most_cells) - 1) + 1;
    const int dx = random_move(random, size);
    const int dy =
        random_chance(random, 20) ? dx * random_between(random, -3, 3) : random_move(random, size);
    return motion_fault(grid, box, dx, dy, &options);
}
