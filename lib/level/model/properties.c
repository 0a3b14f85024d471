#include "properties.h"

#include <stdlib.h>
#include <string.h>

static int compare_properties(const void *left, const void *right)
{
    const Property *a = left;
    const Property *b = right;
    const int by_name = strcmp(a->name, b->name);
    return by_name != 0 ? by_name : (a->place < b->place) - (a->place > b->place);
}

size_t tyle_properties_sort(Property *items, size_t count)
{
    qsort(items, count, sizeof *items, compare_properties);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || strcmp(items[kept - 1].name, items[i].name) != 0) {
            items[kept++] = items[i];
        }
    }
    return kept;
}

typedef struct PropertyName {
    const char *start;
    size_t length;
} PropertyName;

static int compare_with_name(const void *key, const void *item)
{
    const PropertyName *name = key;
    const Property *property = item;
    const int order = strncmp(name->start, property->name, name->length);
    return order != 0 ? order : -(property->name[name->length] != '\0');
}

const Property *tyle_properties_find(const TyleProperties *properties, const char *name,
                                     size_t length)
{
    const PropertyName key = {name, length};
    const Property *found = NULL;
    for (; properties && !found; properties = properties->inherited) {
        found =
            bsearch(&key, properties->items, properties->count, sizeof *found, compare_with_name);
    }
    return found;
}

/* At each depth, the longest name that the path starts with. */
static const Property *follow_path(const TyleProperties *properties, const char *path)
{
    size_t length = path ? strlen(path) : 0;
    while (path && properties) {
        const Property *found = tyle_properties_find(properties, path, length);
        if (found && path[length] == '\0') {
            return found;
        }
        if (found && found->members) {
            properties = found->members;
            path += length + 1;
            length = strlen(path);
            continue;
        }
        do {
            if (length-- == 0) {
                return NULL;
            }
        } while (path[length] != '.');
    }
    return NULL;
}

const char *tyle_property_text(const TyleProperties *properties, const char *path,
                               const char *fallback)
{
    const Property *property = follow_path(properties, path);
    return property && property->text ? property->text : fallback;
}

double tyle_property_number(const TyleProperties *properties, const char *path, double fallback)
{
    const Property *property = follow_path(properties, path);
    return property && property->has_number ? property->number : fallback;
}
