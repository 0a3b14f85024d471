/* The straight line from one cell to another, which single looks and shots share.
 *
 * It is measured along its longer axis, where `depth` counts steps and `column` lies across them.
 * At each depth it takes the nearest cell, so it has two forms, which differ where two are as near.
 */
#ifndef TYLE_LIB_SIGHT_LINE_H
#define TYLE_LIB_SIGHT_LINE_H

#include "occluders.h"

typedef struct SightLine {
    TylePoint from;        /* on the map */
    TylePoint ahead;       /* one step deeper */
    TylePoint across;      /* one column on, towards the larger x or y */
    int64_t depth, column; /* of the target, which may be anywhere */
} SightLine;

typedef enum { TIES_DOWN, TIES_UP } LineTies;

static inline SightLine sight_line_along(bool along_x, TylePoint from, TylePoint to)
{
    const int64_t dx = (int64_t)to.x - from.x;
    const int64_t dy = (int64_t)to.y - from.y;
    const int sign = (along_x ? dx : dy) < 0 ? -1 : 1;
    return along_x ? (SightLine){from, {sign, 0}, {0, 1}, sign * dx, dy}
                   : (SightLine){from, {0, sign}, {1, 0}, sign * dy, dx};
}

static inline SightLine sight_line_between(TylePoint from, TylePoint to)
{
    const SightLine line = sight_line_along(false, from, to);
    const bool is_steep = line.column <= line.depth && line.column >= -line.depth;
    return is_steep ? line : sight_line_along(true, from, to);
}

/* How far a line was followed. */
typedef struct LineEnd {
    TylePoint cell;
    int depth;
    bool is_occluder;
} LineEnd;

/* Follows a line, past its target if need be, to its first occluder or else for `steps` steps. The
 * first cell off the map is an occluder. If `points` is not NULL, it gets each cell on the way, and
 * the last. */
static inline LineEnd follow_line(const Occluders *occluders, const SightLine *line, LineTies ties,
                                  int64_t steps, TylePoint *points)
{
    const Plane *open = occluders_as_plane(occluders, false);
    const int64_t whole = 2 * line->depth;
    const int64_t drift = 2 * line->column;
    const int sign = drift < 0 ? -1 : 1;
    const TylePoint ahead = line->ahead;
    const TylePoint aside = {sign * line->across.x, sign * line->across.y};
    /* How far the line has crossed its cell, in the direction in which it drifts. */
    int64_t fraction = line->depth - ((ties == TIES_DOWN) == (sign > 0));
    TylePoint at = line->from;
    int depth = 0;
    while (depth < steps) {
        fraction += sign * drift;
        const int carry = -(fraction >= whole); /* all ones or zero, so that no step branches */
        fraction -= whole & carry;
        at.x += ahead.x + (aside.x & carry);
        at.y += ahead.y + (aside.y & carry);
        if (points) {
            points[depth] = at;
        }
        depth++;
        if (open ? !plane_has(open, at.x, at.y) : is_occluder_at(occluders, at)) {
            return (LineEnd){at, depth, true};
        }
    }
    return (LineEnd){at, depth, false};
}

/* Whether no cell of the map that lies strictly between its ends is an occluder. A line that has
 * left the map never comes back. */
static inline bool line_is_clear(const Occluders *occluders, const SightLine *line, LineTies ties)
{
    const LineEnd end = follow_line(occluders, line, ties, line->depth - 1, NULL);
    return !end.is_occluder || !grid_has(occluders->grid, end.cell.x, end.cell.y);
}

#endif
