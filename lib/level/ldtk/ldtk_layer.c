#include "ldtk_layer.h"

#include "../input/property_reader.h"

bool tyle_ldtk_is_int_grid(const json_t *layer)
{
    return field_of(layer, "__type") ? field_is(layer, "__type", "IntGrid")
                                     : json_array_size(field_of(layer, "intGridCsv")) > 0;
}

int32_t tyle_ldtk_cell_side(const Definitions *definitions, const json_t *layer)
{
    return tyle_field_from(definitions->loader, layer, "__gridSize", 1,
                           definitions->default_cell_side);
}

/* ---------------------------------------------------------------- values */

static void read_dense_values(Loader *loader, const json_t *list, int32_t *values)
{
    FOR_EACH_ITEM(loader, i, list)
    {
        values[i] = tyle_value_int(loader, json_array_get(list, i), "intGridCsv", 0);
    }
}

/* Before LDtk 0.8 only the cells that have a value are listed, and values count from 0. */
static void read_sparse_values(Loader *loader, const json_t *record, int32_t *values, size_t count)
{
    memset(values, 0, count * sizeof *values);
    const json_t *list = tyle_field_records(loader, record, "intGrid");
    FOR_EACH_ITEM(loader, i, list)
    {
        const size_t cell =
            (size_t)tyle_field_from(loader, json_array_get(list, i), "coordId", 0, 0);
        if (cell < count) {
            values[cell] = tyle_field_int(loader, json_array_get(list, i), "v", 0) + 1;
        } else {
            tyle_load_fail(loader, TYLE_ERROR_FORMAT,
                           "the coordId %lu is past the layer's %lu cells", (unsigned long)cell,
                           (unsigned long)count);
        }
    }
}

static const int32_t *read_values(Loader *loader, const json_t *record, size_t count)
{
    const json_t *dense = tyle_field_list(loader, record, "intGridCsv");
    if (dense && json_array_size(dense) != count) {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT,
                       "\"intGridCsv\" has %lu values, but the layer has %lu cells",
                       (unsigned long)json_array_size(dense), (unsigned long)count);
    }
    int32_t *values = tyle_load_take(loader, count, sizeof *values);
    if (values && dense) {
        read_dense_values(loader, dense, values);
    } else if (values) {
        read_sparse_values(loader, record, values, count);
    }
    return values;
}

/* ---------------------------------------------------------------- tiles */

static TylePoint cell_under_pixel(Vec pixel, int32_t cell_side)
{
    return (TylePoint){floor_to_cell(pixel.x / cell_side), floor_to_cell(pixel.y / cell_side)};
}

/* A tile's id and its source each follow from the other, so either may be missing. */
static ListedTile read_listed_tile(Loader *loader, const json_t *record, const Atlas *atlas,
                                   int32_t cell_side)
{
    const Vec pixel = tyle_field_pair(loader, record, "px", (Vec){0, 0});
    ListedTile tile = {(float)pixel.x, (float)pixel.y, cell_under_pixel(pixel, cell_side),
                       .id = -1};
    tile.id = tyle_field_from(loader, record, "t", -1, -1);
    const TyleRect by_id = tyle_atlas_source(atlas, tile.id > 0 ? tile.id : 0);
    const Vec source = tyle_field_pair(loader, record, "src", (Vec){by_id.x, by_id.y});
    tile.source = cell_under_pixel(source, 1);
    if (tile.id < 0) {
        const Vec inside = {source.x - atlas->margin, source.y - atlas->margin};
        const TylePoint place =
            cell_under_pixel(inside, atlas->size.x > 0 ? atlas->size.x + atlas->spacing : 1);
        tile.id = floor_to_cell(fmax(0, place.x + (double)place.y * atlas->columns));
    }
    tile.flags = (uint32_t)tyle_field_int(loader, record, "f", 0) &
                 (TYLE_SPRITE_MIRROR_X | TYLE_SPRITE_MIRROR_Y);
    tile.alpha = (float)fmax(0, fmin(tyle_field_number(loader, record, "a", 1), 1));
    return tile;
}

static void read_tile_list(const LdtkLevel *level, const json_t *record, int32_t index)
{
    static const Atlas no_atlas = {.sheet = NO_SHEET};
    Loader *loader = level->definitions->loader;
    const TyleLayer *layer = &level->scene->layers[index];
    LayerContent *content = &level->scene->contents[index];
    const json_t *automatic = tyle_field_records(loader, record, "autoLayerTiles");
    const json_t *painted = tyle_field_records(loader, record, "gridTiles");
    const size_t first_painted = json_array_size(automatic);
    const size_t count = first_painted + json_array_size(painted);
    TileList list = {
        .count = (uint32_t)count,
        .atlas = tyle_ldtk_place(loader, &level->definitions->tilesets, record, "__tilesetDefUid")};
    ListedTile *tiles = count > 0 ? tyle_load_take(loader, count, sizeof *tiles) : NULL;
    if (!tiles) {
        return;
    }
    const Atlas *atlas = list.atlas >= 0 ? &loader->project->atlases.items[list.atlas] : &no_atlas;
    for (size_t i = 0; i < count; i++) {
        const json_t *tile = i < first_painted ? json_array_get(automatic, i)
                                               : json_array_get(painted, i - first_painted);
        tiles[i] = read_listed_tile(loader, tile, atlas, content->cell_side);
    }
    list.tiles = tiles;
    list.side = atlas->size.x > 0 ? atlas->size.x : content->cell_side;
    load_has_memory(loader, tyle_tile_list_index(&list, &loader->project->arena,
                                                 (TylePoint){layer->width, layer->height},
                                                 content->cell_side));
    content->list = list;
}

/* ---------------------------------------------------------------- entities */

/* Before LDtk 1.0, the source is a list. */
static void show_entity_tile(const Definitions *definitions, const json_t *tile, TyleSprite *sprite)
{
    Loader *loader = definitions->loader;
    sprite->tileset = tyle_ldtk_place(loader, &definitions->tilesets, tile, "tilesetUid");
    if (sprite->tileset < 0) {
        return;
    }
    static const char *const keys[] = {"x", "y", "w", "h"};
    const json_t *list = tyle_field_list(loader, tile, "srcRect");
    int32_t source[4];
    for (size_t i = 0; i < 4; i++) {
        source[i] = tyle_value_int(loader, list ? json_array_get(list, i) : field_of(tile, keys[i]),
                                   keys[i], 0);
    }
    sprite->sheet = loader->project->atlases.items[sprite->tileset].sheet;
    sprite->source = (TyleRect){source[0], source[1], source[2], source[3]};
}

/* Old files leave an entity's size and pivot to its definition. */
static TyleObject read_entity(const LdtkLevel *level, const json_t *record, int32_t layer)
{
    const Definitions *definitions = level->definitions;
    Loader *loader = definitions->loader;
    const LayerContent *content = &level->scene->contents[layer];
    const json_t *definition = definition_at(
        &definitions->entities, tyle_ldtk_place(loader, &definitions->entities, record, "defUid"));
    Vec size = tyle_field_vec(loader, definition, "width", "height",
                              (Vec){content->cell_side, content->cell_side});
    size = tyle_field_vec(loader, record, "width", "height", size);
    Vec pivot = tyle_field_vec(loader, definition, "pivotX", "pivotY", (Vec){0, 0});
    pivot = tyle_field_pair(loader, record, "__pivot", pivot);
    const Vec corner =
        vec_subtract(tyle_field_pair(loader, record, "px", (Vec){0, 0}), vec_multiply(size, pivot));

    TyleObject object = blank_object();
    object.class_name = tyle_field_text(loader, record, "__identifier", "");
    object.id = tyle_field_text(loader, record, "iid", "");
    object.properties = tyle_read_ldtk_fields(loader, record);
    object.layer = layer;
    object.flags = level->scene->layers[layer].flags;
    object.box = box_at(vec_add(corner, content->offset), size);
    object.anchor_x = (float)pivot.x;
    object.anchor_y = (float)pivot.y;
    const Layout *layout = &level->scene->layout;
    object.cell = tyle_layout_cell_at(layout, tyle_layout_middle(layout, &object));
    object.sprite.box = object.box;
    object.sprite.cell = cell_under_pixel(corner, content->cell_side);
    show_entity_tile(definitions, field_of(record, "__tile"), &object.sprite);
    return object;
}

static void read_entities(LdtkLevel *level, const json_t *record, int32_t index)
{
    Loader *loader = level->definitions->loader;
    const json_t *list = tyle_field_records(loader, record, "entityInstances");
    level->scene->layers[index].first_object = (int32_t)level->objects.count;
    level->scene->layers[index].object_count = (int32_t)json_array_size(list);
    FOR_EACH_ITEM(loader, i, list)
    {
        const TyleObject object = read_entity(level, json_array_get(list, i), index);
        load_has_memory(loader, ARRAY_PUSH(loader->allocator, &level->objects, object));
    }
}

/* ---------------------------------------------------------------- the layer */

static void read_layer_fields(const LdtkLevel *level, const json_t *record, int32_t index)
{
    const Definitions *definitions = level->definitions;
    Loader *loader = definitions->loader;
    TyleLayer *layer = &level->scene->layers[index];
    LayerContent *content = &level->scene->contents[index];
    loader->layer = content->own_name = layer->name =
        tyle_field_text(loader, record, "__identifier", "");
    content->cell_side = tyle_ldtk_cell_side(definitions, record);
    content->offset = tyle_field_vec(loader, record, "pxOffsetX", "pxOffsetY", (Vec){0, 0});
    content->offset =
        tyle_field_vec(loader, record, "__pxTotalOffsetX", "__pxTotalOffsetY", content->offset);
    layer->width =
        tyle_field_int(loader, record, "__cWid", cells_across(level->pixels.x, content->cell_side));
    layer->height =
        tyle_field_int(loader, record, "__cHei", cells_across(level->pixels.y, content->cell_side));
    layer->flags = tyle_field_bool(loader, record, "visible", true) ? 0 : TYLE_LEVEL_HIDDEN;
    layer->tint =
        channel_of(tyle_field_number(loader, record, "__opacity", 1)) << 24 | ~OPAQUE_ALPHA;

    const int32_t place = tyle_ldtk_place(loader, &definitions->layers, record, "layerDefUid");
    const Vec factor = tyle_field_vec(loader, definition_at(&definitions->layers, place),
                                      "parallaxFactorX", "parallaxFactorY", (Vec){0, 0});
    layer->parallax_x = (float)(1 - factor.x);
    layer->parallax_y = (float)(1 - factor.y);
    content->value_names = place >= 0 ? &definitions->value_names[place] : NULL;
}

void tyle_read_ldtk_layer(LdtkLevel *level, const json_t *record, int32_t index)
{
    Loader *loader = level->definitions->loader;
    TyleLayer *layer = &level->scene->layers[index];
    read_layer_fields(level, record, index);
    const bool has_cells = !field_is(record, "__type", "Entities");
    const size_t count = (size_t)layer->width * (size_t)layer->height;
    if (has_cells && tyle_load_check_size(loader, "layer", layer->width, layer->height) &&
        tyle_load_count_cells(loader, count)) {
        layer->values = tyle_ldtk_is_int_grid(record) ? read_values(loader, record, count) : NULL;
        read_tile_list(level, record, index);
    }
    read_entities(level, record, index);
    loader->layer = NULL;
}
