/* The maps that the rows run on: Moving AI files with their scenarios, or generated ones. */
#include "bench.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RANDOM_SCENARIOS = 100, LONGEST_PATH = 4096 };

static const char SUFFIX[] = ".map";

static TyleCells *largest_area(const TileGrid *grid)
{
    TyleCells *largest = tyle_cells_create(NULL);
    TyleCells *area = tyle_cells_create(NULL);
    TyleCells *rest = tyle_cells_create(NULL);
    require(largest && area && tyle_grid_find_tile(grid, TYLE_TILE_FLOOR, rest) == TYLE_OK,
            "out of memory");
    size_t most = 0;
    for (TylePoint at = {-1, -1}; tyle_cells_next(rest, &at);) {
        require(tyle_flood(grid, at.x, at.y, NULL, area) == TYLE_OK, "a flood failed");
        tyle_cells_subtract(rest, area);
        if (tyle_cells_count(area) > most) {
            most = tyle_cells_count(area);
            TyleCells *spare = largest;
            largest = area;
            area = spare;
        }
    }
    tyle_cells_destroy(area);
    tyle_cells_destroy(rest);
    return largest;
}

static Map map_of(TileGrid *grid)
{
    return (Map){.grid = grid,
                 .width = tyle_grid_width(grid),
                 .height = tyle_grid_height(grid),
                 .area = largest_area(grid)};
}

TylePoint map_random_cell(const Map *map, TyleRandom *random)
{
    TylePoint cell = {0, 0};
    const uint32_t count = (uint32_t)tyle_cells_count(map->area);
    tyle_cells_nth(map->area, tyle_random_below(random, count), &cell);
    return cell;
}

static void add_scenario(Map *map, Scenario scenario)
{
    Scenario *grown = realloc(map->scenarios, (map->scenario_count + 1) * sizeof scenario);
    require(grown, "out of memory");
    map->scenarios = grown;
    map->scenarios[map->scenario_count++] = scenario;
}

static void invent_scenarios(Map *map)
{
    TyleRandom random = {1};
    for (int i = 0; i < RANDOM_SCENARIOS; i++) {
        const TylePoint from = map_random_cell(map, &random);
        add_scenario(map, (Scenario){from, map_random_cell(map, &random), -1});
    }
}

static bool is_floor(const Map *map, TylePoint at)
{
    return tyle_grid_get(map->grid, at.x, at.y) == TYLE_TILE_FLOOR;
}

/* After the version, a line is: bucket, map, width, height, from x and y, to x and y, length. */
static void read_scenarios(Map *map, const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        return;
    }
    char line[LONGEST_PATH];
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        if (strncmp(line, "version", strlen("version")) == 0 || !line[strspn(line, " \t\r\n")]) {
            continue;
        }
        Scenario scenario;
        require(sscanf(line, "%*s %*s %*s %*s %9d %9d %9d %9d %lf", &scenario.from.x,
                       &scenario.from.y, &scenario.to.x, &scenario.to.y, &scenario.length) == 5,
                "%s:%d: this is not a scenario", path, number);
        require(is_floor(map, scenario.from) && is_floor(map, scenario.to),
                "%s:%d: an end of this scenario is not on the map's floor", path, number);
        add_scenario(map, scenario);
    }
    fclose(file);
}

static void add_map(Maps *maps, Map map)
{
    Map *grown = realloc(maps->items, (maps->count + 1) * sizeof map);
    require(grown, "out of memory");
    maps->items = grown;
    maps->items[maps->count++] = map;
}

static Map map_load(const char *path)
{
    TyleError error;
    TileGrid *grid = tyle_text_load(path, NULL, &error);
    require(grid || error.status != TYLE_ERROR_IO, "%s", error.message);
    require(grid || error.line == 0, "%s:%d:%d: %s", path, error.line, error.column, error.message);
    require(grid, "%s: %s", path, error.message);
    Map map = map_of(grid);
    require(tyle_cells_count(map.area) > 0, "%s: the map has no floor", path);

    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    snprintf(map.name, sizeof map.name, "%.*s", (int)(strlen(name) - strlen(SUFFIX)), name);

    char scenario_path[LONGEST_PATH];
    snprintf(scenario_path, sizeof scenario_path, "%s.scen", path);
    read_scenarios(&map, scenario_path);
    if (map.scenario_count == 0) {
        invent_scenarios(&map);
    }
    return map;
}

void maps_load(Maps *maps, const char *path)
{
    const char *suffix = strrchr(path, '.');
    if (suffix && strcmp(suffix, SUFFIX) == 0) {
        add_map(maps, map_load(path));
        return;
    }
    char pattern[LONGEST_PATH];
    snprintf(pattern, sizeof pattern, "%s/*%s", path, SUFFIX);
    glob_t found;
    require(glob(pattern, 0, NULL, &found) == 0, "%s is neither a .map file nor a folder of them",
            path);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        add_map(maps, map_load(found.gl_pathv[i]));
    }
    globfree(&found);
}

Map map_generate(TyleLayout layout, int width, int height, int wall_percent)
{
    return map_generate_seeded(layout, width, height, wall_percent, 1);
}

Map map_generate_seeded(TyleLayout layout, int width, int height, int wall_percent, uint64_t seed)
{
    static const char *const names[] = {"scatter", "caves", "rooms", "maze"};
    const TyleGenerateOptions options = {
        .layout = layout,
        .wall_count = (uint32_t)((int64_t)width * height * wall_percent / 100),
    };
    TileGrid *grid = tyle_grid_create(width, height, NULL, NULL);
    require(tyle_generate(grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &(TyleRandom){seed}, &options) ==
                TYLE_OK,
            "cannot generate %s at %d x %d", names[layout], width, height);
    Map map = map_of(grid);
    if (layout == TYLE_SCATTER) {
        snprintf(map.name, sizeof map.name, "scatter %d%% %dx%d", wall_percent, width, height);
    } else {
        snprintf(map.name, sizeof map.name, "%s %dx%d", names[layout], width, height);
    }
    invent_scenarios(&map);
    return map;
}

void maps_generate(Maps *maps)
{
    static const TylePoint sizes[] = {{80, 50}, {512, 512}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        for (TyleLayout layout = TYLE_SCATTER; layout <= TYLE_MAZE; layout++) {
            add_map(maps, map_generate_seeded(layout, sizes[i].x, sizes[i].y,
                                              layout == TYLE_SCATTER ? 10 : 0, maps->seed));
        }
    }
    maps->are_generated = true;
}

void map_release(Map *map)
{
    tyle_grid_destroy(map->grid);
    tyle_cells_destroy(map->area);
    free(map->scenarios);
}

void maps_release(Maps *maps)
{
    for (size_t i = 0; i < maps->count; i++) {
        map_release(&maps->items[i]);
    }
    free(maps->items);
}
