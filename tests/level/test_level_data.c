/* Maps from public repositories, with answers on which two other readers agree. */
#include "level_checks.h"

#include <stdio.h>

typedef struct Counts {
    int levels, width, height, layers, tiles, objects;
} Counts;

static const struct {
    const char *file;
    Counts counts;
    uint32_t checksum;
    TyleLevelRule walls;
    size_t fewest_walls, most_walls;
} MAPS[] = {
    {"mapeditor+tiled/examples/sticker-knight/map/sandbox.tmx",
     {1, 79, 45, 11, 0, 114},
     0x00000000,
     {0},
     0,
     0},
    {"mapeditor+tiled/util/java/libtiled-java/src/test/resources/test_hexagonal_tile/"
     "test_hexagonal_tile_60x60x30.tmx",
     {1, 20, 20, 1, 14, 0},
     0x1007e140,
     {0},
     0,
     0},
    {"mapeditor+tiled/util/java/libtiled-java/src/test/resources/isometric_grass_and_water/"
     "isometric_staggered_grass_and_water.tmx",
     {1, 25, 50, 1, 1250, 0},
     0x0e3a64b7,
     {0},
     0,
     0},
    {"baylej+tmx/examples/data/b64zstd.tmx", {1, 28, 18, 3, 504, 5}, 0x0129b49c, {0}, 0, 0},
    {"adrien-bon+bevy_ecs_tiled/assets/demo_platformer/demo.tmx",
     {1, 27, 9, 3, 107, 6},
     0x00f9a291,
     {.flags = TYLE_RULE_SHAPED},
     103,
     103},
    {"adrien-bon+bevy_ecs_tiled/assets/maps/isometric/infinite_diamond.tmx",
     {1, 18, 14, 6, 176, 10},
     0x002263da,
     {0},
     0,
     0},
    {"excaliburjs+excalibur-tiled/example/orthogonal-infinite/orthogonal-infinite.tmj",
     {1, 94, 68, 4, 605, 4},
     0x260a8475,
     {.mark = "solid"},
     23,
     23},
    {"dcronqvist+DotTiled/src/DotTiled.Tests/TestData/Maps/vinhui-firstgid-problem-map/"
     "vinhui-firstgid-problem-map.tmj",
     {1, 27, 16, 4, 432, 65},
     0x02077bcc,
     {0},
     0,
     0},
    {"luphi+raytmx/examples/assets/example.tmx",
     {1, 30, 44, 16, 1952, 25},
     0xf84b546e,
     {.layer = "Walls"},
     171,
     171},
    {"luphi+raytmx/test/assets/level25_unencoded.tmx",
     {1, 170, 24, 1, 4080, 0},
     0xa8320d4d,
     {0},
     0,
     0},
    {"englercj+phaser-tiled/testmaps/maps/ortho/formosa_gzip.tmx",
     {1, 15, 15, 5, 309, 8},
     0x7d6ed804,
     {0},
     0,
     0},
    {"Jerenaux+pathfinding_tutorial/assets/map.json",
     {1, 20, 20, 1, 400, 0},
     0x0362a51e,
     {.mark = "collide"},
     189,
     189},
    {"ourcade+phaser3-dungeon-crawler-starter/public/dungeons/dungeon-01.tmx",
     {1, 100, 100, 4, 580, 7},
     0x0d608a87,
     {.mark = "collides"},
     118,
     118},
    {"pythonarcade+community-rpg/resources/maps/main_map.json",
     {1, 64, 64, 9, 5505, 7},
     0x47d9a7bd,
     {.layer = "*_blocking"},
     1201,
     1201},
    {"ufrshubham+flame_simple_platformer/assets/tiles/Level1.tmx",
     {1, 20, 12, 3, 240, 10},
     0x00830dbc,
     {.layer = "Platforms"},
     72,
     72},
    {"justinmeister+The-Stolen-Crown-RPG/resources/tmx/dungeon5.tmx",
     {1, 25, 19, 4, 163, 49},
     0xaae8fbb6,
     {.mark = "blocker"},
     44,
     44},
    {"Quillraven+Quilly-s-Adventure/assets/map/map2.tmx",
     {1, 32, 96, 14, 5057, 46},
     0x3e649a49,
     {.layer = "collision"},
     513,
     520},
    {"berkuteagle+bomberman/public/assets/game.json",
     {1, 25, 25, 4, 772, 0},
     0x7c2f0768,
     {.layer = "Walls"},
     166,
     166},
    {"deepnight+ldtk/app/extraFiles/samples/Test_file_for_API_showing_all_features.ldtk",
     {4, 85, 71, 6, 120, 11},
     0xa7ca64c4,
     {.mark = "walls"},
     144,
     144},
    {"deepnight+ldtk/app/extraFiles/samples/AutoLayers_3_Mosaic.ldtk",
     {1, 23, 17, 2, 900, 0},
     0x625db3e0,
     {.mark = "walls"},
     296,
     296},
    {"deepnight+ldtk/tests/multiWorldsTest.ldtk", {13, 16, 16, 2, 0, 4}, 0x000196b7, {0}, 0, 0},
    {"deepnight+ldtk/tests/2.5D.ldtk",
     {1, 16, 14, 4, 108, 0},
     0x077584ef,
     {.layer = "MainCollisions"},
     27,
     27},
    {"deepnight+ldtk/tests/oldVersions/0.5.0 demo.ldtk",
     {3, 18, 16, 3, 428, 8},
     0x77c6a485,
     {.layer = "Collisions", .value = 1},
     172,
     172},
    {"deepnight+ldtk/tests/oldVersions/0.9.3/SeparateLevelFiles.ldtk",
     {3, 15, 14, 1, 0, 0},
     0x00019ab8,
     {.mark = "walls"},
     18,
     18},
    {"IrishBruse+LDtkMonogame/LDtk.Tests/Files/ExternalLevels/ExternalLevelsWorld.ldtk",
     {2, 16, 16, 1, 45, 0},
     0x0190c22c,
     {0},
     0,
     0},
    {"SolarLune+ldtkgo/example/assets/example.ldtk",
     {3, 20, 15, 5, 229, 4},
     0x1dad572b,
     {.layer = "IntGrid"},
     161,
     161},
    {"TheNeikos+bevy_spicy_gamebase/assets/world.ldtk",
     {3, 64, 32, 2, 239, 1},
     0x1c2126f2,
     {.mark = "solid"},
     221,
     221},
};

typedef struct Tally {
    int tiles;
    uint32_t checksum;
} Tally;

static void tally_sprite(void *context, const TyleSprite *sprite)
{
    Tally *tally = context;
    if (sprite->tile >= 0) {
        tally->tiles++;
        tally->checksum +=
            (uint32_t)(sprite->cell.x + 1000 * sprite->cell.y + 1) *
            ((uint32_t)(sprite->tile + 1 + 1000 * sprite->tileset) + 100000 * sprite->flags);
    }
}

static Tally tally_level(const TyleLevel *level)
{
    Tally tally = {0, 0};
    for (int i = 0; i < level->layer_count; i++) {
        const TyleLayer *layer = &level->layers[i];
        assert_ok(tyle_level_draw(level, i, NULL, 0, tally_sprite, &tally));
        for (int cell = 0; layer->values && cell < layer->width * layer->height; cell++) {
            tally.checksum += (uint32_t)(cell % layer->width + 1000 * (cell / layer->width) + 1) *
                              (uint32_t)layer->values[cell];
        }
    }
    return tally;
}

START_TEST(a_real_map_gives_the_published_answers)
{
    char name[200];
    snprintf(name, sizeof name, "levels/%s", MAPS[_i].file);
    const TyleLevel *level = must_have_loaded(load_file(data_file(name)), __LINE__);
    size_t levels;
    tyle_project_levels(loaded_project, &levels);
    const Tally tally = tally_level(level);
    const Counts counts = {(int)levels,        level->width, level->height,
                           level->layer_count, tally.tiles,  level->object_count};
    expect(memcmp(&counts, &MAPS[_i].counts, sizeof counts) == 0,
           "%s: %d levels, %d x %d, %d layers, %d tiles, %d objects", name, counts.levels,
           counts.width, counts.height, counts.layers, counts.tiles, counts.objects);
    ck_assert_uint_eq(tally.checksum, MAPS[_i].checksum);
    if (MAPS[_i].most_walls > 0) {
        TyleLevelRule rule = MAPS[_i].walls;
        rule.tile = TYLE_TILE_WALL;
        TyleCells *walls = tyle_cells_create(NULL);
        assert_ok(tyle_grid_find_tile(grid_by_rules(level, &rule, 1), TYLE_TILE_WALL, walls));
        ck_assert_uint_ge(tyle_cells_count(walls), MAPS[_i].fewest_walls);
        ck_assert_uint_le(tyle_cells_count(walls), MAPS[_i].most_walls);
        tyle_cells_destroy(walls);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    skip_without_data();
    tcase_add_loop_test(tests, a_real_map_gives_the_published_answers, 0, COUNT_OF(MAPS));
}
