#include "xml_elements.h"

#include <stdbool.h>
#include <string.h>

#define HOLDS_PROPERTIES " map layer objectgroup imagelayer group object tile property item "

static const XmlElement XML_ELEMENTS[] = {
    {"tile", " data chunk ", XML_ROLE_CELL, NULL, NULL, NULL},
    {"chunk", " data ", XML_ROLE_ITEM, "chunks", NULL, "data"},
    {"data", " layer ", XML_ROLE_MERGED, NULL, NULL, "data"},

    {"map", " / ", XML_ROLE_MERGED, NULL, "map", NULL},
    {"layer", " map group ", XML_ROLE_ITEM, "layers", "tilelayer", NULL},
    {"objectgroup", " map group ", XML_ROLE_ITEM, "layers", "objectgroup", NULL},
    {"imagelayer", " map group ", XML_ROLE_ITEM, "layers", "imagelayer", NULL},
    {"group", " map group ", XML_ROLE_ITEM, "layers", "group", NULL},

    {"object", " objectgroup ", XML_ROLE_ITEM, "objects", NULL, NULL},
    {"point", " object ", XML_ROLE_SHAPE, "point", NULL, NULL},
    {"ellipse", " object ", XML_ROLE_SHAPE, "ellipse", NULL, NULL},
    {"capsule", " object ", XML_ROLE_SHAPE, "capsule", NULL, NULL},
    {"polygon", " object ", XML_ROLE_SHAPE, "polygon", NULL, NULL},
    {"polyline", " object ", XML_ROLE_SHAPE, "polyline", NULL, NULL},
    {"text", " object ", XML_ROLE_RECORD, "text", NULL, "text"},

    {"properties", HOLDS_PROPERTIES, XML_ROLE_MERGED, NULL, NULL, NULL},
    {"property", " properties ", XML_ROLE_ITEM, "properties", NULL, "value"},
    {"item", " property item ", XML_ROLE_ITEM, "value", NULL, "value"},

    {"tileset", " / ", XML_ROLE_MERGED, NULL, "tileset", NULL},
    {"tileset", " map ", XML_ROLE_ITEM, "tilesets", NULL, NULL},
    {"tileoffset", " tileset ", XML_ROLE_RECORD, "tileoffset", NULL, NULL},
    {"image", " tileset tile imagelayer ", XML_ROLE_MERGED, NULL, NULL, NULL},
    {"tile", " tileset ", XML_ROLE_ITEM, "tiles", NULL, NULL},
    {"objectgroup", " tile ", XML_ROLE_RECORD, "objectgroup", NULL, NULL},
    {"animation", " tile ", XML_ROLE_MERGED, NULL, NULL, NULL},
    {"frame", " animation ", XML_ROLE_ITEM, "animation", NULL, NULL},

    {"template", " / ", XML_ROLE_MERGED, NULL, "template", NULL},
    {"tileset", " template ", XML_ROLE_RECORD, "tileset", NULL, NULL},
    {"object", " template ", XML_ROLE_RECORD, "object", NULL, NULL},
};

static bool has_word(const char *words, const char *word)
{
    for (const char *at = words; (at = strstr(at + 1, word));) {
        if (at[-1] == ' ' && at[strlen(word)] == ' ') {
            return true;
        }
    }
    return false;
}

const XmlElement *tyle_xml_element(const char *parent, const char *name)
{
    for (size_t i = 0; i < sizeof XML_ELEMENTS / sizeof *XML_ELEMENTS; i++) {
        if (strcmp(XML_ELEMENTS[i].name, name) == 0 && has_word(XML_ELEMENTS[i].parents, parent)) {
            return &XML_ELEMENTS[i];
        }
    }
    return NULL;
}

const char *tyle_xml_field_name(const XmlElement *element, const char *attribute)
{
    static const char *const of_image[][2] = {{"source", "image"},
                                              {"width", "imagewidth"},
                                              {"height", "imageheight"},
                                              {"trans", "transparentcolor"}};
    if (strcmp(element->name, "image") != 0) {
        return attribute;
    }
    for (size_t i = 0; i < sizeof of_image / sizeof *of_image; i++) {
        if (strcmp(of_image[i][0], attribute) == 0) {
            return of_image[i][1];
        }
    }
    return NULL;
}
