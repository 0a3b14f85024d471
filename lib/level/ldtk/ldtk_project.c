#include "ldtk_project.h"

#include "../input/property_reader.h"
#include "../input/reference.h"
#include "ldtk_layer.h"

enum { OLDEST_MINOR_VERSION = 6 };

typedef struct LdtkWorld {
    const Definitions *definitions;
    const char *name;
    bool is_linear;
} LdtkWorld;

static bool check_ldtk_version(Loader *loader, const json_t *project)
{
    const char *version = field_word(project, "jsonVersion");
    TextSpan rest = span_of_text(version);
    uint32_t major;
    uint32_t minor;
    const bool is_old = take_digits(&rest, &major) && take_byte(&rest, '.') &&
                        take_digits(&rest, &minor) && major == 0 && minor < OLDEST_MINOR_VERSION;
    return !is_old ||
           tyle_load_fail(
               loader, TYLE_ERROR_VERSION,
               "LDtk %.40s saved this, and 0.6 is the oldest that is read; save it again "
               "with a newer one",
               version);
}

/* That of the topmost IntGrid, or else of the top layer. The list has the top one first. */
static int32_t cell_side_of_level(const Definitions *definitions, const json_t *layers)
{
    for (size_t i = 0; i < json_array_size(layers); i++) {
        if (tyle_ldtk_is_int_grid(json_array_get(layers, i))) {
            return tyle_ldtk_cell_side(definitions, json_array_get(layers, i));
        }
    }
    return tyle_ldtk_cell_side(definitions, json_array_get(layers, 0));
}

static TyleLevel read_level_fields(const LdtkWorld *world, const json_t *record)
{
    Loader *loader = world->definitions->loader;
    TyleLevel level = blank_level();
    level.name = tyle_field_text(loader, record, "identifier", "");
    level.id = tyle_field_text(loader, record, "iid", "");
    level.world = world->name;
    level.properties = tyle_read_ldtk_fields(loader, record);
    level.background = tyle_field_color(record, "__bgColor", 0);
    level.position.x = world->is_linear ? -1 : tyle_field_int(loader, record, "worldX", 0);
    level.position.y = world->is_linear ? -1 : tyle_field_int(loader, record, "worldY", 0);
    return level;
}

static void read_ldtk_level(const LdtkWorld *world, const json_t *record)
{
    Loader *loader = world->definitions->loader;
    TyleLevel level = read_level_fields(world, record);
    const json_t *layers = tyle_field_records(loader, record, "layerInstances");
    const size_t count = json_array_size(layers);
    LdtkLevel reader = {.definitions = world->definitions};
    reader.pixels.x = tyle_field_from(loader, record, "pxWid", 0, 0);
    reader.pixels.y = tyle_field_from(loader, record, "pxHei", 0, 0);
    level.cell_width = level.cell_height = cell_side_of_level(world->definitions, layers);
    level.width = cells_across(reader.pixels.x, level.cell_width);
    level.height = cells_across(reader.pixels.y, level.cell_height);
    if (!tyle_load_check_size(loader, "level", level.width, level.height)) {
        return;
    }
    reader.scene = tyle_scene_create(loader->project, &level, count);
    if (!load_has_memory(loader, reader.scene != NULL)) {
        return;
    }
    reader.scene->layout = tyle_layout_of(&level, (LayoutStyle){0});
    FOR_EACH_ITEM(loader, i, layers)
    {
        tyle_read_ldtk_layer(&reader, json_array_get(layers, count - 1 - i), (int32_t)i);
    }
    tyle_load_keep_objects(loader, &level, &reader.objects);
    ARRAY_RELEASE(loader->allocator, &reader.objects);
    tyle_load_add_level(loader, &level);
}

/* What the file leaves out comes from the project's entry for it. */
static void read_level_file(const LdtkWorld *world, json_t *entry)
{
    Loader *loader = world->definitions->loader;
    Reference reference;
    if (tyle_reference_open(loader, field_word(entry, "externalRelPath"), DOCUMENT_LDTK_LEVEL,
                            &reference)) {
        reference.result = (int32_t)loader->project->levels.count;
        if (load_has_memory(loader, json_object_update_missing(reference.root, entry) == 0)) {
            read_ldtk_level(world, reference.root);
        }
        tyle_reference_close(loader, &reference);
    } else if (reference.result >= 0) {
        const TyleLevel again = loader->project->levels.items[reference.result];
        tyle_load_add_level(loader, &again);
    }
}

/* The project itself is a world, with no name. */
static void read_ldtk_world(const Definitions *definitions, const json_t *record, const char *name)
{
    Loader *loader = definitions->loader;
    const LdtkWorld world = {
        definitions, name,
        tyle_field_choice(record, "worldLayout", "LinearHorizontal LinearVertical ") >= 0};
    const json_t *levels = tyle_field_records(loader, record, "levels");
    FOR_EACH_ITEM(loader, i, levels)
    {
        json_t *level = json_array_get(levels, i);
        if (!field_of(level, "layerInstances") && *field_word(level, "externalRelPath")) {
            read_level_file(&world, level);
        } else {
            read_ldtk_level(&world, level);
        }
    }
}

void tyle_read_ldtk_project(Loader *loader, const json_t *project)
{
    if (!check_ldtk_version(loader, project)) {
        return;
    }
    loader->base = loader->file; /* even for the paths in a level's own file */
    Definitions definitions = tyle_read_ldtk_definitions(loader, project);
    read_ldtk_world(&definitions, project, "");
    const json_t *worlds = tyle_field_records(loader, project, "worlds");
    FOR_EACH_ITEM(loader, i, worlds)
    {
        const json_t *world = json_array_get(worlds, i);
        read_ldtk_world(&definitions, world, tyle_field_text(loader, world, "identifier", ""));
    }
    tyle_ldtk_definitions_release(&definitions);
}
