#include "project.h"

#include "names.h"

#include <string.h>

Scene *tyle_scene_create(TyleProject *project, TyleLevel *level, size_t layer_count)
{
    LayerContent *contents = tyle_arena_take(&project->arena, layer_count, sizeof *contents);
    const size_t size = sizeof(Scene) + layer_count * sizeof(TyleLayer);
    Scene *scene = contents ? tyle_arena_take(&project->arena, size, 1) : NULL;
    if (!scene) {
        return NULL;
    }
    *scene = (Scene){.project = project, .contents = contents};
    for (size_t i = 0; i < layer_count; i++) {
        scene->layers[i] = blank_layer();
        contents[i] = (LayerContent){.own_name = ""};
    }
    level->layers = scene->layers;
    level->layer_count = (int32_t)layer_count;
    return scene;
}

void tyle_project_destroy(TyleProject *project)
{
    if (project) {
        const TyleAllocator *allocator = &project->arena.allocator;
        ARRAY_RELEASE(allocator, &project->levels);
        ARRAY_RELEASE(allocator, &project->atlases);
        ARRAY_RELEASE(allocator, &project->sheets);
        tyle_arena_release(&project->arena);
        tyle_release(allocator, project, 1, sizeof *project);
    }
}

const TyleLevel *tyle_project_levels(const TyleProject *project, size_t *count)
{
    if (count) {
        *count = project ? project->levels.count : 0;
    }
    return project ? project->levels.items : NULL;
}

const TyleLevel *tyle_project_level(const TyleProject *project, const char *name)
{
    for (size_t i = 0; project && i < project->levels.count; i++) {
        const TyleLevel *level = &project->levels.items[i];
        if (!name || strcmp(level->name, name) == 0 || (*name && strcmp(level->id, name) == 0)) {
            return level;
        }
    }
    return NULL;
}

const TyleObject *tyle_level_object(const TyleLevel *level, const char *what,
                                    const TyleObject *after)
{
    if (!level) {
        return NULL;
    }
    /* As numbers, since `after` may be another level's. */
    const uintptr_t place = ((uintptr_t)after - (uintptr_t)level->objects) / sizeof *after;
    for (uintptr_t i = after ? place + 1 : 0; i < (uintptr_t)level->object_count; i++) {
        const TyleObject *object = &level->objects[i];
        if (!what || same_name(what, object->class_name) || same_name(what, object->name) ||
            same_name(what, object->id)) {
            return object;
        }
    }
    return NULL;
}
