/* What a rule takes, and what to say when that is nothing. */
#ifndef TYLE_LIB_LEVEL_QUERY_RULES_H
#define TYLE_LIB_LEVEL_QUERY_RULES_H

#include "../model/properties.h"
#include "items.h"

bool tyle_rule_takes_layer(const TyleLevelRule *rule, const TyleLevel *level, int32_t layer);

/* A rule, as it is asked about the items of one layer. */
typedef struct RuleInLayer {
    const TyleLevelRule *rule;
    const TyleProperties *layer_properties;
    /* Many items share their properties, so lists that have no name like the mark are remembered.
     */
    const Property *unmarked[64];
} RuleInLayer;

/* An ItemTest, whose context is a RuleInLayer. */
bool tyle_rule_takes_item(void *context, const Item *item);

/* Fills `error` with TYLE_ERROR_NOT_FOUND, and lists the level's layers and marks. */
void tyle_refuse_rule(const TyleLevel *level, const TyleLevelRule *rule, size_t index,
                      TyleError *error);

#endif
