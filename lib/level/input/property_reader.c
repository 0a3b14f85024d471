/* Classes and lists nest. Their members wait on a stack to be read, so nothing recurses. */
#include "property_reader.h"

#include "fields.h"
#include "files.h"

typedef enum MemberForm {
    MEMBERS_PLAIN,    /* {"name": value} */
    MEMBERS_DECLARED, /* [{"name": ..., "type": ..., "value": ...}] */
    MEMBERS_LISTED    /* [value], or in Tiled [{"type": ..., "value": ...}] */
} MemberForm;

typedef struct Members {
    MemberForm form;
    json_t *source;
    const json_t *types; /* of plain members */
    const char *type;    /* of an LDtk list */
    TyleProperties *out;
} Members;

typedef struct PropertyReader {
    Loader *loader;
    bool is_ldtk;
    ARRAY(Members) waiting;
} PropertyReader;

static const TyleProperties *read_later(PropertyReader *reader, Members members)
{
    Loader *loader = reader->loader;
    members.out = tyle_load_take(loader, 1, sizeof *members.out);
    return members.out &&
                   load_has_memory(loader, ARRAY_PUSH(loader->allocator, &reader->waiting, members))
               ? members.out
               : NULL;
}

static void give_text(Property *property, const char *text)
{
    property->text = text;
    if (!text) {
        return;
    }
    uint32_t color;
    double number;
    property->has_number = true;
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        property->number = text[0] == 't';
    } else if (text[0] == '#' && tyle_parse_color(text + 1, &color)) {
        property->number = color;
    } else if (tyle_parse_decimal(text, &number)) {
        property->number = number;
    } else {
        property->has_number = false;
    }
}

Property tyle_text_property(const char *name, const char *text)
{
    Property property = {.name = name};
    give_text(&property, text);
    return property;
}

static void give_value(PropertyReader *reader, Property *property, const char *type, json_t *value)
{
    Loader *loader = reader->loader;
    if (json_is_array(value) || strcmp(type, "list") == 0) {
        property->members = read_later(reader, (Members){MEMBERS_LISTED, value, .type = type});
    } else if (json_is_object(value) || strcmp(type, "class") == 0) {
        property->members = read_later(reader, (Members){MEMBERS_PLAIN, .source = value});
        if (reader->is_ldtk) {
            give_text(property, tyle_field_text(loader, value, "entityIid", NULL));
        }
    } else if (json_is_string(value) &&
               (strcmp(type, "file") == 0 || strcmp(type, "FilePath") == 0 ||
                strcmp(type, "Array<FilePath>") == 0)) {
        give_text(property, tyle_load_keep_path(loader, json_string_value(value)));
    } else {
        give_text(property, value || reader->is_ldtk ? tyle_value_text(loader, value) : "");
    }
}

static void give_declared_value(PropertyReader *reader, Property *property, const json_t *record)
{
    json_t *members = json_object_get(record, "properties"); /* of a class in XML */
    if (json_is_array(members)) {
        property->members = read_later(reader, (Members){MEMBERS_DECLARED, .source = members});
    } else {
        give_value(reader, property, field_word(record, reader->is_ldtk ? "__type" : "type"),
                   json_object_get(record, reader->is_ldtk ? "__value" : "value"));
    }
}

static const char *keep_count(Loader *loader, size_t count)
{
    char text[NUMBER_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%lu", (unsigned long)count);
    return tyle_load_keep(loader, text);
}

static void read_plain(PropertyReader *reader, const Members *members, Property *items)
{
    const char *name;
    json_t *value;
    json_object_foreach(members->source, name, value)
    {
        items->name = tyle_load_keep(reader->loader, name);
        give_value(reader, items++, field_word(members->types, name), value);
    }
}

static void read_declared(PropertyReader *reader, const Members *members, Property *items)
{
    const char *name_key = reader->is_ldtk ? "__identifier" : "name";
    FOR_EACH_ITEM(reader->loader, i, members->source)
    {
        const json_t *record = json_array_get(members->source, i);
        items[i].name = tyle_field_text(reader->loader, record, name_key, "");
        give_declared_value(reader, &items[i], record);
    }
}

static void read_listed(PropertyReader *reader, const Members *members, Property *items)
{
    FOR_EACH_ITEM(reader->loader, i, members->source)
    {
        json_t *value = json_array_get(members->source, i);
        items[i].name = keep_count(reader->loader, i);
        if (!reader->is_ldtk && json_is_object(value)) {
            give_declared_value(reader, &items[i], value);
        } else {
            give_value(reader, &items[i], reader->is_ldtk ? members->type : "", value);
        }
    }
    const size_t length = json_array_size(members->source);
    items[length].name = "#";
    give_text(&items[length], keep_count(reader->loader, length));
}

static void read_members(PropertyReader *reader, const Members *members)
{
    const size_t count = members->form == MEMBERS_PLAIN
                             ? json_object_size(members->source)
                             : json_array_size(members->source) + (members->form == MEMBERS_LISTED);
    Property *items = tyle_load_take(reader->loader, count, sizeof *items);
    if (!items) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        items[i] = (Property){.name = "", .place = (uint32_t)i};
    }
    if (members->form == MEMBERS_PLAIN) {
        read_plain(reader, members, items);
    } else if (members->form == MEMBERS_DECLARED) {
        read_declared(reader, members, items);
    } else {
        read_listed(reader, members, items);
    }
    *members->out = (TyleProperties){items, tyle_properties_sort(items, count), NULL};
}

static const TyleProperties *read_all(Loader *loader, bool is_ldtk, Members top)
{
    if (json_object_size(top.source) + json_array_size(top.source) == 0) {
        return NULL;
    }
    PropertyReader reader = {.loader = loader, .is_ldtk = is_ldtk};
    const TyleProperties *properties = read_later(&reader, top);
    while (reader.waiting.count > 0 && load_is_ok(loader)) {
        const Members members = reader.waiting.items[--reader.waiting.count];
        read_members(&reader, &members);
    }
    ARRAY_RELEASE(loader->allocator, &reader.waiting);
    return load_is_ok(loader) ? properties : NULL;
}

const TyleProperties *tyle_read_plain_properties(Loader *loader, json_t *values,
                                                 const json_t *types)
{
    return read_all(loader, false, (Members){MEMBERS_PLAIN, values, .types = types});
}

const TyleProperties *tyle_read_tiled_properties(Loader *loader, const json_t *record)
{
    json_t *source = json_object_get(record, "properties");
    if (json_is_object(source)) { /* JSON before Tiled 1.2 */
        return tyle_read_plain_properties(loader, source, json_object_get(record, "propertytypes"));
    }
    return tyle_field_records(loader, record, "properties")
               ? read_all(loader, false, (Members){MEMBERS_DECLARED, .source = source})
               : NULL;
}

const TyleProperties *tyle_read_ldtk_fields(Loader *loader, const json_t *record)
{
    json_t *source = json_object_get(record, "fieldInstances");
    return tyle_field_records(loader, record, "fieldInstances")
               ? read_all(loader, true, (Members){MEMBERS_DECLARED, .source = source})
               : NULL;
}

const TyleProperties *tyle_inherit_properties(Loader *loader, const TyleProperties *own,
                                              const TyleProperties *inherited)
{
    if (!own || !inherited) {
        return own ? own : inherited;
    }
    TyleProperties *both = tyle_load_take(loader, 1, sizeof *both);
    if (both) {
        *both = (TyleProperties){own->items, own->count, inherited};
    }
    return both;
}
