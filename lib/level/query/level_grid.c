/* From a level and the game's rules to a grid. */
#include "../../base/error.h"
#include "rules.h"

/* Beyond this many cells, a rule's shapes may cover the level this many times over. */
enum { FREE_EFFORT = 1 << 26, MOST_OVERLAPS = 16 };

static bool check_rules(const TyleLevelRule *rules, size_t count, const TileGrid *grid,
                        TyleError *error)
{
    for (size_t i = 0; i < count; i++) {
        TyleTileInfo info;
        if ((rules[i].flags & ~(TYLE_RULE_SHAPED | TYLE_RULE_OPTIONAL)) != 0 ||
            !RESERVED_IS_ZERO(rules[i].reserved)) {
            tyle_fail(error, TYLE_ERROR_ARGUMENT,
                      "rule %lu has an unknown flag, or a reserved field that is not zero",
                      (unsigned long)i);
            return false;
        }
        if (rules[i].tile != TYLE_TILE_VOID &&
            tyle_tileset_get(tyle_grid_tileset(grid), rules[i].tile, &info) != TYLE_OK) {
            tyle_fail(error, TYLE_ERROR_ARGUMENT,
                      "rule %lu has the tile %u, which the tileset does not define",
                      (unsigned long)i, (unsigned)rules[i].tile);
            return false;
        }
    }
    return true;
}

static bool apply_rule(const TyleLevel *level, const TyleLevelRule *rules, size_t index,
                       Canvas *canvas, TyleError *error)
{
    const TyleLevelRule *rule = &rules[index];
    canvas->tile = rule->tile;
    canvas->effort = FREE_EFFORT + MOST_OVERLAPS * (int64_t)rect_area(canvas->rect);
    bool took_any = false;
    for (int32_t layer = 0; layer < level->layer_count; layer++) {
        if (tyle_rule_takes_layer(rule, level, layer)) {
            RuleInLayer asked = {rule, level->layers[layer].properties, {NULL}};
            took_any |= tyle_take_items(level, layer, tyle_rule_takes_item, &asked, canvas);
        }
    }
    if (canvas->effort < 0) {
        tyle_fail(error, TYLE_ERROR_LIMIT,
                  "the shapes that rule %lu takes cover the level more than %d times over",
                  (unsigned long)index, MOST_OVERLAPS);
        return false;
    }
    if (!took_any && (rule->flags & TYLE_RULE_OPTIONAL) == 0) {
        tyle_refuse_rule(level, rule, index, error);
        return false;
    }
    return true;
}

static bool any_rule_takes_color(const TyleLevel *level, const TyleLevelRule *rules, size_t count,
                                 const Item *color)
{
    for (size_t i = 0; i < count; i++) {
        if (tyle_rule_takes_layer(&rules[i], level, 0) &&
            tyle_rule_takes_item(&(RuleInLayer){.rule = &rules[i]}, color)) {
            return true;
        }
    }
    return false;
}

/* A colour that is one step off must not silently give nothing. */
static bool check_every_pixel(const TyleLevel *level, const TyleLevelRule *rules, size_t count,
                              TyleError *error)
{
    enum { REMEMBERED_COLORS = 251 };
    int32_t taken[REMEMBERED_COLORS] = {0};
    const int32_t *value = level->layers[0].values;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++, value++) {
            int32_t *remembered = &taken[(uint32_t)*value % REMEMBERED_COLORS];
            if (*value == 0 || *value == *remembered) {
                continue;
            }
            char name[COLOR_NAME_SIZE];
            const Item color = tyle_item_of_color(*value, name);
            if (!any_rule_takes_color(level, rules, count, &color)) {
                tyle_fail_at(error, TYLE_ERROR_FORMAT, y + 1, x + 1,
                             "no rule takes the colour %s of the pixel at x %d, y %d", name, x, y);
                return false;
            }
            *remembered = *value;
        }
    }
    return true;
}

static bool paint_grid(TileGrid *grid, const TyleLevel *level, const TyleLevelRule *rules,
                       size_t count, Canvas *canvas, TyleError *error)
{
    (void)tyle_grid_read(grid, &canvas->rect, canvas->tiles);
    for (size_t i = 0; i < count; i++) {
        if (!apply_rule(level, rules, i, canvas, error)) {
            return false;
        }
    }
    if (scene_of(level)->is_picture && !check_every_pixel(level, rules, count, error)) {
        return false;
    }
    const TyleStatus status = tyle_grid_write(grid, &canvas->rect, canvas->tiles);
    return (status == TYLE_OK
                ? tyle_succeed(error)
                : tyle_fail(error, status, "%s", tyle_status_text(status))) == TYLE_OK;
}

TileGrid *tyle_level_grid(const TyleLevel *level, const TyleLevelRule *rules, size_t count,
                          const TyleGridOptions *options, TyleError *error)
{
    if (!level || (!rules && count > 0)) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "the %s NULL", level ? "rules are" : "level is");
        return NULL;
    }
    if (layout_is_staggered(&scene_of(level)->layout)) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "the level is %s, so its cells are no square grid",
                  level->orientation == TYLE_HEXAGONAL ? "hexagonal" : "staggered");
        return NULL;
    }
    TileGrid *grid = tyle_grid_create(level->width, level->height, options, error);
    TyleAllocator allocator;
    if (!grid || !check_rules(rules, count, grid, error) ||
        !tyle_allocator_resolve(options ? options->allocator : NULL, &allocator)) {
        tyle_grid_destroy(grid);
        return NULL;
    }
    Canvas canvas = {.rect = {0, 0, level->width, level->height}};
    canvas.tiles = tyle_allocate(&allocator, rect_area(canvas.rect), sizeof *canvas.tiles);
    canvas.crossings = tyle_allocate(&allocator, (size_t)level->width, 1);
    const bool has_memory = canvas.tiles && canvas.crossings;
    if (!has_memory) {
        tyle_fail_memory(error);
    }
    if (!has_memory || !paint_grid(grid, level, rules, count, &canvas, error)) {
        tyle_grid_destroy(grid);
        grid = NULL;
    }
    tyle_release(&allocator, canvas.tiles, rect_area(canvas.rect), sizeof *canvas.tiles);
    tyle_release(&allocator, canvas.crossings, (size_t)level->width, 1);
    return grid;
}
