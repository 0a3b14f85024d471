/* Lighting a scene: the ambient light, each light that can reach it, and then which cells are lit.
 *
 * `lit` may also be the blockers or the player's view, so it is written last. Until then all lies
 * in its scratch: the cells reached, the colours if the caller has no room for them, and a light's
 * view. */
#include "lightmap.h"

typedef struct LightScene {
    Lightmap map;
    ViewCast cast;
    size_t reached_words;
    bool has_own_pixels;
} LightScene;

static bool light_shape_resolve(const TyleLight *light, ViewShape *out)
{
    const TyleSightOptions options = {
        .shape = TYLE_CIRCLE, .heading = light->heading, .arc = light->arc};
    return view_shape_resolve(light->x, light->y, light->radius, &options, out);
}

static bool lights_are_valid(const TyleLight *lights, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        ViewShape shape;
        if (!light_shape_resolve(&lights[i], &shape) || lights[i].radius > TYLE_MAX_SIDE ||
            (lights[i].flags & ~TYLE_LIGHT_CARRIED) != 0 || !RESERVED_IS_ZERO(lights[i].reserved)) {
            return false;
        }
    }
    return true;
}

static bool light_options_are_valid(const TyleLightOptions *options)
{
    return options->threshold <= UINT8_MAX && are_tile_flags(options->barriers) &&
           RESERVED_IS_ZERO(options->reserved);
}

static uint32_t brightest_channel(const uint8_t *pixel)
{
    return (uint32_t)max_int(pixel[0], max_int(pixel[1], pixel[2]));
}

static uint32_t brightness_of(uint32_t color)
{
    const uint32_t pixel = pixel_of(color, 0);
    return brightest_channel((const uint8_t *)&pixel);
}

/* The scratch may have moved. */
static void find_scene_memory(LightScene *scene)
{
    uint64_t *scratch = scene->cast.host->scratch.items;
    scene->map.reached.words = scratch;
    if (scene->has_own_pixels) {
        scene->map.pixels = (uint8_t *)(scratch + scene->reached_words);
    }
}

/* Makes room for everything but the lights' views, with no cell reached yet. */
static bool reserve_scene(LightScene *scene, TyleCells *lit)
{
    const TyleRect rect = scene->map.rect;
    const size_t words = (size_t)words_for(rect.width) * (size_t)rect.height;
    const size_t pixel_words = scene->has_own_pixels ? (rect_area(rect) + 1) / 2 : 0;
    if (!ARRAY_RESERVE(&lit->allocator, &lit->scratch, words + pixel_words)) {
        return false;
    }
    scene->cast.host = lit;
    scene->cast.keeps_members = true;
    scene->cast.kept_scratch = words + pixel_words;
    scene->reached_words = words;
    scene->map.reached.frame =
        (TyleRect){rect.x, rect.y, words_for(rect.width) * WORD_BITS, rect.height};
    find_scene_memory(scene);
    memset(scene->map.reached.words, 0, words * sizeof(uint64_t));
    return true;
}

static void fill_with_ambient(const Lightmap *map, uint32_t ambient)
{
    const uint32_t pixel = pixel_of(ambient, UINT8_MAX);
    uint8_t *first_row = map->pixels;
    const size_t row_size = (size_t)map->rect.width * PIXEL_BYTES;
    for (size_t i = 0; i < row_size; i += PIXEL_BYTES) {
        memcpy(first_row + i, &pixel, sizeof pixel);
    }
    for (size_t row = 1; row < (size_t)map->rect.height; row++) {
        memcpy(first_row + row * map->pitch, first_row, row_size);
    }
}

/* Whether the circle of a light on the map holds any cell of `rect`. */
static bool light_is_in_range(const TyleLight *light, TyleRect rect)
{
    const int dx = max_int(max_int(rect.x - light->x, light->x - (rect_right(rect) - 1)), 0);
    const int dy = max_int(max_int(rect.y - light->y, light->y - (rect_bottom(rect) - 1)), 0);
    return within_radius(TYLE_CIRCLE, light->radius, dx, dy);
}

/* The steps from a light that take in `rect` and the cells round it, and no more than its radius.
 */
static int light_reach(const TyleLight *light, TyleRect rect)
{
    const int dx = max_int(light->x - (rect.x - 1), rect_right(rect) - light->x);
    const int dy = max_int(light->y - (rect.y - 1), rect_bottom(rect) - light->y);
    return min_int(max_int(dx, dy), light->radius);
}

static bool add_lights(LightScene *scene, const TyleLight *lights, size_t count,
                       const TyleCells *player_view)
{
    ViewCast *cast = &scene->cast;
    for (size_t i = 0; i < count; i++) {
        const TyleLight *light = &lights[i];
        if (!grid_has(cast->occluders.grid, light->x, light->y) ||
            !light_is_in_range(light, scene->map.rect) || brightness_of(light->color) == 0) {
            continue;
        }
        light_shape_resolve(light, &cast->shape);
        if (!tyle_view_cast(cast, light_reach(light, scene->map.rect))) {
            return false;
        }
        find_scene_memory(scene);
        const bool is_carried = (light->flags & TYLE_LIGHT_CARRIED) != 0;
        tyle_lightmap_add(&scene->map, light, cast, is_carried ? NULL : player_view);
    }
    return true;
}

static void drop_dim_cells(Lightmap *map, uint32_t threshold)
{
    for (int y = map->rect.y; y < rect_bottom(map->rect); y++) {
        uint64_t *row = cells_row(&map->reached, y);
        for (int word = 0; word < cells_stride(&map->reached); word++) {
            const uint8_t *pixels = lightmap_at(map, map->rect.x + word * WORD_BITS, y);
            uint64_t bright = 0;
            for (uint64_t left = row[word]; left != 0; left = without_lowest_bit(left)) {
                const size_t i = (size_t)lowest_bit(left);
                bright |= (uint64_t)(brightest_channel(pixels + i * PIXEL_BYTES) >= threshold) << i;
            }
            row[word] = bright;
        }
    }
}

/* Lights the scene's rectangle, and replaces `lit`. False if there is no memory.
 *
 * Gains are rounded up, so with a threshold of 1 each cell that a light reaches is lit. Then, or if
 * the ambient light is enough, no colour need be read, nor worked out unless the caller wants it.
 */
static bool light_scene(LightScene *scene, const TyleLight *lights, size_t count,
                        const TyleLightOptions *options, TyleCells *lit)
{
    Lightmap *map = &scene->map;
    const bool all_is_lit = brightness_of(options->ambient) >= options->threshold &&
                            brightness_of(options->ambient) > 0;
    const bool reads_colors = !all_is_lit && options->threshold > 1;
    if (reads_colors && !map->pixels) {
        scene->has_own_pixels = true;
        map->pitch = (size_t)map->rect.width * PIXEL_BYTES;
    }
    if (!reserve_scene(scene, lit)) {
        return false;
    }
    if (map->pixels) {
        fill_with_ambient(map, options->ambient);
    }
    if ((map->pixels || !all_is_lit) && !add_lights(scene, lights, count, options->view)) {
        return false;
    }
    if (all_is_lit) {
        tyle_cells_put_rect(&map->reached, map->rect);
    } else if (reads_colors) {
        drop_dim_cells(map, options->threshold);
    }
    if (!tyle_cells_reset(lit, map->rect)) {
        return false;
    }
    memcpy(lit->words, map->reached.words, scene->reached_words * sizeof *lit->words);
    return true;
}

TyleStatus tyle_cast_lights(const TileGrid *grid, const TyleRect *rect, const TyleLight *lights,
                            size_t count, const TyleLightOptions *options, uint8_t *pixels,
                            TyleCells *lit)
{
    static const TyleLightOptions defaults;
    options = options ? options : &defaults;
    if (!grid || !lit || !rect_is_valid(grid_rect(grid, rect)) || (!lights && count > 0) ||
        !light_options_are_valid(options) || !lights_are_valid(lights, count)) {
        return cells_refuse(lit, TYLE_ERROR_ARGUMENT);
    }
    const TyleRect wanted = grid_rect(grid, rect);
    const TyleRect inside = rect_clip(wanted, grid_bounds(grid));
    if (pixels && rect_area(inside) < rect_area(wanted)) {
        memset(pixels, 0, rect_area(wanted) * PIXEL_BYTES);
    }
    if (rect_is_empty(inside)) {
        return cells_refuse(lit, TYLE_OK);
    }
    LightScene scene = {.map.rect = inside};
    if (pixels) {
        scene.map.pixels = pixels + rect_index(wanted, inside.x, inside.y) * PIXEL_BYTES;
        scene.map.pitch = (size_t)wanted.width * PIXEL_BYTES;
    }
    occluders_init(&scene.cast.occluders, grid, options->barriers, options->blockers);
    return light_scene(&scene, lights, count, options, lit) ? TYLE_OK
                                                            : cells_refuse(lit, TYLE_ERROR_MEMORY);
}
