#include "fields.h"

static void refuse_value(Loader *loader, const json_t *value, const char *key, const char *expected)
{
    char number[NUMBER_TEXT_SIZE] = "";
    if (json_is_number(value)) {
        tyle_format_decimal(json_number_value(value), number);
    }
    const char *shown = json_is_string(value) ? json_string_value(value) : number;
    tyle_load_fail(loader, TYLE_ERROR_FORMAT, "\"%s\" must be %s%s%.40s", key, expected,
                   *shown ? ", not " : "", shown);
}

static bool is_left_out(const json_t *value)
{
    return !value || json_is_null(value) || (json_is_string(value) && !json_string_length(value));
}

double tyle_value_number(Loader *loader, const json_t *value, const char *key, double fallback)
{
    if (is_left_out(value)) {
        return fallback;
    }
    double number = json_number_value(value);
    if (json_is_string(value) ? !tyle_parse_decimal(json_string_value(value), &number)
                              : !json_is_number(value)) {
        refuse_value(loader, value, key, "a number");
        return fallback;
    }
    if (fabs(number) > LARGEST_FIELD) {
        refuse_value(loader, value, key, "within a billion of 0");
        return fallback;
    }
    return number;
}

int32_t tyle_value_int(Loader *loader, const json_t *value, const char *key, int32_t fallback)
{
    const double number = tyle_value_number(loader, value, key, fallback);
    if (number != (int32_t)number) {
        refuse_value(loader, value, key, "a whole number");
        return fallback;
    }
    return (int32_t)number;
}

double tyle_field_number(Loader *loader, const json_t *record, const char *key, double fallback)
{
    return tyle_value_number(loader, json_object_get(record, key), key, fallback);
}

int32_t tyle_field_int(Loader *loader, const json_t *record, const char *key, int32_t fallback)
{
    return tyle_value_int(loader, json_object_get(record, key), key, fallback);
}

int32_t tyle_field_from(Loader *loader, const json_t *record, const char *key, int32_t least,
                        int32_t fallback)
{
    const int32_t number = tyle_field_int(loader, record, key, fallback);
    if (number < least) {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT, "\"%s\" must be at least %d, not %d", key,
                       (int)least, (int)number);
        return fallback;
    }
    return number;
}

bool tyle_field_bool(Loader *loader, const json_t *record, const char *key, bool fallback)
{
    const json_t *value = json_object_get(record, key);
    if (json_is_true(value) || field_is(record, key, "true")) {
        return true;
    }
    if (json_is_false(value) || field_is(record, key, "false")) {
        return false;
    }
    return tyle_value_number(loader, value, key, fallback) != 0;
}

int tyle_field_choice(const json_t *record, const char *key, const char *words)
{
    const char *word = field_word(record, key);
    const size_t length = strlen(word);
    for (int place = 0; *words; place++, words = strchr(words, ' ') + 1) {
        if (strncmp(words, word, length) == 0 && words[length] == ' ') {
            return place;
        }
    }
    return -1;
}

Vec tyle_field_vec(Loader *loader, const json_t *record, const char *x, const char *y, Vec fallback)
{
    fallback.x = tyle_field_number(loader, record, x, fallback.x);
    fallback.y = tyle_field_number(loader, record, y, fallback.y);
    return fallback;
}

Vec tyle_field_pair(Loader *loader, const json_t *record, const char *key, Vec fallback)
{
    const json_t *pair = tyle_field_list(loader, record, key);
    if (pair && json_array_size(pair) < 2) {
        refuse_value(loader, pair, key, "a list of two numbers");
    }
    fallback.x = tyle_value_number(loader, json_array_get(pair, 0), key, fallback.x);
    fallback.y = tyle_value_number(loader, json_array_get(pair, 1), key, fallback.y);
    return fallback;
}

uint32_t tyle_field_color(const json_t *record, const char *key, uint32_t fallback)
{
    const char *text = field_word(record, key);
    uint32_t color;
    return tyle_parse_color(text + (*text == '#'), &color) ? color : fallback;
}

const char *tyle_value_text(Loader *loader, const json_t *value)
{
    if (json_is_boolean(value)) {
        return json_is_true(value) ? "true" : "false";
    }
    if (json_is_number(value)) {
        char number[NUMBER_TEXT_SIZE];
        tyle_format_decimal(json_number_value(value), number);
        return tyle_load_keep(loader, number);
    }
    return json_is_string(value) ? tyle_load_keep(loader, json_string_value(value)) : NULL;
}

const char *tyle_field_text(Loader *loader, const json_t *record, const char *key,
                            const char *fallback)
{
    const json_t *value = json_object_get(record, key);
    if (is_left_out(value)) {
        return fallback;
    }
    const char *text = tyle_value_text(loader, value);
    if (!text) {
        refuse_value(loader, value, key, "text");
    }
    return text ? text : fallback;
}

const json_t *tyle_field_list(Loader *loader, const json_t *record, const char *key)
{
    const json_t *list = field_of(record, key);
    if (list && !json_is_array(list)) {
        refuse_value(loader, list, key, "a list");
        return NULL;
    }
    return list;
}

const json_t *tyle_field_records(Loader *loader, const json_t *record, const char *key)
{
    const json_t *list = tyle_field_list(loader, record, key);
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!json_is_object(json_array_get(list, i))) {
            refuse_value(loader, json_array_get(list, i), key, "a list of JSON objects");
            return NULL;
        }
    }
    return list;
}
