/* A file of XML or JSON, as a tree of Jansson's values. Tiled's XML becomes the tree that its JSON
 * would give, so the readers know only one form. */
#ifndef TYLE_LIB_LEVEL_INPUT_DOCUMENT_H
#define TYLE_LIB_LEVEL_INPUT_DOCUMENT_H

#include "loader.h"

typedef enum DocumentKind {
    DOCUMENT_UNKNOWN,
    DOCUMENT_TILED_MAP,
    DOCUMENT_TILED_TILESET,
    DOCUMENT_TILED_TEMPLATE,
    DOCUMENT_TILED_WORLD,
    DOCUMENT_LDTK_PROJECT,
    DOCUMENT_LDTK_LEVEL,
    DOCUMENT_KIND_COUNT
} DocumentKind;

/* The caller releases the tree with json_decref(). Text that is neither XML nor JSON gives a null,
 * whose kind is unknown. */
json_t *tyle_document_parse(Loader *loader, TextSpan bytes);

DocumentKind tyle_document_kind(const json_t *root);

/* Such as "a Tiled map". */
const char *tyle_document_kind_name(DocumentKind kind);

/* The two parsers. `is_utf8` overrides what the XML declares. */
json_t *tyle_json_parse(Loader *loader, TextSpan text);
json_t *tyle_xml_parse(Loader *loader, TextSpan text, bool is_utf8);

#endif
