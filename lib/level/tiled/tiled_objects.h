/* Tiled's objects, with what they take from their templates and tiles. */
#ifndef TYLE_LIB_LEVEL_TILED_OBJECTS_H
#define TYLE_LIB_LEVEL_TILED_OBJECTS_H

#include "../input/fields.h"

/* All that a template may supply. */
typedef struct ObjectTraits {
    TyleObject object; /* with no place, picture or properties */
    const TyleProperties *properties;
    Vec size;
    GidTile tile;
} ObjectTraits;

/* It starts as all zero but for the loader. */
typedef struct ObjectReader {
    Loader *loader;
    ARRAY(ObjectTraits) templates;
    ObjectList objects;
} ObjectReader;

void tyle_object_reader_release(ObjectReader *reader);

/* Adds the objects of one of a scene's layers. The scene has its layout and gids. */
void tyle_read_tiled_objects(ObjectReader *reader, const json_t *record, Scene *scene,
                             int32_t layer);

#endif
