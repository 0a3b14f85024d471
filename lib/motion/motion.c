/* Slides and rays. Most slides in a game are short, and either meet nothing or run along a floor.
 * The order of their steps does not matter, so a look at the cells round them settles them. All
 * other moves are swept. */
#include "../base/error.h"
#include "sweep.h"

enum { DEFAULT_CELL_SIZE = 256, LARGEST_CELL_SIZE = 32768 };

/* In cells: the longest side of a rectangle that is cheaper to look at than to sweep, when it is
 * read a row at a time, and when a tile at a time. */
enum { SHORT_SLIDE_BY_ROWS = 12, SHORT_SLIDE_BY_TILES = 4 };

/* False if an argument is bad. `mover` is room for the rules' copy of the caller's. */
static inline bool resolve_motion_rules(const TileGrid *grid, const TyleMotionOptions *options,
                                        TyleMover *mover, MotionRules *rules)
{
    static const TyleMotionOptions defaults = {0};
    static const TyleMover walker = {.barriers = TYLE_SOLID};
    options = options ? options : &defaults;
    if (!grid || !RESERVED_IS_ZERO(options->reserved) ||
        (options->flags & ~TYLE_MOTION_STOP) != 0 || options->cell_size > LARGEST_CELL_SIZE ||
        !are_tile_flags(options->platforms) ||
        (options->mover && tyle_mover_resolve(options->mover, mover, NULL) != TYLE_OK)) {
        return false;
    }
    *rules = (MotionRules){
        .grid = grid,
        .mover = options->mover ? mover : &walker,
        .plane = options->mover ? mover_grid_plane(mover, grid) : &grid->walkable,
        .platforms = options->platforms,
        .cell_size = options->cell_size != 0 ? (int)options->cell_size : DEFAULT_CELL_SIZE,
        .stops = (options->flags & TYLE_MOTION_STOP) != 0};
    return true;
}

/* A map is at most 2^30 units a side. The box's sides are above 0. */
static inline bool is_box_on_map(const MotionRules *rules, TyleRect box)
{
    return box.x >= 0 && box.x <= rules->grid->width * rules->cell_size - box.width && box.y >= 0 &&
           box.y <= rules->grid->height * rules->cell_size - box.height;
}

/* Whether no cell refuses, in `count` columns from `left` and the rows from `top` to `bottom`. */
ALWAYS_INLINE bool are_cells_open(const MotionRules *rules, int left, int count, int top,
                                  int bottom, uint32_t platforms)
{
    uint64_t refusing = refusing_cells(rules, left, top, count, 0);
    for (int y = top + 1; y <= bottom && refusing == 0; y++) {
        refusing = refusing_cells(rules, left, y, count, platforms);
    }
    return refusing == 0;
}

/* The cell of a coordinate that is not below 0. Most sizes are powers of two, which need no slow
 * division. */
static inline int cell_of_unit(int unit, int size)
{
    return (size & (size - 1)) == 0 ? unit >> lowest_bit((uint64_t)size) : unit / size;
}

/* Makes the move if it is short, and meets nothing but perhaps a floor that holds the box all the
 * way. Returns whether it did. */
ALWAYS_INLINE bool try_short_slide(const MotionRules *rules, TyleRect *box, int dx, int dy,
                                   TyleHit *hit)
{
    const int size = rules->cell_size;
    const bool by_rows = rules->plane && rules->platforms == 0;
    const int most = size * (by_rows ? SHORT_SLIDE_BY_ROWS : SHORT_SLIDE_BY_TILES);
    if (dx < box->width - most || dx > most - box->width || dy < box->height - most ||
        dy > most - box->height) {
        return false;
    }
    const int west = box->x + min_int(dx, 0);
    const int east = box->x + max_int(dx, 0) + box->width - 1;
    const int north = box->y + min_int(dy, 0);
    if (west < 0 || north < 0 || east >= rules->grid->width * size) {
        return false;
    }
    const int left = cell_of_unit(west, size);
    const int count = cell_of_unit(east, size) - left + 1;
    const int top = cell_of_unit(north, size);
    const int feet = box->y + box->height;
    const int bottom = cell_of_unit(feet + max_int(dy, 0) - 1, size);
    if (bottom > rules->grid->height) {
        return false;
    }

    const bool is_pressed_down = (dy > 0) & (feet == bottom * size);
    const uint64_t ground =
        is_pressed_down ? refusing_cells(rules, left, bottom, count, rules->platforms) : 0;
    if (ground != 0) {
        /* The columns that the box overlaps both before and after the move, and so all through. */
        const uint64_t kept = bits_from(cell_of_unit(west + abs_int(dx), size) - left) &
                              bits_through(cell_of_unit(east - abs_int(dx), size) - left);
        const bool holds = (ground & kept) != 0 || ground == bits_through(count - 1);
        if (!holds || rules->stops || !are_cells_open(rules, left, count, top, bottom - 1, 0)) {
            return false;
        }
        /* The first step south comes after |dx| / 2dy steps along x, rounded to the nearest. */
        const int x = box->x + sign_of(dx) * ((abs_int(dx) + dy) / (2 * dy));
        const uint64_t under = ground & bits_from(cell_of_unit(x, size) - left);
        hit->cell = (TylePoint){left + lowest_bit(under), bottom};
        hit->direction = TYLE_SOUTH;
        hit->sides = 1u << TYLE_SOUTH;
    } else if (are_cells_open(rules, left, count, top, bottom, dy > 0 ? rules->platforms : 0)) {
        box->y += dy;
    } else {
        return false;
    }
    box->x += dx;
    return true;
}

/* What the two calls share. `box` is NULL if the caller's was. */
static inline TyleStatus move_box(const TileGrid *grid, TyleRect *box, int dx, int dy,
                                  const TyleMotionOptions *options, bool is_ray, TyleHit *hit)
{
    TyleHit unwanted;
    hit = hit ? hit : &unwanted;
    *hit = (TyleHit){.direction = TYLE_NO_DIRECTION};
    TyleMover mover;
    MotionRules rules;
    if (!box || rect_is_empty(*box) || !resolve_motion_rules(grid, options, &mover, &rules)) {
        return TYLE_ERROR_ARGUMENT;
    }
    if (!is_box_on_map(&rules, *box)) {
        return TYLE_OUTSIDE;
    }
    rules.stops |= is_ray;
    if (!try_short_slide(&rules, box, dx, dy, hit)) {
        tyle_sweep_box(&rules, box, dx, dy, hit);
    }
    return hit->sides == 0 ? TYLE_OK : TYLE_BLOCKED;
}

TyleStatus tyle_slide(const TileGrid *grid, TyleRect *box, int dx, int dy,
                      const TyleMotionOptions *options, TyleHit *hit)
{
    return move_box(grid, box, dx, dy, options, false, hit);
}

TyleStatus tyle_cast_ray(const TileGrid *grid, TylePoint *point, int dx, int dy,
                         const TyleMotionOptions *options, TyleHit *hit)
{
    if (!point) {
        return move_box(grid, NULL, dx, dy, options, true, hit);
    }
    TyleRect box = {point->x, point->y, 1, 1};
    const TyleStatus status = move_box(grid, &box, dx, dy, options, true, hit);
    *point = (TylePoint){box.x, box.y};
    return status;
}
