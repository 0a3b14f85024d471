/* A layer's tiles, values and objects, in the one form that a rule sees: each is an *item*. */
#ifndef TYLE_LIB_LEVEL_QUERY_ITEMS_H
#define TYLE_LIB_LEVEL_QUERY_ITEMS_H

#include "../model/project.h"
#include "shapes.h"

enum { COLOR_NAME_SIZE = sizeof "#rrggbb" };

typedef struct Item {
    const char *class_name, *name;
    const TyleProperties *properties;
    int32_t value; /* as in TyleLevelRule; 0 if it has none */
    bool has_shapes;
} Item;

/* Its answer may be remembered for other cells with the same tile or value. */
typedef bool ItemTest(void *context, const Item *item);

/* Asks about the items of a layer, and paints those that pass, unless `canvas` is NULL. True if any
 * does. */
bool tyle_take_items(const TyleLevel *level, int32_t layer, ItemTest *test, void *context,
                     Canvas *canvas);

/* A picture's value is named by its colour, which is written to `name`. */
Item tyle_item_of_color(int32_t value, char name[COLOR_NAME_SIZE]);

#endif
