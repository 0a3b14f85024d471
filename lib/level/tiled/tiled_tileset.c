#include "tiled_tileset.h"

#include "../input/property_reader.h"
#include "../input/reference.h"

int32_t tyle_read_tiled_image(Loader *loader, const json_t *record, TylePoint *size)
{
    size->x = tyle_field_from(loader, record, "imagewidth", -1, 0);
    size->y = tyle_field_from(loader, record, "imageheight", -1, 0);
    if (size->x < 0 || size->y < 0) { /* as Tiled notes an image that it could not open */
        *size = (TylePoint){0, 0};
    }
    const uint32_t key = tyle_field_color(record, "transparentcolor", 0);
    return tyle_load_add_sheet(loader, field_word(record, "image"), *size,
                               key != 0 ? key | OPAQUE_ALPHA : 0);
}

const char *tyle_read_tiled_class(Loader *loader, const json_t *record, const char *fallback)
{
    return tyle_field_text(loader, record, *field_word(record, "class") ? "class" : "type",
                           fallback);
}

GidTile tyle_look_up_gid(Loader *loader, const GidTable *table, uint32_t gid)
{
    const GidTile tile = tyle_gid_find(table, gid);
    if (tile.atlas < 0 && (gid & GID_NUMBER) != 0) {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT, "no tileset has the gid %lu",
                       (unsigned long)(gid & GID_NUMBER));
    }
    return tile;
}

/* ---------------------------------------------------------------- tiles */

static void read_frames(Loader *loader, const json_t *record, AtlasTile *tile)
{
    const json_t *list = tyle_field_records(loader, record, "animation");
    AnimationFrame *frames = tyle_load_take(loader, json_array_size(list), sizeof *frames);
    uint64_t end_ms = 0;
    FOR_EACH_ITEM(loader, i, list)
    {
        const json_t *frame = json_array_get(list, i);
        end_ms += (uint64_t)tyle_field_from(loader, frame, "duration", 0, 0);
        frames[i] = (AnimationFrame){tyle_field_from(loader, frame, "tileid", 0, 0), end_ms};
    }
    tile->frames = frames;
    tile->frame_count = (uint32_t)json_array_size(list);
}

static AtlasTile read_tileset_tile(Loader *loader, const json_t *record, int32_t id)
{
    AtlasTile tile = plain_tile(id);
    tile.class_name = tyle_read_tiled_class(loader, record, "");
    tile.properties = tyle_read_tiled_properties(loader, record);
    tile.has_shapes = json_array_size(field_of(field_of(record, "objectgroup"), "objects")) > 0;
    read_frames(loader, record, &tile);
    TylePoint size;
    tile.sheet = tyle_read_tiled_image(loader, record, &size);
    if (tile.sheet != NO_SHEET) {
        tile.source.x = tyle_field_from(loader, record, "x", 0, 0);
        tile.source.y = tyle_field_from(loader, record, "y", 0, 0);
        tile.source.width = tyle_field_from(loader, record, "width", 0, size.x);
        tile.source.height = tyle_field_from(loader, record, "height", 0, size.y);
    }
    return tile;
}

/* JSON before Tiled 1.2 keys its tiles by id, and has their properties apart. */
static AtlasTile read_keyed_tile(Loader *loader, const json_t *tileset, const char *key)
{
    TextSpan rest = span_of_text(key);
    uint32_t id;
    if (!take_digits(&rest, &id) || !span_is_empty(rest) || id > GID_NUMBER) {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT, "\"%.40s\" is no tile's id", key);
        return plain_tile(0);
    }
    AtlasTile tile =
        read_tileset_tile(loader, field_of(field_of(tileset, "tiles"), key), (int32_t)id);
    json_t *values = field_of(field_of(tileset, "tileproperties"), key);
    if (json_is_object(values)) {
        tile.properties = tyle_read_plain_properties(
            loader, values, field_of(field_of(tileset, "tilepropertytypes"), key));
    }
    return tile;
}

static void read_keyed_tiles(Loader *loader, const json_t *tileset, Atlas *atlas)
{
    json_t *records = field_of(tileset, "tiles");
    json_t *properties = field_of(tileset, "tileproperties");
    AtlasTile *tiles = tyle_load_take(
        loader, json_object_size(records) + json_object_size(properties), sizeof *tiles);
    if (!tiles) {
        return;
    }
    size_t count = 0;
    for (void *at = json_object_iter(records); at; at = json_object_iter_next(records, at)) {
        tiles[count++] = read_keyed_tile(loader, tileset, json_object_iter_key(at));
    }
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        if (!json_object_get(records, json_object_iter_key(at))) {
            tiles[count++] = read_keyed_tile(loader, tileset, json_object_iter_key(at));
        }
    }
    tyle_atlas_set_tiles(atlas, tiles, count);
}

static void read_listed_tiles(Loader *loader, const json_t *tileset, Atlas *atlas)
{
    const json_t *list = tyle_field_records(loader, tileset, "tiles");
    AtlasTile *tiles = tyle_load_take(loader, json_array_size(list), sizeof *tiles);
    FOR_EACH_ITEM(loader, i, list)
    {
        const json_t *record = json_array_get(list, i);
        tiles[i] = read_tileset_tile(loader, record, tyle_field_from(loader, record, "id", 0, 0));
    }
    if (load_is_ok(loader)) {
        tyle_atlas_set_tiles(atlas, tiles, json_array_size(list));
    }
}

/* ---------------------------------------------------------------- tilesets */

static void read_tileset_sheet(Loader *loader, const json_t *tileset, Atlas *atlas)
{
    TylePoint image;
    atlas->sheet = tyle_read_tiled_image(loader, tileset, &image);
    atlas->size.x = tyle_field_from(loader, tileset, "tilewidth", 0, 0);
    atlas->size.y = tyle_field_from(loader, tileset, "tileheight", 0, 0);
    atlas->margin = tyle_field_from(loader, tileset, "margin", 0, 0);
    atlas->spacing = tyle_field_from(loader, tileset, "spacing", 0, 0);
    atlas->columns =
        image.x > 0 && atlas->size.x > 0
            ? (image.x - atlas->margin + atlas->spacing) / (atlas->size.x + atlas->spacing)
            : tyle_field_int(loader, tileset, "columns", 0);
}

static int32_t read_tileset(Loader *loader, const json_t *tileset)
{
    Atlas atlas = {.fills_cell = field_is(tileset, "tilerendersize", "grid"),
                   .keeps_shape = field_is(tileset, "fillmode", "preserve-aspect-fit")};
    read_tileset_sheet(loader, tileset, &atlas);
    atlas.offset = tyle_field_vec(loader, field_of(tileset, "tileoffset"), "x", "y", (Vec){0, 0});
    const int alignment =
        tyle_field_choice(tileset, "objectalignment",
                          "topleft top topright left center right bottomleft bottom bottomright ");
    const int row = alignment / 3;
    atlas.has_anchor = alignment >= 0;
    atlas.anchor = (Vec){alignment % 3 / 2.0, row / 2.0};
    if (json_is_array(field_of(tileset, "tiles"))) {
        read_listed_tiles(loader, tileset, &atlas);
    } else {
        read_keyed_tiles(loader, tileset, &atlas);
    }
    if (load_is_ok(loader)) {
        tyle_atlas_measure(&atlas);
    }
    return tyle_load_add_atlas(loader, atlas);
}

GidRange tyle_read_tileset_entry(Loader *loader, const json_t *entry)
{
    const uint32_t first = (uint32_t)tyle_field_from(loader, entry, "firstgid", 0, 1);
    const char *source = field_word(entry, "source");
    if (!*source || tyle_is_editor_resource(source)) {
        return (GidRange){first, read_tileset(loader, *source ? NULL : entry)};
    }
    Reference reference;
    if (tyle_reference_open(loader, source, DOCUMENT_TILED_TILESET, &reference)) {
        reference.result = read_tileset(loader, reference.root);
        tyle_reference_close(loader, &reference);
    }
    return (GidRange){first, reference.result};
}
