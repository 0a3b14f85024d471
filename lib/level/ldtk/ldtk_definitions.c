#include "ldtk_definitions.h"

#include "../input/files.h"
#include "../input/property_reader.h"

#include <stdlib.h>

static DefinitionList index_definitions(Loader *loader, const json_t *defs, const char *key)
{
    DefinitionList list = {.records = tyle_field_records(loader, defs, key)};
    load_has_memory(
        loader, tyle_table_reserve(&list.places, loader->allocator, json_array_size(list.records)));
    FOR_EACH_ITEM(loader, i, list.records)
    {
        const int32_t uid = tyle_field_int(loader, json_array_get(list.records, i), "uid", -1);
        tyle_table_put(&list.places, (uint32_t)uid, i + 1);
    }
    return list;
}

int32_t tyle_ldtk_place(Loader *loader, const DefinitionList *list, const json_t *record,
                        const char *key)
{
    const int32_t uid = tyle_field_int(loader, record, key, -1);
    return uid >= 0 ? (int32_t)table_get(&list->places, (uint32_t)uid) - 1 : -1;
}

/* ---------------------------------------------------------------- tags and custom data */

typedef struct TileNote {
    int32_t tile;
    Property property;
} TileNote;

typedef ARRAY(TileNote) TileNotes;

static void add_tile_note(Loader *loader, TileNotes *notes, const json_t *id, Property property)
{
    property.place = (uint32_t)notes->count;
    const TileNote note = {tyle_value_int(loader, id, "tileId", 0), property};
    load_has_memory(loader, ARRAY_PUSH(loader->allocator, notes, note));
}

static void list_tile_notes(Loader *loader, const json_t *tileset, TileNotes *notes)
{
    const json_t *tags = tyle_field_records(loader, tileset, "enumTags");
    FOR_EACH_ITEM(loader, i, tags)
    {
        const json_t *ids = tyle_field_list(loader, json_array_get(tags, i), "tileIds");
        const char *name = tyle_field_text(loader, json_array_get(tags, i), "enumValueId", "");
        tyle_load_count_repeated(loader, strlen(name) * json_array_size(ids));
        FOR_EACH_ITEM(loader, j, ids)
        {
            add_tile_note(loader, notes, json_array_get(ids, j), tyle_text_property(name, "true"));
        }
    }
    const json_t *data = tyle_field_records(loader, tileset, "customData");
    FOR_EACH_ITEM(loader, i, data)
    {
        const json_t *record = json_array_get(data, i);
        add_tile_note(loader, notes, field_of(record, "tileId"),
                      tyle_text_property("data", tyle_field_text(loader, record, "data", "")));
    }
}

static int compare_tile_notes(const void *left, const void *right)
{
    const TileNote *a = left;
    const TileNote *b = right;
    return (a->tile > b->tile) - (a->tile < b->tile);
}

/* There is at least one note. */
static void give_tiles_notes(Loader *loader, Atlas *atlas, TileNote *notes, size_t count)
{
    qsort(notes, count, sizeof *notes, compare_tile_notes);
    size_t tile_count = 1;
    for (size_t i = 1; i < count; i++) {
        tile_count += notes[i].tile != notes[i - 1].tile;
    }
    Property *items = tyle_load_take(loader, count, sizeof *items);
    TyleProperties *properties = tyle_load_take(loader, tile_count, sizeof *properties);
    AtlasTile *tiles = tyle_load_take(loader, tile_count, sizeof *tiles);
    if (!items || !properties || !tiles) {
        return;
    }
    for (size_t tile = 0, end = 0; tile < tile_count; tile++) {
        const size_t first = end;
        for (; end < count && notes[end].tile == notes[first].tile; end++) {
            items[end] = notes[end].property;
        }
        properties[tile] =
            (TyleProperties){items + first, tyle_properties_sort(items + first, end - first), NULL};
        tiles[tile] = plain_tile(notes[first].tile);
        tiles[tile].properties = &properties[tile];
    }
    tyle_atlas_set_tiles(atlas, tiles, tile_count);
}

/* ---------------------------------------------------------------- tilesets and layers */

static void read_ldtk_tileset(Loader *loader, const json_t *tileset)
{
    Atlas atlas = {0};
    TylePoint image;
    image.x = tyle_field_from(loader, tileset, "pxWid", 0, 0);
    image.y = tyle_field_from(loader, tileset, "pxHei", 0, 0);
    atlas.sheet = tyle_load_add_sheet(loader, field_word(tileset, "relPath"), image, 0);
    atlas.size.x = atlas.size.y = tyle_field_from(loader, tileset, "tileGridSize", 0, 0);
    atlas.margin = tyle_field_from(loader, tileset, "padding", 0, 0);
    atlas.spacing = tyle_field_from(loader, tileset, "spacing", 0, 0);
    if (atlas.size.x > 0) {
        atlas.columns =
            floor_to_cell(ceil((image.x - 2.0 * atlas.margin) / (atlas.size.x + atlas.spacing)));
    }
    TileNotes notes = {0};
    list_tile_notes(loader, tileset, &notes);
    if (load_is_ok(loader) && notes.count > 0) {
        give_tiles_notes(loader, &atlas, notes.items, notes.count);
    }
    ARRAY_RELEASE(loader->allocator, &notes);
    tyle_load_add_atlas(loader, atlas);
}

/* Old files have no "value", and count from 1. */
static Atlas read_value_names(Loader *loader, const json_t *layer)
{
    const json_t *list = tyle_field_records(loader, layer, "intGridValues");
    AtlasTile *names = tyle_load_take(loader, json_array_size(list), sizeof *names);
    FOR_EACH_ITEM(loader, i, list)
    {
        names[i] =
            plain_tile(tyle_field_int(loader, json_array_get(list, i), "value", (int32_t)i + 1));
        names[i].class_name = tyle_field_text(loader, json_array_get(list, i), "identifier", "");
    }
    Atlas atlas = {.sheet = NO_SHEET};
    if (load_is_ok(loader)) {
        tyle_atlas_set_tiles(&atlas, names, json_array_size(list));
    }
    return atlas;
}

Definitions tyle_read_ldtk_definitions(Loader *loader, const json_t *project)
{
    const json_t *defs = field_of(project, "defs");
    Definitions definitions = {.loader = loader};
    definitions.default_cell_side = tyle_field_from(loader, project, "defaultGridSize", 1, 16);
    definitions.tilesets = index_definitions(loader, defs, "tilesets");
    definitions.layers = index_definitions(loader, defs, "layers");
    definitions.entities = index_definitions(loader, defs, "entities");
    FOR_EACH_ITEM(loader, i, definitions.tilesets.records)
    {
        read_ldtk_tileset(loader, json_array_get(definitions.tilesets.records, i));
    }
    Atlas *names =
        tyle_load_take(loader, json_array_size(definitions.layers.records), sizeof *names);
    FOR_EACH_ITEM(loader, i, definitions.layers.records)
    {
        names[i] = read_value_names(loader, json_array_get(definitions.layers.records, i));
    }
    definitions.value_names = names;
    return definitions;
}

void tyle_ldtk_definitions_release(Definitions *definitions)
{
    const TyleAllocator *allocator = definitions->loader->allocator;
    tyle_table_release(&definitions->tilesets.places, allocator);
    tyle_table_release(&definitions->layers.places, allocator);
    tyle_table_release(&definitions->entities.places, allocator);
}
