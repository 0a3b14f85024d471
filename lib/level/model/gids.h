/* Tiled's global tile ids. A gid is four flag bits over a number that counts through all the
 * tilesets of a map, in which 0 is an empty cell. */
#ifndef TYLE_LIB_LEVEL_MODEL_GIDS_H
#define TYLE_LIB_LEVEL_MODEL_GIDS_H

#include "atlas.h"
#include "layout.h"

#define GID_HORIZONTAL 0x80000000U
#define GID_VERTICAL 0x40000000U
#define GID_DIAGONAL 0x20000000U
#define GID_TURN_120 0x10000000U
#define GID_NUMBER 0x0FFFFFFFU

typedef struct GidRange {
    uint32_t first;
    int32_t atlas;
} GidRange;

typedef struct GidTable {
    const GidRange *ranges; /* sorted by `first` */
    size_t count;
} GidTable;

/* A gid, looked up. */
typedef struct GidTile {
    int32_t atlas; /* -1 for an empty cell, or a gid that is in no range */
    int32_t id;
    uint32_t bits; /* the gid's flags */
} GidTile;

/* A layer of gids. */
typedef struct GidLayer {
    TyleRect rect; /* in the level's cells; all outside it are empty */
    const uint32_t *gids;
    Bounds reach; /* round the boxes of its tiles, each from its cell's foot */
} GidLayer;

/* Sorts the ranges in place. */
GidTable tyle_gid_table(GidRange *ranges, size_t count);

/* How many ranges start at or below a number. */
size_t tyle_gid_ranges_reached(const GidTable *table, uint32_t number);

GidTile tyle_gid_find(const GidTable *table, uint32_t gid);

/* Fills all of a sprite but its cell, its box and its frame. Returns the size that it has unless it
 * is scaled, and sets `noted`. */
Vec tyle_gid_show(const Atlas *atlases, const Layout *layout, GidTile tile, TyleSprite *sprite,
                  const AtlasTile **noted);

/* Fills all of a sprite but its cell, for a tile of a layer. */
void tyle_gid_stand(const Atlas *atlases, const Layout *layout, GidTile tile, Vec foot,
                    uint64_t time_ms, TyleSprite *sprite);

#endif
