#include "rules.h"

#include "../model/names.h"

#include <stdio.h>

bool tyle_rule_takes_layer(const TyleLevelRule *rule, const TyleLevel *level, int32_t layer)
{
    return !rule->layer || name_matches(rule->layer, level->layers[layer].name) ||
           name_matches(rule->layer, scene_of(level)->contents[layer].own_name);
}

/* Whether a property, of these or of those that they inherit, counts and is not 0. */
static bool is_set_in(const TyleProperties *properties, const Property *property)
{
    return property->number != 0 &&
           tyle_properties_find(properties, property->name, strlen(property->name)) == property;
}

static bool has_property_named(const TyleProperties *properties, const char *name)
{
    for (; properties; properties = properties->inherited) {
        for (size_t i = 0; i < properties->count; i++) {
            if (same_name(properties->items[i].name, name)) {
                return true;
            }
        }
    }
    return false;
}

/* Whether a property like the mark is set, other than one that `unless` has too. */
static bool sets_mark(RuleInLayer *asked, const TyleProperties *properties,
                      const TyleProperties *unless)
{
    const size_t slots = sizeof asked->unmarked / sizeof(const Property *);
    for (const TyleProperties *list = properties; list; list = list->inherited) {
        const Property **unmarked =
            &asked->unmarked[(uintptr_t)list->items / sizeof *list->items % slots];
        bool has_like = false;
        for (size_t i = 0; *unmarked != list->items && i < list->count; i++) {
            const Property *property = &list->items[i];
            if (name_matches(asked->rule->mark, property->name)) {
                has_like = true;
                if (is_set_in(properties, property) &&
                    !has_property_named(unless, property->name)) {
                    return true;
                }
            }
        }
        *unmarked = has_like || list->count == 0 ? *unmarked : list->items;
    }
    return false;
}

static bool has_mark(RuleInLayer *asked, const Item *item)
{
    const char *mark = asked->rule->mark;
    return (*item->class_name && name_matches(mark, item->class_name)) ||
           (*item->name && name_matches(mark, item->name)) ||
           sets_mark(asked, item->properties, NULL) ||
           sets_mark(asked, asked->layer_properties, item->properties);
}

bool tyle_rule_takes_item(void *context, const Item *item)
{
    RuleInLayer *asked = context;
    const TyleLevelRule *rule = asked->rule;
    return (rule->value == 0 || rule->value == item->value) &&
           ((rule->flags & TYLE_RULE_SHAPED) == 0 || item->has_shapes) &&
           (!rule->mark || has_mark(asked, item));
}

/* ---------------------------------------------------------------- a rule that takes nothing */

enum { NAME_LIST_SIZE = 400, LONGEST_LISTED_NAME = 60, MOST_LISTING_EFFORT = 1 << 20 };

/* Different names in quotes, as many as there is room for. */
typedef struct NameList {
    char text[NAME_LIST_SIZE];
    size_t room, effort;
    bool is_cut;
} NameList;

static void list_name(NameList *list, const char *name)
{
    list->is_cut |= ++list->effort > MOST_LISTING_EFFORT;
    char quoted[LONGEST_LISTED_NAME + sizeof "\"\""];
    if (list->is_cut || !*name ||
        snprintf(quoted, sizeof quoted, "\"%.*s\"", LONGEST_LISTED_NAME, name) < 0 ||
        strstr(list->text, quoted)) {
        return;
    }
    const size_t length = strlen(list->text);
    list->is_cut = length + strlen(quoted) + sizeof ", " > list->room;
    if (!list->is_cut) {
        (void)snprintf(list->text + length, sizeof list->text - length, "%s%s",
                       length > 0 ? ", " : "", quoted);
    }
}

static void list_set_properties(NameList *list, const TyleProperties *properties)
{
    for (const TyleProperties *own = properties; own; own = own->inherited) {
        for (size_t i = 0; i < own->count && !list->is_cut; i++) {
            list_name(list, is_set_in(properties, &own->items[i]) ? own->items[i].name : "");
        }
    }
}

static bool list_marks_of_item(void *context, const Item *item)
{
    list_name(context, item->class_name);
    list_name(context, item->name);
    list_set_properties(context, item->properties);
    return true;
}

static const char *end_of_list(const NameList *list)
{
    return list->is_cut ? " and more" : list->text[0] ? "" : "none";
}

/* If the rule names layers that exist, only their marks could have matched, so only those are
 * listed. */
void tyle_refuse_rule(const TyleLevel *level, const TyleLevelRule *rule, size_t index,
                      TyleError *error)
{
    bool names_a_layer = false;
    for (int32_t layer = 0; layer < level->layer_count; layer++) {
        names_a_layer |= tyle_rule_takes_layer(rule, level, layer);
    }
    NameList layers = {.room = NAME_LIST_SIZE * (names_a_layer ? 1 : 2) / 3};
    for (int32_t layer = 0; layer < level->layer_count; layer++) {
        list_name(&layers, level->layers[layer].name);
    }
    NameList marks = {.room = NAME_LIST_SIZE - strlen(layers.text)};
    for (int32_t layer = 0; layer < level->layer_count; layer++) {
        if ((!names_a_layer || tyle_rule_takes_layer(rule, level, layer)) &&
            tyle_take_items(level, layer, list_marks_of_item, &marks, NULL)) {
            list_set_properties(&marks, level->layers[layer].properties);
        }
    }
    tyle_fail(error, TYLE_ERROR_NOT_FOUND,
              "rule %lu matches nothing; the level's layers: %s%s; %s marks: %s%s",
              (unsigned long)index, layers.text, end_of_list(&layers),
              rule->layer && names_a_layer ? "that layer's" : "its", marks.text,
              end_of_list(&marks));
}
