/* What an LDtk project defines once for all its levels. Levels refer to each by its uid. */
#ifndef TYLE_LIB_LEVEL_LDTK_DEFINITIONS_H
#define TYLE_LIB_LEVEL_LDTK_DEFINITIONS_H

#include "../../base/table.h"
#include "../input/fields.h"

/* A list of the project's, and for each uid a place in it, plus 1. */
typedef struct DefinitionList {
    const json_t *records;
    Table places;
} DefinitionList;

typedef struct Definitions {
    Loader *loader;
    DefinitionList tilesets; /* a tileset's place is the index of its atlas */
    DefinitionList layers, entities;
    const Atlas *value_names; /* one for each layer */
    int32_t default_cell_side;
} Definitions;

/* The caller releases them, whatever the outcome. */
Definitions tyle_read_ldtk_definitions(Loader *loader, const json_t *project);
void tyle_ldtk_definitions_release(Definitions *definitions);

/* The place of the definition whose uid is a record's field; -1 if there is none. */
int32_t tyle_ldtk_place(Loader *loader, const DefinitionList *list, const json_t *record,
                        const char *key);

/* NULL for a place of -1. */
static inline const json_t *definition_at(const DefinitionList *list, int32_t place)
{
    return place >= 0 ? json_array_get(list->records, (size_t)place) : NULL;
}

#endif
