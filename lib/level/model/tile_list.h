/* An LDtk layer's tiles, which may be stacked, between cells or off the level.
 *
 * They stay in the order in which they are drawn. To find those in a view, the layer is cut into
 * square blocks, and each block lists in that order the tiles whose top left it holds. A tile off
 * the level goes to the nearest block. Merging the lists under a view then gives the order back. */
#ifndef TYLE_LIB_LEVEL_MODEL_TILE_LIST_H
#define TYLE_LIB_LEVEL_MODEL_TILE_LIST_H

#include "affine.h"
#include "arena.h"

typedef struct ListedTile {
    float x, y; /* its top left, without its layer's offset */
    TylePoint cell, source;
    int32_t id;
    uint32_t flags;
    float alpha;
} ListedTile;

typedef struct TileList {
    const ListedTile *tiles;
    uint32_t count;
    int32_t atlas; /* -1 if the layer has none */
    int32_t side;  /* of each tile, in pixels */
    double block_side;
    TyleRect blocks;
    const uint32_t *starts;   /* for each block and one more, where its tiles start in `by_block` */
    const uint32_t *by_block; /* indexes into `tiles` */
} TileList;

/* Builds the blocks of a list that has its tiles and `side`, in a layer of this many cells. False
 * if there is no memory. */
bool tyle_tile_list_index(TileList *list, Arena *arena, TylePoint cells, int32_t cell_side);

typedef void VisitTile(void *context, const ListedTile *tile);

/* Visits, in order, every tile whose top left is within `corners`, and perhaps others. */
void tyle_tile_list_visit(const TileList *list, Bounds corners, VisitTile *visit, void *context);

#endif
