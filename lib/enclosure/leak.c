/* The shortest way out: a breadth-first search that ends at the first cell that leaks. */
#include "../base/path.h"
#include "rules.h"
#include "scratch.h"
#include "window.h"

typedef struct Visit {
    uint16_t x, y;
    uint32_t previous; /* the index of the visit that led here; the start's is 0 */
} Visit;

typedef struct Search {
    const TileGrid *grid;
    const TyleFloodOptions *rules;
    Window window;       /* a cell is dry until it is visited */
    ARRAY(Visit) visits; /* nearest first */
} Search;

/* Straight steps come first, so that a way out does not zigzag where it need not. */
static const TyleDirection STEP_ORDER[DIRECTION_COUNT] = {
    TYLE_NORTH,      TYLE_EAST,       TYLE_SOUTH,      TYLE_WEST,
    TYLE_NORTH_EAST, TYLE_SOUTH_EAST, TYLE_SOUTH_WEST, TYLE_NORTH_WEST,
};

static bool sides_allow(const Search *search, Visit from, int x, int y)
{
    return x == from.x || y == from.y ||
           allows_diagonal(search->rules->moves,
                           flood_entry(search->rules, search->grid, x, from.y) == TYLE_OK,
                           flood_entry(search->rules, search->grid, from.x, y) == TYLE_OK);
}

/* Visits a dry cell. False, like the next, if there is no memory. */
static bool visit(Search *search, int x, int y, size_t previous)
{
    *window_spot(&search->window, word_of(x), y).wet |= bit_at(x);
    return ARRAY_PUSH(search->window.allocator, &search->visits,
                      (Visit){(uint16_t)x, (uint16_t)y, (uint32_t)previous});
}

static bool visit_neighbours(Search *search, size_t index)
{
    const Visit from = search->visits.items[index];
    if (!window_reach(&search->window, word_of(from.x), from.y)) {
        return false;
    }
    const Spot spot = window_spot(&search->window, word_of(from.x), from.y);
    const int steps = search->rules->moves == TYLE_4_WAY ? 4 : DIRECTION_COUNT;
    for (int i = 0; i < steps; i++) {
        const int x = from.x + step_towards(STEP_ORDER[i]).x;
        const int y = from.y + step_towards(STEP_ORDER[i]).y;
        const bool is_dry =
            (dry_at(spot, word_of(x) - word_of(from.x), y - from.y) & bit_at(x)) != 0;
        if (is_dry && sides_allow(search, from, x, y) && !visit(search, x, y, index)) {
            return false;
        }
    }
    return true;
}

static TyleStatus write_path(const Visit *visits, size_t last, TylePath *out)
{
    size_t length = 0;
    for (size_t i = last; i > 0; i = visits[i].previous) {
        length++;
    }
    if (!ARRAY_RESERVE(&out->allocator, &out->points, length)) {
        return TYLE_ERROR_MEMORY;
    }
    out->points.count = length;
    out->cost = (double)length;
    for (size_t i = last; i > 0; i = visits[i].previous) {
        out->points.items[--length] = (TylePoint){visits[i].x, visits[i].y};
    }
    return TYLE_OK;
}

static TyleStatus search_from(Search *search, int x, int y, TylePath *out)
{
    if (!tyle_window_grow(&search->window, word_of(x), y) || !visit(search, x, y, 0)) {
        return TYLE_ERROR_MEMORY;
    }
    for (size_t i = 0; i < search->visits.count; i++) {
        const Visit at = search->visits.items[i];
        if (flood_leaks_at(search->rules, search->grid, at.x, at.y)) {
            return write_path(search->visits.items, i, out);
        }
        if (!visit_neighbours(search, i)) {
            return TYLE_ERROR_MEMORY;
        }
    }
    return TYLE_UNREACHABLE;
}

TyleStatus tyle_find_leak(const TileGrid *grid, int x, int y, const TyleFloodOptions *options,
                          TylePath *out)
{
    TyleFloodOptions rules;
    if (!grid || !out || tyle_flood_rules_resolve(options, &rules, NULL) != TYLE_OK) {
        return path_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    /* A flood shows that there is no leak far sooner than a search cell by cell. */
    bool enclosed = false;
    TyleStatus status = tyle_is_enclosed(grid, x, y, &rules, &enclosed);
    if (status != TYLE_OK || enclosed) {
        return path_refuse(out, enclosed ? TYLE_UNREACHABLE : status);
    }
    Scratch scratch;
    const TyleAllocator *allocator = tyle_scratch_open(&scratch, &grid->allocator);
    Search search = {
        .grid = grid, .rules = &rules, .window = window_onto(grid, rules.barriers, allocator)};
    status = search_from(&search, x, y, out);
    ARRAY_RELEASE(allocator, &search.visits);
    tyle_window_release(&search.window);
    return status == TYLE_OK ? TYLE_OK : path_refuse(out, status);
}
