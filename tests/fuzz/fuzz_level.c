/* Levels of any format. An input is a file, and the files that it names are the seeds. */
#include "fuzz.h"

#include "oracle/ledger.h"

#include <math.h>
#include <string.h>
#include <tyle/level.h>

#ifndef LEVEL_SEEDS
#define LEVEL_SEEDS "seeds/level"
#endif

enum { MOST_CELLS = 1 << 16, LARGEST_SEED = 4096 };

static TyleStatus read_seed(void *context, const char *file, const void **bytes, size_t *size)
{
    char name[1000];
    snprintf(name, sizeof name, "%s/%s", LEVEL_SEEDS, file);
    FILE *stream = strchr(file, '/') ? NULL : fopen(name, "rb");
    if (!stream) {
        return TYLE_ERROR_NOT_FOUND;
    }
    *bytes = context;
    *size = fread(context, 1, LARGEST_SEED, stream);
    fclose(stream);
    return TYLE_OK;
}

typedef struct Census {
    const TyleLevel *level;
    TyleBox view;
    size_t in_view;
} Census;

static void count_sprite(void *context, const TyleSprite *sprite)
{
    Census *census = context;
    const TyleBox a = sprite->box;
    const TyleBox b = census->view;
    require(sprite->sheet >= -1 && sprite->sheet < census->level->sheet_count &&
            sprite->class_name);
    require(!isnan(a.x + a.y + a.width + a.height));
    census->in_view += fmaxf(a.x, b.x) < fmin((double)a.x + a.width, (double)b.x + b.width) &&
                       fmaxf(a.y, b.y) < fmin((double)a.y + a.height, (double)b.y + b.height);
}

static void make_grid(const TyleLevel *level, const TyleLevelRule *rule)
{
    TyleError error;
    TileGrid *grid = tyle_level_grid(level, rule, 1, NULL, &error);
    require((grid != NULL) == (error.status == TYLE_OK) && error.status != TYLE_ERROR_MEMORY);
    tyle_grid_destroy(grid);
}

static void use_level(const TyleLevel *level)
{
    for (int layer = 0; layer < level->layer_count; layer++) {
        Census all = {level, {3, 5, 20, 9}, 0};
        Census seen = all;
        require(tyle_level_draw(level, layer, NULL, 150, count_sprite, &all) == TYLE_OK);
        require(tyle_level_draw(level, layer, &seen.view, 150, count_sprite, &seen) == TYLE_OK);
        require(all.in_view == seen.in_view);
    }
    for (const TyleObject *object = NULL; (object = tyle_level_object(level, NULL, object));) {
        TyleSprite sprite = object->sprite;
        tyle_level_animate(level, &sprite, 150);
        count_sprite(&(Census){.level = level}, &sprite);
        require(object->layer < level->layer_count &&
                tyle_property_text(object->properties, "loot.0", ""));
        require(!isnan(tyle_property_number(object->properties, "a.b.c", 0)));
    }
    if (level->width * level->height <= MOST_CELLS) {
        make_grid(level, &(TyleLevelRule){.tile = TYLE_TILE_WALL});
        make_grid(level, &(TyleLevelRule){.layer = "*s", .mark = "s*d"});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Ledger ledger;
    char seed[LARGEST_SEED];
    const TyleProjectOptions options = {MOST_CELLS, ledger_open(&ledger), read_seed, seed, {0}};
    ledger.cap = (4 << 20) + 400 * size;
    TyleError error;
    TyleProject *project = tyle_project_parse(data, size, &options, &error);
    require(project ? error.status == TYLE_OK : error.status < TYLE_OK && error.message[0]);
    require(error.status != TYLE_ERROR_MEMORY);
    size_t count;
    const TyleLevel *levels = tyle_project_levels(project, &count);
    for (size_t i = 0; i < count; i++) {
        use_level(&levels[i]);
    }
    tyle_project_destroy(project);
    require(ledger.bytes == 0);
    return 0;
}
