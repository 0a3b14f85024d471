/* What the suites of tyle-level share. JSON is written with ' for ", to keep it readable. */
#ifndef TYLE_TESTS_LEVEL_LEVEL_CHECKS_H
#define TYLE_TESTS_LEVEL_LEVEL_CHECKS_H

#include "level_samples.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* Files in memory: a name, its text, the next name and so on. */
typedef struct Archive {
    const char *const *entries;
    int reads;
    Buffer last;
} Archive;

/* The option `read`, whose context is an Archive. The caller frees `last`. */
TyleStatus read_from_archive(void *context, const char *file, const void **bytes, size_t *size);

/* Loads the first of some files. It gives the first level, or NULL, and fills `load_error`. The
 * project lasts until the next load. */
#define try_files(...) load_archive(LINES(__VA_ARGS__), NULL)
const TyleLevel *load_archive(const char *const *entries, const TyleProjectOptions *options);
const TyleLevel *load_bytes(Buffer bytes, const TyleProjectOptions *options); /* which it frees */
const TyleLevel *load_file(const char *name);
extern TyleProject *loaded_project;
extern TyleError load_error;

/* The same, when it must load. */
#define load_files(...) must_have_loaded(try_files(__VA_ARGS__), __LINE__)
#define load_text(text) load_files("level", text)
const TyleLevel *must_have_loaded(const TyleLevel *level, int line);

/* Asserts that `made` is NULL, and that `load_error` has this status and each of the parts. */
#define assert_fails(made, status, ...) assert_failure(made, status, LINES(__VA_ARGS__), __LINE__)
void assert_failure(const void *made, TyleStatus status, const char *const *parts, int line);

enum { MOST_SPRITES = 4096 };

typedef struct Sprites {
    TyleSprite items[MOST_SPRITES];
    size_t count;
} Sprites;

/* Valid until the next call. */
const Sprites *sprites_of(const TyleLevel *level, int layer, const TyleBox *view, uint64_t time_ms);

/* A grid with the sample tiles, or NULL. It fills `load_error`, and lasts until the next one. */
#define grid_by(level, ...)                                                                        \
    grid_by_rules(level, (TyleLevelRule[]){__VA_ARGS__}, COUNT_OF(((TyleLevelRule[]){__VA_ARGS__})))
TileGrid *grid_by_rules(const TyleLevel *level, const TyleLevelRule *rules, size_t count);
#define WALLS(...)                                                                                 \
    {                                                                                              \
        .tile = TYLE_TILE_WALL, __VA_ARGS__                                                        \
    }

#define assert_box(box, ...) assert_same_box(box, (TyleBox){__VA_ARGS__}, __LINE__)
#define assert_rect(rect, ...)                                                                     \
    assert_box(                                                                                    \
        ((TyleBox){(float)(rect).x, (float)(rect).y, (float)(rect).width, (float)(rect).height}),  \
        __VA_ARGS__)
#define assert_point(point, ...)                                                                   \
    assert_box(((TyleBox){(float)(point).x, (float)(point).y, 0, 0}), __VA_ARGS__, 0, 0)
void assert_same_box(TyleBox box, TyleBox right, int line);

#define assert_text(properties, path, text)                                                        \
    ck_assert_str_eq(tyle_property_text(properties, path, "absent"), text)
#define assert_number(properties, path, number)                                                    \
    ck_assert_double_eq(tyle_property_number(properties, path, -99), number)

#endif
