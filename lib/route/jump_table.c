#include "jump_table.h"

#include <string.h>

enum {
    JUMP_PAGE_SIDE = 1 << JUMP_PAGE_BITS,
    FEWEST_MEMO_BITS = 7,
    MOST_MEMO_BITS = 13,
    NORTH_AND_SOUTH = 1 << TYLE_NORTH | 1 << TYLE_SOUTH
};

/* A run over higher tolls could overflow a cost, so they are taken one step at a time. */
#define HIGHEST_TOLL_ON_A_RUN UINT32_MAX

void tyle_jump_table_init(JumpTable *table, const Terrain *terrain, bool backwards)
{
    *table = (JumpTable){.terrain = terrain, .backwards = backwards};
    tyle_pages_init(&table->cells, &terrain->allocator, JUMP_PAGE_BITS, sizeof(JumpPage));
}

void tyle_jump_table_release(JumpTable *table)
{
    const TyleAllocator *allocator = &table->cells.allocator;
    ARRAY_RELEASE(allocator, &table->patterns);
    tyle_table_release(&table->pattern_places, allocator);
    tyle_release(allocator, table->memos, (size_t)1 << table->memo_bits, sizeof *table->memos);
    tyle_pages_release(&table->cells);
}

/* Replaces the memos with empty ones. False if there is no memory. */
static bool renew_memos(JumpTable *table, int bits)
{
    const TyleAllocator *allocator = &table->cells.allocator;
    PatternMemo *memos = tyle_allocate(allocator, (size_t)1 << bits, sizeof *memos);
    if (!memos) {
        return false;
    }
    tyle_release(allocator, table->memos, (size_t)1 << table->memo_bits, sizeof *memos);
    table->memos = memos;
    table->memo_bits = bits;
    return true;
}

bool tyle_jump_table_open(JumpTable *table)
{
    const TyleRect map = grid_bounds(table->terrain->grid);
    /* Edits can leave patterns that no position has any more. */
    if (table->patterns.count > rect_area(map) + ((size_t)1 << MOST_MEMO_BITS)) {
        tyle_jump_table_release(table);
        tyle_jump_table_init(table, table->terrain, table->backwards);
    }
    table->out_of_memory = false;
    if (table->memos) {
        return true;
    }
    table->patterns.count = 0;
    return ARRAY_PUSH(&table->cells.allocator, &table->patterns, (JumpPattern){0}) &&
           tyle_pages_start(&table->cells, map) && renew_memos(table, FEWEST_MEMO_BITS);
}

/* ---------------------------------------------------------------- patterns */

static uint64_t hash_one_more(uint64_t hash, uint64_t value)
{
    return ((hash >> 29 | hash << 35) ^ value) * UINT64_C(0x9E3779B97F4A7C15);
}

/* The index of a pattern, which is added if it is new. 0 if there is no memory. */
static uint32_t intern_pattern(JumpTable *table, const JumpPattern *pattern)
{
    uint64_t hash =
        hash_one_more(hash_one_more(pattern->over_border, pattern->price), pattern->other_price);
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        uint32_t sets;
        memcpy(&sets, &pattern->by_heading[heading], sizeof sets);
        hash = hash_one_more(hash, sets);
    }
    const uint32_t known = (uint32_t)table_get(&table->pattern_places, hash);
    const JumpPattern *twin = &table->patterns.items[known];
    if (twin->price == pattern->price && twin->other_price == pattern->other_price &&
        twin->over_border == pattern->over_border &&
        memcmp(twin->by_heading, pattern->by_heading, sizeof twin->by_heading) == 0) {
        return known;
    }
    const TyleAllocator *allocator = &table->cells.allocator;
    if (!tyle_table_reserve(&table->pattern_places, allocator, 1) ||
        !ARRAY_PUSH(allocator, &table->patterns, *pattern)) {
        table->out_of_memory = true;
        return 0;
    }
    tyle_table_put(&table->pattern_places, hash, table->patterns.count - 1);
    return (uint32_t)table->patterns.count - 1;
}

static void find_border(JumpPattern *pattern, const Neighbourhood *prices)
{
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction += 2) {
        const Price price = prices->around[direction];
        if (price != 0 && price != prices->centre &&
            (pattern->over_border == 0 || price == pattern->other_price)) {
            pattern->other_price = price;
            pattern->over_border |= (uint8_t)(1u << direction);
        }
    }
}

static void find_passes(JumpPattern *pattern)
{
    for (TyleDirection heading = 0; heading < DIRECTION_COUNT; heading++) {
        const Pruned pruned = pattern->by_heading[heading];
        const DirectionSet sides =
            (pattern->sweeps >> heading & 1) != 0 ? sides_of_sweep(heading) : 0;
        if (pruned.successors == 1u << heading) {
            pattern->passes |= (uint8_t)(1u << heading);
        }
        const DirectionSet natural = (sides & ~(DirectionSet)pattern->sweeps) | 1u << heading;
        if ((pruned.successors & ~natural) != 0) {
            pattern->turns |= (uint8_t)(1u << heading);
        }
    }
}

static uint32_t pattern_for(JumpTable *table, const Neighbourhood *prices)
{
    uint64_t hash = prices->centre;
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
        hash = hash * 0x10001F + prices->around[direction];
    }
    if (2 * table->patterns.count >> table->memo_bits > 0 && table->memo_bits < MOST_MEMO_BITS &&
        !renew_memos(table, table->memo_bits + 2)) {
        table->out_of_memory = true;
    }
    PatternMemo *memo = &table->memos[hash_one_more(0, hash) >> (WORD_BITS - table->memo_bits)];
    if (memo->pattern == 0 || memcmp(&memo->prices, prices, sizeof *prices) != 0) {
        const TyleMover *mover = &table->terrain->mover;
        const bool clear = price_is_clear(prices->centre);
        JumpPattern pattern = {.price = prices->centre, .sweeps = DIAGONAL_DIRECTIONS};
        pattern.sweeps |= allows_diagonal(mover->moves, clear, clear) ? 0 : NORTH_AND_SOUTH;
        tyle_prune(mover, table->backwards, prices, pattern.by_heading);
        find_border(&pattern, prices);
        find_passes(&pattern);
        *memo = (PatternMemo){*prices, intern_pattern(table, &pattern)};
    }
    return memo->pattern;
}

/* Works out the patterns of the open positions in a rectangle of one page. */
static void learn_patterns(JumpTable *table, JumpPage *page, TyleRect rect)
{
    Price prices[JUMP_PAGE_SIDE + 2][JUMP_PAGE_SIDE + 2];
    for (int row = 0; row < rect.height + 2; row++) {
        for (int column = 0; column < rect.width + 2; column++) {
            prices[row][column] =
                terrain_price(table->terrain, rect.x + column - 1, rect.y + row - 1);
        }
    }
    for (int row = 0; row < rect.height; row++) {
        const Price *above = prices[row];
        const Price *level = prices[row + 1];
        const Price *below = prices[row + 2];
        JumpCell *cells = &page->cells[index_in_page(
            JUMP_PAGE_BITS, pack_point((TylePoint){rect.x, rect.y + row}))];
        int alike = 0; /* how many columns, up to the one ahead, are the same as the one before */
        for (int i = 0; i < rect.width; i++) {
            /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): all are set */
            const bool same = above[i + 2] == above[i + 1] && level[i + 2] == level[i + 1] &&
                              below[i + 2] == below[i + 1];
            alike = same ? alike + 1 : 0;
            if (alike >= 3) {
                cells[i].pattern = cells[i - 1].pattern;
            } else if (level[i + 1] != 0) {
                const Neighbourhood around = {level[i + 1],
                                              {above[i + 1], above[i + 2], level[i + 2],
                                               below[i + 2], below[i + 1], below[i], level[i],
                                               above[i]}};
                cells[i].pattern = pattern_for(table, &around);
            }
        }
    }
}

/* A new page is learned whole, since neighbours share most of the work. */
JumpCell *tyle_jump_table_learn(JumpTable *table, PackedPoint at)
{
    TyleRect rect = rect_of_point(unpack_point(at));
    JumpPage *page = pages_find(&table->cells, JUMP_PAGE_BITS, at);
    if (!page) {
        page = tyle_pages_add(&table->cells, at);
        rect = (TyleRect){rect.x & -JUMP_PAGE_SIDE, rect.y & -JUMP_PAGE_SIDE, JUMP_PAGE_SIDE,
                          JUMP_PAGE_SIDE};
    }
    if (page) {
        learn_patterns(table, page, rect_clip(rect, table->cells.window));
        JumpCell *cell = &page->cells[index_in_page(JUMP_PAGE_BITS, at)];
        if (cell->pattern != 0) {
            return cell;
        }
    }
    table->out_of_memory = true;
    return &table->no_cell;
}

/* ---------------------------------------------------------------- runs */

static bool lets_run_pass(const JumpPattern *pattern, TyleDirection direction)
{
    return (pattern->passes >> direction & 1) != 0;
}

/* How a run over positions of `price` ends at the next one, or RUN_GOES_ON. */
static int ending_at(const JumpPattern *next, Price price, TyleDirection direction)
{
    if (next->price != price || price_toll(price) > HIGHEST_TOLL_ON_A_RUN) {
        return RUN_TO_NEW_PRICE;
    }
    if (lets_run_pass(next, direction)) {
        return RUN_GOES_ON;
    }
    return next->by_heading[direction].successors != 0 ? RUN_TO_JUMP_POINT : RUN_TO_DEAD_END;
}

static JumpRun make_run(int ending, int length)
{
    return (JumpRun)(length <= LONGEST_JUMP_RUN ? ending | length : RUN_GOES_ON | LONGEST_JUMP_RUN);
}

JumpRun tyle_jump_table_measure(JumpTable *table, PackedPoint from, TyleDirection direction)
{
    JumpRun *passed[LONGEST_JUMP_RUN + 1];
    JumpCell *cell = jump_cell(table, from);
    passed[0] = &cell->runs[direction / 2];
    const Price price = jump_pattern(table, cell)->price;
    int count = 0;  /* of the runs in `passed` that this settles */
    int length = 0; /* which may be more than a run can hold */
    int ending = RUN_GOES_ON;
    while (ending == RUN_GOES_ON && length == count && length < LONGEST_JUMP_RUN) {
        length = ++count;
        const PackedPoint at = packed_towards(from, direction, count);
        cell = jump_cell(table, at);
        passed[count] = &cell->runs[direction / 2];
        ending = ending_at(jump_pattern(table, cell), price, direction);
        if (ending == RUN_GOES_ON && *passed[count] != 0) {
            ending = run_ending(*passed[count]);
            length += run_length(*passed[count]);
        }
    }
    /* The positions on the way have the same end, unless theirs lies further than this one looked.
     */
    count = ending == RUN_GOES_ON && length == count ? 1 : count;
    for (int i = 0; i < count && !table->out_of_memory; i++) {
        *passed[i] = make_run(ending, length - i);
    }
    return make_run(ending, length);
}

/* ---------------------------------------------------------------- forgetting */

/* The page of any position, or NULL if it has none. */
static JumpPage *jump_page_at(const JumpTable *table, TylePoint at)
{
    return rect_has(table->cells.window, at.x, at.y)
               ? pages_find(&table->cells, JUMP_PAGE_BITS, pack_point(at))
               : NULL;
}

/* A known run passes only over known patterns that let it pass, so the walk back stops at any
 * other. It looks a page up only when it enters one. */
static void forget_runs_to(JumpTable *table, TylePoint end, TyleDirection direction)
{
    const TylePoint step = step_towards(direction);
    uint32_t passed = 0; /* the last such pattern */
    JumpPage *page = pages_find(&table->cells, JUMP_PAGE_BITS, pack_point(end));
    TylePoint at = end;
    for (int back = 1; back <= LONGEST_JUMP_RUN; back++) {
        const TylePoint next = {at.x - step.x, at.y - step.y};
        if ((unsigned)((next.x ^ at.x) | (next.y ^ at.y)) >= JUMP_PAGE_SIDE) {
            page = jump_page_at(table, next);
        }
        at = next;
        JumpCell *cell = page ? &page->cells[index_in_page(JUMP_PAGE_BITS, pack_point(at))] : NULL;
        if (!cell || cell->pattern == 0) {
            return;
        }
        cell->runs[direction / 2] = 0;
        if (cell->pattern != passed && !lets_run_pass(jump_pattern(table, cell), direction)) {
            return;
        }
        passed = cell->pattern;
    }
}

void tyle_jump_table_forget(JumpTable *table, TyleRect positions)
{
    if (table->cells.used == 0 || rect_is_empty(positions)) {
        return;
    }
    const TyleRect near = rect_widen(positions, 1, 1);
    for (int y = near.y; y < rect_bottom(near); y++) {
        for (int x = near.x; x < rect_right(near); x++) {
            JumpPage *page = jump_page_at(table, (TylePoint){x, y});
            JumpCell *cell =
                page ? &page->cells[index_in_page(JUMP_PAGE_BITS, pack_point((TylePoint){x, y}))]
                     : NULL;
            if (!cell || cell->pattern == 0) {
                continue;
            }
            *cell = (JumpCell){0};
            for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction += 2) {
                const TylePoint before = point_towards((TylePoint){x, y}, direction, -1);
                if (!rect_has(near, before.x, before.y)) { /* runs come in over the rim */
                    forget_runs_to(table, (TylePoint){x, y}, direction);
                }
            }
        }
    }
}
