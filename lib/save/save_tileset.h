/* The tileset in a grid's section, and what a newer version of the game makes of it. */
#ifndef TYLE_LIB_SAVE_TILESET_H
#define TYLE_LIB_SAVE_TILESET_H

#include "../map/tileset.h"
#include "save_fields.h"

/* Whether any tile sets `placed_on`, `drops` or `drop_count`, for which the first form of a grid
 * has no room. Below, `has_building_fields` is the answer to this. */
bool tyle_needs_building_fields(const TyleTileset *tileset);

void tyle_write_tileset(FieldWriter *writer, const TyleTileset *tileset, bool has_building_fields);

/* Fills a tileset that has just been made. A floor or wall that equals the stock one stays stock.
 */
void tyle_read_tileset(FieldReader *reader, TyleTileset *tileset, bool has_building_fields);

/* Lets the tiles that the game has defined in `newer` replace or join the saved ones. It fails the
 * reader with TYLE_ERROR_ARGUMENT if a saved tile seems to have another id there. */
void tyle_update_tileset(FieldReader *reader, TyleTileset *saved, const TyleTileset *newer);

#endif
