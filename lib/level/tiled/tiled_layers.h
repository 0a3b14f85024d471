/* A map's layers as one list, bottom first, with each group folded into its members. */
#ifndef TYLE_LIB_LEVEL_TILED_LAYERS_H
#define TYLE_LIB_LEVEL_TILED_LAYERS_H

#include "../input/fields.h"

typedef enum TiledLayerKind { TILED_TILES, TILED_OBJECTS, TILED_IMAGE, TILED_GROUP } TiledLayerKind;

typedef struct TiledLayer {
    const json_t *record;
    TiledLayerKind kind;
    TyleLayer layer; /* without its size and objects */
    const char *own_name;
    Vec offset;
    double tint[4]; /* each channel from 0 to 1, blue first */
    size_t first_chunk, chunk_count;
} TiledLayer;

typedef ARRAY(TiledLayer) TiledLayers;

/* The caller releases `layers`, whatever the outcome. */
void tyle_list_tiled_layers(Loader *loader, const json_t *map, TiledLayers *layers);

#endif
