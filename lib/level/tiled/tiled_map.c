#include "tiled_map.h"

#include "../input/property_reader.h"
#include "tiled_cells.h"
#include "tiled_objects.h"
#include "tiled_tileset.h"

typedef struct MapReader {
    Loader *loader;
    const json_t *map;
    TyleLevel level;
    TiledLayers layers;
    ChunkReader chunks;
    ObjectReader objects;
} MapReader;

static void read_map_fields(Loader *loader, const json_t *map, TyleLevel *level)
{
    level->orientation =
        *field_word(map, "orientation")
            ? tyle_field_choice(map, "orientation",
                                "orthogonal isometric staggered hexagonal oblique ")
            : TYLE_ORTHOGONAL;
    if (level->orientation < 0) {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT, "the orientation \"%.40s\" is not known",
                       field_word(map, "orientation"));
    }
    level->cell_width = tyle_field_from(loader, map, "tilewidth", 1, 1);
    level->cell_height = tyle_field_from(loader, map, "tileheight", 1, 1);
    level->background = tyle_field_color(map, "backgroundcolor", 0);
    level->properties = tyle_read_tiled_properties(loader, map);
}

static LayoutStyle read_layout_style(Loader *loader, const json_t *map)
{
    const int order =
        tyle_field_choice(map, "renderorder", "right-down left-down right-up left-up ");
    LayoutStyle style = {.draws_leftwards = order == 1 || order == 3,
                         .draws_upwards = order >= 2,
                         .staggers_columns = field_is(map, "staggeraxis", "x"),
                         .staggers_even = field_is(map, "staggerindex", "even")};
    style.hexagon_side = tyle_field_from(loader, map, "hexsidelength", 0, 0);
    style.skew.x = tyle_field_int(loader, map, "skewx", 0);
    style.skew.y = tyle_field_int(loader, map, "skewy", 0);
    return style;
}

/* An atlas's index is its place in the map, so a file that is named twice gets a second one. */
static GidTable read_map_tilesets(Loader *loader, const json_t *map)
{
    const json_t *list = tyle_field_records(loader, map, "tilesets");
    GidRange *ranges = tyle_load_take(loader, json_array_size(list), sizeof *ranges);
    FOR_EACH_ITEM(loader, i, list)
    {
        ranges[i] = tyle_read_tileset_entry(loader, json_array_get(list, i));
        if (load_is_ok(loader) && ranges[i].atlas != (int32_t)i) {
            ranges[i].atlas =
                tyle_load_add_atlas(loader, loader->project->atlases.items[ranges[i].atlas]);
        }
    }
    return load_is_ok(loader) ? tyle_gid_table(ranges, json_array_size(list)) : (GidTable){NULL, 0};
}

/* This settles the level's size. */
static void decode_tile_layers(MapReader *reader)
{
    Loader *loader = reader->loader;
    TyleLevel *level = &reader->level;
    const bool is_infinite = tyle_field_bool(loader, reader->map, "infinite", false);
    level->width = tyle_field_int(loader, reader->map, "width", 0);
    level->height = tyle_field_int(loader, reader->map, "height", 0);
    if (!is_infinite) {
        tyle_load_check_size(loader, "map", level->width, level->height);
    }
    for (size_t i = 0; i < reader->layers.count && load_is_ok(loader); i++) {
        TiledLayer *layer = &reader->layers.items[i];
        loader->layer = layer->layer.name;
        if (layer->kind == TILED_TILES) {
            tyle_read_chunks(&reader->chunks, layer, (TylePoint){level->width, level->height},
                             is_infinite);
        }
    }
    loader->layer = NULL;
    if (is_infinite && load_is_ok(loader)) {
        tyle_fit_level_to_chunks(&reader->chunks, level);
    }
}

/* Where the pixel lies that Tiled calls (0, 0). On an isometric map, that is level with the top of
 * the first cell, and left of it by the map's declared height. */
static Vec pixel_of_tileds_zero(const MapReader *reader, const Layout *layout)
{
    const Vec origin = vec_multiply(vec_of_cell(layout->origin), layout->unit);
    Vec zero = tyle_layout_project(layout, (Vec){-origin.x, -origin.y});
    if (layout->orientation == TYLE_ISOMETRIC) {
        zero.x -=
            tyle_field_int(reader->loader, reader->map, "height", 0) * layout->cell_size.x / 2;
    }
    return zero;
}

static const TyleSprite *read_layer_image(const MapReader *reader, const TiledLayer *layer,
                                          const Layout *layout)
{
    TylePoint size;
    const int32_t sheet = tyle_read_tiled_image(reader->loader, layer->record, &size);
    TyleSprite *sprite =
        sheet != NO_SHEET ? tyle_load_take(reader->loader, 1, sizeof *sprite) : NULL;
    if (sprite) {
        *sprite = blank_sprite();
        sprite->sheet = sheet;
        sprite->source = (TyleRect){0, 0, size.x, size.y};
        sprite->box =
            box_at(vec_add(layer->offset, pixel_of_tileds_zero(reader, layout)), vec_of_cell(size));
    }
    return sprite;
}

static void fill_scene_layer(MapReader *reader, Scene *scene, size_t index)
{
    const TiledLayer *read = &reader->layers.items[index];
    TyleLayer *layer = &scene->layers[index];
    LayerContent *content = &scene->contents[index];
    *layer = read->layer;
    layer->width = reader->level.width;
    layer->height = reader->level.height;
    layer->first_object = (int32_t)reader->objects.objects.count;
    content->own_name = read->own_name;
    content->offset = read->offset;
    reader->loader->layer = layer->name;
    if (read->kind == TILED_TILES) {
        content->cells = tyle_lay_out_chunks(&reader->chunks, read, &reader->level, scene);
    } else if (read->kind == TILED_OBJECTS) {
        tyle_read_tiled_objects(&reader->objects, read->record, scene, (int32_t)index);
    } else {
        content->image = read_layer_image(reader, read, &scene->layout);
    }
    reader->loader->layer = NULL;
}

static void read_map(MapReader *reader)
{
    Loader *loader = reader->loader;
    read_map_fields(loader, reader->map, &reader->level);
    const LayoutStyle style = read_layout_style(loader, reader->map);
    const GidTable gids = read_map_tilesets(loader, reader->map);
    tyle_list_tiled_layers(loader, reader->map, &reader->layers);
    decode_tile_layers(reader);
    Scene *scene = load_is_ok(loader)
                       ? tyle_scene_create(loader->project, &reader->level, reader->layers.count)
                       : NULL;
    if (!load_has_memory(loader, scene != NULL)) {
        return;
    }
    scene->layout = tyle_layout_of(&reader->level, style);
    scene->gids = gids;
    for (size_t i = 0; i < reader->layers.count && load_is_ok(loader); i++) {
        fill_scene_layer(reader, scene, i);
    }
    tyle_load_keep_objects(loader, &reader->level, &reader->objects.objects);
    tyle_load_add_level(loader, &reader->level);
}

void tyle_read_tiled_map(Loader *loader, const json_t *map)
{
    MapReader reader = {loader, map, blank_level(), .chunks = tyle_chunk_reader(loader),
                        .objects = {.loader = loader}};
    read_map(&reader);
    ARRAY_RELEASE(loader->allocator, &reader.layers);
    tyle_chunk_reader_release(&reader.chunks);
    tyle_object_reader_release(&reader.objects);
}
