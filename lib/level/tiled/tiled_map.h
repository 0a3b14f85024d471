/* A Tiled map, as one level. */
#ifndef TYLE_LIB_LEVEL_TILED_MAP_H
#define TYLE_LIB_LEVEL_TILED_MAP_H

#include "../input/loader.h"

void tyle_read_tiled_map(Loader *loader, const json_t *map);

#endif
