/* The recipes of docs/levels.md. */
#include "level/level_samples.h"
#include "support/folder.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#include "recipes/draw_level.h"
#include "recipes/open_level.h"
#include "recipes/read_picture.h"
#include "recipes/spawn_chests.h"

static int spawned;

static void spawn_loot(TylePoint at, const char *item, int count)
{
    ck_assert(at.x == 2 && strcmp(item, "gold") == 0);
    spawned += count;
}

static void count_sprite(void *context, const TyleSprite *sprite)
{
    *(int *)context += sprite->tile + 1;
}

START_TEST(a_map_gives_walls_a_start_chests_and_sprites)
{
    const char map[] =
        "<map width='3' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1'/>"
        "<layer name='Walls' visible='0'><data encoding='csv'>1,0,0</data></layer>"
        "<layer name='Art'><data encoding='csv'>10,20,40</data></layer><objectgroup><object "
        "name='Player' x='9'/>"
        "<object type='Chest' x='17'><properties><property name='loot' type='class'><properties>"
        "<property name='count' "
        "value='5'/></properties></property></properties></object></objectgroup></map>";
    enter_fresh_folder();
    write_file("a.tmx", map, sizeof map - 1);
    TyleProject *project;
    TylePoint start = {0, 0};
    TileGrid *grid = open_level("a.tmx", &project, &start);
    leave_folder();
    assert_tiles(grid, "#..");
    ck_assert_int_eq(start.x, 1);
    spawned = 0;
    spawn_chests(tyle_project_level(project, NULL), spawn_loot);
    ck_assert_int_eq(spawned, 5);
    int drawn = 0;
    draw_level(tyle_project_level(project, NULL), (TyleBox){0, 0, 16, 8}, 0, count_sprite, &drawn);
    ck_assert_int_eq(drawn, 30);
    tyle_grid_destroy(grid);
    tyle_project_destroy(project);
}
END_TEST

static void spawn_orc(int x, int y)
{
    spawned = 10 * x + y;
}

START_TEST(a_picture_gives_walls_and_orcs)
{
    const uint16_t samples[] = {0, 0, 0, 255, 255, 255, 255, 0, 0};
    const Buffer file = make_png(&(PictureSpec){3, 1, 2, 8, .samples = samples, .clear = -1});
    TyleProject *project = tyle_project_parse(file.bytes, file.size, NULL, NULL);
    TileGrid *grid = read_picture(tyle_project_level(project, NULL), spawn_orc, NULL);
    assert_tiles(grid, "#..");
    ck_assert_int_eq(spawned, 20);
    tyle_grid_destroy(grid);
    tyle_project_destroy(project);
    free(file.bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_map_gives_walls_a_start_chests_and_sprites);
    tcase_add_test(tests, a_picture_gives_walls_and_orcs);
}
