/* Each of four quadrants is scanned outwards, row by row: along the map's rows to the north and
 * south, and along the transposed plane's to the east and west. What is still lit is a set of
 * spans of slopes. A span reads its part of a row as one word, and each open run in that word
 * becomes a span of the next row.
 *
 *     depth 3    . . .       . .      two spans
 *     depth 2      . . # # .          one span meets two walls
 *     depth 1        . . .
 *                      @
 *
 * What a span sees of a row is always one run: every cell but the two at its ends has a lit centre.
 * And no two spans touch one cell, since the shadow between them is wider than a cell. So only the
 * two ends of each run are marked, and one pass at the end fills all the runs in. */
#include "shadowcast.h"

#include <string.h>

/* Slopes and columns are in fixed point, and exact all the same. A true column is either a multiple
 * of a half or at least 2^-16 from one, and rounding is off by less than 2^-24. So a nudge of 2^-20
 * settles every tie, and changes nothing else. */
typedef int64_t Fixed;
enum {
    FRACTION_BITS = 40
};
#define ONE (INT64_C(1) << FRACTION_BITS)
#define HALF (ONE / 2)
#define NUDGE (ONE >> 20)

/* The slopes that are lit from a depth on. */
typedef struct Span {
    Fixed low, high;
    int64_t depth;
} Span;

/* A quadrant's columns are those of its plane. */
typedef struct Quadrant {
    const Plane *plane;
    int column, row; /* the viewer's */
    int forwards;    /* 1 or -1: from one row to the next */
    int last_depth;
    uint64_t *marks; /* laid out as the view is */
    TyleRect frame;
} Quadrant;

static inline int whole_part(Fixed value)
{
    return (int)(value >> FRACTION_BITS);
}

/* The slope of the side of a cell that is towards the smaller columns. */
static inline Fixed side_slope(const Quadrant *quadrant, int column, int depth)
{
    return (2 * (Fixed)(column - quadrant->column) - 1) * HALF / depth;
}

/* Marks the run from `first` up to but without `end`. Along a row of the map, that adds
 * 2^end - 2^first to the row, taken as one long number. Down a column, it flips a bit at each end.
 */
static inline void mark_run(const Quadrant *quadrant, bool transposed, int row, int first, int end)
{
    const TyleRect frame = quadrant->frame;
    const ptrdiff_t stride = word_of(frame.width);
    if (transposed) {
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
static void fill_runs(TyleCells *view, const uint64_t *flips)
{
    const ptrdiff_t stride = cells_stride(view);
    const ptrdiff_t words = stride * view->frame.height;
    uint64_t *rows = view->words;
    if (stride > 1) {
        for (ptrdiff_t i = 1; i < words; i++) {
            rows[i] -=
                rows[i - 1] >> 63; /* a row's last bit is spare, so none runs into the next */
        }
    }
    for (ptrdiff_t word = 0; word < stride; word++) {
        uint64_t down_columns = 0;
        for (ptrdiff_t i = word; i < words; i += stride) {
            down_columns ^= flips[i];
            rows[i] |= down_columns;
        }
    }
}

/* The first column from `column` on that is open, or closed; one past `last` or later if none is.
 */
static inline int next_column(const uint64_t *cells, int column, int last, bool open)
{
    for (; column <= last; column += WORD_BITS) {
        const uint64_t found = open ? row_bits(cells, column) : ~row_bits(cells, column);
        if (found != 0) {
            return column + lowest_bit(found);
        }
    }
    return column;
}

static inline bool is_open(const uint64_t *cells, int column)
{
    return (cells[word_of(column)] & bit_at(column)) != 0;
}

static inline bool cast_quadrant(const Quadrant *given, bool transposed, Span *stack)
{
    const Quadrant quadrant = *given;
    const Fixed viewer = quadrant.column * ONE;
    bool light_goes_on = false;
    Span *top = stack;
    *top++ = (Span){-ONE, ONE, 1};
    while (top > stack) {
        const Span span = *--top;
        int depth = (int)span.depth;
        for (; depth <= quadrant.last_depth; depth++) {
            const int row = quadrant.row + depth * quadrant.forwards;
            const uint64_t *cells = plane_row(quadrant.plane, row);
            const Fixed low = viewer + span.low * depth;
            const Fixed high = viewer + span.high * depth;
            const int first = whole_part(low + HALF + NUDGE);
            const int last = whole_part(high + HALF - NUDGE);
            const int first_centre = whole_part(low + ONE - NUDGE);
            const int end_centre = whole_part(high + ONE + NUDGE);
            if (next_column(cells, first, last, false) > last) {
                mark_run(&quadrant, transposed, row, first_centre, end_centre);
                continue;
            }
            mark_run(&quadrant, transposed, row,
                     is_open(cells, first) ? first_centre : max_int(first, 0),
                     is_open(cells, last) ? end_centre : min_int(last + 1, quadrant.plane->width));
            for (int start = next_column(cells, first, last, true); start <= last;) {
                const int end = next_column(cells, start, last, false);
                *top++ =
                    (Span){start > first ? side_slope(&quadrant, start, depth) : span.low,
                           end <= last ? side_slope(&quadrant, end, depth) : span.high, depth + 1};
                start = next_column(cells, end, last, true);
            }
            break;
        }
        light_goes_on |= depth > quadrant.last_depth;
    }
    return light_goes_on;
}

size_t tyle_shadowcast_scratch(int reach, size_t view_words)
{
    /* The slopes run from -1 to 1, and the shadow between two spans is at least 1 / reach wide. */
    const size_t most_spans = 2 * (size_t)reach + 2;
    return view_words + most_spans * (sizeof(Span) / sizeof(uint64_t));
}

bool tyle_shadowcast(const TileGrid *grid, const Outlook *outlook, int reach, TyleCells *view,
                     uint64_t *scratch)
{
    const size_t view_words = rect_area(view->frame) / WORD_BITS;
    uint64_t *flips = memset(scratch, 0, view_words * sizeof *scratch);
    Span *stack = (Span *)(scratch + view_words);
    const int x = outlook->x;
    const int y = outlook->y;
    bool light_goes_on = false;
    for (int forwards = -1; forwards <= 1; forwards += 2) {
        if (outlook_faces(outlook, forwards < 0 ? TYLE_NORTH : TYLE_SOUTH)) {
            const int room = forwards < 0 ? y : grid->height - 1 - y;
            const Quadrant quadrant = {&grid->transparent,   x,           y,          forwards,
                                       min_int(reach, room), view->words, view->frame};
            light_goes_on |= cast_quadrant(&quadrant, false, stack) && reach < room;
        }
        if (outlook_faces(outlook, forwards < 0 ? TYLE_WEST : TYLE_EAST)) {
            const int room = forwards < 0 ? x : grid->width - 1 - x;
            const Quadrant quadrant = {&grid->transparent_columns, y,     x,          forwards,
                                       min_int(reach, room),       flips, view->frame};
            light_goes_on |= cast_quadrant(&quadrant, true, stack) && reach < room;
        }
    }
    fill_runs(view, flips);
    cells_put(view, x, y);
    return light_goes_on;
}
