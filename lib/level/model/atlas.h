/* What the editors call a tileset: pictures of tiles, and what is noted about each. It is an atlas
 * here, because a TyleTileset is the game's rules for its tiles. */
#ifndef TYLE_LIB_LEVEL_MODEL_ATLAS_H
#define TYLE_LIB_LEVEL_MODEL_ATLAS_H

#include "affine.h"

enum { NO_SHEET = -1 };

typedef struct AnimationFrame {
    int32_t tile;
    uint64_t end_ms; /* from the start of the loop */
} AnimationFrame;

/* A tile about which something is noted. */
typedef struct AtlasTile {
    int32_t id;
    int32_t sheet;   /* in an image collection */
    TyleRect source; /* likewise */
    const char *class_name;
    const TyleProperties *properties;
    const AnimationFrame *frames;
    uint32_t frame_count;
    bool has_shapes;
} AtlasTile;

typedef struct Atlas {
    const AtlasTile *tiles; /* sorted by id */
    size_t tile_count;
    int32_t sheet;   /* NO_SHEET in an image collection */
    int32_t columns; /* 0 if the file does not tell */
    TylePoint size;  /* of a tile on the sheet */
    int32_t margin, spacing;
    Vec offset;       /* added to where a tile is drawn */
    bool fills_cell;  /* a tile is scaled to its cell */
    bool keeps_shape; /* a scaled tile keeps its aspect ratio */
    bool has_anchor;
    Vec anchor;                          /* of its tile objects */
    int32_t shortest_side, longest_side; /* of its pictures */
} Atlas;

static inline AtlasTile plain_tile(int32_t id)
{
    return (AtlasTile){.id = id, .sheet = NO_SHEET, .class_name = ""};
}

/* A sprite of nothing. */
static inline TyleSprite blank_sprite(void)
{
    return (TyleSprite){.class_name = "", .sheet = NO_SHEET, .tileset = -1, .tile = -1, .alpha = 1};
}

/* Gives an atlas its tiles, which it sorts in place. */
void tyle_atlas_set_tiles(Atlas *atlas, AtlasTile *tiles, size_t count);

/* Finds its shortest and longest sides, once the rest is set. */
void tyle_atlas_measure(Atlas *atlas);

/* Bounds that hold the box of any of its tiles in a layer, however flipped, measured from the foot
 * of the cell. */
Bounds tyle_atlas_reach(const Atlas *atlas, Vec cell_size);

/* Never NULL: a tile with no notes gets blank ones. */
const AtlasTile *tyle_atlas_tile(const Atlas *atlas, int32_t id);

/* Where a tile lies on the atlas's one sheet. */
TyleRect tyle_atlas_source(const Atlas *atlas, int32_t id);

/* Sets a sprite's tile, class, properties, sheet and source, with no regard to animation. */
const AtlasTile *tyle_atlas_show(const Atlas *atlas, int32_t id, TyleSprite *sprite);

/* Sets a sprite's sheet and source to a tile's frame, if it has frames. */
void tyle_atlas_animate(const Atlas *atlas, const AtlasTile *tile, uint64_t time_ms,
                        TyleSprite *sprite);

/* Where Tiled draws a sprite, with its source and flags, at `size` and on a bottom left corner. */
TyleBox tyle_atlas_place(const Atlas *atlas, const TyleSprite *sprite, Vec foot, Vec size);

#endif
