/* Small projects that use most parts of their formats. */
#ifndef TYLE_TESTS_LEVEL_SAMPLE_LEVELS_H
#define TYLE_TESTS_LEVEL_SAMPLE_LEVELS_H

#include "level_checks.h"

#include <stdio.h>

/* The fuzzer's seeds, which refer to one another. */
static const char *const SAMPLE_LEVELS[] = {"map.tmx", "map.tmj", "project.ldtk", "picture.png"};

static inline TyleProject *load_sample(size_t index, const TyleAllocator *allocator,
                                       TyleError *error)
{
    char name[1000];
    snprintf(name, sizeof name, "%s/tests/fuzz/seeds/level/%s", TYLE_SOURCE_DIR,
             SAMPLE_LEVELS[index]);
    return tyle_project_load(name, &(TyleProjectOptions){.allocator = allocator}, error);
}

static inline void hash_sprite(void *context, const TyleSprite *sprite)
{
    uint64_t *hash = context;
    *hash = *hash * 31 + (uint64_t)(sprite->tile + 7 * sprite->source.x + 99 * (int)sprite->box.y) +
            (uint64_t)tyle_property_number(sprite->properties, "solid", 3);
}

/* Asks every question that needs no memory. */
static inline uint64_t hash_project(const TyleProject *project)
{
    uint64_t hash = 0;
    size_t count;
    const TyleLevel *levels = tyle_project_levels(project, &count);
    for (const TyleLevel *level = levels; level < levels + count; level++) {
        for (int layer = 0; layer < level->layer_count; layer++) {
            tyle_level_draw(level, layer, &(TyleBox){0, 0, 40, 40}, 150, hash_sprite, &hash);
            hash += level->layers[layer].values ? (uint32_t)level->layers[layer].values[1] : 0;
        }
        for (const TyleObject *object = NULL; (object = tyle_level_object(level, NULL, object));) {
            TyleSprite sprite = object->sprite;
            tyle_level_animate(level, &sprite, 150);
            hash_sprite(&hash, &sprite);
            hash += strlen(tyle_property_text(object->properties, "loot.0", ""));
        }
    }
    return hash;
}

#endif
