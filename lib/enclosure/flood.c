/* A flood, 64 cells at a time.
 *
 * Water that arrives at some cells of a word wets each run of dry cells that it touches, as steps
 * east and west would. A stream does that to one word after another, up or down a column of words,
 * for as long as there are dry cells ahead. Dry cells behind it, or in the next column, are noted
 * as spills, and each starts a stream later:
 *
 *     ..#wvw#sss|#.      v  the stream comes in, heading south
 *     ###wwwwwww|s.      w  it wets these
 *     ..#wwwwwww|#.      s  and leaves these spills (a word ends at |)
 *
 * Every step of the plain flood is one of these, so the area is the same in whatever order they are
 * taken. */
#include "flood.h"

#include "scratch.h"
#include "window.h"

enum { FIRST_SPILLS = 64 };

typedef struct Spill {
    uint64_t cells;
    int32_t column, y;
} Spill;

typedef struct Flood {
    const TyleFloodOptions *rules;
    bool stops_at_leak, has_leaked;
    Window window;
    int west, east, north, south; /* the outermost columns and rows that are wet */
    ARRAY(Spill) spills;
    Scratch scratch;
} Flood;

static void begin(Flood *flood, const TileGrid *grid, const TyleFloodOptions *rules,
                  bool stops_at_leak)
{
    flood->rules = rules;
    flood->stops_at_leak = stops_at_leak;
    flood->has_leaked = false;
    flood->west = flood->north = TYLE_MAX_SIDE;
    flood->east = flood->south = -1;
    flood->window =
        window_onto(grid, rules->barriers, tyle_scratch_open(&flood->scratch, &grid->allocator));
    flood->spills.items = NULL;
    flood->spills.count = flood->spills.capacity = 0;
}

static void end(Flood *flood)
{
    ARRAY_RELEASE(flood->window.allocator, &flood->spills);
    tyle_window_release(&flood->window);
}

/* Whether any of some cells of a word leaks. With no void about, the two outermost decide. */
static bool any_leaks(const Flood *flood, uint64_t cells, int column, int y)
{
    const TileGrid *grid = flood->window.grid;
    if (!flood_leaks_into_void(flood->rules, grid)) {
        cells = bit_at(lowest_bit(cells)) | bit_at(highest_bit(cells));
    }
    for (; cells != 0; cells = without_lowest_bit(cells)) {
        if (flood_leaks_at(flood->rules, grid, column * WORD_BITS + lowest_bit(cells), y)) {
            return true;
        }
    }
    return false;
}

/* Notes a spill, unless it has no cells. There is room for it. */
static inline void spill(Flood *flood, uint64_t cells, int column, int y)
{
    flood->spills.items[flood->spills.count] = (Spill){cells, column, y};
    flood->spills.count += cells != 0;
}

static inline bool make_room(Flood *flood)
{
    return ARRAY_RESERVE(flood->window.allocator, &flood->spills,
                         flood->spills.count + DIRECTION_COUNT);
}

/* The cells that water in a word's `wet` cells reaches in the word above or below, if dry. */
static inline uint64_t across_rows(uint64_t wet, bool squeezes)
{
    return squeezes ? wet | wet << 1 | wet >> 1 : wet;
}

/* The spills that squeeze diagonally from a word into the columns on either side. */
static void spill_over_corners(Flood *flood, Spot spot, uint64_t wet, int column, int y)
{
    for (int dy = -1; dy <= 1; dy += 2) {
        spill(flood, wet << 63 & dry_at(spot, -1, dy), column - 1, y + dy);
        spill(flood, wet >> 63 & dry_at(spot, 1, dy), column + 1, y + dy);
    }
}

static void note_wet(Flood *flood, int column, int y, int other_y)
{
    flood->west = min_int(flood->west, column);
    flood->east = max_int(flood->east, column);
    flood->north = min_int(flood->north, min_int(y, other_y));
    flood->south = max_int(flood->south, max_int(y, other_y));
}

/* Runs a stream from some dry cells of an inner word. False if there is no memory. */
static bool stream(Flood *flood, Spill at)
{
    const bool squeezes = flood_squeezes(flood->rules);
    const bool stops_at_leak = flood->stops_at_leak;
    Spot spot = window_spot(&flood->window, at.column, at.y);
    const int dy = (at.cells & dry_at(spot, 0, 1)) != 0 ? 1 : -1;
    const int first_y = at.y;
    const int rim_y = dy > 0 ? rect_bottom(flood->window.inner) : flood->window.inner.y - 1;
    uint64_t last_sides = 0;
    do {
        const uint64_t wet = spread_along_row(at.cells, *spot.open);
        *spot.wet |= wet;
        if (stops_at_leak && any_leaks(flood, wet, at.column, at.y)) {
            flood->has_leaked = true;
            return true;
        }
        const uint64_t behind = across_rows(wet, squeezes) & dry_at(spot, 0, -dy);
        /* Bit 63 is the cell to the west, and bit 0 the cell to the east. Dry cells one above
         * another are joined, so a spill into the first of them stands for the rest. */
        const uint64_t sides = (wet << 63 & dry_at(spot, -1, 0)) | (wet >> 63 & dry_at(spot, 1, 0));
        const uint64_t new_sides = sides & ~last_sides;
        if ((behind | new_sides) != 0 || squeezes) {
            if (!make_room(flood)) {
                return false;
            }
            if (squeezes) {
                /* A side cell that is dry leads to its corners itself. */
                spill_over_corners(flood, spot, wet & ~(sides << 63 | sides >> 63), at.column,
                                   at.y);
            }
            spill(flood, new_sides & bit_at(63), at.column - 1, at.y);
            spill(flood, new_sides & bit_at(0), at.column + 1, at.y);
            spill(flood, behind, at.column, at.y - dy);
        }
        last_sides = sides;
        spot = spot_moved(spot, 0, dy);
        at.y += dy;
        at.cells = across_rows(wet, squeezes) & dry_at(spot, 0, 0);
    } while (at.cells != 0 && at.y != rim_y);
    note_wet(flood, at.column, first_y, at.y - dy);
    return at.cells == 0 || ARRAY_PUSH(flood->window.allocator, &flood->spills, at);
}

/* Floods from an open cell. False if there is no memory. */
static bool pour(Flood *flood, int x, int y)
{
    Window *window = &flood->window;
    if (!ARRAY_RESERVE(window->allocator, &flood->spills, FIRST_SPILLS)) {
        return false;
    }
    spill(flood, bit_at(x), word_of(x), y);
    while (flood->spills.count > 0 && !flood->has_leaked) {
        Spill at = flood->spills.items[--flood->spills.count];
        if (!window_reach(window, at.column, at.y)) {
            return false;
        }
        at.cells &= dry_at(window_spot(window, at.column, at.y), 0, 0);
        if (at.cells != 0 && !stream(flood, at)) {
            return false;
        }
    }
    return true;
}

static bool read_wet(const Flood *flood, TyleCells *out)
{
    const TyleRect words = {flood->west, flood->north, flood->east + 1 - flood->west,
                            flood->south + 1 - flood->north};
    return tyle_window_read(&flood->window, words, out);
}

bool tyle_flood_from_all(const TileGrid *grid, const TyleCells *starts,
                         const TyleFloodOptions *rules, TyleCells *out)
{
    Flood flood;
    begin(&flood, grid, rules, false);
    bool ok = true;
    for (CellWalk at = cells_walk(starts, grid_bounds(grid)); ok && cells_step(&at);) {
        ok = flood_entry(rules, grid, at.x, at.y) != TYLE_OK || pour(&flood, at.x, at.y);
    }
    ok = ok && read_wet(&flood, out);
    end(&flood);
    return ok;
}

TyleStatus tyle_flood(const TileGrid *grid, int x, int y, const TyleFloodOptions *options,
                      TyleCells *out)
{
    TyleFloodOptions rules;
    if (!grid || !out || tyle_flood_rules_resolve(options, &rules, NULL) != TYLE_OK) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    const TyleStatus entry = flood_entry(&rules, grid, x, y);
    if (entry != TYLE_OK) {
        return cells_refuse(out, entry);
    }
    Flood flood;
    begin(&flood, grid, &rules, false);
    const bool ok = pour(&flood, x, y) && read_wet(&flood, out);
    end(&flood);
    return ok ? TYLE_OK : cells_refuse(out, TYLE_ERROR_MEMORY);
}

TyleStatus tyle_is_enclosed(const TileGrid *grid, int x, int y, const TyleFloodOptions *options,
                            bool *enclosed)
{
    TyleFloodOptions rules;
    if (!grid || !enclosed || tyle_flood_rules_resolve(options, &rules, NULL) != TYLE_OK) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleStatus entry = flood_entry(&rules, grid, x, y);
    if (entry != TYLE_OK) {
        *enclosed = false;
        return entry;
    }
    Flood flood;
    begin(&flood, grid, &rules, true);
    const bool ok = pour(&flood, x, y);
    end(&flood);
    if (!ok) {
        return TYLE_ERROR_MEMORY;
    }
    *enclosed = !flood.has_leaked;
    return TYLE_OK;
}
