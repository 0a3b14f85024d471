/* Shapes and cones. Each keeps one or two runs of a row, so a view is trimmed a word at a time. */
#include "outlook.h"

/* The direction of a cone's edge. Its longer component is UNIT, so products with offsets fit. */
typedef struct Edge {
    int64_t x, y;
} Edge;

#define UNIT (INT64_C(1) << 46)

/* Edges lie on half degrees. These are their tangents up to 45 degrees, times UNIT: fine enough to
 * put each cell of the largest map on the side that the real angle does, with no floating point. */
static const int64_t TANGENTS[91] = {
    0,
    614098727040,
    1228290998538,
    1842670415958,
    2457330694852,
    3072365722085,
    3687869613288,
    4303936770605,
    4920661940813,
    5538140273887,
    6156467382101,
    6775739399723,
    7396053043399,
    8017505673305,
    8640195355143,
    9264220923078,
    9889682043688,
    10516679281032,
    11145314162920,
    11775689248473,
    12407908197094,
    13042075838920,
    13678298246887,
    14316682810504,
    14957338311442,
    15600375001075,
    16245904680075,
    16894040780200,
    17544898448400,
    18198594633385,
    18855248174797,
    19514979895134,
    20177912694587,
    20844171648958,
    21513884110827,
    22187179814152,
    22864190982498,
    23545052441085,
    24229901732886,
    24918879238972,
    25612128303363,
    26309795362614,
    27012030080413,
    27718985487450,
    28430818126861,
    29147688205551,
    29869759751715,
    30597200778908,
    31330183457034,
    32068884290617,
    32813484304795,
    33564169239442,
    34321129751901,
    35084561628800,
    35854666007483,
    36631649607597,
    37415724973438,
    38207110727662,
    39006031837043,
    39812719890981,
    40627413393510,
    41450358069626,
    42281807186783,
    43122021892490,
    43971271568970,
    44829834205960,
    45697996792748,
    46576055730669,
    47464317267340,
    48363097954017,
    49272725127551,
    50193537418545,
    51125885287403,
    52070131590109,
    53026652175726,
    53995836517709,
    54978088381337,
    55973826529724,
    56983485471056,
    58007516249931,
    59046387285886,
    60100585262463,
    61170616070426,
    62257005809053,
    63360301849729,
    64481073966451,
    65619915538233,
    66777444828827,
    67954306349641,
    69151172312279,
    70368744177664,
};

static Edge edge_at(int half_degrees)
{
    const int angle = (half_degrees + 2 * FULL_TURN) % (2 * FULL_TURN);
    const int in_quarter = angle % 180;
    Edge edge = in_quarter <= 90 ? (Edge){TANGENTS[in_quarter], -UNIT}
                                 : (Edge){UNIT, -TANGENTS[180 - in_quarter]};
    for (int quarters = angle / 180; quarters > 0; quarters--) {
        edge = (Edge){-edge.y, edge.x};
    }
    return edge;
}

/* A cone is where two half planes meet, or past a half turn, where either lies. Each holds its
 * edge and the half turn clockwise from it. */
typedef struct Cone {
    Edge halves[2];
    bool needs_both;
} Cone;

static Cone cone_of(const Outlook *outlook)
{
    const int heading = 2 * outlook->heading;
    return (Cone){{edge_at(heading - outlook->arc), edge_at(heading + outlook->arc + FULL_TURN)},
                  outlook->arc <= FULL_TURN / 2};
}

static bool half_has(Edge half, int dx, int dy)
{
    return half.x * dy >= half.y * dx;
}

/* Offsets along a row, from `first` up to but without `end`. */
typedef struct Run {
    int first, end;
} Run;

/* The same test as half_has, solved for dx. */
static Run half_in_row(Edge half, int dy)
{
    const int far = UNLIMITED_RADIUS;
    const int64_t bound = half.x * dy;
    if (half.y == 0) {
        return bound >= 0 ? (Run){-far, far} : (Run){0, 0};
    }
    const int64_t divisor = half.y > 0 ? half.y : -half.y;
    const int most = (int)(bound / divisor - (bound % divisor < 0));
    return half.y > 0 ? (Run){-far, most + 1} : (Run){-most, far};
}

static uint64_t run_in_word(Run run, int word_dx)
{
    return bits_between(run.first - word_dx, run.end - word_dx);
}

static void trim_to_cone(const Outlook *outlook, TyleCells *view, TyleRect rect)
{
    const Cone cone = cone_of(outlook);
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        const Run one = half_in_row(cone.halves[0], y - outlook->y);
        const Run other = half_in_row(cone.halves[1], y - outlook->y);
        uint64_t *row = cells_row(view, y);
        for (int word = 0; word < cells_stride(view); word++) {
            const int word_dx = view->frame.x + word * WORD_BITS - outlook->x;
            const uint64_t a = run_in_word(one, word_dx);
            const uint64_t b = run_in_word(other, word_dx);
            row[word] &= cone.needs_both ? a & b : a | b;
        }
    }
}

/* Both offsets are 0 or more. */
static bool shape_has(TyleShape shape, int64_t radius, int64_t dx, int64_t dy)
{
    if (shape == TYLE_CIRCLE) {
        return dx * dx + dy * dy <= radius * radius + radius;
    }
    return shape == TYLE_DIAMOND ? dx + dy <= radius : dx <= radius && dy <= radius;
}

/* Works inwards from the farthest rows, a pair at a time, until the shape holds whole rows. */
static void trim_to_shape(const Outlook *outlook, TyleCells *view, TyleRect rect)
{
    const TyleShape shape = outlook->shape;
    const int radius = outlook->radius;
    const int north = outlook->y - rect.y;
    const int south = rect_bottom(rect) - 1 - outlook->y;
    const int widest = max_int(outlook->x - rect.x, rect_right(rect) - 1 - outlook->x);
    if (shape_has(shape, radius, widest, max_int(north, south))) {
        return;
    }
    const ptrdiff_t stride = cells_stride(view);
    for (int word = 0; word < stride; word++) {
        const int word_dx = view->frame.x + word * WORD_BITS - outlook->x;
        uint64_t *middle = cells_row(view, outlook->y) + word;
        int half_width = 0;
        for (int dy = max_int(north, south); dy > 0; dy--) {
            while (shape_has(shape, radius, half_width + 1, dy)) {
                half_width++;
            }
            if (half_width >= widest) {
                break;
            }
            const uint64_t kept = run_in_word((Run){-half_width, half_width + 1}, word_dx);
            if (dy <= north) {
                middle[-dy * stride] &= kept;
            }
            if (dy <= south) {
                middle[dy * stride] &= kept;
            }
        }
    }
}

void tyle_outlook_trim(const Outlook *outlook, TyleCells *view, TyleRect rect)
{
    trim_to_shape(outlook, view, rect);
    if (outlook->arc < FULL_TURN) {
        trim_to_cone(outlook, view, rect);
    }
}

bool tyle_outlook_has(const Outlook *outlook, int dx, int dy)
{
    if (!shape_has(outlook->shape, outlook->radius, abs_int(dx), abs_int(dy))) {
        return false;
    }
    if (outlook->arc == FULL_TURN) {
        return true;
    }
    const Cone cone = cone_of(outlook);
    const bool one = half_has(cone.halves[0], dx, dy);
    const bool other = half_has(cone.halves[1], dx, dy);
    return cone.needs_both ? one && other : one || other;
}
