/* Tiled's tilesets, embedded or in their own files. */
#ifndef TYLE_LIB_LEVEL_TILED_TILESET_H
#define TYLE_LIB_LEVEL_TILED_TILESET_H

#include "../input/fields.h"

/* Reads a map's or a template's entry for a tileset. A file that was read before keeps its atlas.
 */
GidRange tyle_read_tileset_entry(Loader *loader, const json_t *entry);

/* Adds a sheet for a record's "image", and returns its index and size. */
int32_t tyle_read_tiled_image(Loader *loader, const json_t *record, TylePoint *size);

/* Of a tile or an object. Tiled 1.9 wrote "class", and the others "type". */
const char *tyle_read_tiled_class(Loader *loader, const json_t *record, const char *fallback);

/* Like tyle_gid_find(), but a gid that no tileset has is a fault. */
GidTile tyle_look_up_gid(Loader *loader, const GidTable *table, uint32_t gid);

#endif
