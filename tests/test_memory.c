#include "support/suite.h"

#include <stdlib.h>

static void look(TyleMemory *memory, const TileGrid *grid, int x)
{
    TyleCells *view = tyle_cells_create(NULL);
    assert_ok(tyle_see(grid, x, 0, 1, NULL, view));
    assert_ok(tyle_memory_update(memory, view));
    tyle_cells_destroy(view);
}

START_TEST(hidden_changes_do_not_show_through_the_fog)
{
    TileGrid *grid = draw("%........");
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    const TileGrid *known = tyle_memory_grid(memory);
    look(memory, grid, 1);
    look(memory, grid, 7);
    const uint64_t revision = tyle_grid_revision(known);
    assert_status(tyle_break_at(grid, 0, 0, 1, NULL), TYLE_DAMAGED);
    assert_ok(tyle_place_at(grid, 2, 0, TYLE_TILE_WALL, NULL));
    look(memory, grid, 7);
    assert_tiles(known, "%..   ...");
    ck_assert(tyle_grid_damage(known, 0, 0) == 0 && tyle_grid_revision(known) == revision);
    look(memory, grid, 1);
    assert_tiles(known, "%.#   ...");
    ck_assert_int_eq(tyle_grid_damage(known, 0, 0), 1);
    ck_assert_int_eq(tyle_grid_beneath(known, 2, 0), TYLE_TILE_VOID);
    tyle_grid_destroy(grid);
    tyle_memory_destroy(memory);
}
END_TEST

START_TEST(no_ghost_stays_in_a_remembered_cell)
{
    TileGrid *grid = draw("A.#......");
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    assert_ok(tyle_grid_occupy(grid, 0, 0, true));
    look(memory, grid, 1);
    assert_ok(tyle_break_at(grid, 2, 0, 1, NULL));
    look(memory, grid, 1);
    look(memory, grid, 7);
    ck_assert_int_eq(tyle_memory_state(memory, 0, 0), TYLE_REMEMBERED);
    assert_cells(tyle_memory_visible(memory), "......xxx");
    assert_cells(tyle_memory_revealed(memory), "xxx...xxx");
    assert_cells(tyle_grid_occupied(tyle_memory_grid(memory)), ".........");
    assert_tiles(tyle_memory_grid(memory), "...   ...");
    tyle_memory_destroy(memory);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(the_feed_reports_exploring_even_where_the_tile_stays)
{
    TileGrid *grid = draw(".........");
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_FLOOR, NULL);
    const TileGrid *known = tyle_memory_grid(memory);
    TyleCells *changes = tyle_cells_create(NULL);
    look(memory, grid, 1);
    uint64_t since = tyle_grid_revision(known);
    look(memory, grid, 3);
    assert_ok(tyle_grid_changes(known, since, changes));
    assert_cells(changes, "...xx....");
    since = tyle_grid_revision(known);
    assert_ok(tyle_memory_forget(memory, NULL));
    assert_ok(tyle_grid_changes(known, since, changes));
    assert_cells(changes, "xx.......");
    tyle_cells_destroy(changes);
    tyle_memory_destroy(memory);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(one_look_sees_the_only_dent_go_and_another_come)
{
    TileGrid *grid = draw("%.%");
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    assert_status(tyle_break_at(grid, 0, 0, 1, NULL), TYLE_DAMAGED);
    look(memory, grid, 1);
    assert_ok(tyle_break_at(grid, 0, 0, 2, NULL));
    assert_status(tyle_break_at(grid, 2, 0, 2, NULL), TYLE_DAMAGED);
    look(memory, grid, 1);
    ck_assert_int_eq(tyle_grid_damage(tyle_memory_grid(memory), 0, 0), 0);
    ck_assert_int_eq(tyle_grid_damage(tyle_memory_grid(memory), 2, 0), 2);
    tyle_memory_destroy(memory);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(bad_arguments_change_nothing)
{
    TileGrid *grid = draw("..");
    TyleError error;
    ck_assert(!tyle_memory_create(NULL, 0, &error) && error.status == TYLE_ERROR_ARGUMENT);
    ck_assert_ptr_null(tyle_memory_create(grid, TILE_UNDEFINED, &error));
    ck_assert_str_eq(error.message, "tile 99, which stands for unseen cells, is not defined");
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_VOID, &error);
    ck_assert_int_eq(error.status, TYLE_OK);
    look(memory, grid, 0);
    assert_status(tyle_memory_update(memory, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_memory_reveal(NULL, tyle_memory_visible(memory)), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_memory_forget(NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_cells(tyle_memory_visible(memory), "xx");
    ck_assert_int_eq(tyle_memory_state(memory, INT_MIN, INT_MAX), TYLE_UNSEEN);
    ck_assert_int_eq(tyle_memory_state(NULL, 0, 0), TYLE_UNSEEN);
    ck_assert(!tyle_memory_visible(NULL) && !tyle_memory_revealed(NULL) && !tyle_memory_grid(NULL));
    tyle_memory_destroy(memory);
    tyle_memory_destroy(NULL);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_memory_takes_three_bytes_a_cell_and_more_only_for_damage)
{
    for (int side = 512; side <= 513; side++) {
        Ledger ledger;
        TileGrid *grid = sample_grid(side, side, ledger_open(&ledger));
        TyleCells *all = tyle_cells_create(NULL);
        assert_ok(tyle_grid_changes(grid, 0, all));
        assert_ok(tyle_grid_set(grid, 0, 0, TILE_ROCK));
        const size_t before = ledger.bytes;
        TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
        const size_t requests = ledger.requests;
        look(memory, grid, side - 1);
        assert_ok(tyle_memory_update(memory, all));
        ck_assert_uint_eq(ledger.requests, requests);
        ck_assert_uint_le(ledger.bytes - before, 3 * (size_t)side * (size_t)side);

        look(memory, grid, side - 1);
        assert_status(tyle_break_at(grid, 0, 0, 1, NULL), TYLE_DAMAGED);
        ledger.cap = ledger.bytes;
        assert_status(tyle_memory_update(memory, all), TYLE_ERROR_MEMORY);
        ck_assert_uint_eq(tyle_cells_count(tyle_memory_visible(memory)), 4);
        tyle_cells_destroy(all);
        tyle_memory_destroy(memory);
        tyle_grid_destroy(grid);
    }
}
END_TEST

/* The oracle: what is known of one cell. */
typedef struct Known {
    TyleVisibility state;
    TyleTile tile;
    int damage;
} Known;

typedef enum { UPDATE, REVEAL, FORGET } Deed;

static void apply(Known *known, Deed deed, bool named, Known real, Known unseen)
{
    const bool was_visible = known->state == TYLE_VISIBLE;
    if (deed == FORGET) {
        *known = named && !was_visible ? unseen : *known;
    } else if (named) {
        *known = real;
        known->state = deed == UPDATE || was_visible ? TYLE_VISIBLE : TYLE_REMEMBERED;
    } else if (deed == UPDATE && was_visible) {
        known->state = TYLE_REMEMBERED;
    }
}

/* A view, a rectangle that may hang off the map, or one of the memory's own sets. */
static const TyleCells *random_set(TyleRandom *random, const TileGrid *grid,
                                   const TyleMemory *memory, TyleCells *spare)
{
    const TylePoint at = random_cell(random, grid);
    const int size = random_between(random, 0, 40);
    switch (random_between(random, 0, 7)) {
    case 0:
        return tyle_memory_visible(memory);
    case 1:
        return tyle_memory_revealed(memory);
    case 2:
        tyle_cells_clear(spare);
        tyle_cells_add_rect(spare, &(TyleRect){at.x, at.y, 2 * size, size});
        return spare;
    default:
        tyle_see(grid, at.x, at.y, size, NULL, spare);
        return spare;
    }
}

static void play_against_oracle(TileGrid *grid, TyleRandom *random)
{
    const int width = tyle_grid_width(grid);
    const int area = width * tyle_grid_height(grid);
    const Known unseen = {TYLE_UNSEEN, random_tile(random), 0};
    TyleMemory *memory = tyle_memory_create(grid, unseen.tile, NULL);
    TyleCells *spare = tyle_cells_create(NULL);
    Known *oracle = calloc((size_t)area, sizeof *oracle);
    ck_assert_ptr_nonnull(oracle);
    for (int i = 0; i < area; i++) {
        oracle[i] = unseen;
    }
    for (int turn = 0; turn < 40; turn++) {
        const TylePoint at = random_cell(random, grid);
        tyle_grid_set(grid, at.x, at.y, random_tile(random));
        for (int hit = 0; hit < turn / 20 * 30; hit++) {
            const TylePoint target = random_cell(random, grid);
            tyle_break_at(grid, target.x, target.y, 1, NULL);
        }
        const Deed deed = (Deed)random_between(random, UPDATE, FORGET);
        const bool forgets_all = deed == FORGET && random_chance(random, 30);
        const TyleCells *set = forgets_all ? NULL : random_set(random, grid, memory, spare);
        const TileGrid *known = tyle_memory_grid(memory);
        uint64_t revision = tyle_grid_revision(known);
        for (int i = 0; i < area; i++) {
            const Known old = oracle[i];
            const Known real = {.tile = tyle_grid_get(grid, i % width, i / width),
                                .damage = tyle_grid_damage(grid, i % width, i / width)};
            apply(&oracle[i], deed, !set || tyle_cells_has(set, i % width, i / width), real,
                  unseen);
            revision += old.tile != oracle[i].tile || old.damage != oracle[i].damage ||
                        (old.state == TYLE_UNSEEN) != (oracle[i].state == TYLE_UNSEEN);
        }
        assert_ok(deed == UPDATE   ? tyle_memory_update(memory, set)
                  : deed == REVEAL ? tyle_memory_reveal(memory, set)
                                   : tyle_memory_forget(memory, set));
        ck_assert_uint_eq(tyle_grid_revision(known), revision);
        size_t revealed = 0;
        for (int i = 0; i < area; i++) {
            revealed += oracle[i].state != TYLE_UNSEEN;
            expect(tyle_memory_state(memory, i % width, i / width) == oracle[i].state &&
                       tyle_grid_get(known, i % width, i / width) == oracle[i].tile &&
                       tyle_grid_damage(known, i % width, i / width) == oracle[i].damage,
                   "turn %d, cell %d", turn, i);
        }
        ck_assert_uint_eq(tyle_cells_count(tyle_memory_revealed(memory)), revealed);
    }
    free(oracle);
    tyle_cells_destroy(spare);
    tyle_memory_destroy(memory);
}

START_TEST(a_memory_agrees_with_a_record_of_each_cell)
{
    TyleRandom random = {8};
    for (int round = 0; round < 60; round++) {
        const int width = random_side(&random, 150);
        TileGrid *grid = sample_grid(width, random_side(&random, 30), NULL);
        sprinkle_tiles(grid, &random, round % 30);
        play_against_oracle(grid, &random);
        tyle_grid_destroy(grid);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, hidden_changes_do_not_show_through_the_fog);
    tcase_add_test(tests, no_ghost_stays_in_a_remembered_cell);
    tcase_add_test(tests, the_feed_reports_exploring_even_where_the_tile_stays);
    tcase_add_test(tests, one_look_sees_the_only_dent_go_and_another_come);
    tcase_add_test(tests, bad_arguments_change_nothing);
    tcase_add_test(tests, a_memory_takes_three_bytes_a_cell_and_more_only_for_damage);
    tcase_add_test(tests, a_memory_agrees_with_a_record_of_each_cell);
}
