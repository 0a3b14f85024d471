/* The demo's --save. */
#include "run.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Asserts that the file holds exactly these bytes. */
static void assert_file(const char *file, const char *bytes, size_t size)
{
    size_t found_size;
    char *found = read_bytes(file, &found_size);
    ck_assert(found_size == size && memcmp(found, bytes, size) == 0);
    free(found);
}

static void assert_refused_and_kept(const char *cause)
{
    size_t size;
    char *bytes = read_bytes("game.save", &size);
    assert_refused(run(DEMO, "--save game.save", "q\n"), 1, "game.save", cause);
    assert_file("game.save", bytes, size);
    free(bytes);
}

static void copy_version_1_save(void)
{
    size_t size;
    char *bytes = read_bytes(VERSION_1_SAVE, &size);
    write_file("game.save", bytes, size);
    free(bytes);
}

/* Players keep their saves, so this test and its file stay for good. */
START_TEST(a_version_1_save_resumes)
{
    copy_version_1_save();
    ck_assert_str_eq(last_frame(run(DEMO, "--save game.save", "")),
                     joined(LINES(
        "# # # # # # # # ? ? ? ? ? ? ",
        "# . @ g . . . . ? ? ? ? ? ? ",
        "# . . . # . . . ? ? ? ? ? ? ",
        "# . . . . . . . ? ? ? ? ? ? ",
        "# # # # # # # # ? ? ? ? ? ? ",
        "Blocks: 3   Shelter: open   Health: 19",
        "Facing: left")));
    assert_has(run(DEMO, "--save game.save --no-memory", "")->out, "# . @ g . . ? ? ? ");
    assert_has(run(DEMO, "--save game.save --no-fog", "")->out, " g # \n");
    assert_has(run(DEMO, "--save game.save", "dbb\n")->out, "The enemy falls.");
}
END_TEST

START_TEST(a_game_played_in_pieces_is_the_game_played_at_once)
{
    const char *const setups[] = {"--enemies 4 -f 4 --blocks 2",
                                  "--enemies 4 --generate caves -f 6",
                                  "--sight cone --enemies 5 --generate rooms", "--sight lamp"};
    const char *const pieces[] = {"ddpq", "wwbq", "aaaaq", "s.\n", "sbbpdq", "ddwq"};
    char arguments[128];
    snprintf(arguments, sizeof arguments, "%s --seed 4 --save once.save", setups[_i]);
    assert_ends(run(DEMO, arguments, "ddp wwb aaaa s. sbbpd ddw\n"), "Thanks for playing!\n");

    snprintf(arguments, sizeof arguments, "%s --seed 4 --save pieces.save", setups[_i]);
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        assert_ends(run(DEMO, i == 0 ? arguments : "--save pieces.save", pieces[i]),
                    "Thanks for playing!\n");
    }
    size_t size;
    char *once = read_bytes("once.save", &size);
    assert_file("pieces.save", once, size);
    free(once);
}
END_TEST

START_TEST(a_resumed_game_ignores_the_map_options_and_heeds_those_of_sight)
{
    write_lines("map", LINES("@......#."));
    char *frame = strdup(last_frame(run(DEMO, "--map map -f 1 --blocks 3 --save s", "ddd\n")));
    ck_assert_str_eq(last_frame(run(DEMO,
                                    "--save s --map absent -r 3 --generate maze "
                                    "--enemies 500 --blocks 9 --seed 4",
                                    "")),
                     frame);
    assert_has(last_frame(run(DEMO, "--save s --no-memory", "")), "? ? . @ . ? ? ? ? \n");
    ck_assert_str_eq(last_frame(run(DEMO, "--save s", "")), frame);
    assert_has(last_frame(run(DEMO, "--save s -f 9 --sight lamp", "")), ". . . @ . . . # . \n");
    free(frame);
}
END_TEST

START_TEST(a_finished_game_leaves_the_file_as_it_was)
{
    write_lines("map", LINES("@g"));
    assert_ends(run(DEMO, "--map map --save game.save", "bbb\n"), "You win!\n");
    assert_has(run(DEMO, "--save game.save", "bbq\n")->out, RESUMED "@ g \n");
    size_t size;
    char *bytes = read_bytes("game.save", &size);
    assert_ends(run(DEMO, "--save game.save", "bq\n"), "You win!\n");
    assert_ends(run(DEMO, "--save game.save", "..................\n"), "You lose.\n");
    assert_file("game.save", bytes, size);
    free(bytes);
}
END_TEST

START_TEST(a_damaged_file_is_refused_and_left_as_it_is)
{
    size_t size;
    char *bytes = read_bytes(VERSION_1_SAVE, &size);
    for (size_t at = 0; at < size; at += 37) {
        write_file("game.save", bytes, at);
        assert_refused_and_kept("tyle: ");
        bytes[at] ^= 1;
        write_file("game.save", bytes, size);
        assert_refused_and_kept("tyle: ");
        bytes[at] ^= 1;
    }
    free(bytes);
    write_lines("game.save", LINES("..@.."));
    assert_refused_and_kept("save");
    assert_refused(run(DEMO, "--save .", ""), 1, "directory");
}
END_TEST

/* Writes the version 1 save with one number of the demo's own data replaced, and that data's size
 * changed by `growth`. The checksum is right. */
static void forge(size_t number, uint32_t value, int growth)
{
    TyleSave *save = tyle_save_load(VERSION_1_SAVE, NULL, NULL);
    size_t size;
    const void *data = tyle_save_get_data(save, "demo", &size);
    uint8_t bytes[256] = {0};
    ck_assert(data && size < sizeof bytes);
    memcpy(bytes, data, size);
    for (size_t i = 0; i < 4; i++) {
        bytes[4 * number + i] = (uint8_t)(value >> 8 * i);
    }
    assert_ok(tyle_save_put_data(save, "demo", bytes, size + (size_t)growth));
    assert_ok(tyle_save_store(save, "game.save", NULL));
    tyle_save_destroy(save);
}

START_TEST(the_games_own_data_is_checked_field_by_field)
{
    enum {
        VERSION,
        FOG,
        SIGHT,
        LIMITED,
        X,
        Y,
        FACING,
        HEALTH,
        ENEMIES,
        ENEMY_X,
        ENEMY_Y,
        ENEMY_FACING,
        ENEMY_HEALTH,
        GOAL_X,
        GOAL_Y
    };
    const uint32_t faults[][2] = {
        {VERSION, 0},
        {FOG, UINT32_MAX},
        {SIGHT, 3},
        {LIMITED, 2},
        {X, 0},
        {X, 1},
        {Y, 4096},
        {FACING, TYLE_NORTH_EAST},
        {FACING, 8},
        {HEALTH, 0},
        {HEALTH, 21},
        {ENEMIES, 0},
        {ENEMIES, INT_MAX},
        {ENEMY_X, 0},
        {ENEMY_Y, INT_MAX},
        {ENEMY_FACING, UINT32_MAX},
        {ENEMY_HEALTH, 0},
        {GOAL_X, 4096},
        {GOAL_Y, UINT32_MAX},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        forge(faults[i][0], faults[i][1], 0);
        assert_refused_and_kept("damaged");
    }
    forge(VERSION, 1, -1);
    assert_refused_and_kept("damaged");
    forge(VERSION, 1, 1);
    assert_refused_and_kept("damaged");
    forge(VERSION, 2, 0);
    assert_refused_and_kept("newer version");
    forge(HEALTH, 7, 0);
    assert_has(run(DEMO, "--save game.save", "")->out, "Health: 7\n");
}
END_TEST

START_TEST(a_save_with_a_section_missing_is_refused)
{
    const char *const sections[] = {"map", "memory", "blocks"};
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        TyleSave *save = tyle_save_load(VERSION_1_SAVE, NULL, NULL);
        assert_ok(tyle_save_put_data(save, sections[i], "?", 1));
        assert_ok(tyle_save_store(save, "game.save", NULL));
        tyle_save_destroy(save);
        assert_refused_and_kept(sections[i]);
    }
    TyleSave *empty = tyle_save_create(NULL, NULL);
    assert_ok(tyle_save_store(empty, "game.save", NULL));
    tyle_save_destroy(empty);
    assert_refused_and_kept("another game");
}
END_TEST

START_TEST(a_file_that_cannot_be_stored_to_is_refused_before_the_first_frame)
{
    assert_refused(run(DEMO, "--save absent/game.save", "q\n"), 1, "absent/game.save");
    ck_assert(symlink("nowhere/x", "dangling") == 0);
    assert_refused(run(DEMO, "--save dangling", "q\n"), 1, "dangling");
    ck_assert_int_eq(run(DEMO, "--save ./game.save", "q\n")->status, 0);
}
END_TEST

START_TEST(a_save_that_cannot_be_read_is_not_taken_for_a_missing_one)
{
    ck_assert(symlink("loop", "loop") == 0);
    const Run *demo = run(DEMO, "--save loop", "q\n");
    assert_refused(demo, 1, "loop");
    assert_lacks(demo->err, "not saved");

    copy_version_1_save();
    ck_assert(chmod("game.save", 0200) == 0);
    if (access("game.save", R_OK) != 0) { /* root may read anything */
        assert_refused(run(DEMO, "--save game.save", "q\n"), 1, "game.save");
        ck_assert(chmod("game.save", 0600) == 0);
        assert_has(run(DEMO, "--save game.save", "")->out, "Health: 19");
    }
}
END_TEST

START_TEST(a_game_outlives_ctrl_c_a_closed_terminal_and_a_closed_pipe)
{
    const int endings[] = {SIGINT, SIGHUP, SIGKILL, SIGPIPE};
    write_lines("map", LINES("@....."));
    Session demo = start_demo("--map map --save s");
    type_line(&demo, "d");
    if (endings[_i] == SIGPIPE) {
        close(demo.output);
        demo.output = -1;
        ck_assert(write(demo.input, "dp\n", 3) == 3);
    } else {
        type_line(&demo, "dp");
        ck_assert(kill(demo.process, endings[_i]) == 0);
    }
    const int status = end_session(&demo);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == endings[_i]);
    assert_has(run(DEMO, "--save s", "")->out, RESUMED ". . @ # ");
}
END_TEST

START_TEST(an_idle_second_copy_leaves_the_first_ones_game_alone)
{
    write_lines("map", LINES("@....."));
    const Session first = start_demo("--map map --save s");
    const Session second = start_demo("--save s");
    type_line(&first, "ddp");
    ck_assert_int_eq(end_session(&first), 0);
    type_line(&second, "");
    type_line(&second, "help");
    type_line(&second, "dx");
    ck_assert(dprintf(second.input, "%s", _i ? " q d\n" : "") >= 0);
    ck_assert_int_eq(end_session(&second), 0);
    assert_has(run(DEMO, "--save s", "")->out, ". . @ # ");
}
END_TEST

START_TEST(only_a_resumed_game_says_so_and_only_once)
{
    assert_lacks(run(DEMO, "--save s", "")->out, RESUMED);
    ck_assert_int_eq(count_of(run(DEMO, "--save s --classic", "d\n")->out, RESUMED), 1);
    assert_has(strstr(run_on_terminal(DEMO, "--save s", "", 80, 24)->out, "\033[2J"), RESUMED);
}
END_TEST

START_TEST(the_lamp_of_classic_leaves_no_trace_in_a_save)
{
    write_lines("map", LINES("@.#.."));
    run(DEMO, "--map map --save plain", "d\n");
    size_t size;
    char *plain = read_bytes("plain", &size);
    run(DEMO, "--map map --save resumed", "");
    assert_has(run(DEMO, "--save resumed --classic", "d\n")->out, ". @ # . ? \n");
    assert_file("resumed", plain, size);
    run(DEMO, "--map map --save new --classic", "d\n");
    assert_file("new", plain, size);
    free(plain);

    run(DEMO, "--save resumed --classic --sight lamp", "");
    assert_has(run(DEMO, "--save resumed --no-memory", "")->out, ". @ # . ? \n");
}
END_TEST

START_TEST(a_glyph_from_a_save_cannot_command_the_terminal)
{
    const uint32_t controls[] = {0x1B, 0x9B};
    TyleTileset *patch = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(patch, TYLE_TILE_WALL,
                                  &(TyleTileInfo){.flags = TYLE_SOLID, .glyph = controls[_i]}));
    TyleSave *save = tyle_save_load(VERSION_1_SAVE, &(TyleSaveOptions){.tileset = patch}, NULL);
    TileGrid *grid = tyle_save_get_grid(save, "map", NULL);
    assert_ok(tyle_save_put_grid(save, "map", grid));
    assert_ok(tyle_save_store(save, "game.save", NULL));
    assert_has(run(DEMO, "--save game.save", "")->out, "\n? . @ g . ");
    tyle_grid_destroy(grid);
    tyle_save_destroy(save);
    tyle_tileset_destroy(patch);
}
END_TEST

START_TEST(a_failed_store_says_so_and_keeps_the_old_file)
{
    run(DEMO, "-r 300 -c 300 -w 20000 --save game.save", "");
    size_t size;
    char *bytes = read_bytes("game.save", &size);
    struct rlimit limit;
    ck_assert(getrlimit(RLIMIT_FSIZE, &limit) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    ck_assert(setrlimit(RLIMIT_FSIZE, &(struct rlimit){size / 2, limit.rlim_max}) == 0);
    const Run *demo = run(DEMO, "--save game.save", "wpq\n");
    ck_assert(setrlimit(RLIMIT_FSIZE, &limit) == 0);
    ck_assert_int_eq(demo->status, 1);
    assert_has(demo->err, "the game was not saved");
    assert_file("game.save", bytes, size);
    free(bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    add_game_fixture(tests);
    tcase_add_test(tests, a_version_1_save_resumes);
    tcase_add_loop_test(tests, a_game_played_in_pieces_is_the_game_played_at_once, 0, 4);
    tcase_add_test(tests, a_resumed_game_ignores_the_map_options_and_heeds_those_of_sight);
    tcase_add_test(tests, a_finished_game_leaves_the_file_as_it_was);
    tcase_add_test(tests, a_damaged_file_is_refused_and_left_as_it_is);
    tcase_add_test(tests, the_games_own_data_is_checked_field_by_field);
    tcase_add_test(tests, a_save_with_a_section_missing_is_refused);
    tcase_add_test(tests, a_file_that_cannot_be_stored_to_is_refused_before_the_first_frame);
    tcase_add_test(tests, a_save_that_cannot_be_read_is_not_taken_for_a_missing_one);
    tcase_add_loop_test(tests, a_game_outlives_ctrl_c_a_closed_terminal_and_a_closed_pipe, 0, 4);
    tcase_add_loop_test(tests, an_idle_second_copy_leaves_the_first_ones_game_alone, 0, 2);
    tcase_add_test(tests, only_a_resumed_game_says_so_and_only_once);
    tcase_add_test(tests, the_lamp_of_classic_leaves_no_trace_in_a_save);
    tcase_add_loop_test(tests, a_glyph_from_a_save_cannot_command_the_terminal, 0, 2);
    tcase_add_test(tests, a_failed_store_says_so_and_keeps_the_old_file);
}
