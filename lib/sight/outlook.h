/* A viewer's outlook: the cells that its radius, shape and cone take in, walls aside. */
#ifndef TYLE_LIB_SIGHT_OUTLOOK_H
#define TYLE_LIB_SIGHT_OUTLOOK_H

#include "../base/cells.h"
#include "../base/error.h"

#include <tyle/sight.h>

enum {
    FULL_TURN = 360,
    UNLIMITED_RADIUS = 2 * TYLE_MAX_SIDE /* takes in the largest map, in any shape */
};

typedef struct Outlook {
    int x, y;
    int radius; /* at most UNLIMITED_RADIUS */
    TyleShape shape;
    int heading; /* 0 to 359 */
    int arc;     /* 1 to 360 */
    uint32_t flags;
} Outlook;

/* Checks a caller's radius and options, which may be NULL. False if they break the rules. */
static inline bool outlook_resolve(int x, int y, int radius, const TyleSightOptions *options,
                                   Outlook *out)
{
    static const TyleSightOptions defaults;
    options = options ? options : &defaults;
    *out = (Outlook){.x = x,
                     .y = y,
                     .radius = min_int(radius, UNLIMITED_RADIUS),
                     .shape = options->shape,
                     .arc = FULL_TURN,
                     .flags = options->flags};
    if (options->arc != 0) {
        out->heading = (options->heading % FULL_TURN + FULL_TURN) % FULL_TURN;
        out->arc = options->arc;
    }
    return radius >= 0 && out->shape >= TYLE_SQUARE && out->shape <= TYLE_DIAMOND && out->arc > 0 &&
           out->arc <= FULL_TURN &&
           (out->flags & ~(TYLE_SIGHT_THROUGH_WALLS | TYLE_SIGHT_ADD)) == 0 &&
           RESERVED_IS_ZERO(options->reserved);
}

/* Whether the cone reaches into the quarter turn that is centred on `direction`. */
static inline bool outlook_faces(const Outlook *outlook, TyleDirection direction)
{
    const int turn = abs_int(outlook->heading - 45 * direction);
    return 2 * min_int(turn, FULL_TURN - turn) <= outlook->arc + 90;
}

/* Whether it takes in the cell at an offset from the viewer, when both are on one map. */
bool tyle_outlook_has(const Outlook *outlook, int dx, int dy);

/* Removes from `view` the cells that it does not take in. The view lies within `rect`, which holds
 * the viewer and is within the radius of it each way. */
void tyle_outlook_trim(const Outlook *outlook, TyleCells *view, TyleRect rect);

#endif
