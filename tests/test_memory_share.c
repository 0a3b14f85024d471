/* One memory learning from another: tyle_memory_share and tyle_memory_copy. */
#include "oracle/sight.h"
#include "support/suite.h"

#include <stdlib.h>

static void look(TyleMemory *memory, const TileGrid *grid, int x, int y, int radius)
{
    TyleCells *view = tyle_cells_create(NULL);
    assert_ok(tyle_see(grid, x, y, radius, NULL, view));
    assert_ok(tyle_memory_update(memory, view));
    tyle_cells_destroy(view);
}

START_TEST(sharing_gives_away_no_hidden_change)
{
    TileGrid *grid = draw("..........");
    TyleMemory *mine = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    TyleMemory *ally = tyle_memory_create(grid, TYLE_TILE_WALL, NULL);
    look(ally, grid, 5, 0, 1);
    look(ally, grid, 9, 0, 0);
    assert_ok(tyle_place_at(grid, 5, 0, TYLE_TILE_WALL, NULL));
    assert_ok(tyle_memory_share(mine, ally, NULL));
    assert_tiles(tyle_memory_grid(mine), "    ...  .");
    ck_assert_int_eq(tyle_memory_state(mine, 9, 0), TYLE_REMEMBERED);
    tyle_memory_destroy(ally);
    tyle_memory_destroy(mine);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(only_named_cells_replace_what_is_remembered_and_none_what_is_seen)
{
    TileGrid *grid = draw("___");
    TyleMemory *mine = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    TyleMemory *ally = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    look(ally, grid, 1, 0, 1);
    assert_ok(tyle_grid_fill(grid, NULL, TYLE_TILE_FLOOR));
    look(mine, grid, 1, 0, 0);
    look(mine, grid, 0, 0, 0);
    assert_ok(tyle_memory_share(mine, ally, NULL));
    assert_tiles(tyle_memory_grid(mine), ".._");
    assert_ok(tyle_memory_share(mine, ally, tyle_memory_revealed(ally)));
    assert_tiles(tyle_memory_grid(mine), ".__");
    tyle_memory_destroy(ally);
    tyle_memory_destroy(mine);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_copy_keeps_its_tileset_and_cuts_damage_to_fit)
{
    TileGrid *grid = draw("%.+");
    assert_status(tyle_break_at(grid, 0, 0, 2, NULL), TYLE_DAMAGED);
    TyleTileset *soft = tyle_tileset_create(NULL);
    const TyleTileInfo rock = {.flags = TYLE_BREAKABLE, .glyph = 'r', .hardness = 2};
    assert_ok(tyle_tileset_define(soft, TILE_ROCK, &rock));
    TileGrid *other = tyle_grid_create(3, 1, &(TyleGridOptions){.tileset = soft}, NULL);
    TyleMemory *from = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    TyleMemory *to = tyle_memory_create(other, TYLE_TILE_VOID, NULL);
    const TileGrid *known = tyle_memory_grid(to);

    look(from, grid, 0, 0, 1);
    assert_ok(tyle_memory_copy(to, from));
    ck_assert_int_eq(tyle_grid_damage(known, 0, 0), 1);
    const uint64_t revision = tyle_grid_revision(known);
    assert_ok(tyle_memory_copy(to, from));
    look(from, grid, 2, 0, 0); /* a door, which the other tileset lacks */
    assert_status(tyle_memory_copy(to, from), TYLE_ERROR_ARGUMENT);
    ck_assert_uint_eq(tyle_grid_revision(known), revision);
    assert_tiles(known, "r. ");
    assert_cells(tyle_memory_visible(to), "xx.");
    assert_status(tyle_memory_share(to, from, NULL), TYLE_ERROR_ARGUMENT);

    tyle_memory_destroy(to);
    tyle_memory_destroy(from);
    tyle_grid_destroy(other);
    tyle_tileset_destroy(soft);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_copy_needs_one_size_and_one_unseen_tile)
{
    TileGrid *grids[] = {sample_grid(2, 2, NULL), sample_grid(3, 2, NULL), sample_grid(2, 3, NULL)};
    TyleMemory *to = tyle_memory_create(grids[0], TYLE_TILE_VOID, NULL);
    for (size_t i = 0; i < 3; i++) {
        TyleMemory *from =
            tyle_memory_create(grids[i], i == 0 ? TYLE_TILE_FLOOR : TYLE_TILE_VOID, NULL);
        assert_status(tyle_memory_copy(to, from), TYLE_ERROR_ARGUMENT);
        tyle_memory_destroy(from);
    }
    tyle_memory_destroy(to);
    for (size_t i = 0; i < 3; i++) {
        tyle_grid_destroy(grids[i]);
    }
}
END_TEST

/* The oracle: what is known of one cell. */
typedef struct Known {
    TyleVisibility state;
    TyleTile tile;
    int damage;
} Known;

static Known known_at(const TyleMemory *memory, int index)
{
    const TileGrid *grid = tyle_memory_grid(memory);
    const int x = index % tyle_grid_width(grid);
    const int y = index / tyle_grid_width(grid);
    return (Known){tyle_memory_state(memory, x, y), tyle_grid_get(grid, x, y),
                   tyle_grid_damage(grid, x, y)};
}

static Known after_sharing(Known own, Known told, bool is_named)
{
    if (!is_named || own.state == TYLE_VISIBLE || told.state == TYLE_UNSEEN) {
        return own;
    }
    return (Known){TYLE_REMEMBERED, told.tile, told.damage};
}

static void compare_with_oracle(TyleMemory *to, const TyleMemory *from, bool copies,
                                const TyleCells *cells)
{
    const TileGrid *grid = tyle_memory_grid(to);
    const int width = tyle_grid_width(grid);
    const int area = width * tyle_grid_height(grid);
    Known *expected = calloc((size_t)area, sizeof *expected);
    ck_assert_ptr_nonnull(expected);
    uint64_t revision = tyle_grid_revision(grid);
    for (int i = 0; i < area; i++) {
        const Known old = known_at(to, i);
        const bool is_named =
            cells ? tyle_cells_has(cells, i % width, i / width) : old.state == TYLE_UNSEEN;
        expected[i] = copies ? known_at(from, i) : after_sharing(old, known_at(from, i), is_named);
        revision += old.tile != expected[i].tile || old.damage != expected[i].damage ||
                    (old.state == TYLE_UNSEEN) != (expected[i].state == TYLE_UNSEEN);
    }
    assert_ok(copies ? tyle_memory_copy(to, from) : tyle_memory_share(to, from, cells));
    ck_assert_uint_eq(tyle_grid_revision(grid), revision);
    for (int i = 0; i < area; i++) {
        const Known now = known_at(to, i);
        expect(now.state == expected[i].state && now.tile == expected[i].tile &&
                   now.damage == expected[i].damage,
               "cell %d of %d x %d", i, width, area / width);
    }
    free(expected);
}

static void change_some_cells(TileGrid *grid, TyleRandom *random)
{
    for (int i = 0; i < 30; i++) {
        const TylePoint at = random_cell(random, grid);
        tyle_grid_set(grid, at.x, at.y, i % 2 ? TILE_ROCK : random_tile(random));
        tyle_break_at(grid, at.x, at.y, 1 + i % 4 / 2, NULL);
    }
}

START_TEST(sharing_and_copying_agree_with_a_record_of_each_cell)
{
    TyleRandom random = {9};
    TyleCells *spare = tyle_cells_create(NULL);
    for (int round = 0; round < 60; round++) {
        const int width = random_side(&random, 200);
        TileGrid *grid = sample_grid(width, random_side(&random, 40), NULL);
        const TyleTile unseen = round % 2 ? TYLE_TILE_FLOOR : random_tile(&random);
        TyleMemory *team[] = {tyle_memory_create(grid, unseen, NULL),
                              tyle_memory_create(grid, unseen, NULL)};
        for (int turn = 0; turn < 30; turn++) {
            change_some_cells(grid, &random);
            const TylePoint at = random_cell(&random, grid);
            look(team[turn % 2], grid, at.x, at.y, random_between(&random, 0, 30));
            if (random_chance(&random, 15)) {
                assert_ok(tyle_memory_forget(team[turn % 2], NULL));
            }
            TyleMemory *to = team[random_between(&random, 0, 1)];
            const TyleMemory *from = team[random_between(&random, 0, 1)];
            sprinkle_cells(spare, &random, grid, 70);
            const TyleCells *sets[] = {NULL,
                                       spare,
                                       tyle_memory_revealed(to),
                                       tyle_memory_visible(to),
                                       tyle_memory_revealed(from),
                                       tyle_memory_visible(from)};
            const TyleCells *cells = sets[tyle_random_below(&random, 6)];
            compare_with_oracle(to, from, random_chance(&random, 25), cells);
        }
        tyle_memory_destroy(team[0]);
        tyle_memory_destroy(team[1]);
        tyle_grid_destroy(grid);
    }
    tyle_cells_destroy(spare);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, sharing_gives_away_no_hidden_change);
    tcase_add_test(tests, only_named_cells_replace_what_is_remembered_and_none_what_is_seen);
    tcase_add_test(tests, a_copy_keeps_its_tileset_and_cuts_damage_to_fit);
    tcase_add_test(tests, a_copy_needs_one_size_and_one_unseen_tile);
    tcase_add_test(tests, sharing_and_copying_agree_with_a_record_of_each_cell);
}
