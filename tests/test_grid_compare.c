/* The difference, copy and hash of grids. */
#include "oracle/patch.h"
#include "oracle/save.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

static void differ_plainly(const TileGrid *a, const TileGrid *b, TyleCells *out)
{
    const int width = tyle_grid_width(a);
    PlainCell *one = plain_cells_of(a);
    PlainCell *other = plain_cells_of(b);
    tyle_cells_clear(out);
    for (int i = 0; i < width * tyle_grid_height(a); i++) {
        if (!same_plain_cells(&one[i], &other[i], 1)) {
            tyle_cells_add(out, i % width, i / width);
        }
    }
    free(one);
    free(other);
}

static void occupy_at_random(TileGrid *grid, TyleRandom *random)
{
    for (int left = random_between(random, 0, 3); left > 0; left--) {
        const TylePoint at = random_cell(random, grid);
        tyle_grid_occupy(grid, at.x, at.y, true);
    }
}

START_TEST(diff_copy_and_hash_agree_with_plain_arrays)
{
    TyleRandom random = {3};
    TyleCells *expected = tyle_cells_create(NULL);
    TyleCells *found = tyle_cells_create(NULL);
    for (int round = 0; round < 300; round++) {
        const int width = random_side(&random, 20);
        TileGrid *a = sample_grid(width, random_side(&random, 20), NULL);
        build_at_random(a, &random, random_between(&random, 0, 300));
        TileGrid *b = tyle_grid_clone(a);
        build_at_random(a, &random, random_between(&random, 0, 2));
        build_at_random(b, &random, random_between(&random, 0, round % 2 ? 2 : 300));
        occupy_at_random(a, &random);
        occupy_at_random(b, &random);
        differ_plainly(a, b, expected);
        expect(tyle_grid_diff(a, b, found) == TYLE_OK && same_cells(found, expected), "%d", round);
        expect((tyle_grid_hash(a) == tyle_grid_hash(b)) == (tyle_cells_count(expected) == 0),
               "the hashes of round %d", round);

        const uint64_t revision = tyle_grid_revision(a);
        expect(tyle_grid_copy(a, b) == TYLE_OK && same_grids(a, b) &&
                   tyle_grid_hash(a) == tyle_grid_hash(b),
               "the copy of round %d", round);
        expect(tyle_grid_copy(a, a) == TYLE_OK &&
                   tyle_grid_changes(a, revision, found) == TYLE_OK && same_cells(found, expected),
               "the feed of round %d", round);
        tyle_grid_destroy(a);
        tyle_grid_destroy(b);
    }
    tyle_cells_destroy(expected);
    tyle_cells_destroy(found);
}
END_TEST

static int compare_hashes(const void *a, const void *b)
{
    const uint64_t one = *(const uint64_t *)a;
    const uint64_t other = *(const uint64_t *)b;
    return (one > other) - (one < other);
}

/* Rock everywhere, so that only the place of a dent or of a covered tile tells them apart. */
START_TEST(grids_that_differ_in_any_one_way_have_different_hashes)
{
    enum { WIDTH = 129, HEIGHT = 17, WAYS = 3 };
    static uint64_t hashes[WAYS * WIDTH * HEIGHT + 3];
    size_t count = 0;
    for (int i = 0; i < 3; i++) {
        TileGrid *other = tyle_grid_create(1 << i, 4 >> i, NULL, NULL);
        hashes[count++] = tyle_grid_hash(other);
        tyle_grid_destroy(other);
    }
    TileGrid *grid = sample_grid(WIDTH, HEIGHT, NULL);
    assert_ok(tyle_grid_fill(grid, NULL, TILE_ROCK));
    const uint64_t untouched = tyle_grid_hash(grid);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            tyle_break_at(grid, x, y, 1, NULL);
            hashes[count++] = tyle_grid_hash(grid);
            tyle_grid_set(grid, x, y, TYLE_TILE_FLOOR);
            hashes[count++] = tyle_grid_hash(grid);
            tyle_place_at(grid, x, y, TILE_ROCK, NULL);
            hashes[count++] = tyle_grid_hash(grid);
            tyle_grid_set(grid, x, y, TILE_ROCK);
        }
    }
    ck_assert_uint_eq(tyle_grid_hash(grid), untouched);
    qsort(hashes, count, sizeof *hashes, compare_hashes);
    for (size_t i = 1; i < count; i++) {
        expect(hashes[i] != hashes[i - 1] && hashes[i] != untouched, "two hashes are equal");
    }
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_copy_keeps_its_own_tileset)
{
    TileGrid *from = draw("%\"#");
    assert_status(tyle_break_at(from, 0, 0, 2, NULL), TYLE_DAMAGED);
    assert_ok(tyle_place_at(from, 1, 0, TYLE_TILE_WALL, NULL));
    assert_ok(tyle_grid_occupy(from, 2, 0, true));
    TyleTileset *tileset = tyle_tileset_create(NULL);
    const TyleTileInfo soft = {.glyph = 'o', .hardness = 2};
    assert_ok(tyle_tileset_define(tileset, TILE_ROCK, &soft));
    TileGrid *to = tyle_grid_create(3, 1, &(TyleGridOptions){.tileset = tileset}, NULL);
    const uint64_t hash = tyle_grid_hash(to);
    assert_status(tyle_grid_copy(to, from), TYLE_ERROR_ARGUMENT); /* for the covered grass */
    ck_assert(tyle_grid_hash(to) == hash && tyle_cells_count(tyle_grid_occupied(to)) == 0);

    assert_ok(tyle_grid_set(from, 1, 0, TYLE_TILE_FLOOR));
    assert_ok(tyle_grid_copy(to, from));
    assert_tiles(to, "o.#");
    ck_assert_int_eq(tyle_grid_damage(to, 0, 0), 1);
    const uint64_t revision = tyle_grid_revision(to);
    assert_ok(tyle_grid_copy(to, from));
    ck_assert_uint_eq(tyle_grid_revision(to), revision);
    assert_ok(tyle_repair_at(from, 0, 0, 1));
    ck_assert_uint_eq(tyle_grid_hash(to), tyle_grid_hash(from));
    tyle_tileset_destroy(tileset);
    tyle_grid_destroy(from);
    tyle_grid_destroy(to);
}
END_TEST

/* What follows a grid through its feed. */
typedef struct Followers {
    TylePathfinder *pathfinder;
    TyleRegions *regions;
    TyleMemory *memory;
    TyleDistances *distances;
    TyleFlow *flow;
} Followers;

static Followers follow(const TileGrid *grid, const TyleMover *mover)
{
    return (Followers){tyle_pathfinder_create(grid, mover, NULL),
                       tyle_regions_create(grid, NULL, NULL),
                       tyle_memory_create(grid, TYLE_TILE_VOID, NULL), tyle_distances_create(NULL),
                       tyle_flow_create(grid, mover, NULL)};
}

static void stop_following(Followers *followers)
{
    tyle_pathfinder_destroy(followers->pathfinder);
    tyle_regions_destroy(followers->regions);
    tyle_memory_destroy(followers->memory);
    tyle_distances_destroy(followers->distances);
    tyle_flow_destroy(followers->flow);
}

static void catch_up(Followers *followers, const TyleCells *goals, const TyleCells *all)
{
    tyle_find_distances(followers->pathfinder, goals, INFINITY, NULL, followers->distances);
    assert_ok(tyle_flow_update(followers->flow, goals, INFINITY, NULL));
    assert_ok(tyle_memory_update(followers->memory, all));
}

static bool agree_at(Followers *old, Followers *fresh, TylePoint at)
{
    TyleRegion one = {0};
    TyleRegion other = {0};
    return tyle_regions_at(old->regions, at.x, at.y, &one) ==
               tyle_regions_at(fresh->regions, at.x, at.y, &other) &&
           one.area == other.area && one.enclosed == other.enclosed &&
           tyle_distances_at(old->distances, at.x, at.y) ==
               tyle_distances_at(fresh->distances, at.x, at.y) &&
           tyle_distances_at(tyle_flow_distances(old->flow), at.x, at.y) ==
               tyle_distances_at(fresh->distances, at.x, at.y);
}

START_TEST(after_a_copy_old_followers_answer_as_new_ones)
{
    static const TyleMover movers[] = {{.moves = TYLE_8_WAY}, {.dig_cost = 2}, {.footprint = 2}};
    const TyleMover *mover = &movers[_i];
    TyleRandom random = {(uint64_t)_i};
    TileGrid *grid = sample_grid(130, 70, NULL);
    TyleCells *all = tyle_cells_create(NULL);
    TyleCells *goals = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add_rect(all, &(TyleRect){0, 0, 130, 70}));
    assert_ok(tyle_cells_add_rect(goals, &(TyleRect){60, 30, 4, 4}));
    Followers old = follow(grid, mover);
    for (int round = 0; round < 8; round++) {
        TileGrid *other = tyle_grid_clone(grid);
        if (round % 4 == 0) { /* more changes than the feed lists */
            assert_ok(tyle_grid_fill(other, NULL, round == 0 ? TILE_GRASS : TYLE_TILE_FLOOR));
            sprinkle_walls(other, &random, 30);
        }
        build_at_random(other, &random, 40);
        assert_ok(tyle_grid_copy(grid, other));
        Followers fresh = follow(other, mover);
        catch_up(&old, goals, all);
        catch_up(&fresh, goals, all);
        for (TylePoint at = {-1, -1}; tyle_cells_next(all, &at);) {
            expect(agree_at(&old, &fresh, at), "round %d, at (%d, %d)", round, at.x, at.y);
        }
        ck_assert(same_memories(old.memory, fresh.memory));
        stop_following(&fresh);
        tyle_grid_destroy(other);
    }
    stop_following(&old);
    tyle_cells_destroy(all);
    tyle_cells_destroy(goals);
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, diff_copy_and_hash_agree_with_plain_arrays);
    tcase_add_test(tests, grids_that_differ_in_any_one_way_have_different_hashes);
    tcase_add_test(tests, a_copy_keeps_its_own_tileset);
    tcase_add_loop_test(tests, after_a_copy_old_followers_answer_as_new_ones, 0, 3);
}
