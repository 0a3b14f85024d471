/* What each of Tiled's XML elements is in its JSON. */
#ifndef TYLE_LIB_LEVEL_INPUT_XML_ELEMENTS_H
#define TYLE_LIB_LEVEL_INPUT_XML_ELEMENTS_H

typedef enum XmlRole {
    XML_ROLE_ITEM,   /* a record, added to the list `key` of its parent */
    XML_ROLE_RECORD, /* a record, which is the field `key` of its parent */
    XML_ROLE_MERGED, /* its attributes and children are its parent's */
    XML_ROLE_SHAPE,  /* the field `key` of its parent is its points, or else true */
    XML_ROLE_CELL    /* its gid joins its parent's text, which makes that CSV */
} XmlRole;

typedef struct XmlElement {
    const char *name;
    const char *parents; /* their names, each with a space before and after it */
    XmlRole role;
    const char *key;
    const char *type;     /* the value of its field "type", or NULL */
    const char *text_key; /* the field that gets its text, or NULL */
} XmlElement;

/* NULL for an element that is not read. The root's parent is "/". */
const XmlElement *tyle_xml_element(const char *parent, const char *name);

/* The field for an attribute; NULL for one that is not read. */
const char *tyle_xml_field_name(const XmlElement *element, const char *attribute);

#endif
