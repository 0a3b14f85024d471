/* Each of four quadrants is scanned outwards, row by row: along the map's rows to the north and
 * south, and along its columns to the east and west. What is still lit is a set of
 * spans of slopes. A span reads its part of a row as one word, and each open run in that word
 * becomes a span of the next row.
 *
 *     . . .       . .      two spans
 *       . . # # . .        one span meets two walls
 *         . . . .
 *
 * What a span sees of a row is always one run: every cell but the two at its ends has a lit centre.
 * And no two spans touch one cell, since the shadow between them is wider than a cell. So only the
 * two ends of each run are marked, and one pass at the end fills all the runs in.
 *
 * LitRays that has left the map never returns, so the map's edge only clips a span. */
#include "far.h"

#include <string.h>

/* A quadrant's rows are the map's, or its columns if it is transposed. */
typedef struct FarQuadrant {
    Plane plane; /* if the grid has none that will do, only its size is set */
    Occluders *occluders;
    uint64_t *row_buffer; /* where a part of a row is put together when there is no plane */
    bool transposed;
    int column, row; /* the viewer's */
    int forwards;    /* 1 or -1: from one row to the next */
    int last_depth;
    uint64_t *marks; /* laid out as the view is */
    TyleRect frame;
} FarQuadrant;

/* Marks the run from `first` up to but without `end`. Along a row of the map, that adds
 * 2^end - 2^first to the row, taken as one long number. Down a column, it flips the bit at each
 * end. */
static inline void mark_seen_run(const FarQuadrant *quadrant, int row, int first, int end)
{
    const TyleRect frame = quadrant->frame;
    const ptrdiff_t stride = word_of(frame.width);
    if (quadrant->transposed) {
        uint64_t *column = quadrant->marks + word_of(row - frame.x);
        column[(first - frame.y) * stride] ^= bit_at(row - frame.x);
        column[(end - frame.y) * stride] ^= bit_at(row - frame.x);
    } else {
        uint64_t *words = quadrant->marks + (row - frame.y) * stride;
        words[word_of(first - frame.x)] -= bit_at(first - frame.x);
        words[word_of(end - frame.x)] += bit_at(end - frame.x);
    }
}

/* Turns the marks into cells: borrows run along the rows, and flips run down the columns. */
static void fill_seen_runs(TyleCells *view, const uint64_t *flips)
{
    const ptrdiff_t stride = cells_stride(view);
    const ptrdiff_t words = stride * view->frame.height;
    uint64_t *rows = view->words;
    for (ptrdiff_t word = 1; word < stride; word++) {
        for (ptrdiff_t i = word; i < words; i += stride) {
            rows[i] -= rows[i - 1] >> 63;
        }
    }
    for (ptrdiff_t word = 0; word < stride; word++) {
        uint64_t down_column = 0;
        for (ptrdiff_t i = word; i < words; i += stride) {
            down_column ^= flips[i];
            rows[i] |= down_column;
        }
    }
}

/* The slope of the side of a cell that is towards the smaller columns. */
static inline Fixed side_slope(const FarQuadrant *quadrant, int column, int depth)
{
    return (2 * (Fixed)(column - quadrant->column) - 1) * FIXED_HALF / depth;
}

static inline bool is_transparent_at(const uint64_t *cells, int column)
{
    return (cells[word_of(column)] & bit_at(column)) != 0;
}

/* Reads the cells of a row from `first` to `last` into the buffer, where a plane would have them.
 */
static const uint64_t *read_span_cells(Occluders *occluders, bool transposed, int row, int first,
                                       int last, uint64_t *buffer)
{
    for (int column = first; column <= last; column = (word_of(column) + 1) * WORD_BITS) {
        const int count = min_int(last + 1 - column, WORD_BITS - column % WORD_BITS);
        uint64_t open;
        if (transposed) {
            open = tyle_occluders_read_column(occluders, row, column, count);
        } else {
            tyle_occluders_read_rows(occluders, (TyleRect){column, row, count, 1}, &open);
        }
        buffer[word_of(column)] = open << column % WORD_BITS;
    }
    buffer[word_of(last) + 1] = 0;
    return buffer;
}

/* Pushes what is left of `span` beyond each run of open cells from `first` to `last`. */
static inline SlopeSpan *split_span(const FarQuadrant *quadrant, const uint64_t *cells,
                                    SlopeSpan span, int first, int last, SlopeSpan *top)
{
    const int depth = (int)span.depth;
    for (int column = first; column <= last; column += WORD_BITS) {
        uint64_t open = row_bits(cells, column) & bits_through(min_int(last - column, 63));
        while (open != 0) {
            const uint64_t past_run = open + bit_at(lowest_bit(open));
            const int start = column + lowest_bit(open);
            const int end = column + (past_run != 0 ? lowest_bit(past_run) : WORD_BITS);
            open &= past_run;
            const Fixed low = max_fixed(span.low, side_slope(quadrant, start, depth));
            const Fixed high = min_fixed(span.high, side_slope(quadrant, end, depth));
            if (column > first && start == column && is_transparent_at(cells, start - 1)) {
                top[-1].high = high; /* the run began in the word before */
            } else {
                *top++ = (SlopeSpan){low, high, depth + 1};
            }
        }
    }
    return top;
}

/* Follows the spans on a stack until all are dark. Returns one span round all that passed the
 * last depth, with `low` above `high` if none did. */
static SlopeSpan cast_quadrant(FarQuadrant quadrant, SlopeSpan *stack, SlopeSpan *top)
{
    const Fixed viewer = quadrant.column * FIXED_ONE;
    const Fixed map_edge = (quadrant.plane.width - 1) * FIXED_ONE;
    SlopeSpan beyond = {FIXED_ONE, -FIXED_ONE, quadrant.last_depth + 1};
    while (top > stack) {
        SlopeSpan span = *--top;
        for (; span.depth <= quadrant.last_depth; span.depth++) {
            const int row = quadrant.row + (int)span.depth * quadrant.forwards;
            const Fixed low = max_fixed(viewer + span.low * span.depth, 0);
            const Fixed high = min_fixed(viewer + span.high * span.depth, map_edge);
            const int first =
                fixed_floor(low + FIXED_HALF + FIXED_EPSILON); /* the cells that it touches */
            const int last = fixed_floor(high + FIXED_HALF - FIXED_EPSILON);
            const int first_lit =
                fixed_floor(low + FIXED_ONE - FIXED_EPSILON); /* those whose centres it holds */
            const int last_lit = fixed_floor(high + FIXED_EPSILON);
            if (first > last) {
                break;
            }
            const uint64_t *cells = quadrant.plane.origin
                                        ? plane_row(&quadrant.plane, row)
                                        : read_span_cells(quadrant.occluders, quadrant.transposed,
                                                          row, first, last, quadrant.row_buffer);
            if (lowest_bit(~row_bits(cells, first) | bit_at(63)) > last - first) {
                mark_seen_run(&quadrant, row, first_lit, last_lit + 1);
                continue;
            }
            mark_seen_run(&quadrant, row,
                          first + (is_transparent_at(cells, first) & (first_lit > first)),
                          last + 1 - (is_transparent_at(cells, last) & (last_lit < last)));
            top = split_span(&quadrant, cells, span, first, last, top);
            break;
        }
        if (span.depth > quadrant.last_depth) {
            beyond.low = min_fixed(beyond.low, span.low);
            beyond.high = max_fixed(beyond.high, span.high);
        }
    }
    return beyond;
}

/* The rectangle of the map round the viewer and the cells that a span can touch up to a depth. */
static TyleRect span_bounds(const FarQuadrant *quadrant, SlopeSpan span, int depth)
{
    const int first = max_int(quadrant->column + min_int(fixed_floor(span.low * depth), 0), 0);
    const int last = min_int(quadrant->column + max_int(fixed_floor(span.high * depth) + 1, 0),
                             quadrant->plane.width - 1);
    const int row = min_int(quadrant->row, quadrant->row + depth * quadrant->forwards);
    return quadrant->transposed ? (TyleRect){row, first, depth + 1, last - first + 1}
                                : (TyleRect){first, row, last - first + 1, depth + 1};
}

static Plane plane_or_size(const Occluders *occluders, bool transposed)
{
    const TileGrid *grid = occluders->grid;
    const Plane size = {.width = transposed ? grid->height : grid->width,
                        .height = transposed ? grid->width : grid->height};
    const Plane *plane = occluders_as_plane(occluders, transposed);
    return plane ? *plane : size;
}

size_t tyle_far_scratch(int reach, size_t view_words)
{
    /* The slopes run from -1 to 1, and the shadow between two spans is at least 1 / reach wide. */
    const size_t most_spans = 2 * (size_t)reach + 2;
    return view_words + most_spans * (sizeof(SlopeSpan) / sizeof(uint64_t));
}

TyleRect tyle_far_cast(Occluders *occluders, const ViewShape *shape, const NearView *near,
                       int reach, int next_reach, TyleCells *view, uint64_t *scratch)
{
    const size_t view_words = rect_area(view->frame) / WORD_BITS;
    uint64_t *sums = memset(view->words, 0, view_words * sizeof *sums);
    uint64_t *flips = memset(scratch, 0, view_words * sizeof *flips);
    SlopeSpan *stack = (SlopeSpan *)(scratch + view_words);
    uint64_t row_buffer[TYLE_MAX_SIDE / WORD_BITS + 1];
    TyleRect ahead = {0, 0, 0, 0};
    for (TyleDirection direction = TYLE_NORTH; direction <= TYLE_WEST; direction += 2) {
        const TylePoint step = step_towards(direction);
        const bool transposed = step.x != 0;
        FarQuadrant quadrant = {
            .plane = plane_or_size(occluders, transposed),
            .occluders = occluders,
            .row_buffer = row_buffer,
            .transposed = transposed,
            .column = transposed ? shape->y : shape->x,
            .row = transposed ? shape->x : shape->y,
            .forwards = step.x + step.y,
            .marks = transposed ? flips : sums,
            .frame = view->frame,
        };
        const int rows_ahead =
            quadrant.forwards < 0 ? quadrant.row : quadrant.plane.height - 1 - quadrant.row;
        quadrant.last_depth = min_int(reach, rows_ahead);
        if (rows_ahead > NEAR_REACH && view_shape_faces(shape, direction)) {
            SlopeSpan *top = tyle_near_spans(near, direction, stack);
            const SlopeSpan beyond = cast_quadrant(quadrant, stack, top);
            const int next_depth = min_int(next_reach, rows_ahead);
            if (beyond.low < beyond.high && beyond.depth <= next_depth) {
                ahead = rect_round(ahead, span_bounds(&quadrant, beyond, next_depth));
            }
        }
    }
    fill_seen_runs(view, flips);
    return ahead;
}
