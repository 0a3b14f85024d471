/* The shortest way out: a breadth-first search that ends at the first cell that leaks.
 *
 * Where there is no leak, a flood shows that far sooner than a search cell by cell. But a flood may
 * cross the whole map before it comes to a leak beside its start. So the two take turns, and the
 * cost follows whichever finishes first. */
#include "../base/path.h"
#include "flood.h"

enum {
    LEAK_VISITS_PER_TURN = 32,
    LEAK_FLOOD_FIRST_WORDS = 16, /* enough for a small room */
    LEAK_FLOOD_WORDS_PER_VISIT = 4
};

typedef struct LeakVisit {
    uint16_t x, y;
    uint32_t previous; /* the index of the visit that led here; the start's is 0 */
} LeakVisit;

typedef struct LeakSearch {
    const FloodRules *rules;
    FloodWindow window;      /* a cell is filled when it is visited */
    ARRAY(LeakVisit) visits; /* nearest first */
} LeakSearch;

/* Straight steps come first, so that a way out does not zigzag where it need not. */
static const TyleDirection LEAK_STEP_ORDER[DIRECTION_COUNT] = {
    TYLE_NORTH,      TYLE_EAST,       TYLE_SOUTH,      TYLE_WEST,
    TYLE_NORTH_EAST, TYLE_SOUTH_EAST, TYLE_SOUTH_WEST, TYLE_NORTH_WEST,
};

static bool leak_step_is_legal(const LeakSearch *search, LeakVisit from, int x, int y)
{
    return x == from.x || y == from.y ||
           allows_diagonal(search->rules->moves, flood_enters(search->rules, x, from.y),
                           flood_enters(search->rules, from.x, y));
}

/* Visits an unfilled cell. False, like the next, if there is no memory. */
static bool visit_for_leak(LeakSearch *search, int x, int y, size_t previous)
{
    *window_cursor(&search->window, word_of(x), y).filled |= bit_at(x);
    return ARRAY_PUSH(search->window.allocator, &search->visits,
                      (LeakVisit){(uint16_t)x, (uint16_t)y, (uint32_t)previous});
}

static bool visit_leak_neighbours(LeakSearch *search, size_t index)
{
    const LeakVisit from = search->visits.items[index];
    if (!window_reach(&search->window, word_of(from.x), from.y)) {
        return false;
    }
    const WindowCursor cursor = window_cursor(&search->window, word_of(from.x), from.y);
    const int steps = search->rules->moves == TYLE_4_WAY ? 4 : DIRECTION_COUNT;
    for (int i = 0; i < steps; i++) {
        const int x = from.x + step_towards(LEAK_STEP_ORDER[i]).x;
        const int y = from.y + step_towards(LEAK_STEP_ORDER[i]).y;
        const bool is_unfilled =
            (unfilled_at(cursor, word_of(x) - word_of(from.x), y - from.y) & bit_at(x)) != 0;
        if (is_unfilled && leak_step_is_legal(search, from, x, y) &&
            !visit_for_leak(search, x, y, index)) {
            return false;
        }
    }
    return true;
}

static TyleStatus write_leak_path(const LeakVisit *visits, size_t last, TylePath *out)
{
    size_t length = 0;
    for (size_t i = last; i > 0; i = visits[i].previous) {
        length++;
    }
    if (!path_resize(out, length)) {
        return TYLE_ERROR_MEMORY;
    }
    out->cost = (double)length;
    for (size_t i = last; i > 0; i = visits[i].previous) {
        out->points.items[--length] = (TylePoint){visits[i].x, visits[i].y};
    }
    return TYLE_OK;
}

static TyleStatus search_for_leak(LeakSearch *search, Flood *flood, int x, int y, TylePath *out)
{
    if (!tyle_window_grow(&search->window, word_of(x), y) || !visit_for_leak(search, x, y, 0) ||
        !tyle_flood_seed(flood, x, y)) {
        return TYLE_ERROR_MEMORY;
    }
    for (size_t i = 0; i < search->visits.count && !flood_is_enclosed(flood); i++) {
        const LeakVisit at = search->visits.items[i];
        if (flood_leaks(search->rules, word_of(at.x), at.y, bit_at(at.x)) != 0) {
            return write_leak_path(search->visits.items, i, out);
        }
        const size_t flood_words = LEAK_FLOOD_FIRST_WORDS + i * LEAK_FLOOD_WORDS_PER_VISIT;
        if (!visit_leak_neighbours(search, i) ||
            (i % LEAK_VISITS_PER_TURN == 0 && !tyle_flood_advance(flood, flood_words))) {
            return TYLE_ERROR_MEMORY;
        }
    }
    return TYLE_UNREACHABLE;
}

TyleStatus tyle_find_leak(const TileGrid *grid, int x, int y, const TyleFloodOptions *options,
                          TylePath *out)
{
    FloodRules rules;
    if (!out || tyle_flood_rules_resolve(grid, options, &rules, NULL) != TYLE_OK) {
        return path_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    TyleStatus status = flood_entry(&rules, x, y);
    if (status != TYLE_OK) {
        return path_refuse(out, status);
    }
    Flood flood;
    tyle_flood_begin(&flood, &rules, true);
    const TyleAllocator *allocator = flood.window.allocator;
    LeakSearch search = {.rules = &rules, .window = window_onto(&rules, allocator)};
    status = search_for_leak(&search, &flood, x, y, out);
    ARRAY_RELEASE(allocator, &search.visits);
    tyle_window_release(&search.window);
    tyle_flood_end(&flood);
    return status == TYLE_OK ? TYLE_OK : path_refuse(out, status);
}
