/* The general search, a step at a time: any mover, any costs, towards goals or back from them. */
#ifndef TYLE_LIB_ROUTE_STEPS_H
#define TYLE_LIB_ROUTE_STEPS_H

#include "search.h"
#include "terrain.h"

/* The cells that steps keep out of, but for those under a body at `goal` or at any of `goals`. */
typedef struct Avoid {
    const TyleCells *cells; /* NULL: none */
    uint32_t cost;          /* 0: forbidden */
    TylePoint goal;
    const TyleCells *goals; /* NULL: `goal` alone */
} Avoid;

typedef struct StepRules {
    const Terrain *terrain;
    Avoid avoid;
    bool backwards; /* the mover will go against the direction of the search */
    Cost most;      /* dearer positions are not reached; at most COST_CEILING */
} StepRules;

/* What a mover's steps cost over tiles of one cost. */
static inline Pace mover_pace(const TyleMover *mover, Cost tile_cost)
{
    const Cost diagonal = mover->moves == TYLE_4_WAY                      ? 2 * STRAIGHT_COST
                          : (mover->flags & TYLE_DIAGONAL_COSTS_ONE) != 0 ? STRAIGHT_COST
                                                                          : DIAGONAL_COST;
    return (Pace){STRAIGHT_COST * tile_cost, diagonal * tile_cost};
}

bool tyle_step_enters(const Terrain *terrain, const Avoid *avoid, TylePoint from, TylePoint to);

/* Offers every position one step from a visit. */
void tyle_offer_steps(Search *search, const StepRules *rules, Visit visit);

#endif
