/* One layer of an LDtk level, with its values, tiles or entities. */
#ifndef TYLE_LIB_LEVEL_LDTK_LAYER_H
#define TYLE_LIB_LEVEL_LDTK_LAYER_H

#include "ldtk_definitions.h"

typedef struct LdtkLevel {
    const Definitions *definitions;
    TylePoint pixels; /* its size */
    Scene *scene;     /* with its layout */
    ObjectList objects;
} LdtkLevel;

bool tyle_ldtk_is_int_grid(const json_t *layer);
int32_t tyle_ldtk_cell_side(const Definitions *definitions, const json_t *layer);

/* How many cells cover a length, or at least one. */
static inline int32_t cells_across(int32_t pixels, int32_t cell_side)
{
    return pixels > 0 ? (pixels - 1) / cell_side + 1 : 1;
}

void tyle_read_ldtk_layer(LdtkLevel *level, const json_t *record, int32_t index);

#endif
