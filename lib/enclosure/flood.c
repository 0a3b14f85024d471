/* A scanline flood fill, 64 cells at a time.
 *
 * A seed is some cells of one word. Filling it fills each run of open cells that it touches, as
 * steps east and west would. The fill then moves on to the next word up or down the column, for as
 * long as there are unfilled cells ahead. Unfilled cells behind it, or in the next column, are
 * pushed as seeds for later:
 *
 *     ..#fvf#sss|#.      v  the fill comes in, heading south
 *     ###fffffff|s.      f  it fills these
 *     ..#fffffff|#.      s  and pushes these seeds (a word ends at |)
 *
 * Every step of the plain flood is one of these, so the area is the same in whatever order they are
 * taken. */
#include "flood.h"

enum { FIRST_FLOOD_SEEDS = 64 };

void tyle_flood_begin(Flood *flood, const FloodRules *rules, bool stops_at_leak)
{
    flood->rules = rules;
    flood->stops_at_leak = stops_at_leak;
    flood->has_leaked = false;
    flood->words_filled = 0;
    flood->west = flood->north = TYLE_MAX_SIDE;
    flood->east = flood->south = -1;
    flood->window = window_onto(rules, tyle_arena_open(&flood->arena, &rules->grid->allocator));
    flood->seeds.items = NULL;
    flood->seeds.count = flood->seeds.capacity = 0;
}

void tyle_flood_end(Flood *flood)
{
    ARRAY_RELEASE(flood->window.allocator, &flood->seeds);
    tyle_window_release(&flood->window);
}

/* Pushes a seed, unless it has no cells. There is room for it. */
static inline void push_flood_seed(Flood *flood, uint64_t cells, int column, int y)
{
    flood->seeds.items[flood->seeds.count] = (FloodSeed){cells, column, y};
    flood->seeds.count += cells != 0;
}

static inline bool reserve_flood_seeds(Flood *flood)
{
    return ARRAY_RESERVE(flood->window.allocator, &flood->seeds,
                         flood->seeds.count + DIRECTION_COUNT);
}

/* The cells of the word above or below that are one step from a word's `filled` cells. */
static inline uint64_t across_rows(uint64_t filled, bool squeezes)
{
    return squeezes ? filled | filled << 1 | filled >> 1 : filled;
}

/* The seeds that squeeze diagonally from a word into the columns on either side. */
static void push_corner_seeds(Flood *flood, WindowCursor cursor, uint64_t filled, int column, int y)
{
    for (int dy = -1; dy <= 1; dy += 2) {
        push_flood_seed(flood, filled << 63 & unfilled_at(cursor, -1, dy), column - 1, y + dy);
        push_flood_seed(flood, filled >> 63 & unfilled_at(cursor, 1, dy), column + 1, y + dy);
    }
}

static void note_filled(Flood *flood, int column, int y, int other_y)
{
    flood->west = min_int(flood->west, column);
    flood->east = max_int(flood->east, column);
    flood->north = min_int(flood->north, min_int(y, other_y));
    flood->south = max_int(flood->south, max_int(y, other_y));
}

/* Fills up or down a column, from some unfilled cells of an inner word, for at most `most_rows`.
 * False if there is no memory. */
static bool fill_column(Flood *flood, FloodSeed at, int most_rows)
{
    const bool squeezes = flood_squeezes(flood->rules);
    const bool stops_at_leak = flood->stops_at_leak;
    WindowCursor cursor = window_cursor(&flood->window, at.column, at.y);
    const int dy = (at.cells & unfilled_at(cursor, 0, 1)) != 0 ? 1 : -1;
    const int first_y = at.y;
    const int end_y = dy > 0 ? min_int(at.y + most_rows, rect_bottom(flood->window.inner))
                             : max_int(at.y - most_rows, flood->window.inner.y - 1);
    uint64_t last_sides = 0;
    do {
        const uint64_t filled = spread_along_row(at.cells, *cursor.open);
        *cursor.filled |= filled;
        if (stops_at_leak && flood_leaks(flood->rules, at.column, at.y, filled) != 0) {
            flood->has_leaked = true;
            return true;
        }
        const uint64_t behind = across_rows(filled, squeezes) & unfilled_at(cursor, 0, -dy);
        /* Bit 63 is the cell to the west, and bit 0 the cell to the east. Unfilled cells one above
         * another are joined, so a seed in the first of them stands for the rest. */
        const uint64_t sides = (filled << 63 & unfilled_at(cursor, -1, 0)) |
                               (filled >> 63 & unfilled_at(cursor, 1, 0));
        const uint64_t new_sides = sides & ~last_sides;
        if ((behind | new_sides) != 0 || squeezes) {
            if (!reserve_flood_seeds(flood)) {
                return false;
            }
            if (squeezes) {
                /* A side cell that is unfilled leads to its corners itself. */
                push_corner_seeds(flood, cursor, filled & ~(sides << 63 | sides >> 63), at.column,
                                  at.y);
            }
            push_flood_seed(flood, new_sides & bit_at(63), at.column - 1, at.y);
            push_flood_seed(flood, new_sides & bit_at(0), at.column + 1, at.y);
            push_flood_seed(flood, behind, at.column, at.y - dy);
        }
        last_sides = sides;
        cursor = cursor_moved(cursor, 0, dy);
        at.y += dy;
        at.cells = across_rows(filled, squeezes) & unfilled_at(cursor, 0, 0);
    } while (at.cells != 0 && at.y != end_y);
    flood->words_filled += (size_t)abs_int(at.y - first_y);
    note_filled(flood, at.column, first_y, at.y - dy);
    return at.cells == 0 || ARRAY_PUSH(flood->window.allocator, &flood->seeds, at);
}

bool tyle_flood_seed(Flood *flood, int x, int y)
{
    if (!ARRAY_RESERVE(flood->window.allocator, &flood->seeds, FIRST_FLOOD_SEEDS)) {
        return false;
    }
    push_flood_seed(flood, bit_at(x), word_of(x), y);
    return true;
}

bool tyle_flood_advance(Flood *flood, size_t most_words)
{
    FloodWindow *window = &flood->window;
    while (flood->seeds.count > 0 && !flood->has_leaked && flood->words_filled < most_words) {
        FloodSeed at = flood->seeds.items[--flood->seeds.count];
        if (!window_reach(window, at.column, at.y)) {
            return false;
        }
        at.cells &= unfilled_at(window_cursor(window, at.column, at.y), 0, 0);
        const size_t words_left = most_words - flood->words_filled;
        const int most_rows = words_left < TYLE_MAX_SIDE ? (int)words_left : TYLE_MAX_SIDE;
        if (at.cells != 0 && !fill_column(flood, at, most_rows)) {
            return false;
        }
    }
    return true;
}

static bool flood_to_end(Flood *flood, int x, int y)
{
    return tyle_flood_seed(flood, x, y) && tyle_flood_advance(flood, SIZE_MAX);
}

static bool read_filled_cells(const Flood *flood, TyleCells *out)
{
    const TyleRect words = {flood->west, flood->north, flood->east + 1 - flood->west,
                            flood->south + 1 - flood->north};
    return tyle_window_read(&flood->window, words, out);
}

bool tyle_flood_from(const FloodRules *rules, int x, int y, TyleCells *out)
{
    Flood flood;
    tyle_flood_begin(&flood, rules, false);
    const bool ok = flood_to_end(&flood, x, y) && read_filled_cells(&flood, out);
    tyle_flood_end(&flood);
    return ok;
}

bool tyle_flood_from_all(const FloodRules *rules, const TyleCells *starts, TyleCells *out)
{
    Flood flood;
    tyle_flood_begin(&flood, rules, false);
    bool ok = true;
    for (CellWalk at = cells_walk(starts, grid_bounds(rules->grid)); ok && cells_step(&at);) {
        ok = !flood_enters(rules, at.x, at.y) || flood_to_end(&flood, at.x, at.y);
    }
    ok = ok && read_filled_cells(&flood, out);
    tyle_flood_end(&flood);
    return ok;
}

TyleStatus tyle_flood(const TileGrid *grid, int x, int y, const TyleFloodOptions *options,
                      TyleCells *out)
{
    FloodRules rules;
    if (!out || tyle_flood_rules_resolve(grid, options, &rules, NULL) != TYLE_OK) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    const TyleStatus entry = flood_entry(&rules, x, y);
    if (entry != TYLE_OK) {
        return cells_refuse(out, entry);
    }
    return tyle_flood_from(&rules, x, y, out) ? TYLE_OK : cells_refuse(out, TYLE_ERROR_MEMORY);
}

TyleStatus tyle_is_enclosed(const TileGrid *grid, int x, int y, const TyleFloodOptions *options,
                            bool *enclosed)
{
    FloodRules rules;
    if (!enclosed || tyle_flood_rules_resolve(grid, options, &rules, NULL) != TYLE_OK) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleStatus entry = flood_entry(&rules, x, y);
    if (entry != TYLE_OK) {
        *enclosed = false;
        return entry;
    }
    Flood flood;
    tyle_flood_begin(&flood, &rules, true);
    const bool ok = flood_to_end(&flood, x, y);
    tyle_flood_end(&flood);
    if (!ok) {
        return TYLE_ERROR_MEMORY;
    }
    *enclosed = !flood.has_leaked;
    return TYLE_OK;
}
