/* Tiled's properties and LDtk's fields. Each call gives NULL for none. */
#ifndef TYLE_LIB_LEVEL_INPUT_PROPERTY_READER_H
#define TYLE_LIB_LEVEL_INPUT_PROPERTY_READER_H

#include "../model/properties.h"
#include "loader.h"

/* One whose number is what its text says, if anything. Both strings must last. */
Property tyle_text_property(const char *name, const char *text);

/* A record's "properties", in any of Tiled's forms. */
const TyleProperties *tyle_read_tiled_properties(Loader *loader, const json_t *record);

/* A record's "fieldInstances". */
const TyleProperties *tyle_read_ldtk_fields(Loader *loader, const json_t *record);

/* A record of names and values. `types`, which may be NULL, has Tiled's types under those names. */
const TyleProperties *tyle_read_plain_properties(Loader *loader, json_t *values,
                                                 const json_t *types);

/* Properties that inherit nothing yet, laid over others. Either may be NULL. */
const TyleProperties *tyle_inherit_properties(Loader *loader, const TyleProperties *own,
                                              const TyleProperties *inherited);

#endif
