/* The recipes of docs/sight.md. */
#include "support/suite.h"

#include "recipes/fire_bolt.h"
#include "recipes/look_ahead.h"
#include "recipes/look_through_smoke.h"
#include "recipes/see_by_torchlight.h"
#include "recipes/throw_fireball.h"
#include "recipes/update_team_fog.h"

START_TEST(a_guard_looks_ahead)
{
    TileGrid *grid = draw("..A...");
    TyleCells *view = tyle_cells_create(NULL);
    assert_ok(look_ahead(grid, &(TyleActor){2, 0, TYLE_WEST}, view));
    assert_cells(view, "xxx");
    tyle_cells_destroy(view);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(smoke_stops_at_glass_and_hides_what_is_behind_it)
{
    TileGrid *grid = draw("..=B.....A");
    TyleCells *smoke = tyle_cells_create(NULL);
    TyleCells *view = tyle_cells_create(NULL);
    assert_ok(drop_smoke_bomb(grid, (TylePoint){3, 0}, smoke));
    assert_cells(smoke, "..xxxx");
    assert_ok(look_through_smoke(grid, (TylePoint){9, 0}, smoke, view));
    assert_cells(view, ".....xxxxx");
    tyle_cells_destroy(view);
    tyle_cells_destroy(smoke);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_fireball_bursts_before_a_wall_and_on_a_creature)
{
    TileGrid *grid = draw("A....=...#");
    TylePath *flight = tyle_path_create(NULL);
    TyleCells *blast = tyle_cells_create(NULL);
    assert_ok(throw_fireball(grid, (TylePoint){0, 0}, (TylePoint){1, 0}, flight, blast));
    assert_cells(blast, "..xxxx");
    assert_tiles(grid, ".........#");
    assert_ok(tyle_grid_occupy(grid, 6, 0, true));
    assert_ok(throw_fireball(grid, (TylePoint){0, 0}, (TylePoint){1, 0}, flight, blast));
    assert_cells(blast, "....xxxxx");
    assert_ok(throw_fireball(grid, (TylePoint){8, 0}, (TylePoint){9, 0}, flight, blast));
    assert_cells(blast, "......xxxx");
    tyle_cells_destroy(blast);
    tyle_path_destroy(flight);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_team_sees_with_all_its_eyes_and_remembers_what_a_lost_unit_saw)
{
    TileGrid *grid = draw("A.#..#.B#.");
    TyleCells *view = tyle_cells_create(NULL);
    TyleMemory *fog = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    const TylePoint units[] = {{0, 0}, {7, 0}};
    assert_ok(update_team_fog(grid, units, 2, view, fog));
    assert_cells(tyle_memory_visible(fog), "xxx..xxxx");
    assert_ok(update_team_fog(grid, units, 1, view, fog));
    assert_cells(tyle_memory_visible(fog), "xxx");
    assert_tiles(tyle_memory_grid(fog), "..#  #..# ");
    tyle_memory_destroy(fog);
    tyle_cells_destroy(view);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_bolt_hits_the_creature_behind_its_aim)
{
    TileGrid *grid = draw("A.B.C");
    TylePath *flight = tyle_path_create(NULL);
    TylePoint hit = {0, 0};
    ck_assert(!fire_bolt(grid, (TylePoint){0, 0}, (TylePoint){2, 0}, flight, &hit));
    assert_ok(tyle_grid_occupy(grid, 4, 0, true));
    ck_assert(fire_bolt(grid, (TylePoint){0, 0}, (TylePoint){2, 0}, flight, &hit));
    ck_assert_int_eq(hit.x, 4);
    tyle_path_destroy(flight);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_lit_room_is_seen_from_a_dark_corridor)
{
    TileGrid *grid = draw("A......B.#.C");
    TyleCells *view = tyle_cells_create(NULL);
    TyleCells *lit = tyle_cells_create(NULL);
    const TyleLight torches[] = {{7, 0, 1, .color = 0xFF8020}, {11, 0, 3, .color = 0xFF8020}};
    uint8_t pixels[12 * 4];
    assert_ok(see_by_torchlight(grid, (TylePoint){0, 0}, torches, 2, NULL, pixels, view, lit));
    assert_cells(view, "......xxx");
    tyle_cells_destroy(lit);
    tyle_cells_destroy(view);
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_guard_looks_ahead);
    tcase_add_test(tests, smoke_stops_at_glass_and_hides_what_is_behind_it);
    tcase_add_test(tests, a_fireball_bursts_before_a_wall_and_on_a_creature);
    tcase_add_test(tests, a_team_sees_with_all_its_eyes_and_remembers_what_a_lost_unit_saw);
    tcase_add_test(tests, a_bolt_hits_the_creature_behind_its_aim);
    tcase_add_test(tests, a_lit_room_is_seen_from_a_dark_corridor);
}
