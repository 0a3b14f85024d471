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
    Cost most;      /* dearer positions are not reached */
} StepRules;

/* Whether a step enters the cells to avoid, of which there are some. */
bool tyle_step_enters(const StepRules *rules, TylePoint from, TylePoint to);

/* Offers the positions that are one step on from a visit. */
void tyle_offer_steps(Search *search, const StepRules *rules, const Visit *visit);

#endif
