/* Steps and rectangles. A caller's coordinates may be any int, so sums of them are 64-bit until
 * they have been clipped. */
#ifndef TYLE_LIB_BASE_GEOMETRY_H
#define TYLE_LIB_BASE_GEOMETRY_H

#include <tyle/base.h>

enum { DIRECTION_COUNT = 8 };

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int abs_int(int a)
{
    return a < 0 ? -a : a;
}

static inline int sign_of(int a)
{
    return (a > 0) - (a < 0);
}

static inline bool same_point(TylePoint a, TylePoint b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t squared_distance(TylePoint a, TylePoint b)
{
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

static inline bool is_direction(TyleDirection direction)
{
    return direction >= TYLE_NORTH && direction <= TYLE_NORTH_WEST;
}

static inline bool is_diagonal(TyleDirection direction)
{
    return (direction & 1) != 0;
}

/* The offset of one step in a direction, which must be one of the eight. */
static inline TylePoint step_towards(TyleDirection direction)
{
    static const TylePoint steps[DIRECTION_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return steps[direction];
}

static inline bool is_move_rule(TyleMoves moves)
{
    return moves >= TYLE_4_WAY && moves <= TYLE_8_WAY_SQUEEZE;
}

/* Whether `moves` lets a diagonal step pass between two side cells. */
static inline bool allows_diagonal(TyleMoves moves, bool one_side_open, bool other_side_open)
{
    return moves != TYLE_4_WAY && one_side_open + other_side_open >= TYLE_8_WAY_SQUEEZE - moves;
}

/* These two are one past the last cell, and need a rectangle that has been clipped. */
static inline int rect_right(TyleRect rect)
{
    return rect.x + rect.width;
}

static inline int rect_bottom(TyleRect rect)
{
    return rect.y + rect.height;
}

static inline bool rect_is_valid(TyleRect rect)
{
    return rect.width >= 0 && rect.height >= 0;
}

static inline bool rect_is_empty(TyleRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline size_t rect_area(TyleRect rect)
{
    return (size_t)rect.width * (size_t)rect.height;
}

static inline bool rect_has(TyleRect rect, int64_t x, int64_t y)
{
    return (uint64_t)(x - rect.x) < (uint64_t)rect.width &&
           (uint64_t)(y - rect.y) < (uint64_t)rect.height;
}

/* The point of a rectangle, which is not empty, that is nearest to `to`. */
static inline TylePoint rect_nearest_point(TyleRect rect, TylePoint to)
{
    return (TylePoint){max_int(rect.x, min_int(to.x, rect_right(rect) - 1)),
                       max_int(rect.y, min_int(to.y, rect_bottom(rect) - 1))};
}

/* The index of a cell in a row-major array for `rect`, which holds it. */
static inline size_t rect_index(TyleRect rect, int x, int y)
{
    return (size_t)((int64_t)y - rect.y) * (size_t)rect.width + (size_t)((int64_t)x - rect.x);
}

/* The part of `rect`, which may be any rectangle, within `bounds`; all zero if there is none. */
static inline TyleRect rect_clip(TyleRect rect, TyleRect bounds)
{
    const int x = max_int(rect.x, bounds.x);
    const int y = max_int(rect.y, bounds.y);
    const int64_t right = (int64_t)rect.x + rect.width;
    const int64_t bottom = (int64_t)rect.y + rect.height;
    const int64_t width = (right < rect_right(bounds) ? right : rect_right(bounds)) - x;
    const int64_t height = (bottom < rect_bottom(bounds) ? bottom : rect_bottom(bounds)) - y;
    if (width <= 0 || height <= 0) {
        return (TyleRect){0, 0, 0, 0};
    }
    return (TyleRect){x, y, (int32_t)width, (int32_t)height};
}

/* The smallest rectangle round two clipped ones, either of which may be empty. */
static inline TyleRect rect_round(TyleRect a, TyleRect b)
{
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    const int x = min_int(a.x, b.x);
    const int y = min_int(a.y, b.y);
    return (TyleRect){x, y, max_int(rect_right(a), rect_right(b)) - x,
                      max_int(rect_bottom(a), rect_bottom(b)) - y};
}

/* A clipped rectangle with a margin on every side. */
static inline TyleRect rect_widen(TyleRect rect, int margin_x, int margin_y)
{
    return (TyleRect){rect.x - margin_x, rect.y - margin_y, rect.width + 2 * margin_x,
                      rect.height + 2 * margin_y};
}

static inline bool rect_holds(TyleRect outer, TyleRect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

#endif
