#include "tiled_layers.h"

#include "../input/property_reader.h"

#include <stdio.h>

static const char *join_layer_names(Loader *loader, const char *group, const char *own)
{
    const size_t size = strlen(group) + 1 + strlen(own) + 1;
    char *name = tyle_load_count_repeated(loader, size) ? tyle_load_take(loader, size, 1) : NULL;
    if (!name) {
        return "";
    }
    (void)snprintf(name, size, "%s/%s", group, own);
    return name;
}

static void multiply_tint(Loader *loader, TiledLayer *layer)
{
    const uint32_t color = tyle_field_color(layer->record, "tintcolor", UINT32_MAX);
    layer->tint[3] *= fmax(0, fmin(tyle_field_number(loader, layer->record, "opacity", 1), 1));
    layer->layer.tint = 0;
    for (int channel = 0; channel < 4; channel++) {
        layer->tint[channel] *= (color >> 8 * channel & UINT8_MAX) / (double)UINT8_MAX;
        layer->layer.tint |= channel_of(layer->tint[channel]) << 8 * channel;
    }
}

static float multiply_parallax(Loader *loader, const json_t *record, const char *key, float groups)
{
    return (float)fmax(-LARGEST_FIELD,
                       fmin(groups * tyle_field_number(loader, record, key, 1), LARGEST_FIELD));
}

/* `group` has no record if it stands for the map. */
static TiledLayer read_tiled_layer(Loader *loader, const json_t *record, TiledLayerKind kind,
                                   const TiledLayer *group)
{
    TiledLayer read = *group;
    TyleLayer *layer = &read.layer;
    read.record = record;
    read.kind = kind;
    read.own_name = tyle_field_text(loader, record, "name", "");
    layer->name =
        group->record ? join_layer_names(loader, layer->name, read.own_name) : read.own_name;
    loader->layer = layer->name;
    layer->class_name = tyle_field_text(loader, record, "class", "");
    layer->properties = tyle_inherit_properties(loader, tyle_read_tiled_properties(loader, record),
                                                layer->properties);
    layer->parallax_x = multiply_parallax(loader, record, "parallaxx", layer->parallax_x);
    layer->parallax_y = multiply_parallax(loader, record, "parallaxy", layer->parallax_y);
    layer->flags |= tyle_field_bool(loader, record, "visible", true) ? 0 : TYLE_LEVEL_HIDDEN;
    multiply_tint(loader, &read);
    Vec offset = {0, 0};
    if (kind == TILED_IMAGE) {
        layer->flags |= tyle_field_bool(loader, record, "repeatx", false) ? TYLE_LEVEL_REPEAT_X : 0;
        layer->flags |= tyle_field_bool(loader, record, "repeaty", false) ? TYLE_LEVEL_REPEAT_Y : 0;
        offset = tyle_field_vec(loader, record, "x", "y", offset); /* before Tiled 0.15 */
    }
    read.offset =
        vec_add(read.offset, tyle_field_vec(loader, record, "offsetx", "offsety", offset));
    loader->layer = NULL;
    return read;
}

/* -1 for a kind that is not known. */
static int kind_of_tiled_layer(const json_t *record)
{
    static const char *const telling_fields[] = {"data", "objects", "image", "layers"};
    for (int kind = 0; !field_of(record, "type") && kind <= TILED_GROUP; kind++) {
        if (field_of(record, telling_fields[kind])) {
            return kind;
        }
    }
    return tyle_field_choice(record, "type", "tilelayer objectgroup imagelayer group ");
}

typedef struct OpenGroup {
    TiledLayer group;
    const json_t *members;
    size_t next;
} OpenGroup;

void tyle_list_tiled_layers(Loader *loader, const json_t *map, TiledLayers *layers)
{
    OpenGroup open[MOST_NESTING]; /* the parsers let nothing nest deeper */
    open[0] = (OpenGroup){{.layer = blank_layer(), .tint = {1, 1, 1, 1}},
                          tyle_field_records(loader, map, "layers"),
                          0};
    for (int depth = 0; depth >= 0 && load_is_ok(loader);) {
        const json_t *record = json_array_get(open[depth].members, open[depth].next++);
        const int kind = kind_of_tiled_layer(record);
        if (!record) {
            depth--;
        } else if (kind >= 0) {
            const TiledLayer layer =
                read_tiled_layer(loader, record, (TiledLayerKind)kind, &open[depth].group);
            if (kind == TILED_GROUP) {
                open[++depth] = (OpenGroup){layer, tyle_field_records(loader, record, "layers"), 0};
            } else {
                load_has_memory(loader, ARRAY_PUSH(loader->allocator, layers, layer));
            }
        }
    }
}
