/* Sight with `barriers` and `blockers`. */
#include "oracle/sight.h"
#include "support/suite.h"

static TyleCells *view;
static TyleCells *blockers;
static TyleCells *expected;

static void make_containers(void)
{
    view = tyle_cells_create(NULL);
    blockers = tyle_cells_create(NULL);
    expected = tyle_cells_create(NULL);
}

static void free_containers(void)
{
    tyle_cells_destroy(view);
    tyle_cells_destroy(blockers);
    tyle_cells_destroy(expected);
}

START_TEST(glass_stops_a_blast_and_smoke_does_not)
{
    TileGrid *grid = draw(".=.A.&. .");
    assert_ok(tyle_see(grid, 3, 0, 9, NULL, view));
    assert_cells(view, "xxxxxx");
    assert_ok(tyle_see(grid, 3, 0, 9, &(TyleSightOptions){.barriers = TYLE_SOLID}, view));
    assert_cells(view, ".xxxxxxx");
    assert_ok(tyle_see(grid, 3, 0, 9, &(TyleSightOptions){.barriers = FLAG_WET}, view));
    assert_cells(view, "xxxxxxxx");
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_blocker_is_seen_and_hides_what_is_behind_but_never_blinds_its_own_cell)
{
    TileGrid *grid = draw("A.B..");
    assert_ok(tyle_grid_occupy(grid, 0, 0, true));
    assert_ok(tyle_grid_occupy(grid, 2, 0, true));
    const TyleSightOptions options = {.blockers = tyle_grid_occupied(grid)};
    assert_ok(tyle_see(grid, 0, 0, 9, &options, view));
    assert_cells(view, "xxx");
    ck_assert(tyle_can_see(grid, 0, 0, 2, 0, 9, &options));
    ck_assert(!tyle_can_see(grid, 0, 0, 3, 0, 9, &options));
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(tiles_whose_ids_end_alike_are_told_apart)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(tileset, 0x4000, &(TyleTileInfo){.flags = FLAG_WET}));
    assert_ok(tyle_tileset_define(tileset, 0x7FFF, NULL));
    TileGrid *grid = tyle_grid_create(7, 1, &(TyleGridOptions){.tileset = tileset}, NULL);
    const TyleTile tiles[] = {0, 0x4000, 0, 0, 0x7FFF, TYLE_TILE_VOID, 0x7FFF};
    assert_ok(tyle_grid_write(grid, NULL, tiles));
    assert_ok(tyle_see(grid, 3, 0, 9, &(TyleSightOptions){.barriers = FLAG_WET}, view));
    assert_cells(view, ".xxxxx.");
    tyle_grid_destroy(grid);
    tyle_tileset_destroy(tileset);
}
END_TEST

/* A grid of floor and wall, with a wall wherever these options stop sight. */
static TileGrid *mirror_of(const TileGrid *grid, const TyleSightOptions *options)
{
    TileGrid *mirror = tyle_grid_create(tyle_grid_width(grid), tyle_grid_height(grid), NULL, NULL);
    for (int y = 0; y < tyle_grid_height(grid); y++) {
        for (int x = 0; x < tyle_grid_width(grid); x++) {
            if (oracle_is_opaque(grid, x, y, options->barriers, options->blockers)) {
                tyle_grid_set(mirror, x, y, TYLE_TILE_WALL);
            }
        }
    }
    return mirror;
}

static void compare_with_mirror(const TileGrid *grid, const TileGrid *mirror,
                                TyleSightOptions options, int radius, TyleRandom *random)
{
    const TylePoint at = random_cell(random, grid);
    options.shape = random_between(random, TYLE_SQUARE, TYLE_DIAMOND);
    options.heading = random_between(random, 0, 359);
    options.arc = random_chance(random, 20) ? random_between(random, 1, 360) : 0;
    const TyleSightOptions plain = {0, options.shape, options.heading, .arc = options.arc};
    tyle_see(mirror, at.x, at.y, radius, &plain, expected);
    expect(tyle_see(grid, at.x, at.y, radius, &options, view) == TYLE_OK &&
               same_cells(view, expected),
           "view from (%d, %d), radius %d", at.x, at.y, radius);
    for (int i = 0; i < 100; i++) {
        const TylePoint to = random_cell(random, grid);
        expect(tyle_can_see(grid, at.x, at.y, to.x, to.y, radius, &options) ==
                   tyle_cells_has(expected, to.x, to.y),
               "(%d, %d) to (%d, %d)", at.x, at.y, to.x, to.y);
    }
    if (options.blockers) {
        tyle_cells_copy(view, options.blockers);
        if (random_chance(random, 50)) {
            options.flags = TYLE_SIGHT_ADD;
            tyle_cells_unite(expected, view);
        }
        options.blockers = view;
        expect(tyle_see(grid, at.x, at.y, radius, &options, view) == TYLE_OK &&
                   same_cells(view, expected),
               "view from (%d, %d) into its own blockers", at.x, at.y);
    }
}

START_TEST(any_options_give_the_plain_view_on_a_mirror_grid)
{
    static const int percents[] = {0, 1, 1, 3, 10, 30};
    TyleRandom random = {7};
    for (size_t round = 0; round < 300; round++) {
        const int longest = round % 25 == 0 ? 700 : 100;
        const int width = random_side(&random, longest);
        TileGrid *grid = sample_grid(width, random_side(&random, longest), NULL);
        sprinkle_tiles(grid, &random, percents[round % COUNT_OF(percents)]);
        sprinkle_cells(blockers, &random, grid, percents[round / 7 % COUNT_OF(percents)]);
        const TyleSightOptions options = {.barriers = random_sight_barriers(&random),
                                          .blockers = round % 5 ? blockers : NULL};
        TileGrid *mirror = mirror_of(grid, &options);
        for (int look = 0; look < 12; look++) {
            const int radius = look % 3 == 0 ? INT_MAX : random_between(&random, 0, look * 5);
            compare_with_mirror(grid, mirror, options, radius, &random);
        }
        tyle_grid_destroy(mirror);
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(the_longest_rows_and_columns_are_read_whole)
{
    const int last = TYLE_MAX_SIDE - 1;
    const TyleSightOptions options = {.barriers = FLAG_WET, .blockers = blockers};
    for (int turned = 0; turned <= 1; turned++) {
        TileGrid *grid = sample_grid(turned ? 60 : last + 1, turned ? last + 1 : 60, NULL);
        assert_ok(tyle_see(grid, turned ? 0 : last, turned ? last : 0, INT_MAX, &options, view));
        ck_assert_uint_eq(tyle_cells_count(view), (size_t)60 * TYLE_MAX_SIDE);
        tyle_grid_destroy(grid);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_containers, free_containers);
    tcase_add_test(tests, glass_stops_a_blast_and_smoke_does_not);
    tcase_add_test(tests, a_blocker_is_seen_and_hides_what_is_behind_but_never_blinds_its_own_cell);
    tcase_add_test(tests, tiles_whose_ids_end_alike_are_told_apart);
    tcase_add_test(tests, any_options_give_the_plain_view_on_a_mirror_grid);
    tcase_add_test(tests, the_longest_rows_and_columns_are_read_whole);
}
