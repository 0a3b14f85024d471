#include "oracle/light.h"

#include "oracle/samples.h"
#include "oracle/sight.h"

#include <string.h>

/* One light, and what it reaches. */
typedef struct Shine {
    const TileGrid *grid;
    const TyleLightOptions *options;
    const TyleLight *light;
    TyleCells *reached;
} Shine;

static bool is_opaque(const Shine *shine, int x, int y)
{
    return oracle_is_opaque(shine->grid, x, y, shine->options->barriers, shine->options->blockers);
}

static bool gives_to(const Shine *shine, int x, int y)
{
    const TyleLight *light = shine->light;
    if (!tyle_cells_has(shine->reached, x, y)) {
        return false;
    }
    if (!shine->options->view || (light->flags & TYLE_LIGHT_CARRIED) || !is_opaque(shine, x, y) ||
        (x == light->x && y == light->y)) {
        return true;
    }
    for (TyleDirection direction = TYLE_NORTH; direction <= TYLE_NORTH_WEST; direction++) {
        const int to_x = x + tyle_direction_dx(direction);
        const int to_y = y + tyle_direction_dy(direction);
        const bool is_beside =
            direction % 2 == 0 || (is_opaque(shine, to_x, y) && is_opaque(shine, x, to_y));
        if (is_beside && !is_opaque(shine, to_x, to_y) &&
            tyle_cells_has(shine->reached, to_x, to_y) &&
            tyle_cells_has(shine->options->view, to_x, to_y)) {
            return true;
        }
    }
    return false;
}

static int64_t divide_up(int64_t above, int64_t below)
{
    return (above + below - 1) / below;
}

static void add_color(uint8_t *pixel, uint32_t color, int64_t weight)
{
    for (int channel = 0; channel < 3; channel++) {
        const int64_t part = color >> (16 - 8 * channel) & 0xFF;
        const int64_t sum = pixel[channel] + divide_up(part * weight, 256);
        pixel[channel] = (uint8_t)(sum < 255 ? sum : 255);
    }
}

static bool is_on_map(const TileGrid *grid, int x, int y)
{
    return x >= 0 && y >= 0 && x < tyle_grid_width(grid) && y < tyle_grid_height(grid);
}

static void add_light(const Shine *shine, TyleRect rect, uint8_t *pixels)
{
    const TyleLight *light = shine->light;
    const TyleSightOptions sight = {.shape = TYLE_CIRCLE,
                                    .heading = light->heading,
                                    .arc = light->arc,
                                    .barriers = shine->options->barriers,
                                    .blockers = shine->options->blockers};
    oracle_see(shine->grid, light->x, light->y, light->radius, &sight, shine->reached);
    const int64_t limit = (int64_t)light->radius * light->radius + light->radius + 1;
    for (TylePoint at = {-1, -1}; tyle_cells_next(shine->reached, &at);) {
        const int column = at.x - rect.x;
        const int row = at.y - rect.y;
        if (column >= 0 && column < rect.width && row >= 0 && row < rect.height &&
            gives_to(shine, at.x, at.y)) {
            const int64_t dx = at.x - light->x;
            const int64_t dy = at.y - light->y;
            add_color(pixels + 4 * (size_t)(row * rect.width + column), light->color,
                      divide_up(256 * (limit - dx * dx - dy * dy), limit));
        }
    }
}

void oracle_cast_lights(const TileGrid *grid, TyleRect rect, const TyleLight *lights, size_t count,
                        const TyleLightOptions *options, uint8_t *pixels, TyleCells *lit)
{
    memset(pixels, 0, 4 * (size_t)rect.width * (size_t)rect.height);
    Shine shine = {grid, options, NULL, tyle_cells_create(NULL)};
    for (size_t i = 0; i < count; i++) {
        shine.light = &lights[i];
        if (is_on_map(grid, lights[i].x, lights[i].y)) {
            add_light(&shine, rect, pixels);
        }
    }
    tyle_cells_destroy(shine.reached);

    const uint32_t threshold = options->threshold > 0 ? options->threshold : 1;
    tyle_cells_clear(lit);
    for (int i = 0; i < rect.width * rect.height; i++) {
        const TylePoint at = {rect.x + i % rect.width, rect.y + i / rect.width};
        uint8_t *pixel = pixels + 4 * (size_t)i;
        if (is_on_map(grid, at.x, at.y)) {
            add_color(pixel, options->ambient, 256);
            pixel[3] = 255;
        }
        if (pixel[0] >= threshold || pixel[1] >= threshold || pixel[2] >= threshold) {
            tyle_cells_add(lit, at.x, at.y);
        }
    }
}

TyleLight random_light(TyleRandom *random, const TileGrid *grid, int most_radius)
{
    static const uint32_t masks[] = {0xFFFFFFFF, 0xFFFFFFFF, 0x3F3F3F, 0x010001, 0xFF00FF00, 0};
    TyleLight light = {0};
    light.x = random_between(random, -1, tyle_grid_width(grid));
    light.y = random_between(random, -1, tyle_grid_height(grid));
    light.radius = random_between(random, 0, most_radius);
    light.color = tyle_random_below(random, UINT32_MAX);
    light.color &= masks[tyle_random_below(random, sizeof masks / sizeof *masks)];
    light.heading = random_between(random, -720, 720);
    light.arc = random_chance(random, 25) ? random_between(random, 0, 360) : 0;
    light.flags = random_chance(random, 20) ? TYLE_LIGHT_CARRIED : 0;
    return light;
}
