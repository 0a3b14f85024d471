/* Tiled's XML, by Expat, built into the tree that xml_elements.c describes. Expat is given no way
 * to open what a DOCTYPE names. */
#include "document.h"

#include "fields.h"
#include "xml_elements.h"

#include <expat.h>

/* In one file, apart from cells. Each costs some hundreds of bytes, however short it is. */
enum { MOST_XML_ELEMENTS = 1 << 20 };

typedef struct OpenElement {
    const XmlElement *element; /* NULL if it is skipped */
    json_t *record;            /* that gets its children */
} OpenElement;

typedef struct XmlReader {
    Loader *loader;
    XML_Parser parser;
    OpenElement open[MOST_NESTING + 1]; /* the first stands for the file */
    int depth;
    size_t element_count;
    Bytes text; /* of the innermost element that has any */
} XmlReader;

static void stop_xml(XmlReader *reader, TyleStatus status, const char *cause, const char *detail)
{
    const int line = (int)XML_GetCurrentLineNumber(reader->parser);
    const int column = (int)XML_GetCurrentColumnNumber(reader->parser) + 1;
    TyleError error;
    tyle_fail_at(&error, status, line, column, "line %d, column %d: %s%.80s", line, column, cause,
                 detail);
    tyle_load_fail_with(reader->loader, &error);
    XML_StopParser(reader->parser, XML_FALSE);
}

static bool xml_has_memory(XmlReader *reader, bool has_memory)
{
    if (!load_has_memory(reader->loader, has_memory)) {
        XML_StopParser(reader->parser, XML_FALSE);
    }
    return has_memory;
}

/* Takes over a new value, which may be NULL, and returns it if the record now holds it. */
static json_t *put_field(XmlReader *reader, json_t *record, const char *key, json_t *value)
{
    const bool is_put = json_object_set_new_nocheck(record, key, value) == 0;
    return xml_has_memory(reader, is_put) ? value : NULL;
}

static json_t *add_item(XmlReader *reader, json_t *record, const char *key)
{
    json_t *list = json_object_get(record, key);
    if (!json_is_array(list)) {
        list = put_field(reader, record, key, json_array());
    }
    json_t *item = json_object();
    return xml_has_memory(reader, json_array_append_new(list, item) == 0) ? item : NULL;
}

static void add_text(XmlReader *reader, const char *text, size_t size)
{
    Bytes *all = &reader->text;
    const TyleAllocator *allocator = reader->loader->allocator;
    if (size > 0 && xml_has_memory(reader, ARRAY_RESERVE(allocator, all, all->count + size))) {
        memcpy(all->items + all->count, text, size);
        all->count += size;
    }
}

static const char *find_attribute(const XML_Char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return NULL;
}

static void add_cell(XmlReader *reader, const char *gid)
{
    gid = gid && *gid ? gid : "0";
    add_text(reader, gid, strlen(gid));
    add_text(reader, ",", 1);
}

/* Returns the record that gets the element's children, or NULL if it may have none. */
static json_t *add_element(XmlReader *reader, json_t *parent, const XmlElement *element,
                           const XML_Char **attributes)
{
    if (element->role == XML_ROLE_SHAPE) {
        const char *points = find_attribute(attributes, "points");
        put_field(reader, parent, element->key, points ? json_string_nocheck(points) : json_true());
        return NULL;
    }
    json_t *record = parent;
    if (element->role == XML_ROLE_ITEM) {
        record = add_item(reader, parent, element->key);
    } else if (element->role == XML_ROLE_RECORD) {
        record = put_field(reader, parent, element->key, json_object());
    }
    for (; record && *attributes; attributes += 2) {
        const char *key = tyle_xml_field_name(element, attributes[0]);
        if (key) {
            put_field(reader, record, key, json_string_nocheck(attributes[1]));
        }
    }
    if (record && element->type) {
        put_field(reader, record, "type", json_string_nocheck(element->type));
    }
    return record;
}

static void XMLCALL open_element(void *context, const XML_Char *name, const XML_Char **attributes)
{
    XmlReader *reader = context;
    if (reader->depth == MOST_NESTING) {
        stop_xml(reader, TYLE_ERROR_LIMIT, "the XML is nested more than 64 deep", "");
    }
    if (!load_is_ok(reader->loader)) {
        return;
    }
    const OpenElement *parent = &reader->open[reader->depth];
    OpenElement *opened = &reader->open[++reader->depth];
    *opened = (OpenElement){NULL, NULL};
    const XmlElement *element =
        parent->element ? tyle_xml_element(parent->element->name, name) : NULL;
    if (!element) {
        return;
    }
    if (element->role == XML_ROLE_CELL) {
        add_cell(reader, find_attribute(attributes, "gid"));
    } else if (++reader->element_count > MOST_XML_ELEMENTS) {
        stop_xml(reader, TYLE_ERROR_LIMIT, "the XML has more than 1,048,576 elements", "");
    } else {
        reader->text.count = 0;
        opened->record = add_element(reader, parent->record, element, attributes);
        opened->element = opened->record ? element : NULL;
    }
}

static void XMLCALL close_element(void *context, const XML_Char *name)
{
    (void)name;
    XmlReader *reader = context;
    if (!load_is_ok(reader->loader)) {
        return;
    }
    const OpenElement *closed = &reader->open[reader->depth--];
    if (closed->element && closed->element->text_key && reader->text.count > 0) {
        const Bytes *text = &reader->text;
        TextSpan rest = {text->items, text->items + text->count};
        skip_blanks(&rest);
        if (!span_is_empty(rest)) {
            put_field(reader, closed->record, closed->element->text_key,
                      json_stringn_nocheck((const char *)text->items, text->count));
        }
        reader->text.count = 0;
    }
}

static void XMLCALL take_characters(void *context, const XML_Char *text, int size)
{
    XmlReader *reader = context;
    const XmlElement *element = reader->open[reader->depth].element;
    if (element && element->text_key) {
        add_text(reader, text, (size_t)size);
    }
}

/* Entities and default attributes both let a short file stand for a vast one. */
static void XMLCALL refuse_entity(void *context, const XML_Char *name, int is_parameter,
                                  const XML_Char *value, int length, const XML_Char *base,
                                  const XML_Char *system_id, const XML_Char *public_id,
                                  const XML_Char *notation)
{
    (void)is_parameter, (void)value, (void)length, (void)base;
    (void)system_id, (void)public_id, (void)notation;
    stop_xml(context, TYLE_ERROR_FORMAT, "a level may declare no XML entity, but this declares ",
             name);
}

static void XMLCALL refuse_attribute(void *context, const XML_Char *element, const XML_Char *name,
                                     const XML_Char *type, const XML_Char *value, int is_required)
{
    (void)element, (void)type, (void)value, (void)is_required;
    stop_xml(context, TYLE_ERROR_FORMAT, "a level may declare no XML attribute, but this declares ",
             name);
}

static void XMLCALL refuse_unknown_entity(void *context, const XML_Char *name, int is_parameter)
{
    (void)is_parameter;
    stop_xml(context, TYLE_ERROR_FORMAT, "bad XML: there is no entity ", name);
}

static void run_expat(XmlReader *reader, TextSpan text)
{
    XML_Parser parser = reader->parser;
    XML_SetUserData(parser, reader);
    XML_SetElementHandler(parser, open_element, close_element);
    XML_SetCharacterDataHandler(parser, take_characters);
    XML_SetEntityDeclHandler(parser, refuse_entity);
    XML_SetAttlistDeclHandler(parser, refuse_attribute);
    XML_SetSkippedEntityHandler(parser, refuse_unknown_entity);
    if (XML_Parse(parser, (const char *)text.start, (int)span_size(text), XML_TRUE) ==
        XML_STATUS_OK) {
        return;
    }
    const enum XML_Error code = XML_GetErrorCode(parser);
    if (load_has_memory(reader->loader, code != XML_ERROR_NO_MEMORY)) {
        const bool is_cut = code == XML_ERROR_NO_ELEMENTS && reader->depth > 0;
        stop_xml(reader, TYLE_ERROR_FORMAT,
                 "bad XML: ", is_cut ? "the file is cut short" : XML_ErrorString(code));
    }
}

json_t *tyle_xml_parse(Loader *loader, TextSpan text, bool is_utf8)
{
    static const XmlElement whole_file = {.name = "/"};
    json_t *root = json_object();
    XmlReader reader = {.loader = loader,
                        .parser = XML_ParserCreate(is_utf8 ? "UTF-8" : NULL),
                        .open = {{&whole_file, root}}};
    if (load_has_memory(loader, root && reader.parser)) {
        run_expat(&reader, text);
    }
    XML_ParserFree(reader.parser);
    ARRAY_RELEASE(loader->allocator, &reader.text);
    if (!load_is_ok(loader)) {
        json_decref(root);
        return NULL;
    }
    return root;
}
