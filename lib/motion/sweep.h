/* Any move of a box, from one line of cells to the next. */
#ifndef TYLE_LIB_MOTION_SWEEP_H
#define TYLE_LIB_MOTION_SWEEP_H

#include "motion_rules.h"

/* Moves a box that is on the map. `hit` starts with nothing refused. */
void tyle_sweep_box(const MotionRules *rules, TyleRect *box, int dx, int dy, TyleHit *hit);

#endif
