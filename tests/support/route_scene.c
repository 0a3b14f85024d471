#include "support/route_scene.h"

static TyleTile some_tile(Scene *scene)
{
    static const TyleTile grounds[] = {TYLE_TILE_FLOOR, TILE_RUBBLE, TILE_MUD, TILE_ROCK};
    switch (scene->landscape) {
    case ONLY_WALLS:
        return random_chance(&scene->random, 70) ? TYLE_TILE_WALL : TYLE_TILE_FLOOR;
    case TILE_NOISE:
    case FEW_ODD_CELLS:
        return random_tile(&scene->random);
    default:
        return grounds[tyle_random_below(&scene->random, COUNT_OF(grounds))];
    }
}

/* Long walls and large blocks, which scattered cells never make. */
static void fill_some_rect(Scene *scene, TyleTile tile)
{
    const TylePoint corner = random_cell(&scene->random, scene->grid);
    const int width = random_chance(&scene->random, 40) ? 1 : random_between(&scene->random, 1, 30);
    const int height = random_between(&scene->random, 1, width > 3 ? 4 : 30);
    tyle_grid_fill(scene->grid, &(TyleRect){corner.x, corner.y, width, height}, tile);
}

static void paint_disc(Scene *scene, TyleTile tile)
{
    const TylePoint centre = random_cell(&scene->random, scene->grid);
    const int radius = random_between(&scene->random, 1, 9);
    for (int dy = -radius; dy <= radius; dy++) {
        for (int dx = -radius; dx <= radius; dx++) {
            if (dx * dx + dy * dy <= radius * radius) {
                tyle_grid_set(scene->grid, centre.x + dx, centre.y + dy, tile);
            }
        }
    }
}

/* Roads run in all eight directions. */
static void lay_road(Scene *scene)
{
    const TylePoint at = random_cell(&scene->random, scene->grid);
    const TyleDirection direction = random_between(&scene->random, 0, 7);
    for (int i = -60; i <= 60; i++) {
        tyle_grid_set(scene->grid, at.x + i * tyle_direction_dx(direction),
                      at.y + i * tyle_direction_dy(direction), TYLE_TILE_FLOOR);
    }
}

static void lay_landscape(Scene *scene)
{
    TyleRandom *random = &scene->random;
    const int area = tyle_grid_width(scene->grid) * tyle_grid_height(scene->grid);
    const int side = scene->mover.footprint > 1 ? (int)scene->mover.footprint : 1;
    if (scene->landscape == ROAD_NETWORK) {
        tyle_grid_fill(scene->grid, NULL, random_chance(random, 70) ? TILE_RUBBLE : TILE_MUD);
    }
    for (int count = random_between(random, 1, 3 + area / 200); count > 0; count--) {
        if (scene->landscape == ROAD_NETWORK) {
            lay_road(scene);
        } else if (scene->landscape == COST_PATCHES) {
            paint_disc(scene, some_tile(scene));
        } else if (scene->landscape == FEW_ODD_CELLS) {
            edit_one_cell(scene);
        } else {
            fill_some_rect(scene, some_tile(scene));
        }
    }
    if (scene->landscape == TILE_NOISE) {
        sprinkle_tiles(scene->grid, random, random_between(random, 0, 70) / (side * side));
    } else if (random_chance(random, scene->landscape == ONLY_WALLS ? 70 : 30)) {
        sprinkle_walls(scene->grid, random, random_between(random, 0, 35) / (side * side));
    }
}

Scene open_scene(int seed)
{
    Scene scene = {.random = {(uint64_t)seed}, .landscape = (Landscape)(seed % LANDSCAPE_COUNT)};
    scene.mover = random_mover(&scene.random);
    const int width = random_side(&scene.random, 40);
    const int height = random_side(&scene.random, 40);
    const bool is_cut_down = width > 60 && height > 60 && random_chance(&scene.random, 80);
    scene.grid = sample_grid(width, is_cut_down ? 9 : height, NULL);
    lay_landscape(&scene);
    scene.pathfinder = tyle_pathfinder_create(scene.grid, &scene.mover, NULL);
    scene.avoid = tyle_cells_create(NULL);
    scene.goals = tyle_cells_create(NULL);
    scene.path = tyle_path_create(NULL);
    scene.distances = tyle_distances_create(NULL);
    return scene;
}

void close_scene(Scene *scene)
{
    tyle_grid_destroy(scene->grid);
    tyle_pathfinder_destroy(scene->pathfinder);
    tyle_cells_destroy(scene->avoid);
    tyle_cells_destroy(scene->goals);
    tyle_path_destroy(scene->path);
    tyle_distances_destroy(scene->distances);
}

/* More changes than the feed keeps cell by cell, all in one spot. */
static void overrun_the_feed(Scene *scene)
{
    const TylePoint at = random_cell(&scene->random, scene->grid);
    for (int i = 0; i <= 4100; i++) {
        tyle_grid_set(scene->grid, at.x, at.y, i % 2 ? TYLE_TILE_FLOOR : TYLE_TILE_WALL);
    }
}

void edit_one_cell(Scene *scene)
{
    const TylePoint at = random_cell(&scene->random, scene->grid);
    const int choice = random_between(&scene->random, 0, 9);
    if (choice < 3) {
        tyle_break_at(scene->grid, at.x, at.y, 1, NULL);
    } else if (choice < 5) {
        tyle_place_at(scene->grid, at.x, at.y, some_tile(scene), NULL);
    } else {
        tyle_grid_set(scene->grid, at.x, at.y, some_tile(scene));
    }
}

void edit_scene(Scene *scene)
{
    for (int count = random_between(&scene->random, 0, 6); count > 0; count--) {
        edit_one_cell(scene);
    }
    if (random_chance(&scene->random, 20)) {
        fill_some_rect(scene, some_tile(scene));
    }
    if (random_chance(&scene->random, 8)) {
        overrun_the_feed(scene);
    }
}

void choose_cells(Scene *scene, TyleCells *cells, int most)
{
    tyle_cells_clear(cells);
    for (int count = random_between(&scene->random, 0, most); count > 0; count--) {
        const TylePoint at = random_cell(&scene->random, scene->grid);
        tyle_cells_add(cells, at.x + random_chance(&scene->random, 5), at.y);
    }
}

const TyleCells *choose_avoid(Scene *scene)
{
    const int area = tyle_grid_width(scene->grid) * tyle_grid_height(scene->grid);
    choose_cells(scene, scene->avoid, random_chance(&scene->random, 50) ? area / 2 : 6);
    return random_chance(&scene->random, 40) ? scene->avoid : NULL;
}

TylePoint choose_start(Scene *scene)
{
    TylePoint at = random_cell(&scene->random, scene->grid);
    for (int tries = 0; tries < 5 && tyle_find_path(scene->pathfinder, at.x, at.y, at.x, at.y, NULL,
                                                    scene->path) != TYLE_OK;
         tries++) {
        at = random_cell(&scene->random, scene->grid);
    }
    return at;
}
