/* A set of cells from inside: a bitmap over a frame that holds every member.
 *
 * The frame may start at any column, even one below 0, so that a view can put its viewer on a
 * fixed bit while a flood lines its words up with a plane's. */
#ifndef TYLE_LIB_BASE_CELLS_H
#define TYLE_LIB_BASE_CELLS_H

#include "alloc.h"
#include "bits.h"
#include "geometry.h"

#include <tyle/cells.h>

struct TyleCells {
    TyleAllocator allocator;
    uint64_t *words;         /* the frame's rows, one after another */
    size_t capacity;         /* in words */
    TyleRect frame;          /* a whole number of words wide; all zero when there is none */
    TyleRect range;          /* where members may lie, and so where the frame is worth growing */
    ARRAY(uint64_t) scratch; /* working memory that a query keeps with its result */
};

/* Starts an empty set inside another object, with a resolved allocator. It allocates nothing. */
void tyle_cells_init(TyleCells *cells, const TyleAllocator *allocator, TyleRect range);
void tyle_cells_release(TyleCells *cells);

/* Makes room for a frame of `words` words. Like the next two, it returns false, and leaves the
 * members as they were, if there is no memory. */
bool tyle_cells_reserve(TyleCells *cells, size_t words);

/* Empties the set and gives it the frame `rect`, widened eastwards to whole words. */
bool tyle_cells_reset(TyleCells *cells, TyleRect rect);

/* Makes the frame hold `rect`, which is within range, keeping the members. A frame that must move
 * is drawn afresh round the members and `rect`, with a margin, so room that was made earlier and
 * not used may go. It moves by whole words, and an empty set's starts on a multiple of 64. */
bool tyle_cells_cover(TyleCells *cells, TyleRect rect);

/* The smallest rectangle round the members; all zero if there are none. */
TyleRect tyle_cells_bounds(const TyleCells *cells);

/* Adds the members of `other` that lie in `rect`, which the frame holds. */
void tyle_cells_merge(TyleCells *cells, const TyleCells *other, TyleRect rect);

/* Adds `rect`, which the frame holds. */
void tyle_cells_put_rect(TyleCells *cells, TyleRect rect);

/* How a public call returns a status that empties `out`, which may be NULL. */
static inline TyleStatus cells_refuse(TyleCells *out, TyleStatus status)
{
    tyle_cells_clear(out);
    return status;
}

/* The words in a row of the frame. */
static inline int cells_stride(const TyleCells *cells)
{
    return word_of(cells->frame.width);
}

/* A row of the frame. Bit 0 of its first word is column frame.x. */
static inline uint64_t *cells_row(const TyleCells *cells, int y)
{
    return cells->words + (ptrdiff_t)(y - cells->frame.y) * cells_stride(cells);
}

static inline bool cells_has(const TyleCells *cells, int x, int y)
{
    if (!rect_has(cells->frame, x, y)) {
        return false;
    }
    const int column = x - cells->frame.x;
    return (cells_row(cells, y)[word_of(column)] & bit_at(column)) != 0;
}

/* Adds a cell that the frame holds. */
static inline void cells_put(TyleCells *cells, int x, int y)
{
    const int column = x - cells->frame.x;
    cells_row(cells, y)[word_of(column)] |= bit_at(column);
}

/* The 64 cells from (x, y) eastwards, which need not be in the frame. */
static inline uint64_t cells_bits(const TyleCells *cells, int x, int y)
{
    if (y < cells->frame.y || y >= rect_bottom(cells->frame)) {
        return 0;
    }
    const uint64_t *row = cells_row(cells, y);
    const int stride = cells_stride(cells);
    const int column = x - cells->frame.x;
    const int word = word_of(column);
    return bits_across(word >= 0 && word < stride ? row[word] : 0,
                       word >= -1 && word + 1 < stride ? row[word + 1] : 0, column);
}

/* The members within a rectangle, in row-major order:
 *
 *     for (CellWalk at = cells_walk(cells, rect); cells_step(&at);) { ... at.x, at.y ... }
 *
 * The loop may remove the cell that it is at. */
typedef struct CellWalk {
    int x, y;
    const TyleCells *cells;
    TyleRect rect;
    int word_x;       /* the column of bit 0 of `pending` */
    uint64_t pending; /* the members of that word that are still to come */
} CellWalk;

static inline CellWalk cells_walk(const TyleCells *cells, TyleRect within)
{
    const TyleRect rect = rect_clip(within, cells->frame);
    return (CellWalk){.y = rect.y - 1, .cells = cells, .rect = rect, .word_x = rect_right(rect)};
}

static inline bool cells_step(CellWalk *at)
{
    while (at->pending == 0) {
        at->word_x += WORD_BITS;
        if (at->word_x >= rect_right(at->rect)) {
            at->word_x = at->rect.x;
            if (++at->y >= rect_bottom(at->rect)) {
                return false;
            }
        }
        at->pending = cells_bits(at->cells, at->word_x, at->y) &
                      bits_between(0, rect_right(at->rect) - at->word_x);
    }
    at->x = at->word_x + lowest_bit(at->pending);
    at->pending = without_lowest_bit(at->pending);
    return true;
}

#endif
