/* Custom properties. A class, a list and a point are all properties with members: a list's are
 * named "0", "1" and so on, and "#". */
#ifndef TYLE_LIB_LEVEL_MODEL_PROPERTIES_H
#define TYLE_LIB_LEVEL_MODEL_PROPERTIES_H

#include <tyle/level.h>

typedef struct Property {
    const char *name;
    const char *text; /* or NULL */
    const TyleProperties *members;
    double number; /* 0 if it has none */
    bool has_number;
    uint32_t place; /* in its file, since the last of one name counts */
} Property;

struct TyleProperties {
    const Property *items; /* sorted by name, each name once */
    size_t count;
    const TyleProperties *inherited;
};

/* Sorts properties, drops those that a later one replaces, and returns how many are left. */
size_t tyle_properties_sort(Property *items, size_t count);

/* The own or inherited property whose name is these `length` bytes, or NULL. */
const Property *tyle_properties_find(const TyleProperties *properties, const char *name,
                                     size_t length);

#endif
