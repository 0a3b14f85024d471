#include "tiled_objects.h"

#include "../input/property_reader.h"
#include "../input/reference.h"
#include "cell_data.h"
#include "tiled_tileset.h"

void tyle_object_reader_release(ObjectReader *reader)
{
    ARRAY_RELEASE(reader->loader->allocator, &reader->templates);
    ARRAY_RELEASE(reader->loader->allocator, &reader->objects);
}

/* ---------------------------------------------------------------- what the file says */

static bool take_coordinate(TextSpan *rest, float *coordinate)
{
    double value = 0;
    const bool is_number = tyle_take_decimal(rest, &value) && fabs(value) <= LARGEST_FIELD;
    *coordinate = is_number ? (float)value : 0;
    return is_number;
}

/* XML has them as "x,y x,y". */
static void read_points_of_text(Loader *loader, const char *text, TyleObject *object)
{
    size_t count = 0;
    for (const char *at = text; *at; at++) {
        count += *at == ',';
    }
    float *points = tyle_load_take(loader, count, 2 * sizeof *points);
    TextSpan rest = span_of_text(text);
    skip_blanks(&rest);
    size_t read = 0;
    while (points && read < count && take_coordinate(&rest, &points[2 * read]) &&
           take_byte(&rest, ',') && take_coordinate(&rest, &points[2 * read + 1])) {
        skip_blanks(&rest);
        read++;
    }
    if (read < count || !span_is_empty(rest)) {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT, "the points \"%.40s\" are not pairs of numbers",
                       text);
    }
    object->points = points;
    object->point_count = (int32_t)count;
}

static void read_points(Loader *loader, const json_t *record, const char *key, TyleObject *object)
{
    if (!json_is_array(field_of(record, key))) {
        read_points_of_text(loader, field_word(record, key), object);
        return;
    }
    const json_t *list = tyle_field_records(loader, record, key);
    float *points = tyle_load_take(loader, json_array_size(list), 2 * sizeof *points);
    FOR_EACH_ITEM(loader, i, list)
    {
        const Vec point = tyle_field_vec(loader, json_array_get(list, i), "x", "y", (Vec){0, 0});
        points[2 * i] = (float)point.x;
        points[2 * i + 1] = (float)point.y;
    }
    object->points = points;
    object->point_count = (int32_t)json_array_size(list);
}

static void read_form(Loader *loader, const json_t *record, TyleObject *object)
{
    static const char *const keys[] = {
        [TYLE_FORM_POINT] = "point",       [TYLE_FORM_ELLIPSE] = "ellipse",
        [TYLE_FORM_CAPSULE] = "capsule",   [TYLE_FORM_POLYGON] = "polygon",
        [TYLE_FORM_POLYLINE] = "polyline", [TYLE_FORM_TEXT] = "text"};
    for (TyleForm form = TYLE_FORM_POINT; form <= TYLE_FORM_TEXT; form++) {
        const json_t *marker = field_of(record, keys[form]);
        if (!marker || json_is_false(marker)) {
            continue;
        }
        object->form = form;
        object->points = NULL;
        object->point_count = 0;
        object->text = form == TYLE_FORM_TEXT ? tyle_field_text(loader, marker, "text", "") : "";
        if (form == TYLE_FORM_POLYGON || form == TYLE_FORM_POLYLINE) {
            read_points(loader, record, keys[form], object);
        }
    }
}

static ObjectTraits blank_traits(void)
{
    return (ObjectTraits){.object = blank_object(), .tile = {-1, -1, 0}};
}

/* Lays what a record has over `traits`, but for its properties. */
static void read_traits(Loader *loader, const json_t *record, const GidTable *gids,
                        ObjectTraits *traits)
{
    TyleObject *object = &traits->object;
    object->name = tyle_field_text(loader, record, "name", object->name);
    object->class_name = tyle_read_tiled_class(loader, record, object->class_name);
    object->rotation = (float)tyle_field_number(loader, record, "rotation", object->rotation);
    object->flags =
        tyle_field_bool(loader, record, "visible", object->flags == 0) ? 0 : TYLE_LEVEL_HIDDEN;
    read_form(loader, record, object);
    traits->size = tyle_field_vec(loader, record, "width", "height", traits->size);
    const GidTile tile = tyle_look_up_gid(loader, gids, tyle_field_gid(loader, record));
    traits->tile = tile.atlas >= 0 ? tile : traits->tile;
}

static int32_t read_template(ObjectReader *reader, const json_t *root)
{
    Loader *loader = reader->loader;
    const json_t *tileset = field_of(root, "tileset");
    const json_t *record = field_of(root, "object");
    const GidRange range = tileset ? tyle_read_tileset_entry(loader, tileset) : (GidRange){0, -1};
    ObjectTraits traits = blank_traits();
    read_traits(loader, record, &(GidTable){&range, 1}, &traits);
    traits.properties = tyle_read_tiled_properties(loader, record);
    load_has_memory(loader, ARRAY_PUSH(loader->allocator, &reader->templates, traits));
    return (int32_t)reader->templates.count - 1;
}

static ObjectTraits traits_of_template(ObjectReader *reader, const char *path)
{
    if (!*path || tyle_is_editor_resource(path)) {
        return blank_traits();
    }
    Reference reference;
    if (tyle_reference_open(reader->loader, path, DOCUMENT_TILED_TEMPLATE, &reference)) {
        reference.result = read_template(reader, reference.root);
        tyle_reference_close(reader->loader, &reference);
    }
    return reference.result >= 0 ? reader->templates.items[reference.result] : blank_traits();
}

/* ---------------------------------------------------------------- where it lies */

static Vec anchor_of_tile_objects(const Atlas *atlas, const Layout *layout)
{
    return atlas->has_anchor ? atlas->anchor
                             : (Vec){layout->orientation == TYLE_ISOMETRIC ? 0.5 : 0, 1};
}

/* Tiled turns a picture about its object's anchor, and the game turns it about its own. So the
 * picture moves to where that puts its own anchor. */
static TyleBox place_picture(const Atlas *atlas, const TyleObject *object, Vec pixel, Vec size)
{
    static const Layout flat = {.orientation = TYLE_ORTHOGONAL};
    const Vec foot = {pixel.x - object->anchor_x * size.x,
                      pixel.y + (1 - object->anchor_y) * size.y};
    TyleObject picture = *object;
    picture.box = tyle_atlas_place(atlas, &object->sprite, foot, size);
    const Vec away = vec_subtract(anchor_of(&picture), pixel);
    const Vec move =
        vec_subtract(matrix_apply(tyle_layout_turn(&flat, object->rotation), away), away);
    picture.box.x += (float)move.x;
    picture.box.y += (float)move.y;
    return picture.box;
}

/* `pixel` is where its anchor lies in the picture. */
static void show_tile_of_object(const Scene *scene, ObjectTraits *traits, Vec pixel)
{
    const Atlas *atlases = scene->project->atlases.items;
    const Atlas *atlas = &atlases[traits->tile.atlas];
    TyleObject *object = &traits->object;
    const AtlasTile *noted;
    const Vec natural =
        tyle_gid_show(atlases, &scene->layout, traits->tile, &object->sprite, &noted);
    const Vec anchor = anchor_of_tile_objects(atlas, &scene->layout);
    traits->size = (Vec){traits->size.x != 0 ? traits->size.x : natural.x,
                         traits->size.y != 0 ? traits->size.y : natural.y};
    object->form = TYLE_FORM_RECTANGLE;
    object->anchor_x = (float)anchor.x;
    object->anchor_y = (float)anchor.y;
    object->class_name = *object->class_name ? object->class_name : noted->class_name;
    object->sprite.box = place_picture(atlas, object, pixel, traits->size);
    tyle_atlas_animate(atlas, noted, 0, &object->sprite);
}

/* `position` is as in the file. */
static void place_object(const Scene *scene, ObjectTraits *traits, Vec position, Vec offset)
{
    const Layout *layout = &scene->layout;
    TyleObject *object = &traits->object;
    position = vec_subtract(position, vec_multiply(vec_of_cell(layout->origin), layout->unit));
    if (traits->tile.atlas >= 0) {
        show_tile_of_object(scene, traits, vec_add(tyle_layout_project(layout, position), offset));
    }
    const bool has_size = object->form != TYLE_FORM_POINT && object->form != TYLE_FORM_POLYGON &&
                          object->form != TYLE_FORM_POLYLINE;
    const Vec size = has_size ? traits->size : (Vec){0, 0};
    const Vec anchor = layout_is_projected(layout) ? position : vec_add(position, offset);
    object->box = box_at(
        vec_subtract(anchor, vec_multiply((Vec){object->anchor_x, object->anchor_y}, size)), size);
    if (stands_in_one_cell(layout, object)) {
        const Vec in_cells = vec_divide(position, layout->unit);
        object->cell =
            (TylePoint){floor_to_cell(ceil(in_cells.x) - 1), floor_to_cell(ceil(in_cells.y) - 1)};
    } else {
        object->cell = tyle_layout_cell_at(layout, tyle_layout_middle(layout, object));
    }
    object->sprite.cell = object->cell;
}

void tyle_read_tiled_objects(ObjectReader *reader, const json_t *record, Scene *scene,
                             int32_t layer)
{
    Loader *loader = reader->loader;
    const json_t *list = tyle_field_records(loader, record, "objects");
    scene->layers[layer].object_count = (int32_t)json_array_size(list);
    FOR_EACH_ITEM(loader, i, list)
    {
        const json_t *item = json_array_get(list, i);
        ObjectTraits traits = traits_of_template(reader, field_word(item, "template"));
        read_traits(loader, item, &scene->gids, &traits);
        place_object(scene, &traits, tyle_field_vec(loader, item, "x", "y", (Vec){0, 0}),
                     scene->contents[layer].offset);

        TyleObject *object = &traits.object;
        const TyleProperties *inherited =
            tyle_inherit_properties(loader, traits.properties, object->sprite.properties);
        object->properties =
            tyle_inherit_properties(loader, tyle_read_tiled_properties(loader, item), inherited);
        object->id = tyle_field_text(loader, item, "id", "");
        object->layer = layer;
        object->flags |= scene->layers[layer].flags & TYLE_LEVEL_HIDDEN;
        load_has_memory(loader, ARRAY_PUSH(loader->allocator, &reader->objects, *object));
    }
}
