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

/* The cells round a short slide: `count` columns from `left`, in the rows from `top` to `bottom`.
 */
typedef struct SlideCells {
    int left, count, top, bottom;
} SlideCells;

/* The columns in which a cell refuses, as bits. `platforms` count below the top row. */
ALWAYS_INLINE uint64_t refusing_columns(const MotionRules *rules, SlideCells cells,
                                        uint32_t platforms)
{
    uint64_t refusing = refusing_cells(rules, cells.left, cells.top, cells.count, 0);
    for (int y = cells.top + 1; y <= cells.bottom; y++) {
        refusing |= refusing_cells(rules, cells.left, y, cells.count, platforms);
    }
    return refusing;
}

/* The cell of a coordinate that is not below 0. Most sizes are powers of two, which need no slow
 * division. */
static inline int cell_of_unit(int unit, int size)
{
    return (size & (size - 1)) == 0 ? unit >> lowest_bit((uint64_t)size) : unit / size;
}

/* Whether some `ground` holds the box all through a move along x: that of every column, or of one
 * that the box overlaps both before and after. */
static inline bool holds_throughout(uint64_t ground, SlideCells cells, TyleRect box, int dx,
                                    int size)
{
    return ground == bits_through(cells.count - 1) ||
           (ground & bits_from(cell_of_unit(box.x + max_int(dx, 0), size) - cells.left) &
            bits_through(cell_of_unit(rect_right(box) - 1 + min_int(dx, 0), size) - cells.left)) !=
               0;
}

/* Slides a box over `ground` that holds it, below `cells`, as far as the first wall. False if the
 * box is in a wall already. */
ALWAYS_INLINE bool slide_along_floor(const MotionRules *rules, SlideCells cells, uint64_t ground,
                                     TyleRect *box, int dx, int dy, TyleHit *hit)
{
    const int size = rules->cell_size;
    const int sign = sign_of(dx);
    const uint64_t walls = refusing_columns(rules, cells, 0);
    int steps = abs_int(dx);
    /* The first step south comes after |dx| / 2dy steps along x, rounded to the nearest. */
    const int before_floor = (steps + dy) / (2 * dy);
    if (RARELY(walls != 0)) {
        const int forward = dx > 0; /* as a factor, since no branch on it could be predicted */
        const int wall =
            cells.left + forward * lowest_bit(walls) + (1 - forward) * highest_bit(walls);
        steps = (2 * forward - 1) * ((wall + 1 - forward) * size - box->x - forward * box->width);
        if (steps < 0) {
            return false;
        }
        hit->direction = TYLE_WEST + forward * (TYLE_EAST - TYLE_WEST);
        hit->sides = 1u << hit->direction;
        for (hit->cell = (TylePoint){wall, cells.top};
             !refuses_entry(rules, wall, hit->cell.y, 0);) {
            hit->cell.y++;
        }
    }
    if (steps >= before_floor) {
        const int column = cell_of_unit(box->x + sign * before_floor, size) - cells.left;
        hit->cell =
            (TylePoint){cells.left + lowest_bit(ground & bits_from(column)), cells.bottom + 1};
        hit->direction = TYLE_SOUTH;
    }
    hit->sides |= 1u << TYLE_SOUTH;
    box->x += sign * steps;
    return true;
}

/* Makes the move if it is short, and either meets nothing or stays on a floor. Returns whether it
 * did. */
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
    /* The row below the map refuses, so a box that is off the map there is not moved either. */
    const int64_t west = (int64_t)box->x + min_int(dx, 0);
    const int64_t east = (int64_t)box->x + max_int(dx, 0) + box->width - 1;
    const int64_t north = (int64_t)box->y + min_int(dy, 0);
    const int64_t south = (int64_t)box->y + max_int(dy, 0) + box->height - 1;
    if (west < 0 || north < 0 || east >= (int64_t)rules->grid->width * size ||
        south >= (int64_t)(rules->grid->height + 1) * size) {
        return false;
    }
    const int left = cell_of_unit((int)west, size);
    const int count = cell_of_unit((int)east, size) - left + 1;
    const int top = cell_of_unit((int)north, size);
    const int bottom = cell_of_unit((int)south, size);

    const bool is_pressed_down = (dy > 0) & (rect_bottom(*box) == bottom * size);
    const uint64_t ground =
        is_pressed_down ? refusing_cells(rules, left, bottom, count, rules->platforms) : 0;
    if (ground != 0) {
        const SlideCells above = {left, count, top, bottom - 1};
        return !rules->stops && holds_throughout(ground, above, *box, dx, size) &&
               slide_along_floor(rules, above, ground, box, dx, dy, hit);
    }
    if (refusing_columns(rules, (SlideCells){left, count, top, bottom},
                         dy > 0 ? rules->platforms : 0) != 0) {
        return false;
    }
    box->x += dx;
    box->y += dy;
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
    rules.stops |= is_ray;
    if (!try_short_slide(&rules, box, dx, dy, hit)) {
        if (!is_box_on_map(&rules, *box)) {
            return TYLE_OUTSIDE;
        }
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
