/* What a view draws, beside all of a layer's sprites filtered one by one. */
#include "level_checks.h"

#include <math.h>

enum { SIDE = 40 };

static Buffer random_tiled_map(TyleRandom *random)
{
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal",
                                               "oblique"};
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up"};
    Buffer text = {0};
    append(&text, "<map width='%d' height='%d' orientation='%s'", SIDE, SIDE,
           orientations[tyle_random_below(random, 5)]);
    append(&text, " renderorder='%s'", orders[tyle_random_below(random, 4)]);
    append(&text, " staggeraxis='%c'", random_chance(random, 50) ? 'x' : 'y');
    const char *const numbers[] = {"tilewidth", "tileheight", "hexsidelength", "skewx", "skewy"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        append(&text, " %s='%d'", numbers[i],
               i < 2 ? random_between(random, 4, 20) : random_between(random, i == 2 ? 0 : -9, 4));
    }
    append(&text, " infinite='%d'>", random_chance(random, 30));
    for (int first = 1; first < 9; first += 4) {
        append(&text, "<tileset firstgid='%d' tilerendersize='%s'", first,
               random_chance(random, 25) ? "grid" : "tile");
        append(&text, " tilewidth='%d'", random_between(random, 1, 70));
        append(&text, " tileheight='%d'>", random_between(random, 1, 70));
        append(&text, "<tileoffset x='%d'", random_between(random, -30, 30));
        append(&text, " y='%d'/><image source='a' width='999'/></tileset>",
               random_between(random, -30, 30));
    }
    append(&text, "<layer offsetx='%d.5' offsety='-7'><data encoding='csv'>",
           random_between(random, -99, 99));
    for (int i = 0; i < SIDE * SIDE; i++) {
        const uint32_t flags = tyle_random_below(random, 16) << 28;
        append(&text, "%u,", i < 3 * SIDE ? 0 : flags | tyle_random_below(random, 9));
    }
    append(&text, "</data></layer></map>");
    return text;
}

static Buffer random_ldtk_project(TyleRandom *random)
{
    Buffer text = {0};
    append(&text,
           "{\"defs\":{\"tilesets\":[{\"uid\":1,\"tileGridSize\":%d}]},\"levels\":[{\"pxWid\":400,"
           "\"pxHei\":400,"
           "\"layerInstances\":[{\"__tilesetDefUid\":1,\"__gridSize\":4,\"__pxTotalOffsetX\":-33,"
           "\"gridTiles\":[",
           random_between(random, 1, 90));
    for (int i = 0; i < 2000; i++) {
        append(&text, "%s{\"t\":%d,\"px\":[%d", i > 0 ? "," : "", i,
               random_between(random, -150, 600));
        append(&text, ",%d]}", random_between(random, -150, 600));
    }
    append(&text, "]}]}]}");
    return text;
}

static bool share_area(TyleBox a, TyleBox b)
{
    return fmaxf(a.x, b.x) < fmin((double)a.x + a.width, (double)b.x + b.width) &&
           fmaxf(a.y, b.y) < fmin((double)a.y + a.height, (double)b.y + b.height);
}

START_TEST(a_view_draws_what_it_overlaps_in_the_same_order)
{
    static Sprites all;
    size_t drawn = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        TyleRandom random = {seed};
        const TyleLevel *level = must_have_loaded(
            load_bytes(seed % 8 ? random_tiled_map(&random) : random_ldtk_project(&random), NULL),
            __LINE__);
        all = *sprites_of(level, 0, NULL, 0);
        for (int round = 0; round < 20; round++) {
            float numbers[4];
            for (int i = 0; i < 4; i++) {
                numbers[i] = (float)(i < 2 ? random_between(&random, -300, 1200)
                                           : random_between(&random, 0, 300)) /
                             2;
            }
            const TyleBox view = {numbers[0], numbers[1], numbers[2], numbers[3]};
            const Sprites *seen = sprites_of(level, 0, &view, 0);
            size_t next = 0;
            for (const TyleSprite *sprite = all.items; sprite < all.items + all.count; sprite++) {
                if (share_area(sprite->box, view)) {
                    const TyleSprite *other = &seen->items[next++];
                    expect(other->tile == sprite->tile && other->cell.x == sprite->cell.x &&
                               other->cell.y == sprite->cell.y,
                           "seed %d, round %d", (int)seed, round);
                }
            }
            expect(next == seen->count, "seed %d, round %d", (int)seed, round);
            drawn += next;
        }
        ck_assert_uint_eq(
            sprites_of(level, 0, &(TyleBox){-INFINITY, -1e30F, INFINITY, 3e30F}, 0)->count,
            all.count);
        ck_assert_uint_eq(sprites_of(level, 0, &(TyleBox){INFINITY, 0, 1, 1}, 0)->count, 0);
    }
    ck_assert_uint_gt(drawn, 50000);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_view_draws_what_it_overlaps_in_the_same_order);
}
