#include "document.h"

#include "fields.h"

json_t *tyle_document_parse(Loader *loader, TextSpan bytes)
{
    const bool is_marked = starts_with_byte_order_mark(bytes);
    Bytes store = {0};
    TextSpan text = bytes;
    TyleError error;
    json_t *root = NULL;
    if (is_marked && tyle_text_decode(bytes, loader->allocator, &store, &text, &error) != TYLE_OK) {
        tyle_load_fail_with(loader, &error);
    } else {
        TextSpan rest = text;
        skip_blanks(&rest);
        if (span_is_empty(rest)) {
            tyle_load_fail(loader, TYLE_ERROR_FORMAT, "the file is empty");
        } else if (*rest.start == '<') {
            root = tyle_xml_parse(loader, text, is_marked);
        } else if (*rest.start == '{' || *rest.start == '[') {
            root = tyle_json_parse(loader, text);
        } else {
            root = json_null();
        }
    }
    ARRAY_RELEASE(loader->allocator, &store);
    return root;
}

/* Tiled names the kind, except in old JSON. Otherwise the first telling field decides. */
DocumentKind tyle_document_kind(const json_t *root)
{
    static const struct {
        DocumentKind kind;
        const char *type, *field;
    } signs[] = {
        {DOCUMENT_LDTK_LEVEL, NULL, "layerInstances"},   {DOCUMENT_LDTK_PROJECT, NULL, "levels"},
        {DOCUMENT_LDTK_PROJECT, NULL, "worlds"},         {DOCUMENT_TILED_MAP, "map", "layers"},
        {DOCUMENT_TILED_TEMPLATE, "template", "object"}, {DOCUMENT_TILED_WORLD, "world", "maps"},
        {DOCUMENT_TILED_TILESET, "tileset", "tilewidth"}};
    const char *type = field_word(root, "type");
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (*type ? signs[i].type && strcmp(type, signs[i].type) == 0
                  : json_object_get(root, signs[i].field) != NULL) {
            return signs[i].kind;
        }
    }
    return DOCUMENT_UNKNOWN;
}

const char *tyle_document_kind_name(DocumentKind kind)
{
    static const char *const names[DOCUMENT_KIND_COUNT] = {
        [DOCUMENT_UNKNOWN] = "a file of another kind",
        [DOCUMENT_TILED_MAP] = "a Tiled map",
        [DOCUMENT_TILED_TILESET] = "a Tiled tileset",
        [DOCUMENT_TILED_TEMPLATE] = "a Tiled template",
        [DOCUMENT_TILED_WORLD] = "a Tiled world",
        [DOCUMENT_LDTK_PROJECT] = "an LDtk project",
        [DOCUMENT_LDTK_LEVEL] = "a level of an LDtk project"};
    return names[kind];
}
