/* The recipes of docs/routes.md. */
#include "support/suite.h"

#include <math.h>

#include "recipes/build_tower.h"
#include "recipes/chase.h"
#include "recipes/find_escape.h"
#include "recipes/find_range.h"
#include "recipes/make_wary_pathfinder.h"
#include "recipes/march.h"
#include "recipes/shamble.h"

static TyleCells *cells_at(int x, int y)
{
    TyleCells *cells = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add(cells, x, y));
    return cells;
}

START_TEST(an_orc_goes_round_another_and_stops_beside_the_player)
{
    TileGrid *grid = draw("AO.P",
                          "....");
    TyleActor actors[] = {{.x = 0}, {.x = 1}, {.x = 3}};
    for (size_t i = 0; i < COUNT_OF(actors); i++) {
        assert_ok(tyle_actor_enter(grid, &actors[i], NULL));
    }
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, NULL, NULL);
    TylePath *path = tyle_path_create(NULL);
    for (int turn = 0; turn < 9; turn++) {
        chase(grid, pathfinder, NULL, path, &actors[0], &actors[2]);
    }
    ck_assert_int_eq(abs(actors[0].x - 3) + actors[0].y, 1);
    tyle_path_destroy(path);
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_creature_in_a_fire_takes_the_shortest_way_out)
{
    TyleTileset *tiles = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(tiles, FIRE, &(TyleTileInfo){.glyph = '^'}));
    TileGrid *grid = tyle_grid_create(6, 5, &(TyleGridOptions){.tileset = tiles}, NULL);
    assert_ok(tyle_grid_fill(grid, &(TyleRect){1, 1, 3, 3}, FIRE));
    TylePathfinder *pathfinder = make_wary_pathfinder(grid);
    TylePath *path = tyle_path_create(NULL);
    assert_ok(tyle_find_path(pathfinder, 2, 2, 5, 2, NULL, path));
    ck_assert_double_eq(tyle_path_cost(path), 102);
    tyle_path_destroy(path);
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(grid);
    tyle_tileset_destroy(tiles);
}
END_TEST

START_TEST(a_range_stops_at_mud_and_at_other_units)
{
    TileGrid *grid = draw(".::..",
                          "#O.##",
                          "#...#");
    const TyleActor units[] = {{.x = 2}, {.x = 1, .y = 1}};
    assert_ok(tyle_actor_enter(grid, &units[0], NULL));
    assert_ok(tyle_actor_enter(grid, &units[1], NULL));
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, NULL, NULL);
    TyleDistances *field = tyle_distances_create(NULL);
    TyleCells *range = cells_at(4, 2);
    assert_ok(find_range(grid, pathfinder, &units[0], 2, field, range));
    assert_cells(range, "..xxx",
                        "..x..",
                        "..x..");
    tyle_cells_destroy(range);
    tyle_distances_destroy(field);
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(a_fleeing_creature_turns_back_from_a_dead_end)
{
    TileGrid *grid = tyle_grid_create(5, 21, &(TyleGridOptions){.fill = TYLE_TILE_WALL}, NULL);
    assert_ok(tyle_grid_fill(grid, &(TyleRect){0, 0, 5, 1}, TYLE_TILE_FLOOR));
    assert_ok(tyle_grid_fill(grid, &(TyleRect){2, 1, 1, 20}, TYLE_TILE_FLOOR));
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, NULL, NULL);
    TyleDistances *field = tyle_distances_create(NULL);
    TyleCells *threat = cells_at(0, 0);
    TyleCells *refuges = tyle_cells_create(NULL);
    double costs[5 * 21];
    assert_ok(find_escape(pathfinder, threat, refuges, costs, field));
    const double row[] = {-4.4, -5.4, -6.4, -5.4, -4.8};
    for (int x = 0; x < 5; x++) {
        ck_assert_double_eq_tol(tyle_distances_at(field, x, 0), row[x], 0.001);
    }
    ck_assert_int_eq(tyle_distances_step(field, 3, 0), TYLE_WEST);

    /* Cornered, with all the room behind the threat, it stays. */
    tyle_cells_clear(threat);
    assert_ok(tyle_cells_add(threat, 1, 0));
    assert_ok(find_escape(pathfinder, threat, refuges, costs, field));
    ck_assert_int_eq(tyle_distances_step(field, 0, 0), TYLE_NO_DIRECTION);
    tyle_cells_destroy(refuges);
    tyle_cells_destroy(threat);
    tyle_distances_destroy(field);
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(creeps_reach_a_side_of_the_base_and_no_tower_shuts_one_in)
{
    TileGrid *grid = draw("S....#",
                          "#.#..*",
                          "#C####");
    TyleActor creep = {.x = 1, .y = 2};
    assert_ok(tyle_actor_enter(grid, &creep, NULL));
    TyleCells *base = cells_at(5, 1);
    Defence defence = {grid, tyle_pathfinder_create(grid, NULL, NULL), cells_at(0, 0),
                       tyle_cells_create(NULL), tyle_cells_create(NULL)};
    assert_ok(find_base_sides(&defence, base));
    assert_cells(defence.base_sides, "......",
                                     "....x.");
    assert_status(build_tower(&defence, 1, 1, &creep, 1), TYLE_UNREACHABLE);
    assert_status(build_tower(&defence, 2, 0, NULL, 0), TYLE_UNREACHABLE);
    assert_status(build_tower(&defence, 4, 1, NULL, 0), TYLE_UNREACHABLE);
    assert_ok(build_tower(&defence, 3, 1, &creep, 1));

    TyleFlow *flow = tyle_flow_create(grid, NULL, NULL);
    for (int turn = 0; turn < 9; turn++) {
        assert_ok(march(grid, flow, NULL, base, &creep, 1));
    }
    ck_assert(creep.x == 4 && creep.y == 1);
    tyle_flow_destroy(flow);
    tyle_cells_destroy(base);
    tyle_cells_destroy(defence.spawns);
    tyle_cells_destroy(defence.base_sides);
    tyle_cells_destroy(defence.starts);
    tyle_pathfinder_destroy(defence.pathfinder);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(creeps_and_zombies_move_as_their_mover_does)
{
    const TyleMover mover = {.moves = TYLE_8_WAY, .passes = FLAG_WET, .dig_cost = 1};
    TileGrid *grid = draw("..****",
                          "..~#.*");
    TyleCells *goal = cells_at(5, 1);
    TyleFlow *flow = tyle_flow_create(grid, &mover, NULL);
    TyleActor creep = {0};
    for (int turn = 0; turn < 5; turn++) {
        assert_ok(march(grid, flow, &mover, goal, &creep, 1));
    }
    ck_assert(creep.x == 4 && creep.y == 1);

    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, &mover, NULL);
    TyleDistances *distances = tyle_distances_create(NULL);
    TyleActor zombie = {0};
    assert_ok(tyle_cells_add(goal, creep.x, creep.y));
    for (int turn = 0; turn < 2; turn++) {
        shamble(grid, pathfinder, &mover, goal, distances, &zombie, 1);
    }
    ck_assert(zombie.x == 2 && zombie.y == 1);
    tyle_distances_destroy(distances);
    tyle_pathfinder_destroy(pathfinder);
    tyle_flow_destroy(flow);
    tyle_cells_destroy(goal);
    tyle_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_orc_goes_round_another_and_stops_beside_the_player);
    tcase_add_test(tests, a_creature_in_a_fire_takes_the_shortest_way_out);
    tcase_add_test(tests, a_range_stops_at_mud_and_at_other_units);
    tcase_add_test(tests, a_fleeing_creature_turns_back_from_a_dead_end);
    tcase_add_test(tests, creeps_reach_a_side_of_the_base_and_no_tower_shuts_one_in);
    tcase_add_test(tests, creeps_and_zombies_move_as_their_mover_does);
}
