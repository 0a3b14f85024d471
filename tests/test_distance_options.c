/* Fields that run outwards, end beside their goals or weigh them, and flows. */
#include "support/horde.h"

START_TEST(a_kings_steps_lead_straight_along_the_goals_row_and_column)
{
    const TyleMover king = {.moves = TYLE_8_WAY_SQUEEZE, .flags = TYLE_DIAGONAL_COSTS_ONE};
    Horde horde = open_horde(sample_grid(40, 20, NULL), king, NULL);
    tyle_cells_add(horde.goals, 39, 0);
    assert_ok(spread(&horde, INFINITY, NULL));
    for (int x = 0; x < 39; x++) {
        ck_assert_int_eq(tyle_distances_step(horde.distances, x, 0), TYLE_EAST);
        ck_assert_int_eq(tyle_distances_step(horde.distances, 39, 1 + x / 3), TYLE_NORTH);
    }
    close_horde(&horde);
}
END_TEST

START_TEST(a_range_pays_for_where_it_goes_not_for_where_it_starts)
{
    Horde horde = open_horde(draw(":..."), (TyleMover){0}, NULL);
    const TyleDistanceOptions outward = {.flags = TYLE_DISTANCES_OUTWARD};
    tyle_cells_add(horde.goals, 0, 0);
    assert_ok(spread(&horde, 3, &outward));
    assert_distances(&horde, LINES("0123"));
    ck_assert_int_eq(tyle_distances_step(horde.distances, 3, 0), TYLE_WEST);

    tyle_grid_set(horde.grid, 0, 0, TYLE_TILE_FLOOR);
    tyle_grid_set(horde.grid, 1, 0, TILE_MUD);
    assert_ok(spread(&horde, 3, &outward));
    assert_ok(tyle_distances_reached(horde.distances, horde.goals));
    assert_cells(horde.goals, "x...");
    close_horde(&horde);
}
END_TEST

START_TEST(an_adjacent_field_leads_to_the_sides_of_a_solid_base)
{
    TileGrid *grid = draw("....",
                          ".#..",
                          "....");
    Horde horde = open_horde(grid, (TyleMover){0}, NULL);
    tyle_cells_add(horde.goals, 1, 1);
    assert_ok(spread(&horde, INFINITY, OPTIONS(.flags = TYLE_DISTANCES_ADJACENT)));
    assert_distances(&horde, LINES("1012",
                                   "0#01",
                                   "1012"));
    close_horde(&horde);
}
END_TEST

START_TEST(goal_costs_count_exactly_out_to_their_limits)
{
    Horde horde = open_horde(draw("G...G"), (TyleMover){0}, NULL);
    tyle_cells_add(horde.goals, 0, 0);
    tyle_cells_add(horde.goals, 4, 0);
    double costs[] = {3, 1};
    const TyleDistanceOptions options = {.goal_cost_count = 2, .goal_costs = costs};
    assert_ok(spread(&horde, INFINITY, &options));
    assert_distances(&horde, LINES("34321"));
    ck_assert_int_eq(tyle_distances_step(horde.distances, 0, 0), TYLE_NO_DIRECTION);

    costs[0] = ldexp(1, 32);
    costs[1] = -ldexp(1, 32);
    assert_ok(spread(&horde, 0, &options));
    ck_assert_double_eq(tyle_distances_at(horde.distances, 0, 0), 4 - ldexp(1, 32));
    ck_assert_int_eq(tyle_distances_step(horde.distances, 0, 0), TYLE_EAST);
    close_horde(&horde);
}
END_TEST

START_TEST(bad_options_leave_nothing_reached_in_a_field_or_a_flow)
{
    Horde horde = open_horde(draw("G."), (TyleMover){0}, NULL);
    TyleFlow *flow = tyle_flow_create(horde.grid, NULL, NULL);
    tyle_cells_add(horde.goals, 0, 0);
    tyle_cells_add(horde.goals, 9, 9);
    const double costs[] = {0, 0, NAN, 0, ldexp(1, 32) + 1};
    const TyleDistanceOptions options[] = {
        {.flags = TYLE_DISTANCES_OUTWARD | TYLE_DISTANCES_ADJACENT},
        {.flags = 4},
        {.goal_cost_count = 2},
        {.goal_costs = costs},
        {.goal_cost_count = 1, .goal_costs = costs},
        {.goal_cost_count = 2, .goal_costs = costs + 1},
        {.goal_cost_count = 2, .goal_costs = costs + 3},
    };
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        assert_ok(spread(&horde, 1, NULL));
        assert_status(find(&horde, 1, &options[i]), TYLE_ERROR_ARGUMENT);
        assert_distances(&horde, LINES(".."));

        assert_ok(tyle_flow_update(flow, horde.goals, 1, NULL));
        ck_assert_double_eq(tyle_distances_at(tyle_flow_distances(flow), 1, 0), 1);
        assert_status(tyle_flow_update(flow, horde.goals, 1, &options[i]), TYLE_ERROR_ARGUMENT);
        ck_assert_double_infinite(tyle_distances_at(tyle_flow_distances(flow), 1, 0));
    }
    close_horde(&horde);
    tyle_flow_destroy(flow); /* after its grid */
}
END_TEST

START_TEST(a_flow_starts_empty_and_keeps_one_field)
{
    Horde horde = open_horde(draw("G.."), (TyleMover){0}, NULL);
    TyleFlow *flow = tyle_flow_create(horde.grid, NULL, NULL);
    const TyleDistances *field = tyle_flow_distances(flow);
    assert_ok(tyle_distances_reached(field, horde.goals));
    assert_cells(horde.goals, "...");
    tyle_cells_add(horde.goals, 0, 0);
    assert_ok(tyle_flow_update(flow, horde.goals, INFINITY, NULL));
    tyle_grid_set(horde.grid, 1, 0, TILE_MUD);
    ck_assert_double_eq(tyle_distances_at(field, 2, 0), 2);
    assert_ok(tyle_flow_update(flow, horde.goals, INFINITY, NULL));
    ck_assert_double_eq(tyle_distances_at(field, 2, 0), 6);
    tyle_flow_destroy(flow);
    close_horde(&horde);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_kings_steps_lead_straight_along_the_goals_row_and_column);
    tcase_add_test(tests, a_range_pays_for_where_it_goes_not_for_where_it_starts);
    tcase_add_test(tests, an_adjacent_field_leads_to_the_sides_of_a_solid_base);
    tcase_add_test(tests, goal_costs_count_exactly_out_to_their_limits);
    tcase_add_test(tests, bad_options_leave_nothing_reached_in_a_field_or_a_flow);
    tcase_add_test(tests, a_flow_starts_empty_and_keeps_one_field);
}
