/* Turns a path into waypoints.
 *
 * Trying a leg costs its length, so trying each later point in turn would take quadratic time on
 * open ground. Instead, a pass finds how far a leg reaches by exponential search (J. Bentley and
 * A. Yao, "An Almost Optimal Algorithm for Unbounded Searching", 1976). That may stop short, since
 * a leg can fail where a longer one does not. So passes go over the points that are left, until one
 * drops nothing. That pass has tried to drop each of them. */
#include "../base/path.h"
#include "leg.h"
#include "pathfinder.h"

/* The path as it was given. Point 0 is its start, and point i is where step i ends. */
typedef struct GivenPath {
    const Terrain *terrain;
    const TyleCells *avoid;
    TylePoint start;
    const TylePoint *steps;
} GivenPath;

static TylePoint given_point(const GivenPath *given, size_t i)
{
    return i == 0 ? given->start : given->steps[i - 1];
}

static TylePoint given_step(const GivenPath *given, size_t i)
{
    const TylePoint from = given_point(given, i - 1);
    const TylePoint to = given_point(given, i);
    return (TylePoint){to.x - from.x, to.y - from.y};
}

static bool has_only_single_steps(const GivenPath *given, size_t count)
{
    for (size_t i = 1; i <= count; i++) {
        const TylePoint step = given_step(given, i);
        if (max_int(abs_int(step.x), abs_int(step.y)) != 1) {
            return false;
        }
    }
    return true;
}

static bool stretch_is_straight(const GivenPath *given, size_t first, size_t last)
{
    const TylePoint step = given_step(given, last);
    for (size_t i = first + 1; i < last; i++) {
        if (!same_point(given_step(given, i), step)) {
            return false;
        }
    }
    return true;
}

/* The cost of the cheapest point between two. */
static int cheapest_in_stretch(const GivenPath *given, size_t first, size_t last)
{
    int cheapest = UINT16_MAX;
    for (size_t i = first + 1; i < last; i++) {
        const TylePoint at = given_point(given, i);
        cheapest = min_int(cheapest, terrain_weight(given->terrain, at.x, at.y));
    }
    return cheapest;
}

/* Whether a position in an open row of a leg, its ends aside, costs more than `most`. */
static bool leg_row_is_dearer(const Terrain *terrain, Leg leg, TyleRect row, int most)
{
    for (TylePoint at = {row.x, row.y}; at.x < rect_right(row); at.x++) {
        if (terrain_weight(terrain, at.x, at.y) > most && !same_point(at, leg.from) &&
            !same_point(at, leg.to)) {
            return true;
        }
    }
    return false;
}

/* Whether the body, in a row of a leg, covers an avoided cell that it covers at neither end. */
static bool leg_row_is_avoided(const GivenPath *given, Leg leg, TyleRect row)
{
    const TyleMover *mover = &given->terrain->mover;
    const TyleRect at_start = mover_body(mover, leg.from.x, leg.from.y);
    const TyleRect at_end = mover_body(mover, leg.to.x, leg.to.y);
    const TyleRect covered = {row.x, row.y, row.width + at_end.width - 1, at_end.height};
    for (CellWalk cell = cells_walk(given->avoid, covered); cells_step(&cell);) {
        if (!rect_has(at_start, cell.x, cell.y) && !rect_has(at_end, cell.x, cell.y)) {
            return true;
        }
    }
    return false;
}

/* Whether one leg may replace the steps from point `first` to point `last`. */
static bool may_join_points(const GivenPath *given, size_t first, size_t last)
{
    if (stretch_is_straight(given, first, last)) {
        return true;
    }
    const Leg leg = {given_point(given, first), given_point(given, last)};
    const int cheapest = cheapest_in_stretch(given, first, last);
    for (int i = 0; i < leg_row_count(leg); i++) {
        const TyleRect row = leg_row(leg, i);
        if (!leg_row_is_open(terrain_clear(given->terrain), row) ||
            leg_row_is_dearer(given->terrain, leg, row, cheapest) ||
            (given->avoid && leg_row_is_avoided(given, leg, row))) {
            return false;
        }
    }
    return true;
}

/* A place in `kept`, from 1 to `last`, that a leg from kept[0] reaches. It does not reach the place
 * after that. */
static size_t reach_of_leg(const GivenPath *given, const size_t *kept, size_t last)
{
    size_t reached = 1;
    size_t missed = last + 1;
    while (reached + 1 < missed) {
        const size_t doubled = 2 * reached < last ? 2 * reached : last;
        const size_t tried = missed > last ? doubled : (reached + missed) / 2;
        if (may_join_points(given, kept[0], kept[tried])) {
            reached = tried;
        } else {
            missed = tried;
        }
    }
    return reached;
}

/* One pass over the numbers of the points that end `legs` legs, which follow the start's in `kept`.
 * Returns how many legs are left. */
static size_t drop_points(const GivenPath *given, size_t *kept, size_t legs)
{
    size_t left = 0;
    for (size_t at = 0; at < legs;) {
        at += reach_of_leg(given, kept + at, legs - at);
        kept[++left] = kept[at];
    }
    return left;
}

TyleStatus tyle_straighten_path(TylePathfinder *pathfinder, int x, int y, const TyleCells *avoid,
                                TylePath *path)
{
    if (!path) {
        return TYLE_ERROR_ARGUMENT;
    }
    TylePoint *points = path->points.items;
    size_t legs = path->points.count;
    const TyleStatus status = tyle_check_path(pathfinder, x, y, points, legs, NULL);
    if (status != TYLE_OK) {
        return status;
    }
    const GivenPath given = {&pathfinder->terrain, avoid, {x, y}, points};
    if (!has_only_single_steps(&given, legs)) {
        return TYLE_ERROR_ARGUMENT;
    }
    if (!ARRAY_RESERVE(&path->allocator, &path->scratch, legs + 1)) {
        return TYLE_ERROR_MEMORY;
    }

    size_t *kept = path->scratch.items;
    for (size_t i = 0; i <= legs; i++) {
        kept[i] = i;
    }
    for (size_t before = 0; legs != before;) {
        before = legs;
        legs = drop_points(&given, kept, legs);
    }
    for (size_t i = 0; i < legs; i++) {
        points[i] = given_point(&given, kept[i + 1]);
    }
    path->points.count = legs;
    return TYLE_OK;
}
