/* A flood, 64 cells at a time.
 *
 * A spill is water that has arrived at some cells of one word. It wets each run of dry cells that
 * it touches, as steps east and west would, and spills on into the dry cells beside those runs:
 *
 *     this word    ..#...s..#....      s  a spill
 *     becomes      ..#wwwwww#....      w  wet
 *     next row     ...ss##ss.....
 *
 * Every step of the plain flood is one of these, so the area is the same, in whatever order the
 * spills are taken. */
#include "flood.h"

#include "scratch.h"
#include "window.h"

typedef struct Spill {
    uint64_t cells;
    int32_t column, y;
} Spill;

typedef struct Flood {
    const TyleFloodOptions *rules;
    bool stops_at_leak, has_leaked;
    Window window;
    ARRAY(Spill) spills;
    Scratch scratch;
} Flood;

static void begin(Flood *flood, const TileGrid *grid, const TyleFloodOptions *rules,
                  bool stops_at_leak)
{
    flood->rules = rules;
    flood->stops_at_leak = stops_at_leak;
    flood->has_leaked = false;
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

static inline Spill *spill(Spill *top, uint64_t cells, int column, int y)
{
    *top = (Spill){cells, column, y};
    return top + (cells != 0);
}

/* Floods from a cell of the map. False if there is no memory. */
static bool pour(Flood *flood, int x, int y)
{
    Window *window = &flood->window;
    if (!ARRAY_PUSH(window->allocator, &flood->spills, (Spill){bit_at(x), word_of(x), y})) {
        return false;
    }
    while (flood->spills.count > 0) {
        const Spill at = flood->spills.items[--flood->spills.count];
        if (!window_reach(window, at.column, at.y) ||
            !ARRAY_RESERVE(window->allocator, &flood->spills,
                           flood->spills.count + DIRECTION_COUNT)) {
            return false;
        }
        uint64_t *dry = window_word(window, at.column, at.y);
        if ((at.cells & *dry) == 0) {
            continue;
        }
        const uint64_t wet = spread_along_row(at.cells & *dry, *dry);
        *dry ^= wet;
        if (flood->stops_at_leak && any_leaks(flood, wet, at.column, at.y)) {
            flood->has_leaked = true;
            return true;
        }
        const ptrdiff_t stride = window_stride(window);
        Spill *top = flood->spills.items + flood->spills.count;
        uint64_t beside = wet;
        if (flood_squeezes(flood->rules)) {
            beside |= wet << 1 | wet >> 1;
            top = spill(top, wet << 63 & dry[-stride - 1], at.column - 1, at.y - 1);
            top = spill(top, wet >> 63 & dry[-stride + 1], at.column + 1, at.y - 1);
            top = spill(top, wet << 63 & dry[stride - 1], at.column - 1, at.y + 1);
            top = spill(top, wet >> 63 & dry[stride + 1], at.column + 1, at.y + 1);
        }
        top = spill(top, wet << 63 & dry[-1], at.column - 1, at.y);
        top = spill(top, wet >> 63 & dry[1], at.column + 1, at.y);
        top = spill(top, beside & dry[-stride], at.column, at.y - 1);
        top = spill(top, beside & dry[stride], at.column, at.y + 1);
        flood->spills.count = (size_t)(top - flood->spills.items);
    }
    return true;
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
    ok = ok && tyle_window_read_wet(&flood.window, out);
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
    const bool ok = pour(&flood, x, y) && tyle_window_read_wet(&flood.window, out);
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
