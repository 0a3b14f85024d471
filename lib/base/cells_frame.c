/* A set's storage: making, moving and growing its frame. */
#include "cells.h"

#include <string.h>

/* A frame that moves gains this fraction of its size on each side, so that adding cells one by
 * one moves it seldom. */
enum { MARGIN_DIVISOR = 8, SMALLEST_MARGIN = 4 };

void tyle_cells_init(TyleCells *cells, const TyleAllocator *allocator, TyleRect range)
{
    *cells = (TyleCells){.allocator = *allocator, .range = range};
}

/* A set's block holds its words, and then a bit for each row that those could make. */
static size_t block_words(size_t capacity)
{
    return capacity + (capacity + WORD_BITS - 1) / WORD_BITS;
}

void tyle_cells_release(TyleCells *cells)
{
    tyle_release(&cells->allocator, cells->words, block_words(cells->capacity),
                 sizeof *cells->words);
    ARRAY_RELEASE(&cells->allocator, &cells->scratch);
}

/* Frames carry their own margin, so this takes no more than it is asked for. */
bool tyle_cells_reserve(TyleCells *cells, size_t words)
{
    if (words > cells->capacity) {
        uint64_t *grown =
            tyle_reallocate(&cells->allocator, cells->words, block_words(cells->capacity),
                            block_words(words), sizeof *grown);
        if (!grown) {
            return false;
        }
        cells->words = grown;
        cells->capacity = words;
    }
    cells->used_rows = NULL;
    return true;
}

static size_t words_in(TyleRect frame)
{
    return (size_t)word_of(frame.width) * (size_t)frame.height;
}

static void clear_words(uint64_t *first, const uint64_t *end)
{
    memset(first, 0, (size_t)(end - first) * sizeof *first);
}

bool tyle_cells_reset(TyleCells *cells, TyleRect rect)
{
    if (rect_is_empty(rect)) {
        tyle_cells_clear(cells);
        return true;
    }
    rect.width = words_for(rect.width) * WORD_BITS;
    if (!tyle_cells_reserve(cells, words_in(rect))) {
        return false;
    }
    cells->frame = rect;
    clear_words(cells->words, cells->words + words_in(rect));
    return true;
}

bool tyle_cells_bounds(const TyleCells *cells, TyleRect *out)
{
    const TyleRect frame = cells ? cells->frame : (TyleRect){0, 0, 0, 0};
    const int end = rect_bottom(frame);
    int left = frame.width;
    int right = 0;
    int top = end;
    int bottom = frame.y;
    for (int y = frame.y; cells_find_row(cells, &y, end); y++) {
        const uint64_t *row = cells_row(cells, y);
        int first = 0;
        int last = cells_stride(cells) - 1;
        while (first <= last && row[first] == 0) {
            first++;
        }
        if (first > last) {
            continue;
        }
        while (row[last] == 0) {
            last--;
        }
        left = min_int(left, first * WORD_BITS + lowest_bit(row[first]));
        right = max_int(right, last * WORD_BITS + highest_bit(row[last]) + 1);
        top = min_int(top, y);
        bottom = y + 1;
    }
    if (out) {
        *out = right > 0 ? (TyleRect){frame.x + left, top, right - left, bottom - top}
                         : (TyleRect){0, 0, 0, 0};
    }
    return right > 0;
}

/* Widens `rect` to whole words of a row whose words start at column `origin`. */
static TyleRect in_whole_words(TyleRect rect, int origin)
{
    const int x = origin + word_of(rect.x - origin) * WORD_BITS;
    return (TyleRect){x, rect.y, words_for(rect_right(rect) - x) * WORD_BITS, rect.height};
}

/* Where the top left word of `inner` lies among the words of `outer`. */
static ptrdiff_t offset_within(TyleRect outer, TyleRect inner)
{
    return (ptrdiff_t)(inner.y - outer.y) * word_of(outer.width) + word_of(inner.x - outer.x);
}

/* Takes a smaller frame in place. Every row moves towards the start, so the top goes first. */
static void shrink_to(TyleCells *cells, TyleRect frame)
{
    const uint64_t *from = cells->words + offset_within(cells->frame, frame);
    const ptrdiff_t stride = word_of(frame.width);
    for (ptrdiff_t row = 0; row < frame.height; row++) {
        memmove(cells->words + row * stride, from + row * cells_stride(cells),
                (size_t)stride * sizeof *from);
    }
    cells->frame = frame;
}

/* Takes a larger frame in place. Every row moves towards the end, so the bottom goes first. */
static void widen_to(TyleCells *cells, TyleRect frame)
{
    uint64_t *to = cells->words + offset_within(frame, cells->frame);
    const ptrdiff_t stride = cells_stride(cells);
    const uint64_t *settled = cells->words + words_in(frame);
    for (ptrdiff_t row = cells->frame.height - 1; row >= 0; row--) {
        uint64_t *moved = to + row * word_of(frame.width);
        memmove(moved, cells->words + row * stride, (size_t)stride * sizeof *moved);
        clear_words(moved + stride, settled);
        settled = moved;
    }
    clear_words(cells->words, settled);
    cells->frame = frame;
}

/* Starts to note the used rows of a new frame, whose members all lie in `members`. */
static void note_used_rows(TyleCells *cells, TyleRect members)
{
    cells->used_rows = cells->words + cells->capacity;
    clear_words(cells->used_rows, cells->used_rows + words_for(cells->frame.height));
    for (int y = members.y; y < rect_bottom(members); y++) {
        if (!cells_row_is_empty(cells, y)) {
            cells_use_row(cells, y);
        }
    }
}

bool tyle_cells_cover(TyleCells *cells, TyleRect rect)
{
    if (rect_is_empty(rect) || rect_holds(cells->frame, rect)) {
        return true;
    }
    const TyleRect members = cells_bounds(cells);
    if (rect_is_empty(members)) {
        if (!tyle_cells_reset(cells, in_whole_words(rect, 0))) {
            return false;
        }
    } else {
        const TyleRect needed = rect_round(members, rect);
        const TyleRect roomy = rect_widen(needed, needed.width / MARGIN_DIVISOR,
                                          needed.height / MARGIN_DIVISOR + SMALLEST_MARGIN);
        const TyleRect frame = in_whole_words(rect_clip(roomy, cells->range), cells->frame.x);
        if (!tyle_cells_reserve(cells, words_in(frame))) {
            return false;
        }
        shrink_to(cells, in_whole_words(members, cells->frame.x));
        widen_to(cells, frame);
    }
    note_used_rows(cells, members);
    return true;
}
