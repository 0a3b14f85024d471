/* What a set does with its members. */
#include "cells.h"

static const TyleRect WHOLE_RANGE = {0, 0, TYLE_MAX_SIDE, TYLE_MAX_SIDE};

TyleCells *tyle_cells_create(const TyleAllocator *allocator)
{
    TyleAllocator resolved;
    if (!tyle_allocator_resolve(allocator, &resolved)) {
        return NULL;
    }
    TyleCells *cells = tyle_allocate(&resolved, 1, sizeof *cells);
    if (cells) {
        tyle_cells_init(cells, &resolved, WHOLE_RANGE);
    }
    return cells;
}

void tyle_cells_destroy(TyleCells *cells)
{
    if (cells) {
        tyle_cells_release(cells);
        tyle_release(&cells->allocator, cells, 1, sizeof *cells);
    }
}

void tyle_cells_clear(TyleCells *cells)
{
    if (cells) {
        cells->frame = (TyleRect){0, 0, 0, 0};
    }
}

TyleStatus tyle_cells_add(TyleCells *cells, int x, int y)
{
    if (!cells) {
        return TYLE_ERROR_ARGUMENT;
    }
    if (!rect_has(cells->range, x, y)) {
        return TYLE_OUTSIDE;
    }
    if (!rect_has(cells->frame, x, y) && !tyle_cells_cover(cells, (TyleRect){x, y, 1, 1})) {
        return TYLE_ERROR_MEMORY;
    }
    cells_put(cells, x, y);
    return TYLE_OK;
}

/* Adds those cells of `rect` that `other` has, or with NULL all of them. */
static inline void add_within(TyleCells *cells, const TyleCells *other, TyleRect rect)
{
    const int first = rect.x - cells->frame.x;
    const int end = first + rect.width;
    const int bottom = rect_bottom(rect);
    for (int y = rect.y; other ? cells_find_row(other, &y, bottom) : y < bottom; y++) {
        uint64_t *row = cells_use_row(cells, y);
        for (int word = word_of(first); word < words_for(end); word++) {
            const int column = word * WORD_BITS;
            const uint64_t added = other ? cells_bits(other, cells->frame.x + column, y) : ALL_BITS;
            row[word] |= added & bits_between(first - column, end - column);
        }
    }
}

void tyle_cells_put_rect(TyleCells *cells, TyleRect rect)
{
    add_within(cells, NULL, rect);
}

TyleStatus tyle_cells_add_rect(TyleCells *cells, const TyleRect *rect)
{
    if (!cells || !rect || !rect_is_valid(*rect)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect clipped = rect_clip(*rect, cells->range);
    if (!tyle_cells_cover(cells, clipped)) {
        return TYLE_ERROR_MEMORY;
    }
    tyle_cells_put_rect(cells, clipped);
    return TYLE_OK;
}

void tyle_cells_remove(TyleCells *cells, int x, int y)
{
    if (cells && cells_has(cells, x, y)) {
        const int column = x - cells->frame.x;
        uint64_t *word = cells_row(cells, y) + word_of(column);
        *word &= ~bit_at(column);
        if (*word == 0) {
            cells_note_if_empty(cells, y);
        }
    }
}

bool tyle_cells_has(const TyleCells *cells, int x, int y)
{
    return cells && cells_has(cells, x, y);
}

size_t tyle_cells_count(const TyleCells *cells)
{
    if (!cells) {
        return 0;
    }
    size_t count = 0;
    for (int y = cells->frame.y; cells_find_row(cells, &y, rect_bottom(cells->frame)); y++) {
        const uint64_t *row = cells_row(cells, y);
        for (int word = 0; word < cells_stride(cells); word++) {
            count += (size_t)count_bits(row[word]);
        }
    }
    return count;
}

TyleStatus tyle_cells_unite(TyleCells *cells, const TyleCells *other)
{
    if (!cells || !other) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect added = cells_bounds(other);
    if (!tyle_cells_cover(cells, added)) {
        return TYLE_ERROR_MEMORY;
    }
    add_within(cells, other, added);
    return TYLE_OK;
}

TyleStatus tyle_cells_copy(TyleCells *to, const TyleCells *from)
{
    if (!to || !from) {
        return TYLE_ERROR_ARGUMENT;
    }
    if (to == from) {
        return TYLE_OK;
    }
    /* A failure writes to no word, so the old frame is enough to bring the old members back. */
    const TyleRect old_frame = to->frame;
    tyle_cells_clear(to);
    const TyleStatus status = tyle_cells_unite(to, from);
    if (status != TYLE_OK) {
        to->frame = old_frame;
    }
    return status;
}

/* In the words that `rect` touches, keeps the members that `other` has, or those that it lacks. */
static void filter(TyleCells *cells, const TyleCells *other, TyleRect rect, bool keep_shared)
{
    const int first = rect.x - cells->frame.x;
    for (int y = rect.y; cells_find_row(cells, &y, rect_bottom(rect)); y++) {
        uint64_t *row = cells_row(cells, y);
        for (int word = word_of(first); word < words_for(first + rect.width); word++) {
            const uint64_t shared = cells_bits(other, cells->frame.x + word * WORD_BITS, y);
            row[word] &= keep_shared ? shared : ~shared;
        }
        cells_note_if_empty(cells, y);
    }
}

void tyle_cells_intersect(TyleCells *cells, const TyleCells *other)
{
    if (cells && other) {
        filter(cells, other, cells->frame, true);
    } else {
        tyle_cells_clear(cells);
    }
}

void tyle_cells_subtract(TyleCells *cells, const TyleCells *other)
{
    if (cells && other) {
        filter(cells, other, rect_clip(other->frame, cells->frame), false);
    }
}

static void grow_along_row(TyleCells *cells, int y)
{
    const int stride = cells_stride(cells);
    uint64_t *row = cells_row(cells, y);
    uint64_t west = 0;
    for (int word = 0; word < stride; word++) {
        const uint64_t here = row[word];
        const uint64_t east = word + 1 < stride ? row[word + 1] : 0;
        const int x = cells->frame.x + word * WORD_BITS;
        row[word] = (here | bits_across(west, here, 63) | bits_across(here, east, 1)) &
                    bits_between(cells->range.x - x, rect_right(cells->range) - x);
        west = here;
    }
}

/* Grows the rows from `first` to `last` upwards and downwards. Each word takes in the one below
 * it, and then, from the other end, the one above. */
static void grow_along_columns(TyleCells *cells, int first, int last)
{
    const int top = max_int(first - 1, cells->frame.y);
    const int end = min_int(last + 2, rect_bottom(cells->frame));
    const size_t stride = (size_t)cells_stride(cells);
    const size_t count = stride * (size_t)(end - top);
    uint64_t *words = cells_row(cells, top);
    for (size_t i = stride; i < count; i++) {
        words[i - stride] |= words[i];
    }
    for (size_t i = count; i-- > stride;) {
        words[i] |= words[i - stride];
    }
    for (int y = top; y < end; y++) {
        cells_use_row(cells, y);
    }
}

TyleStatus tyle_cells_grow(TyleCells *cells)
{
    if (!cells) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect members = cells_bounds(cells);
    if (rect_is_empty(members)) {
        return TYLE_OK;
    }
    if (!tyle_cells_cover(cells, rect_clip(rect_widen(members, 1, 1), cells->range))) {
        return TYLE_ERROR_MEMORY;
    }
    /* Used rows grow in groups. Two empty rows keep one group's growth out of the next one's. */
    const int end = rect_bottom(members);
    for (int y = members.y; cells_find_row(cells, &y, end);) {
        const int first = y;
        int last;
        do {
            grow_along_row(cells, y);
            last = y++;
        } while (cells_find_row(cells, &y, end) && y <= last + 2);
        grow_along_columns(cells, first, last);
    }
    return TYLE_OK;
}

bool tyle_cells_next(const TyleCells *cells, TylePoint *at)
{
    if (!cells || !at) {
        return false;
    }
    const TyleRect frame = cells->frame;
    for (int y = max_int(at->y, frame.y); cells_find_row(cells, &y, rect_bottom(frame)); y++) {
        int first = 0;
        if (y == at->y && at->x >= frame.x) {
            first = min_int(at->x, rect_right(frame) - 1) + 1 - frame.x;
        }
        const uint64_t *row = cells_row(cells, y);
        uint64_t wanted = bits_from(first % WORD_BITS);
        for (int word = word_of(first); word < cells_stride(cells); word++) {
            if (row[word] & wanted) {
                *at = (TylePoint){frame.x + word * WORD_BITS + lowest_bit(row[word] & wanted), y};
                return true;
            }
            wanted = ALL_BITS;
        }
    }
    return false;
}

bool tyle_cells_nth(const TyleCells *cells, size_t index, TylePoint *out)
{
    if (!cells || !out) {
        return false;
    }
    for (int y = cells->frame.y; cells_find_row(cells, &y, rect_bottom(cells->frame)); y++) {
        for (int word = 0; word < cells_stride(cells); word++) {
            uint64_t members = cells_row(cells, y)[word];
            const size_t count = (size_t)count_bits(members);
            if (index >= count) {
                index -= count;
                continue;
            }
            for (; index > 0; index--) {
                members = without_lowest_bit(members);
            }
            *out = (TylePoint){cells->frame.x + word * WORD_BITS + lowest_bit(members), y};
            return true;
        }
    }
    return false;
}
