/* One axis of a moving box: where the box is along it, and when its steps come.
 *
 * The box's *front* is the side that leads, and a *line* is a column of cells for x, or a row for
 * y. The box is *flush* when its next step would take its front into a new line:
 *
 *     |   ####|#######|#######|       |      moving east, and flush
 *      ^^^                ^front
 *      slack      a span of 3
 *
 * Short of that by more than the slack, its back still overlaps one line more than the span.
 * Steps count from 1, refused ones too. No step's number passes 2^31 + 2^16, so the product of
 * two fits in 63 bits. */
#ifndef TYLE_LIB_MOTION_SWEEP_AXIS_H
#define TYLE_LIB_MOTION_SWEEP_AXIS_H

#include <tyle/base.h>

typedef struct SweepAxis {
    int64_t steps;    /* how many the move has */
    int64_t crossing; /* the next step that may enter a new line; past `steps` if none does */
    int64_t freed_by; /* 0, or while the box is held flush, the other axis's step that frees it */
    int64_t bias;     /* see comes_before_step */
    int sign;         /* 1 or -1, even with no steps */
    int front;        /* the line that the front is in */
    int length;       /* of the box, in units */
    int span;         /* the lines that the box overlaps when it is flush */
    int slack;        /* the units of those that it leaves free */
} SweepAxis;

/* For a box that covers `length` units from `start`, all on the map. */
static inline SweepAxis sweep_axis(int start, int length, int move, int cell_size)
{
    const int forward = move >= 0; /* as a factor, since no branch on it could be predicted */
    const int sign = 2 * forward - 1;
    const int front = (start + forward * (length - 1)) / cell_size;
    const int flush = front * cell_size + forward * (cell_size - length);
    const int span = length <= cell_size ? 1 : (length - 1) / cell_size + 1;
    return (SweepAxis){.steps = sign * (int64_t)move,
                       .crossing = sign * (flush - start) + 1,
                       .sign = sign,
                       .length = length,
                       .front = front,
                       .span = span,
                       .slack = span * cell_size - length};
}

/* Step i of x comes before step j of y if (2i - 1) ny <= (2j - 1) nx, where nx and ny are their
 * numbers of steps. That could overflow, so it is halved: i ny - j nx <= floor((ny - nx) / 2).
 * The bias is the right side of this, and for y that of its opposite. */
static inline void set_sweep_biases(SweepAxis *x, SweepAxis *y)
{
    x->bias = (x->steps + y->steps) / 2 - x->steps;
    y->bias = -x->bias - 1;
}

/* Whether the axis's crossing comes before a step of the other axis. */
static inline bool comes_before_step(const SweepAxis *axis, const SweepAxis *other, int64_t step)
{
    return axis->crossing * other->steps - step * axis->steps <= axis->bias;
}

/* How many of the other axis's steps come before one of the steps that this axis has. */
static inline int64_t other_steps_before(const SweepAxis *axis, const SweepAxis *other,
                                         int64_t step)
{
    return (step * other->steps - axis->bias - 1) / axis->steps;
}

/* How many of the other axis's lines the box overlaps at this axis's crossing. */
static inline int lines_overlapped(const SweepAxis *axis, const SweepAxis *other)
{
    const int64_t leaves_last_line = other->crossing - 1 - other->slack;
    return other->span +
           ((other->freed_by == 0) & comes_before_step(axis, other, leaves_last_line));
}

/* The step with which the box's back leaves the line that is `depth` lines behind its front, if no
 * step from the crossing on is refused. */
static inline int64_t step_leaving_line(const SweepAxis *axis, int depth, int cell_size)
{
    return axis->crossing - 1 + ((axis->span - depth) * cell_size - axis->slack);
}

/* The box's least coordinate at the end of the move. */
static inline int sweep_position(const SweepAxis *axis, int cell_size)
{
    const int flush = axis->front * cell_size + (axis->sign > 0) * (cell_size - axis->length);
    return flush - axis->sign * (int)((axis->freed_by == 0) * (axis->crossing - 1 - axis->steps));
}

#endif
