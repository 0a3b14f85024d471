#include "items.h"

#include <stdio.h>

enum { REMEMBERED_ANSWERS = 1024 };

typedef struct ItemWalk ItemWalk;

struct ItemWalk {
    const Scene *scene;
    const LayerContent *content;
    ItemTest *test;
    void *context;
    Canvas *canvas;
    bool took_any;
    /* A layer has few different keys: its gids, tile ids plus 1, or values. 0 is none. */
    uint32_t keys[REMEMBERED_ANSWERS];
    bool answers[REMEMBERED_ANSWERS];
    bool (*ask)(const ItemWalk *walk, uint32_t key);
};

Item tyle_item_of_color(int32_t value, char name[COLOR_NAME_SIZE])
{
    (void)snprintf(name, COLOR_NAME_SIZE, "#%06lx",
                   (unsigned long)((uint32_t)value & ~OPAQUE_ALPHA));
    return (Item){"", name, .value = value};
}

static Item item_of_tile(const Scene *scene, int32_t atlas, int32_t id)
{
    const AtlasTile tile =
        atlas >= 0 ? *tyle_atlas_tile(&scene->project->atlases.items[atlas], id) : plain_tile(id);
    return (Item){tile.class_name, "", tile.properties, id + 1, tile.has_shapes};
}

static bool ask_about_gid(const ItemWalk *walk, uint32_t gid)
{
    const GidTile tile = tyle_gid_find(&walk->scene->gids, gid);
    const Item item = item_of_tile(walk->scene, tile.atlas, tile.id);
    return walk->test(walk->context, &item);
}

static bool ask_about_listed_tile(const ItemWalk *walk, uint32_t key)
{
    const Item item = item_of_tile(walk->scene, walk->content->list.atlas, (int32_t)key - 1);
    return walk->test(walk->context, &item);
}

static bool ask_about_value(const ItemWalk *walk, uint32_t value)
{
    char color[COLOR_NAME_SIZE];
    Item item = {"", "", .value = (int32_t)value};
    if (walk->scene->is_picture) {
        item = tyle_item_of_color(item.value, color);
    } else if (walk->content->value_names) {
        item.name = tyle_atlas_tile(walk->content->value_names, item.value)->class_name;
    }
    return walk->test(walk->context, &item);
}

/* The first of the level's cells whose middle is at or past the start of one of a layer's. */
static int first_cell_from(int cell, int32_t cell_side, double level_side)
{
    return floor_to_cell(ceil((double)cell * cell_side / level_side - 0.5));
}

static void paint_layer_cell(const ItemWalk *walk, TylePoint cell)
{
    const int32_t side = walk->content->cell_side;
    const double level_side = walk->scene->layout.cell_size.x;
    TyleRect rect = {cell.x, cell.y, 1, 1};
    if (side != 0 && side != level_side) {
        rect.x = first_cell_from(cell.x, side, level_side);
        rect.y = first_cell_from(cell.y, side, level_side);
        rect.width = first_cell_from(cell.x + 1, side, level_side) - rect.x;
        rect.height = first_cell_from(cell.y + 1, side, level_side) - rect.y;
    }
    tyle_paint_rect(walk->canvas, rect);
}

static void take_cell(ItemWalk *walk, TylePoint cell, uint32_t key)
{
    if (key == 0) {
        return;
    }
    const size_t slot = (key ^ key >> 10 ^ key >> 20) % REMEMBERED_ANSWERS;
    if (walk->keys[slot] != key) {
        walk->keys[slot] = key;
        walk->answers[slot] = walk->ask(walk, key);
    }
    walk->took_any |= walk->answers[slot];
    if (walk->answers[slot] && walk->canvas) {
        paint_layer_cell(walk, cell);
    }
}

static void take_array(ItemWalk *walk, TyleRect rect, const uint32_t *keys, uint32_t mask)
{
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        for (int x = rect.x; x < rect_right(rect); x++) {
            take_cell(walk, (TylePoint){x, y}, *keys++ & mask);
        }
    }
}

static void take_object(ItemWalk *walk, const TyleObject *object)
{
    Item item = item_of_tile(walk->scene, object->sprite.tile >= 0 ? object->sprite.tileset : -1,
                             object->sprite.tile);
    item.class_name = object->class_name;
    item.name = object->name;
    item.properties = object->properties;
    if (walk->test(walk->context, &item)) {
        walk->took_any = true;
        if (walk->canvas) {
            tyle_paint_object(walk->canvas, &walk->scene->layout, object);
        }
    }
}

bool tyle_take_items(const TyleLevel *level, int32_t layer, ItemTest *test, void *context,
                     Canvas *canvas)
{
    const Scene *scene = scene_of(level);
    const TyleLayer *shown = &level->layers[layer];
    const LayerContent *content = &scene->contents[layer];
    ItemWalk walk = {scene, content, test, context, canvas, .ask = ask_about_listed_tile};
    if (shown->values) {
        walk.ask = ask_about_value;
        take_array(&walk, (TyleRect){0, 0, shown->width, shown->height},
                   (const uint32_t *)shown->values, UINT32_MAX);
    } else if (content->cells.gids) {
        walk.ask = ask_about_gid;
        take_array(&walk, content->cells.rect, content->cells.gids, GID_NUMBER);
    } else {
        for (uint32_t i = 0; i < content->list.count; i++) {
            take_cell(&walk, content->list.tiles[i].cell, (uint32_t)content->list.tiles[i].id + 1);
        }
    }
    for (int32_t i = 0; i < shown->object_count; i++) {
        take_object(&walk, &level->objects[shown->first_object + i]);
    }
    return walk.took_any;
}
