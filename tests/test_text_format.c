/* Writing a map as text, which must always read back the same. */
#include "oracle/text.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>

/* `ids` draws the map with a digit for each tile id, '_' for void and '|' between rows. */
static void assert_formats(const char *glyphs, const char *ids, const char *wanted)
{
    const int stride = (int)strcspn(ids, "|") + 1;
    TyleTileset *tileset = tileset_of_glyphs(glyphs);
    TileGrid *grid = tyle_grid_create(stride - 1, ((int)strlen(ids) + 1) / stride,
                                      &(TyleGridOptions){.tileset = tileset}, NULL);
    for (int i = 0; ids[i]; i++) {
        tyle_grid_set(grid, i % stride, i / stride,
                      ids[i] == '_' ? TYLE_TILE_VOID : (TyleTile)(ids[i] - '0'));
    }
    char text[64];
    ck_assert_uint_eq(tyle_text_format(grid, text, sizeof text), strlen(wanted));
    ck_assert_str_eq(text, wanted);
    ck_assert(survives_round_trip(grid));
    tyle_grid_destroy(grid);
    tyle_tileset_destroy(tileset);
}

START_TEST(plain_text_is_written_where_it_is_safe)
{
    assert_formats(".#", "111|10_", "###\n#. \n");
    assert_formats(".#", "_1|1_", " #\n# \n");
    assert_formats(".##?", "01", ".#\n");
    assert_formats(".# ", "222|121", "   \n# #\n");
    assert_formats(".#,", "121", "#,#\n");
    assert_formats("01", "011|110", "011\n110\n");
}
END_TEST

START_TEST(numbers_are_written_where_plain_text_could_mislead)
{
    assert_formats(".##", "12", "1,2\n");
    assert_formats(".#?", "2|1", "2\n1\n");
    assert_formats(".#\n", "12", "1,2\n");
    assert_formats(".# ", "11_1", "1,1,-1,1\n");
    assert_formats(".#", "_1|_1", "-1,1\n-1,1\n");
    assert_formats(".#", "1_|1_", "1,-1\n1,-1\n");
    assert_formats(".#", "11|__", "1,1\n-1,-1\n");
    assert_formats(".#", "1_1", "1,-1,1\n");
    assert_formats(".#", "_", "-1\n");
    assert_formats("typeocil", "0123_450673", "0,1,2,3,-1,4,5,0,6,7,3\n");
}
END_TEST

START_TEST(numbers_are_padded_where_a_digit_is_a_glyph)
{
    assert_formats("10", "00_1", "00,00,-01,01,\n");
    assert_formats("1-", "_|0", "-01,\n00,\n");
}
END_TEST

START_TEST(numbers_are_padded_where_other_text_would_leave_a_doubt)
{
    assert_formats(".##", "22|11|10", "02,02,\n01,01,\n01,00,\n");
    assert_formats(".##", "22|11", "2,2\n1,1\n");
    assert_formats(".#2", "2_2|111|101", "2 2\n###\n#.#\n");
    assert_formats(".#23", "2_3|111|101", "02,-01,03,\n01,01,01,\n01,00,01,\n");
    assert_formats(".#", "1__1_1", "01,-01,-01,01,-01,01,\n");
    assert_formats(".#", "1__1", "#  #\n");
    assert_formats(".#?????????", ":|:", "10,\n10,\n");
    assert_formats(".#?????????", ":|1", "10\n1\n");
}
END_TEST

START_TEST(formatting_cuts_its_text_as_snprintf_does)
{
    Ledger ledger;
    TileGrid *grid = sample_grid(3, 2, ledger_open(&ledger));
    const size_t requests = ledger.requests;
    ck_assert_uint_eq(tyle_text_format(grid, NULL, 0), 8);
    ck_assert_uint_eq(tyle_text_format(grid, NULL, 100), 8);
    for (size_t capacity = 0; capacity <= 10; capacity++) {
        char text[12] = "xxxxxxxxxxx";
        char wanted[12] = "xxxxxxxxxxx";
        ck_assert_uint_eq(tyle_text_format(grid, text, capacity), 8);
        ck_assert_int_eq(snprintf(wanted, capacity, "%s", "...\n...\n"), 8);
        ck_assert_mem_eq(text, wanted, sizeof text);
    }
    char text[2] = "x";
    ck_assert(tyle_text_format(NULL, text, sizeof text) == 0 && text[0] == '\0');
    ck_assert_uint_eq(ledger.requests, requests);
    tyle_grid_destroy(grid);
}
END_TEST

static const TyleTile IDS[] = {0, 1, 2, 9, 10, 11, 395, 65534, TYLE_TILE_VOID};

static TyleTileset *awkward_tileset(TyleRandom *random)
{
    static const uint32_t glyphs[] = {
        0,   '0',  '1',  '2',  '3',  '-',  ',',    ';',    ' ',     '"',      '/',
        '<', '>',  '{',  '[',  ']',  '.',  '#',    'a',    '\t',    '\n',     '\r',
        1,   0x7F, 0x85, 0xA0, 0xE9, 0xFF, 0x2588, 0xFEFF, 0x12588, 0x10FFFF,
    };
    const uint32_t choices = random_chance(random, 30) ? 9 : COUNT_OF(glyphs);
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (size_t i = COUNT_OF(IDS) - 1; i-- > 0;) {
        const TyleTileInfo info = {.glyph = glyphs[tyle_random_below(random, choices)]};
        expect(tyle_tileset_define(tileset, IDS[i], &info) == TYLE_OK, "defining %d", IDS[i]);
    }
    return tileset;
}

/* Small maps of few tiles meet the reader's rules most often. */
static TileGrid *awkward_grid(TyleRandom *random)
{
    TyleTileset *tileset = awkward_tileset(random);
    const int width =
        random_chance(random, 2) ? random_side(random, 9) : random_between(random, 1, 6);
    const int height = random_between(random, 1, 3);
    TileGrid *grid = tyle_grid_create(width, height, &(TyleGridOptions){.tileset = tileset}, NULL);
    TyleTile palette[3];
    for (size_t i = 0; i < COUNT_OF(palette); i++) {
        palette[i] = IDS[tyle_random_below(random, random_chance(random, 10) ? COUNT_OF(IDS) : 7)];
    }
    const int void_percent = random_chance(random, 50) ? 0 : random_between(random, 1, 100);
    for (int i = 0; i < width * height; i++) {
        const TyleTile tile = palette[tyle_random_below(random, COUNT_OF(palette))];
        tyle_grid_set(grid, i % width, i / width,
                      random_chance(random, void_percent) ? TYLE_TILE_VOID : tile);
    }
    tyle_tileset_destroy(tileset);
    return grid;
}

START_TEST(every_grid_survives_the_round_trip)
{
    TyleRandom random = {1};
    for (int round = 0; round < 20000; round++) {
        TileGrid *grid = awkward_grid(&random);
        expect(survives_round_trip(grid), "round %d", round);
        tyle_grid_destroy(grid);
    }
}
END_TEST

static int count_numbers(const char *text, const char *separator, int numbers[2])
{
    int count = 0;
    while (count < 2 && *text >= '1' && *text <= '9') {
        char *end;
        numbers[count++] = (int)strtol(text, &end, 10);
        text = end + (*end == '\n' || count == 2 ? 0 : strspn(end, separator));
    }
    return *text == '\n' ? count : 0;
}

static bool first_row_is_the_size(const TileGrid *grid, const char *text)
{
    const int width = tyle_grid_width(grid);
    const int height = tyle_grid_height(grid) - 1;
    int size[2];
    const int count = count_numbers(text, " ,;\"", size);
    return count == 1 ? size[0] == width && width == height
                      : count == 2 && size[0] + size[1] == width + height &&
                            (size[0] == width || size[0] == height);
}

static bool is_a_column_of_long_ids(const TileGrid *grid, const char *text)
{
    bool is_so = tyle_grid_width(grid) == 1 && tyle_grid_height(grid) > 1 && !strpbrk(text, ",-");
    for (int y = 0; is_so && y < tyle_grid_height(grid); y++) {
        is_so = tyle_grid_get(grid, 0, y) > 9;
    }
    return is_so;
}

static bool has_void_between_as_many_tiles(const TileGrid *grid)
{
    int first_count = 0;
    for (int y = 0; y < tyle_grid_height(grid); y++) {
        int count = 0;
        for (int x = 0; x < tyle_grid_width(grid); x++) {
            const bool is_tile = tyle_grid_get(grid, x, y) != TYLE_TILE_VOID;
            if (is_tile ? tyle_grid_get(grid, x + 1, y) != TYLE_TILE_VOID : x == 0) {
                return false;
            }
            count += is_tile;
        }
        first_count = y == 0 ? count : first_count;
        if (count < 3 || count != first_count) {
            return false;
        }
    }
    return true;
}

static bool parses_as(const TileGrid *grid, const char *text, TyleSyntax syntax, TyleError *error)
{
    const TyleTextOptions options = {.syntax = syntax, .tileset = tyle_grid_tileset(grid)};
    TileGrid *read = tyle_text_parse(text, strlen(text), &options, error);
    const bool is_same = read && same_tiles(grid, read);
    tyle_grid_destroy(read);
    return is_same;
}

/* The three kinds are in docs/changelog.md. */
START_TEST(what_the_first_release_wrote_loads_the_same_but_for_three_kinds)
{
    TyleRandom random = {4};
    int refused[3] = {0};
    for (int round = 0; round < 30000; round++) {
        TileGrid *grid = awkward_grid(&random);
        static char text[1 << 14];
        format_as_first_release(grid, IDS, COUNT_OF(IDS) - 1, text);
        TyleError error;
        if (!parses_as(grid, text, TYLE_TEXT_DETECT, &error)) {
            const bool names_plain = strstr(error.message, "TYLE_TEXT_PLAIN") != NULL;
            expect(names_plain || strstr(error.message, "TYLE_TEXT_NUMBERS"), "%s", text);
            const int kind = is_a_column_of_long_ids(grid, text)    ? 0
                             : first_row_is_the_size(grid, text)    ? 1
                             : has_void_between_as_many_tiles(grid) ? 2
                                                                    : -1;
            expect(kind >= 0, "%s: %s", text, error.message);
            refused[kind]++;
            expect(parses_as(grid, text, names_plain ? TYLE_TEXT_PLAIN : TYLE_TEXT_NUMBERS, &error),
                   "%s: %s", text, error.message);
        }
        tyle_grid_destroy(grid);
    }
    ck_assert(refused[0] > 0 && refused[1] > 0 && refused[2] > 0);
}
END_TEST

START_TEST(a_map_of_every_tile_survives_the_round_trip)
{
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (int tile = TYLE_TILE_VOID - 1; tile >= 0; tile--) {
        const TyleTileInfo info = {.glyph = 0x10000 + 15 * (uint32_t)tile};
        expect(tyle_tileset_define(tileset, (TyleTile)tile, &info) == TYLE_OK, "tile %d", tile);
    }
    TileGrid *grid = tyle_grid_create(256, 256, &(TyleGridOptions){.tileset = tileset}, NULL);
    for (int tile = 0; tile <= TYLE_TILE_VOID; tile++) {
        tyle_grid_set(grid, tile % 256, tile / 256, (TyleTile)tile);
    }
    ck_assert_uint_eq(tyle_text_format(grid, NULL, 0), 4 * 65535 + 1 + 256);
    ck_assert(survives_round_trip(grid));
    assert_ok(tyle_grid_fill(grid, &(TyleRect){0, 0, 1, 256}, TYLE_TILE_VOID));
    ck_assert(survives_round_trip(grid));
    tyle_grid_destroy(grid);
    tyle_tileset_destroy(tileset);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, plain_text_is_written_where_it_is_safe);
    tcase_add_test(tests, numbers_are_written_where_plain_text_could_mislead);
    tcase_add_test(tests, numbers_are_padded_where_a_digit_is_a_glyph);
    tcase_add_test(tests, numbers_are_padded_where_other_text_would_leave_a_doubt);
    tcase_add_test(tests, formatting_cuts_its_text_as_snprintf_does);
    tcase_add_test(tests, every_grid_survives_the_round_trip);
    tcase_add_test(tests, what_the_first_release_wrote_loads_the_same_but_for_three_kinds);
    tcase_add_test(tests, a_map_of_every_tile_survives_the_round_trip);
}
