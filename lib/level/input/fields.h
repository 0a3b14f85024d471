/* The fields of a record, which is a JSON object. XML has only text, so text serves as a number
 * too. A field that is absent, null or empty gives the fallback. So does one of the wrong kind,
 * which is also a fault. */
#ifndef TYLE_LIB_LEVEL_INPUT_FIELDS_H
#define TYLE_LIB_LEVEL_INPUT_FIELDS_H

#include "loader.h"
#include "numbers.h"

/* No number is farther from 0, so sums and products of a few of them are safe. */
enum { LARGEST_FIELD = 1000000000 };

/* NULL if it is absent or null. */
static inline json_t *field_of(const json_t *record, const char *key)
{
    json_t *value = json_object_get(record, key);
    return json_is_null(value) ? NULL : value;
}

/* Text that lives as long as the record; "" for a field that is no string. */
static inline const char *field_word(const json_t *record, const char *key)
{
    const char *text = json_string_value(json_object_get(record, key));
    return text ? text : "";
}

static inline bool field_is(const json_t *record, const char *key, const char *word)
{
    return strcmp(field_word(record, key), word) == 0;
}

/* For a value that is not in a record. `key` names it in a message. */
double tyle_value_number(Loader *loader, const json_t *value, const char *key, double fallback);
int32_t tyle_value_int(Loader *loader, const json_t *value, const char *key, int32_t fallback);

double tyle_field_number(Loader *loader, const json_t *record, const char *key, double fallback);
int32_t tyle_field_int(Loader *loader, const json_t *record, const char *key, int32_t fallback);
bool tyle_field_bool(Loader *loader, const json_t *record, const char *key, bool fallback);

/* A whole number that is at least `least`. */
int32_t tyle_field_from(Loader *loader, const json_t *record, const char *key, int32_t least,
                        int32_t fallback);

/* The place of a field's text among some words, each with a space after it; -1 if it is none. */
int tyle_field_choice(const json_t *record, const char *key, const char *words);

/* Two fields, or one that is a list of two numbers. */
Vec tyle_field_vec(Loader *loader, const json_t *record, const char *x, const char *y,
                   Vec fallback);
Vec tyle_field_pair(Loader *loader, const json_t *record, const char *key, Vec fallback);

/* 0xAARRGGBB. As in the editors, what is no colour is no fault. */
uint32_t tyle_field_color(const json_t *record, const char *key, uint32_t fallback);

/* A string, number or truth as text that lives as long as the project; NULL for anything else. */
const char *tyle_value_text(Loader *loader, const json_t *value);
const char *tyle_field_text(Loader *loader, const json_t *record, const char *key,
                            const char *fallback);

/* A list, or a list of records. The fallback is NULL, which Jansson takes for an empty list. */
const json_t *tyle_field_list(Loader *loader, const json_t *record, const char *key);
const json_t *tyle_field_records(Loader *loader, const json_t *record, const char *key);

/* Goes through a list until it ends or there is a fault. */
#define FOR_EACH_ITEM(loader, index, list)                                                         \
    for (size_t index = 0; (index) < json_array_size(list) && load_is_ok(loader); (index)++)

#endif
