/* A set of cells from inside: a bitmap over a frame that holds every member.
 *
 * The frame may start at any column, even one below 0, so that a view can put its viewer on a
 * fixed bit while a flood lines its words up with a plane's.
 *
 * A set is filled in one of two ways. A query that makes all of its answer at once calls
 * tyle_cells_reset or tyle_cells_reserve, and then writes the words itself. A set that grows bit by
 * bit calls tyle_cells_cover, and then only the calls here write to it. Such a set may be mostly
 * empty, as when it holds two cells far apart, so it also notes which of its rows are used, and
 * whatever reads it skips the others. */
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
    uint64_t *used_rows;     /* a clear bit for each row known to be empty; NULL if none is known */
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

/* Adds `rect`, which the frame holds. */
void tyle_cells_put_rect(TyleCells *cells, TyleRect rect);

/* How a public call returns a status that empties `out`, which may be NULL. */
static inline TyleStatus cells_refuse(TyleCells *out, TyleStatus status)
{
    tyle_cells_clear(out);
    return status;
}

/* The smallest rectangle round the members; all zero if there are none. */
static inline TyleRect cells_bounds(const TyleCells *cells)
{
    TyleRect bounds;
    tyle_cells_bounds(cells, &bounds);
    return bounds;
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

/* Moves `*y` down past the rows that are known to be empty, and tells whether it is then above
 * `end`. The rows from `*y` to `end` are in the frame.
 *
 *     for (int y = top; cells_find_row(cells, &y, end); y++) { ... } */
static inline bool cells_find_row(const TyleCells *cells, int *y, int end)
{
    while (*y < end && cells->used_rows) {
        const int row = *y - cells->frame.y;
        const uint64_t used = cells->used_rows[word_of(row)] & bits_from(row);
        if (used != 0) {
            *y += lowest_bit(used) - row % WORD_BITS;
            break;
        }
        *y += WORD_BITS - row % WORD_BITS;
    }
    return *y < end;
}

static inline bool cells_row_is_empty(const TyleCells *cells, int y)
{
    const uint64_t *row = cells_row(cells, y);
    uint64_t any = 0;
    for (int word = 0; word < cells_stride(cells); word++) {
        any |= row[word];
    }
    return any == 0;
}

/* Follows the removal of members from a row. */
static inline void cells_note_if_empty(TyleCells *cells, int y)
{
    if (cells->used_rows && cells_row_is_empty(cells, y)) {
        cells->used_rows[word_of(y - cells->frame.y)] &= ~bit_at(y - cells->frame.y);
    }
}

/* A row of the frame that is about to gain members. */
static inline uint64_t *cells_use_row(TyleCells *cells, int y)
{
    if (cells->used_rows) {
        cells->used_rows[word_of(y - cells->frame.y)] |= bit_at(y - cells->frame.y);
    }
    return cells_row(cells, y);
}

/* The same for the word that holds a cell. */
static inline uint64_t *cells_use_word(TyleCells *cells, int x, int y)
{
    return cells_use_row(cells, y) + word_of(x - cells->frame.x);
}

/* Adds a cell that the frame holds. */
static inline void cells_put(TyleCells *cells, int x, int y)
{
    *cells_use_word(cells, x, y) |= bit_at(x - cells->frame.x);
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

/* The members within a rectangle, 64 cells at a time and in row-major order:
 *
 *     for (WordWalk at = cells_words(cells, rect); words_step(&at);) { ... at.members ... }
 *
 * Bit 0 of `members`, which is never 0, is the cell (at.x, at.y). That column is a multiple of 64,
 * so the words line up with a plane's. The loop may remove members. */
typedef struct WordWalk {
    int x, y;
    uint64_t members;
    const TyleCells *cells;
    TyleRect rect;
} WordWalk;

static inline WordWalk cells_words(const TyleCells *cells, TyleRect within)
{
    const TyleRect rect = rect_clip(within, cells->frame);
    return (WordWalk){.x = rect_right(rect), .y = rect.y - 1, .cells = cells, .rect = rect};
}

static inline bool words_step(WordWalk *at)
{
    const TyleRect rect = at->rect;
    do {
        at->x += WORD_BITS;
        if (at->x >= rect_right(rect)) {
            at->x = word_of(rect.x) * WORD_BITS;
            at->y++;
            if (!cells_find_row(at->cells, &at->y, rect_bottom(rect))) {
                return false;
            }
        }
        at->members = cells_bits(at->cells, at->x, at->y) &
                      bits_between(rect.x - at->x, rect_right(rect) - at->x);
    } while (at->members == 0);
    return true;
}

/* The same, one member at a time:
 *
 *     for (CellWalk at = cells_walk(cells, rect); cells_step(&at);) { ... at.x, at.y ... }
 *
 * The loop may remove the cell that it is at. */
typedef struct CellWalk {
    int x, y;
    WordWalk word; /* with the members of that word that are still to come */
} CellWalk;

static inline CellWalk cells_walk(const TyleCells *cells, TyleRect within)
{
    return (CellWalk){.word = cells_words(cells, within)};
}

static inline bool cells_step(CellWalk *at)
{
    if (at->word.members == 0 && !words_step(&at->word)) {
        return false;
    }
    at->x = at->word.x + lowest_bit(at->word.members);
    at->y = at->word.y;
    at->word.members = without_lowest_bit(at->word.members);
    return true;
}

#endif
