/* The contract takes one unit at a time, but only a step that takes the box's front into a new
 * line of cells can be refused. So a move goes from one such *crossing* to the next, on whichever
 * axis comes first. This is the traversal of J. Amanatides and A. Woo ("A Fast Voxel Traversal
 * Algorithm for Ray Tracing", 1987), in integers and for a box.
 *
 * A cell that refuses one step refuses all later ones on that axis, until the other axis has
 * carried the box clear of it. Those steps are skipped together. */
#include "sweep.h"

#include "sweep_axis.h"

/* The cells that a crossing enters. Depth 0 is the one at the other axis's front. */
typedef struct EnteredCells {
    TylePoint first;
    TylePoint deeper; /* from one to the next */
    int count;
    uint32_t platforms;
} EnteredCells;

static inline EnteredCells entered_cells(const MotionRules *rules, const SweepAxis *axis,
                                         const SweepAxis *other, bool is_y)
{
    const int ahead = axis->front + axis->sign;
    const int count = lines_overlapped(axis, other);
    const uint32_t platforms = axis->sign > 0 ? rules->platforms : 0;
    return is_y ? (EnteredCells){{other->front, ahead}, {-other->sign, 0}, count, platforms}
                : (EnteredCells){{ahead, other->front}, {0, -other->sign}, count, 0};
}

static inline TylePoint entered_cell(EnteredCells cells, int depth)
{
    return (TylePoint){cells.first.x + depth * cells.deeper.x,
                       cells.first.y + depth * cells.deeper.y};
}

static inline bool refuses_at_depth(const MotionRules *rules, EnteredCells cells, int depth)
{
    const TylePoint cell = entered_cell(cells, depth);
    return refuses_entry(rules, cell.x, cell.y, cells.platforms);
}

/* The least depth of a cell that refuses, which the box would be clear of last; or the count. */
static inline int least_refusing_depth(const MotionRules *rules, EnteredCells cells)
{
    int depth = 0;
    while (!refuses_at_depth(rules, cells, depth) && ++depth < cells.count) {
    }
    return depth;
}

static inline void record_refusal(const MotionRules *rules, EnteredCells cells, int least_depth,
                                  TyleDirection direction, TyleHit *hit)
{
    if (hit->sides == 0) {
        const bool deeper_is_less = cells.deeper.x + cells.deeper.y < 0;
        int depth = deeper_is_less ? cells.count - 1 : least_depth;
        while (depth > least_depth && !refuses_at_depth(rules, cells, depth)) {
            depth--;
        }
        hit->cell = entered_cell(cells, depth);
        hit->direction = direction;
    }
    hit->sides |= 1u << direction;
}

/* Takes or refuses the axis's crossing. Returns whether the move goes on. */
static inline bool try_crossing(const MotionRules *rules, SweepAxis *axis, SweepAxis *other,
                                bool is_y, TyleHit *hit)
{
    if (axis->crossing > axis->steps) {
        return false; /* and the other axis's comes later still */
    }
    const EnteredCells cells = entered_cells(rules, axis, other, is_y);
    const int depth = least_refusing_depth(rules, cells);
    if (depth == cells.count) {
        axis->front += axis->sign;
        axis->crossing += rules->cell_size;
        axis->freed_by = 0;
        return true;
    }

    const TyleDirection forward = is_y ? TYLE_SOUTH : TYLE_EAST;
    const TyleDirection backward = is_y ? TYLE_NORTH : TYLE_WEST;
    record_refusal(rules, cells, depth, axis->sign > 0 ? forward : backward, hit);
    axis->freed_by = step_leaving_line(other, depth, rules->cell_size);
    if (rules->stops) {
        other->steps = other_steps_before(axis, other, axis->crossing);
        return false;
    }
    if (other->freed_by >= axis->crossing) {
        return false; /* in a corner, where each axis waits for the other */
    }
    axis->crossing = axis->freed_by <= other->steps
                         ? other_steps_before(other, axis, axis->freed_by) + 1
                         : axis->steps + 1;
    return true;
}

void tyle_sweep_box(const MotionRules *rules, TyleRect *box, int dx, int dy, TyleHit *hit)
{
    SweepAxis x = sweep_axis(box->x, box->width, dx, rules->cell_size);
    SweepAxis y = sweep_axis(box->y, box->height, dy, rules->cell_size);
    set_sweep_biases(&x, &y);
    for (bool goes_on = true; goes_on;) {
        goes_on = comes_before_step(&x, &y, y.crossing) ? try_crossing(rules, &x, &y, false, hit)
                                                        : try_crossing(rules, &y, &x, true, hit);
    }
    box->x = sweep_position(&x, rules->cell_size);
    box->y = sweep_position(&y, rules->cell_size);
}
