/* A project as the readers fill it, whatever the format. */
#ifndef TYLE_LIB_LEVEL_MODEL_PROJECT_H
#define TYLE_LIB_LEVEL_MODEL_PROJECT_H

#include "gids.h"
#include "tile_list.h"

#define OPAQUE_ALPHA 0xFF000000U

struct TyleProject {
    Arena arena; /* for all but these arrays */
    ARRAY(TyleLevel) levels;
    ARRAY(Atlas) atlases;
    ARRAY(TyleSheet) sheets;
};

/* What a TyleLayer does not show. The parts that its kind lacks are zero. */
typedef struct LayerContent {
    const char *own_name; /* without its groups' */
    Vec offset;
    GidLayer cells;           /* a Tiled layer of tiles */
    const TyleSprite *image;  /* a Tiled image layer */
    TileList list;            /* an LDtk layer */
    int32_t cell_side;        /* likewise, in pixels */
    const Atlas *value_names; /* an IntGrid's, as the classes of tiles whose ids are the values */
} LayerContent;

/* What a TyleLevel does not show. */
typedef struct Scene {
    const TyleProject *project;
    Layout layout;
    GidTable gids;
    bool is_picture;
    LayerContent *contents; /* one for each layer */
    TyleLayer layers[];
} Scene;

/* Levels are handed out as a plain array, so a level's scene is found from its layers. */
static inline const Scene *scene_of(const TyleLevel *level)
{
    return (const Scene *)(const void *)((const char *)level->layers - offsetof(Scene, layers));
}

static inline TyleLevel blank_level(void)
{
    return (TyleLevel){.name = "", .id = "", .world = "", .cell_width = 1, .cell_height = 1};
}

static inline TyleLayer blank_layer(void)
{
    return (TyleLayer){
        .name = "", .class_name = "", .parallax_x = 1, .parallax_y = 1, .tint = UINT32_MAX};
}

static inline TyleObject blank_object(void)
{
    return (TyleObject){
        .name = "", .class_name = "", .id = "", .text = "", .sprite = blank_sprite()};
}

/* A share from 0 to 1 as a channel of a colour. */
static inline uint32_t channel_of(double share)
{
    return (uint32_t)(fmax(0, fmin(share, 1)) * UINT8_MAX + 0.5);
}

/* Gives a level its scene, with blank layers. NULL if there is no memory. */
Scene *tyle_scene_create(TyleProject *project, TyleLevel *level, size_t layer_count);

#endif
