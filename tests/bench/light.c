/* Lighting a whole map, and looking with other things in the way than opaque tiles. */
#include "oracle/light.h"
#include "bench.h"
#include "oracle/samples.h"
#include "oracle/sight.h"
#include "peer_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LIGHTS = 200, VIEWERS = 2000, CHECKED_VIEWERS = 20, BLOCKERS = 200, PLAYER_RADIUS = 40 };
enum { LARGE_MAP_CELLS = 512 * 512 /* at least */ };

typedef struct Scene {
    const Map *map;
    TyleLight lights[LIGHTS];
    TyleLightOptions options;
    uint8_t *pixels;
    TyleCells *lit;

    PeerView peer;
} Scene;

static size_t map_cells(const Map *map)
{
    return (size_t)map->width * (size_t)map->height;
}

static void light_ours(void *context)
{
    const Scene *scene = context;
    tyle_cast_lights(scene->map->grid, NULL, scene->lights, LIGHTS, &scene->options, scene->pixels,
                     scene->lit);
}

static void light_peer(void *context)
{
    Scene *scene = context;
    peer_cast_lights(&scene->peer, scene->lights, LIGHTS, scene->pixels);
}

static void check_scene(Scene *scene)
{
    const Map *map = scene->map;
    uint8_t *expected = allocate(map_cells(map), 4);
    TyleCells *expected_lit = tyle_cells_create(NULL);
    oracle_cast_lights(map->grid, (TyleRect){0, 0, map->width, map->height}, scene->lights, LIGHTS,
                       &scene->options, expected, expected_lit);
    light_ours(scene);
    require(memcmp(scene->pixels, expected, 4 * map_cells(map)) == 0 &&
                same_cells(scene->lit, expected_lit),
            "%s is lit wrongly", map->name);
    tyle_cells_destroy(expected_lit);
    free(expected);
}

static Times race_lights(const Map *map, int radius, bool with_view)
{
    Scene scene = {
        .map = map, .pixels = allocate(map_cells(map), 4), .lit = tyle_cells_create(NULL)};
    TyleRandom random = {1};
    for (size_t i = 0; i < LIGHTS; i++) {
        const TylePoint at = map_random_cell(map, &random);
        scene.lights[i] =
            (TyleLight){at.x, at.y, radius, .color = 1 + tyle_random_below(&random, 0xFFFFFF)};
    }
    TyleCells *view = tyle_cells_create(NULL); /* a team's, so that it spans the map */
    const TyleSightOptions add = {.flags = TYLE_SIGHT_ADD};
    for (size_t i = 0; i < LIGHTS; i += 10) {
        tyle_see(map->grid, scene.lights[i].x, scene.lights[i].y, PLAYER_RADIUS, &add, view);
    }
    scene.options.view = with_view ? view : NULL;
    check_scene(&scene);
    bool *is_clear = clear_cells_of(map->grid);
    scene.peer = peer_view_open(is_clear, map->width, map->height, radius);
    const Times times = race(light_ours, light_peer, &scene);
    peer_view_close(&scene.peer);
    tyle_cells_destroy(view);
    tyle_cells_destroy(scene.lit);
    free(is_clear);
    free(scene.pixels);
    return times;
}

static Times race_lights_alone(const Map *map, int radius)
{
    return race_lights(map, radius, false);
}

static Times race_lights_with_view(const Map *map, int radius)
{
    return race_lights(map, radius, true);
}

typedef struct Watch {
    const TileGrid *grid;
    TylePoint viewers[VIEWERS];
    int radius;
    TyleSightOptions options;
    TyleCells *view;
} Watch;

static void look_round(const Watch *watch, const TyleSightOptions *options)
{
    for (size_t i = 0; i < VIEWERS; i++) {
        const TylePoint at = watch->viewers[i];
        tyle_see(watch->grid, at.x, at.y, watch->radius, options, watch->view);
    }
}

static void look_with_options(void *context)
{
    const Watch *watch = context;
    look_round(watch, &watch->options);
}

static void look_plainly(void *context)
{
    look_round(context, &(TyleSightOptions){.shape = TYLE_CIRCLE});
}

static Times race_looks(const Map *map, int radius, uint32_t barriers, size_t blocker_count)
{
    Watch watch = {.grid = map->grid, .radius = radius, .view = tyle_cells_create(NULL)};
    TyleCells *blockers = tyle_cells_create(NULL);
    TyleRandom random = {1};
    for (size_t i = 0; i < VIEWERS; i++) {
        watch.viewers[i] = map_random_cell(map, &random);
    }
    for (size_t i = 0; i < blocker_count; i++) {
        const TylePoint at = map_random_cell(map, &random);
        tyle_cells_add(blockers, at.x, at.y);
    }
    watch.options = (TyleSightOptions){.shape = TYLE_CIRCLE,
                                       .barriers = barriers,
                                       .blockers = blocker_count > 0 ? blockers : NULL};
    TyleCells *expected = tyle_cells_create(NULL);
    for (size_t i = 0; i < CHECKED_VIEWERS; i++) {
        const TylePoint at = watch.viewers[i];
        oracle_see(map->grid, at.x, at.y, radius, &watch.options, expected);
        require(tyle_see(map->grid, at.x, at.y, radius, &watch.options, watch.view) == TYLE_OK &&
                    same_cells(watch.view, expected),
                "%s: the view from (%d, %d) is wrong", map->name, at.x, at.y);
    }
    const Times times = per_item(race(look_with_options, look_plainly, &watch), VIEWERS);
    tyle_cells_destroy(expected);
    tyle_cells_destroy(blockers);
    tyle_cells_destroy(watch.view);
    return times;
}

static Times race_blockers(const Map *map, int radius)
{
    return race_looks(map, radius, 0, BLOCKERS);
}

static Times race_solid(const Map *map, int radius)
{
    return race_looks(map, radius, TYLE_SOLID, 0);
}

static Times race_other_barriers(const Map *map, int radius)
{
    return race_looks(map, radius, TYLE_OPAQUE | TYLE_GAME_FLAG(0), 0);
}

void bench_light(const Maps *maps)
{
    static const char tcod[] = "libtcod's fastest look and a table of weights";
    static const struct {
        const char *title, *peer;
        Times (*race)(const Map *map, int radius);
        double required;
    } tables[] = {
        {"200 lights", tcod, race_lights_alone, 3},
        {"200 lights with a view", tcod, race_lights_with_view, 2.3},
        {"Looks with 200 blockers", "a plain look", race_blockers, 0.45},
        {"Looks that solid tiles stop", "a plain look", race_solid, 0.45},
        {"Looks with other barriers", "a plain look", race_other_barriers, 0.17},
    };
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        Score score = score_open(tables[i].title, tables[i].peer);
        for (const Map *map = maps->items; map < maps->items + maps->count; map++) {
            for (int radius = 8; radius <= 16 && map_cells(map) >= LARGE_MAP_CELLS; radius *= 2) {
                char name[100];
                snprintf(name, sizeof name, "%s, radius %d", map->name, radius);
                score_case(&score, name, tables[i].race(map, radius));
            }
        }
        score_close(&score, tables[i].required, 0);
    }
}
